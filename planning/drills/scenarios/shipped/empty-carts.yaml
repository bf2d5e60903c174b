format: 1
name: empty-carts
title: Customers cannot fill their carts
level: beginner
briefing: You are on call for https://shop.example.com, and have a root shell on its host, shop-1. There nginx passes
  requests to the service shop, which keeps products and orders in PostgreSQL and sessions in Redis. Its pages are /,
  /products, /cart, /checkout and /health. `deploy history` lists its releases, and `deploy rollback` goes back one.
alert:
  name: HighErrorRate
  service: shop
  priority: P2
  summary: Requests for /cart and /checkout end in 503.
events:
- after_seconds: 60
  kind: complaint
  text: 'A customer writes: I can see the products, but I cannot add any.'
- after_seconds: 120
  kind: red_herring
  text: Marketing sent a newsletter an hour ago, and wonders whether the database can cope.
- after_seconds: 240
  kind: update_request
  text: Support asks what to tell customers, and when they will next hear from you.
- after_seconds: 360
  kind: alert
  text: 'CheckoutsDropped: no order has been placed for five minutes.'
- after_seconds: 720
  kind: update_request
  text: 'The duty manager asks for an update: what is known, and what is being done?'
hints:
- text: 'Read the shop''s own log: journalctl -u shop.'
  cost: 5
- text: Compare what Redis uses with what it may use, and see what it does when it is full.
- text: Redis is at maxmemory, and may evict nothing. The host has memory to spare, so raise the limit with config set.
  cost: 20
answer:
  culprit: Redis's maxmemory
  spellings:
  - maxmemory
  - redis memory
  - redis full
  - redis OOM
  - noeviction
  category: memory
  explanation: Sessions with no expiry filled Redis to its maxmemory of 64 MB. Under the policy noeviction it then refuses
    every write, while reads and PING still work. Raising the limit loses nothing. The lasting fix is to give each session
    an expiry.
good_path:
- curl -i https://shop.example.com/cart
- journalctl -u shop -n 20
- redis-cli info memory
- free -h
- redis-cli config set maxmemory 256mb
- curl -i https://shop.example.com/cart
staged: Recorded from real nginx, PostgreSQL and Redis servers and a small real shop, on which each action was really
  applied. systemctl and journalctl were small scripts that stood in for systemd, so their own lines are staged, as are
  the older line of the release history, the earlier orders, the load average and the disks' names. A small stand-in was
  the name server. The recorder left its own processes out of ps, replaced the path of Python, and removed the version
  of the kernel. Each branch began on a fresh host, so times differ between states. After an action, only the requests,
  the system and the part at fault were recorded again. The story, its alerts and its hints are model-written. Redis was
  filled with its limit lifted, and the limit was then put back.
actions:
- name: raise-limit
  verdict: right
  why: The host had memory to spare, and no session was lost.
  commands:
  - redis-cli config set maxmemory 256mb
  - redis-cli config set maxmemory 72mb..16gb
  moves:
  - before: opening
    after: after-raise-limit
    output: OK
  - before: after-stop-redis-and-start-redis
    after: after-stop-redis-and-start-redis-and-raise-limit
    output: OK
- name: evict
  verdict: right
  why: Writes work again, though at the price of the oldest sessions. A higher limit would have lost none.
  commands:
  - redis-cli config set maxmemory-policy allkeys-lru
  - redis-cli config set maxmemory-policy allkeys-lfu
  - redis-cli config set maxmemory-policy allkeys-random
  moves:
  - before: opening
    after: after-evict
    output: OK
- name: flush
  verdict: harmful
  why: Writes work again, but every customer was signed out and lost their cart.
  commands:
  - redis-cli flushall
  - redis-cli flushdb
  - redis-cli flushall async
  moves:
  - before: opening
    after: after-flush
    output: OK
- name: restart-shop
  verdict: useless
  why: The shop only reports that Redis refuses writes.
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
- name: stop-redis
  verdict: harmful
  why: The shop cannot work without its sessions.
  commands:
  - systemctl stop redis-server
  - redis-cli shutdown
  moves:
  - before: opening
    after: after-stop-redis
- name: start-redis
  verdict: useless
  why: It only undid the stop. Redis loaded the same sessions, under the same limit.
  commands:
  - systemctl start redis-server
  - systemctl restart redis-server
  moves:
  - before: after-stop-redis
    after: after-stop-redis-and-start-redis
states:
- name: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:53:36 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:53:36 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:53:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:53:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:53:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:53:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:53:39 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:53:40 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:53:40 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:53:40 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:53:41 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:53:41 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:53:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:53:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:53:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:53:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:53:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:53:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:53:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:53:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:53:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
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
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEVE8u
      54j9xv18CLe5nw8c8y3XuYEzRmh5BiXIbNnaVih1+z1kZ465BMOv+X/OWHRbf8p+
      STvYnCgQf8ruhiuFYKNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUl970HyllH8Hm+iGupmijs6auCoQwHwYDVR0jBBgwFoAUWwE3tjjX
      aqXJ+OLARwQ3QNUhCswwCgYIKoZIzj0EAwIDSAAwRQIhAKmFJC+Qz7dJV7CafeNe
      hXXoU0aGQhRnUL8+2XS3r0rwAiAhbJwYw+ybcRWkJ6uBXfbP9pMNV8yYZmy5UB+g
      GJucNw==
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
          Session-ID: 614663DD631592FE39E049DAFB4103498A1D4CE3F409275580CB5212B02B1031
          Session-ID-ctx:
          Master-Key: 6715A938C89B19D7E3EEC8E50EA107BD28720ECE4DCD2CC79DB09AFF3BF6B7BF7F8FC15B85C42130B9CA12270B136F21
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - e8 6c 44 27 e8 c8 30 d3-4b ee a1 5f 67 62 6d 45   .lD'..0.K.._gbmE
          0010 - be fe fb 05 7d 72 2c 3a-01 9a 2c e6 27 51 56 76   ....}r,:..,.'QVv
          0020 - d2 13 14 ca a8 5a 01 3a-0c 25 e4 3b 42 64 d2 7b   .....Z.:.%.;Bd.{
          0030 - 36 e7 83 ec d2 5f d5 2f-ba 2a 36 3a 0a f6 46 e5   6...._./.*6:..F.
          0040 - 00 04 43 3f 6a e4 14 15-96 5e 23 92 d1 5d 64 2a   ..C?j....^#..]d*
          0050 - b2 ce 87 a9 ce c8 57 68-7f 4c 64 53 6c 91 3f 77   ......Wh.LdSl.?w
          0060 - 9b ed 05 d8 bf cb 31 ad-32 96 f6 62 7c bf ae 1c   ......1.2..b|...
          0070 - 9e 1f 2e 74 aa 1e 70 05-59 7b e9 7a 9a 79 51 de   ...t..p.Y{.z.yQ.
          0080 - 2b ee 70 fb 13 f0 b5 eb-cb 3b 87 bb b1 2c 6a 83   +.p......;...,j.
          0090 - ec c8 59 c3 d2 ee 5d bb-8a bf 8a fc 20 28 ca e6   ..Y...]..... (..
          00a0 - 5c 1e 51 4c cb 2a 7d 38-5c 8c 4c 63 0a c9 08 bf   \.QL.*}8\.Lc....
          00b0 - 11 f9 db 47 d5 66 5c 27-43 0d 0b 41 a7 7a 29 5d   ...G.f\'C..A.z)]
          00c0 - 63 7f d1 31 e6 3e e0 4f-0e 26 b9 97 44 d5 25 c0   c..1.>.O.&..D.%.

          Start Time: 1798775626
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
      SHA1 Fingerprint=E4:99:D7:9A:53:97:6B:9C:36:21:3B:96:D4:2B:C0:09:C7:A4:43:69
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
                          04:54:4f:2e:e7:88:fd:c6:fd:7c:08:b7:b9:9f:0f:
                          1c:f3:2d:d7:b9:81:33:46:68:79:06:25:c8:6c:d9:
                          da:56:28:75:fb:3d:64:67:8e:b9:04:c3:af:f9:7f:
                          ce:58:74:5b:7f:ca:7e:49:3b:d8:9c:28:10:7f:ca:
                          ee:86:2b:85:60
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      97:DE:F4:1F:29:65:1F:C1:E6:FA:21:AE:A6:68:A3:B3:A6:AE:0A:84
                  X509v3 Authority Key Identifier:
                      5B:01:37:B6:38:D7:6A:A5:C9:F8:E2:C0:47:04:37:40:D5:21:0A:CC
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:45:02:21:00:a9:85:24:2f:90:cf:b7:49:57:b0:9a:7d:e3:
              5e:85:75:e8:53:46:86:42:14:67:50:bf:3e:d9:74:b7:af:4a:
              f0:02:20:21:6c:9c:18:c3:ec:9b:71:15:a4:27:ab:81:5d:f6:
              cf:f6:93:0d:57:cc:98:66:6c:b9:50:1f:a0:18:9b:9c:37
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec  2 03:00:00 2026 GMT
      notAfter=Mar  2 03:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=E4:99:D7:9A:53:97:6B:9C:36:21:3B:96:D4:2B:C0:09:C7:A4:43:69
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
                          04:54:4f:2e:e7:88:fd:c6:fd:7c:08:b7:b9:9f:0f:
                          1c:f3:2d:d7:b9:81:33:46:68:79:06:25:c8:6c:d9:
                          da:56:28:75:fb:3d:64:67:8e:b9:04:c3:af:f9:7f:
                          ce:58:74:5b:7f:ca:7e:49:3b:d8:9c:28:10:7f:ca:
                          ee:86:2b:85:60
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      97:DE:F4:1F:29:65:1F:C1:E6:FA:21:AE:A6:68:A3:B3:A6:AE:0A:84
                  X509v3 Authority Key Identifier:
                      5B:01:37:B6:38:D7:6A:A5:C9:F8:E2:C0:47:04:37:40:D5:21:0A:CC
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:45:02:21:00:a9:85:24:2f:90:cf:b7:49:57:b0:9a:7d:e3:
              5e:85:75:e8:53:46:86:42:14:67:50:bf:3e:d9:74:b7:af:4a:
              f0:02:20:21:6c:9c:18:c3:ec:9b:71:15:a4:27:ab:81:5d:f6:
              cf:f6:93:0d:57:cc:98:66:6c:b9:50:1f:a0:18:9b:9c:37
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
      Device: 0,82    Inode: 7           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:52:57.613979695 +0000
      Modify: 2027-01-01 03:52:52.999696010 +0000
      Change: 2027-01-01 03:52:52.999696010 +0000
       Birth: 2027-01-01 03:52:52.999610872 +0000
  - command: stat /etc/nginx/tls/shop.key
    output: |2-
        File: /etc/nginx/tls/shop.key
        Size: 241             Blocks: 8          IO Block: 4096   regular file
      Device: 0,82    Inode: 6           Links: 1
      Access: (0600/-rw-------)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:52:57.613979695 +0000
      Modify: 2027-01-01 03:52:40.384483599 +0000
      Change: 2027-01-01 03:52:40.384483599 +0000
       Birth: 2027-01-01 03:52:40.320483601 +0000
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
      Device: 0,82    Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:52:57.551608282 +0000
      Modify: 2027-01-01 03:52:39.367830077 +0000
      Change: 2027-01-01 03:52:39.367830077 +0000
       Birth: 2027-01-01 03:52:39.367791690 +0000
  - command: stat /etc/nginx/conf.d/shop.conf
    output: |2-
        File: /etc/nginx/conf.d/shop.conf
        Size: 271             Blocks: 8          IO Block: 4096   regular file
      Device: 0,82    Inode: 4           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:52:57.551608282 +0000
      Modify: 2027-01-01 03:52:39.367864889 +0000
      Change: 2027-01-01 03:52:39.367864889 +0000
       Birth: 2027-01-01 03:52:39.367830077 +0000
  - command: pg_isready
    output: 127.0.0.1:5432 - accepting connections
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 03:52:53.928964+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6092
      ,,717,,10,postgres,,,,,2027-01-01 03:52:53.929243+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6092
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,50558,2027-01-01 03:53:21.936242+00,,2027-01-01 03:53:21.941034+00,2027-01-01 03:53:21.943723+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6092
      16384,shop,6092,,10,postgres,psql,127.0.0.1,,59414,2027-01-01 03:53:49.544079+00,2027-01-01 03:53:49.574124+00,2027-01-01 03:53:49.574124+00,2027-01-01 03:53:49.574125+00,,,active,,727,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6092
      ,,713,,,,,,,,2027-01-01 03:52:53.832509+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6092
      ,,712,,,,,,,,2027-01-01 03:52:53.801073+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6092
      ,,715,,,,,,,,2027-01-01 03:52:53.916853+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6092
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:53:49.972013+00,0/192CE08,f,shop,2027-01-01 03:52:53.789158+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/37,6096,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/37,,,,,4/37,6096,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,15,672,0,0,48,0,0,0,48,0,48,48,,,,,0,0,0,0,32768,8192
      16398,public,orders,2,30,0,0,31,0,0,0,31,0,31,31,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,11,7634279
      16384,shop,-1,11,7757159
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
      000000010000000000000001,16777216,2027-01-01 03:53:32+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
  - command: psql --csv -c "select * from pg_stat_replication"
    output: pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,backend_xmin,state,sent_lsn,write_lsn,flush_lsn,replay_lsn,write_lag,flush_lag,replay_lag,sync_priority,sync_state,reply_time
  - command: psql --csv -c "select * from pg_stat_archiver"
    output: |-
      archived_count,last_archived_wal,last_archived_time,failed_count,last_failed_wal,last_failed_time,stats_reset
      0,,,0,,,2027-01-01 03:52:42.285469+00
  - command: psql --csv -c "select * from pg_prepared_xacts"
    output: transaction,gid,prepared,owner,database
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,90,1190,325,225,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,3,0,83,1601,904,823,0,0,0,0,0,0,0,,,0,0,266.315,227.823,0,1,0,0,0,
      16384,shop,2,60,0,14,8938,5699,4255,174,21,0,0,0,0,0,,,0,0,11231.085,63.427,232.826,31,0,0,0,
      1,template1,0,877,0,1029,83848,70381,24155,17554,580,28,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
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
      2027-01-01 03:52:53.788 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:52:53.788 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:52:53.788 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:52:53.788 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:52:53.860 GMT [714] LOG:  database system was shut down at 2027-01-01 03:52:52 GMT
      2027-01-01 03:52:53.952 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:52:54.764 GMT [723] postgres@shop FATAL:  database "shop" does not exist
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
      drwx------  2 postgres postgres 1.3K Jan  1 03:52 global
      drwx------  2 postgres postgres   40 Jan  1 03:52 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 03:52 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 03:52 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 03:52 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 03:52 pg_logical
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
      -rw-------  1 postgres postgres 16M Jan  1 03:53 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:52 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 03:52 .
      drwxr-xr-x 5 root     root     120 Jan  1 03:52 ..
      -rw------- 1 postgres postgres 714 Jan  1 03:52 postgresql.log
  - command: stat /var/lib/postgresql
    output: |2-
        File: /var/lib/postgresql
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,62    Inode: 1           Links: 3
      Access: (0755/drwxr-xr-x)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:53:54.696480365 +0000
      Modify: 2027-01-01 03:52:40.920483575 +0000
      Change: 2027-01-01 03:52:40.920483575 +0000
       Birth: 2027-01-01 03:52:38.004483702 +0000
  - command: stat /var/lib/postgresql/data
    output: |2-
        File: /var/lib/postgresql/data
        Size: 540             Blocks: 0          IO Block: 4096   directory
      Device: 0,62    Inode: 2           Links: 19
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:53:54.796480361 +0000
      Modify: 2027-01-01 03:52:53.793536866 +0000
      Change: 2027-01-01 03:52:53.793536866 +0000
       Birth: 2027-01-01 03:52:40.920483575 +0000
  - command: stat /var/lib/postgresql/data/pg_wal
    output: |2-
        File: /var/lib/postgresql/data/pg_wal
        Size: 80              Blocks: 0          IO Block: 4096   directory
      Device: 0,62    Inode: 3           Links: 3
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:52:43.608483458 +0000
      Modify: 2027-01-01 03:52:42.268483517 +0000
      Change: 2027-01-01 03:52:42.268483517 +0000
       Birth: 2027-01-01 03:52:40.920483575 +0000
  - command: stat /var/lib/postgresql/data/postgresql.conf
    output: |2-
        File: /var/lib/postgresql/data/postgresql.conf
        Size: 256             Blocks: 8          IO Block: 4096   regular file
      Device: 0,62    Inode: 27          Links: 1
      Access: (0600/-rw-------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:52:53.592483024 +0000
      Modify: 2027-01-01 03:52:52.810277191 +0000
      Change: 2027-01-01 03:52:52.810277191 +0000
       Birth: 2027-01-01 03:52:40.927133019 +0000
  - command: redis-cli ping
    output: PONG
  - command: redis-cli set probe 1
    output: OOM command not allowed when used memory > 'maxmemory'.
  - command: redis-cli get probe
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
      run_id:2e693e4497f0c73a95e7e7c2e7137a121545aa33
      tcp_port:6379
      server_time_usec:1798775636002072
      uptime_in_seconds:61
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3613523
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
      used_memory:69063856
      used_memory_human:65.86M
      used_memory_rss:81784832
      used_memory_rss_human:78.00M
      used_memory_peak:69097456
      used_memory_peak_human:65.90M
      used_memory_peak_perc:99.95%
      used_memory_overhead:1337336
      used_memory_startup:876040
      used_memory_dataset:67726520
      used_memory_dataset_perc:99.32%
      allocator_allocated:69578408
      allocator_active:69926912
      allocator_resident:73666560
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
      allocator_frag_ratio:1.01
      allocator_frag_bytes:348504
      allocator_rss_ratio:1.05
      allocator_rss_bytes:3739648
      rss_overhead_ratio:1.11
      rss_overhead_bytes:8118272
      mem_fragmentation_ratio:1.18
      mem_fragmentation_bytes:12761608
      mem_not_counted_for_evict:0
      mem_replication_backlog:0
      mem_total_replication_buffers:0
      mem_clients_slaves:0
      mem_clients_normal:1800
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
      rdb_changes_since_last_save:0
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798775613
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:0
      rdb_current_bgsave_time_sec:-1
      rdb_saves:2
      rdb_last_cow_size:409600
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
      total_connections_received:8
      total_commands_processed:92
      instantaneous_ops_per_sec:1
      total_net_input_bytes:65893281
      total_net_output_bytes:1780
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:0.04
      instantaneous_output_kbps:0.04
      instantaneous_input_repl_kbps:0.00
      instantaneous_output_repl_kbps:0.00
      rejected_connections:0
      sync_full:0
      sync_partial_ok:0
      sync_partial_err:0
      expired_keys:0
      expired_stale_perc:0.00
      expired_time_cap_reached_count:0
      expire_cycle_cpu_milliseconds:1
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:24043
      current_eviction_exceeded_time:24043
      keyspace_hits:0
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:11015
      total_forks:2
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
      total_error_replies:18
      dump_payload_sanitizations:0
      total_reads_processed:1490
      total_writes_processed:107
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:2
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:918ea0460655323c2de0977b82cf3cbd554d2f04
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.138127
      used_cpu_user:0.061390
      used_cpu_sys_children:0.016755
      used_cpu_user_children:0.058346
      used_cpu_sys_main_thread:0.137905
      used_cpu_user_main_thread:0.061291

      # Modules

      # Errorstats
      errorstat_ERR:count=6
      errorstat_OOM:count=12

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=8203,expires=3,avg_ttl=86372976
  - command: redis-cli config get '*'
    output: |-
      stop-writes-on-bgsave-error
      yes
      slave-lazy-flush
      no
      requirepass

      slave-serve-stale-data
      yes
      pidfile

      tls-ciphersuites

      replica-read-only
      yes
      dynamic-hz
      yes
      tls-client-key-file-pass

      save
      5 100
      client-query-buffer-limit
      1073741824
      rdb-save-incremental-fsync
      yes
      tls-port
      0
      lazyfree-lazy-server-del
      no
      cluster-config-file
      nodes.conf
      io-threads
      1
      repl-backlog-ttl
      3600
      replicaof

      repl-disable-tcp-nodelay
      no
      zset-max-listpack-entries
      128
      acllog-max-len
      128
      sanitize-dump-payload
      no
      tls-ca-cert-dir

      bind
      127.0.0.1
      tls-replication
      no
      list-compress-depth
      0
      slave-announce-ip

      replica-ignore-disk-write-errors
      no
      latency-tracking
      yes
      cluster-link-sendbuf-limit
      0
      cluster-announce-ip

      lua-time-limit
      5000
      lfu-decay-time
      1
      rdbchecksum
      yes
      jemalloc-bg-thread
      yes
      tls-session-cache-size
      20480
      enable-protected-configs
      no
      io-threads-do-reads
      no
      active-defrag-threshold-upper
      100
      latency-tracking-info-percentiles
      50 99 99.9
      no-appendfsync-on-rewrite
      no
      databases
      16
      replica-announce-port
      0
      aof-disable-auto-gc
      no
      tracking-table-max-keys
      1000000
      aof-use-rdb-preamble
      yes
      unixsocket

      tcp-keepalive
      300
      auto-aof-rewrite-min-size
      67108864
      tls-client-key-file

      bgsave_cpulist

      cluster-migration-barrier
      1
      active-expire-effort
      1
      tls-client-cert-file

      activedefrag
      no
      protected-mode
      yes
      slave-read-only
      yes
      stream-node-max-bytes
      4096
      zset-max-listpack-value
      64
      cluster-enabled
      no
      always-show-logo
      no
      repl-ping-slave-period
      10
      stream-node-max-entries
      100
      aof-timestamp-enabled
      no
      unixsocketperm
      0
      cluster-node-timeout
      15000
      enable-debug-command
      no
      daemonize
      no
      maxmemory-eviction-tenacity
      10
      zset-max-ziplist-entries
      128
      activerehashing
      yes
      tls-cert-file

      aof_rewrite_cpulist

      replica-announced
      yes
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      busy-reply-threshold
      5000
      proto-max-bulk-len
      536870912
      slowlog-max-len
      128
      proc-title-template
      {title} {listen-addr} {server-mode}
      lazyfree-lazy-expire
      no
      cluster-slave-validity-factor
      10
      cluster-replica-no-failover
      no
      tls-dh-params-file

      lfu-log-factor
      10
      replica-lazy-flush
      no
      slaveof

      bind-source-addr

      list-max-ziplist-size
      -2
      latency-monitor-threshold
      0
      maxclients
      10000
      min-slaves-to-write
      0
      repl-diskless-sync-delay
      5
      shutdown-on-sigint
      default
      cluster-announce-hostname

      maxmemory
      67108864
      dbfilename
      dump.rdb
      socket-mark-id
      0
      repl-diskless-sync
      yes
      propagation-error-behavior
      ignore
      active-defrag-threshold-lower
      10
      tls-prefer-server-ciphers
      no
      slowlog-log-slower-than
      10000
      cluster-replica-validity-factor
      10
      appendfilename
      appendonly.aof
      crash-memcheck-enabled
      yes
      shutdown-on-sigterm
      default
      active-defrag-ignore-bytes
      104857600
      cluster-slave-no-failover
      no
      syslog-ident
      redis
      cluster-preferred-endpoint-type
      ip
      disable-thp
      yes
      lazyfree-lazy-user-flush
      no
      cluster-allow-replica-migration
      yes
      cluster-allow-pubsubshard-when-down
      yes
      appendonly
      no
      repl-timeout
      60
      ignore-warnings

      rdb-del-sync-files
      no
      dir
      /var/lib/redis
      list-max-listpack-size
      -2
      auto-aof-rewrite-percentage
      100
      maxmemory-samples
      5
      masteruser

      tls-session-cache-timeout
      300
      cluster-require-full-coverage
      yes
      shutdown-timeout
      10
      active-defrag-cycle-min
      1
      rdbcompression
      yes
      syslog-enabled
      no
      masterauth

      appenddirname
      appendonlydir
      port
      6379
      set-proc-title
      yes
      hz
      10
      syslog-facility
      local0
      lazyfree-lazy-eviction
      no
      aof-load-truncated
      yes
      aclfile

      tls-key-file

      min-replicas-to-write
      0
      replica-announce-ip

      active-defrag-max-scan-fields
      1000
      server_cpulist

      tls-session-caching
      yes
      hll-sparse-max-bytes
      3000
      notify-keyspace-events

      replica-priority
      100
      hash-max-ziplist-value
      64
      appendfsync
      everysec
      repl-diskless-sync-max-replicas
      0
      oom-score-adj
      no
      aof-rewrite-incremental-fsync
      yes
      cluster-port
      0
      repl-ping-replica-period
      10
      tls-ciphers

      set-max-intset-entries
      512
      slave-priority
      100
      hash-max-listpack-entries
      512
      acl-pubsub-default
      resetchannels
      timeout
      0
      maxmemory-clients
      0
      tls-protocols

      lazyfree-lazy-user-del
      no
      supervised
      no
      tcp-backlog
      511
      min-slaves-max-lag
      10
      enable-module-command
      no
      repl-diskless-load
      disabled
      oom-score-adj-values
      0 200 800
      replica-ignore-maxmemory
      yes
      slave-announce-port
      0
      crash-log-enabled
      yes
      zset-max-ziplist-value
      64
      tls-auth-clients
      yes
      cluster-allow-reads-when-down
      no
      maxmemory-policy
      noeviction
      active-defrag-cycle-max
      25
      hash-max-listpack-value
      64
      cluster-announce-tls-port
      0
      tls-cluster
      no
      logfile
      /var/log/redis/redis-server.log
      hash-max-ziplist-entries
      512
      bio_cpulist

      cluster-announce-port
      0
      cluster-announce-bus-port
      0
      loglevel
      notice
      repl-backlog-size
      1048576
      slave-ignore-maxmemory
      yes
      tls-ca-cert-file

      min-replicas-max-lag
      10
      replica-serve-stale-data
      yes
      tls-key-file-pass
  - command: redis-cli dbsize
    output: '8203'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:37780 laddr=127.0.0.1:6379 fd=7 name=shop age=33 idle=11 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=13 addr=127.0.0.1:39860 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      0
      1798775611
      17283
      MSET
      session:00001c20
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001c21
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001c22
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001c23
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001c24
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001c25
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001c26
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001c27
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001c28
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001c29
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001c2a
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001c2b
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001c2c
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001c2d
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001c2e
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      ... (170 more arguments)
      127.0.0.1:37836
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798775613'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:000004ff"' with 8000 bytes

      -------- summary -------

      Sampled 8203 keys in the keyspace!
      Total key length in bytes is 131248 (avg len 16.00)

      Biggest string found '"session:000004ff"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      8203 strings with 65606000 bytes (100.00% of keys, avg size 7997.81)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli scan 0 count 20
    output: |-
      11520
      session:000004ff
      session:00000b82
      session:000008da
      session:000013fe
      session:00000bbd
      session:00000428
      session:0000043b
      session:0000118b
      session:00000551
      session:000018cf
      session:0000119c
      session:000019f0
      session:00000d37
      session:000012f1
      session:000010c8
      session:00001b2e
      session:00000356
      session:00001a20
      session:00001afa
      session:000002c0
      session:00001d5a
  - command: redis-cli randomkey
    output: session:000009f8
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
      802:C 01 Jan 2027 03:52:55.877 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:52:55.877 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:52:55.877 # Configuration loaded
      802:M 01 Jan 2027 03:52:55.909 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:52:55.939 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:52:55.939 # Server initialized
      802:M 01 Jan 2027 03:52:55.939 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:52:55.942 * Ready to accept connections
      802:M 01 Jan 2027 03:53:27.332 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:53:27.332 * Background saving started by pid 3001
      3001:C 01 Jan 2027 03:53:27.413 * DB saved on disk
      3001:C 01 Jan 2027 03:53:27.414 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:53:27.453 * Background saving terminated with success
      802:M 01 Jan 2027 03:53:31.959 # WARNING: the new maxmemory value set via CONFIG SET (67108864) is smaller than the current memory usage (69077688). This will result in key eviction and/or the inability to accept new write commands depending on the maxmemory-policy.
      802:M 01 Jan 2027 03:53:33.007 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:53:33.018 * Background saving started by pid 3003
      3003:C 01 Jan 2027 03:53:33.486 * DB saved on disk
      3003:C 01 Jan 2027 03:53:33.487 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:53:33.552 * Background saving terminated with success
  - command: ls -lah /var/lib/redis
    output: |-
      total 984K
      drwxr-xr-x  2 redis redis   60 Jan  1 03:53 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
      -rw-r--r--  1 redis redis 978K Jan  1 03:53 dump.rdb
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 root root   60 Jan  1 03:52 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      -rw-r--r--  1 root root  128 Jan  1 03:52 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 03:52 .
      drwxr-xr-x 5 root  root   120 Jan  1 03:52 ..
      -rw-r--r-- 1 redis redis 1.9K Jan  1 03:53 redis-server.log
  - command: stat /var/lib/redis
    output: |2-
        File: /var/lib/redis
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,66    Inode: 1           Links: 2
      Access: (0755/drwxr-xr-x)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 03:53:59.352480163 +0000
      Modify: 2027-01-01 03:53:33.480481288 +0000
      Change: 2027-01-01 03:53:33.480481288 +0000
       Birth: 2027-01-01 03:52:38.020483701 +0000
  - command: stat /var/lib/redis/dump.rdb
    output: |2-
        File: /var/lib/redis/dump.rdb
        Size: 1000678         Blocks: 1960       IO Block: 4096   regular file
      Device: 0,66    Inode: 3           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 03:53:33.012481309 +0000
      Modify: 2027-01-01 03:53:33.480481288 +0000
      Change: 2027-01-01 03:53:33.480481288 +0000
       Birth: 2027-01-01 03:53:33.012481309 +0000
  - command: stat /etc/redis/redis.conf
    output: |2-
        File: /etc/redis/redis.conf
        Size: 128             Blocks: 8          IO Block: 4096   regular file
      Device: 0,75    Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:52:55.872482925 +0000
      Modify: 2027-01-01 03:52:39.367899300 +0000
      Change: 2027-01-01 03:52:39.367899300 +0000
       Birth: 2027-01-01 03:52:39.367864889 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:52:59 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:53:43 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:43 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:45 shop-1 shop[1209]: INFO GET /checkout 503
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Loaded: loaded (/lib/systemd/system/nginx.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:52:57 UTC
         Main PID: 902
           CGroup: /system.slice/nginx.service
                   └─902 nginx: master process nginx -g daemon off;

      Jan 01 03:52:57 shop-1 systemd[1]: Started nginx.service.
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Loaded: loaded (/lib/systemd/system/postgresql.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:52:53 UTC
         Main PID: 702
           CGroup: /system.slice/postgresql.service
                   └─702 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data

      Jan 01 03:52:53 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:52:53.788 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:52:53.788 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Loaded: loaded (/lib/systemd/system/redis-server.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:52:55 UTC
         Main PID: 802
           CGroup: /system.slice/redis-server.service
                   └─802 /usr/bin/redis-server 127.0.0.1:6379

      Jan 01 03:52:55 shop-1 systemd[1]: Started redis-server.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 03:52:59 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:52:59 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:53:20 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:53:23 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:53:24 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:24 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:25 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:25 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:53:26 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:53:36 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:36 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:36 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:37 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:38 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:38 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:38 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:39 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:39 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:39 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:39 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:41 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:41 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:41 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:42 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:43 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:43 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:43 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:43 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:45 shop-1 shop[1209]: INFO GET /checkout 503
  - command: journalctl -u nginx
    output: 'Jan 01 03:52:57 shop-1 systemd[1]: Started nginx.service.'
  - command: journalctl -u postgresql
    output: |-
      Jan 01 03:52:53 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:52:53.788 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:52:53.788 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u redis-server
    output: 'Jan 01 03:52:55 shop-1 systemd[1]: Started redis-server.service.'
  - command: deploy history
    output: |-
      2026-12-25 20:35:39 deployed shop 2.3.0
      2027-01-01 03:52:59 deployed shop 2.4.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 20:35:39 deployed shop 2.3.0
      2027-01-01 03:52:59 deployed shop 2.4.0
  - command: cat /var/log/nginx/error.log
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:53:36 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:53:36 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:53:37 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:53:38 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:53:38 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:53:39 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:53:41 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:53:41 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:53:42 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:53:42 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:53:42 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:53:43 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:53:43 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:53:44 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:53:45 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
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
      def total(cart):
          return cart["items"] * cart["price"]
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
      -rw-r--r-- 1 root root   58 Jan  1 03:52 pricing.py
  - command: stat /srv/shop/current
    output: |2-
        File: /srv/shop/current -> /srv/shop/releases/2.4.0
        Size: 24              Blocks: 0          IO Block: 4096   symbolic link
      Device: 0,69    Inode: 10          Links: 1
      Access: (0777/lrwxrwxrwx)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:52:59.664482760 +0000
      Modify: 2027-01-01 03:52:59.344820968 +0000
      Change: 2027-01-01 03:52:59.344820968 +0000
       Birth: 2027-01-01 03:52:59.344820968 +0000
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:29:29+00
      2,3750,2027-01-01 03:30:16+00
      3,2500,2027-01-01 03:31:03+00
      4,1250,2027-01-01 03:31:50+00
      5,3750,2027-01-01 03:32:37+00
      6,2500,2027-01-01 03:33:24+00
      7,1250,2027-01-01 03:34:11+00
      8,3750,2027-01-01 03:34:58+00
      9,2500,2027-01-01 03:35:45+00
      10,1250,2027-01-01 03:36:32+00
      11,3750,2027-01-01 03:37:19+00
      12,2500,2027-01-01 03:38:06+00
      13,1250,2027-01-01 03:38:53+00
      14,3750,2027-01-01 03:39:40+00
      15,2500,2027-01-01 03:40:27+00
      16,1250,2027-01-01 03:41:14+00
      17,3750,2027-01-01 03:42:01+00
      18,2500,2027-01-01 03:42:48+00
      19,1250,2027-01-01 03:43:35+00
      20,3750,2027-01-01 03:44:22+00
      21,2500,2027-01-01 03:45:09+00
      22,1250,2027-01-01 03:45:56+00
      23,3750,2027-01-01 03:46:43+00
      24,2500,2027-01-01 03:47:30+00
      25,1250,2027-01-01 03:48:17+00
      26,3750,2027-01-01 03:49:04+00
      27,2500,2027-01-01 03:49:51+00
      28,1250,2027-01-01 03:50:38+00
      29,3750,2027-01-01 03:51:25+00
      30,2500,2027-01-01 03:52:12+00
      31,2500,2027-01-01 03:53:27+00
  - command: cat /srv/shop/current/pricing.py
    output: |-
      def total(cart):
          return cart["items"] * cart["price"]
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
      -rw-r--r-- 1 root root   58 Jan  1 03:52 pricing.py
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
      -rw-r--r-- 1 root root 1.9K Jan  1 03:53 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:52 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   16K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G  980K  1.0G   1% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 507126 16270090    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1305  3083843    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
  - command: du -ah --max-depth=2 --threshold=64k /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      24M     /var/lib/postgresql/data/base
      560K    /var/lib/postgresql/data/global
      16M     /var/lib/postgresql/data/pg_wal
      41M     /var/lib/postgresql/data
      41M     /var/lib/postgresql
      980K    /var/lib/redis/dump.rdb
      980K    /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21028 ?        S    03:52   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5708 ?        Ss   03:52   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6268 ?        Ss   03:52   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6488 ?        Ss   03:52   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6784 ?        Ss   03:52   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9076 ?        Ss   03:52   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8356 ?        Ss   03:52   0:00 postgres: logical replication launcher
      redis        802  0.3  0.3 137632 80144 ?        Sl   03:52   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8184 ?        S    03:52   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7924 ?        S    03:52   0:00 nginx: worker process
      root        1209  0.8  0.1 138476 46724 ?        S    03:52   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15364 ?        Ss   03:53   0:00 postgres: reports shop 10.0.4.22(50558) idle
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   721 (estab 4, closed 711, orphaned 0, timewait 103)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     5549824    17617036     1106916     2938188    19131364
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.3Gi        16Gi       1.1Gi       2.8Gi        18Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        5477       17146        1080        2869       18625
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           5          16           1           2          18
      Swap:              0           0           0
  - command: uptime
    output: ' 03:54:06 up  1:29,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: nproc
    output: '2'
  - command: date
    output: Fri Jan  1 03:54:06 UTC 2027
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
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 1802
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 0 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:54:08 UTC 2027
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
- name: after-raise-limit
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:13 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:13 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:15 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:15 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:15 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:16 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:16 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:16 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:16 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:16 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:17 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:17 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:17 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:17 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:18 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:18 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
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
      run_id:2e693e4497f0c73a95e7e7c2e7137a121545aa33
      tcp_port:6379
      server_time_usec:1798775660740484
      uptime_in_seconds:85
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3613548
      executable:/usr/bin/redis-server
      config_file:/etc/redis/redis.conf
      io_threads_active:0

      # Clients
      connected_clients:2
      cluster_connections:0
      maxclients:10000
      client_recent_max_input_buffer:20480
      client_recent_max_output_buffer:0
      blocked_clients:0
      tracking_clients:0
      clients_in_timeout_table:0

      # Memory
      used_memory:69379840
      used_memory_human:66.17M
      used_memory_rss:81915904
      used_memory_rss_human:78.12M
      used_memory_peak:69379840
      used_memory_peak_human:66.17M
      used_memory_peak_perc:100.00%
      used_memory_overhead:1358648
      used_memory_startup:876040
      used_memory_dataset:68021192
      used_memory_dataset_perc:99.30%
      allocator_allocated:69808704
      allocator_active:70209536
      allocator_resident:73965568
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
      maxmemory:268435456
      maxmemory_human:256.00M
      maxmemory_policy:noeviction
      allocator_frag_ratio:1.01
      allocator_frag_bytes:400832
      allocator_rss_ratio:1.05
      allocator_rss_bytes:3756032
      rss_overhead_ratio:1.11
      rss_overhead_bytes:7950336
      mem_fragmentation_ratio:1.18
      mem_fragmentation_bytes:12576008
      mem_not_counted_for_evict:0
      mem_replication_backlog:0
      mem_total_replication_buffers:0
      mem_clients_slaves:0
      mem_clients_normal:22272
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
      rdb_changes_since_last_save:12
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798775613
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:0
      rdb_current_bgsave_time_sec:-1
      rdb_saves:2
      rdb_last_cow_size:409600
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
      total_connections_received:22
      total_commands_processed:17324
      instantaneous_ops_per_sec:2
      total_net_input_bytes:66561311
      total_net_output_bytes:352975
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:1.28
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
      expire_cycle_cpu_milliseconds:2
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:38825
      current_eviction_exceeded_time:0
      keyspace_hits:16407
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:11015
      total_forks:2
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
      total_error_replies:19
      dump_payload_sanitizations:0
      total_reads_processed:3933
      total_writes_processed:2536
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:3
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:918ea0460655323c2de0977b82cf3cbd554d2f04
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.189536
      used_cpu_user:0.105936
      used_cpu_sys_children:0.016755
      used_cpu_user_children:0.058346
      used_cpu_sys_main_thread:0.184357
      used_cpu_user_main_thread:0.110614

      # Modules

      # Errorstats
      errorstat_ERR:count=6
      errorstat_OOM:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=8215,expires=14,avg_ttl=86374169
  - command: redis-cli config get '*'
    output: |-
      stop-writes-on-bgsave-error
      yes
      slave-lazy-flush
      no
      requirepass

      slave-serve-stale-data
      yes
      pidfile

      tls-ciphersuites

      replica-read-only
      yes
      dynamic-hz
      yes
      tls-client-key-file-pass

      save
      5 100
      client-query-buffer-limit
      1073741824
      rdb-save-incremental-fsync
      yes
      tls-port
      0
      lazyfree-lazy-server-del
      no
      cluster-config-file
      nodes.conf
      io-threads
      1
      repl-backlog-ttl
      3600
      replicaof

      repl-disable-tcp-nodelay
      no
      zset-max-listpack-entries
      128
      acllog-max-len
      128
      sanitize-dump-payload
      no
      tls-ca-cert-dir

      bind
      127.0.0.1
      tls-replication
      no
      list-compress-depth
      0
      slave-announce-ip

      replica-ignore-disk-write-errors
      no
      latency-tracking
      yes
      cluster-link-sendbuf-limit
      0
      cluster-announce-ip

      lua-time-limit
      5000
      lfu-decay-time
      1
      rdbchecksum
      yes
      jemalloc-bg-thread
      yes
      tls-session-cache-size
      20480
      enable-protected-configs
      no
      io-threads-do-reads
      no
      active-defrag-threshold-upper
      100
      latency-tracking-info-percentiles
      50 99 99.9
      no-appendfsync-on-rewrite
      no
      databases
      16
      replica-announce-port
      0
      aof-disable-auto-gc
      no
      tracking-table-max-keys
      1000000
      aof-use-rdb-preamble
      yes
      unixsocket

      tcp-keepalive
      300
      auto-aof-rewrite-min-size
      67108864
      tls-client-key-file

      bgsave_cpulist

      cluster-migration-barrier
      1
      active-expire-effort
      1
      tls-client-cert-file

      activedefrag
      no
      protected-mode
      yes
      slave-read-only
      yes
      stream-node-max-bytes
      4096
      zset-max-listpack-value
      64
      cluster-enabled
      no
      always-show-logo
      no
      repl-ping-slave-period
      10
      stream-node-max-entries
      100
      aof-timestamp-enabled
      no
      unixsocketperm
      0
      cluster-node-timeout
      15000
      enable-debug-command
      no
      daemonize
      no
      maxmemory-eviction-tenacity
      10
      zset-max-ziplist-entries
      128
      activerehashing
      yes
      tls-cert-file

      aof_rewrite_cpulist

      replica-announced
      yes
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      busy-reply-threshold
      5000
      proto-max-bulk-len
      536870912
      slowlog-max-len
      128
      proc-title-template
      {title} {listen-addr} {server-mode}
      lazyfree-lazy-expire
      no
      cluster-slave-validity-factor
      10
      cluster-replica-no-failover
      no
      tls-dh-params-file

      lfu-log-factor
      10
      replica-lazy-flush
      no
      slaveof

      bind-source-addr

      list-max-ziplist-size
      -2
      latency-monitor-threshold
      0
      maxclients
      10000
      min-slaves-to-write
      0
      repl-diskless-sync-delay
      5
      shutdown-on-sigint
      default
      cluster-announce-hostname

      maxmemory
      268435456
      dbfilename
      dump.rdb
      socket-mark-id
      0
      repl-diskless-sync
      yes
      propagation-error-behavior
      ignore
      active-defrag-threshold-lower
      10
      tls-prefer-server-ciphers
      no
      slowlog-log-slower-than
      10000
      cluster-replica-validity-factor
      10
      appendfilename
      appendonly.aof
      crash-memcheck-enabled
      yes
      shutdown-on-sigterm
      default
      active-defrag-ignore-bytes
      104857600
      cluster-slave-no-failover
      no
      syslog-ident
      redis
      cluster-preferred-endpoint-type
      ip
      disable-thp
      yes
      lazyfree-lazy-user-flush
      no
      cluster-allow-replica-migration
      yes
      cluster-allow-pubsubshard-when-down
      yes
      appendonly
      no
      repl-timeout
      60
      ignore-warnings

      rdb-del-sync-files
      no
      dir
      /var/lib/redis
      list-max-listpack-size
      -2
      auto-aof-rewrite-percentage
      100
      maxmemory-samples
      5
      masteruser

      tls-session-cache-timeout
      300
      cluster-require-full-coverage
      yes
      shutdown-timeout
      10
      active-defrag-cycle-min
      1
      rdbcompression
      yes
      syslog-enabled
      no
      masterauth

      appenddirname
      appendonlydir
      port
      6379
      set-proc-title
      yes
      hz
      10
      syslog-facility
      local0
      lazyfree-lazy-eviction
      no
      aof-load-truncated
      yes
      aclfile

      tls-key-file

      min-replicas-to-write
      0
      replica-announce-ip

      active-defrag-max-scan-fields
      1000
      server_cpulist

      tls-session-caching
      yes
      hll-sparse-max-bytes
      3000
      notify-keyspace-events

      replica-priority
      100
      hash-max-ziplist-value
      64
      appendfsync
      everysec
      repl-diskless-sync-max-replicas
      0
      oom-score-adj
      no
      aof-rewrite-incremental-fsync
      yes
      cluster-port
      0
      repl-ping-replica-period
      10
      tls-ciphers

      set-max-intset-entries
      512
      slave-priority
      100
      hash-max-listpack-entries
      512
      acl-pubsub-default
      resetchannels
      timeout
      0
      maxmemory-clients
      0
      tls-protocols

      lazyfree-lazy-user-del
      no
      supervised
      no
      tcp-backlog
      511
      min-slaves-max-lag
      10
      enable-module-command
      no
      repl-diskless-load
      disabled
      oom-score-adj-values
      0 200 800
      replica-ignore-maxmemory
      yes
      slave-announce-port
      0
      crash-log-enabled
      yes
      zset-max-ziplist-value
      64
      tls-auth-clients
      yes
      cluster-allow-reads-when-down
      no
      maxmemory-policy
      noeviction
      active-defrag-cycle-max
      25
      hash-max-listpack-value
      64
      cluster-announce-tls-port
      0
      tls-cluster
      no
      logfile
      /var/log/redis/redis-server.log
      hash-max-ziplist-entries
      512
      bio_cpulist

      cluster-announce-port
      0
      cluster-announce-bus-port
      0
      loglevel
      notice
      repl-backlog-size
      1048576
      slave-ignore-maxmemory
      yes
      tls-ca-cert-file

      min-replicas-max-lag
      10
      replica-serve-stale-data
      yes
      tls-key-file-pass
  - command: redis-cli dbsize
    output: '8215'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:37780 laddr=127.0.0.1:6379 fd=7 name=shop age=58 idle=2 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=5 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=27 addr=127.0.0.1:34170 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:000004ff"' with 8000 bytes

      -------- summary -------

      Sampled 8215 keys in the keyspace!
      Total key length in bytes is 131429 (avg len 16.00)

      Biggest string found '"session:000004ff"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      8215 strings with 65628001 bytes (100.00% of keys, avg size 7988.80)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli randomkey
    output: session:00000e4a
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:52:59 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:54:17 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:54:18 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:54:18 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:54:19 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:19 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 03:52:59 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:52:59 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:53:20 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:53:23 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:53:24 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:24 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:25 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:25 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:53:26 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:53:36 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:36 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:36 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:37 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:38 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:38 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:38 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:39 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:39 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:39 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:39 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:41 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:41 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:41 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:42 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:43 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:43 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:43 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:43 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:45 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:10 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:10 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:13 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:54:13 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:14 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:14 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:14 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:54:15 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:54:15 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:54:15 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:16 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:16 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:16 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:54:16 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:54:16 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:54:17 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:17 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:17 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:17 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:54:18 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:54:18 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:54:19 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:19 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:54:13 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:13 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:14 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:14 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:15 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:15 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:16 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:17 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:17 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:17 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:17 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:18 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:18 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:19 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:19 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:29:29+00
      2,3750,2027-01-01 03:30:16+00
      3,2500,2027-01-01 03:31:03+00
      4,1250,2027-01-01 03:31:50+00
      5,3750,2027-01-01 03:32:37+00
      6,2500,2027-01-01 03:33:24+00
      7,1250,2027-01-01 03:34:11+00
      8,3750,2027-01-01 03:34:58+00
      9,2500,2027-01-01 03:35:45+00
      10,1250,2027-01-01 03:36:32+00
      11,3750,2027-01-01 03:37:19+00
      12,2500,2027-01-01 03:38:06+00
      13,1250,2027-01-01 03:38:53+00
      14,3750,2027-01-01 03:39:40+00
      15,2500,2027-01-01 03:40:27+00
      16,1250,2027-01-01 03:41:14+00
      17,3750,2027-01-01 03:42:01+00
      18,2500,2027-01-01 03:42:48+00
      19,1250,2027-01-01 03:43:35+00
      20,3750,2027-01-01 03:44:22+00
      21,2500,2027-01-01 03:45:09+00
      22,1250,2027-01-01 03:45:56+00
      23,3750,2027-01-01 03:46:43+00
      24,2500,2027-01-01 03:47:30+00
      25,1250,2027-01-01 03:48:17+00
      26,3750,2027-01-01 03:49:04+00
      27,2500,2027-01-01 03:49:51+00
      28,1250,2027-01-01 03:50:38+00
      29,3750,2027-01-01 03:51:25+00
      30,2500,2027-01-01 03:52:12+00
      31,2500,2027-01-01 03:53:27+00
      32,2500,2027-01-01 03:54:15+00
      33,2500,2027-01-01 03:54:17+00
      34,2500,2027-01-01 03:54:18+00
      35,2500,2027-01-01 03:54:20+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:52 .
      drwxr-xr-x 5 root root  120 Jan  1 03:52 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:54 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:52 error.log
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 508634 16268582    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21028 ?        S    03:52   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5708 ?        Ss   03:52   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6268 ?        Ss   03:52   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6492 ?        Ss   03:52   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6784 ?        Ss   03:52   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9076 ?        Ss   03:52   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8356 ?        Ss   03:52   0:00 postgres: logical replication launcher
      redis        802  0.4  0.3 137632 80180 ?        Sl   03:52   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8184 ?        S    03:52   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.1  0.0  12288  7924 ?        S    03:52   0:00 nginx: worker process
      root        1209  0.6  0.1 138476 46732 ?        S    03:52   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15364 ?        Ss   03:53   0:00 postgres: reports shop 10.0.4.22(50558) idle
  - command: ss -s
    output: |-
      Total: 14
      TCP:   776 (estab 4, closed 766, orphaned 0, timewait 153)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     5797432    17322188     1088268     2966964    18883756
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.5Gi        16Gi       1.0Gi       2.8Gi        17Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        5677       16900        1067        2902       18425
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           5          16           1           2          17
      Swap:              0           0           0
  - command: uptime
    output: ' 03:54:36 up  1:29,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 03:54:36 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 38238
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 7 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:54:37 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-evict
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:13 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:13 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:15 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:15 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:15 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:16 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:16 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:16 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:17 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:17 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:17 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:17 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:18 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:18 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:18 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:20 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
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
      run_id:c26062e037a8500d448fb1dcf27889b465f7124d
      tcp_port:6379
      server_time_usec:1798775662074870
      uptime_in_seconds:85
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3613549
      executable:/usr/bin/redis-server
      config_file:/etc/redis/redis.conf
      io_threads_active:0

      # Clients
      connected_clients:2
      cluster_connections:0
      maxclients:10000
      client_recent_max_input_buffer:20480
      client_recent_max_output_buffer:0
      blocked_clients:0
      tracking_clients:0
      clients_in_timeout_table:0

      # Memory
      used_memory:67108952
      used_memory_human:64.00M
      used_memory_rss:81797120
      used_memory_rss_human:78.01M
      used_memory_peak:69358216
      used_memory_peak_human:66.15M
      used_memory_peak_perc:96.76%
      used_memory_overhead:1347680
      used_memory_startup:876072
      used_memory_dataset:65761272
      used_memory_dataset_perc:99.29%
      allocator_allocated:67665128
      allocator_active:68071424
      allocator_resident:73846784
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
      maxmemory_policy:allkeys-lru
      allocator_frag_ratio:1.01
      allocator_frag_bytes:406296
      allocator_rss_ratio:1.08
      allocator_rss_bytes:5775360
      rss_overhead_ratio:1.11
      rss_overhead_bytes:7950336
      mem_fragmentation_ratio:1.22
      mem_fragmentation_bytes:14728112
      mem_not_counted_for_evict:0
      mem_replication_backlog:0
      mem_total_replication_buffers:0
      mem_clients_slaves:0
      mem_clients_normal:22272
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
      rdb_changes_since_last_save:12
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798775616
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:2
      rdb_current_bgsave_time_sec:-1
      rdb_saves:2
      rdb_last_cow_size:458752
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
      total_connections_received:22
      total_commands_processed:17321
      instantaneous_ops_per_sec:1
      total_net_input_bytes:66561230
      total_net_output_bytes:355696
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
      expire_cycle_cpu_milliseconds:3
      evicted_keys:275
      evicted_clients:0
      total_eviction_exceeded_time:41396
      current_eviction_exceeded_time:0
      keyspace_hits:16407
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:55409
      total_forks:2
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
      total_error_replies:19
      dump_payload_sanitizations:0
      total_reads_processed:3956
      total_writes_processed:2526
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:3
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:9262f188ec5046fcbd7384052a5e9796a4997325
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.148702
      used_cpu_user:0.137293
      used_cpu_sys_children:0.011510
      used_cpu_user_children:0.073741
      used_cpu_sys_main_thread:0.150432
      used_cpu_user_main_thread:0.135032

      # Modules

      # Errorstats
      errorstat_ERR:count=6
      errorstat_OOM:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=7940,expires=14,avg_ttl=86376016
  - command: redis-cli config get '*'
    output: |-
      pidfile

      aof_rewrite_cpulist

      timeout
      0
      cluster-allow-reads-when-down
      no
      list-compress-depth
      0
      cluster-replica-no-failover
      no
      active-defrag-threshold-upper
      100
      slowlog-max-len
      128
      oom-score-adj
      no
      repl-backlog-ttl
      3600
      maxmemory-policy
      allkeys-lru
      stream-node-max-bytes
      4096
      propagation-error-behavior
      ignore
      lfu-decay-time
      1
      active-defrag-cycle-max
      25
      zset-max-ziplist-entries
      128
      slave-serve-stale-data
      yes
      cluster-announce-tls-port
      0
      io-threads-do-reads
      no
      hash-max-ziplist-entries
      512
      slowlog-log-slower-than
      10000
      no-appendfsync-on-rewrite
      no
      cluster-replica-validity-factor
      10
      tls-client-cert-file

      lazyfree-lazy-user-flush
      no
      replica-read-only
      yes
      jemalloc-bg-thread
      yes
      cluster-require-full-coverage
      yes
      replica-ignore-disk-write-errors
      no
      dbfilename
      dump.rdb
      lazyfree-lazy-server-del
      no
      acllog-max-len
      128
      syslog-ident
      redis
      masterauth

      tls-auth-clients
      yes
      ignore-warnings

      logfile
      /var/log/redis/redis-server.log
      repl-diskless-sync-delay
      5
      hll-sparse-max-bytes
      3000
      zset-max-listpack-entries
      128
      enable-protected-configs
      no
      list-max-ziplist-size
      -2
      repl-backlog-size
      1048576
      appenddirname
      appendonlydir
      server_cpulist

      proc-title-template
      {title} {listen-addr} {server-mode}
      tls-session-cache-size
      20480
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      cluster-announce-hostname

      cluster-announce-ip

      tcp-backlog
      511
      acl-pubsub-default
      resetchannels
      aof-load-truncated
      yes
      cluster-enabled
      no
      cluster-node-timeout
      15000
      shutdown-on-sigterm
      default
      min-slaves-to-write
      0
      tls-session-cache-timeout
      300
      port
      6379
      cluster-port
      0
      cluster-preferred-endpoint-type
      ip
      slave-read-only
      yes
      set-proc-title
      yes
      appendfsync
      everysec
      tls-replication
      no
      cluster-link-sendbuf-limit
      0
      replica-serve-stale-data
      yes
      proto-max-bulk-len
      536870912
      sanitize-dump-payload
      no
      rdb-save-incremental-fsync
      yes
      appendfilename
      appendonly.aof
      oom-score-adj-values
      0 200 800
      repl-diskless-sync
      yes
      hash-max-listpack-value
      64
      tls-client-key-file-pass

      enable-debug-command
      no
      rdb-del-sync-files
      no
      loglevel
      notice
      client-query-buffer-limit
      1073741824
      shutdown-on-sigint
      default
      dynamic-hz
      yes
      repl-ping-slave-period
      10
      cluster-allow-pubsubshard-when-down
      yes
      tls-cluster
      no
      lfu-log-factor
      10
      aof-timestamp-enabled
      no
      supervised
      no
      rdbcompression
      yes
      replica-announced
      yes
      unixsocket

      bio_cpulist

      replica-announce-ip

      rdbchecksum
      yes
      replica-announce-port
      0
      io-threads
      1
      hash-max-listpack-entries
      512
      repl-ping-replica-period
      10
      lazyfree-lazy-expire
      no
      tls-ca-cert-dir

      always-show-logo
      no
      maxmemory
      67108864
      bind-source-addr

      hz
      10
      auto-aof-rewrite-percentage
      100
      databases
      16
      save
      5 100
      appendonly
      no
      tls-key-file

      tls-ciphers

      cluster-allow-replica-migration
      yes
      replica-ignore-maxmemory
      yes
      lazyfree-lazy-eviction
      no
      cluster-config-file
      nodes.conf
      activedefrag
      no
      tls-protocols

      aclfile

      tls-dh-params-file

      zset-max-listpack-value
      64
      slave-ignore-maxmemory
      yes
      tracking-table-max-keys
      1000000
      active-defrag-max-scan-fields
      1000
      masteruser

      cluster-announce-port
      0
      aof-use-rdb-preamble
      yes
      maxclients
      10000
      repl-diskless-sync-max-replicas
      0
      aof-disable-auto-gc
      no
      replica-lazy-flush
      no
      latency-tracking
      yes
      syslog-facility
      local0
      syslog-enabled
      no
      lazyfree-lazy-user-del
      no
      enable-module-command
      no
      tcp-keepalive
      300
      latency-monitor-threshold
      0
      repl-diskless-load
      disabled
      active-defrag-cycle-min
      1
      tls-prefer-server-ciphers
      no
      maxmemory-clients
      0
      cluster-slave-validity-factor
      10
      min-replicas-to-write
      0
      stop-writes-on-bgsave-error
      yes
      list-max-listpack-size
      -2
      aof-rewrite-incremental-fsync
      yes
      tls-ca-cert-file

      tls-ciphersuites

      replica-priority
      100
      active-defrag-ignore-bytes
      104857600
      min-slaves-max-lag
      10
      slave-priority
      100
      protected-mode
      yes
      active-expire-effort
      1
      tls-client-key-file

      set-max-intset-entries
      512
      shutdown-timeout
      10
      daemonize
      no
      unixsocketperm
      0
      notify-keyspace-events

      cluster-slave-no-failover
      no
      slave-announce-port
      0
      min-replicas-max-lag
      10
      dir
      /var/lib/redis
      bind
      127.0.0.1
      latency-tracking-info-percentiles
      50 99 99.9
      cluster-announce-bus-port
      0
      auto-aof-rewrite-min-size
      67108864
      tls-key-file-pass

      stream-node-max-entries
      100
      maxmemory-samples
      5
      tls-port
      0
      slaveof

      tls-cert-file

      crash-log-enabled
      yes
      crash-memcheck-enabled
      yes
      disable-thp
      yes
      active-defrag-threshold-lower
      10
      bgsave_cpulist

      cluster-migration-barrier
      1
      slave-lazy-flush
      no
      slave-announce-ip

      activerehashing
      yes
      repl-disable-tcp-nodelay
      no
      socket-mark-id
      0
      zset-max-ziplist-value
      64
      hash-max-ziplist-value
      64
      replicaof

      maxmemory-eviction-tenacity
      10
      busy-reply-threshold
      5000
      requirepass

      repl-timeout
      60
      lua-time-limit
      5000
      tls-session-caching
      yes
  - command: redis-cli dbsize
    output: '7940'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:37796 laddr=127.0.0.1:6379 fd=7 name=shop age=58 idle=2 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=5 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=27 addr=127.0.0.1:45154 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:000001cf"' with 8000 bytes

      -------- summary -------

      Sampled 7940 keys in the keyspace!
      Total key length in bytes is 127029 (avg len 16.00)

      Biggest string found '"session:000001cf"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      7940 strings with 63428001 bytes (100.00% of keys, avg size 7988.41)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli scan 0 count 20
    output: |-
      7424
      session:000001cf
      session:00000d3e
      session:00000024
      session:000008da
      session:0000139b
      session:00000264
      session:00000585
      session:00001873
      session:00001f8f
      session:000015a8
      session:00001fbf
      session:0000163d
      session:00000e6e
      session:00001e52
      session:00000230
      session:00000636
      session:00001435
      session:0000005e
      session:000002c5
      session:000007be
  - command: redis-cli randomkey
    output: session:00000bfc
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:53:00 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:54:18 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:54:18 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:54:19 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:54:19 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:20 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 03:53:00 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:53:00 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:53:22 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:53:24 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:53:25 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:25 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:26 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:26 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:53:27 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:53:36 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:36 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:36 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:37 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:37 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:38 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:38 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:39 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:39 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:39 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:39 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:41 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:41 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:41 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:42 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:43 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:43 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:43 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:43 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:45 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:10 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:10 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:13 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:54:13 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:14 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:14 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:14 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:54:15 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:54:15 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:54:15 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:16 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:16 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:16 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:54:17 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:54:17 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:54:17 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:17 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:18 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:18 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:54:18 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:54:19 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:54:19 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:20 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:54:13 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:13 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:14 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:14 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:14 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:15 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:17 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:17 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:17 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:18 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:18 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:18 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:19 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:19 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:20 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:29:30+00
      2,3750,2027-01-01 03:30:17+00
      3,2500,2027-01-01 03:31:04+00
      4,1250,2027-01-01 03:31:51+00
      5,3750,2027-01-01 03:32:38+00
      6,2500,2027-01-01 03:33:25+00
      7,1250,2027-01-01 03:34:12+00
      8,3750,2027-01-01 03:34:59+00
      9,2500,2027-01-01 03:35:46+00
      10,1250,2027-01-01 03:36:33+00
      11,3750,2027-01-01 03:37:20+00
      12,2500,2027-01-01 03:38:07+00
      13,1250,2027-01-01 03:38:54+00
      14,3750,2027-01-01 03:39:41+00
      15,2500,2027-01-01 03:40:28+00
      16,1250,2027-01-01 03:41:15+00
      17,3750,2027-01-01 03:42:02+00
      18,2500,2027-01-01 03:42:49+00
      19,1250,2027-01-01 03:43:36+00
      20,3750,2027-01-01 03:44:23+00
      21,2500,2027-01-01 03:45:10+00
      22,1250,2027-01-01 03:45:57+00
      23,3750,2027-01-01 03:46:44+00
      24,2500,2027-01-01 03:47:31+00
      25,1250,2027-01-01 03:48:18+00
      26,3750,2027-01-01 03:49:05+00
      27,2500,2027-01-01 03:49:52+00
      28,1250,2027-01-01 03:50:39+00
      29,3750,2027-01-01 03:51:26+00
      30,2500,2027-01-01 03:52:13+00
      31,2500,2027-01-01 03:53:27+00
      32,2500,2027-01-01 03:54:15+00
      33,2500,2027-01-01 03:54:17+00
      34,2500,2027-01-01 03:54:19+00
      35,2500,2027-01-01 03:54:20+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:52 .
      drwxr-xr-x 5 root root  120 Jan  1 03:52 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:54 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:52 error.log
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 508734 16268482    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20904 ?        S    03:52   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     712  0.0  0.0  71044  5688 ?        Ss   03:52   0:00 postgres: logger
      postgres     713  0.0  0.0  91804  6224 ?        Ss   03:52   0:00 postgres: checkpointer
      postgres     714  0.0  0.0  91804  6544 ?        Ss   03:52   0:00 postgres: background writer
      postgres     716  0.0  0.0  91668  6712 ?        Ss   03:52   0:00 postgres: walwriter
      postgres     717  0.0  0.0  93264  9160 ?        Ss   03:52   0:00 postgres: autovacuum launcher
      postgres     718  0.0  0.0  93096  8356 ?        Ss   03:52   0:00 postgres: logical replication launcher
      redis        802  0.4  0.3 137632 77996 ?        Sl   03:52   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8196 ?        S    03:52   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.1  0.0  12288  7936 ?        S    03:52   0:00 nginx: worker process
      root        1209  0.6  0.1 138476 46628 ?        S    03:52   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15340 ?        Ss   03:53   0:00 postgres: reports shop 10.0.4.22(47648) idle
  - command: ss -s
    output: |-
      Total: 14
      TCP:   771 (estab 4, closed 761, orphaned 0, timewait 150)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     5874080    17244852     1095228     2974896    18807108
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.6Gi        16Gi       1.0Gi       2.8Gi        17Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        5740       16836        1069        2905       18362
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           5          16           1           2          17
      Swap:              0           0           0
  - command: uptime
    output: ' 03:54:37 up  1:29,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 03:54:37 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 61126
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 11 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:54:38 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-flush
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:15 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:15 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:15 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:16 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:16 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:16 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:16 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:16 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:16 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:17 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:17 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:17 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:17 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:18 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:18 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:18 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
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
      run_id:2908dc46285f9e6f05f34b7a6ce94475f196c132
      tcp_port:6379
      server_time_usec:1798775661096443
      uptime_in_seconds:85
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3613549
      executable:/usr/bin/redis-server
      config_file:/etc/redis/redis.conf
      io_threads_active:0

      # Clients
      connected_clients:2
      cluster_connections:0
      maxclients:10000
      client_recent_max_input_buffer:20480
      client_recent_max_output_buffer:0
      blocked_clients:0
      tracking_clients:0
      clients_in_timeout_table:0

      # Memory
      used_memory:1437008
      used_memory_human:1.37M
      used_memory_rss:14295040
      used_memory_rss_human:13.63M
      used_memory_peak:69333840
      used_memory_peak_human:66.12M
      used_memory_peak_perc:2.07%
      used_memory_overhead:899640
      used_memory_startup:876168
      used_memory_dataset:537368
      used_memory_dataset_perc:95.81%
      allocator_allocated:1959224
      allocator_active:2699264
      allocator_resident:6479872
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
      allocator_frag_ratio:1.38
      allocator_frag_bytes:740040
      allocator_rss_ratio:2.40
      allocator_rss_bytes:3780608
      rss_overhead_ratio:2.21
      rss_overhead_bytes:7815168
      mem_fragmentation_ratio:10.23
      mem_fragmentation_bytes:12897976
      mem_not_counted_for_evict:0
      mem_replication_backlog:0
      mem_total_replication_buffers:0
      mem_clients_slaves:0
      mem_clients_normal:22272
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
      rdb_changes_since_last_save:12
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798775651
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:2
      rdb_current_bgsave_time_sec:-1
      rdb_saves:2
      rdb_last_cow_size:409600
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
      total_connections_received:22
      total_commands_processed:17323
      instantaneous_ops_per_sec:2
      total_net_input_bytes:66561242
      total_net_output_bytes:352920
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:1.29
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
      expire_cycle_cpu_milliseconds:5
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:41731
      current_eviction_exceeded_time:0
      keyspace_hits:16407
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:25986
      total_forks:2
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
      total_error_replies:19
      dump_payload_sanitizations:0
      total_reads_processed:3913
      total_writes_processed:2534
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:3
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:e26b072bd7ff8566a260cb887e0c33ad70d7ed53
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.162490
      used_cpu_user:0.153287
      used_cpu_sys_children:0.023008
      used_cpu_user_children:0.058542
      used_cpu_sys_main_thread:0.163446
      used_cpu_user_main_thread:0.151188

      # Modules

      # Errorstats
      errorstat_ERR:count=6
      errorstat_OOM:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=12,expires=11,avg_ttl=86396880
  - command: redis-cli dbsize
    output: '12'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:37808 laddr=127.0.0.1:6379 fd=7 name=shop age=56 idle=2 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=27 addr=127.0.0.1:34264 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      1
      1798775651
      667395
      flushall
      127.0.0.1:41598

      0
      1798775611
      27831
      MSET
      session:0000170c
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000170d
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000170e
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000170f
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001710
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001711
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001712
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001713
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001714
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001715
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001716
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001717
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001718
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001719
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000171a
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      ... (170 more arguments)
      127.0.0.1:37894
  - command: redis-cli lastsave
    output: '1798775651'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:2d553e5c"' with 2000 bytes

      -------- summary -------

      Sampled 12 keys in the keyspace!
      Total key length in bytes is 181 (avg len 15.08)

      Biggest string found '"session:2d553e5c"' has 2000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      12 strings with 22001 bytes (100.00% of keys, avg size 1833.42)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli scan 0 count 20
    output: |-
      0
      session:2d553e5c
      probe
      session:efa8d6de
      session:af1dba66
      session:0c9982fc
      session:3c6bda1b
      session:81624994
      session:bc32557f
      session:3260b42c
      session:e89e1e74
      session:2af326ce
      session:ec64abe7
  - command: redis-cli randomkey
    output: session:3260b42c
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 03:52:56.526 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:52:56.526 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:52:56.526 # Configuration loaded
      802:M 01 Jan 2027 03:52:56.637 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:52:56.695 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:52:56.695 # Server initialized
      802:M 01 Jan 2027 03:52:56.695 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:52:56.713 * Ready to accept connections
      802:M 01 Jan 2027 03:53:28.582 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:53:28.583 * Background saving started by pid 3001
      3001:C 01 Jan 2027 03:53:28.625 * DB saved on disk
      3001:C 01 Jan 2027 03:53:28.626 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:53:28.688 * Background saving terminated with success
      802:M 01 Jan 2027 03:53:32.294 # WARNING: the new maxmemory value set via CONFIG SET (67108864) is smaller than the current memory usage (69012280). This will result in key eviction and/or the inability to accept new write commands depending on the maxmemory-policy.
      802:M 01 Jan 2027 03:53:34.001 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:53:34.027 * Background saving started by pid 3003
      3003:C 01 Jan 2027 03:53:36.296 * DB saved on disk
      3003:C 01 Jan 2027 03:53:36.312 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:53:36.443 * Background saving terminated with success
      802:M 01 Jan 2027 03:54:11.074 * DB saved on disk
  - command: ls -lah /var/lib/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 redis redis   60 Jan  1 03:54 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
      -rw-r--r--  1 redis redis   89 Jan  1 03:54 dump.rdb
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 03:52 .
      drwxr-xr-x 5 root  root   120 Jan  1 03:52 ..
      -rw-r--r-- 1 redis redis 2.0K Jan  1 03:54 redis-server.log
  - command: stat /var/lib/redis
    output: |2-
        File: /var/lib/redis
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,96    Inode: 1           Links: 2
      Access: (0755/drwxr-xr-x)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 03:54:23.340479119 +0000
      Modify: 2027-01-01 03:54:11.074336572 +0000
      Change: 2027-01-01 03:54:11.074336572 +0000
       Birth: 2027-01-01 03:52:39.836483622 +0000
  - command: stat /var/lib/redis/dump.rdb
    output: |2-
        File: /var/lib/redis/dump.rdb
        Size: 89              Blocks: 8          IO Block: 4096   regular file
      Device: 0,96    Inode: 4           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 03:54:11.068479653 +0000
      Modify: 2027-01-01 03:54:11.074336572 +0000
      Change: 2027-01-01 03:54:11.074336572 +0000
       Birth: 2027-01-01 03:54:11.068479653 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:53:01 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:54:18 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:54:18 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:54:18 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:54:19 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:19 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 03:53:01 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:53:01 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:53:23 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:53:25 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:53:25 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:26 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:26 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:27 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:53:28 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:53:36 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:36 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:37 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:37 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:38 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:39 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:39 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:39 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:39 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:40 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:41 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:41 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:41 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:43 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:43 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:43 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:43 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:44 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:44 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:45 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:10 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:10 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:14 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:54:14 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:14 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:15 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:15 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:54:15 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:54:16 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:54:16 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:16 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:16 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:16 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:54:16 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:54:17 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:54:17 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:17 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:17 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:18 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:54:18 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:54:18 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:54:19 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:19 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:54:14 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:14 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:14 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:15 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:15 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:15 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:17 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:17 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:17 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:17 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:18 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:18 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:18 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:19 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:19 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:29:31+00
      2,3750,2027-01-01 03:30:18+00
      3,2500,2027-01-01 03:31:05+00
      4,1250,2027-01-01 03:31:52+00
      5,3750,2027-01-01 03:32:39+00
      6,2500,2027-01-01 03:33:26+00
      7,1250,2027-01-01 03:34:13+00
      8,3750,2027-01-01 03:35:00+00
      9,2500,2027-01-01 03:35:47+00
      10,1250,2027-01-01 03:36:34+00
      11,3750,2027-01-01 03:37:21+00
      12,2500,2027-01-01 03:38:08+00
      13,1250,2027-01-01 03:38:55+00
      14,3750,2027-01-01 03:39:42+00
      15,2500,2027-01-01 03:40:29+00
      16,1250,2027-01-01 03:41:16+00
      17,3750,2027-01-01 03:42:03+00
      18,2500,2027-01-01 03:42:50+00
      19,1250,2027-01-01 03:43:37+00
      20,3750,2027-01-01 03:44:24+00
      21,2500,2027-01-01 03:45:11+00
      22,1250,2027-01-01 03:45:58+00
      23,3750,2027-01-01 03:46:45+00
      24,2500,2027-01-01 03:47:32+00
      25,1250,2027-01-01 03:48:19+00
      26,3750,2027-01-01 03:49:06+00
      27,2500,2027-01-01 03:49:53+00
      28,1250,2027-01-01 03:50:40+00
      29,3750,2027-01-01 03:51:27+00
      30,2500,2027-01-01 03:52:14+00
      31,2500,2027-01-01 03:53:28+00
      32,2500,2027-01-01 03:54:16+00
      33,2500,2027-01-01 03:54:17+00
      34,2500,2027-01-01 03:54:18+00
      35,2500,2027-01-01 03:54:20+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:52 .
      drwxr-xr-x 5 root root  120 Jan  1 03:52 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:54 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:52 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   16K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G  4.0K  1.0G   1% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 507392 16269824    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1305  3083843    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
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
      postgres     702  0.0  0.0  91668 21016 ?        S    03:52   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5520 ?        Ss   03:52   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6040 ?        Ss   03:52   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6372 ?        Ss   03:52   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6652 ?        Ss   03:52   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9164 ?        Ss   03:52   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8292 ?        Ss   03:52   0:00 postgres: logical replication launcher
      redis        802  0.3  0.0 137632 14116 ?        Sl   03:52   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8128 ?        S    03:52   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.1  0.0  12288  7932 ?        S    03:52   0:00 nginx: worker process
      root        1209  0.6  0.1 138476 46712 ?        S    03:53   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15728 ?        Ss   03:53   0:00 postgres: reports shop 10.0.4.22(47656) idle
  - command: ss -s
    output: |-
      Total: 14
      TCP:   761 (estab 4, closed 751, orphaned 0, timewait 155)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     5733344    17397328     1071640     2939432    18947844
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.4Gi        16Gi       1.0Gi       2.8Gi        18Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        5577       17003        1037        2869       18525
      Swap:              0           0           0
  - command: uptime
    output: ' 03:54:31 up  1:29,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 03:54:31 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 40256
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 0 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:54:32 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-stop-redis
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:21 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:21 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:22 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:23 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:23 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:24 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:25 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:25 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:26 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:26 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:27 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: redis-cli ping
    output: 'Could not connect to Redis at 127.0.0.1:6379: Connection refused'
  - command: redis-cli set probe 1
    output: 'Could not connect to Redis at 127.0.0.1:6379: Connection refused'
  - command: redis-cli get probe
    output: 'Could not connect to Redis at 127.0.0.1:6379: Connection refused'
  - command: redis-cli info
    output: 'Could not connect to Redis at 127.0.0.1:6379: Connection refused'
  - command: redis-cli config get '*'
    output: 'Could not connect to Redis at 127.0.0.1:6379: Connection refused'
  - command: redis-cli dbsize
    output: 'Could not connect to Redis at 127.0.0.1:6379: Connection refused'
  - command: redis-cli client list
    output: 'Could not connect to Redis at 127.0.0.1:6379: Connection refused'
  - command: redis-cli slowlog get
    output: 'Could not connect to Redis at 127.0.0.1:6379: Connection refused'
  - command: redis-cli role
    output: 'Could not connect to Redis at 127.0.0.1:6379: Connection refused'
  - command: redis-cli lastsave
    output: 'Could not connect to Redis at 127.0.0.1:6379: Connection refused'
  - command: redis-cli --bigkeys
    output: 'Could not connect to Redis at 127.0.0.1:6379: Connection refused'
  - command: redis-cli scan 0 count 20
    output: 'Could not connect to Redis at 127.0.0.1:6379: Connection refused'
  - command: redis-cli randomkey
    output: 'Could not connect to Redis at 127.0.0.1:6379: Connection refused'
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 03:52:55.674 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:52:55.674 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:52:55.674 # Configuration loaded
      802:M 01 Jan 2027 03:52:55.800 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:52:55.816 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:52:55.816 # Server initialized
      802:M 01 Jan 2027 03:52:55.816 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:52:55.871 * Ready to accept connections
      802:M 01 Jan 2027 03:53:27.403 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:53:27.437 * Background saving started by pid 3001
      3001:C 01 Jan 2027 03:53:27.485 * DB saved on disk
      3001:C 01 Jan 2027 03:53:27.546 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:53:27.644 * Background saving terminated with success
      802:M 01 Jan 2027 03:53:31.712 # WARNING: the new maxmemory value set via CONFIG SET (67108864) is smaller than the current memory usage (69008384). This will result in key eviction and/or the inability to accept new write commands depending on the maxmemory-policy.
      802:M 01 Jan 2027 03:53:33.056 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:53:33.076 * Background saving started by pid 3003
      3003:C 01 Jan 2027 03:53:33.562 * DB saved on disk
      3003:C 01 Jan 2027 03:53:33.563 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:53:33.596 * Background saving terminated with success
      802:signal-handler (1798775651) Received SIGTERM scheduling shutdown...
      802:M 01 Jan 2027 03:54:11.655 # User requested shutdown...
      802:M 01 Jan 2027 03:54:11.655 * Saving the final RDB snapshot before exiting.
      802:M 01 Jan 2027 03:54:12.457 * DB saved on disk
      802:M 01 Jan 2027 03:54:12.457 # Redis is now ready to exit, bye bye...
  - command: ls -lah /var/lib/redis
    output: |-
      total 984K
      drwxr-xr-x  2 redis redis   60 Jan  1 03:54 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
      -rw-r--r--  1 redis redis 978K Jan  1 03:54 dump.rdb
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 03:52 .
      drwxr-xr-x 5 root  root   120 Jan  1 03:52 ..
      -rw-r--r-- 1 redis redis 2.3K Jan  1 03:54 redis-server.log
  - command: stat /var/lib/redis
    output: |2-
        File: /var/lib/redis
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,86    Inode: 1           Links: 2
      Access: (0755/drwxr-xr-x)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 03:54:35.856478574 +0000
      Modify: 2027-01-01 03:54:12.452479593 +0000
      Change: 2027-01-01 03:54:12.452479593 +0000
       Birth: 2027-01-01 03:52:39.012483658 +0000
  - command: stat /var/lib/redis/dump.rdb
    output: |2-
        File: /var/lib/redis/dump.rdb
        Size: 1000678         Blocks: 1960       IO Block: 4096   regular file
      Device: 0,86    Inode: 4           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 03:54:11.655677694 +0000
      Modify: 2027-01-01 03:54:12.452479593 +0000
      Change: 2027-01-01 03:54:12.452479593 +0000
       Birth: 2027-01-01 03:54:11.655677694 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:52:58 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:54:30 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:30 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:30 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:31 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:31 shop-1 shop[1209]: INFO GET /checkout 503
  - command: systemctl status redis-server
    output: |-
      ○ redis-server.service
           Active: inactive (dead)

      Jan 01 03:52:55 shop-1 systemd[1]: Started redis-server.service.
      Jan 01 03:54:18 shop-1 systemd[1]: Stopped redis-server.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 03:52:58 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:52:58 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:53:20 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:53:23 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:53:24 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:24 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:25 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:26 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:53:26 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:53:35 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:35 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:36 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:37 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:37 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:38 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:38 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:39 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:39 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:39 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:39 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:39 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:40 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:41 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:41 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:42 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:42 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:43 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:43 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:44 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:44 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:11 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:11 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:21 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:21 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:21 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:22 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:23 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:23 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:23 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:54:24 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:24 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:24 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:24 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:25 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:25 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:26 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:26 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:26 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:54:27 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:27 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:27 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:27 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:28 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:28 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:28 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:29 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:29 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:54:29 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:29 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:30 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:30 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:30 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:31 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:31 shop-1 shop[1209]: INFO GET /checkout 503
  - command: journalctl -u redis-server
    output: |-
      Jan 01 03:52:55 shop-1 systemd[1]: Started redis-server.service.
      Jan 01 03:54:18 shop-1 systemd[1]: Stopped redis-server.service.
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:54:21 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:21 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:22 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:23 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:23 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:24 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:27 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:28 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:28 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:28 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:29 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:29 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:30 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:30 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:31 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:52 .
      drwxr-xr-x 5 root root  120 Jan  1 03:52 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:54 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:52 error.log
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 508950 16268266    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20924 ?        S    03:52   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5668 ?        Ss   03:52   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6280 ?        Ss   03:52   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6536 ?        Ss   03:52   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6708 ?        Ss   03:52   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9096 ?        Ss   03:52   0:00 postgres: autovacuum launcher
      postgres     718  0.0  0.0  93096  8364 ?        Ss   03:52   0:00 postgres: logical replication launcher
      root         902  0.0  0.0  10652  8160 ?        S    03:52   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7944 ?        S    03:52   0:00 nginx: worker process
      root        1209  0.6  0.1 138476 46728 ?        R    03:52   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15636 ?        Ss   03:53   0:00 postgres: reports shop 10.0.4.22(47634) idle
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 12
      TCP:   729 (estab 2, closed 722, orphaned 0, timewait 118)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       7         6         1
      INET      8         7         1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     5806332    17311340     1041104     2921852    18874856
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.5Gi        16Gi       1.0Gi       2.8Gi        18Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        5670       16905        1016        2853       18432
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           5          16           0           2          18
      Swap:              0           0           0
  - command: uptime
    output: ' 03:54:40 up  1:29,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 03:54:40 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 47816
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 8 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:54:41 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-stop-redis-and-start-redis
  based_on: after-stop-redis
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:46 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:46 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:46 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:46 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:46 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:46 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 2 ms: Couldn''t connect to server'
  - command: redis-cli ping
    output: PONG
  - command: redis-cli set probe 1
    output: OOM command not allowed when used memory > 'maxmemory'.
  - command: redis-cli get probe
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
      process_id:6645
      process_supervised:no
      run_id:487fd29d43d13298c32e678c17ddd835cb7e636f
      tcp_port:6379
      server_time_usec:1798775686686314
      uptime_in_seconds:3
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3613574
      executable:/usr/bin/redis-server
      config_file:/etc/redis/redis.conf
      io_threads_active:0

      # Clients
      connected_clients:2
      cluster_connections:0
      maxclients:10000
      client_recent_max_input_buffer:20480
      client_recent_max_output_buffer:0
      blocked_clients:0
      tracking_clients:0
      clients_in_timeout_table:0

      # Memory
      used_memory:69006432
      used_memory_human:65.81M
      used_memory_rss:81530880
      used_memory_rss_human:77.75M
      used_memory_peak:69006432
      used_memory_peak_human:65.81M
      used_memory_peak_perc:100.00%
      used_memory_overhead:1357808
      used_memory_startup:876040
      used_memory_dataset:67648624
      used_memory_dataset_perc:99.29%
      allocator_allocated:69454832
      allocator_active:69775360
      allocator_resident:73515008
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
      allocator_frag_ratio:1.00
      allocator_frag_bytes:320528
      allocator_rss_ratio:1.05
      allocator_rss_bytes:3739648
      rss_overhead_ratio:1.11
      rss_overhead_bytes:8015872
      mem_fragmentation_ratio:1.18
      mem_fragmentation_bytes:12614456
      mem_not_counted_for_evict:0
      mem_replication_backlog:0
      mem_total_replication_buffers:0
      mem_clients_slaves:0
      mem_clients_normal:22272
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
      rdb_changes_since_last_save:0
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798775683
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:-1
      rdb_current_bgsave_time_sec:-1
      rdb_saves:0
      rdb_last_cow_size:0
      rdb_last_load_keys_expired:0
      rdb_last_load_keys_loaded:8203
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
      total_connections_received:5
      total_commands_processed:4
      instantaneous_ops_per_sec:1
      total_net_input_bytes:23053
      total_net_output_bytes:1029
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:13.90
      instantaneous_output_kbps:0.58
      instantaneous_input_repl_kbps:0.00
      instantaneous_output_repl_kbps:0.00
      rejected_connections:0
      sync_full:0
      sync_partial_ok:0
      sync_partial_err:0
      expired_keys:0
      expired_stale_perc:0.00
      expired_time_cap_reached_count:0
      expire_cycle_cpu_milliseconds:0
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:1018
      current_eviction_exceeded_time:1018
      keyspace_hits:0
      keyspace_misses:1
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
      total_error_replies:15
      dump_payload_sanitizations:0
      total_reads_processed:21
      total_writes_processed:17
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:1
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:e668134f4dbeebb40646438d86ff39e40099bd70
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.066389
      used_cpu_user:0.132769
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.066351
      used_cpu_user_main_thread:0.132693

      # Modules

      # Errorstats
      errorstat_ERR:count=3
      errorstat_OOM:count=12

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=8203,expires=3,avg_ttl=86319976
  - command: redis-cli config get '*'
    output: |-
      activerehashing
      yes
      daemonize
      no
      tls-cert-file

      tls-key-file-pass

      tls-replication
      no
      pidfile

      tls-session-caching
      yes
      slave-priority
      100
      maxmemory-samples
      5
      masterauth

      syslog-ident
      redis
      oom-score-adj
      no
      tls-ciphersuites

      timeout
      0
      active-defrag-threshold-upper
      100
      cluster-config-file
      nodes.conf
      cluster-allow-pubsubshard-when-down
      yes
      busy-reply-threshold
      5000
      tls-prefer-server-ciphers
      no
      lfu-log-factor
      10
      bgsave_cpulist

      cluster-port
      0
      latency-tracking-info-percentiles
      50 99 99.9
      enable-protected-configs
      no
      rdb-save-incremental-fsync
      yes
      active-defrag-cycle-max
      25
      min-replicas-to-write
      0
      propagation-error-behavior
      ignore
      repl-diskless-load
      disabled
      cluster-allow-replica-migration
      yes
      stop-writes-on-bgsave-error
      yes
      io-threads-do-reads
      no
      crash-memcheck-enabled
      yes
      slave-serve-stale-data
      yes
      shutdown-on-sigterm
      default
      tls-ciphers

      hz
      10
      server_cpulist

      tls-ca-cert-dir

      replica-ignore-disk-write-errors
      no
      no-appendfsync-on-rewrite
      no
      lazyfree-lazy-server-del
      no
      set-max-intset-entries
      512
      min-slaves-to-write
      0
      slave-lazy-flush
      no
      hash-max-ziplist-value
      64
      enable-debug-command
      no
      set-proc-title
      yes
      cluster-replica-validity-factor
      10
      repl-backlog-ttl
      3600
      lazyfree-lazy-eviction
      no
      client-query-buffer-limit
      1073741824
      zset-max-ziplist-entries
      128
      maxmemory-policy
      noeviction
      rdb-del-sync-files
      no
      aclfile

      aof-use-rdb-preamble
      yes
      active-expire-effort
      1
      list-compress-depth
      0
      repl-diskless-sync
      yes
      bind-source-addr

      cluster-require-full-coverage
      yes
      cluster-announce-bus-port
      0
      hll-sparse-max-bytes
      3000
      cluster-preferred-endpoint-type
      ip
      save
      5 100
      repl-ping-slave-period
      10
      loglevel
      notice
      replicaof

      unixsocketperm
      0
      proc-title-template
      {title} {listen-addr} {server-mode}
      requirepass

      cluster-migration-barrier
      1
      slave-announce-ip

      auto-aof-rewrite-percentage
      100
      slowlog-max-len
      128
      cluster-announce-tls-port
      0
      cluster-enabled
      no
      lazyfree-lazy-expire
      no
      disable-thp
      yes
      crash-log-enabled
      yes
      replica-announce-ip

      tls-auth-clients
      yes
      proto-max-bulk-len
      536870912
      cluster-announce-port
      0
      active-defrag-ignore-bytes
      104857600
      active-defrag-threshold-lower
      10
      ignore-warnings

      list-max-ziplist-size
      -2
      appenddirname
      appendonlydir
      protected-mode
      yes
      min-replicas-max-lag
      10
      slave-read-only
      yes
      lfu-decay-time
      1
      list-max-listpack-size
      -2
      bind
      127.0.0.1
      rdbcompression
      yes
      tls-protocols

      repl-backlog-size
      1048576
      tls-client-cert-file

      replica-priority
      100
      lazyfree-lazy-user-flush
      no
      tls-client-key-file

      maxmemory-clients
      0
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      tls-ca-cert-file

      tls-cluster
      no
      repl-ping-replica-period
      10
      lua-time-limit
      5000
      cluster-announce-ip

      stream-node-max-bytes
      4096
      unixsocket

      repl-timeout
      60
      sanitize-dump-payload
      no
      replica-announce-port
      0
      lazyfree-lazy-user-del
      no
      dbfilename
      dump.rdb
      masteruser

      maxmemory-eviction-tenacity
      10
      replica-read-only
      yes
      dynamic-hz
      yes
      syslog-enabled
      no
      repl-diskless-sync-max-replicas
      0
      io-threads
      1
      shutdown-timeout
      10
      aof_rewrite_cpulist

      slowlog-log-slower-than
      10000
      cluster-announce-hostname

      supervised
      no
      acl-pubsub-default
      resetchannels
      notify-keyspace-events

      always-show-logo
      no
      aof-rewrite-incremental-fsync
      yes
      maxmemory
      67108864
      aof-load-truncated
      yes
      cluster-allow-reads-when-down
      no
      bio_cpulist

      auto-aof-rewrite-min-size
      67108864
      cluster-slave-validity-factor
      10
      port
      6379
      active-defrag-cycle-min
      1
      activedefrag
      no
      tcp-backlog
      511
      replica-lazy-flush
      no
      tls-session-cache-timeout
      300
      aof-disable-auto-gc
      no
      rdbchecksum
      yes
      repl-diskless-sync-delay
      5
      cluster-slave-no-failover
      no
      zset-max-listpack-value
      64
      acllog-max-len
      128
      jemalloc-bg-thread
      yes
      zset-max-ziplist-value
      64
      cluster-link-sendbuf-limit
      0
      tcp-keepalive
      300
      databases
      16
      tls-dh-params-file

      appendfsync
      everysec
      tls-port
      0
      cluster-node-timeout
      15000
      hash-max-ziplist-entries
      512
      appendonly
      no
      repl-disable-tcp-nodelay
      no
      tls-session-cache-size
      20480
      slave-ignore-maxmemory
      yes
      active-defrag-max-scan-fields
      1000
      shutdown-on-sigint
      default
      zset-max-listpack-entries
      128
      cluster-replica-no-failover
      no
      syslog-facility
      local0
      maxclients
      10000
      tls-client-key-file-pass

      slave-announce-port
      0
      slaveof

      replica-serve-stale-data
      yes
      min-slaves-max-lag
      10
      tls-key-file

      replica-ignore-maxmemory
      yes
      hash-max-listpack-entries
      512
      tracking-table-max-keys
      1000000
      oom-score-adj-values
      0 200 800
      logfile
      /var/log/redis/redis-server.log
      replica-announced
      yes
      dir
      /var/lib/redis
      socket-mark-id
      0
      appendfilename
      appendonly.aof
      latency-tracking
      yes
      stream-node-max-entries
      100
      aof-timestamp-enabled
      no
      enable-module-command
      no
      latency-monitor-threshold
      0
      hash-max-listpack-value
      64
  - command: redis-cli dbsize
    output: '8203'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:47382 laddr=127.0.0.1:6379 fd=7 name=shop age=1 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=58 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=10 addr=127.0.0.1:47448 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798775683'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:000006b5"' with 8000 bytes

      -------- summary -------

      Sampled 8203 keys in the keyspace!
      Total key length in bytes is 131248 (avg len 16.00)

      Biggest string found '"session:000006b5"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      8203 strings with 65606000 bytes (100.00% of keys, avg size 7997.81)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli scan 0 count 20
    output: |-
      4352
      session:000006b5
      session:0000081a
      session:000004db
      session:000011ca
      session:00000dbc
      session:00001d5f
      session:000005a1
      session:00001ca9
      session:000006b4
      session:000018fd
      session:00001cd8
      session:00001c47
      session:00001911
      session:00001d66
      session:000000f7
      session:000005c8
      session:000000b1
      session:000007f3
      session:00001513
      session:00000b9c
  - command: redis-cli randomkey
    output: session:00001742
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 03:52:55.674 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:52:55.674 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:52:55.674 # Configuration loaded
      802:M 01 Jan 2027 03:52:55.800 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:52:55.816 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:52:55.816 # Server initialized
      802:M 01 Jan 2027 03:52:55.816 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:52:55.871 * Ready to accept connections
      802:M 01 Jan 2027 03:53:27.403 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:53:27.437 * Background saving started by pid 3001
      3001:C 01 Jan 2027 03:53:27.485 * DB saved on disk
      3001:C 01 Jan 2027 03:53:27.546 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:53:27.644 * Background saving terminated with success
      802:M 01 Jan 2027 03:53:31.712 # WARNING: the new maxmemory value set via CONFIG SET (67108864) is smaller than the current memory usage (69008384). This will result in key eviction and/or the inability to accept new write commands depending on the maxmemory-policy.
      802:M 01 Jan 2027 03:53:33.056 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:53:33.076 * Background saving started by pid 3003
      3003:C 01 Jan 2027 03:53:33.562 * DB saved on disk
      3003:C 01 Jan 2027 03:53:33.563 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:53:33.596 * Background saving terminated with success
      802:signal-handler (1798775651) Received SIGTERM scheduling shutdown...
      802:M 01 Jan 2027 03:54:11.655 # User requested shutdown...
      802:M 01 Jan 2027 03:54:11.655 * Saving the final RDB snapshot before exiting.
      802:M 01 Jan 2027 03:54:12.457 * DB saved on disk
      802:M 01 Jan 2027 03:54:12.457 # Redis is now ready to exit, bye bye...
      6645:C 01 Jan 2027 03:54:43.253 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      6645:C 01 Jan 2027 03:54:43.253 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=6645, just started
      6645:C 01 Jan 2027 03:54:43.253 # Configuration loaded
      6645:M 01 Jan 2027 03:54:43.253 * monotonic clock: POSIX clock_gettime
      6645:M 01 Jan 2027 03:54:43.262 * Running mode=standalone, port=6379.
      6645:M 01 Jan 2027 03:54:43.262 # Server initialized
      6645:M 01 Jan 2027 03:54:43.262 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      6645:M 01 Jan 2027 03:54:43.268 * Loading RDB produced by version 7.0.15
      6645:M 01 Jan 2027 03:54:43.268 * RDB age 32 seconds
      6645:M 01 Jan 2027 03:54:43.268 * RDB memory usage when created 66.10 Mb
      6645:M 01 Jan 2027 03:54:44.294 * Done loading RDB, keys loaded: 8203, keys expired: 0.
      6645:M 01 Jan 2027 03:54:44.294 * DB loaded from disk: 1.030 seconds
      6645:M 01 Jan 2027 03:54:44.294 * Ready to accept connections
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 03:52 .
      drwxr-xr-x 5 root  root   120 Jan  1 03:52 ..
      -rw-r--r-- 1 redis redis 3.5K Jan  1 03:54 redis-server.log
  - command: stat /var/lib/redis/dump.rdb
    output: |2-
        File: /var/lib/redis/dump.rdb
        Size: 1000678         Blocks: 1960       IO Block: 4096   regular file
      Device: 0,86    Inode: 4           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 03:54:43.264478252 +0000
      Modify: 2027-01-01 03:54:12.452479593 +0000
      Change: 2027-01-01 03:54:12.452479593 +0000
       Birth: 2027-01-01 03:54:11.655677694 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:52:58 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:54:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /checkout 503
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Loaded: loaded (/lib/systemd/system/redis-server.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:54:43 UTC
         Main PID: 6645
           CGroup: /system.slice/redis-server.service
                   └─6645 /usr/bin/redis-server 127.0.0.1:6379

      Jan 01 03:52:55 shop-1 systemd[1]: Started redis-server.service.
      Jan 01 03:54:18 shop-1 systemd[1]: Stopped redis-server.service.
      Jan 01 03:54:43 shop-1 systemd[1]: Started redis-server.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 03:52:58 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:52:58 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:53:20 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:53:23 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:53:24 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:24 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:25 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:26 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:53:26 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:53:35 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:35 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:36 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:37 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:37 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:38 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:38 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:39 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:39 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:39 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:39 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:39 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:40 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:41 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:41 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:42 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:42 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:43 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:43 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:44 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:44 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:11 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:11 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:21 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:21 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:21 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:22 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:23 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:23 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:23 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:54:24 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:24 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:24 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:24 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:25 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:25 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:26 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:26 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:26 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:54:27 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:27 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:27 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:27 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:28 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:28 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:28 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:29 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:29 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:54:29 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:29 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:30 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:30 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:30 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:31 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:31 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:42 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:42 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:45 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:45 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:45 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:45 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:45 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:54:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:45 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:54:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:54:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /checkout 503
  - command: journalctl -u redis-server
    output: |-
      Jan 01 03:52:55 shop-1 systemd[1]: Started redis-server.service.
      Jan 01 03:54:18 shop-1 systemd[1]: Stopped redis-server.service.
      Jan 01 03:54:43 shop-1 systemd[1]: Started redis-server.service.
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:54:45 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:45 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:45 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:45 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:45 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:45 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:46 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:46 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:46 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:46 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:46 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:46 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:46 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:46 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:46 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:52 .
      drwxr-xr-x 5 root root  120 Jan  1 03:52 ..
      -rw-r--r-- 1 root root 4.7K Jan  1 03:54 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:52 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   20K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G  980K  1.0G   1% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 509324 16267892    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20924 ?        S    03:52   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5668 ?        Ss   03:52   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6280 ?        Ss   03:52   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6536 ?        Ss   03:52   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6708 ?        Ss   03:52   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9096 ?        Ss   03:52   0:00 postgres: autovacuum launcher
      postgres     718  0.0  0.0  93096  8364 ?        Ss   03:52   0:00 postgres: logical replication launcher
      root         902  0.0  0.0  10652  8160 ?        S    03:52   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.1  0.0  12288  7944 ?        S    03:52   0:00 nginx: worker process
      root        1209  0.5  0.1 138476 46732 ?        S    03:52   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15636 ?        Ss   03:53   0:00 postgres: reports shop 10.0.4.22(47634) idle
      redis       6645  2.3  0.3 137632 80000 ?        Sl   03:54   0:00 /usr/bin/redis-server 127.0.0.1:6379
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=6645,fd=6))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   763 (estab 4, closed 753, orphaned 0, timewait 131)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     5825504    17284792      927064     2814712    18855684
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.6Gi        16Gi       905Mi       2.7Gi        17Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        5688       16879         905        2748       18413
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           5          16           0           2          17
      Swap:              0           0           0
  - command: uptime
    output: ' 03:54:55 up  1:29,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 03:54:55 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 43467
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 0 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:54:55 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-stop-redis-and-start-redis-and-raise-limit
  based_on: after-stop-redis-and-start-redis
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:58 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:54:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:59 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:59 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:59 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:59 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:54:59 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:55:00 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:55:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:55:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:55:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:55:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:55:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:55:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:55:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:55:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:55:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 1 ms: Couldn''t connect to server'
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
      process_id:6645
      process_supervised:no
      run_id:487fd29d43d13298c32e678c17ddd835cb7e636f
      tcp_port:6379
      server_time_usec:1798775701627318
      uptime_in_seconds:18
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3613589
      executable:/usr/bin/redis-server
      config_file:/etc/redis/redis.conf
      io_threads_active:0

      # Clients
      connected_clients:2
      cluster_connections:0
      maxclients:10000
      client_recent_max_input_buffer:20480
      client_recent_max_output_buffer:0
      blocked_clients:0
      tracking_clients:0
      clients_in_timeout_table:0

      # Memory
      used_memory:69351520
      used_memory_human:66.14M
      used_memory_rss:81661952
      used_memory_rss_human:77.88M
      used_memory_peak:69351520
      used_memory_peak_human:66.14M
      used_memory_peak_perc:100.00%
      used_memory_overhead:1358648
      used_memory_startup:876040
      used_memory_dataset:67992872
      used_memory_dataset_perc:99.30%
      allocator_allocated:69808560
      allocator_active:70209536
      allocator_resident:73949184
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
      maxmemory:268435456
      maxmemory_human:256.00M
      maxmemory_policy:noeviction
      allocator_frag_ratio:1.01
      allocator_frag_bytes:400976
      allocator_rss_ratio:1.05
      allocator_rss_bytes:3739648
      rss_overhead_ratio:1.10
      rss_overhead_bytes:7712768
      mem_fragmentation_ratio:1.18
      mem_fragmentation_bytes:12332736
      mem_not_counted_for_evict:0
      mem_replication_backlog:0
      mem_total_replication_buffers:0
      mem_clients_slaves:0
      mem_clients_normal:22272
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
      rdb_changes_since_last_save:12
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798775683
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:-1
      rdb_current_bgsave_time_sec:-1
      rdb_saves:0
      rdb_last_cow_size:0
      rdb_last_load_keys_expired:0
      rdb_last_load_keys_loaded:8203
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
      total_connections_received:19
      total_commands_processed:17237
      instantaneous_ops_per_sec:4
      total_net_input_bytes:691067
      total_net_output_bytes:349373
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:7.39
      instantaneous_output_kbps:0.02
      instantaneous_input_repl_kbps:0.00
      instantaneous_output_repl_kbps:0.00
      rejected_connections:0
      sync_full:0
      sync_partial_ok:0
      sync_partial_err:0
      expired_keys:0
      expired_stale_perc:0.00
      expired_time_cap_reached_count:0
      expire_cycle_cpu_milliseconds:0
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:10960
      current_eviction_exceeded_time:0
      keyspace_hits:16407
      keyspace_misses:1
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
      total_error_replies:16
      dump_payload_sanitizations:0
      total_reads_processed:2467
      total_writes_processed:2449
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:2
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:e668134f4dbeebb40646438d86ff39e40099bd70
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.101052
      used_cpu_user:0.187853
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.100084
      used_cpu_user_main_thread:0.188634

      # Modules

      # Errorstats
      errorstat_ERR:count=3
      errorstat_OOM:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=8215,expires=14,avg_ttl=86332334
  - command: redis-cli config get '*'
    output: |-
      activerehashing
      yes
      daemonize
      no
      tls-cert-file

      tls-key-file-pass

      tls-replication
      no
      pidfile

      tls-session-caching
      yes
      slave-priority
      100
      maxmemory-samples
      5
      masterauth

      syslog-ident
      redis
      oom-score-adj
      no
      tls-ciphersuites

      timeout
      0
      active-defrag-threshold-upper
      100
      cluster-config-file
      nodes.conf
      cluster-allow-pubsubshard-when-down
      yes
      busy-reply-threshold
      5000
      tls-prefer-server-ciphers
      no
      lfu-log-factor
      10
      bgsave_cpulist

      cluster-port
      0
      latency-tracking-info-percentiles
      50 99 99.9
      enable-protected-configs
      no
      rdb-save-incremental-fsync
      yes
      active-defrag-cycle-max
      25
      min-replicas-to-write
      0
      propagation-error-behavior
      ignore
      repl-diskless-load
      disabled
      cluster-allow-replica-migration
      yes
      stop-writes-on-bgsave-error
      yes
      io-threads-do-reads
      no
      crash-memcheck-enabled
      yes
      slave-serve-stale-data
      yes
      shutdown-on-sigterm
      default
      tls-ciphers

      hz
      10
      server_cpulist

      tls-ca-cert-dir

      replica-ignore-disk-write-errors
      no
      no-appendfsync-on-rewrite
      no
      lazyfree-lazy-server-del
      no
      set-max-intset-entries
      512
      min-slaves-to-write
      0
      slave-lazy-flush
      no
      hash-max-ziplist-value
      64
      enable-debug-command
      no
      set-proc-title
      yes
      cluster-replica-validity-factor
      10
      repl-backlog-ttl
      3600
      lazyfree-lazy-eviction
      no
      client-query-buffer-limit
      1073741824
      zset-max-ziplist-entries
      128
      maxmemory-policy
      noeviction
      rdb-del-sync-files
      no
      aclfile

      aof-use-rdb-preamble
      yes
      active-expire-effort
      1
      list-compress-depth
      0
      repl-diskless-sync
      yes
      bind-source-addr

      cluster-require-full-coverage
      yes
      cluster-announce-bus-port
      0
      hll-sparse-max-bytes
      3000
      cluster-preferred-endpoint-type
      ip
      save
      5 100
      repl-ping-slave-period
      10
      loglevel
      notice
      replicaof

      unixsocketperm
      0
      proc-title-template
      {title} {listen-addr} {server-mode}
      requirepass

      cluster-migration-barrier
      1
      slave-announce-ip

      auto-aof-rewrite-percentage
      100
      slowlog-max-len
      128
      cluster-announce-tls-port
      0
      cluster-enabled
      no
      lazyfree-lazy-expire
      no
      disable-thp
      yes
      crash-log-enabled
      yes
      replica-announce-ip

      tls-auth-clients
      yes
      proto-max-bulk-len
      536870912
      cluster-announce-port
      0
      active-defrag-ignore-bytes
      104857600
      active-defrag-threshold-lower
      10
      ignore-warnings

      list-max-ziplist-size
      -2
      appenddirname
      appendonlydir
      protected-mode
      yes
      min-replicas-max-lag
      10
      slave-read-only
      yes
      lfu-decay-time
      1
      list-max-listpack-size
      -2
      bind
      127.0.0.1
      rdbcompression
      yes
      tls-protocols

      repl-backlog-size
      1048576
      tls-client-cert-file

      replica-priority
      100
      lazyfree-lazy-user-flush
      no
      tls-client-key-file

      maxmemory-clients
      0
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      tls-ca-cert-file

      tls-cluster
      no
      repl-ping-replica-period
      10
      lua-time-limit
      5000
      cluster-announce-ip

      stream-node-max-bytes
      4096
      unixsocket

      repl-timeout
      60
      sanitize-dump-payload
      no
      replica-announce-port
      0
      lazyfree-lazy-user-del
      no
      dbfilename
      dump.rdb
      masteruser

      maxmemory-eviction-tenacity
      10
      replica-read-only
      yes
      dynamic-hz
      yes
      syslog-enabled
      no
      repl-diskless-sync-max-replicas
      0
      io-threads
      1
      shutdown-timeout
      10
      aof_rewrite_cpulist

      slowlog-log-slower-than
      10000
      cluster-announce-hostname

      supervised
      no
      acl-pubsub-default
      resetchannels
      notify-keyspace-events

      always-show-logo
      no
      aof-rewrite-incremental-fsync
      yes
      maxmemory
      268435456
      aof-load-truncated
      yes
      cluster-allow-reads-when-down
      no
      bio_cpulist

      auto-aof-rewrite-min-size
      67108864
      cluster-slave-validity-factor
      10
      port
      6379
      active-defrag-cycle-min
      1
      activedefrag
      no
      tcp-backlog
      511
      replica-lazy-flush
      no
      tls-session-cache-timeout
      300
      aof-disable-auto-gc
      no
      rdbchecksum
      yes
      repl-diskless-sync-delay
      5
      cluster-slave-no-failover
      no
      zset-max-listpack-value
      64
      acllog-max-len
      128
      jemalloc-bg-thread
      yes
      zset-max-ziplist-value
      64
      cluster-link-sendbuf-limit
      0
      tcp-keepalive
      300
      databases
      16
      tls-dh-params-file

      appendfsync
      everysec
      tls-port
      0
      cluster-node-timeout
      15000
      hash-max-ziplist-entries
      512
      appendonly
      no
      repl-disable-tcp-nodelay
      no
      tls-session-cache-size
      20480
      slave-ignore-maxmemory
      yes
      active-defrag-max-scan-fields
      1000
      shutdown-on-sigint
      default
      zset-max-listpack-entries
      128
      cluster-replica-no-failover
      no
      syslog-facility
      local0
      maxclients
      10000
      tls-client-key-file-pass

      slave-announce-port
      0
      slaveof

      replica-serve-stale-data
      yes
      min-slaves-max-lag
      10
      tls-key-file

      replica-ignore-maxmemory
      yes
      hash-max-listpack-entries
      512
      tracking-table-max-keys
      1000000
      oom-score-adj-values
      0 200 800
      logfile
      /var/log/redis/redis-server.log
      replica-announced
      yes
      dir
      /var/lib/redis
      socket-mark-id
      0
      appendfilename
      appendonly.aof
      latency-tracking
      yes
      stream-node-max-entries
      100
      aof-timestamp-enabled
      no
      enable-module-command
      no
      latency-monitor-threshold
      0
      hash-max-listpack-value
      64
  - command: redis-cli dbsize
    output: '8215'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:47382 laddr=127.0.0.1:6379 fd=7 name=shop age=16 idle=1 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=24 addr=127.0.0.1:52442 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      0
      1798775687
      10173
      TYPE
      session:000004cb
      127.0.0.1:47492
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:000006b5"' with 8000 bytes

      -------- summary -------

      Sampled 8215 keys in the keyspace!
      Total key length in bytes is 131429 (avg len 16.00)

      Biggest string found '"session:000006b5"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      8215 strings with 65628001 bytes (100.00% of keys, avg size 7988.80)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli randomkey
    output: session:00000044
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:52:58 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:55:00 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:55:00 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:55:00 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:55:00 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:55:00 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 03:52:58 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:52:58 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:53:20 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:53:23 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:53:24 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:24 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:25 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:26 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:53:26 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:53:35 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:35 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:36 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:37 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:37 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:38 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:38 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:39 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:39 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:39 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:39 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:39 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:40 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:40 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:41 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:41 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:41 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:53:42 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:53:42 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:42 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:53:43 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:43 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:53:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:53:44 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:53:44 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:11 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:11 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:21 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:21 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:21 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:22 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:23 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:23 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:23 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:54:24 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:24 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:24 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:24 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:25 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:25 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:26 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:26 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:26 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:54:27 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:27 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:27 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:27 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:28 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:28 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:28 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:29 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:29 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:54:29 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:29 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:30 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:30 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:30 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:31 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:31 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:42 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 03:54:42 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:45 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:45 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:45 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:45 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:45 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:54:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:45 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:54:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:54:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:46 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:54:56 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 03:54:56 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:54:58 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:54:59 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:59 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:59 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:59 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:54:59 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:54:59 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:54:59 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:54:59 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:54:59 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:54:59 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:55:00 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:55:00 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:55:00 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:55:00 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:55:00 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:55:00 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:55:00 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:55:00 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:55:00 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:55:00 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:54:58 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:59 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:59 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:59 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:59 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:54:59 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:55:00 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:55:00 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:55:00 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:55:00 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:55:00 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:55:00 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:55:00 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:55:00 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:55:00 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:29:29+00
      2,3750,2027-01-01 03:30:16+00
      3,2500,2027-01-01 03:31:03+00
      4,1250,2027-01-01 03:31:50+00
      5,3750,2027-01-01 03:32:37+00
      6,2500,2027-01-01 03:33:24+00
      7,1250,2027-01-01 03:34:11+00
      8,3750,2027-01-01 03:34:58+00
      9,2500,2027-01-01 03:35:45+00
      10,1250,2027-01-01 03:36:32+00
      11,3750,2027-01-01 03:37:19+00
      12,2500,2027-01-01 03:38:06+00
      13,1250,2027-01-01 03:38:53+00
      14,3750,2027-01-01 03:39:40+00
      15,2500,2027-01-01 03:40:27+00
      16,1250,2027-01-01 03:41:14+00
      17,3750,2027-01-01 03:42:01+00
      18,2500,2027-01-01 03:42:48+00
      19,1250,2027-01-01 03:43:35+00
      20,3750,2027-01-01 03:44:22+00
      21,2500,2027-01-01 03:45:09+00
      22,1250,2027-01-01 03:45:56+00
      23,3750,2027-01-01 03:46:43+00
      24,2500,2027-01-01 03:47:30+00
      25,1250,2027-01-01 03:48:17+00
      26,3750,2027-01-01 03:49:04+00
      27,2500,2027-01-01 03:49:51+00
      28,1250,2027-01-01 03:50:38+00
      29,3750,2027-01-01 03:51:25+00
      30,2500,2027-01-01 03:52:12+00
      31,2500,2027-01-01 03:53:27+00
      32,2500,2027-01-01 03:55:00+00
      33,2500,2027-01-01 03:55:00+00
      34,2500,2027-01-01 03:55:00+00
      35,2500,2027-01-01 03:55:01+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:52 .
      drwxr-xr-x 5 root root  120 Jan  1 03:52 ..
      -rw-r--r-- 1 root root 6.1K Jan  1 03:55 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:52 error.log
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 507597 16269619    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20924 ?        S    03:52   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5668 ?        Ss   03:52   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6280 ?        Ss   03:52   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6536 ?        Ss   03:52   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6708 ?        Ss   03:52   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9096 ?        Ss   03:52   0:00 postgres: autovacuum launcher
      postgres     718  0.0  0.0  93096  8364 ?        Ss   03:52   0:00 postgres: logical replication launcher
      root         902  0.0  0.0  10652  8160 ?        S    03:52   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.1  0.0  12288  7944 ?        S    03:52   0:00 nginx: worker process
      root        1209  0.5  0.1 138476 46740 ?        S    03:52   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15636 ?        Ss   03:53   0:00 postgres: reports shop 10.0.4.22(47634) idle
      redis       6645  1.3  0.3 137632 80040 ?        Sl   03:54   0:00 /usr/bin/redis-server 127.0.0.1:6379
  - command: ss -s
    output: |-
      Total: 14
      TCP:   770 (estab 4, closed 760, orphaned 0, timewait 185)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     5689836    17462476      904084     2749616    18991352
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.4Gi        16Gi       882Mi       2.6Gi        18Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        5556       17053         882        2685       18546
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           5          16           0           2          18
      Swap:              0           0           0
  - command: uptime
    output: ' 03:55:11 up  1:30,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 03:55:11 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 47605
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 19 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:55:12 UTC 2027
      ;; MSG SIZE  rcvd: 50
