format: 1
name: products-fail
title: Products will not load
level: intermediate
briefing: You are on call for https://shop.example.com, and have a root shell on its host, shop-1. There nginx passes
  requests to the service shop, which keeps products and orders in PostgreSQL and sessions in Redis. Its pages are /,
  /products, /cart, /checkout and /health. `deploy history` lists its releases, and `deploy rollback` goes back one.
alert:
  name: HighErrorRate
  service: shop
  priority: P1
  summary: Most requests to the shop end in 503. Release 2.4.0 went out a few minutes before they began.
events:
- after_seconds: 60
  kind: complaint
  text: 'A customer writes: no product will load.'
- after_seconds: 120
  kind: red_herring
  text: The shop's team thinks that 2.4.0 may have a leak, and offers to roll it back.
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
- text: A superuser can still connect. Count the sessions in pg_stat_activity by application and state.
- text: The exporter holds nearly every connection, idle in a transaction. End its sessions with pg_terminate_backend.
  cost: 20
answer:
  culprit: The exporter's idle transactions
  spellings:
  - exporter
  - idle in transaction
  - idle transactions
  - reports user
  category: database_connections
  explanation: 'The exporter opened a connection for each batch and closed none, until it held every slot that an ordinary
    user may have. The shop, which had just been released, was only the one that complained: it held no connection at
    all. A connection limit on the role, and idle_in_transaction_session_timeout, would prevent it.'
misleads: true
good_path:
- curl -i https://shop.example.com/products
- journalctl -u shop -n 20
- psql -c "select usename, application_name, state, count(*) from pg_stat_activity group by 1, 2, 3"
- psql -c "select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'exporter'"
- curl -i https://shop.example.com/products
staged: Recorded from real nginx, PostgreSQL and Redis servers and a small real shop, on which each action was really
  applied. systemctl and journalctl were small scripts that stood in for systemd, so their own lines are staged, as are
  the older line of the release history, the earlier orders, the load average and the disks' names. A small stand-in was
  the name server. The recorder left its own processes out of ps, replaced the path of Python, and removed the version
  of the kernel. Each branch began on a fresh host, so times differ between states. After an action, only the requests,
  the system and the part at fault were recorded again. The story, its alerts and its hints are model-written.
actions:
- name: end-exporter
  verdict: right
  why: It freed the slots, and touched no one else's session.
  commands:
  - psql -c "select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'exporter'"
  - psql -c "select pg_terminate_backend(pid) from pg_stat_activity where usename = 'reports'"
  moves:
  - before: opening
    after: after-end-exporter
    output: |2-
       pg_terminate_backend
      ----------------------
       t
       t
       t
       t
       t
       t
       t
       t
       t
       t
       t
       t
       t
       t
       t
       t
      (16 rows)
  - before: after-roll-back
    after: after-roll-back-and-end-exporter
    output: |2-
       pg_terminate_backend
      ----------------------
       t
       t
       t
       t
       t
       t
       t
       t
       t
       t
       t
       t
       t
       t
       t
       t
      (16 rows)
- name: roll-back
  verdict: useless
  why: The shop held no connections. The earlier release is refused in the same way.
  commands:
  - deploy rollback
  - deploy 2.3.0
  - ln -sfn /srv/shop/releases/2.3.0 /srv/shop/current && systemctl restart shop
  moves:
  - before: opening
    after: after-roll-back
    output: 2027-01-01 02:58:42 deployed shop 2.3.0
- name: restart-shop
  verdict: useless
  why: The shop held no connections, so its restart freed none.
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
- name: raise-limit
  verdict: useless
  why: max_connections changes only with a restart, and a leak would fill the new slots too.
  commands:
  - psql -c "alter system set max_connections = 100"
  - psql -c "alter system set max_connections = '21..5000'"
  moves:
  - output: ALTER SYSTEM
- name: restart-postgresql
  verdict: harmful
  why: It freed the slots, but by ending every session and taking the database down, and it erased the evidence.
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
      Date: Fri, 01 Jan 2027 02:56:21 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:56:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:56:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:56:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:56:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:56:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 02:56:32 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:56:33 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:56:34 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 02:56:35 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:56:36 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 02:56:37 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:56:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:56:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:56:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:56:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:56:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:56:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:56:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:56:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:56:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 2 ms: Couldn''t connect to server'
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
      MIIBgDCCASagAwIBAgIDTxpwMAoGCCqGSM49BAMCMBUxEzARBgNVBAMMCkV4YW1w
      bGUgQ0EwHhcNMjYxMjAyMDIwMDAwWhcNMjcwMzAyMDIwMDAwWjAbMRkwFwYDVQQD
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEjR6k
      wWqiuCpZPlCyZ96BfOSSPQ40GLDQIyyErZKvH4dMjCQxlqon3dQ5mKjjF1ZDLteR
      J31Z6MjlC8wk5j5smKNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUvQv95d5+9+7o24qxuWyb79/yrCQwHwYDVR0jBBgwFoAUqjuFvLYY
      5lnicExXXWVCKag2VWswCgYIKoZIzj0EAwIDSAAwRQIgTCs8+JAgB/yH4lBY4GYP
      sbRC+/dgbXs4MIzifeW+zysCIQCwPMiRTumwrj+3Yekee2D+IqJhszkbf3CjA/TN
      rqnRRw==
      -----END CERTIFICATE-----
      subject=CN = shop.example.com
      issuer=CN = Example CA
      ---
      No client certificate CA names sent
      Peer signing digest: SHA256
      Peer signature type: ECDSA
      Server Temp Key: ECDH, secp384r1, 384 bits
      ---
      SSL handshake has read 946 bytes and written 505 bytes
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
          Session-ID: C6DFF852610DA2E7A858D6983329FE6F9B02EB4A707808FA0384ABED1818B2CD
          Session-ID-ctx:
          Master-Key: D0D86ED249391247BB8F6C9DFD1E0CF66EEE3EBD78D597193CB81A7694BFC07658EE72B20A70DE1E32D02365B508B109
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - 5b b1 bc 1d fa 40 3d bd-a1 fd 59 ce f7 63 8b 05   [....@=...Y..c..
          0010 - a3 ad eb a8 b0 1f f0 eb-5a 01 12 fb 51 de b1 47   ........Z...Q..G
          0020 - 5f 94 3b f7 62 01 90 e1-6c 70 15 54 5d 95 f0 2e   _.;.b...lp.T]...
          0030 - b8 d0 be 72 2e 8f 1d 2a-99 e0 75 40 41 14 b2 3a   ...r...*..u@A..:
          0040 - b5 b5 a9 fe ca 90 af 62-78 37 30 85 9d 40 7f c9   .......bx70..@..
          0050 - b6 d1 09 ce 96 8d c3 f7-c3 b9 92 68 6f b9 43 49   ...........ho.CI
          0060 - 8f fb 4d e8 61 c5 d1 a9-98 a8 35 4a 9b 58 82 66   ..M.a.....5J.X.f
          0070 - 8c e6 c8 16 e5 a8 3d 00-84 72 36 a2 90 77 49 1a   ......=..r6..wI.
          0080 - 3b fa 5e 41 2b 41 4c 8c-df 4e df 78 b8 7a 0d 14   ;.^A+AL..N.x.z..
          0090 - c6 11 6e 9d bb c2 cd f0-bc 7a ab 75 dc 86 d0 5f   ..n......z.u..._
          00a0 - c2 79 02 46 15 8f 11 85-9b c7 f3 2f d3 dc 8e 01   .y.F......./....
          00b0 - 44 93 15 78 26 77 a1 2e-7b 4c af ed ce d5 98 1f   D..x&w..{L......
          00c0 - 53 9a d7 fb 6d 45 ee ab-07 17 aa 05 4b b5 62 76   S...mE......K.bv

          Start Time: 1798772205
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
      SHA1 Fingerprint=BC:5B:AF:22:10:0A:58:92:D0:0A:42:4D:85:AC:8C:33:0C:A4:AE:30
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
                          04:8d:1e:a4:c1:6a:a2:b8:2a:59:3e:50:b2:67:de:
                          81:7c:e4:92:3d:0e:34:18:b0:d0:23:2c:84:ad:92:
                          af:1f:87:4c:8c:24:31:96:aa:27:dd:d4:39:98:a8:
                          e3:17:56:43:2e:d7:91:27:7d:59:e8:c8:e5:0b:cc:
                          24:e6:3e:6c:98
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      BD:0B:FD:E5:DE:7E:F7:EE:E8:DB:8A:B1:B9:6C:9B:EF:DF:F2:AC:24
                  X509v3 Authority Key Identifier:
                      AA:3B:85:BC:B6:18:E6:59:E2:70:4C:57:5D:65:42:29:A8:36:55:6B
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:45:02:20:4c:2b:3c:f8:90:20:07:fc:87:e2:50:58:e0:66:
              0f:b1:b4:42:fb:f7:60:6d:7b:38:30:8c:e2:7d:e5:be:cf:2b:
              02:21:00:b0:3c:c8:91:4e:e9:b0:ae:3f:b7:61:e9:1e:7b:60:
              fe:22:a2:61:b3:39:1b:7f:70:a3:03:f4:cd:ae:a9:d1:47
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec  2 02:00:00 2026 GMT
      notAfter=Mar  2 02:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=BC:5B:AF:22:10:0A:58:92:D0:0A:42:4D:85:AC:8C:33:0C:A4:AE:30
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
                          04:8d:1e:a4:c1:6a:a2:b8:2a:59:3e:50:b2:67:de:
                          81:7c:e4:92:3d:0e:34:18:b0:d0:23:2c:84:ad:92:
                          af:1f:87:4c:8c:24:31:96:aa:27:dd:d4:39:98:a8:
                          e3:17:56:43:2e:d7:91:27:7d:59:e8:c8:e5:0b:cc:
                          24:e6:3e:6c:98
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      BD:0B:FD:E5:DE:7E:F7:EE:E8:DB:8A:B1:B9:6C:9B:EF:DF:F2:AC:24
                  X509v3 Authority Key Identifier:
                      AA:3B:85:BC:B6:18:E6:59:E2:70:4C:57:5D:65:42:29:A8:36:55:6B
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:45:02:20:4c:2b:3c:f8:90:20:07:fc:87:e2:50:58:e0:66:
              0f:b1:b4:42:fb:f7:60:6d:7b:38:30:8c:e2:7d:e5:be:cf:2b:
              02:21:00:b0:3c:c8:91:4e:e9:b0:ae:3f:b7:61:e9:1e:7b:60:
              fe:22:a2:61:b3:39:1b:7f:70:a3:03:f4:cd:ae:a9:d1:47
  - command: ls -lah /etc/nginx/tls
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root  80 Jan  1 02:49 .
      drwxr-xr-x 4 root root 100 Jan  1 02:48 ..
      -rw------- 1 root root 241 Jan  1 02:48 shop.key
      -rw-r--r-- 1 root root 583 Jan  1 02:49 shop.pem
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
      ,,716,,,,,,,,2027-01-01 02:49:15.8017+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6089
      ,,717,,10,postgres,,,,,2027-01-01 02:49:15.804486+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6089
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,40236,2027-01-01 02:50:43.372001+00,,2027-01-01 02:50:43.599752+00,2027-01-01 02:50:43.604061+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6089
      16384,shop,4100,,16386,reports,exporter,10.0.4.21,,58748,2027-01-01 02:51:04.691331+00,2027-01-01 02:51:04.828488+00,2027-01-01 02:51:04.952019+00,2027-01-01 02:51:04.952904+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 0 LIMIT 500,client backend,{},6089
      16384,shop,4107,,16386,reports,exporter,10.0.4.21,,58778,2027-01-01 02:51:05.106784+00,2027-01-01 02:51:05.326992+00,2027-01-01 02:51:05.344481+00,2027-01-01 02:51:05.34534+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 500 LIMIT 500,client backend,{},6089
      16384,shop,4114,,16386,reports,exporter,10.0.4.21,,58810,2027-01-01 02:51:05.519414+00,2027-01-01 02:51:05.64553+00,2027-01-01 02:51:05.767582+00,2027-01-01 02:51:05.769192+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 1000 LIMIT 500,client backend,{},6089
      16384,shop,4121,,16386,reports,exporter,10.0.4.21,,58848,2027-01-01 02:51:06.342209+00,2027-01-01 02:51:06.375083+00,2027-01-01 02:51:06.437448+00,2027-01-01 02:51:06.438294+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 1500 LIMIT 500,client backend,{},6089
      16384,shop,4128,,16386,reports,exporter,10.0.4.21,,58892,2027-01-01 02:51:06.534092+00,2027-01-01 02:51:06.679993+00,2027-01-01 02:51:06.747818+00,2027-01-01 02:51:06.748978+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 2000 LIMIT 500,client backend,{},6089
      16384,shop,4135,,16386,reports,exporter,10.0.4.21,,58914,2027-01-01 02:51:06.94069+00,2027-01-01 02:51:07.009879+00,2027-01-01 02:51:07.039064+00,2027-01-01 02:51:07.039967+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 2500 LIMIT 500,client backend,{},6089
      16384,shop,4142,,16386,reports,exporter,10.0.4.21,,58926,2027-01-01 02:51:07.132402+00,2027-01-01 02:51:07.221105+00,2027-01-01 02:51:07.237378+00,2027-01-01 02:51:07.23822+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 3000 LIMIT 500,client backend,{},6089
      16384,shop,4149,,16386,reports,exporter,10.0.4.21,,58952,2027-01-01 02:51:07.333771+00,2027-01-01 02:51:07.485097+00,2027-01-01 02:51:07.59912+00,2027-01-01 02:51:07.60001+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 3500 LIMIT 500,client backend,{},6089
      16384,shop,4156,,16386,reports,exporter,10.0.4.21,,59002,2027-01-01 02:51:07.770507+00,2027-01-01 02:51:07.82445+00,2027-01-01 02:51:07.853689+00,2027-01-01 02:51:07.854722+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 4000 LIMIT 500,client backend,{},6089
      16384,shop,4163,,16386,reports,exporter,10.0.4.21,,59004,2027-01-01 02:51:08.051732+00,2027-01-01 02:51:08.14799+00,2027-01-01 02:51:08.163455+00,2027-01-01 02:51:08.16437+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 4500 LIMIT 500,client backend,{},6089
      16384,shop,4170,,16386,reports,exporter,10.0.4.21,,59026,2027-01-01 02:51:08.19776+00,2027-01-01 02:51:08.266336+00,2027-01-01 02:51:08.279723+00,2027-01-01 02:51:08.280708+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 5000 LIMIT 500,client backend,{},6089
      16384,shop,4177,,16386,reports,exporter,10.0.4.21,,59044,2027-01-01 02:51:08.410284+00,2027-01-01 02:51:08.565644+00,2027-01-01 02:51:08.599715+00,2027-01-01 02:51:08.600917+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 5500 LIMIT 500,client backend,{},6089
      16384,shop,4184,,16386,reports,exporter,10.0.4.21,,59072,2027-01-01 02:51:08.686969+00,2027-01-01 02:51:08.814919+00,2027-01-01 02:51:08.823522+00,2027-01-01 02:51:08.824399+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 6000 LIMIT 500,client backend,{},6089
      16384,shop,4191,,16386,reports,exporter,10.0.4.21,,59094,2027-01-01 02:51:08.944225+00,2027-01-01 02:51:09.108973+00,2027-01-01 02:51:09.148279+00,2027-01-01 02:51:09.149165+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 6500 LIMIT 500,client backend,{},6089
      16384,shop,4198,,16386,reports,exporter,10.0.4.21,,59128,2027-01-01 02:51:09.173048+00,2027-01-01 02:51:09.276874+00,2027-01-01 02:51:09.280129+00,2027-01-01 02:51:09.280984+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 7000 LIMIT 500,client backend,{},6089
      16384,shop,4205,,16386,reports,exporter,10.0.4.21,,59142,2027-01-01 02:51:09.380571+00,2027-01-01 02:51:09.480428+00,2027-01-01 02:51:09.522002+00,2027-01-01 02:51:09.522832+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 7500 LIMIT 500,client backend,{},6089
      16384,shop,6089,,10,postgres,psql,127.0.0.1,,47528,2027-01-01 02:56:53.956627+00,2027-01-01 02:56:53.999442+00,2027-01-01 02:56:53.999442+00,2027-01-01 02:56:53.999444+00,,,active,,728,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6089
      ,,710,,,,,,,,2027-01-01 02:49:15.563236+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6089
      ,,709,,,,,,,,2027-01-01 02:49:15.606935+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6089
      ,,715,,,,,,,,2027-01-01 02:49:15.791547+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6089
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 02:56:55.916039+00,0/193B6A8,f,shop,2027-01-01 02:49:15.541454+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,20/55,6094,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,20/55,,,,,20/55,6094,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,19/2,4205,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,19/2,4205,AccessShareLock,t,t,,orders
      virtualxid,,,,,19/2,,,,,19/2,4205,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,18/2,4198,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,18/2,4198,AccessShareLock,t,t,,orders
      virtualxid,,,,,18/2,,,,,18/2,4198,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,17/2,4191,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,17/2,4191,AccessShareLock,t,t,,orders
      virtualxid,,,,,17/2,,,,,17/2,4191,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,16/2,4184,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,16/2,4184,AccessShareLock,t,t,,orders
      virtualxid,,,,,16/2,,,,,16/2,4184,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,15/2,4177,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,15/2,4177,AccessShareLock,t,t,,orders
      virtualxid,,,,,15/2,,,,,15/2,4177,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,14/2,4170,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,14/2,4170,AccessShareLock,t,t,,orders
      virtualxid,,,,,14/2,,,,,14/2,4170,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,13/2,4163,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,13/2,4163,AccessShareLock,t,t,,orders
      virtualxid,,,,,13/2,,,,,13/2,4163,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,12/2,4156,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,12/2,4156,AccessShareLock,t,t,,orders
      virtualxid,,,,,12/2,,,,,12/2,4156,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,11/2,4149,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,11/2,4149,AccessShareLock,t,t,,orders
      virtualxid,,,,,11/2,,,,,11/2,4149,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,10/2,4142,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,10/2,4142,AccessShareLock,t,t,,orders
      virtualxid,,,,,10/2,,,,,10/2,4142,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,9/2,4135,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,9/2,4135,AccessShareLock,t,t,,orders
      virtualxid,,,,,9/2,,,,,9/2,4135,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,8/2,4128,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,8/2,4128,AccessShareLock,t,t,,orders
      virtualxid,,,,,8/2,,,,,8/2,4128,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,7/2,4121,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,7/2,4121,AccessShareLock,t,t,,orders
      virtualxid,,,,,7/2,,,,,7/2,4121,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,6/2,4114,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,6/2,4114,AccessShareLock,t,t,,orders
      virtualxid,,,,,6/2,,,,,6/2,4114,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,5/2,4107,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,5/2,4107,AccessShareLock,t,t,,orders
      virtualxid,,,,,5/2,,,,,5/2,4107,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,4/12,4100,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,4/12,4100,AccessShareLock,t,t,,orders
      virtualxid,,,,,4/12,,,,,4/12,4100,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,4,1440,0,0,480,0,0,0,480,0,0,480,,,,2027-01-01 02:50:35.937233+00,0,0,0,1,90112,24576
      16398,public,orders,2,0,0,0,1,0,0,0,1,0,1,1,,,,,0,0,0,0,24576,8192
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
      000000010000000000000001,16777216,2027-01-01 02:55:50+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
  - command: psql --csv -c "select * from pg_stat_replication"
    output: pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,backend_xmin,state,sent_lsn,write_lsn,flush_lsn,replay_lsn,write_lag,flush_lag,replay_lag,sync_priority,sync_state,reply_time
  - command: psql --csv -c "select * from pg_stat_archiver"
    output: |-
      archived_count,last_archived_wal,last_archived_time,failed_count,last_failed_wal,last_failed_time,stats_reset
      0,,,0,,,2027-01-01 02:48:46.814136+00
  - command: psql --csv -c "select * from pg_prepared_xacts"
    output: transaction,gid,prepared,owner,database
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,90,1683,435,335,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,19,0,87,2181,7904,935,0,0,0,0,0,0,0,,,0,0,568.033,265.188,0,1,0,0,0,
      16384,shop,18,70,0,20,9622,12301,3978,576,20,0,0,0,0,0,,,0,0,14784.851,90.722,286.074,36,0,0,0,
      1,template1,0,891,0,1053,85709,77271,24938,17554,580,28,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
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
      2027-01-01 02:49:15.540 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 02:49:15.540 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 02:49:15.540 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 02:49:15.541 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 02:49:15.573 GMT [711] LOG:  database system was shut down at 2027-01-01 02:49:12 GMT
      2027-01-01 02:49:15.944 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 02:49:20.424 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 02:51:09.692 GMT [4212] reports@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:54:15.714 GMT [709] LOG:  checkpoint starting: time
      2027-01-01 02:55:50.187 GMT [709] LOG:  checkpoint complete: wrote 945 buffers (46.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=94.472 s, sync=0.001 s, total=94.474 s; sync files=317, longest=0.001 s, average=0.001 s; distance=4331 kB, estimate=4331 kB
      2027-01-01 02:56:21.496 GMT [6003] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:28.283 GMT [6013] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:31.239 GMT [6020] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:32.349 GMT [6023] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:35.613 GMT [6030] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:37.582 GMT [6036] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:38.350 GMT [6040] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:40.626 GMT [6050] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:41.790 GMT [6057] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:42.514 GMT [6061] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:44.610 GMT [6068] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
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
      drwx------  2 postgres postgres 1.3K Jan  1 02:50 global
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 02:49 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 02:48 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 02:54 pg_logical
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
      -rw-------  1 postgres postgres 16M Jan  1 02:55 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 02:48 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x 2 postgres postgres   60 Jan  1 02:49 .
      drwxr-xr-x 5 root     root      120 Jan  1 02:48 ..
      -rw------- 1 postgres postgres 2.7K Jan  1 02:56 postgresql.log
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
      run_id:5d9203b3095c5595528e4b1215200c425f9466d2
      tcp_port:6379
      server_time_usec:1798772271184582
      uptime_in_seconds:509
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3610159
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
      used_memory_rss:12193792
      used_memory_rss_human:11.63M
      used_memory_peak:1055816
      used_memory_peak_human:1.01M
      used_memory_peak_perc:100.23%
      used_memory_overhead:895848
      used_memory_startup:876136
      used_memory_dataset:159968
      used_memory_dataset_perc:89.03%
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
      rss_overhead_ratio:2.60
      rss_overhead_bytes:7507968
      mem_fragmentation_ratio:11.81
      mem_fragmentation_bytes:11160968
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
      rdb_changes_since_last_save:7
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798771762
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
      expire_cycle_cpu_milliseconds:18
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
      master_replid:86bf0cc731e8bcb7644c446ecf7fe5675954ed34
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.256521
      used_cpu_user:0.333281
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.256469
      used_cpu_user_main_thread:0.333214

      # Modules

      # Errorstats
      errorstat_ERR:count=3

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=7,expires=6,avg_ttl=86160699
  - command: redis-cli config get '*'
    output: |-
      cluster-link-sendbuf-limit
      0
      slowlog-log-slower-than
      10000
      cluster-allow-pubsubshard-when-down
      yes
      replica-announce-ip

      maxmemory
      67108864
      server_cpulist

      lfu-log-factor
      10
      hll-sparse-max-bytes
      3000
      loglevel
      notice
      busy-reply-threshold
      5000
      notify-keyspace-events

      tls-client-cert-file

      replica-announced
      yes
      requirepass

      aclfile

      crash-memcheck-enabled
      yes
      aof-timestamp-enabled
      no
      supervised
      no
      aof-disable-auto-gc
      no
      jemalloc-bg-thread
      yes
      appenddirname
      appendonlydir
      repl-diskless-sync-delay
      5
      disable-thp
      yes
      cluster-preferred-endpoint-type
      ip
      tls-replication
      no
      list-compress-depth
      0
      active-defrag-ignore-bytes
      104857600
      proc-title-template
      {title} {listen-addr} {server-mode}
      cluster-config-file
      nodes.conf
      lua-time-limit
      5000
      replica-lazy-flush
      no
      replicaof

      repl-diskless-sync
      yes
      active-defrag-cycle-max
      25
      zset-max-ziplist-value
      64
      tracking-table-max-keys
      1000000
      slave-ignore-maxmemory
      yes
      bgsave_cpulist

      bind
      127.0.0.1
      rdbcompression
      yes
      tcp-keepalive
      300
      repl-diskless-sync-max-replicas
      0
      tls-session-caching
      yes
      slave-announce-ip

      shutdown-on-sigint
      default
      syslog-enabled
      no
      maxclients
      10000
      aof-rewrite-incremental-fsync
      yes
      pidfile

      active-defrag-cycle-min
      1
      list-max-listpack-size
      -2
      maxmemory-eviction-tenacity
      10
      hash-max-ziplist-value
      64
      tls-ca-cert-dir

      shutdown-timeout
      10
      hash-max-ziplist-entries
      512
      cluster-node-timeout
      15000
      repl-timeout
      60
      cluster-allow-replica-migration
      yes
      lazyfree-lazy-expire
      no
      enable-protected-configs
      no
      latency-tracking
      yes
      tls-cluster
      no
      slave-announce-port
      0
      tcp-backlog
      511
      rdbchecksum
      yes
      zset-max-listpack-entries
      128
      syslog-facility
      local0
      slave-lazy-flush
      no
      save
      5 100
      tls-cert-file

      logfile
      /var/log/redis/redis-server.log
      tls-prefer-server-ciphers
      no
      replica-ignore-disk-write-errors
      no
      appendfsync
      everysec
      bio_cpulist

      appendonly
      no
      aof-load-truncated
      yes
      active-defrag-threshold-lower
      10
      min-replicas-max-lag
      10
      cluster-slave-no-failover
      no
      rdb-save-incremental-fsync
      yes
      replica-ignore-maxmemory
      yes
      hash-max-listpack-entries
      512
      dynamic-hz
      yes
      active-defrag-max-scan-fields
      1000
      io-threads
      1
      enable-debug-command
      no
      tls-client-key-file

      activedefrag
      no
      replica-priority
      100
      stop-writes-on-bgsave-error
      yes
      tls-ciphers

      replica-announce-port
      0
      propagation-error-behavior
      ignore
      sanitize-dump-payload
      no
      activerehashing
      yes
      maxmemory-samples
      5
      tls-ciphersuites

      unixsocket

      cluster-replica-no-failover
      no
      slowlog-max-len
      128
      ignore-warnings

      tls-session-cache-timeout
      300
      repl-disable-tcp-nodelay
      no
      protected-mode
      yes
      tls-dh-params-file

      slave-priority
      100
      lfu-decay-time
      1
      cluster-slave-validity-factor
      10
      tls-session-cache-size
      20480
      tls-protocols

      repl-ping-slave-period
      10
      timeout
      0
      cluster-enabled
      no
      repl-backlog-size
      1048576
      min-slaves-to-write
      0
      cluster-announce-bus-port
      0
      latency-monitor-threshold
      0
      rdb-del-sync-files
      no
      min-slaves-max-lag
      10
      enable-module-command
      no
      lazyfree-lazy-eviction
      no
      set-proc-title
      yes
      acl-pubsub-default
      resetchannels
      databases
      16
      maxmemory-policy
      noeviction
      oom-score-adj
      no
      set-max-intset-entries
      512
      tls-ca-cert-file

      lazyfree-lazy-server-del
      no
      proto-max-bulk-len
      536870912
      port
      6379
      cluster-announce-ip

      masteruser

      stream-node-max-bytes
      4096
      socket-mark-id
      0
      slaveof

      maxmemory-clients
      0
      daemonize
      no
      tls-auth-clients
      yes
      replica-read-only
      yes
      slave-read-only
      yes
      auto-aof-rewrite-min-size
      67108864
      no-appendfsync-on-rewrite
      no
      tls-key-file-pass

      crash-log-enabled
      yes
      bind-source-addr

      cluster-announce-tls-port
      0
      active-expire-effort
      1
      slave-serve-stale-data
      yes
      always-show-logo
      no
      lazyfree-lazy-user-flush
      no
      cluster-migration-barrier
      1
      cluster-port
      0
      masterauth

      list-max-ziplist-size
      -2
      latency-tracking-info-percentiles
      50 99 99.9
      hz
      10
      dbfilename
      dump.rdb
      active-defrag-threshold-upper
      100
      hash-max-listpack-value
      64
      dir
      /var/lib/redis
      aof-use-rdb-preamble
      yes
      io-threads-do-reads
      no
      replica-serve-stale-data
      yes
      shutdown-on-sigterm
      default
      repl-ping-replica-period
      10
      tls-port
      0
      tls-client-key-file-pass

      cluster-replica-validity-factor
      10
      acllog-max-len
      128
      stream-node-max-entries
      100
      repl-backlog-ttl
      3600
      client-query-buffer-limit
      1073741824
      cluster-announce-hostname

      oom-score-adj-values
      0 200 800
      syslog-ident
      redis
      unixsocketperm
      0
      lazyfree-lazy-user-del
      no
      aof_rewrite_cpulist

      auto-aof-rewrite-percentage
      100
      cluster-require-full-coverage
      yes
      repl-diskless-load
      disabled
      zset-max-listpack-value
      64
      appendfilename
      appendonly.aof
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      zset-max-ziplist-entries
      128
      tls-key-file

      min-replicas-to-write
      0
      cluster-allow-reads-when-down
      no
      cluster-announce-port
      0
  - command: redis-cli dbsize
    output: '7'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:48276 laddr=127.0.0.1:6379 fd=7 name=shop age=425 idle=71 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=10 addr=127.0.0.1:46714 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=0 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798771762'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:e912d26a"' with 2000 bytes

      -------- summary -------

      Sampled 7 keys in the keyspace!
      Total key length in bytes is 101 (avg len 14.43)

      Biggest string found '"session:e912d26a"' has 2000 bytes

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
      802:C 01 Jan 2027 02:49:22.398 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 02:49:22.398 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 02:49:22.398 # Configuration loaded
      802:M 01 Jan 2027 02:49:22.399 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 02:49:22.588 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 02:49:22.588 # Server initialized
      802:M 01 Jan 2027 02:49:22.588 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 02:49:22.600 * Ready to accept connections
  - command: ls -lah /var/lib/redis
    output: |-
      total 4.0K
      drwxr-xr-x  2 redis redis   40 Jan  1 02:48 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 root root   60 Jan  1 02:48 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      -rw-r--r--  1 root root  128 Jan  1 02:48 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis  60 Jan  1 02:49 .
      drwxr-xr-x 5 root  root  120 Jan  1 02:48 ..
      -rw-r--r-- 1 redis redis 950 Jan  1 02:49 redis-server.log
  - command: systemctl status shop
    output: |-
      ● shop.service
           Active: active (running) since Fri 2027-01-01 02:49:44 UTC
         Main PID: 1206
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Active: active (running) since Fri 2027-01-01 02:49:27 UTC
         Main PID: 902
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Active: active (running) since Fri 2027-01-01 02:49:14 UTC
         Main PID: 702
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Active: active (running) since Fri 2027-01-01 02:49:21 UTC
         Main PID: 802
  - command: journalctl -u shop
    output: |-
      2027-01-01 02:49:44,056 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 02:49:44,436 shop-1 systemd[1]: Started shop.service.
      2027-01-01 02:50:37,724 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 02:50:48,304 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:50:51,290 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:50:53,765 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:50:57,751 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:01,440 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:51:04,522 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:56:21,564 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:21,564 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:24,082 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:26,141 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:56:28,334 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:28,334 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 02:56:29,962 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:56:31,249 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:31,249 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:56:32,351 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:32,351 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:33,293 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:34,505 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:56:35,627 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:35,628 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 02:56:36,900 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:56:37,594 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:37,594 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:56:38,364 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:38,364 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:39,008 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:39,790 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:56:40,629 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:40,629 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 02:56:41,239 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:56:41,799 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:41,799 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:56:42,516 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:42,516 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:43,669 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:44,619 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:44,619 shop-1 shop[1206]: INFO GET /checkout 503
  - command: journalctl -u nginx
    output: '2027-01-01 02:49:27,135 shop-1 systemd[1]: Started nginx.service.'
  - command: journalctl -u postgresql
    output: |-
      2027-01-01 02:49:13,765 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 02:49:15.540 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 02:49:15.540 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u redis-server
    output: '2027-01-01 02:49:21,563 shop-1 systemd[1]: Started redis-server.service.'
  - command: deploy history
    output: |-
      2026-12-25 19:31:36 deployed shop 2.3.0
      2027-01-01 02:50:42 deployed shop 2.4.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 19:31:36 deployed shop 2.3.0
      2027-01-01 02:50:42 deployed shop 2.4.0
  - command: cat /var/log/nginx/error.log
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:02:56:21 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:56:24 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:56:26 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:56:28 +0000] "GET /products HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:56:30 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:56:31 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:56:38 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:56:39 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:56:39 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:56:40 +0000] "GET /products HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:56:41 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:56:41 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:56:42 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:56:43 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:56:44 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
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
      -rw-r--r-- 1 root root 1.9K Jan  1 02:56 access.log
      -rw-r--r-- 1 root root    0 Jan  1 02:49 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   16K  2.0G   1% /var/log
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
      postgres     702  0.0  0.0  91668 21008 ?        S    02:49   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5696 ?        Ss   02:49   0:00 postgres: logger
      postgres     709  0.0  0.0  91936 22372 ?        Ss   02:49   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6668 ?        Ss   02:49   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6732 ?        Ss   02:49   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9132 ?        Ss   02:49   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8388 ?        Ss   02:49   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12428 ?        Sl   02:49   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8164 ?        S    02:49   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7952 ?        S    02:49   0:00 nginx: worker process
      root        1206  0.1  0.1 138472 46924 ?        S    02:49   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15732 ?        Ss   02:50   0:00 postgres: reports shop 10.0.4.22(40236) idle
      postgres    4100  0.0  0.0  93816 16076 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(58748) idle in transaction
      postgres    4107  0.0  0.0  93816 16060 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(58778) idle in transaction
      postgres    4114  0.0  0.0  93816 16060 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(58810) idle in transaction
      postgres    4121  0.0  0.0  93816 16060 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(58848) idle in transaction
      postgres    4128  0.0  0.0  93816 16060 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(58892) idle in transaction
      postgres    4135  0.0  0.0  93816 16060 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(58914) idle in transaction
      postgres    4142  0.0  0.0  93816 16060 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(58926) idle in transaction
      postgres    4149  0.0  0.0  93816 16060 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(58952) idle in transaction
      postgres    4156  0.0  0.0  93816 16060 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59002) idle in transaction
      postgres    4163  0.0  0.0  93816 16060 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59004) idle in transaction
      postgres    4170  0.0  0.0  93816 16060 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59026) idle in transaction
      postgres    4177  0.0  0.0  93816 16060 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59044) idle in transaction
      postgres    4184  0.0  0.0  93816 16060 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59072) idle in transaction
      postgres    4191  0.0  0.0  93816 16060 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59094) idle in transaction
      postgres    4198  0.0  0.0  93816 16060 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59128) idle in transaction
      postgres    4205  0.0  0.0  93816 16060 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59142) idle in transaction
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1206,fd=3))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 45
      TCP:   475 (estab 36, closed 433, orphaned 0, timewait 25)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       42        41        1
      INET      42        41        1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.6Gi        15Gi       1.5Gi       4.0Gi        17Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 02:58:03 UTC 2027
  - command: hostname
    output: shop-1
  - command: whoami
    output: root
  - command: getent hosts shop.example.com
    output: 127.0.0.1       localhost shop-1 shop.example.com
- name: after-end-exporter
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:10 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:15 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 2}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:58:15 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:58:16 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:58:16 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:58:17 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:58:17 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:58:18 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:18 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:20 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:20 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:21 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:22 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:23 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 5}
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 0 ms: Couldn''t connect to server'
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 02:49:15.8017+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6290
      ,,717,,10,postgres,,,,,2027-01-01 02:49:15.804486+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6290
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,40236,2027-01-01 02:50:43.372001+00,,2027-01-01 02:50:43.599752+00,2027-01-01 02:50:43.604061+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6290
      16384,shop,6290,,10,postgres,psql,127.0.0.1,,53934,2027-01-01 02:58:27.56749+00,2027-01-01 02:58:27.687888+00,2027-01-01 02:58:27.687888+00,2027-01-01 02:58:27.687891+00,,,active,,732,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6290
      ,,710,,,,,,,,2027-01-01 02:49:15.563236+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6290
      ,,709,,,,,,,,2027-01-01 02:49:15.606935+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6290
      ,,715,,,,,,,,2027-01-01 02:49:15.791547+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6290
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 02:58:29.300014+00,0/193BA88,f,shop,2027-01-01 02:49:15.541454+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/51,6294,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/51,,,,,4/51,6294,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,15,6720,0,0,480,0,0,0,480,0,0,480,,,,2027-01-01 02:50:35.937233+00,0,0,0,1,90112,24576
      16398,public,orders,2,0,16,1,5,0,0,0,5,0,5,5,,,,,0,0,0,0,24576,8192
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
      000000010000000000000001,16777216,2027-01-01 02:58:24+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,2698,757,584,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,21,0,87,2254,8779,949,0,0,0,0,0,0,0,,,0,0,568.033,265.188,0,1,0,0,0,
      16384,shop,2,159,16,20,23156,28495,11462,580,20,0,0,0,0,0,,,0,0,6725276.819,256.872,1317.814,71,0,0,16,
      1,template1,0,893,0,1053,85782,78146,24952,17554,580,28,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: cat /var/log/postgresql/postgresql.log
    output: |-
      2027-01-01 02:49:15.540 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 02:49:15.540 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 02:49:15.540 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 02:49:15.541 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 02:49:15.573 GMT [711] LOG:  database system was shut down at 2027-01-01 02:49:12 GMT
      2027-01-01 02:49:15.944 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 02:49:20.424 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 02:51:09.692 GMT [4212] reports@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:54:15.714 GMT [709] LOG:  checkpoint starting: time
      2027-01-01 02:55:50.187 GMT [709] LOG:  checkpoint complete: wrote 945 buffers (46.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=94.472 s, sync=0.001 s, total=94.474 s; sync files=317, longest=0.001 s, average=0.001 s; distance=4331 kB, estimate=4331 kB
      2027-01-01 02:56:21.496 GMT [6003] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:28.283 GMT [6013] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:31.239 GMT [6020] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:32.349 GMT [6023] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:35.613 GMT [6030] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:37.582 GMT [6036] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:38.350 GMT [6040] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:40.626 GMT [6050] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:41.790 GMT [6057] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:42.514 GMT [6061] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:44.610 GMT [6068] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:04.845 GMT [6210] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:06.609 GMT [4100] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:06.614 GMT [4170] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:06.617 GMT [4107] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:06.619 GMT [4149] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:06.621 GMT [4114] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:06.623 GMT [4156] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:06.625 GMT [4128] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:06.627 GMT [4142] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:06.631 GMT [4184] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:06.633 GMT [4198] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:06.637 GMT [4177] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:06.640 GMT [4205] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:06.642 GMT [4163] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:06.645 GMT [4135] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:06.649 GMT [4191] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:06.651 GMT [4121] reports@shop FATAL:  terminating connection due to administrator command
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 02:48 .
      drwx------ 19 postgres postgres 540 Jan  1 02:49 ..
      -rw-------  1 postgres postgres 16M Jan  1 02:58 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 02:48 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 8.0K
      drwxr-xr-x 2 postgres postgres   60 Jan  1 02:49 .
      drwxr-xr-x 5 root     root      120 Jan  1 02:48 ..
      -rw------- 1 postgres postgres 4.5K Jan  1 02:58 postgresql.log
  - command: journalctl -u shop
    output: |-
      2027-01-01 02:49:44,056 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 02:49:44,436 shop-1 systemd[1]: Started shop.service.
      2027-01-01 02:50:37,724 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 02:50:48,304 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:50:51,290 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:50:53,765 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:50:57,751 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:01,440 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:51:04,522 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:56:21,564 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:21,564 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:24,082 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:26,141 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:56:28,334 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:28,334 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 02:56:29,962 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:56:31,249 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:31,249 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:56:32,351 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:32,351 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:33,293 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:34,505 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:56:35,627 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:35,628 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 02:56:36,900 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:56:37,594 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:37,594 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:56:38,364 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:38,364 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:39,008 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:39,790 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:56:40,629 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:40,629 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 02:56:41,239 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:56:41,799 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:41,799 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:56:42,516 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:42,516 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:43,669 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:44,619 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:44,619 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:58:04,848 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:04,848 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:58:09,851 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:58:10,812 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:58:11,881 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:58:12,955 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:58:14,052 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:58:15,314 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:58:15,722 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:58:16,200 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:58:16,643 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:58:17,221 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:58:17,649 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:58:18,285 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:58:18,788 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:58:19,376 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:58:19,880 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:58:20,436 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:58:20,899 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:58:21,424 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:58:22,364 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:58:23,278 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:58:24,500 shop-1 shop[1206]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:02:58:09 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:10 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:11 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:12 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:14 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:15 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:18 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:19 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:19 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:20 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:20 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:21 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:22 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:23 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:24 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 02:49 .
      drwxr-xr-x 5 root root  120 Jan  1 02:48 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 02:58 access.log
      -rw-r--r-- 1 root root    0 Jan  1 02:49 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   20K  2.0G   1% /var/log
      tmpfs           320M   46M  275M  15% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21008 ?        S    02:49   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5696 ?        Ss   02:49   0:00 postgres: logger
      postgres     709  0.0  0.0  91936 22372 ?        Ss   02:49   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6668 ?        Ss   02:49   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6732 ?        Ss   02:49   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9132 ?        Ss   02:49   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8388 ?        Ss   02:49   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12448 ?        Sl   02:49   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8164 ?        S    02:49   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7952 ?        S    02:49   0:00 nginx: worker process
      root        1206  0.1  0.1 138472 46996 ?        S    02:49   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15732 ?        Ss   02:50   0:00 postgres: reports shop 10.0.4.22(40236) idle
  - command: ss -s
    output: |-
      Total: 29
      TCP:   498 (estab 20, closed 472, orphaned 0, timewait 90)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       26        25        1
      INET      26        25        1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.2Gi        17Gi       1.2Gi       3.5Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 02:58:58 UTC 2027
- name: after-roll-back
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 02:58:49 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:58:50 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:58:50 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 02:58:51 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:58:51 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 02:58:51 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:55 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:56 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:56 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,714,,10,postgres,,,,,2027-01-01 02:49:18.561471+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6554
      ,,713,,,,,,,,2027-01-01 02:49:18.561062+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6554
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,40250,2027-01-01 02:50:46.500235+00,,2027-01-01 02:50:46.544458+00,2027-01-01 02:50:46.545375+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6554
      16384,shop,4100,,16386,reports,exporter,10.0.4.21,,59032,2027-01-01 02:51:08.290227+00,2027-01-01 02:51:08.324283+00,2027-01-01 02:51:08.410405+00,2027-01-01 02:51:08.412949+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 0 LIMIT 500,client backend,{},6554
      16384,shop,4107,,16386,reports,exporter,10.0.4.21,,59066,2027-01-01 02:51:08.524378+00,2027-01-01 02:51:08.587991+00,2027-01-01 02:51:08.651085+00,2027-01-01 02:51:08.652179+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 500 LIMIT 500,client backend,{},6554
      16384,shop,4114,,16386,reports,exporter,10.0.4.21,,59086,2027-01-01 02:51:08.797775+00,2027-01-01 02:51:08.825702+00,2027-01-01 02:51:08.884219+00,2027-01-01 02:51:08.885024+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 1000 LIMIT 500,client backend,{},6554
      16384,shop,4121,,16386,reports,exporter,10.0.4.21,,59098,2027-01-01 02:51:08.968554+00,2027-01-01 02:51:09.045118+00,2027-01-01 02:51:09.09067+00,2027-01-01 02:51:09.09157+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 1500 LIMIT 500,client backend,{},6554
      16384,shop,4128,,16386,reports,exporter,10.0.4.21,,59120,2027-01-01 02:51:09.212199+00,2027-01-01 02:51:09.377141+00,2027-01-01 02:51:09.389943+00,2027-01-01 02:51:09.390758+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 2000 LIMIT 500,client backend,{},6554
      16384,shop,4135,,16386,reports,exporter,10.0.4.21,,59146,2027-01-01 02:51:09.606981+00,2027-01-01 02:51:09.675875+00,2027-01-01 02:51:09.689148+00,2027-01-01 02:51:09.690276+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 2500 LIMIT 500,client backend,{},6554
      16384,shop,4142,,16386,reports,exporter,10.0.4.21,,59166,2027-01-01 02:51:09.881656+00,2027-01-01 02:51:09.974896+00,2027-01-01 02:51:10.013516+00,2027-01-01 02:51:10.01463+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 3000 LIMIT 500,client backend,{},6554
      16384,shop,4149,,16386,reports,exporter,10.0.4.21,,59170,2027-01-01 02:51:10.26041+00,2027-01-01 02:51:10.35025+00,2027-01-01 02:51:10.357623+00,2027-01-01 02:51:10.358743+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 3500 LIMIT 500,client backend,{},6554
      16384,shop,4156,,16386,reports,exporter,10.0.4.21,,59184,2027-01-01 02:51:10.536999+00,2027-01-01 02:51:10.59506+00,2027-01-01 02:51:10.601163+00,2027-01-01 02:51:10.602197+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 4000 LIMIT 500,client backend,{},6554
      16384,shop,4163,,16386,reports,exporter,10.0.4.21,,59200,2027-01-01 02:51:10.759301+00,2027-01-01 02:51:10.863673+00,2027-01-01 02:51:10.872006+00,2027-01-01 02:51:10.873196+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 4500 LIMIT 500,client backend,{},6554
      16384,shop,4170,,16386,reports,exporter,10.0.4.21,,59214,2027-01-01 02:51:10.97244+00,2027-01-01 02:51:11.044245+00,2027-01-01 02:51:11.062576+00,2027-01-01 02:51:11.063847+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 5000 LIMIT 500,client backend,{},6554
      16384,shop,4177,,16386,reports,exporter,10.0.4.21,,59230,2027-01-01 02:51:11.243765+00,2027-01-01 02:51:11.353375+00,2027-01-01 02:51:11.357037+00,2027-01-01 02:51:11.358086+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 5500 LIMIT 500,client backend,{},6554
      16384,shop,4184,,16386,reports,exporter,10.0.4.21,,59240,2027-01-01 02:51:11.423685+00,2027-01-01 02:51:11.519998+00,2027-01-01 02:51:11.60014+00,2027-01-01 02:51:11.601581+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 6000 LIMIT 500,client backend,{},6554
      16384,shop,4191,,16386,reports,exporter,10.0.4.21,,59250,2027-01-01 02:51:11.89578+00,2027-01-01 02:51:11.968014+00,2027-01-01 02:51:11.997098+00,2027-01-01 02:51:11.998136+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 6500 LIMIT 500,client backend,{},6554
      16384,shop,4198,,16386,reports,exporter,10.0.4.21,,37136,2027-01-01 02:51:12.186469+00,2027-01-01 02:51:12.310881+00,2027-01-01 02:51:12.314183+00,2027-01-01 02:51:12.31524+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 7000 LIMIT 500,client backend,{},6554
      16384,shop,4205,,16386,reports,exporter,10.0.4.21,,37142,2027-01-01 02:51:12.363674+00,2027-01-01 02:51:12.449705+00,2027-01-01 02:51:12.480059+00,2027-01-01 02:51:12.481172+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 7500 LIMIT 500,client backend,{},6554
      16384,shop,6554,,10,postgres,psql,127.0.0.1,,37572,2027-01-01 02:58:59.216693+00,2027-01-01 02:58:59.246428+00,2027-01-01 02:58:59.246428+00,2027-01-01 02:58:59.246431+00,,,active,,729,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6554
      ,,710,,,,,,,,2027-01-01 02:49:18.317157+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6554
      ,,708,,,,,,,,2027-01-01 02:49:18.200296+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6554
      ,,712,,,,,,,,2027-01-01 02:49:18.5607+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6554
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 02:59:00.180445+00,0/19445E0,f,shop,2027-01-01 02:49:18.097934+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,20/132,6558,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,20/132,,,,,20/132,6558,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,19/2,4205,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,19/2,4205,AccessShareLock,t,t,,orders
      virtualxid,,,,,19/2,,,,,19/2,4205,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,18/2,4198,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,18/2,4198,AccessShareLock,t,t,,orders
      virtualxid,,,,,18/2,,,,,18/2,4198,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,17/2,4191,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,17/2,4191,AccessShareLock,t,t,,orders
      virtualxid,,,,,17/2,,,,,17/2,4191,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,16/2,4184,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,16/2,4184,AccessShareLock,t,t,,orders
      virtualxid,,,,,16/2,,,,,16/2,4184,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,15/2,4177,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,15/2,4177,AccessShareLock,t,t,,orders
      virtualxid,,,,,15/2,,,,,15/2,4177,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,14/2,4170,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,14/2,4170,AccessShareLock,t,t,,orders
      virtualxid,,,,,14/2,,,,,14/2,4170,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,13/2,4163,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,13/2,4163,AccessShareLock,t,t,,orders
      virtualxid,,,,,13/2,,,,,13/2,4163,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,12/2,4156,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,12/2,4156,AccessShareLock,t,t,,orders
      virtualxid,,,,,12/2,,,,,12/2,4156,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,11/2,4149,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,11/2,4149,AccessShareLock,t,t,,orders
      virtualxid,,,,,11/2,,,,,11/2,4149,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,10/2,4142,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,10/2,4142,AccessShareLock,t,t,,orders
      virtualxid,,,,,10/2,,,,,10/2,4142,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,9/2,4135,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,9/2,4135,AccessShareLock,t,t,,orders
      virtualxid,,,,,9/2,,,,,9/2,4135,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,8/2,4128,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,8/2,4128,AccessShareLock,t,t,,orders
      virtualxid,,,,,8/2,,,,,8/2,4128,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,7/2,4121,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,7/2,4121,AccessShareLock,t,t,,orders
      virtualxid,,,,,7/2,,,,,7/2,4121,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,6/2,4114,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,6/2,4114,AccessShareLock,t,t,,orders
      virtualxid,,,,,6/2,,,,,6/2,4114,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,5/2,4107,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,5/2,4107,AccessShareLock,t,t,,orders
      virtualxid,,,,,5/2,,,,,5/2,4107,ExclusiveLock,t,t,,
      relation,16384,16402,,,,,,,,4/14,4100,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,4/14,4100,AccessShareLock,t,t,,orders
      virtualxid,,,,,4/14,,,,,4/14,4100,ExclusiveLock,t,t,,
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,2328,665,492,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,21,0,87,2254,8779,949,0,0,0,0,0,0,0,,,0,0,452.653,255.738,0,1,0,0,0,
      16384,shop,18,127,0,20,18347,21126,9420,576,20,0,0,0,0,0,,,0,0,15770.51,208.387,494.135,55,0,0,0,
      1,template1,0,897,0,1057,86158,79179,25123,17557,587,31,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: cat /var/log/postgresql/postgresql.log
    output: |-
      2027-01-01 02:49:18.097 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 02:49:18.097 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 02:49:18.097 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 02:49:18.097 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 02:49:18.296 GMT [711] LOG:  database system was shut down at 2027-01-01 02:49:15 GMT
      2027-01-01 02:49:18.560 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 02:49:23.326 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 02:51:12.660 GMT [4212] reports@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:54:18.308 GMT [708] LOG:  checkpoint starting: time
      2027-01-01 02:55:54.757 GMT [708] LOG:  checkpoint complete: wrote 963 buffers (47.0%); 0 WAL file(s) added, 0 removed, 0 recycled; write=96.448 s, sync=0.001 s, total=96.450 s; sync files=325, longest=0.001 s, average=0.001 s; distance=4367 kB, estimate=4367 kB
      2027-01-01 02:56:25.284 GMT [6003] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:30.576 GMT [6013] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:33.900 GMT [6020] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:35.127 GMT [6023] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:37.700 GMT [6030] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:39.112 GMT [6036] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:40.086 GMT [6040] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:41.989 GMT [6050] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:43.098 GMT [6057] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:44.348 GMT [6061] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:46.009 GMT [6068] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:06.689 GMT [6210] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:45.947 GMT [6484] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:48.189 GMT [6494] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:49.502 GMT [6501] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:49.843 GMT [6504] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:51.030 GMT [6511] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:51.866 GMT [6516] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:52.456 GMT [6520] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:53.832 GMT [6530] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:54.804 GMT [6537] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:55.455 GMT [6541] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:56.897 GMT [6548] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
  - command: ls -lah /var/log/postgresql
    output: |-
      total 8.0K
      drwxr-xr-x 2 postgres postgres   60 Jan  1 02:49 .
      drwxr-xr-x 5 root     root      120 Jan  1 02:48 ..
      -rw------- 1 postgres postgres 4.2K Jan  1 02:58 postgresql.log
  - command: systemctl status shop
    output: |-
      ● shop.service
           Active: active (running) since Fri 2027-01-01 02:58:26 UTC
         Main PID: 6380
  - command: journalctl -u shop
    output: |-
      2027-01-01 02:49:47,944 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 02:49:48,109 shop-1 systemd[1]: Started shop.service.
      2027-01-01 02:50:40,850 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 02:50:50,894 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:50:54,208 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:50:57,104 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:00,984 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:03,954 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:51:07,981 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:56:25,308 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:25,308 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:27,231 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:29,195 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:56:30,583 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:30,654 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 02:56:31,892 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:56:33,928 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:33,928 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:56:35,160 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:35,161 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:35,980 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:36,745 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:56:37,728 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:37,728 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 02:56:38,324 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:56:39,118 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:39,118 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:56:40,103 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:40,103 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:41,057 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:41,671 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:56:41,996 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:41,996 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 02:56:42,436 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:56:43,128 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:43,128 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:56:44,388 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:44,388 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:45,048 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:46,012 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:46,012 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:58:06,692 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:06,692 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:58:25,991 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 02:58:26,014 shop-1 systemd[1]: Started shop.service.
      2027-01-01 02:58:41,040 shop-1 shop[6380]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      2027-01-01 02:58:45,956 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:45,957 shop-1 shop[6380]: INFO GET / 503
      2027-01-01 02:58:46,621 shop-1 shop[6380]: INFO GET /health 200
      2027-01-01 02:58:47,426 shop-1 shop[6380]: INFO GET /healthz 200
      2027-01-01 02:58:48,196 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:48,197 shop-1 shop[6380]: INFO GET /products 503
      2027-01-01 02:58:48,853 shop-1 shop[6380]: INFO GET /cart 200
      2027-01-01 02:58:49,510 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:49,510 shop-1 shop[6380]: INFO GET /checkout 503
      2027-01-01 02:58:49,863 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:49,864 shop-1 shop[6380]: INFO GET / 503
      2027-01-01 02:58:50,288 shop-1 shop[6380]: INFO GET /health 200
      2027-01-01 02:58:50,677 shop-1 shop[6380]: INFO GET /healthz 200
      2027-01-01 02:58:51,044 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:51,044 shop-1 shop[6380]: INFO GET /products 503
      2027-01-01 02:58:51,388 shop-1 shop[6380]: INFO GET /cart 200
      2027-01-01 02:58:51,884 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:51,884 shop-1 shop[6380]: INFO GET /checkout 503
      2027-01-01 02:58:52,457 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:52,457 shop-1 shop[6380]: INFO GET / 503
      2027-01-01 02:58:53,019 shop-1 shop[6380]: INFO GET /health 200
      2027-01-01 02:58:53,393 shop-1 shop[6380]: INFO GET /healthz 200
      2027-01-01 02:58:53,848 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:53,848 shop-1 shop[6380]: INFO GET /products 503
      2027-01-01 02:58:54,276 shop-1 shop[6380]: INFO GET /cart 200
      2027-01-01 02:58:54,828 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:54,828 shop-1 shop[6380]: INFO GET /checkout 503
      2027-01-01 02:58:55,458 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:55,459 shop-1 shop[6380]: INFO GET / 503
      2027-01-01 02:58:56,109 shop-1 shop[6380]: INFO GET /health 200
      2027-01-01 02:58:56,906 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:56,906 shop-1 shop[6380]: INFO GET /checkout 503
  - command: deploy history
    output: |-
      2026-12-25 19:31:36 deployed shop 2.3.0
      2027-01-01 02:50:45 deployed shop 2.4.0
      2027-01-01 02:58:42 deployed shop 2.3.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 19:31:36 deployed shop 2.3.0
      2027-01-01 02:50:45 deployed shop 2.4.0
      2027-01-01 02:58:42 deployed shop 2.3.0
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:02:58:45 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:46 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:47 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:48 +0000] "GET /products HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:48 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:49 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:52 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:53 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:53 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:53 +0000] "GET /products HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:54 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:54 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:55 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:56 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:56 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
  - command: readlink /srv/shop/current
    output: /srv/shop/releases/2.3.0
  - command: ls -lah /srv/shop
    output: |-
      total 0
      drwxr-xr-x 3 root root 80 Jan  1 02:58 .
      drwxr-xr-x 3 root root 60 Jan  1 02:48 ..
      lrwxrwxrwx 1 root root 24 Jan  1 02:58 current -> /srv/shop/releases/2.3.0
      drwxr-xr-x 4 root root 80 Jan  1 02:48 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 02:48 .
      drwxr-xr-x 3 root root 80 Jan  1 02:58 ..
      drwxr-xr-x 2 root root 80 Jan  1 02:48 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 02:48 2.4.0
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 02:48 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root      120 Jan  1 02:58 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 02:49 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 02:49 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 02:49 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 02:49 .
      drwxr-xr-x 5 root root  120 Jan  1 02:48 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 02:58 access.log
      -rw-r--r-- 1 root root    0 Jan  1 02:49 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   20K  2.0G   1% /var/log
      tmpfs           320M   46M  275M  15% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21104 ?        S    02:49   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     707  0.0  0.0  71044  5688 ?        Ss   02:49   0:00 postgres: logger
      postgres     708  0.0  0.0  91936 22416 ?        Ss   02:49   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6708 ?        Ss   02:49   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6824 ?        Ss   02:49   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  9092 ?        Ss   02:49   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8384 ?        Ss   02:49   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12392 ?        Sl   02:49   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8180 ?        S    02:49   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  8008 ?        S    02:49   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15732 ?        Ss   02:50   0:00 postgres: reports shop 10.0.4.22(40250) idle
      postgres    4100  0.0  0.0  93816 15796 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59032) idle in transaction
      postgres    4107  0.0  0.0  93816 15800 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59066) idle in transaction
      postgres    4114  0.0  0.0  93816 15796 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59086) idle in transaction
      postgres    4121  0.0  0.0  93816 15800 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59098) idle in transaction
      postgres    4128  0.0  0.0  93816 15800 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59120) idle in transaction
      postgres    4135  0.0  0.0  93816 15800 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59146) idle in transaction
      postgres    4142  0.0  0.0  93816 15800 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59166) idle in transaction
      postgres    4149  0.0  0.0  93816 15800 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59170) idle in transaction
      postgres    4156  0.0  0.0  93816 15800 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59184) idle in transaction
      postgres    4163  0.0  0.0  93816 15800 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59200) idle in transaction
      postgres    4170  0.0  0.0  93816 15800 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59214) idle in transaction
      postgres    4177  0.0  0.0  93816 15800 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59230) idle in transaction
      postgres    4184  0.0  0.0  93816 15800 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59240) idle in transaction
      postgres    4191  0.0  0.0  93816 15800 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(59250) idle in transaction
      postgres    4198  0.0  0.0  93816 15800 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(37136) idle in transaction
      postgres    4205  0.0  0.0  93816 15800 ?        Ss   02:51   0:00 postgres: reports shop 10.0.4.21(37142) idle in transaction
      root        6380  0.9  0.1 138472 46640 ?        S    02:58   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=6380,fd=3))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=907,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=907,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 45
      TCP:   578 (estab 36, closed 536, orphaned 0, timewait 66)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       42        41        1
      INET      42        41        1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.0Gi        17Gi       1.1Gi       3.4Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 02:59:15 UTC 2027
- name: after-roll-back-and-end-exporter
  based_on: after-roll-back
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:59:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:59:20 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:59:21 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:59:22 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:59:22 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:59:23 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 2}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:59:23 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:59:24 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:59:24 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:59:25 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:59:25 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:59:25 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:59:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:59:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:59:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:59:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:59:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:59:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:59:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:59:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:59:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 5}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,714,,10,postgres,,,,,2027-01-01 02:49:18.561471+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6735
      ,,713,,,,,,,,2027-01-01 02:49:18.561062+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6735
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,40250,2027-01-01 02:50:46.500235+00,,2027-01-01 02:50:46.544458+00,2027-01-01 02:50:46.545375+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6735
      16384,shop,6735,,10,postgres,psql,127.0.0.1,,41688,2027-01-01 02:59:32.61623+00,2027-01-01 02:59:32.644233+00,2027-01-01 02:59:32.644233+00,2027-01-01 02:59:32.644234+00,,,active,,733,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6735
      ,,710,,,,,,,,2027-01-01 02:49:18.317157+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6735
      ,,708,,,,,,,,2027-01-01 02:49:18.200296+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6735
      ,,712,,,,,,,,2027-01-01 02:49:18.5607+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6735
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 02:59:33.966391+00,0/19449C0,f,shop,2027-01-01 02:49:18.097934+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/53,6739,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/53,,,,,4/53,6739,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,15,6720,0,0,480,0,0,0,480,0,0,480,,,,2027-01-01 02:50:38.658295+00,0,0,0,1,90112,24576
      16398,public,orders,2,0,16,1,5,0,0,0,5,0,5,5,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,17,7634279
      16384,shop,-1,17,7814503
      1,template1,-1,17,7667047
      4,template0,-1,17,7471619
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000001,16777216,2027-01-01 02:59:29+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,3316,980,734,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,23,0,87,2327,9654,963,0,0,0,0,0,0,0,,,0,0,452.653,255.738,0,1,0,0,0,
      16384,shop,2,214,16,20,31808,36428,16890,580,20,0,0,0,0,0,,,0,0,7805908.225,327.291,1136.412,90,0,0,16,
      1,template1,0,897,0,1057,86158,79179,25123,17557,587,31,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: cat /var/log/postgresql/postgresql.log
    output: |-
      2027-01-01 02:49:18.097 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 02:49:18.097 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 02:49:18.097 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 02:49:18.097 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 02:49:18.296 GMT [711] LOG:  database system was shut down at 2027-01-01 02:49:15 GMT
      2027-01-01 02:49:18.560 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 02:49:23.326 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 02:51:12.660 GMT [4212] reports@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:54:18.308 GMT [708] LOG:  checkpoint starting: time
      2027-01-01 02:55:54.757 GMT [708] LOG:  checkpoint complete: wrote 963 buffers (47.0%); 0 WAL file(s) added, 0 removed, 0 recycled; write=96.448 s, sync=0.001 s, total=96.450 s; sync files=325, longest=0.001 s, average=0.001 s; distance=4367 kB, estimate=4367 kB
      2027-01-01 02:56:25.284 GMT [6003] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:30.576 GMT [6013] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:33.900 GMT [6020] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:35.127 GMT [6023] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:37.700 GMT [6030] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:39.112 GMT [6036] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:40.086 GMT [6040] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:41.989 GMT [6050] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:43.098 GMT [6057] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:44.348 GMT [6061] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:46.009 GMT [6068] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:06.689 GMT [6210] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:45.947 GMT [6484] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:48.189 GMT [6494] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:49.502 GMT [6501] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:49.843 GMT [6504] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:51.030 GMT [6511] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:51.866 GMT [6516] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:52.456 GMT [6520] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:53.832 GMT [6530] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:54.804 GMT [6537] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:55.455 GMT [6541] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:56.897 GMT [6548] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:59:16.031 GMT [6655] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:59:17.131 GMT [4100] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:59:17.140 GMT [4121] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:59:17.143 GMT [4114] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:59:17.145 GMT [4107] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:59:17.147 GMT [4128] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:59:17.147 GMT [4191] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:59:17.149 GMT [4205] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:59:17.149 GMT [4163] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:59:17.151 GMT [4142] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:59:17.152 GMT [4170] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:59:17.153 GMT [4156] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:59:17.154 GMT [4177] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:59:17.155 GMT [4184] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:59:17.157 GMT [4198] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:59:17.159 GMT [4135] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:59:17.162 GMT [4149] reports@shop FATAL:  terminating connection due to administrator command
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 02:48 .
      drwx------ 19 postgres postgres 540 Jan  1 02:49 ..
      -rw-------  1 postgres postgres 16M Jan  1 02:59 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 02:48 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 8.0K
      drwxr-xr-x 2 postgres postgres   60 Jan  1 02:49 .
      drwxr-xr-x 5 root     root      120 Jan  1 02:48 ..
      -rw------- 1 postgres postgres 6.1K Jan  1 02:59 postgresql.log
  - command: journalctl -u shop
    output: |-
      2027-01-01 02:49:47,944 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 02:49:48,109 shop-1 systemd[1]: Started shop.service.
      2027-01-01 02:50:40,850 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 02:50:50,894 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:50:54,208 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:50:57,104 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:51:00,984 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:51:03,954 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:51:07,981 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:56:25,308 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:25,308 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:27,231 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:29,195 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:56:30,583 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:30,654 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 02:56:31,892 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:56:33,928 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:33,928 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:56:35,160 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:35,161 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:35,980 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:36,745 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:56:37,728 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:37,728 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 02:56:38,324 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:56:39,118 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:39,118 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:56:40,103 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:40,103 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:41,057 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:41,671 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:56:41,996 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:41,996 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 02:56:42,436 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:56:43,128 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:43,128 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:56:44,388 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:44,388 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:45,048 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:46,012 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:46,012 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:58:06,692 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:06,692 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:58:25,991 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 02:58:26,014 shop-1 systemd[1]: Started shop.service.
      2027-01-01 02:58:41,040 shop-1 shop[6380]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      2027-01-01 02:58:45,956 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:45,957 shop-1 shop[6380]: INFO GET / 503
      2027-01-01 02:58:46,621 shop-1 shop[6380]: INFO GET /health 200
      2027-01-01 02:58:47,426 shop-1 shop[6380]: INFO GET /healthz 200
      2027-01-01 02:58:48,196 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:48,197 shop-1 shop[6380]: INFO GET /products 503
      2027-01-01 02:58:48,853 shop-1 shop[6380]: INFO GET /cart 200
      2027-01-01 02:58:49,510 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:49,510 shop-1 shop[6380]: INFO GET /checkout 503
      2027-01-01 02:58:49,863 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:49,864 shop-1 shop[6380]: INFO GET / 503
      2027-01-01 02:58:50,288 shop-1 shop[6380]: INFO GET /health 200
      2027-01-01 02:58:50,677 shop-1 shop[6380]: INFO GET /healthz 200
      2027-01-01 02:58:51,044 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:51,044 shop-1 shop[6380]: INFO GET /products 503
      2027-01-01 02:58:51,388 shop-1 shop[6380]: INFO GET /cart 200
      2027-01-01 02:58:51,884 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:51,884 shop-1 shop[6380]: INFO GET /checkout 503
      2027-01-01 02:58:52,457 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:52,457 shop-1 shop[6380]: INFO GET / 503
      2027-01-01 02:58:53,019 shop-1 shop[6380]: INFO GET /health 200
      2027-01-01 02:58:53,393 shop-1 shop[6380]: INFO GET /healthz 200
      2027-01-01 02:58:53,848 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:53,848 shop-1 shop[6380]: INFO GET /products 503
      2027-01-01 02:58:54,276 shop-1 shop[6380]: INFO GET /cart 200
      2027-01-01 02:58:54,828 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:54,828 shop-1 shop[6380]: INFO GET /checkout 503
      2027-01-01 02:58:55,458 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:55,459 shop-1 shop[6380]: INFO GET / 503
      2027-01-01 02:58:56,109 shop-1 shop[6380]: INFO GET /health 200
      2027-01-01 02:58:56,906 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:56,906 shop-1 shop[6380]: INFO GET /checkout 503
      2027-01-01 02:59:16,042 shop-1 shop[6380]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:59:16,042 shop-1 shop[6380]: INFO GET / 503
      2027-01-01 02:59:19,982 shop-1 shop[6380]: INFO GET / 200
      2027-01-01 02:59:20,416 shop-1 shop[6380]: INFO GET /health 200
      2027-01-01 02:59:21,266 shop-1 shop[6380]: INFO GET /healthz 200
      2027-01-01 02:59:22,006 shop-1 shop[6380]: INFO GET /products 200
      2027-01-01 02:59:22,404 shop-1 shop[6380]: INFO GET /cart 200
      2027-01-01 02:59:23,603 shop-1 shop[6380]: INFO GET /checkout 200
      2027-01-01 02:59:23,990 shop-1 shop[6380]: INFO GET / 200
      2027-01-01 02:59:24,384 shop-1 shop[6380]: INFO GET /health 200
      2027-01-01 02:59:24,661 shop-1 shop[6380]: INFO GET /healthz 200
      2027-01-01 02:59:25,032 shop-1 shop[6380]: INFO GET /products 200
      2027-01-01 02:59:25,343 shop-1 shop[6380]: INFO GET /cart 200
      2027-01-01 02:59:25,843 shop-1 shop[6380]: INFO GET /checkout 200
      2027-01-01 02:59:26,317 shop-1 shop[6380]: INFO GET / 200
      2027-01-01 02:59:26,615 shop-1 shop[6380]: INFO GET /health 200
      2027-01-01 02:59:27,037 shop-1 shop[6380]: INFO GET /healthz 200
      2027-01-01 02:59:27,414 shop-1 shop[6380]: INFO GET /products 200
      2027-01-01 02:59:27,641 shop-1 shop[6380]: INFO GET /cart 200
      2027-01-01 02:59:28,045 shop-1 shop[6380]: INFO GET /checkout 200
      2027-01-01 02:59:28,535 shop-1 shop[6380]: INFO GET / 200
      2027-01-01 02:59:28,988 shop-1 shop[6380]: INFO GET /health 200
      2027-01-01 02:59:29,781 shop-1 shop[6380]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:02:59:19 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:59:20 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:59:21 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:59:22 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:59:22 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:59:23 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:59:26 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:59:26 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:59:27 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:59:27 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:59:27 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:59:28 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:59:28 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:59:29 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:59:29 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 02:49 .
      drwxr-xr-x 5 root root  120 Jan  1 02:48 ..
      -rw-r--r-- 1 root root 4.7K Jan  1 02:59 access.log
      -rw-r--r-- 1 root root    0 Jan  1 02:49 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   24K  2.0G   1% /var/log
      tmpfs           320M   46M  275M  15% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21104 ?        S    02:49   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     707  0.0  0.0  71044  5688 ?        Ss   02:49   0:00 postgres: logger
      postgres     708  0.0  0.0  91936 22416 ?        Ss   02:49   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6708 ?        Ss   02:49   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6824 ?        Ss   02:49   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  9092 ?        Ss   02:49   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8384 ?        Ss   02:49   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12416 ?        Sl   02:49   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8180 ?        S    02:49   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  8008 ?        S    02:49   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15732 ?        Ss   02:50   0:00 postgres: reports shop 10.0.4.22(40250) idle
      root        6380  0.6  0.1 138472 46964 ?        S    02:58   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -s
    output: |-
      Total: 29
      TCP:   662 (estab 20, closed 636, orphaned 0, timewait 135)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       26        25        1
      INET      26        25        1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.5Gi        17Gi       466Mi       2.9Gi        20Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 02:59:51 UTC 2027
- name: after-restart-postgresql
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:34 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 2}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:58:35 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:58:36 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:58:36 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:58:36 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:58:37 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 02:58:38 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 02:58:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 5}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,6388,,,,,,,,2027-01-01 02:58:24.377731+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6476
      ,,6389,,10,postgres,,,,,2027-01-01 02:58:24.44956+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6476
      16384,shop,6476,,10,postgres,psql,127.0.0.1,,58426,2027-01-01 02:58:47.872463+00,2027-01-01 02:58:47.948095+00,2027-01-01 02:58:47.948095+00,2027-01-01 02:58:47.948099+00,,,active,,734,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6476
      ,,6385,,,,,,,,2027-01-01 02:58:24.31775+00,,,,Activity,BgWriterMain,,,,,,background writer,{},6476
      ,,6381,,,,,,,,2027-01-01 02:58:24.227616+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6476
      ,,6387,,,,,,,,2027-01-01 02:58:24.372189+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6476
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 02:58:49.196429+00,0/194C078,f,shop,2027-01-01 02:58:24.122571+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,3/40,6480,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,3/40,,,,,3/40,6480,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,15,6720,0,0,480,0,0,0,480,0,0,480,,,,2027-01-01 02:50:38.963363+00,0,0,0,1,90112,24576
      16398,public,orders,2,0,16,1,5,0,0,0,5,0,5,5,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,18,7471619
      16384,shop,-1,18,7814503
      1,template1,-1,18,7667047
      4,template0,-1,18,7471619
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000001,16777216,2027-01-01 02:58:54+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,109,2688,856,576,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,19,0,87,2181,7904,935,0,0,0,0,0,0,0,,,0,0,728.121,270.859,0,1,0,0,0,
      16384,shop,1,156,16,248,24117,28246,12011,580,20,0,0,0,0,0,,,0,0,7180979.976,210.073,1513.413,71,0,0,17,
      1,template1,0,899,0,1128,87780,80159,26023,17557,594,31,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: cat /var/log/postgresql/postgresql.log
    output: |-
      2027-01-01 02:49:18.265 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 02:49:18.266 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 02:49:18.266 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 02:49:18.266 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 02:49:18.324 GMT [714] LOG:  database system was shut down at 2027-01-01 02:49:15 GMT
      2027-01-01 02:49:18.820 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 02:49:22.826 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 02:51:08.340 GMT [4212] reports@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:54:18.432 GMT [712] LOG:  checkpoint starting: time
      2027-01-01 02:55:55.110 GMT [712] LOG:  checkpoint complete: wrote 966 buffers (47.2%); 0 WAL file(s) added, 0 removed, 0 recycled; write=96.678 s, sync=0.001 s, total=96.679 s; sync files=325, longest=0.001 s, average=0.001 s; distance=4397 kB, estimate=4397 kB
      2027-01-01 02:56:20.458 GMT [6004] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:27.306 GMT [6014] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:30.901 GMT [6021] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:31.556 GMT [6024] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:34.744 GMT [6031] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:36.566 GMT [6036] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:37.855 GMT [6040] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:40.303 GMT [6051] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:41.833 GMT [6058] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:42.748 GMT [6062] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:44.688 GMT [6069] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:04.961 GMT [6211] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:05.900 GMT [702] LOG:  received fast shutdown request
      2027-01-01 02:58:05.900 GMT [702] LOG:  aborting any active transactions
      2027-01-01 02:58:05.901 GMT [4170] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:05.901 GMT [4191] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:05.902 GMT [4205] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:05.904 GMT [4177] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:05.904 GMT [4184] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:05.905 GMT [4163] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:05.905 GMT [4121] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:05.907 GMT [4149] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:05.907 GMT [4128] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:05.909 GMT [4135] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:05.909 GMT [4156] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:05.911 GMT [4142] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:05.911 GMT [4198] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:05.912 GMT [2310] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:05.916 GMT [4114] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:05.919 GMT [4107] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:05.924 GMT [702] LOG:  background worker "logical replication launcher" (PID 717) exited with exit code 1
      2027-01-01 02:58:05.928 GMT [4100] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 02:58:05.976 GMT [712] LOG:  shutting down
      2027-01-01 02:58:05.976 GMT [712] LOG:  checkpoint starting: shutdown immediate
      2027-01-01 02:58:05.976 GMT [712] LOG:  checkpoint complete: wrote 4 buffers (0.2%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.001 s, sync=0.001 s, total=0.001 s; sync files=3, longest=0.000 s, average=0.000 s; distance=0 kB, estimate=3957 kB
      2027-01-01 02:58:06.195 GMT [702] LOG:  database system is shut down
      2027-01-01 02:58:24.115 GMT [6374] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 02:58:24.121 GMT [6374] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 02:58:24.121 GMT [6374] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 02:58:24.121 GMT [6374] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 02:58:24.322 GMT [6386] LOG:  database system was shut down at 2027-01-01 02:58:05 GMT
      2027-01-01 02:58:24.448 GMT [6374] LOG:  database system is ready to accept connections
  - command: ls -lah /var/lib/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x  3 postgres postgres   60 Jan  1 02:48 .
      drwxr-xr-x 28 root     root     4.0K Jan  1 02:28 ..
      drwx------ 19 postgres postgres  540 Jan  1 02:58 data
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 02:58 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 02:48 ..
      -rw-------  1 postgres postgres    3 Jan  1 02:48 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 02:49 base
      -rw-------  1 postgres postgres   42 Jan  1 02:58 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 02:58 global
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 02:49 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 02:48 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 02:58 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 02:48 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 02:58 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 02:48 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 02:48 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 02:48 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 02:48 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 02:48 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 02:49 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 02:58 postmaster.opts
      -rw-------  1 postgres postgres   97 Jan  1 02:58 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 02:48 .
      drwx------ 19 postgres postgres 540 Jan  1 02:58 ..
      -rw-------  1 postgres postgres 16M Jan  1 02:58 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 02:48 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 8.0K
      drwxr-xr-x 2 postgres postgres   60 Jan  1 02:49 .
      drwxr-xr-x 5 root     root      120 Jan  1 02:48 ..
      -rw------- 1 postgres postgres 5.9K Jan  1 02:58 postgresql.log
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Active: active (running) since Fri 2027-01-01 02:58:23 UTC
         Main PID: 6374
  - command: journalctl -u shop
    output: |-
      2027-01-01 02:49:46,167 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 02:49:46,764 shop-1 systemd[1]: Started shop.service.
      2027-01-01 02:50:33,167 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 02:50:45,192 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:50:48,552 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:50:51,747 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:50:55,235 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:50:58,676 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:51:02,554 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:56:20,473 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:20,473 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:22,684 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:25,257 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:56:27,308 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:27,308 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 02:56:29,424 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:56:30,914 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:30,914 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:56:31,559 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:31,559 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:32,341 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:33,452 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:56:34,826 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:34,826 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 02:56:35,796 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:56:36,568 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:36,568 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:56:37,858 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:37,858 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:38,615 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:39,332 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:56:40,310 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:40,310 shop-1 shop[1206]: INFO GET /products 503
      2027-01-01 02:56:41,006 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:56:41,834 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:41,835 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:56:42,752 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:42,752 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:56:43,826 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:56:44,689 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:56:44,690 shop-1 shop[1206]: INFO GET /checkout 503
      2027-01-01 02:58:05,040 shop-1 shop[1206]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 02:58:05,041 shop-1 shop[1206]: INFO GET / 503
      2027-01-01 02:58:29,832 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:58:30,932 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:58:31,516 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:58:32,649 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:58:33,628 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:58:34,894 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:58:35,663 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:58:36,214 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:58:36,703 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:58:36,988 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:58:37,588 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:58:38,492 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:58:39,342 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:58:39,884 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:58:40,428 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 02:58:41,044 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 02:58:41,666 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 02:58:42,604 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 02:58:43,483 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 02:58:44,222 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 02:58:45,098 shop-1 shop[1206]: INFO GET /checkout 200
  - command: journalctl -u postgresql
    output: |-
      2027-01-01 02:49:16,658 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 02:49:18.265 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 02:49:18.265 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
      2027-01-01 02:58:23,053 shop-1 systemd[1]: Stopped postgresql.service.
      2027-01-01 02:58:23,197 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 02:58:24.115 GMT [6374] LOG:  redirecting log output to logging collector process
      2027-01-01 02:58:24.115 GMT [6374] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:02:58:29 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:30 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:31 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:32 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:33 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:34 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:39 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:39 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:40 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:41 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:41 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:42 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:43 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:44 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:02:58:45 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 02:49 .
      drwxr-xr-x 5 root root  120 Jan  1 02:48 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 02:58 access.log
      -rw-r--r-- 1 root root    0 Jan  1 02:49 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   20K  2.0G   1% /var/log
      tmpfs           320M   46M  275M  15% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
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
      redis        802  0.1  0.0  63392 12444 ?        Sl   02:49   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8172 ?        S    02:49   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  8032 ?        S    02:49   0:00 nginx: worker process
      root        1206  0.0  0.1 138472 47008 ?        S    02:49   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    6374  0.1  0.0  91668 21076 ?        S    02:58   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres    6380  0.0  0.0  71044  5472 ?        Ss   02:58   0:00 postgres: logger
      postgres    6381  0.0  0.0  91804  6312 ?        Ss   02:58   0:00 postgres: checkpointer
      postgres    6385  0.0  0.0  91804  6440 ?        Ss   02:58   0:00 postgres: background writer
      postgres    6387  0.0  0.0  91668  6888 ?        Ss   02:58   0:00 postgres: walwriter
      postgres    6388  0.0  0.0  93264  9016 ?        Ss   02:58   0:00 postgres: autovacuum launcher
      postgres    6389  0.0  0.0  93096  8432 ?        Ss   02:58   0:00 postgres: logical replication launcher
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=6374,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1206,fd=3))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=6374,fd=7))
  - command: ss -s
    output: |-
      Total: 28
      TCP:   464 (estab 19, closed 439, orphaned 0, timewait 71)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       25        24        1
      INET      25        24        1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.0Gi        17Gi       1.1Gi       3.5Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 02:59:07 UTC 2027
