format: 1
name: orders-stopped
title: Orders have stopped
level: intermediate
briefing: You are on call for https://shop.example.com, and have a root shell on its host, shop-1. There nginx passes
  requests to the service shop, which keeps products and orders in PostgreSQL and sessions in Redis. Its pages are /,
  /products, /cart, /checkout and /health. `deploy history` lists its releases, and `deploy rollback` goes back one.
alert:
  name: CheckoutsDropped
  service: shop
  priority: P1
  summary: No order has been placed for five minutes. Every health check passes.
events:
- after_seconds: 60
  kind: complaint
  text: 'A customer writes: everything works until I press Pay.'
- after_seconds: 120
  kind: red_herring
  text: A colleague has seen Redis fill up before, and suggests flushing it.
- after_seconds: 240
  kind: update_request
  text: Support asks what to tell customers, and when they will next hear from you.
- after_seconds: 360
  kind: alert
  text: 'HighErrorRate: 8% of the requests to the shop end in 500.'
- after_seconds: 720
  kind: update_request
  text: 'The duty manager asks for an update: what is known, and what is being done?'
hints:
- text: Try each page, and not only /health.
  cost: 5
- text: Read the error in the shop's log, and note the path of the file in which it is raised.
- text: The error is in code that came with 2.4.0. Run deploy rollback.
  cost: 20
answer:
  culprit: Release 2.4.0 of the shop
  spellings:
  - 2.4.0
  - bad release
  - bad deploy
  - latest release
  - new release
  - last deploy
  - pricing
  - currency
  category: bad_deploy
  explanation: Release 2.4.0 reads a currency from each cart, and no cart has one, so every checkout raises a KeyError.
    The health check touches none of that code. The traceback's path names the release, and the release history gives
    its time.
good_path:
- curl -i https://shop.example.com/checkout
- journalctl -u shop -n 40
- deploy history
- deploy rollback
- curl -i https://shop.example.com/checkout
staged: Recorded from real nginx, PostgreSQL and Redis servers and a small real shop, on which each action was really
  applied. systemctl and journalctl were small scripts that stood in for systemd, so their own lines are staged, as are
  the older line of the release history, the earlier orders, the load average and the disks' names. A small stand-in was
  the name server. The recorder left its own processes out of ps, replaced the path of Python, and removed the version
  of the kernel. Each branch began on a fresh host, so times differ between states. After an action, only the requests,
  the system and the part at fault were recorded again. The story, its alerts and its hints are model-written.
actions:
- name: roll-back
  verdict: right
  why: 2.3.0 does not have the code that fails.
  commands:
  - deploy rollback
  - deploy 2.3.0
  - ln -sfn /srv/shop/releases/2.3.0 /srv/shop/current && systemctl restart shop
  moves:
  - before: opening
    after: after-roll-back
    output: 2027-01-01 03:59:06 deployed shop 2.3.0
  - before: after-flush
    after: after-flush-and-roll-back
    output: 2027-01-01 04:00:00 deployed shop 2.3.0
  - before: after-stop-shop
    after: after-stop-shop-and-roll-back
    output: 2027-01-01 04:00:14 deployed shop 2.3.0
- name: restart-shop
  verdict: useless
  why: The same code starts again, and fails in the same way.
  commands:
  - systemctl restart shop
  moves:
  - before: opening
- name: reload-nginx
  verdict: useless
  why: nginx only passes on the errors of the shop.
  commands:
  - systemctl reload nginx
  - systemctl restart nginx
- name: flush
  verdict: harmful
  why: Every customer lost their cart, and checkout still failed.
  commands:
  - redis-cli flushall
  - redis-cli flushdb
  moves:
  - before: opening
    after: after-flush
    output: OK
- name: stop-shop
  verdict: harmful
  why: It took down the pages that still worked.
  commands:
  - systemctl stop shop
  moves:
  - before: opening
    after: after-stop-shop
states:
- name: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:36 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 500 Internal Server Error
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "internal server error"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:38 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:39 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:39 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:40 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:40 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 500 Internal Server Error
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:41 GMT
      Content-Type: application/json

      {"error": "internal server error"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 500 Internal Server Error
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "internal server error"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 500 Internal Server Error
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "internal server error"}
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 0 ms: Couldn''t connect to server'
  - command: openssl s_client -connect shop.example.com:443
    output: |-
      depth=1 CN = Example CA
      verify return:1
      depth=0 CN = shop.example.com
      verify return:1
      CONNECTED(00000003)
      ---
      Certificate chain
       0 s:CN = shop.example.com
         i:CN = Example CA
         a:PKEY: id-ecPublicKey, 256 (bit); sigalg: ecdsa-with-SHA256
         v:NotBefore: Dec  2 03:00:00 2026 GMT; NotAfter: Mar  2 03:00:00 2027 GMT
      ---
      Server certificate
      -----BEGIN CERTIFICATE-----
      MIIBgDCCASagAwIBAgIDTxpwMAoGCCqGSM49BAMCMBUxEzARBgNVBAMMCkV4YW1w
      bGUgQ0EwHhcNMjYxMjAyMDMwMDAwWhcNMjcwMzAyMDMwMDAwWjAbMRkwFwYDVQQD
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEivHG
      yzeaGayt79uvUEk6qkJQW9MLsG/0pABESaarm8kk0Ki5o7zl0aYbU1WS1GTm7NnN
      TyTSthRXT50BVRpY/KNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUWJaxC6n8BfzMW9Ulj6qwIDBxxv4wHwYDVR0jBBgwFoAUmE0F2oDV
      NllKAv/3KdvMvhz3+IswCgYIKoZIzj0EAwIDSAAwRQIgE0zSVKhDQqMjeYnJsXzg
      2tbbiJJdPqtDAh79Me9KLF8CIQCPDAzd+OLWXgCp5hB6+zt136LE+ATmVBA5WoTn
      Q0glIQ==
      -----END CERTIFICATE-----
      subject=CN = shop.example.com
      issuer=CN = Example CA
      ---
      No client certificate CA names sent
      Peer signing digest: SHA256
      Peer signature type: ECDSA
      Server Temp Key: ECDH, secp384r1, 384 bits
      ---
      SSL handshake has read 945 bytes and written 505 bytes
      Verification: OK
      ---
      New, TLSv1.2, Cipher is ECDHE-ECDSA-AES256-GCM-SHA384
      Server public key is 256 bit
      Secure Renegotiation IS supported
      Compression: NONE
      Expansion: NONE
      No ALPN negotiated
      SSL-Session:
          Protocol  : TLSv1.2
          Cipher    : ECDHE-ECDSA-AES256-GCM-SHA384
          Session-ID: 06B9AAF4F18BF44302A2D6DAEE5342BB799BADC74A121B0633308E48EE5DB34A
          Session-ID-ctx:
          Master-Key: 2F70F650FB9D244220DE7B94CF662E694B48FB77639B7893EF23691A0837B70D48BB374EC22B83BC1232EDDE18CA315A
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - c0 01 51 22 d8 45 9e 7b-9c 10 46 9b 42 3e 03 49   ..Q".E.{..F.B>.I
          0010 - 9d 19 1b 70 b7 4a 0e 7c-b8 25 7f cd 92 e2 5a 11   ...p.J.|.%....Z.
          0020 - 59 32 aa 43 52 1f cd 43-4c 9a 2f 12 58 ad 1b 64   Y2.CR..CL./.X..d
          0030 - 21 33 05 70 77 8b d1 52-c0 26 d3 bf d5 b5 8b 5b   !3.pw..R.&.....[
          0040 - 5c 8d 46 3e 90 36 6a c3-3d 5a 0d 5c b5 f9 a7 f4   \.F>.6j.=Z.\....
          0050 - 83 ee 44 0f f1 77 bd d5-0b bc 1e db 2d dc 20 59   ..D..w......-. Y
          0060 - cb cb 41 eb e5 bf 89 0c-12 34 be e4 95 5b 8c fe   ..A......4...[..
          0070 - 85 66 f2 d7 ed 86 18 b2-2b 67 ec 79 61 08 f0 94   .f......+g.ya...
          0080 - 4a b1 60 51 e7 34 4d 00-60 ad d4 6f 9f 8d 1e 56   J.`Q.4M.`..o...V
          0090 - 95 63 07 de 54 4a 1c e7-25 9f 63 f3 2d a8 61 35   .c..TJ..%.c.-.a5
          00a0 - af 67 b3 0a 04 6d 3f 7e-1b 53 3e dc e2 c0 71 5f   .g...m?~.S>...q_
          00b0 - f3 a1 2e 73 40 73 4a 23-07 e8 da 97 36 1e 1f b4   ...s@sJ#....6...
          00c0 - 75 34 7b ff 90 d7 2d c5-d9 35 05 5b 19 f6 36 5c   u4{...-..5.[..6\

          Start Time: 1798775872
          Timeout   : 7200 (sec)
          Verify return code: 0 (ok)
          Extended master secret: yes
      ---
      DONE
  - command: openssl s_client -connect shop.example.com:443 2>/dev/null | openssl x509 -noout -subject -issuer -dates
      -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec  2 03:00:00 2026 GMT
      notAfter=Mar  2 03:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=5B:C5:9B:39:E4:06:D6:D1:A9:80:BF:AA:CD:D1:A3:0F:9B:35:31:EA
      X509v3 Subject Alternative Name:
          DNS:shop.example.com
  - command: openssl s_client -connect shop.example.com:443 2>/dev/null | openssl x509 -noout -text
    output: |-
      Certificate:
          Data:
              Version: 3 (0x2)
              Serial Number: 5184112 (0x4f1a70)
              Signature Algorithm: ecdsa-with-SHA256
              Issuer: CN = Example CA
              Validity
                  Not Before: Dec  2 03:00:00 2026 GMT
                  Not After : Mar  2 03:00:00 2027 GMT
              Subject: CN = shop.example.com
              Subject Public Key Info:
                  Public Key Algorithm: id-ecPublicKey
                      Public-Key: (256 bit)
                      pub:
                          04:8a:f1:c6:cb:37:9a:19:ac:ad:ef:db:af:50:49:
                          3a:aa:42:50:5b:d3:0b:b0:6f:f4:a4:00:44:49:a6:
                          ab:9b:c9:24:d0:a8:b9:a3:bc:e5:d1:a6:1b:53:55:
                          92:d4:64:e6:ec:d9:cd:4f:24:d2:b6:14:57:4f:9d:
                          01:55:1a:58:fc
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      58:96:B1:0B:A9:FC:05:FC:CC:5B:D5:25:8F:AA:B0:20:30:71:C6:FE
                  X509v3 Authority Key Identifier:
                      98:4D:05:DA:80:D5:36:59:4A:02:FF:F7:29:DB:CC:BE:1C:F7:F8:8B
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:45:02:20:13:4c:d2:54:a8:43:42:a3:23:79:89:c9:b1:7c:
              e0:da:d6:db:88:92:5d:3e:ab:43:02:1e:fd:31:ef:4a:2c:5f:
              02:21:00:8f:0c:0c:dd:f8:e2:d6:5e:00:a9:e6:10:7a:fb:3b:
              75:df:a2:c4:f8:04:e6:54:10:39:5a:84:e7:43:48:25:21
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec  2 03:00:00 2026 GMT
      notAfter=Mar  2 03:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=5B:C5:9B:39:E4:06:D6:D1:A9:80:BF:AA:CD:D1:A3:0F:9B:35:31:EA
      X509v3 Subject Alternative Name:
          DNS:shop.example.com
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -text
    output: |-
      Certificate:
          Data:
              Version: 3 (0x2)
              Serial Number: 5184112 (0x4f1a70)
              Signature Algorithm: ecdsa-with-SHA256
              Issuer: CN = Example CA
              Validity
                  Not Before: Dec  2 03:00:00 2026 GMT
                  Not After : Mar  2 03:00:00 2027 GMT
              Subject: CN = shop.example.com
              Subject Public Key Info:
                  Public Key Algorithm: id-ecPublicKey
                      Public-Key: (256 bit)
                      pub:
                          04:8a:f1:c6:cb:37:9a:19:ac:ad:ef:db:af:50:49:
                          3a:aa:42:50:5b:d3:0b:b0:6f:f4:a4:00:44:49:a6:
                          ab:9b:c9:24:d0:a8:b9:a3:bc:e5:d1:a6:1b:53:55:
                          92:d4:64:e6:ec:d9:cd:4f:24:d2:b6:14:57:4f:9d:
                          01:55:1a:58:fc
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      58:96:B1:0B:A9:FC:05:FC:CC:5B:D5:25:8F:AA:B0:20:30:71:C6:FE
                  X509v3 Authority Key Identifier:
                      98:4D:05:DA:80:D5:36:59:4A:02:FF:F7:29:DB:CC:BE:1C:F7:F8:8B
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:45:02:20:13:4c:d2:54:a8:43:42:a3:23:79:89:c9:b1:7c:
              e0:da:d6:db:88:92:5d:3e:ab:43:02:1e:fd:31:ef:4a:2c:5f:
              02:21:00:8f:0c:0c:dd:f8:e2:d6:5e:00:a9:e6:10:7a:fb:3b:
              75:df:a2:c4:f8:04:e6:54:10:39:5a:84:e7:43:48:25:21
  - command: ls -lah /etc/nginx/tls
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root  80 Jan  1 03:52 .
      drwxr-xr-x 4 root root 100 Jan  1 03:52 ..
      -rw------- 1 root root 241 Jan  1 03:52 shop.key
      -rw-r--r-- 1 root root 583 Jan  1 03:52 shop.pem
  - command: stat /etc/nginx/tls/shop.pem
    output: |2-
        File: /etc/nginx/tls/shop.pem
        Size: 583             Blocks: 8          IO Block: 4096   regular file
      Device: 0,212   Inode: 7           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:52:14.200484738 +0000
      Modify: 2027-01-01 03:52:12.797765901 +0000
      Change: 2027-01-01 03:52:12.797765901 +0000
       Birth: 2027-01-01 03:52:12.797722206 +0000
  - command: stat /etc/nginx/tls/shop.key
    output: |2-
        File: /etc/nginx/tls/shop.key
        Size: 241             Blocks: 8          IO Block: 4096   regular file
      Device: 0,212   Inode: 6           Links: 1
      Access: (0600/-rw-------)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:52:14.200484738 +0000
      Modify: 2027-01-01 03:52:06.475059389 +0000
      Change: 2027-01-01 03:52:06.475059389 +0000
       Birth: 2027-01-01 03:52:06.468485074 +0000
  - command: nginx -t
    output: |-
      nginx: the configuration file /etc/nginx/nginx.conf syntax is ok
      nginx: configuration file /etc/nginx/nginx.conf test is successful
  - command: nginx -T
    output: |-
      nginx: the configuration file /etc/nginx/nginx.conf syntax is ok
      nginx: configuration file /etc/nginx/nginx.conf test is successful
      # configuration file /etc/nginx/nginx.conf:
      user www-data;
      pid /run/nginx.pid;
      error_log /var/log/nginx/error.log;
      events {
          worker_connections 768;
      }
      http {
          access_log /var/log/nginx/access.log;
          include /etc/nginx/conf.d/*.conf;
      }

      # configuration file /etc/nginx/conf.d/shop.conf:
      server {
          listen 80;
          listen 443 ssl;
          server_name shop.example.com;
          ssl_certificate /etc/nginx/tls/shop.pem;
          ssl_certificate_key /etc/nginx/tls/shop.key;
          location / {
              proxy_pass http://127.0.0.1:8080;
              proxy_read_timeout 30s;
          }
      }
  - command: cat /etc/nginx/nginx.conf
    output: |-
      user www-data;
      pid /run/nginx.pid;
      error_log /var/log/nginx/error.log;
      events {
          worker_connections 768;
      }
      http {
          access_log /var/log/nginx/access.log;
          include /etc/nginx/conf.d/*.conf;
      }
  - command: cat /etc/nginx/conf.d/shop.conf
    output: |-
      server {
          listen 80;
          listen 443 ssl;
          server_name shop.example.com;
          ssl_certificate /etc/nginx/tls/shop.pem;
          ssl_certificate_key /etc/nginx/tls/shop.key;
          location / {
              proxy_pass http://127.0.0.1:8080;
              proxy_read_timeout 30s;
          }
      }
  - command: ls -lah /etc/nginx
    output: |-
      total 8.0K
      drwxr-xr-x  4 root root  100 Jan  1 03:52 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 03:52 conf.d
      -rw-r--r--  1 root root  199 Jan  1 03:52 nginx.conf
      drwxr-xr-x  2 root root   80 Jan  1 03:52 tls
  - command: ls -lah /etc/nginx/conf.d
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 03:52 .
      drwxr-xr-x 4 root root 100 Jan  1 03:52 ..
      -rw-r--r-- 1 root root 271 Jan  1 03:52 shop.conf
  - command: stat /etc/nginx/nginx.conf
    output: |2-
        File: /etc/nginx/nginx.conf
        Size: 199             Blocks: 8          IO Block: 4096   regular file
      Device: 0,212   Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:52:14.200484738 +0000
      Modify: 2027-01-01 03:52:05.860431188 +0000
      Change: 2027-01-01 03:52:05.860431188 +0000
       Birth: 2027-01-01 03:52:05.860391890 +0000
  - command: stat /etc/nginx/conf.d/shop.conf
    output: |2-
        File: /etc/nginx/conf.d/shop.conf
        Size: 271             Blocks: 8          IO Block: 4096   regular file
      Device: 0,212   Inode: 4           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:52:14.200484738 +0000
      Modify: 2027-01-01 03:52:05.860466631 +0000
      Change: 2027-01-01 03:52:05.860466631 +0000
       Birth: 2027-01-01 03:52:05.860431188 +0000
  - command: pg_isready
    output: 127.0.0.1:5432 - accepting connections
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,713,,,,,,,,2027-01-01 03:52:12.97837+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6094
      ,,714,,10,postgres,,,,,2027-01-01 03:52:12.987196+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6094
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,54954,2027-01-01 03:52:17.552214+00,,2027-01-01 03:52:17.556986+00,2027-01-01 03:52:17.557934+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6094
      16384,shop,6094,,10,postgres,psql,127.0.0.1,,47876,2027-01-01 03:58:02.174661+00,2027-01-01 03:58:02.180379+00,2027-01-01 03:58:02.180379+00,2027-01-01 03:58:02.180381+00,,,active,,734,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6094
      ,,710,,,,,,,,2027-01-01 03:52:12.918632+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6094
      ,,709,,,,,,,,2027-01-01 03:52:12.937059+00,,,,Timeout,CheckpointWriteDelay,,,,,,checkpointer,{},6094
      ,,712,,,,,,,,2027-01-01 03:52:12.980562+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6094
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:58:03.783623+00,0/19563A0,f,shop,2027-01-01 03:52:12.91758+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/81,6098,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/81,,,,,4/81,6098,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,15,672,0,0,48,0,0,0,48,0,48,48,,,,,0,0,0,0,32768,8192
      16398,public,orders,2,30,0,0,31,0,0,0,31,0,31,31,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,18,7634279
      16384,shop,-1,18,7757159
      1,template1,-1,18,7708007
      4,template0,-1,18,7471619
  - command: psql --csv -c "select rolname, rolsuper, rolcanlogin, rolconnlimit from pg_roles"
    output: |-
      rolname,rolsuper,rolcanlogin,rolconnlimit
      postgres,t,t,-1
      pg_database_owner,f,f,-1
      pg_read_all_data,f,f,-1
      pg_write_all_data,f,f,-1
      pg_monitor,f,f,-1
      pg_read_all_settings,f,f,-1
      pg_read_all_stats,f,f,-1
      pg_stat_scan_tables,f,f,-1
      pg_read_server_files,f,f,-1
      pg_write_server_files,f,f,-1
      pg_execute_server_program,f,f,-1
      pg_signal_backend,f,f,-1
      pg_checkpoint,f,f,-1
      shop,f,t,-1
      reports,f,t,-1
  - command: psql --csv -c "select name, setting, unit from pg_settings"
    output: |-
      name,setting,unit
      allow_in_place_tablespaces,off,
      allow_system_table_mods,off,
      application_name,psql,
      archive_cleanup_command,,
      archive_command,(disabled),
      archive_library,,
      archive_mode,off,
      archive_timeout,0,s
      array_nulls,on,
      authentication_timeout,60,s
      autovacuum,on,
      autovacuum_analyze_scale_factor,0.1,
      autovacuum_analyze_threshold,50,
      autovacuum_freeze_max_age,200000000,
      autovacuum_max_workers,3,
      autovacuum_multixact_freeze_max_age,400000000,
      autovacuum_naptime,60,s
      autovacuum_vacuum_cost_delay,2,ms
      autovacuum_vacuum_cost_limit,-1,
      autovacuum_vacuum_insert_scale_factor,0.2,
      autovacuum_vacuum_insert_threshold,1000,
      autovacuum_vacuum_scale_factor,0.2,
      autovacuum_vacuum_threshold,50,
      autovacuum_work_mem,-1,kB
      backend_flush_after,0,8kB
      backslash_quote,safe_encoding,
      backtrace_functions,,
      bgwriter_delay,200,ms
      bgwriter_flush_after,64,8kB
      bgwriter_lru_maxpages,100,
      bgwriter_lru_multiplier,2,
      block_size,8192,
      bonjour,off,
      bonjour_name,,
      bytea_output,hex,
      check_function_bodies,on,
      checkpoint_completion_target,0.9,
      checkpoint_flush_after,32,8kB
      checkpoint_timeout,300,s
      checkpoint_warning,30,s
      client_connection_check_interval,0,ms
      client_encoding,UTF8,
      client_min_messages,notice,
      cluster_name,,
      commit_delay,0,
      commit_siblings,5,
      compute_query_id,auto,
      config_file,/var/lib/postgresql/data/postgresql.conf,
      constraint_exclusion,partition,
      cpu_index_tuple_cost,0.005,
      cpu_operator_cost,0.0025,
      cpu_tuple_cost,0.01,
      cursor_tuple_fraction,0.1,
      data_checksums,off,
      data_directory,/var/lib/postgresql/data,
      data_directory_mode,0700,
      data_sync_retry,off,
      DateStyle,"ISO, MDY",
      db_user_namespace,off,
      deadlock_timeout,1000,ms
      debug_assertions,off,
      debug_discard_caches,0,
      debug_pretty_print,on,
      debug_print_parse,off,
      debug_print_plan,off,
      debug_print_rewritten,off,
      default_statistics_target,100,
      default_table_access_method,heap,
      default_tablespace,,
      default_text_search_config,pg_catalog.simple,
      default_toast_compression,pglz,
      default_transaction_deferrable,off,
      default_transaction_isolation,read committed,
      default_transaction_read_only,off,
      dynamic_library_path,$libdir,
      dynamic_shared_memory_type,posix,
      effective_cache_size,524288,8kB
      effective_io_concurrency,1,
      enable_async_append,on,
      enable_bitmapscan,on,
      enable_gathermerge,on,
      enable_hashagg,on,
      enable_hashjoin,on,
      enable_incremental_sort,on,
      enable_indexonlyscan,on,
      enable_indexscan,on,
      enable_material,on,
      enable_memoize,on,
      enable_mergejoin,on,
      enable_nestloop,on,
      enable_parallel_append,on,
      enable_parallel_hash,on,
      enable_partition_pruning,on,
      enable_partitionwise_aggregate,off,
      enable_partitionwise_join,off,
      enable_seqscan,on,
      enable_sort,on,
      enable_tidscan,on,
      escape_string_warning,on,
      event_source,PostgreSQL,
      exit_on_error,off,
      extension_destdir,,
      external_pid_file,,
      extra_float_digits,1,
      force_parallel_mode,off,
      from_collapse_limit,8,
      fsync,on,
      full_page_writes,on,
      geqo,on,
      geqo_effort,5,
      geqo_generations,0,
      geqo_pool_size,0,
      geqo_seed,0,
      geqo_selection_bias,2,
      geqo_threshold,12,
      gin_fuzzy_search_limit,0,
      gin_pending_list_limit,4096,kB
      hash_mem_multiplier,2,
      hba_file,/var/lib/postgresql/data/pg_hba.conf,
      hot_standby,on,
      hot_standby_feedback,off,
      huge_page_size,0,kB
      huge_pages,try,
      ident_file,/var/lib/postgresql/data/pg_ident.conf,
      idle_in_transaction_session_timeout,0,ms
      idle_session_timeout,0,ms
      ignore_checksum_failure,off,
      ignore_invalid_pages,off,
      ignore_system_indexes,off,
      in_hot_standby,off,
      integer_datetimes,on,
      IntervalStyle,postgres,
      jit,on,
      jit_above_cost,100000,
      jit_debugging_support,off,
      jit_dump_bitcode,off,
      jit_expressions,on,
      jit_inline_above_cost,500000,
      jit_optimize_above_cost,500000,
      jit_profiling_support,off,
      jit_provider,llvmjit,
      jit_tuple_deforming,on,
      join_collapse_limit,8,
      krb_caseins_users,off,
      krb_server_keyfile,FILE:/etc/postgresql-common/krb5.keytab,
      lc_collate,C.UTF-8,
      lc_ctype,C.UTF-8,
      lc_messages,,
      lc_monetary,C,
      lc_numeric,C,
      lc_time,C,
      listen_addresses,*,
      lo_compat_privileges,off,
      local_preload_libraries,,
      lock_timeout,0,ms
      log_autovacuum_min_duration,600000,ms
      log_checkpoints,on,
      log_connections,off,
      log_destination,stderr,
      log_directory,/var/log/postgresql,
      log_disconnections,off,
      log_duration,off,
      log_error_verbosity,default,
      log_executor_stats,off,
      log_file_mode,0600,
      log_filename,postgresql.log,
      log_hostname,off,
      log_line_prefix,%m [%p] %q%u@%d ,
      log_lock_waits,on,
      log_min_duration_sample,-1,ms
      log_min_duration_statement,-1,ms
      log_min_error_statement,error,
      log_min_messages,warning,
      log_parameter_max_length,-1,B
      log_parameter_max_length_on_error,0,B
      log_parser_stats,off,
      log_planner_stats,off,
      log_recovery_conflict_waits,off,
      log_replication_commands,off,
      log_rotation_age,1440,min
      log_rotation_size,10240,kB
      log_startup_progress_interval,10000,ms
      log_statement,none,
      log_statement_sample_rate,1,
      log_statement_stats,off,
      log_temp_files,-1,kB
      log_timezone,GMT,
      log_transaction_sample_rate,0,
      log_truncate_on_rotation,off,
      logging_collector,on,
      logical_decoding_work_mem,65536,kB
      maintenance_io_concurrency,10,
      maintenance_work_mem,65536,kB
      max_connections,20,
      max_files_per_process,1000,
      max_function_args,100,
      max_identifier_length,63,
      max_index_keys,32,
      max_locks_per_transaction,64,
      max_logical_replication_workers,4,
      max_parallel_maintenance_workers,2,
      max_parallel_workers,8,
      max_parallel_workers_per_gather,2,
      max_pred_locks_per_page,2,
      max_pred_locks_per_relation,-2,
      max_pred_locks_per_transaction,64,
      max_prepared_transactions,0,
      max_replication_slots,10,
      max_slot_wal_keep_size,-1,MB
      max_stack_depth,2048,kB
      max_standby_archive_delay,30000,ms
      max_standby_streaming_delay,30000,ms
      max_sync_workers_per_subscription,2,
      max_wal_senders,10,
      max_wal_size,32,MB
      max_worker_processes,8,
      min_dynamic_shared_memory,0,MB
      min_parallel_index_scan_size,64,8kB
      min_parallel_table_scan_size,1024,8kB
      min_wal_size,32,MB
      old_snapshot_threshold,-1,min
      parallel_leader_participation,on,
      parallel_setup_cost,1000,
      parallel_tuple_cost,0.1,
      password_encryption,scram-sha-256,
      plan_cache_mode,auto,
      port,5432,
      post_auth_delay,0,s
      pre_auth_delay,0,s
      primary_conninfo,,
      primary_slot_name,,
      promote_trigger_file,,
      quote_all_identifiers,off,
      random_page_cost,4,
      recovery_end_command,,
      recovery_init_sync_method,fsync,
      recovery_min_apply_delay,0,ms
      recovery_prefetch,try,
      recovery_target,,
      recovery_target_action,pause,
      recovery_target_inclusive,on,
      recovery_target_lsn,,
      recovery_target_name,,
      recovery_target_time,,
      recovery_target_timeline,latest,
      recovery_target_xid,,
      recursive_worktable_factor,10,
      remove_temp_files_after_crash,on,
      restart_after_crash,on,
      restore_command,,
      restrict_nonsystem_relation_kind,,
      row_security,on,
      search_path,"""$user"", public",
      segment_size,131072,8kB
      seq_page_cost,1,
      server_encoding,UTF8,
      server_version,15.18 (Debian 15.18-0+deb12u1),
      server_version_num,150018,
      session_preload_libraries,,
      session_replication_role,origin,
      shared_buffers,2048,8kB
      shared_memory_size,21,MB
      shared_memory_size_in_huge_pages,11,
      shared_memory_type,mmap,
      shared_preload_libraries,,
      ssl,off,
      ssl_ca_file,,
      ssl_cert_file,server.crt,
      ssl_ciphers,HIGH:MEDIUM:+3DES:!aNULL,
      ssl_crl_dir,,
      ssl_crl_file,,
      ssl_dh_params_file,,
      ssl_ecdh_curve,prime256v1,
      ssl_key_file,server.key,
      ssl_library,OpenSSL,
      ssl_max_protocol_version,,
      ssl_min_protocol_version,TLSv1.2,
      ssl_passphrase_command,,
      ssl_passphrase_command_supports_reload,off,
      ssl_prefer_server_ciphers,on,
      standard_conforming_strings,on,
      statement_timeout,0,ms
      stats_fetch_consistency,cache,
      superuser_reserved_connections,3,
      synchronize_seqscans,on,
      synchronous_commit,on,
      synchronous_standby_names,,
      syslog_facility,local0,
      syslog_ident,postgres,
      syslog_sequence_numbers,on,
      syslog_split_messages,on,
      tcp_keepalives_count,9,
      tcp_keepalives_idle,7200,s
      tcp_keepalives_interval,75,s
      tcp_user_timeout,0,ms
      temp_buffers,1024,8kB
      temp_file_limit,-1,kB
      temp_tablespaces,,
      TimeZone,GMT,
      timezone_abbreviations,Default,
      trace_notify,off,
      trace_recovery_messages,log,
      trace_sort,off,
      track_activities,on,
      track_activity_query_size,1024,B
      track_commit_timestamp,off,
      track_counts,on,
      track_functions,none,
      track_io_timing,off,
      track_wal_io_timing,off,
      transaction_deferrable,off,
      transaction_isolation,read committed,
      transaction_read_only,off,
      transform_null_equals,off,
      unix_socket_directories,/var/run/postgresql,
      unix_socket_group,,
      unix_socket_permissions,0777,
      update_process_title,on,
      vacuum_cost_delay,0,ms
      vacuum_cost_limit,200,
      vacuum_cost_page_dirty,20,
      vacuum_cost_page_hit,1,
      vacuum_cost_page_miss,2,
      vacuum_defer_cleanup_age,0,
      vacuum_failsafe_age,1600000000,
      vacuum_freeze_min_age,50000000,
      vacuum_freeze_table_age,150000000,
      vacuum_multixact_failsafe_age,1600000000,
      vacuum_multixact_freeze_min_age,5000000,
      vacuum_multixact_freeze_table_age,150000000,
      wal_block_size,8192,
      wal_buffers,64,8kB
      wal_compression,off,
      wal_consistency_checking,,
      wal_decode_buffer_size,524288,B
      wal_init_zero,on,
      wal_keep_size,0,MB
      wal_level,replica,
      wal_log_hints,off,
      wal_receiver_create_temp_slot,off,
      wal_receiver_status_interval,10,s
      wal_receiver_timeout,60000,ms
      wal_recycle,on,
      wal_retrieve_retry_interval,5000,ms
      wal_segment_size,16777216,B
      wal_sender_timeout,60000,ms
      wal_skip_threshold,2048,kB
      wal_sync_method,fdatasync,
      wal_writer_delay,200,ms
      wal_writer_flush_after,128,8kB
      work_mem,4096,kB
      xmlbinary,base64,
      xmloption,content,
      zero_damaged_pages,off,
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000001,16777216,2027-01-01 03:54:03+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
  - command: psql --csv -c "select * from pg_stat_replication"
    output: pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,backend_xmin,state,sent_lsn,write_lsn,flush_lsn,replay_lsn,write_lag,flush_lag,replay_lag,sync_priority,sync_state,reply_time
  - command: psql --csv -c "select * from pg_stat_archiver"
    output: |-
      archived_count,last_archived_wal,last_archived_time,failed_count,last_failed_wal,last_failed_time,stats_reset
      0,,,0,,,2027-01-01 03:52:08.394964+00
  - command: psql --csv -c "select * from pg_prepared_xacts"
    output: transaction,gid,prepared,owner,database
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,90,1441,382,282,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,13,0,87,1962,5279,893,0,0,0,0,0,0,0,,,0,0,47.334,33.728,0,1,0,0,0,
      16384,shop,2,70,0,14,9303,10159,4325,174,21,0,0,0,0,0,,,0,0,12383.809,79.851,226.098,31,0,0,0,
      1,template1,0,901,0,1062,88266,76880,26268,17558,698,32,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: psql --csv -c "select * from products"
    output: |-
      id,name,in_stock
      1,product 1,t
      2,product 2,t
      3,product 3,t
      4,product 4,t
      5,product 5,t
      6,product 6,t
      7,product 7,t
      8,product 8,t
      9,product 9,t
      10,product 10,t
      11,product 11,t
      12,product 12,t
      13,product 13,t
      14,product 14,t
      15,product 15,t
      16,product 16,t
      17,product 17,t
      18,product 18,t
      19,product 19,t
      20,product 20,t
      21,product 21,t
      22,product 22,t
      23,product 23,t
      24,product 24,t
      25,product 25,t
      26,product 26,t
      27,product 27,t
      28,product 28,t
      29,product 29,t
      30,product 30,t
      31,product 31,t
      32,product 32,t
      33,product 33,t
      34,product 34,t
      35,product 35,t
      36,product 36,t
      37,product 37,t
      38,product 38,t
      39,product 39,t
      40,product 40,t
      41,product 41,t
      42,product 42,t
      43,product 43,t
      44,product 44,t
      45,product 45,t
      46,product 46,t
      47,product 47,t
      48,product 48,t
  - command: psql -c '\l'
    output: |2-
                                                   List of databases
         Name    |  Owner   | Encoding | Collate |  Ctype  | ICU Locale | Locale Provider |   Access privileges
      -----------+----------+----------+---------+---------+------------+-----------------+-----------------------
       postgres  | postgres | UTF8     | C.UTF-8 | C.UTF-8 |            | libc            |
       shop      | postgres | UTF8     | C.UTF-8 | C.UTF-8 |            | libc            |
       template0 | postgres | UTF8     | C.UTF-8 | C.UTF-8 |            | libc            | =c/postgres          +
                 |          |          |         |         |            |                 | postgres=CTc/postgres
       template1 | postgres | UTF8     | C.UTF-8 | C.UTF-8 |            | libc            | =c/postgres          +
                 |          |          |         |         |            |                 | postgres=CTc/postgres
      (4 rows)
  - command: psql -c '\dt'
    output: |2-
               List of relations
       Schema |   Name   | Type  | Owner
      --------+----------+-------+-------
       public | orders   | table | shop
       public | products | table | shop
      (2 rows)
  - command: psql -c '\du'
    output: |2-
                                         List of roles
       Role name |                         Attributes                         | Member of
      -----------+------------------------------------------------------------+-----------
       postgres  | Superuser, Create role, Create DB, Replication, Bypass RLS | {}
       reports   |                                                            | {}
       shop      |                                                            | {}
  - command: psql -c '\d products'
    output: |2-
                                   Table "public.products"
        Column  |  Type   | Collation | Nullable |               Default
      ----------+---------+-----------+----------+--------------------------------------
       id       | integer |           | not null | nextval('products_id_seq'::regclass)
       name     | text    |           |          |
       in_stock | boolean |           |          | true
      Indexes:
          "products_pkey" PRIMARY KEY, btree (id)
  - command: psql -c '\d orders'
    output: |2-
                                              Table "public.orders"
         Column   |            Type             | Collation | Nullable |              Default
      ------------+-----------------------------+-----------+----------+------------------------------------
       id         | integer                     |           | not null | nextval('orders_id_seq'::regclass)
       total      | integer                     |           |          |
       created_at | timestamp(0) with time zone |           |          | now()
      Indexes:
          "orders_pkey" PRIMARY KEY, btree (id)
  - command: cat /var/lib/postgresql/data/postgresql.conf
    output: |-
      listen_addresses = '*'
      max_connections = 20
      shared_buffers = 16MB
      min_wal_size = 32MB
      max_wal_size = 32MB
      logging_collector = on
      log_directory = '/var/log/postgresql'
      log_filename = 'postgresql.log'
      log_line_prefix = '%m [%p] %q%u@%d '
      log_lock_waits = on
  - command: cat /var/log/postgresql/postgresql.log
    output: |-
      2027-01-01 03:52:12.899 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:52:12.917 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:52:12.917 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:52:12.917 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:52:12.929 GMT [711] LOG:  database system was shut down at 2027-01-01 03:52:12 GMT
      2027-01-01 03:52:12.985 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:52:13.367 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 03:57:13.037 GMT [709] LOG:  checkpoint starting: time
  - command: ls -lah /var/lib/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:52 .
      drwxr-xr-x 28 root     root     4.0K Jan  1 02:28 ..
      drwx------ 19 postgres postgres  540 Jan  1 03:52 data
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 03:52 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:52 ..
      -rw-------  1 postgres postgres    3 Jan  1 03:52 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 03:52 base
      -rw-------  1 postgres postgres   42 Jan  1 03:52 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 03:53 global
      drwx------  2 postgres postgres   40 Jan  1 03:52 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 03:52 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 03:52 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 03:52 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 03:57 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 03:52 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 03:52 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 03:52 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 03:52 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 03:52 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 03:52 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 03:52 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 03:52 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 03:52 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 03:52 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 03:52 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 03:52 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 03:52 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 03:52 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 03:52 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 03:52 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:52 .
      drwx------ 19 postgres postgres 540 Jan  1 03:52 ..
      -rw-------  1 postgres postgres 16M Jan  1 03:54 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:52 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 03:52 .
      drwxr-xr-x 5 root     root     120 Jan  1 03:52 ..
      -rw------- 1 postgres postgres 780 Jan  1 03:57 postgresql.log
  - command: stat /var/lib/postgresql
    output: |2-
        File: /var/lib/postgresql
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,73    Inode: 1           Links: 3
      Access: (0755/drwxr-xr-x)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:58:18.584468884 +0000
      Modify: 2027-01-01 03:52:06.940485054 +0000
      Change: 2027-01-01 03:52:06.940485054 +0000
       Birth: 2027-01-01 03:52:05.244485127 +0000
  - command: stat /var/lib/postgresql/data
    output: |2-
        File: /var/lib/postgresql/data
        Size: 540             Blocks: 0          IO Block: 4096   directory
      Device: 0,73    Inode: 2           Links: 19
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:58:18.816468874 +0000
      Modify: 2027-01-01 03:52:12.914299730 +0000
      Change: 2027-01-01 03:52:12.914299730 +0000
       Birth: 2027-01-01 03:52:06.940485054 +0000
  - command: stat /var/lib/postgresql/data/pg_wal
    output: |2-
        File: /var/lib/postgresql/data/pg_wal
        Size: 80              Blocks: 0          IO Block: 4096   directory
      Device: 0,73    Inode: 3           Links: 3
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:52:09.492484943 +0000
      Modify: 2027-01-01 03:52:08.388484991 +0000
      Change: 2027-01-01 03:52:08.388484991 +0000
       Birth: 2027-01-01 03:52:06.940485054 +0000
  - command: stat /var/lib/postgresql/data/postgresql.conf
    output: |2-
        File: /var/lib/postgresql/data/postgresql.conf
        Size: 256             Blocks: 8          IO Block: 4096   regular file
      Device: 0,73    Inode: 27          Links: 1
      Access: (0600/-rw-------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:52:12.888484795 +0000
      Modify: 2027-01-01 03:52:12.690690605 +0000
      Change: 2027-01-01 03:52:12.690690605 +0000
       Birth: 2027-01-01 03:52:06.946512775 +0000
  - command: redis-cli ping
    output: PONG
  - command: redis-cli set probe 1
    output: OK
  - command: redis-cli get probe
    output: '1'
  - command: redis-cli info
    output: |-
      # Server
      redis_version:7.0.15
      redis_git_sha1:00000000
      redis_git_dirty:0
      redis_build_id:ae4d7c971a948f0
      redis_mode:standalone
      os:Linux x86_64
      arch_bits:64
      monotonic_clock:POSIX clock_gettime
      multiplexing_api:epoll
      atomicvar_api:c11-builtin
      gcc_version:12.2.0
      process_id:802
      process_supervised:no
      run_id:5a840bd5104ead96fc73619dcc0b1add7caf4149
      tcp_port:6379
      server_time_usec:1798775901639236
      uptime_in_seconds:368
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3613789
      executable:/usr/bin/redis-server
      config_file:/etc/redis/redis.conf
      io_threads_active:0

      # Clients
      connected_clients:2
      cluster_connections:0
      maxclients:10000
      client_recent_max_input_buffer:8
      client_recent_max_output_buffer:0
      blocked_clients:0
      tracking_clients:0
      clients_in_timeout_table:0

      # Memory
      used_memory:1073224
      used_memory_human:1.02M
      used_memory_rss:12587008
      used_memory_rss_human:12.00M
      used_memory_peak:1073224
      used_memory_peak_human:1.02M
      used_memory_peak_perc:100.22%
      used_memory_overhead:896488
      used_memory_startup:876136
      used_memory_dataset:176736
      used_memory_dataset_perc:89.67%
      allocator_allocated:1875168
      allocator_active:2035712
      allocator_resident:4706304
      total_system_memory:25273536512
      total_system_memory_human:23.54G
      used_memory_lua:32768
      used_memory_vm_eval:32768
      used_memory_lua_human:32.00K
      used_memory_scripts_eval:0
      number_of_cached_scripts:0
      number_of_functions:0
      number_of_libraries:0
      used_memory_vm_functions:33792
      used_memory_vm_total:66560
      used_memory_vm_total_human:65.00K
      used_memory_functions:200
      used_memory_scripts:200
      used_memory_scripts_human:200B
      maxmemory:67108864
      maxmemory_human:64.00M
      maxmemory_policy:noeviction
      allocator_frag_ratio:1.09
      allocator_frag_bytes:160544
      allocator_rss_ratio:2.31
      allocator_rss_bytes:2670592
      rss_overhead_ratio:2.67
      rss_overhead_bytes:7880704
      mem_fragmentation_ratio:11.98
      mem_fragmentation_bytes:11536776
      mem_not_counted_for_evict:0
      mem_replication_backlog:0
      mem_total_replication_buffers:0
      mem_clients_slaves:0
      mem_clients_normal:18960
      mem_cluster_links:0
      mem_aof_buffer:0
      mem_allocator:jemalloc-5.3.0
      active_defrag_running:0
      lazyfree_pending_objects:0
      lazyfreed_objects:0

      # Persistence
      loading:0
      async_loading:0
      current_cow_peak:0
      current_cow_size:0
      current_cow_size_age:0
      current_fork_perc:0.00
      current_save_keys_processed:0
      current_save_keys_total:0
      rdb_changes_since_last_save:15
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798775533
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:-1
      rdb_current_bgsave_time_sec:-1
      rdb_saves:0
      rdb_last_cow_size:0
      rdb_last_load_keys_expired:0
      rdb_last_load_keys_loaded:0
      aof_enabled:0
      aof_rewrite_in_progress:0
      aof_rewrite_scheduled:0
      aof_last_rewrite_time_sec:-1
      aof_current_rewrite_time_sec:-1
      aof_last_bgrewrite_status:ok
      aof_rewrites:0
      aof_rewrites_consecutive_failures:0
      aof_last_write_status:ok
      aof_last_cow_size:0
      module_fork_in_progress:0
      module_fork_last_cow_size:0

      # Stats
      total_connections_received:6
      total_commands_processed:21
      instantaneous_ops_per_sec:1
      total_net_input_bytes:29511
      total_net_output_bytes:731
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:0.04
      instantaneous_output_kbps:0.01
      instantaneous_input_repl_kbps:0.00
      instantaneous_output_repl_kbps:0.00
      rejected_connections:0
      sync_full:0
      sync_partial_ok:0
      sync_partial_err:0
      expired_keys:0
      expired_stale_perc:0.00
      expired_time_cap_reached_count:0
      expire_cycle_cpu_milliseconds:23
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:0
      current_eviction_exceeded_time:0
      keyspace_hits:1
      keyspace_misses:0
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:0
      total_forks:0
      migrate_cached_sockets:0
      slave_expires_tracked_keys:0
      active_defrag_hits:0
      active_defrag_misses:0
      active_defrag_key_hits:0
      active_defrag_key_misses:0
      total_active_defrag_time:0
      current_active_defrag_time:0
      tracking_total_keys:0
      tracking_total_items:0
      tracking_total_prefixes:0
      unexpected_error_replies:0
      total_error_replies:6
      dump_payload_sanitizations:0
      total_reads_processed:26
      total_writes_processed:21
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:2
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:71ca5ccff5342aba0d9509aeca8f29b7af453474
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.199094
      used_cpu_user:0.229638
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.196111
      used_cpu_user_main_thread:0.232580

      # Modules

      # Errorstats
      errorstat_ERR:count=6

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=15,expires=14,avg_ttl=86294072
  - command: redis-cli config get '*'
    output: |-
      slave-read-only
      yes
      appendfilename
      appendonly.aof
      enable-debug-command
      no
      set-max-intset-entries
      512
      tls-session-cache-timeout
      300
      active-expire-effort
      1
      tracking-table-max-keys
      1000000
      stream-node-max-bytes
      4096
      timeout
      0
      replica-ignore-maxmemory
      yes
      hash-max-listpack-value
      64
      shutdown-on-sigint
      default
      cluster-link-sendbuf-limit
      0
      repl-diskless-sync-max-replicas
      0
      lazyfree-lazy-server-del
      no
      cluster-replica-no-failover
      no
      proc-title-template
      {title} {listen-addr} {server-mode}
      maxmemory-samples
      5
      slave-priority
      100
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      list-max-ziplist-size
      -2
      cluster-migration-barrier
      1
      maxmemory-policy
      noeviction
      cluster-announce-hostname

      tls-session-cache-size
      20480
      cluster-node-timeout
      15000
      replica-announced
      yes
      tls-port
      0
      client-query-buffer-limit
      1073741824
      replica-priority
      100
      repl-backlog-size
      1048576
      appendfsync
      everysec
      appendonly
      no
      repl-diskless-sync-delay
      5
      lfu-log-factor
      10
      slave-announce-port
      0
      tls-ciphersuites

      repl-timeout
      60
      tls-client-key-file

      tls-client-key-file-pass

      crash-memcheck-enabled
      yes
      cluster-port
      0
      aof-timestamp-enabled
      no
      acl-pubsub-default
      resetchannels
      cluster-allow-pubsubshard-when-down
      yes
      hash-max-ziplist-entries
      512
      pidfile

      masterauth

      enable-module-command
      no
      slave-ignore-maxmemory
      yes
      cluster-slave-validity-factor
      10
      notify-keyspace-events

      stop-writes-on-bgsave-error
      yes
      active-defrag-threshold-lower
      10
      cluster-preferred-endpoint-type
      ip
      lua-time-limit
      5000
      min-replicas-to-write
      0
      requirepass

      repl-disable-tcp-nodelay
      no
      databases
      16
      propagation-error-behavior
      ignore
      rdbcompression
      yes
      tls-cert-file

      dynamic-hz
      yes
      tls-key-file

      logfile
      /var/log/redis/redis-server.log
      aof-disable-auto-gc
      no
      hash-max-listpack-entries
      512
      active-defrag-max-scan-fields
      1000
      lazyfree-lazy-user-flush
      no
      always-show-logo
      no
      tls-cluster
      no
      maxmemory
      67108864
      syslog-enabled
      no
      auto-aof-rewrite-min-size
      67108864
      tcp-keepalive
      300
      busy-reply-threshold
      5000
      shutdown-timeout
      10
      replica-announce-port
      0
      repl-diskless-sync
      yes
      slave-lazy-flush
      no
      hz
      10
      hll-sparse-max-bytes
      3000
      aclfile

      io-threads-do-reads
      no
      rdbchecksum
      yes
      replica-announce-ip

      cluster-announce-port
      0
      unixsocketperm
      0
      tls-auth-clients
      yes
      bind
      127.0.0.1
      dir
      /var/lib/redis
      repl-diskless-load
      disabled
      activerehashing
      yes
      slowlog-max-len
      128
      aof_rewrite_cpulist

      unixsocket

      latency-monitor-threshold
      0
      zset-max-listpack-value
      64
      loglevel
      notice
      list-max-listpack-size
      -2
      proto-max-bulk-len
      536870912
      cluster-enabled
      no
      tls-key-file-pass

      hash-max-ziplist-value
      64
      maxmemory-clients
      0
      cluster-config-file
      nodes.conf
      lazyfree-lazy-user-del
      no
      server_cpulist

      active-defrag-ignore-bytes
      104857600
      oom-score-adj
      no
      replica-read-only
      yes
      replicaof

      repl-backlog-ttl
      3600
      cluster-replica-validity-factor
      10
      replica-ignore-disk-write-errors
      no
      jemalloc-bg-thread
      yes
      oom-score-adj-values
      0 200 800
      shutdown-on-sigterm
      default
      sanitize-dump-payload
      no
      cluster-slave-no-failover
      no
      slave-serve-stale-data
      yes
      cluster-allow-replica-migration
      yes
      lfu-decay-time
      1
      crash-log-enabled
      yes
      enable-protected-configs
      no
      ignore-warnings

      port
      6379
      min-slaves-max-lag
      10
      protected-mode
      yes
      dbfilename
      dump.rdb
      no-appendfsync-on-rewrite
      no
      repl-ping-slave-period
      10
      list-compress-depth
      0
      zset-max-ziplist-entries
      128
      active-defrag-threshold-upper
      100
      active-defrag-cycle-max
      25
      masteruser

      zset-max-ziplist-value
      64
      tls-session-caching
      yes
      repl-ping-replica-period
      10
      appenddirname
      appendonlydir
      bind-source-addr

      cluster-announce-tls-port
      0
      syslog-facility
      local0
      activedefrag
      no
      rdb-del-sync-files
      no
      aof-rewrite-incremental-fsync
      yes
      aof-use-rdb-preamble
      yes
      min-replicas-max-lag
      10
      replica-serve-stale-data
      yes
      cluster-allow-reads-when-down
      no
      slowlog-log-slower-than
      10000
      maxclients
      10000
      tls-protocols

      cluster-announce-ip

      maxmemory-eviction-tenacity
      10
      zset-max-listpack-entries
      128
      syslog-ident
      redis
      disable-thp
      yes
      acllog-max-len
      128
      tls-dh-params-file

      cluster-require-full-coverage
      yes
      tls-replication
      no
      aof-load-truncated
      yes
      cluster-announce-bus-port
      0
      stream-node-max-entries
      100
      save
      5 100
      rdb-save-incremental-fsync
      yes
      bio_cpulist

      replica-lazy-flush
      no
      tls-client-cert-file

      daemonize
      no
      latency-tracking
      yes
      socket-mark-id
      0
      lazyfree-lazy-eviction
      no
      lazyfree-lazy-expire
      no
      slaveof

      set-proc-title
      yes
      supervised
      no
      bgsave_cpulist

      tls-ciphers

      auto-aof-rewrite-percentage
      100
      slave-announce-ip

      min-slaves-to-write
      0
      io-threads
      1
      tls-prefer-server-ciphers
      no
      active-defrag-cycle-min
      1
      tls-ca-cert-file

      latency-tracking-info-percentiles
      50 99 99.9
      tls-ca-cert-dir

      tcp-backlog
      511
  - command: redis-cli dbsize
    output: '15'
  - command: redis-cli client list
    output: |-
      id=4 addr=127.0.0.1:48480 laddr=127.0.0.1:6379 fd=7 name=shop age=52 idle=34 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=11 addr=127.0.0.1:49330 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798775533'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:1d490a87"' with 2000 bytes

      -------- summary -------

      Sampled 15 keys in the keyspace!
      Total key length in bytes is 229 (avg len 15.27)

      Biggest string found '"session:1d490a87"' has 2000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      15 strings with 28001 bytes (100.00% of keys, avg size 1866.73)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli scan 0 count 20
    output: |-
      0
      session:1d490a87
      session:19b9b3d1
      probe
      session:8ef50e0d
      session:7bb7e57e
      session:acee2679
      session:9cb7f59d
      session:de9496e8
      session:3f442e9f
      session:e93b3a5b
      session:9618c85f
      session:636fce76
      session:45a8b192
      session:ad38cd6a
      session:54c95dbf
  - command: redis-cli randomkey
    output: session:9cb7f59d
  - command: cat /etc/redis/redis.conf
    output: |-
      bind 127.0.0.1
      dir /var/lib/redis
      logfile /var/log/redis/redis-server.log
      save 5 100
      maxmemory 64mb
      maxmemory-policy noeviction
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 03:52:13.654 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:52:13.654 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:52:13.654 # Configuration loaded
      802:M 01 Jan 2027 03:52:13.654 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:52:13.655 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:52:13.655 # Server initialized
      802:M 01 Jan 2027 03:52:13.655 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:52:13.655 * Ready to accept connections
  - command: ls -lah /var/lib/redis
    output: |-
      total 4.0K
      drwxr-xr-x  2 redis redis   40 Jan  1 03:52 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 root root   60 Jan  1 03:52 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      -rw-r--r--  1 root root  128 Jan  1 03:52 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis  60 Jan  1 03:52 .
      drwxr-xr-x 5 root  root  120 Jan  1 03:52 ..
      -rw-r--r-- 1 redis redis 950 Jan  1 03:52 redis-server.log
  - command: stat /var/lib/redis
    output: |2-
        File: /var/lib/redis
        Size: 40              Blocks: 0          IO Block: 4096   directory
      Device: 0,78    Inode: 1           Links: 2
      Access: (0755/drwxr-xr-x)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 03:58:26.488468540 +0000
      Modify: 2027-01-01 03:52:05.268485126 +0000
      Change: 2027-01-01 03:52:06.160485088 +0000
       Birth: 2027-01-01 03:52:05.268485126 +0000
  - command: stat /var/lib/redis/dump.rdb
    output: 'stat: cannot statx ''/var/lib/redis/dump.rdb'': No such file or directory'
  - command: stat /etc/redis/redis.conf
    output: |2-
        File: /etc/redis/redis.conf
        Size: 128             Blocks: 8          IO Block: 4096   regular file
      Device: 0,209   Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:52:13.648484762 +0000
      Modify: 2027-01-01 03:52:05.860501513 +0000
      Change: 2027-01-01 03:52:05.860501513 +0000
       Birth: 2027-01-01 03:52:05.860466631 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:52:20 UTC
         Main PID: 3169
           CGroup: /system.slice/shop.service
                   └─3169 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:49 shop-1 shop[3169]: INFO GET /checkout 500
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Loaded: loaded (/lib/systemd/system/nginx.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:52:14 UTC
         Main PID: 902
           CGroup: /system.slice/nginx.service
                   └─902 nginx: master process nginx -g daemon off;

      Jan 01 03:52:14 shop-1 systemd[1]: Started nginx.service.
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Loaded: loaded (/lib/systemd/system/postgresql.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:52:12 UTC
         Main PID: 702
           CGroup: /system.slice/postgresql.service
                   └─702 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data

      Jan 01 03:52:12 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:52:12.899 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:52:12.899 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Loaded: loaded (/lib/systemd/system/redis-server.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:52:13 UTC
         Main PID: 802
           CGroup: /system.slice/redis-server.service
                   └─802 /usr/bin/redis-server 127.0.0.1:6379

      Jan 01 03:52:13 shop-1 systemd[1]: Started redis-server.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 03:52:15 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:52:15 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:52:17 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:52:18 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:52:18 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:52:20 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:52:20 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:52:20 shop-1 shop[3169]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:57:31 shop-1 shop[3169]: INFO GET / 200
      Jan 01 03:57:32 shop-1 shop[3169]: INFO GET /health 200
      Jan 01 03:57:33 shop-1 shop[3169]: INFO GET /healthz 200
      Jan 01 03:57:34 shop-1 shop[3169]: INFO GET /products 200
      Jan 01 03:57:36 shop-1 shop[3169]: INFO GET /cart 200
      Jan 01 03:57:37 shop-1 shop[3169]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:37 shop-1 shop[3169]: INFO GET /checkout 500
      Jan 01 03:57:38 shop-1 shop[3169]: INFO GET / 200
      Jan 01 03:57:39 shop-1 shop[3169]: INFO GET /health 200
      Jan 01 03:57:39 shop-1 shop[3169]: INFO GET /healthz 200
      Jan 01 03:57:40 shop-1 shop[3169]: INFO GET /products 200
      Jan 01 03:57:40 shop-1 shop[3169]: INFO GET /cart 200
      Jan 01 03:57:41 shop-1 shop[3169]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:41 shop-1 shop[3169]: INFO GET /checkout 500
      Jan 01 03:57:41 shop-1 shop[3169]: INFO GET / 200
      Jan 01 03:57:42 shop-1 shop[3169]: INFO GET /health 200
      Jan 01 03:57:42 shop-1 shop[3169]: INFO GET /healthz 200
      Jan 01 03:57:43 shop-1 shop[3169]: INFO GET /products 200
      Jan 01 03:57:43 shop-1 shop[3169]: INFO GET /cart 200
      Jan 01 03:57:44 shop-1 shop[3169]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:44 shop-1 shop[3169]: INFO GET /checkout 500
      Jan 01 03:57:46 shop-1 shop[3169]: INFO GET / 200
      Jan 01 03:57:47 shop-1 shop[3169]: INFO GET /health 200
      Jan 01 03:57:49 shop-1 shop[3169]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:49 shop-1 shop[3169]: INFO GET /checkout 500
  - command: journalctl -u nginx
    output: 'Jan 01 03:52:14 shop-1 systemd[1]: Started nginx.service.'
  - command: journalctl -u postgresql
    output: |-
      Jan 01 03:52:12 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:52:12.899 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:52:12.899 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u redis-server
    output: 'Jan 01 03:52:13 shop-1 systemd[1]: Started redis-server.service.'
  - command: deploy history
    output: |-
      2026-12-25 20:35:05 deployed shop 2.3.0
      2027-01-01 03:52:18 deployed shop 2.4.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 20:35:05 deployed shop 2.3.0
      2027-01-01 03:52:18 deployed shop 2.4.0
  - command: cat /var/log/nginx/error.log
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:57:31 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:32 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:33 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:35 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:36 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:37 +0000] "GET /checkout HTTP/1.1" 500 46 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:41 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:42 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:42 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:43 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:43 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:44 +0000] "GET /checkout HTTP/1.1" 500 46 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:46 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:47 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:49 +0000] "GET /checkout HTTP/1.1" 500 46 "-" "curl/7.88.1"
  - command: cat /srv/shop/releases/2.3.0/app.py
    output: |-
      """The shop that runs on the lab's host. It keeps products and orders in PostgreSQL, and sessions in Redis."""

      import json
      import logging
      from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
      from pathlib import Path
      from secrets import token_hex

      import pricing
      import psycopg
      import redis

      DATABASE = "host=127.0.0.1 dbname=shop user=shop application_name=shop options='-c statement_timeout=3s'"
      VERSION = Path(__file__).resolve().parent.name
      sessions = redis.Redis("127.0.0.1", client_name="shop", retry=None)


      def query(sql):
          with psycopg.connect(DATABASE) as connection:
              return connection.execute(sql).fetchone()[0]


      def health():
          return {"status": "ok", "version": VERSION}


      def products():
          return {"products": query("SELECT count(*) FROM products WHERE in_stock")}


      def cart():
          sessions.set(f"session:{token_hex(4)}", "x" * 2000, ex=86400)
          return {"items": 2}


      def home():
          return products() | cart()


      def checkout():
          total = pricing.total(home() | {"price": 1250})
          return {"order": query(f"INSERT INTO orders (total) VALUES ({total}) RETURNING id")}


      PAGES = {"/": home, "/health": health, "/healthz": health, "/products": products, "/cart": cart, "/checkout": checkout}


      class Handler(BaseHTTPRequestHandler):
          server_version, sys_version = "shop", ""

          def do_GET(self):
              try:
                  status, body = 200, PAGES[self.path]()
              except (psycopg.Error, redis.RedisError) as error:
                  logging.error("%s.%s: %s", type(error).__module__, type(error).__name__, str(error).splitlines()[0])
                  status, body = 503, {"error": "service unavailable"}
              except Exception:
                  logging.exception("Unhandled error in %s", self.path)
                  status, body = 500, {"error": "internal server error"}
              self.send_response(status)
              self.send_header("Content-Type", "application/json")
              self.end_headers()
              self.wfile.write(json.dumps(body).encode() + b"\n")

          def log_request(self, code):
              logging.info("GET %s %s", self.path, code)


      LINE = "%(asctime)s shop-1 shop[%(process)d]: %(levelname)s %(message)s"
      logging.basicConfig(level="INFO", format=LINE, datefmt="%b %d %H:%M:%S")
      server = ThreadingHTTPServer(("127.0.0.1", 8080), Handler)
      logging.info("shop %s is listening on 127.0.0.1:8080", VERSION)
      server.serve_forever()
  - command: cat /srv/shop/releases/2.3.0/pricing.py
    output: |-
      def total(cart):
          return cart["items"] * cart["price"]
  - command: cat /srv/shop/releases/2.4.0/app.py
    output: |-
      """The shop that runs on the lab's host. It keeps products and orders in PostgreSQL, and sessions in Redis."""

      import json
      import logging
      from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
      from pathlib import Path
      from secrets import token_hex

      import pricing
      import psycopg
      import redis

      DATABASE = "host=127.0.0.1 dbname=shop user=shop application_name=shop options='-c statement_timeout=3s'"
      VERSION = Path(__file__).resolve().parent.name
      sessions = redis.Redis("127.0.0.1", client_name="shop", retry=None)


      def query(sql):
          with psycopg.connect(DATABASE) as connection:
              return connection.execute(sql).fetchone()[0]


      def health():
          return {"status": "ok", "version": VERSION}


      def products():
          return {"products": query("SELECT count(*) FROM products WHERE in_stock")}


      def cart():
          sessions.set(f"session:{token_hex(4)}", "x" * 2000, ex=86400)
          return {"items": 2}


      def home():
          return products() | cart()


      def checkout():
          total = pricing.total(home() | {"price": 1250})
          return {"order": query(f"INSERT INTO orders (total) VALUES ({total}) RETURNING id")}


      PAGES = {"/": home, "/health": health, "/healthz": health, "/products": products, "/cart": cart, "/checkout": checkout}


      class Handler(BaseHTTPRequestHandler):
          server_version, sys_version = "shop", ""

          def do_GET(self):
              try:
                  status, body = 200, PAGES[self.path]()
              except (psycopg.Error, redis.RedisError) as error:
                  logging.error("%s.%s: %s", type(error).__module__, type(error).__name__, str(error).splitlines()[0])
                  status, body = 503, {"error": "service unavailable"}
              except Exception:
                  logging.exception("Unhandled error in %s", self.path)
                  status, body = 500, {"error": "internal server error"}
              self.send_response(status)
              self.send_header("Content-Type", "application/json")
              self.end_headers()
              self.wfile.write(json.dumps(body).encode() + b"\n")

          def log_request(self, code):
              logging.info("GET %s %s", self.path, code)


      LINE = "%(asctime)s shop-1 shop[%(process)d]: %(levelname)s %(message)s"
      logging.basicConfig(level="INFO", format=LINE, datefmt="%b %d %H:%M:%S")
      server = ThreadingHTTPServer(("127.0.0.1", 8080), Handler)
      logging.info("shop %s is listening on 127.0.0.1:8080", VERSION)
      server.serve_forever()
  - command: cat /srv/shop/releases/2.4.0/pricing.py
    output: |-
      RATES = {"EUR": 1, "GBP": 0.85}


      def total(cart):
          rate = RATES[cart["currency"]]
          return cart["items"] * cart["price"] * rate
  - command: ls -lah /srv/shop/releases/2.3.0
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:52 .
      drwxr-xr-x 4 root root   80 Jan  1 03:52 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 03:52 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:52 pricing.py
  - command: ls -lah /srv/shop/releases/2.4.0
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:52 .
      drwxr-xr-x 4 root root   80 Jan  1 03:52 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 03:52 app.py
      -rw-r--r-- 1 root root  134 Jan  1 03:52 pricing.py
  - command: stat /srv/shop/current
    output: |2-
        File: /srv/shop/current -> /srv/shop/releases/2.4.0
        Size: 24              Blocks: 0          IO Block: 4096   symbolic link
      Device: 0,95    Inode: 11          Links: 1
      Access: (0777/lrwxrwxrwx)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:52:20.052484483 +0000
      Modify: 2027-01-01 03:52:18.288484560 +0000
      Change: 2027-01-01 03:52:18.288484560 +0000
       Birth: 2027-01-01 03:52:18.288484560 +0000
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:28:45+00
      2,3750,2027-01-01 03:29:32+00
      3,2500,2027-01-01 03:30:19+00
      4,1250,2027-01-01 03:31:06+00
      5,3750,2027-01-01 03:31:53+00
      6,2500,2027-01-01 03:32:40+00
      7,1250,2027-01-01 03:33:27+00
      8,3750,2027-01-01 03:34:14+00
      9,2500,2027-01-01 03:35:01+00
      10,1250,2027-01-01 03:35:48+00
      11,3750,2027-01-01 03:36:35+00
      12,2500,2027-01-01 03:37:22+00
      13,1250,2027-01-01 03:38:09+00
      14,3750,2027-01-01 03:38:56+00
      15,2500,2027-01-01 03:39:43+00
      16,1250,2027-01-01 03:40:30+00
      17,3750,2027-01-01 03:41:17+00
      18,2500,2027-01-01 03:42:04+00
      19,1250,2027-01-01 03:42:51+00
      20,3750,2027-01-01 03:43:38+00
      21,2500,2027-01-01 03:44:25+00
      22,1250,2027-01-01 03:45:12+00
      23,3750,2027-01-01 03:45:59+00
      24,2500,2027-01-01 03:46:46+00
      25,1250,2027-01-01 03:47:33+00
      26,3750,2027-01-01 03:48:20+00
      27,2500,2027-01-01 03:49:07+00
      28,1250,2027-01-01 03:49:54+00
      29,3750,2027-01-01 03:50:41+00
      30,2500,2027-01-01 03:51:28+00
      31,2500,2027-01-01 03:52:18+00
  - command: cat /srv/shop/current/pricing.py
    output: |-
      RATES = {"EUR": 1, "GBP": 0.85}


      def total(cart):
          rate = RATES[cart["currency"]]
          return cart["items"] * cart["price"] * rate
  - command: cat /srv/shop/current/app.py
    output: |-
      """The shop that runs on the lab's host. It keeps products and orders in PostgreSQL, and sessions in Redis."""

      import json
      import logging
      from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
      from pathlib import Path
      from secrets import token_hex

      import pricing
      import psycopg
      import redis

      DATABASE = "host=127.0.0.1 dbname=shop user=shop application_name=shop options='-c statement_timeout=3s'"
      VERSION = Path(__file__).resolve().parent.name
      sessions = redis.Redis("127.0.0.1", client_name="shop", retry=None)


      def query(sql):
          with psycopg.connect(DATABASE) as connection:
              return connection.execute(sql).fetchone()[0]


      def health():
          return {"status": "ok", "version": VERSION}


      def products():
          return {"products": query("SELECT count(*) FROM products WHERE in_stock")}


      def cart():
          sessions.set(f"session:{token_hex(4)}", "x" * 2000, ex=86400)
          return {"items": 2}


      def home():
          return products() | cart()


      def checkout():
          total = pricing.total(home() | {"price": 1250})
          return {"order": query(f"INSERT INTO orders (total) VALUES ({total}) RETURNING id")}


      PAGES = {"/": home, "/health": health, "/healthz": health, "/products": products, "/cart": cart, "/checkout": checkout}


      class Handler(BaseHTTPRequestHandler):
          server_version, sys_version = "shop", ""

          def do_GET(self):
              try:
                  status, body = 200, PAGES[self.path]()
              except (psycopg.Error, redis.RedisError) as error:
                  logging.error("%s.%s: %s", type(error).__module__, type(error).__name__, str(error).splitlines()[0])
                  status, body = 503, {"error": "service unavailable"}
              except Exception:
                  logging.exception("Unhandled error in %s", self.path)
                  status, body = 500, {"error": "internal server error"}
              self.send_response(status)
              self.send_header("Content-Type", "application/json")
              self.end_headers()
              self.wfile.write(json.dumps(body).encode() + b"\n")

          def log_request(self, code):
              logging.info("GET %s %s", self.path, code)


      LINE = "%(asctime)s shop-1 shop[%(process)d]: %(levelname)s %(message)s"
      logging.basicConfig(level="INFO", format=LINE, datefmt="%b %d %H:%M:%S")
      server = ThreadingHTTPServer(("127.0.0.1", 8080), Handler)
      logging.info("shop %s is listening on 127.0.0.1:8080", VERSION)
      server.serve_forever()
  - command: readlink /srv/shop/current
    output: /srv/shop/releases/2.4.0
  - command: ls -lah /srv/shop
    output: |-
      total 0
      drwxr-xr-x 3 root root 80 Jan  1 03:52 .
      drwxr-xr-x 3 root root 60 Jan  1 03:52 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:52 current -> /srv/shop/releases/2.4.0
      drwxr-xr-x 4 root root 80 Jan  1 03:52 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:52 .
      drwxr-xr-x 3 root root 80 Jan  1 03:52 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:52 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:52 2.4.0
  - command: ls -lah /srv/shop/current/
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:52 .
      drwxr-xr-x 4 root root   80 Jan  1 03:52 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 03:52 app.py
      -rw-r--r-- 1 root root  134 Jan  1 03:52 pricing.py
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:52 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root       80 Jan  1 03:52 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:52 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:52 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:52 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:52 .
      drwxr-xr-x 5 root root  120 Jan  1 03:52 ..
      -rw-r--r-- 1 root root 1.9K Jan  1 03:57 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:52 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   16K  2.0G   1% /var/log
      /dev/sdb        320M   46M  275M  15% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 510232 16266984    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: du -ah --max-depth=2 --threshold=64k /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      30M     /var/lib/postgresql/data/base
      560K    /var/lib/postgresql/data/global
      16M     /var/lib/postgresql/data/pg_wal
      46M     /var/lib/postgresql/data
      46M     /var/lib/postgresql
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20836 ?        S    03:52   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5576 ?        Ss   03:52   0:00 postgres: logger
      postgres     709  0.0  0.0  91936 20984 ?        Ss   03:52   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6304 ?        Ss   03:52   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6756 ?        Ss   03:52   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  9000 ?        Ss   03:52   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8280 ?        Ss   03:52   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12488 ?        Sl   03:52   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8136 ?        S    03:52   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7908 ?        S    03:52   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15712 ?        Ss   03:52   0:00 postgres: reports shop 10.0.4.22(54954) idle
      root        3169  0.0  0.1 138476 46756 ?        S    03:52   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=3169,fd=3))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   823 (estab 4, closed 813, orphaned 0, timewait 57)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     6784044    16300840     1091128     3010012    17897144
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       6.5Gi        15Gi       1.0Gi       2.9Gi        17Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        6633       15909        1067        2942       17468
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           6          15           1           2          17
      Swap:              0           0           0
  - command: uptime
    output: ' 03:58:44 up  1:33,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: nproc
    output: '2'
  - command: date
    output: Fri Jan  1 03:58:45 UTC 2027
  - command: hostname
    output: shop-1
  - command: whoami
    output: root
  - command: id
    output: uid=0(root) gid=0(root) groups=0(root)
  - command: cat /etc/hosts
    output: 127.0.0.1 localhost shop-1 shop.example.com
  - command: cat /etc/resolv.conf
    output: nameserver 127.0.0.53
  - command: getent hosts shop.example.com
    output: 127.0.0.1       localhost shop-1 shop.example.com
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 26546
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 4 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:58:48 UTC 2027
      ;; MSG SIZE  rcvd: 50
  - command: dig +short shop.example.com
    output: 127.0.0.1
  - command: nslookup shop.example.com
    output: |-
      Server:         127.0.0.53
      Address:        127.0.0.53#53

      Non-authoritative answer:
      Name:   shop.example.com
      Address: 127.0.0.1
  - command: host shop.example.com
    output: shop.example.com has address 127.0.0.1
  - command: certbot
    output: 'bash: certbot: command not found'
  - command: docker
    output: 'bash: docker: command not found'
  - command: helm
    output: 'bash: helm: command not found'
- name: after-roll-back
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:55 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:58 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:02 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:03 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:04 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:05 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:06 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:07 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:08 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:10 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:13 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:16 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:59:25 UTC
         Main PID: 6465
           CGroup: /system.slice/shop.service
                   └─6465 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py

      Jan 01 04:00:12 shop-1 shop[6465]: INFO GET /cart 200
      Jan 01 04:00:12 shop-1 shop[6465]: INFO GET /checkout 200
      Jan 01 04:00:13 shop-1 shop[6465]: INFO GET / 200
      Jan 01 04:00:14 shop-1 shop[6465]: INFO GET /health 200
      Jan 01 04:00:16 shop-1 shop[6465]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 03:52:15 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:52:15 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:52:17 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:52:18 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:52:18 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:52:20 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:52:20 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:52:20 shop-1 shop[3169]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:57:31 shop-1 shop[3169]: INFO GET / 200
      Jan 01 03:57:32 shop-1 shop[3169]: INFO GET /health 200
      Jan 01 03:57:33 shop-1 shop[3169]: INFO GET /healthz 200
      Jan 01 03:57:34 shop-1 shop[3169]: INFO GET /products 200
      Jan 01 03:57:36 shop-1 shop[3169]: INFO GET /cart 200
      Jan 01 03:57:37 shop-1 shop[3169]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:37 shop-1 shop[3169]: INFO GET /checkout 500
      Jan 01 03:57:38 shop-1 shop[3169]: INFO GET / 200
      Jan 01 03:57:39 shop-1 shop[3169]: INFO GET /health 200
      Jan 01 03:57:39 shop-1 shop[3169]: INFO GET /healthz 200
      Jan 01 03:57:40 shop-1 shop[3169]: INFO GET /products 200
      Jan 01 03:57:40 shop-1 shop[3169]: INFO GET /cart 200
      Jan 01 03:57:41 shop-1 shop[3169]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:41 shop-1 shop[3169]: INFO GET /checkout 500
      Jan 01 03:57:41 shop-1 shop[3169]: INFO GET / 200
      Jan 01 03:57:42 shop-1 shop[3169]: INFO GET /health 200
      Jan 01 03:57:42 shop-1 shop[3169]: INFO GET /healthz 200
      Jan 01 03:57:43 shop-1 shop[3169]: INFO GET /products 200
      Jan 01 03:57:43 shop-1 shop[3169]: INFO GET /cart 200
      Jan 01 03:57:44 shop-1 shop[3169]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:44 shop-1 shop[3169]: INFO GET /checkout 500
      Jan 01 03:57:46 shop-1 shop[3169]: INFO GET / 200
      Jan 01 03:57:47 shop-1 shop[3169]: INFO GET /health 200
      Jan 01 03:57:49 shop-1 shop[3169]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:49 shop-1 shop[3169]: INFO GET /checkout 500
      Jan 01 03:58:54 shop-1 shop[3169]: INFO GET / 200
      Jan 01 03:58:56 shop-1 shop[3169]: INFO GET /health 200
      Jan 01 03:58:58 shop-1 shop[3169]: INFO GET /healthz 200
      Jan 01 03:59:00 shop-1 shop[3169]: INFO GET /products 200
      Jan 01 03:59:02 shop-1 shop[3169]: INFO GET /cart 200
      Jan 01 03:59:05 shop-1 shop[3169]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:59:05 shop-1 shop[3169]: INFO GET /checkout 500
      Jan 01 03:59:24 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:59:24 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:59:49 shop-1 shop[6465]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      Jan 01 03:59:55 shop-1 shop[6465]: INFO GET / 200
      Jan 01 03:59:56 shop-1 shop[6465]: INFO GET /health 200
      Jan 01 03:59:58 shop-1 shop[6465]: INFO GET /healthz 200
      Jan 01 03:59:59 shop-1 shop[6465]: INFO GET /products 200
      Jan 01 04:00:00 shop-1 shop[6465]: INFO GET /cart 200
      Jan 01 04:00:02 shop-1 shop[6465]: INFO GET /checkout 200
      Jan 01 04:00:03 shop-1 shop[6465]: INFO GET / 200
      Jan 01 04:00:04 shop-1 shop[6465]: INFO GET /health 200
      Jan 01 04:00:05 shop-1 shop[6465]: INFO GET /healthz 200
      Jan 01 04:00:06 shop-1 shop[6465]: INFO GET /products 200
      Jan 01 04:00:07 shop-1 shop[6465]: INFO GET /cart 200
      Jan 01 04:00:08 shop-1 shop[6465]: INFO GET /checkout 200
      Jan 01 04:00:09 shop-1 shop[6465]: INFO GET / 200
      Jan 01 04:00:10 shop-1 shop[6465]: INFO GET /health 200
      Jan 01 04:00:11 shop-1 shop[6465]: INFO GET /healthz 200
      Jan 01 04:00:11 shop-1 shop[6465]: INFO GET /products 200
      Jan 01 04:00:12 shop-1 shop[6465]: INFO GET /cart 200
      Jan 01 04:00:12 shop-1 shop[6465]: INFO GET /checkout 200
      Jan 01 04:00:13 shop-1 shop[6465]: INFO GET / 200
      Jan 01 04:00:14 shop-1 shop[6465]: INFO GET /health 200
      Jan 01 04:00:16 shop-1 shop[6465]: INFO GET /checkout 200
  - command: deploy history
    output: |-
      2026-12-25 20:35:05 deployed shop 2.3.0
      2027-01-01 03:52:18 deployed shop 2.4.0
      2027-01-01 03:59:06 deployed shop 2.3.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 20:35:05 deployed shop 2.3.0
      2027-01-01 03:52:18 deployed shop 2.4.0
      2027-01-01 03:59:06 deployed shop 2.3.0
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:59:55 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:57 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:58 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:59 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:00 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:02 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:09 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:10 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:11 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:11 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:12 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:12 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:13 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:14 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:16 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: stat /srv/shop/current
    output: |2-
        File: /srv/shop/current -> /srv/shop/releases/2.3.0
        Size: 24              Blocks: 0          IO Block: 4096   symbolic link
      Device: 0,95    Inode: 12          Links: 1
      Access: (0777/lrwxrwxrwx)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:59:25.228465984 +0000
      Modify: 2027-01-01 03:59:06.188466812 +0000
      Change: 2027-01-01 03:59:06.188466812 +0000
       Birth: 2027-01-01 03:59:06.188466812 +0000
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:28:45+00
      2,3750,2027-01-01 03:29:32+00
      3,2500,2027-01-01 03:30:19+00
      4,1250,2027-01-01 03:31:06+00
      5,3750,2027-01-01 03:31:53+00
      6,2500,2027-01-01 03:32:40+00
      7,1250,2027-01-01 03:33:27+00
      8,3750,2027-01-01 03:34:14+00
      9,2500,2027-01-01 03:35:01+00
      10,1250,2027-01-01 03:35:48+00
      11,3750,2027-01-01 03:36:35+00
      12,2500,2027-01-01 03:37:22+00
      13,1250,2027-01-01 03:38:09+00
      14,3750,2027-01-01 03:38:56+00
      15,2500,2027-01-01 03:39:43+00
      16,1250,2027-01-01 03:40:30+00
      17,3750,2027-01-01 03:41:17+00
      18,2500,2027-01-01 03:42:04+00
      19,1250,2027-01-01 03:42:51+00
      20,3750,2027-01-01 03:43:38+00
      21,2500,2027-01-01 03:44:25+00
      22,1250,2027-01-01 03:45:12+00
      23,3750,2027-01-01 03:45:59+00
      24,2500,2027-01-01 03:46:46+00
      25,1250,2027-01-01 03:47:33+00
      26,3750,2027-01-01 03:48:20+00
      27,2500,2027-01-01 03:49:07+00
      28,1250,2027-01-01 03:49:54+00
      29,3750,2027-01-01 03:50:41+00
      30,2500,2027-01-01 03:51:28+00
      31,2500,2027-01-01 03:52:18+00
      32,2500,2027-01-01 04:00:03+00
      33,2500,2027-01-01 04:00:09+00
      34,2500,2027-01-01 04:00:13+00
      35,2500,2027-01-01 04:00:16+00
  - command: cat /srv/shop/current/pricing.py
    output: |-
      def total(cart):
          return cart["items"] * cart["price"]
  - command: readlink /srv/shop/current
    output: /srv/shop/releases/2.3.0
  - command: ls -lah /srv/shop
    output: |-
      total 0
      drwxr-xr-x 3 root root 80 Jan  1 03:59 .
      drwxr-xr-x 3 root root 60 Jan  1 03:52 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:59 current -> /srv/shop/releases/2.3.0
      drwxr-xr-x 4 root root 80 Jan  1 03:52 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:52 .
      drwxr-xr-x 3 root root 80 Jan  1 03:59 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:52 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:52 2.4.0
  - command: ls -lah /srv/shop/current/
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:52 .
      drwxr-xr-x 4 root root   80 Jan  1 03:52 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 03:52 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:52 pricing.py
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:52 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root      120 Jan  1 03:59 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:52 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:52 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:52 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:52 .
      drwxr-xr-x 5 root root  120 Jan  1 03:52 ..
      -rw-r--r-- 1 root root 3.8K Jan  1 04:00 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:52 error.log
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 508381 16268835    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20836 ?        S    03:52   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5576 ?        Ss   03:52   0:00 postgres: logger
      postgres     709  0.0  0.0  91936 22180 ?        Ss   03:52   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6304 ?        Ss   03:52   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6756 ?        Ss   03:52   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  9000 ?        Ss   03:52   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8280 ?        Ss   03:52   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12516 ?        Rl   03:52   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8136 ?        S    03:52   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7908 ?        S    03:52   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15712 ?        Ss   03:52   0:00 postgres: reports shop 10.0.4.22(54954) idle
      root        6465  0.7  0.1 138476 46840 ?        S    03:59   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=6465,fd=3))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   516 (estab 4, closed 506, orphaned 0, timewait 52)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     6664028    16381748      781340     2739336    18017160
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.7Gi        16Gi       762Mi       2.6Gi        17Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        5674       16835         762        2670       18428
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           5          16           0           2          18
      Swap:              0           0           0
  - command: uptime
    output: ' 04:00:30 up  1:35,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:00:31 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 4435
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 0 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:00:32 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-flush
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:05 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:10 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 500 Internal Server Error
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "internal server error"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:12 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:13 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:13 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:14 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:14 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 500 Internal Server Error
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:15 GMT
      Content-Type: application/json

      {"error": "internal server error"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:16 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:16 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:17 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:17 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:18 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 500 Internal Server Error
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:18 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "internal server error"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:20 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 500 Internal Server Error
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:22 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "internal server error"}
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:52:19 UTC
         Main PID: 3168
           CGroup: /system.slice/shop.service
                   └─3168 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:59:21 shop-1 shop[3168]: INFO GET /checkout 500
  - command: journalctl -u shop
    output: |-
      Jan 01 03:52:14 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:52:14 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:52:16 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:52:19 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:52:19 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:52:20 shop-1 shop[3168]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:57:31 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:57:32 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:57:33 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:57:34 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:57:35 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:57:37 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:37 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:57:38 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:57:39 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:57:39 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:57:40 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:57:40 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:57:40 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:40 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:57:41 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:57:41 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:57:41 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:57:42 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:57:43 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:57:43 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:43 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:57:44 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:57:45 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:57:48 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:48 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:58:51 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:58:52 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:58:54 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:58:56 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:58:58 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:59:00 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:59:00 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:59:05 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:59:07 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:59:08 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:59:10 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:59:11 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:59:12 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:59:12 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:59:12 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:59:13 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:59:13 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:59:14 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:59:14 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:59:15 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:59:15 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:59:16 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:59:16 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:59:17 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:59:17 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:59:18 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:59:18 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:59:18 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:59:19 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:59:20 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:59:21 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:59:21 shop-1 shop[3168]: INFO GET /checkout 500
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:59:05 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:07 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:08 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:10 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:11 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:12 +0000] "GET /checkout HTTP/1.1" 500 46 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:16 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:16 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:17 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:17 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:18 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:18 +0000] "GET /checkout HTTP/1.1" 500 46 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:19 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:20 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:22 +0000] "GET /checkout HTTP/1.1" 500 46 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:52 .
      drwxr-xr-x 5 root root  120 Jan  1 03:52 ..
      -rw-r--r-- 1 root root 3.8K Jan  1 03:59 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:52 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   16K  2.0G   1% /var/log
      /dev/sdb        320M   46M  275M  15% /var/lib/postgresql
      /dev/sdc        1.0G  4.0K  1.0G   1% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 510096 16267120    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
  - command: du -ah --max-depth=2 --threshold=64k /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      30M     /var/lib/postgresql/data/base
      560K    /var/lib/postgresql/data/global
      16M     /var/lib/postgresql/data/pg_wal
      46M     /var/lib/postgresql/data
      46M     /var/lib/postgresql
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20836 ?        S    03:52   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     706  0.0  0.0  71044  5680 ?        Ss   03:52   0:00 postgres: logger
      postgres     708  0.0  0.0  91936 22320 ?        Ss   03:52   0:00 postgres: checkpointer
      postgres     709  0.0  0.0  91804  6536 ?        Ss   03:52   0:00 postgres: background writer
      postgres     711  0.0  0.0  91668  6736 ?        Ss   03:52   0:00 postgres: walwriter
      postgres     712  0.0  0.0  93264  9060 ?        Ss   03:52   0:00 postgres: autovacuum launcher
      postgres     713  0.0  0.0  93096  8416 ?        Ss   03:52   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12548 ?        Sl   03:52   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8152 ?        S    03:52   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7924 ?        S    03:52   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15580 ?        Ss   03:52   0:00 postgres: reports shop 10.0.4.22(54918) idle
      root        3168  0.0  0.1 138472 46748 ?        S    03:52   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
  - command: ss -s
    output: |-
      Total: 14
      TCP:   573 (estab 4, closed 563, orphaned 0, timewait 64)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     6075788    16936960      880284     2871332    18605400
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.8Gi        16Gi       859Mi       2.7Gi        17Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        5917       16562         859        2797       18185
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           5          16           0           2          17
      Swap:              0           0           0
  - command: uptime
    output: ' 03:59:43 up  1:34,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 03:59:44 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 11835
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 23 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:59:46 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-flush-and-roll-back
  based_on: after-flush
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:42 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:42 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:42 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:43 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:43 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:43 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:51 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:00:21 UTC
         Main PID: 6674
           CGroup: /system.slice/shop.service
                   └─6674 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py

      Jan 01 04:00:46 shop-1 shop[6674]: INFO GET /cart 200
      Jan 01 04:00:47 shop-1 shop[6674]: INFO GET /checkout 200
      Jan 01 04:00:49 shop-1 shop[6674]: INFO GET / 200
      Jan 01 04:00:50 shop-1 shop[6674]: INFO GET /health 200
      Jan 01 04:00:51 shop-1 shop[6674]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 03:52:14 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:52:14 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:52:16 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:52:19 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:52:19 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:52:20 shop-1 shop[3168]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:57:31 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:57:32 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:57:33 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:57:34 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:57:35 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:57:37 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:37 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:57:38 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:57:39 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:57:39 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:57:40 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:57:40 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:57:40 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:40 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:57:41 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:57:41 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:57:41 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:57:42 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:57:43 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:57:43 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:43 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:57:44 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:57:45 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:57:48 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:48 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:58:51 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:58:52 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:58:54 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:58:56 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:58:58 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:59:00 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:59:00 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:59:05 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:59:07 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:59:08 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:59:10 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:59:11 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:59:12 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:59:12 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:59:12 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:59:13 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:59:13 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:59:14 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:59:14 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:59:15 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:59:15 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:59:16 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:59:16 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:59:17 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:59:17 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:59:18 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:59:18 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:59:18 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:59:19 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:59:20 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:59:21 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:59:21 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:59:54 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:59:55 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:59:56 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:59:57 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:59:58 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 04:00:00 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 04:00:00 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 04:00:21 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:00:21 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:00:35 shop-1 shop[6674]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      Jan 01 04:00:39 shop-1 shop[6674]: INFO GET / 200
      Jan 01 04:00:40 shop-1 shop[6674]: INFO GET /health 200
      Jan 01 04:00:41 shop-1 shop[6674]: INFO GET /healthz 200
      Jan 01 04:00:41 shop-1 shop[6674]: INFO GET /products 200
      Jan 01 04:00:41 shop-1 shop[6674]: INFO GET /cart 200
      Jan 01 04:00:42 shop-1 shop[6674]: INFO GET /checkout 200
      Jan 01 04:00:42 shop-1 shop[6674]: INFO GET / 200
      Jan 01 04:00:42 shop-1 shop[6674]: INFO GET /health 200
      Jan 01 04:00:42 shop-1 shop[6674]: INFO GET /healthz 200
      Jan 01 04:00:43 shop-1 shop[6674]: INFO GET /products 200
      Jan 01 04:00:43 shop-1 shop[6674]: INFO GET /cart 200
      Jan 01 04:00:43 shop-1 shop[6674]: INFO GET /checkout 200
      Jan 01 04:00:44 shop-1 shop[6674]: INFO GET / 200
      Jan 01 04:00:44 shop-1 shop[6674]: INFO GET /health 200
      Jan 01 04:00:44 shop-1 shop[6674]: INFO GET /healthz 200
      Jan 01 04:00:45 shop-1 shop[6674]: INFO GET /products 200
      Jan 01 04:00:46 shop-1 shop[6674]: INFO GET /cart 200
      Jan 01 04:00:47 shop-1 shop[6674]: INFO GET /checkout 200
      Jan 01 04:00:49 shop-1 shop[6674]: INFO GET / 200
      Jan 01 04:00:50 shop-1 shop[6674]: INFO GET /health 200
      Jan 01 04:00:51 shop-1 shop[6674]: INFO GET /checkout 200
  - command: deploy history
    output: |-
      2026-12-25 20:35:05 deployed shop 2.3.0
      2027-01-01 03:52:17 deployed shop 2.4.0
      2027-01-01 04:00:00 deployed shop 2.3.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 20:35:05 deployed shop 2.3.0
      2027-01-01 03:52:17 deployed shop 2.4.0
      2027-01-01 04:00:00 deployed shop 2.3.0
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:00:39 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:40 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:41 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:41 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:41 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:42 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:44 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:44 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:44 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:45 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:46 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:47 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:49 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:50 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:51 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: stat /srv/shop/current
    output: |2-
        File: /srv/shop/current -> /srv/shop/releases/2.3.0
        Size: 24              Blocks: 0          IO Block: 4096   symbolic link
      Device: 0,77    Inode: 12          Links: 1
      Access: (0777/lrwxrwxrwx)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:00:21.716463526 +0000
      Modify: 2027-01-01 04:00:00.832464435 +0000
      Change: 2027-01-01 04:00:00.832464435 +0000
       Birth: 2027-01-01 04:00:00.832464435 +0000
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:28:44+00
      2,3750,2027-01-01 03:29:31+00
      3,2500,2027-01-01 03:30:18+00
      4,1250,2027-01-01 03:31:05+00
      5,3750,2027-01-01 03:31:52+00
      6,2500,2027-01-01 03:32:39+00
      7,1250,2027-01-01 03:33:26+00
      8,3750,2027-01-01 03:34:13+00
      9,2500,2027-01-01 03:35:00+00
      10,1250,2027-01-01 03:35:47+00
      11,3750,2027-01-01 03:36:34+00
      12,2500,2027-01-01 03:37:21+00
      13,1250,2027-01-01 03:38:08+00
      14,3750,2027-01-01 03:38:55+00
      15,2500,2027-01-01 03:39:42+00
      16,1250,2027-01-01 03:40:29+00
      17,3750,2027-01-01 03:41:16+00
      18,2500,2027-01-01 03:42:03+00
      19,1250,2027-01-01 03:42:50+00
      20,3750,2027-01-01 03:43:37+00
      21,2500,2027-01-01 03:44:24+00
      22,1250,2027-01-01 03:45:11+00
      23,3750,2027-01-01 03:45:58+00
      24,2500,2027-01-01 03:46:45+00
      25,1250,2027-01-01 03:47:32+00
      26,3750,2027-01-01 03:48:19+00
      27,2500,2027-01-01 03:49:06+00
      28,1250,2027-01-01 03:49:53+00
      29,3750,2027-01-01 03:50:40+00
      30,2500,2027-01-01 03:51:27+00
      31,2500,2027-01-01 03:52:18+00
      32,2500,2027-01-01 04:00:42+00
      33,2500,2027-01-01 04:00:44+00
      34,2500,2027-01-01 04:00:48+00
      35,2500,2027-01-01 04:00:52+00
  - command: cat /srv/shop/current/pricing.py
    output: |-
      def total(cart):
          return cart["items"] * cart["price"]
  - command: readlink /srv/shop/current
    output: /srv/shop/releases/2.3.0
  - command: ls -lah /srv/shop
    output: |-
      total 0
      drwxr-xr-x 3 root root 80 Jan  1 04:00 .
      drwxr-xr-x 3 root root 60 Jan  1 03:52 ..
      lrwxrwxrwx 1 root root 24 Jan  1 04:00 current -> /srv/shop/releases/2.3.0
      drwxr-xr-x 4 root root 80 Jan  1 03:52 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:52 .
      drwxr-xr-x 3 root root 80 Jan  1 04:00 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:52 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:52 2.4.0
  - command: ls -lah /srv/shop/current/
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:52 .
      drwxr-xr-x 4 root root   80 Jan  1 03:52 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 03:52 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:52 pricing.py
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:52 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root      120 Jan  1 04:00 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:52 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:52 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:52 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:52 .
      drwxr-xr-x 5 root root  120 Jan  1 03:52 ..
      -rw-r--r-- 1 root root 5.6K Jan  1 04:00 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:52 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   20K  2.0G   1% /var/log
      /dev/sdb        320M   46M  275M  15% /var/lib/postgresql
      /dev/sdc        1.0G  4.0K  1.0G   1% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 508237 16268979    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20836 ?        S    03:52   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     706  0.0  0.0  71044  5680 ?        Ss   03:52   0:00 postgres: logger
      postgres     708  0.0  0.0  91936 22320 ?        Ss   03:52   0:00 postgres: checkpointer
      postgres     709  0.0  0.0  91804  6536 ?        Ss   03:52   0:00 postgres: background writer
      postgres     711  0.0  0.0  91668  6736 ?        Ss   03:52   0:00 postgres: walwriter
      postgres     712  0.0  0.0  93264  9060 ?        Ss   03:52   0:00 postgres: autovacuum launcher
      postgres     713  0.0  0.0  93096  8416 ?        Ss   03:52   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12572 ?        Sl   03:52   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8152 ?        S    03:52   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7924 ?        S    03:52   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15580 ?        Ss   03:52   0:00 postgres: reports shop 10.0.4.22(54918) idle
      root        6674  0.8  0.1 138476 46760 ?        S    04:00   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=6674,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   411 (estab 4, closed 401, orphaned 0, timewait 53)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     3966140    19078444      450548     2409740    20715048
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.8Gi        18Gi       446Mi       2.3Gi        19Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        3896       18608         439        2353       20206
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           3          18           0           2          19
      Swap:              0           0           0
  - command: uptime
    output: ' 04:01:03 up  1:36,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:01:04 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 32697
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 4 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:01:05 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-stop-shop
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:26 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:27 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:29 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:31 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:32 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:32 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://127.0.0.1:8080/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8080 after 0 ms: Couldn''t connect to server'
  - command: curl -sSi http://127.0.0.1:8080/health
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8080 after 0 ms: Couldn''t connect to server'
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8080 after 0 ms: Couldn''t connect to server'
  - command: curl -sSi http://127.0.0.1:8080/products
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8080 after 0 ms: Couldn''t connect to server'
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8080 after 0 ms: Couldn''t connect to server'
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8080 after 0 ms: Couldn''t connect to server'
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:38 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:38 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:39 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:40 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:41 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:41 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:43 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:44 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:45 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: systemctl status shop
    output: |-
      ○ shop.service
           Active: inactive (dead)

          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:59:03 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:59:22 shop-1 systemd[1]: Stopped shop.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 03:52:14 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:52:14 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:52:17 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:52:18 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:52:19 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:52:19 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:52:20 shop-1 shop[3168]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:57:31 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:57:32 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:57:33 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:57:35 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:57:36 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:57:38 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:38 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:57:38 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:57:39 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:57:40 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:57:40 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:57:41 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:57:41 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:41 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:57:42 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:57:42 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:57:43 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:57:44 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:57:45 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:57:46 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:46 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:57:48 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:57:50 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:57:53 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:53 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:58:54 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:58:55 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:58:57 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:58:59 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:59:01 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:59:03 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:59:03 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:59:22 shop-1 systemd[1]: Stopped shop.service.
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:59:26 [error] 907#907: *58 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8080/", host: "shop.example.com"
      2027/01/01 03:59:27 [error] 907#907: *60 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8080/health", host: "shop.example.com"
      2027/01/01 03:59:29 [error] 907#907: *62 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8080/healthz", host: "shop.example.com"
      2027/01/01 03:59:31 [error] 907#907: *64 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8080/products", host: "shop.example.com"
      2027/01/01 03:59:32 [error] 907#907: *66 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8080/cart", host: "shop.example.com"
      2027/01/01 03:59:32 [error] 907#907: *68 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8080/checkout", host: "shop.example.com"
      2027/01/01 03:59:38 [error] 907#907: *70 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8080/", host: "shop.example.com"
      2027/01/01 03:59:38 [error] 907#907: *72 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8080/health", host: "shop.example.com"
      2027/01/01 03:59:39 [error] 907#907: *74 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8080/healthz", host: "shop.example.com"
      2027/01/01 03:59:40 [error] 907#907: *76 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8080/products", host: "shop.example.com"
      2027/01/01 03:59:41 [error] 907#907: *78 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8080/cart", host: "shop.example.com"
      2027/01/01 03:59:41 [error] 907#907: *80 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8080/checkout", host: "shop.example.com"
      2027/01/01 03:59:43 [error] 907#907: *82 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8080/", host: "shop.example.com"
      2027/01/01 03:59:44 [error] 907#907: *84 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8080/health", host: "shop.example.com"
      2027/01/01 03:59:45 [error] 907#907: *86 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8080/checkout", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:59:26 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:27 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:29 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:31 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:32 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:32 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:38 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:38 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:39 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:40 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:41 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:41 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:43 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:44 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:45 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:52 .
      drwxr-xr-x 5 root root  120 Jan  1 03:52 ..
      -rw-r--r-- 1 root root 3.8K Jan  1 03:59 access.log
      -rw-r--r-- 1 root root 3.8K Jan  1 03:59 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   20K  2.0G   1% /var/log
      /dev/sdb        320M   46M  275M  15% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 510131 16267085    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20952 ?        S    03:52   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5708 ?        Ss   03:52   0:00 postgres: logger
      postgres     709  0.0  0.0  91936 22276 ?        Ss   03:52   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6472 ?        Ss   03:52   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6820 ?        Ss   03:52   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  9064 ?        Ss   03:52   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8300 ?        Ss   03:52   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12544 ?        Sl   03:52   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8100 ?        S    03:52   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  7908 ?        S    03:52   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15416 ?        Ss   03:52   0:00 postgres: reports shop 10.0.4.22(54940) idle
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=907,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=907,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 11
      TCP:   537 (estab 2, closed 530, orphaned 0, timewait 17)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       7         6         1
      INET      8         7         1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     6441244    16519516      896880     2939932    18239944
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       6.1Gi        15Gi       867Mi       2.8Gi        17Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        6291       16130         876        2871       17811
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           6          15           0           2          17
      Swap:              0           0           0
  - command: uptime
    output: ' 04:00:07 up  1:35,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:00:07 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 22979
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 31 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:00:09 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-stop-shop-and-roll-back
  based_on: after-stop-shop
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:51 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:51 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:52 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:52 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:53 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:53 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:55 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:55 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:56 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:58 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:01:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:01:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:00:32 UTC
         Main PID: 6775
           CGroup: /system.slice/shop.service
                   └─6775 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py

      Jan 01 04:00:57 shop-1 shop[6775]: INFO GET /cart 200
      Jan 01 04:00:58 shop-1 shop[6775]: INFO GET /checkout 200
      Jan 01 04:00:59 shop-1 shop[6775]: INFO GET / 200
      Jan 01 04:01:00 shop-1 shop[6775]: INFO GET /health 200
      Jan 01 04:01:00 shop-1 shop[6775]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 03:52:14 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:52:14 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:52:17 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:52:17 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:52:18 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:52:19 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:52:19 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:52:20 shop-1 shop[3168]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:57:31 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:57:32 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:57:33 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:57:35 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:57:36 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:57:38 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:38 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:57:38 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:57:39 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:57:40 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:57:40 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:57:41 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:57:41 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:41 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:57:42 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:57:42 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:57:43 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:57:44 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:57:45 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:57:46 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:46 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:57:48 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:57:50 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:57:53 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:57:53 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:58:54 shop-1 shop[3168]: INFO GET / 200
      Jan 01 03:58:55 shop-1 shop[3168]: INFO GET /health 200
      Jan 01 03:58:57 shop-1 shop[3168]: INFO GET /healthz 200
      Jan 01 03:58:59 shop-1 shop[3168]: INFO GET /products 200
      Jan 01 03:59:01 shop-1 shop[3168]: INFO GET /cart 200
      Jan 01 03:59:03 shop-1 shop[3168]: ERROR Unhandled error in /checkout
      Traceback (most recent call last):
        File "/srv/shop/releases/2.4.0/app.py", line 53, in do_GET
          status, body = 200, PAGES[self.path]()
                              ^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/app.py", line 41, in checkout
          total = pricing.total(home() | {"price": 1250})
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/srv/shop/releases/2.4.0/pricing.py", line 5, in total
          rate = RATES[cart["currency"]]
                       ~~~~^^^^^^^^^^^^
      KeyError: 'currency'
      Jan 01 03:59:03 shop-1 shop[3168]: INFO GET /checkout 500
      Jan 01 03:59:22 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:00:32 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:00:32 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:00:41 shop-1 shop[6775]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      Jan 01 04:00:44 shop-1 shop[6775]: INFO GET / 200
      Jan 01 04:00:45 shop-1 shop[6775]: INFO GET /health 200
      Jan 01 04:00:46 shop-1 shop[6775]: INFO GET /healthz 200
      Jan 01 04:00:47 shop-1 shop[6775]: INFO GET /products 200
      Jan 01 04:00:49 shop-1 shop[6775]: INFO GET /cart 200
      Jan 01 04:00:50 shop-1 shop[6775]: INFO GET /checkout 200
      Jan 01 04:00:51 shop-1 shop[6775]: INFO GET / 200
      Jan 01 04:00:51 shop-1 shop[6775]: INFO GET /health 200
      Jan 01 04:00:52 shop-1 shop[6775]: INFO GET /healthz 200
      Jan 01 04:00:52 shop-1 shop[6775]: INFO GET /products 200
      Jan 01 04:00:53 shop-1 shop[6775]: INFO GET /cart 200
      Jan 01 04:00:53 shop-1 shop[6775]: INFO GET /checkout 200
      Jan 01 04:00:54 shop-1 shop[6775]: INFO GET / 200
      Jan 01 04:00:55 shop-1 shop[6775]: INFO GET /health 200
      Jan 01 04:00:55 shop-1 shop[6775]: INFO GET /healthz 200
      Jan 01 04:00:56 shop-1 shop[6775]: INFO GET /products 200
      Jan 01 04:00:57 shop-1 shop[6775]: INFO GET /cart 200
      Jan 01 04:00:58 shop-1 shop[6775]: INFO GET /checkout 200
      Jan 01 04:00:59 shop-1 shop[6775]: INFO GET / 200
      Jan 01 04:01:00 shop-1 shop[6775]: INFO GET /health 200
      Jan 01 04:01:00 shop-1 shop[6775]: INFO GET /checkout 200
  - command: deploy history
    output: |-
      2026-12-25 20:35:06 deployed shop 2.3.0
      2027-01-01 03:52:18 deployed shop 2.4.0
      2027-01-01 04:00:14 deployed shop 2.3.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 20:35:06 deployed shop 2.3.0
      2027-01-01 03:52:18 deployed shop 2.4.0
      2027-01-01 04:00:14 deployed shop 2.3.0
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:59:26 [error] 907#907: *58 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8080/", host: "shop.example.com"
      2027/01/01 03:59:27 [error] 907#907: *60 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8080/health", host: "shop.example.com"
      2027/01/01 03:59:29 [error] 907#907: *62 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8080/healthz", host: "shop.example.com"
      2027/01/01 03:59:31 [error] 907#907: *64 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8080/products", host: "shop.example.com"
      2027/01/01 03:59:32 [error] 907#907: *66 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8080/cart", host: "shop.example.com"
      2027/01/01 03:59:32 [error] 907#907: *68 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8080/checkout", host: "shop.example.com"
      2027/01/01 03:59:38 [error] 907#907: *70 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8080/", host: "shop.example.com"
      2027/01/01 03:59:38 [error] 907#907: *72 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8080/health", host: "shop.example.com"
      2027/01/01 03:59:39 [error] 907#907: *74 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8080/healthz", host: "shop.example.com"
      2027/01/01 03:59:40 [error] 907#907: *76 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8080/products", host: "shop.example.com"
      2027/01/01 03:59:41 [error] 907#907: *78 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8080/cart", host: "shop.example.com"
      2027/01/01 03:59:41 [error] 907#907: *80 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8080/checkout", host: "shop.example.com"
      2027/01/01 03:59:43 [error] 907#907: *82 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8080/", host: "shop.example.com"
      2027/01/01 03:59:44 [error] 907#907: *84 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8080/health", host: "shop.example.com"
      2027/01/01 03:59:45 [error] 907#907: *86 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8080/checkout", host: "shop.example.com"
      2027/01/01 04:00:13 [error] 907#907: *88 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8080/", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:00:44 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:45 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:46 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:47 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:49 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:50 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:54 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:55 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:55 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:56 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:57 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:58 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:59 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:01:00 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:01:00 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: stat /srv/shop/current
    output: |2-
        File: /srv/shop/current -> /srv/shop/releases/2.3.0
        Size: 24              Blocks: 0          IO Block: 4096   symbolic link
      Device: 0,214   Inode: 12          Links: 1
      Access: (0777/lrwxrwxrwx)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:00:32.584463053 +0000
      Modify: 2027-01-01 04:00:13.944463864 +0000
      Change: 2027-01-01 04:00:13.944463864 +0000
       Birth: 2027-01-01 04:00:13.944463864 +0000
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:28:44+00
      2,3750,2027-01-01 03:29:31+00
      3,2500,2027-01-01 03:30:18+00
      4,1250,2027-01-01 03:31:05+00
      5,3750,2027-01-01 03:31:52+00
      6,2500,2027-01-01 03:32:39+00
      7,1250,2027-01-01 03:33:26+00
      8,3750,2027-01-01 03:34:13+00
      9,2500,2027-01-01 03:35:00+00
      10,1250,2027-01-01 03:35:47+00
      11,3750,2027-01-01 03:36:34+00
      12,2500,2027-01-01 03:37:21+00
      13,1250,2027-01-01 03:38:08+00
      14,3750,2027-01-01 03:38:55+00
      15,2500,2027-01-01 03:39:42+00
      16,1250,2027-01-01 03:40:29+00
      17,3750,2027-01-01 03:41:16+00
      18,2500,2027-01-01 03:42:03+00
      19,1250,2027-01-01 03:42:50+00
      20,3750,2027-01-01 03:43:37+00
      21,2500,2027-01-01 03:44:24+00
      22,1250,2027-01-01 03:45:11+00
      23,3750,2027-01-01 03:45:58+00
      24,2500,2027-01-01 03:46:45+00
      25,1250,2027-01-01 03:47:32+00
      26,3750,2027-01-01 03:48:19+00
      27,2500,2027-01-01 03:49:06+00
      28,1250,2027-01-01 03:49:53+00
      29,3750,2027-01-01 03:50:40+00
      30,2500,2027-01-01 03:51:27+00
      31,2500,2027-01-01 03:52:18+00
      32,2500,2027-01-01 04:00:51+00
      33,2500,2027-01-01 04:00:54+00
      34,2500,2027-01-01 04:00:59+00
      35,2500,2027-01-01 04:01:01+00
  - command: cat /srv/shop/current/pricing.py
    output: |-
      def total(cart):
          return cart["items"] * cart["price"]
  - command: readlink /srv/shop/current
    output: /srv/shop/releases/2.3.0
  - command: ls -lah /srv/shop
    output: |-
      total 0
      drwxr-xr-x 3 root root 80 Jan  1 04:00 .
      drwxr-xr-x 3 root root 60 Jan  1 03:52 ..
      lrwxrwxrwx 1 root root 24 Jan  1 04:00 current -> /srv/shop/releases/2.3.0
      drwxr-xr-x 4 root root 80 Jan  1 03:52 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:52 .
      drwxr-xr-x 3 root root 80 Jan  1 04:00 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:52 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:52 2.4.0
  - command: ls -lah /srv/shop/current/
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:52 .
      drwxr-xr-x 4 root root   80 Jan  1 03:52 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 03:52 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:52 pricing.py
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:52 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root      120 Jan  1 04:00 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:52 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:52 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:52 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 16K
      drwxr-xr-x 2 root root   80 Jan  1 03:52 .
      drwxr-xr-x 5 root root  120 Jan  1 03:52 ..
      -rw-r--r-- 1 root root 5.2K Jan  1 04:01 access.log
      -rw-r--r-- 1 root root 4.1K Jan  1 04:00 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   28K  2.0G   1% /var/log
      /dev/sdb        320M   46M  275M  15% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 509232 16267984    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20952 ?        S    03:52   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5708 ?        Ss   03:52   0:00 postgres: logger
      postgres     709  0.0  0.0  91936 22276 ?        Ss   03:52   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6476 ?        Ss   03:52   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6820 ?        Ss   03:52   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  9064 ?        Ss   03:52   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8300 ?        Ss   03:52   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12564 ?        Sl   03:52   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8100 ?        S    03:52   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  7908 ?        S    03:52   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15416 ?        Ss   03:52   0:00 postgres: reports shop 10.0.4.22(54940) idle
      root        6775  0.9  0.1 138476 46832 ?        S    04:00   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=907,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=907,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=6775,fd=3))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   378 (estab 4, closed 368, orphaned 0, timewait 53)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     3958464    19046372      336596     2335532    20722724
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.8Gi        18Gi       328Mi       2.2Gi        19Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        3865       18599         328        2280       20237
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           3          18           0           2          19
      Swap:              0           0           0
  - command: uptime
    output: ' 04:01:10 up  1:36,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:01:10 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 51787
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 0 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:01:11 UTC 2027
      ;; MSG SIZE  rcvd: 50
