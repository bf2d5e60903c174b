format: 1
name: cannot-sign-in
title: Nobody can sign in
level: advanced
briefing: You are on call for https://shop.example.com, and have a root shell on its host, shop-1. There nginx passes
  requests to the service shop, which keeps products and orders in PostgreSQL and sessions in Redis. Its pages are /,
  /products, /cart, /checkout and /health. `deploy history` lists its releases, and `deploy rollback` goes back one.
alert:
  name: HighErrorRate
  service: shop
  priority: P1
  summary: Every page that starts a session ends in 503. Release 2.4.0 went out a few minutes before.
events:
- after_seconds: 60
  kind: complaint
  text: 'A customer writes: I can see products, but signing in fails.'
- after_seconds: 120
  kind: red_herring
  text: A colleague says that Redis ran out of memory last month, and that a higher maxmemory cured it.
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
- text: Read the shop's log, and then the log of the server that refuses it.
  cost: 5
- text: Redis cannot write its snapshot, though the disk has room. See who runs Redis, and who owns its folder.
- text: /var/lib/redis belongs to root. Give it back with chown -R redis:redis.
  cost: 20
answer:
  culprit: The owner of /var/lib/redis
  spellings:
  - /var/lib/redis
  - redis permissions
  - redis ownership
  - redis owner
  - owned by root
  - directory permissions
  - directory ownership
  - snapshot permission
  category: credentials_permissions
  explanation: A job that ran as root took over /var/lib/redis, so Redis could no longer write its snapshot there. With
    stop-writes-on-bgsave-error it then refuses every write, to make sure that someone notices. Turning that off silences
    the error, and leaves every session unsaved. Once the folder is writable, the next snapshot lifts the block.
misleads: true
good_path:
- curl -i https://shop.example.com/cart
- journalctl -u shop -n 20
- redis-cli info persistence
- tail /var/log/redis/redis-server.log
- ls -la /var/lib/redis
- chown -R redis:redis /var/lib/redis
- redis-cli info persistence
- curl -i https://shop.example.com/cart
staged: Recorded from real nginx, PostgreSQL and Redis servers and a small real shop, on which each action was really
  applied. systemctl and journalctl were small scripts that stood in for systemd, so their own lines are staged, as is
  the older line of the release history. The recorder left its own processes out of ps, replaced the path of Python, and
  removed the version of the kernel. Each branch began on a fresh host, so times differ between states. After an action,
  only the requests, the system and the part at fault were recorded again. The story, its alerts and its hints are model-written.
actions:
- name: restore-owner
  verdict: right
  why: Redis could save again, and lifted the block by itself.
  commands:
  - chown -R redis:redis /var/lib/redis
  - chown redis /var/lib/redis
  - 'chown redis: /var/lib/redis'
  moves:
  - before: opening
    after: after-restore-owner
  - before: after-silence
    after: after-silence-and-restore-owner
  - before: after-roll-back
    after: after-roll-back-and-restore-owner
- name: silence
  verdict: harmful
  why: The pages work, but nothing is saved, and now nothing says so. The next restart would lose every new session.
  commands:
  - redis-cli config set stop-writes-on-bgsave-error no
  moves:
  - before: opening
    after: after-silence
    output: OK
- name: raise-limit
  verdict: useless
  why: Redis used less than half of its memory. The error was about its snapshot.
  commands:
  - redis-cli config set maxmemory 256mb
  - redis-cli config set maxmemory 65mb..16gb
  moves:
  - before: opening
    output: OK
- name: save
  verdict: useless
  why: A snapshot fails for as long as its folder is closed to Redis, and Redis tries again by itself.
  commands:
  - redis-cli bgsave
  moves:
  - output: Background saving started
- name: roll-back
  verdict: useless
  why: The earlier release writes to the same Redis.
  commands:
  - deploy rollback
  - deploy 2.3.0
  - ln -sfn /srv/shop/releases/2.3.0 /srv/shop/current && systemctl restart shop
  moves:
  - before: opening
    after: after-roll-back
    output: 2027-01-01 03:03:48 deployed shop 2.3.0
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
states:
- name: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:01:48 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:01:48 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:01:49 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:01:50 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:01:51 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:01:52 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:55 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:55 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:56 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:01:59 GMT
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
      MIIBfzCCASagAwIBAgIDTxpwMAoGCCqGSM49BAMCMBUxEzARBgNVBAMMCkV4YW1w
      bGUgQ0EwHhcNMjYxMjAyMDMwMDAwWhcNMjcwMzAyMDMwMDAwWjAbMRkwFwYDVQQD
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE2KxG
      ryU8XsTLK16zJtQVtOby9FDUpMtmOhkkdvAJs41zlgOktZqItkyhs61dfVLPbSOU
      KSHCAmG8thkN0vCfb6NfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUBqvsdrW2Rb3OVzhEfIuIdsF98aswHwYDVR0jBBgwFoAUu0jOGj19
      zxvMicCWFPhHehqClb4wCgYIKoZIzj0EAwIDRwAwRAIgCgBR/fZJAU2G1mbaiBNt
      csCx7M4vl94DyY21PXgGwqUCIEMGp5Yos4cXGhJsQ9P3nkIBsalivyoc21WgQWji
      u/Zt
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
          Session-ID: 961B374BCCFB61E734E5C6B6161FEF918B3057D1B5C3D9585DDF997DA98536C4
          Session-ID-ctx:
          Master-Key: FA8F378253F8914CA1A0B1CB36DB3F0350B285BAB4E142FE7875D40545530391A33BA3C33A3DAA4D7612DE3F5996CFF0
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - 3d 66 23 39 01 fd b9 6f-90 60 90 b0 d4 30 00 48   =f#9...o.`...0.H
          0010 - 76 ce 76 63 35 29 b5 20-ae c5 99 6f 2e 25 64 31   v.vc5). ...o.%d1
          0020 - c4 26 54 3d ec 74 cf ee-51 c8 b5 48 69 84 db b8   .&T=.t..Q..Hi...
          0030 - 37 be ed 16 6a 5e 59 14-73 48 96 ae 2e f8 29 b0   7...j^Y.sH....).
          0040 - d0 05 bf 45 39 17 5f cb-09 18 1b ad 4a 1c c2 93   ...E9._.....J...
          0050 - 2d 59 1b 76 f5 fe f2 a2-04 a0 62 d3 29 de 2c 2c   -Y.v......b.).,,
          0060 - 4d 39 e9 83 9e 61 47 be-7e 54 f8 ae cb 88 9a 3f   M9...aG.~T.....?
          0070 - 89 2d 51 b3 95 ea 14 a0-02 3e 40 87 92 e8 d1 9c   .-Q......>@.....
          0080 - 39 14 64 4d 40 37 ae 56-4d 8b 15 a6 de 03 2c 69   9.dM@7.VM.....,i
          0090 - b6 25 a8 37 38 0e d1 86-2b 78 d9 9e cf 4f 75 64   .%.78...+x...Oud
          00a0 - d3 fe 69 72 8c 00 70 2c-d0 b5 1e b5 fa 5b 28 f3   ..ir..p,.....[(.
          00b0 - a6 2c 13 ab d6 74 15 2c-b8 d5 58 e5 35 5f 6c ec   .,...t.,..X.5_l.
          00c0 - b1 27 ba 1e 8b 81 66 9c-6c eb 75 47 49 01 f0 eb   .'....f.l.uGI...

          Start Time: 1798772521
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
      SHA1 Fingerprint=4C:E6:BE:E7:0D:84:54:45:D2:67:04:FC:D3:6E:96:4C:24:D3:D1:AC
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
                          04:d8:ac:46:af:25:3c:5e:c4:cb:2b:5e:b3:26:d4:
                          15:b4:e6:f2:f4:50:d4:a4:cb:66:3a:19:24:76:f0:
                          09:b3:8d:73:96:03:a4:b5:9a:88:b6:4c:a1:b3:ad:
                          5d:7d:52:cf:6d:23:94:29:21:c2:02:61:bc:b6:19:
                          0d:d2:f0:9f:6f
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      06:AB:EC:76:B5:B6:45:BD:CE:57:38:44:7C:8B:88:76:C1:7D:F1:AB
                  X509v3 Authority Key Identifier:
                      BB:48:CE:1A:3D:7D:CF:1B:CC:89:C0:96:14:F8:47:7A:1A:82:95:BE
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:0a:00:51:fd:f6:49:01:4d:86:d6:66:da:88:13:
              6d:72:c0:b1:ec:ce:2f:97:de:03:c9:8d:b5:3d:78:06:c2:a5:
              02:20:43:06:a7:96:28:b3:87:17:1a:12:6c:43:d3:f7:9e:42:
              01:b1:a9:62:bf:2a:1c:db:55:a0:41:68:e2:bb:f6:6d
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec  2 03:00:00 2026 GMT
      notAfter=Mar  2 03:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=4C:E6:BE:E7:0D:84:54:45:D2:67:04:FC:D3:6E:96:4C:24:D3:D1:AC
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
                          04:d8:ac:46:af:25:3c:5e:c4:cb:2b:5e:b3:26:d4:
                          15:b4:e6:f2:f4:50:d4:a4:cb:66:3a:19:24:76:f0:
                          09:b3:8d:73:96:03:a4:b5:9a:88:b6:4c:a1:b3:ad:
                          5d:7d:52:cf:6d:23:94:29:21:c2:02:61:bc:b6:19:
                          0d:d2:f0:9f:6f
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      06:AB:EC:76:B5:B6:45:BD:CE:57:38:44:7C:8B:88:76:C1:7D:F1:AB
                  X509v3 Authority Key Identifier:
                      BB:48:CE:1A:3D:7D:CF:1B:CC:89:C0:96:14:F8:47:7A:1A:82:95:BE
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:0a:00:51:fd:f6:49:01:4d:86:d6:66:da:88:13:
              6d:72:c0:b1:ec:ce:2f:97:de:03:c9:8d:b5:3d:78:06:c2:a5:
              02:20:43:06:a7:96:28:b3:87:17:1a:12:6c:43:d3:f7:9e:42:
              01:b1:a9:62:bf:2a:1c:db:55:a0:41:68:e2:bb:f6:6d
  - command: ls -lah /etc/nginx/tls
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root  80 Jan  1 03:00 .
      drwxr-xr-x 4 root root 100 Jan  1 03:00 ..
      -rw------- 1 root root 241 Jan  1 03:00 shop.key
      -rw-r--r-- 1 root root 579 Jan  1 03:00 shop.pem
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
      ,,716,,,,,,,,2027-01-01 03:00:56.336334+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6095
      ,,717,,10,postgres,,,,,2027-01-01 03:00:56.341258+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6095
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,50078,2027-01-01 03:01:22.088359+00,,2027-01-01 03:01:22.196031+00,2027-01-01 03:01:22.197276+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6095
      16384,shop,6095,,10,postgres,psql,127.0.0.1,,54096,2027-01-01 03:02:11.349579+00,2027-01-01 03:02:11.546565+00,2027-01-01 03:02:11.546565+00,2027-01-01 03:02:11.546569+00,,,active,,727,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6095
      ,,713,,,,,,,,2027-01-01 03:00:56.18832+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6095
      ,,712,,,,,,,,2027-01-01 03:00:56.147706+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6095
      ,,715,,,,,,,,2027-01-01 03:00:56.332676+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6095
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:02:12.995303+00,0/193A7A8,f,shop,2027-01-01 03:00:56.125501+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/39,6099,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/39,,,,,4/39,6099,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,15,6720,0,0,480,0,0,0,480,0,480,480,,,,,0,0,0,0,90112,24576
      16398,public,orders,2,0,0,0,1,0,0,0,1,0,1,1,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,12,7634279
      16384,shop,-1,12,7814503
      1,template1,-1,12,7471619
      4,template0,-1,12,7471619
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
      000000010000000000000001,16777216,2027-01-01 03:02:17+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
  - command: psql --csv -c "select * from pg_stat_replication"
    output: pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,backend_xmin,state,sent_lsn,write_lsn,flush_lsn,replay_lsn,write_lag,flush_lag,replay_lag,sync_priority,sync_state,reply_time
  - command: psql --csv -c "select * from pg_stat_archiver"
    output: |-
      archived_count,last_archived_wal,last_archived_time,failed_count,last_failed_wal,last_failed_time,stats_reset
      0,,,0,,,2027-01-01 03:00:48.061227+00
  - command: psql --csv -c "select * from pg_prepared_xacts"
    output: transaction,gid,prepared,owner,database
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,90,1251,340,240,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,5,0,87,1670,1779,837,0,0,0,0,0,0,0,,,0,0,203.047,72.95,0,1,0,0,0,
      16384,shop,2,64,0,20,10451,12740,4399,576,20,0,0,0,0,0,,,0,0,13532.452,124.78,595.09,31,0,0,0,
      1,template1,0,883,0,1057,85893,72394,25226,17557,594,31,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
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
      2027-01-01 03:00:56.124 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:00:56.124 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:00:56.124 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:00:56.125 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:00:56.196 GMT [714] LOG:  database system was shut down at 2027-01-01 03:00:54 GMT
      2027-01-01 03:00:56.278 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:00:58.348 GMT [723] postgres@shop FATAL:  database "shop" does not exist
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
      drwx------  6 postgres postgres  120 Jan  1 03:01 base
      -rw-------  1 postgres postgres   42 Jan  1 03:00 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 03:02 global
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
      -rw-------  1 postgres postgres 16M Jan  1 03:02 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:00 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 03:00 .
      drwxr-xr-x 5 root     root     120 Jan  1 03:00 ..
      -rw------- 1 postgres postgres 714 Jan  1 03:00 postgresql.log
  - command: redis-cli ping
    output: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands
      that may modify the data set are disabled, because this instance is configured to report errors during writes if
      RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB
      error.
  - command: redis-cli set probe 1
    output: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands
      that may modify the data set are disabled, because this instance is configured to report errors during writes if
      RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB
      error.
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
      run_id:bffab9f56950aaf38fbfb1cd7f77699ffa9955e5
      tcp_port:6379
      server_time_usec:1798772579808501
      uptime_in_seconds:120
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3610467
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
      used_memory:25947784
      used_memory_human:24.75M
      used_memory_rss:37806080
      used_memory_rss_human:36.05M
      used_memory_peak:26702232
      used_memory_peak_human:25.47M
      used_memory_peak_perc:97.17%
      used_memory_overhead:1031128
      used_memory_startup:876136
      used_memory_dataset:24916656
      used_memory_dataset_perc:99.38%
      allocator_allocated:26556200
      allocator_active:26890240
      allocator_resident:29962240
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
      allocator_frag_bytes:334040
      allocator_rss_ratio:1.11
      allocator_rss_bytes:3072000
      rss_overhead_ratio:1.26
      rss_overhead_bytes:7843840
      mem_fragmentation_ratio:1.46
      mem_fragmentation_bytes:11898928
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
      rdb_changes_since_last_save:100
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798772493
      rdb_last_bgsave_status:err
      rdb_last_bgsave_time_sec:0
      rdb_current_bgsave_time_sec:-1
      rdb_saves:17
      rdb_last_cow_size:462848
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
      total_connections_received:9
      total_commands_processed:41
      instantaneous_ops_per_sec:0
      total_net_input_bytes:24929425
      total_net_output_bytes:5620
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:0.04
      instantaneous_output_kbps:0.37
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
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:0
      current_eviction_exceeded_time:0
      keyspace_hits:0
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:75874
      total_forks:16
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
      total_error_replies:22
      dump_payload_sanitizations:0
      total_reads_processed:580
      total_writes_processed:56
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:3
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:e1055c89a3f052a45f39b097f97e2c13a24cd7d4
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.100671
      used_cpu_user:0.131223
      used_cpu_sys_children:0.005138
      used_cpu_user_children:0.030278
      used_cpu_sys_main_thread:0.102741
      used_cpu_user_main_thread:0.128714

      # Modules

      # Errorstats
      errorstat_ERR:count=9
      errorstat_MISCONF:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=3003,expires=3,avg_ttl=86311649
  - command: redis-cli config get '*'
    output: |-
      replica-announced
      yes
      tls-ca-cert-file

      tracking-table-max-keys
      1000000
      shutdown-timeout
      10
      aof-load-truncated
      yes
      cluster-link-sendbuf-limit
      0
      aof-disable-auto-gc
      no
      hash-max-listpack-value
      64
      replicaof

      cluster-slave-validity-factor
      10
      tls-client-cert-file

      lazyfree-lazy-server-del
      no
      aclfile

      repl-ping-replica-period
      10
      databases
      16
      replica-lazy-flush
      no
      tls-session-cache-size
      20480
      bio_cpulist

      lazyfree-lazy-expire
      no
      proto-max-bulk-len
      536870912
      aof-rewrite-incremental-fsync
      yes
      slave-read-only
      yes
      tcp-backlog
      511
      cluster-require-full-coverage
      yes
      repl-backlog-ttl
      3600
      rdb-del-sync-files
      no
      cluster-preferred-endpoint-type
      ip
      slave-ignore-maxmemory
      yes
      tls-client-key-file-pass

      lua-time-limit
      5000
      dir
      /var/lib/redis
      zset-max-listpack-entries
      128
      tls-session-cache-timeout
      300
      acl-pubsub-default
      resetchannels
      pidfile

      masterauth

      stream-node-max-entries
      100
      syslog-ident
      redis
      bind-source-addr

      repl-timeout
      60
      tls-replication
      no
      enable-debug-command
      no
      rdbcompression
      yes
      slave-announce-ip

      tls-prefer-server-ciphers
      no
      aof-use-rdb-preamble
      yes
      maxmemory-eviction-tenacity
      10
      appendonly
      no
      loglevel
      notice
      min-slaves-max-lag
      10
      unixsocketperm
      0
      appenddirname
      appendonlydir
      aof_rewrite_cpulist

      cluster-migration-barrier
      1
      lazyfree-lazy-eviction
      no
      zset-max-listpack-value
      64
      aof-timestamp-enabled
      no
      tls-ciphersuites

      auto-aof-rewrite-percentage
      100
      stream-node-max-bytes
      4096
      slowlog-max-len
      128
      dynamic-hz
      yes
      tls-cluster
      no
      lfu-log-factor
      10
      replica-ignore-disk-write-errors
      no
      syslog-enabled
      no
      replica-read-only
      yes
      tls-protocols

      slave-announce-port
      0
      io-threads
      1
      tcp-keepalive
      300
      maxmemory-clients
      0
      active-defrag-threshold-upper
      100
      appendfilename
      appendonly.aof
      no-appendfsync-on-rewrite
      no
      repl-diskless-sync-delay
      5
      maxmemory-policy
      noeviction
      replica-announce-ip

      shutdown-on-sigterm
      default
      hash-max-ziplist-value
      64
      busy-reply-threshold
      5000
      min-replicas-max-lag
      10
      maxmemory
      67108864
      list-compress-depth
      0
      tls-ciphers

      client-query-buffer-limit
      1073741824
      replica-ignore-maxmemory
      yes
      io-threads-do-reads
      no
      min-replicas-to-write
      0
      stop-writes-on-bgsave-error
      yes
      tls-client-key-file

      cluster-slave-no-failover
      no
      list-max-ziplist-size
      -2
      replica-priority
      100
      repl-disable-tcp-nodelay
      no
      activerehashing
      yes
      hash-max-ziplist-entries
      512
      acllog-max-len
      128
      cluster-port
      0
      active-defrag-cycle-max
      25
      lfu-decay-time
      1
      latency-monitor-threshold
      0
      cluster-announce-tls-port
      0
      replica-announce-port
      0
      rdbchecksum
      yes
      zset-max-ziplist-value
      64
      bgsave_cpulist

      cluster-allow-replica-migration
      yes
      repl-diskless-sync
      yes
      tls-key-file-pass

      dbfilename
      dump.rdb
      requirepass

      slaveof

      tls-key-file

      masteruser

      oom-score-adj-values
      0 200 800
      slowlog-log-slower-than
      10000
      maxmemory-samples
      5
      supervised
      no
      cluster-announce-ip

      repl-backlog-size
      1048576
      latency-tracking
      yes
      auto-aof-rewrite-min-size
      67108864
      zset-max-ziplist-entries
      128
      tls-dh-params-file

      daemonize
      no
      slave-priority
      100
      cluster-allow-reads-when-down
      no
      active-expire-effort
      1
      rdb-save-incremental-fsync
      yes
      hz
      10
      propagation-error-behavior
      ignore
      shutdown-on-sigint
      default
      set-proc-title
      yes
      min-slaves-to-write
      0
      hll-sparse-max-bytes
      3000
      activedefrag
      no
      active-defrag-cycle-min
      1
      jemalloc-bg-thread
      yes
      cluster-node-timeout
      15000
      bind
      127.0.0.1
      ignore-warnings

      repl-ping-slave-period
      10
      cluster-announce-bus-port
      0
      cluster-announce-hostname

      cluster-allow-pubsubshard-when-down
      yes
      enable-protected-configs
      no
      list-max-listpack-size
      -2
      crash-memcheck-enabled
      yes
      cluster-announce-port
      0
      port
      6379
      repl-diskless-load
      disabled
      socket-mark-id
      0
      proc-title-template
      {title} {listen-addr} {server-mode}
      oom-score-adj
      no
      hash-max-listpack-entries
      512
      logfile
      /var/log/redis/redis-server.log
      tls-session-caching
      yes
      unixsocket

      cluster-replica-no-failover
      no
      tls-cert-file

      repl-diskless-sync-max-replicas
      0
      disable-thp
      yes
      cluster-replica-validity-factor
      10
      tls-port
      0
      appendfsync
      everysec
      maxclients
      10000
      slave-lazy-flush
      no
      active-defrag-max-scan-fields
      1000
      lazyfree-lazy-user-flush
      no
      tls-auth-clients
      yes
      lazyfree-lazy-user-del
      no
      cluster-config-file
      nodes.conf
      timeout
      0
      always-show-logo
      no
      slave-serve-stale-data
      yes
      protected-mode
      yes
      server_cpulist

      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      tls-ca-cert-dir

      sanitize-dump-payload
      no
      notify-keyspace-events

      latency-tracking-info-percentiles
      50 99 99.9
      syslog-facility
      local0
      enable-module-command
      no
      set-max-intset-entries
      512
      active-defrag-ignore-bytes
      104857600
      crash-log-enabled
      yes
      active-defrag-threshold-lower
      10
      replica-serve-stale-data
      yes
      cluster-enabled
      no
      save
      5 100
  - command: redis-cli dbsize
    output: '3003'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:50388 laddr=127.0.0.1:6379 fd=7 name=shop age=98 idle=62 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=14 addr=127.0.0.1:55362 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=0 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      1
      1798772494
      15645
      bgsave
      127.0.0.1:46948

      0
      1798772493
      673429
      save
      127.0.0.1:46914
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798772493'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:00000b3a"' with 8000 bytes

      -------- summary -------

      Sampled 3003 keys in the keyspace!
      Total key length in bytes is 48048 (avg len 16.00)

      Biggest string found '"session:00000b3a"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      3003 strings with 24006000 bytes (100.00% of keys, avg size 7994.01)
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
      802:C 01 Jan 2027 03:00:59.362 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:00:59.362 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:00:59.362 # Configuration loaded
      802:M 01 Jan 2027 03:00:59.362 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:00:59.363 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:00:59.363 # Server initialized
      802:M 01 Jan 2027 03:00:59.363 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:00:59.429 * Ready to accept connections
      802:M 01 Jan 2027 03:01:29.540 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:29.541 * Background saving started by pid 3000
      3000:C 01 Jan 2027 03:01:29.724 * DB saved on disk
      3000:C 01 Jan 2027 03:01:29.725 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:01:29.804 * Background saving terminated with success
      802:M 01 Jan 2027 03:01:33.637 * DB saved on disk
      802:M 01 Jan 2027 03:01:34.600 * Background saving started by pid 3004
      3004:C 01 Jan 2027 03:01:34.601 # Failed opening the temp RDB file temp-3004.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:34.725 # Background saving error
      802:M 01 Jan 2027 03:01:40.008 * 100 changes in 5 seconds. Saving...
      6006:C 01 Jan 2027 03:01:40.012 # Failed opening the temp RDB file temp-6006.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:40.022 * Background saving started by pid 6006
      802:M 01 Jan 2027 03:01:40.130 # Background saving error
      802:M 01 Jan 2027 03:01:46.008 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:46.194 * Background saving started by pid 6022
      6022:C 01 Jan 2027 03:01:46.268 # Failed opening the temp RDB file temp-6022.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:46.355 # Background saving error
      802:M 01 Jan 2027 03:01:52.080 * 100 changes in 5 seconds. Saving...
      6038:C 01 Jan 2027 03:01:52.089 # Failed opening the temp RDB file temp-6038.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:52.108 * Background saving started by pid 6038
      802:M 01 Jan 2027 03:01:52.224 # Background saving error
      802:M 01 Jan 2027 03:01:58.049 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:58.059 * Background saving started by pid 6068
      6068:C 01 Jan 2027 03:01:58.073 # Failed opening the temp RDB file temp-6068.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:58.375 # Background saving error
      802:M 01 Jan 2027 03:02:04.008 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:04.033 * Background saving started by pid 6083
      6083:C 01 Jan 2027 03:02:04.053 # Failed opening the temp RDB file temp-6083.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:04.197 # Background saving error
      802:M 01 Jan 2027 03:02:10.042 * 100 changes in 5 seconds. Saving...
      6092:C 01 Jan 2027 03:02:10.055 # Failed opening the temp RDB file temp-6092.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:10.094 * Background saving started by pid 6092
      802:M 01 Jan 2027 03:02:10.205 # Background saving error
      802:M 01 Jan 2027 03:02:16.048 * 100 changes in 5 seconds. Saving...
      6103:C 01 Jan 2027 03:02:16.058 # Failed opening the temp RDB file temp-6103.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:16.131 * Background saving started by pid 6103
      802:M 01 Jan 2027 03:02:16.239 # Background saving error
      802:M 01 Jan 2027 03:02:22.080 * 100 changes in 5 seconds. Saving...
      6109:C 01 Jan 2027 03:02:22.096 # Failed opening the temp RDB file temp-6109.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:22.304 * Background saving started by pid 6109
      802:M 01 Jan 2027 03:02:22.436 # Background saving error
      802:M 01 Jan 2027 03:02:28.006 * 100 changes in 5 seconds. Saving...
      6114:C 01 Jan 2027 03:02:28.016 # Failed opening the temp RDB file temp-6114.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:28.023 * Background saving started by pid 6114
      802:M 01 Jan 2027 03:02:28.199 # Background saving error
      802:M 01 Jan 2027 03:02:34.087 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:34.344 * Background saving started by pid 6119
      6119:C 01 Jan 2027 03:02:34.389 # Failed opening the temp RDB file temp-6119.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:34.455 # Background saving error
      802:M 01 Jan 2027 03:02:40.039 * 100 changes in 5 seconds. Saving...
      6123:C 01 Jan 2027 03:02:40.050 # Failed opening the temp RDB file temp-6123.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:40.140 * Background saving started by pid 6123
      802:M 01 Jan 2027 03:02:40.248 # Background saving error
      802:M 01 Jan 2027 03:02:46.060 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:46.062 * Background saving started by pid 6128
      6128:C 01 Jan 2027 03:02:46.108 # Failed opening the temp RDB file temp-6128.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:46.217 # Background saving error
      802:M 01 Jan 2027 03:02:52.082 * 100 changes in 5 seconds. Saving...
      6135:C 01 Jan 2027 03:02:52.099 # Failed opening the temp RDB file temp-6135.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:52.178 * Background saving started by pid 6135
      802:M 01 Jan 2027 03:02:52.280 # Background saving error
      802:M 01 Jan 2027 03:02:58.048 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:58.124 * Background saving started by pid 6147
      6147:C 01 Jan 2027 03:02:58.140 # Failed opening the temp RDB file temp-6147.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:58.255 # Background saving error
      802:M 01 Jan 2027 03:03:04.016 * 100 changes in 5 seconds. Saving...
      6158:C 01 Jan 2027 03:03:04.040 # Failed opening the temp RDB file temp-6158.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:04.136 * Background saving started by pid 6158
      802:M 01 Jan 2027 03:03:04.238 # Background saving error
      802:M 01 Jan 2027 03:03:10.006 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:10.103 * Background saving started by pid 6161
      6161:C 01 Jan 2027 03:03:10.108 # Failed opening the temp RDB file temp-6161.rdb (in server root dir /var/lib/redis) for saving: Permission denied
  - command: ls -lah /var/lib/redis
    output: |-
      total 364K
      drwxr-xr-x  2 root root   60 Jan  1 03:01 .
      drwxr-xr-x 28 root root 4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root root 358K Jan  1 03:01 dump.rdb
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 root root   60 Jan  1 03:00 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      -rw-r--r--  1 root root  128 Jan  1 03:00 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 8.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 03:00 .
      drwxr-xr-x 5 root  root   120 Jan  1 03:00 ..
      -rw-r--r-- 1 redis redis 7.0K Jan  1 03:03 redis-server.log
  - command: systemctl status shop
    output: |-
      ● shop.service
           Active: active (running) since Fri 2027-01-01 03:01:06 UTC
         Main PID: 1206
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Active: active (running) since Fri 2027-01-01 03:01:00 UTC
         Main PID: 902
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Active: active (running) since Fri 2027-01-01 03:00:55 UTC
         Main PID: 702
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Active: active (running) since Fri 2027-01-01 03:00:58 UTC
         Main PID: 802
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:01:06,146 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:01:06,175 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:01:20,757 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:01:23,557 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:01:24,333 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:25,398 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:26,287 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:27,408 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:01:28,749 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:01:38,872 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:38,872 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:40,064 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:41,088 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:41,849 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:43,429 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:43,429 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:01:46,268 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:46,268 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:01:48,309 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:48,309 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:48,942 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:49,756 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:50,787 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:51,416 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:51,416 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:01:52,134 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:52,134 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:01:52,868 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:52,868 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:53,496 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:54,128 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:54,884 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:55,254 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:55,254 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:01:55,898 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:55,898 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:01:56,866 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:56,866 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:57,960 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:59,461 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:59,461 shop-1 shop[1206]: INFO GET /checkout 503
  - command: journalctl -u nginx
    output: '2027-01-01 03:01:00,957 shop-1 systemd[1]: Started nginx.service.'
  - command: journalctl -u postgresql
    output: |-
      2027-01-01 03:00:55,334 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:00:56.124 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:00:56.124 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u redis-server
    output: '2027-01-01 03:00:58,756 shop-1 systemd[1]: Started redis-server.service.'
  - command: deploy history
    output: |-
      2026-12-25 19:43:46 deployed shop 2.3.0
      2027-01-01 03:01:21 deployed shop 2.4.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 19:43:46 deployed shop 2.3.0
      2027-01-01 03:01:21 deployed shop 2.4.0
  - command: cat /var/log/nginx/error.log
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:01:38 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:01:40 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:01:41 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:01:41 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:01:43 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:01:46 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:01:52 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:01:53 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:01:54 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:01:54 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:01:55 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:01:55 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:01:56 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:01:58 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:01:59 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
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
      drwxr-xr-x 3 root root 80 Jan  1 03:01 .
      drwxr-xr-x 3 root root 60 Jan  1 03:00 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:01 current -> /srv/shop/releases/2.4.0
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
      -rw-r--r--  1 root     root       80 Jan  1 03:01 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:01 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:00 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:00 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:01 .
      drwxr-xr-x 5 root root  120 Jan  1 03:00 ..
      -rw-r--r-- 1 root root 1.9K Jan  1 03:01 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:01 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   20K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G  360K  1.0G   1% /var/lib/redis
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
      360K    /var/lib/redis/dump.rdb
      360K    /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21072 ?        S    03:00   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5692 ?        Ss   03:00   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6268 ?        Ss   03:00   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6488 ?        Ss   03:00   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6788 ?        Ss   03:00   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  8952 ?        Ss   03:00   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8272 ?        Ss   03:00   0:00 postgres: logical replication launcher
      redis        802  0.2  0.1  92908 37308 ?        Rl   03:00   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8128 ?        S    03:01   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7968 ?        S    03:01   0:00 nginx: worker process
      root        1206  0.3  0.1 138472 46920 ?        S    03:01   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15748 ?        Ss   03:01   0:00 postgres: reports shop 10.0.4.22(50078) idle
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1206,fd=3))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 13
      TCP:   495 (estab 4, closed 485, orphaned 0, timewait 23)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.4Gi        16Gi       727Mi       3.3Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:03:22 UTC 2027
  - command: hostname
    output: shop-1
  - command: whoami
    output: root
  - command: getent hosts shop.example.com
    output: 127.0.0.1       localhost shop-1 shop.example.com
- name: after-restore-owner
  based_on: opening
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

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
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
      Date: Fri, 01 Jan 2027 03:03:39 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:39 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:40 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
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
      Date: Fri, 01 Jan 2027 03:03:40 GMT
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
      Date: Fri, 01 Jan 2027 03:03:41 GMT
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

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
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

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 5}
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
      run_id:bffab9f56950aaf38fbfb1cd7f77699ffa9955e5
      tcp_port:6379
      server_time_usec:1798772627316297
      uptime_in_seconds:168
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3610515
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
      used_memory:26263768
      used_memory_human:25.05M
      used_memory_rss:37937152
      used_memory_rss_human:36.18M
      used_memory_peak:26702232
      used_memory_peak_human:25.47M
      used_memory_peak_perc:98.36%
      used_memory_overhead:1069600
      used_memory_startup:876136
      used_memory_dataset:25194168
      used_memory_dataset_perc:99.24%
      allocator_allocated:26929304
      allocator_active:27320320
      allocator_resident:30404608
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
      allocator_frag_bytes:391016
      allocator_rss_ratio:1.11
      allocator_rss_bytes:3084288
      rss_overhead_ratio:1.25
      rss_overhead_bytes:7532544
      mem_fragmentation_ratio:1.45
      mem_fragmentation_bytes:11695688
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
      rdb_last_save_time:1798772609
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:1
      rdb_current_bgsave_time_sec:-1
      rdb_saves:22
      rdb_last_cow_size:413696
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
      total_commands_processed:6359
      instantaneous_ops_per_sec:2
      total_net_input_bytes:25189550
      total_net_output_bytes:141068
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:1.16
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
      total_eviction_exceeded_time:0
      current_eviction_exceeded_time:0
      keyspace_hits:6007
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:100731
      total_forks:21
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
      total_error_replies:23
      dump_payload_sanitizations:0
      total_reads_processed:1484
      total_writes_processed:949
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:5
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:e1055c89a3f052a45f39b097f97e2c13a24cd7d4
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.162177
      used_cpu_user:0.200599
      used_cpu_sys_children:0.020206
      used_cpu_user_children:0.060190
      used_cpu_sys_main_thread:0.163430
      used_cpu_user_main_thread:0.198768

      # Modules

      # Errorstats
      errorstat_ERR:count=9
      errorstat_MISCONF:count=14

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=3015,expires=14,avg_ttl=86343641
  - command: redis-cli dbsize
    output: '3015'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:50388 laddr=127.0.0.1:6379 fd=7 name=shop age=145 idle=2 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=5 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=25 addr=127.0.0.1:51962 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli lastsave
    output: '1798772609'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:00000b3a"' with 8000 bytes

      -------- summary -------

      Sampled 3015 keys in the keyspace!
      Total key length in bytes is 48229 (avg len 16.00)

      Biggest string found '"session:00000b3a"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      3015 strings with 24028001 bytes (100.00% of keys, avg size 7969.49)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 03:00:59.362 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:00:59.362 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:00:59.362 # Configuration loaded
      802:M 01 Jan 2027 03:00:59.362 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:00:59.363 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:00:59.363 # Server initialized
      802:M 01 Jan 2027 03:00:59.363 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:00:59.429 * Ready to accept connections
      802:M 01 Jan 2027 03:01:29.540 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:29.541 * Background saving started by pid 3000
      3000:C 01 Jan 2027 03:01:29.724 * DB saved on disk
      3000:C 01 Jan 2027 03:01:29.725 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:01:29.804 * Background saving terminated with success
      802:M 01 Jan 2027 03:01:33.637 * DB saved on disk
      802:M 01 Jan 2027 03:01:34.600 * Background saving started by pid 3004
      3004:C 01 Jan 2027 03:01:34.601 # Failed opening the temp RDB file temp-3004.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:34.725 # Background saving error
      802:M 01 Jan 2027 03:01:40.008 * 100 changes in 5 seconds. Saving...
      6006:C 01 Jan 2027 03:01:40.012 # Failed opening the temp RDB file temp-6006.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:40.022 * Background saving started by pid 6006
      802:M 01 Jan 2027 03:01:40.130 # Background saving error
      802:M 01 Jan 2027 03:01:46.008 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:46.194 * Background saving started by pid 6022
      6022:C 01 Jan 2027 03:01:46.268 # Failed opening the temp RDB file temp-6022.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:46.355 # Background saving error
      802:M 01 Jan 2027 03:01:52.080 * 100 changes in 5 seconds. Saving...
      6038:C 01 Jan 2027 03:01:52.089 # Failed opening the temp RDB file temp-6038.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:52.108 * Background saving started by pid 6038
      802:M 01 Jan 2027 03:01:52.224 # Background saving error
      802:M 01 Jan 2027 03:01:58.049 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:58.059 * Background saving started by pid 6068
      6068:C 01 Jan 2027 03:01:58.073 # Failed opening the temp RDB file temp-6068.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:58.375 # Background saving error
      802:M 01 Jan 2027 03:02:04.008 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:04.033 * Background saving started by pid 6083
      6083:C 01 Jan 2027 03:02:04.053 # Failed opening the temp RDB file temp-6083.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:04.197 # Background saving error
      802:M 01 Jan 2027 03:02:10.042 * 100 changes in 5 seconds. Saving...
      6092:C 01 Jan 2027 03:02:10.055 # Failed opening the temp RDB file temp-6092.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:10.094 * Background saving started by pid 6092
      802:M 01 Jan 2027 03:02:10.205 # Background saving error
      802:M 01 Jan 2027 03:02:16.048 * 100 changes in 5 seconds. Saving...
      6103:C 01 Jan 2027 03:02:16.058 # Failed opening the temp RDB file temp-6103.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:16.131 * Background saving started by pid 6103
      802:M 01 Jan 2027 03:02:16.239 # Background saving error
      802:M 01 Jan 2027 03:02:22.080 * 100 changes in 5 seconds. Saving...
      6109:C 01 Jan 2027 03:02:22.096 # Failed opening the temp RDB file temp-6109.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:22.304 * Background saving started by pid 6109
      802:M 01 Jan 2027 03:02:22.436 # Background saving error
      802:M 01 Jan 2027 03:02:28.006 * 100 changes in 5 seconds. Saving...
      6114:C 01 Jan 2027 03:02:28.016 # Failed opening the temp RDB file temp-6114.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:28.023 * Background saving started by pid 6114
      802:M 01 Jan 2027 03:02:28.199 # Background saving error
      802:M 01 Jan 2027 03:02:34.087 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:34.344 * Background saving started by pid 6119
      6119:C 01 Jan 2027 03:02:34.389 # Failed opening the temp RDB file temp-6119.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:34.455 # Background saving error
      802:M 01 Jan 2027 03:02:40.039 * 100 changes in 5 seconds. Saving...
      6123:C 01 Jan 2027 03:02:40.050 # Failed opening the temp RDB file temp-6123.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:40.140 * Background saving started by pid 6123
      802:M 01 Jan 2027 03:02:40.248 # Background saving error
      802:M 01 Jan 2027 03:02:46.060 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:46.062 * Background saving started by pid 6128
      6128:C 01 Jan 2027 03:02:46.108 # Failed opening the temp RDB file temp-6128.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:46.217 # Background saving error
      802:M 01 Jan 2027 03:02:52.082 * 100 changes in 5 seconds. Saving...
      6135:C 01 Jan 2027 03:02:52.099 # Failed opening the temp RDB file temp-6135.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:52.178 * Background saving started by pid 6135
      802:M 01 Jan 2027 03:02:52.280 # Background saving error
      802:M 01 Jan 2027 03:02:58.048 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:58.124 * Background saving started by pid 6147
      6147:C 01 Jan 2027 03:02:58.140 # Failed opening the temp RDB file temp-6147.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:58.255 # Background saving error
      802:M 01 Jan 2027 03:03:04.016 * 100 changes in 5 seconds. Saving...
      6158:C 01 Jan 2027 03:03:04.040 # Failed opening the temp RDB file temp-6158.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:04.136 * Background saving started by pid 6158
      802:M 01 Jan 2027 03:03:04.238 # Background saving error
      802:M 01 Jan 2027 03:03:10.006 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:10.103 * Background saving started by pid 6161
      6161:C 01 Jan 2027 03:03:10.108 # Failed opening the temp RDB file temp-6161.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:10.252 # Background saving error
      802:M 01 Jan 2027 03:03:16.100 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:16.102 * Background saving started by pid 6188
      6188:C 01 Jan 2027 03:03:16.142 # Failed opening the temp RDB file temp-6188.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:16.490 # Background saving error
      802:M 01 Jan 2027 03:03:22.036 * 100 changes in 5 seconds. Saving...
      6217:C 01 Jan 2027 03:03:22.056 # Failed opening the temp RDB file temp-6217.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:22.129 * Background saving started by pid 6217
      802:M 01 Jan 2027 03:03:22.244 # Background saving error
      802:M 01 Jan 2027 03:03:28.104 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:28.205 * Background saving started by pid 6230
      6230:C 01 Jan 2027 03:03:29.860 * DB saved on disk
      6230:C 01 Jan 2027 03:03:29.922 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:03:29.953 * Background saving terminated with success
  - command: ls -lah /var/lib/redis
    output: |-
      total 364K
      drwxr-xr-x  2 redis redis   60 Jan  1 03:03 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
      -rw-r--r--  1 redis redis 358K Jan  1 03:03 dump.rdb
  - command: ls -lah /var/log/redis
    output: |-
      total 8.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 03:00 .
      drwxr-xr-x 5 root  root   120 Jan  1 03:00 ..
      -rw-r--r-- 1 redis redis 8.0K Jan  1 03:03 redis-server.log
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:01:06,146 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:01:06,175 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:01:20,757 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:01:23,557 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:01:24,333 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:25,398 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:26,287 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:27,408 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:01:28,749 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:01:38,872 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:38,872 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:40,064 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:41,088 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:41,849 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:43,429 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:43,429 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:01:46,268 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:46,268 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:01:48,309 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:48,309 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:48,942 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:49,756 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:50,787 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:51,416 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:51,416 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:01:52,134 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:52,134 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:01:52,868 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:52,868 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:53,496 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:54,128 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:54,884 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:55,254 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:55,254 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:01:55,898 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:55,898 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:01:56,866 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:56,866 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:57,960 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:59,461 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:59,461 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:03:24,689 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:03:24,689 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:03:35,796 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:03:36,492 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:03:37,084 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:03:37,754 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:03:38,378 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:03:39,292 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:03:39,623 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:03:39,966 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:03:40,302 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:03:40,578 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:03:40,844 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:03:41,585 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:03:41,996 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:03:42,435 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:03:42,830 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:03:43,205 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:03:43,614 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:03:44,235 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:03:45,111 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:03:45,668 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:03:46,312 shop-1 shop[1206]: INFO GET /checkout 200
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
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:01 .
      drwxr-xr-x 5 root root  120 Jan  1 03:00 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:03 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:01 error.log
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21072 ?        S    03:00   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5692 ?        Ss   03:00   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6268 ?        Ss   03:00   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6488 ?        Ss   03:00   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6788 ?        Ss   03:00   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  8952 ?        Ss   03:00   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8272 ?        Ss   03:00   0:00 postgres: logical replication launcher
      redis        802  0.2  0.1  92908 37356 ?        Sl   03:00   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8128 ?        S    03:01   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7968 ?        S    03:01   0:00 nginx: worker process
      root        1206  0.3  0.1 138472 46928 ?        S    03:01   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15748 ?        Ss   03:01   0:00 postgres: reports shop 10.0.4.22(50078) idle
  - command: ss -s
    output: |-
      Total: 13
      TCP:   465 (estab 4, closed 455, orphaned 0, timewait 77)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.1Gi        17Gi       638Mi       3.2Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:03:56 UTC 2027
- name: after-silence
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 2}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:46 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:46 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:47 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:47 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:48 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:03:48 GMT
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
      Date: Fri, 01 Jan 2027 03:03:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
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
      Date: Fri, 01 Jan 2027 03:03:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:51 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:51 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:03:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 5}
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
      run_id:ae2b29abaf873f03e5801e0a9b26a98b8ab9ca8e
      tcp_port:6379
      server_time_usec:1798772634638972
      uptime_in_seconds:174
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3610522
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
      used_memory:26288456
      used_memory_human:25.07M
      used_memory_rss:37855232
      used_memory_rss_human:36.10M
      used_memory_peak:26711640
      used_memory_peak_human:25.47M
      used_memory_peak_perc:98.42%
      used_memory_overhead:1052440
      used_memory_startup:876136
      used_memory_dataset:25236016
      used_memory_dataset_perc:99.31%
      allocator_allocated:26910872
      allocator_active:27303936
      allocator_resident:30416896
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
      allocator_frag_bytes:393064
      allocator_rss_ratio:1.11
      allocator_rss_bytes:3112960
      rss_overhead_ratio:1.24
      rss_overhead_bytes:7438336
      mem_fragmentation_ratio:1.44
      mem_fragmentation_bytes:11606720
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
      rdb_changes_since_last_save:112
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798772497
      rdb_last_bgsave_status:err
      rdb_last_bgsave_time_sec:0
      rdb_current_bgsave_time_sec:-1
      rdb_saves:25
      rdb_last_cow_size:249856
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
      total_connections_received:21
      total_commands_processed:6360
      instantaneous_ops_per_sec:1
      total_net_input_bytes:25189614
      total_net_output_bytes:141074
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
      total_eviction_exceeded_time:0
      current_eviction_exceeded_time:0
      keyspace_hits:6007
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:32035
      total_forks:24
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
      total_error_replies:23
      dump_payload_sanitizations:0
      total_reads_processed:1483
      total_writes_processed:950
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:8
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:13193c51ef9a97548427fb03102691797361a9c1
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.181723
      used_cpu_user:0.209909
      used_cpu_sys_children:0.017799
      used_cpu_user_children:0.038484
      used_cpu_sys_main_thread:0.181421
      used_cpu_user_main_thread:0.209559

      # Modules

      # Errorstats
      errorstat_ERR:count=9
      errorstat_MISCONF:count=14

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=3015,expires=14,avg_ttl=86343811
  - command: redis-cli config get '*'
    output: |-
      acl-pubsub-default
      resetchannels
      replica-ignore-maxmemory
      yes
      aof-disable-auto-gc
      no
      shutdown-on-sigterm
      default
      sanitize-dump-payload
      no
      lfu-log-factor
      10
      cluster-allow-pubsubshard-when-down
      yes
      cluster-allow-reads-when-down
      no
      databases
      16
      active-defrag-cycle-max
      25
      oom-score-adj-values
      0 200 800
      slave-lazy-flush
      no
      appendfsync
      everysec
      hash-max-listpack-entries
      512
      stream-node-max-entries
      100
      rdbchecksum
      yes
      supervised
      no
      bind-source-addr

      socket-mark-id
      0
      min-replicas-to-write
      0
      save
      5 100
      zset-max-ziplist-value
      64
      proc-title-template
      {title} {listen-addr} {server-mode}
      replica-announced
      yes
      tls-key-file

      stream-node-max-bytes
      4096
      slave-ignore-maxmemory
      yes
      ignore-warnings

      slaveof

      tls-ciphersuites

      cluster-replica-no-failover
      no
      repl-ping-replica-period
      10
      masterauth

      maxmemory
      67108864
      propagation-error-behavior
      ignore
      cluster-announce-port
      0
      dir
      /var/lib/redis
      cluster-replica-validity-factor
      10
      lazyfree-lazy-user-del
      no
      shutdown-on-sigint
      default
      zset-max-listpack-value
      64
      cluster-enabled
      no
      replicaof

      syslog-ident
      redis
      repl-ping-slave-period
      10
      slave-read-only
      yes
      aclfile

      oom-score-adj
      no
      enable-module-command
      no
      pidfile

      tls-ca-cert-dir

      crash-memcheck-enabled
      yes
      bind
      127.0.0.1
      hz
      10
      tls-prefer-server-ciphers
      no
      maxmemory-samples
      5
      tracking-table-max-keys
      1000000
      aof-load-truncated
      yes
      cluster-migration-barrier
      1
      repl-diskless-sync-max-replicas
      0
      protected-mode
      yes
      tls-port
      0
      tls-session-cache-timeout
      300
      bgsave_cpulist

      no-appendfsync-on-rewrite
      no
      tcp-backlog
      511
      loglevel
      notice
      replica-read-only
      yes
      slowlog-max-len
      128
      appenddirname
      appendonlydir
      lazyfree-lazy-server-del
      no
      repl-diskless-sync-delay
      5
      maxmemory-policy
      noeviction
      repl-disable-tcp-nodelay
      no
      crash-log-enabled
      yes
      cluster-announce-tls-port
      0
      list-max-listpack-size
      -2
      cluster-node-timeout
      15000
      tls-key-file-pass

      lua-time-limit
      5000
      repl-backlog-size
      1048576
      stop-writes-on-bgsave-error
      no
      repl-timeout
      60
      port
      6379
      latency-monitor-threshold
      0
      server_cpulist

      activerehashing
      yes
      rdbcompression
      yes
      min-slaves-max-lag
      10
      appendonly
      no
      tls-client-key-file

      tls-client-key-file-pass

      tls-ciphers

      cluster-slave-no-failover
      no
      maxmemory-eviction-tenacity
      10
      active-defrag-cycle-min
      1
      appendfilename
      appendonly.aof
      notify-keyspace-events

      activedefrag
      no
      client-query-buffer-limit
      1073741824
      replica-ignore-disk-write-errors
      no
      active-defrag-threshold-lower
      10
      syslog-enabled
      no
      cluster-require-full-coverage
      yes
      tls-ca-cert-file

      cluster-announce-bus-port
      0
      slave-announce-ip

      daemonize
      no
      slave-announce-port
      0
      active-defrag-threshold-upper
      100
      shutdown-timeout
      10
      io-threads
      1
      lazyfree-lazy-user-flush
      no
      lazyfree-lazy-eviction
      no
      list-max-ziplist-size
      -2
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      min-replicas-max-lag
      10
      cluster-slave-validity-factor
      10
      enable-debug-command
      no
      tls-cert-file

      acllog-max-len
      128
      io-threads-do-reads
      no
      latency-tracking-info-percentiles
      50 99 99.9
      busy-reply-threshold
      5000
      maxmemory-clients
      0
      slave-priority
      100
      hash-max-ziplist-value
      64
      tls-auth-clients
      yes
      auto-aof-rewrite-percentage
      100
      tls-client-cert-file

      always-show-logo
      no
      aof-use-rdb-preamble
      yes
      timeout
      0
      zset-max-ziplist-entries
      128
      cluster-port
      0
      unixsocketperm
      0
      replica-lazy-flush
      no
      hash-max-listpack-value
      64
      lfu-decay-time
      1
      tls-session-caching
      yes
      cluster-announce-hostname

      cluster-allow-replica-migration
      yes
      rdb-del-sync-files
      no
      jemalloc-bg-thread
      yes
      aof-rewrite-incremental-fsync
      yes
      set-max-intset-entries
      512
      aof-timestamp-enabled
      no
      syslog-facility
      local0
      repl-diskless-load
      disabled
      replica-announce-port
      0
      proto-max-bulk-len
      536870912
      tls-dh-params-file

      min-slaves-to-write
      0
      logfile
      /var/log/redis/redis-server.log
      zset-max-listpack-entries
      128
      replica-priority
      100
      active-defrag-max-scan-fields
      1000
      cluster-preferred-endpoint-type
      ip
      set-proc-title
      yes
      bio_cpulist

      list-compress-depth
      0
      tls-session-cache-size
      20480
      tls-cluster
      no
      tls-protocols

      dbfilename
      dump.rdb
      repl-backlog-ttl
      3600
      cluster-config-file
      nodes.conf
      repl-diskless-sync
      yes
      enable-protected-configs
      no
      tls-replication
      no
      auto-aof-rewrite-min-size
      67108864
      hash-max-ziplist-entries
      512
      active-expire-effort
      1
      tcp-keepalive
      300
      lazyfree-lazy-expire
      no
      disable-thp
      yes
      requirepass

      unixsocket

      masteruser

      slowlog-log-slower-than
      10000
      dynamic-hz
      yes
      maxclients
      10000
      latency-tracking
      yes
      cluster-link-sendbuf-limit
      0
      replica-serve-stale-data
      yes
      aof_rewrite_cpulist

      active-defrag-ignore-bytes
      104857600
      rdb-save-incremental-fsync
      yes
      cluster-announce-ip

      replica-announce-ip

      slave-serve-stale-data
      yes
      hll-sparse-max-bytes
      3000
  - command: redis-cli dbsize
    output: '3015'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:50472 laddr=127.0.0.1:6379 fd=7 name=shop age=150 idle=3 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=26 addr=127.0.0.1:59234 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:00000260"' with 8000 bytes

      -------- summary -------

      Sampled 3015 keys in the keyspace!
      Total key length in bytes is 48229 (avg len 16.00)

      Biggest string found '"session:00000260"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      3015 strings with 24028001 bytes (100.00% of keys, avg size 7969.49)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 03:01:00.943 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:01:00.943 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:01:00.943 # Configuration loaded
      802:M 01 Jan 2027 03:01:00.943 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:01:01.122 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:01:01.122 # Server initialized
      802:M 01 Jan 2027 03:01:01.122 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:01:01.123 * Ready to accept connections
      802:M 01 Jan 2027 03:01:33.436 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:33.437 * Background saving started by pid 3000
      3000:C 01 Jan 2027 03:01:33.442 * DB saved on disk
      3000:C 01 Jan 2027 03:01:33.442 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:01:33.544 * Background saving terminated with success
      802:M 01 Jan 2027 03:01:37.422 * DB saved on disk
      802:M 01 Jan 2027 03:01:38.800 * Background saving started by pid 3004
      3004:C 01 Jan 2027 03:01:38.804 # Failed opening the temp RDB file temp-3004.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:38.894 # Background saving error
      802:M 01 Jan 2027 03:01:44.006 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:44.173 * Background saving started by pid 6005
      6005:C 01 Jan 2027 03:01:44.228 # Failed opening the temp RDB file temp-6005.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:44.316 # Background saving error
      802:M 01 Jan 2027 03:01:50.024 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:50.025 * Background saving started by pid 6016
      6016:C 01 Jan 2027 03:01:50.055 # Failed opening the temp RDB file temp-6016.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:50.195 # Background saving error
      802:M 01 Jan 2027 03:01:56.072 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:56.073 * Background saving started by pid 6039
      6039:C 01 Jan 2027 03:01:56.086 # Failed opening the temp RDB file temp-6039.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:56.248 # Background saving error
      802:M 01 Jan 2027 03:02:02.129 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:02.231 * Background saving started by pid 6066
      6066:C 01 Jan 2027 03:02:02.236 # Failed opening the temp RDB file temp-6066.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:02.346 # Background saving error
      802:M 01 Jan 2027 03:02:08.111 * 100 changes in 5 seconds. Saving...
      6081:C 01 Jan 2027 03:02:08.160 # Failed opening the temp RDB file temp-6081.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:08.249 * Background saving started by pid 6081
      802:M 01 Jan 2027 03:02:08.376 # Background saving error
      802:M 01 Jan 2027 03:02:14.039 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:14.041 * Background saving started by pid 6094
      6094:C 01 Jan 2027 03:02:14.117 # Failed opening the temp RDB file temp-6094.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:14.180 # Background saving error
      802:M 01 Jan 2027 03:02:20.084 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:20.236 * Background saving started by pid 6102
      6102:C 01 Jan 2027 03:02:20.240 # Failed opening the temp RDB file temp-6102.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:20.534 # Background saving error
      802:M 01 Jan 2027 03:02:26.104 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:26.190 * Background saving started by pid 6107
      6107:C 01 Jan 2027 03:02:26.201 # Failed opening the temp RDB file temp-6107.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:26.466 # Background saving error
      802:M 01 Jan 2027 03:02:32.067 * 100 changes in 5 seconds. Saving...
      6110:C 01 Jan 2027 03:02:32.082 # Failed opening the temp RDB file temp-6110.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:32.349 * Background saving started by pid 6110
      802:M 01 Jan 2027 03:02:32.452 # Background saving error
      802:M 01 Jan 2027 03:02:38.002 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:38.126 * Background saving started by pid 6115
      6115:C 01 Jan 2027 03:02:38.156 # Failed opening the temp RDB file temp-6115.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:38.391 # Background saving error
      802:M 01 Jan 2027 03:02:43.012 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:43.013 * Background saving started by pid 6119
      6119:C 01 Jan 2027 03:02:43.029 # Failed opening the temp RDB file temp-6119.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:43.148 # Background saving error
      802:M 01 Jan 2027 03:02:49.066 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:49.129 * Background saving started by pid 6128
      6128:C 01 Jan 2027 03:02:49.130 # Failed opening the temp RDB file temp-6128.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:49.353 # Background saving error
      802:M 01 Jan 2027 03:02:55.060 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:55.061 * Background saving started by pid 6133
      6133:C 01 Jan 2027 03:02:55.068 # Failed opening the temp RDB file temp-6133.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:55.260 # Background saving error
      802:M 01 Jan 2027 03:03:01.061 * 100 changes in 5 seconds. Saving...
      6143:C 01 Jan 2027 03:03:01.068 # Failed opening the temp RDB file temp-6143.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:01.175 * Background saving started by pid 6143
      802:M 01 Jan 2027 03:03:01.288 # Background saving error
      802:M 01 Jan 2027 03:03:07.016 * 100 changes in 5 seconds. Saving...
      6156:C 01 Jan 2027 03:03:07.040 # Failed opening the temp RDB file temp-6156.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:07.132 * Background saving started by pid 6156
      802:M 01 Jan 2027 03:03:07.235 # Background saving error
      802:M 01 Jan 2027 03:03:13.037 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:13.123 * Background saving started by pid 6159
      6159:C 01 Jan 2027 03:03:13.129 # Failed opening the temp RDB file temp-6159.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:13.238 # Background saving error
      802:M 01 Jan 2027 03:03:19.053 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:19.132 * Background saving started by pid 6163
      6163:C 01 Jan 2027 03:03:19.148 # Failed opening the temp RDB file temp-6163.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:19.355 # Background saving error
      802:M 01 Jan 2027 03:03:25.079 * 100 changes in 5 seconds. Saving...
      6202:C 01 Jan 2027 03:03:25.109 # Failed opening the temp RDB file temp-6202.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:25.131 * Background saving started by pid 6202
      802:M 01 Jan 2027 03:03:25.276 # Background saving error
      802:M 01 Jan 2027 03:03:31.038 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:31.089 * Background saving started by pid 6225
      6225:C 01 Jan 2027 03:03:31.095 # Failed opening the temp RDB file temp-6225.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:31.193 # Background saving error
      802:M 01 Jan 2027 03:03:37.038 * 100 changes in 5 seconds. Saving...
      6231:C 01 Jan 2027 03:03:37.052 # Failed opening the temp RDB file temp-6231.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:37.108 * Background saving started by pid 6231
      802:M 01 Jan 2027 03:03:37.239 # Background saving error
      802:M 01 Jan 2027 03:03:43.045 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:43.046 * Background saving started by pid 6238
      6238:C 01 Jan 2027 03:03:43.065 # Failed opening the temp RDB file temp-6238.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:43.158 # Background saving error
      802:M 01 Jan 2027 03:03:49.027 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:49.059 * Background saving started by pid 6277
      6277:C 01 Jan 2027 03:03:49.062 # Failed opening the temp RDB file temp-6277.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:49.167 # Background saving error
      802:M 01 Jan 2027 03:03:55.048 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:55.096 * Background saving started by pid 6314
      6314:C 01 Jan 2027 03:03:55.103 # Failed opening the temp RDB file temp-6314.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:55.200 # Background saving error
  - command: ls -lah /var/log/redis
    output: |-
      total 12K
      drwxr-xr-x 2 redis redis   60 Jan  1 03:01 .
      drwxr-xr-x 5 root  root   120 Jan  1 03:00 ..
      -rw-r--r-- 1 redis redis 9.4K Jan  1 03:03 redis-server.log
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:01:08,260 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:01:08,285 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:01:23,123 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:01:25,577 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:01:26,560 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:27,660 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:29,490 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:30,975 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:01:32,550 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:01:43,549 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:43,549 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:45,995 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:47,913 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:49,463 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:50,784 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:50,784 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:01:51,826 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:51,827 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:01:52,690 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:52,690 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:53,261 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:53,968 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:54,669 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:55,140 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:55,140 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:01:55,840 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:55,840 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:01:56,529 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:56,529 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:57,048 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:57,872 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:58,708 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:59,460 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:59,460 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:02:00,357 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:02:00,357 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:02:01,520 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:02:01,520 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:02:02,773 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:02:04,945 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:02:04,945 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:03:31,788 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:03:31,789 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:03:42,826 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:03:43,490 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:03:44,243 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:03:44,986 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:03:45,676 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:03:46,401 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:03:46,610 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:03:46,948 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:03:47,281 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:03:47,855 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:03:48,020 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:03:48,550 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:03:48,787 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:03:49,248 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:03:49,552 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:03:49,933 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:03:50,233 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:03:50,723 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:03:51,114 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:03:51,586 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:03:52,388 shop-1 shop[1206]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:03:42 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:43 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:44 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:44 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:45 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:46 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:48 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:49 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:49 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:49 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:50 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:50 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:51 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:51 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:03:52 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:01 .
      drwxr-xr-x 5 root root  120 Jan  1 03:00 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:03 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:01 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   24K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G  360K  1.0G   1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21060 ?        S    03:00   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     706  0.0  0.0  71044  5660 ?        Ss   03:00   0:00 postgres: logger
      postgres     707  0.0  0.0  91804  6104 ?        Ss   03:00   0:00 postgres: checkpointer
      postgres     709  0.0  0.0  91804  6416 ?        Ss   03:00   0:00 postgres: background writer
      postgres     711  0.0  0.0  91668  6740 ?        Ss   03:00   0:00 postgres: walwriter
      postgres     712  0.0  0.0  93264  9056 ?        Ss   03:00   0:00 postgres: autovacuum launcher
      postgres     713  0.0  0.0  93096  8392 ?        Ss   03:00   0:00 postgres: logical replication launcher
      redis        802  0.2  0.1  92904 37216 ?        Sl   03:00   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8208 ?        S    03:01   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  7972 ?        S    03:01   0:00 nginx: worker process
      root        1206  0.2  0.1 138472 46732 ?        S    03:01   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15588 ?        Ss   03:01   0:00 postgres: reports shop 10.0.4.22(50094) idle
  - command: ss -s
    output: |-
      Total: 13
      TCP:   447 (estab 4, closed 437, orphaned 0, timewait 72)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.8Gi        17Gi       478Mi       3.0Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:04:06 UTC 2027
- name: after-silence-and-restore-owner
  based_on: after-silence
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:22 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:23 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 7}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:04:26 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:04:26 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:04:26 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:04:26 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:04:26 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:04:27 GMT
      Content-Type: application/json

      {"order": 8}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 9}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 10}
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
      run_id:ae2b29abaf873f03e5801e0a9b26a98b8ab9ca8e
      tcp_port:6379
      server_time_usec:1798772672768769
      uptime_in_seconds:212
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3610560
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
      used_memory:26318792
      used_memory_human:25.10M
      used_memory_rss:37986304
      used_memory_rss_human:36.23M
      used_memory_peak:26711640
      used_memory_peak_human:25.47M
      used_memory_peak_perc:98.53%
      used_memory_overhead:1053464
      used_memory_startup:876136
      used_memory_dataset:25265328
      used_memory_dataset_perc:99.30%
      allocator_allocated:26784256
      allocator_active:27197440
      allocator_resident:30302208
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
      allocator_frag_ratio:1.02
      allocator_frag_bytes:413184
      allocator_rss_ratio:1.11
      allocator_rss_bytes:3104768
      rss_overhead_ratio:1.25
      rss_overhead_bytes:7684096
      mem_fragmentation_ratio:1.45
      mem_fragmentation_bytes:11707456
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
      rdb_last_save_time:1798772653
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:0
      rdb_current_bgsave_time_sec:-1
      rdb_saves:29
      rdb_last_cow_size:405504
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
      total_connections_received:33
      total_commands_processed:12708
      instantaneous_ops_per_sec:1
      total_net_input_bytes:25454818
      total_net_output_bytes:277476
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
      expire_cycle_cpu_milliseconds:8
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:0
      current_eviction_exceeded_time:0
      keyspace_hits:12038
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:19119
      total_forks:28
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
      total_error_replies:23
      dump_payload_sanitizations:0
      total_reads_processed:2397
      total_writes_processed:1852
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:10
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:13193c51ef9a97548427fb03102691797361a9c1
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.244411
      used_cpu_user:0.255254
      used_cpu_sys_children:0.030624
      used_cpu_user_children:0.058651
      used_cpu_sys_main_thread:0.246914
      used_cpu_user_main_thread:0.251868

      # Modules

      # Errorstats
      errorstat_ERR:count=9
      errorstat_MISCONF:count=14

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=3029,expires=28,avg_ttl=86354270
  - command: redis-cli dbsize
    output: '3029'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:50472 laddr=127.0.0.1:6379 fd=7 name=shop age=188 idle=3 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=38 addr=127.0.0.1:40182 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli lastsave
    output: '1798772653'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:00000260"' with 8000 bytes

      -------- summary -------

      Sampled 3029 keys in the keyspace!
      Total key length in bytes is 48453 (avg len 16.00)

      Biggest string found '"session:00000260"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      3029 strings with 24056001 bytes (100.00% of keys, avg size 7941.90)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 03:01:00.943 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:01:00.943 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:01:00.943 # Configuration loaded
      802:M 01 Jan 2027 03:01:00.943 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:01:01.122 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:01:01.122 # Server initialized
      802:M 01 Jan 2027 03:01:01.122 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:01:01.123 * Ready to accept connections
      802:M 01 Jan 2027 03:01:33.436 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:33.437 * Background saving started by pid 3000
      3000:C 01 Jan 2027 03:01:33.442 * DB saved on disk
      3000:C 01 Jan 2027 03:01:33.442 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:01:33.544 * Background saving terminated with success
      802:M 01 Jan 2027 03:01:37.422 * DB saved on disk
      802:M 01 Jan 2027 03:01:38.800 * Background saving started by pid 3004
      3004:C 01 Jan 2027 03:01:38.804 # Failed opening the temp RDB file temp-3004.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:38.894 # Background saving error
      802:M 01 Jan 2027 03:01:44.006 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:44.173 * Background saving started by pid 6005
      6005:C 01 Jan 2027 03:01:44.228 # Failed opening the temp RDB file temp-6005.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:44.316 # Background saving error
      802:M 01 Jan 2027 03:01:50.024 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:50.025 * Background saving started by pid 6016
      6016:C 01 Jan 2027 03:01:50.055 # Failed opening the temp RDB file temp-6016.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:50.195 # Background saving error
      802:M 01 Jan 2027 03:01:56.072 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:56.073 * Background saving started by pid 6039
      6039:C 01 Jan 2027 03:01:56.086 # Failed opening the temp RDB file temp-6039.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:56.248 # Background saving error
      802:M 01 Jan 2027 03:02:02.129 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:02.231 * Background saving started by pid 6066
      6066:C 01 Jan 2027 03:02:02.236 # Failed opening the temp RDB file temp-6066.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:02.346 # Background saving error
      802:M 01 Jan 2027 03:02:08.111 * 100 changes in 5 seconds. Saving...
      6081:C 01 Jan 2027 03:02:08.160 # Failed opening the temp RDB file temp-6081.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:08.249 * Background saving started by pid 6081
      802:M 01 Jan 2027 03:02:08.376 # Background saving error
      802:M 01 Jan 2027 03:02:14.039 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:14.041 * Background saving started by pid 6094
      6094:C 01 Jan 2027 03:02:14.117 # Failed opening the temp RDB file temp-6094.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:14.180 # Background saving error
      802:M 01 Jan 2027 03:02:20.084 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:20.236 * Background saving started by pid 6102
      6102:C 01 Jan 2027 03:02:20.240 # Failed opening the temp RDB file temp-6102.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:20.534 # Background saving error
      802:M 01 Jan 2027 03:02:26.104 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:26.190 * Background saving started by pid 6107
      6107:C 01 Jan 2027 03:02:26.201 # Failed opening the temp RDB file temp-6107.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:26.466 # Background saving error
      802:M 01 Jan 2027 03:02:32.067 * 100 changes in 5 seconds. Saving...
      6110:C 01 Jan 2027 03:02:32.082 # Failed opening the temp RDB file temp-6110.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:32.349 * Background saving started by pid 6110
      802:M 01 Jan 2027 03:02:32.452 # Background saving error
      802:M 01 Jan 2027 03:02:38.002 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:38.126 * Background saving started by pid 6115
      6115:C 01 Jan 2027 03:02:38.156 # Failed opening the temp RDB file temp-6115.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:38.391 # Background saving error
      802:M 01 Jan 2027 03:02:43.012 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:43.013 * Background saving started by pid 6119
      6119:C 01 Jan 2027 03:02:43.029 # Failed opening the temp RDB file temp-6119.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:43.148 # Background saving error
      802:M 01 Jan 2027 03:02:49.066 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:49.129 * Background saving started by pid 6128
      6128:C 01 Jan 2027 03:02:49.130 # Failed opening the temp RDB file temp-6128.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:49.353 # Background saving error
      802:M 01 Jan 2027 03:02:55.060 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:55.061 * Background saving started by pid 6133
      6133:C 01 Jan 2027 03:02:55.068 # Failed opening the temp RDB file temp-6133.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:55.260 # Background saving error
      802:M 01 Jan 2027 03:03:01.061 * 100 changes in 5 seconds. Saving...
      6143:C 01 Jan 2027 03:03:01.068 # Failed opening the temp RDB file temp-6143.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:01.175 * Background saving started by pid 6143
      802:M 01 Jan 2027 03:03:01.288 # Background saving error
      802:M 01 Jan 2027 03:03:07.016 * 100 changes in 5 seconds. Saving...
      6156:C 01 Jan 2027 03:03:07.040 # Failed opening the temp RDB file temp-6156.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:07.132 * Background saving started by pid 6156
      802:M 01 Jan 2027 03:03:07.235 # Background saving error
      802:M 01 Jan 2027 03:03:13.037 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:13.123 * Background saving started by pid 6159
      6159:C 01 Jan 2027 03:03:13.129 # Failed opening the temp RDB file temp-6159.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:13.238 # Background saving error
      802:M 01 Jan 2027 03:03:19.053 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:19.132 * Background saving started by pid 6163
      6163:C 01 Jan 2027 03:03:19.148 # Failed opening the temp RDB file temp-6163.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:19.355 # Background saving error
      802:M 01 Jan 2027 03:03:25.079 * 100 changes in 5 seconds. Saving...
      6202:C 01 Jan 2027 03:03:25.109 # Failed opening the temp RDB file temp-6202.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:25.131 * Background saving started by pid 6202
      802:M 01 Jan 2027 03:03:25.276 # Background saving error
      802:M 01 Jan 2027 03:03:31.038 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:31.089 * Background saving started by pid 6225
      6225:C 01 Jan 2027 03:03:31.095 # Failed opening the temp RDB file temp-6225.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:31.193 # Background saving error
      802:M 01 Jan 2027 03:03:37.038 * 100 changes in 5 seconds. Saving...
      6231:C 01 Jan 2027 03:03:37.052 # Failed opening the temp RDB file temp-6231.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:37.108 * Background saving started by pid 6231
      802:M 01 Jan 2027 03:03:37.239 # Background saving error
      802:M 01 Jan 2027 03:03:43.045 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:43.046 * Background saving started by pid 6238
      6238:C 01 Jan 2027 03:03:43.065 # Failed opening the temp RDB file temp-6238.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:43.158 # Background saving error
      802:M 01 Jan 2027 03:03:49.027 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:49.059 * Background saving started by pid 6277
      6277:C 01 Jan 2027 03:03:49.062 # Failed opening the temp RDB file temp-6277.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:49.167 # Background saving error
      802:M 01 Jan 2027 03:03:55.048 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:55.096 * Background saving started by pid 6314
      6314:C 01 Jan 2027 03:03:55.103 # Failed opening the temp RDB file temp-6314.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:55.200 # Background saving error
      802:M 01 Jan 2027 03:04:01.012 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:04:01.013 * Background saving started by pid 6327
      6327:C 01 Jan 2027 03:04:01.018 # Failed opening the temp RDB file temp-6327.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:04:01.129 # Background saving error
      802:M 01 Jan 2027 03:04:07.086 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:04:07.087 * Background saving started by pid 6383
      6383:C 01 Jan 2027 03:04:07.087 # Failed opening the temp RDB file temp-6383.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:04:07.192 # Background saving error
      802:M 01 Jan 2027 03:04:13.007 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:04:13.026 * Background saving started by pid 6411
      6411:C 01 Jan 2027 03:04:13.513 * DB saved on disk
      6411:C 01 Jan 2027 03:04:13.514 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:04:13.538 * Background saving terminated with success
  - command: ls -lah /var/lib/redis
    output: |-
      total 364K
      drwxr-xr-x  2 redis redis   60 Jan  1 03:04 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
      -rw-r--r--  1 redis redis 359K Jan  1 03:04 dump.rdb
  - command: ls -lah /var/log/redis
    output: |-
      total 12K
      drwxr-xr-x 2 redis redis  60 Jan  1 03:01 .
      drwxr-xr-x 5 root  root  120 Jan  1 03:00 ..
      -rw-r--r-- 1 redis redis 11K Jan  1 03:04 redis-server.log
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:01:08,260 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:01:08,285 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:01:23,123 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:01:25,577 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:01:26,560 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:27,660 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:29,490 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:30,975 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:01:32,550 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:01:43,549 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:43,549 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:45,995 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:47,913 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:49,463 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:50,784 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:50,784 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:01:51,826 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:51,827 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:01:52,690 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:52,690 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:53,261 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:53,968 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:54,669 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:55,140 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:55,140 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:01:55,840 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:55,840 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:01:56,529 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:56,529 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:57,048 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:57,872 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:58,708 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:59,460 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:59,460 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:02:00,357 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:02:00,357 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:02:01,520 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:02:01,520 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:02:02,773 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:02:04,945 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:02:04,945 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:03:31,788 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:03:31,789 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:03:42,826 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:03:43,490 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:03:44,243 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:03:44,986 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:03:45,676 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:03:46,401 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:03:46,610 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:03:46,948 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:03:47,281 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:03:47,855 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:03:48,020 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:03:48,550 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:03:48,787 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:03:49,248 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:03:49,552 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:03:49,933 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:03:50,233 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:03:50,723 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:03:51,114 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:03:51,586 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:03:52,388 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:04:07,752 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:04:08,463 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:04:09,116 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:04:09,848 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:04:10,424 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:04:11,544 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:04:22,930 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:04:23,632 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:04:24,137 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:04:24,636 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:04:25,041 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:04:25,649 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:04:26,008 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:04:26,186 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:04:26,389 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:04:26,570 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:04:26,694 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:04:27,020 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:04:27,526 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:04:27,834 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:04:28,185 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:04:28,405 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:04:28,776 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:04:29,028 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:04:29,314 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:04:29,827 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:04:30,906 shop-1 shop[1206]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:04:22 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:23 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:24 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:24 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:25 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:25 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:27 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:27 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:28 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:28 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:28 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:29 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:29 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:29 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:30 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:01 .
      drwxr-xr-x 5 root root  120 Jan  1 03:00 ..
      -rw-r--r-- 1 root root 5.2K Jan  1 03:04 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:01 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   28K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G  360K  1.0G   1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21060 ?        S    03:00   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     706  0.0  0.0  71044  5660 ?        Ss   03:00   0:00 postgres: logger
      postgres     707  0.0  0.0  91804  6104 ?        Ss   03:00   0:00 postgres: checkpointer
      postgres     709  0.0  0.0  91804  6420 ?        Ss   03:00   0:00 postgres: background writer
      postgres     711  0.0  0.0  91668  6740 ?        Ss   03:00   0:00 postgres: walwriter
      postgres     712  0.0  0.0  93264  9056 ?        Ss   03:00   0:00 postgres: autovacuum launcher
      postgres     713  0.0  0.0  93096  8392 ?        Ss   03:00   0:00 postgres: logical replication launcher
      redis        802  0.2  0.1  92904 37256 ?        Sl   03:00   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8208 ?        S    03:01   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  7972 ?        S    03:01   0:00 nginx: worker process
      root        1206  0.2  0.1 138472 46736 ?        S    03:01   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15588 ?        Ss   03:01   0:00 postgres: reports shop 10.0.4.22(50094) idle
  - command: ss -s
    output: |-
      Total: 13
      TCP:   484 (estab 4, closed 474, orphaned 0, timewait 141)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.4Gi        17Gi       323Mi       2.9Gi        20Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:04:37 UTC 2027
- name: after-roll-back
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:01 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:02 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:03 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:03 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:04 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:04:04 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:04:05 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:04:05 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:04:06 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:04:06 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:04:07 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:10 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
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
      run_id:ae0cd02d78f2666ae1d063dbd206a20e057600d5
      tcp_port:6379
      server_time_usec:1798772653410362
      uptime_in_seconds:197
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3610541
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
      used_memory:26218872
      used_memory_human:25.00M
      used_memory_rss:38055936
      used_memory_rss_human:36.29M
      used_memory_peak:26705968
      used_memory_peak_human:25.47M
      used_memory_peak_perc:98.18%
      used_memory_overhead:1051472
      used_memory_startup:876008
      used_memory_dataset:25167400
      used_memory_dataset_perc:99.31%
      allocator_allocated:26839824
      allocator_active:27242496
      allocator_resident:30355456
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
      allocator_frag_ratio:1.02
      allocator_frag_bytes:402672
      allocator_rss_ratio:1.11
      allocator_rss_bytes:3112960
      rss_overhead_ratio:1.25
      rss_overhead_bytes:7700480
      mem_fragmentation_ratio:1.45
      mem_fragmentation_bytes:11877008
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
      rdb_changes_since_last_save:100
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798772486
      rdb_last_bgsave_status:err
      rdb_last_bgsave_time_sec:0
      rdb_current_bgsave_time_sec:-1
      rdb_saves:30
      rdb_last_cow_size:368640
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
      total_connections_received:21
      total_commands_processed:6346
      instantaneous_ops_per_sec:0
      total_net_input_bytes:25189754
      total_net_output_bytes:148530
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:1.30
      instantaneous_output_kbps:0.59
      instantaneous_input_repl_kbps:0.00
      instantaneous_output_repl_kbps:0.00
      rejected_connections:0
      sync_full:0
      sync_partial_ok:0
      sync_partial_err:0
      expired_keys:0
      expired_stale_perc:0.00
      expired_time_cap_reached_count:0
      expire_cycle_cpu_milliseconds:8
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:0
      current_eviction_exceeded_time:0
      keyspace_hits:6006
      keyspace_misses:2
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:47480
      total_forks:29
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
      total_error_replies:39
      dump_payload_sanitizations:0
      total_reads_processed:1472
      total_writes_processed:945
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:4
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:36aaeed196dc751d221ec417e5cb4eef898b14e3
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.202939
      used_cpu_user:0.208985
      used_cpu_sys_children:0.022483
      used_cpu_user_children:0.042198
      used_cpu_sys_main_thread:0.202564
      used_cpu_user_main_thread:0.208599

      # Modules

      # Errorstats
      errorstat_ERR:count=12
      errorstat_MISCONF:count=27

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=3003,expires=3,avg_ttl=86232200
  - command: redis-cli client list
    output: |-
      id=19 addr=127.0.0.1:59286 laddr=127.0.0.1:6379 fd=7 name=shop age=13 idle=1 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=343 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=26 addr=127.0.0.1:53524 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 03:00:56.130 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:00:56.130 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:00:56.130 # Configuration loaded
      802:M 01 Jan 2027 03:00:56.130 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:00:56.131 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:00:56.131 # Server initialized
      802:M 01 Jan 2027 03:00:56.131 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:00:56.131 * Ready to accept connections
      802:M 01 Jan 2027 03:01:23.424 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:23.472 * Background saving started by pid 3000
      3000:C 01 Jan 2027 03:01:23.434 * DB saved on disk
      3000:C 01 Jan 2027 03:01:23.603 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:01:23.716 * Background saving terminated with success
      802:M 01 Jan 2027 03:01:26.454 * DB saved on disk
      802:M 01 Jan 2027 03:01:27.768 * Background saving started by pid 3004
      3004:C 01 Jan 2027 03:01:27.838 # Failed opening the temp RDB file temp-3004.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:27.970 # Background saving error
      802:M 01 Jan 2027 03:01:33.051 * 100 changes in 5 seconds. Saving...
      6006:C 01 Jan 2027 03:01:33.056 # Failed opening the temp RDB file temp-6006.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:33.104 * Background saving started by pid 6006
      802:M 01 Jan 2027 03:01:33.216 # Background saving error
      802:M 01 Jan 2027 03:01:39.044 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:39.045 * Background saving started by pid 6022
      6022:C 01 Jan 2027 03:01:39.050 # Failed opening the temp RDB file temp-6022.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:39.163 # Background saving error
      802:M 01 Jan 2027 03:01:45.076 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:45.180 * Background saving started by pid 6039
      6039:C 01 Jan 2027 03:01:45.208 # Failed opening the temp RDB file temp-6039.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:45.280 # Background saving error
      802:M 01 Jan 2027 03:01:51.033 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:51.034 * Background saving started by pid 6060
      6060:C 01 Jan 2027 03:01:51.044 # Failed opening the temp RDB file temp-6060.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:51.164 # Background saving error
      802:M 01 Jan 2027 03:01:57.032 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:57.046 * Background saving started by pid 6082
      6082:C 01 Jan 2027 03:01:57.051 # Failed opening the temp RDB file temp-6082.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:57.169 # Background saving error
      802:M 01 Jan 2027 03:02:03.022 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:03.063 * Background saving started by pid 6094
      6094:C 01 Jan 2027 03:02:03.145 # Failed opening the temp RDB file temp-6094.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:03.281 # Background saving error
      802:M 01 Jan 2027 03:02:09.009 * 100 changes in 5 seconds. Saving...
      6101:C 01 Jan 2027 03:02:09.019 # Failed opening the temp RDB file temp-6101.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:09.141 * Background saving started by pid 6101
      802:M 01 Jan 2027 03:02:09.242 # Background saving error
      802:M 01 Jan 2027 03:02:15.040 * 100 changes in 5 seconds. Saving...
      6109:C 01 Jan 2027 03:02:15.068 # Failed opening the temp RDB file temp-6109.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:15.130 * Background saving started by pid 6109
      802:M 01 Jan 2027 03:02:15.240 # Background saving error
      802:M 01 Jan 2027 03:02:21.090 * 100 changes in 5 seconds. Saving...
      6116:C 01 Jan 2027 03:02:21.097 # Failed opening the temp RDB file temp-6116.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:21.254 * Background saving started by pid 6116
      802:M 01 Jan 2027 03:02:21.544 # Background saving error
      802:M 01 Jan 2027 03:02:27.004 * 100 changes in 5 seconds. Saving...
      6121:C 01 Jan 2027 03:02:27.022 # Failed opening the temp RDB file temp-6121.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:27.074 * Background saving started by pid 6121
      802:M 01 Jan 2027 03:02:27.181 # Background saving error
      802:M 01 Jan 2027 03:02:33.013 * 100 changes in 5 seconds. Saving...
      6124:C 01 Jan 2027 03:02:33.054 # Failed opening the temp RDB file temp-6124.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:33.236 * Background saving started by pid 6124
      802:M 01 Jan 2027 03:02:33.577 # Background saving error
      802:M 01 Jan 2027 03:02:39.114 * 100 changes in 5 seconds. Saving...
      6130:C 01 Jan 2027 03:02:39.207 # Failed opening the temp RDB file temp-6130.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:39.440 * Background saving started by pid 6130
      802:M 01 Jan 2027 03:02:39.543 # Background saving error
      802:M 01 Jan 2027 03:02:45.104 * 100 changes in 5 seconds. Saving...
      6135:C 01 Jan 2027 03:02:45.112 # Failed opening the temp RDB file temp-6135.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:45.132 * Background saving started by pid 6135
      802:M 01 Jan 2027 03:02:45.292 # Background saving error
      802:M 01 Jan 2027 03:02:51.039 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:51.129 * Background saving started by pid 6146
      6146:C 01 Jan 2027 03:02:51.132 # Failed opening the temp RDB file temp-6146.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:51.293 # Background saving error
      802:M 01 Jan 2027 03:02:57.030 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:57.088 * Background saving started by pid 6158
      6158:C 01 Jan 2027 03:02:57.117 # Failed opening the temp RDB file temp-6158.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:57.421 # Background saving error
      802:M 01 Jan 2027 03:03:03.023 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:03.109 * Background saving started by pid 6159
      6159:C 01 Jan 2027 03:03:03.112 # Failed opening the temp RDB file temp-6159.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:03.361 # Background saving error
      802:M 01 Jan 2027 03:03:09.085 * 100 changes in 5 seconds. Saving...
      6193:C 01 Jan 2027 03:03:09.088 # Failed opening the temp RDB file temp-6193.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:09.172 * Background saving started by pid 6193
      802:M 01 Jan 2027 03:03:09.275 # Background saving error
      802:M 01 Jan 2027 03:03:15.024 * 100 changes in 5 seconds. Saving...
      6216:C 01 Jan 2027 03:03:15.041 # Failed opening the temp RDB file temp-6216.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:15.080 * Background saving started by pid 6216
      802:M 01 Jan 2027 03:03:15.216 # Background saving error
      802:M 01 Jan 2027 03:03:21.024 * 100 changes in 5 seconds. Saving...
      6239:C 01 Jan 2027 03:03:21.032 # Failed opening the temp RDB file temp-6239.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:21.140 * Background saving started by pid 6239
      802:M 01 Jan 2027 03:03:21.292 # Background saving error
      802:M 01 Jan 2027 03:03:27.047 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:27.221 * Background saving started by pid 6282
      6282:C 01 Jan 2027 03:03:27.228 # Failed opening the temp RDB file temp-6282.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:27.398 # Background saving error
      802:M 01 Jan 2027 03:03:33.009 * 100 changes in 5 seconds. Saving...
      6334:C 01 Jan 2027 03:03:33.021 # Failed opening the temp RDB file temp-6334.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:33.036 * Background saving started by pid 6334
      802:M 01 Jan 2027 03:03:33.147 # Background saving error
      802:M 01 Jan 2027 03:03:39.056 * 100 changes in 5 seconds. Saving...
      6408:C 01 Jan 2027 03:03:39.062 # Failed opening the temp RDB file temp-6408.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:39.108 * Background saving started by pid 6408
      802:M 01 Jan 2027 03:03:39.217 # Background saving error
      802:M 01 Jan 2027 03:03:45.099 * 100 changes in 5 seconds. Saving...
      6454:C 01 Jan 2027 03:03:45.124 # Failed opening the temp RDB file temp-6454.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:45.179 * Background saving started by pid 6454
      802:M 01 Jan 2027 03:03:45.304 # Background saving error
      802:M 01 Jan 2027 03:03:51.069 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:51.071 * Background saving started by pid 6493
      6493:C 01 Jan 2027 03:03:51.077 # Failed opening the temp RDB file temp-6493.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:51.176 # Background saving error
      802:M 01 Jan 2027 03:03:57.104 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:57.105 * Background saving started by pid 6495
      6495:C 01 Jan 2027 03:03:57.118 # Failed opening the temp RDB file temp-6495.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:57.248 # Background saving error
      802:M 01 Jan 2027 03:04:03.024 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:04:03.025 * Background saving started by pid 6510
      6510:C 01 Jan 2027 03:04:03.052 # Failed opening the temp RDB file temp-6510.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:04:03.125 # Background saving error
      802:M 01 Jan 2027 03:04:09.100 * 100 changes in 5 seconds. Saving...
      6548:C 01 Jan 2027 03:04:09.126 # Failed opening the temp RDB file temp-6548.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:04:09.148 * Background saving started by pid 6548
      802:M 01 Jan 2027 03:04:09.276 # Background saving error
      802:M 01 Jan 2027 03:04:15.066 * 100 changes in 5 seconds. Saving...
      6579:C 01 Jan 2027 03:04:15.078 # Failed opening the temp RDB file temp-6579.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:04:15.163 * Background saving started by pid 6579
      802:M 01 Jan 2027 03:04:15.264 # Background saving error
  - command: ls -lah /var/log/redis
    output: |-
      total 12K
      drwxr-xr-x 2 redis redis  60 Jan  1 03:00 .
      drwxr-xr-x 5 root  root  120 Jan  1 03:00 ..
      -rw-r--r-- 1 redis redis 11K Jan  1 03:04 redis-server.log
  - command: systemctl status shop
    output: |-
      ● shop.service
           Active: active (running) since Fri 2027-01-01 03:03:38 UTC
         Main PID: 6401
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:01:02,247 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:01:02,369 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:01:13,239 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:01:17,592 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:01:18,760 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:19,724 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:20,752 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:21,687 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:01:22,969 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:01:32,069 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:32,121 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:33,296 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:34,568 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:36,212 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:37,231 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:37,231 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:01:39,169 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:39,169 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:01:39,924 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:39,960 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:40,808 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:41,411 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:42,052 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:42,605 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:42,605 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:01:43,690 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:43,690 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:01:45,822 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:45,822 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:46,769 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:48,212 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:49,561 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:50,296 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:50,297 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:01:51,193 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:51,193 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:01:52,148 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:52,148 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:52,748 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:53,984 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:53,984 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:03:19,688 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:03:19,688 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:03:38,624 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:03:38,677 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:03:48,220 shop-1 shop[6401]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      2027-01-01 03:04:00,577 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:00,577 shop-1 shop[6401]: INFO GET / 503
      2027-01-01 03:04:01,428 shop-1 shop[6401]: INFO GET /health 200
      2027-01-01 03:04:02,140 shop-1 shop[6401]: INFO GET /healthz 200
      2027-01-01 03:04:03,015 shop-1 shop[6401]: INFO GET /products 200
      2027-01-01 03:04:03,770 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:03,809 shop-1 shop[6401]: INFO GET /cart 503
      2027-01-01 03:04:04,548 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:04,548 shop-1 shop[6401]: INFO GET /checkout 503
      2027-01-01 03:04:04,933 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:04,933 shop-1 shop[6401]: INFO GET / 503
      2027-01-01 03:04:05,388 shop-1 shop[6401]: INFO GET /health 200
      2027-01-01 03:04:05,813 shop-1 shop[6401]: INFO GET /healthz 200
      2027-01-01 03:04:06,276 shop-1 shop[6401]: INFO GET /products 200
      2027-01-01 03:04:06,707 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:06,707 shop-1 shop[6401]: INFO GET /cart 503
      2027-01-01 03:04:07,207 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:07,207 shop-1 shop[6401]: INFO GET /checkout 503
      2027-01-01 03:04:07,725 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:07,725 shop-1 shop[6401]: INFO GET / 503
      2027-01-01 03:04:08,170 shop-1 shop[6401]: INFO GET /health 200
      2027-01-01 03:04:08,469 shop-1 shop[6401]: INFO GET /healthz 200
      2027-01-01 03:04:08,971 shop-1 shop[6401]: INFO GET /products 200
      2027-01-01 03:04:09,476 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:09,476 shop-1 shop[6401]: INFO GET /cart 503
      2027-01-01 03:04:09,926 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:09,927 shop-1 shop[6401]: INFO GET /checkout 503
      2027-01-01 03:04:10,683 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:10,683 shop-1 shop[6401]: INFO GET / 503
      2027-01-01 03:04:11,511 shop-1 shop[6401]: INFO GET /health 200
      2027-01-01 03:04:12,392 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:12,397 shop-1 shop[6401]: INFO GET /checkout 503
  - command: deploy history
    output: |-
      2026-12-25 19:43:46 deployed shop 2.3.0
      2027-01-01 03:01:15 deployed shop 2.4.0
      2027-01-01 03:03:48 deployed shop 2.3.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 19:43:46 deployed shop 2.3.0
      2027-01-01 03:01:15 deployed shop 2.4.0
      2027-01-01 03:03:48 deployed shop 2.3.0
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:04:00 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:01 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:02 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:03 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:03 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:04 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:07 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:08 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:08 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:08 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:09 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:09 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:10 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:11 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:12 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
  - command: readlink /srv/shop/current
    output: /srv/shop/releases/2.3.0
  - command: ls -lah /srv/shop
    output: |-
      total 0
      drwxr-xr-x 3 root root 80 Jan  1 03:03 .
      drwxr-xr-x 3 root root 60 Jan  1 03:00 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:03 current -> /srv/shop/releases/2.3.0
      drwxr-xr-x 4 root root 80 Jan  1 03:00 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:00 .
      drwxr-xr-x 3 root root 80 Jan  1 03:03 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:00 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:00 2.4.0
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
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:00 .
      drwxr-xr-x 5 root root  120 Jan  1 03:00 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:04 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:00 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   24K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G  360K  1.0G   1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21140 ?        S    03:00   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5688 ?        Ss   03:00   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6360 ?        Ss   03:00   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6644 ?        Ss   03:00   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6824 ?        Ss   03:00   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9092 ?        Ss   03:00   0:00 postgres: autovacuum launcher
      postgres     718  0.0  0.0  93096  8388 ?        Ss   03:00   0:00 postgres: logical replication launcher
      redis        802  0.2  0.1  92900 37404 ?        Sl   03:00   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8216 ?        S    03:00   0:00 nginx: master process nginx -g daemon off;
      www-data     908  0.0  0.0  12288  8056 ?        S    03:00   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15700 ?        Ss   03:01   0:00 postgres: reports shop 10.0.4.22(57576) idle
      root        6401  0.9  0.1 138472 46728 ?        S    03:03   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=6401,fd=3))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=908,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=908,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 13
      TCP:   395 (estab 4, closed 385, orphaned 0, timewait 59)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.5Gi        17Gi       352Mi       2.9Gi        20Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:04:23 UTC 2027
- name: after-roll-back-and-restore-owner
  based_on: after-roll-back
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:34 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:34 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:36 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 2}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:04:36 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:04:36 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:04:36 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:04:37 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:04:37 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:04:37 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:04:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 5}
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 35 ms: Couldn''t connect to server'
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
      run_id:ae0cd02d78f2666ae1d063dbd206a20e057600d5
      tcp_port:6379
      server_time_usec:1798772681213704
      uptime_in_seconds:225
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3610569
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
      used_memory:26267472
      used_memory_human:25.05M
      used_memory_rss:38055936
      used_memory_rss_human:36.29M
      used_memory_peak:26705968
      used_memory_peak_human:25.47M
      used_memory_peak_perc:98.36%
      used_memory_overhead:1052312
      used_memory_startup:876008
      used_memory_dataset:25215160
      used_memory_dataset_perc:99.31%
      allocator_allocated:26775768
      allocator_active:27201536
      allocator_resident:30273536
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
      allocator_frag_ratio:1.02
      allocator_frag_bytes:425768
      allocator_rss_ratio:1.11
      allocator_rss_bytes:3072000
      rss_overhead_ratio:1.26
      rss_overhead_bytes:7782400
      mem_fragmentation_ratio:1.45
      mem_fragmentation_bytes:11828408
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
      rdb_last_save_time:1798772667
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:0
      rdb_current_bgsave_time_sec:-1
      rdb_saves:33
      rdb_last_cow_size:401408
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
      total_connections_received:32
      total_commands_processed:12662
      instantaneous_ops_per_sec:3
      total_net_input_bytes:25449817
      total_net_output_bytes:286755
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:4.80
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
      expire_cycle_cpu_milliseconds:9
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:0
      current_eviction_exceeded_time:0
      keyspace_hits:12013
      keyspace_misses:2
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:48619
      total_forks:32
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
      total_error_replies:40
      dump_payload_sanitizations:0
      total_reads_processed:2370
      total_writes_processed:1832
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:5
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:36aaeed196dc751d221ec417e5cb4eef898b14e3
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.255984
      used_cpu_user:0.237771
      used_cpu_sys_children:0.034035
      used_cpu_user_children:0.069022
      used_cpu_sys_main_thread:0.255499
      used_cpu_user_main_thread:0.237320

      # Modules

      # Errorstats
      errorstat_ERR:count=12
      errorstat_MISCONF:count=28

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=3015,expires=14,avg_ttl=86294472
  - command: redis-cli dbsize
    output: '3015'
  - command: redis-cli client list
    output: |-
      id=19 addr=127.0.0.1:59286 laddr=127.0.0.1:6379 fd=7 name=shop age=41 idle=1 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=37 addr=127.0.0.1:40312 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli lastsave
    output: '1798772667'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:00000048"' with 8000 bytes

      -------- summary -------

      Sampled 3015 keys in the keyspace!
      Total key length in bytes is 48229 (avg len 16.00)

      Biggest string found '"session:00000048"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      3015 strings with 24028001 bytes (100.00% of keys, avg size 7969.49)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 03:00:56.130 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:00:56.130 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:00:56.130 # Configuration loaded
      802:M 01 Jan 2027 03:00:56.130 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:00:56.131 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:00:56.131 # Server initialized
      802:M 01 Jan 2027 03:00:56.131 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:00:56.131 * Ready to accept connections
      802:M 01 Jan 2027 03:01:23.424 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:23.472 * Background saving started by pid 3000
      3000:C 01 Jan 2027 03:01:23.434 * DB saved on disk
      3000:C 01 Jan 2027 03:01:23.603 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:01:23.716 * Background saving terminated with success
      802:M 01 Jan 2027 03:01:26.454 * DB saved on disk
      802:M 01 Jan 2027 03:01:27.768 * Background saving started by pid 3004
      3004:C 01 Jan 2027 03:01:27.838 # Failed opening the temp RDB file temp-3004.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:27.970 # Background saving error
      802:M 01 Jan 2027 03:01:33.051 * 100 changes in 5 seconds. Saving...
      6006:C 01 Jan 2027 03:01:33.056 # Failed opening the temp RDB file temp-6006.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:33.104 * Background saving started by pid 6006
      802:M 01 Jan 2027 03:01:33.216 # Background saving error
      802:M 01 Jan 2027 03:01:39.044 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:39.045 * Background saving started by pid 6022
      6022:C 01 Jan 2027 03:01:39.050 # Failed opening the temp RDB file temp-6022.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:39.163 # Background saving error
      802:M 01 Jan 2027 03:01:45.076 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:45.180 * Background saving started by pid 6039
      6039:C 01 Jan 2027 03:01:45.208 # Failed opening the temp RDB file temp-6039.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:45.280 # Background saving error
      802:M 01 Jan 2027 03:01:51.033 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:51.034 * Background saving started by pid 6060
      6060:C 01 Jan 2027 03:01:51.044 # Failed opening the temp RDB file temp-6060.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:51.164 # Background saving error
      802:M 01 Jan 2027 03:01:57.032 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:01:57.046 * Background saving started by pid 6082
      6082:C 01 Jan 2027 03:01:57.051 # Failed opening the temp RDB file temp-6082.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:01:57.169 # Background saving error
      802:M 01 Jan 2027 03:02:03.022 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:03.063 * Background saving started by pid 6094
      6094:C 01 Jan 2027 03:02:03.145 # Failed opening the temp RDB file temp-6094.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:03.281 # Background saving error
      802:M 01 Jan 2027 03:02:09.009 * 100 changes in 5 seconds. Saving...
      6101:C 01 Jan 2027 03:02:09.019 # Failed opening the temp RDB file temp-6101.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:09.141 * Background saving started by pid 6101
      802:M 01 Jan 2027 03:02:09.242 # Background saving error
      802:M 01 Jan 2027 03:02:15.040 * 100 changes in 5 seconds. Saving...
      6109:C 01 Jan 2027 03:02:15.068 # Failed opening the temp RDB file temp-6109.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:15.130 * Background saving started by pid 6109
      802:M 01 Jan 2027 03:02:15.240 # Background saving error
      802:M 01 Jan 2027 03:02:21.090 * 100 changes in 5 seconds. Saving...
      6116:C 01 Jan 2027 03:02:21.097 # Failed opening the temp RDB file temp-6116.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:21.254 * Background saving started by pid 6116
      802:M 01 Jan 2027 03:02:21.544 # Background saving error
      802:M 01 Jan 2027 03:02:27.004 * 100 changes in 5 seconds. Saving...
      6121:C 01 Jan 2027 03:02:27.022 # Failed opening the temp RDB file temp-6121.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:27.074 * Background saving started by pid 6121
      802:M 01 Jan 2027 03:02:27.181 # Background saving error
      802:M 01 Jan 2027 03:02:33.013 * 100 changes in 5 seconds. Saving...
      6124:C 01 Jan 2027 03:02:33.054 # Failed opening the temp RDB file temp-6124.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:33.236 * Background saving started by pid 6124
      802:M 01 Jan 2027 03:02:33.577 # Background saving error
      802:M 01 Jan 2027 03:02:39.114 * 100 changes in 5 seconds. Saving...
      6130:C 01 Jan 2027 03:02:39.207 # Failed opening the temp RDB file temp-6130.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:39.440 * Background saving started by pid 6130
      802:M 01 Jan 2027 03:02:39.543 # Background saving error
      802:M 01 Jan 2027 03:02:45.104 * 100 changes in 5 seconds. Saving...
      6135:C 01 Jan 2027 03:02:45.112 # Failed opening the temp RDB file temp-6135.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:45.132 * Background saving started by pid 6135
      802:M 01 Jan 2027 03:02:45.292 # Background saving error
      802:M 01 Jan 2027 03:02:51.039 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:51.129 * Background saving started by pid 6146
      6146:C 01 Jan 2027 03:02:51.132 # Failed opening the temp RDB file temp-6146.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:51.293 # Background saving error
      802:M 01 Jan 2027 03:02:57.030 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:02:57.088 * Background saving started by pid 6158
      6158:C 01 Jan 2027 03:02:57.117 # Failed opening the temp RDB file temp-6158.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:02:57.421 # Background saving error
      802:M 01 Jan 2027 03:03:03.023 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:03.109 * Background saving started by pid 6159
      6159:C 01 Jan 2027 03:03:03.112 # Failed opening the temp RDB file temp-6159.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:03.361 # Background saving error
      802:M 01 Jan 2027 03:03:09.085 * 100 changes in 5 seconds. Saving...
      6193:C 01 Jan 2027 03:03:09.088 # Failed opening the temp RDB file temp-6193.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:09.172 * Background saving started by pid 6193
      802:M 01 Jan 2027 03:03:09.275 # Background saving error
      802:M 01 Jan 2027 03:03:15.024 * 100 changes in 5 seconds. Saving...
      6216:C 01 Jan 2027 03:03:15.041 # Failed opening the temp RDB file temp-6216.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:15.080 * Background saving started by pid 6216
      802:M 01 Jan 2027 03:03:15.216 # Background saving error
      802:M 01 Jan 2027 03:03:21.024 * 100 changes in 5 seconds. Saving...
      6239:C 01 Jan 2027 03:03:21.032 # Failed opening the temp RDB file temp-6239.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:21.140 * Background saving started by pid 6239
      802:M 01 Jan 2027 03:03:21.292 # Background saving error
      802:M 01 Jan 2027 03:03:27.047 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:27.221 * Background saving started by pid 6282
      6282:C 01 Jan 2027 03:03:27.228 # Failed opening the temp RDB file temp-6282.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:27.398 # Background saving error
      802:M 01 Jan 2027 03:03:33.009 * 100 changes in 5 seconds. Saving...
      6334:C 01 Jan 2027 03:03:33.021 # Failed opening the temp RDB file temp-6334.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:33.036 * Background saving started by pid 6334
      802:M 01 Jan 2027 03:03:33.147 # Background saving error
      802:M 01 Jan 2027 03:03:39.056 * 100 changes in 5 seconds. Saving...
      6408:C 01 Jan 2027 03:03:39.062 # Failed opening the temp RDB file temp-6408.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:39.108 * Background saving started by pid 6408
      802:M 01 Jan 2027 03:03:39.217 # Background saving error
      802:M 01 Jan 2027 03:03:45.099 * 100 changes in 5 seconds. Saving...
      6454:C 01 Jan 2027 03:03:45.124 # Failed opening the temp RDB file temp-6454.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:45.179 * Background saving started by pid 6454
      802:M 01 Jan 2027 03:03:45.304 # Background saving error
      802:M 01 Jan 2027 03:03:51.069 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:51.071 * Background saving started by pid 6493
      6493:C 01 Jan 2027 03:03:51.077 # Failed opening the temp RDB file temp-6493.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:51.176 # Background saving error
      802:M 01 Jan 2027 03:03:57.104 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:03:57.105 * Background saving started by pid 6495
      6495:C 01 Jan 2027 03:03:57.118 # Failed opening the temp RDB file temp-6495.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:03:57.248 # Background saving error
      802:M 01 Jan 2027 03:04:03.024 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:04:03.025 * Background saving started by pid 6510
      6510:C 01 Jan 2027 03:04:03.052 # Failed opening the temp RDB file temp-6510.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:04:03.125 # Background saving error
      802:M 01 Jan 2027 03:04:09.100 * 100 changes in 5 seconds. Saving...
      6548:C 01 Jan 2027 03:04:09.126 # Failed opening the temp RDB file temp-6548.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:04:09.148 * Background saving started by pid 6548
      802:M 01 Jan 2027 03:04:09.276 # Background saving error
      802:M 01 Jan 2027 03:04:15.066 * 100 changes in 5 seconds. Saving...
      6579:C 01 Jan 2027 03:04:15.078 # Failed opening the temp RDB file temp-6579.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:04:15.163 * Background saving started by pid 6579
      802:M 01 Jan 2027 03:04:15.264 # Background saving error
      802:M 01 Jan 2027 03:04:21.029 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:04:21.046 * Background saving started by pid 6623
      6623:C 01 Jan 2027 03:04:21.047 # Failed opening the temp RDB file temp-6623.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:04:21.167 # Background saving error
      802:M 01 Jan 2027 03:04:27.078 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:04:27.127 * Background saving started by pid 6648
      6648:C 01 Jan 2027 03:04:27.741 * DB saved on disk
      6648:C 01 Jan 2027 03:04:27.742 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:04:27.776 * Background saving terminated with success
  - command: ls -lah /var/lib/redis
    output: |-
      total 364K
      drwxr-xr-x  2 redis redis   60 Jan  1 03:04 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
      -rw-r--r--  1 redis redis 358K Jan  1 03:04 dump.rdb
  - command: ls -lah /var/log/redis
    output: |-
      total 12K
      drwxr-xr-x 2 redis redis  60 Jan  1 03:00 .
      drwxr-xr-x 5 root  root  120 Jan  1 03:00 ..
      -rw-r--r-- 1 redis redis 12K Jan  1 03:04 redis-server.log
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:01:02,247 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:01:02,369 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:01:13,239 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:01:17,592 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:01:18,760 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:19,724 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:20,752 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:21,687 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:01:22,969 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:01:32,069 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:32,121 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:33,296 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:34,568 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:36,212 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:37,231 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:37,231 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:01:39,169 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:39,169 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:01:39,924 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:39,960 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:40,808 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:41,411 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:42,052 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:42,605 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:42,605 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:01:43,690 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:43,690 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:01:45,822 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:45,822 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:46,769 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:48,212 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:01:49,561 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:01:50,296 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:50,297 shop-1 shop[1206]: INFO GET /cart 503
      2027-01-01 03:01:51,193 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:51,193 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:01:52,148 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:52,148 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:01:52,748 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:01:53,984 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:01:53,984 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:03:19,688 shop-1 shop[1206]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:03:19,688 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:03:38,624 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:03:38,677 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:03:48,220 shop-1 shop[6401]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      2027-01-01 03:04:00,577 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:00,577 shop-1 shop[6401]: INFO GET / 503
      2027-01-01 03:04:01,428 shop-1 shop[6401]: INFO GET /health 200
      2027-01-01 03:04:02,140 shop-1 shop[6401]: INFO GET /healthz 200
      2027-01-01 03:04:03,015 shop-1 shop[6401]: INFO GET /products 200
      2027-01-01 03:04:03,770 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:03,809 shop-1 shop[6401]: INFO GET /cart 503
      2027-01-01 03:04:04,548 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:04,548 shop-1 shop[6401]: INFO GET /checkout 503
      2027-01-01 03:04:04,933 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:04,933 shop-1 shop[6401]: INFO GET / 503
      2027-01-01 03:04:05,388 shop-1 shop[6401]: INFO GET /health 200
      2027-01-01 03:04:05,813 shop-1 shop[6401]: INFO GET /healthz 200
      2027-01-01 03:04:06,276 shop-1 shop[6401]: INFO GET /products 200
      2027-01-01 03:04:06,707 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:06,707 shop-1 shop[6401]: INFO GET /cart 503
      2027-01-01 03:04:07,207 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:07,207 shop-1 shop[6401]: INFO GET /checkout 503
      2027-01-01 03:04:07,725 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:07,725 shop-1 shop[6401]: INFO GET / 503
      2027-01-01 03:04:08,170 shop-1 shop[6401]: INFO GET /health 200
      2027-01-01 03:04:08,469 shop-1 shop[6401]: INFO GET /healthz 200
      2027-01-01 03:04:08,971 shop-1 shop[6401]: INFO GET /products 200
      2027-01-01 03:04:09,476 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:09,476 shop-1 shop[6401]: INFO GET /cart 503
      2027-01-01 03:04:09,926 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:09,927 shop-1 shop[6401]: INFO GET /checkout 503
      2027-01-01 03:04:10,683 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:10,683 shop-1 shop[6401]: INFO GET / 503
      2027-01-01 03:04:11,511 shop-1 shop[6401]: INFO GET /health 200
      2027-01-01 03:04:12,392 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:12,397 shop-1 shop[6401]: INFO GET /checkout 503
      2027-01-01 03:04:24,107 shop-1 shop[6401]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      2027-01-01 03:04:24,107 shop-1 shop[6401]: INFO GET / 503
      2027-01-01 03:04:34,604 shop-1 shop[6401]: INFO GET / 200
      2027-01-01 03:04:34,946 shop-1 shop[6401]: INFO GET /health 200
      2027-01-01 03:04:35,273 shop-1 shop[6401]: INFO GET /healthz 200
      2027-01-01 03:04:35,651 shop-1 shop[6401]: INFO GET /products 200
      2027-01-01 03:04:35,908 shop-1 shop[6401]: INFO GET /cart 200
      2027-01-01 03:04:36,231 shop-1 shop[6401]: INFO GET /checkout 200
      2027-01-01 03:04:36,447 shop-1 shop[6401]: INFO GET / 200
      2027-01-01 03:04:36,625 shop-1 shop[6401]: INFO GET /health 200
      2027-01-01 03:04:36,792 shop-1 shop[6401]: INFO GET /healthz 200
      2027-01-01 03:04:37,019 shop-1 shop[6401]: INFO GET /products 200
      2027-01-01 03:04:37,405 shop-1 shop[6401]: INFO GET /cart 200
      2027-01-01 03:04:37,745 shop-1 shop[6401]: INFO GET /checkout 200
      2027-01-01 03:04:38,194 shop-1 shop[6401]: INFO GET / 200
      2027-01-01 03:04:38,544 shop-1 shop[6401]: INFO GET /health 200
      2027-01-01 03:04:38,957 shop-1 shop[6401]: INFO GET /healthz 200
      2027-01-01 03:04:39,285 shop-1 shop[6401]: INFO GET /products 200
      2027-01-01 03:04:39,425 shop-1 shop[6401]: INFO GET /cart 200
      2027-01-01 03:04:39,546 shop-1 shop[6401]: INFO GET /checkout 200
      2027-01-01 03:04:39,699 shop-1 shop[6401]: INFO GET / 200
      2027-01-01 03:04:39,888 shop-1 shop[6401]: INFO GET /health 200
      2027-01-01 03:04:40,401 shop-1 shop[6401]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:04:34 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:34 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:35 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:35 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:35 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:36 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:38 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:38 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:38 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:39 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:39 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:39 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:39 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:39 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:04:40 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:00 .
      drwxr-xr-x 5 root root  120 Jan  1 03:00 ..
      -rw-r--r-- 1 root root 4.7K Jan  1 03:04 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:00 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   28K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G  360K  1.0G   1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21140 ?        S    03:00   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5688 ?        Ss   03:00   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6360 ?        Ss   03:00   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6644 ?        Ss   03:00   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6824 ?        Ss   03:00   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9092 ?        Ss   03:00   0:00 postgres: autovacuum launcher
      postgres     718  0.0  0.0  93096  8388 ?        Ss   03:00   0:00 postgres: logical replication launcher
      redis        802  0.2  0.1  92900 37308 ?        Sl   03:00   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8216 ?        S    03:00   0:00 nginx: master process nginx -g daemon off;
      www-data     908  0.0  0.0  12288  8056 ?        S    03:00   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15700 ?        Ss   03:01   0:00 postgres: reports shop 10.0.4.22(57576) idle
      root        6401  0.7  0.1 138472 46756 ?        S    03:03   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -s
    output: |-
      Total: 13
      TCP:   414 (estab 4, closed 404, orphaned 0, timewait 123)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       2.8Gi        18Gi       137Mi       2.7Gi        20Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:04:44 UTC 2027
