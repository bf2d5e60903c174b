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
      Date: Fri, 01 Jan 2027 03:57:51 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:55 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:01 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:06 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:10 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:10 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:12 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:16 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:17 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:21 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:45 GMT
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
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE7LKM
      02znzM4ROl38gOEmBzIV4SxH9kAgQM4aL7jFPxl0O+QTYVMIHnRO52dwPmOwE+nX
      rEGtz6YHlLahdsLCLqNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUjnh+8lBPXCrYBqVFt5XmjcsYLa8wHwYDVR0jBBgwFoAUHYJuTRGb
      B26ltPb8iBjgmJZcphQwCgYIKoZIzj0EAwIDRwAwRAIgEzdq6qDyC7vqioZxVbkS
      Xk5M1F6My0sYKoB/raCHUpMCIHPQt5GMv7PAkwVNo9KYcdY1U0pw0rLmxOEgdkRp
      aYYm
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
          Session-ID: 7E830B9EADE7441E6F58EC4998F93D82534994F27C11B54C1CEF46B794825598
          Session-ID-ctx:
          Master-Key: 00333D5E5A928972BDC6AE3BB3AAB62D323B52E0090487C704AAF9FEBC73E61214C32F4A8F71189C1DA2DD4E6432C87D
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - 13 39 6a aa a5 0b 2f 0f-20 38 ef ca fd 8e ed 79   .9j.../. 8.....y
          0010 - 90 57 78 3a f0 82 3c 70-ec 45 67 b9 cc 92 a8 9d   .Wx:..<p.Eg.....
          0020 - 20 d9 22 28 74 34 40 0a-7c 14 49 43 53 4a 42 20    ."(t4@.|.ICSJB
          0030 - a1 28 0c b9 81 26 c1 64-d2 90 2d 32 d5 9e ed 4a   .(...&.d..-2...J
          0040 - 7c dd 26 a8 cc 0d 25 c0-ba 16 12 f6 18 08 89 57   |.&...%........W
          0050 - 9b 36 d8 99 8f 42 b4 2f-fc 14 d0 69 8b 5f ab a7   .6...B./...i._..
          0060 - 2e 62 54 cd eb 66 b7 22-45 6e cd 4c fa fa d8 9e   .bT..f."En.L....
          0070 - 3f 70 b2 47 b6 37 80 13-12 5f aa 9b e4 d1 49 da   ?p.G.7..._....I.
          0080 - f6 e9 e2 b0 56 e2 81 47-41 79 59 9f a7 8a fb f3   ....V..GAyY.....
          0090 - ab 64 37 0f b7 5c 9c 52-10 d2 f2 4f 79 df a5 e3   .d7..\.R...Oy...
          00a0 - f3 49 0a 24 f7 11 c8 a7-ba 13 a9 4a 1e be 4e 00   .I.$.......J..N.
          00b0 - 98 c6 76 f6 53 a4 bf 13-f8 32 84 b9 93 c2 05 9c   ..v.S....2......
          00c0 - d9 e2 26 e5 75 76 6e 9e-5f 84 35 ea 2a 4c b5 ea   ..&.uvn._.5.*L..

          Start Time: 1798775927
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
      SHA1 Fingerprint=40:69:60:95:EE:2C:66:4A:A6:28:01:D1:A0:CF:A9:8B:51:DF:1D:CD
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
                          04:ec:b2:8c:d3:6c:e7:cc:ce:11:3a:5d:fc:80:e1:
                          26:07:32:15:e1:2c:47:f6:40:20:40:ce:1a:2f:b8:
                          c5:3f:19:74:3b:e4:13:61:53:08:1e:74:4e:e7:67:
                          70:3e:63:b0:13:e9:d7:ac:41:ad:cf:a6:07:94:b6:
                          a1:76:c2:c2:2e
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      8E:78:7E:F2:50:4F:5C:2A:D8:06:A5:45:B7:95:E6:8D:CB:18:2D:AF
                  X509v3 Authority Key Identifier:
                      1D:82:6E:4D:11:9B:07:6E:A5:B4:F6:FC:88:18:E0:98:96:5C:A6:14
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:13:37:6a:ea:a0:f2:0b:bb:ea:8a:86:71:55:b9:
              12:5e:4e:4c:d4:5e:8c:cb:4b:18:2a:80:7f:ad:a0:87:52:93:
              02:20:73:d0:b7:91:8c:bf:b3:c0:93:05:4d:a3:d2:98:71:d6:
              35:53:4a:70:d2:b2:e6:c4:e1:20:76:44:69:69:86:26
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec  2 03:00:00 2026 GMT
      notAfter=Mar  2 03:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=40:69:60:95:EE:2C:66:4A:A6:28:01:D1:A0:CF:A9:8B:51:DF:1D:CD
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
                          04:ec:b2:8c:d3:6c:e7:cc:ce:11:3a:5d:fc:80:e1:
                          26:07:32:15:e1:2c:47:f6:40:20:40:ce:1a:2f:b8:
                          c5:3f:19:74:3b:e4:13:61:53:08:1e:74:4e:e7:67:
                          70:3e:63:b0:13:e9:d7:ac:41:ad:cf:a6:07:94:b6:
                          a1:76:c2:c2:2e
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      8E:78:7E:F2:50:4F:5C:2A:D8:06:A5:45:B7:95:E6:8D:CB:18:2D:AF
                  X509v3 Authority Key Identifier:
                      1D:82:6E:4D:11:9B:07:6E:A5:B4:F6:FC:88:18:E0:98:96:5C:A6:14
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:13:37:6a:ea:a0:f2:0b:bb:ea:8a:86:71:55:b9:
              12:5e:4e:4c:d4:5e:8c:cb:4b:18:2a:80:7f:ad:a0:87:52:93:
              02:20:73:d0:b7:91:8c:bf:b3:c0:93:05:4d:a3:d2:98:71:d6:
              35:53:4a:70:d2:b2:e6:c4:e1:20:76:44:69:69:86:26
  - command: ls -lah /etc/nginx/tls
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root  80 Jan  1 03:51 .
      drwxr-xr-x 4 root root 100 Jan  1 03:51 ..
      -rw------- 1 root root 241 Jan  1 03:51 shop.key
      -rw-r--r-- 1 root root 579 Jan  1 03:51 shop.pem
  - command: stat /etc/nginx/tls/shop.pem
    output: |2-
        File: /etc/nginx/tls/shop.pem
        Size: 579             Blocks: 8          IO Block: 4096   regular file
      Device: 0,199   Inode: 7           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:51:53.304485647 +0000
      Modify: 2027-01-01 03:51:50.268339664 +0000
      Change: 2027-01-01 03:51:50.268339664 +0000
       Birth: 2027-01-01 03:51:50.268287356 +0000
  - command: stat /etc/nginx/tls/shop.key
    output: |2-
        File: /etc/nginx/tls/shop.key
        Size: 241             Blocks: 8          IO Block: 4096   regular file
      Device: 0,199   Inode: 6           Links: 1
      Access: (0600/-rw-------)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:51:53.356485645 +0000
      Modify: 2027-01-01 03:51:19.741836158 +0000
      Change: 2027-01-01 03:51:19.741836158 +0000
       Birth: 2027-01-01 03:51:19.736487108 +0000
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
      drwxr-xr-x  4 root root  100 Jan  1 03:51 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 03:51 conf.d
      -rw-r--r--  1 root root  199 Jan  1 03:51 nginx.conf
      drwxr-xr-x  2 root root   80 Jan  1 03:51 tls
  - command: ls -lah /etc/nginx/conf.d
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 03:51 .
      drwxr-xr-x 4 root root 100 Jan  1 03:51 ..
      -rw-r--r-- 1 root root 271 Jan  1 03:51 shop.conf
  - command: stat /etc/nginx/nginx.conf
    output: |2-
        File: /etc/nginx/nginx.conf
        Size: 199             Blocks: 8          IO Block: 4096   regular file
      Device: 0,199   Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:51:53.304485647 +0000
      Modify: 2027-01-01 03:51:16.006311885 +0000
      Change: 2027-01-01 03:51:16.006311885 +0000
       Birth: 2027-01-01 03:51:16.006249622 +0000
  - command: stat /etc/nginx/conf.d/shop.conf
    output: |2-
        File: /etc/nginx/conf.d/shop.conf
        Size: 271             Blocks: 8          IO Block: 4096   regular file
      Device: 0,199   Inode: 4           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:51:53.304485647 +0000
      Modify: 2027-01-01 03:51:16.006368109 +0000
      Change: 2027-01-01 03:51:16.006368109 +0000
       Birth: 2027-01-01 03:51:16.006311885 +0000
  - command: pg_isready
    output: 127.0.0.1:5432 - accepting connections
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 03:51:51.540563+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6096
      ,,717,,10,postgres,,,,,2027-01-01 03:51:51.544034+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6096
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,46212,2027-01-01 03:52:00.876601+00,,2027-01-01 03:52:00.881561+00,2027-01-01 03:52:00.883615+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6096
      16384,shop,4107,,16386,reports,dashboard,10.0.4.22,,53802,2027-01-01 03:52:04.277072+00,2027-01-01 03:52:04.322515+00,2027-01-01 03:52:04.328503+00,2027-01-01 03:52:04.329422+00,Client,ClientRead,idle in transaction,,,,"SELECT name, in_stock FROM products ORDER BY name",client backend,{},6096
      16384,shop,4188,,16385,shop,migrate,10.0.4.23,,60252,2027-01-01 03:52:24.335168+00,2027-01-01 03:52:24.392754+00,2027-01-01 03:52:24.392754+00,2027-01-01 03:52:24.392757+00,Lock,relation,active,727,727,,ALTER TABLE products ADD COLUMN weight integer,client backend,{4107},6096
      16384,shop,4203,,16385,shop,shop,10.0.4.12,,49254,2027-01-01 03:52:27.381555+00,2027-01-01 03:52:27.410514+00,2027-01-01 03:52:27.410514+00,2027-01-01 03:52:27.410516+00,Lock,relation,active,,727,,SELECT count(*) FROM products WHERE in_stock,client backend,{4188},6096
      16384,shop,4212,,16385,shop,shop,10.0.4.12,,49304,2027-01-01 03:52:30.384083+00,2027-01-01 03:52:30.395585+00,2027-01-01 03:52:30.395585+00,2027-01-01 03:52:30.395587+00,Lock,relation,active,,727,,SELECT count(*) FROM products WHERE in_stock,client backend,{4188},6096
      16384,shop,4221,,16385,shop,shop,10.0.4.12,,43404,2027-01-01 03:52:33.376235+00,2027-01-01 03:52:33.382058+00,2027-01-01 03:52:33.382058+00,2027-01-01 03:52:33.382059+00,Lock,relation,active,,727,,SELECT count(*) FROM products WHERE in_stock,client backend,{4188},6096
      16384,shop,4230,,16385,shop,shop,10.0.4.12,,43438,2027-01-01 03:52:36.387357+00,2027-01-01 03:52:36.422125+00,2027-01-01 03:52:36.422125+00,2027-01-01 03:52:36.422126+00,Lock,relation,active,,727,,SELECT count(*) FROM products WHERE in_stock,client backend,{4188},6096
      16384,shop,6096,,10,postgres,psql,127.0.0.1,,33582,2027-01-01 03:58:56.920195+00,2027-01-01 03:58:57.050119+00,2027-01-01 03:58:57.050119+00,2027-01-01 03:58:57.050121+00,,,active,,727,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6096
      ,,713,,,,,,,,2027-01-01 03:51:51.500834+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6096
      ,,712,,,,,,,,2027-01-01 03:51:51.50074+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6096
      ,,715,,,,,,,,2027-01-01 03:51:51.540266+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6096
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:58:58.058652+00,0/192CEB8,f,shop,2027-01-01 03:51:51.493512+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,10/67,6100,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,10/67,,,,,10/67,6100,ExclusiveLock,t,t,,
      virtualxid,,,,,9/2,,,,,9/2,4230,ExclusiveLock,t,t,,
      virtualxid,,,,,8/2,,,,,8/2,4221,ExclusiveLock,t,t,,
      virtualxid,,,,,7/2,,,,,7/2,4212,ExclusiveLock,t,t,,
      virtualxid,,,,,6/2,,,,,6/2,4203,ExclusiveLock,t,t,,
      virtualxid,,,,,5/2,,,,,5/2,4188,ExclusiveLock,t,t,,
      relation,16384,16395,,,,,,,,4/10,4107,AccessShareLock,t,t,,products_pkey
      virtualxid,,,,,4/10,,,,,4/10,4107,ExclusiveLock,t,t,,
      relation,16384,16388,,,,,,,,4/10,4107,AccessShareLock,t,f,,products
      relation,16384,16388,,,,,,,,9/2,4230,AccessShareLock,f,f,2027-01-01 03:52:36.422449+00,products
      relation,16384,16388,,,,,,,,7/2,4212,AccessShareLock,f,f,2027-01-01 03:52:30.39582+00,products
      relation,16384,16388,,,,,,,,5/2,4188,AccessExclusiveLock,f,f,2027-01-01 03:52:24.393078+00,products
      transactionid,,,,,,727,,,,5/2,4188,ExclusiveLock,t,f,,
      relation,16384,16388,,,,,,,,8/2,4221,AccessShareLock,f,f,2027-01-01 03:52:33.38223+00,products
      relation,16384,16388,,,,,,,,6/2,4203,AccessShareLock,f,f,2027-01-01 03:52:27.410666+00,products
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: 'ERROR:  canceling statement due to lock timeout'
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,12,7634279
      16384,shop,-1,12,7757159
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
      000000010000000000000001,16777216,2027-01-01 03:58:28+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
  - command: psql --csv -c "select * from pg_stat_replication"
    output: pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,backend_xmin,state,sent_lsn,write_lsn,flush_lsn,replay_lsn,write_lag,flush_lag,replay_lag,sync_priority,sync_state,reply_time
  - command: psql --csv -c "select * from pg_stat_archiver"
    output: |-
      archived_count,last_archived_wal,last_archived_time,failed_count,last_failed_wal,last_failed_time,stats_reset
      0,,,0,,,2027-01-01 03:51:30.989667+00
  - command: psql --csv -c "select * from pg_prepared_xacts"
    output: transaction,gid,prepared,owner,database
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,90,1578,403,303,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,17,0,87,2108,7029,921,0,0,0,0,0,0,0,,,0,0,109.386,60.061,0,1,0,0,0,
      16384,shop,8,66,12,14,8196,10002,3824,174,21,0,0,0,0,0,,,0,0,48616.389,35065.959,378.92,37,0,0,0,
      1,template1,0,889,0,1053,85636,76396,24924,17554,580,28,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: psql --csv -c "select * from products"
    output: |-
      ERROR:  canceling statement due to lock timeout
      LINE 1: select * from products
                            ^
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
      2027-01-01 03:51:51.402 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:51:51.402 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:51:51.402 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:51:51.402 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:51:51.505 GMT [714] LOG:  database system was shut down at 2027-01-01 03:51:49 GMT
      2027-01-01 03:51:51.529 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:51:52.276 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 03:52:25.396 GMT [4188] shop@shop LOG:  process 4188 still waiting for AccessExclusiveLock on relation 16388 of database 16384 after 1002.984 ms
      2027-01-01 03:52:25.396 GMT [4188] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188.
      2027-01-01 03:52:25.396 GMT [4188] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:52:28.413 GMT [4203] shop@shop LOG:  process 4203 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.393 ms at character 22
      2027-01-01 03:52:28.413 GMT [4203] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203.
      2027-01-01 03:52:28.413 GMT [4203] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:52:31.395 GMT [4212] shop@shop LOG:  process 4212 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.126 ms at character 22
      2027-01-01 03:52:31.395 GMT [4212] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212.
      2027-01-01 03:52:31.395 GMT [4212] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:52:34.384 GMT [4221] shop@shop LOG:  process 4221 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.808 ms at character 22
      2027-01-01 03:52:34.384 GMT [4221] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221.
      2027-01-01 03:52:34.384 GMT [4221] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:52:37.422 GMT [4230] shop@shop LOG:  process 4230 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.092 ms at character 22
      2027-01-01 03:52:37.422 GMT [4230] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230.
      2027-01-01 03:52:37.422 GMT [4230] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:56:51.617 GMT [712] LOG:  checkpoint starting: time
      2027-01-01 03:57:49.086 GMT [6003] shop@shop LOG:  process 6003 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.658 ms at character 22
      2027-01-01 03:57:49.086 GMT [6003] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6003.
      2027-01-01 03:57:49.086 GMT [6003] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:57:51.086 GMT [6003] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:57:51.086 GMT [6003] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:57:57.367 GMT [6014] shop@shop LOG:  process 6014 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.569 ms at character 22
      2027-01-01 03:57:57.367 GMT [6014] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6014.
      2027-01-01 03:57:57.367 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:57:59.367 GMT [6014] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:57:59.367 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:04.180 GMT [6021] shop@shop LOG:  process 6021 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.076 ms at character 22
      2027-01-01 03:58:04.180 GMT [6021] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6021.
      2027-01-01 03:58:04.180 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:06.181 GMT [6021] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:06.181 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:08.455 GMT [6024] shop@shop LOG:  process 6024 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.099 ms at character 22
      2027-01-01 03:58:08.455 GMT [6024] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6024.
      2027-01-01 03:58:08.455 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:10.454 GMT [6024] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:10.454 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:14.118 GMT [6032] shop@shop LOG:  process 6032 still waiting for AccessShareLock on relation 16388 of database 16384 after 1004.143 ms at character 22
      2027-01-01 03:58:14.118 GMT [6032] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6032.
      2027-01-01 03:58:14.118 GMT [6032] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:16.116 GMT [6032] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:16.116 GMT [6032] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:19.072 GMT [6037] shop@shop LOG:  process 6037 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.941 ms at character 22
      2027-01-01 03:58:19.072 GMT [6037] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6037.
      2027-01-01 03:58:19.072 GMT [6037] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:21.070 GMT [6037] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:21.070 GMT [6037] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:22.689 GMT [6041] shop@shop LOG:  process 6041 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.242 ms at character 22
      2027-01-01 03:58:22.689 GMT [6041] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6041.
      2027-01-01 03:58:22.689 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:24.690 GMT [6041] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:24.690 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:25.643 GMT [712] LOG:  checkpoint complete: wrote 941 buffers (45.9%); 0 WAL file(s) added, 0 removed, 0 recycled; write=94.026 s, sync=0.001 s, total=94.027 s; sync files=316, longest=0.001 s, average=0.000 s; distance=4273 kB, estimate=4273 kB
      2027-01-01 03:58:28.377 GMT [6051] shop@shop LOG:  process 6051 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.092 ms at character 22
      2027-01-01 03:58:28.377 GMT [6051] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6051.
      2027-01-01 03:58:28.377 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:30.379 GMT [6051] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:30.379 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:33.388 GMT [6059] shop@shop LOG:  process 6059 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.092 ms at character 22
      2027-01-01 03:58:33.388 GMT [6059] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6059.
      2027-01-01 03:58:33.388 GMT [6059] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:35.388 GMT [6059] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:35.388 GMT [6059] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:38.297 GMT [6063] shop@shop LOG:  process 6063 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.668 ms at character 22
      2027-01-01 03:58:38.297 GMT [6063] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6063.
      2027-01-01 03:58:38.297 GMT [6063] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:40.298 GMT [6063] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:40.298 GMT [6063] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:43.626 GMT [6070] shop@shop LOG:  process 6070 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.664 ms at character 22
      2027-01-01 03:58:43.626 GMT [6070] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6070.
      2027-01-01 03:58:43.626 GMT [6070] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:45.626 GMT [6070] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:45.626 GMT [6070] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:01.224 GMT [6102] postgres@shop LOG:  process 6102 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.125 ms
      2027-01-01 03:59:01.224 GMT [6102] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6102.
      2027-01-01 03:59:01.224 GMT [6102] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:59:02.224 GMT [6102] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:59:02.224 GMT [6102] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:59:11.778 GMT [6122] postgres@shop LOG:  process 6122 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.098 ms at character 15
      2027-01-01 03:59:11.778 GMT [6122] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6122.
      2027-01-01 03:59:11.778 GMT [6122] postgres@shop STATEMENT:  select * from products
      2027-01-01 03:59:12.778 GMT [6122] postgres@shop ERROR:  canceling statement due to lock timeout at character 15
      2027-01-01 03:59:12.778 GMT [6122] postgres@shop STATEMENT:  select * from products
      2027-01-01 03:59:15.606 GMT [6131] postgres@shop LOG:  process 6131 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.129 ms
      2027-01-01 03:59:15.606 GMT [6131] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6131.
      2027-01-01 03:59:15.606 GMT [6131] postgres@shop STATEMENT:  SELECT a.attname,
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
      2027-01-01 03:59:16.604 GMT [6131] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:59:16.604 GMT [6131] postgres@shop STATEMENT:  SELECT a.attname,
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
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:51 .
      drwxr-xr-x 28 root     root     4.0K Jan  1 02:28 ..
      drwx------ 19 postgres postgres  540 Jan  1 03:51 data
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 03:51 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:51 ..
      -rw-------  1 postgres postgres    3 Jan  1 03:51 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 03:51 base
      -rw-------  1 postgres postgres   42 Jan  1 03:51 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 03:53 global
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 03:51 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 03:51 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 03:56 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 03:51 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 03:51 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 03:51 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 03:51 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 03:51 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 03:51 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 03:51 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 03:51 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:51 .
      drwx------ 19 postgres postgres 540 Jan  1 03:51 ..
      -rw-------  1 postgres postgres 16M Jan  1 03:58 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:51 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 16K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 03:51 .
      drwxr-xr-x 5 root     root     120 Jan  1 03:51 ..
      -rw------- 1 postgres postgres 13K Jan  1 03:59 postgresql.log
  - command: stat /var/lib/postgresql
    output: |2-
        File: /var/lib/postgresql
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,173   Inode: 1           Links: 3
      Access: (0755/drwxr-xr-x)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:59:17.736466310 +0000
      Modify: 2027-01-01 03:51:23.824486930 +0000
      Change: 2027-01-01 03:51:23.824486930 +0000
       Birth: 2027-01-01 03:51:11.360487472 +0000
  - command: stat /var/lib/postgresql/data
    output: |2-
        File: /var/lib/postgresql/data
        Size: 540             Blocks: 0          IO Block: 4096   directory
      Device: 0,173   Inode: 2           Links: 19
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:59:17.856466305 +0000
      Modify: 2027-01-01 03:51:51.427311483 +0000
      Change: 2027-01-01 03:51:51.427311483 +0000
       Birth: 2027-01-01 03:51:23.824486930 +0000
  - command: stat /var/lib/postgresql/data/pg_wal
    output: |2-
        File: /var/lib/postgresql/data/pg_wal
        Size: 80              Blocks: 0          IO Block: 4096   directory
      Device: 0,173   Inode: 3           Links: 3
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:51:36.764486367 +0000
      Modify: 2027-01-01 03:51:30.844486624 +0000
      Change: 2027-01-01 03:51:30.844486624 +0000
       Birth: 2027-01-01 03:51:23.824486930 +0000
  - command: stat /var/lib/postgresql/data/postgresql.conf
    output: |2-
        File: /var/lib/postgresql/data/postgresql.conf
        Size: 256             Blocks: 8          IO Block: 4096   regular file
      Device: 0,173   Inode: 27          Links: 1
      Access: (0600/-rw-------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:51:51.268485736 +0000
      Modify: 2027-01-01 03:51:50.136215608 +0000
      Change: 2027-01-01 03:51:50.136215608 +0000
       Birth: 2027-01-01 03:51:23.829853850 +0000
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
      run_id:af01cb9965a7749206de224b4b7e1d28e24e81ac
      tcp_port:6379
      server_time_usec:1798775959987517
      uptime_in_seconds:447
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3613847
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
      used_memory:1055720
      used_memory_human:1.01M
      used_memory_rss:12509184
      used_memory_rss_human:11.93M
      used_memory_peak:1055720
      used_memory_peak_human:1.01M
      used_memory_peak_perc:100.23%
      used_memory_overhead:895752
      used_memory_startup:876040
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
      rss_overhead_ratio:2.67
      rss_overhead_bytes:7823360
      mem_fragmentation_ratio:12.11
      mem_fragmentation_bytes:11476456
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
      rdb_last_save_time:1798775512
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
      expire_cycle_cpu_milliseconds:27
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
      total_reads_processed:18
      total_writes_processed:14
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:1
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:8e3c1bddda7868e846e905f74fb18fc725a654b5
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.162128
      used_cpu_user:0.350924
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.161763
      used_cpu_user_main_thread:0.351249

      # Modules

      # Errorstats
      errorstat_ERR:count=3

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=7,expires=6,avg_ttl=86154750
  - command: redis-cli config get '*'
    output: |-
      zset-max-listpack-entries
      128
      tls-session-caching
      yes
      pidfile

      daemonize
      no
      repl-diskless-load
      disabled
      tls-port
      0
      save
      5 100
      cluster-allow-pubsubshard-when-down
      yes
      tcp-keepalive
      300
      slave-ignore-maxmemory
      yes
      tls-ciphers

      aof-timestamp-enabled
      no
      activedefrag
      no
      slowlog-max-len
      128
      tls-session-cache-size
      20480
      dbfilename
      dump.rdb
      replicaof

      bind-source-addr

      replica-announce-ip

      tls-ca-cert-dir

      tls-session-cache-timeout
      300
      active-defrag-cycle-min
      1
      tls-client-key-file-pass

      repl-backlog-ttl
      3600
      latency-tracking
      yes
      propagation-error-behavior
      ignore
      repl-backlog-size
      1048576
      appenddirname
      appendonlydir
      tls-auth-clients
      yes
      rdb-del-sync-files
      no
      aof-disable-auto-gc
      no
      lazyfree-lazy-user-del
      no
      slave-read-only
      yes
      appendfsync
      everysec
      zset-max-listpack-value
      64
      cluster-slave-no-failover
      no
      replica-announce-port
      0
      aclfile

      cluster-enabled
      no
      shutdown-on-sigint
      default
      proto-max-bulk-len
      536870912
      hash-max-ziplist-entries
      512
      hash-max-ziplist-value
      64
      cluster-require-full-coverage
      yes
      cluster-replica-validity-factor
      10
      active-defrag-threshold-upper
      100
      client-query-buffer-limit
      1073741824
      tls-protocols

      slave-priority
      100
      sanitize-dump-payload
      no
      supervised
      no
      ignore-warnings

      zset-max-ziplist-value
      64
      slave-lazy-flush
      no
      dir
      /var/lib/redis
      crash-memcheck-enabled
      yes
      tls-ca-cert-file

      replica-ignore-maxmemory
      yes
      repl-ping-slave-period
      10
      maxmemory-samples
      5
      crash-log-enabled
      yes
      cluster-port
      0
      maxmemory-clients
      0
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      bind
      127.0.0.1
      tls-cluster
      no
      lazyfree-lazy-user-flush
      no
      min-slaves-max-lag
      10
      activerehashing
      yes
      tls-client-key-file

      lfu-decay-time
      1
      bio_cpulist

      cluster-slave-validity-factor
      10
      aof-load-truncated
      yes
      syslog-enabled
      no
      lazyfree-lazy-eviction
      no
      timeout
      0
      active-defrag-cycle-max
      25
      list-compress-depth
      0
      aof-use-rdb-preamble
      yes
      cluster-link-sendbuf-limit
      0
      unixsocketperm
      0
      syslog-ident
      redis
      set-max-intset-entries
      512
      slowlog-log-slower-than
      10000
      min-replicas-max-lag
      10
      replica-announced
      yes
      jemalloc-bg-thread
      yes
      lazyfree-lazy-server-del
      no
      acl-pubsub-default
      resetchannels
      auto-aof-rewrite-min-size
      67108864
      set-proc-title
      yes
      bgsave_cpulist

      unixsocket

      repl-diskless-sync-max-replicas
      0
      active-defrag-threshold-lower
      10
      always-show-logo
      no
      io-threads
      1
      repl-diskless-sync
      yes
      cluster-preferred-endpoint-type
      ip
      disable-thp
      yes
      active-defrag-ignore-bytes
      104857600
      lua-time-limit
      5000
      tls-cert-file

      busy-reply-threshold
      5000
      maxmemory-eviction-tenacity
      10
      hash-max-listpack-entries
      512
      repl-timeout
      60
      stop-writes-on-bgsave-error
      yes
      hll-sparse-max-bytes
      3000
      databases
      16
      cluster-announce-tls-port
      0
      syslog-facility
      local0
      server_cpulist

      cluster-allow-replica-migration
      yes
      repl-disable-tcp-nodelay
      no
      hash-max-listpack-value
      64
      port
      6379
      zset-max-ziplist-entries
      128
      rdb-save-incremental-fsync
      yes
      cluster-migration-barrier
      1
      stream-node-max-bytes
      4096
      latency-monitor-threshold
      0
      shutdown-timeout
      10
      cluster-announce-hostname

      repl-diskless-sync-delay
      5
      active-expire-effort
      1
      min-replicas-to-write
      0
      tls-key-file

      shutdown-on-sigterm
      default
      dynamic-hz
      yes
      tls-key-file-pass

      enable-protected-configs
      no
      tcp-backlog
      511
      list-max-listpack-size
      -2
      repl-ping-replica-period
      10
      hz
      10
      oom-score-adj-values
      0 200 800
      replica-ignore-disk-write-errors
      no
      rdbchecksum
      yes
      logfile
      /var/log/redis/redis-server.log
      active-defrag-max-scan-fields
      1000
      masteruser

      enable-module-command
      no
      tls-dh-params-file

      io-threads-do-reads
      no
      requirepass

      masterauth

      cluster-node-timeout
      15000
      cluster-allow-reads-when-down
      no
      slave-announce-ip

      cluster-announce-port
      0
      enable-debug-command
      no
      cluster-config-file
      nodes.conf
      maxclients
      10000
      cluster-announce-bus-port
      0
      auto-aof-rewrite-percentage
      100
      cluster-replica-no-failover
      no
      tls-prefer-server-ciphers
      no
      aof-rewrite-incremental-fsync
      yes
      rdbcompression
      yes
      no-appendfsync-on-rewrite
      no
      socket-mark-id
      0
      slaveof

      appendonly
      no
      min-slaves-to-write
      0
      latency-tracking-info-percentiles
      50 99 99.9
      tls-client-cert-file

      cluster-announce-ip

      slave-serve-stale-data
      yes
      replica-priority
      100
      replica-serve-stale-data
      yes
      protected-mode
      yes
      tls-ciphersuites

      appendfilename
      appendonly.aof
      aof_rewrite_cpulist

      maxmemory
      67108864
      notify-keyspace-events

      loglevel
      notice
      oom-score-adj
      no
      stream-node-max-entries
      100
      replica-read-only
      yes
      lfu-log-factor
      10
      lazyfree-lazy-expire
      no
      acllog-max-len
      128
      tracking-table-max-keys
      1000000
      list-max-ziplist-size
      -2
      tls-replication
      no
      proc-title-template
      {title} {listen-addr} {server-mode}
      replica-lazy-flush
      no
      maxmemory-policy
      noeviction
      slave-announce-port
      0
  - command: redis-cli dbsize
    output: '7'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:38120 laddr=127.0.0.1:6379 fd=7 name=shop age=440 idle=50 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=10 addr=127.0.0.1:41930 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798775512'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:dab6a4e5"' with 2000 bytes

      -------- summary -------

      Sampled 7 keys in the keyspace!
      Total key length in bytes is 101 (avg len 14.43)

      Biggest string found '"session:dab6a4e5"' has 2000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      7 strings with 12001 bytes (100.00% of keys, avg size 1714.43)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli scan 0 count 20
    output: |-
      0
      session:dab6a4e5
      session:e1e5130e
      probe
      session:793638fa
      session:38abd013
      session:2e573eff
      session:0719f221
  - command: redis-cli randomkey
    output: session:dab6a4e5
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
      802:C 01 Jan 2027 03:51:52.686 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:51:52.686 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:51:52.686 # Configuration loaded
      802:M 01 Jan 2027 03:51:52.686 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:51:52.692 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:51:52.692 # Server initialized
      802:M 01 Jan 2027 03:51:52.692 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:51:52.692 * Ready to accept connections
  - command: ls -lah /var/lib/redis
    output: |-
      total 4.0K
      drwxr-xr-x  2 redis redis   40 Jan  1 03:51 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 root root   60 Jan  1 03:51 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      -rw-r--r--  1 root root  128 Jan  1 03:51 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis  60 Jan  1 03:51 .
      drwxr-xr-x 5 root  root  120 Jan  1 03:51 ..
      -rw-r--r-- 1 redis redis 950 Jan  1 03:51 redis-server.log
  - command: stat /var/lib/redis
    output: |2-
        File: /var/lib/redis
        Size: 40              Blocks: 0          IO Block: 4096   directory
      Device: 0,174   Inode: 1           Links: 2
      Access: (0755/drwxr-xr-x)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 03:59:25.688465964 +0000
      Modify: 2027-01-01 03:51:11.720487456 +0000
      Change: 2027-01-01 03:51:17.832487190 +0000
       Birth: 2027-01-01 03:51:11.720487456 +0000
  - command: stat /var/lib/redis/dump.rdb
    output: 'stat: cannot statx ''/var/lib/redis/dump.rdb'': No such file or directory'
  - command: stat /etc/redis/redis.conf
    output: |2-
        File: /etc/redis/redis.conf
        Size: 128             Blocks: 8          IO Block: 4096   regular file
      Device: 0,194   Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:51:52.684844266 +0000
      Modify: 2027-01-01 03:51:16.006429641 +0000
      Change: 2027-01-01 03:51:16.006429641 +0000
       Birth: 2027-01-01 03:51:16.006368109 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:51:54 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:58:40 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:40 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:41 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:45 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:45 shop-1 shop[1209]: INFO GET /checkout 503
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Loaded: loaded (/lib/systemd/system/nginx.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:51:53 UTC
         Main PID: 902
           CGroup: /system.slice/nginx.service
                   └─902 nginx: master process nginx -g daemon off;

      Jan 01 03:51:53 shop-1 systemd[1]: Started nginx.service.
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Loaded: loaded (/lib/systemd/system/postgresql.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:51:50 UTC
         Main PID: 702
           CGroup: /system.slice/postgresql.service
                   └─702 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data

      Jan 01 03:51:50 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:51:51.402 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:51:51.402 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Loaded: loaded (/lib/systemd/system/redis-server.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:51:52 UTC
         Main PID: 802
           CGroup: /system.slice/redis-server.service
                   └─802 /usr/bin/redis-server 127.0.0.1:6379

      Jan 01 03:51:52 shop-1 systemd[1]: Started redis-server.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 03:51:54 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:51:54 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:52:00 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:52:01 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:52:01 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:52:02 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:52:02 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:52:03 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:52:04 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:57:51 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:57:51 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:55 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:59 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:57:59 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:58:01 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:06 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:06 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:58:10 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:10 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:10 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:12 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:16 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:16 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:58:17 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:21 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:21 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:58:24 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:24 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:25 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:26 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:30 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:30 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:58:31 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:35 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:35 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:58:40 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:40 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:41 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:45 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:45 shop-1 shop[1209]: INFO GET /checkout 503
  - command: journalctl -u nginx
    output: 'Jan 01 03:51:53 shop-1 systemd[1]: Started nginx.service.'
  - command: journalctl -u postgresql
    output: |-
      Jan 01 03:51:50 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:51:51.402 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:51:51.402 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u redis-server
    output: 'Jan 01 03:51:52 shop-1 systemd[1]: Started redis-server.service.'
  - command: deploy history
    output: |-
      2026-12-25 20:34:16 deployed shop 2.3.0
      2027-01-01 03:51:54 deployed shop 2.4.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 20:34:16 deployed shop 2.3.0
      2027-01-01 03:51:54 deployed shop 2.4.0
  - command: cat /var/log/nginx/error.log
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:57:51 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:53 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:55 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:59 +0000] "GET /products HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:01 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:06 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:24 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:25 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:26 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:30 +0000] "GET /products HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:31 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:35 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:40 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:41 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:45 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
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
      drwxr-xr-x 2 root root   80 Jan  1 03:51 .
      drwxr-xr-x 4 root root   80 Jan  1 03:51 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 03:51 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:51 pricing.py
  - command: ls -lah /srv/shop/releases/2.4.0
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:51 .
      drwxr-xr-x 4 root root   80 Jan  1 03:51 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 03:51 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:51 pricing.py
  - command: stat /srv/shop/current
    output: |2-
        File: /srv/shop/current -> /srv/shop/releases/2.4.0
        Size: 24              Blocks: 0          IO Block: 4096   symbolic link
      Device: 0,180   Inode: 10          Links: 1
      Access: (0777/lrwxrwxrwx)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:51:54.276485605 +0000
      Modify: 2027-01-01 03:51:54.016485616 +0000
      Change: 2027-01-01 03:51:54.016485616 +0000
       Birth: 2027-01-01 03:51:54.016485616 +0000
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:28:24+00
      2,3750,2027-01-01 03:29:11+00
      3,2500,2027-01-01 03:29:58+00
      4,1250,2027-01-01 03:30:45+00
      5,3750,2027-01-01 03:31:32+00
      6,2500,2027-01-01 03:32:19+00
      7,1250,2027-01-01 03:33:06+00
      8,3750,2027-01-01 03:33:53+00
      9,2500,2027-01-01 03:34:40+00
      10,1250,2027-01-01 03:35:27+00
      11,3750,2027-01-01 03:36:14+00
      12,2500,2027-01-01 03:37:01+00
      13,1250,2027-01-01 03:37:48+00
      14,3750,2027-01-01 03:38:35+00
      15,2500,2027-01-01 03:39:22+00
      16,1250,2027-01-01 03:40:09+00
      17,3750,2027-01-01 03:40:56+00
      18,2500,2027-01-01 03:41:43+00
      19,1250,2027-01-01 03:42:30+00
      20,3750,2027-01-01 03:43:17+00
      21,2500,2027-01-01 03:44:04+00
      22,1250,2027-01-01 03:44:51+00
      23,3750,2027-01-01 03:45:38+00
      24,2500,2027-01-01 03:46:25+00
      25,1250,2027-01-01 03:47:12+00
      26,3750,2027-01-01 03:47:59+00
      27,2500,2027-01-01 03:48:46+00
      28,1250,2027-01-01 03:49:33+00
      29,3750,2027-01-01 03:50:20+00
      30,2500,2027-01-01 03:51:07+00
      31,2500,2027-01-01 03:52:04+00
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
      drwxr-xr-x 3 root root 80 Jan  1 03:51 .
      drwxr-xr-x 3 root root 60 Jan  1 03:51 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:51 current -> /srv/shop/releases/2.4.0
      drwxr-xr-x 4 root root 80 Jan  1 03:51 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:51 .
      drwxr-xr-x 3 root root 80 Jan  1 03:51 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:51 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:51 2.4.0
  - command: ls -lah /srv/shop/current/
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:51 .
      drwxr-xr-x 4 root root   80 Jan  1 03:51 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 03:51 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:51 pricing.py
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:51 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root       80 Jan  1 03:51 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:51 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:51 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:51 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:51 .
      drwxr-xr-x 5 root root  120 Jan  1 03:51 ..
      -rw-r--r-- 1 root root 1.9K Jan  1 03:58 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:51 error.log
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
      /dev/sda1      16777216 509487 16267729    4% /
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
      postgres     702  0.0  0.0  91668 20892 ?        S    03:51   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5384 ?        Ss   03:51   0:00 postgres: logger
      postgres     712  0.0  0.0  91936 22144 ?        Ss   03:51   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6580 ?        Ss   03:51   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6800 ?        Ss   03:51   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  8940 ?        Ss   03:51   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8348 ?        Ss   03:51   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12392 ?        Sl   03:51   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8160 ?        S    03:51   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  7932 ?        S    03:51   0:00 nginx: worker process
      root        1209  0.0  0.1 138476 46684 ?        S    03:51   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15572 ?        Ss   03:52   0:00 postgres: reports shop 10.0.4.22(46212) idle
      postgres    4107  0.0  0.0  93796 15748 ?        Ss   03:52   0:00 postgres: reports shop 10.0.4.22(53802) idle in transaction
      postgres    4188  0.0  0.0  93660 13368 ?        Ss   03:52   0:00 postgres: shop shop 10.0.4.23(60252) ALTER TABLE waiting
      postgres    4203  0.0  0.0  93660 13084 ?        Ss   03:52   0:00 postgres: shop shop 10.0.4.12(49254) SELECT waiting
      postgres    4212  0.0  0.0  93660 13084 ?        Ss   03:52   0:00 postgres: shop shop 10.0.4.12(49304) SELECT waiting
      postgres    4221  0.0  0.0  93660 13084 ?        Ss   03:52   0:00 postgres: shop shop 10.0.4.12(43404) SELECT waiting
      postgres    4230  0.0  0.0  93660 13084 ?        Ss   03:52   0:00 postgres: shop shop 10.0.4.12(43438) SELECT waiting
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=907,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=907,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 26
      TCP:   541 (estab 16, closed 519, orphaned 0, timewait 40)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       22        21        1
      INET      23        22        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     6115256    16904276      895252     2879500    18565932
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.8Gi        16Gi       875Mi       2.8Gi        17Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        5990       16470         878        2834       18111
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           5          16           0           2          17
      Swap:              0           0           0
  - command: uptime
    output: ' 03:59:44 up  1:34,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: nproc
    output: '2'
  - command: date
    output: Fri Jan  1 03:59:45 UTC 2027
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
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 16601
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 35 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:59:48 UTC 2027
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
- name: after-end-dashboard
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:04 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:06 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:10 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:12 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:13 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:14 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:14 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:14 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:15 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:16 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:17 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:17 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:18 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:18 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:20 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:21 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:21 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 03:51:51.540563+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6365
      ,,717,,10,postgres,,,,,2027-01-01 03:51:51.544034+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6365
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,46212,2027-01-01 03:52:00.876601+00,,2027-01-01 03:52:00.881561+00,2027-01-01 03:52:00.883615+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6365
      16384,shop,6365,,10,postgres,psql,127.0.0.1,,45486,2027-01-01 04:00:26.189305+00,2027-01-01 04:00:26.247566+00,2027-01-01 04:00:26.247566+00,2027-01-01 04:00:26.247567+00,,,active,,732,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6365
      16384,shop,4188,,16385,shop,migrate,10.0.4.23,,60252,2027-01-01 03:52:24.335168+00,,2027-01-01 03:52:24.392754+00,2027-01-01 03:59:58.952805+00,Client,ClientRead,idle,,,,ALTER TABLE products ADD COLUMN weight integer,client backend,{},6365
      16384,shop,4203,,16385,shop,shop,10.0.4.12,,49254,2027-01-01 03:52:27.381555+00,,2027-01-01 03:52:27.410514+00,2027-01-01 03:59:58.954667+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6365
      16384,shop,4212,,16385,shop,shop,10.0.4.12,,49304,2027-01-01 03:52:30.384083+00,,2027-01-01 03:52:30.395585+00,2027-01-01 03:59:58.955344+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6365
      16384,shop,4221,,16385,shop,shop,10.0.4.12,,43404,2027-01-01 03:52:33.376235+00,,2027-01-01 03:52:33.382058+00,2027-01-01 03:59:58.954138+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6365
      16384,shop,4230,,16385,shop,shop,10.0.4.12,,43438,2027-01-01 03:52:36.387357+00,,2027-01-01 03:52:36.422125+00,2027-01-01 03:59:58.953576+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6365
      ,,713,,,,,,,,2027-01-01 03:51:51.500834+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6365
      ,,712,,,,,,,,2027-01-01 03:51:51.50074+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6365
      ,,715,,,,,,,,2027-01-01 03:51:51.540266+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6365
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 04:00:26.819996+00,0/1932910,f,shop,2027-01-01 03:51:51.493512+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/49,6369,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/49,,,,,4/49,6369,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,20,912,0,0,48,0,0,0,48,0,48,48,,,,,0,0,0,0,32768,8192
      16398,public,orders,3,61,0,0,35,0,0,0,35,0,35,35,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,16,7634279
      16384,shop,-1,16,7757159
      1,template1,-1,16,7634279
      4,template0,-1,16,7471619
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000001,16777216,2027-01-01 04:00:26+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,2643,734,561,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,19,0,87,2181,7904,935,0,0,0,0,0,0,0,,,0,0,109.386,60.061,0,1,0,0,0,
      16384,shop,7,157,16,14,19487,20303,10186,179,22,0,0,0,0,0,,,0,0,2776461.4,42142.167,654.164,75,0,0,1,
      1,template1,0,893,0,1053,85782,78146,24952,17554,580,28,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: psql --csv -c "select * from products"
    output: |-
      id,name,in_stock,weight
      1,product 1,t,
      2,product 2,t,
      3,product 3,t,
      4,product 4,t,
      5,product 5,t,
      6,product 6,t,
      7,product 7,t,
      8,product 8,t,
      9,product 9,t,
      10,product 10,t,
      11,product 11,t,
      12,product 12,t,
      13,product 13,t,
      14,product 14,t,
      15,product 15,t,
      16,product 16,t,
      17,product 17,t,
      18,product 18,t,
      19,product 19,t,
      20,product 20,t,
      21,product 21,t,
      22,product 22,t,
      23,product 23,t,
      24,product 24,t,
      25,product 25,t,
      26,product 26,t,
      27,product 27,t,
      28,product 28,t,
      29,product 29,t,
      30,product 30,t,
      31,product 31,t,
      32,product 32,t,
      33,product 33,t,
      34,product 34,t,
      35,product 35,t,
      36,product 36,t,
      37,product 37,t,
      38,product 38,t,
      39,product 39,t,
      40,product 40,t,
      41,product 41,t,
      42,product 42,t,
      43,product 43,t,
      44,product 44,t,
      45,product 45,t,
      46,product 46,t,
      47,product 47,t,
      48,product 48,t,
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
      2027-01-01 03:51:51.402 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:51:51.402 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:51:51.402 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:51:51.402 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:51:51.505 GMT [714] LOG:  database system was shut down at 2027-01-01 03:51:49 GMT
      2027-01-01 03:51:51.529 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:51:52.276 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 03:52:25.396 GMT [4188] shop@shop LOG:  process 4188 still waiting for AccessExclusiveLock on relation 16388 of database 16384 after 1002.984 ms
      2027-01-01 03:52:25.396 GMT [4188] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188.
      2027-01-01 03:52:25.396 GMT [4188] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:52:28.413 GMT [4203] shop@shop LOG:  process 4203 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.393 ms at character 22
      2027-01-01 03:52:28.413 GMT [4203] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203.
      2027-01-01 03:52:28.413 GMT [4203] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:52:31.395 GMT [4212] shop@shop LOG:  process 4212 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.126 ms at character 22
      2027-01-01 03:52:31.395 GMT [4212] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212.
      2027-01-01 03:52:31.395 GMT [4212] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:52:34.384 GMT [4221] shop@shop LOG:  process 4221 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.808 ms at character 22
      2027-01-01 03:52:34.384 GMT [4221] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221.
      2027-01-01 03:52:34.384 GMT [4221] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:52:37.422 GMT [4230] shop@shop LOG:  process 4230 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.092 ms at character 22
      2027-01-01 03:52:37.422 GMT [4230] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230.
      2027-01-01 03:52:37.422 GMT [4230] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:56:51.617 GMT [712] LOG:  checkpoint starting: time
      2027-01-01 03:57:49.086 GMT [6003] shop@shop LOG:  process 6003 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.658 ms at character 22
      2027-01-01 03:57:49.086 GMT [6003] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6003.
      2027-01-01 03:57:49.086 GMT [6003] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:57:51.086 GMT [6003] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:57:51.086 GMT [6003] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:57:57.367 GMT [6014] shop@shop LOG:  process 6014 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.569 ms at character 22
      2027-01-01 03:57:57.367 GMT [6014] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6014.
      2027-01-01 03:57:57.367 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:57:59.367 GMT [6014] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:57:59.367 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:04.180 GMT [6021] shop@shop LOG:  process 6021 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.076 ms at character 22
      2027-01-01 03:58:04.180 GMT [6021] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6021.
      2027-01-01 03:58:04.180 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:06.181 GMT [6021] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:06.181 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:08.455 GMT [6024] shop@shop LOG:  process 6024 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.099 ms at character 22
      2027-01-01 03:58:08.455 GMT [6024] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6024.
      2027-01-01 03:58:08.455 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:10.454 GMT [6024] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:10.454 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:14.118 GMT [6032] shop@shop LOG:  process 6032 still waiting for AccessShareLock on relation 16388 of database 16384 after 1004.143 ms at character 22
      2027-01-01 03:58:14.118 GMT [6032] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6032.
      2027-01-01 03:58:14.118 GMT [6032] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:16.116 GMT [6032] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:16.116 GMT [6032] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:19.072 GMT [6037] shop@shop LOG:  process 6037 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.941 ms at character 22
      2027-01-01 03:58:19.072 GMT [6037] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6037.
      2027-01-01 03:58:19.072 GMT [6037] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:21.070 GMT [6037] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:21.070 GMT [6037] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:22.689 GMT [6041] shop@shop LOG:  process 6041 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.242 ms at character 22
      2027-01-01 03:58:22.689 GMT [6041] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6041.
      2027-01-01 03:58:22.689 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:24.690 GMT [6041] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:24.690 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:25.643 GMT [712] LOG:  checkpoint complete: wrote 941 buffers (45.9%); 0 WAL file(s) added, 0 removed, 0 recycled; write=94.026 s, sync=0.001 s, total=94.027 s; sync files=316, longest=0.001 s, average=0.000 s; distance=4273 kB, estimate=4273 kB
      2027-01-01 03:58:28.377 GMT [6051] shop@shop LOG:  process 6051 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.092 ms at character 22
      2027-01-01 03:58:28.377 GMT [6051] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6051.
      2027-01-01 03:58:28.377 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:30.379 GMT [6051] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:30.379 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:33.388 GMT [6059] shop@shop LOG:  process 6059 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.092 ms at character 22
      2027-01-01 03:58:33.388 GMT [6059] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6059.
      2027-01-01 03:58:33.388 GMT [6059] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:35.388 GMT [6059] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:35.388 GMT [6059] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:38.297 GMT [6063] shop@shop LOG:  process 6063 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.668 ms at character 22
      2027-01-01 03:58:38.297 GMT [6063] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6063.
      2027-01-01 03:58:38.297 GMT [6063] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:40.298 GMT [6063] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:40.298 GMT [6063] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:43.626 GMT [6070] shop@shop LOG:  process 6070 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.664 ms at character 22
      2027-01-01 03:58:43.626 GMT [6070] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6070.
      2027-01-01 03:58:43.626 GMT [6070] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:45.626 GMT [6070] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:45.626 GMT [6070] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:01.224 GMT [6102] postgres@shop LOG:  process 6102 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.125 ms
      2027-01-01 03:59:01.224 GMT [6102] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6102.
      2027-01-01 03:59:01.224 GMT [6102] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:59:02.224 GMT [6102] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:59:02.224 GMT [6102] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:59:11.778 GMT [6122] postgres@shop LOG:  process 6122 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.098 ms at character 15
      2027-01-01 03:59:11.778 GMT [6122] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6122.
      2027-01-01 03:59:11.778 GMT [6122] postgres@shop STATEMENT:  select * from products
      2027-01-01 03:59:12.778 GMT [6122] postgres@shop ERROR:  canceling statement due to lock timeout at character 15
      2027-01-01 03:59:12.778 GMT [6122] postgres@shop STATEMENT:  select * from products
      2027-01-01 03:59:15.606 GMT [6131] postgres@shop LOG:  process 6131 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.129 ms
      2027-01-01 03:59:15.606 GMT [6131] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6131.
      2027-01-01 03:59:15.606 GMT [6131] postgres@shop STATEMENT:  SELECT a.attname,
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
      2027-01-01 03:59:16.604 GMT [6131] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:59:16.604 GMT [6131] postgres@shop STATEMENT:  SELECT a.attname,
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
      2027-01-01 03:59:56.272 GMT [6277] shop@shop LOG:  process 6277 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.759 ms at character 22
      2027-01-01 03:59:56.272 GMT [6277] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6277.
      2027-01-01 03:59:56.272 GMT [6277] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:58.269 GMT [6277] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:59:58.269 GMT [6277] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:58.949 GMT [4107] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:59:58.952 GMT [4188] shop@shop LOG:  process 4188 acquired AccessExclusiveLock on relation 16388 of database 16384 after 454558.982 ms
      2027-01-01 03:59:58.952 GMT [4188] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:59:58.952 GMT [4230] shop@shop LOG:  process 4230 acquired AccessShareLock on relation 16388 of database 16384 after 442530.441 ms at character 22
      2027-01-01 03:59:58.952 GMT [4230] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:58.953 GMT [4221] shop@shop LOG:  process 4221 acquired AccessShareLock on relation 16388 of database 16384 after 445571.415 ms at character 22
      2027-01-01 03:59:58.953 GMT [4221] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:58.954 GMT [4212] shop@shop LOG:  process 4212 acquired AccessShareLock on relation 16388 of database 16384 after 448558.212 ms at character 22
      2027-01-01 03:59:58.954 GMT [4212] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:58.954 GMT [4203] shop@shop LOG:  process 4203 acquired AccessShareLock on relation 16388 of database 16384 after 451543.534 ms at character 22
      2027-01-01 03:59:58.954 GMT [4203] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:51 .
      drwx------ 19 postgres postgres 540 Jan  1 03:51 ..
      -rw-------  1 postgres postgres 16M Jan  1 04:00 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:51 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 16K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 03:51 .
      drwxr-xr-x 5 root     root     120 Jan  1 03:51 ..
      -rw------- 1 postgres postgres 15K Jan  1 03:59 postgresql.log
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:51:54 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:00:18 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:00:19 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:00:20 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:00:21 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:21 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 03:51:54 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:51:54 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:52:00 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:52:01 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:52:01 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:52:02 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:52:02 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:52:03 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:52:04 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:57:51 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:57:51 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:55 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:59 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:57:59 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:58:01 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:06 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:06 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:58:10 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:10 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:10 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:12 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:16 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:16 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:58:17 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:21 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:21 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:58:24 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:24 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:25 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:26 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:30 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:30 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:58:31 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:35 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:35 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:58:40 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:40 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:41 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:45 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:45 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:59:58 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:59:58 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:00:04 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:00:06 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:07 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:00:09 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:00:10 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:00:12 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:00:12 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:00:13 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:14 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:00:14 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:00:14 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:00:15 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:00:16 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:00:17 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:17 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:00:18 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:00:18 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:00:19 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:00:20 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:00:21 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:21 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:00:04 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:06 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:08 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:09 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:10 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:12 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:16 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:17 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:17 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:18 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:18 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:19 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:20 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:21 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:21 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:28:24+00
      2,3750,2027-01-01 03:29:11+00
      3,2500,2027-01-01 03:29:58+00
      4,1250,2027-01-01 03:30:45+00
      5,3750,2027-01-01 03:31:32+00
      6,2500,2027-01-01 03:32:19+00
      7,1250,2027-01-01 03:33:06+00
      8,3750,2027-01-01 03:33:53+00
      9,2500,2027-01-01 03:34:40+00
      10,1250,2027-01-01 03:35:27+00
      11,3750,2027-01-01 03:36:14+00
      12,2500,2027-01-01 03:37:01+00
      13,1250,2027-01-01 03:37:48+00
      14,3750,2027-01-01 03:38:35+00
      15,2500,2027-01-01 03:39:22+00
      16,1250,2027-01-01 03:40:09+00
      17,3750,2027-01-01 03:40:56+00
      18,2500,2027-01-01 03:41:43+00
      19,1250,2027-01-01 03:42:30+00
      20,3750,2027-01-01 03:43:17+00
      21,2500,2027-01-01 03:44:04+00
      22,1250,2027-01-01 03:44:51+00
      23,3750,2027-01-01 03:45:38+00
      24,2500,2027-01-01 03:46:25+00
      25,1250,2027-01-01 03:47:12+00
      26,3750,2027-01-01 03:47:59+00
      27,2500,2027-01-01 03:48:46+00
      28,1250,2027-01-01 03:49:33+00
      29,3750,2027-01-01 03:50:20+00
      30,2500,2027-01-01 03:51:07+00
      31,2500,2027-01-01 03:52:04+00
      32,2500,2027-01-01 04:00:12+00
      33,2500,2027-01-01 04:00:16+00
      34,2500,2027-01-01 04:00:19+00
      35,2500,2027-01-01 04:00:22+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:51 .
      drwxr-xr-x 5 root root  120 Jan  1 03:51 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 04:00 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:51 error.log
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 508180 16269036    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20892 ?        S    03:51   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5384 ?        Ss   03:51   0:00 postgres: logger
      postgres     712  0.0  0.0  91936 22144 ?        Ss   03:51   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6588 ?        Ss   03:51   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6800 ?        Ss   03:51   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  8940 ?        Ss   03:51   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8348 ?        Ss   03:51   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12412 ?        Sl   03:51   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8160 ?        S    03:51   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  7932 ?        S    03:51   0:00 nginx: worker process
      root        1209  0.0  0.1 138476 46688 ?        S    03:51   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15572 ?        Ss   03:52   0:00 postgres: reports shop 10.0.4.22(46212) idle
      postgres    4188  0.0  0.0  93660 14640 ?        Ss   03:52   0:00 postgres: shop shop 10.0.4.23(60252) idle
      postgres    4203  0.0  0.0  93788 15560 ?        Ss   03:52   0:00 postgres: shop shop 10.0.4.12(49254) idle
      postgres    4212  0.0  0.0  93788 15560 ?        Ss   03:52   0:00 postgres: shop shop 10.0.4.12(49304) idle
      postgres    4221  0.0  0.0  93788 15560 ?        Ss   03:52   0:00 postgres: shop shop 10.0.4.12(43404) idle
      postgres    4230  0.0  0.0  93788 15576 ?        Ss   03:52   0:00 postgres: shop shop 10.0.4.12(43438) idle
  - command: ss -s
    output: |-
      Total: 25
      TCP:   502 (estab 15, closed 481, orphaned 0, timewait 77)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       21        20        1
      INET      22        21        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     4686760    18363444      679712     2633268    19994428
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.5Gi        17Gi       663Mi       2.5Gi        19Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        4577       17932         663        2571       19525
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           4          17           0           2          19
      Swap:              0           0           0
  - command: uptime
    output: ' 04:00:42 up  1:35,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:00:42 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 1493
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 4 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:00:42 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-end-migration
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:06 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:13 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:18 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:22 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:22 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:23 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:27 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:28 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:31 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 03:51:52.292224+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6364
      ,,717,,10,postgres,,,,,2027-01-01 03:51:52.29259+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6364
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,46218,2027-01-01 03:52:01.849316+00,,2027-01-01 03:52:01.869606+00,2027-01-01 03:52:01.870394+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6364
      16384,shop,4107,,16386,reports,dashboard,10.0.4.22,,53818,2027-01-01 03:52:05.056851+00,2027-01-01 03:52:05.085755+00,2027-01-01 03:52:05.097925+00,2027-01-01 03:52:05.098778+00,Client,ClientRead,idle in transaction,,,,"SELECT name, in_stock FROM products ORDER BY name",client backend,{},6364
      16384,shop,6280,,16385,shop,migrate,10.0.4.23,,42924,2027-01-01 03:59:58.652836+00,2027-01-01 03:59:58.67941+00,2027-01-01 03:59:58.67941+00,2027-01-01 03:59:58.679413+00,Lock,relation,active,729,729,,ALTER TABLE products ADD COLUMN weight integer,client backend,{4107},6364
      16384,shop,4203,,16385,shop,shop,10.0.4.12,,49260,2027-01-01 03:52:28.118603+00,,2027-01-01 03:52:28.127798+00,2027-01-01 03:59:57.962477+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6364
      16384,shop,4212,,16385,shop,shop,10.0.4.12,,49318,2027-01-01 03:52:31.132411+00,,2027-01-01 03:52:31.137077+00,2027-01-01 03:59:57.964981+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6364
      16384,shop,4221,,16385,shop,shop,10.0.4.12,,43410,2027-01-01 03:52:34.133317+00,,2027-01-01 03:52:34.137426+00,2027-01-01 03:59:57.965646+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6364
      16384,shop,4230,,16385,shop,shop,10.0.4.12,,43448,2027-01-01 03:52:37.137551+00,,2027-01-01 03:52:37.177457+00,2027-01-01 03:59:57.966161+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6364
      16384,shop,6364,,10,postgres,psql,127.0.0.1,,40998,2027-01-01 04:00:56.632431+00,2027-01-01 04:00:56.688026+00,2027-01-01 04:00:56.688026+00,2027-01-01 04:00:56.688029+00,,,active,,729,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6364
      ,,712,,,,,,,,2027-01-01 03:51:52.17995+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6364
      ,,709,,,,,,,,2027-01-01 03:51:52.167436+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6364
      ,,715,,,,,,,,2027-01-01 03:51:52.288666+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6364
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 04:00:57.575835+00,0/1935E70,f,shop,2027-01-01 03:51:52.148717+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      virtualxid,,,,,5/4,,,,,5/4,6280,ExclusiveLock,t,t,,
      relation,16384,12073,,,,,,,,10/150,6368,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,10/150,,,,,10/150,6368,ExclusiveLock,t,t,,
      relation,16384,16395,,,,,,,,4/10,4107,AccessShareLock,t,t,,products_pkey
      virtualxid,,,,,4/10,,,,,4/10,4107,ExclusiveLock,t,t,,
      relation,16384,16388,,,,,,,,4/10,4107,AccessShareLock,t,f,,products
      transactionid,,,,,,729,,,,5/4,6280,ExclusiveLock,t,f,,
      relation,16384,16388,,,,,,,,5/4,6280,AccessExclusiveLock,f,f,2027-01-01 03:59:58.679709+00,products
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,14,7634279
      16384,shop,-1,14,7757159
      1,template1,-1,14,7667047
      4,template0,-1,14,7471619
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000001,16777216,2027-01-01 04:00:06+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,2542,702,529,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,21,0,87,2254,8779,949,0,0,0,0,0,0,0,,,0,0,55.988,40.095,0,1,0,0,0,
      16384,shop,8,137,28,14,17474,18823,9303,174,21,0,0,0,0,0,,,0,0,2326881.069,77147.335,457.522,72,0,0,1,
      1,template1,0,895,0,1057,86085,78304,25109,17557,587,31,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: cat /var/log/postgresql/postgresql.log
    output: |-
      2027-01-01 03:51:52.146 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:51:52.148 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:51:52.148 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:51:52.148 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:51:52.264 GMT [714] LOG:  database system was shut down at 2027-01-01 03:51:50 GMT
      2027-01-01 03:51:52.294 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:51:52.718 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 03:52:26.160 GMT [4188] shop@shop LOG:  process 4188 still waiting for AccessExclusiveLock on relation 16388 of database 16384 after 1000.089 ms
      2027-01-01 03:52:26.160 GMT [4188] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188.
      2027-01-01 03:52:26.160 GMT [4188] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:52:29.128 GMT [4203] shop@shop LOG:  process 4203 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.768 ms at character 22
      2027-01-01 03:52:29.128 GMT [4203] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203.
      2027-01-01 03:52:29.128 GMT [4203] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:52:32.143 GMT [4212] shop@shop LOG:  process 4212 still waiting for AccessShareLock on relation 16388 of database 16384 after 1006.443 ms at character 22
      2027-01-01 03:52:32.143 GMT [4212] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212.
      2027-01-01 03:52:32.143 GMT [4212] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:52:35.137 GMT [4221] shop@shop LOG:  process 4221 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.089 ms at character 22
      2027-01-01 03:52:35.137 GMT [4221] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221.
      2027-01-01 03:52:35.137 GMT [4221] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:52:38.179 GMT [4230] shop@shop LOG:  process 4230 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.210 ms at character 22
      2027-01-01 03:52:38.179 GMT [4230] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230.
      2027-01-01 03:52:38.179 GMT [4230] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:56:52.268 GMT [709] LOG:  checkpoint starting: time
      2027-01-01 03:57:50.465 GMT [6003] shop@shop LOG:  process 6003 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.546 ms at character 22
      2027-01-01 03:57:50.465 GMT [6003] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6003.
      2027-01-01 03:57:50.465 GMT [6003] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:57:52.463 GMT [6003] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:57:52.463 GMT [6003] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:57:57.577 GMT [6014] shop@shop LOG:  process 6014 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.114 ms at character 22
      2027-01-01 03:57:57.577 GMT [6014] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6014.
      2027-01-01 03:57:57.577 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:57:59.578 GMT [6014] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:57:59.578 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:05.141 GMT [6021] shop@shop LOG:  process 6021 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.515 ms at character 22
      2027-01-01 03:58:05.141 GMT [6021] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6021.
      2027-01-01 03:58:05.141 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:07.140 GMT [6021] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:07.140 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:09.639 GMT [6024] shop@shop LOG:  process 6024 still waiting for AccessShareLock on relation 16388 of database 16384 after 1007.299 ms at character 22
      2027-01-01 03:58:09.639 GMT [6024] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6024.
      2027-01-01 03:58:09.639 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:11.632 GMT [6024] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:11.632 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:15.670 GMT [6032] shop@shop LOG:  process 6032 still waiting for AccessShareLock on relation 16388 of database 16384 after 1006.336 ms at character 22
      2027-01-01 03:58:15.670 GMT [6032] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6032.
      2027-01-01 03:58:15.670 GMT [6032] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:17.663 GMT [6032] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:17.663 GMT [6032] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:20.272 GMT [6037] shop@shop LOG:  process 6037 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.190 ms at character 22
      2027-01-01 03:58:20.272 GMT [6037] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6037.
      2027-01-01 03:58:20.272 GMT [6037] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:22.272 GMT [6037] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:22.272 GMT [6037] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:24.015 GMT [6041] shop@shop LOG:  process 6041 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.675 ms at character 22
      2027-01-01 03:58:24.015 GMT [6041] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6041.
      2027-01-01 03:58:24.015 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:26.015 GMT [6041] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:26.015 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:28.282 GMT [709] LOG:  checkpoint complete: wrote 959 buffers (46.8%); 0 WAL file(s) added, 0 removed, 0 recycled; write=96.014 s, sync=0.001 s, total=96.015 s; sync files=324, longest=0.001 s, average=0.001 s; distance=4309 kB, estimate=4309 kB
      2027-01-01 03:58:30.192 GMT [6051] shop@shop LOG:  process 6051 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.139 ms at character 22
      2027-01-01 03:58:30.192 GMT [6051] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6051.
      2027-01-01 03:58:30.192 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:32.193 GMT [6051] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:32.193 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:35.027 GMT [6059] shop@shop LOG:  process 6059 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.210 ms at character 22
      2027-01-01 03:58:35.027 GMT [6059] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6059.
      2027-01-01 03:58:35.027 GMT [6059] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:37.028 GMT [6059] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:37.028 GMT [6059] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:39.405 GMT [6063] shop@shop LOG:  process 6063 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.644 ms at character 22
      2027-01-01 03:58:39.405 GMT [6063] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6063.
      2027-01-01 03:58:39.405 GMT [6063] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:41.404 GMT [6063] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:41.404 GMT [6063] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:44.662 GMT [6070] shop@shop LOG:  process 6070 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.101 ms at character 22
      2027-01-01 03:58:44.662 GMT [6070] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6070.
      2027-01-01 03:58:44.662 GMT [6070] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:46.664 GMT [6070] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:46.664 GMT [6070] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:02.878 GMT [6102] postgres@shop LOG:  process 6102 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.357 ms
      2027-01-01 03:59:02.878 GMT [6102] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6102.
      2027-01-01 03:59:02.878 GMT [6102] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:59:03.876 GMT [6102] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:59:03.876 GMT [6102] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:59:12.389 GMT [6122] postgres@shop LOG:  process 6122 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.408 ms at character 15
      2027-01-01 03:59:12.389 GMT [6122] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6122.
      2027-01-01 03:59:12.389 GMT [6122] postgres@shop STATEMENT:  select * from products
      2027-01-01 03:59:13.389 GMT [6122] postgres@shop ERROR:  canceling statement due to lock timeout at character 15
      2027-01-01 03:59:13.389 GMT [6122] postgres@shop STATEMENT:  select * from products
      2027-01-01 03:59:16.303 GMT [6131] postgres@shop LOG:  process 6131 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.131 ms
      2027-01-01 03:59:16.303 GMT [6131] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6131.
      2027-01-01 03:59:16.303 GMT [6131] postgres@shop STATEMENT:  SELECT a.attname,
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
      2027-01-01 03:59:17.303 GMT [6131] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:59:17.303 GMT [6131] postgres@shop STATEMENT:  SELECT a.attname,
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
      2027-01-01 03:59:55.298 GMT [6277] shop@shop LOG:  process 6277 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.193 ms at character 22
      2027-01-01 03:59:55.298 GMT [6277] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6277.
      2027-01-01 03:59:55.298 GMT [6277] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:57.303 GMT [6277] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:59:57.303 GMT [6277] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:57.961 GMT [4203] shop@shop LOG:  process 4203 acquired AccessShareLock on relation 16388 of database 16384 after 449833.754 ms at character 22
      2027-01-01 03:59:57.961 GMT [4203] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:57.961 GMT [4188] shop@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:59:57.961 GMT [4188] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:59:57.964 GMT [4212] shop@shop LOG:  process 4212 acquired AccessShareLock on relation 16388 of database 16384 after 446826.716 ms at character 22
      2027-01-01 03:59:57.964 GMT [4212] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:57.965 GMT [4221] shop@shop LOG:  process 4221 acquired AccessShareLock on relation 16388 of database 16384 after 443827.506 ms at character 22
      2027-01-01 03:59:57.965 GMT [4221] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:57.965 GMT [4230] shop@shop LOG:  process 4230 acquired AccessShareLock on relation 16388 of database 16384 after 440788.030 ms at character 22
      2027-01-01 03:59:57.965 GMT [4230] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:59.679 GMT [6280] shop@shop LOG:  process 6280 still waiting for AccessExclusiveLock on relation 16388 of database 16384 after 1000.120 ms
      2027-01-01 03:59:59.679 GMT [6280] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280.
      2027-01-01 03:59:59.679 GMT [6280] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 04:00:04.645 GMT [6284] shop@shop LOG:  process 6284 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.130 ms at character 22
      2027-01-01 04:00:04.645 GMT [6284] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6284.
      2027-01-01 04:00:04.645 GMT [6284] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:06.645 GMT [6284] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:06.645 GMT [6284] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:11.541 GMT [6294] shop@shop LOG:  process 6294 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.121 ms at character 22
      2027-01-01 04:00:11.541 GMT [6294] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6294.
      2027-01-01 04:00:11.541 GMT [6294] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:13.542 GMT [6294] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:13.542 GMT [6294] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:16.426 GMT [6302] shop@shop LOG:  process 6302 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.962 ms at character 22
      2027-01-01 04:00:16.426 GMT [6302] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6302.
      2027-01-01 04:00:16.426 GMT [6302] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:18.423 GMT [6302] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:18.423 GMT [6302] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:20.120 GMT [6305] shop@shop LOG:  process 6305 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.101 ms at character 22
      2027-01-01 04:00:20.120 GMT [6305] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6305.
      2027-01-01 04:00:20.120 GMT [6305] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:22.120 GMT [6305] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:22.120 GMT [6305] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:25.596 GMT [6312] shop@shop LOG:  process 6312 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.658 ms at character 22
      2027-01-01 04:00:25.596 GMT [6312] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6312.
      2027-01-01 04:00:25.596 GMT [6312] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:27.595 GMT [6312] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:27.595 GMT [6312] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:29.979 GMT [6317] shop@shop LOG:  process 6317 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.126 ms at character 22
      2027-01-01 04:00:29.979 GMT [6317] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6317.
      2027-01-01 04:00:29.979 GMT [6317] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:31.980 GMT [6317] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:31.980 GMT [6317] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:33.396 GMT [6321] shop@shop LOG:  process 6321 still waiting for AccessShareLock on relation 16388 of database 16384 after 1004.941 ms at character 22
      2027-01-01 04:00:33.396 GMT [6321] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6321.
      2027-01-01 04:00:33.396 GMT [6321] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:35.391 GMT [6321] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:35.391 GMT [6321] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:37.463 GMT [6332] shop@shop LOG:  process 6332 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.891 ms at character 22
      2027-01-01 04:00:37.463 GMT [6332] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6332.
      2027-01-01 04:00:37.463 GMT [6332] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:39.464 GMT [6332] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:39.464 GMT [6332] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:41.572 GMT [6339] shop@shop LOG:  process 6339 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.196 ms at character 22
      2027-01-01 04:00:41.572 GMT [6339] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6339.
      2027-01-01 04:00:41.572 GMT [6339] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:43.571 GMT [6339] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:43.571 GMT [6339] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:45.082 GMT [6343] shop@shop LOG:  process 6343 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.258 ms at character 22
      2027-01-01 04:00:45.082 GMT [6343] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6343.
      2027-01-01 04:00:45.082 GMT [6343] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:47.081 GMT [6343] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:47.081 GMT [6343] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:51.256 GMT [6350] shop@shop LOG:  process 6350 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.094 ms at character 22
      2027-01-01 04:00:51.256 GMT [6350] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6350.
      2027-01-01 04:00:51.256 GMT [6350] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:53.257 GMT [6350] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:53.257 GMT [6350] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:59.679 GMT [6370] postgres@shop LOG:  process 6370 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.106 ms
      2027-01-01 04:00:59.679 GMT [6370] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6370.
      2027-01-01 04:00:59.679 GMT [6370] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 04:01:00.680 GMT [6370] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 04:01:00.680 GMT [6370] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 04:01:05.149 GMT [6390] postgres@shop LOG:  process 6390 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.657 ms at character 15
      2027-01-01 04:01:05.149 GMT [6390] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6390.
      2027-01-01 04:01:05.149 GMT [6390] postgres@shop STATEMENT:  select * from products
      2027-01-01 04:01:06.148 GMT [6390] postgres@shop ERROR:  canceling statement due to lock timeout at character 15
      2027-01-01 04:01:06.148 GMT [6390] postgres@shop STATEMENT:  select * from products
      2027-01-01 04:01:09.093 GMT [6398] postgres@shop LOG:  process 6398 still waiting for AccessShareLock on relation 16388 of database 16384 after 1011.038 ms
      2027-01-01 04:01:09.093 GMT [6398] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6398.
      2027-01-01 04:01:09.093 GMT [6398] postgres@shop STATEMENT:  SELECT a.attname,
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
      2027-01-01 04:01:10.082 GMT [6398] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 04:01:10.082 GMT [6398] postgres@shop STATEMENT:  SELECT a.attname,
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
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:51 .
      drwx------ 19 postgres postgres 540 Jan  1 03:51 ..
      -rw-------  1 postgres postgres 16M Jan  1 04:00 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:51 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 24K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 03:51 .
      drwxr-xr-x 5 root     root     120 Jan  1 03:51 ..
      -rw------- 1 postgres postgres 24K Jan  1 04:01 postgresql.log
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:51:54 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:00:47 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:47 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:00:48 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:53 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:53 shop-1 shop[1209]: INFO GET /checkout 503
  - command: journalctl -u shop
    output: |-
      Jan 01 03:51:54 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:51:54 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:52:01 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:52:02 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:52:02 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:52:03 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:52:03 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:52:04 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:52:04 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:57:52 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:57:52 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:54 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:55 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:59 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:57:59 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:58:01 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:07 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:07 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:58:11 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:11 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:12 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:13 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:17 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:17 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:58:18 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:22 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:22 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:58:26 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:26 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:26 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:28 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:32 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:32 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:58:33 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:37 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:37 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:58:41 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:41 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:42 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:46 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:46 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:59:57 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:59:57 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:00:06 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:06 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:00:07 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:09 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:00:13 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:13 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 04:00:14 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:00:18 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:18 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:00:22 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:22 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:00:22 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:23 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:00:27 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:27 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 04:00:28 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:00:31 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:31 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:00:35 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:35 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:00:35 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:35 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:00:39 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:39 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 04:00:39 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:00:43 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:43 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:00:47 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:47 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:00:48 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:53 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:53 shop-1 shop[1209]: INFO GET /checkout 503
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:00:06 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:08 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:09 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:13 +0000] "GET /products HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:14 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:18 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:35 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:35 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:35 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:39 +0000] "GET /products HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:39 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:43 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:47 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:48 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:53 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:51 .
      drwxr-xr-x 5 root root  120 Jan  1 03:51 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 04:00 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:51 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   36K  2.0G   1% /var/log
      /dev/sdb        320M   46M  275M  15% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 509246 16267970    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21084 ?        S    03:51   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5520 ?        Ss   03:51   0:00 postgres: logger
      postgres     709  0.0  0.0  91936 22212 ?        Ss   03:51   0:00 postgres: checkpointer
      postgres     712  0.0  0.0  91804  6436 ?        Ss   03:51   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6792 ?        Ss   03:51   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9036 ?        Ss   03:51   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8172 ?        Ss   03:51   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12360 ?        Rl   03:51   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8156 ?        S    03:51   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  8040 ?        S    03:51   0:00 nginx: worker process
      root        1209  0.0  0.1 138476 46720 ?        S    03:51   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15380 ?        Ss   03:52   0:00 postgres: reports shop 10.0.4.22(46218) idle
      postgres    4107  0.0  0.0  93796 15552 ?        Ss   03:52   0:00 postgres: reports shop 10.0.4.22(53818) idle in transaction
      postgres    4203  0.0  0.0  93788 15412 ?        Ss   03:52   0:00 postgres: shop shop 10.0.4.12(49260) idle
      postgres    4212  0.0  0.0  93788 15412 ?        Ss   03:52   0:00 postgres: shop shop 10.0.4.12(49318) idle
      postgres    4221  0.0  0.0  93788 15412 ?        Ss   03:52   0:00 postgres: shop shop 10.0.4.12(43410) idle
      postgres    4230  0.0  0.0  93788 15412 ?        Ss   03:52   0:00 postgres: shop shop 10.0.4.12(43448) idle
      postgres    6280  0.0  0.0  93660 13416 ?        Ss   03:59   0:00 postgres: shop shop 10.0.4.23(42924) ALTER TABLE waiting
  - command: ss -s
    output: |-
      Total: 26
      TCP:   370 (estab 16, closed 348, orphaned 0, timewait 56)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       22        21        1
      INET      23        22        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     3950248    19054560      204108     2202376    20730940
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.8Gi        18Gi       199Mi       2.1Gi        19Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        3857       18607         199        2150       20245
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           3          18           0           2          19
      Swap:              0           0           0
  - command: uptime
    output: ' 04:01:20 up  1:36,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:01:20 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 17913
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 23 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:01:21 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-end-migration-and-end-dashboard
  based_on: after-end-migration
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:01:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:01:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:01:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:01:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:01:34 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:01:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:01:35 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:01:35 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:01:35 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:01:36 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:01:36 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:01:37 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:01:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:01:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:01:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:01:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:01:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:01:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:01:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:01:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:01:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 03:51:52.292224+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6610
      ,,717,,10,postgres,,,,,2027-01-01 03:51:52.29259+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6610
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,46218,2027-01-01 03:52:01.849316+00,,2027-01-01 03:52:01.869606+00,2027-01-01 03:52:01.870394+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6610
      16384,shop,6610,,10,postgres,psql,127.0.0.1,,55610,2027-01-01 04:01:39.760861+00,2027-01-01 04:01:39.79746+00,2027-01-01 04:01:39.79746+00,2027-01-01 04:01:39.797461+00,,,active,,734,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6610
      16384,shop,6280,,16385,shop,migrate,10.0.4.23,,42924,2027-01-01 03:59:58.652836+00,,2027-01-01 03:59:58.67941+00,2027-01-01 04:01:27.97659+00,Client,ClientRead,idle,,,,ALTER TABLE products ADD COLUMN weight integer,client backend,{},6610
      16384,shop,4203,,16385,shop,shop,10.0.4.12,,49260,2027-01-01 03:52:28.118603+00,,2027-01-01 03:52:28.127798+00,2027-01-01 03:59:57.962477+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6610
      16384,shop,4212,,16385,shop,shop,10.0.4.12,,49318,2027-01-01 03:52:31.132411+00,,2027-01-01 03:52:31.137077+00,2027-01-01 03:59:57.964981+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6610
      16384,shop,4221,,16385,shop,shop,10.0.4.12,,43410,2027-01-01 03:52:34.133317+00,,2027-01-01 03:52:34.137426+00,2027-01-01 03:59:57.965646+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6610
      16384,shop,4230,,16385,shop,shop,10.0.4.12,,43448,2027-01-01 03:52:37.137551+00,,2027-01-01 03:52:37.177457+00,2027-01-01 03:59:57.966161+00,Client,ClientRead,idle,,,,SELECT count(*) FROM products WHERE in_stock,client backend,{},6610
      ,,712,,,,,,,,2027-01-01 03:51:52.17995+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6610
      ,,709,,,,,,,,2027-01-01 03:51:52.167436+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6610
      ,,715,,,,,,,,2027-01-01 03:51:52.288666+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6610
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 04:01:40.011965+00,0/193B890,f,shop,2027-01-01 03:51:52.148717+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/49,6614,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/49,,,,,4/49,6614,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,20,912,0,0,48,0,0,0,48,0,48,48,,,,,0,0,0,0,32768,8192
      16398,public,orders,4,92,0,0,35,0,0,0,35,0,35,35,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,18,7634279
      16384,shop,-1,18,7757159
      1,template1,-1,18,7667047
      4,template0,-1,18,7471619
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000001,16777216,2027-01-01 04:01:39+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,3543,1014,768,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,21,0,87,2254,8779,949,0,0,0,0,0,0,0,,,0,0,55.988,40.095,0,1,0,0,0,
      16384,shop,7,222,32,14,28156,27816,15431,179,22,0,0,0,0,0,,,0,0,2987640.812,84234.926,639.013,110,0,0,2,
      1,template1,0,897,0,1057,86158,79179,25123,17557,587,31,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: psql --csv -c "select * from products"
    output: |-
      id,name,in_stock,weight
      1,product 1,t,
      2,product 2,t,
      3,product 3,t,
      4,product 4,t,
      5,product 5,t,
      6,product 6,t,
      7,product 7,t,
      8,product 8,t,
      9,product 9,t,
      10,product 10,t,
      11,product 11,t,
      12,product 12,t,
      13,product 13,t,
      14,product 14,t,
      15,product 15,t,
      16,product 16,t,
      17,product 17,t,
      18,product 18,t,
      19,product 19,t,
      20,product 20,t,
      21,product 21,t,
      22,product 22,t,
      23,product 23,t,
      24,product 24,t,
      25,product 25,t,
      26,product 26,t,
      27,product 27,t,
      28,product 28,t,
      29,product 29,t,
      30,product 30,t,
      31,product 31,t,
      32,product 32,t,
      33,product 33,t,
      34,product 34,t,
      35,product 35,t,
      36,product 36,t,
      37,product 37,t,
      38,product 38,t,
      39,product 39,t,
      40,product 40,t,
      41,product 41,t,
      42,product 42,t,
      43,product 43,t,
      44,product 44,t,
      45,product 45,t,
      46,product 46,t,
      47,product 47,t,
      48,product 48,t,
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
      2027-01-01 03:51:52.146 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:51:52.148 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:51:52.148 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:51:52.148 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:51:52.264 GMT [714] LOG:  database system was shut down at 2027-01-01 03:51:50 GMT
      2027-01-01 03:51:52.294 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:51:52.718 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 03:52:26.160 GMT [4188] shop@shop LOG:  process 4188 still waiting for AccessExclusiveLock on relation 16388 of database 16384 after 1000.089 ms
      2027-01-01 03:52:26.160 GMT [4188] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188.
      2027-01-01 03:52:26.160 GMT [4188] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:52:29.128 GMT [4203] shop@shop LOG:  process 4203 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.768 ms at character 22
      2027-01-01 03:52:29.128 GMT [4203] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203.
      2027-01-01 03:52:29.128 GMT [4203] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:52:32.143 GMT [4212] shop@shop LOG:  process 4212 still waiting for AccessShareLock on relation 16388 of database 16384 after 1006.443 ms at character 22
      2027-01-01 03:52:32.143 GMT [4212] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212.
      2027-01-01 03:52:32.143 GMT [4212] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:52:35.137 GMT [4221] shop@shop LOG:  process 4221 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.089 ms at character 22
      2027-01-01 03:52:35.137 GMT [4221] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221.
      2027-01-01 03:52:35.137 GMT [4221] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:52:38.179 GMT [4230] shop@shop LOG:  process 4230 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.210 ms at character 22
      2027-01-01 03:52:38.179 GMT [4230] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230.
      2027-01-01 03:52:38.179 GMT [4230] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:56:52.268 GMT [709] LOG:  checkpoint starting: time
      2027-01-01 03:57:50.465 GMT [6003] shop@shop LOG:  process 6003 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.546 ms at character 22
      2027-01-01 03:57:50.465 GMT [6003] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6003.
      2027-01-01 03:57:50.465 GMT [6003] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:57:52.463 GMT [6003] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:57:52.463 GMT [6003] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:57:57.577 GMT [6014] shop@shop LOG:  process 6014 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.114 ms at character 22
      2027-01-01 03:57:57.577 GMT [6014] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6014.
      2027-01-01 03:57:57.577 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:57:59.578 GMT [6014] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:57:59.578 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:05.141 GMT [6021] shop@shop LOG:  process 6021 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.515 ms at character 22
      2027-01-01 03:58:05.141 GMT [6021] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6021.
      2027-01-01 03:58:05.141 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:07.140 GMT [6021] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:07.140 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:09.639 GMT [6024] shop@shop LOG:  process 6024 still waiting for AccessShareLock on relation 16388 of database 16384 after 1007.299 ms at character 22
      2027-01-01 03:58:09.639 GMT [6024] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6024.
      2027-01-01 03:58:09.639 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:11.632 GMT [6024] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:11.632 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:15.670 GMT [6032] shop@shop LOG:  process 6032 still waiting for AccessShareLock on relation 16388 of database 16384 after 1006.336 ms at character 22
      2027-01-01 03:58:15.670 GMT [6032] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6032.
      2027-01-01 03:58:15.670 GMT [6032] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:17.663 GMT [6032] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:17.663 GMT [6032] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:20.272 GMT [6037] shop@shop LOG:  process 6037 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.190 ms at character 22
      2027-01-01 03:58:20.272 GMT [6037] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6037.
      2027-01-01 03:58:20.272 GMT [6037] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:22.272 GMT [6037] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:22.272 GMT [6037] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:24.015 GMT [6041] shop@shop LOG:  process 6041 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.675 ms at character 22
      2027-01-01 03:58:24.015 GMT [6041] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6041.
      2027-01-01 03:58:24.015 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:26.015 GMT [6041] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:26.015 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:28.282 GMT [709] LOG:  checkpoint complete: wrote 959 buffers (46.8%); 0 WAL file(s) added, 0 removed, 0 recycled; write=96.014 s, sync=0.001 s, total=96.015 s; sync files=324, longest=0.001 s, average=0.001 s; distance=4309 kB, estimate=4309 kB
      2027-01-01 03:58:30.192 GMT [6051] shop@shop LOG:  process 6051 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.139 ms at character 22
      2027-01-01 03:58:30.192 GMT [6051] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6051.
      2027-01-01 03:58:30.192 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:32.193 GMT [6051] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:32.193 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:35.027 GMT [6059] shop@shop LOG:  process 6059 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.210 ms at character 22
      2027-01-01 03:58:35.027 GMT [6059] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6059.
      2027-01-01 03:58:35.027 GMT [6059] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:37.028 GMT [6059] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:37.028 GMT [6059] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:39.405 GMT [6063] shop@shop LOG:  process 6063 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.644 ms at character 22
      2027-01-01 03:58:39.405 GMT [6063] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6063.
      2027-01-01 03:58:39.405 GMT [6063] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:41.404 GMT [6063] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:41.404 GMT [6063] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:44.662 GMT [6070] shop@shop LOG:  process 6070 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.101 ms at character 22
      2027-01-01 03:58:44.662 GMT [6070] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6070.
      2027-01-01 03:58:44.662 GMT [6070] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:46.664 GMT [6070] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:46.664 GMT [6070] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:02.878 GMT [6102] postgres@shop LOG:  process 6102 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.357 ms
      2027-01-01 03:59:02.878 GMT [6102] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6102.
      2027-01-01 03:59:02.878 GMT [6102] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:59:03.876 GMT [6102] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:59:03.876 GMT [6102] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:59:12.389 GMT [6122] postgres@shop LOG:  process 6122 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.408 ms at character 15
      2027-01-01 03:59:12.389 GMT [6122] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6122.
      2027-01-01 03:59:12.389 GMT [6122] postgres@shop STATEMENT:  select * from products
      2027-01-01 03:59:13.389 GMT [6122] postgres@shop ERROR:  canceling statement due to lock timeout at character 15
      2027-01-01 03:59:13.389 GMT [6122] postgres@shop STATEMENT:  select * from products
      2027-01-01 03:59:16.303 GMT [6131] postgres@shop LOG:  process 6131 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.131 ms
      2027-01-01 03:59:16.303 GMT [6131] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6131.
      2027-01-01 03:59:16.303 GMT [6131] postgres@shop STATEMENT:  SELECT a.attname,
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
      2027-01-01 03:59:17.303 GMT [6131] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:59:17.303 GMT [6131] postgres@shop STATEMENT:  SELECT a.attname,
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
      2027-01-01 03:59:55.298 GMT [6277] shop@shop LOG:  process 6277 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.193 ms at character 22
      2027-01-01 03:59:55.298 GMT [6277] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6277.
      2027-01-01 03:59:55.298 GMT [6277] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:57.303 GMT [6277] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:59:57.303 GMT [6277] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:57.961 GMT [4203] shop@shop LOG:  process 4203 acquired AccessShareLock on relation 16388 of database 16384 after 449833.754 ms at character 22
      2027-01-01 03:59:57.961 GMT [4203] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:57.961 GMT [4188] shop@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:59:57.961 GMT [4188] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:59:57.964 GMT [4212] shop@shop LOG:  process 4212 acquired AccessShareLock on relation 16388 of database 16384 after 446826.716 ms at character 22
      2027-01-01 03:59:57.964 GMT [4212] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:57.965 GMT [4221] shop@shop LOG:  process 4221 acquired AccessShareLock on relation 16388 of database 16384 after 443827.506 ms at character 22
      2027-01-01 03:59:57.965 GMT [4221] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:57.965 GMT [4230] shop@shop LOG:  process 4230 acquired AccessShareLock on relation 16388 of database 16384 after 440788.030 ms at character 22
      2027-01-01 03:59:57.965 GMT [4230] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:59.679 GMT [6280] shop@shop LOG:  process 6280 still waiting for AccessExclusiveLock on relation 16388 of database 16384 after 1000.120 ms
      2027-01-01 03:59:59.679 GMT [6280] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280.
      2027-01-01 03:59:59.679 GMT [6280] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 04:00:04.645 GMT [6284] shop@shop LOG:  process 6284 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.130 ms at character 22
      2027-01-01 04:00:04.645 GMT [6284] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6284.
      2027-01-01 04:00:04.645 GMT [6284] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:06.645 GMT [6284] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:06.645 GMT [6284] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:11.541 GMT [6294] shop@shop LOG:  process 6294 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.121 ms at character 22
      2027-01-01 04:00:11.541 GMT [6294] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6294.
      2027-01-01 04:00:11.541 GMT [6294] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:13.542 GMT [6294] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:13.542 GMT [6294] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:16.426 GMT [6302] shop@shop LOG:  process 6302 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.962 ms at character 22
      2027-01-01 04:00:16.426 GMT [6302] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6302.
      2027-01-01 04:00:16.426 GMT [6302] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:18.423 GMT [6302] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:18.423 GMT [6302] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:20.120 GMT [6305] shop@shop LOG:  process 6305 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.101 ms at character 22
      2027-01-01 04:00:20.120 GMT [6305] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6305.
      2027-01-01 04:00:20.120 GMT [6305] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:22.120 GMT [6305] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:22.120 GMT [6305] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:25.596 GMT [6312] shop@shop LOG:  process 6312 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.658 ms at character 22
      2027-01-01 04:00:25.596 GMT [6312] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6312.
      2027-01-01 04:00:25.596 GMT [6312] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:27.595 GMT [6312] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:27.595 GMT [6312] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:29.979 GMT [6317] shop@shop LOG:  process 6317 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.126 ms at character 22
      2027-01-01 04:00:29.979 GMT [6317] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6317.
      2027-01-01 04:00:29.979 GMT [6317] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:31.980 GMT [6317] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:31.980 GMT [6317] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:33.396 GMT [6321] shop@shop LOG:  process 6321 still waiting for AccessShareLock on relation 16388 of database 16384 after 1004.941 ms at character 22
      2027-01-01 04:00:33.396 GMT [6321] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6321.
      2027-01-01 04:00:33.396 GMT [6321] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:35.391 GMT [6321] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:35.391 GMT [6321] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:37.463 GMT [6332] shop@shop LOG:  process 6332 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.891 ms at character 22
      2027-01-01 04:00:37.463 GMT [6332] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6332.
      2027-01-01 04:00:37.463 GMT [6332] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:39.464 GMT [6332] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:39.464 GMT [6332] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:41.572 GMT [6339] shop@shop LOG:  process 6339 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.196 ms at character 22
      2027-01-01 04:00:41.572 GMT [6339] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6339.
      2027-01-01 04:00:41.572 GMT [6339] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:43.571 GMT [6339] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:43.571 GMT [6339] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:45.082 GMT [6343] shop@shop LOG:  process 6343 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.258 ms at character 22
      2027-01-01 04:00:45.082 GMT [6343] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6343.
      2027-01-01 04:00:45.082 GMT [6343] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:47.081 GMT [6343] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:47.081 GMT [6343] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:51.256 GMT [6350] shop@shop LOG:  process 6350 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.094 ms at character 22
      2027-01-01 04:00:51.256 GMT [6350] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6350.
      2027-01-01 04:00:51.256 GMT [6350] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:53.257 GMT [6350] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:00:53.257 GMT [6350] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:00:59.679 GMT [6370] postgres@shop LOG:  process 6370 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.106 ms
      2027-01-01 04:00:59.679 GMT [6370] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6370.
      2027-01-01 04:00:59.679 GMT [6370] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 04:01:00.680 GMT [6370] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 04:01:00.680 GMT [6370] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 04:01:05.149 GMT [6390] postgres@shop LOG:  process 6390 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.657 ms at character 15
      2027-01-01 04:01:05.149 GMT [6390] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6390.
      2027-01-01 04:01:05.149 GMT [6390] postgres@shop STATEMENT:  select * from products
      2027-01-01 04:01:06.148 GMT [6390] postgres@shop ERROR:  canceling statement due to lock timeout at character 15
      2027-01-01 04:01:06.148 GMT [6390] postgres@shop STATEMENT:  select * from products
      2027-01-01 04:01:09.093 GMT [6398] postgres@shop LOG:  process 6398 still waiting for AccessShareLock on relation 16388 of database 16384 after 1011.038 ms
      2027-01-01 04:01:09.093 GMT [6398] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6398.
      2027-01-01 04:01:09.093 GMT [6398] postgres@shop STATEMENT:  SELECT a.attname,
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
      2027-01-01 04:01:10.082 GMT [6398] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 04:01:10.082 GMT [6398] postgres@shop STATEMENT:  SELECT a.attname,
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
      2027-01-01 04:01:25.707 GMT [6522] shop@shop LOG:  process 6522 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.575 ms at character 22
      2027-01-01 04:01:25.707 GMT [6522] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 6280, 6522.
      2027-01-01 04:01:25.707 GMT [6522] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:01:27.704 GMT [6522] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 04:01:27.704 GMT [6522] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 04:01:27.974 GMT [4107] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 04:01:27.975 GMT [6280] shop@shop LOG:  process 6280 acquired AccessExclusiveLock on relation 16388 of database 16384 after 89296.273 ms
      2027-01-01 04:01:27.975 GMT [6280] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:51 .
      drwx------ 19 postgres postgres 540 Jan  1 03:51 ..
      -rw-------  1 postgres postgres 16M Jan  1 04:01 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:51 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 28K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 03:51 .
      drwxr-xr-x 5 root     root     120 Jan  1 03:51 ..
      -rw------- 1 postgres postgres 25K Jan  1 04:01 postgresql.log
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:51:54 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:01:38 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:01:38 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:01:38 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:01:38 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:01:39 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 03:51:54 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:51:54 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:52:01 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:52:02 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:52:02 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:52:03 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:52:03 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:52:04 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:52:04 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:57:52 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:57:52 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:54 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:55 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:59 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:57:59 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:58:01 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:07 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:07 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:58:11 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:11 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:12 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:13 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:17 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:17 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:58:18 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:22 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:22 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:58:26 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:26 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:26 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:28 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:32 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:32 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:58:33 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:37 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:37 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:58:41 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:41 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:42 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:46 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:46 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:59:57 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:59:57 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:00:06 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:06 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:00:07 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:09 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:00:13 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:13 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 04:00:14 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:00:18 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:18 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:00:22 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:22 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:00:22 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:23 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:00:27 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:27 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 04:00:28 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:00:31 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:31 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:00:35 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:35 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:00:35 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:35 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:00:39 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:39 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 04:00:39 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:00:43 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:43 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:00:47 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:47 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:00:48 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:53 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:00:53 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:01:27 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 04:01:27 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:01:32 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:01:32 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:01:33 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:01:33 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:01:34 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:01:34 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:01:35 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:01:35 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:01:35 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:01:36 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:01:36 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:01:37 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:01:37 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:01:37 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:01:37 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:01:38 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:01:38 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:01:38 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:01:38 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:01:38 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:01:39 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:01:32 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:01:32 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:01:33 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:01:33 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:01:34 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:01:35 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:01:37 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:01:37 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:01:37 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:01:38 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:01:38 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:01:38 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:01:38 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:01:38 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:01:39 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:28:24+00
      2,3750,2027-01-01 03:29:11+00
      3,2500,2027-01-01 03:29:58+00
      4,1250,2027-01-01 03:30:45+00
      5,3750,2027-01-01 03:31:32+00
      6,2500,2027-01-01 03:32:19+00
      7,1250,2027-01-01 03:33:06+00
      8,3750,2027-01-01 03:33:53+00
      9,2500,2027-01-01 03:34:40+00
      10,1250,2027-01-01 03:35:27+00
      11,3750,2027-01-01 03:36:14+00
      12,2500,2027-01-01 03:37:01+00
      13,1250,2027-01-01 03:37:48+00
      14,3750,2027-01-01 03:38:35+00
      15,2500,2027-01-01 03:39:22+00
      16,1250,2027-01-01 03:40:09+00
      17,3750,2027-01-01 03:40:56+00
      18,2500,2027-01-01 03:41:43+00
      19,1250,2027-01-01 03:42:30+00
      20,3750,2027-01-01 03:43:17+00
      21,2500,2027-01-01 03:44:04+00
      22,1250,2027-01-01 03:44:51+00
      23,3750,2027-01-01 03:45:38+00
      24,2500,2027-01-01 03:46:25+00
      25,1250,2027-01-01 03:47:12+00
      26,3750,2027-01-01 03:47:59+00
      27,2500,2027-01-01 03:48:46+00
      28,1250,2027-01-01 03:49:33+00
      29,3750,2027-01-01 03:50:20+00
      30,2500,2027-01-01 03:51:07+00
      31,2500,2027-01-01 03:52:05+00
      32,2500,2027-01-01 04:01:35+00
      33,2500,2027-01-01 04:01:37+00
      34,2500,2027-01-01 04:01:39+00
      35,2500,2027-01-01 04:01:39+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:51 .
      drwxr-xr-x 5 root root  120 Jan  1 03:51 ..
      -rw-r--r-- 1 root root 4.7K Jan  1 04:01 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:51 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   44K  2.0G   1% /var/log
      /dev/sdb        320M   46M  275M  15% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 510249 16266967    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21084 ?        S    03:51   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5520 ?        Ss   03:51   0:00 postgres: logger
      postgres     709  0.0  0.0  91936 22212 ?        Ss   03:51   0:00 postgres: checkpointer
      postgres     712  0.0  0.0  91804  6440 ?        Ss   03:51   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6792 ?        Ss   03:51   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9036 ?        Ss   03:51   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8172 ?        Ss   03:51   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12380 ?        Sl   03:51   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8156 ?        S    03:51   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  8040 ?        S    03:51   0:00 nginx: worker process
      root        1209  0.0  0.1 138476 46724 ?        S    03:51   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15380 ?        Ss   03:52   0:00 postgres: reports shop 10.0.4.22(46218) idle
      postgres    4203  0.0  0.0  93788 15412 ?        Ss   03:52   0:00 postgres: shop shop 10.0.4.12(49260) idle
      postgres    4212  0.0  0.0  93788 15412 ?        Ss   03:52   0:00 postgres: shop shop 10.0.4.12(49318) idle
      postgres    4221  0.0  0.0  93788 15412 ?        Ss   03:52   0:00 postgres: shop shop 10.0.4.12(43410) idle
      postgres    4230  0.0  0.0  93788 15412 ?        Ss   03:52   0:00 postgres: shop shop 10.0.4.12(43448) idle
      postgres    6280  0.0  0.0  93660 14656 ?        Ss   03:59   0:00 postgres: shop shop 10.0.4.23(42924) idle
  - command: ss -s
    output: |-
      Total: 25
      TCP:   425 (estab 15, closed 404, orphaned 1, timewait 103)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       21        20        1
      INET      22        21        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     4802512    18155896      256916     2302076    19878676
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.6Gi        17Gi       250Mi       2.2Gi        18Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        4696       17722         251        2249       19406
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           4          17           0           2          18
      Swap:              0           0           0
  - command: uptime
    output: ' 04:01:48 up  1:36,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:01:49 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 34095
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 3 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:01:49 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-restart-postgresql
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:31 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:31 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:32 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:32 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:32 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:33 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:34 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:34 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:34 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:36 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,6459,,,,,,,,2027-01-01 04:00:20.113372+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6552
      ,,6460,,10,postgres,,,,,2027-01-01 04:00:20.124263+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6552
      16384,shop,6462,,16385,shop,migrate,10.0.4.23,,35908,2027-01-01 04:00:20.580326+00,,2027-01-01 04:00:20.646827+00,2027-01-01 04:00:20.647584+00,Client,ClientRead,idle,,,,ALTER TABLE products ADD COLUMN weight integer,client backend,{},6552
      16384,shop,6552,,10,postgres,psql,127.0.0.1,,45374,2027-01-01 04:00:40.323784+00,2027-01-01 04:00:40.367471+00,2027-01-01 04:00:40.367471+00,2027-01-01 04:00:40.367473+00,,,active,,734,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6552
      ,,6452,,,,,,,,2027-01-01 04:00:20.019544+00,,,,Activity,BgWriterMain,,,,,,background writer,{},6552
      ,,6451,,,,,,,,2027-01-01 04:00:19.969835+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6552
      ,,6458,,,,,,,,2027-01-01 04:00:20.090344+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6552
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 04:00:40.639983+00,0/193B8D0,f,shop,2027-01-01 04:00:19.891535+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/40,6556,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/40,,,,,4/40,6556,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,16,720,0,0,48,0,0,0,48,0,48,48,,,,,0,0,0,0,32768,8192
      16398,public,orders,3,61,0,0,35,0,0,0,35,0,35,35,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,18,7471619
      16384,shop,-1,18,7757159
      1,template1,-1,18,7667047
      4,template0,-1,18,7471619
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000001,16777216,2027-01-01 04:00:37+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,109,2635,823,551,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,19,0,87,2181,7904,935,0,0,0,0,0,0,0,,,0,0,89.505,49.403,0,1,0,0,0,
      16384,shop,2,151,21,246,20298,19867,10743,179,22,0,0,0,0,0,,,0,0,3220625.126,42142.968,745.919,76,0,0,7,
      1,template1,0,895,0,1128,87388,79069,25794,17557,587,31,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: psql --csv -c "select * from products"
    output: |-
      id,name,in_stock,weight
      1,product 1,t,
      2,product 2,t,
      3,product 3,t,
      4,product 4,t,
      5,product 5,t,
      6,product 6,t,
      7,product 7,t,
      8,product 8,t,
      9,product 9,t,
      10,product 10,t,
      11,product 11,t,
      12,product 12,t,
      13,product 13,t,
      14,product 14,t,
      15,product 15,t,
      16,product 16,t,
      17,product 17,t,
      18,product 18,t,
      19,product 19,t,
      20,product 20,t,
      21,product 21,t,
      22,product 22,t,
      23,product 23,t,
      24,product 24,t,
      25,product 25,t,
      26,product 26,t,
      27,product 27,t,
      28,product 28,t,
      29,product 29,t,
      30,product 30,t,
      31,product 31,t,
      32,product 32,t,
      33,product 33,t,
      34,product 34,t,
      35,product 35,t,
      36,product 36,t,
      37,product 37,t,
      38,product 38,t,
      39,product 39,t,
      40,product 40,t,
      41,product 41,t,
      42,product 42,t,
      43,product 43,t,
      44,product 44,t,
      45,product 45,t,
      46,product 46,t,
      47,product 47,t,
      48,product 48,t,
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
      2027-01-01 03:51:52.676 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:51:52.677 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:51:52.677 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:51:52.677 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:51:52.792 GMT [711] LOG:  database system was shut down at 2027-01-01 03:51:51 GMT
      2027-01-01 03:51:52.797 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:51:52.935 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 03:52:26.282 GMT [4188] shop@shop LOG:  process 4188 still waiting for AccessExclusiveLock on relation 16388 of database 16384 after 1000.179 ms
      2027-01-01 03:52:26.282 GMT [4188] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188.
      2027-01-01 03:52:26.282 GMT [4188] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:52:29.276 GMT [4203] shop@shop LOG:  process 4203 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.100 ms at character 22
      2027-01-01 03:52:29.276 GMT [4203] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203.
      2027-01-01 03:52:29.276 GMT [4203] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:52:32.261 GMT [4212] shop@shop LOG:  process 4212 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.098 ms at character 22
      2027-01-01 03:52:32.261 GMT [4212] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212.
      2027-01-01 03:52:32.261 GMT [4212] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:52:35.269 GMT [4221] shop@shop LOG:  process 4221 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.137 ms at character 22
      2027-01-01 03:52:35.269 GMT [4221] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221.
      2027-01-01 03:52:35.269 GMT [4221] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:52:38.299 GMT [4230] shop@shop LOG:  process 4230 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.960 ms at character 22
      2027-01-01 03:52:38.299 GMT [4230] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230.
      2027-01-01 03:52:38.299 GMT [4230] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:56:52.781 GMT [709] LOG:  checkpoint starting: time
      2027-01-01 03:57:50.307 GMT [6003] shop@shop LOG:  process 6003 still waiting for AccessShareLock on relation 16388 of database 16384 after 1003.523 ms at character 22
      2027-01-01 03:57:50.307 GMT [6003] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6003.
      2027-01-01 03:57:50.307 GMT [6003] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:57:52.306 GMT [6003] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:57:52.306 GMT [6003] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:57:58.112 GMT [6014] shop@shop LOG:  process 6014 still waiting for AccessShareLock on relation 16388 of database 16384 after 1001.372 ms at character 22
      2027-01-01 03:57:58.112 GMT [6014] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6014.
      2027-01-01 03:57:58.112 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:00.110 GMT [6014] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:00.110 GMT [6014] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:05.265 GMT [6021] shop@shop LOG:  process 6021 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.123 ms at character 22
      2027-01-01 03:58:05.265 GMT [6021] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6021.
      2027-01-01 03:58:05.265 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:07.265 GMT [6021] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:07.265 GMT [6021] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:09.535 GMT [6024] shop@shop LOG:  process 6024 still waiting for AccessShareLock on relation 16388 of database 16384 after 1002.304 ms at character 22
      2027-01-01 03:58:09.535 GMT [6024] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6024.
      2027-01-01 03:58:09.535 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:11.533 GMT [6024] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:11.533 GMT [6024] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:15.486 GMT [6032] shop@shop LOG:  process 6032 still waiting for AccessShareLock on relation 16388 of database 16384 after 1004.691 ms at character 22
      2027-01-01 03:58:15.486 GMT [6032] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6032.
      2027-01-01 03:58:15.486 GMT [6032] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:17.481 GMT [6032] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:17.481 GMT [6032] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:20.152 GMT [6037] shop@shop LOG:  process 6037 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.136 ms at character 22
      2027-01-01 03:58:20.152 GMT [6037] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6037.
      2027-01-01 03:58:20.152 GMT [6037] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:22.152 GMT [6037] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:22.152 GMT [6037] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:23.989 GMT [6041] shop@shop LOG:  process 6041 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.084 ms at character 22
      2027-01-01 03:58:23.989 GMT [6041] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6041.
      2027-01-01 03:58:23.989 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:25.990 GMT [6041] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:25.990 GMT [6041] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:28.586 GMT [709] LOG:  checkpoint complete: wrote 959 buffers (46.8%); 0 WAL file(s) added, 0 removed, 0 recycled; write=95.804 s, sync=0.001 s, total=95.805 s; sync files=324, longest=0.001 s, average=0.001 s; distance=4309 kB, estimate=4309 kB
      2027-01-01 03:58:29.669 GMT [6051] shop@shop LOG:  process 6051 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.492 ms at character 22
      2027-01-01 03:58:29.669 GMT [6051] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6051.
      2027-01-01 03:58:29.669 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:31.669 GMT [6051] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:31.669 GMT [6051] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:35.236 GMT [6059] shop@shop LOG:  process 6059 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.091 ms at character 22
      2027-01-01 03:58:35.236 GMT [6059] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6059.
      2027-01-01 03:58:35.236 GMT [6059] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:37.244 GMT [6059] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:37.244 GMT [6059] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:39.485 GMT [6063] shop@shop LOG:  process 6063 still waiting for AccessShareLock on relation 16388 of database 16384 after 1004.870 ms at character 22
      2027-01-01 03:58:39.485 GMT [6063] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6063.
      2027-01-01 03:58:39.485 GMT [6063] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:41.480 GMT [6063] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:41.480 GMT [6063] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:44.680 GMT [6070] shop@shop LOG:  process 6070 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.098 ms at character 22
      2027-01-01 03:58:44.680 GMT [6070] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6070.
      2027-01-01 03:58:44.680 GMT [6070] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:58:46.681 GMT [6070] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:58:46.681 GMT [6070] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:02.133 GMT [6102] postgres@shop LOG:  process 6102 still waiting for AccessShareLock on relation 16388 of database 16384 after 1007.778 ms
      2027-01-01 03:59:02.133 GMT [6102] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6102.
      2027-01-01 03:59:02.133 GMT [6102] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:59:03.125 GMT [6102] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:59:03.125 GMT [6102] postgres@shop STATEMENT:  select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables
      2027-01-01 03:59:11.714 GMT [6122] postgres@shop LOG:  process 6122 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.085 ms at character 15
      2027-01-01 03:59:11.714 GMT [6122] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6122.
      2027-01-01 03:59:11.714 GMT [6122] postgres@shop STATEMENT:  select * from products
      2027-01-01 03:59:12.714 GMT [6122] postgres@shop ERROR:  canceling statement due to lock timeout at character 15
      2027-01-01 03:59:12.714 GMT [6122] postgres@shop STATEMENT:  select * from products
      2027-01-01 03:59:15.603 GMT [6131] postgres@shop LOG:  process 6131 still waiting for AccessShareLock on relation 16388 of database 16384 after 1000.100 ms
      2027-01-01 03:59:15.603 GMT [6131] postgres@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6131.
      2027-01-01 03:59:15.603 GMT [6131] postgres@shop STATEMENT:  SELECT a.attname,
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
      2027-01-01 03:59:16.606 GMT [6131] postgres@shop ERROR:  canceling statement due to lock timeout
      2027-01-01 03:59:16.606 GMT [6131] postgres@shop STATEMENT:  SELECT a.attname,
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
      2027-01-01 03:59:53.473 GMT [6276] shop@shop LOG:  process 6276 still waiting for AccessShareLock on relation 16388 of database 16384 after 1006.516 ms at character 22
      2027-01-01 03:59:53.473 GMT [6276] shop@shop DETAIL:  Process holding the lock: 4107. Wait queue: 4188, 4203, 4212, 4221, 4230, 6276.
      2027-01-01 03:59:53.473 GMT [6276] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:55.468 GMT [6276] shop@shop ERROR:  canceling statement due to statement timeout
      2027-01-01 03:59:55.468 GMT [6276] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:56.610 GMT [702] LOG:  received fast shutdown request
      2027-01-01 03:59:56.610 GMT [702] LOG:  aborting any active transactions
      2027-01-01 03:59:56.610 GMT [4188] shop@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:59:56.610 GMT [4188] shop@shop STATEMENT:  ALTER TABLE products ADD COLUMN weight integer
      2027-01-01 03:59:56.614 GMT [4230] shop@shop FATAL:  terminating connection due to administrator command at character 22
      2027-01-01 03:59:56.614 GMT [4230] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:56.615 GMT [4221] shop@shop FATAL:  terminating connection due to administrator command at character 22
      2027-01-01 03:59:56.615 GMT [4221] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:56.616 GMT [4212] shop@shop FATAL:  terminating connection due to administrator command at character 22
      2027-01-01 03:59:56.616 GMT [4212] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:56.624 GMT [4203] shop@shop FATAL:  terminating connection due to administrator command at character 22
      2027-01-01 03:59:56.624 GMT [4203] shop@shop STATEMENT:  SELECT count(*) FROM products WHERE in_stock
      2027-01-01 03:59:56.628 GMT [2310] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:59:56.633 GMT [4107] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:59:56.676 GMT [702] LOG:  background worker "logical replication launcher" (PID 714) exited with exit code 1
      2027-01-01 03:59:56.679 GMT [709] LOG:  shutting down
      2027-01-01 03:59:56.679 GMT [709] LOG:  checkpoint starting: shutdown immediate
      2027-01-01 03:59:56.679 GMT [709] LOG:  checkpoint complete: wrote 4 buffers (0.2%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.001 s, sync=0.001 s, total=0.001 s; sync files=4, longest=0.001 s, average=0.000 s; distance=0 kB, estimate=3878 kB
      2027-01-01 03:59:56.824 GMT [702] LOG:  database system is shut down
      2027-01-01 04:00:19.890 GMT [6440] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 04:00:19.890 GMT [6440] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 04:00:19.890 GMT [6440] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 04:00:19.891 GMT [6440] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 04:00:20.010 GMT [6453] LOG:  database system was shut down at 2027-01-01 03:59:56 GMT
      2027-01-01 04:00:20.024 GMT [6454] shop@shop FATAL:  the database system is starting up
      2027-01-01 04:00:20.118 GMT [6440] LOG:  database system is ready to accept connections
  - command: ls -lah /var/lib/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:51 .
      drwxr-xr-x 28 root     root     4.0K Jan  1 02:28 ..
      drwx------ 19 postgres postgres  540 Jan  1 04:00 data
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 04:00 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:51 ..
      -rw-------  1 postgres postgres    3 Jan  1 03:51 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 03:51 base
      -rw-------  1 postgres postgres   42 Jan  1 04:00 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 04:00 global
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 03:51 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 03:51 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 03:59 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 03:51 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 04:00 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 03:51 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 03:51 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 03:51 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 03:51 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 03:51 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 04:00 postmaster.opts
      -rw-------  1 postgres postgres   97 Jan  1 04:00 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:51 .
      drwx------ 19 postgres postgres 540 Jan  1 04:00 ..
      -rw-------  1 postgres postgres 16M Jan  1 04:00 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:51 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 16K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 03:51 .
      drwxr-xr-x 5 root     root     120 Jan  1 03:51 ..
      -rw------- 1 postgres postgres 16K Jan  1 04:00 postgresql.log
  - command: stat /var/lib/postgresql/data
    output: |2-
        File: /var/lib/postgresql/data
        Size: 540             Blocks: 0          IO Block: 4096   directory
      Device: 0,188   Inode: 2           Links: 19
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:00:44.984462514 +0000
      Modify: 2027-01-01 04:00:19.804312250 +0000
      Change: 2027-01-01 04:00:19.804312250 +0000
       Birth: 2027-01-01 03:51:27.756486759 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:51:54 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:00:34 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:00:35 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:00:36 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:00:37 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:37 shop-1 shop[1209]: INFO GET /checkout 200
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Loaded: loaded (/lib/systemd/system/postgresql.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:00:19 UTC
         Main PID: 6440
           CGroup: /system.slice/postgresql.service
                   └─6440 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data

      2027-01-01 03:51:52.676 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
      Jan 01 04:00:19 shop-1 systemd[1]: Stopped postgresql.service.
      Jan 01 04:00:19 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 04:00:19.833 GMT [6440] LOG:  redirecting log output to logging collector process
      2027-01-01 04:00:19.833 GMT [6440] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u shop
    output: |-
      Jan 01 03:51:54 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:51:54 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:52:01 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:52:02 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:52:03 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:52:03 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:52:04 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:52:04 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:52:05 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:57:52 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:57:52 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:54 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:55 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:00 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:00 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:58:02 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:07 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:07 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:58:11 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:11 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:12 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:13 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:17 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:17 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:58:18 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:22 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:22 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:58:26 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:26 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:26 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:27 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:31 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:31 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:58:33 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:37 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:37 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:58:41 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:41 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:42 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:46 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:58:46 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:59:55 shop-1 shop[1209]: ERROR psycopg.errors.QueryCanceled: canceling statement due to statement timeout
      Jan 01 03:59:55 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:00:26 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:00:26 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:28 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:00:29 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:00:30 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:00:31 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:00:31 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:00:31 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:32 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:00:32 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:00:32 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:00:33 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:00:33 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:00:33 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:34 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:00:34 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:00:34 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:00:35 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:00:36 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:00:37 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:37 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u postgresql
    output: |-
      Jan 01 03:51:52 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:51:52.676 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:51:52.676 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
      Jan 01 04:00:19 shop-1 systemd[1]: Stopped postgresql.service.
      Jan 01 04:00:19 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 04:00:19.833 GMT [6440] LOG:  redirecting log output to logging collector process
      2027-01-01 04:00:19.833 GMT [6440] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:00:26 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:27 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:28 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:29 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:30 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:31 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:33 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:33 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:34 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:34 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:34 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:35 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:36 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:37 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:37 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:28:24+00
      2,3750,2027-01-01 03:29:11+00
      3,2500,2027-01-01 03:29:58+00
      4,1250,2027-01-01 03:30:45+00
      5,3750,2027-01-01 03:31:32+00
      6,2500,2027-01-01 03:32:19+00
      7,1250,2027-01-01 03:33:06+00
      8,3750,2027-01-01 03:33:53+00
      9,2500,2027-01-01 03:34:40+00
      10,1250,2027-01-01 03:35:27+00
      11,3750,2027-01-01 03:36:14+00
      12,2500,2027-01-01 03:37:01+00
      13,1250,2027-01-01 03:37:48+00
      14,3750,2027-01-01 03:38:35+00
      15,2500,2027-01-01 03:39:22+00
      16,1250,2027-01-01 03:40:09+00
      17,3750,2027-01-01 03:40:56+00
      18,2500,2027-01-01 03:41:43+00
      19,1250,2027-01-01 03:42:30+00
      20,3750,2027-01-01 03:43:17+00
      21,2500,2027-01-01 03:44:04+00
      22,1250,2027-01-01 03:44:51+00
      23,3750,2027-01-01 03:45:38+00
      24,2500,2027-01-01 03:46:25+00
      25,1250,2027-01-01 03:47:12+00
      26,3750,2027-01-01 03:47:59+00
      27,2500,2027-01-01 03:48:46+00
      28,1250,2027-01-01 03:49:33+00
      29,3750,2027-01-01 03:50:20+00
      30,2500,2027-01-01 03:51:07+00
      31,2500,2027-01-01 03:52:05+00
      32,2500,2027-01-01 04:00:31+00
      33,2500,2027-01-01 04:00:33+00
      34,2500,2027-01-01 04:00:36+00
      35,2500,2027-01-01 04:00:38+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:51 .
      drwxr-xr-x 5 root root  120 Jan  1 03:51 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 04:00 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:51 error.log
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 508174 16269042    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1305  3083843    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: du -ah --max-depth=2 --threshold=64k /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      29M     /var/lib/postgresql/data/base
      560K    /var/lib/postgresql/data/global
      16M     /var/lib/postgresql/data/pg_wal
      46M     /var/lib/postgresql/data
      46M     /var/lib/postgresql
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      redis        802  0.1  0.0  63392 12496 ?        Sl   03:51   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8132 ?        S    03:51   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7924 ?        S    03:51   0:00 nginx: worker process
      root        1209  0.0  0.1 138476 46664 ?        S    03:51   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    6440  0.1  0.0  91668 20988 ?        S    04:00   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres    6449  0.0  0.0  71044  5592 ?        Ss   04:00   0:00 postgres: logger
      postgres    6451  0.0  0.0  91804  6392 ?        Ss   04:00   0:00 postgres: checkpointer
      postgres    6452  0.0  0.0  91804  6648 ?        Ss   04:00   0:00 postgres: background writer
      postgres    6458  0.0  0.0  91668  6868 ?        Ss   04:00   0:00 postgres: walwriter
      postgres    6459  0.0  0.0  93264  9004 ?        Ss   04:00   0:00 postgres: autovacuum launcher
      postgres    6460  0.0  0.0  93096  8456 ?        Ss   04:00   0:00 postgres: logical replication launcher
      postgres    6462  0.0  0.0  94176 12876 ?        Ss   04:00   0:00 postgres: shop shop 10.0.4.23(35908) idle
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=6440,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=6440,fd=7))
  - command: ss -s
    output: |-
      Total: 16
      TCP:   466 (estab 6, closed 454, orphaned 0, timewait 74)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       12        11        1
      INET      13        12        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     4477792    18567016      510248     2469328    20203396
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.3Gi        17Gi       500Mi       2.4Gi        19Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        4193       18311         493        2406       19909
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           4          17           0           2          19
      Swap:              0           0           0
  - command: uptime
    output: ' 04:00:59 up  1:35,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:00:59 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 36231
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 71 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:01:00 UTC 2027
      ;; MSG SIZE  rcvd: 50
