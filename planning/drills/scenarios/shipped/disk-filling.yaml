format: 1
name: disk-filling
title: A disk is filling up
level: advanced
briefing: You are on call for https://shop.example.com, and have a root shell on its host, shop-1. There nginx passes
  requests to the service shop, which keeps products and orders in PostgreSQL and sessions in Redis. Its pages are /,
  /products, /cart, /checkout and /health. `deploy history` lists its releases, and `deploy rollback` goes back one.
alert:
  name: NodeFilesystemAlmostOutOfSpace
  service: shop
  priority: P2
  summary: /var/lib/postgresql on shop-1 is about 90% full, and growing.
events:
- after_seconds: 60
  kind: complaint
  text: The finance team asks whether tonight's orders are at risk.
- after_seconds: 120
  kind: red_herring
  text: A colleague says that the orders table has grown a lot, and suggests VACUUM FULL.
- after_seconds: 240
  kind: update_request
  text: Support asks what to tell customers, and when they will next hear from you.
- after_seconds: 360
  kind: alert
  text: 'NodeFilesystemSpaceFillingUp: /var/lib/postgresql will be full within the hour.'
- after_seconds: 720
  kind: update_request
  text: 'The duty manager asks for an update: what is known, and what is being done?'
hints:
- text: 'Find which folder takes the space: du.'
  cost: 5
- text: PostgreSQL keeps WAL past max_wal_size only for an archiver or a replication slot. Look at both.
- text: The slot standby_2 has no standby. Drop it with pg_drop_replication_slot, and run a checkpoint.
  cost: 20
answer:
  culprit: The replication slot standby_2
  spellings:
  - standby_2
  - replication slot
  - inactive slot
  - stale slot
  - abandoned slot
  category: replication
  explanation: A standby was retired, and its replication slot stayed. PostgreSQL keeps all the WAL that a slot has not
    confirmed, so pg_wal grew far past max_wal_size. The tables are small. Dropping the slot lets the next checkpoint
    remove the files, and max_slot_wal_keep_size would have capped them.
good_path:
- df -h
- du -sh /var/lib/postgresql/data/*
- psql -c "select slot_name, active, wal_status, pg_size_pretty(pg_current_wal_lsn() - restart_lsn) as retained from pg_replication_slots"
- psql -c "select * from pg_stat_replication"
- psql -c "select pg_drop_replication_slot('standby_2')"
- psql -c "checkpoint"
- df -h
staged: Recorded from real nginx, PostgreSQL and Redis servers and a small real shop, on which each action was really
  applied. systemctl and journalctl were small scripts that stood in for systemd, so their own lines are staged, as are
  the older line of the release history, the earlier orders, the load average and the disks' names. A small stand-in was
  the name server. The recorder left its own processes out of ps, replaced the path of Python, and removed the version
  of the kernel. Each branch began on a fresh host, so times differ between states. After an action, only the requests,
  the system and the part at fault were recorded again. The story, its alerts and its hints are model-written.
actions:
- name: drop-slot
  verdict: right
  why: Nothing used the slot. Its WAL goes at the next checkpoint.
  commands:
  - psql -c "select pg_drop_replication_slot('standby_2')"
  moves:
  - before: opening
    after: after-drop-slot
    output: |2-
       pg_drop_replication_slot
      --------------------------

      (1 row)
- name: checkpoint
  verdict: right
  why: A checkpoint removes the WAL that nothing needs, so this helps once the slot is gone.
  commands:
  - psql -c "checkpoint"
  moves:
  - before: after-drop-slot
    after: after-drop-slot-and-checkpoint
    output: CHECKPOINT
  - before: opening
    output: CHECKPOINT
- name: vacuum
  verdict: useless
  why: The tables were not what took the space, and rewriting one adds to the WAL.
  commands:
  - psql -c "vacuum full orders"
  - psql -c "vacuum full"
  - psql -c "vacuum"
  - psql -c "vacuum orders"
  - psql -c "vacuum analyze"
  moves:
  - output: VACUUM
- name: remove-wal
  verdict: harmful
  why: The disk has room, but PostgreSQL needs those files to start again. The database may now be beyond repair.
  commands:
  - rm /var/lib/postgresql/data/pg_wal/0*
  - rm /var/lib/postgresql/data/pg_wal/*
  - rm /var/lib/postgresql/data/pg_wal
  moves:
  - before: opening
    after: after-remove-wal
- name: restart-shop
  verdict: useless
  why: The shop writes nothing to that disk itself.
  commands:
  - systemctl restart shop
  moves:
  - before: opening
states:
- name: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32002}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:09:48 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:09:49 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:09:50 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:09:50 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:09:51 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:09:53 GMT
      Content-Type: application/json

      {"order": 32003}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:55 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:56 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32004}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:58 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:01 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32005}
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
      MIIBgTCCASagAwIBAgIDTxpwMAoGCCqGSM49BAMCMBUxEzARBgNVBAMMCkV4YW1w
      bGUgQ0EwHhcNMjYxMjAyMDMwMDAwWhcNMjcwMzAyMDMwMDAwWjAbMRkwFwYDVQQD
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEFV4r
      EUtZWJN61Qlag7W9ttwrccnI8sP3UEalBSWTDIi1orC3n+Db4mx3/SpbwBKTRNgf
      tvNiZZ4IW88F2/OagqNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUfQ6f6sftTk5josBk2x3n6LMlJFIwHwYDVR0jBBgwFoAUpg0wqDUN
      9Vyzvce5sPYsb8SVc5QwCgYIKoZIzj0EAwIDSQAwRgIhANEKjX6Gq/fGxm+xWIxZ
      F5bhs3hGnKsTzzxH4ENiqlitAiEA67NHgi9t5WmK9Ui4s2OT0KKNLI+SM97JriTq
      gTpifYg=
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
          Session-ID: 86923186564678EBAA6FB6FD5A248FEFF24A88A1A5EB8BA0C2BA66F747A79235
          Session-ID-ctx:
          Master-Key: ECBB2E394E847136E79071E1EFE00BA8BE414EB8BE5837FB03F2A961737E178DCC4950DA35D0B930EA21955E6BB4FAEF
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - fe 24 8c 4d 6e e9 a2 3c-45 ad 94 ab d4 d1 0b 1e   .$.Mn..<E.......
          0010 - 17 0e 9f f1 cb 85 d4 b3-db 96 c6 58 64 d3 9f 27   ...........Xd..'
          0020 - a7 09 09 0a 4d 9c c0 c3-dd 2e ab da 35 80 12 1f   ....M.......5...
          0030 - b0 50 f9 da 1a a9 0f ae-45 9b 20 85 ec 67 ad ef   .P......E. ..g..
          0040 - 62 b2 97 b8 4c 4c 58 87-16 d1 55 3d 1d b2 82 6d   b...LLX...U=...m
          0050 - 29 cf d7 b4 c3 2b 8e 51-5b aa a5 ad 46 ca b6 8a   )....+.Q[...F...
          0060 - 20 9a d8 06 92 5b 3c a2-f9 9f 5a fa 35 cb 0d 23    ....[<...Z.5..#
          0070 - 09 5e a0 93 4c b8 6f b8-21 2b a7 72 7c d4 3c 2e   .^..L.o.!+.r|.<.
          0080 - 23 18 d3 0b ab c2 14 a1-d9 d1 1d 4f f0 fb 57 fc   #..........O..W.
          0090 - 4b 95 54 0f 36 2f bd 20-5f b7 84 bf a6 b7 6c 43   K.T.6/. _.....lC
          00a0 - eb 70 33 d8 a1 df d1 99-c8 7a a9 39 1e d2 84 a0   .p3......z.9....
          00b0 - ab 2b aa d6 5e 9b cd f5-d5 3a 89 f6 6b 59 d6 c8   .+..^....:..kY..
          00c0 - 39 45 85 01 db 13 65 4b-40 50 9b 59 64 f9 43 a4   9E....eK@P.Yd.C.

          Start Time: 1798773002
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
      SHA1 Fingerprint=A5:B9:82:EE:CC:23:25:18:06:B9:0F:AF:93:57:82:0F:E2:BA:DD:AF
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
                          04:15:5e:2b:11:4b:59:58:93:7a:d5:09:5a:83:b5:
                          bd:b6:dc:2b:71:c9:c8:f2:c3:f7:50:46:a5:05:25:
                          93:0c:88:b5:a2:b0:b7:9f:e0:db:e2:6c:77:fd:2a:
                          5b:c0:12:93:44:d8:1f:b6:f3:62:65:9e:08:5b:cf:
                          05:db:f3:9a:82
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      7D:0E:9F:EA:C7:ED:4E:4E:63:A2:C0:64:DB:1D:E7:E8:B3:25:24:52
                  X509v3 Authority Key Identifier:
                      A6:0D:30:A8:35:0D:F5:5C:B3:BD:C7:B9:B0:F6:2C:6F:C4:95:73:94
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:46:02:21:00:d1:0a:8d:7e:86:ab:f7:c6:c6:6f:b1:58:8c:
              59:17:96:e1:b3:78:46:9c:ab:13:cf:3c:47:e0:43:62:aa:58:
              ad:02:21:00:eb:b3:47:82:2f:6d:e5:69:8a:f5:48:b8:b3:63:
              93:d0:a2:8d:2c:8f:92:33:de:c9:ae:24:ea:81:3a:62:7d:88
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec  2 03:00:00 2026 GMT
      notAfter=Mar  2 03:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=A5:B9:82:EE:CC:23:25:18:06:B9:0F:AF:93:57:82:0F:E2:BA:DD:AF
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
                          04:15:5e:2b:11:4b:59:58:93:7a:d5:09:5a:83:b5:
                          bd:b6:dc:2b:71:c9:c8:f2:c3:f7:50:46:a5:05:25:
                          93:0c:88:b5:a2:b0:b7:9f:e0:db:e2:6c:77:fd:2a:
                          5b:c0:12:93:44:d8:1f:b6:f3:62:65:9e:08:5b:cf:
                          05:db:f3:9a:82
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      7D:0E:9F:EA:C7:ED:4E:4E:63:A2:C0:64:DB:1D:E7:E8:B3:25:24:52
                  X509v3 Authority Key Identifier:
                      A6:0D:30:A8:35:0D:F5:5C:B3:BD:C7:B9:B0:F6:2C:6F:C4:95:73:94
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:46:02:21:00:d1:0a:8d:7e:86:ab:f7:c6:c6:6f:b1:58:8c:
              59:17:96:e1:b3:78:46:9c:ab:13:cf:3c:47:e0:43:62:aa:58:
              ad:02:21:00:eb:b3:47:82:2f:6d:e5:69:8a:f5:48:b8:b3:63:
              93:d0:a2:8d:2c:8f:92:33:de:c9:ae:24:ea:81:3a:62:7d:88
  - command: ls -lah /etc/nginx/tls
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root  80 Jan  1 03:08 .
      drwxr-xr-x 4 root root 100 Jan  1 03:08 ..
      -rw------- 1 root root 241 Jan  1 03:08 shop.key
      -rw-r--r-- 1 root root 583 Jan  1 03:08 shop.pem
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
      drwxr-xr-x  4 root root  100 Jan  1 03:08 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 03:08 conf.d
      -rw-r--r--  1 root root  199 Jan  1 03:08 nginx.conf
      drwxr-xr-x  2 root root   80 Jan  1 03:08 tls
  - command: ls -lah /etc/nginx/conf.d
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 03:08 .
      drwxr-xr-x 4 root root 100 Jan  1 03:08 ..
      -rw-r--r-- 1 root root 271 Jan  1 03:08 shop.conf
  - command: pg_isready
    output: 127.0.0.1:5432 - accepting connections
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 03:08:37.952582+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6094
      ,,717,,10,postgres,,,,,2027-01-01 03:08:37.952921+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6094
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,44382,2027-01-01 03:09:14.235789+00,,2027-01-01 03:09:14.290463+00,2027-01-01 03:09:14.291405+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6094
      16384,shop,6094,,10,postgres,psql,127.0.0.1,,47306,2027-01-01 03:10:06.539047+00,2027-01-01 03:10:06.576165+00,2027-01-01 03:10:06.576165+00,2027-01-01 03:10:06.576166+00,,,active,,749,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6094
      ,,712,,,,,,,,2027-01-01 03:08:37.804272+00,,,,Activity,BgWriterMain,,,,,,background writer,{},6094
      ,,711,,,,,,,,2027-01-01 03:08:37.783441+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6094
      ,,715,,,,,,,,2027-01-01 03:08:37.911224+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6094
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:10:06.92835+00,0/11009E68,f,shop,2027-01-01 03:08:37.755386+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/104,6098,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/104,,,,,4/104,6098,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,15,6720,0,0,480,0,0,0,480,0,0,480,,,,2027-01-01 03:09:58.096232+00,0,0,0,1,90112,24576
      16398,public,orders,2,0,0,0,32005,0,0,0,32005,0,1,1,,2027-01-01 03:09:58.135273+00,,2027-01-01 03:09:58.156593+00,0,1,0,1,1933312,1163264
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,33,7634279
      16384,shop,-1,33,9739623
      1,template1,-1,33,7471619
      4,template0,-1,33,7471619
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
      000000010000000000000011,16777216,2027-01-01 03:10:05+00
      000000010000000000000010,16777216,2027-01-01 03:09:34+00
      00000001000000000000000F,16777216,2027-01-01 03:09:32+00
      00000001000000000000000E,16777216,2027-01-01 03:09:32+00
      00000001000000000000000D,16777216,2027-01-01 03:09:31+00
      00000001000000000000000C,16777216,2027-01-01 03:09:30+00
      00000001000000000000000B,16777216,2027-01-01 03:09:29+00
      00000001000000000000000A,16777216,2027-01-01 03:09:29+00
      000000010000000000000009,16777216,2027-01-01 03:09:28+00
      000000010000000000000008,16777216,2027-01-01 03:09:27+00
      000000010000000000000007,16777216,2027-01-01 03:09:26+00
      000000010000000000000006,16777216,2027-01-01 03:09:25+00
      000000010000000000000005,16777216,2027-01-01 03:09:24+00
      000000010000000000000004,16777216,2027-01-01 03:09:23+00
      000000010000000000000003,16777216,2027-01-01 03:09:22+00
      000000010000000000000002,16777216,2027-01-01 03:09:22+00
      000000010000000000000001,16777216,2027-01-01 03:09:21+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: |-
      slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
      standby_2,,physical,,,f,f,,,,0/1500718,,extended,,f
  - command: psql --csv -c "select * from pg_stat_replication"
    output: pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,backend_xmin,state,sent_lsn,write_lsn,flush_lsn,replay_lsn,write_lag,flush_lag,replay_lag,sync_priority,sync_state,reply_time
  - command: psql --csv -c "select * from pg_stat_archiver"
    output: |-
      archived_count,last_archived_wal,last_archived_time,failed_count,last_failed_wal,last_failed_time,stats_reset
      0,,,0,,,2027-01-01 03:08:16.484538+00
  - command: psql --csv -c "select * from pg_prepared_xacts"
    output: transaction,gid,prepared,owner,database
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,90,1693,444,340,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,5,0,93,1664,1779,837,0,0,0,0,0,0,0,,,0,0,184.094,127.527,0,1,0,0,0,
      16384,shop,2,125,0,255,141998,14227,5845,32582,20,0,0,0,0,0,,,0,0,15780.752,1086.028,653.617,52,0,0,0,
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
      2027-01-01 03:08:37.754 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:08:37.754 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:08:37.754 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:08:37.755 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:08:37.808 GMT [714] LOG:  database system was shut down at 2027-01-01 03:08:35 GMT
      2027-01-01 03:08:37.974 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:08:39.421 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 03:09:21.437 GMT [711] LOG:  checkpoint starting: wal
      2027-01-01 03:09:22.156 GMT [711] LOG:  checkpoint complete: wrote 959 buffers (46.8%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.686 s, sync=0.003 s, total=0.719 s; sync files=318, longest=0.001 s, average=0.001 s; distance=11262 kB, estimate=11262 kB
      2027-01-01 03:09:22.156 GMT [711] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 03:09:22.156 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:22.894 GMT [711] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 03:09:22.894 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:22.894 GMT [711] LOG:  checkpoint starting: wal
      2027-01-01 03:09:23.831 GMT [711] LOG:  checkpoint complete: wrote 32 buffers (1.6%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.873 s, sync=0.001 s, total=0.938 s; sync files=4, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 03:09:23.833 GMT [711] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 03:09:23.833 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:25.004 GMT [711] LOG:  checkpoints are occurring too frequently (2 seconds apart)
      2027-01-01 03:09:25.004 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:25.004 GMT [711] LOG:  checkpoint starting: wal
      2027-01-01 03:09:26.024 GMT [711] LOG:  checkpoint complete: wrote 32 buffers (1.6%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.979 s, sync=0.001 s, total=1.021 s; sync files=4, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 03:09:26.024 GMT [711] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 03:09:26.024 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:26.870 GMT [711] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 03:09:26.870 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:26.870 GMT [711] LOG:  checkpoint starting: wal
      2027-01-01 03:09:27.701 GMT [711] LOG:  checkpoint complete: wrote 31 buffers (1.5%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.796 s, sync=0.001 s, total=0.832 s; sync files=4, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 03:09:27.704 GMT [711] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 03:09:27.704 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:28.471 GMT [711] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 03:09:28.471 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:28.471 GMT [711] LOG:  checkpoint starting: wal
      2027-01-01 03:09:29.113 GMT [711] LOG:  checkpoint complete: wrote 32 buffers (1.6%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.612 s, sync=0.001 s, total=0.643 s; sync files=4, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 03:09:29.113 GMT [711] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 03:09:29.113 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:29.811 GMT [711] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 03:09:29.811 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:29.811 GMT [711] LOG:  checkpoint starting: wal
      2027-01-01 03:09:30.493 GMT [711] LOG:  checkpoint complete: wrote 31 buffers (1.5%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.654 s, sync=0.001 s, total=0.682 s; sync files=4, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 03:09:30.494 GMT [711] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 03:09:30.494 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:31.268 GMT [711] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 03:09:31.268 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:31.268 GMT [711] LOG:  checkpoint starting: wal
      2027-01-01 03:09:32.174 GMT [711] LOG:  checkpoint complete: wrote 32 buffers (1.6%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.866 s, sync=0.001 s, total=0.906 s; sync files=4, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 03:09:32.190 GMT [711] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 03:09:32.190 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:32.893 GMT [711] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 03:09:32.893 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:32.894 GMT [711] LOG:  checkpoint starting: wal
      2027-01-01 03:09:34.369 GMT [711] LOG:  checkpoint complete: wrote 31 buffers (1.5%); 0 WAL file(s) added, 0 removed, 0 recycled; write=1.450 s, sync=0.001 s, total=1.476 s; sync files=4, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 03:09:34.372 GMT [711] LOG:  checkpoints are occurring too frequently (2 seconds apart)
      2027-01-01 03:09:34.372 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
  - command: ls -lah /var/lib/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:08 .
      drwxr-xr-x 28 root     root     4.0K Jan  1 02:28 ..
      drwx------ 19 postgres postgres  540 Jan  1 03:08 data
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 03:08 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:08 ..
      -rw-------  1 postgres postgres    3 Jan  1 03:08 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 03:08 base
      -rw-------  1 postgres postgres   42 Jan  1 03:08 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 03:08 global
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 03:08 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 03:08 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 03:09 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 03:08 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_notify
      drwx------  3 postgres postgres   60 Jan  1 03:09 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 03:08 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_twophase
      drwx------  3 postgres postgres  400 Jan  1 03:09 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 03:08 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 03:08 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 03:08 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 03:08 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 03:08 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 272M
      drwx------  3 postgres postgres 400 Jan  1 03:09 .
      drwx------ 19 postgres postgres 540 Jan  1 03:08 ..
      -rw-------  1 postgres postgres 16M Jan  1 03:09 000000010000000000000001
      -rw-------  1 postgres postgres 16M Jan  1 03:09 000000010000000000000002
      -rw-------  1 postgres postgres 16M Jan  1 03:09 000000010000000000000003
      -rw-------  1 postgres postgres 16M Jan  1 03:09 000000010000000000000004
      -rw-------  1 postgres postgres 16M Jan  1 03:09 000000010000000000000005
      -rw-------  1 postgres postgres 16M Jan  1 03:09 000000010000000000000006
      -rw-------  1 postgres postgres 16M Jan  1 03:09 000000010000000000000007
      -rw-------  1 postgres postgres 16M Jan  1 03:09 000000010000000000000008
      -rw-------  1 postgres postgres 16M Jan  1 03:09 000000010000000000000009
      -rw-------  1 postgres postgres 16M Jan  1 03:09 00000001000000000000000A
      -rw-------  1 postgres postgres 16M Jan  1 03:09 00000001000000000000000B
      -rw-------  1 postgres postgres 16M Jan  1 03:09 00000001000000000000000C
      -rw-------  1 postgres postgres 16M Jan  1 03:09 00000001000000000000000D
      -rw-------  1 postgres postgres 16M Jan  1 03:09 00000001000000000000000E
      -rw-------  1 postgres postgres 16M Jan  1 03:09 00000001000000000000000F
      -rw-------  1 postgres postgres 16M Jan  1 03:09 000000010000000000000010
      -rw-------  1 postgres postgres 16M Jan  1 03:10 000000010000000000000011
      drwx------  2 postgres postgres  40 Jan  1 03:08 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 8.0K
      drwxr-xr-x 2 postgres postgres   60 Jan  1 03:08 .
      drwxr-xr-x 5 root     root      120 Jan  1 03:08 ..
      -rw------- 1 postgres postgres 6.3K Jan  1 03:09 postgresql.log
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
      run_id:ce07a28f53caca38851e5ae6b0c68bef0131e8c8
      tcp_port:6379
      server_time_usec:1798773013697758
      uptime_in_seconds:93
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3610901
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
      used_memory:1073128
      used_memory_human:1.02M
      used_memory_rss:12374016
      used_memory_rss_human:11.80M
      used_memory_peak:1073128
      used_memory_peak_human:1.02M
      used_memory_peak_perc:100.22%
      used_memory_overhead:896392
      used_memory_startup:876040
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
      rss_overhead_ratio:2.63
      rss_overhead_bytes:7667712
      mem_fragmentation_ratio:11.78
      mem_fragmentation_bytes:11323880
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
      rdb_last_save_time:1798772920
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
      total_commands_processed:19
      instantaneous_ops_per_sec:1
      total_net_input_bytes:29245
      total_net_output_bytes:410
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
      total_reads_processed:23
      total_writes_processed:19
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:1
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:8f1002647b9fc2c10ba6615a7c02af6265bb6e86
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.044617
      used_cpu_user:0.071387
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.044576
      used_cpu_user_main_thread:0.071321

      # Modules

      # Errorstats
      errorstat_ERR:count=3

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=15,expires=14,avg_ttl=86373894
  - command: redis-cli config get '*'
    output: |-
      zset-max-listpack-value
      64
      tls-cert-file

      tls-port
      0
      daemonize
      no
      replicaof

      pidfile

      bgsave_cpulist

      acllog-max-len
      128
      replica-announced
      yes
      proc-title-template
      {title} {listen-addr} {server-mode}
      rdbchecksum
      yes
      cluster-port
      0
      appendfsync
      everysec
      always-show-logo
      no
      cluster-allow-replica-migration
      yes
      dir
      /var/lib/redis
      cluster-preferred-endpoint-type
      ip
      latency-tracking
      yes
      slowlog-max-len
      128
      port
      6379
      cluster-node-timeout
      15000
      active-defrag-cycle-max
      25
      enable-module-command
      no
      aof-rewrite-incremental-fsync
      yes
      bind-source-addr

      lua-time-limit
      5000
      no-appendfsync-on-rewrite
      no
      repl-diskless-sync-max-replicas
      0
      active-expire-effort
      1
      repl-ping-replica-period
      10
      slave-priority
      100
      active-defrag-ignore-bytes
      104857600
      cluster-slave-validity-factor
      10
      hash-max-listpack-entries
      512
      cluster-announce-bus-port
      0
      hash-max-ziplist-value
      64
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      protected-mode
      yes
      slave-announce-ip

      tls-auth-clients
      yes
      jemalloc-bg-thread
      yes
      oom-score-adj-values
      0 200 800
      maxmemory
      67108864
      replica-read-only
      yes
      acl-pubsub-default
      resetchannels
      maxclients
      10000
      cluster-config-file
      nodes.conf
      proto-max-bulk-len
      536870912
      stream-node-max-bytes
      4096
      aof_rewrite_cpulist

      cluster-migration-barrier
      1
      lazyfree-lazy-user-del
      no
      cluster-replica-no-failover
      no
      databases
      16
      rdb-save-incremental-fsync
      yes
      disable-thp
      yes
      shutdown-on-sigint
      default
      tls-session-caching
      yes
      dynamic-hz
      yes
      bio_cpulist

      lfu-decay-time
      1
      client-query-buffer-limit
      1073741824
      logfile
      /var/log/redis/redis-server.log
      rdb-del-sync-files
      no
      crash-memcheck-enabled
      yes
      tls-client-cert-file

      cluster-announce-tls-port
      0
      timeout
      0
      server_cpulist

      io-threads-do-reads
      no
      aof-load-truncated
      yes
      notify-keyspace-events

      tls-ciphersuites

      active-defrag-threshold-upper
      100
      loglevel
      notice
      aof-timestamp-enabled
      no
      appendonly
      no
      cluster-enabled
      no
      replica-announce-port
      0
      tls-protocols

      hz
      10
      active-defrag-threshold-lower
      10
      list-max-ziplist-size
      -2
      min-slaves-to-write
      0
      cluster-announce-ip

      oom-score-adj
      no
      zset-max-ziplist-value
      64
      enable-protected-configs
      no
      slave-announce-port
      0
      active-defrag-cycle-min
      1
      masteruser

      min-replicas-max-lag
      10
      shutdown-timeout
      10
      sanitize-dump-payload
      no
      auto-aof-rewrite-percentage
      100
      appendfilename
      appendonly.aof
      slave-read-only
      yes
      masterauth

      maxmemory-clients
      0
      tls-key-file

      lazyfree-lazy-expire
      no
      replica-priority
      100
      tls-session-cache-timeout
      300
      repl-disable-tcp-nodelay
      no
      tls-client-key-file

      maxmemory-policy
      noeviction
      tls-ca-cert-file

      cluster-require-full-coverage
      yes
      set-max-intset-entries
      512
      active-defrag-max-scan-fields
      1000
      hash-max-listpack-value
      64
      hash-max-ziplist-entries
      512
      socket-mark-id
      0
      requirepass

      cluster-allow-pubsubshard-when-down
      yes
      stream-node-max-entries
      100
      lfu-log-factor
      10
      repl-diskless-load
      disabled
      aof-disable-auto-gc
      no
      stop-writes-on-bgsave-error
      yes
      tls-key-file-pass

      dbfilename
      dump.rdb
      aclfile

      repl-diskless-sync
      yes
      tls-prefer-server-ciphers
      no
      min-replicas-to-write
      0
      syslog-facility
      local0
      slave-lazy-flush
      no
      replica-ignore-maxmemory
      yes
      replica-announce-ip

      repl-backlog-size
      1048576
      hll-sparse-max-bytes
      3000
      tls-replication
      no
      tls-client-key-file-pass

      repl-backlog-ttl
      3600
      shutdown-on-sigterm
      default
      auto-aof-rewrite-min-size
      67108864
      aof-use-rdb-preamble
      yes
      tcp-backlog
      511
      list-max-listpack-size
      -2
      cluster-slave-no-failover
      no
      latency-tracking-info-percentiles
      50 99 99.9
      set-proc-title
      yes
      tls-ca-cert-dir

      tls-cluster
      no
      cluster-announce-hostname

      maxmemory-eviction-tenacity
      10
      rdbcompression
      yes
      lazyfree-lazy-eviction
      no
      busy-reply-threshold
      5000
      slaveof

      zset-max-ziplist-entries
      128
      replica-lazy-flush
      no
      repl-diskless-sync-delay
      5
      slowlog-log-slower-than
      10000
      syslog-ident
      redis
      repl-ping-slave-period
      10
      slave-ignore-maxmemory
      yes
      replica-serve-stale-data
      yes
      appenddirname
      appendonlydir
      cluster-replica-validity-factor
      10
      unixsocketperm
      0
      enable-debug-command
      no
      crash-log-enabled
      yes
      lazyfree-lazy-user-flush
      no
      unixsocket

      maxmemory-samples
      5
      min-slaves-max-lag
      10
      cluster-allow-reads-when-down
      no
      ignore-warnings

      cluster-announce-port
      0
      tls-dh-params-file

      lazyfree-lazy-server-del
      no
      repl-timeout
      60
      zset-max-listpack-entries
      128
      syslog-enabled
      no
      tcp-keepalive
      300
      tracking-table-max-keys
      1000000
      save
      5 100
      bind
      127.0.0.1
      slave-serve-stale-data
      yes
      activedefrag
      no
      latency-monitor-threshold
      0
      tls-session-cache-size
      20480
      propagation-error-behavior
      ignore
      io-threads
      1
      list-compress-depth
      0
      activerehashing
      yes
      supervised
      no
      tls-ciphers

      replica-ignore-disk-write-errors
      no
      cluster-link-sendbuf-limit
      0
  - command: redis-cli dbsize
    output: '15'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:58774 laddr=127.0.0.1:6379 fd=7 name=shop age=59 idle=13 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=10 addr=127.0.0.1:47692 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=0 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798772920'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:aedf87d5"' with 2000 bytes

      -------- summary -------

      Sampled 15 keys in the keyspace!
      Total key length in bytes is 229 (avg len 15.27)

      Biggest string found '"session:aedf87d5"' has 2000 bytes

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
      802:C 01 Jan 2027 03:08:40.998 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:08:40.998 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:08:40.998 # Configuration loaded
      802:M 01 Jan 2027 03:08:40.998 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:08:40.999 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:08:40.999 # Server initialized
      802:M 01 Jan 2027 03:08:40.999 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:08:41.224 * Ready to accept connections
  - command: ls -lah /var/lib/redis
    output: |-
      total 4.0K
      drwxr-xr-x  2 redis redis   40 Jan  1 03:08 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 root root   60 Jan  1 03:08 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      -rw-r--r--  1 root root  128 Jan  1 03:08 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis  60 Jan  1 03:08 .
      drwxr-xr-x 5 root  root  120 Jan  1 03:08 ..
      -rw-r--r-- 1 redis redis 950 Jan  1 03:08 redis-server.log
  - command: systemctl status shop
    output: |-
      ● shop.service
           Active: active (running) since Fri 2027-01-01 03:08:48 UTC
         Main PID: 1206
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Active: active (running) since Fri 2027-01-01 03:08:43 UTC
         Main PID: 902
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Active: active (running) since Fri 2027-01-01 03:08:36 UTC
         Main PID: 702
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Active: active (running) since Fri 2027-01-01 03:08:40 UTC
         Main PID: 802
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:08:47,762 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:08:47,897 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:09:12,183 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:09:15,859 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:16,720 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:17,892 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:18,865 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:19,533 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:20,460 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:39,109 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:40,296 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:41,551 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:43,306 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:44,450 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:47,056 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:48,394 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:49,566 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:50,238 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:50,963 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:51,908 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:53,187 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:54,229 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:54,824 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:55,409 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:56,273 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:56,989 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:57,796 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:58,883 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:00,217 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:01,209 shop-1 shop[1206]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: '2027-01-01 03:08:42,887 shop-1 systemd[1]: Started nginx.service.'
  - command: journalctl -u postgresql
    output: |-
      2027-01-01 03:08:36,734 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:08:37.754 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:08:37.754 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u redis-server
    output: '2027-01-01 03:08:40,302 shop-1 systemd[1]: Started redis-server.service.'
  - command: deploy history
    output: |-
      2026-12-25 19:51:11 deployed shop 2.3.0
      2027-01-01 03:09:13 deployed shop 2.4.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 19:51:11 deployed shop 2.3.0
      2027-01-01 03:09:13 deployed shop 2.4.0
  - command: cat /var/log/nginx/error.log
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:09:39 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:40 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:41 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:43 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:44 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:47 +0000] "GET /checkout HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:54 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:54 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:55 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:56 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:57 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:57 +0000] "GET /checkout HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:58 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:00 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:01 +0000] "GET /checkout HTTP/1.1" 200 28 "-" "curl/7.88.1"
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
      drwxr-xr-x 3 root root 80 Jan  1 03:08 .
      drwxr-xr-x 3 root root 60 Jan  1 03:08 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:08 current -> /srv/shop/releases/2.4.0
      drwxr-xr-x 4 root root 80 Jan  1 03:08 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:08 .
      drwxr-xr-x 3 root root 80 Jan  1 03:08 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:08 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:08 2.4.0
  - command: ls -lah /srv/shop/current/
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:08 .
      drwxr-xr-x 4 root root   80 Jan  1 03:08 ..
      -rw-r--r-- 1 root root 2.3K Jan  1 03:08 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:08 pricing.py
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:08 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root       80 Jan  1 03:09 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:08 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:08 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:08 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:08 .
      drwxr-xr-x 5 root root  120 Jan  1 03:08 ..
      -rw-r--r-- 1 root root 1.9K Jan  1 03:10 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:08 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   20K  2.0G   1% /var/log
      tmpfs           320M  304M   17M  95% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Inodes IUsed   IFree IUse% Mounted on
      tmpfs          3085148    10 3085138    1% /srv
      tmpfs          3085148     9 3085139    1% /var/log
      tmpfs          3085148  1327 3083821    1% /var/lib/postgresql
      tmpfs          3085148     1 3085147    1% /var/lib/redis
  - command: du -ah --max-depth=2 --threshold=64k /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      32M     /var/lib/postgresql/data/base
      560K    /var/lib/postgresql/data/global
      272M    /var/lib/postgresql/data/pg_wal
      304M    /var/lib/postgresql/data
      304M    /var/lib/postgresql
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21064 ?        S    03:08   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5492 ?        Ss   03:08   0:00 postgres: logger
      postgres     711  0.0  0.0  91948 23788 ?        Ss   03:08   0:00 postgres: checkpointer
      postgres     712  0.0  0.0  91804  6720 ?        Ss   03:08   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6960 ?        Ss   03:08   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  8892 ?        Ss   03:08   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8280 ?        Ss   03:08   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12436 ?        Sl   03:08   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8168 ?        S    03:08   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7980 ?        S    03:08   0:00 nginx: worker process
      root        1206  0.4  0.1 138476 46660 ?        S    03:08   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15304 ?        Ss   03:09   0:00 postgres: reports shop 10.0.4.22(44382) idle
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
      TCP:   562 (estab 4, closed 552, orphaned 1, timewait 96)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.3Gi        16Gi       1.5Gi       3.5Gi        18Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:10:24 UTC 2027
  - command: hostname
    output: shop-1
  - command: whoami
    output: root
  - command: getent hosts shop.example.com
    output: 127.0.0.1       localhost shop-1 shop.example.com
- name: after-drop-slot
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32007}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:44 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:45 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:45 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:46 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:47 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:47 GMT
      Content-Type: application/json

      {"order": 32008}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:51 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32009}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:55 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32010}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 03:08:37.952582+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6320
      ,,717,,10,postgres,,,,,2027-01-01 03:08:37.952921+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6320
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,44382,2027-01-01 03:09:14.235789+00,,2027-01-01 03:09:14.290463+00,2027-01-01 03:09:14.291405+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6320
      16384,shop,6320,,10,postgres,psql,127.0.0.1,,34876,2027-01-01 03:10:56.948291+00,2027-01-01 03:10:57.003013+00,2027-01-01 03:10:57.003013+00,2027-01-01 03:10:57.003014+00,,,active,,755,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6320
      ,,712,,,,,,,,2027-01-01 03:08:37.804272+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6320
      ,,711,,,,,,,,2027-01-01 03:08:37.783441+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6320
      ,,715,,,,,,,,2027-01-01 03:08:37.911224+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6320
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:10:57.293751+00,0/11013190,f,shop,2027-01-01 03:08:37.755386+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/203,6324,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/203,,,,,4/203,6324,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,29,13440,0,0,480,0,0,0,480,0,0,480,,,,2027-01-01 03:09:58.096232+00,0,0,0,1,90112,24576
      16398,public,orders,2,0,0,0,32010,0,0,0,32010,0,6,6,,2027-01-01 03:09:58.135273+00,,2027-01-01 03:09:58.156593+00,0,1,0,1,1933312,1163264
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,39,7634279
      16384,shop,-1,39,9739623
      1,template1,-1,39,7667047
      4,template0,-1,39,7471619
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000011,16777216,2027-01-01 03:10:55+00
      000000010000000000000010,16777216,2027-01-01 03:09:34+00
      00000001000000000000000F,16777216,2027-01-01 03:09:32+00
      00000001000000000000000E,16777216,2027-01-01 03:09:32+00
      00000001000000000000000D,16777216,2027-01-01 03:09:31+00
      00000001000000000000000C,16777216,2027-01-01 03:09:30+00
      00000001000000000000000B,16777216,2027-01-01 03:09:29+00
      00000001000000000000000A,16777216,2027-01-01 03:09:29+00
      000000010000000000000009,16777216,2027-01-01 03:09:28+00
      000000010000000000000008,16777216,2027-01-01 03:09:27+00
      000000010000000000000007,16777216,2027-01-01 03:09:26+00
      000000010000000000000006,16777216,2027-01-01 03:09:25+00
      000000010000000000000005,16777216,2027-01-01 03:09:24+00
      000000010000000000000004,16777216,2027-01-01 03:09:23+00
      000000010000000000000003,16777216,2027-01-01 03:09:22+00
      000000010000000000000002,16777216,2027-01-01 03:09:22+00
      000000010000000000000001,16777216,2027-01-01 03:09:21+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,2744,771,594,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,7,0,93,1737,2654,851,0,0,0,0,0,0,0,,,0,0,184.094,127.527,0,1,0,0,0,
      16384,shop,2,220,0,255,153980,30208,12562,32587,20,0,0,0,0,0,,,0,0,18489.429,1198.226,1095.444,91,0,0,0,
      1,template1,0,881,0,1069,85562,72179,25011,17557,587,31,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 03:08 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:08 ..
      -rw-------  1 postgres postgres    3 Jan  1 03:08 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 03:08 base
      -rw-------  1 postgres postgres   42 Jan  1 03:08 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 03:10 global
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 03:08 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 03:08 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 03:09 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 03:08 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 03:10 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 03:08 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_twophase
      drwx------  3 postgres postgres  400 Jan  1 03:09 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 03:08 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 03:08 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 03:08 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 03:08 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 03:08 postmaster.pid
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:08:47,762 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:08:47,897 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:09:12,183 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:09:15,859 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:16,720 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:17,892 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:18,865 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:19,533 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:20,460 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:39,109 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:40,296 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:41,551 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:43,306 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:44,450 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:47,056 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:48,394 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:49,566 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:50,238 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:50,963 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:51,908 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:53,187 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:54,229 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:54,824 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:55,409 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:56,273 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:56,989 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:57,796 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:58,883 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:00,217 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:01,209 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:26,055 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:27,216 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:28,507 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:10:30,230 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:10:31,614 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:10:33,135 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:37,016 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:38,254 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:39,552 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:10:40,688 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:10:42,007 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:10:43,718 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:44,609 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:45,257 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:45,791 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:10:46,472 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:10:47,212 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:10:47,984 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:48,779 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:49,280 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:49,864 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:10:50,829 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:10:51,684 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:10:52,643 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:53,756 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:54,561 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:55,329 shop-1 shop[1206]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:10:37 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:38 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:39 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:40 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:42 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:43 +0000] "GET /checkout HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:48 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:49 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:49 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:50 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:51 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:52 +0000] "GET /checkout HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:53 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:54 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:55 +0000] "GET /checkout HTTP/1.1" 200 28 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:08 .
      drwxr-xr-x 5 root root  120 Jan  1 03:08 ..
      -rw-r--r-- 1 root root 3.8K Jan  1 03:10 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:08 error.log
  - command: df -i /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Inodes IUsed   IFree IUse% Mounted on
      tmpfs          3085148    10 3085138    1% /srv
      tmpfs          3085148     9 3085139    1% /var/log
      tmpfs          3085148  1325 3083823    1% /var/lib/postgresql
      tmpfs          3085148     1 3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21064 ?        S    03:08   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5492 ?        Ss   03:08   0:00 postgres: logger
      postgres     711  0.0  0.0  91948 23788 ?        Ss   03:08   0:00 postgres: checkpointer
      postgres     712  0.0  0.0  91804  7048 ?        Ss   03:08   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6960 ?        Ss   03:08   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  8892 ?        Ss   03:08   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8280 ?        Ss   03:08   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12460 ?        Sl   03:08   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8168 ?        S    03:08   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7980 ?        S    03:08   0:00 nginx: worker process
      root        1206  0.3  0.1 138476 46664 ?        S    03:08   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15304 ?        Ss   03:09   0:00 postgres: reports shop 10.0.4.22(44382) idle
  - command: ss -s
    output: |-
      Total: 13
      TCP:   534 (estab 4, closed 524, orphaned 0, timewait 119)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.6Gi        17Gi       1.1Gi       3.1Gi        18Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:11:03 UTC 2027
- name: after-drop-slot-and-checkpoint
  based_on: after-drop-slot
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32012}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:11:10 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:11:10 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:11:10 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:11:10 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:11:10 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:11:11 GMT
      Content-Type: application/json

      {"order": 32013}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32014}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:13 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:13 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:13 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32015}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 03:08:37.952582+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6529
      ,,717,,10,postgres,,,,,2027-01-01 03:08:37.952921+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6529
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,44382,2027-01-01 03:09:14.235789+00,,2027-01-01 03:09:14.290463+00,2027-01-01 03:09:14.291405+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6529
      16384,shop,6529,,10,postgres,psql,127.0.0.1,,33286,2027-01-01 03:11:14.590648+00,2027-01-01 03:11:14.600214+00,2027-01-01 03:11:14.600214+00,2027-01-01 03:11:14.600216+00,,,active,,760,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6529
      ,,712,,,,,,,,2027-01-01 03:08:37.804272+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6529
      ,,711,,,,,,,,2027-01-01 03:08:37.783441+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6529
      ,,715,,,,,,,,2027-01-01 03:08:37.911224+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6529
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:11:14.710926+00,0/11015808,f,shop,2027-01-01 03:08:37.755386+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/296,6533,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/296,,,,,4/296,6533,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,43,20160,0,0,480,0,0,0,480,0,0,480,,,,2027-01-01 03:09:58.096232+00,0,0,0,1,90112,24576
      16398,public,orders,2,0,0,0,32015,0,0,0,32015,0,11,11,,2027-01-01 03:09:58.135273+00,,2027-01-01 03:09:58.156593+00,0,1,0,1,1933312,1163264
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,44,7634279
      16384,shop,-1,44,9739623
      1,template1,-1,44,7667047
      4,template0,-1,44,7471619
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000012,16777216,2027-01-01 03:09:34+00
      000000010000000000000011,16777216,2027-01-01 03:11:13+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,3745,1085,835,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,7,0,93,1737,2654,851,0,0,0,0,0,0,0,,,0,0,184.094,127.527,0,1,0,0,0,
      16384,shop,2,313,0,255,165862,45291,19259,32592,20,0,0,0,0,0,,,0,0,19811.41,1417.545,1326.92,130,0,0,0,
      1,template1,0,881,0,1069,85562,72179,25011,17557,587,31,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: cat /var/log/postgresql/postgresql.log
    output: |-
      2027-01-01 03:08:37.754 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:08:37.754 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:08:37.754 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:08:37.755 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:08:37.808 GMT [714] LOG:  database system was shut down at 2027-01-01 03:08:35 GMT
      2027-01-01 03:08:37.974 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:08:39.421 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 03:09:21.437 GMT [711] LOG:  checkpoint starting: wal
      2027-01-01 03:09:22.156 GMT [711] LOG:  checkpoint complete: wrote 959 buffers (46.8%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.686 s, sync=0.003 s, total=0.719 s; sync files=318, longest=0.001 s, average=0.001 s; distance=11262 kB, estimate=11262 kB
      2027-01-01 03:09:22.156 GMT [711] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 03:09:22.156 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:22.894 GMT [711] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 03:09:22.894 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:22.894 GMT [711] LOG:  checkpoint starting: wal
      2027-01-01 03:09:23.831 GMT [711] LOG:  checkpoint complete: wrote 32 buffers (1.6%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.873 s, sync=0.001 s, total=0.938 s; sync files=4, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 03:09:23.833 GMT [711] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 03:09:23.833 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:25.004 GMT [711] LOG:  checkpoints are occurring too frequently (2 seconds apart)
      2027-01-01 03:09:25.004 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:25.004 GMT [711] LOG:  checkpoint starting: wal
      2027-01-01 03:09:26.024 GMT [711] LOG:  checkpoint complete: wrote 32 buffers (1.6%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.979 s, sync=0.001 s, total=1.021 s; sync files=4, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 03:09:26.024 GMT [711] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 03:09:26.024 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:26.870 GMT [711] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 03:09:26.870 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:26.870 GMT [711] LOG:  checkpoint starting: wal
      2027-01-01 03:09:27.701 GMT [711] LOG:  checkpoint complete: wrote 31 buffers (1.5%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.796 s, sync=0.001 s, total=0.832 s; sync files=4, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 03:09:27.704 GMT [711] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 03:09:27.704 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:28.471 GMT [711] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 03:09:28.471 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:28.471 GMT [711] LOG:  checkpoint starting: wal
      2027-01-01 03:09:29.113 GMT [711] LOG:  checkpoint complete: wrote 32 buffers (1.6%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.612 s, sync=0.001 s, total=0.643 s; sync files=4, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 03:09:29.113 GMT [711] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 03:09:29.113 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:29.811 GMT [711] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 03:09:29.811 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:29.811 GMT [711] LOG:  checkpoint starting: wal
      2027-01-01 03:09:30.493 GMT [711] LOG:  checkpoint complete: wrote 31 buffers (1.5%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.654 s, sync=0.001 s, total=0.682 s; sync files=4, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 03:09:30.494 GMT [711] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 03:09:30.494 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:31.268 GMT [711] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 03:09:31.268 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:31.268 GMT [711] LOG:  checkpoint starting: wal
      2027-01-01 03:09:32.174 GMT [711] LOG:  checkpoint complete: wrote 32 buffers (1.6%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.866 s, sync=0.001 s, total=0.906 s; sync files=4, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 03:09:32.190 GMT [711] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 03:09:32.190 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:32.893 GMT [711] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 03:09:32.893 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:09:32.894 GMT [711] LOG:  checkpoint starting: wal
      2027-01-01 03:09:34.369 GMT [711] LOG:  checkpoint complete: wrote 31 buffers (1.5%); 0 WAL file(s) added, 0 removed, 0 recycled; write=1.450 s, sync=0.001 s, total=1.476 s; sync files=4, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 03:09:34.372 GMT [711] LOG:  checkpoints are occurring too frequently (2 seconds apart)
      2027-01-01 03:09:34.372 GMT [711] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 03:11:05.141 GMT [711] LOG:  checkpoint starting: immediate force wait
      2027-01-01 03:11:05.267 GMT [711] LOG:  checkpoint complete: wrote 181 buffers (8.8%); 0 WAL file(s) added, 15 removed, 1 recycled; write=0.001 s, sync=0.001 s, total=0.126 s; sync files=21, longest=0.001 s, average=0.000 s; distance=16460 kB, estimate=31137 kB
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 03:08 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:08 ..
      -rw-------  1 postgres postgres    3 Jan  1 03:08 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 03:08 base
      -rw-------  1 postgres postgres   42 Jan  1 03:08 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 03:10 global
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 03:08 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 03:08 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 03:11 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 03:08 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 03:10 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 03:08 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_twophase
      drwx------  3 postgres postgres  100 Jan  1 03:11 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 03:08 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 03:08 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 03:08 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 03:08 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 03:08 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 32M
      drwx------  3 postgres postgres 100 Jan  1 03:11 .
      drwx------ 19 postgres postgres 540 Jan  1 03:08 ..
      -rw-------  1 postgres postgres 16M Jan  1 03:11 000000010000000000000011
      -rw-------  1 postgres postgres 16M Jan  1 03:09 000000010000000000000012
      drwx------  2 postgres postgres  40 Jan  1 03:08 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 8.0K
      drwxr-xr-x 2 postgres postgres   60 Jan  1 03:08 .
      drwxr-xr-x 5 root     root      120 Jan  1 03:08 ..
      -rw------- 1 postgres postgres 6.6K Jan  1 03:11 postgresql.log
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:08:47,762 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:08:47,897 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:09:12,183 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:09:15,859 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:16,720 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:17,892 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:18,865 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:19,533 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:20,460 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:39,109 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:40,296 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:41,551 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:43,306 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:44,450 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:47,056 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:48,394 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:49,566 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:50,238 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:50,963 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:51,908 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:53,187 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:54,229 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:54,824 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:55,409 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:56,273 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:56,989 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:57,796 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:58,883 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:00,217 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:01,209 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:26,055 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:27,216 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:28,507 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:10:30,230 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:10:31,614 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:10:33,135 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:37,016 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:38,254 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:39,552 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:10:40,688 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:10:42,007 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:10:43,718 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:44,609 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:45,257 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:45,791 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:10:46,472 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:10:47,212 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:10:47,984 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:48,779 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:49,280 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:49,864 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:10:50,829 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:10:51,684 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:10:52,643 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:53,756 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:54,561 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:55,329 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:11:03,456 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:11:03,718 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:11:04,014 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:11:04,268 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:11:04,604 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:11:04,928 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:11:07,648 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:11:07,882 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:11:08,183 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:11:08,672 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:11:09,190 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:11:09,904 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:11:10,223 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:11:10,303 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:11:10,424 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:11:10,656 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:11:10,895 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:11:11,182 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:11:11,442 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:11:11,688 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:11:11,920 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:11:12,286 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:11:12,426 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:11:12,649 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:11:13,036 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:11:13,304 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:11:13,672 shop-1 shop[1206]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:11:07 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:07 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:08 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:08 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:09 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:09 +0000] "GET /checkout HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:11 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:11 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:11 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:12 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:12 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:12 +0000] "GET /checkout HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:13 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:13 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:13 +0000] "GET /checkout HTTP/1.1" 200 28 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:08 .
      drwxr-xr-x 5 root root  120 Jan  1 03:08 ..
      -rw-r--r-- 1 root root 5.6K Jan  1 03:11 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:08 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   24K  2.0G   1% /var/log
      tmpfs           320M   64M  257M  20% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Inodes IUsed   IFree IUse% Mounted on
      tmpfs          3085148    10 3085138    1% /srv
      tmpfs          3085148     9 3085139    1% /var/log
      tmpfs          3085148  1310 3083838    1% /var/lib/postgresql
      tmpfs          3085148     1 3085147    1% /var/lib/redis
  - command: du -ah --max-depth=2 --threshold=64k /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      32M     /var/lib/postgresql/data/base
      560K    /var/lib/postgresql/data/global
      32M     /var/lib/postgresql/data/pg_wal
      64M     /var/lib/postgresql/data
      64M     /var/lib/postgresql
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21064 ?        S    03:08   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5492 ?        Ss   03:08   0:00 postgres: logger
      postgres     711  0.0  0.0  91948 24208 ?        Ss   03:08   0:00 postgres: checkpointer
      postgres     712  0.0  0.0  91804  7052 ?        Ss   03:08   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6960 ?        Ss   03:08   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  8892 ?        Ss   03:08   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8280 ?        Ss   03:08   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12488 ?        Sl   03:08   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8168 ?        S    03:08   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.1  0.0  12288  7980 ?        S    03:08   0:00 nginx: worker process
      root        1206  0.3  0.1 138476 46668 ?        S    03:08   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15304 ?        Ss   03:09   0:00 postgres: reports shop 10.0.4.22(44382) idle
  - command: ss -s
    output: |-
      Total: 13
      TCP:   582 (estab 4, closed 572, orphaned 0, timewait 174)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.2Gi        17Gi       451Mi       2.5Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:11:17 UTC 2027
- name: after-remove-wal
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32007}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:45 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:45 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:46 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:47 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:47 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:48 GMT
      Content-Type: application/json

      {"order": 32008}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:51 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32009}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:55 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32010}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 03:08:41.37568+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6319
      ,,717,,10,postgres,,,,,2027-01-01 03:08:41.39164+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6319
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,44452,2027-01-01 03:09:18.281918+00,,2027-01-01 03:09:18.29979+00,2027-01-01 03:09:18.300711+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6319
      16384,shop,6319,,10,postgres,psql,127.0.0.1,,34910,2027-01-01 03:10:57.193027+00,2027-01-01 03:10:57.205799+00,2027-01-01 03:10:57.205799+00,2027-01-01 03:10:57.205802+00,,,active,,755,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6319
      ,,710,,,,,,,,2027-01-01 03:08:41.160519+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6319
      ,,709,,,,,,,,2027-01-01 03:08:41.140038+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6319
      ,,715,,,,,,,,2027-01-01 03:08:41.391242+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6319
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:10:57.432818+00,0/11013158,f,shop,2027-01-01 03:08:41.114927+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/201,6323,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/201,,,,,4/201,6323,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,29,13440,0,0,480,0,0,0,480,0,0,480,,,,2027-01-01 03:10:01.522521+00,0,0,0,1,90112,24576
      16398,public,orders,2,0,0,0,32010,0,0,0,32010,0,6,6,,2027-01-01 03:10:01.560328+00,,2027-01-01 03:10:01.592604+00,0,1,0,1,1933312,1163264
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,39,7634279
      16384,shop,-1,39,9739623
      1,template1,-1,39,7667047
      4,template0,-1,39,7471619
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000011,16777216,2027-01-01 03:10:55+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,2706,766,585,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,7,0,93,1737,2654,851,0,0,0,0,0,0,0,,,0,0,343.453,125.548,0,1,0,0,0,
      16384,shop,2,216,0,255,153845,29293,12526,32587,20,0,0,0,0,0,,,0,0,18037.199,1175.699,825.515,90,0,0,0,
      1,template1,0,881,0,1069,85562,72179,25011,17557,587,31,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 03:08 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:08 ..
      -rw-------  1 postgres postgres    3 Jan  1 03:08 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 03:08 base
      -rw-------  1 postgres postgres   42 Jan  1 03:08 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 03:10 global
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 03:08 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 03:08 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 03:09 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 03:08 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_notify
      drwx------  3 postgres postgres   60 Jan  1 03:09 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 03:08 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 03:10 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 03:08 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 03:08 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 03:08 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 03:08 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 03:08 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:10 .
      drwx------ 19 postgres postgres 540 Jan  1 03:08 ..
      -rw-------  1 postgres postgres 16M Jan  1 03:10 000000010000000000000011
      drwx------  2 postgres postgres  40 Jan  1 03:08 archive_status
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:08:50,175 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:08:50,343 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:09:16,338 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:09:19,404 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:20,048 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:20,833 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:21,222 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:21,246 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:22,508 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:41,284 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:42,368 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:44,096 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:46,262 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:48,241 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:50,097 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:51,299 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:52,340 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:53,177 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:54,036 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:54,564 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:55,493 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:56,030 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:56,354 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:57,033 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:57,802 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:58,484 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:59,240 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:00,379 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:01,369 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:02,340 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:26,539 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:27,935 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:28,748 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:10:30,372 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:10:31,371 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:10:32,316 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:37,298 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:38,465 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:39,752 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:10:41,056 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:10:42,884 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:10:44,313 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:45,535 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:45,908 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:46,596 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:10:47,372 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:10:47,708 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:10:48,460 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:49,179 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:49,829 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:50,409 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:10:51,247 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:10:52,241 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:10:53,117 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:54,104 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:54,802 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:55,693 shop-1 shop[1206]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:10:37 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:38 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:39 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:41 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:42 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:44 +0000] "GET /checkout HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:49 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:49 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:50 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:51 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:52 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:53 +0000] "GET /checkout HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:54 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:54 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:55 +0000] "GET /checkout HTTP/1.1" 200 28 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:08 .
      drwxr-xr-x 5 root root  120 Jan  1 03:08 ..
      -rw-r--r-- 1 root root 3.8K Jan  1 03:10 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:08 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   20K  2.0G   1% /var/log
      tmpfs           320M   64M  257M  20% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Inodes IUsed   IFree IUse% Mounted on
      tmpfs          3085148    10 3085138    1% /srv
      tmpfs          3085148     9 3085139    1% /var/log
      tmpfs          3085148  1312 3083836    1% /var/lib/postgresql
      tmpfs          3085148     1 3085147    1% /var/lib/redis
  - command: du -ah --max-depth=2 --threshold=64k /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      32M     /var/lib/postgresql/data/base
      560K    /var/lib/postgresql/data/global
      16M     /var/lib/postgresql/data/pg_wal
      48M     /var/lib/postgresql/data
      48M     /var/lib/postgresql
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21052 ?        S    03:08   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5700 ?        Ss   03:08   0:00 postgres: logger
      postgres     709  0.0  0.0  91948 23896 ?        Ss   03:08   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  7072 ?        Ss   03:08   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6900 ?        Ss   03:08   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9172 ?        Ss   03:08   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8512 ?        Ss   03:08   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12508 ?        Sl   03:08   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8192 ?        S    03:08   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7972 ?        S    03:08   0:00 nginx: worker process
      root        1206  0.3  0.1 138476 46776 ?        S    03:08   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15656 ?        Ss   03:09   0:00 postgres: reports shop 10.0.4.22(44452) idle
  - command: ss -s
    output: |-
      Total: 13
      TCP:   532 (estab 4, closed 522, orphaned 0, timewait 119)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.6Gi        17Gi       1.1Gi       3.1Gi        18Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:11:03 UTC 2027
