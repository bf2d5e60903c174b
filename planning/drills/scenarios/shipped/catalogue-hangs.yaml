format: 1
name: catalogue-hangs
title: The catalogue hangs
level: advanced
briefing: You are on call for https://shop.example.com, and have a root shell on its host, shop-1. There nginx passes
  requests to the service shop, which keeps products and orders in PostgreSQL and sessions in Redis. Its pages are /,
  /products, /cart, /checkout and /health. `deploy history` lists its releases, and `deploy rollback` goes back one.
alert:
  name: HighErrorRate
  service: shop
  priority: P1
  summary: Requests for /products time out. A schema migration started at about the same time.
events:
- after_seconds: 60
  kind: complaint
  text: 'A customer writes: the list of products spins, and then shows an error.'
- after_seconds: 120
  kind: red_herring
  text: The author of the migration says that it is safe to kill, as its job tries again.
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
- text: The shop's queries time out. See what they are waiting for in pg_stat_activity.
  cost: 5
- text: Follow pg_blocking_pids(pid) until you reach a session that waits for no one.
- text: The dashboard's open transaction, pid 4107, heads the queue. End it with pg_terminate_backend.
  cost: 20
answer:
  culprit: The dashboard's open transaction, pid 4107
  spellings:
  - dashboard
  - '4107'
  - idle in transaction
  - idle transaction
  category: database_performance
  explanation: A dashboard read products and left its transaction open. The migration needs an exclusive lock on that
    table, so it waits, and every later query waits behind the migration. All the victims point to the migration, but
    it is a victim too. A lock_timeout in migrations would keep such a queue from forming.
misleads: true
good_path:
- curl -i https://shop.example.com/products
- journalctl -u shop -n 20
- psql -c "select pid, application_name, state, wait_event_type, pg_blocking_pids(pid), query from pg_stat_activity where
  datname = 'shop'"
- psql -c "select pg_terminate_backend(4107)"
- psql -c "select pid, application_name, state, wait_event_type, pg_blocking_pids(pid), query from pg_stat_activity where
  datname = 'shop'"
- curl -i https://shop.example.com/products
staged: Recorded from real nginx, PostgreSQL and Redis servers and a small real shop, on which each action was really
  applied. systemctl and journalctl were small scripts that stood in for systemd, so their own lines are staged, as are
  the older line of the release history, the earlier orders, the load average and the disks' names. A small stand-in was
  the name server. The recorder left its own processes out of ps, replaced the path of Python, and removed the version
  of the kernel. Each branch began on a fresh host, so times differ between states. After an action, only the requests,
  the system and the part at fault were recorded again. The story, its alerts and its hints are model-written.
actions:
- name: end-dashboard
  verdict: right
  why: With the head of the queue gone, the migration took a moment, and the queries behind it ran.
  commands:
  - psql -c "select pg_terminate_backend(4107)"
  - psql -c "select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'dashboard'"
  - kill 4107
  moves:
  - before: opening
    after: after-end-dashboard
    output: |2-
       pg_terminate_backend
      ----------------------
       t
      (1 row)
  - before: after-end-migration
    after: after-end-migration-and-end-dashboard
    output: |2-
       pg_terminate_backend
      ----------------------
       t
      (1 row)
- name: end-migration
  verdict: useless
  why: The queue cleared for a moment. Then the job tried again, and waited behind the same transaction.
  commands:
  - psql -c "select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'migrate'"
  - psql -c "select pg_cancel_backend(pid) from pg_stat_activity where application_name = 'migrate'"
  moves:
  - before: opening
    after: after-end-migration
    output: |2-
       pg_terminate_backend
      ----------------------
       t
      (1 row)
- name: cancel-dashboard
  verdict: useless
  why: Cancelling stops a running query, and this session runs none. Its transaction keeps the lock.
  commands:
  - psql -c "select pg_cancel_backend(4107)"
  moves:
  - output: |2-
       pg_cancel_backend
      -------------------
       t
      (1 row)
- name: restart-shop
  verdict: useless
  why: The shop's new queries join the same queue.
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
- name: restart-postgresql
  verdict: harmful
  why: It cleared the queue, but by ending every session and taking the database down, where ending one would have done.
  commands:
  - systemctl restart postgresql
  moves:
  - before: opening
    after: after-restart-postgresql
states:
- name: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:12:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:12:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:12:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:12:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:12:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:12:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:12:46 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:12:46 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:12:46 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:12:50 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:12:50 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:12:53 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:12:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:12:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:12:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:04 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:11 GMT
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
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEFa/t
      oi7I5afUF1s9q8iskEoT57o6HfvToi21npSXv5y7Tw2g6n5qoy6OQtEcoukqhXY6
      W8+L0wAfODpTX0KPnqNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQU8uh5qEnBk8Yq9540oCe11ba7e4wwHwYDVR0jBBgwFoAUnG8Kir6R
      nj1Ix1iHkZLUmKX/xQ4wCgYIKoZIzj0EAwIDRwAwRAIgRCjV0x4WTomEx65ibbQn
      08FrC4zACExt2teTm5/IEHgCIGwP8NMPz0o7a/82ksxLLpAJjLfNgPMqsRWClT+k
      q1+X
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
          Session-ID: 2EA1B4D5816E761F4D1BB2CA7DB239CFFCDA2806911DCA618ECA018C775A44AC
          Session-ID-ctx:
          Master-Key: CCD4ECF1C1083D688EAF09BCE45EDA43185254F96F27959B8F0682C6F7F3058493477E977CB6697139C303AA964C9DDE
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - 2b 25 af 38 6b 4a 0d 0a-4d bc 48 9e 2a 99 d1 08   +%.8kJ..M.H.*...
          0010 - 3a 13 91 71 60 47 ed 87-6c bb e4 57 39 73 95 0e   :..q`G..l..W9s..
          0020 - 7f 28 94 12 d6 fa 97 ee-6e d2 9e aa 76 9e 1d 20   .(......n...v..
          0030 - 74 af 2a c3 a3 25 52 db-ee 56 30 f1 d8 c7 84 6b   t.*..%R..V0....k
          0040 - 07 ac ce f5 3c aa 07 b3-6f 91 3b 7d 15 9d 1f 36   ....<...o.;}...6
          0050 - 49 56 f4 f0 3b 21 6d 95-8b 55 f3 58 87 2a 13 81   IV..;!m..U.X.*..
          0060 - 26 ce 7e f5 3c bf 8c bf-e5 b1 ff 0e 03 54 69 4d   &.~.<........TiM
          0070 - 20 8c 0a 72 2d 39 b0 d0-53 54 c9 bc 86 55 51 4c    ..r-9..ST...UQL
          0080 - 2f b8 3f cd 10 c4 39 c2-2d 61 12 06 19 1a 50 cf   /.?...9.-a....P.
          0090 - 5b c2 0f 31 94 3c 9a 8a-73 40 62 43 51 eb 5a f7   [..1.<..s@bCQ.Z.
          00a0 - a9 d7 4e 7b 7e 82 0a 2c-47 9c ae aa 35 56 25 bf   ..N{~..,G...5V%.
          00b0 - 75 74 73 65 2e 0f 71 2d-0b fd 68 ea c8 c0 38 e6   utse..q-..h...8.
          00c0 - b7 aa 57 e9 e0 9f f9 7a-65 97 e2 5a 59 94 67 8a   ..W....ze..ZY.g.

          Start Time: 1798773192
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
      SHA1 Fingerprint=55:DB:1E:C6:D3:46:52:10:9C:84:3E:E5:AF:37:59:F6:DA:F2:3B:57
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
                          04:15:af:ed:a2:2e:c8:e5:a7:d4:17:5b:3d:ab:c8:
                          ac:90:4a:13:e7:ba:3a:1d:fb:d3:a2:2d:b5:9e:94:
                          97:bf:9c:bb:4f:0d:a0:ea:7e:6a:a3:2e:8e:42:d1:
                          1c:a2:e9:2a:85:76:3a:5b:cf:8b:d3:00:1f:38:3a:
                          53:5f:42:8f:9e
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      F2:E8:79:A8:49:C1:93:C6:2A:F7:9E:34:A0:27:B5:D5:B6:BB:7B:8C
                  X509v3 Authority Key Identifier:
                      9C:6F:0A:8A:BE:91:9E:3D:48:C7:58:87:91:92:D4:98:A5:FF:C5:0E
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:44:28:d5:d3:1e:16:4e:89:84:c7:ae:62:6d:b4:
              27:d3:c1:6b:0b:8c:c0:08:4c:6d:da:d7:93:9b:9f:c8:10:78:
              02:20:6c:0f:f0:d3:0f:cf:4a:3b:6b:ff:36:92:cc:4b:2e:90:
              09:8c:b7:cd:80:f3:2a:b1:15:82:95:3f:a4:ab:5f:97
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec  2 03:00:00 2026 GMT
      notAfter=Mar  2 03:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=55:DB:1E:C6:D3:46:52:10:9C:84:3E:E5:AF:37:59:F6:DA:F2:3B:57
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
                          04:15:af:ed:a2:2e:c8:e5:a7:d4:17:5b:3d:ab:c8:
                          ac:90:4a:13:e7:ba:3a:1d:fb:d3:a2:2d:b5:9e:94:
                          97:bf:9c:bb:4f:0d:a0:ea:7e:6a:a3:2e:8e:42:d1:
                          1c:a2:e9:2a:85:76:3a:5b:cf:8b:d3:00:1f:38:3a:
                          53:5f:42:8f:9e
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      F2:E8:79:A8:49:C1:93:C6:2A:F7:9E:34:A0:27:B5:D5:B6:BB:7B:8C
                  X509v3 Authority Key Identifier:
                      9C:6F:0A:8A:BE:91:9E:3D:48:C7:58:87:91:92:D4:98:A5:FF:C5:0E
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:44:28:d5:d3:1e:16:4e:89:84:c7:ae:62:6d:b4:
              27:d3:c1:6b:0b:8c:c0:08:4c:6d:da:d7:93:9b:9f:c8:10:78:
              02:20:6c:0f:f0:d3:0f:cf:4a:3b:6b:ff:36:92:cc:4b:2e:90:
              09:8c:b7:cd:80:f3:2a:b1:15:82:95:3f:a4:ab:5f:97
  - command: ls -lah /etc/nginx/tls
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root  80 Jan  1 03:06 .
      drwxr-xr-x 4 root root 100 Jan  1 03:06 ..
      -rw------- 1 root root 241 Jan  1 03:06 shop.key
      -rw-r--r-- 1 root root 579 Jan  1 03:06 shop.pem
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
      drwxr-xr-x  4 root root  100 Jan  1 03:06 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 03:06 conf.d
      -rw-r--r--  1 root root  199 Jan  1 03:06 nginx.conf
      drwxr-xr-x  2 root root   80 Jan  1 03:06 tls
  - command: ls -lah /etc/nginx/conf.d
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 03:06 .
      drwxr-xr-x 4 root root 100 Jan  1 03:06 ..
      -rw-r--r-- 1 root root 271 Jan  1 03:06 shop.conf
  - command: pg_isready
    output: 127.0.0.1:5432 - accepting connections
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 03:06:33.202169+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6091
      ,,717,,10,postgres,,,,,2027-01-01 03:06:33.202461+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6091
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,39524,2027-01-01 03:06:43.836249+00,,2027-01-01 03:06:43.886326+00,2027-01-01 03:06:43.889814+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6091
      16384,shop,4107,,16386,reports,dashboard,10.0.4.22,,39560,2027-01-01 03:06:49.460198+00,2027-01-01 03:06:49.505078+00,2027-01-01 03:06:49.525111+00,2027-01-01 03:06:49.526416+00,Client,ClientRead,idle in transaction,,,,"SELECT name, in_stock FROM products ORDER BY name",client backend,{},6091
      16384,shop,4188,,16385,shop,migrate,10.0.4.23,,50226,2027-01-01 03:07:09.580767+00,2027-01-01 03:07:09.614029+00,2027-01-01 03:07:09.614029+00,2027-01-01 03:07:09.614031+00,Lock,relation,active,727,727,,ALTER TABLE products ADD COLUMN weight integer,client backend,{4107},6091
      16384,shop,4203,,16385,shop,shop,10.0.4.12,,38360,2027-01-01 03:07:12.621686+00,2027-01-01 03:07:12.687132+00,2027-01-01 03:07:12.687132+00,2027-01-01 03:07:12.687136+00,Lock,relation,active,,727,,SELECT count(*) FROM products WHERE in_stock,client backend,{4188},6091
      16384,shop,4212,,16385,shop,shop,10.0.4.12,,38412,2027-01-01 03:07:15.651202+00,2027-01-01 03:07:15.667967+00,2027-01-01 03:07:15.667967+00,2027-01-01 03:07:15.667969+00,Lock,relation,active,,727,,SELECT count(*) FROM products WHERE in_stock,client backend,{4188},6091
      16384,shop,4221,,16385,shop,shop,10.0.4.12,,38448,2027-01-01 03:07:18.679603+00,2027-01-01 03:07:18.729472+00,2027-01-01 03:07:18.729472+00,2027-01-01 03:07:18.729476+00,Lock,relation,active,,727,,SELECT count(*) FROM products WHERE in_stock,client backend,{4188},6091
      16384,shop,4230,,16385,shop,shop,10.0.4.12,,38460,2027-01-01 03:07:21.844866+00,2027-01-01 03:07:21.892361+00,2027-01-01 03:07:21.892361+00,2027-01-01 03:07:21.892362+00,Lock,relation,active,,727,,SELECT count(*) FROM products WHERE in_stock,client backend,{4188},6091
      16384,shop,6091,,10,postgres,psql,127.0.0.1,,40340,2027-01-01 03:13:14.192586+00,2027-01-01 03:13:14.216015+00,2027-01-01 03:13:14.216015+00,2027-01-01 03:13:14.216019+00,,,active,,727,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6091
      ,,710,,,,,,,,2027-01-01 03:06:33.164167+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6091
      ,,709,,,,,,,,2027-01-01 03:06:33.161322+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6091
      ,,715,,,,,,,,2027-01-01 03:06:33.201902+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6091
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:13:14.339983+00,0/193A890,f,shop,2027-01-01 03:06:33.131305+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,10/71,6095,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,10/71,,,,,10/71,6095,ExclusiveLock,t,t,,
      virtualxid,,,,,9/2,,,,,9/2,4230,ExclusiveLock,t,t,,
      virtualxid,,,,,8/2,,,,,8/2,4221,ExclusiveLock,t,t,,
      virtualxid,,,,,7/2,,,,,7/2,4212,ExclusiveLock,t,t,,
      virtualxid,,,,,6/2,,,,,6/2,4203,ExclusiveLock,t,t,,
      virtualxid,,,,,5/2,,,,,5/2,4188,ExclusiveLock,t,t,,
      relation,16384,16395,,,,,,,,4/10,4107,AccessShareLock,t,t,,products_pkey
      virtualxid,,,,,4/10,,,,,4/10,4107,ExclusiveLock,t,t,,
      relation,16384,16388,,,,,,,,4/10,4107,AccessShareLock,t,f,,products
      relation,16384,16388,,,,,,,,9/2,4230,AccessShareLock,f,f,2027-01-01 03:07:21.892519+00,products
      relation,16384,16388,,,,,,,,7/2,4212,AccessShareLock,f,f,2027-01-01 03:07:15.668147+00,products
      relation,16384,16388,,,,,,,,5/2,4188,AccessExclusiveLock,f,f,2027-01-01 03:07:09.614579+00,products
      transactionid,,,,,,727,,,,5/2,4188,ExclusiveLock,t,f,,
      relation,16384,16388,,,,,,,,8/2,4221,AccessShareLock,f,f,2027-01-01 03:07:18.729775+00,products
      relation,16384,16388,,,,,,,,6/2,4203,AccessShareLock,f,f,2027-01-01 03:07:12.687426+00,products
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: 'ERROR:  canceling statement due to lock timeout'
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,12,7634279
      16384,shop,-1,12,7814503
      1,template1,-1,12,7634279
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
      000000010000000000000001,16777216,2027-01-01 03:13:09+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
  - command: psql --csv -c "select * from pg_stat_replication"
    output: pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,backend_xmin,state,sent_lsn,write_lsn,flush_lsn,replay_lsn,write_lag,flush_lag,replay_lag,sync_priority,sync_state,reply_time
  - command: psql --csv -c "select * from pg_stat_archiver"
    output: |-
      archived_count,last_archived_wal,last_archived_time,failed_count,last_failed_wal,last_failed_time,stats_reset
      0,,,0,,,2027-01-01 03:06:22.846047+00
  - command: psql --csv -c "select * from pg_prepared_xacts"
    output: transaction,gid,prepared,owner,database
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,90,1561,399,299,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,15,0,87,2035,6154,907,0,0,0,0,0,0,0,,,0,0,107.222,88.718,0,1,0,0,0,
      16384,shop,8,78,12,20,9343,11187,3743,573,20,0,0,0,0,0,,,0,0,46494.545,35068.992,228.283,37,0,0,0,
      1,template1,0,889,0,1053,85636,76396,24924,17554,580,28,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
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
    output: 'ERROR:  canceling statement due to lock timeout'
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
      2027-01-01 03:06:33.130 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:06:33.130 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:06:33.130 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:06:33.130 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:06:33.168 GMT [711] LOG:  database system was shut down at 2027-01-01 03:06:31 GMT
      2027-01-01 03:06:33.220 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:06:33.580 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 03:07:10.624 GMT [4188] shop@shop LOG:  process 4188 still waiting for AccessExclusiveLock on relation 16388 of database 16384 after 1009.495 ms
      2027-01-01 03:07:10.624 GMT [4188] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188.
      2027-01-01 03:07:10.624 GMT [4188] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:07:13.689 GMT [4203] shop@shop LOG:  process 4203 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.532 ms at character 22
      2027-01-01 03:07:13.689 GMT [4203] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203.
      2027-01-01 03:07:13.689 GMT [4203] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:16.672 GMT [4212] shop@shop LOG:  process 4212 still waiting for AccessShareLock on relation 16388 of database 16384 after 1003.895 ms at character 22
      2027-01-01 03:07:16.672 GMT [4212] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212.
      2027-01-01 03:07:16.672 GMT [4212] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:19.729 GMT [4221] shop@shop LOG:  process 4221 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.097 ms at character 22
      2027-01-01 03:07:19.729 GMT [4221] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221.
      2027-01-01 03:07:19.729 GMT [4221] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:22.892 GMT [4230] shop@shop LOG:  process 4230 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.082 ms at character 22
      2027-01-01 03:07:22.892 GMT [4230] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230.
      2027-01-01 03:07:22.892 GMT [4230] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:53.316 GMT [4232] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:08:53.418 GMT [4235] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:09:53.383 GMT [4238] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:10:53.341 GMT [4241] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:11:33.268 GMT [709] LOG:  checkpoint starting: time
      2027-01-01 03:11:53.382 GMT [4244] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:12:33.077 GMT [6003] shop@shop LOG:  process 6003 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.131 ms at character 22
      2027-01-01 03:12:33.077 GMT [6003] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6003.
      2027-01-01 03:12:33.077 GMT [6003] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:35.076 GMT [6003] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:35.076 GMT [6003] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:37.857 GMT [6014] shop@shop LOG:  process 6014 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.706 ms at character 22
      2027-01-01 03:12:37.857 GMT [6014] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6014.
      2027-01-01 03:12:37.857 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:39.854 GMT [6014] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:39.854 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:41.358 GMT [6021] shop@shop LOG:  process 6021 still waiting for AccessShareLock on relation 16388 of database 16384 after 1004.253 ms at character 22
      2027-01-01 03:12:41.358 GMT [6021] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6021.
      2027-01-01 03:12:41.358 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:43.354 GMT [6021] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:43.354 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:44.685 GMT [6024] shop@shop LOG:  process 6024 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.594 ms at character 22
      2027-01-01 03:12:44.685 GMT [6024] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6024.
      2027-01-01 03:12:44.685 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:46.688 GMT [6024] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:46.688 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:48.147 GMT [6031] shop@shop LOG:  process 6031 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.156 ms at character 22
      2027-01-01 03:12:48.147 GMT [6031] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6031.
      2027-01-01 03:12:48.147 GMT [6031] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:50.147 GMT [6031] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:50.147 GMT [6031] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:51.659 GMT [6036] shop@shop LOG:  process 6036 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.540 ms at character 22
      2027-01-01 03:12:51.659 GMT [6036] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6036.
      2027-01-01 03:12:51.659 GMT [6036] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:53.409 GMT [6037] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:12:53.657 GMT [6036] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:53.657 GMT [6036] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:55.193 GMT [6041] shop@shop LOG:  process 6041 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.297 ms at character 22
      2027-01-01 03:12:55.193 GMT [6041] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6041.
      2027-01-01 03:12:55.193 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:57.196 GMT [6041] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:57.196 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:58.529 GMT [6051] shop@shop LOG:  process 6051 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.644 ms at character 22
      2027-01-01 03:12:58.529 GMT [6051] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6051.
      2027-01-01 03:12:58.529 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:00.528 GMT [6051] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:00.528 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:02.411 GMT [6058] shop@shop LOG:  process 6058 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.109 ms at character 22
      2027-01-01 03:13:02.411 GMT [6058] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6058.
      2027-01-01 03:13:02.411 GMT [6058] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:04.411 GMT [6058] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:04.411 GMT [6058] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:06.080 GMT [6062] shop@shop LOG:  process 6062 still waiting for AccessShareLock on relation 16388 of database 16384 after 1007.258 ms at character 22
      2027-01-01 03:13:06.080 GMT [6062] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6062.
      2027-01-01 03:13:06.080 GMT [6062] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:07.982 GMT [709] LOG:  checkpoint complete: wrote 945 buffers (46.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=94.714 s, sync=0.001 s, total=94.715 s; sync files=317, longest=0.001 s, average=0.000 s; distance=4328 kB, estimate=4328 kB
      2027-01-01 03:13:08.073 GMT [6062] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:08.073 GMT [6062] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:09.813 GMT [6069] shop@shop LOG:  process 6069 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.102 ms at character 22
      2027-01-01 03:13:09.813 GMT [6069] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6069.
      2027-01-01 03:13:09.813 GMT [6069] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:11.815 GMT [6069] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:11.815 GMT [6069] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:15.566 GMT [6097] postgres@shop LOG:  process 6097 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.105 ms
      2027-01-01 03:13:15.566 GMT [6097] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6097.
      2027-01-01 03:13:15.566 GMT [6097] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:13:16.569 GMT [6097] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:13:16.569 GMT [6097] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:13:19.232 GMT [6123] postgres@shop LOG:  process 6123 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.658 ms
      2027-01-01 03:13:19.232 GMT [6123] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6123.
      2027-01-01 03:13:19.232 GMT [6123] postgres@shop STATEMENT:  SELECT a.attname,
                pg_catalog.format_type(a.atttypid, a.atttypmod),
                (SELECT pg_catalog.pg_get_expr(d.adbin, d.adrelid, true)
                 FROM pg_catalog.pg_attrdef d
                 WHERE d.adrelid = a.attrelid AND d.adnum = a.attnum AND a.atthasdef),
                a.attnotnull,
                (SELECT c.collname FROM pg_catalog.pg_collation c, pg_catalog.pg_type t
                 WHERE c.oid = a.attcollation AND t.oid = a.atttypid AND a.attcollation <> t.typcollation) AS attcollation,
                a.attidentity,
                a.attgenerated
              FROM pg_catalog.pg_attribute a
              WHERE a.attrelid = '16388' AND a.attnum > 0 AND NOT a.attisdropped
              ORDER BY a.attnum;
      2027-01-01 03:13:20.236 GMT [6123] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:13:20.236 GMT [6123] postgres@shop STATEMENT:  SELECT a.attname,
                pg_catalog.format_type(a.atttypid, a.atttypmod),
                (SELECT pg_catalog.pg_get_expr(d.adbin, d.adrelid, true)
                 FROM pg_catalog.pg_attrdef d
                 WHERE d.adrelid = a.attrelid AND d.adnum = a.attnum AND a.atthasdef),
                a.attnotnull,
                (SELECT c.collname FROM pg_catalog.pg_collation c, pg_catalog.pg_type t
                 WHERE c.oid = a.attcollation AND t.oid = a.atttypid AND a.attcollation <> t.typcollation) AS attcollation,
                a.attidentity,
                a.attgenerated
              FROM pg_catalog.pg_attribute a
              WHERE a.attrelid = '16388' AND a.attnum > 0 AND NOT a.attisdropped
              ORDER BY a.attnum;
  - command: ls -lah /var/lib/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:06 .
      drwxr-xr-x 28 root     root     4.0K Jan  1 02:28 ..
      drwx------ 19 postgres postgres  540 Jan  1 03:06 data
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 03:06 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:06 ..
      -rw-------  1 postgres postgres    3 Jan  1 03:06 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 03:06 base
      -rw-------  1 postgres postgres   42 Jan  1 03:06 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 03:08 global
      drwx------  2 postgres postgres   40 Jan  1 03:06 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 03:06 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 03:06 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 03:06 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 03:11 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 03:06 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 03:06 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 03:06 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 03:06 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 03:06 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 03:06 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 03:06 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 03:06 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 03:06 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 03:06 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 03:06 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 03:06 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 03:06 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 03:06 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 03:06 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 03:06 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:06 .
      drwx------ 19 postgres postgres 540 Jan  1 03:06 ..
      -rw-------  1 postgres postgres 16M Jan  1 03:13 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:06 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 16K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 03:06 .
      drwxr-xr-x 5 root     root     120 Jan  1 03:06 ..
      -rw------- 1 postgres postgres 13K Jan  1 03:13 postgresql.log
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
      run_id:41de6e42170d96db4c0ef438026c01e777605bde
      tcp_port:6379
      server_time_usec:1798773202136103
      uptime_in_seconds:408
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3611090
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
      used_memory:1055816
      used_memory_human:1.01M
      used_memory_rss:12361728
      used_memory_rss_human:11.79M
      used_memory_peak:1055816
      used_memory_peak_human:1.01M
      used_memory_peak_perc:100.23%
      used_memory_overhead:878688
      used_memory_startup:876136
      used_memory_dataset:177128
      used_memory_dataset_perc:98.58%
      allocator_allocated:1854688
      allocator_active:2015232
      allocator_resident:4685824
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
      allocator_rss_ratio:2.33
      allocator_rss_bytes:2670592
      rss_overhead_ratio:2.64
      rss_overhead_bytes:7675904
      mem_fragmentation_ratio:12.18
      mem_fragmentation_bytes:11346544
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
      rdb_changes_since_last_save:7
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798772794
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
      total_connections_received:5
      total_commands_processed:11
      instantaneous_ops_per_sec:1
      total_net_input_bytes:12733
      total_net_output_bytes:370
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
      expire_cycle_cpu_milliseconds:25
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
      total_error_replies:3
      dump_payload_sanitizations:0
      total_reads_processed:15
      total_writes_processed:11
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:1
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:61a99484d242cbac02b332b803d86a901aacfad8
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.212965
      used_cpu_user:0.304758
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.211658
      used_cpu_user_main_thread:0.305966

      # Modules

      # Errorstats
      errorstat_ERR:count=3

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=7,expires=6,avg_ttl=86189643
  - command: redis-cli config get '*'
    output: |-
      tracking-table-max-keys
      1000000
      tls-dh-params-file

      enable-module-command
      no
      active-defrag-threshold-upper
      100
      shutdown-on-sigint
      default
      cluster-link-sendbuf-limit
      0
      appendfilename
      appendonly.aof
      replica-announced
      yes
      repl-disable-tcp-nodelay
      no
      lazyfree-lazy-eviction
      no
      tcp-keepalive
      300
      hash-max-listpack-entries
      512
      repl-timeout
      60
      socket-mark-id
      0
      tls-client-cert-file

      cluster-require-full-coverage
      yes
      slave-ignore-maxmemory
      yes
      cluster-migration-barrier
      1
      tls-session-cache-size
      20480
      crash-memcheck-enabled
      yes
      tcp-backlog
      511
      syslog-ident
      redis
      enable-debug-command
      no
      pidfile

      supervised
      no
      masteruser

      cluster-replica-no-failover
      no
      acl-pubsub-default
      resetchannels
      propagation-error-behavior
      ignore
      aof_rewrite_cpulist

      activerehashing
      yes
      always-show-logo
      no
      tls-cluster
      no
      tls-ca-cert-file

      busy-reply-threshold
      5000
      slave-announce-port
      0
      rdb-del-sync-files
      no
      tls-ciphers

      repl-diskless-sync-delay
      5
      repl-backlog-ttl
      3600
      tls-ciphersuites

      set-proc-title
      yes
      replica-priority
      100
      dir
      /var/lib/redis
      rdb-save-incremental-fsync
      yes
      min-slaves-to-write
      0
      stream-node-max-entries
      100
      latency-monitor-threshold
      0
      masterauth

      proc-title-template
      {title} {listen-addr} {server-mode}
      active-expire-effort
      1
      cluster-slave-validity-factor
      10
      unixsocket

      jemalloc-bg-thread
      yes
      requirepass

      shutdown-on-sigterm
      default
      client-query-buffer-limit
      1073741824
      cluster-slave-no-failover
      no
      tls-auth-clients
      yes
      active-defrag-cycle-min
      1
      tls-ca-cert-dir

      port
      6379
      cluster-announce-tls-port
      0
      shutdown-timeout
      10
      hash-max-listpack-value
      64
      list-max-listpack-size
      -2
      daemonize
      no
      tls-key-file-pass

      tls-client-key-file

      bgsave_cpulist

      aof-load-truncated
      yes
      no-appendfsync-on-rewrite
      no
      bind
      127.0.0.1
      repl-diskless-sync
      yes
      rdbcompression
      yes
      slave-announce-ip

      appendonly
      no
      replica-serve-stale-data
      yes
      min-replicas-max-lag
      10
      io-threads
      1
      io-threads-do-reads
      no
      rdbchecksum
      yes
      replica-read-only
      yes
      cluster-announce-ip

      repl-diskless-sync-max-replicas
      0
      cluster-enabled
      no
      tls-client-key-file-pass

      loglevel
      notice
      tls-key-file

      unixsocketperm
      0
      list-max-ziplist-size
      -2
      active-defrag-max-scan-fields
      1000
      slowlog-log-slower-than
      10000
      lazyfree-lazy-user-del
      no
      hash-max-ziplist-entries
      512
      zset-max-listpack-entries
      128
      proto-max-bulk-len
      536870912
      replica-ignore-disk-write-errors
      no
      slave-serve-stale-data
      yes
      cluster-allow-replica-migration
      yes
      crash-log-enabled
      yes
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      repl-ping-replica-period
      10
      appenddirname
      appendonlydir
      lfu-decay-time
      1
      repl-backlog-size
      1048576
      lazyfree-lazy-server-del
      no
      protected-mode
      yes
      slave-priority
      100
      oom-score-adj
      no
      stream-node-max-bytes
      4096
      aof-timestamp-enabled
      no
      tls-session-caching
      yes
      tls-session-cache-timeout
      300
      databases
      16
      hll-sparse-max-bytes
      3000
      list-compress-depth
      0
      cluster-replica-validity-factor
      10
      replica-announce-ip

      zset-max-listpack-value
      64
      bind-source-addr

      cluster-port
      0
      lua-time-limit
      5000
      latency-tracking
      yes
      repl-ping-slave-period
      10
      dynamic-hz
      yes
      cluster-node-timeout
      15000
      timeout
      0
      notify-keyspace-events

      maxmemory-eviction-tenacity
      10
      appendfsync
      everysec
      tls-replication
      no
      slave-read-only
      yes
      ignore-warnings

      replicaof

      maxmemory-policy
      noeviction
      maxmemory-samples
      5
      set-max-intset-entries
      512
      zset-max-ziplist-value
      64
      cluster-allow-pubsubshard-when-down
      yes
      repl-diskless-load
      disabled
      active-defrag-ignore-bytes
      104857600
      replica-lazy-flush
      no
      maxmemory
      67108864
      dbfilename
      dump.rdb
      active-defrag-threshold-lower
      10
      hash-max-ziplist-value
      64
      bio_cpulist

      maxclients
      10000
      slowlog-max-len
      128
      cluster-config-file
      nodes.conf
      cluster-announce-hostname

      lfu-log-factor
      10
      tls-prefer-server-ciphers
      no
      cluster-preferred-endpoint-type
      ip
      logfile
      /var/log/redis/redis-server.log
      auto-aof-rewrite-percentage
      100
      lazyfree-lazy-expire
      no
      cluster-allow-reads-when-down
      no
      acllog-max-len
      128
      activedefrag
      no
      replica-announce-port
      0
      min-slaves-max-lag
      10
      latency-tracking-info-percentiles
      50 99 99.9
      replica-ignore-maxmemory
      yes
      slave-lazy-flush
      no
      disable-thp
      yes
      cluster-announce-bus-port
      0
      lazyfree-lazy-user-flush
      no
      min-replicas-to-write
      0
      server_cpulist

      cluster-announce-port
      0
      auto-aof-rewrite-min-size
      67108864
      aclfile

      zset-max-ziplist-entries
      128
      save
      5 100
      active-defrag-cycle-max
      25
      aof-rewrite-incremental-fsync
      yes
      tls-cert-file

      maxmemory-clients
      0
      slaveof

      aof-disable-auto-gc
      no
      sanitize-dump-payload
      no
      hz
      10
      oom-score-adj-values
      0 200 800
      aof-use-rdb-preamble
      yes
      tls-protocols

      syslog-enabled
      no
      enable-protected-configs
      no
      tls-port
      0
      stop-writes-on-bgsave-error
      yes
      syslog-facility
      local0
  - command: redis-cli dbsize
    output: '7'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:36284 laddr=127.0.0.1:6379 fd=7 name=shop age=399 idle=23 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=10 addr=127.0.0.1:41432 laddr=127.0.0.1:6379 fd=8 name= age=1 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=0 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798772794'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:c65f0291"' with 2000 bytes

      -------- summary -------

      Sampled 7 keys in the keyspace!
      Total key length in bytes is 101 (avg len 14.43)

      Biggest string found '"session:c65f0291"' has 2000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      7 strings with 12001 bytes (100.00% of keys, avg size 1714.43)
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
      802:C 01 Jan 2027 03:06:34.064 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:06:34.064 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:06:34.064 # Configuration loaded
      802:M 01 Jan 2027 03:06:34.064 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:06:34.065 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:06:34.065 # Server initialized
      802:M 01 Jan 2027 03:06:34.065 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:06:34.110 * Ready to accept connections
  - command: ls -lah /var/lib/redis
    output: |-
      total 4.0K
      drwxr-xr-x  2 redis redis   40 Jan  1 03:06 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 root root   60 Jan  1 03:06 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      -rw-r--r--  1 root root  128 Jan  1 03:06 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis  60 Jan  1 03:06 .
      drwxr-xr-x 5 root  root  120 Jan  1 03:06 ..
      -rw-r--r-- 1 redis redis 950 Jan  1 03:06 redis-server.log
  - command: systemctl status shop
    output: |-
      ● shop.service
           Active: active (running) since Fri 2027-01-01 03:06:36 UTC
         Main PID: 1206
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Active: active (running) since Fri 2027-01-01 03:06:34 UTC
         Main PID: 902
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Active: active (running) since Fri 2027-01-01 03:06:32 UTC
         Main PID: 702
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Active: active (running) since Fri 2027-01-01 03:06:33 UTC
         Main PID: 802
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:06:36,317 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:06:36,429 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:06:42,822 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:06:44,769 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:06:45,540 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:06:46,536 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:06:47,716 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:06:48,337 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:06:49,390 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:12:35,110 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:35,110 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:12:35,533 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:12:35,948 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:12:39,867 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:39,868 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:12:40,120 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:12:43,376 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:43,384 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:12:46,724 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:46,724 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:12:46,844 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:12:46,961 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:12:50,148 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:50,148 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:12:50,343 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:12:53,658 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:53,658 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:12:57,200 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:57,200 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:12:57,345 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:12:57,448 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:13:00,529 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:00,532 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:13:00,954 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:13:04,428 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:04,428 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:13:08,089 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:08,090 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:13:08,512 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:13:11,823 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:11,823 shop-1 shop[1206]: INFO GET /checkout 503
  - command: journalctl -u nginx
    output: '2027-01-01 03:06:34,941 shop-1 systemd[1]: Started nginx.service.'
  - command: journalctl -u postgresql
    output: |-
      2027-01-01 03:06:32,621 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:06:33.130 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:06:33.130 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u redis-server
    output: '2027-01-01 03:06:33,858 shop-1 systemd[1]: Started redis-server.service.'
  - command: deploy history
    output: |-
      2026-12-25 19:49:20 deployed shop 2.3.0
      2027-01-01 03:06:43 deployed shop 2.4.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 19:49:20 deployed shop 2.3.0
      2027-01-01 03:06:43 deployed shop 2.4.0
  - command: cat /var/log/nginx/error.log
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:12:35 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:12:35 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:12:35 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:12:39 +0000] "GET /products HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:12:40 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:12:43 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:12:57 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:12:57 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:12:57 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:00 +0000] "GET /products HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:00 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:04 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:08 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:08 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:11 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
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
      drwxr-xr-x 3 root root 80 Jan  1 03:06 .
      drwxr-xr-x 3 root root 60 Jan  1 03:06 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:06 current -> /srv/shop/releases/2.4.0
      drwxr-xr-x 4 root root 80 Jan  1 03:06 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:06 .
      drwxr-xr-x 3 root root 80 Jan  1 03:06 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:06 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:06 2.4.0
  - command: ls -lah /srv/shop/current/
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:06 .
      drwxr-xr-x 4 root root   80 Jan  1 03:06 ..
      -rw-r--r-- 1 root root 2.3K Jan  1 03:06 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:06 pricing.py
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:06 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root       80 Jan  1 03:06 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:06 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:06 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:06 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:06 .
      drwxr-xr-x 5 root root  120 Jan  1 03:06 ..
      -rw-r--r-- 1 root root 1.9K Jan  1 03:13 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:06 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   28K  2.0G   1% /var/log
      tmpfs           320M   46M  275M  15% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Inodes IUsed   IFree IUse% Mounted on
      tmpfs          3085148    10 3085138    1% /srv
      tmpfs          3085148     9 3085139    1% /var/log
      tmpfs          3085148  1307 3083841    1% /var/lib/postgresql
      tmpfs          3085148     1 3085147    1% /var/lib/redis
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
      postgres     702  0.0  0.0  91668 21048 ?        S    03:06   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5700 ?        Ss   03:06   0:00 postgres: logger
      postgres     709  0.0  0.0  91936 22308 ?        Ss   03:06   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6648 ?        Ss   03:06   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6748 ?        Ss   03:06   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9168 ?        Ss   03:06   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8460 ?        Ss   03:06   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12296 ?        Sl   03:06   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8172 ?        S    03:06   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  7984 ?        S    03:06   0:00 nginx: worker process
      root        1206  0.1  0.1 138476 46248 ?        S    03:06   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15716 ?        Ss   03:06   0:00 postgres: reports shop 10.0.4.22(39524) idle
      postgres    4107  0.0  0.0  93796 15848 ?        Ss   03:06   0:00 postgres: reports shop 10.0.4.22(39560) idle in transaction
      postgres    4188  0.0  0.0  93660 13436 ?        Ss   03:07   0:00 postgres: shop shop 10.0.4.23(50226) ALTER TABLE waiting
      postgres    4203  0.0  0.0  93660 13272 ?        Ss   03:07   0:00 postgres: shop shop 10.0.4.12(38360) SELECT waiting
      postgres    4212  0.0  0.0  93660 13272 ?        Ss   03:07   0:00 postgres: shop shop 10.0.4.12(38412) SELECT waiting
      postgres    4221  0.0  0.0  93660 13272 ?        Ss   03:07   0:00 postgres: shop shop 10.0.4.12(38448) SELECT waiting
      postgres    4230  0.0  0.0  93660 13272 ?        Ss   03:07   0:00 postgres: shop shop 10.0.4.12(38460) SELECT waiting
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=907,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=907,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1206,fd=3))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 25
      TCP:   330 (estab 16, closed 308, orphaned 0, timewait 80)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       22        21        1
      INET      22        21        1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       2.9Gi        18Gi       339Mi       2.4Gi        20Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:13:28 UTC 2027
  - command: hostname
    output: shop-1
  - command: whoami
    output: root
  - command: getent hosts shop.example.com
    output: 127.0.0.1       localhost shop-1 shop.example.com
- name: after-end-dashboard
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 2}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:13:39 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:13:39 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:13:39 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:13:39 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:13:39 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:13:40 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 5}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 03:06:33.202169+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6294
      ,,717,,10,postgres,,,,,2027-01-01 03:06:33.202461+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6294
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,39524,2027-01-01 03:06:43.836249+00,,2027-01-01 03:06:43.886326+00,2027-01-01 03:06:43.889814+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6294
      16384,shop,6294,,10,postgres,psql,127.0.0.1,,47872,2027-01-01 03:13:46.976355+00,2027-01-01 03:13:47.063975+00,2027-01-01 03:13:47.063975+00,2027-01-01 03:13:47.063977+00,,,active,,732,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6294
      16384,shop,4188,,16385,shop,migrate,10.0.4.23,,50226,2027-01-01 03:07:09.580767+00,,2027-01-01 03:07:09.614029+00,2027-01-01 03:13:32.405501+00,Client,ClientRead,idle,,,,ALTER TABLE products ADD COLUMN weight integer,client backend,{},6294
      16384,shop,4203,,16385,shop,shop,10.0.4.12,,38360,2027-01-01 03:07:12.621686+00,,2027-01-01 03:07:12.687132+00,2027-01-01 03:13:32.407185+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6294
      16384,shop,4212,,16385,shop,shop,10.0.4.12,,38412,2027-01-01 03:07:15.651202+00,,2027-01-01 03:07:15.667967+00,2027-01-01 03:13:32.4064+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6294
      16384,shop,4221,,16385,shop,shop,10.0.4.12,,38448,2027-01-01 03:07:18.679603+00,,2027-01-01 03:07:18.729472+00,2027-01-01 03:13:32.407883+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6294
      16384,shop,4230,,16385,shop,shop,10.0.4.12,,38460,2027-01-01 03:07:21.844866+00,,2027-01-01 03:07:21.892361+00,2027-01-01 03:13:32.408645+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6294
      ,,710,,,,,,,,2027-01-01 03:06:33.164167+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6294
      ,,709,,,,,,,,2027-01-01 03:06:33.161322+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6294
      ,,715,,,,,,,,2027-01-01 03:06:33.201902+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6294
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:13:47.558241+00,0/193F9A0,f,shop,2027-01-01 03:06:33.131305+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/49,6298,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/49,,,,,4/49,6298,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,20,9120,0,0,480,0,0,0,480,0,480,480,,,,,0,0,0,0,90112,24576
      16398,public,orders,2,0,0,0,5,0,0,0,5,0,5,5,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,16,7634279
      16384,shop,-1,16,7814503
      1,template1,-1,16,7634279
      4,template0,-1,16,7471619
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000001,16777216,2027-01-01 03:13:43+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,2515,705,532,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,17,0,87,2108,7029,921,0,0,0,0,0,0,0,,,0,0,107.222,88.718,0,1,0,0,0,
      16384,shop,7,162,15,20,20299,26475,9975,578,21,0,0,0,0,0,,,0,0,2340155.065,40191.783,475.162,73,0,0,1,
      1,template1,0,889,0,1053,85636,76396,24924,17554,580,28,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: psql -c '\d products'
    output: |2-
                                   Table "public.products"
        Column  |  Type   | Collation | Nullable |               Default
      ----------+---------+-----------+----------+--------------------------------------
       id       | integer |           | not null | nextval('products_id_seq'::regclass)
       name     | text    |           |          |
       in_stock | boolean |           |          | true
       weight   | integer |           |          |
      Indexes:
          "products_pkey" PRIMARY KEY, btree (id)
  - command: cat /var/log/postgresql/postgresql.log
    output: |-
      2027-01-01 03:06:33.130 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:06:33.130 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:06:33.130 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:06:33.130 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:06:33.168 GMT [711] LOG:  database system was shut down at 2027-01-01 03:06:31 GMT
      2027-01-01 03:06:33.220 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:06:33.580 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 03:07:10.624 GMT [4188] shop@shop LOG:  process 4188 still waiting for AccessExclusiveLock on relation 16388 of database 16384 after 1009.495 ms
      2027-01-01 03:07:10.624 GMT [4188] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188.
      2027-01-01 03:07:10.624 GMT [4188] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:07:13.689 GMT [4203] shop@shop LOG:  process 4203 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.532 ms at character 22
      2027-01-01 03:07:13.689 GMT [4203] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203.
      2027-01-01 03:07:13.689 GMT [4203] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:16.672 GMT [4212] shop@shop LOG:  process 4212 still waiting for AccessShareLock on relation 16388 of database 16384 after 1003.895 ms at character 22
      2027-01-01 03:07:16.672 GMT [4212] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212.
      2027-01-01 03:07:16.672 GMT [4212] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:19.729 GMT [4221] shop@shop LOG:  process 4221 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.097 ms at character 22
      2027-01-01 03:07:19.729 GMT [4221] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221.
      2027-01-01 03:07:19.729 GMT [4221] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:22.892 GMT [4230] shop@shop LOG:  process 4230 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.082 ms at character 22
      2027-01-01 03:07:22.892 GMT [4230] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230.
      2027-01-01 03:07:22.892 GMT [4230] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:53.316 GMT [4232] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:08:53.418 GMT [4235] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:09:53.383 GMT [4238] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:10:53.341 GMT [4241] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:11:33.268 GMT [709] LOG:  checkpoint starting: time
      2027-01-01 03:11:53.382 GMT [4244] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:12:33.077 GMT [6003] shop@shop LOG:  process 6003 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.131 ms at character 22
      2027-01-01 03:12:33.077 GMT [6003] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6003.
      2027-01-01 03:12:33.077 GMT [6003] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:35.076 GMT [6003] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:35.076 GMT [6003] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:37.857 GMT [6014] shop@shop LOG:  process 6014 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.706 ms at character 22
      2027-01-01 03:12:37.857 GMT [6014] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6014.
      2027-01-01 03:12:37.857 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:39.854 GMT [6014] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:39.854 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:41.358 GMT [6021] shop@shop LOG:  process 6021 still waiting for AccessShareLock on relation 16388 of database 16384 after 1004.253 ms at character 22
      2027-01-01 03:12:41.358 GMT [6021] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6021.
      2027-01-01 03:12:41.358 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:43.354 GMT [6021] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:43.354 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:44.685 GMT [6024] shop@shop LOG:  process 6024 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.594 ms at character 22
      2027-01-01 03:12:44.685 GMT [6024] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6024.
      2027-01-01 03:12:44.685 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:46.688 GMT [6024] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:46.688 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:48.147 GMT [6031] shop@shop LOG:  process 6031 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.156 ms at character 22
      2027-01-01 03:12:48.147 GMT [6031] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6031.
      2027-01-01 03:12:48.147 GMT [6031] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:50.147 GMT [6031] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:50.147 GMT [6031] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:51.659 GMT [6036] shop@shop LOG:  process 6036 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.540 ms at character 22
      2027-01-01 03:12:51.659 GMT [6036] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6036.
      2027-01-01 03:12:51.659 GMT [6036] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:53.409 GMT [6037] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:12:53.657 GMT [6036] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:53.657 GMT [6036] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:55.193 GMT [6041] shop@shop LOG:  process 6041 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.297 ms at character 22
      2027-01-01 03:12:55.193 GMT [6041] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6041.
      2027-01-01 03:12:55.193 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:57.196 GMT [6041] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:57.196 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:58.529 GMT [6051] shop@shop LOG:  process 6051 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.644 ms at character 22
      2027-01-01 03:12:58.529 GMT [6051] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6051.
      2027-01-01 03:12:58.529 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:00.528 GMT [6051] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:00.528 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:02.411 GMT [6058] shop@shop LOG:  process 6058 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.109 ms at character 22
      2027-01-01 03:13:02.411 GMT [6058] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6058.
      2027-01-01 03:13:02.411 GMT [6058] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:04.411 GMT [6058] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:04.411 GMT [6058] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:06.080 GMT [6062] shop@shop LOG:  process 6062 still waiting for AccessShareLock on relation 16388 of database 16384 after 1007.258 ms at character 22
      2027-01-01 03:13:06.080 GMT [6062] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6062.
      2027-01-01 03:13:06.080 GMT [6062] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:07.982 GMT [709] LOG:  checkpoint complete: wrote 945 buffers (46.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=94.714 s, sync=0.001 s, total=94.715 s; sync files=317, longest=0.001 s, average=0.000 s; distance=4328 kB, estimate=4328 kB
      2027-01-01 03:13:08.073 GMT [6062] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:08.073 GMT [6062] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:09.813 GMT [6069] shop@shop LOG:  process 6069 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.102 ms at character 22
      2027-01-01 03:13:09.813 GMT [6069] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6069.
      2027-01-01 03:13:09.813 GMT [6069] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:11.815 GMT [6069] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:11.815 GMT [6069] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:15.566 GMT [6097] postgres@shop LOG:  process 6097 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.105 ms
      2027-01-01 03:13:15.566 GMT [6097] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6097.
      2027-01-01 03:13:15.566 GMT [6097] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:13:16.569 GMT [6097] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:13:16.569 GMT [6097] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:13:19.232 GMT [6123] postgres@shop LOG:  process 6123 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.658 ms
      2027-01-01 03:13:19.232 GMT [6123] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6123.
      2027-01-01 03:13:19.232 GMT [6123] postgres@shop STATEMENT:  SELECT a.attname,
                pg_catalog.format_type(a.atttypid, a.atttypmod),
                (SELECT pg_catalog.pg_get_expr(d.adbin, d.adrelid, true)
                 FROM pg_catalog.pg_attrdef d
                 WHERE d.adrelid = a.attrelid AND d.adnum = a.attnum AND a.atthasdef),
                a.attnotnull,
                (SELECT c.collname FROM pg_catalog.pg_collation c, pg_catalog.pg_type t
                 WHERE c.oid = a.attcollation AND t.oid = a.atttypid AND a.attcollation <> t.typcollation) AS attcollation,
                a.attidentity,
                a.attgenerated
              FROM pg_catalog.pg_attribute a
              WHERE a.attrelid = '16388' AND a.attnum > 0 AND NOT a.attisdropped
              ORDER BY a.attnum;
      2027-01-01 03:13:20.236 GMT [6123] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:13:20.236 GMT [6123] postgres@shop STATEMENT:  SELECT a.attname,
                pg_catalog.format_type(a.atttypid, a.atttypmod),
                (SELECT pg_catalog.pg_get_expr(d.adbin, d.adrelid, true)
                 FROM pg_catalog.pg_attrdef d
                 WHERE d.adrelid = a.attrelid AND d.adnum = a.attnum AND a.atthasdef),
                a.attnotnull,
                (SELECT c.collname FROM pg_catalog.pg_collation c, pg_catalog.pg_type t
                 WHERE c.oid = a.attcollation AND t.oid = a.atttypid AND a.attcollation <> t.typcollation) AS attcollation,
                a.attidentity,
                a.attgenerated
              FROM pg_catalog.pg_attribute a
              WHERE a.attrelid = '16388' AND a.attnum > 0 AND NOT a.attisdropped
              ORDER BY a.attnum;
      2027-01-01 03:13:29.896 GMT [6208] shop@shop LOG:  process 6208 still waiting for AccessShareLock on relation 16388 of database 16384 after 1003.176 ms at character 22
      2027-01-01 03:13:29.896 GMT [6208] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6208.
      2027-01-01 03:13:29.896 GMT [6208] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:31.897 GMT [6208] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:31.897 GMT [6208] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:32.404 GMT [4107] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:13:32.404 GMT [4188] shop@shop LOG:  process 4188 acquired AccessExclusiveLock on relation 16388 of database 16384 after 382790.066 ms
      2027-01-01 03:13:32.404 GMT [4188] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:13:32.405 GMT [4212] shop@shop LOG:  process 4212 acquired AccessShareLock on relation 16388 of database 16384 after 376737.413 ms at character 22
      2027-01-01 03:13:32.405 GMT [4212] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:32.406 GMT [4203] shop@shop LOG:  process 4203 acquired AccessShareLock on relation 16388 of database 16384 after 379719.052 ms at character 22
      2027-01-01 03:13:32.406 GMT [4203] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:32.407 GMT [4221] shop@shop LOG:  process 4221 acquired AccessShareLock on relation 16388 of database 16384 after 373677.483 ms at character 22
      2027-01-01 03:13:32.407 GMT [4221] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:32.408 GMT [4230] shop@shop LOG:  process 4230 acquired AccessShareLock on relation 16388 of database 16384 after 370515.496 ms at character 22
      2027-01-01 03:13:32.408 GMT [4230] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
  - command: ls -lah /var/log/postgresql
    output: |-
      total 16K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 03:06 .
      drwxr-xr-x 5 root     root     120 Jan  1 03:06 ..
      -rw------- 1 postgres postgres 15K Jan  1 03:13 postgresql.log
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:06:36,317 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:06:36,429 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:06:42,822 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:06:44,769 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:06:45,540 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:06:46,536 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:06:47,716 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:06:48,337 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:06:49,390 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:12:35,110 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:35,110 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:12:35,533 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:12:35,948 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:12:39,867 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:39,868 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:12:40,120 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:12:43,376 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:43,384 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:12:46,724 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:46,724 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:12:46,844 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:12:46,961 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:12:50,148 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:50,148 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:12:50,343 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:12:53,658 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:53,658 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:12:57,200 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:57,200 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:12:57,345 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:12:57,448 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:13:00,529 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:00,532 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:13:00,954 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:13:04,428 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:04,428 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:13:08,089 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:08,090 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:13:08,512 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:13:11,823 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:11,823 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:13:31,928 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:31,928 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:13:37,031 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:13:37,340 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:13:37,643 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:13:38,152 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:13:38,438 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:13:38,800 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:13:39,129 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:13:39,265 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:13:39,425 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:13:39,554 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:13:39,712 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:13:40,103 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:13:40,464 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:13:40,600 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:13:40,797 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:13:41,105 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:13:41,482 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:13:41,789 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:13:42,222 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:13:42,600 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:13:43,352 shop-1 shop[1206]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:13:37 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:37 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:37 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:38 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:38 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:38 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:40 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:40 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:40 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:41 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:41 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:41 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:42 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:42 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:43 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:06 .
      drwxr-xr-x 5 root root  120 Jan  1 03:06 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:13 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:06 error.log
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21048 ?        S    03:06   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5700 ?        Ss   03:06   0:00 postgres: logger
      postgres     709  0.0  0.0  91936 22308 ?        Ss   03:06   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6652 ?        Ss   03:06   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6748 ?        Ss   03:06   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9168 ?        Ss   03:06   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8460 ?        Ss   03:06   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12316 ?        Rl   03:06   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8172 ?        S    03:06   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  7984 ?        S    03:06   0:00 nginx: worker process
      root        1206  0.1  0.1 138476 46252 ?        S    03:06   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15716 ?        Ss   03:06   0:00 postgres: reports shop 10.0.4.22(39524) idle
      postgres    4188  0.0  0.0  93660 14708 ?        Ss   03:07   0:00 postgres: shop shop 10.0.4.23(50226) idle
      postgres    4203  0.0  0.0  93788 15764 ?        Ss   03:07   0:00 postgres: shop shop 10.0.4.12(38360) idle
      postgres    4212  0.0  0.0  93788 15780 ?        Ss   03:07   0:00 postgres: shop shop 10.0.4.12(38412) idle
      postgres    4221  0.0  0.0  93788 15764 ?        Ss   03:07   0:00 postgres: shop shop 10.0.4.12(38448) idle
      postgres    4230  0.0  0.0  93788 15764 ?        Ss   03:07   0:00 postgres: shop shop 10.0.4.12(38460) idle
  - command: ss -s
    output: |-
      Total: 24
      TCP:   371 (estab 15, closed 350, orphaned 0, timewait 131)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       21        20        1
      INET      21        20        1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.4Gi        18Gi       354Mi       2.5Gi        20Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:13:57 UTC 2027
- name: after-end-migration
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:51 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:13:58 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:13:58 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:13:58 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:14:01 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:14:01 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:14:05 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:16 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:22 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,713,,,,,,,,2027-01-01 03:06:33.312531+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6293
      ,,714,,10,postgres,,,,,2027-01-01 03:06:33.312752+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6293
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,39546,2027-01-01 03:06:45.201725+00,,2027-01-01 03:06:45.265012+00,2027-01-01 03:06:45.266808+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6293
      16384,shop,4107,,16386,reports,dashboard,10.0.4.22,,39582,2027-01-01 03:06:51.054983+00,2027-01-01 03:06:51.071999+00,2027-01-01 03:06:51.077402+00,2027-01-01 03:06:51.078753+00,Client,ClientRead,idle in transaction,,,,"SELECT name, in_stock FROM products ORDER BY name",client backend,{},6293
      16384,shop,6212,,16385,shop,migrate,10.0.4.23,,46904,2027-01-01 03:13:37.325139+00,2027-01-01 03:13:37.352709+00,2027-01-01 03:13:37.352709+00,2027-01-01 03:13:37.352712+00,Lock,relation,active,730,730,,ALTER TABLE products ADD COLUMN weight integer,client backend,{4107},6293
      16384,shop,4203,,16385,shop,shop,10.0.4.12,,38400,2027-01-01 03:07:14.196581+00,,2027-01-01 03:07:14.267406+00,2027-01-01 03:13:36.817993+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6293
      16384,shop,4212,,16385,shop,shop,10.0.4.12,,38442,2027-01-01 03:07:17.258774+00,,2027-01-01 03:07:17.273594+00,2027-01-01 03:13:36.818574+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6293
      16384,shop,4221,,16385,shop,shop,10.0.4.12,,38458,2027-01-01 03:07:20.318434+00,,2027-01-01 03:07:20.398817+00,2027-01-01 03:13:36.811285+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6293
      16384,shop,4230,,16385,shop,shop,10.0.4.12,,50548,2027-01-01 03:07:23.296482+00,,2027-01-01 03:07:23.319732+00,2027-01-01 03:13:36.810997+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6293
      16384,shop,6293,,10,postgres,psql,127.0.0.1,,34732,2027-01-01 03:14:23.463576+00,2027-01-01 03:14:23.486792+00,2027-01-01 03:14:23.486792+00,2027-01-01 03:14:23.486792+00,,,active,,730,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6293
      ,,710,,,,,,,,2027-01-01 03:06:33.241471+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6293
      ,,709,,,,,,,,2027-01-01 03:06:33.240198+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6293
      ,,712,,,,,,,,2027-01-01 03:06:33.312273+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6293
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:14:23.61368+00,0/194AE88,f,shop,2027-01-01 03:06:33.230262+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      virtualxid,,,,,5/4,,,,,5/4,6212,ExclusiveLock,t,t,,
      relation,16384,12073,,,,,,,,10/148,6297,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,10/148,,,,,10/148,6297,ExclusiveLock,t,t,,
      relation,16384,16395,,,,,,,,4/10,4107,AccessShareLock,t,t,,products_pkey
      virtualxid,,,,,4/10,,,,,4/10,4107,ExclusiveLock,t,t,,
      relation,16384,16388,,,,,,,,4/10,4107,AccessShareLock,t,f,,products
      transactionid,,,,,,730,,,,5/4,6212,ExclusiveLock,t,f,,
      relation,16384,16388,,,,,,,,5/4,6212,AccessExclusiveLock,f,f,2027-01-01 03:13:37.353131+00,products
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,15,7634279
      16384,shop,-1,15,7814503
      1,template1,-1,15,7667047
      4,template0,-1,15,7471619
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000001,16777216,2027-01-01 03:13:44+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,2429,676,503,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,17,0,87,2108,7029,921,0,0,0,0,0,0,0,,,0,0,151.202,103.173,0,1,0,0,0,
      16384,shop,8,146,27,20,18377,20727,9130,573,20,0,0,0,0,0,,,0,0,1986308.778,75210.108,318.415,70,0,0,1,
      1,template1,0,895,0,1057,86331,77644,25310,17557,594,31,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: cat /var/log/postgresql/postgresql.log
    output: |-
      2027-01-01 03:06:33.167 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:06:33.167 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:06:33.167 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:06:33.167 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:06:33.292 GMT [711] LOG:  database system was shut down at 2027-01-01 03:06:32 GMT
      2027-01-01 03:06:33.323 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:06:33.860 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 03:07:12.277 GMT [4188] shop@shop LOG:  process 4188 still waiting for AccessExclusiveLock on relation 16388 of database 16384 after 1005.940 ms
      2027-01-01 03:07:12.277 GMT [4188] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188.
      2027-01-01 03:07:12.277 GMT [4188] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:07:15.267 GMT [4203] shop@shop LOG:  process 4203 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.083 ms at character 22
      2027-01-01 03:07:15.267 GMT [4203] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203.
      2027-01-01 03:07:15.267 GMT [4203] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:18.273 GMT [4212] shop@shop LOG:  process 4212 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.108 ms at character 22
      2027-01-01 03:07:18.273 GMT [4212] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212.
      2027-01-01 03:07:18.273 GMT [4212] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:21.400 GMT [4221] shop@shop LOG:  process 4221 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.510 ms at character 22
      2027-01-01 03:07:21.400 GMT [4221] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221.
      2027-01-01 03:07:21.400 GMT [4221] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:24.320 GMT [4230] shop@shop LOG:  process 4230 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.622 ms at character 22
      2027-01-01 03:07:24.320 GMT [4230] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230.
      2027-01-01 03:07:24.320 GMT [4230] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:53.437 GMT [4232] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:08:53.462 GMT [4235] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:09:53.463 GMT [4238] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:10:53.480 GMT [4241] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:11:33.344 GMT [709] LOG:  checkpoint starting: time
      2027-01-01 03:11:53.501 GMT [4244] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:12:34.689 GMT [6004] shop@shop LOG:  process 6004 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.121 ms at character 22
      2027-01-01 03:12:34.689 GMT [6004] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6004.
      2027-01-01 03:12:34.689 GMT [6004] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:36.689 GMT [6004] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:36.689 GMT [6004] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:39.477 GMT [6014] shop@shop LOG:  process 6014 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.553 ms at character 22
      2027-01-01 03:12:39.477 GMT [6014] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6014.
      2027-01-01 03:12:39.477 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:41.479 GMT [6014] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:41.479 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:43.244 GMT [6021] shop@shop LOG:  process 6021 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.553 ms at character 22
      2027-01-01 03:12:43.244 GMT [6021] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6021.
      2027-01-01 03:12:43.244 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:45.248 GMT [6021] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:45.248 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:46.463 GMT [6024] shop@shop LOG:  process 6024 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.206 ms at character 22
      2027-01-01 03:12:46.463 GMT [6024] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6024.
      2027-01-01 03:12:46.463 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:48.463 GMT [6024] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:48.463 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:50.384 GMT [6031] shop@shop LOG:  process 6031 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.136 ms at character 22
      2027-01-01 03:12:50.384 GMT [6031] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6031.
      2027-01-01 03:12:50.384 GMT [6031] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:52.384 GMT [6031] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:52.384 GMT [6031] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:53.532 GMT [6037] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:12:54.324 GMT [6036] shop@shop LOG:  process 6036 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.326 ms at character 22
      2027-01-01 03:12:54.324 GMT [6036] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6036.
      2027-01-01 03:12:54.324 GMT [6036] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:56.327 GMT [6036] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:56.327 GMT [6036] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:57.576 GMT [6041] shop@shop LOG:  process 6041 still waiting for AccessShareLock on relation 16388 of database 16384 after 1007.347 ms at character 22
      2027-01-01 03:12:57.576 GMT [6041] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6041.
      2027-01-01 03:12:57.576 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:59.568 GMT [6041] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:59.568 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:01.979 GMT [6051] shop@shop LOG:  process 6051 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.098 ms at character 22
      2027-01-01 03:13:01.979 GMT [6051] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6051.
      2027-01-01 03:13:01.979 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:03.979 GMT [6051] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:03.979 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:05.739 GMT [6058] shop@shop LOG:  process 6058 still waiting for AccessShareLock on relation 16388 of database 16384 after 1003.532 ms at character 22
      2027-01-01 03:13:05.739 GMT [6058] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6058.
      2027-01-01 03:13:05.739 GMT [6058] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:07.736 GMT [6058] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:07.736 GMT [6058] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:09.265 GMT [6062] shop@shop LOG:  process 6062 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.100 ms at character 22
      2027-01-01 03:13:09.265 GMT [6062] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6062.
      2027-01-01 03:13:09.265 GMT [6062] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:10.063 GMT [709] LOG:  checkpoint complete: wrote 966 buffers (47.2%); 0 WAL file(s) added, 0 removed, 0 recycled; write=96.719 s, sync=0.001 s, total=96.720 s; sync files=325, longest=0.001 s, average=0.000 s; distance=4393 kB, estimate=4393 kB
      2027-01-01 03:13:11.266 GMT [6062] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:11.266 GMT [6062] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:13.232 GMT [6069] shop@shop LOG:  process 6069 still waiting for AccessShareLock on relation 16388 of database 16384 after 1003.987 ms at character 22
      2027-01-01 03:13:13.232 GMT [6069] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6069.
      2027-01-01 03:13:13.232 GMT [6069] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:15.228 GMT [6069] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:15.228 GMT [6069] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:18.182 GMT [6097] postgres@shop LOG:  process 6097 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.111 ms
      2027-01-01 03:13:18.182 GMT [6097] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6097.
      2027-01-01 03:13:18.182 GMT [6097] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:13:19.182 GMT [6097] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:13:19.182 GMT [6097] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:13:24.654 GMT [6123] postgres@shop LOG:  process 6123 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.837 ms
      2027-01-01 03:13:24.654 GMT [6123] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6123.
      2027-01-01 03:13:24.654 GMT [6123] postgres@shop STATEMENT:  SELECT a.attname,
                pg_catalog.format_type(a.atttypid, a.atttypmod),
                (SELECT pg_catalog.pg_get_expr(d.adbin, d.adrelid, true)
                 FROM pg_catalog.pg_attrdef d
                 WHERE d.adrelid = a.attrelid AND d.adnum = a.attnum AND a.atthasdef),
                a.attnotnull,
                (SELECT c.collname FROM pg_catalog.pg_collation c, pg_catalog.pg_type t
                 WHERE c.oid = a.attcollation AND t.oid = a.atttypid AND a.attcollation <> t.typcollation) AS attcollation,
                a.attidentity,
                a.attgenerated
              FROM pg_catalog.pg_attribute a
              WHERE a.attrelid = '16388' AND a.attnum > 0 AND NOT a.attisdropped
              ORDER BY a.attnum;
      2027-01-01 03:13:25.653 GMT [6123] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:13:25.653 GMT [6123] postgres@shop STATEMENT:  SELECT a.attname,
                pg_catalog.format_type(a.atttypid, a.atttypmod),
                (SELECT pg_catalog.pg_get_expr(d.adbin, d.adrelid, true)
                 FROM pg_catalog.pg_attrdef d
                 WHERE d.adrelid = a.attrelid AND d.adnum = a.attnum AND a.atthasdef),
                a.attnotnull,
                (SELECT c.collname FROM pg_catalog.pg_collation c, pg_catalog.pg_type t
                 WHERE c.oid = a.attcollation AND t.oid = a.atttypid AND a.attcollation <> t.typcollation) AS attcollation,
                a.attidentity,
                a.attgenerated
              FROM pg_catalog.pg_attribute a
              WHERE a.attrelid = '16388' AND a.attnum > 0 AND NOT a.attisdropped
              ORDER BY a.attnum;
      2027-01-01 03:13:34.472 GMT [6208] shop@shop LOG:  process 6208 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.092 ms at character 22
      2027-01-01 03:13:34.472 GMT [6208] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6208.
      2027-01-01 03:13:34.472 GMT [6208] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:36.480 GMT [6208] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:36.480 GMT [6208] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:36.807 GMT [4188] shop@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:13:36.807 GMT [4188] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:13:36.810 GMT [4221] shop@shop LOG:  process 4221 acquired AccessShareLock on relation 16388 of database 16384 after 376411.091 ms at character 22
      2027-01-01 03:13:36.810 GMT [4221] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:36.810 GMT [4230] shop@shop LOG:  process 4230 acquired AccessShareLock on relation 16388 of database 16384 after 373490.315 ms at character 22
      2027-01-01 03:13:36.810 GMT [4230] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:36.817 GMT [4203] shop@shop LOG:  process 4203 acquired AccessShareLock on relation 16388 of database 16384 after 382549.588 ms at character 22
      2027-01-01 03:13:36.817 GMT [4203] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:36.818 GMT [4212] shop@shop LOG:  process 4212 acquired AccessShareLock on relation 16388 of database 16384 after 379544.259 ms at character 22
      2027-01-01 03:13:36.818 GMT [4212] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:38.353 GMT [6212] shop@shop LOG:  process 6212 still waiting for AccessExclusiveLock on relation 16388 of database 16384 after 1000.413 ms
      2027-01-01 03:13:38.353 GMT [6212] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212.
      2027-01-01 03:13:38.353 GMT [6212] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:13:42.174 GMT [6216] shop@shop LOG:  process 6216 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.123 ms at character 22
      2027-01-01 03:13:42.174 GMT [6216] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6216.
      2027-01-01 03:13:42.174 GMT [6216] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:44.174 GMT [6216] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:44.174 GMT [6216] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:48.411 GMT [6226] shop@shop LOG:  process 6226 still waiting for AccessShareLock on relation 16388 of database 16384 after 1003.064 ms at character 22
      2027-01-01 03:13:48.411 GMT [6226] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6226.
      2027-01-01 03:13:48.411 GMT [6226] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:50.408 GMT [6226] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:50.408 GMT [6226] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:52.725 GMT [6233] shop@shop LOG:  process 6233 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.108 ms at character 22
      2027-01-01 03:13:52.725 GMT [6233] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6233.
      2027-01-01 03:13:52.725 GMT [6233] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:53.557 GMT [6234] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:13:54.728 GMT [6233] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:54.728 GMT [6233] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:56.006 GMT [6237] shop@shop LOG:  process 6237 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.107 ms at character 22
      2027-01-01 03:13:56.006 GMT [6237] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6237.
      2027-01-01 03:13:56.006 GMT [6237] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:58.007 GMT [6237] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:58.007 GMT [6237] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:59.813 GMT [6244] shop@shop LOG:  process 6244 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.132 ms at character 22
      2027-01-01 03:13:59.813 GMT [6244] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6244.
      2027-01-01 03:13:59.813 GMT [6244] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:01.813 GMT [6244] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:14:01.813 GMT [6244] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:03.145 GMT [6249] shop@shop LOG:  process 6249 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.111 ms at character 22
      2027-01-01 03:14:03.145 GMT [6249] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6249.
      2027-01-01 03:14:03.145 GMT [6249] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:05.152 GMT [6249] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:14:05.152 GMT [6249] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:06.306 GMT [6253] shop@shop LOG:  process 6253 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.173 ms at character 22
      2027-01-01 03:14:06.306 GMT [6253] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6253.
      2027-01-01 03:14:06.306 GMT [6253] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:08.308 GMT [6253] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:14:08.308 GMT [6253] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:10.435 GMT [6263] shop@shop LOG:  process 6263 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.922 ms at character 22
      2027-01-01 03:14:10.435 GMT [6263] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6263.
      2027-01-01 03:14:10.435 GMT [6263] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:12.436 GMT [6263] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:14:12.436 GMT [6263] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:14.136 GMT [6270] shop@shop LOG:  process 6270 still waiting for AccessShareLock on relation 16388 of database 16384 after 1003.794 ms at character 22
      2027-01-01 03:14:14.136 GMT [6270] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6270.
      2027-01-01 03:14:14.136 GMT [6270] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:16.132 GMT [6270] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:14:16.132 GMT [6270] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:17.323 GMT [6275] shop@shop LOG:  process 6275 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.477 ms at character 22
      2027-01-01 03:14:17.323 GMT [6275] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6275.
      2027-01-01 03:14:17.323 GMT [6275] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:19.323 GMT [6275] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:14:19.323 GMT [6275] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:20.741 GMT [6282] shop@shop LOG:  process 6282 still waiting for AccessShareLock on relation 16388 of database 16384 after 1005.591 ms at character 22
      2027-01-01 03:14:20.741 GMT [6282] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6282.
      2027-01-01 03:14:20.741 GMT [6282] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:22.736 GMT [6282] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:14:22.736 GMT [6282] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:24.880 GMT [6299] postgres@shop LOG:  process 6299 still waiting for AccessShareLock on relation 16388 of database 16384 after 1003.300 ms
      2027-01-01 03:14:24.880 GMT [6299] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6299.
      2027-01-01 03:14:24.880 GMT [6299] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:14:25.876 GMT [6299] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:14:25.876 GMT [6299] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:14:31.703 GMT [6325] postgres@shop LOG:  process 6325 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.005 ms
      2027-01-01 03:14:31.703 GMT [6325] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6325.
      2027-01-01 03:14:31.703 GMT [6325] postgres@shop STATEMENT:  SELECT a.attname,
                pg_catalog.format_type(a.atttypid, a.atttypmod),
                (SELECT pg_catalog.pg_get_expr(d.adbin, d.adrelid, true)
                 FROM pg_catalog.pg_attrdef d
                 WHERE d.adrelid = a.attrelid AND d.adnum = a.attnum AND a.atthasdef),
                a.attnotnull,
                (SELECT c.collname FROM pg_catalog.pg_collation c, pg_catalog.pg_type t
                 WHERE c.oid = a.attcollation AND t.oid = a.atttypid AND a.attcollation <> t.typcollation) AS attcollation,
                a.attidentity,
                a.attgenerated
              FROM pg_catalog.pg_attribute a
              WHERE a.attrelid = '16388' AND a.attnum > 0 AND NOT a.attisdropped
              ORDER BY a.attnum;
      2027-01-01 03:14:32.702 GMT [6325] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:14:32.702 GMT [6325] postgres@shop STATEMENT:  SELECT a.attname,
                pg_catalog.format_type(a.atttypid, a.atttypmod),
                (SELECT pg_catalog.pg_get_expr(d.adbin, d.adrelid, true)
                 FROM pg_catalog.pg_attrdef d
                 WHERE d.adrelid = a.attrelid AND d.adnum = a.attnum AND a.atthasdef),
                a.attnotnull,
                (SELECT c.collname FROM pg_catalog.pg_collation c, pg_catalog.pg_type t
                 WHERE c.oid = a.attcollation AND t.oid = a.atttypid AND a.attcollation <> t.typcollation) AS attcollation,
                a.attidentity,
                a.attgenerated
              FROM pg_catalog.pg_attribute a
              WHERE a.attrelid = '16388' AND a.attnum > 0 AND NOT a.attisdropped
              ORDER BY a.attnum;
  - command: ls -lah /var/log/postgresql
    output: |-
      total 24K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 03:06 .
      drwxr-xr-x 5 root     root     120 Jan  1 03:06 ..
      -rw------- 1 postgres postgres 24K Jan  1 03:14 postgresql.log
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:06:36,272 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:06:36,291 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:06:44,210 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:06:46,184 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:06:47,433 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:06:47,975 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:06:48,876 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:06:49,715 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:06:50,944 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:12:36,708 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:36,708 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:12:37,183 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:12:38,000 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:12:41,490 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:41,490 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:12:41,900 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:12:45,256 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:45,256 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:12:48,506 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:48,507 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:12:48,810 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:12:49,124 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:12:52,389 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:52,389 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:12:52,899 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:12:56,355 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:56,355 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:12:59,571 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:59,572 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:12:59,995 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:13:00,392 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:13:04,008 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:04,008 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:13:04,298 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:13:07,742 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:07,742 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:13:11,296 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:11,296 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:13:11,751 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:13:15,231 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:15,231 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:13:36,489 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:36,489 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:13:44,208 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:44,208 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:13:45,156 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:13:46,456 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:13:50,412 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:50,412 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:13:51,062 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:13:54,738 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:54,738 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:13:58,014 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:58,014 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:13:58,269 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:13:58,527 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:14:01,832 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:14:01,832 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:14:01,952 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:14:05,164 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:14:05,164 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:14:08,314 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:14:08,314 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:14:08,640 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:14:09,086 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:14:12,453 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:14:12,454 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:14:12,737 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:14:16,170 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:14:16,170 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:14:19,324 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:14:19,325 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:14:19,563 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:14:22,741 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:14:22,741 shop-1 shop[1206]: INFO GET /checkout 503
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:13:44 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:45 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:46 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:50 +0000] "GET /products HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:51 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:54 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:08 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:08 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:09 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:12 +0000] "GET /products HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:12 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:16 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:19 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:19 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:22 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:06 .
      drwxr-xr-x 5 root root  120 Jan  1 03:06 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:14 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:06 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   36K  2.0G   1% /var/log
      tmpfs           320M   46M  275M  15% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20980 ?        S    03:06   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5656 ?        Ss   03:06   0:00 postgres: logger
      postgres     709  0.0  0.0  91936 22408 ?        Ss   03:06   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6560 ?        Ss   03:06   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6720 ?        Ss   03:06   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  9096 ?        Ss   03:06   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8504 ?        Ss   03:06   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12372 ?        Sl   03:06   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8116 ?        S    03:06   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7980 ?        S    03:06   0:00 nginx: worker process
      root        1206  0.1  0.1 138476 46288 ?        S    03:06   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15708 ?        Ss   03:06   0:00 postgres: reports shop 10.0.4.22(39546) idle
      postgres    4107  0.0  0.0  93796 15968 ?        Ss   03:06   0:00 postgres: reports shop 10.0.4.22(39582) idle in transaction
      postgres    4203  0.0  0.0  93788 15764 ?        Ss   03:07   0:00 postgres: shop shop 10.0.4.12(38400) idle
      postgres    4212  0.0  0.0  93788 15764 ?        Ss   03:07   0:00 postgres: shop shop 10.0.4.12(38442) idle
      postgres    4221  0.0  0.0  93788 15764 ?        Ss   03:07   0:00 postgres: shop shop 10.0.4.12(38458) idle
      postgres    4230  0.0  0.0  93788 15764 ?        Ss   03:07   0:00 postgres: shop shop 10.0.4.12(50548) idle
      postgres    6212  0.0  0.0  93660 13440 ?        Ss   03:13   0:00 postgres: shop shop 10.0.4.23(46904) ALTER TABLE waiting
  - command: ss -s
    output: |-
      Total: 25
      TCP:   250 (estab 16, closed 228, orphaned 0, timewait 71)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       22        21        1
      INET      22        21        1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       2.3Gi        19Gi       163Mi       2.2Gi        21Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:14:34 UTC 2027
- name: after-end-migration-and-end-dashboard
  based_on: after-end-migration
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 2}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:14:42 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:14:42 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:14:42 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:14:43 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:14:43 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:14:43 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 5}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,713,,,,,,,,2027-01-01 03:06:33.312531+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6480
      ,,714,,10,postgres,,,,,2027-01-01 03:06:33.312752+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6480
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,39546,2027-01-01 03:06:45.201725+00,,2027-01-01 03:06:45.265012+00,2027-01-01 03:06:45.266808+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6480
      16384,shop,6480,,10,postgres,psql,127.0.0.1,,35612,2027-01-01 03:14:44.578132+00,2027-01-01 03:14:44.596456+00,2027-01-01 03:14:44.596456+00,2027-01-01 03:14:44.596457+00,,,active,,735,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6480
      16384,shop,6212,,16385,shop,migrate,10.0.4.23,,46904,2027-01-01 03:13:37.325139+00,,2027-01-01 03:13:37.352709+00,2027-01-01 03:14:37.495159+00,Client,ClientRead,idle,,,,ALTER TABLE products ADD COLUMN weight integer,client backend,{},6480
      16384,shop,4203,,16385,shop,shop,10.0.4.12,,38400,2027-01-01 03:07:14.196581+00,,2027-01-01 03:07:14.267406+00,2027-01-01 03:13:36.817993+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6480
      16384,shop,4212,,16385,shop,shop,10.0.4.12,,38442,2027-01-01 03:07:17.258774+00,,2027-01-01 03:07:17.273594+00,2027-01-01 03:13:36.818574+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6480
      16384,shop,4221,,16385,shop,shop,10.0.4.12,,38458,2027-01-01 03:07:20.318434+00,,2027-01-01 03:07:20.398817+00,2027-01-01 03:13:36.811285+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6480
      16384,shop,4230,,16385,shop,shop,10.0.4.12,,50548,2027-01-01 03:07:23.296482+00,,2027-01-01 03:07:23.319732+00,2027-01-01 03:13:36.810997+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6480
      ,,710,,,,,,,,2027-01-01 03:06:33.241471+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6480
      ,,709,,,,,,,,2027-01-01 03:06:33.240198+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6480
      ,,712,,,,,,,,2027-01-01 03:06:33.312273+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6480
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:14:44.717395+00,0/194FF60,f,shop,2027-01-01 03:06:33.230262+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/47,6484,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/47,,,,,4/47,6484,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,20,9120,0,0,480,0,0,0,480,0,480,480,,,,,0,0,0,0,90112,24576
      16398,public,orders,2,0,0,0,5,0,0,0,5,0,5,5,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,19,7634279
      16384,shop,-1,19,7814503
      1,template1,-1,19,7667047
      4,template0,-1,19,7471619
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000001,16777216,2027-01-01 03:14:45+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,3368,974,728,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,19,0,87,2181,7904,935,0,0,0,0,0,0,0,,,0,0,151.202,103.173,0,1,0,0,0,
      16384,shop,7,226,30,20,28789,33871,15142,578,21,0,0,0,0,0,,,0,0,2518685.765,80301.307,358.174,106,0,0,2,
      1,template1,0,895,0,1057,86331,77644,25310,17557,594,31,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: psql -c '\d products'
    output: |2-
                                   Table "public.products"
        Column  |  Type   | Collation | Nullable |               Default
      ----------+---------+-----------+----------+--------------------------------------
       id       | integer |           | not null | nextval('products_id_seq'::regclass)
       name     | text    |           |          |
       in_stock | boolean |           |          | true
       weight   | integer |           |          |
      Indexes:
          "products_pkey" PRIMARY KEY, btree (id)
  - command: cat /var/log/postgresql/postgresql.log
    output: |-
      2027-01-01 03:06:33.167 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:06:33.167 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:06:33.167 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:06:33.167 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:06:33.292 GMT [711] LOG:  database system was shut down at 2027-01-01 03:06:32 GMT
      2027-01-01 03:06:33.323 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:06:33.860 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 03:07:12.277 GMT [4188] shop@shop LOG:  process 4188 still waiting for AccessExclusiveLock on relation 16388 of database 16384 after 1005.940 ms
      2027-01-01 03:07:12.277 GMT [4188] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188.
      2027-01-01 03:07:12.277 GMT [4188] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:07:15.267 GMT [4203] shop@shop LOG:  process 4203 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.083 ms at character 22
      2027-01-01 03:07:15.267 GMT [4203] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203.
      2027-01-01 03:07:15.267 GMT [4203] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:18.273 GMT [4212] shop@shop LOG:  process 4212 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.108 ms at character 22
      2027-01-01 03:07:18.273 GMT [4212] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212.
      2027-01-01 03:07:18.273 GMT [4212] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:21.400 GMT [4221] shop@shop LOG:  process 4221 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.510 ms at character 22
      2027-01-01 03:07:21.400 GMT [4221] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221.
      2027-01-01 03:07:21.400 GMT [4221] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:24.320 GMT [4230] shop@shop LOG:  process 4230 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.622 ms at character 22
      2027-01-01 03:07:24.320 GMT [4230] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230.
      2027-01-01 03:07:24.320 GMT [4230] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:53.437 GMT [4232] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:08:53.462 GMT [4235] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:09:53.463 GMT [4238] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:10:53.480 GMT [4241] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:11:33.344 GMT [709] LOG:  checkpoint starting: time
      2027-01-01 03:11:53.501 GMT [4244] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:12:34.689 GMT [6004] shop@shop LOG:  process 6004 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.121 ms at character 22
      2027-01-01 03:12:34.689 GMT [6004] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6004.
      2027-01-01 03:12:34.689 GMT [6004] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:36.689 GMT [6004] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:36.689 GMT [6004] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:39.477 GMT [6014] shop@shop LOG:  process 6014 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.553 ms at character 22
      2027-01-01 03:12:39.477 GMT [6014] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6014.
      2027-01-01 03:12:39.477 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:41.479 GMT [6014] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:41.479 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:43.244 GMT [6021] shop@shop LOG:  process 6021 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.553 ms at character 22
      2027-01-01 03:12:43.244 GMT [6021] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6021.
      2027-01-01 03:12:43.244 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:45.248 GMT [6021] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:45.248 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:46.463 GMT [6024] shop@shop LOG:  process 6024 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.206 ms at character 22
      2027-01-01 03:12:46.463 GMT [6024] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6024.
      2027-01-01 03:12:46.463 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:48.463 GMT [6024] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:48.463 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:50.384 GMT [6031] shop@shop LOG:  process 6031 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.136 ms at character 22
      2027-01-01 03:12:50.384 GMT [6031] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6031.
      2027-01-01 03:12:50.384 GMT [6031] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:52.384 GMT [6031] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:52.384 GMT [6031] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:53.532 GMT [6037] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:12:54.324 GMT [6036] shop@shop LOG:  process 6036 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.326 ms at character 22
      2027-01-01 03:12:54.324 GMT [6036] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6036.
      2027-01-01 03:12:54.324 GMT [6036] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:56.327 GMT [6036] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:56.327 GMT [6036] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:57.576 GMT [6041] shop@shop LOG:  process 6041 still waiting for AccessShareLock on relation 16388 of database 16384 after 1007.347 ms at character 22
      2027-01-01 03:12:57.576 GMT [6041] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6041.
      2027-01-01 03:12:57.576 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:59.568 GMT [6041] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:59.568 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:01.979 GMT [6051] shop@shop LOG:  process 6051 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.098 ms at character 22
      2027-01-01 03:13:01.979 GMT [6051] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6051.
      2027-01-01 03:13:01.979 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:03.979 GMT [6051] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:03.979 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:05.739 GMT [6058] shop@shop LOG:  process 6058 still waiting for AccessShareLock on relation 16388 of database 16384 after 1003.532 ms at character 22
      2027-01-01 03:13:05.739 GMT [6058] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6058.
      2027-01-01 03:13:05.739 GMT [6058] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:07.736 GMT [6058] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:07.736 GMT [6058] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:09.265 GMT [6062] shop@shop LOG:  process 6062 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.100 ms at character 22
      2027-01-01 03:13:09.265 GMT [6062] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6062.
      2027-01-01 03:13:09.265 GMT [6062] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:10.063 GMT [709] LOG:  checkpoint complete: wrote 966 buffers (47.2%); 0 WAL file(s) added, 0 removed, 0 recycled; write=96.719 s, sync=0.001 s, total=96.720 s; sync files=325, longest=0.001 s, average=0.000 s; distance=4393 kB, estimate=4393 kB
      2027-01-01 03:13:11.266 GMT [6062] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:11.266 GMT [6062] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:13.232 GMT [6069] shop@shop LOG:  process 6069 still waiting for AccessShareLock on relation 16388 of database 16384 after 1003.987 ms at character 22
      2027-01-01 03:13:13.232 GMT [6069] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6069.
      2027-01-01 03:13:13.232 GMT [6069] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:15.228 GMT [6069] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:15.228 GMT [6069] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:18.182 GMT [6097] postgres@shop LOG:  process 6097 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.111 ms
      2027-01-01 03:13:18.182 GMT [6097] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6097.
      2027-01-01 03:13:18.182 GMT [6097] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:13:19.182 GMT [6097] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:13:19.182 GMT [6097] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:13:24.654 GMT [6123] postgres@shop LOG:  process 6123 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.837 ms
      2027-01-01 03:13:24.654 GMT [6123] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6123.
      2027-01-01 03:13:24.654 GMT [6123] postgres@shop STATEMENT:  SELECT a.attname,
                pg_catalog.format_type(a.atttypid, a.atttypmod),
                (SELECT pg_catalog.pg_get_expr(d.adbin, d.adrelid, true)
                 FROM pg_catalog.pg_attrdef d
                 WHERE d.adrelid = a.attrelid AND d.adnum = a.attnum AND a.atthasdef),
                a.attnotnull,
                (SELECT c.collname FROM pg_catalog.pg_collation c, pg_catalog.pg_type t
                 WHERE c.oid = a.attcollation AND t.oid = a.atttypid AND a.attcollation <> t.typcollation) AS attcollation,
                a.attidentity,
                a.attgenerated
              FROM pg_catalog.pg_attribute a
              WHERE a.attrelid = '16388' AND a.attnum > 0 AND NOT a.attisdropped
              ORDER BY a.attnum;
      2027-01-01 03:13:25.653 GMT [6123] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:13:25.653 GMT [6123] postgres@shop STATEMENT:  SELECT a.attname,
                pg_catalog.format_type(a.atttypid, a.atttypmod),
                (SELECT pg_catalog.pg_get_expr(d.adbin, d.adrelid, true)
                 FROM pg_catalog.pg_attrdef d
                 WHERE d.adrelid = a.attrelid AND d.adnum = a.attnum AND a.atthasdef),
                a.attnotnull,
                (SELECT c.collname FROM pg_catalog.pg_collation c, pg_catalog.pg_type t
                 WHERE c.oid = a.attcollation AND t.oid = a.atttypid AND a.attcollation <> t.typcollation) AS attcollation,
                a.attidentity,
                a.attgenerated
              FROM pg_catalog.pg_attribute a
              WHERE a.attrelid = '16388' AND a.attnum > 0 AND NOT a.attisdropped
              ORDER BY a.attnum;
      2027-01-01 03:13:34.472 GMT [6208] shop@shop LOG:  process 6208 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.092 ms at character 22
      2027-01-01 03:13:34.472 GMT [6208] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6208.
      2027-01-01 03:13:34.472 GMT [6208] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:36.480 GMT [6208] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:36.480 GMT [6208] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:36.807 GMT [4188] shop@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:13:36.807 GMT [4188] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:13:36.810 GMT [4221] shop@shop LOG:  process 4221 acquired AccessShareLock on relation 16388 of database 16384 after 376411.091 ms at character 22
      2027-01-01 03:13:36.810 GMT [4221] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:36.810 GMT [4230] shop@shop LOG:  process 4230 acquired AccessShareLock on relation 16388 of database 16384 after 373490.315 ms at character 22
      2027-01-01 03:13:36.810 GMT [4230] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:36.817 GMT [4203] shop@shop LOG:  process 4203 acquired AccessShareLock on relation 16388 of database 16384 after 382549.588 ms at character 22
      2027-01-01 03:13:36.817 GMT [4203] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:36.818 GMT [4212] shop@shop LOG:  process 4212 acquired AccessShareLock on relation 16388 of database 16384 after 379544.259 ms at character 22
      2027-01-01 03:13:36.818 GMT [4212] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:38.353 GMT [6212] shop@shop LOG:  process 6212 still waiting for AccessExclusiveLock on relation 16388 of database 16384 after 1000.413 ms
      2027-01-01 03:13:38.353 GMT [6212] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212.
      2027-01-01 03:13:38.353 GMT [6212] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:13:42.174 GMT [6216] shop@shop LOG:  process 6216 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.123 ms at character 22
      2027-01-01 03:13:42.174 GMT [6216] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6216.
      2027-01-01 03:13:42.174 GMT [6216] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:44.174 GMT [6216] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:44.174 GMT [6216] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:48.411 GMT [6226] shop@shop LOG:  process 6226 still waiting for AccessShareLock on relation 16388 of database 16384 after 1003.064 ms at character 22
      2027-01-01 03:13:48.411 GMT [6226] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6226.
      2027-01-01 03:13:48.411 GMT [6226] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:50.408 GMT [6226] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:50.408 GMT [6226] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:52.725 GMT [6233] shop@shop LOG:  process 6233 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.108 ms at character 22
      2027-01-01 03:13:52.725 GMT [6233] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6233.
      2027-01-01 03:13:52.725 GMT [6233] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:53.557 GMT [6234] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:13:54.728 GMT [6233] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:54.728 GMT [6233] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:56.006 GMT [6237] shop@shop LOG:  process 6237 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.107 ms at character 22
      2027-01-01 03:13:56.006 GMT [6237] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6237.
      2027-01-01 03:13:56.006 GMT [6237] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:58.007 GMT [6237] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:58.007 GMT [6237] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:59.813 GMT [6244] shop@shop LOG:  process 6244 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.132 ms at character 22
      2027-01-01 03:13:59.813 GMT [6244] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6244.
      2027-01-01 03:13:59.813 GMT [6244] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:01.813 GMT [6244] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:14:01.813 GMT [6244] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:03.145 GMT [6249] shop@shop LOG:  process 6249 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.111 ms at character 22
      2027-01-01 03:14:03.145 GMT [6249] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6249.
      2027-01-01 03:14:03.145 GMT [6249] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:05.152 GMT [6249] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:14:05.152 GMT [6249] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:06.306 GMT [6253] shop@shop LOG:  process 6253 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.173 ms at character 22
      2027-01-01 03:14:06.306 GMT [6253] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6253.
      2027-01-01 03:14:06.306 GMT [6253] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:08.308 GMT [6253] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:14:08.308 GMT [6253] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:10.435 GMT [6263] shop@shop LOG:  process 6263 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.922 ms at character 22
      2027-01-01 03:14:10.435 GMT [6263] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6263.
      2027-01-01 03:14:10.435 GMT [6263] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:12.436 GMT [6263] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:14:12.436 GMT [6263] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:14.136 GMT [6270] shop@shop LOG:  process 6270 still waiting for AccessShareLock on relation 16388 of database 16384 after 1003.794 ms at character 22
      2027-01-01 03:14:14.136 GMT [6270] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6270.
      2027-01-01 03:14:14.136 GMT [6270] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:16.132 GMT [6270] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:14:16.132 GMT [6270] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:17.323 GMT [6275] shop@shop LOG:  process 6275 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.477 ms at character 22
      2027-01-01 03:14:17.323 GMT [6275] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6275.
      2027-01-01 03:14:17.323 GMT [6275] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:19.323 GMT [6275] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:14:19.323 GMT [6275] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:20.741 GMT [6282] shop@shop LOG:  process 6282 still waiting for AccessShareLock on relation 16388 of database 16384 after 1005.591 ms at character 22
      2027-01-01 03:14:20.741 GMT [6282] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6282.
      2027-01-01 03:14:20.741 GMT [6282] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:22.736 GMT [6282] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:14:22.736 GMT [6282] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:24.880 GMT [6299] postgres@shop LOG:  process 6299 still waiting for AccessShareLock on relation 16388 of database 16384 after 1003.300 ms
      2027-01-01 03:14:24.880 GMT [6299] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6299.
      2027-01-01 03:14:24.880 GMT [6299] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:14:25.876 GMT [6299] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:14:25.876 GMT [6299] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:14:31.703 GMT [6325] postgres@shop LOG:  process 6325 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.005 ms
      2027-01-01 03:14:31.703 GMT [6325] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6325.
      2027-01-01 03:14:31.703 GMT [6325] postgres@shop STATEMENT:  SELECT a.attname,
                pg_catalog.format_type(a.atttypid, a.atttypmod),
                (SELECT pg_catalog.pg_get_expr(d.adbin, d.adrelid, true)
                 FROM pg_catalog.pg_attrdef d
                 WHERE d.adrelid = a.attrelid AND d.adnum = a.attnum AND a.atthasdef),
                a.attnotnull,
                (SELECT c.collname FROM pg_catalog.pg_collation c, pg_catalog.pg_type t
                 WHERE c.oid = a.attcollation AND t.oid = a.atttypid AND a.attcollation <> t.typcollation) AS attcollation,
                a.attidentity,
                a.attgenerated
              FROM pg_catalog.pg_attribute a
              WHERE a.attrelid = '16388' AND a.attnum > 0 AND NOT a.attisdropped
              ORDER BY a.attnum;
      2027-01-01 03:14:32.702 GMT [6325] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:14:32.702 GMT [6325] postgres@shop STATEMENT:  SELECT a.attname,
                pg_catalog.format_type(a.atttypid, a.atttypmod),
                (SELECT pg_catalog.pg_get_expr(d.adbin, d.adrelid, true)
                 FROM pg_catalog.pg_attrdef d
                 WHERE d.adrelid = a.attrelid AND d.adnum = a.attnum AND a.atthasdef),
                a.attnotnull,
                (SELECT c.collname FROM pg_catalog.pg_collation c, pg_catalog.pg_type t
                 WHERE c.oid = a.attcollation AND t.oid = a.atttypid AND a.attcollation <> t.typcollation) AS attcollation,
                a.attidentity,
                a.attgenerated
              FROM pg_catalog.pg_attribute a
              WHERE a.attrelid = '16388' AND a.attnum > 0 AND NOT a.attisdropped
              ORDER BY a.attnum;
      2027-01-01 03:14:35.266 GMT [6395] shop@shop LOG:  process 6395 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.150 ms at character 22
      2027-01-01 03:14:35.266 GMT [6395] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6212, 6395.
      2027-01-01 03:14:35.266 GMT [6395] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:37.265 GMT [6395] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:14:37.265 GMT [6395] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:14:37.493 GMT [4107] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:14:37.494 GMT [6212] shop@shop LOG:  process 6212 acquired AccessExclusiveLock on relation 16388 of database 16384 after 60141.481 ms
      2027-01-01 03:14:37.494 GMT [6212] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:06 .
      drwx------ 19 postgres postgres 540 Jan  1 03:06 ..
      -rw-------  1 postgres postgres 16M Jan  1 03:14 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:06 archive_status
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:06:36,272 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:06:36,291 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:06:44,210 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:06:46,184 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:06:47,433 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:06:47,975 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:06:48,876 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:06:49,715 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:06:50,944 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:12:36,708 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:36,708 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:12:37,183 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:12:38,000 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:12:41,490 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:41,490 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:12:41,900 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:12:45,256 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:45,256 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:12:48,506 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:48,507 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:12:48,810 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:12:49,124 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:12:52,389 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:52,389 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:12:52,899 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:12:56,355 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:56,355 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:12:59,571 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:59,572 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:12:59,995 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:13:00,392 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:13:04,008 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:04,008 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:13:04,298 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:13:07,742 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:07,742 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:13:11,296 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:11,296 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:13:11,751 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:13:15,231 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:15,231 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:13:36,489 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:36,489 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:13:44,208 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:44,208 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:13:45,156 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:13:46,456 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:13:50,412 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:50,412 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:13:51,062 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:13:54,738 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:54,738 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:13:58,014 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:58,014 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:13:58,269 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:13:58,527 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:14:01,832 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:14:01,832 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:14:01,952 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:14:05,164 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:14:05,164 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:14:08,314 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:14:08,314 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:14:08,640 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:14:09,086 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:14:12,453 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:14:12,454 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:14:12,737 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:14:16,170 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:14:16,170 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:14:19,324 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:14:19,325 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:14:19,563 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:14:22,741 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:14:22,741 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:14:37,266 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:14:37,266 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:14:41,716 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:14:41,823 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:14:42,235 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:14:42,421 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:14:42,549 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:14:42,725 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:14:42,820 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:14:42,880 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:14:42,950 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:14:43,025 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:14:43,072 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:14:43,164 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:14:43,262 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:14:43,321 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:14:43,378 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:14:43,474 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:14:43,561 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:14:43,666 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:14:43,778 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:14:43,895 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:14:44,048 shop-1 shop[1206]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:14:41 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:41 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:42 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:42 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:42 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:42 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:43 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:43 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:43 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:43 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:43 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:43 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:43 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:43 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:44 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:06 .
      drwxr-xr-x 5 root root  120 Jan  1 03:06 ..
      -rw-r--r-- 1 root root 4.7K Jan  1 03:14 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:06 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   40K  2.0G   1% /var/log
      tmpfs           320M   46M  275M  15% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20980 ?        S    03:06   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5656 ?        Ss   03:06   0:00 postgres: logger
      postgres     709  0.0  0.0  91936 22408 ?        Ss   03:06   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6564 ?        Ss   03:06   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6720 ?        Ss   03:06   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  9096 ?        Ss   03:06   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8504 ?        Ss   03:06   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12376 ?        Sl   03:06   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8116 ?        S    03:06   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7980 ?        S    03:06   0:00 nginx: worker process
      root        1206  0.1  0.1 138476 46296 ?        S    03:06   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15708 ?        Ss   03:06   0:00 postgres: reports shop 10.0.4.22(39546) idle
      postgres    4203  0.0  0.0  93788 15764 ?        Ss   03:07   0:00 postgres: shop shop 10.0.4.12(38400) idle
      postgres    4212  0.0  0.0  93788 15764 ?        Ss   03:07   0:00 postgres: shop shop 10.0.4.12(38442) idle
      postgres    4221  0.0  0.0  93788 15764 ?        Ss   03:07   0:00 postgres: shop shop 10.0.4.12(38458) idle
      postgres    4230  0.0  0.0  93788 15764 ?        Ss   03:07   0:00 postgres: shop shop 10.0.4.12(50548) idle
      postgres    6212  0.0  0.0  93660 14648 ?        Ss   03:13   0:00 postgres: shop shop 10.0.4.23(46904) idle
  - command: ss -s
    output: |-
      Total: 24
      TCP:   314 (estab 15, closed 293, orphaned 0, timewait 136)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       21        20        1
      INET      21        20        1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       2.2Gi        19Gi       127Mi       2.0Gi        21Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:14:47 UTC 2027
- name: after-restart-postgresql
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 2}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:13:55 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:13:55 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:13:55 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:13:56 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:13:56 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:13:57 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:58 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:58 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:58 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:13:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:14:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 5}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,6388,,,,,,,,2027-01-01 03:13:46.472275+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6481
      ,,6389,,10,postgres,,,,,2027-01-01 03:13:46.58048+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6481
      16384,shop,6390,,16385,shop,migrate,10.0.4.23,,60896,2027-01-01 03:13:46.596239+00,,2027-01-01 03:13:46.633635+00,2027-01-01 03:13:46.634459+00,Client,ClientRead,idle,,,,ALTER TABLE products ADD COLUMN weight integer,client backend,{},6481
      16384,shop,6481,,10,postgres,psql,127.0.0.1,,48278,2027-01-01 03:14:01.638236+00,2027-01-01 03:14:01.679762+00,2027-01-01 03:14:01.679762+00,2027-01-01 03:14:01.679766+00,,,active,,735,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6481
      ,,6384,,,,,,,,2027-01-01 03:13:46.295175+00,,,,Activity,BgWriterMain,,,,,,background writer,{},6481
      ,,6383,,,,,,,,2027-01-01 03:13:46.22899+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6481
      ,,6387,,,,,,,,2027-01-01 03:13:46.466232+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6481
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:14:01.875323+00,0/194FFD8,f,shop,2027-01-01 03:13:46.224132+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/38,6485,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/38,,,,,4/38,6485,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,16,7200,0,0,480,0,0,0,480,0,480,480,,,,,0,0,0,0,90112,24576
      16398,public,orders,2,0,0,0,5,0,0,0,5,0,5,5,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,19,7471619
      16384,shop,-1,19,7814503
      1,template1,-1,19,7504387
      4,template0,-1,19,7471619
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000001,16777216,2027-01-01 03:14:01+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,109,2521,786,526,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,17,0,87,2108,7029,921,0,0,0,0,0,0,0,,,0,0,135.119,78.196,0,1,0,0,0,
      16384,shop,2,158,20,253,21174,25203,10546,578,21,0,0,0,0,0,,,0,0,2763183.491,40190.857,437.313,74,0,0,7,
      1,template1,0,893,0,1057,86258,76769,25296,17557,594,31,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: psql -c '\d products'
    output: |2-
                                   Table "public.products"
        Column  |  Type   | Collation | Nullable |               Default
      ----------+---------+-----------+----------+--------------------------------------
       id       | integer |           | not null | nextval('products_id_seq'::regclass)
       name     | text    |           |          |
       in_stock | boolean |           |          | true
       weight   | integer |           |          |
      Indexes:
          "products_pkey" PRIMARY KEY, btree (id)
  - command: cat /var/log/postgresql/postgresql.log
    output: |-
      2027-01-01 03:06:33.604 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:06:33.604 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:06:33.604 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:06:33.604 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:06:33.620 GMT [711] LOG:  database system was shut down at 2027-01-01 03:06:32 GMT
      2027-01-01 03:06:33.670 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:06:34.062 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 03:07:11.958 GMT [4188] shop@shop LOG:  process 4188 still waiting for AccessExclusiveLock on relation 16388 of database 16384 after 1006.823 ms
      2027-01-01 03:07:11.958 GMT [4188] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188.
      2027-01-01 03:07:11.958 GMT [4188] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:07:14.912 GMT [4203] shop@shop LOG:  process 4203 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.598 ms at character 22
      2027-01-01 03:07:14.912 GMT [4203] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203.
      2027-01-01 03:07:14.912 GMT [4203] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:17.964 GMT [4212] shop@shop LOG:  process 4212 still waiting for AccessShareLock on relation 16388 of database 16384 after 1003.710 ms at character 22
      2027-01-01 03:07:17.964 GMT [4212] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212.
      2027-01-01 03:07:17.964 GMT [4212] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:21.067 GMT [4221] shop@shop LOG:  process 4221 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.871 ms at character 22
      2027-01-01 03:07:21.067 GMT [4221] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221.
      2027-01-01 03:07:21.067 GMT [4221] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:24.041 GMT [4230] shop@shop LOG:  process 4230 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.086 ms at character 22
      2027-01-01 03:07:24.041 GMT [4230] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230.
      2027-01-01 03:07:24.041 GMT [4230] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:07:53.743 GMT [4232] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:08:53.757 GMT [4235] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:09:53.772 GMT [4238] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:10:53.803 GMT [4241] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:11:33.713 GMT [709] LOG:  checkpoint starting: time
      2027-01-01 03:11:53.847 GMT [4244] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:12:34.491 GMT [6003] shop@shop LOG:  process 6003 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.109 ms at character 22
      2027-01-01 03:12:34.491 GMT [6003] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6003.
      2027-01-01 03:12:34.491 GMT [6003] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:36.491 GMT [6003] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:36.491 GMT [6003] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:39.479 GMT [6014] shop@shop LOG:  process 6014 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.105 ms at character 22
      2027-01-01 03:12:39.479 GMT [6014] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6014.
      2027-01-01 03:12:39.479 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:41.481 GMT [6014] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:41.481 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:43.109 GMT [6021] shop@shop LOG:  process 6021 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.138 ms at character 22
      2027-01-01 03:12:43.109 GMT [6021] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6021.
      2027-01-01 03:12:43.109 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:45.112 GMT [6021] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:45.112 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:46.389 GMT [6024] shop@shop LOG:  process 6024 still waiting for AccessShareLock on relation 16388 of database 16384 after 1003.317 ms at character 22
      2027-01-01 03:12:46.389 GMT [6024] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6024.
      2027-01-01 03:12:46.389 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:48.386 GMT [6024] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:48.386 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:50.287 GMT [6031] shop@shop LOG:  process 6031 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.138 ms at character 22
      2027-01-01 03:12:50.287 GMT [6031] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6031.
      2027-01-01 03:12:50.287 GMT [6031] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:52.287 GMT [6031] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:52.287 GMT [6031] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:53.835 GMT [6037] LOG:  skipping analyze of "products" --- lock not available
      2027-01-01 03:12:54.254 GMT [6036] shop@shop LOG:  process 6036 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.126 ms at character 22
      2027-01-01 03:12:54.254 GMT [6036] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6036.
      2027-01-01 03:12:54.254 GMT [6036] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:56.255 GMT [6036] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:56.255 GMT [6036] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:57.498 GMT [6041] shop@shop LOG:  process 6041 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.275 ms at character 22
      2027-01-01 03:12:57.498 GMT [6041] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6041.
      2027-01-01 03:12:57.498 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:12:59.498 GMT [6041] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:12:59.498 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:01.605 GMT [6051] shop@shop LOG:  process 6051 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.135 ms at character 22
      2027-01-01 03:13:01.605 GMT [6051] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6051.
      2027-01-01 03:13:01.605 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:03.608 GMT [6051] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:03.608 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:05.252 GMT [6058] shop@shop LOG:  process 6058 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.104 ms at character 22
      2027-01-01 03:13:05.252 GMT [6058] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6058.
      2027-01-01 03:13:05.252 GMT [6058] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:07.253 GMT [6058] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:07.253 GMT [6058] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:09.136 GMT [6062] shop@shop LOG:  process 6062 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.744 ms at character 22
      2027-01-01 03:13:09.136 GMT [6062] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6062.
      2027-01-01 03:13:09.136 GMT [6062] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:10.304 GMT [709] LOG:  checkpoint complete: wrote 966 buffers (47.2%); 0 WAL file(s) added, 0 removed, 0 recycled; write=96.591 s, sync=0.001 s, total=96.592 s; sync files=325, longest=0.001 s, average=0.000 s; distance=4393 kB, estimate=4393 kB
      2027-01-01 03:13:11.135 GMT [6062] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:11.135 GMT [6062] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:13.064 GMT [6069] shop@shop LOG:  process 6069 still waiting for AccessShareLock on relation 16388 of database 16384 after 1004.376 ms at character 22
      2027-01-01 03:13:13.064 GMT [6069] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6069.
      2027-01-01 03:13:13.064 GMT [6069] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:15.064 GMT [6069] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:15.064 GMT [6069] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:18.014 GMT [6097] postgres@shop LOG:  process 6097 still waiting for AccessShareLock on relation 16388 of database 16384 after 1003.094 ms
      2027-01-01 03:13:18.014 GMT [6097] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6097.
      2027-01-01 03:13:18.014 GMT [6097] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:13:19.011 GMT [6097] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:13:19.011 GMT [6097] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:13:24.084 GMT [6123] postgres@shop LOG:  process 6123 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.075 ms
      2027-01-01 03:13:24.084 GMT [6123] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6123.
      2027-01-01 03:13:24.084 GMT [6123] postgres@shop STATEMENT:  SELECT a.attname,
                pg_catalog.format_type(a.atttypid, a.atttypmod),
                (SELECT pg_catalog.pg_get_expr(d.adbin, d.adrelid, true)
                 FROM pg_catalog.pg_attrdef d
                 WHERE d.adrelid = a.attrelid AND d.adnum = a.attnum AND a.atthasdef),
                a.attnotnull,
                (SELECT c.collname FROM pg_catalog.pg_collation c, pg_catalog.pg_type t
                 WHERE c.oid = a.attcollation AND t.oid = a.atttypid AND a.attcollation <> t.typcollation) AS attcollation,
                a.attidentity,
                a.attgenerated
              FROM pg_catalog.pg_attribute a
              WHERE a.attrelid = '16388' AND a.attnum > 0 AND NOT a.attisdropped
              ORDER BY a.attnum;
      2027-01-01 03:13:25.089 GMT [6123] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:13:25.089 GMT [6123] postgres@shop STATEMENT:  SELECT a.attname,
                pg_catalog.format_type(a.atttypid, a.atttypmod),
                (SELECT pg_catalog.pg_get_expr(d.adbin, d.adrelid, true)
                 FROM pg_catalog.pg_attrdef d
                 WHERE d.adrelid = a.attrelid AND d.adnum = a.attnum AND a.atthasdef),
                a.attnotnull,
                (SELECT c.collname FROM pg_catalog.pg_collation c, pg_catalog.pg_type t
                 WHERE c.oid = a.attcollation AND t.oid = a.atttypid AND a.attcollation <> t.typcollation) AS attcollation,
                a.attidentity,
                a.attgenerated
              FROM pg_catalog.pg_attribute a
              WHERE a.attrelid = '16388' AND a.attnum > 0 AND NOT a.attisdropped
              ORDER BY a.attnum;
      2027-01-01 03:13:34.628 GMT [6208] shop@shop LOG:  process 6208 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.099 ms at character 22
      2027-01-01 03:13:34.628 GMT [6208] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6208.
      2027-01-01 03:13:34.628 GMT [6208] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:36.632 GMT [6208] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:13:36.632 GMT [6208] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:37.092 GMT [702] LOG:  received fast shutdown request
      2027-01-01 03:13:37.092 GMT [702] LOG:  aborting any active transactions
      2027-01-01 03:13:37.098 GMT [4212] shop@shop FATAL:  terminating connection due to administrator command at character 22
      2027-01-01 03:13:37.098 GMT [4212] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:37.100 GMT [2310] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:13:37.102 GMT [4230] shop@shop FATAL:  terminating connection due to administrator command at character 22
      2027-01-01 03:13:37.102 GMT [4230] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:37.104 GMT [4203] shop@shop FATAL:  terminating connection due to administrator command at character 22
      2027-01-01 03:13:37.104 GMT [4203] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:37.107 GMT [4188] shop@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:13:37.107 GMT [4188] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:13:37.109 GMT [4107] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:13:37.111 GMT [4221] shop@shop FATAL:  terminating connection due to administrator command at character 22
      2027-01-01 03:13:37.111 GMT [4221] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:13:37.120 GMT [702] LOG:  background worker "logical replication launcher" (PID 714) exited with exit code 1
      2027-01-01 03:13:37.120 GMT [709] LOG:  shutting down
      2027-01-01 03:13:37.120 GMT [709] LOG:  checkpoint starting: shutdown immediate
      2027-01-01 03:13:37.121 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.001 s, sync=0.001 s, total=0.001 s; sync files=3, longest=0.001 s, average=0.000 s; distance=0 kB, estimate=3954 kB
      2027-01-01 03:13:37.230 GMT [702] LOG:  database system is shut down
      2027-01-01 03:13:46.201 GMT [6373] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:13:46.201 GMT [6373] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:13:46.201 GMT [6373] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:13:46.201 GMT [6373] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:13:46.409 GMT [6386] LOG:  database system was shut down at 2027-01-01 03:13:37 GMT
      2027-01-01 03:13:46.529 GMT [6373] LOG:  database system is ready to accept connections
  - command: ls -lah /var/lib/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:06 .
      drwxr-xr-x 28 root     root     4.0K Jan  1 02:28 ..
      drwx------ 19 postgres postgres  540 Jan  1 03:13 data
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 03:13 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:06 ..
      -rw-------  1 postgres postgres    3 Jan  1 03:06 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 03:06 base
      -rw-------  1 postgres postgres   42 Jan  1 03:13 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 03:14 global
      drwx------  2 postgres postgres   40 Jan  1 03:06 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 03:06 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 03:06 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 03:06 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 03:13 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 03:06 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 03:06 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 03:06 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 03:06 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 03:06 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 03:13 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 03:06 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 03:06 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 03:06 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 03:06 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 03:06 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 03:06 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 03:06 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 03:06 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 03:13 postmaster.opts
      -rw-------  1 postgres postgres   97 Jan  1 03:13 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:06 .
      drwx------ 19 postgres postgres 540 Jan  1 03:13 ..
      -rw-------  1 postgres postgres 16M Jan  1 03:14 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:06 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 16K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 03:06 .
      drwxr-xr-x 5 root     root     120 Jan  1 03:06 ..
      -rw------- 1 postgres postgres 16K Jan  1 03:13 postgresql.log
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Active: active (running) since Fri 2027-01-01 03:13:44 UTC
         Main PID: 6373
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:06:36,834 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:06:36,939 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:06:44,215 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:06:46,075 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:06:47,020 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:06:47,760 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:06:48,523 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:06:49,568 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:06:50,578 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:12:36,494 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:36,495 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:12:37,298 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:12:38,099 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:12:41,500 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:41,500 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:12:41,766 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:12:45,116 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:45,116 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:12:48,400 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:48,400 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:12:48,634 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:12:48,910 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:12:52,316 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:52,316 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:12:52,745 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:12:56,276 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:56,276 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:12:59,500 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:12:59,501 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:12:59,648 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:13:00,077 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:13:03,632 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:03,640 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 03:13:03,969 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:13:07,264 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:07,264 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:13:11,145 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:11,146 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:13:11,675 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:13:15,077 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:15,077 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 03:13:36,636 shop-1 shop[1206]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      2027-01-01 03:13:36,636 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 03:13:52,368 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:13:52,607 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:13:53,013 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:13:53,624 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:13:54,105 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:13:54,876 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:13:55,349 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:13:55,611 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:13:55,928 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:13:56,385 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:13:56,762 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:13:57,120 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:13:57,436 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:13:57,621 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:13:57,956 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:13:58,229 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:13:58,488 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:13:58,866 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:13:59,377 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:13:59,730 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:14:00,395 shop-1 shop[1206]: INFO GET /checkout 200
  - command: journalctl -u postgresql
    output: |-
      2027-01-01 03:06:33,348 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:06:33.604 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:06:33.604 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
      2027-01-01 03:13:44,428 shop-1 systemd[1]: Stopped postgresql.service.
      2027-01-01 03:13:44,472 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:13:46.201 GMT [6373] LOG:  redirecting log output to logging collector process
      2027-01-01 03:13:46.201 GMT [6373] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:13:52 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:52 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:53 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:53 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:54 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:54 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:57 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:57 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:57 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:58 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:58 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:58 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:59 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:13:59 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:14:00 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:06 .
      drwxr-xr-x 5 root root  120 Jan  1 03:06 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:14 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:06 error.log
  - command: df -i /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Inodes IUsed   IFree IUse% Mounted on
      tmpfs          3085148    10 3085138    1% /srv
      tmpfs          3085148     9 3085139    1% /var/log
      tmpfs          3085148  1306 3083842    1% /var/lib/postgresql
      tmpfs          3085148     1 3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      redis        802  0.1  0.0  63392 12288 ?        Sl   03:06   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8172 ?        S    03:06   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  7984 ?        S    03:06   0:00 nginx: worker process
      root        1206  0.1  0.1 138476 46432 ?        S    03:06   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    6373  0.2  0.0  91668 20948 ?        S    03:13   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres    6382  0.0  0.0  71044  5588 ?        Ss   03:13   0:00 postgres: logger
      postgres    6383  0.0  0.0  91804  6132 ?        Ss   03:13   0:00 postgres: checkpointer
      postgres    6384  0.0  0.0  91804  6168 ?        Ss   03:13   0:00 postgres: background writer
      postgres    6387  0.0  0.0  91668  6792 ?        Ss   03:13   0:00 postgres: walwriter
      postgres    6388  0.0  0.0  93264  8928 ?        Ss   03:13   0:00 postgres: autovacuum launcher
      postgres    6389  0.0  0.0  93096  8132 ?        Ss   03:13   0:00 postgres: logical replication launcher
      postgres    6390  0.0  0.0  94176 13032 ?        Ss   03:13   0:00 postgres: shop shop 10.0.4.23(60896) idle
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=6373,fd=6))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=907,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=907,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1206,fd=3))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=6373,fd=7))
  - command: ss -s
    output: |-
      Total: 15
      TCP:   347 (estab 6, closed 335, orphaned 0, timewait 122)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       12        11        1
      INET      12        11        1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.3Gi        18Gi       298Mi       2.4Gi        20Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:14:11 UTC 2027
