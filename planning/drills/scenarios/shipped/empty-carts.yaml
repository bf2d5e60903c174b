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
      Date: Fri, 01 Jan 2027 03:22:22 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:22:22 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:22:23 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:22:23 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:22:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:22:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:22:25 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:22:26 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:22:27 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:22:28 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:22:29 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:22:29 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:22:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:22:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:22:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:22:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:22:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:22:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:22:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:22:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:22:34 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 14 ms: Couldn''t connect to server'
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
      MIIBfzCCASagAwIBAgIDTxpwMAoGCCqGSM49BAMCMBUxEzARBgNVBAMMCkV4YW1w
      bGUgQ0EwHhcNMjYxMjAyMDMwMDAwWhcNMjcwMzAyMDMwMDAwWjAbMRkwFwYDVQQD
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAErhnT
      3f4toA63OXC/7J420cmFxjktHnlYRxv3tS/7rTTpCFxa3lKzaS7Rv/9p+PuAqXXg
      6yly6FprOmJY3mwcS6NfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUnSOaJyYD54t41AXFkQZsbN3XmF8wHwYDVR0jBBgwFoAU24btXsRO
      ILT85bYk5DUQYtaxFn4wCgYIKoZIzj0EAwIDRwAwRAIgFf8qJ2Hdt0Pg25gT2DdT
      js5GVES5qoblV48EY4NGuW8CIEeGQlYPj72X749M1FR6ABQiiGhbNBUq97NQSjfT
      BoYt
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
          Session-ID: FFACCED0FDD4D0A9D1D09AFAEC2C34072991D632A56C80402C57A6714E3DD49B
          Session-ID-ctx:
          Master-Key: 0814FA8FF572A3305130CE4D2EE9F76EEF78CEF6F04448425B906550A423E7552D1D47E95362C1766925EB1598B0FD17
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - 0b 72 89 a9 ae 09 ac 9d-f6 e5 7d 81 87 dd bb ac   .r........}.....
          0010 - e9 33 06 25 d7 bc 0a 8f-95 de 4f ec d1 23 7e bf   .3.%......O..#~.
          0020 - 85 f5 ee 97 06 e7 67 f0-2f 0d 96 af a8 9b 0e ab   ......g./.......
          0030 - d0 1b 32 b2 0a 86 bd 0c-5b 15 e3 30 67 55 be 08   ..2.....[..0gU..
          0040 - f9 84 65 63 bf a9 a3 38-8e 1e 1e c3 e4 0d e6 28   ..ec...8.......(
          0050 - f4 94 01 af fc f2 ee 3c-da 85 e3 eb 50 bd ec 65   .......<....P..e
          0060 - d9 23 05 67 ea 4c a3 69-ee 0e 8a 56 c6 e8 f4 be   .#.g.L.i...V....
          0070 - 6e cf 09 cc 85 a1 25 8c-d7 a5 84 b8 39 ab 87 6e   n.....%.....9..n
          0080 - 25 08 6e f2 a5 bc 46 21-6c e3 f9 4a 1b d2 74 8b   %.n...F!l..J..t.
          0090 - f2 bc 95 39 3c 45 51 4f-6f 68 06 80 1f a5 1b a2   ...9<EQOoh......
          00a0 - 3e 79 14 5a 09 0e c5 5b-6a 53 1d 3c 0a 93 4f 0c   >y.Z...[jS.<..O.
          00b0 - 8c b8 92 d1 b2 3a 09 c2-f4 4a c9 65 03 ae 17 36   .....:...J.e...6
          00c0 - 29 9b 16 ac 79 20 e2 1f-c9 70 ff c5 01 f6 52 a9   )...y ...p....R.

          Start Time: 1798773754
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
      SHA1 Fingerprint=60:40:F9:74:79:F4:23:20:5E:49:9E:C0:49:40:66:8F:18:9E:B5:D9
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
                          04:ae:19:d3:dd:fe:2d:a0:0e:b7:39:70:bf:ec:9e:
                          36:d1:c9:85:c6:39:2d:1e:79:58:47:1b:f7:b5:2f:
                          fb:ad:34:e9:08:5c:5a:de:52:b3:69:2e:d1:bf:ff:
                          69:f8:fb:80:a9:75:e0:eb:29:72:e8:5a:6b:3a:62:
                          58:de:6c:1c:4b
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      9D:23:9A:27:26:03:E7:8B:78:D4:05:C5:91:06:6C:6C:DD:D7:98:5F
                  X509v3 Authority Key Identifier:
                      DB:86:ED:5E:C4:4E:20:B4:FC:E5:B6:24:E4:35:10:62:D6:B1:16:7E
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:15:ff:2a:27:61:dd:b7:43:e0:db:98:13:d8:37:
              53:8e:ce:46:54:44:b9:aa:86:e5:57:8f:04:63:83:46:b9:6f:
              02:20:47:86:42:56:0f:8f:bd:97:ef:8f:4c:d4:54:7a:00:14:
              22:88:68:5b:34:15:2a:f7:b3:50:4a:37:d3:06:86:2d
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec  2 03:00:00 2026 GMT
      notAfter=Mar  2 03:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=60:40:F9:74:79:F4:23:20:5E:49:9E:C0:49:40:66:8F:18:9E:B5:D9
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
                          04:ae:19:d3:dd:fe:2d:a0:0e:b7:39:70:bf:ec:9e:
                          36:d1:c9:85:c6:39:2d:1e:79:58:47:1b:f7:b5:2f:
                          fb:ad:34:e9:08:5c:5a:de:52:b3:69:2e:d1:bf:ff:
                          69:f8:fb:80:a9:75:e0:eb:29:72:e8:5a:6b:3a:62:
                          58:de:6c:1c:4b
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      9D:23:9A:27:26:03:E7:8B:78:D4:05:C5:91:06:6C:6C:DD:D7:98:5F
                  X509v3 Authority Key Identifier:
                      DB:86:ED:5E:C4:4E:20:B4:FC:E5:B6:24:E4:35:10:62:D6:B1:16:7E
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:15:ff:2a:27:61:dd:b7:43:e0:db:98:13:d8:37:
              53:8e:ce:46:54:44:b9:aa:86:e5:57:8f:04:63:83:46:b9:6f:
              02:20:47:86:42:56:0f:8f:bd:97:ef:8f:4c:d4:54:7a:00:14:
              22:88:68:5b:34:15:2a:f7:b3:50:4a:37:d3:06:86:2d
  - command: ls -lah /etc/nginx/tls
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root  80 Jan  1 03:21 .
      drwxr-xr-x 4 root root 100 Jan  1 03:21 ..
      -rw------- 1 root root 241 Jan  1 03:21 shop.key
      -rw-r--r-- 1 root root 579 Jan  1 03:21 shop.pem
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
      drwxr-xr-x  4 root root  100 Jan  1 03:21 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 03:21 conf.d
      -rw-r--r--  1 root root  199 Jan  1 03:21 nginx.conf
      drwxr-xr-x  2 root root   80 Jan  1 03:21 tls
  - command: ls -lah /etc/nginx/conf.d
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 03:21 .
      drwxr-xr-x 4 root root 100 Jan  1 03:21 ..
      -rw-r--r-- 1 root root 271 Jan  1 03:21 shop.conf
  - command: pg_isready
    output: 127.0.0.1:5432 - accepting connections
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 03:21:40.568097+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6089
      ,,717,,10,postgres,,,,,2027-01-01 03:21:40.690465+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6089
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,48964,2027-01-01 03:22:05.729246+00,,2027-01-01 03:22:05.849508+00,2027-01-01 03:22:05.850712+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6089
      16384,shop,6089,,10,postgres,psql,127.0.0.1,,44264,2027-01-01 03:22:38.183631+00,2027-01-01 03:22:38.238669+00,2027-01-01 03:22:38.238669+00,2027-01-01 03:22:38.23867+00,,,active,,727,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6089
      ,,713,,,,,,,,2027-01-01 03:21:40.525645+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6089
      ,,709,,,,,,,,2027-01-01 03:21:40.490457+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6089
      ,,715,,,,,,,,2027-01-01 03:21:40.580506+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6089
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:22:38.526257+00,0/193A7A8,f,shop,2027-01-01 03:21:40.436288+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/37,6093,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/37,,,,,4/37,6093,ExclusiveLock,t,t,,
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
      000000010000000000000001,16777216,2027-01-01 03:22:20+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
  - command: psql --csv -c "select * from pg_stat_replication"
    output: pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,backend_xmin,state,sent_lsn,write_lsn,flush_lsn,replay_lsn,write_lag,flush_lag,replay_lag,sync_priority,sync_state,reply_time
  - command: psql --csv -c "select * from pg_stat_archiver"
    output: |-
      archived_count,last_archived_wal,last_archived_time,failed_count,last_failed_wal,last_failed_time,stats_reset
      0,,,0,,,2027-01-01 03:21:27.548764+00
  - command: psql --csv -c "select * from pg_prepared_xacts"
    output: transaction,gid,prepared,owner,database
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,90,1207,329,229,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,5,0,87,1670,1779,837,0,0,0,0,0,0,0,,,0,0,182.46,105.895,0,1,0,0,0,
      16384,shop,2,60,0,20,10071,11622,4160,573,20,0,0,0,0,0,,,0,0,12217.005,107.688,372.714,31,0,0,0,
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
      2027-01-01 03:21:40.372 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:21:40.372 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:21:40.372 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:21:40.435 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:21:40.528 GMT [714] LOG:  database system was shut down at 2027-01-01 03:21:38 GMT
      2027-01-01 03:21:40.690 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:21:41.576 GMT [723] postgres@shop FATAL:  database "shop" does not exist
  - command: ls -lah /var/lib/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:21 .
      drwxr-xr-x 28 root     root     4.0K Jan  1 02:28 ..
      drwx------ 19 postgres postgres  540 Jan  1 03:21 data
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 03:21 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:21 ..
      -rw-------  1 postgres postgres    3 Jan  1 03:21 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 03:21 base
      -rw-------  1 postgres postgres   42 Jan  1 03:21 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 03:21 global
      drwx------  2 postgres postgres   40 Jan  1 03:21 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 03:21 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 03:21 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 03:21 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 03:21 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 03:21 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 03:21 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 03:21 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 03:21 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 03:21 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 03:21 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 03:21 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 03:21 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 03:21 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 03:21 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 03:21 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 03:21 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 03:21 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 03:21 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 03:21 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 03:21 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:21 .
      drwx------ 19 postgres postgres 540 Jan  1 03:21 ..
      -rw-------  1 postgres postgres 16M Jan  1 03:22 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:21 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 03:21 .
      drwxr-xr-x 5 root     root     120 Jan  1 03:21 ..
      -rw------- 1 postgres postgres 714 Jan  1 03:21 postgresql.log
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
      run_id:f4c481ae5d3b7e6b76adde8ed86b527cd82d30df
      tcp_port:6379
      server_time_usec:1798773762564121
      uptime_in_seconds:60
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3611650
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
      used_memory:68998480
      used_memory_human:65.80M
      used_memory_rss:81616896
      used_memory_rss_human:77.84M
      used_memory_peak:68998480
      used_memory_peak_human:65.80M
      used_memory_peak_perc:100.00%
      used_memory_overhead:1271928
      used_memory_startup:876168
      used_memory_dataset:67726552
      used_memory_dataset_perc:99.42%
      allocator_allocated:69488424
      allocator_active:69832704
      allocator_resident:73572352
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
      allocator_frag_bytes:344280
      allocator_rss_ratio:1.05
      allocator_rss_bytes:3739648
      rss_overhead_ratio:1.11
      rss_overhead_bytes:8044544
      mem_fragmentation_ratio:1.18
      mem_fragmentation_bytes:12666096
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
      rdb_last_save_time:1798773748
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:3
      rdb_current_bgsave_time_sec:-1
      rdb_saves:3
      rdb_last_cow_size:434176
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
      instantaneous_ops_per_sec:0
      total_net_input_bytes:65893281
      total_net_output_bytes:1780
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:0.03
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
      expire_cycle_cpu_milliseconds:5
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:23931
      current_eviction_exceeded_time:23931
      keyspace_hits:0
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:186792
      total_forks:3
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
      total_reads_processed:1447
      total_writes_processed:105
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:2
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:5e25c450f8cf6f114ef145372a60d025fe9bd11d
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.120588
      used_cpu_user:0.049541
      used_cpu_sys_children:0.033841
      used_cpu_user_children:0.113799
      used_cpu_sys_main_thread:0.118427
      used_cpu_user_main_thread:0.051490

      # Modules

      # Errorstats
      errorstat_ERR:count=6
      errorstat_OOM:count=12

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=8203,expires=3,avg_ttl=86371400
  - command: redis-cli config get '*'
    output: |-
      server_cpulist

      replica-lazy-flush
      no
      replica-priority
      100
      slave-read-only
      yes
      repl-timeout
      60
      aof-timestamp-enabled
      no
      active-defrag-cycle-min
      1
      io-threads-do-reads
      no
      active-defrag-cycle-max
      25
      tls-cluster
      no
      cluster-slave-validity-factor
      10
      hll-sparse-max-bytes
      3000
      dynamic-hz
      yes
      jemalloc-bg-thread
      yes
      tls-key-file-pass

      aof-rewrite-incremental-fsync
      yes
      min-replicas-to-write
      0
      aof_rewrite_cpulist

      stream-node-max-bytes
      4096
      cluster-port
      0
      rdb-save-incremental-fsync
      yes
      repl-diskless-sync-max-replicas
      0
      lazyfree-lazy-user-del
      no
      hash-max-ziplist-entries
      512
      dir
      /var/lib/redis
      cluster-node-timeout
      15000
      ignore-warnings

      lazyfree-lazy-eviction
      no
      bgsave_cpulist

      min-slaves-to-write
      0
      maxmemory
      67108864
      dbfilename
      dump.rdb
      activerehashing
      yes
      slave-announce-port
      0
      rdbchecksum
      yes
      aclfile

      active-defrag-max-scan-fields
      1000
      maxmemory-eviction-tenacity
      10
      acllog-max-len
      128
      tls-prefer-server-ciphers
      no
      tls-session-caching
      yes
      no-appendfsync-on-rewrite
      no
      slave-announce-ip

      cluster-allow-reads-when-down
      no
      loglevel
      notice
      zset-max-listpack-entries
      128
      hash-max-ziplist-value
      64
      unixsocketperm
      0
      slaveof

      appendonly
      no
      cluster-link-sendbuf-limit
      0
      lazyfree-lazy-expire
      no
      slave-lazy-flush
      no
      syslog-facility
      local0
      active-expire-effort
      1
      always-show-logo
      no
      latency-tracking
      yes
      lazyfree-lazy-server-del
      no
      hash-max-listpack-value
      64
      rdb-del-sync-files
      no
      cluster-announce-tls-port
      0
      lua-time-limit
      5000
      cluster-allow-pubsubshard-when-down
      yes
      latency-tracking-info-percentiles
      50 99 99.9
      appendfsync
      everysec
      aof-load-truncated
      yes
      maxmemory-samples
      5
      set-max-intset-entries
      512
      list-max-listpack-size
      -2
      tls-client-key-file-pass

      cluster-migration-barrier
      1
      save
      5 100
      tls-ca-cert-file

      hash-max-listpack-entries
      512
      hz
      10
      oom-score-adj
      no
      bio_cpulist

      slave-serve-stale-data
      yes
      cluster-announce-ip

      zset-max-ziplist-entries
      128
      latency-monitor-threshold
      0
      tcp-backlog
      511
      repl-diskless-sync
      yes
      shutdown-on-sigterm
      default
      appendfilename
      appendonly.aof
      slowlog-max-len
      128
      active-defrag-threshold-upper
      100
      enable-debug-command
      no
      zset-max-listpack-value
      64
      repl-diskless-sync-delay
      5
      cluster-preferred-endpoint-type
      ip
      cluster-allow-replica-migration
      yes
      min-slaves-max-lag
      10
      rdbcompression
      yes
      tcp-keepalive
      300
      cluster-announce-port
      0
      tls-session-cache-timeout
      300
      tls-protocols

      propagation-error-behavior
      ignore
      shutdown-on-sigint
      default
      tls-ca-cert-dir

      masteruser

      syslog-enabled
      no
      daemonize
      no
      repl-backlog-size
      1048576
      notify-keyspace-events

      tls-ciphersuites

      tracking-table-max-keys
      1000000
      bind-source-addr

      crash-log-enabled
      yes
      replicaof

      socket-mark-id
      0
      aof-disable-auto-gc
      no
      tls-client-key-file

      replica-announced
      yes
      cluster-slave-no-failover
      no
      tls-client-cert-file

      list-compress-depth
      0
      enable-protected-configs
      no
      unixsocket

      client-query-buffer-limit
      1073741824
      cluster-config-file
      nodes.conf
      bind
      127.0.0.1
      port
      6379
      repl-ping-slave-period
      10
      oom-score-adj-values
      0 200 800
      replica-announce-port
      0
      tls-ciphers

      cluster-replica-no-failover
      no
      requirepass

      tls-replication
      no
      pidfile

      io-threads
      1
      tls-cert-file

      tls-dh-params-file

      repl-disable-tcp-nodelay
      no
      supervised
      no
      activedefrag
      no
      auto-aof-rewrite-min-size
      67108864
      appenddirname
      appendonlydir
      slowlog-log-slower-than
      10000
      replica-announce-ip

      syslog-ident
      redis
      slave-ignore-maxmemory
      yes
      repl-diskless-load
      disabled
      active-defrag-threshold-lower
      10
      min-replicas-max-lag
      10
      cluster-announce-bus-port
      0
      cluster-announce-hostname

      proc-title-template
      {title} {listen-addr} {server-mode}
      replica-ignore-disk-write-errors
      no
      auto-aof-rewrite-percentage
      100
      active-defrag-ignore-bytes
      104857600
      crash-memcheck-enabled
      yes
      stop-writes-on-bgsave-error
      yes
      busy-reply-threshold
      5000
      proto-max-bulk-len
      536870912
      cluster-require-full-coverage
      yes
      list-max-ziplist-size
      -2
      lfu-decay-time
      1
      lazyfree-lazy-user-flush
      no
      zset-max-ziplist-value
      64
      repl-backlog-ttl
      3600
      tls-port
      0
      tls-auth-clients
      yes
      enable-module-command
      no
      maxclients
      10000
      replica-read-only
      yes
      maxmemory-policy
      noeviction
      timeout
      0
      shutdown-timeout
      10
      cluster-replica-validity-factor
      10
      sanitize-dump-payload
      no
      replica-serve-stale-data
      yes
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      maxmemory-clients
      0
      repl-ping-replica-period
      10
      cluster-enabled
      no
      masterauth

      logfile
      /var/log/redis/redis-server.log
      aof-use-rdb-preamble
      yes
      set-proc-title
      yes
      replica-ignore-maxmemory
      yes
      acl-pubsub-default
      resetchannels
      slave-priority
      100
      disable-thp
      yes
      tls-key-file

      databases
      16
      stream-node-max-entries
      100
      protected-mode
      yes
      tls-session-cache-size
      20480
      lfu-log-factor
      10
  - command: redis-cli dbsize
    output: '8203'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:53576 laddr=127.0.0.1:6379 fd=7 name=shop age=36 idle=9 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=13 addr=127.0.0.1:57598 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      0
      1798773737
      40939
      MSET
      session:00001a90
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001a91
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001a92
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001a93
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001a94
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001a95
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001a96
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001a97
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001a98
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001a99
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001a9a
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001a9b
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001a9c
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001a9d
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001a9e
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      ... (170 more arguments)
      127.0.0.1:53624
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798773748'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:00001e1c"' with 8000 bytes

      -------- summary -------

      Sampled 8203 keys in the keyspace!
      Total key length in bytes is 131248 (avg len 16.00)

      Biggest string found '"session:00001e1c"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      8203 strings with 65606000 bytes (100.00% of keys, avg size 7997.81)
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
      802:C 01 Jan 2027 03:21:42.523 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:21:42.523 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:21:42.523 # Configuration loaded
      802:M 01 Jan 2027 03:21:42.748 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:21:42.748 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:21:42.748 # Server initialized
      802:M 01 Jan 2027 03:21:42.748 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:21:42.749 * Ready to accept connections
      802:M 01 Jan 2027 03:22:11.240 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:22:11.241 * Background saving started by pid 3001
      3001:C 01 Jan 2027 03:22:11.282 * DB saved on disk
      3001:C 01 Jan 2027 03:22:11.378 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:22:11.393 * Background saving terminated with success
      802:M 01 Jan 2027 03:22:17.075 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:22:17.175 * Background saving started by pid 3002
      802:M 01 Jan 2027 03:22:18.632 # WARNING: the new maxmemory value set via CONFIG SET (67108864) is smaller than the current memory usage (68946776). This will result in key eviction and/or the inability to accept new write commands depending on the maxmemory-policy.
      3002:C 01 Jan 2027 03:22:19.192 * DB saved on disk
      3002:C 01 Jan 2027 03:22:19.193 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:22:19.225 * Background saving terminated with success
      802:M 01 Jan 2027 03:22:25.049 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:22:25.244 * Background saving started by pid 6022
      6022:C 01 Jan 2027 03:22:28.858 * DB saved on disk
      6022:C 01 Jan 2027 03:22:28.859 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:22:28.888 * Background saving terminated with success
  - command: ls -lah /var/lib/redis
    output: |-
      total 984K
      drwxr-xr-x  2 redis redis   60 Jan  1 03:22 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
      -rw-r--r--  1 redis redis 978K Jan  1 03:22 dump.rdb
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 root root   60 Jan  1 03:21 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      -rw-r--r--  1 root root  128 Jan  1 03:21 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 03:21 .
      drwxr-xr-x 5 root  root   120 Jan  1 03:21 ..
      -rw-r--r-- 1 redis redis 2.3K Jan  1 03:22 redis-server.log
  - command: systemctl status shop
    output: |-
      ● shop.service
           Active: active (running) since Fri 2027-01-01 03:21:48 UTC
         Main PID: 1206
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Active: active (running) since Fri 2027-01-01 03:21:44 UTC
         Main PID: 902
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Active: active (running) since Fri 2027-01-01 03:21:39 UTC
         Main PID: 702
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Active: active (running) since Fri 2027-01-01 03:21:42 UTC
         Main PID: 802
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:21:47,833 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:21:48,127 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:22:03,807 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:22:06,996 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:22:07,633 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:08,332 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:09,005 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:09,583 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:22:10,513 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:22:22,464 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:22,464 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:22,912 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:23,333 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:23,618 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:24,143 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:24,143 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:24,831 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:24,831 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:25,657 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:25,657 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:26,284 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:27,184 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:28,169 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:29,016 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:29,017 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:29,789 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:29,789 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:30,588 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:30,588 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:31,015 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:31,585 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:32,178 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:32,506 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:32,506 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:32,773 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:32,773 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:33,234 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:33,234 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:33,598 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:34,089 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:34,089 shop-1 shop[1206]: INFO GET /checkout 503
  - command: journalctl -u nginx
    output: '2027-01-01 03:21:44,489 shop-1 systemd[1]: Started nginx.service.'
  - command: journalctl -u postgresql
    output: |-
      2027-01-01 03:21:39,429 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:21:40.372 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:21:40.372 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u redis-server
    output: '2027-01-01 03:21:41,919 shop-1 systemd[1]: Started redis-server.service.'
  - command: deploy history
    output: |-
      2026-12-25 20:04:23 deployed shop 2.3.0
      2027-01-01 03:22:05 deployed shop 2.4.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 20:04:23 deployed shop 2.3.0
      2027-01-01 03:22:05 deployed shop 2.4.0
  - command: cat /var/log/nginx/error.log
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:22:22 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:22:22 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:22:23 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:22:23 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:22:24 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:22:24 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:22:30 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:22:31 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:22:31 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:22:32 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:22:32 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:22:32 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:22:33 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:22:33 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:22:34 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
  - command: cat /srv/shop/releases/2.3.0/pricing.py
    output: |-
      def total(cart):
          return cart["items"] * cart["price"]
  - command: cat /srv/shop/releases/2.4.0/pricing.py
    output: |-
      def total(cart):
          return cart["items"] * cart["price"]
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


      logging.basicConfig(level="INFO", format="%(asctime)s shop-1 shop[%(process)d]: %(levelname)s %(message)s")
      server = ThreadingHTTPServer(("127.0.0.1", 8080), Handler)
      logging.info("shop %s is listening on 127.0.0.1:8080", VERSION)
      server.serve_forever()
  - command: readlink /srv/shop/current
    output: /srv/shop/releases/2.4.0
  - command: ls -lah /srv/shop
    output: |-
      total 0
      drwxr-xr-x 3 root root 80 Jan  1 03:21 .
      drwxr-xr-x 3 root root 60 Jan  1 03:21 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:21 current -> /srv/shop/releases/2.4.0
      drwxr-xr-x 4 root root 80 Jan  1 03:21 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:21 .
      drwxr-xr-x 3 root root 80 Jan  1 03:21 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:21 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:21 2.4.0
  - command: ls -lah /srv/shop/current/
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:21 .
      drwxr-xr-x 4 root root   80 Jan  1 03:21 ..
      -rw-r--r-- 1 root root 2.3K Jan  1 03:21 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:21 pricing.py
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:21 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root       80 Jan  1 03:22 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:21 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:21 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:21 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:21 .
      drwxr-xr-x 5 root root  120 Jan  1 03:21 ..
      -rw-r--r-- 1 root root 1.9K Jan  1 03:22 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:21 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   16K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G  980K  1.0G   1% /var/lib/redis
  - command: df -i /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Inodes IUsed   IFree IUse% Mounted on
      tmpfs          3085148    10 3085138    1% /srv
      tmpfs          3085148     9 3085139    1% /var/log
      tmpfs          3085148  1306 3083842    1% /var/lib/postgresql
      tmpfs          3085148     2 3085146    1% /var/lib/redis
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
      postgres     702  0.0  0.0  91668 21008 ?        S    03:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5692 ?        Ss   03:21   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6312 ?        Ss   03:21   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6528 ?        Ss   03:21   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6788 ?        Ss   03:21   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9040 ?        Ss   03:21   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8444 ?        Ss   03:21   0:00 postgres: logical replication launcher
      redis        802  0.3  0.3 137632 80032 ?        Sl   03:21   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8228 ?        S    03:21   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7960 ?        S    03:21   0:00 nginx: worker process
      root        1206  0.5  0.1 138476 46704 ?        S    03:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15716 ?        Ss   03:22   0:00 postgres: reports shop 10.0.4.22(48964) idle
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1206,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 13
      TCP:   465 (estab 4, closed 455, orphaned 0, timewait 99)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.6Gi        17Gi       414Mi       2.2Gi        18Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:22:54 UTC 2027
  - command: hostname
    output: shop-1
  - command: whoami
    output: root
  - command: getent hosts shop.example.com
    output: 127.0.0.1       localhost shop-1 shop.example.com
- name: after-raise-limit
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:22:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:22:58 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:22:58 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:22:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:22:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 2}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:00 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:00 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:01 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:01 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:01 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:02 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:02 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:03 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:04 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:04 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:05 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:06 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 5}
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 0 ms: Couldn''t connect to server'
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
      run_id:f4c481ae5d3b7e6b76adde8ed86b527cd82d30df
      tcp_port:6379
      server_time_usec:1798773792438918
      uptime_in_seconds:90
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3611680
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
      used_memory:69334840
      used_memory_human:66.12M
      used_memory_rss:81879040
      used_memory_rss_human:78.09M
      used_memory_peak:69359312
      used_memory_peak_human:66.15M
      used_memory_peak_perc:99.96%
      used_memory_overhead:1338304
      used_memory_startup:876168
      used_memory_dataset:67996536
      used_memory_dataset_perc:99.32%
      allocator_allocated:69782992
      allocator_active:70180864
      allocator_resident:73936896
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
      allocator_frag_bytes:397872
      allocator_rss_ratio:1.05
      allocator_rss_bytes:3756032
      rss_overhead_ratio:1.11
      rss_overhead_bytes:7942144
      mem_fragmentation_ratio:1.18
      mem_fragmentation_bytes:12584144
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
      rdb_changes_since_last_save:12
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798773748
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:3
      rdb_current_bgsave_time_sec:-1
      rdb_saves:3
      rdb_last_cow_size:434176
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
      total_connections_received:20
      total_commands_processed:17301
      instantaneous_ops_per_sec:1
      total_net_input_bytes:66560380
      total_net_output_bytes:351687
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
      expire_cycle_cpu_milliseconds:6
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:36819
      current_eviction_exceeded_time:0
      keyspace_hits:16407
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:186792
      total_forks:3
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
      total_reads_processed:3823
      total_writes_processed:2469
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:3
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:5e25c450f8cf6f114ef145372a60d025fe9bd11d
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.166879
      used_cpu_user:0.129795
      used_cpu_sys_children:0.033841
      used_cpu_user_children:0.113799
      used_cpu_sys_main_thread:0.166682
      used_cpu_user_main_thread:0.129641

      # Modules

      # Errorstats
      errorstat_ERR:count=6
      errorstat_OOM:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=8215,expires=14,avg_ttl=86377334
  - command: redis-cli config get '*'
    output: |-
      server_cpulist

      replica-lazy-flush
      no
      replica-priority
      100
      slave-read-only
      yes
      repl-timeout
      60
      aof-timestamp-enabled
      no
      active-defrag-cycle-min
      1
      io-threads-do-reads
      no
      active-defrag-cycle-max
      25
      tls-cluster
      no
      cluster-slave-validity-factor
      10
      hll-sparse-max-bytes
      3000
      dynamic-hz
      yes
      jemalloc-bg-thread
      yes
      tls-key-file-pass

      aof-rewrite-incremental-fsync
      yes
      min-replicas-to-write
      0
      aof_rewrite_cpulist

      stream-node-max-bytes
      4096
      cluster-port
      0
      rdb-save-incremental-fsync
      yes
      repl-diskless-sync-max-replicas
      0
      lazyfree-lazy-user-del
      no
      hash-max-ziplist-entries
      512
      dir
      /var/lib/redis
      cluster-node-timeout
      15000
      ignore-warnings

      lazyfree-lazy-eviction
      no
      bgsave_cpulist

      min-slaves-to-write
      0
      maxmemory
      268435456
      dbfilename
      dump.rdb
      activerehashing
      yes
      slave-announce-port
      0
      rdbchecksum
      yes
      aclfile

      active-defrag-max-scan-fields
      1000
      maxmemory-eviction-tenacity
      10
      acllog-max-len
      128
      tls-prefer-server-ciphers
      no
      tls-session-caching
      yes
      no-appendfsync-on-rewrite
      no
      slave-announce-ip

      cluster-allow-reads-when-down
      no
      loglevel
      notice
      zset-max-listpack-entries
      128
      hash-max-ziplist-value
      64
      unixsocketperm
      0
      slaveof

      appendonly
      no
      cluster-link-sendbuf-limit
      0
      lazyfree-lazy-expire
      no
      slave-lazy-flush
      no
      syslog-facility
      local0
      active-expire-effort
      1
      always-show-logo
      no
      latency-tracking
      yes
      lazyfree-lazy-server-del
      no
      hash-max-listpack-value
      64
      rdb-del-sync-files
      no
      cluster-announce-tls-port
      0
      lua-time-limit
      5000
      cluster-allow-pubsubshard-when-down
      yes
      latency-tracking-info-percentiles
      50 99 99.9
      appendfsync
      everysec
      aof-load-truncated
      yes
      maxmemory-samples
      5
      set-max-intset-entries
      512
      list-max-listpack-size
      -2
      tls-client-key-file-pass

      cluster-migration-barrier
      1
      save
      5 100
      tls-ca-cert-file

      hash-max-listpack-entries
      512
      hz
      10
      oom-score-adj
      no
      bio_cpulist

      slave-serve-stale-data
      yes
      cluster-announce-ip

      zset-max-ziplist-entries
      128
      latency-monitor-threshold
      0
      tcp-backlog
      511
      repl-diskless-sync
      yes
      shutdown-on-sigterm
      default
      appendfilename
      appendonly.aof
      slowlog-max-len
      128
      active-defrag-threshold-upper
      100
      enable-debug-command
      no
      zset-max-listpack-value
      64
      repl-diskless-sync-delay
      5
      cluster-preferred-endpoint-type
      ip
      cluster-allow-replica-migration
      yes
      min-slaves-max-lag
      10
      rdbcompression
      yes
      tcp-keepalive
      300
      cluster-announce-port
      0
      tls-session-cache-timeout
      300
      tls-protocols

      propagation-error-behavior
      ignore
      shutdown-on-sigint
      default
      tls-ca-cert-dir

      masteruser

      syslog-enabled
      no
      daemonize
      no
      repl-backlog-size
      1048576
      notify-keyspace-events

      tls-ciphersuites

      tracking-table-max-keys
      1000000
      bind-source-addr

      crash-log-enabled
      yes
      replicaof

      socket-mark-id
      0
      aof-disable-auto-gc
      no
      tls-client-key-file

      replica-announced
      yes
      cluster-slave-no-failover
      no
      tls-client-cert-file

      list-compress-depth
      0
      enable-protected-configs
      no
      unixsocket

      client-query-buffer-limit
      1073741824
      cluster-config-file
      nodes.conf
      bind
      127.0.0.1
      port
      6379
      repl-ping-slave-period
      10
      oom-score-adj-values
      0 200 800
      replica-announce-port
      0
      tls-ciphers

      cluster-replica-no-failover
      no
      requirepass

      tls-replication
      no
      pidfile

      io-threads
      1
      tls-cert-file

      tls-dh-params-file

      repl-disable-tcp-nodelay
      no
      supervised
      no
      activedefrag
      no
      auto-aof-rewrite-min-size
      67108864
      appenddirname
      appendonlydir
      slowlog-log-slower-than
      10000
      replica-announce-ip

      syslog-ident
      redis
      slave-ignore-maxmemory
      yes
      repl-diskless-load
      disabled
      active-defrag-threshold-lower
      10
      min-replicas-max-lag
      10
      cluster-announce-bus-port
      0
      cluster-announce-hostname

      proc-title-template
      {title} {listen-addr} {server-mode}
      replica-ignore-disk-write-errors
      no
      auto-aof-rewrite-percentage
      100
      active-defrag-ignore-bytes
      104857600
      crash-memcheck-enabled
      yes
      stop-writes-on-bgsave-error
      yes
      busy-reply-threshold
      5000
      proto-max-bulk-len
      536870912
      cluster-require-full-coverage
      yes
      list-max-ziplist-size
      -2
      lfu-decay-time
      1
      lazyfree-lazy-user-flush
      no
      zset-max-ziplist-value
      64
      repl-backlog-ttl
      3600
      tls-port
      0
      tls-auth-clients
      yes
      enable-module-command
      no
      maxclients
      10000
      replica-read-only
      yes
      maxmemory-policy
      noeviction
      timeout
      0
      shutdown-timeout
      10
      cluster-replica-validity-factor
      10
      sanitize-dump-payload
      no
      replica-serve-stale-data
      yes
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      maxmemory-clients
      0
      repl-ping-replica-period
      10
      cluster-enabled
      no
      masterauth

      logfile
      /var/log/redis/redis-server.log
      aof-use-rdb-preamble
      yes
      set-proc-title
      yes
      replica-ignore-maxmemory
      yes
      acl-pubsub-default
      resetchannels
      slave-priority
      100
      disable-thp
      yes
      tls-key-file

      databases
      16
      stream-node-max-entries
      100
      protected-mode
      yes
      tls-session-cache-size
      20480
      lfu-log-factor
      10
  - command: redis-cli dbsize
    output: '8215'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:53576 laddr=127.0.0.1:6379 fd=7 name=shop age=67 idle=5 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=25 addr=127.0.0.1:49498 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=0 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:00001e1c"' with 8000 bytes

      -------- summary -------

      Sampled 8215 keys in the keyspace!
      Total key length in bytes is 131429 (avg len 16.00)

      Biggest string found '"session:00001e1c"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      8215 strings with 65628001 bytes (100.00% of keys, avg size 7988.80)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:21:47,833 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:21:48,127 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:22:03,807 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:22:06,996 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:22:07,633 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:08,332 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:09,005 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:09,583 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:22:10,513 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:22:22,464 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:22,464 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:22,912 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:23,333 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:23,618 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:24,143 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:24,143 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:24,831 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:24,831 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:25,657 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:25,657 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:26,284 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:27,184 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:28,169 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:29,016 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:29,017 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:29,789 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:29,789 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:30,588 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:30,588 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:31,015 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:31,585 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:32,178 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:32,506 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:32,506 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:32,773 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:32,773 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:33,234 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:33,234 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:33,598 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:34,089 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:34,089 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:55,285 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:55,300 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:57,889 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:22:58,432 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:58,755 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:59,130 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:59,646 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:23:00,131 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:23:00,396 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:23:00,679 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:01,069 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:01,542 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:01,883 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:23:02,421 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:23:02,883 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:23:03,407 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:04,128 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:04,881 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:05,406 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:23:06,283 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:23:06,995 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:23:07,749 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:09,095 shop-1 shop[1206]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:22:57 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:22:58 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:22:58 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:22:59 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:22:59 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:00 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:02 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:03 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:04 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:04 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:05 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:06 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:07 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:07 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:09 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:21 .
      drwxr-xr-x 5 root root  120 Jan  1 03:21 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:23 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:21 error.log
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
      postgres     702  0.0  0.0  91668 21008 ?        S    03:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5692 ?        Ss   03:21   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6312 ?        Ss   03:21   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6596 ?        Ss   03:21   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6788 ?        Ss   03:21   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9040 ?        Ss   03:21   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8444 ?        Ss   03:21   0:00 postgres: logical replication launcher
      redis        802  0.4  0.3 137632 80124 ?        Sl   03:21   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8228 ?        S    03:21   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7960 ?        S    03:21   0:00 nginx: worker process
      root        1206  0.4  0.1 138476 46712 ?        S    03:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15716 ?        Ss   03:22   0:00 postgres: reports shop 10.0.4.22(48964) idle
  - command: ss -s
    output: |-
      Total: 13
      TCP:   350 (estab 4, closed 340, orphaned 0, timewait 131)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.5Gi        18Gi       375Mi       2.2Gi        20Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:23:27 UTC 2027
- name: after-evict
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:01 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:01 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:02 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:02 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:03 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:04 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 2}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:05 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:05 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:06 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:06 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:07 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:08 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:10 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:10 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:13 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 5}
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
      run_id:ce04198136f2b2b58b3026c233fbd5bca32fbbfd
      tcp_port:6379
      server_time_usec:1798773796992935
      uptime_in_seconds:90
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3611684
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
      used_memory:67090120
      used_memory_human:63.98M
      used_memory_rss:79876096
      used_memory_rss_human:76.18M
      used_memory_peak:69260592
      used_memory_peak_human:66.05M
      used_memory_peak_perc:96.87%
      used_memory_overhead:1262248
      used_memory_startup:876168
      used_memory_dataset:65827872
      used_memory_dataset_perc:99.42%
      allocator_allocated:67647720
      allocator_active:68050944
      allocator_resident:71872512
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
      allocator_frag_bytes:403224
      allocator_rss_ratio:1.06
      allocator_rss_bytes:3821568
      rss_overhead_ratio:1.11
      rss_overhead_bytes:8003584
      mem_fragmentation_ratio:1.19
      mem_fragmentation_bytes:12825920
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
      rdb_changes_since_last_save:12
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798773751
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:3
      rdb_current_bgsave_time_sec:-1
      rdb_saves:3
      rdb_last_cow_size:434176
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
      total_connections_received:20
      total_commands_processed:17300
      instantaneous_ops_per_sec:1
      total_net_input_bytes:66560341
      total_net_output_bytes:348836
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
      expire_cycle_cpu_milliseconds:6
      evicted_keys:263
      evicted_clients:0
      total_eviction_exceeded_time:39181
      current_eviction_exceeded_time:0
      keyspace_hits:16407
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:161130
      total_forks:3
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
      total_reads_processed:3873
      total_writes_processed:2466
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:3
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:5b23d69b7fb9288434f3e3bb835c0980248acf49
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.154266
      used_cpu_user:0.150067
      used_cpu_sys_children:0.032896
      used_cpu_user_children:0.114220
      used_cpu_sys_main_thread:0.159552
      used_cpu_user_main_thread:0.143633

      # Modules

      # Errorstats
      errorstat_ERR:count=6
      errorstat_OOM:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=7952,expires=14,avg_ttl=86376598
  - command: redis-cli config get '*'
    output: |-
      hash-max-listpack-entries
      512
      repl-ping-slave-period
      10
      lazyfree-lazy-eviction
      no
      active-defrag-max-scan-fields
      1000
      shutdown-timeout
      10
      slave-serve-stale-data
      yes
      appendonly
      no
      repl-backlog-ttl
      3600
      repl-disable-tcp-nodelay
      no
      repl-diskless-sync-max-replicas
      0
      min-replicas-max-lag
      10
      cluster-link-sendbuf-limit
      0
      list-max-listpack-size
      -2
      repl-diskless-load
      disabled
      latency-monitor-threshold
      0
      maxclients
      10000
      appendfsync
      everysec
      cluster-announce-bus-port
      0
      replica-ignore-disk-write-errors
      no
      cluster-allow-replica-migration
      yes
      unixsocket

      cluster-replica-no-failover
      no
      save
      5 100
      proto-max-bulk-len
      536870912
      logfile
      /var/log/redis/redis-server.log
      slowlog-max-len
      128
      replica-announce-ip

      oom-score-adj-values
      0 200 800
      tls-client-cert-file

      slave-announce-ip

      server_cpulist

      aof-timestamp-enabled
      no
      sanitize-dump-payload
      no
      lazyfree-lazy-user-flush
      no
      maxmemory-samples
      5
      rdb-del-sync-files
      no
      tcp-backlog
      511
      tls-ca-cert-dir

      hash-max-ziplist-entries
      512
      tls-dh-params-file

      zset-max-listpack-entries
      128
      requirepass

      tracking-table-max-keys
      1000000
      lfu-decay-time
      1
      tls-session-cache-timeout
      300
      tls-ca-cert-file

      tls-auth-clients
      yes
      cluster-enabled
      no
      activedefrag
      no
      tcp-keepalive
      300
      bind-source-addr

      tls-client-key-file-pass

      lazyfree-lazy-server-del
      no
      replica-serve-stale-data
      yes
      active-defrag-threshold-upper
      100
      latency-tracking
      yes
      acl-pubsub-default
      resetchannels
      aof-use-rdb-preamble
      yes
      busy-reply-threshold
      5000
      always-show-logo
      no
      loglevel
      notice
      active-expire-effort
      1
      auto-aof-rewrite-min-size
      67108864
      syslog-enabled
      no
      oom-score-adj
      no
      tls-cert-file

      syslog-facility
      local0
      unixsocketperm
      0
      aof-rewrite-incremental-fsync
      yes
      acllog-max-len
      128
      active-defrag-threshold-lower
      10
      set-max-intset-entries
      512
      aof-load-truncated
      yes
      dir
      /var/lib/redis
      active-defrag-ignore-bytes
      104857600
      replicaof

      maxmemory-policy
      allkeys-lru
      min-slaves-max-lag
      10
      tls-session-cache-size
      20480
      set-proc-title
      yes
      repl-backlog-size
      1048576
      cluster-announce-hostname

      databases
      16
      rdb-save-incremental-fsync
      yes
      lazyfree-lazy-expire
      no
      lazyfree-lazy-user-del
      no
      dynamic-hz
      yes
      appendfilename
      appendonly.aof
      slowlog-log-slower-than
      10000
      replica-announced
      yes
      tls-port
      0
      cluster-config-file
      nodes.conf
      cluster-preferred-endpoint-type
      ip
      min-slaves-to-write
      0
      replica-ignore-maxmemory
      yes
      aof-disable-auto-gc
      no
      tls-ciphersuites

      cluster-node-timeout
      15000
      repl-ping-replica-period
      10
      min-replicas-to-write
      0
      hash-max-listpack-value
      64
      notify-keyspace-events

      tls-client-key-file

      replica-read-only
      yes
      maxmemory-eviction-tenacity
      10
      lfu-log-factor
      10
      zset-max-ziplist-value
      64
      cluster-port
      0
      daemonize
      no
      hll-sparse-max-bytes
      3000
      list-max-ziplist-size
      -2
      replica-priority
      100
      ignore-warnings

      bgsave_cpulist

      port
      6379
      stop-writes-on-bgsave-error
      yes
      bind
      127.0.0.1
      slave-lazy-flush
      no
      slave-ignore-maxmemory
      yes
      proc-title-template
      {title} {listen-addr} {server-mode}
      cluster-require-full-coverage
      yes
      rdbchecksum
      yes
      maxmemory
      67108864
      maxmemory-clients
      0
      zset-max-listpack-value
      64
      propagation-error-behavior
      ignore
      supervised
      no
      aof_rewrite_cpulist

      syslog-ident
      redis
      replica-announce-port
      0
      tls-key-file-pass

      tls-protocols

      lua-time-limit
      5000
      zset-max-ziplist-entries
      128
      io-threads-do-reads
      no
      cluster-allow-pubsubshard-when-down
      yes
      cluster-announce-ip

      hz
      10
      active-defrag-cycle-min
      1
      timeout
      0
      hash-max-ziplist-value
      64
      client-query-buffer-limit
      1073741824
      repl-diskless-sync
      yes
      tls-prefer-server-ciphers
      no
      slave-read-only
      yes
      bio_cpulist

      cluster-announce-tls-port
      0
      tls-key-file

      pidfile

      masterauth

      disable-thp
      yes
      tls-ciphers

      latency-tracking-info-percentiles
      50 99 99.9
      slave-priority
      100
      list-compress-depth
      0
      enable-debug-command
      no
      tls-cluster
      no
      cluster-allow-reads-when-down
      no
      activerehashing
      yes
      auto-aof-rewrite-percentage
      100
      jemalloc-bg-thread
      yes
      masteruser

      shutdown-on-sigint
      default
      cluster-migration-barrier
      1
      stream-node-max-bytes
      4096
      slaveof

      dbfilename
      dump.rdb
      enable-protected-configs
      no
      active-defrag-cycle-max
      25
      tls-session-caching
      yes
      crash-memcheck-enabled
      yes
      shutdown-on-sigterm
      default
      aclfile

      appenddirname
      appendonlydir
      protected-mode
      yes
      no-appendfsync-on-rewrite
      no
      stream-node-max-entries
      100
      cluster-slave-validity-factor
      10
      tls-replication
      no
      crash-log-enabled
      yes
      repl-diskless-sync-delay
      5
      cluster-slave-no-failover
      no
      rdbcompression
      yes
      repl-timeout
      60
      replica-lazy-flush
      no
      slave-announce-port
      0
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      io-threads
      1
      cluster-announce-port
      0
      enable-module-command
      no
      cluster-replica-validity-factor
      10
      socket-mark-id
      0
  - command: redis-cli dbsize
    output: '7952'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:53602 laddr=127.0.0.1:6379 fd=7 name=shop age=69 idle=4 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=25 addr=127.0.0.1:49678 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=0 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      0
      1798773769
      11351
      STRLEN
      session:0000099c
      127.0.0.1:58024
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:0000164c"' with 8000 bytes

      -------- summary -------

      Sampled 7952 keys in the keyspace!
      Total key length in bytes is 127221 (avg len 16.00)

      Biggest string found '"session:0000164c"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      7952 strings with 63524001 bytes (100.00% of keys, avg size 7988.43)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:21:52,051 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:21:52,118 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:22:07,016 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:22:08,844 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:22:09,242 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:09,938 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:11,040 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:12,324 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:22:13,370 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:22:26,300 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:26,300 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:27,558 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:28,998 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:30,286 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:31,297 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:31,297 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:32,280 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:32,281 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:32,727 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:32,727 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:33,073 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:33,378 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:33,698 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:33,944 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:33,944 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:34,517 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:34,517 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:34,973 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:34,973 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:35,268 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:35,702 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:36,181 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:36,530 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:36,530 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:36,895 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:36,895 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:37,550 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:37,550 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:38,033 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:38,742 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:38,742 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:58,315 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:58,315 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:01,154 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:23:01,561 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:02,172 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:02,832 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:03,480 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:23:04,674 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:23:05,460 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:23:05,986 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:06,503 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:06,924 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:07,424 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:23:08,116 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:23:08,816 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:23:09,549 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:10,002 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:10,833 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:11,175 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:23:11,841 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:23:12,606 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:23:13,143 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:13,972 shop-1 shop[1206]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:23:01 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:01 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:02 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:02 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:03 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:04 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:08 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:09 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:10 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:10 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:11 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:11 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:12 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:13 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:14 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:21 .
      drwxr-xr-x 5 root root  120 Jan  1 03:21 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:23 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:21 error.log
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
      postgres     702  0.0  0.0  91668 21144 ?        S    03:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5492 ?        Ss   03:21   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  5988 ?        Ss   03:21   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6348 ?        Ss   03:21   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6744 ?        Ss   03:21   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9032 ?        Ss   03:21   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8160 ?        Ss   03:21   0:00 postgres: logical replication launcher
      redis        802  0.4  0.3 137632 77924 ?        Sl   03:21   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8104 ?        S    03:21   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7980 ?        S    03:21   0:00 nginx: worker process
      root        1206  0.4  0.1 138476 46816 ?        S    03:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15776 ?        Ss   03:22   0:00 postgres: reports shop 10.0.4.22(48986) idle
  - command: ss -s
    output: |-
      Total: 13
      TCP:   342 (estab 4, closed 332, orphaned 0, timewait 136)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.2Gi        18Gi       274Mi       2.1Gi        20Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:23:30 UTC 2027
- name: after-flush
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:01 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:02 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:02 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:03 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:04 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 2}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:05 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:06 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:06 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:06 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:07 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:08 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:10 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:13 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 5}
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 0 ms: Couldn''t connect to server'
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
      run_id:fa4cb597d9afc5c78db2ed002d38daea3646aff4
      tcp_port:6379
      server_time_usec:1798773796992573
      uptime_in_seconds:90
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3611684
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
      used_memory:1412192
      used_memory_human:1.35M
      used_memory_rss:14471168
      used_memory_rss_human:13.80M
      used_memory_peak:69243416
      used_memory_peak_human:66.04M
      used_memory_peak_perc:2.04%
      used_memory_overhead:899480
      used_memory_startup:876008
      used_memory_dataset:512712
      used_memory_dataset_perc:95.62%
      allocator_allocated:1936696
      allocator_active:2670592
      allocator_resident:6410240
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
      allocator_frag_bytes:733896
      allocator_rss_ratio:2.40
      allocator_rss_bytes:3739648
      rss_overhead_ratio:2.26
      rss_overhead_bytes:8060928
      mem_fragmentation_ratio:10.55
      mem_fragmentation_bytes:13098920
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
      rdb_last_save_time:1798773778
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:2
      rdb_current_bgsave_time_sec:-1
      rdb_saves:3
      rdb_last_cow_size:442368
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
      total_connections_received:20
      total_commands_processed:17305
      instantaneous_ops_per_sec:1
      total_net_input_bytes:66560438
      total_net_output_bytes:351757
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
      expire_cycle_cpu_milliseconds:2
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:40235
      current_eviction_exceeded_time:0
      keyspace_hits:16407
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:63663
      total_forks:3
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
      total_reads_processed:3872
      total_writes_processed:2481
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:4
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:a0364ef88a1286fdd4c45cb4661ed91728b4540e
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.173209
      used_cpu_user:0.143426
      used_cpu_sys_children:0.045948
      used_cpu_user_children:0.095583
      used_cpu_sys_main_thread:0.174616
      used_cpu_user_main_thread:0.141581

      # Modules

      # Errorstats
      errorstat_ERR:count=6
      errorstat_OOM:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=12,expires=11,avg_ttl=86393013
  - command: redis-cli dbsize
    output: '12'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:53586 laddr=127.0.0.1:6379 fd=7 name=shop age=69 idle=3 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=5 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=25 addr=127.0.0.1:49670 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=0 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      1
      1798773778
      401479
      flushall
      127.0.0.1:48738

      0
      1798773738
      22660
      MSET
      session:00001838
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001839
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000183a
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000183b
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000183c
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000183d
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000183e
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000183f
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001840
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001841
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001842
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001843
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001844
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001845
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001846
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      ... (170 more arguments)
      127.0.0.1:38038
  - command: redis-cli lastsave
    output: '1798773778'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:8c397b12"' with 2000 bytes

      -------- summary -------

      Sampled 12 keys in the keyspace!
      Total key length in bytes is 181 (avg len 15.08)

      Biggest string found '"session:8c397b12"' has 2000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      12 strings with 22001 bytes (100.00% of keys, avg size 1833.42)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 03:21:46.186 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:21:46.186 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:21:46.186 # Configuration loaded
      802:M 01 Jan 2027 03:21:46.186 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:21:46.187 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:21:46.187 # Server initialized
      802:M 01 Jan 2027 03:21:46.187 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:21:46.187 * Ready to accept connections
      802:M 01 Jan 2027 03:22:12.870 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:22:12.870 * Background saving started by pid 3001
      3001:C 01 Jan 2027 03:22:12.964 * DB saved on disk
      3001:C 01 Jan 2027 03:22:13.011 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:22:13.129 * Background saving terminated with success
      802:M 01 Jan 2027 03:22:19.022 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:22:19.153 * Background saving started by pid 3002
      802:M 01 Jan 2027 03:22:20.697 # WARNING: the new maxmemory value set via CONFIG SET (67108864) is smaller than the current memory usage (68946616). This will result in key eviction and/or the inability to accept new write commands depending on the maxmemory-policy.
      3002:C 01 Jan 2027 03:22:21.909 * DB saved on disk
      3002:C 01 Jan 2027 03:22:21.910 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:22:22.075 * Background saving terminated with success
      802:M 01 Jan 2027 03:22:28.044 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:22:28.108 * Background saving started by pid 6016
      6016:C 01 Jan 2027 03:22:30.314 * DB saved on disk
      6016:C 01 Jan 2027 03:22:30.315 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:22:30.384 * Background saving terminated with success
      802:M 01 Jan 2027 03:22:58.051 * DB saved on disk
  - command: ls -lah /var/lib/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 redis redis   60 Jan  1 03:22 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
      -rw-r--r--  1 redis redis   89 Jan  1 03:22 dump.rdb
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:21:50,986 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:21:51,021 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:22:05,884 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:22:08,228 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:22:08,684 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:09,117 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:10,108 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:10,994 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:22:12,298 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:22:24,236 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:24,236 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:24,850 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:25,628 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:26,959 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:28,512 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:28,512 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:29,905 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:29,905 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:30,647 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:30,647 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:31,061 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:31,572 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:32,128 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:32,369 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:32,369 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:32,740 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:32,741 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:33,123 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:33,123 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:33,480 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:33,712 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:34,116 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:34,664 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:34,664 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:35,168 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:35,168 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:35,582 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:35,582 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:36,108 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:36,940 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:36,940 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:57,815 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:57,816 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:00,933 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:23:01,466 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:02,168 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:02,848 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:03,733 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:23:04,980 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:23:05,685 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:23:06,116 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:06,428 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:06,957 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:07,461 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:23:08,235 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:23:08,818 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:23:09,676 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:10,335 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:11,048 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:11,708 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:23:12,284 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:23:12,971 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:23:13,524 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:14,325 shop-1 shop[1206]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:23:00 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:01 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:02 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:02 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:03 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:04 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:08 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:09 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:10 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:11 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:11 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:12 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:12 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:13 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:14 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:21 .
      drwxr-xr-x 5 root root  120 Jan  1 03:21 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:23 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:21 error.log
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
      postgres     702  0.0  0.0  91668 21172 ?        S    03:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5708 ?        Ss   03:21   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6288 ?        Ss   03:21   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6588 ?        Ss   03:21   0:00 postgres: background writer
      postgres     716  0.0  0.0  91668  6836 ?        Ss   03:21   0:00 postgres: walwriter
      postgres     717  0.0  0.0  93264  9128 ?        Ss   03:21   0:00 postgres: autovacuum launcher
      postgres     718  0.0  0.0  93096  8396 ?        Ss   03:21   0:00 postgres: logical replication launcher
      redis        802  0.3  0.0 137632 14212 ?        Sl   03:21   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8120 ?        S    03:21   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.1  0.0  12288  8012 ?        S    03:21   0:00 nginx: worker process
      root        1206  0.4  0.1 138476 46692 ?        S    03:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15408 ?        Ss   03:22   0:00 postgres: reports shop 10.0.4.22(48976) idle
  - command: ss -s
    output: |-
      Total: 13
      TCP:   365 (estab 4, closed 355, orphaned 0, timewait 146)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.5Gi        18Gi       375Mi       2.2Gi        20Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:23:26 UTC 2027
- name: after-stop-redis
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:16 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:17 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:18 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:20 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:21 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:21 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:22 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:22 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:22 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:23 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:23 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:27 GMT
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
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 03:21:45.762 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:21:45.762 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:21:45.762 # Configuration loaded
      802:M 01 Jan 2027 03:21:45.763 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:21:45.763 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:21:45.763 # Server initialized
      802:M 01 Jan 2027 03:21:45.763 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:21:45.906 * Ready to accept connections
      802:M 01 Jan 2027 03:22:13.713 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:22:13.713 * Background saving started by pid 3001
      3001:C 01 Jan 2027 03:22:13.821 * DB saved on disk
      3001:C 01 Jan 2027 03:22:13.821 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:22:13.970 * Background saving terminated with success
      802:M 01 Jan 2027 03:22:19.123 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:22:19.303 * Background saving started by pid 3002
      3002:C 01 Jan 2027 03:22:21.502 * DB saved on disk
      3002:C 01 Jan 2027 03:22:21.556 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:22:21.565 # WARNING: the new maxmemory value set via CONFIG SET (67108864) is smaller than the current memory usage (68954440). This will result in key eviction and/or the inability to accept new write commands depending on the maxmemory-policy.
      802:M 01 Jan 2027 03:22:21.600 * Background saving terminated with success
      802:M 01 Jan 2027 03:22:27.098 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:22:27.229 * Background saving started by pid 6008
      6008:C 01 Jan 2027 03:22:30.990 * DB saved on disk
      6008:C 01 Jan 2027 03:22:30.991 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:22:31.008 * Background saving terminated with success
      802:signal-handler (1798773779) Received SIGTERM scheduling shutdown...
      802:M 01 Jan 2027 03:22:59.414 # User requested shutdown...
      802:M 01 Jan 2027 03:22:59.414 * Saving the final RDB snapshot before exiting.
      802:M 01 Jan 2027 03:23:00.262 * DB saved on disk
      802:M 01 Jan 2027 03:23:00.262 # Redis is now ready to exit, bye bye...
  - command: ls -lah /var/lib/redis
    output: |-
      total 984K
      drwxr-xr-x  2 redis redis   60 Jan  1 03:23 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
      -rw-r--r--  1 redis redis 978K Jan  1 03:23 dump.rdb
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 03:21 .
      drwxr-xr-x 5 root  root   120 Jan  1 03:21 ..
      -rw-r--r-- 1 redis redis 2.6K Jan  1 03:23 redis-server.log
  - command: systemctl status redis-server
    output: |-
      ○ redis-server.service
           Active: inactive (dead)
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:21:50,538 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:21:50,661 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:22:07,062 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:22:08,540 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:22:09,039 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:09,801 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:10,646 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:11,769 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:22:12,865 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:22:25,424 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:25,424 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:26,638 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:27,866 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:29,396 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:30,573 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:30,573 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:31,261 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:31,261 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:32,028 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:32,028 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:32,355 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:32,688 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:33,151 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:33,512 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:33,512 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:33,800 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:33,800 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:34,080 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:34,080 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:34,399 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:34,606 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:35,117 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:35,364 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:35,364 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:35,876 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:35,876 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:36,408 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:36,408 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:37,069 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:37,799 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:37,800 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:58,956 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:58,956 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:16,623 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:16,623 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:17,477 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:18,427 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:19,272 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:20,389 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:20,389 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:23:21,178 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:21,178 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:23:21,708 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:21,708 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:22,052 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:22,284 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:22,572 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:23,078 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:23,078 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:23:23,580 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:23,580 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:23:24,035 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:24,035 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:24,392 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:24,668 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:25,024 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:25,217 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:25,217 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:23:25,516 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:25,516 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:23:26,114 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:26,115 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:26,661 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:27,225 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:27,225 shop-1 shop[1206]: INFO GET /checkout 503
  - command: journalctl -u redis-server
    output: |-
      2027-01-01 03:21:45,349 shop-1 systemd[1]: Started redis-server.service.
      2027-01-01 03:23:13,740 shop-1 systemd[1]: Stopped redis-server.service.
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:23:16 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:17 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:18 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:19 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:20 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:21 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:24 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:24 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:24 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:25 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:25 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:25 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:26 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:26 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:27 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:21 .
      drwxr-xr-x 5 root root  120 Jan  1 03:21 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:23 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:21 error.log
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
      postgres     702  0.0  0.0  91668 20964 ?        S    03:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5660 ?        Ss   03:21   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6152 ?        Ss   03:21   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6376 ?        Ss   03:21   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6748 ?        Ss   03:21   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9016 ?        Ss   03:21   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8340 ?        Ss   03:21   0:00 postgres: logical replication launcher
      root         902  0.0  0.0  10652  8212 ?        S    03:21   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.1  0.0  12288  7984 ?        S    03:21   0:00 nginx: worker process
      root        1206  0.4  0.1 138476 46692 ?        S    03:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15300 ?        Ss   03:22   0:00 postgres: reports shop 10.0.4.22(48984) idle
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=907,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=907,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1206,fd=3))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 11
      TCP:   283 (estab 2, closed 276, orphaned 0, timewait 113)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       7         6         1
      INET      7         6         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       2.3Gi        19Gi       151Mi       2.0Gi        21Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:23:32 UTC 2027
- name: after-stop-redis-and-start-redis
  based_on: after-stop-redis
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:36 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:36 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:38 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:39 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:39 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:39 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:39 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:40 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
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
      process_id:6528
      process_supervised:no
      run_id:bfa93a03804455a8920860d91cf1216f9db9ae98
      tcp_port:6379
      server_time_usec:1798773822208038
      uptime_in_seconds:9
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3611710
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
      used_memory:69006560
      used_memory_human:65.81M
      used_memory_rss:81416192
      used_memory_rss_human:77.64M
      used_memory_peak:69006560
      used_memory_peak_human:65.81M
      used_memory_peak_perc:100.00%
      used_memory_overhead:1357936
      used_memory_startup:876168
      used_memory_dataset:67648624
      used_memory_dataset_perc:99.29%
      allocator_allocated:69524592
      allocator_active:69857280
      allocator_resident:73596928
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
      allocator_frag_bytes:332688
      allocator_rss_ratio:1.05
      allocator_rss_bytes:3739648
      rss_overhead_ratio:1.11
      rss_overhead_bytes:7819264
      mem_fragmentation_ratio:1.18
      mem_fragmentation_bytes:12450264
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
      rdb_last_save_time:1798773813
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
      instantaneous_input_kbps:4.49
      instantaneous_output_kbps:0.17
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
      total_eviction_exceeded_time:5911
      current_eviction_exceeded_time:5911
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
      total_reads_processed:20
      total_writes_processed:16
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:1
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:633a8aa129240ae6b9ac0bf746808d05334231f1
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.052962
      used_cpu_user:0.182638
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.052893
      used_cpu_user_main_thread:0.182545

      # Modules

      # Errorstats
      errorstat_ERR:count=3
      errorstat_OOM:count=12

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=8203,expires=3,avg_ttl=86311396
  - command: redis-cli config get '*'
    output: |-
      dir
      /var/lib/redis
      jemalloc-bg-thread
      yes
      io-threads
      1
      slave-announce-ip

      cluster-node-timeout
      15000
      supervised
      no
      shutdown-on-sigterm
      default
      replica-read-only
      yes
      active-defrag-threshold-lower
      10
      logfile
      /var/log/redis/redis-server.log
      cluster-migration-barrier
      1
      maxmemory-eviction-tenacity
      10
      masteruser

      stop-writes-on-bgsave-error
      yes
      cluster-announce-tls-port
      0
      repl-timeout
      60
      appenddirname
      appendonlydir
      maxmemory
      67108864
      slaveof

      lfu-decay-time
      1
      lazyfree-lazy-server-del
      no
      tls-client-key-file

      activerehashing
      yes
      slave-read-only
      yes
      unixsocketperm
      0
      tls-port
      0
      auto-aof-rewrite-percentage
      100
      aof-disable-auto-gc
      no
      tls-ca-cert-dir

      tracking-table-max-keys
      1000000
      cluster-link-sendbuf-limit
      0
      slave-ignore-maxmemory
      yes
      rdbchecksum
      yes
      maxmemory-samples
      5
      oom-score-adj-values
      0 200 800
      server_cpulist

      syslog-facility
      local0
      slowlog-log-slower-than
      10000
      appendfsync
      everysec
      tls-session-cache-timeout
      300
      ignore-warnings

      hash-max-ziplist-entries
      512
      hash-max-listpack-value
      64
      tls-dh-params-file

      proc-title-template
      {title} {listen-addr} {server-mode}
      repl-diskless-load
      disabled
      cluster-announce-ip

      replica-lazy-flush
      no
      repl-diskless-sync
      yes
      no-appendfsync-on-rewrite
      no
      maxclients
      10000
      cluster-slave-no-failover
      no
      crash-log-enabled
      yes
      cluster-allow-reads-when-down
      no
      list-max-listpack-size
      -2
      maxmemory-clients
      0
      zset-max-listpack-value
      64
      slave-announce-port
      0
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      oom-score-adj
      no
      aof-load-truncated
      yes
      propagation-error-behavior
      ignore
      disable-thp
      yes
      slave-priority
      100
      repl-ping-slave-period
      10
      shutdown-on-sigint
      default
      tls-prefer-server-ciphers
      no
      activedefrag
      no
      enable-protected-configs
      no
      tls-replication
      no
      active-defrag-cycle-max
      25
      protected-mode
      yes
      bind-source-addr

      aof-use-rdb-preamble
      yes
      active-expire-effort
      1
      cluster-announce-bus-port
      0
      cluster-enabled
      no
      acllog-max-len
      128
      cluster-require-full-coverage
      yes
      aof-timestamp-enabled
      no
      aof_rewrite_cpulist

      save
      5 100
      cluster-replica-validity-factor
      10
      lfu-log-factor
      10
      tls-client-cert-file

      rdb-save-incremental-fsync
      yes
      rdbcompression
      yes
      requirepass

      appendfilename
      appendonly.aof
      list-compress-depth
      0
      tls-client-key-file-pass

      zset-max-listpack-entries
      128
      rdb-del-sync-files
      no
      sanitize-dump-payload
      no
      hz
      10
      acl-pubsub-default
      resetchannels
      list-max-ziplist-size
      -2
      tls-key-file

      set-max-intset-entries
      512
      replicaof

      slave-serve-stale-data
      yes
      tcp-backlog
      511
      aof-rewrite-incremental-fsync
      yes
      client-query-buffer-limit
      1073741824
      hash-max-ziplist-value
      64
      active-defrag-max-scan-fields
      1000
      tls-cert-file

      hll-sparse-max-bytes
      3000
      min-slaves-to-write
      0
      timeout
      0
      tls-ciphersuites

      active-defrag-threshold-upper
      100
      databases
      16
      dynamic-hz
      yes
      active-defrag-ignore-bytes
      104857600
      min-replicas-to-write
      0
      bgsave_cpulist

      always-show-logo
      no
      bio_cpulist

      hash-max-listpack-entries
      512
      slowlog-max-len
      128
      io-threads-do-reads
      no
      notify-keyspace-events

      repl-disable-tcp-nodelay
      no
      repl-backlog-ttl
      3600
      proto-max-bulk-len
      536870912
      loglevel
      notice
      syslog-enabled
      no
      lazyfree-lazy-expire
      no
      latency-tracking-info-percentiles
      50 99 99.9
      slave-lazy-flush
      no
      active-defrag-cycle-min
      1
      cluster-preferred-endpoint-type
      ip
      min-slaves-max-lag
      10
      cluster-allow-replica-migration
      yes
      tcp-keepalive
      300
      replica-priority
      100
      tls-session-caching
      yes
      cluster-allow-pubsubshard-when-down
      yes
      repl-ping-replica-period
      10
      tls-key-file-pass

      repl-diskless-sync-max-replicas
      0
      repl-backlog-size
      1048576
      syslog-ident
      redis
      maxmemory-policy
      noeviction
      aclfile

      zset-max-ziplist-value
      64
      replica-ignore-maxmemory
      yes
      min-replicas-max-lag
      10
      lazyfree-lazy-user-del
      no
      tls-cluster
      no
      zset-max-ziplist-entries
      128
      port
      6379
      cluster-port
      0
      dbfilename
      dump.rdb
      repl-diskless-sync-delay
      5
      replica-serve-stale-data
      yes
      unixsocket

      crash-memcheck-enabled
      yes
      lazyfree-lazy-eviction
      no
      lua-time-limit
      5000
      tls-ca-cert-file

      stream-node-max-bytes
      4096
      auto-aof-rewrite-min-size
      67108864
      lazyfree-lazy-user-flush
      no
      bind
      127.0.0.1
      daemonize
      no
      cluster-config-file
      nodes.conf
      appendonly
      no
      tls-ciphers

      enable-debug-command
      no
      busy-reply-threshold
      5000
      tls-protocols

      set-proc-title
      yes
      cluster-replica-no-failover
      no
      cluster-announce-hostname

      pidfile

      socket-mark-id
      0
      replica-announced
      yes
      latency-tracking
      yes
      replica-announce-port
      0
      cluster-slave-validity-factor
      10
      replica-announce-ip

      masterauth

      stream-node-max-entries
      100
      tls-auth-clients
      yes
      replica-ignore-disk-write-errors
      no
      enable-module-command
      no
      shutdown-timeout
      10
      tls-session-cache-size
      20480
      cluster-announce-port
      0
      latency-monitor-threshold
      0
  - command: redis-cli dbsize
    output: '8203'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:48874 laddr=127.0.0.1:6379 fd=7 name=shop age=6 idle=1 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=58 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=10 addr=127.0.0.1:50510 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798773813'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:0000054c"' with 8000 bytes

      -------- summary -------

      Sampled 8203 keys in the keyspace!
      Total key length in bytes is 131248 (avg len 16.00)

      Biggest string found '"session:0000054c"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      8203 strings with 65606000 bytes (100.00% of keys, avg size 7997.81)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 03:21:45.762 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:21:45.762 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:21:45.762 # Configuration loaded
      802:M 01 Jan 2027 03:21:45.763 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:21:45.763 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:21:45.763 # Server initialized
      802:M 01 Jan 2027 03:21:45.763 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:21:45.906 * Ready to accept connections
      802:M 01 Jan 2027 03:22:13.713 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:22:13.713 * Background saving started by pid 3001
      3001:C 01 Jan 2027 03:22:13.821 * DB saved on disk
      3001:C 01 Jan 2027 03:22:13.821 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:22:13.970 * Background saving terminated with success
      802:M 01 Jan 2027 03:22:19.123 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:22:19.303 * Background saving started by pid 3002
      3002:C 01 Jan 2027 03:22:21.502 * DB saved on disk
      3002:C 01 Jan 2027 03:22:21.556 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:22:21.565 # WARNING: the new maxmemory value set via CONFIG SET (67108864) is smaller than the current memory usage (68954440). This will result in key eviction and/or the inability to accept new write commands depending on the maxmemory-policy.
      802:M 01 Jan 2027 03:22:21.600 * Background saving terminated with success
      802:M 01 Jan 2027 03:22:27.098 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:22:27.229 * Background saving started by pid 6008
      6008:C 01 Jan 2027 03:22:30.990 * DB saved on disk
      6008:C 01 Jan 2027 03:22:30.991 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:22:31.008 * Background saving terminated with success
      802:signal-handler (1798773779) Received SIGTERM scheduling shutdown...
      802:M 01 Jan 2027 03:22:59.414 # User requested shutdown...
      802:M 01 Jan 2027 03:22:59.414 * Saving the final RDB snapshot before exiting.
      802:M 01 Jan 2027 03:23:00.262 * DB saved on disk
      802:M 01 Jan 2027 03:23:00.262 # Redis is now ready to exit, bye bye...
      6528:C 01 Jan 2027 03:23:33.464 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      6528:C 01 Jan 2027 03:23:33.465 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=6528, just started
      6528:C 01 Jan 2027 03:23:33.465 # Configuration loaded
      6528:M 01 Jan 2027 03:23:33.465 * monotonic clock: POSIX clock_gettime
      6528:M 01 Jan 2027 03:23:33.466 * Running mode=standalone, port=6379.
      6528:M 01 Jan 2027 03:23:33.466 # Server initialized
      6528:M 01 Jan 2027 03:23:33.466 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      6528:M 01 Jan 2027 03:23:33.481 * Loading RDB produced by version 7.0.15
      6528:M 01 Jan 2027 03:23:33.481 * RDB age 34 seconds
      6528:M 01 Jan 2027 03:23:33.481 * RDB memory usage when created 66.03 Mb
      6528:M 01 Jan 2027 03:23:35.110 * Done loading RDB, keys loaded: 8203, keys expired: 0.
      6528:M 01 Jan 2027 03:23:35.110 * DB loaded from disk: 1.629 seconds
      6528:M 01 Jan 2027 03:23:35.110 * Ready to accept connections
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 03:21 .
      drwxr-xr-x 5 root  root   120 Jan  1 03:21 ..
      -rw-r--r-- 1 redis redis 3.9K Jan  1 03:23 redis-server.log
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Active: active (running) since Fri 2027-01-01 03:23:33 UTC
         Main PID: 6528
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:21:50,538 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:21:50,661 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:22:07,062 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:22:08,540 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:22:09,039 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:09,801 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:10,646 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:11,769 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:22:12,865 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:22:25,424 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:25,424 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:26,638 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:27,866 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:29,396 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:30,573 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:30,573 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:31,261 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:31,261 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:32,028 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:32,028 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:32,355 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:32,688 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:33,151 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:33,512 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:33,512 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:33,800 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:33,800 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:34,080 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:34,080 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:34,399 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:34,606 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:35,117 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:35,364 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:35,364 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:35,876 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:35,876 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:36,408 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:36,408 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:37,069 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:37,799 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:37,800 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:58,956 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:58,956 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:16,623 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:16,623 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:17,477 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:18,427 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:19,272 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:20,389 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:20,389 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:23:21,178 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:21,178 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:23:21,708 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:21,708 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:22,052 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:22,284 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:22,572 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:23,078 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:23,078 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:23:23,580 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:23,580 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:23:24,035 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:24,035 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:24,392 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:24,668 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:25,024 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:25,217 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:25,217 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:23:25,516 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:25,516 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:23:26,114 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:26,115 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:26,661 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:27,225 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:27,225 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:23:33,222 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:33,222 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:36,301 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:36,301 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:36,548 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:37,027 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:37,344 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:37,800 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:37,801 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:23:38,504 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:38,513 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:23:38,900 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:38,904 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:39,157 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:39,376 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:39,680 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:39,872 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:39,873 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:23:40,066 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:40,067 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:23:40,280 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:40,280 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:40,420 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:40,520 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:40,680 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:40,773 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:40,776 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:23:40,928 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:40,929 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:23:41,248 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:41,248 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:41,616 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:41,750 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:41,750 shop-1 shop[1206]: INFO GET /checkout 503
  - command: journalctl -u redis-server
    output: |-
      2027-01-01 03:21:45,349 shop-1 systemd[1]: Started redis-server.service.
      2027-01-01 03:23:13,740 shop-1 systemd[1]: Stopped redis-server.service.
      2027-01-01 03:23:33,373 shop-1 systemd[1]: Started redis-server.service.
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:23:36 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:36 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:37 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:37 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:37 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:38 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:40 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:40 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:40 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:40 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:40 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:40 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:41 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:41 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:41 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:21 .
      drwxr-xr-x 5 root root  120 Jan  1 03:21 ..
      -rw-r--r-- 1 root root 4.7K Jan  1 03:23 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:21 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   20K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G  980K  1.0G   1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20964 ?        S    03:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5660 ?        Ss   03:21   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6152 ?        Ss   03:21   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6376 ?        Ss   03:21   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6748 ?        Ss   03:21   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9016 ?        Ss   03:21   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8340 ?        Ss   03:21   0:00 postgres: logical replication launcher
      root         902  0.0  0.0  10652  8212 ?        S    03:21   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.1  0.0  12288  7984 ?        S    03:21   0:00 nginx: worker process
      root        1206  0.4  0.1 138476 46696 ?        S    03:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15300 ?        Ss   03:22   0:00 postgres: reports shop 10.0.4.22(48984) idle
      redis       6528  2.6  0.3 137632 79976 ?        Sl   03:23   0:00 /usr/bin/redis-server 127.0.0.1:6379
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=907,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=907,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1206,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=6528,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 13
      TCP:   302 (estab 4, closed 292, orphaned 0, timewait 129)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       2.2Gi        19Gi       132Mi       2.0Gi        21Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:23:43 UTC 2027
- name: after-stop-redis-and-start-redis-and-raise-limit
  based_on: after-stop-redis-and-start-redis
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 2}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:46 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:46 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:46 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:46 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:46 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:23:47 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:23:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 5}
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
      process_id:6528
      process_supervised:no
      run_id:bfa93a03804455a8920860d91cf1216f9db9ae98
      tcp_port:6379
      server_time_usec:1798773828644010
      uptime_in_seconds:15
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3611716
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
      used_memory:69326728
      used_memory_human:66.12M
      used_memory_rss:81547264
      used_memory_rss_human:77.77M
      used_memory_peak:69326728
      used_memory_peak_human:66.12M
      used_memory_peak_perc:100.00%
      used_memory_overhead:1358776
      used_memory_startup:876168
      used_memory_dataset:67967952
      used_memory_dataset_perc:99.29%
      allocator_allocated:69783352
      allocator_active:70180864
      allocator_resident:73998336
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
      allocator_frag_bytes:397512
      allocator_rss_ratio:1.05
      allocator_rss_bytes:3817472
      rss_overhead_ratio:1.10
      rss_overhead_bytes:7548928
      mem_fragmentation_ratio:1.18
      mem_fragmentation_bytes:12260480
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
      rdb_last_save_time:1798773813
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
      total_connections_received:17
      total_commands_processed:17232
      instantaneous_ops_per_sec:5
      total_net_input_bytes:690964
      total_net_output_bytes:348841
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:7.27
      instantaneous_output_kbps:0.03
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
      total_eviction_exceeded_time:7811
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
      total_reads_processed:2451
      total_writes_processed:2435
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:2
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:633a8aa129240ae6b9ac0bf746808d05334231f1
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.085772
      used_cpu_user:0.208184
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.084974
      used_cpu_user_main_thread:0.208783

      # Modules

      # Errorstats
      errorstat_ERR:count=3
      errorstat_OOM:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=8215,expires=14,avg_ttl=86330223
  - command: redis-cli config get '*'
    output: |-
      dir
      /var/lib/redis
      jemalloc-bg-thread
      yes
      io-threads
      1
      slave-announce-ip

      cluster-node-timeout
      15000
      supervised
      no
      shutdown-on-sigterm
      default
      replica-read-only
      yes
      active-defrag-threshold-lower
      10
      logfile
      /var/log/redis/redis-server.log
      cluster-migration-barrier
      1
      maxmemory-eviction-tenacity
      10
      masteruser

      stop-writes-on-bgsave-error
      yes
      cluster-announce-tls-port
      0
      repl-timeout
      60
      appenddirname
      appendonlydir
      maxmemory
      268435456
      slaveof

      lfu-decay-time
      1
      lazyfree-lazy-server-del
      no
      tls-client-key-file

      activerehashing
      yes
      slave-read-only
      yes
      unixsocketperm
      0
      tls-port
      0
      auto-aof-rewrite-percentage
      100
      aof-disable-auto-gc
      no
      tls-ca-cert-dir

      tracking-table-max-keys
      1000000
      cluster-link-sendbuf-limit
      0
      slave-ignore-maxmemory
      yes
      rdbchecksum
      yes
      maxmemory-samples
      5
      oom-score-adj-values
      0 200 800
      server_cpulist

      syslog-facility
      local0
      slowlog-log-slower-than
      10000
      appendfsync
      everysec
      tls-session-cache-timeout
      300
      ignore-warnings

      hash-max-ziplist-entries
      512
      hash-max-listpack-value
      64
      tls-dh-params-file

      proc-title-template
      {title} {listen-addr} {server-mode}
      repl-diskless-load
      disabled
      cluster-announce-ip

      replica-lazy-flush
      no
      repl-diskless-sync
      yes
      no-appendfsync-on-rewrite
      no
      maxclients
      10000
      cluster-slave-no-failover
      no
      crash-log-enabled
      yes
      cluster-allow-reads-when-down
      no
      list-max-listpack-size
      -2
      maxmemory-clients
      0
      zset-max-listpack-value
      64
      slave-announce-port
      0
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      oom-score-adj
      no
      aof-load-truncated
      yes
      propagation-error-behavior
      ignore
      disable-thp
      yes
      slave-priority
      100
      repl-ping-slave-period
      10
      shutdown-on-sigint
      default
      tls-prefer-server-ciphers
      no
      activedefrag
      no
      enable-protected-configs
      no
      tls-replication
      no
      active-defrag-cycle-max
      25
      protected-mode
      yes
      bind-source-addr

      aof-use-rdb-preamble
      yes
      active-expire-effort
      1
      cluster-announce-bus-port
      0
      cluster-enabled
      no
      acllog-max-len
      128
      cluster-require-full-coverage
      yes
      aof-timestamp-enabled
      no
      aof_rewrite_cpulist

      save
      5 100
      cluster-replica-validity-factor
      10
      lfu-log-factor
      10
      tls-client-cert-file

      rdb-save-incremental-fsync
      yes
      rdbcompression
      yes
      requirepass

      appendfilename
      appendonly.aof
      list-compress-depth
      0
      tls-client-key-file-pass

      zset-max-listpack-entries
      128
      rdb-del-sync-files
      no
      sanitize-dump-payload
      no
      hz
      10
      acl-pubsub-default
      resetchannels
      list-max-ziplist-size
      -2
      tls-key-file

      set-max-intset-entries
      512
      replicaof

      slave-serve-stale-data
      yes
      tcp-backlog
      511
      aof-rewrite-incremental-fsync
      yes
      client-query-buffer-limit
      1073741824
      hash-max-ziplist-value
      64
      active-defrag-max-scan-fields
      1000
      tls-cert-file

      hll-sparse-max-bytes
      3000
      min-slaves-to-write
      0
      timeout
      0
      tls-ciphersuites

      active-defrag-threshold-upper
      100
      databases
      16
      dynamic-hz
      yes
      active-defrag-ignore-bytes
      104857600
      min-replicas-to-write
      0
      bgsave_cpulist

      always-show-logo
      no
      bio_cpulist

      hash-max-listpack-entries
      512
      slowlog-max-len
      128
      io-threads-do-reads
      no
      notify-keyspace-events

      repl-disable-tcp-nodelay
      no
      repl-backlog-ttl
      3600
      proto-max-bulk-len
      536870912
      loglevel
      notice
      syslog-enabled
      no
      lazyfree-lazy-expire
      no
      latency-tracking-info-percentiles
      50 99 99.9
      slave-lazy-flush
      no
      active-defrag-cycle-min
      1
      cluster-preferred-endpoint-type
      ip
      min-slaves-max-lag
      10
      cluster-allow-replica-migration
      yes
      tcp-keepalive
      300
      replica-priority
      100
      tls-session-caching
      yes
      cluster-allow-pubsubshard-when-down
      yes
      repl-ping-replica-period
      10
      tls-key-file-pass

      repl-diskless-sync-max-replicas
      0
      repl-backlog-size
      1048576
      syslog-ident
      redis
      maxmemory-policy
      noeviction
      aclfile

      zset-max-ziplist-value
      64
      replica-ignore-maxmemory
      yes
      min-replicas-max-lag
      10
      lazyfree-lazy-user-del
      no
      tls-cluster
      no
      zset-max-ziplist-entries
      128
      port
      6379
      cluster-port
      0
      dbfilename
      dump.rdb
      repl-diskless-sync-delay
      5
      replica-serve-stale-data
      yes
      unixsocket

      crash-memcheck-enabled
      yes
      lazyfree-lazy-eviction
      no
      lua-time-limit
      5000
      tls-ca-cert-file

      stream-node-max-bytes
      4096
      auto-aof-rewrite-min-size
      67108864
      lazyfree-lazy-user-flush
      no
      bind
      127.0.0.1
      daemonize
      no
      cluster-config-file
      nodes.conf
      appendonly
      no
      tls-ciphers

      enable-debug-command
      no
      busy-reply-threshold
      5000
      tls-protocols

      set-proc-title
      yes
      cluster-replica-no-failover
      no
      cluster-announce-hostname

      pidfile

      socket-mark-id
      0
      replica-announced
      yes
      latency-tracking
      yes
      replica-announce-port
      0
      cluster-slave-validity-factor
      10
      replica-announce-ip

      masterauth

      stream-node-max-entries
      100
      tls-auth-clients
      yes
      replica-ignore-disk-write-errors
      no
      enable-module-command
      no
      shutdown-timeout
      10
      tls-session-cache-size
      20480
      cluster-announce-port
      0
      latency-monitor-threshold
      0
  - command: redis-cli dbsize
    output: '8215'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:48874 laddr=127.0.0.1:6379 fd=7 name=shop age=12 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=5 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=22 addr=127.0.0.1:50608 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:0000054c"' with 8000 bytes

      -------- summary -------

      Sampled 8215 keys in the keyspace!
      Total key length in bytes is 131429 (avg len 16.00)

      Biggest string found '"session:0000054c"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      8215 strings with 65628001 bytes (100.00% of keys, avg size 7988.80)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:21:50,538 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:21:50,661 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:22:07,062 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:22:08,540 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:22:09,039 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:09,801 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:10,646 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:11,769 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:22:12,865 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:22:25,424 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:25,424 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:26,638 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:27,866 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:29,396 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:30,573 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:30,573 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:31,261 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:31,261 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:32,028 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:32,028 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:32,355 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:32,688 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:33,151 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:33,512 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:33,512 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:33,800 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:33,800 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:34,080 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:34,080 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:34,399 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:34,606 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:22:35,117 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:22:35,364 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:35,364 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:22:35,876 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:35,876 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:36,408 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:36,408 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:22:37,069 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:22:37,799 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:37,800 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:22:58,956 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:22:58,956 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:16,623 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:16,623 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:17,477 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:18,427 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:19,272 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:20,389 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:20,389 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:23:21,178 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:21,178 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:23:21,708 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:21,708 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:22,052 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:22,284 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:22,572 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:23,078 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:23,078 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:23:23,580 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:23,580 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:23:24,035 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:24,035 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:24,392 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:24,668 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:25,024 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:25,217 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:25,217 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:23:25,516 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:25,516 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:23:26,114 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:26,115 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:26,661 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:27,225 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:27,225 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:23:33,222 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 03:23:33,222 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:36,301 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:36,301 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:36,548 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:37,027 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:37,344 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:37,800 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:37,801 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:23:38,504 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:38,513 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:23:38,900 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:38,904 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:39,157 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:39,376 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:39,680 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:39,872 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:39,873 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:23:40,066 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:40,067 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:23:40,280 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:40,280 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:40,420 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:40,520 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:40,680 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:40,773 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:40,776 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:23:40,928 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:40,929 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:23:41,248 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:41,248 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:41,616 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:41,750 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:41,750 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:23:44,062 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 03:23:44,063 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:23:46,169 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:23:46,221 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:46,274 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:46,342 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:46,388 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:23:46,480 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:23:46,538 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:23:46,580 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:46,626 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:46,741 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:46,848 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:23:47,060 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:23:47,248 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:23:47,408 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:47,496 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:23:47,600 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:23:47,753 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:23:47,931 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:23:48,136 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:23:48,257 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:23:48,358 shop-1 shop[1206]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:23:46 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:46 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:46 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:46 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:46 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:46 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:47 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:47 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:47 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:47 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:47 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:47 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:48 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:48 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:23:48 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:21 .
      drwxr-xr-x 5 root root  120 Jan  1 03:21 ..
      -rw-r--r-- 1 root root 6.1K Jan  1 03:23 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:21 error.log
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20964 ?        S    03:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5660 ?        Ss   03:21   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6152 ?        Ss   03:21   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6376 ?        Ss   03:21   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6748 ?        Ss   03:21   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9016 ?        Ss   03:21   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8340 ?        Ss   03:21   0:00 postgres: logical replication launcher
      root         902  0.0  0.0  10652  8212 ?        S    03:21   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.1  0.0  12288  7984 ?        S    03:21   0:00 nginx: worker process
      root        1206  0.4  0.1 138476 46712 ?        S    03:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15300 ?        Ss   03:22   0:00 postgres: reports shop 10.0.4.22(48984) idle
      redis       6528  1.9  0.3 137632 80020 ?        Sl   03:23   0:00 /usr/bin/redis-server 127.0.0.1:6379
  - command: ss -s
    output: |-
      Total: 14
      TCP:   350 (estab 4, closed 340, orphaned 0, timewait 180)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       1.9Gi        20Gi       132Mi       2.0Gi        21Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:23:49 UTC 2027
