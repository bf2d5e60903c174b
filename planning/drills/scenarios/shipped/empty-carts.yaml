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
  applied. systemctl and journalctl were small scripts that stood in for systemd, so their own lines are staged, as is
  the older line of the release history. The recorder left its own processes out of ps, replaced the path of Python, and
  removed the version of the kernel. Each branch began on a fresh host, so times differ between states. After an action,
  only the requests, the system and the part at fault were recorded again. The story, its alerts and its hints are model-written.
  Redis was filled with its limit lifted, and the limit was then put back.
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
states:
- name: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:51:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:51:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:51:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:51:34 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:51:36 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:51:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 02:51:39 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:51:40 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:51:41 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:51:42 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 02:51:42 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 02:51:43 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:51:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:51:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:51:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:51:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:51:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:51:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:51:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:51:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:51:50 GMT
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
         v:NotBefore: Dec  2 02:00:00 2026 GMT; NotAfter: Mar  2 02:00:00 2027 GMT
      ---
      Server certificate
      -----BEGIN CERTIFICATE-----
      MIIBfzCCASagAwIBAgIDTxpwMAoGCCqGSM49BAMCMBUxEzARBgNVBAMMCkV4YW1w
      bGUgQ0EwHhcNMjYxMjAyMDIwMDAwWhcNMjcwMzAyMDIwMDAwWjAbMRkwFwYDVQQD
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEHV18
      2TUtMOKOrS2vrnsCU2nRPJUtcR3DH7Y4bVyjQGFZuz5CiOUhnSSwICCstxe7Fj8b
      8xkQzeIYQaf2b3HzCaNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUu594i/rymfTZEGCX7eO994Pv0v0wHwYDVR0jBBgwFoAUjDnCSjYA
      d5I4d3JLb+9MVIg4rwYwCgYIKoZIzj0EAwIDRwAwRAIgYpdWsJyG16/Pf/bHGu0X
      vsCmvzju7JPhg6G1asXi7/YCICiinRysC31ZOwJpwlS5uUUewXa83B+bvbqUzYy8
      BsGv
      -----END CERTIFICATE-----
      subject=CN = shop.example.com
      issuer=CN = Example CA
      ---
      No client certificate CA names sent
      Peer signing digest: SHA256
      Peer signature type: ECDSA
      Server Temp Key: ECDH, secp384r1, 384 bits
      ---
      SSL handshake has read 944 bytes and written 505 bytes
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
          Session-ID: FF7172119F59C509EC57C7915ADBF4B99A30C17029EBA2AFA4784905799C8103
          Session-ID-ctx:
          Master-Key: 54900ABD22830012206D8EB89C73623361119569EA624DA398A00EADC096BFDA66B9F1906D90664F998DC08F90E76E7C
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - d0 c6 2c 6d 25 aa 45 9b-7a 3d 66 be 48 0c 10 42   ..,m%.E.z=f.H..B
          0010 - 2b 54 ad 4f 2c 25 a4 f4-5b d4 5f 50 2a 13 2b 0b   +T.O,%..[._P*.+.
          0020 - d5 f9 ca 88 08 f7 95 2a-30 60 e3 d0 a7 92 3d 54   .......*0`....=T
          0030 - b4 f8 73 03 8e c6 c4 ac-91 24 ad 0a 96 ba a8 e4   ..s......$......
          0040 - 07 3e 61 aa ab f2 36 92-6c 51 74 e8 15 a0 55 c7   .>a...6.lQt...U.
          0050 - 11 9e cb 3d 47 1e 2b 31-1c f6 68 7a cc 49 60 45   ...=G.+1..hz.I`E
          0060 - 19 c9 d3 94 26 50 8d d8-8a 5f f3 cc 71 3c a0 b2   ....&P..._..q<..
          0070 - 88 96 4d 49 97 8c 7c d1-71 76 a7 39 2a 8d 21 83   ..MI..|.qv.9*.!.
          0080 - d9 b1 8f ba ad 97 de b9-da 86 ba c3 94 8c 45 31   ..............E1
          0090 - 15 bd 2c 7b 58 a9 84 1d-6e 11 0c ff b4 eb 42 9c   ..,{X...n.....B.
          00a0 - f3 74 cd 26 57 06 ed 3e-27 d4 5d 84 ac 79 01 4e   .t.&W..>'.]..y.N
          00b0 - c9 26 6e 9d 79 a2 5e c4-fa 37 31 3e f6 d9 a6 51   .&n.y.^..71>...Q
          00c0 - 4d 09 65 ef cd c1 4d e1-f5 5c 1a 62 0f 75 0b 40   M.e...M..\.b.u.@

          Start Time: 1798771911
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
      notBefore=Dec  2 02:00:00 2026 GMT
      notAfter=Mar  2 02:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=A1:25:B0:FD:B2:1B:B9:8A:97:50:AC:C0:B9:DB:74:68:6A:2D:3B:DD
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
                  Not Before: Dec  2 02:00:00 2026 GMT
                  Not After : Mar  2 02:00:00 2027 GMT
              Subject: CN = shop.example.com
              Subject Public Key Info:
                  Public Key Algorithm: id-ecPublicKey
                      Public-Key: (256 bit)
                      pub:
                          04:1d:5d:7c:d9:35:2d:30:e2:8e:ad:2d:af:ae:7b:
                          02:53:69:d1:3c:95:2d:71:1d:c3:1f:b6:38:6d:5c:
                          a3:40:61:59:bb:3e:42:88:e5:21:9d:24:b0:20:20:
                          ac:b7:17:bb:16:3f:1b:f3:19:10:cd:e2:18:41:a7:
                          f6:6f:71:f3:09
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      BB:9F:78:8B:FA:F2:99:F4:D9:10:60:97:ED:E3:BD:F7:83:EF:D2:FD
                  X509v3 Authority Key Identifier:
                      8C:39:C2:4A:36:00:77:92:38:77:72:4B:6F:EF:4C:54:88:38:AF:06
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:62:97:56:b0:9c:86:d7:af:cf:7f:f6:c7:1a:ed:
              17:be:c0:a6:bf:38:ee:ec:93:e1:83:a1:b5:6a:c5:e2:ef:f6:
              02:20:28:a2:9d:1c:ac:0b:7d:59:3b:02:69:c2:54:b9:b9:45:
              1e:c1:76:bc:dc:1f:9b:bd:ba:94:cd:8c:bc:06:c1:af
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec  2 02:00:00 2026 GMT
      notAfter=Mar  2 02:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=A1:25:B0:FD:B2:1B:B9:8A:97:50:AC:C0:B9:DB:74:68:6A:2D:3B:DD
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
                  Not Before: Dec  2 02:00:00 2026 GMT
                  Not After : Mar  2 02:00:00 2027 GMT
              Subject: CN = shop.example.com
              Subject Public Key Info:
                  Public Key Algorithm: id-ecPublicKey
                      Public-Key: (256 bit)
                      pub:
                          04:1d:5d:7c:d9:35:2d:30:e2:8e:ad:2d:af:ae:7b:
                          02:53:69:d1:3c:95:2d:71:1d:c3:1f:b6:38:6d:5c:
                          a3:40:61:59:bb:3e:42:88:e5:21:9d:24:b0:20:20:
                          ac:b7:17:bb:16:3f:1b:f3:19:10:cd:e2:18:41:a7:
                          f6:6f:71:f3:09
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      BB:9F:78:8B:FA:F2:99:F4:D9:10:60:97:ED:E3:BD:F7:83:EF:D2:FD
                  X509v3 Authority Key Identifier:
                      8C:39:C2:4A:36:00:77:92:38:77:72:4B:6F:EF:4C:54:88:38:AF:06
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:62:97:56:b0:9c:86:d7:af:cf:7f:f6:c7:1a:ed:
              17:be:c0:a6:bf:38:ee:ec:93:e1:83:a1:b5:6a:c5:e2:ef:f6:
              02:20:28:a2:9d:1c:ac:0b:7d:59:3b:02:69:c2:54:b9:b9:45:
              1e:c1:76:bc:dc:1f:9b:bd:ba:94:cd:8c:bc:06:c1:af
  - command: ls -lah /etc/nginx/tls
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root  80 Jan  1 02:49 .
      drwxr-xr-x 4 root root 100 Jan  1 02:48 ..
      -rw------- 1 root root 241 Jan  1 02:48 shop.key
      -rw-r--r-- 1 root root 579 Jan  1 02:49 shop.pem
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
      drwxr-xr-x  4 root root  100 Jan  1 02:48 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 02:48 conf.d
      -rw-r--r--  1 root root  199 Jan  1 02:48 nginx.conf
      drwxr-xr-x  2 root root   80 Jan  1 02:49 tls
  - command: ls -lah /etc/nginx/conf.d
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 02:48 .
      drwxr-xr-x 4 root root 100 Jan  1 02:48 ..
      -rw-r--r-- 1 root root 271 Jan  1 02:48 shop.conf
  - command: pg_isready
    output: 127.0.0.1:5432 - accepting connections
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,717,,,,,,,,2027-01-01 02:49:25.631874+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6089
      ,,718,,10,postgres,,,,,2027-01-01 02:49:25.902422+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6089
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,40260,2027-01-01 02:50:51.946701+00,,2027-01-01 02:50:52.204079+00,2027-01-01 02:50:52.205418+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6089
      16384,shop,6089,,10,postgres,psql,127.0.0.1,,55664,2027-01-01 02:51:58.424986+00,2027-01-01 02:51:58.496749+00,2027-01-01 02:51:58.496749+00,2027-01-01 02:51:58.496751+00,,,active,,729,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6089
      ,,713,,,,,,,,2027-01-01 02:49:25.47061+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6089
      ,,712,,,,,,,,2027-01-01 02:49:25.47166+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6089
      ,,716,,,,,,,,2027-01-01 02:49:25.607563+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6089
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 02:51:59.291988+00,0/19444F8,f,shop,2027-01-01 02:49:25.29842+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/45,6093,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/45,,,,,4/45,6093,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,15,6720,0,0,480,0,0,0,480,0,0,480,,,,2027-01-01 02:50:45.766387+00,0,0,0,1,90112,24576
      16398,public,orders,2,0,0,0,1,0,0,0,1,0,1,1,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,13,7634279
      16384,shop,-1,13,7814503
      1,template1,-1,13,7667047
      4,template0,-1,13,7471619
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
      000000010000000000000001,16777216,2027-01-01 02:51:21+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
  - command: psql --csv -c "select * from pg_stat_replication"
    output: pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,backend_xmin,state,sent_lsn,write_lsn,flush_lsn,replay_lsn,write_lag,flush_lag,replay_lag,sync_priority,sync_state,reply_time
  - command: psql --csv -c "select * from pg_stat_archiver"
    output: |-
      archived_count,last_archived_wal,last_archived_time,failed_count,last_failed_wal,last_failed_time,stats_reset
      0,,,0,,,2027-01-01 02:48:53.380921+00
  - command: psql --csv -c "select * from pg_prepared_xacts"
    output: transaction,gid,prepared,owner,database
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,90,1300,351,251,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,7,0,87,1743,2654,851,0,0,0,0,0,0,0,,,0,0,566.964,114.24,0,1,0,0,0,
      16384,shop,2,66,0,20,10566,13660,4441,576,20,0,0,0,0,0,,,0,0,13762.674,73.593,539.291,31,0,0,0,
      1,template1,0,883,0,1057,85647,73054,25025,17557,587,31,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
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
      2027-01-01 02:49:25.264 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 02:49:25.265 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 02:49:25.265 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 02:49:25.265 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 02:49:25.456 GMT [714] LOG:  database system was shut down at 2027-01-01 02:49:20 GMT
      2027-01-01 02:49:25.870 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 02:49:31.464 GMT [723] postgres@shop FATAL:  database "shop" does not exist
  - command: ls -lah /var/lib/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x  3 postgres postgres   60 Jan  1 02:48 .
      drwxr-xr-x 28 root     root     4.0K Jan  1 02:28 ..
      drwx------ 19 postgres postgres  540 Jan  1 02:49 data
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 02:49 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 02:48 ..
      -rw-------  1 postgres postgres    3 Jan  1 02:48 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 02:49 base
      -rw-------  1 postgres postgres   42 Jan  1 02:49 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 02:51 global
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 02:49 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 02:48 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 02:49 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 02:48 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 02:49 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 02:48 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 02:48 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 02:48 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 02:48 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 02:49 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 02:49 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 02:49 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 02:48 .
      drwx------ 19 postgres postgres 540 Jan  1 02:49 ..
      -rw-------  1 postgres postgres 16M Jan  1 02:51 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 02:48 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 02:49 .
      drwxr-xr-x 5 root     root     120 Jan  1 02:48 ..
      -rw------- 1 postgres postgres 714 Jan  1 02:49 postgresql.log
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
      run_id:06507e6a5f413e573fee63b0c74e069db0a7e451
      tcp_port:6379
      server_time_usec:1798771937235710
      uptime_in_seconds:164
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3609825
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
      used_memory:69067880
      used_memory_human:65.87M
      used_memory_rss:81686528
      used_memory_rss_human:77.90M
      used_memory_peak:69101448
      used_memory_peak_human:65.90M
      used_memory_peak_perc:99.95%
      used_memory_overhead:1337464
      used_memory_startup:876168
      used_memory_dataset:67730416
      used_memory_dataset_perc:99.32%
      allocator_allocated:69583656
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
      allocator_frag_ratio:1.00
      allocator_frag_bytes:343256
      allocator_rss_ratio:1.05
      allocator_rss_bytes:3739648
      rss_overhead_ratio:1.11
      rss_overhead_bytes:8019968
      mem_fragmentation_ratio:1.18
      mem_fragmentation_bytes:12659280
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
      rdb_last_save_time:1798771891
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:4
      rdb_current_bgsave_time_sec:-1
      rdb_saves:3
      rdb_last_cow_size:454656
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
      expire_cycle_cpu_milliseconds:11
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:50731
      current_eviction_exceeded_time:50731
      keyspace_hits:0
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:118033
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
      reply_buffer_shrinks:4
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:1cbf468513f7a533f157de273a585c7861c14ac5
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.139751
      used_cpu_user:0.133675
      used_cpu_sys_children:0.038309
      used_cpu_user_children:0.088943
      used_cpu_sys_main_thread:0.139513
      used_cpu_user_main_thread:0.133447

      # Modules

      # Errorstats
      errorstat_ERR:count=6
      errorstat_OOM:count=12

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=8203,expires=3,avg_ttl=86332100
  - command: redis-cli config get '*'
    output: |-
      replica-read-only
      yes
      zset-max-listpack-entries
      128
      tls-session-cache-size
      20480
      crash-memcheck-enabled
      yes
      tcp-keepalive
      300
      enable-module-command
      no
      replica-announced
      yes
      cluster-migration-barrier
      1
      replica-ignore-disk-write-errors
      no
      masterauth

      activedefrag
      no
      latency-tracking
      yes
      sanitize-dump-payload
      no
      appendonly
      no
      repl-diskless-load
      disabled
      active-defrag-cycle-max
      25
      tls-replication
      no
      slave-serve-stale-data
      yes
      aof-use-rdb-preamble
      yes
      maxmemory-samples
      5
      tls-client-key-file

      disable-thp
      yes
      enable-debug-command
      no
      tls-session-cache-timeout
      300
      auto-aof-rewrite-min-size
      67108864
      socket-mark-id
      0
      aof-disable-auto-gc
      no
      tls-key-file-pass

      shutdown-on-sigterm
      default
      dir
      /var/lib/redis
      always-show-logo
      no
      tracking-table-max-keys
      1000000
      syslog-enabled
      no
      lua-time-limit
      5000
      dynamic-hz
      yes
      cluster-allow-pubsubshard-when-down
      yes
      aclfile

      requirepass

      tls-ca-cert-file

      io-threads
      1
      repl-disable-tcp-nodelay
      no
      bgsave_cpulist

      tls-client-cert-file

      active-defrag-cycle-min
      1
      appendfilename
      appendonly.aof
      repl-diskless-sync-max-replicas
      0
      tls-dh-params-file

      cluster-link-sendbuf-limit
      0
      replicaof

      repl-diskless-sync
      yes
      slave-announce-port
      0
      repl-diskless-sync-delay
      5
      cluster-announce-bus-port
      0
      aof-rewrite-incremental-fsync
      yes
      daemonize
      no
      propagation-error-behavior
      ignore
      tls-ciphers

      notify-keyspace-events

      repl-ping-slave-period
      10
      lazyfree-lazy-eviction
      no
      timeout
      0
      maxmemory-clients
      0
      active-defrag-threshold-upper
      100
      zset-max-ziplist-value
      64
      supervised
      no
      cluster-announce-port
      0
      lazyfree-lazy-user-del
      no
      oom-score-adj-values
      0 200 800
      repl-backlog-size
      1048576
      cluster-require-full-coverage
      yes
      tls-protocols

      tcp-backlog
      511
      aof-timestamp-enabled
      no
      lfu-decay-time
      1
      jemalloc-bg-thread
      yes
      bind
      127.0.0.1
      cluster-allow-reads-when-down
      no
      tls-ca-cert-dir

      min-replicas-max-lag
      10
      databases
      16
      masteruser

      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      cluster-slave-validity-factor
      10
      aof_rewrite_cpulist

      repl-backlog-ttl
      3600
      logfile
      /var/log/redis/redis-server.log
      repl-ping-replica-period
      10
      repl-timeout
      60
      client-query-buffer-limit
      1073741824
      cluster-preferred-endpoint-type
      ip
      bio_cpulist

      maxmemory-eviction-tenacity
      10
      loglevel
      notice
      hash-max-ziplist-value
      64
      slave-lazy-flush
      no
      active-defrag-max-scan-fields
      1000
      lazyfree-lazy-user-flush
      no
      list-max-listpack-size
      -2
      latency-tracking-info-percentiles
      50 99 99.9
      unixsocket

      oom-score-adj
      no
      cluster-allow-replica-migration
      yes
      crash-log-enabled
      yes
      tls-port
      0
      busy-reply-threshold
      5000
      slave-announce-ip

      cluster-announce-ip

      maxmemory
      67108864
      replica-lazy-flush
      no
      min-slaves-to-write
      0
      list-compress-depth
      0
      dbfilename
      dump.rdb
      lazyfree-lazy-server-del
      no
      cluster-config-file
      nodes.conf
      replica-announce-port
      0
      zset-max-listpack-value
      64
      tls-key-file

      tls-session-caching
      yes
      syslog-facility
      local0
      appenddirname
      appendonlydir
      maxclients
      10000
      proc-title-template
      {title} {listen-addr} {server-mode}
      ignore-warnings

      cluster-enabled
      no
      aof-load-truncated
      yes
      latency-monitor-threshold
      0
      hll-sparse-max-bytes
      3000
      rdb-save-incremental-fsync
      yes
      tls-prefer-server-ciphers
      no
      slave-ignore-maxmemory
      yes
      slaveof

      list-max-ziplist-size
      -2
      slave-read-only
      yes
      syslog-ident
      redis
      cluster-announce-hostname

      tls-auth-clients
      yes
      replica-priority
      100
      save
      5 100
      set-proc-title
      yes
      replica-ignore-maxmemory
      yes
      zset-max-ziplist-entries
      128
      min-slaves-max-lag
      10
      tls-client-key-file-pass

      stop-writes-on-bgsave-error
      yes
      port
      6379
      slowlog-log-slower-than
      10000
      tls-cluster
      no
      unixsocketperm
      0
      rdbchecksum
      yes
      slave-priority
      100
      pidfile

      set-max-intset-entries
      512
      active-defrag-threshold-lower
      10
      replica-announce-ip

      hash-max-ziplist-entries
      512
      hash-max-listpack-value
      64
      cluster-port
      0
      active-defrag-ignore-bytes
      104857600
      shutdown-timeout
      10
      tls-cert-file

      stream-node-max-bytes
      4096
      active-expire-effort
      1
      stream-node-max-entries
      100
      tls-ciphersuites

      proto-max-bulk-len
      536870912
      cluster-slave-no-failover
      no
      maxmemory-policy
      noeviction
      protected-mode
      yes
      bind-source-addr

      no-appendfsync-on-rewrite
      no
      replica-serve-stale-data
      yes
      lazyfree-lazy-expire
      no
      hz
      10
      lfu-log-factor
      10
      rdbcompression
      yes
      min-replicas-to-write
      0
      cluster-replica-no-failover
      no
      auto-aof-rewrite-percentage
      100
      rdb-del-sync-files
      no
      appendfsync
      everysec
      io-threads-do-reads
      no
      acllog-max-len
      128
      slowlog-max-len
      128
      activerehashing
      yes
      shutdown-on-sigint
      default
      cluster-replica-validity-factor
      10
      cluster-announce-tls-port
      0
      server_cpulist

      acl-pubsub-default
      resetchannels
      hash-max-listpack-entries
      512
      enable-protected-configs
      no
      cluster-node-timeout
      15000
  - command: redis-cli dbsize
    output: '8203'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:55108 laddr=127.0.0.1:6379 fd=7 name=shop age=83 idle=28 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=13 addr=127.0.0.1:51452 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      1
      1798771881
      23152
      MSET
      session:000013ec
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013ed
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013ee
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013ef
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f0
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f1
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f2
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f3
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f4
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f5
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f6
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f7
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f8
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f9
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013fa
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      ... (170 more arguments)
      127.0.0.1:48118

      0
      1798771875
      14860
      MSET
      session:00000320
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000321
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000322
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000323
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000324
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000325
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000326
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000327
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000328
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000329
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000032a
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000032b
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000032c
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000032d
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000032e
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      ... (170 more arguments)
      127.0.0.1:48118
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798771891'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:00001b93"' with 8000 bytes

      -------- summary -------

      Sampled 8203 keys in the keyspace!
      Total key length in bytes is 131248 (avg len 16.00)

      Biggest string found '"session:00001b93"' has 8000 bytes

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
      802:C 01 Jan 2027 02:49:33.757 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 02:49:33.757 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 02:49:33.779 # Configuration loaded
      802:M 01 Jan 2027 02:49:33.911 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 02:49:33.912 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 02:49:33.912 # Server initialized
      802:M 01 Jan 2027 02:49:33.912 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 02:49:34.094 * Ready to accept connections
      802:M 01 Jan 2027 02:51:13.584 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 02:51:13.697 * Background saving started by pid 3001
      3001:C 01 Jan 2027 02:51:13.852 * DB saved on disk
      3001:C 01 Jan 2027 02:51:13.853 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 02:51:13.991 * Background saving terminated with success
      802:M 01 Jan 2027 02:51:19.074 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 02:51:19.088 * Background saving started by pid 3002
      3002:C 01 Jan 2027 02:51:21.564 * DB saved on disk
      3002:C 01 Jan 2027 02:51:21.565 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 02:51:21.829 * Background saving terminated with success
      802:M 01 Jan 2027 02:51:26.504 # WARNING: the new maxmemory value set via CONFIG SET (67108864) is smaller than the current memory usage (69016176). This will result in key eviction and/or the inability to accept new write commands depending on the maxmemory-policy.
      802:M 01 Jan 2027 02:51:27.030 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 02:51:27.148 * Background saving started by pid 3005
      3005:C 01 Jan 2027 02:51:31.239 * DB saved on disk
      3005:C 01 Jan 2027 02:51:31.300 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 02:51:31.349 * Background saving terminated with success
  - command: ls -lah /var/lib/redis
    output: |-
      total 984K
      drwxr-xr-x  2 redis redis   60 Jan  1 02:51 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
      -rw-r--r--  1 redis redis 978K Jan  1 02:51 dump.rdb
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 root root   60 Jan  1 02:48 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      -rw-r--r--  1 root root  128 Jan  1 02:48 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 02:49 .
      drwxr-xr-x 5 root  root   120 Jan  1 02:48 ..
      -rw-r--r-- 1 redis redis 2.3K Jan  1 02:51 redis-server.log
  - command: systemctl status shop
    output: |-
      ● shop.service
           Active: active (running) since Fri 2027-01-01 02:49:53 UTC
         Main PID: 1206
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Active: active (running) since Fri 2027-01-01 02:49:39 UTC
         Main PID: 902
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Active: active (running) since Fri 2027-01-01 02:49:23 UTC
         Main PID: 702
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Active: active (running) since Fri 2027-01-01 02:49:33 UTC
         Main PID: 802
  - command: journalctl -u shop
    output: |-
      2027-01-01 02:49:53,032 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 02:49:53,284 shop-1 systemd[1]: Started shop.service.
      2027-01-01 02:50:46,575 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 02:50:55,554 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:50:58,590 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:02,090 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:04,885 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:07,437 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:51:11,060 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:51:30,880 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:30,881 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:31,808 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:33,064 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:34,800 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:36,510 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:36,510 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 02:51:38,520 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:38,521 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:51:39,544 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:39,544 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:40,539 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:41,258 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:42,116 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:42,956 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:42,956 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 02:51:43,680 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:43,680 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:51:44,552 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:44,553 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:44,848 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:45,417 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:46,176 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:46,764 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:46,764 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 02:51:47,532 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:47,532 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:51:48,564 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:48,565 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:49,350 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:50,424 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:50,424 shop-1 shop[1206]: INFO GET /checkout 503
  - command: journalctl -u nginx
    output: '2027-01-01 02:49:38,569 shop-1 systemd[1]: Started nginx.service.'
  - command: journalctl -u postgresql
    output: |-
      2027-01-01 02:49:22,779 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 02:49:25.264 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 02:49:25.264 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u redis-server
    output: '2027-01-01 02:49:33,021 shop-1 systemd[1]: Started redis-server.service.'
  - command: deploy history
    output: |-
      2026-12-25 19:31:42 deployed shop 2.3.0
      2027-01-01 02:50:51 deployed shop 2.4.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 19:31:42 deployed shop 2.3.0
      2027-01-01 02:50:51 deployed shop 2.4.0
  - command: cat /var/log/nginx/error.log
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:02:51:30 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:51:31 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:51:33 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:51:34 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:51:36 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:51:38 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:51:44 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:51:44 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:51:45 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:51:46 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:51:46 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:51:47 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:51:48 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:51:49 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:51:50 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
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
      drwxr-xr-x 3 root root 80 Jan  1 02:49 .
      drwxr-xr-x 3 root root 60 Jan  1 02:48 ..
      lrwxrwxrwx 1 root root 24 Jan  1 02:49 current -> /srv/shop/releases/2.4.0
      drwxr-xr-x 4 root root 80 Jan  1 02:48 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 02:48 .
      drwxr-xr-x 3 root root 80 Jan  1 02:49 ..
      drwxr-xr-x 2 root root 80 Jan  1 02:48 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 02:48 2.4.0
  - command: ls -lah /srv/shop/current/
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 02:48 .
      drwxr-xr-x 4 root root   80 Jan  1 02:48 ..
      -rw-r--r-- 1 root root 2.3K Jan  1 02:48 app.py
      -rw-r--r-- 1 root root   58 Jan  1 02:48 pricing.py
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 02:48 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root       80 Jan  1 02:50 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 02:49 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 02:49 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 02:49 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 02:49 .
      drwxr-xr-x 5 root root  120 Jan  1 02:48 ..
      -rw-r--r-- 1 root root 1.9K Jan  1 02:51 access.log
      -rw-r--r-- 1 root root    0 Jan  1 02:49 error.log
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
      tmpfs          3085148  1307 3083841    1% /var/lib/postgresql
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
      postgres     702  0.0  0.0  91668 21048 ?        S    02:49   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5780 ?        Ss   02:49   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6192 ?        Ss   02:49   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6612 ?        Ss   02:49   0:00 postgres: background writer
      postgres     716  0.0  0.0  91668  6760 ?        Ss   02:49   0:00 postgres: walwriter
      postgres     717  0.0  0.0  93264  9124 ?        Ss   02:49   0:00 postgres: autovacuum launcher
      postgres     718  0.0  0.0  93096  8420 ?        Ss   02:49   0:00 postgres: logical replication launcher
      redis        802  0.2  0.3 137632 80068 ?        Sl   02:49   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8276 ?        S    02:49   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7972 ?        S    02:49   0:00 nginx: worker process
      root        1206  0.2  0.1 138472 46768 ?        S    02:49   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15700 ?        Ss   02:50   0:00 postgres: reports shop 10.0.4.22(40260) idle
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1206,fd=3))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 13
      TCP:   703 (estab 4, closed 693, orphaned 0, timewait 80)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.1Gi        16Gi       1.0Gi       3.2Gi        18Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 02:52:31 UTC 2027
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
      Date: Fri, 01 Jan 2027 02:52:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:36 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 2}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:52:41 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:52:41 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:52:41 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:52:42 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:52:42 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:52:43 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:49 GMT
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
      run_id:06507e6a5f413e573fee63b0c74e069db0a7e451
      tcp_port:6379
      server_time_usec:1798771971523498
      uptime_in_seconds:198
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3609859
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
      used_memory:69359376
      used_memory_human:66.15M
      used_memory_rss:81686528
      used_memory_rss_human:77.90M
      used_memory_peak:69359376
      used_memory_peak_human:66.15M
      used_memory_peak_perc:100.00%
      used_memory_overhead:1375936
      used_memory_startup:876168
      used_memory_dataset:67983440
      used_memory_dataset_perc:99.27%
      allocator_allocated:69786896
      allocator_active:70180864
      allocator_resident:73920512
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
      allocator_frag_bytes:393968
      allocator_rss_ratio:1.05
      allocator_rss_bytes:3739648
      rss_overhead_ratio:1.11
      rss_overhead_bytes:7766016
      mem_fragmentation_ratio:1.18
      mem_fragmentation_bytes:12349456
      mem_not_counted_for_evict:0
      mem_replication_backlog:0
      mem_total_replication_buffers:0
      mem_clients_slaves:0
      mem_clients_normal:39432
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
      rdb_last_save_time:1798771891
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:4
      rdb_current_bgsave_time_sec:-1
      rdb_saves:3
      rdb_last_cow_size:454656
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
      total_commands_processed:17319
      instantaneous_ops_per_sec:2
      total_net_input_bytes:66561172
      total_net_output_bytes:355194
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:1.26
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
      expire_cycle_cpu_milliseconds:14
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:66178
      current_eviction_exceeded_time:0
      keyspace_hits:16407
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:118033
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
      total_reads_processed:3877
      total_writes_processed:2523
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:5
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:1cbf468513f7a533f157de273a585c7861c14ac5
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.185521
      used_cpu_user:0.233236
      used_cpu_sys_children:0.038309
      used_cpu_user_children:0.088943
      used_cpu_sys_main_thread:0.183578
      used_cpu_user_main_thread:0.234551

      # Modules

      # Errorstats
      errorstat_ERR:count=6
      errorstat_OOM:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=8215,expires=14,avg_ttl=86362172
  - command: redis-cli config get '*'
    output: |-
      replica-read-only
      yes
      zset-max-listpack-entries
      128
      tls-session-cache-size
      20480
      crash-memcheck-enabled
      yes
      tcp-keepalive
      300
      enable-module-command
      no
      replica-announced
      yes
      cluster-migration-barrier
      1
      replica-ignore-disk-write-errors
      no
      masterauth

      activedefrag
      no
      latency-tracking
      yes
      sanitize-dump-payload
      no
      appendonly
      no
      repl-diskless-load
      disabled
      active-defrag-cycle-max
      25
      tls-replication
      no
      slave-serve-stale-data
      yes
      aof-use-rdb-preamble
      yes
      maxmemory-samples
      5
      tls-client-key-file

      disable-thp
      yes
      enable-debug-command
      no
      tls-session-cache-timeout
      300
      auto-aof-rewrite-min-size
      67108864
      socket-mark-id
      0
      aof-disable-auto-gc
      no
      tls-key-file-pass

      shutdown-on-sigterm
      default
      dir
      /var/lib/redis
      always-show-logo
      no
      tracking-table-max-keys
      1000000
      syslog-enabled
      no
      lua-time-limit
      5000
      dynamic-hz
      yes
      cluster-allow-pubsubshard-when-down
      yes
      aclfile

      requirepass

      tls-ca-cert-file

      io-threads
      1
      repl-disable-tcp-nodelay
      no
      bgsave_cpulist

      tls-client-cert-file

      active-defrag-cycle-min
      1
      appendfilename
      appendonly.aof
      repl-diskless-sync-max-replicas
      0
      tls-dh-params-file

      cluster-link-sendbuf-limit
      0
      replicaof

      repl-diskless-sync
      yes
      slave-announce-port
      0
      repl-diskless-sync-delay
      5
      cluster-announce-bus-port
      0
      aof-rewrite-incremental-fsync
      yes
      daemonize
      no
      propagation-error-behavior
      ignore
      tls-ciphers

      notify-keyspace-events

      repl-ping-slave-period
      10
      lazyfree-lazy-eviction
      no
      timeout
      0
      maxmemory-clients
      0
      active-defrag-threshold-upper
      100
      zset-max-ziplist-value
      64
      supervised
      no
      cluster-announce-port
      0
      lazyfree-lazy-user-del
      no
      oom-score-adj-values
      0 200 800
      repl-backlog-size
      1048576
      cluster-require-full-coverage
      yes
      tls-protocols

      tcp-backlog
      511
      aof-timestamp-enabled
      no
      lfu-decay-time
      1
      jemalloc-bg-thread
      yes
      bind
      127.0.0.1
      cluster-allow-reads-when-down
      no
      tls-ca-cert-dir

      min-replicas-max-lag
      10
      databases
      16
      masteruser

      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      cluster-slave-validity-factor
      10
      aof_rewrite_cpulist

      repl-backlog-ttl
      3600
      logfile
      /var/log/redis/redis-server.log
      repl-ping-replica-period
      10
      repl-timeout
      60
      client-query-buffer-limit
      1073741824
      cluster-preferred-endpoint-type
      ip
      bio_cpulist

      maxmemory-eviction-tenacity
      10
      loglevel
      notice
      hash-max-ziplist-value
      64
      slave-lazy-flush
      no
      active-defrag-max-scan-fields
      1000
      lazyfree-lazy-user-flush
      no
      list-max-listpack-size
      -2
      latency-tracking-info-percentiles
      50 99 99.9
      unixsocket

      oom-score-adj
      no
      cluster-allow-replica-migration
      yes
      crash-log-enabled
      yes
      tls-port
      0
      busy-reply-threshold
      5000
      slave-announce-ip

      cluster-announce-ip

      maxmemory
      268435456
      replica-lazy-flush
      no
      min-slaves-to-write
      0
      list-compress-depth
      0
      dbfilename
      dump.rdb
      lazyfree-lazy-server-del
      no
      cluster-config-file
      nodes.conf
      replica-announce-port
      0
      zset-max-listpack-value
      64
      tls-key-file

      tls-session-caching
      yes
      syslog-facility
      local0
      appenddirname
      appendonlydir
      maxclients
      10000
      proc-title-template
      {title} {listen-addr} {server-mode}
      ignore-warnings

      cluster-enabled
      no
      aof-load-truncated
      yes
      latency-monitor-threshold
      0
      hll-sparse-max-bytes
      3000
      rdb-save-incremental-fsync
      yes
      tls-prefer-server-ciphers
      no
      slave-ignore-maxmemory
      yes
      slaveof

      list-max-ziplist-size
      -2
      slave-read-only
      yes
      syslog-ident
      redis
      cluster-announce-hostname

      tls-auth-clients
      yes
      replica-priority
      100
      save
      5 100
      set-proc-title
      yes
      replica-ignore-maxmemory
      yes
      zset-max-ziplist-entries
      128
      min-slaves-max-lag
      10
      tls-client-key-file-pass

      stop-writes-on-bgsave-error
      yes
      port
      6379
      slowlog-log-slower-than
      10000
      tls-cluster
      no
      unixsocketperm
      0
      rdbchecksum
      yes
      slave-priority
      100
      pidfile

      set-max-intset-entries
      512
      active-defrag-threshold-lower
      10
      replica-announce-ip

      hash-max-ziplist-entries
      512
      hash-max-listpack-value
      64
      cluster-port
      0
      active-defrag-ignore-bytes
      104857600
      shutdown-timeout
      10
      tls-cert-file

      stream-node-max-bytes
      4096
      active-expire-effort
      1
      stream-node-max-entries
      100
      tls-ciphersuites

      proto-max-bulk-len
      536870912
      cluster-slave-no-failover
      no
      maxmemory-policy
      noeviction
      protected-mode
      yes
      bind-source-addr

      no-appendfsync-on-rewrite
      no
      replica-serve-stale-data
      yes
      lazyfree-lazy-expire
      no
      hz
      10
      lfu-log-factor
      10
      rdbcompression
      yes
      min-replicas-to-write
      0
      cluster-replica-no-failover
      no
      auto-aof-rewrite-percentage
      100
      rdb-del-sync-files
      no
      appendfsync
      everysec
      io-threads-do-reads
      no
      acllog-max-len
      128
      slowlog-max-len
      128
      activerehashing
      yes
      shutdown-on-sigint
      default
      cluster-replica-validity-factor
      10
      cluster-announce-tls-port
      0
      server_cpulist

      acl-pubsub-default
      resetchannels
      hash-max-listpack-entries
      512
      enable-protected-configs
      no
      cluster-node-timeout
      15000
  - command: redis-cli dbsize
    output: '8215'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:55108 laddr=127.0.0.1:6379 fd=7 name=shop age=117 idle=3 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=25 addr=127.0.0.1:36350 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      2
      1798771940
      24261
      TYPE
      session:00001300
      127.0.0.1:51554

      1
      1798771881
      23152
      MSET
      session:000013ec
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013ed
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013ee
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013ef
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f0
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f1
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f2
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f3
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f4
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f5
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f6
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f7
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f8
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013f9
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000013fa
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      ... (170 more arguments)
      127.0.0.1:48118

      0
      1798771875
      14860
      MSET
      session:00000320
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000321
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000322
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000323
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000324
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000325
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000326
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000327
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000328
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000329
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000032a
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000032b
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000032c
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000032d
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000032e
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      ... (170 more arguments)
      127.0.0.1:48118
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:00001b93"' with 8000 bytes

      -------- summary -------

      Sampled 8215 keys in the keyspace!
      Total key length in bytes is 131429 (avg len 16.00)

      Biggest string found '"session:00001b93"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      8215 strings with 65628001 bytes (100.00% of keys, avg size 7988.80)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: journalctl -u shop
    output: |-
      2027-01-01 02:49:53,032 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 02:49:53,284 shop-1 systemd[1]: Started shop.service.
      2027-01-01 02:50:46,575 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 02:50:55,554 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:50:58,590 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:02,090 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:04,885 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:07,437 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:51:11,060 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:51:30,880 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:30,881 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:31,808 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:33,064 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:34,800 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:36,510 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:36,510 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 02:51:38,520 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:38,521 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:51:39,544 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:39,544 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:40,539 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:41,258 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:42,116 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:42,956 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:42,956 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 02:51:43,680 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:43,680 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:51:44,552 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:44,553 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:44,848 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:45,417 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:46,176 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:46,764 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:46,764 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 02:51:47,532 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:47,532 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:51:48,564 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:48,565 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:49,350 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:50,424 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:50,424 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:52:32,326 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:52:32,326 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:52:35,618 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:52:36,558 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:52:37,473 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:52:38,631 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:52:39,667 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:52:40,729 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:52:41,239 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:52:41,457 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:52:41,852 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:52:42,379 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:52:42,787 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:52:43,327 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:52:43,874 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:52:44,267 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:52:44,674 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:52:45,260 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:52:45,803 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:52:46,618 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:52:47,558 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:52:48,604 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:52:49,957 shop-1 shop[1206]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:02:52:35 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:36 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:37 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:38 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:39 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:40 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:43 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:44 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:44 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:45 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:45 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:46 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:47 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:48 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:49 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 02:49 .
      drwxr-xr-x 5 root root  120 Jan  1 02:48 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 02:52 access.log
      -rw-r--r-- 1 root root    0 Jan  1 02:49 error.log
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21048 ?        S    02:49   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5780 ?        Ss   02:49   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6192 ?        Ss   02:49   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6612 ?        Ss   02:49   0:00 postgres: background writer
      postgres     716  0.0  0.0  91668  6760 ?        Ss   02:49   0:00 postgres: walwriter
      postgres     717  0.0  0.0  93264  9124 ?        Ss   02:49   0:00 postgres: autovacuum launcher
      postgres     718  0.0  0.0  93096  8420 ?        Ss   02:49   0:00 postgres: logical replication launcher
      redis        802  0.2  0.3 137632 80092 ?        Sl   02:49   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8276 ?        S    02:49   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7972 ?        S    02:49   0:00 nginx: worker process
      root        1206  0.2  0.1 138472 46776 ?        S    02:49   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15700 ?        Ss   02:50   0:00 postgres: reports shop 10.0.4.22(40260) idle
  - command: ss -s
    output: |-
      Total: 13
      TCP:   716 (estab 4, closed 706, orphaned 0, timewait 86)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.7Gi        16Gi       905Mi       3.1Gi        18Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 02:53:07 UTC 2027
- name: after-evict
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 2}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:52:41 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:52:41 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:52:42 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:52:42 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:52:43 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:52:44 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:50 GMT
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
      run_id:dbd5a0703b85ee6c701888239f7d8e6fe22ec5ff
      tcp_port:6379
      server_time_usec:1798771972248486
      uptime_in_seconds:200
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3609860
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
      used_memory:67107016
      used_memory_human:64.00M
      used_memory_rss:81543168
      used_memory_rss_human:77.77M
      used_memory_peak:69333624
      used_memory_peak_human:66.12M
      used_memory_peak_perc:96.79%
      used_memory_overhead:1347832
      used_memory_startup:876168
      used_memory_dataset:65759184
      used_memory_dataset_perc:99.29%
      allocator_allocated:67638696
      allocator_active:68042752
      allocator_resident:73408512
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
      allocator_frag_bytes:404056
      allocator_rss_ratio:1.08
      allocator_rss_bytes:5365760
      rss_overhead_ratio:1.11
      rss_overhead_bytes:8134656
      mem_fragmentation_ratio:1.22
      mem_fragmentation_bytes:14476096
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
      rdb_last_save_time:1798771890
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:4
      rdb_current_bgsave_time_sec:-1
      rdb_saves:3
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
      total_connections_received:20
      total_commands_processed:17324
      instantaneous_ops_per_sec:1
      total_net_input_bytes:66561304
      total_net_output_bytes:355286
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
      expire_cycle_cpu_milliseconds:14
      evicted_keys:273
      evicted_clients:0
      total_eviction_exceeded_time:70907
      current_eviction_exceeded_time:0
      keyspace_hits:16407
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:163186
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
      total_reads_processed:3939
      total_writes_processed:2539
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:5
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:bf829013c9280f39b199c1650dd281376ea62e0f
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.230323
      used_cpu_user:0.205537
      used_cpu_sys_children:0.032055
      used_cpu_user_children:0.098505
      used_cpu_sys_main_thread:0.229265
      used_cpu_user_main_thread:0.205751

      # Modules

      # Errorstats
      errorstat_ERR:count=6
      errorstat_OOM:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=7942,expires=13,avg_ttl=86368915
  - command: redis-cli config get '*'
    output: |-
      replica-lazy-flush
      no
      bind-source-addr

      tls-protocols

      active-defrag-max-scan-fields
      1000
      bind
      127.0.0.1
      hz
      10
      enable-debug-command
      no
      repl-diskless-sync
      yes
      activerehashing
      yes
      cluster-port
      0
      enable-protected-configs
      no
      tls-client-key-file-pass

      list-max-ziplist-size
      -2
      tls-session-cache-timeout
      300
      appendfsync
      everysec
      min-slaves-to-write
      0
      shutdown-timeout
      10
      tls-auth-clients
      yes
      masteruser

      set-max-intset-entries
      512
      tcp-backlog
      511
      replica-priority
      100
      repl-diskless-load
      disabled
      appenddirname
      appendonlydir
      slave-announce-ip

      cluster-enabled
      no
      latency-tracking-info-percentiles
      50 99 99.9
      hash-max-ziplist-value
      64
      propagation-error-behavior
      ignore
      proto-max-bulk-len
      536870912
      cluster-replica-no-failover
      no
      notify-keyspace-events

      no-appendfsync-on-rewrite
      no
      repl-diskless-sync-max-replicas
      0
      dbfilename
      dump.rdb
      zset-max-listpack-entries
      128
      maxmemory-policy
      allkeys-lru
      list-max-listpack-size
      -2
      rdb-del-sync-files
      no
      appendfilename
      appendonly.aof
      aof-disable-auto-gc
      no
      list-compress-depth
      0
      stream-node-max-bytes
      4096
      repl-diskless-sync-delay
      5
      active-defrag-cycle-max
      25
      tracking-table-max-keys
      1000000
      replica-ignore-disk-write-errors
      no
      maxmemory-eviction-tenacity
      10
      repl-ping-replica-period
      10
      tls-port
      0
      min-replicas-max-lag
      10
      tls-replication
      no
      cluster-replica-validity-factor
      10
      tcp-keepalive
      300
      zset-max-ziplist-entries
      128
      replicaof

      tls-ca-cert-dir

      client-query-buffer-limit
      1073741824
      slave-read-only
      yes
      appendonly
      no
      slave-announce-port
      0
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      hash-max-listpack-value
      64
      cluster-slave-no-failover
      no
      protected-mode
      yes
      slowlog-max-len
      128
      cluster-node-timeout
      15000
      crash-log-enabled
      yes
      active-defrag-ignore-bytes
      104857600
      tls-key-file

      zset-max-ziplist-value
      64
      auto-aof-rewrite-percentage
      100
      syslog-ident
      redis
      cluster-config-file
      nodes.conf
      tls-cert-file

      shutdown-on-sigterm
      default
      aof-timestamp-enabled
      no
      jemalloc-bg-thread
      yes
      repl-timeout
      60
      active-defrag-threshold-lower
      10
      cluster-announce-tls-port
      0
      oom-score-adj-values
      0 200 800
      cluster-migration-barrier
      1
      slave-ignore-maxmemory
      yes
      tls-client-cert-file

      aof-load-truncated
      yes
      repl-disable-tcp-nodelay
      no
      lazyfree-lazy-eviction
      no
      io-threads-do-reads
      no
      shutdown-on-sigint
      default
      hash-max-listpack-entries
      512
      unixsocketperm
      0
      daemonize
      no
      proc-title-template
      {title} {listen-addr} {server-mode}
      dir
      /var/lib/redis
      tls-ciphersuites

      port
      6379
      cluster-slave-validity-factor
      10
      bgsave_cpulist

      set-proc-title
      yes
      repl-backlog-ttl
      3600
      cluster-announce-bus-port
      0
      logfile
      /var/log/redis/redis-server.log
      slave-lazy-flush
      no
      repl-backlog-size
      1048576
      unixsocket

      lfu-decay-time
      1
      server_cpulist

      disable-thp
      yes
      cluster-link-sendbuf-limit
      0
      active-defrag-threshold-upper
      100
      databases
      16
      enable-module-command
      no
      cluster-announce-hostname

      dynamic-hz
      yes
      io-threads
      1
      timeout
      0
      ignore-warnings

      lazyfree-lazy-user-del
      no
      slowlog-log-slower-than
      10000
      syslog-facility
      local0
      maxmemory-samples
      5
      bio_cpulist

      cluster-preferred-endpoint-type
      ip
      lfu-log-factor
      10
      aof-use-rdb-preamble
      yes
      lazyfree-lazy-expire
      no
      rdbchecksum
      yes
      stop-writes-on-bgsave-error
      yes
      requirepass

      busy-reply-threshold
      5000
      save
      5 100
      replica-ignore-maxmemory
      yes
      aclfile

      masterauth

      tls-dh-params-file

      activedefrag
      no
      maxmemory-clients
      0
      latency-monitor-threshold
      0
      cluster-announce-port
      0
      cluster-allow-replica-migration
      yes
      replica-read-only
      yes
      replica-serve-stale-data
      yes
      aof-rewrite-incremental-fsync
      yes
      cluster-require-full-coverage
      yes
      slave-serve-stale-data
      yes
      replica-announce-ip

      pidfile

      tls-prefer-server-ciphers
      no
      cluster-allow-reads-when-down
      no
      active-expire-effort
      1
      sanitize-dump-payload
      no
      min-replicas-to-write
      0
      hash-max-ziplist-entries
      512
      lazyfree-lazy-user-flush
      no
      zset-max-listpack-value
      64
      tls-cluster
      no
      supervised
      no
      rdbcompression
      yes
      slave-priority
      100
      repl-ping-slave-period
      10
      crash-memcheck-enabled
      yes
      loglevel
      notice
      replica-announce-port
      0
      auto-aof-rewrite-min-size
      67108864
      tls-ciphers

      lazyfree-lazy-server-del
      no
      rdb-save-incremental-fsync
      yes
      replica-announced
      yes
      maxclients
      10000
      tls-session-caching
      yes
      syslog-enabled
      no
      slaveof

      latency-tracking
      yes
      active-defrag-cycle-min
      1
      acllog-max-len
      128
      socket-mark-id
      0
      tls-ca-cert-file

      tls-key-file-pass

      min-slaves-max-lag
      10
      aof_rewrite_cpulist

      acl-pubsub-default
      resetchannels
      always-show-logo
      no
      hll-sparse-max-bytes
      3000
      lua-time-limit
      5000
      stream-node-max-entries
      100
      maxmemory
      67108864
      cluster-announce-ip

      oom-score-adj
      no
      tls-session-cache-size
      20480
      cluster-allow-pubsubshard-when-down
      yes
      tls-client-key-file
  - command: redis-cli dbsize
    output: '7942'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:55092 laddr=127.0.0.1:6379 fd=7 name=shop age=120 idle=3 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=5 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=25 addr=127.0.0.1:36394 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:0000180b"' with 8000 bytes

      -------- summary -------

      Sampled 7942 keys in the keyspace!
      Total key length in bytes is 127061 (avg len 16.00)

      Biggest string found '"session:0000180b"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      7942 strings with 63450001 bytes (100.00% of keys, avg size 7989.17)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: journalctl -u shop
    output: |-
      2027-01-01 02:49:51,781 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 02:49:52,032 shop-1 systemd[1]: Started shop.service.
      2027-01-01 02:50:46,289 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 02:50:53,468 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:50:55,789 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:50:59,719 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:03,028 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:05,967 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:51:08,940 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:51:30,411 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:30,411 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:31,492 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:32,869 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:34,885 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:36,387 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:36,387 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 02:51:38,120 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:38,121 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:51:39,055 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:39,055 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:39,936 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:40,637 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:41,514 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:42,272 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:42,280 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 02:51:43,298 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:43,298 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:51:43,990 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:43,990 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:44,584 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:45,302 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:45,986 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:46,552 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:46,569 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 02:51:47,272 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:47,272 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:51:48,564 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:48,564 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:49,405 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:50,583 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:50,583 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:52:34,008 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:52:34,008 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:52:37,125 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:52:38,191 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:52:39,073 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:52:39,889 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:52:40,400 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:52:41,108 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:52:41,566 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:52:41,900 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:52:42,239 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:52:42,864 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:52:43,347 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:52:44,262 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:52:44,657 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:52:45,138 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:52:45,565 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:52:45,996 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:52:46,704 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:52:47,611 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:52:48,633 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:52:49,670 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:52:50,371 shop-1 shop[1206]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:02:52:37 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:38 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:39 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:39 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:40 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:41 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:44 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:45 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:45 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:45 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:46 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:47 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:48 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:49 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:50 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 02:49 .
      drwxr-xr-x 5 root root  120 Jan  1 02:48 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 02:52 access.log
      -rw-r--r-- 1 root root    0 Jan  1 02:49 error.log
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21112 ?        S    02:49   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     710  0.0  0.0  71044  5692 ?        Ss   02:49   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6332 ?        Ss   02:49   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6808 ?        Ss   02:49   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6832 ?        Ss   02:49   0:00 postgres: walwriter
      postgres     717  0.0  0.0  93264  9016 ?        Ss   02:49   0:00 postgres: autovacuum launcher
      postgres     718  0.0  0.0  93096  8276 ?        Ss   02:49   0:00 postgres: logical replication launcher
      redis        802  0.2  0.3 137632 78060 ?        Sl   02:49   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8176 ?        S    02:49   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  8004 ?        S    02:49   0:00 nginx: worker process
      root        1206  0.2  0.1 138472 46748 ?        S    02:49   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15744 ?        Ss   02:50   0:00 postgres: reports shop 10.0.4.22(40252) idle
  - command: ss -s
    output: |-
      Total: 13
      TCP:   715 (estab 4, closed 705, orphaned 0, timewait 87)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.7Gi        16Gi       905Mi       3.1Gi        18Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 02:53:07 UTC 2027
- name: after-flush
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 2}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:52:43 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:52:43 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:52:44 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:52:44 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:52:45 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:52:45 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:51 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 5}
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 7 ms: Couldn''t connect to server'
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
      run_id:f25ddba218137689d0c852ff1b6f6da4a7ba8444
      tcp_port:6379
      server_time_usec:1798771974684100
      uptime_in_seconds:195
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3609862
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
      used_memory:1420464
      used_memory_human:1.35M
      used_memory_rss:14376960
      used_memory_rss_human:13.71M
      used_memory_peak:69317224
      used_memory_peak_human:66.11M
      used_memory_peak_perc:2.05%
      used_memory_overhead:899608
      used_memory_startup:876136
      used_memory_dataset:520856
      used_memory_dataset_perc:95.69%
      allocator_allocated:1901992
      allocator_active:2605056
      allocator_resident:6344704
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
      allocator_frag_ratio:1.37
      allocator_frag_bytes:703064
      allocator_rss_ratio:2.44
      allocator_rss_bytes:3739648
      rss_overhead_ratio:2.27
      rss_overhead_bytes:8032256
      mem_fragmentation_ratio:10.41
      mem_fragmentation_bytes:12996440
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
      rdb_last_save_time:1798771955
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:5
      rdb_current_bgsave_time_sec:-1
      rdb_saves:3
      rdb_last_cow_size:446464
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
      total_commands_processed:17323
      instantaneous_ops_per_sec:1
      total_net_input_bytes:66561233
      total_net_output_bytes:358064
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
      expire_cycle_cpu_milliseconds:5
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:70637
      current_eviction_exceeded_time:0
      keyspace_hits:16407
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:182204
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
      total_reads_processed:3961
      total_writes_processed:2535
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:3
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:610a69f9eaa8b0e7586b5a84df652c155dfc133c
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.232777
      used_cpu_user:0.214076
      used_cpu_sys_children:0.030625
      used_cpu_user_children:0.096774
      used_cpu_sys_main_thread:0.219531
      used_cpu_user_main_thread:0.204642

      # Modules

      # Errorstats
      errorstat_ERR:count=6
      errorstat_OOM:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=12,expires=11,avg_ttl=86393068
  - command: redis-cli dbsize
    output: '12'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:55128 laddr=127.0.0.1:6379 fd=7 name=shop age=115 idle=3 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=5 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=25 addr=127.0.0.1:36516 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=0 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      5
      1798771955
      506295
      flushall
      127.0.0.1:59964

      4
      1798771944
      13979
      STRLEN
      session:00000bd1
      127.0.0.1:51792

      3
      1798771944
      16197
      SCAN
      12914
      127.0.0.1:51792

      2
      1798771886
      58264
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
      127.0.0.1:48160

      1
      1798771880
      128232
      MSET
      session:000007d0
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000007d1
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000007d2
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000007d3
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000007d4
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000007d5
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000007d6
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000007d7
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000007d8
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000007d9
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000007da
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000007db
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000007dc
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000007dd
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:000007de
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      ... (170 more arguments)
      127.0.0.1:48160

      0
      1798771879
      14683
      MSET
      session:00000514
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000515
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000516
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000517
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000518
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000519
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000051a
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000051b
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000051c
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000051d
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000051e
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000051f
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000520
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000521
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000522
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      ... (170 more arguments)
      127.0.0.1:48160
  - command: redis-cli lastsave
    output: '1798771955'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:451e2d88"' with 2000 bytes

      -------- summary -------

      Sampled 12 keys in the keyspace!
      Total key length in bytes is 181 (avg len 15.08)

      Biggest string found '"session:451e2d88"' has 2000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      12 strings with 22001 bytes (100.00% of keys, avg size 1833.42)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 02:49:39.013 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 02:49:39.013 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 02:49:39.013 # Configuration loaded
      802:M 01 Jan 2027 02:49:39.013 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 02:49:39.014 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 02:49:39.014 # Server initialized
      802:M 01 Jan 2027 02:49:39.014 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 02:49:39.100 * Ready to accept connections
      802:M 01 Jan 2027 02:51:17.478 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 02:51:17.478 * Background saving started by pid 3001
      3001:C 01 Jan 2027 02:51:17.669 * DB saved on disk
      3001:C 01 Jan 2027 02:51:17.670 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 02:51:17.768 * Background saving terminated with success
      802:M 01 Jan 2027 02:51:23.053 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 02:51:23.192 * Background saving started by pid 3002
      3002:C 01 Jan 2027 02:51:26.046 * DB saved on disk
      3002:C 01 Jan 2027 02:51:26.047 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 02:51:26.246 * Background saving terminated with success
      802:M 01 Jan 2027 02:51:28.366 # WARNING: the new maxmemory value set via CONFIG SET (67108864) is smaller than the current memory usage (69020008). This will result in key eviction and/or the inability to accept new write commands depending on the maxmemory-policy.
      802:M 01 Jan 2027 02:51:32.089 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 02:51:32.272 * Background saving started by pid 6004
      6004:C 01 Jan 2027 02:51:37.079 * DB saved on disk
      6004:C 01 Jan 2027 02:51:37.250 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 02:51:37.250 * Background saving terminated with success
      802:M 01 Jan 2027 02:52:35.920 * DB saved on disk
  - command: ls -lah /var/lib/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 redis redis   60 Jan  1 02:52 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
      -rw-r--r--  1 redis redis   89 Jan  1 02:52 dump.rdb
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 02:49 .
      drwxr-xr-x 5 root  root   120 Jan  1 02:48 ..
      -rw-r--r-- 1 redis redis 2.3K Jan  1 02:52 redis-server.log
  - command: journalctl -u shop
    output: |-
      2027-01-01 02:49:57,729 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 02:49:58,244 shop-1 systemd[1]: Started shop.service.
      2027-01-01 02:50:52,234 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 02:51:00,837 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:51:03,588 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:06,500 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:09,196 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:12,033 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:51:15,210 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:51:32,330 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:32,331 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:33,580 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:34,801 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:36,623 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:38,270 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:38,270 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 02:51:39,723 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:39,723 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:51:40,792 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:40,793 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:41,360 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:41,940 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:42,841 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:43,568 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:43,568 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 02:51:44,267 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:44,267 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:51:45,084 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:45,084 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:45,888 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:46,452 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:47,034 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:47,505 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:47,506 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 02:51:48,424 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:48,424 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:51:49,335 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:49,335 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:50,284 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:51,008 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:51,008 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:52:34,957 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:52:34,957 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:52:39,005 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:52:39,822 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:52:40,628 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:52:41,325 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:52:42,012 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:52:42,885 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:52:43,416 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:52:43,985 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:52:44,507 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:52:44,920 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:52:45,308 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:52:45,946 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:52:46,661 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:52:47,280 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:52:47,812 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:52:48,898 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:52:49,504 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:52:50,265 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:52:50,688 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:52:51,420 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:52:52,577 shop-1 shop[1206]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:02:52:39 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:39 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:40 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:41 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:42 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:42 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:46 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:47 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:47 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:48 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:49 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:50 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:50 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:51 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:52 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 02:49 .
      drwxr-xr-x 5 root root  120 Jan  1 02:48 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 02:52 access.log
      -rw-r--r-- 1 root root    0 Jan  1 02:49 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   16K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G  4.0K  1.0G   1% /var/lib/redis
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
      postgres     702  0.0  0.0  91668 21008 ?        S    02:49   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5656 ?        Ss   02:49   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6136 ?        Ss   02:49   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6500 ?        Ss   02:49   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6708 ?        Ss   02:49   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9056 ?        Ss   02:49   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8468 ?        Ss   02:49   0:00 postgres: logical replication launcher
      redis        802  0.2  0.0 137632 14100 ?        Sl   02:49   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8144 ?        S    02:49   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  8056 ?        S    02:49   0:00 nginx: worker process
      root        1206  0.2  0.1 138472 46752 ?        S    02:49   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15696 ?        Ss   02:50   0:00 postgres: reports shop 10.0.4.22(52604) idle
  - command: ss -s
    output: |-
      Total: 13
      TCP:   758 (estab 4, closed 748, orphaned 0, timewait 91)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.7Gi        16Gi       905Mi       3.1Gi        18Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 02:53:04 UTC 2027
- name: after-stop-redis
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:58 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:52:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:53:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:53:01 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:53:01 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 02:53:01 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:53:02 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:53:02 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:53:03 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 02:53:03 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 02:53:04 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:53:04 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:53:05 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:53:05 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:53:05 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:53:06 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:53:06 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:53:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:53:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:53:08 GMT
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
      802:C 01 Jan 2027 02:49:43.286 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 02:49:43.286 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 02:49:43.286 # Configuration loaded
      802:M 01 Jan 2027 02:49:43.286 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 02:49:43.287 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 02:49:43.287 # Server initialized
      802:M 01 Jan 2027 02:49:43.287 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 02:49:43.588 * Ready to accept connections
      802:M 01 Jan 2027 02:51:18.838 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 02:51:18.887 * Background saving started by pid 3001
      3001:C 01 Jan 2027 02:51:18.899 * DB saved on disk
      3001:C 01 Jan 2027 02:51:19.080 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 02:51:19.113 * Background saving terminated with success
      802:M 01 Jan 2027 02:51:25.094 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 02:51:25.297 * Background saving started by pid 3002
      3002:C 01 Jan 2027 02:51:27.923 * DB saved on disk
      3002:C 01 Jan 2027 02:51:28.099 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 02:51:28.170 * Background saving terminated with success
      802:M 01 Jan 2027 02:51:29.550 # WARNING: the new maxmemory value set via CONFIG SET (67108864) is smaller than the current memory usage (69023680). This will result in key eviction and/or the inability to accept new write commands depending on the maxmemory-policy.
      802:M 01 Jan 2027 02:51:34.069 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 02:51:34.307 * Background saving started by pid 6005
      6005:C 01 Jan 2027 02:51:38.986 * DB saved on disk
      6005:C 01 Jan 2027 02:51:39.067 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 02:51:39.177 * Background saving terminated with success
      802:signal-handler (1798771957) Received SIGTERM scheduling shutdown...
      802:M 01 Jan 2027 02:52:37.305 # User requested shutdown...
      802:M 01 Jan 2027 02:52:37.305 * Saving the final RDB snapshot before exiting.
      802:M 01 Jan 2027 02:52:39.200 * DB saved on disk
      802:M 01 Jan 2027 02:52:39.200 # Redis is now ready to exit, bye bye...
  - command: ls -lah /var/lib/redis
    output: |-
      total 984K
      drwxr-xr-x  2 redis redis   60 Jan  1 02:52 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
      -rw-r--r--  1 redis redis 978K Jan  1 02:52 dump.rdb
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 02:49 .
      drwxr-xr-x 5 root  root   120 Jan  1 02:48 ..
      -rw-r--r-- 1 redis redis 2.6K Jan  1 02:52 redis-server.log
  - command: systemctl status redis-server
    output: |-
      ○ redis-server.service
           Active: inactive (dead)
  - command: journalctl -u shop
    output: |-
      2027-01-01 02:49:58,228 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 02:49:58,608 shop-1 systemd[1]: Started shop.service.
      2027-01-01 02:50:54,054 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 02:51:02,063 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:51:05,086 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:08,273 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:11,705 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:14,366 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:51:17,182 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:51:33,893 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:33,893 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:35,788 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:37,499 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:39,065 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:40,784 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:40,784 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 02:51:42,164 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:42,165 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:51:43,235 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:43,235 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:43,804 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:44,077 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:44,644 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:45,418 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:45,418 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 02:51:46,373 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:46,373 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:51:47,035 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:47,035 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:47,669 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:48,244 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:49,022 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:49,575 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:49,584 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 02:51:50,258 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:50,258 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:51:51,501 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:51,501 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:51:52,568 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:51:53,612 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:51:53,612 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:52:36,710 shop-1 shop[1206]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      2027-01-01 02:52:36,710 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:52:57,521 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 02:52:57,568 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:52:58,653 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:52:59,632 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:53:00,593 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:53:01,039 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 02:53:01,039 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 02:53:01,352 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 02:53:01,352 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:53:01,896 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 02:53:01,896 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:53:02,240 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:53:02,749 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:53:03,229 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:53:03,636 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 02:53:03,637 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 02:53:04,364 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 02:53:04,364 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:53:04,816 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 02:53:04,816 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:53:05,076 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:53:05,332 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:53:05,746 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:53:06,091 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 02:53:06,091 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 02:53:06,495 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 02:53:06,500 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:53:07,125 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 02:53:07,125 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:53:07,659 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:53:08,489 shop-1 shop[1206]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      2027-01-01 02:53:08,489 shop-1 shop[1206]: INFO GET /checkout 503
  - command: journalctl -u redis-server
    output: |-
      2027-01-01 02:49:41,825 shop-1 systemd[1]: Started redis-server.service.
      2027-01-01 02:52:54,341 shop-1 systemd[1]: Stopped redis-server.service.
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:02:52:57 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:58 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:52:59 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:53:00 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:53:01 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:53:01 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:53:04 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:53:05 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:53:05 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:53:05 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:53:06 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:53:06 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:53:07 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:53:07 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:53:08 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 02:49 .
      drwxr-xr-x 5 root root  120 Jan  1 02:48 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 02:53 access.log
      -rw-r--r-- 1 root root    0 Jan  1 02:49 error.log
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20980 ?        S    02:49   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5660 ?        Ss   02:49   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6132 ?        Ss   02:49   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6552 ?        Ss   02:49   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6700 ?        Ss   02:49   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9056 ?        Ss   02:49   0:00 postgres: autovacuum launcher
      postgres     718  0.0  0.0  93096  8416 ?        Ss   02:49   0:00 postgres: logical replication launcher
      root         902  0.0  0.0  10652  8152 ?        S    02:49   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7960 ?        S    02:49   0:00 nginx: worker process
      root        1206  0.2  0.1 138472 46732 ?        S    02:49   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15756 ?        Ss   02:50   0:00 postgres: reports shop 10.0.4.22(52640) idle
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1206,fd=3))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 10
      TCP:   655 (estab 2, closed 648, orphaned 0, timewait 67)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       7         6         1
      INET      7         6         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.0Gi        17Gi       671Mi       2.9Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 02:53:15 UTC 2027
