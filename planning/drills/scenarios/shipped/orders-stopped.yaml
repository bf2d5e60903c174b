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
    output: 2027-01-01 03:02:49 deployed shop 2.3.0
  - before: after-flush
    after: after-flush-and-roll-back
    output: 2027-01-01 03:03:32 deployed shop 2.3.0
  - before: after-stop-shop
    after: after-stop-shop-and-roll-back
    output: 2027-01-01 03:03:38 deployed shop 2.3.0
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
      Date: Fri, 01 Jan 2027 03:00:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:00:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:00:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:00:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:00:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 500 Internal Server Error
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:00:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "internal server error"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:00:49 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:00:49 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:00:49 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:00:49 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:00:49 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 500 Internal Server Error
      Server: shop
      Date: Fri, 01 Jan 2027 03:00:49 GMT
      Content-Type: application/json

      {"error": "internal server error"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:00:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:00:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:00:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:00:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:00:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 500 Internal Server Error
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:00:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "internal server error"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:00:51 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:00:51 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 500 Internal Server Error
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:00:51 GMT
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
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEUWbg
      /X9yNF5n+6laYn0x4GeJz2muaiVTK9Zl4sL/vFkZdaDaaf7su+8uZzkk5kT4HK0z
      d9F4eurMwufwMFtskKNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQU1cTCtFVUaFdJpX7iHxzlzApIzN4wHwYDVR0jBBgwFoAUotbx13Qe
      Dt6tM6l4X2vRzrzv4hUwCgYIKoZIzj0EAwIDSAAwRQIgBNxuPUt6i85uvzcQjeiU
      /Pw1kh9JIqIpkdheNTqBnSYCIQCNESTyVKNV/8ZPhQyHLiYfIrFaoiNCVFuri9dn
      pU954w==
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
          Session-ID: 6D3225AC2842CFA5022569DFF121032AAB8BF6E5FC942550B179E42EC3CF0E49
          Session-ID-ctx:
          Master-Key: 0601F0A2A6D70CD7A1F8A04AC7923484EF1BD76A0DDA98EBD190EDFF0D7EBCB3FB51A6A32B2BE06DF6BA052754CB5940
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - d0 2d 00 df 5d 34 fd df-3e 72 12 42 bb 6f af 4b   .-..]4..>r.B.o.K
          0010 - 50 dd ea c0 0e c3 83 60-05 1d 64 63 ad ec 51 4d   P......`..dc..QM
          0020 - 91 0f cc e4 e0 0a 8c 3a-23 60 f9 af b6 8a 1f 36   .......:#`.....6
          0030 - 7d ce f4 4c 21 61 be 90-54 fa 4d 20 0e 5b a5 97   }..L!a..T.M .[..
          0040 - 4c 64 03 e1 ca a1 75 32-bf be 2d 47 6b 34 de 3d   Ld....u2..-Gk4.=
          0050 - bb a6 d1 41 7d 2b 19 f3-e0 6a c6 ec 3b e4 d1 16   ...A}+...j..;...
          0060 - 15 cf 6c db 29 33 ac 3c-19 cb d8 46 42 6d e6 18   ..l.)3.<...FBm..
          0070 - 82 5f d9 7c 18 06 a6 f2-3a 98 01 b6 3c 3a 98 f0   ._.|....:...<:..
          0080 - f8 cd e5 c4 9e ac 81 03-e1 8d 24 af 53 4e 06 0b   ..........$.SN..
          0090 - 14 91 43 06 5a ff 1b 1e-1f b8 24 dd 0c eb 69 3d   ..C.Z.....$...i=
          00a0 - 89 de 2a e3 da ec a4 2a-4a 51 a0 13 78 92 d9 41   ..*....*JQ..x..A
          00b0 - 8d ed 53 53 da 37 4e fa-3f e4 00 eb 0d 84 fb 15   ..SS.7N.?.......
          00c0 - aa fc 6e 87 c0 77 4f d6-94 94 cc 71 04 c2 fc 63   ..n..wO....q...c

          Start Time: 1798772452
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
      SHA1 Fingerprint=7B:A2:31:12:E6:D6:49:83:95:0B:6B:A4:D4:63:45:5D:81:78:60:83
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
                          04:51:66:e0:fd:7f:72:34:5e:67:fb:a9:5a:62:7d:
                          31:e0:67:89:cf:69:ae:6a:25:53:2b:d6:65:e2:c2:
                          ff:bc:59:19:75:a0:da:69:fe:ec:bb:ef:2e:67:39:
                          24:e6:44:f8:1c:ad:33:77:d1:78:7a:ea:cc:c2:e7:
                          f0:30:5b:6c:90
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      D5:C4:C2:B4:55:54:68:57:49:A5:7E:E2:1F:1C:E5:CC:0A:48:CC:DE
                  X509v3 Authority Key Identifier:
                      A2:D6:F1:D7:74:1E:0E:DE:AD:33:A9:78:5F:6B:D1:CE:BC:EF:E2:15
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:45:02:20:04:dc:6e:3d:4b:7a:8b:ce:6e:bf:37:10:8d:e8:
              94:fc:fc:35:92:1f:49:22:a2:29:91:d8:5e:35:3a:81:9d:26:
              02:21:00:8d:11:24:f2:54:a3:55:ff:c6:4f:85:0c:87:2e:26:
              1f:22:b1:5a:a2:23:42:54:5b:ab:8b:d7:67:a5:4f:79:e3
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec  2 03:00:00 2026 GMT
      notAfter=Mar  2 03:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=7B:A2:31:12:E6:D6:49:83:95:0B:6B:A4:D4:63:45:5D:81:78:60:83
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
                          04:51:66:e0:fd:7f:72:34:5e:67:fb:a9:5a:62:7d:
                          31:e0:67:89:cf:69:ae:6a:25:53:2b:d6:65:e2:c2:
                          ff:bc:59:19:75:a0:da:69:fe:ec:bb:ef:2e:67:39:
                          24:e6:44:f8:1c:ad:33:77:d1:78:7a:ea:cc:c2:e7:
                          f0:30:5b:6c:90
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      D5:C4:C2:B4:55:54:68:57:49:A5:7E:E2:1F:1C:E5:CC:0A:48:CC:DE
                  X509v3 Authority Key Identifier:
                      A2:D6:F1:D7:74:1E:0E:DE:AD:33:A9:78:5F:6B:D1:CE:BC:EF:E2:15
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:45:02:20:04:dc:6e:3d:4b:7a:8b:ce:6e:bf:37:10:8d:e8:
              94:fc:fc:35:92:1f:49:22:a2:29:91:d8:5e:35:3a:81:9d:26:
              02:21:00:8d:11:24:f2:54:a3:55:ff:c6:4f:85:0c:87:2e:26:
              1f:22:b1:5a:a2:23:42:54:5b:ab:8b:d7:67:a5:4f:79:e3
  - command: ls -lah /etc/nginx/tls
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root  80 Jan  1 03:00 .
      drwxr-xr-x 4 root root 100 Jan  1 03:00 ..
      -rw------- 1 root root 241 Jan  1 03:00 shop.key
      -rw-r--r-- 1 root root 583 Jan  1 03:00 shop.pem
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
      drwxr-xr-x  4 root root  100 Jan  1 03:00 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 03:00 conf.d
      -rw-r--r--  1 root root  199 Jan  1 03:00 nginx.conf
      drwxr-xr-x  2 root root   80 Jan  1 03:00 tls
  - command: ls -lah /etc/nginx/conf.d
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 03:00 .
      drwxr-xr-x 4 root root 100 Jan  1 03:00 ..
      -rw-r--r-- 1 root root 271 Jan  1 03:00 shop.conf
  - command: pg_isready
    output: 127.0.0.1:5432 - accepting connections
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,713,,,,,,,,2027-01-01 03:00:19.129422+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6088
      ,,716,,10,postgres,,,,,2027-01-01 03:00:19.171124+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6088
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,58480,2027-01-01 03:00:36.334385+00,,2027-01-01 03:00:36.34837+00,2027-01-01 03:00:36.349293+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6088
      16384,shop,6088,,10,postgres,psql,127.0.0.1,,35674,2027-01-01 03:00:58.517147+00,2027-01-01 03:00:58.595489+00,2027-01-01 03:00:58.595489+00,2027-01-01 03:00:58.595492+00,,,active,,727,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6088
      ,,710,,,,,,,,2027-01-01 03:00:19.088362+00,,,,Activity,BgWriterMain,,,,,,background writer,{},6088
      ,,709,,,,,,,,2027-01-01 03:00:19.080459+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6088
      ,,712,,,,,,,,2027-01-01 03:00:19.128777+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6088
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:00:59.907989+00,0/193A7A8,f,shop,2027-01-01 03:00:19.073606+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/37,6092,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/37,,,,,4/37,6092,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,15,6720,0,0,480,0,0,0,480,0,480,480,,,,,0,0,0,0,90112,24576
      16398,public,orders,2,0,0,0,1,0,0,0,1,0,1,1,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,11,7634279
      16384,shop,-1,11,7814503
      1,template1,-1,11,7471619
      4,template0,-1,11,7471619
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
      000000010000000000000001,16777216,2027-01-01 03:00:58+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
  - command: psql --csv -c "select * from pg_stat_replication"
    output: pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,backend_xmin,state,sent_lsn,write_lsn,flush_lsn,replay_lsn,write_lag,flush_lag,replay_lag,sync_priority,sync_state,reply_time
  - command: psql --csv -c "select * from pg_stat_archiver"
    output: |-
      archived_count,last_archived_wal,last_archived_time,failed_count,last_failed_wal,last_failed_time,stats_reset
      0,,,0,,,2027-01-01 03:00:08.98892+00
  - command: psql --csv -c "select * from pg_prepared_xacts"
    output: transaction,gid,prepared,owner,database
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,90,1190,325,225,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,3,0,83,1601,904,823,0,0,0,0,0,0,0,,,0,0,154.302,105.952,0,1,0,0,0,
      16384,shop,2,60,0,20,10071,11622,4160,573,20,0,0,0,0,0,,,0,0,11278.219,69.617,62.155,31,0,0,0,
      1,template1,0,877,0,1029,83848,70381,24155,17554,580,28,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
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
       Column |  Type   | Collation | Nullable |              Default
      --------+---------+-----------+----------+------------------------------------
       id     | integer |           | not null | nextval('orders_id_seq'::regclass)
       total  | integer |           |          |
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
      2027-01-01 03:00:19.072 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:00:19.073 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:00:19.073 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:00:19.073 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:00:19.095 GMT [711] LOG:  database system was shut down at 2027-01-01 03:00:17 GMT
      2027-01-01 03:00:19.142 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:00:19.972 GMT [723] postgres@shop FATAL:  database "shop" does not exist
  - command: ls -lah /var/lib/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:00 .
      drwxr-xr-x 28 root     root     4.0K Jan  1 02:28 ..
      drwx------ 19 postgres postgres  540 Jan  1 03:00 data
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 03:00 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:00 ..
      -rw-------  1 postgres postgres    3 Jan  1 03:00 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 03:00 base
      -rw-------  1 postgres postgres   42 Jan  1 03:00 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 03:00 global
      drwx------  2 postgres postgres   40 Jan  1 03:00 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 03:00 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 03:00 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 03:00 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 03:00 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 03:00 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 03:00 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 03:00 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 03:00 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 03:00 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 03:00 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 03:00 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 03:00 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 03:00 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 03:00 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 03:00 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 03:00 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 03:00 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 03:00 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 03:00 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 03:00 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:00 .
      drwx------ 19 postgres postgres 540 Jan  1 03:00 ..
      -rw-------  1 postgres postgres 16M Jan  1 03:00 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:00 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 03:00 .
      drwxr-xr-x 5 root     root     120 Jan  1 03:00 ..
      -rw------- 1 postgres postgres 714 Jan  1 03:00 postgresql.log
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
      run_id:bf14130c16ffe3e2ea3678b505d5bcbc44afd67e
      tcp_port:6379
      server_time_usec:1798772488144477
      uptime_in_seconds:68
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3610376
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
      used_memory:1073256
      used_memory_human:1.02M
      used_memory_rss:12312576
      used_memory_rss_human:11.74M
      used_memory_peak:1073256
      used_memory_peak_human:1.02M
      used_memory_peak_perc:101.68%
      used_memory_overhead:896520
      used_memory_startup:876168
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
      rss_overhead_ratio:2.62
      rss_overhead_bytes:7606272
      mem_fragmentation_ratio:11.72
      mem_fragmentation_bytes:11262312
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
      rdb_last_save_time:1798772420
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
      expire_cycle_cpu_milliseconds:12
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
      reply_buffer_shrinks:3
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:f624a6d7194a6209be6234bd6caa1a58dccb1ddb
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.038749
      used_cpu_user:0.053651
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.037767
      used_cpu_user_main_thread:0.054552

      # Modules

      # Errorstats
      errorstat_ERR:count=6

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=15,expires=14,avg_ttl=86364000
  - command: redis-cli config get '*'
    output: |-
      cluster-require-full-coverage
      yes
      cluster-replica-validity-factor
      10
      tls-auth-clients
      yes
      busy-reply-threshold
      5000
      tls-client-key-file-pass

      cluster-announce-bus-port
      0
      server_cpulist

      tls-ciphers

      tls-session-cache-size
      20480
      replica-read-only
      yes
      slave-read-only
      yes
      always-show-logo
      no
      dir
      /var/lib/redis
      repl-ping-slave-period
      10
      daemonize
      no
      replica-priority
      100
      active-expire-effort
      1
      bgsave_cpulist

      io-threads-do-reads
      no
      tls-key-file

      maxmemory-eviction-tenacity
      10
      slave-announce-port
      0
      supervised
      no
      tls-cert-file

      set-max-intset-entries
      512
      replica-announce-ip

      hash-max-listpack-value
      64
      enable-module-command
      no
      protected-mode
      yes
      min-replicas-to-write
      0
      crash-log-enabled
      yes
      tls-protocols

      maxmemory-policy
      noeviction
      crash-memcheck-enabled
      yes
      rdbcompression
      yes
      active-defrag-threshold-upper
      100
      maxmemory-clients
      0
      rdb-del-sync-files
      no
      min-slaves-max-lag
      10
      slowlog-max-len
      128
      cluster-allow-replica-migration
      yes
      databases
      16
      active-defrag-cycle-min
      1
      min-replicas-max-lag
      10
      timeout
      0
      zset-max-listpack-value
      64
      acllog-max-len
      128
      aof-load-truncated
      yes
      replica-lazy-flush
      no
      tracking-table-max-keys
      1000000
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      list-max-listpack-size
      -2
      active-defrag-max-scan-fields
      1000
      loglevel
      notice
      replica-announced
      yes
      tls-port
      0
      no-appendfsync-on-rewrite
      no
      repl-diskless-sync-delay
      5
      tls-ca-cert-dir

      cluster-preferred-endpoint-type
      ip
      maxmemory-samples
      5
      set-proc-title
      yes
      appenddirname
      appendonlydir
      cluster-node-timeout
      15000
      tls-dh-params-file

      repl-diskless-sync-max-replicas
      0
      repl-diskless-load
      disabled
      replicaof

      shutdown-timeout
      10
      save
      5 100
      bind
      127.0.0.1
      cluster-announce-port
      0
      requirepass

      aof-disable-auto-gc
      no
      disable-thp
      yes
      rdb-save-incremental-fsync
      yes
      client-query-buffer-limit
      1073741824
      latency-monitor-threshold
      0
      cluster-link-sendbuf-limit
      0
      repl-diskless-sync
      yes
      hash-max-ziplist-entries
      512
      slaveof

      cluster-port
      0
      tls-session-cache-timeout
      300
      zset-max-ziplist-value
      64
      slave-priority
      100
      lazyfree-lazy-server-del
      no
      slowlog-log-slower-than
      10000
      list-max-ziplist-size
      -2
      latency-tracking
      yes
      maxclients
      10000
      oom-score-adj
      no
      slave-ignore-maxmemory
      yes
      active-defrag-ignore-bytes
      104857600
      hz
      10
      activerehashing
      yes
      active-defrag-cycle-max
      25
      acl-pubsub-default
      resetchannels
      proc-title-template
      {title} {listen-addr} {server-mode}
      lazyfree-lazy-user-del
      no
      masteruser

      rdbchecksum
      yes
      tcp-backlog
      511
      zset-max-listpack-entries
      128
      repl-backlog-size
      1048576
      syslog-facility
      local0
      cluster-announce-ip

      tls-ca-cert-file

      stop-writes-on-bgsave-error
      yes
      oom-score-adj-values
      0 200 800
      syslog-enabled
      no
      repl-ping-replica-period
      10
      lfu-log-factor
      10
      slave-announce-ip

      lazyfree-lazy-eviction
      no
      unixsocket

      tls-session-caching
      yes
      shutdown-on-sigint
      default
      maxmemory
      67108864
      cluster-announce-tls-port
      0
      logfile
      /var/log/redis/redis-server.log
      cluster-allow-reads-when-down
      no
      repl-disable-tcp-nodelay
      no
      cluster-announce-hostname

      min-slaves-to-write
      0
      cluster-slave-validity-factor
      10
      tls-key-file-pass

      hash-max-listpack-entries
      512
      aof-timestamp-enabled
      no
      tcp-keepalive
      300
      auto-aof-rewrite-min-size
      67108864
      slave-lazy-flush
      no
      appendfilename
      appendonly.aof
      aclfile

      cluster-enabled
      no
      io-threads
      1
      dbfilename
      dump.rdb
      tls-replication
      no
      notify-keyspace-events

      bio_cpulist

      replica-announce-port
      0
      propagation-error-behavior
      ignore
      lua-time-limit
      5000
      tls-ciphersuites

      port
      6379
      unixsocketperm
      0
      stream-node-max-bytes
      4096
      hll-sparse-max-bytes
      3000
      proto-max-bulk-len
      536870912
      enable-protected-configs
      no
      bind-source-addr

      activedefrag
      no
      repl-timeout
      60
      tls-cluster
      no
      ignore-warnings

      active-defrag-threshold-lower
      10
      auto-aof-rewrite-percentage
      100
      repl-backlog-ttl
      3600
      cluster-migration-barrier
      1
      tls-prefer-server-ciphers
      no
      sanitize-dump-payload
      no
      appendonly
      no
      pidfile

      replica-ignore-disk-write-errors
      no
      dynamic-hz
      yes
      hash-max-ziplist-value
      64
      appendfsync
      everysec
      replica-serve-stale-data
      yes
      aof_rewrite_cpulist

      aof-rewrite-incremental-fsync
      yes
      enable-debug-command
      no
      latency-tracking-info-percentiles
      50 99 99.9
      lazyfree-lazy-user-flush
      no
      stream-node-max-entries
      100
      cluster-replica-no-failover
      no
      lazyfree-lazy-expire
      no
      tls-client-key-file

      cluster-allow-pubsubshard-when-down
      yes
      socket-mark-id
      0
      zset-max-ziplist-entries
      128
      aof-use-rdb-preamble
      yes
      cluster-config-file
      nodes.conf
      tls-client-cert-file

      jemalloc-bg-thread
      yes
      lfu-decay-time
      1
      slave-serve-stale-data
      yes
      replica-ignore-maxmemory
      yes
      cluster-slave-no-failover
      no
      list-compress-depth
      0
      masterauth

      shutdown-on-sigterm
      default
      syslog-ident
      redis
  - command: redis-cli dbsize
    output: '15'
  - command: redis-cli client list
    output: |-
      id=4 addr=127.0.0.1:54940 laddr=127.0.0.1:6379 fd=7 name=shop age=42 idle=38 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=11 addr=127.0.0.1:50642 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=0 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798772420'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:ddcf72f1"' with 2000 bytes

      -------- summary -------

      Sampled 15 keys in the keyspace!
      Total key length in bytes is 229 (avg len 15.27)

      Biggest string found '"session:ddcf72f1"' has 2000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      15 strings with 28001 bytes (100.00% of keys, avg size 1866.73)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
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
      802:C 01 Jan 2027 03:00:20.387 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:00:20.387 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:00:20.387 # Configuration loaded
      802:M 01 Jan 2027 03:00:20.420 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:00:20.420 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:00:20.421 # Server initialized
      802:M 01 Jan 2027 03:00:20.421 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:00:20.448 * Ready to accept connections
  - command: ls -lah /var/lib/redis
    output: |-
      total 4.0K
      drwxr-xr-x  2 redis redis   40 Jan  1 03:00 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 root root   60 Jan  1 03:00 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      -rw-r--r--  1 root root  128 Jan  1 03:00 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis  60 Jan  1 03:00 .
      drwxr-xr-x 5 root  root  120 Jan  1 03:00 ..
      -rw-r--r-- 1 redis redis 950 Jan  1 03:00 redis-server.log
  - command: systemctl status shop
    output: |-
      ● shop.service
           Active: active (running) since Fri 2027-01-01 03:00:42 UTC
         Main PID: 3165
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Active: active (running) since Fri 2027-01-01 03:00:21 UTC
         Main PID: 902
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Active: active (running) since Fri 2027-01-01 03:00:18 UTC
         Main PID: 702
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Active: active (running) since Fri 2027-01-01 03:00:20 UTC
         Main PID: 802
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:00:25,038 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:00:25,128 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:00:36,067 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:00:36,596 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:00:36,819 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:00:37,048 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:00:37,237 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:00:37,515 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:00:37,778 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:00:42,101 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:00:42,109 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:00:44,285 shop-1 shop[3165]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:00:47,866 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:48,087 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:48,331 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:00:48,557 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:00:48,815 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:00:49,073 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:49,074 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:00:49,255 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:49,366 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:49,540 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:00:49,641 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:00:49,773 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:00:49,875 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:49,890 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:00:50,140 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:50,285 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:50,447 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:00:50,596 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:00:50,719 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:00:50,881 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:50,881 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:00:51,128 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:51,384 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:51,711 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:51,714 shop-1 shop[3165]: INFO GET /checkout 500
  - command: journalctl -u nginx
    output: '2027-01-01 03:00:21,393 shop-1 systemd[1]: Started nginx.service.'
  - command: journalctl -u postgresql
    output: |-
      2027-01-01 03:00:18,541 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:00:19.072 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:00:19.072 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u redis-server
    output: '2027-01-01 03:00:20,224 shop-1 systemd[1]: Started redis-server.service.'
  - command: deploy history
    output: |-
      2026-12-25 19:43:06 deployed shop 2.3.0
      2027-01-01 03:00:44 deployed shop 2.4.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 19:43:06 deployed shop 2.3.0
      2027-01-01 03:00:44 deployed shop 2.4.0
  - command: cat /var/log/nginx/error.log
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:00:47 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:00:48 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:00:48 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:00:48 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:00:48 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:00:49 +0000] "GET /checkout HTTP/1.1" 500 46 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:00:50 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:00:50 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:00:50 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:00:50 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:00:50 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:00:50 +0000] "GET /checkout HTTP/1.1" 500 46 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:00:51 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:00:51 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:00:51 +0000] "GET /checkout HTTP/1.1" 500 46 "-" "curl/7.88.1"
  - command: cat /srv/shop/releases/2.3.0/pricing.py
    output: |-
      def total(cart):
          return cart["items"] * cart["price"]
  - command: cat /srv/shop/releases/2.4.0/pricing.py
    output: |-
      RATES = {"EUR": 1, "GBP": 0.85}


      def total(cart):
          rate = RATES[cart["currency"]]
          return cart["items"] * cart["price"] * rate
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


      logging.basicConfig(level="INFO", format="%(asctime)s shop-1 shop[%(process)d]: %(levelname)s %(message)s")
      server = ThreadingHTTPServer(("127.0.0.1", 8080), Handler)
      logging.info("shop %s is listening on 127.0.0.1:8080", VERSION)
      server.serve_forever()
  - command: readlink /srv/shop/current
    output: /srv/shop/releases/2.4.0
  - command: ls -lah /srv/shop
    output: |-
      total 0
      drwxr-xr-x 3 root root 80 Jan  1 03:00 .
      drwxr-xr-x 3 root root 60 Jan  1 03:00 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:00 current -> /srv/shop/releases/2.4.0
      drwxr-xr-x 4 root root 80 Jan  1 03:00 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:00 .
      drwxr-xr-x 3 root root 80 Jan  1 03:00 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:00 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:00 2.4.0
  - command: ls -lah /srv/shop/current/
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:00 .
      drwxr-xr-x 4 root root   80 Jan  1 03:00 ..
      -rw-r--r-- 1 root root 2.3K Jan  1 03:00 app.py
      -rw-r--r-- 1 root root  134 Jan  1 03:00 pricing.py
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:00 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root       80 Jan  1 03:00 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:00 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:00 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:00 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:00 .
      drwxr-xr-x 5 root root  120 Jan  1 03:00 ..
      -rw-r--r-- 1 root root 1.9K Jan  1 03:00 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:00 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   16K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Inodes IUsed   IFree IUse% Mounted on
      tmpfs          3085148    10 3085138    1% /srv
      tmpfs          3085148     9 3085139    1% /var/log
      tmpfs          3085148  1306 3083842    1% /var/lib/postgresql
      tmpfs          3085148     1 3085147    1% /var/lib/redis
  - command: du -ah --max-depth=2 --threshold=64k /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      24M     /var/lib/postgresql/data/base
      560K    /var/lib/postgresql/data/global
      16M     /var/lib/postgresql/data/pg_wal
      41M     /var/lib/postgresql/data
      41M     /var/lib/postgresql
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21100 ?        S    03:00   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5476 ?        Ss   03:00   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6316 ?        Ss   03:00   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6496 ?        Ss   03:00   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6884 ?        Ss   03:00   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  9020 ?        Ss   03:00   0:00 postgres: autovacuum launcher
      postgres     716  0.0  0.0  93096  8376 ?        Ss   03:00   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12428 ?        Rl   03:00   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8192 ?        S    03:00   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7960 ?        S    03:00   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15756 ?        Ss   03:00   0:00 postgres: reports shop 10.0.4.22(58480) idle
      root        3165  0.5  0.1 138472 46688 ?        S    03:00   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=3165,fd=3))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 13
      TCP:   403 (estab 4, closed 393, orphaned 0, timewait 80)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.5Gi        15Gi       774Mi       3.2Gi        18Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:01:45 UTC 2027
  - command: hostname
    output: shop-1
  - command: whoami
    output: root
  - command: getent hosts shop.example.com
    output: 127.0.0.1       localhost shop-1 shop.example.com
- name: after-roll-back
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:02:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:02:55 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:02:56 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:02:58 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:02:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:02 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 2}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:03 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:04 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:04 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:05 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:06 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:07 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:10 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:16 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:18 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 5}
  - command: systemctl status shop
    output: |-
      ● shop.service
           Active: active (running) since Fri 2027-01-01 03:02:19 UTC
         Main PID: 6394
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:00:25,038 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:00:25,128 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:00:36,067 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:00:36,596 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:00:36,819 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:00:37,048 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:00:37,237 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:00:37,515 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:00:37,778 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:00:42,101 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:00:42,109 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:00:44,285 shop-1 shop[3165]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:00:47,866 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:48,087 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:48,331 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:00:48,557 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:00:48,815 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:00:49,073 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:49,074 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:00:49,255 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:49,366 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:49,540 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:00:49,641 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:00:49,773 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:00:49,875 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:49,890 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:00:50,140 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:50,285 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:50,447 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:00:50,596 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:00:50,719 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:00:50,881 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:50,881 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:00:51,128 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:51,384 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:51,711 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:51,714 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:01:48,463 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:01:49,839 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:01:50,935 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:01:52,015 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:01:53,068 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:01:54,258 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:01:54,259 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:02:18,797 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:02:18,898 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:02:47,654 shop-1 shop[6394]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      2027-01-01 03:02:53,768 shop-1 shop[6394]: INFO GET / 200
      2027-01-01 03:02:55,057 shop-1 shop[6394]: INFO GET /health 200
      2027-01-01 03:02:56,500 shop-1 shop[6394]: INFO GET /healthz 200
      2027-01-01 03:02:58,308 shop-1 shop[6394]: INFO GET /products 200
      2027-01-01 03:02:59,877 shop-1 shop[6394]: INFO GET /cart 200
      2027-01-01 03:03:02,040 shop-1 shop[6394]: INFO GET /checkout 200
      2027-01-01 03:03:03,404 shop-1 shop[6394]: INFO GET / 200
      2027-01-01 03:03:04,405 shop-1 shop[6394]: INFO GET /health 200
      2027-01-01 03:03:04,933 shop-1 shop[6394]: INFO GET /healthz 200
      2027-01-01 03:03:05,896 shop-1 shop[6394]: INFO GET /products 200
      2027-01-01 03:03:06,740 shop-1 shop[6394]: INFO GET /cart 200
      2027-01-01 03:03:07,705 shop-1 shop[6394]: INFO GET /checkout 200
      2027-01-01 03:03:08,608 shop-1 shop[6394]: INFO GET / 200
      2027-01-01 03:03:09,700 shop-1 shop[6394]: INFO GET /health 200
      2027-01-01 03:03:10,360 shop-1 shop[6394]: INFO GET /healthz 200
      2027-01-01 03:03:11,556 shop-1 shop[6394]: INFO GET /products 200
      2027-01-01 03:03:12,524 shop-1 shop[6394]: INFO GET /cart 200
      2027-01-01 03:03:14,520 shop-1 shop[6394]: INFO GET /checkout 200
      2027-01-01 03:03:16,416 shop-1 shop[6394]: INFO GET / 200
      2027-01-01 03:03:18,019 shop-1 shop[6394]: INFO GET /health 200
      2027-01-01 03:03:19,576 shop-1 shop[6394]: INFO GET /checkout 200
  - command: deploy history
    output: |-
      2026-12-25 19:43:06 deployed shop 2.3.0
      2027-01-01 03:00:44 deployed shop 2.4.0
      2027-01-01 03:02:49 deployed shop 2.3.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 19:43:06 deployed shop 2.3.0
      2027-01-01 03:00:44 deployed shop 2.4.0
      2027-01-01 03:02:49 deployed shop 2.3.0
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:02:53 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:55 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:56 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:58 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:59 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:02 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:08 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:09 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:10 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:11 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:12 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:14 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:16 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:18 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:19 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: cat /srv/shop/current/pricing.py
    output: |-
      def total(cart):
          return cart["items"] * cart["price"]
  - command: readlink /srv/shop/current
    output: /srv/shop/releases/2.3.0
  - command: ls -lah /srv/shop
    output: |-
      total 0
      drwxr-xr-x 3 root root 80 Jan  1 03:01 .
      drwxr-xr-x 3 root root 60 Jan  1 03:00 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:01 current -> /srv/shop/releases/2.3.0
      drwxr-xr-x 4 root root 80 Jan  1 03:00 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:00 .
      drwxr-xr-x 3 root root 80 Jan  1 03:01 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:00 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:00 2.4.0
  - command: ls -lah /srv/shop/current/
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:00 .
      drwxr-xr-x 4 root root   80 Jan  1 03:00 ..
      -rw-r--r-- 1 root root 2.3K Jan  1 03:00 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:00 pricing.py
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:00 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root      120 Jan  1 03:02 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:00 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:00 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:00 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:00 .
      drwxr-xr-x 5 root root  120 Jan  1 03:00 ..
      -rw-r--r-- 1 root root 3.8K Jan  1 03:03 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:00 error.log
  - command: df -i /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Inodes IUsed   IFree IUse% Mounted on
      tmpfs          3085148    10 3085138    1% /srv
      tmpfs          3085148     9 3085139    1% /var/log
      tmpfs          3085148  1307 3083841    1% /var/lib/postgresql
      tmpfs          3085148     1 3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21100 ?        S    03:00   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5476 ?        Ss   03:00   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6316 ?        Ss   03:00   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6500 ?        Ss   03:00   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6884 ?        Ss   03:00   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  9020 ?        Ss   03:00   0:00 postgres: autovacuum launcher
      postgres     716  0.0  0.0  93096  8380 ?        Ss   03:00   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12456 ?        Sl   03:00   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8192 ?        S    03:00   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7960 ?        S    03:00   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15756 ?        Ss   03:00   0:00 postgres: reports shop 10.0.4.22(58480) idle
      root        6394  0.6  0.1 138472 46824 ?        S    03:02   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=6394,fd=3))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 13
      TCP:   459 (estab 4, closed 449, orphaned 0, timewait 51)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.7Gi        17Gi       729Mi       3.2Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:03:32 UTC 2027
- name: after-flush
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:51 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:55 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 500 Internal Server Error
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:56 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "internal server error"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:01:57 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:01:58 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:01:59 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:02:00 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:02:00 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 500 Internal Server Error
      Server: shop
      Date: Fri, 01 Jan 2027 03:02:01 GMT
      Content-Type: application/json

      {"error": "internal server error"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:02:02 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:02:03 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:02:04 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:02:05 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:02:05 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 500 Internal Server Error
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:02:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "internal server error"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:02:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:02:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 500 Internal Server Error
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:02:10 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "internal server error"}
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:00:24,406 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:00:24,456 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:00:35,872 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:00:36,266 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:00:36,480 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:00:36,694 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:00:36,945 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:00:37,204 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:00:37,554 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:00:41,777 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:00:41,779 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:00:44,015 shop-1 shop[3165]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:00:47,649 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:47,925 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:48,161 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:00:48,409 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:00:48,625 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:00:48,941 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:48,942 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:00:49,101 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:49,230 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:49,347 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:00:49,486 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:00:49,576 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:00:49,768 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:49,769 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:00:49,884 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:50,001 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:50,120 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:00:50,340 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:00:50,536 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:00:50,677 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:50,678 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:00:50,935 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:51,142 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:51,461 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:51,462 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:01:39,040 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:01:40,346 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:01:41,536 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:01:43,010 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:01:45,338 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:01:47,620 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:01:47,620 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:01:51,390 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:01:52,482 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:01:53,351 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:01:54,467 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:01:55,822 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:01:56,976 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:01:56,977 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:01:57,649 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:01:58,376 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:01:59,153 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:01:59,935 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:02:00,522 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:02:01,284 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:02:01,284 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:02:02,243 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:02:03,414 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:02:04,165 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:02:05,044 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:02:05,892 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:02:07,118 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:02:07,136 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:02:08,526 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:02:09,913 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:02:10,828 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:02:10,829 shop-1 shop[3165]: INFO GET /checkout 500
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:01:51 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:01:52 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:01:53 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:01:54 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:01:55 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:01:57 +0000] "GET /checkout HTTP/1.1" 500 46 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:02 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:03 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:04 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:05 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:05 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:07 +0000] "GET /checkout HTTP/1.1" 500 46 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:08 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:09 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:10 +0000] "GET /checkout HTTP/1.1" 500 46 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:00 .
      drwxr-xr-x 5 root root  120 Jan  1 03:00 ..
      -rw-r--r-- 1 root root 3.8K Jan  1 03:02 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:00 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   16K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G  4.0K  1.0G   1% /var/lib/redis
  - command: df -i /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Inodes IUsed   IFree IUse% Mounted on
      tmpfs          3085148    10 3085138    1% /srv
      tmpfs          3085148     9 3085139    1% /var/log
      tmpfs          3085148  1307 3083841    1% /var/lib/postgresql
      tmpfs          3085148     2 3085146    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21156 ?        S    03:00   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5688 ?        Ss   03:00   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6380 ?        Ss   03:00   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6596 ?        Ss   03:00   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6892 ?        Ss   03:00   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9016 ?        Ss   03:00   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8276 ?        Ss   03:00   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12388 ?        Sl   03:00   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8224 ?        S    03:00   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  7948 ?        S    03:00   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15240 ?        Ss   03:00   0:00 postgres: reports shop 10.0.4.22(58466) idle
      root        3165  0.4  0.1 138472 46804 ?        S    03:00   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
  - command: ss -s
    output: |-
      Total: 13
      TCP:   397 (estab 4, closed 387, orphaned 0, timewait 73)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.6Gi        15Gi       792Mi       3.3Gi        17Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:02:24 UTC 2027
- name: after-flush-and-roll-back
  based_on: after-flush
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:36 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 2}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:40 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:40 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:40 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:40 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:41 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:41 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 5}
  - command: systemctl status shop
    output: |-
      ● shop.service
           Active: active (running) since Fri 2027-01-01 03:03:09 UTC
         Main PID: 6551
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:00:24,406 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:00:24,456 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:00:35,872 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:00:36,266 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:00:36,480 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:00:36,694 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:00:36,945 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:00:37,204 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:00:37,554 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:00:41,777 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:00:41,779 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:00:44,015 shop-1 shop[3165]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:00:47,649 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:47,925 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:48,161 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:00:48,409 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:00:48,625 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:00:48,941 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:48,942 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:00:49,101 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:49,230 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:49,347 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:00:49,486 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:00:49,576 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:00:49,768 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:49,769 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:00:49,884 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:50,001 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:50,120 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:00:50,340 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:00:50,536 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:00:50,677 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:50,678 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:00:50,935 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:51,142 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:51,461 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:51,462 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:01:39,040 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:01:40,346 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:01:41,536 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:01:43,010 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:01:45,338 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:01:47,620 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:01:47,620 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:01:51,390 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:01:52,482 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:01:53,351 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:01:54,467 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:01:55,822 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:01:56,976 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:01:56,977 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:01:57,649 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:01:58,376 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:01:59,153 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:01:59,935 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:02:00,522 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:02:01,284 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:02:01,284 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:02:02,243 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:02:03,414 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:02:04,165 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:02:05,044 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:02:05,892 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:02:07,118 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:02:07,136 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:02:08,526 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:02:09,913 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:02:10,828 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:02:10,829 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:02:26,977 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:02:28,840 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:02:30,893 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:02:34,116 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:02:37,004 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:02:40,263 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:02:40,263 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:03:09,601 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:03:09,658 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:03:31,661 shop-1 shop[6551]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      2027-01-01 03:03:35,857 shop-1 shop[6551]: INFO GET / 200
      2027-01-01 03:03:36,564 shop-1 shop[6551]: INFO GET /health 200
      2027-01-01 03:03:37,255 shop-1 shop[6551]: INFO GET /healthz 200
      2027-01-01 03:03:37,925 shop-1 shop[6551]: INFO GET /products 200
      2027-01-01 03:03:38,584 shop-1 shop[6551]: INFO GET /cart 200
      2027-01-01 03:03:39,528 shop-1 shop[6551]: INFO GET /checkout 200
      2027-01-01 03:03:40,007 shop-1 shop[6551]: INFO GET / 200
      2027-01-01 03:03:40,369 shop-1 shop[6551]: INFO GET /health 200
      2027-01-01 03:03:40,498 shop-1 shop[6551]: INFO GET /healthz 200
      2027-01-01 03:03:40,667 shop-1 shop[6551]: INFO GET /products 200
      2027-01-01 03:03:41,129 shop-1 shop[6551]: INFO GET /cart 200
      2027-01-01 03:03:41,960 shop-1 shop[6551]: INFO GET /checkout 200
      2027-01-01 03:03:42,550 shop-1 shop[6551]: INFO GET / 200
      2027-01-01 03:03:42,696 shop-1 shop[6551]: INFO GET /health 200
      2027-01-01 03:03:42,957 shop-1 shop[6551]: INFO GET /healthz 200
      2027-01-01 03:03:43,363 shop-1 shop[6551]: INFO GET /products 200
      2027-01-01 03:03:43,773 shop-1 shop[6551]: INFO GET /cart 200
      2027-01-01 03:03:44,411 shop-1 shop[6551]: INFO GET /checkout 200
      2027-01-01 03:03:45,088 shop-1 shop[6551]: INFO GET / 200
      2027-01-01 03:03:45,564 shop-1 shop[6551]: INFO GET /health 200
      2027-01-01 03:03:46,164 shop-1 shop[6551]: INFO GET /checkout 200
  - command: deploy history
    output: |-
      2026-12-25 19:43:06 deployed shop 2.3.0
      2027-01-01 03:00:44 deployed shop 2.4.0
      2027-01-01 03:03:32 deployed shop 2.3.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 19:43:06 deployed shop 2.3.0
      2027-01-01 03:00:44 deployed shop 2.4.0
      2027-01-01 03:03:32 deployed shop 2.3.0
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:03:35 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:36 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:37 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:37 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:38 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:39 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:42 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:42 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:42 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:43 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:43 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:44 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:45 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:45 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:46 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: cat /srv/shop/current/pricing.py
    output: |-
      def total(cart):
          return cart["items"] * cart["price"]
  - command: readlink /srv/shop/current
    output: /srv/shop/releases/2.3.0
  - command: ls -lah /srv/shop
    output: |-
      total 0
      drwxr-xr-x 3 root root 80 Jan  1 03:02 .
      drwxr-xr-x 3 root root 60 Jan  1 03:00 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:02 current -> /srv/shop/releases/2.3.0
      drwxr-xr-x 4 root root 80 Jan  1 03:00 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:00 .
      drwxr-xr-x 3 root root 80 Jan  1 03:02 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:00 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:00 2.4.0
  - command: ls -lah /srv/shop/current/
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:00 .
      drwxr-xr-x 4 root root   80 Jan  1 03:00 ..
      -rw-r--r-- 1 root root 2.3K Jan  1 03:00 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:00 pricing.py
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:00 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root      120 Jan  1 03:03 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:00 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:00 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:00 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:00 .
      drwxr-xr-x 5 root root  120 Jan  1 03:00 ..
      -rw-r--r-- 1 root root 5.6K Jan  1 03:03 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:00 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   20K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G  4.0K  1.0G   1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21156 ?        S    03:00   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5688 ?        Ss   03:00   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6380 ?        Ss   03:00   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6596 ?        Ss   03:00   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6892 ?        Ss   03:00   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9016 ?        Ss   03:00   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8280 ?        Ss   03:00   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12408 ?        Sl   03:00   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8224 ?        S    03:00   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  7948 ?        S    03:00   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15240 ?        Ss   03:00   0:00 postgres: reports shop 10.0.4.22(58466) idle
      root        6551  1.1  0.1 138472 46748 ?        S    03:03   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=6551,fd=3))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=907,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=907,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 13
      TCP:   446 (estab 4, closed 436, orphaned 0, timewait 51)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.0Gi        17Gi       638Mi       3.1Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:03:51 UTC 2027
- name: after-stop-shop
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:02:11 GMT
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
      Date: Fri, 01 Jan 2027 03:02:12 GMT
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
      Date: Fri, 01 Jan 2027 03:02:13 GMT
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
      Date: Fri, 01 Jan 2027 03:02:14 GMT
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
      Date: Fri, 01 Jan 2027 03:02:15 GMT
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
      Date: Fri, 01 Jan 2027 03:02:16 GMT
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
      Date: Fri, 01 Jan 2027 03:02:21 GMT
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
      Date: Fri, 01 Jan 2027 03:02:22 GMT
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
      Date: Fri, 01 Jan 2027 03:02:23 GMT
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
      Date: Fri, 01 Jan 2027 03:02:24 GMT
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
      Date: Fri, 01 Jan 2027 03:02:25 GMT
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
      Date: Fri, 01 Jan 2027 03:02:26 GMT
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
      Date: Fri, 01 Jan 2027 03:02:28 GMT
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
      Date: Fri, 01 Jan 2027 03:02:30 GMT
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
      Date: Fri, 01 Jan 2027 03:02:33 GMT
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
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:00:21,805 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:00:21,876 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:00:34,550 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:00:35,762 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:00:36,008 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:00:36,116 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:00:36,243 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:00:36,439 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:00:36,762 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:00:41,558 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:00:41,565 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:00:43,647 shop-1 shop[3165]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:00:47,114 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:47,213 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:47,312 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:00:47,648 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:00:48,008 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:00:48,338 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:48,339 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:00:48,496 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:48,656 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:48,763 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:00:48,956 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:00:49,113 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:00:49,280 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:49,290 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:00:49,462 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:49,621 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:49,705 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:00:49,864 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:00:50,009 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:00:50,186 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:50,187 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:00:50,448 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:50,624 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:50,876 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:50,887 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:01:34,951 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:01:36,185 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:01:37,045 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:01:38,301 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:01:39,911 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:01:41,067 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:01:41,067 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:02:08,906 shop-1 systemd[1]: Stopped shop.service.
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:02:11 [error] 906#906: *58 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8080/", host: "shop.example.com"
      2027/01/01 03:02:12 [error] 906#906: *60 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8080/health", host: "shop.example.com"
      2027/01/01 03:02:13 [error] 906#906: *62 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8080/healthz", host: "shop.example.com"
      2027/01/01 03:02:14 [error] 906#906: *64 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8080/products", host: "shop.example.com"
      2027/01/01 03:02:15 [error] 906#906: *66 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8080/cart", host: "shop.example.com"
      2027/01/01 03:02:16 [error] 906#906: *68 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8080/checkout", host: "shop.example.com"
      2027/01/01 03:02:21 [error] 906#906: *70 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8080/", host: "shop.example.com"
      2027/01/01 03:02:22 [error] 906#906: *72 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8080/health", host: "shop.example.com"
      2027/01/01 03:02:23 [error] 906#906: *74 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8080/healthz", host: "shop.example.com"
      2027/01/01 03:02:24 [error] 906#906: *76 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8080/products", host: "shop.example.com"
      2027/01/01 03:02:25 [error] 906#906: *78 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8080/cart", host: "shop.example.com"
      2027/01/01 03:02:26 [error] 906#906: *80 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8080/checkout", host: "shop.example.com"
      2027/01/01 03:02:28 [error] 906#906: *82 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8080/", host: "shop.example.com"
      2027/01/01 03:02:30 [error] 906#906: *84 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8080/health", host: "shop.example.com"
      2027/01/01 03:02:33 [error] 906#906: *86 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8080/checkout", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:02:11 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:12 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:13 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:14 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:15 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:16 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:21 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:22 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:23 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:24 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:25 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:26 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:28 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:30 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:02:33 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:00 .
      drwxr-xr-x 5 root root  120 Jan  1 03:00 ..
      -rw-r--r-- 1 root root 3.8K Jan  1 03:02 access.log
      -rw-r--r-- 1 root root 3.8K Jan  1 03:02 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   20K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Inodes IUsed   IFree IUse% Mounted on
      tmpfs          3085148    10 3085138    1% /srv
      tmpfs          3085148     9 3085139    1% /var/log
      tmpfs          3085148  1307 3083841    1% /var/lib/postgresql
      tmpfs          3085148     1 3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21160 ?        S    03:00   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5704 ?        Ss   03:00   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6320 ?        Ss   03:00   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6548 ?        Ss   03:00   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6828 ?        Ss   03:00   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9168 ?        Ss   03:00   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8508 ?        Ss   03:00   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12388 ?        Sl   03:00   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8188 ?        S    03:00   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7952 ?        S    03:00   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15524 ?        Ss   03:00   0:00 postgres: reports shop 10.0.4.22(58448) idle
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 10
      TCP:   302 (estab 2, closed 295, orphaned 0, timewait 15)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       7         6         1
      INET      7         6         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.5Gi        15Gi       801Mi       3.4Gi        18Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:02:50 UTC 2027
- name: after-stop-shop-and-roll-back
  based_on: after-stop-shop
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 2}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:45 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:46 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:46 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:46 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:47 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:47 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:51 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 5}
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 36 ms: Couldn''t connect to server'
  - command: systemctl status shop
    output: |-
      ● shop.service
           Active: active (running) since Fri 2027-01-01 03:03:22 UTC
         Main PID: 6657
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:00:21,805 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:00:21,876 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:00:34,550 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:00:35,762 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:00:36,008 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:00:36,116 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:00:36,243 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:00:36,439 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:00:36,762 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:00:41,558 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:00:41,565 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:00:43,647 shop-1 shop[3165]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:00:47,114 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:47,213 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:47,312 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:00:47,648 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:00:48,008 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:00:48,338 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:48,339 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:00:48,496 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:48,656 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:48,763 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:00:48,956 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:00:49,113 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:00:49,280 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:49,290 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:00:49,462 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:49,621 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:49,705 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:00:49,864 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:00:50,009 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:00:50,186 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:50,187 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:00:50,448 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:00:50,624 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:00:50,876 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:00:50,887 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:01:34,951 shop-1 shop[3165]: INFO GET / 200
      2027-01-01 03:01:36,185 shop-1 shop[3165]: INFO GET /health 200
      2027-01-01 03:01:37,045 shop-1 shop[3165]: INFO GET /healthz 200
      2027-01-01 03:01:38,301 shop-1 shop[3165]: INFO GET /products 200
      2027-01-01 03:01:39,911 shop-1 shop[3165]: INFO GET /cart 200
      2027-01-01 03:01:41,067 shop-1 shop[3165]: ERROR Unhandled error in /checkout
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
      2027-01-01 03:01:41,067 shop-1 shop[3165]: INFO GET /checkout 500
      2027-01-01 03:02:08,906 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:03:21,945 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:03:22,030 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:03:37,629 shop-1 shop[6657]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      2027-01-01 03:03:41,861 shop-1 shop[6657]: INFO GET / 200
      2027-01-01 03:03:42,327 shop-1 shop[6657]: INFO GET /health 200
      2027-01-01 03:03:42,733 shop-1 shop[6657]: INFO GET /healthz 200
      2027-01-01 03:03:43,452 shop-1 shop[6657]: INFO GET /products 200
      2027-01-01 03:03:44,252 shop-1 shop[6657]: INFO GET /cart 200
      2027-01-01 03:03:45,272 shop-1 shop[6657]: INFO GET /checkout 200
      2027-01-01 03:03:45,690 shop-1 shop[6657]: INFO GET / 200
      2027-01-01 03:03:46,036 shop-1 shop[6657]: INFO GET /health 200
      2027-01-01 03:03:46,352 shop-1 shop[6657]: INFO GET /healthz 200
      2027-01-01 03:03:46,680 shop-1 shop[6657]: INFO GET /products 200
      2027-01-01 03:03:47,150 shop-1 shop[6657]: INFO GET /cart 200
      2027-01-01 03:03:47,700 shop-1 shop[6657]: INFO GET /checkout 200
      2027-01-01 03:03:48,006 shop-1 shop[6657]: INFO GET / 200
      2027-01-01 03:03:48,322 shop-1 shop[6657]: INFO GET /health 200
      2027-01-01 03:03:48,676 shop-1 shop[6657]: INFO GET /healthz 200
      2027-01-01 03:03:49,109 shop-1 shop[6657]: INFO GET /products 200
      2027-01-01 03:03:49,424 shop-1 shop[6657]: INFO GET /cart 200
      2027-01-01 03:03:49,789 shop-1 shop[6657]: INFO GET /checkout 200
      2027-01-01 03:03:50,216 shop-1 shop[6657]: INFO GET / 200
      2027-01-01 03:03:50,692 shop-1 shop[6657]: INFO GET /health 200
      2027-01-01 03:03:51,169 shop-1 shop[6657]: INFO GET /checkout 200
  - command: deploy history
    output: |-
      2026-12-25 19:43:05 deployed shop 2.3.0
      2027-01-01 03:00:43 deployed shop 2.4.0
      2027-01-01 03:03:38 deployed shop 2.3.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 19:43:05 deployed shop 2.3.0
      2027-01-01 03:00:43 deployed shop 2.4.0
      2027-01-01 03:03:38 deployed shop 2.3.0
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:02:11 [error] 906#906: *58 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8080/", host: "shop.example.com"
      2027/01/01 03:02:12 [error] 906#906: *60 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8080/health", host: "shop.example.com"
      2027/01/01 03:02:13 [error] 906#906: *62 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8080/healthz", host: "shop.example.com"
      2027/01/01 03:02:14 [error] 906#906: *64 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8080/products", host: "shop.example.com"
      2027/01/01 03:02:15 [error] 906#906: *66 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8080/cart", host: "shop.example.com"
      2027/01/01 03:02:16 [error] 906#906: *68 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8080/checkout", host: "shop.example.com"
      2027/01/01 03:02:21 [error] 906#906: *70 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8080/", host: "shop.example.com"
      2027/01/01 03:02:22 [error] 906#906: *72 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8080/health", host: "shop.example.com"
      2027/01/01 03:02:23 [error] 906#906: *74 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8080/healthz", host: "shop.example.com"
      2027/01/01 03:02:24 [error] 906#906: *76 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8080/products", host: "shop.example.com"
      2027/01/01 03:02:25 [error] 906#906: *78 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8080/cart", host: "shop.example.com"
      2027/01/01 03:02:26 [error] 906#906: *80 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8080/checkout", host: "shop.example.com"
      2027/01/01 03:02:28 [error] 906#906: *82 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8080/", host: "shop.example.com"
      2027/01/01 03:02:30 [error] 906#906: *84 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8080/health", host: "shop.example.com"
      2027/01/01 03:02:33 [error] 906#906: *86 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8080/checkout", host: "shop.example.com"
      2027/01/01 03:02:52 [error] 906#906: *88 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8080/", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:03:41 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:42 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:42 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:43 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:44 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:45 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:48 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:48 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:48 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:49 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:49 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:49 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:50 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:50 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:51 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: cat /srv/shop/current/pricing.py
    output: |-
      def total(cart):
          return cart["items"] * cart["price"]
  - command: readlink /srv/shop/current
    output: /srv/shop/releases/2.3.0
  - command: ls -lah /srv/shop
    output: |-
      total 0
      drwxr-xr-x 3 root root 80 Jan  1 03:02 .
      drwxr-xr-x 3 root root 60 Jan  1 03:00 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:02 current -> /srv/shop/releases/2.3.0
      drwxr-xr-x 4 root root 80 Jan  1 03:00 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:00 .
      drwxr-xr-x 3 root root 80 Jan  1 03:02 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:00 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:00 2.4.0
  - command: ls -lah /srv/shop/current/
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:00 .
      drwxr-xr-x 4 root root   80 Jan  1 03:00 ..
      -rw-r--r-- 1 root root 2.3K Jan  1 03:00 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:00 pricing.py
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:00 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root      120 Jan  1 03:03 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:00 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:00 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:00 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 16K
      drwxr-xr-x 2 root root   80 Jan  1 03:00 .
      drwxr-xr-x 5 root root  120 Jan  1 03:00 ..
      -rw-r--r-- 1 root root 5.2K Jan  1 03:03 access.log
      -rw-r--r-- 1 root root 4.1K Jan  1 03:02 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   28K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21160 ?        S    03:00   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5704 ?        Ss   03:00   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6320 ?        Ss   03:00   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6548 ?        Ss   03:00   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6828 ?        Ss   03:00   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9168 ?        Ss   03:00   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8512 ?        Ss   03:00   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12412 ?        Sl   03:00   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8188 ?        S    03:00   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7952 ?        S    03:00   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15524 ?        Ss   03:00   0:00 postgres: reports shop 10.0.4.22(58448) idle
      root        6657  1.2  0.1 138472 46712 ?        S    03:03   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=6657,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 13
      TCP:   431 (estab 4, closed 421, orphaned 0, timewait 51)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.8Gi        17Gi       586Mi       3.1Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:03:59 UTC 2027
