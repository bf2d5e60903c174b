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
      Date: Fri, 01 Jan 2027 04:02:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:51 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:51 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:51 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:02:52 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:02:52 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:02:53 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:02:53 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:02:53 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:02:54 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:55 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:55 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:55 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:56 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:56 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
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
         v:NotBefore: Dec  2 04:00:00 2026 GMT; NotAfter: Mar  2 04:00:00 2027 GMT
      ---
      Server certificate
      -----BEGIN CERTIFICATE-----
      MIIBfzCCASagAwIBAgIDTxpwMAoGCCqGSM49BAMCMBUxEzARBgNVBAMMCkV4YW1w
      bGUgQ0EwHhcNMjYxMjAyMDQwMDAwWhcNMjcwMzAyMDQwMDAwWjAbMRkwFwYDVQQD
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAExpGY
      qW5SOLbk5cZ2NBqV0qdHf9BFWryLNIlJcho0QaU5KRlmxoIA3hYHQe4Utp3YowLX
      VPUrBYKV1Lz34CCfOKNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUzUTgRDgYHllMsTgx3NHzCUi/YzEwHwYDVR0jBBgwFoAUEpgQdMuK
      iMxiXRBoGubgfNc8R4IwCgYIKoZIzj0EAwIDRwAwRAIgGemzYrrqyf3y7nLMc4NB
      ehY/hTtzMJTg/c0jUXDGSVACIBF05kAkm/I0/IQ+s6BmzTJ4iw37yCro+nuDh/Jn
      75f2
      -----END CERTIFICATE-----
      subject=CN = shop.example.com
      issuer=CN = Example CA
      ---
      No client certificate CA names sent
      Peer signing digest: SHA256
      Peer signature type: ECDSA
      Server Temp Key: ECDH, secp384r1, 384 bits
      ---
      SSL handshake has read 943 bytes and written 505 bytes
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
          Session-ID: BA2D183DD9C83714F5EB801DE4D131FAA210E52F8A8C26F7750DFA2E13F38C64
          Session-ID-ctx:
          Master-Key: 9B1273A7B1001A14034ABDDD1FEB0A588DFB3B182BB5FB85C65F9A63C2968F6B62DB9B4CAD6BC649D01957E1F06374E2
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - 83 1e 67 97 c6 d8 15 30-3a 9a 3b 42 56 b2 c1 ba   ..g....0:.;BV...
          0010 - 9f 1e e9 65 16 29 3c e8-bd 1c 8a af 38 68 2c 71   ...e.)<.....8h,q
          0020 - af a4 df 50 ee 2a 7f 60-d2 ed 79 2f 94 cd 2b 7b   ...P.*.`..y/..+{
          0030 - df 07 9e 43 1d c5 f8 ae-91 2b 44 ce a6 c4 05 31   ...C.....+D....1
          0040 - 64 f9 06 a9 c7 a6 cd 76-cf 2b 2d 0f c5 e4 45 6b   d......v.+-...Ek
          0050 - 48 48 25 1f 2b bc 10 7a-87 67 62 87 93 17 5d ee   HH%.+..z.gb...].
          0060 - 08 90 90 0a ad fd a6 ba-75 c8 57 74 35 d4 b6 45   ........u.Wt5..E
          0070 - d5 9b 6b 96 e4 c9 60 a4-cc 95 f0 d3 1e b7 89 4d   ..k...`........M
          0080 - 91 c9 3e 57 3f 7d e1 bb-e1 39 41 e8 9b da bd 85   ..>W?}...9A.....
          0090 - 86 a8 62 f6 4f 0b cf 36-ef 81 fb a7 9c 74 42 d7   ..b.O..6.....tB.
          00a0 - 12 a2 80 80 5d e0 b8 30-8c bb e4 00 ba 1d 40 b4   ....]..0......@.
          00b0 - 28 47 92 75 df c0 ba 2f-e0 f1 24 ea 06 f0 4f 25   (G.u.../..$...O%
          00c0 - f6 51 8e 8d 59 11 e6 a2-60 53 95 eb 91 ad 7f 2c   .Q..Y...`S.....,

          Start Time: 1798776178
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
      notBefore=Dec  2 04:00:00 2026 GMT
      notAfter=Mar  2 04:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=A4:6A:22:23:00:23:CD:C2:43:F2:EB:CD:F3:EC:69:EA:88:8D:77:8D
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
                  Not Before: Dec  2 04:00:00 2026 GMT
                  Not After : Mar  2 04:00:00 2027 GMT
              Subject: CN = shop.example.com
              Subject Public Key Info:
                  Public Key Algorithm: id-ecPublicKey
                      Public-Key: (256 bit)
                      pub:
                          04:c6:91:98:a9:6e:52:38:b6:e4:e5:c6:76:34:1a:
                          95:d2:a7:47:7f:d0:45:5a:bc:8b:34:89:49:72:1a:
                          34:41:a5:39:29:19:66:c6:82:00:de:16:07:41:ee:
                          14:b6:9d:d8:a3:02:d7:54:f5:2b:05:82:95:d4:bc:
                          f7:e0:20:9f:38
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      CD:44:E0:44:38:18:1E:59:4C:B1:38:31:DC:D1:F3:09:48:BF:63:31
                  X509v3 Authority Key Identifier:
                      12:98:10:74:CB:8A:88:CC:62:5D:10:68:1A:E6:E0:7C:D7:3C:47:82
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:19:e9:b3:62:ba:ea:c9:fd:f2:ee:72:cc:73:83:
              41:7a:16:3f:85:3b:73:30:94:e0:fd:cd:23:51:70:c6:49:50:
              02:20:11:74:e6:40:24:9b:f2:34:fc:84:3e:b3:a0:66:cd:32:
              78:8b:0d:fb:c8:2a:e8:fa:7b:83:87:f2:67:ef:97:f6
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec  2 04:00:00 2026 GMT
      notAfter=Mar  2 04:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=A4:6A:22:23:00:23:CD:C2:43:F2:EB:CD:F3:EC:69:EA:88:8D:77:8D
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
                  Not Before: Dec  2 04:00:00 2026 GMT
                  Not After : Mar  2 04:00:00 2027 GMT
              Subject: CN = shop.example.com
              Subject Public Key Info:
                  Public Key Algorithm: id-ecPublicKey
                      Public-Key: (256 bit)
                      pub:
                          04:c6:91:98:a9:6e:52:38:b6:e4:e5:c6:76:34:1a:
                          95:d2:a7:47:7f:d0:45:5a:bc:8b:34:89:49:72:1a:
                          34:41:a5:39:29:19:66:c6:82:00:de:16:07:41:ee:
                          14:b6:9d:d8:a3:02:d7:54:f5:2b:05:82:95:d4:bc:
                          f7:e0:20:9f:38
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      CD:44:E0:44:38:18:1E:59:4C:B1:38:31:DC:D1:F3:09:48:BF:63:31
                  X509v3 Authority Key Identifier:
                      12:98:10:74:CB:8A:88:CC:62:5D:10:68:1A:E6:E0:7C:D7:3C:47:82
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:19:e9:b3:62:ba:ea:c9:fd:f2:ee:72:cc:73:83:
              41:7a:16:3f:85:3b:73:30:94:e0:fd:cd:23:51:70:c6:49:50:
              02:20:11:74:e6:40:24:9b:f2:34:fc:84:3e:b3:a0:66:cd:32:
              78:8b:0d:fb:c8:2a:e8:fa:7b:83:87:f2:67:ef:97:f6
  - command: ls -lah /etc/nginx/tls
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root  80 Jan  1 04:02 .
      drwxr-xr-x 4 root root 100 Jan  1 04:02 ..
      -rw------- 1 root root 241 Jan  1 04:02 shop.key
      -rw-r--r-- 1 root root 579 Jan  1 04:02 shop.pem
  - command: stat /etc/nginx/tls/shop.pem
    output: |2-
        File: /etc/nginx/tls/shop.pem
        Size: 579             Blocks: 8          IO Block: 4096   regular file
      Device: 0,118   Inode: 7           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:02:29.680457959 +0000
      Modify: 2027-01-01 04:02:26.004191324 +0000
      Change: 2027-01-01 04:02:26.004191324 +0000
       Birth: 2027-01-01 04:02:26.004116583 +0000
  - command: stat /etc/nginx/tls/shop.key
    output: |2-
        File: /etc/nginx/tls/shop.key
        Size: 241             Blocks: 8          IO Block: 4096   regular file
      Device: 0,118   Inode: 6           Links: 1
      Access: (0600/-rw-------)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:02:29.680457959 +0000
      Modify: 2027-01-01 04:02:14.240458630 +0000
      Change: 2027-01-01 04:02:14.240458630 +0000
       Birth: 2027-01-01 04:02:14.220458631 +0000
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
      drwxr-xr-x  4 root root  100 Jan  1 04:02 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 04:02 conf.d
      -rw-r--r--  1 root root  199 Jan  1 04:02 nginx.conf
      drwxr-xr-x  2 root root   80 Jan  1 04:02 tls
  - command: ls -lah /etc/nginx/conf.d
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 04:02 .
      drwxr-xr-x 4 root root 100 Jan  1 04:02 ..
      -rw-r--r-- 1 root root 271 Jan  1 04:02 shop.conf
  - command: stat /etc/nginx/nginx.conf
    output: |2-
        File: /etc/nginx/nginx.conf
        Size: 199             Blocks: 8          IO Block: 4096   regular file
      Device: 0,118   Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:02:29.644457960 +0000
      Modify: 2027-01-01 04:02:13.083536489 +0000
      Change: 2027-01-01 04:02:13.083536489 +0000
       Birth: 2027-01-01 04:02:13.083498633 +0000
  - command: stat /etc/nginx/conf.d/shop.conf
    output: |2-
        File: /etc/nginx/conf.d/shop.conf
        Size: 271             Blocks: 8          IO Block: 4096   regular file
      Device: 0,118   Inode: 4           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:02:29.644457960 +0000
      Modify: 2027-01-01 04:02:13.083586233 +0000
      Change: 2027-01-01 04:02:13.083586233 +0000
       Birth: 2027-01-01 04:02:13.083536489 +0000
  - command: pg_isready
    output: 127.0.0.1:5432 - accepting connections
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 04:02:26.688291+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6096
      ,,717,,10,postgres,,,,,2027-01-01 04:02:26.753153+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6096
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,34906,2027-01-01 04:02:41.79039+00,,2027-01-01 04:02:41.836047+00,2027-01-01 04:02:41.836874+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6096
      16384,shop,6096,,10,postgres,psql,127.0.0.1,,38934,2027-01-01 04:03:01.958068+00,2027-01-01 04:03:02.008+00,2027-01-01 04:03:02.008+00,2027-01-01 04:03:02.008005+00,,,active,,746,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6096
      ,,710,,,,,,,,2027-01-01 04:02:26.491726+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6096
      ,,709,,,,,,,,2027-01-01 04:02:26.491482+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6096
      ,,715,,,,,,,,2027-01-01 04:02:26.645658+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6096
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 04:03:02.440044+00,0/100006B8,f,shop,2027-01-01 04:02:26.466697+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/92,6100,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/92,,,,,4/92,6100,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,15,672,0,0,48,0,0,0,48,0,48,48,,,,,0,0,0,0,32768,8192
      16398,public,orders,17,495,0,0,35,465,0,464,35,161,500,35,,,,,0,0,0,0,57344,16384
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,30,7634279
      16384,shop,-1,30,7789927
      1,template1,-1,30,7471619
      4,template0,-1,30,7471619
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
      000000010000000000000010,16777216,2027-01-01 04:02:57+00
      00000001000000000000000F,16777216,2027-01-01 04:02:47+00
      00000001000000000000000E,16777216,2027-01-01 04:02:46+00
      00000001000000000000000D,16777216,2027-01-01 04:02:46+00
      00000001000000000000000C,16777216,2027-01-01 04:02:46+00
      00000001000000000000000B,16777216,2027-01-01 04:02:46+00
      00000001000000000000000A,16777216,2027-01-01 04:02:46+00
      000000010000000000000009,16777216,2027-01-01 04:02:45+00
      000000010000000000000008,16777216,2027-01-01 04:02:45+00
      000000010000000000000007,16777216,2027-01-01 04:02:45+00
      000000010000000000000006,16777216,2027-01-01 04:02:45+00
      000000010000000000000005,16777216,2027-01-01 04:02:45+00
      000000010000000000000004,16777216,2027-01-01 04:02:45+00
      000000010000000000000003,16777216,2027-01-01 04:02:45+00
      000000010000000000000002,16777216,2027-01-01 04:02:44+00
      000000010000000000000001,16777216,2027-01-01 04:02:44+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: |-
      slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
      standby_2,,physical,,,f,f,,,,0/1500718,,extended,,f
  - command: psql --csv -c "select * from pg_stat_replication"
    output: pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,backend_xmin,state,sent_lsn,write_lsn,flush_lsn,replay_lsn,write_lag,flush_lag,replay_lag,sync_priority,sync_state,reply_time
  - command: psql --csv -c "select * from pg_stat_archiver"
    output: |-
      archived_count,last_archived_wal,last_archived_time,failed_count,last_failed_wal,last_failed_time,stats_reset
      0,,,0,,,2027-01-01 04:02:17.04486+00
  - command: psql --csv -c "select * from pg_prepared_xacts"
    output: transaction,gid,prepared,owner,database
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,90,1676,444,340,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,3,0,83,1601,904,823,0,0,0,0,0,0,0,,,0,0,163.801,87.32,0,1,0,0,0,
      16384,shop,2,115,0,17,12824,7432,5484,178,486,0,0,0,0,0,,,0,0,12562.52,327.899,202.194,51,0,0,0,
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
      2027-01-01 04:02:26.465 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 04:02:26.466 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 04:02:26.466 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 04:02:26.466 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 04:02:26.620 GMT [714] LOG:  database system was shut down at 2027-01-01 04:02:25 GMT
      2027-01-01 04:02:26.704 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 04:02:27.477 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 04:02:44.616 GMT [709] LOG:  checkpoints are occurring too frequently (18 seconds apart)
      2027-01-01 04:02:44.616 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:44.616 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:02:44.894 GMT [709] LOG:  checkpoint complete: wrote 941 buffers (45.9%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.259 s, sync=0.001 s, total=0.278 s; sync files=316, longest=0.001 s, average=0.000 s; distance=11262 kB, estimate=11262 kB
      2027-01-01 04:02:44.900 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:44.900 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:45.094 GMT [709] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 04:02:45.094 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:45.094 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:02:45.211 GMT [709] LOG:  checkpoint complete: wrote 2 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.101 s, sync=0.001 s, total=0.118 s; sync files=2, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 04:02:45.246 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:45.246 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:45.246 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:02:45.362 GMT [709] LOG:  checkpoint complete: wrote 2 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.105 s, sync=0.001 s, total=0.116 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=31129 kB
      2027-01-01 04:02:45.425 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:45.425 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:45.425 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:02:45.640 GMT [709] LOG:  checkpoint complete: wrote 4 buffers (0.2%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.206 s, sync=0.001 s, total=0.216 s; sync files=4, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=29655 kB
      2027-01-01 04:02:45.640 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:45.640 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:45.700 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:45.700 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:45.700 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:02:45.830 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.124 s, sync=0.001 s, total=0.131 s; sync files=2, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 04:02:45.835 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:45.835 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:45.984 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:45.984 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:45.984 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:02:46.178 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.182 s, sync=0.001 s, total=0.195 s; sync files=2, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 04:02:46.181 GMT [709] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 04:02:46.181 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:46.359 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:46.359 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:46.359 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:02:46.572 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.203 s, sync=0.001 s, total=0.213 s; sync files=2, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 04:02:46.593 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:46.593 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:46.593 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:02:46.804 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.197 s, sync=0.001 s, total=0.212 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=31129 kB
      2027-01-01 04:02:46.807 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:46.807 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:46.968 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:46.968 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:46.968 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:02:47.149 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.159 s, sync=0.001 s, total=0.181 s; sync files=2, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 04:02:47.149 GMT [709] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 04:02:47.149 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
  - command: ls -lah /var/lib/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x  3 postgres postgres   60 Jan  1 04:02 .
      drwxr-xr-x 28 root     root     4.0K Jan  1 02:28 ..
      drwx------ 19 postgres postgres  540 Jan  1 04:02 data
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 04:02 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 04:02 ..
      -rw-------  1 postgres postgres    3 Jan  1 04:02 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 04:02 base
      -rw-------  1 postgres postgres   42 Jan  1 04:02 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 04:02 global
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 04:02 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 04:02 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 04:02 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 04:02 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_notify
      drwx------  3 postgres postgres   60 Jan  1 04:02 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 04:02 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_twophase
      drwx------  3 postgres postgres  380 Jan  1 04:02 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 04:02 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 04:02 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 04:02 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 04:02 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 04:02 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 256M
      drwx------  3 postgres postgres 380 Jan  1 04:02 .
      drwx------ 19 postgres postgres 540 Jan  1 04:02 ..
      -rw-------  1 postgres postgres 16M Jan  1 04:02 000000010000000000000001
      -rw-------  1 postgres postgres 16M Jan  1 04:02 000000010000000000000002
      -rw-------  1 postgres postgres 16M Jan  1 04:02 000000010000000000000003
      -rw-------  1 postgres postgres 16M Jan  1 04:02 000000010000000000000004
      -rw-------  1 postgres postgres 16M Jan  1 04:02 000000010000000000000005
      -rw-------  1 postgres postgres 16M Jan  1 04:02 000000010000000000000006
      -rw-------  1 postgres postgres 16M Jan  1 04:02 000000010000000000000007
      -rw-------  1 postgres postgres 16M Jan  1 04:02 000000010000000000000008
      -rw-------  1 postgres postgres 16M Jan  1 04:02 000000010000000000000009
      -rw-------  1 postgres postgres 16M Jan  1 04:02 00000001000000000000000A
      -rw-------  1 postgres postgres 16M Jan  1 04:02 00000001000000000000000B
      -rw-------  1 postgres postgres 16M Jan  1 04:02 00000001000000000000000C
      -rw-------  1 postgres postgres 16M Jan  1 04:02 00000001000000000000000D
      -rw-------  1 postgres postgres 16M Jan  1 04:02 00000001000000000000000E
      -rw-------  1 postgres postgres 16M Jan  1 04:02 00000001000000000000000F
      -rw-------  1 postgres postgres 16M Jan  1 04:03 000000010000000000000010
      drwx------  2 postgres postgres  40 Jan  1 04:02 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 8.0K
      drwxr-xr-x 2 postgres postgres   60 Jan  1 04:02 .
      drwxr-xr-x 5 root     root      120 Jan  1 04:02 ..
      -rw------- 1 postgres postgres 6.6K Jan  1 04:02 postgresql.log
  - command: stat /var/lib/postgresql
    output: |2-
        File: /var/lib/postgresql
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,74    Inode: 1           Links: 3
      Access: (0755/drwxr-xr-x)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:03:08.348456276 +0000
      Modify: 2027-01-01 04:02:14.932458600 +0000
      Change: 2027-01-01 04:02:14.932458600 +0000
       Birth: 2027-01-01 04:02:11.308458758 +0000
  - command: stat /var/lib/postgresql/data
    output: |2-
        File: /var/lib/postgresql/data
        Size: 540             Blocks: 0          IO Block: 4096   directory
      Device: 0,74    Inode: 2           Links: 19
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:03:08.452456272 +0000
      Modify: 2027-01-01 04:02:26.460458099 +0000
      Change: 2027-01-01 04:02:26.460458099 +0000
       Birth: 2027-01-01 04:02:14.932458600 +0000
  - command: stat /var/lib/postgresql/data/pg_wal
    output: |2-
        File: /var/lib/postgresql/data/pg_wal
        Size: 380             Blocks: 0          IO Block: 4096   directory
      Device: 0,74    Inode: 3           Links: 3
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:02:47.149114152 +0000
      Modify: 2027-01-01 04:02:47.144457199 +0000
      Change: 2027-01-01 04:02:47.144457199 +0000
       Birth: 2027-01-01 04:02:14.932458600 +0000
  - command: stat /var/lib/postgresql/data/postgresql.conf
    output: |2-
        File: /var/lib/postgresql/data/postgresql.conf
        Size: 256             Blocks: 8          IO Block: 4096   regular file
      Device: 0,74    Inode: 27          Links: 1
      Access: (0600/-rw-------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:02:26.340458104 +0000
      Modify: 2027-01-01 04:02:25.764274535 +0000
      Change: 2027-01-01 04:02:25.764274535 +0000
       Birth: 2027-01-01 04:02:14.938973494 +0000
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
      run_id:2f836a029a1f50041bb18a7c7ae9fdab5b2b7497
      tcp_port:6379
      server_time_usec:1798776189429518
      uptime_in_seconds:41
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3614077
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
      used_memory_rss:12431360
      used_memory_rss_human:11.86M
      used_memory_peak:1073224
      used_memory_peak_human:1.02M
      used_memory_peak_perc:100.22%
      used_memory_overhead:879328
      used_memory_startup:876136
      used_memory_dataset:193896
      used_memory_dataset_perc:98.38%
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
      rss_overhead_ratio:2.64
      rss_overhead_bytes:7725056
      mem_fragmentation_ratio:12.04
      mem_fragmentation_bytes:11398768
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
      rdb_changes_since_last_save:15
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798776148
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
      expire_cycle_cpu_milliseconds:1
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
      total_reads_processed:24
      total_writes_processed:20
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:1
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:6ae8a8a05fe496fef6bdd83cf0cd1cd107ed5f76
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.015413
      used_cpu_user:0.046241
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.015398
      used_cpu_user_main_thread:0.046195

      # Modules

      # Errorstats
      errorstat_ERR:count=3

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=15,expires=14,avg_ttl=86385340
  - command: redis-cli config get '*'
    output: |-
      aof-disable-auto-gc
      no
      tls-session-cache-size
      20480
      lazyfree-lazy-eviction
      no
      dbfilename
      dump.rdb
      zset-max-ziplist-value
      64
      replica-ignore-disk-write-errors
      no
      aof-use-rdb-preamble
      yes
      lazyfree-lazy-expire
      no
      aof-load-truncated
      yes
      cluster-enabled
      no
      appenddirname
      appendonlydir
      lfu-decay-time
      1
      daemonize
      no
      hll-sparse-max-bytes
      3000
      ignore-warnings

      latency-monitor-threshold
      0
      timeout
      0
      bgsave_cpulist

      repl-diskless-load
      disabled
      bind
      127.0.0.1
      save
      5 100
      auto-aof-rewrite-percentage
      100
      crash-memcheck-enabled
      yes
      slave-read-only
      yes
      slave-announce-ip

      tls-client-cert-file

      tls-protocols

      repl-timeout
      60
      list-max-ziplist-size
      -2
      enable-module-command
      no
      slaveof

      tls-ciphers

      lazyfree-lazy-user-del
      no
      list-max-listpack-size
      -2
      maxmemory
      67108864
      unixsocketperm
      0
      tls-auth-clients
      yes
      cluster-announce-tls-port
      0
      hash-max-listpack-value
      64
      dir
      /var/lib/redis
      active-expire-effort
      1
      unixsocket

      masteruser

      loglevel
      notice
      shutdown-on-sigint
      default
      cluster-replica-validity-factor
      10
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      auto-aof-rewrite-min-size
      67108864
      replica-read-only
      yes
      stream-node-max-bytes
      4096
      repl-backlog-ttl
      3600
      rdbchecksum
      yes
      min-slaves-max-lag
      10
      cluster-migration-barrier
      1
      tls-dh-params-file

      aof-timestamp-enabled
      no
      oom-score-adj
      no
      cluster-slave-validity-factor
      10
      logfile
      /var/log/redis/redis-server.log
      set-proc-title
      yes
      bind-source-addr

      tls-prefer-server-ciphers
      no
      slave-announce-port
      0
      tls-client-key-file-pass

      io-threads
      1
      pidfile

      slave-lazy-flush
      no
      replica-announce-port
      0
      replica-ignore-maxmemory
      yes
      shutdown-on-sigterm
      default
      rdb-del-sync-files
      no
      no-appendfsync-on-rewrite
      no
      tcp-keepalive
      300
      supervised
      no
      slowlog-log-slower-than
      10000
      cluster-announce-bus-port
      0
      enable-debug-command
      no
      syslog-enabled
      no
      active-defrag-threshold-upper
      100
      tracking-table-max-keys
      1000000
      repl-ping-replica-period
      10
      server_cpulist

      proto-max-bulk-len
      536870912
      rdb-save-incremental-fsync
      yes
      appendfsync
      everysec
      cluster-allow-pubsubshard-when-down
      yes
      cluster-announce-port
      0
      activedefrag
      no
      shutdown-timeout
      10
      maxmemory-samples
      5
      masterauth

      cluster-config-file
      nodes.conf
      lfu-log-factor
      10
      repl-backlog-size
      1048576
      tls-key-file

      maxmemory-eviction-tenacity
      10
      syslog-ident
      redis
      set-max-intset-entries
      512
      stream-node-max-entries
      100
      cluster-link-sendbuf-limit
      0
      tls-session-caching
      yes
      zset-max-ziplist-entries
      128
      tls-port
      0
      cluster-preferred-endpoint-type
      ip
      cluster-replica-no-failover
      no
      rdbcompression
      yes
      zset-max-listpack-value
      64
      requirepass

      cluster-announce-hostname

      always-show-logo
      no
      propagation-error-behavior
      ignore
      maxclients
      10000
      client-query-buffer-limit
      1073741824
      sanitize-dump-payload
      no
      jemalloc-bg-thread
      yes
      bio_cpulist

      cluster-node-timeout
      15000
      maxmemory-policy
      noeviction
      tls-ca-cert-file

      notify-keyspace-events

      active-defrag-max-scan-fields
      1000
      list-compress-depth
      0
      replica-announce-ip

      protected-mode
      yes
      aof-rewrite-incremental-fsync
      yes
      tls-cluster
      no
      enable-protected-configs
      no
      appendonly
      no
      io-threads-do-reads
      no
      oom-score-adj-values
      0 200 800
      slowlog-max-len
      128
      tls-client-key-file

      lua-time-limit
      5000
      crash-log-enabled
      yes
      hash-max-listpack-entries
      512
      hash-max-ziplist-entries
      512
      databases
      16
      active-defrag-cycle-max
      25
      min-slaves-to-write
      0
      min-replicas-max-lag
      10
      latency-tracking-info-percentiles
      50 99 99.9
      proc-title-template
      {title} {listen-addr} {server-mode}
      dynamic-hz
      yes
      replica-serve-stale-data
      yes
      repl-diskless-sync-max-replicas
      0
      tls-session-cache-timeout
      300
      acl-pubsub-default
      resetchannels
      cluster-announce-ip

      lazyfree-lazy-server-del
      no
      slave-serve-stale-data
      yes
      replica-priority
      100
      port
      6379
      tls-ca-cert-dir

      slave-ignore-maxmemory
      yes
      cluster-allow-replica-migration
      yes
      repl-diskless-sync
      yes
      syslog-facility
      local0
      active-defrag-ignore-bytes
      104857600
      maxmemory-clients
      0
      zset-max-listpack-entries
      128
      repl-diskless-sync-delay
      5
      min-replicas-to-write
      0
      replica-lazy-flush
      no
      active-defrag-cycle-min
      1
      repl-disable-tcp-nodelay
      no
      cluster-port
      0
      hash-max-ziplist-value
      64
      acllog-max-len
      128
      cluster-allow-reads-when-down
      no
      tls-key-file-pass

      disable-thp
      yes
      hz
      10
      tls-ciphersuites

      aof_rewrite_cpulist

      slave-priority
      100
      tcp-backlog
      511
      tls-cert-file

      latency-tracking
      yes
      appendfilename
      appendonly.aof
      stop-writes-on-bgsave-error
      yes
      tls-replication
      no
      activerehashing
      yes
      cluster-slave-no-failover
      no
      aclfile

      busy-reply-threshold
      5000
      active-defrag-threshold-lower
      10
      socket-mark-id
      0
      replicaof

      cluster-require-full-coverage
      yes
      replica-announced
      yes
      repl-ping-slave-period
      10
      lazyfree-lazy-user-flush
      no
  - command: redis-cli dbsize
    output: '15'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:52268 laddr=127.0.0.1:6379 fd=7 name=shop age=27 idle=12 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=10 addr=127.0.0.1:44502 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=0 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798776148'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"probe"' with 1 bytes
      [00.00%] Biggest string found so far '"session:08675d5a"' with 2000 bytes

      -------- summary -------

      Sampled 15 keys in the keyspace!
      Total key length in bytes is 229 (avg len 15.27)

      Biggest string found '"session:08675d5a"' has 2000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      15 strings with 28001 bytes (100.00% of keys, avg size 1866.73)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli scan 0 count 20
    output: |-
      0
      probe
      session:08675d5a
      session:97d9311e
      session:24f84747
      session:38225ac6
      session:9f6b170e
      session:e86ef030
      session:d6b5f3f3
      session:248fe7c6
      session:5ca9777f
      session:98200981
      session:1aafbcf5
      session:ffbdd9ad
      session:8dc912da
      session:fb557c74
  - command: redis-cli randomkey
    output: session:38225ac6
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
      802:C 01 Jan 2027 04:02:28.222 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 04:02:28.222 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 04:02:28.222 # Configuration loaded
      802:M 01 Jan 2027 04:02:28.223 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 04:02:28.223 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 04:02:28.223 # Server initialized
      802:M 01 Jan 2027 04:02:28.223 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 04:02:28.297 * Ready to accept connections
  - command: ls -lah /var/lib/redis
    output: |-
      total 4.0K
      drwxr-xr-x  2 redis redis   40 Jan  1 04:02 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 root root   60 Jan  1 04:02 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      -rw-r--r--  1 root root  128 Jan  1 04:02 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis  60 Jan  1 04:02 .
      drwxr-xr-x 5 root  root  120 Jan  1 04:02 ..
      -rw-r--r-- 1 redis redis 950 Jan  1 04:02 redis-server.log
  - command: stat /var/lib/redis
    output: |2-
        File: /var/lib/redis
        Size: 40              Blocks: 0          IO Block: 4096   directory
      Device: 0,77    Inode: 1           Links: 2
      Access: (0755/drwxr-xr-x)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 04:03:11.108456156 +0000
      Modify: 2027-01-01 04:02:11.380458755 +0000
      Change: 2027-01-01 04:02:13.744458652 +0000
       Birth: 2027-01-01 04:02:11.380458755 +0000
  - command: stat /var/lib/redis/dump.rdb
    output: 'stat: cannot statx ''/var/lib/redis/dump.rdb'': No such file or directory'
  - command: stat /etc/redis/redis.conf
    output: |2-
        File: /etc/redis/redis.conf
        Size: 128             Blocks: 8          IO Block: 4096   regular file
      Device: 0,114   Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:02:28.216458022 +0000
      Modify: 2027-01-01 04:02:13.083641165 +0000
      Change: 2027-01-01 04:02:13.083641165 +0000
       Birth: 2027-01-01 04:02:13.083586233 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:02:31 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:02:55 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:55 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:56 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:56 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:57 shop-1 shop[1209]: INFO GET /checkout 200
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Loaded: loaded (/lib/systemd/system/nginx.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:02:29 UTC
         Main PID: 902
           CGroup: /system.slice/nginx.service
                   └─902 nginx: master process nginx -g daemon off;

      Jan 01 04:02:29 shop-1 systemd[1]: Started nginx.service.
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Loaded: loaded (/lib/systemd/system/postgresql.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:02:26 UTC
         Main PID: 702
           CGroup: /system.slice/postgresql.service
                   └─702 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data

      Jan 01 04:02:26 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 04:02:26.465 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 04:02:26.465 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Loaded: loaded (/lib/systemd/system/redis-server.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:02:27 UTC
         Main PID: 802
           CGroup: /system.slice/redis-server.service
                   └─802 /usr/bin/redis-server 127.0.0.1:6379

      Jan 01 04:02:27 shop-1 systemd[1]: Started redis-server.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 04:02:31 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:02:31 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:02:40 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:02:42 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:42 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:43 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:43 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:43 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:44 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:50 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:50 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:55 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:55 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:55 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:56 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:56 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:57 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: 'Jan 01 04:02:29 shop-1 systemd[1]: Started nginx.service.'
  - command: journalctl -u postgresql
    output: |-
      Jan 01 04:02:26 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 04:02:26.465 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 04:02:26.465 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u redis-server
    output: 'Jan 01 04:02:27 shop-1 systemd[1]: Started redis-server.service.'
  - command: deploy history
    output: |-
      2026-12-25 20:45:13 deployed shop 2.3.0
      2027-01-01 04:02:31 deployed shop 2.4.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 20:45:13 deployed shop 2.3.0
      2027-01-01 04:02:31 deployed shop 2.4.0
  - command: cat /var/log/nginx/error.log
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:02:50 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:50 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:51 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:51 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:51 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:52 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:54 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:54 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:54 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:55 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:55 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:55 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:56 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:56 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:57 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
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
      drwxr-xr-x 2 root root   80 Jan  1 04:02 .
      drwxr-xr-x 4 root root   80 Jan  1 04:02 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 04:02 app.py
      -rw-r--r-- 1 root root   58 Jan  1 04:02 pricing.py
  - command: ls -lah /srv/shop/releases/2.4.0
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:02 .
      drwxr-xr-x 4 root root   80 Jan  1 04:02 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 04:02 app.py
      -rw-r--r-- 1 root root   58 Jan  1 04:02 pricing.py
  - command: stat /srv/shop/current
    output: |2-
        File: /srv/shop/current -> /srv/shop/releases/2.4.0
        Size: 24              Blocks: 0          IO Block: 4096   symbolic link
      Device: 0,94    Inode: 10          Links: 1
      Access: (0777/lrwxrwxrwx)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:02:31.624457874 +0000
      Modify: 2027-01-01 04:02:31.110366124 +0000
      Change: 2027-01-01 04:02:31.110366124 +0000
       Birth: 2027-01-01 04:02:31.110366124 +0000
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:39:01+00
      2,3750,2027-01-01 03:39:48+00
      3,2500,2027-01-01 03:40:35+00
      4,1250,2027-01-01 03:41:22+00
      5,3750,2027-01-01 03:42:09+00
      6,2500,2027-01-01 03:42:56+00
      7,1250,2027-01-01 03:43:43+00
      8,3750,2027-01-01 03:44:30+00
      9,2500,2027-01-01 03:45:17+00
      10,1250,2027-01-01 03:46:04+00
      11,3750,2027-01-01 03:46:51+00
      12,2500,2027-01-01 03:47:38+00
      13,1250,2027-01-01 03:48:25+00
      14,3750,2027-01-01 03:49:12+00
      15,2500,2027-01-01 03:49:59+00
      16,1250,2027-01-01 03:50:46+00
      17,3750,2027-01-01 03:51:33+00
      18,2500,2027-01-01 03:52:20+00
      19,1250,2027-01-01 03:53:07+00
      20,3750,2027-01-01 03:53:54+00
      21,2500,2027-01-01 03:54:41+00
      22,1250,2027-01-01 03:55:28+00
      23,3750,2027-01-01 03:56:15+00
      24,2500,2027-01-01 03:57:02+00
      25,1250,2027-01-01 03:57:49+00
      26,3750,2027-01-01 03:58:36+00
      27,2500,2027-01-01 03:59:23+00
      28,1250,2027-01-01 04:00:10+00
      29,3750,2027-01-01 04:00:57+00
      30,2500,2027-01-01 04:01:44+00
      31,2500,2027-01-01 04:02:44+00
      32,2500,2027-01-01 04:02:52+00
      33,2500,2027-01-01 04:02:54+00
      34,2500,2027-01-01 04:02:56+00
      35,2500,2027-01-01 04:02:58+00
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
      drwxr-xr-x 3 root root 80 Jan  1 04:02 .
      drwxr-xr-x 3 root root 60 Jan  1 04:02 ..
      lrwxrwxrwx 1 root root 24 Jan  1 04:02 current -> /srv/shop/releases/2.4.0
      drwxr-xr-x 4 root root 80 Jan  1 04:02 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 04:02 .
      drwxr-xr-x 3 root root 80 Jan  1 04:02 ..
      drwxr-xr-x 2 root root 80 Jan  1 04:02 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 04:02 2.4.0
  - command: ls -lah /srv/shop/current/
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:02 .
      drwxr-xr-x 4 root root   80 Jan  1 04:02 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 04:02 app.py
      -rw-r--r-- 1 root root   58 Jan  1 04:02 pricing.py
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 04:02 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root       80 Jan  1 04:02 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 04:02 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 04:02 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 04:02 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:02 .
      drwxr-xr-x 5 root root  120 Jan  1 04:02 ..
      -rw-r--r-- 1 root root 1.9K Jan  1 04:02 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:02 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   20K  2.0G   1% /var/log
      /dev/sdb        320M  286M   35M  90% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 510074 16267142    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1323  3083825    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: du -ah --max-depth=2 --threshold=64k /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      29M     /var/lib/postgresql/data/base
      560K    /var/lib/postgresql/data/global
      256M    /var/lib/postgresql/data/pg_wal
      286M    /var/lib/postgresql/data
      286M    /var/lib/postgresql
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.1  0.0  91668 21020 ?        S    04:02   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5664 ?        Ss   04:02   0:00 postgres: logger
      postgres     709  0.1  0.0  91936 22224 ?        Ss   04:02   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6640 ?        Ss   04:02   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6812 ?        Ss   04:02   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9020 ?        Ss   04:02   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8360 ?        Ss   04:02   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12452 ?        Sl   04:02   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8188 ?        S    04:02   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.1  0.0  12288  7960 ?        S    04:02   0:00 nginx: worker process
      root        1209  0.8  0.1 138476 46952 ?        S    04:02   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15680 ?        Ss   04:02   0:00 postgres: reports shop 10.0.4.22(34906) idle
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   222 (estab 4, closed 212, orphaned 0, timewait 123)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     4907116    18042760     1404080     3457628    19774072
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.7Gi        17Gi       1.3Gi       3.3Gi        18Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        4794       17617        1371        3376       19308
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           4          17           1           3          18
      Swap:              0           0           0
  - command: uptime
    output: ' 04:03:16 up  1:38,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: nproc
    output: '2'
  - command: date
    output: Fri Jan  1 04:03:16 UTC 2027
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
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 32733
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 0 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:03:16 UTC 2027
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
- name: after-drop-slot
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:23 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:23 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 37}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:26 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:26 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:26 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:27 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:27 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:28 GMT
      Content-Type: application/json

      {"order": 38}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 39}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 40}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 04:02:26.688291+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6384
      ,,717,,10,postgres,,,,,2027-01-01 04:02:26.753153+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6384
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,34906,2027-01-01 04:02:41.79039+00,,2027-01-01 04:02:41.836047+00,2027-01-01 04:02:41.836874+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6384
      16384,shop,6384,,10,postgres,psql,127.0.0.1,,44568,2027-01-01 04:03:33.832957+00,2027-01-01 04:03:33.927983+00,2027-01-01 04:03:33.927983+00,2027-01-01 04:03:33.927988+00,,,active,,751,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6384
      ,,710,,,,,,,,2027-01-01 04:02:26.491726+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6384
      ,,709,,,,,,,,2027-01-01 04:02:26.491482+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6384
      ,,715,,,,,,,,2027-01-01 04:02:26.645658+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6384
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 04:03:34.064599+00,0/10000C78,f,shop,2027-01-01 04:02:26.466697+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/191,6388,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/191,,,,,4/191,6388,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,30,1392,0,0,48,0,0,0,48,0,48,48,,,,,0,0,0,0,32768,8192
      16398,public,orders,18,530,0,0,40,465,0,464,40,11,505,40,,,,,0,0,0,0,57344,16384
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,35,7634279
      16384,shop,-1,35,7789927
      1,template1,-1,35,7471619
      4,template0,-1,35,7471619
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000010,16777216,2027-01-01 04:03:32+00
      00000001000000000000000F,16777216,2027-01-01 04:02:47+00
      00000001000000000000000E,16777216,2027-01-01 04:02:46+00
      00000001000000000000000D,16777216,2027-01-01 04:02:46+00
      00000001000000000000000C,16777216,2027-01-01 04:02:46+00
      00000001000000000000000B,16777216,2027-01-01 04:02:46+00
      00000001000000000000000A,16777216,2027-01-01 04:02:46+00
      000000010000000000000009,16777216,2027-01-01 04:02:45+00
      000000010000000000000008,16777216,2027-01-01 04:02:45+00
      000000010000000000000007,16777216,2027-01-01 04:02:45+00
      000000010000000000000006,16777216,2027-01-01 04:02:45+00
      000000010000000000000005,16777216,2027-01-01 04:02:45+00
      000000010000000000000004,16777216,2027-01-01 04:02:45+00
      000000010000000000000003,16777216,2027-01-01 04:02:45+00
      000000010000000000000002,16777216,2027-01-01 04:02:44+00
      000000010000000000000001,16777216,2027-01-01 04:02:44+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,2739,774,597,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,5,0,87,1670,1779,837,0,0,0,0,0,0,0,,,0,0,163.801,87.32,0,1,0,0,0,
      16384,shop,2,212,0,17,24721,16690,12310,183,486,0,0,0,0,0,,,0,0,14387.871,435.962,349.414,92,0,0,0,
      1,template1,0,877,0,1029,83848,70381,24155,17554,580,28,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 04:02 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 04:02 ..
      -rw-------  1 postgres postgres    3 Jan  1 04:02 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 04:02 base
      -rw-------  1 postgres postgres   42 Jan  1 04:02 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 04:02 global
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 04:02 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 04:02 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 04:02 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 04:02 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 04:03 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 04:02 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_twophase
      drwx------  3 postgres postgres  380 Jan  1 04:02 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 04:02 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 04:02 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 04:02 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 04:02 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 04:02 postmaster.pid
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:02:31 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:03:30 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:30 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:31 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:31 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:32 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 04:02:31 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:02:31 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:02:40 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:02:42 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:42 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:43 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:43 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:43 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:44 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:50 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:50 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:55 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:55 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:55 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:56 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:56 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:57 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:18 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:18 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:18 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:18 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:19 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:20 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:23 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:23 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:24 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:24 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:25 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:25 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:26 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:26 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:26 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:27 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:27 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:28 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:28 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:28 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:29 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:29 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:30 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:30 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:31 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:31 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:32 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:03:23 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:23 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:24 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:24 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:25 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:25 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:28 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:29 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:29 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:29 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:30 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:30 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:31 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:31 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:32 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:39:01+00
      2,3750,2027-01-01 03:39:48+00
      3,2500,2027-01-01 03:40:35+00
      4,1250,2027-01-01 03:41:22+00
      5,3750,2027-01-01 03:42:09+00
      6,2500,2027-01-01 03:42:56+00
      7,1250,2027-01-01 03:43:43+00
      8,3750,2027-01-01 03:44:30+00
      9,2500,2027-01-01 03:45:17+00
      10,1250,2027-01-01 03:46:04+00
      11,3750,2027-01-01 03:46:51+00
      12,2500,2027-01-01 03:47:38+00
      13,1250,2027-01-01 03:48:25+00
      14,3750,2027-01-01 03:49:12+00
      15,2500,2027-01-01 03:49:59+00
      16,1250,2027-01-01 03:50:46+00
      17,3750,2027-01-01 03:51:33+00
      18,2500,2027-01-01 03:52:20+00
      19,1250,2027-01-01 03:53:07+00
      20,3750,2027-01-01 03:53:54+00
      21,2500,2027-01-01 03:54:41+00
      22,1250,2027-01-01 03:55:28+00
      23,3750,2027-01-01 03:56:15+00
      24,2500,2027-01-01 03:57:02+00
      25,1250,2027-01-01 03:57:49+00
      26,3750,2027-01-01 03:58:36+00
      27,2500,2027-01-01 03:59:23+00
      28,1250,2027-01-01 04:00:10+00
      29,3750,2027-01-01 04:00:57+00
      30,2500,2027-01-01 04:01:44+00
      31,2500,2027-01-01 04:02:44+00
      32,2500,2027-01-01 04:02:52+00
      33,2500,2027-01-01 04:02:54+00
      34,2500,2027-01-01 04:02:56+00
      35,2500,2027-01-01 04:02:58+00
      36,2500,2027-01-01 04:03:20+00
      37,2500,2027-01-01 04:03:26+00
      38,2500,2027-01-01 04:03:28+00
      39,2500,2027-01-01 04:03:31+00
      40,2500,2027-01-01 04:03:33+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:02 .
      drwxr-xr-x 5 root root  120 Jan  1 04:02 ..
      -rw-r--r-- 1 root root 3.8K Jan  1 04:03 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:02 error.log
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 509903 16267313    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1321  3083827    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.1  0.0  91668 21020 ?        S    04:02   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5664 ?        Ss   04:02   0:00 postgres: logger
      postgres     709  0.0  0.0  91936 22224 ?        Ss   04:02   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6640 ?        Ss   04:02   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6812 ?        Ss   04:02   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9068 ?        Ss   04:02   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8360 ?        Ss   04:02   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12476 ?        Sl   04:02   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8188 ?        S    04:02   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.1  0.0  12288  7960 ?        S    04:02   0:00 nginx: worker process
      root        1209  0.6  0.1 138476 46960 ?        S    04:02   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15680 ?        Ss   04:02   0:00 postgres: reports shop 10.0.4.22(34906) idle
  - command: ss -s
    output: |-
      Total: 14
      TCP:   259 (estab 4, closed 249, orphaned 0, timewait 209)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     3964712    18983624      919876     2974796    20716476
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.8Gi        18Gi       898Mi       2.8Gi        19Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        3871       18538         898        2905       20230
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           3          18           0           2          19
      Swap:              0           0           0
  - command: uptime
    output: ' 04:03:41 up  1:38,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:03:41 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 11951
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 0 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:03:42 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-drop-slot-and-checkpoint
  based_on: after-drop-slot
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 42}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:47 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:48 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:48 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:48 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:48 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:48 GMT
      Content-Type: application/json

      {"order": 43}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 44}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 45}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 04:02:26.688291+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6651
      ,,717,,10,postgres,,,,,2027-01-01 04:02:26.753153+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6651
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,34906,2027-01-01 04:02:41.79039+00,,2027-01-01 04:02:41.836047+00,2027-01-01 04:02:41.836874+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6651
      16384,shop,6651,,10,postgres,psql,127.0.0.1,,40030,2027-01-01 04:03:51.064382+00,2027-01-01 04:03:51.095499+00,2027-01-01 04:03:51.095499+00,2027-01-01 04:03:51.095502+00,,,active,,757,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6651
      ,,710,,,,,,,,2027-01-01 04:02:26.491726+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6651
      ,,709,,,,,,,,2027-01-01 04:02:26.491482+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6651
      ,,715,,,,,,,,2027-01-01 04:02:26.645658+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6651
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 04:03:51.242164+00,0/10005FF8,f,shop,2027-01-01 04:02:26.466697+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/292,6655,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/292,,,,,4/292,6655,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,45,2112,0,0,48,0,0,0,48,0,48,48,,,,,0,0,0,0,32768,8192
      16398,public,orders,19,570,0,0,45,465,0,464,45,11,4,45,,,,2027-01-01 04:03:46.792472+00,0,0,0,1,57344,16384
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,41,7634279
      16384,shop,-1,41,7789927
      1,template1,-1,41,7471619
      4,template0,-1,41,7471619
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000011,16777216,2027-01-01 04:02:47+00
      000000010000000000000010,16777216,2027-01-01 04:03:50+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,3813,1106,856,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,5,0,87,1670,1779,837,0,0,0,0,0,0,0,,,0,0,163.801,87.32,0,1,0,0,0,
      16384,shop,2,313,0,17,36927,27012,19316,191,486,0,0,0,0,0,,,0,0,15650.966,663.188,494.75,133,0,0,0,
      1,template1,0,877,0,1029,83848,70381,24155,17554,580,28,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: cat /var/log/postgresql/postgresql.log
    output: |-
      2027-01-01 04:02:26.465 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 04:02:26.466 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 04:02:26.466 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 04:02:26.466 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 04:02:26.620 GMT [714] LOG:  database system was shut down at 2027-01-01 04:02:25 GMT
      2027-01-01 04:02:26.704 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 04:02:27.477 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 04:02:44.616 GMT [709] LOG:  checkpoints are occurring too frequently (18 seconds apart)
      2027-01-01 04:02:44.616 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:44.616 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:02:44.894 GMT [709] LOG:  checkpoint complete: wrote 941 buffers (45.9%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.259 s, sync=0.001 s, total=0.278 s; sync files=316, longest=0.001 s, average=0.000 s; distance=11262 kB, estimate=11262 kB
      2027-01-01 04:02:44.900 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:44.900 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:45.094 GMT [709] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 04:02:45.094 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:45.094 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:02:45.211 GMT [709] LOG:  checkpoint complete: wrote 2 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.101 s, sync=0.001 s, total=0.118 s; sync files=2, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 04:02:45.246 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:45.246 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:45.246 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:02:45.362 GMT [709] LOG:  checkpoint complete: wrote 2 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.105 s, sync=0.001 s, total=0.116 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=31129 kB
      2027-01-01 04:02:45.425 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:45.425 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:45.425 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:02:45.640 GMT [709] LOG:  checkpoint complete: wrote 4 buffers (0.2%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.206 s, sync=0.001 s, total=0.216 s; sync files=4, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=29655 kB
      2027-01-01 04:02:45.640 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:45.640 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:45.700 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:45.700 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:45.700 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:02:45.830 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.124 s, sync=0.001 s, total=0.131 s; sync files=2, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 04:02:45.835 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:45.835 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:45.984 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:45.984 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:45.984 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:02:46.178 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.182 s, sync=0.001 s, total=0.195 s; sync files=2, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 04:02:46.181 GMT [709] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 04:02:46.181 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:46.359 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:46.359 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:46.359 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:02:46.572 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.203 s, sync=0.001 s, total=0.213 s; sync files=2, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 04:02:46.593 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:46.593 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:46.593 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:02:46.804 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.197 s, sync=0.001 s, total=0.212 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=31129 kB
      2027-01-01 04:02:46.807 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:46.807 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:46.968 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:02:46.968 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:02:46.968 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:02:47.149 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.159 s, sync=0.001 s, total=0.181 s; sync files=2, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 04:02:47.149 GMT [709] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 04:02:47.149 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:03:44.668 GMT [709] LOG:  checkpoint starting: immediate force wait
      2027-01-01 04:03:44.807 GMT [709] LOG:  checkpoint complete: wrote 10 buffers (0.5%); 0 WAL file(s) added, 14 removed, 1 recycled; write=0.001 s, sync=0.001 s, total=0.140 s; sync files=8, longest=0.001 s, average=0.000 s; distance=16387 kB, estimate=31129 kB
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 04:02 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 04:02 ..
      -rw-------  1 postgres postgres    3 Jan  1 04:02 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 04:02 base
      -rw-------  1 postgres postgres   42 Jan  1 04:02 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 04:02 global
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 04:02 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 04:02 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 04:03 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 04:02 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 04:03 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 04:02 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_twophase
      drwx------  3 postgres postgres  100 Jan  1 04:03 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 04:02 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 04:02 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 04:02 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 04:02 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 04:02 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 32M
      drwx------  3 postgres postgres 100 Jan  1 04:03 .
      drwx------ 19 postgres postgres 540 Jan  1 04:02 ..
      -rw-------  1 postgres postgres 16M Jan  1 04:03 000000010000000000000010
      -rw-------  1 postgres postgres 16M Jan  1 04:02 000000010000000000000011
      drwx------  2 postgres postgres  40 Jan  1 04:02 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 8.0K
      drwxr-xr-x 2 postgres postgres   60 Jan  1 04:02 .
      drwxr-xr-x 5 root     root      120 Jan  1 04:02 ..
      -rw------- 1 postgres postgres 6.9K Jan  1 04:03 postgresql.log
  - command: stat /var/lib/postgresql/data/pg_wal
    output: |2-
        File: /var/lib/postgresql/data/pg_wal
        Size: 100             Blocks: 0          IO Block: 4096   directory
      Device: 0,74    Inode: 3           Links: 3
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:03:44.800454690 +0000
      Modify: 2027-01-01 04:03:44.792454691 +0000
      Change: 2027-01-01 04:03:44.792454691 +0000
       Birth: 2027-01-01 04:02:14.932458600 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:02:31 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:03:49 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:49 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:49 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:50 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:50 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 04:02:31 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:02:31 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:02:40 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:02:42 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:42 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:43 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:43 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:43 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:44 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:50 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:50 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:55 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:55 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:55 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:56 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:56 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:57 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:18 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:18 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:18 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:18 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:19 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:20 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:23 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:23 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:24 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:24 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:25 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:25 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:26 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:26 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:26 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:27 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:27 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:28 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:28 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:28 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:29 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:29 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:30 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:30 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:31 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:31 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:32 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:43 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:43 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:43 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:44 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:44 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:44 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:47 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:47 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:47 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:47 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:47 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:47 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:47 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:48 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:48 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:48 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:48 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:48 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:48 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:48 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:49 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:49 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:49 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:49 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:49 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:50 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:50 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:03:47 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:47 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:47 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:47 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:47 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:47 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:48 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:48 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:49 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:49 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:49 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:49 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:49 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:50 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:50 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:39:01+00
      2,3750,2027-01-01 03:39:48+00
      3,2500,2027-01-01 03:40:35+00
      4,1250,2027-01-01 03:41:22+00
      5,3750,2027-01-01 03:42:09+00
      6,2500,2027-01-01 03:42:56+00
      7,1250,2027-01-01 03:43:43+00
      8,3750,2027-01-01 03:44:30+00
      9,2500,2027-01-01 03:45:17+00
      10,1250,2027-01-01 03:46:04+00
      11,3750,2027-01-01 03:46:51+00
      12,2500,2027-01-01 03:47:38+00
      13,1250,2027-01-01 03:48:25+00
      14,3750,2027-01-01 03:49:12+00
      15,2500,2027-01-01 03:49:59+00
      16,1250,2027-01-01 03:50:46+00
      17,3750,2027-01-01 03:51:33+00
      18,2500,2027-01-01 03:52:20+00
      19,1250,2027-01-01 03:53:07+00
      20,3750,2027-01-01 03:53:54+00
      21,2500,2027-01-01 03:54:41+00
      22,1250,2027-01-01 03:55:28+00
      23,3750,2027-01-01 03:56:15+00
      24,2500,2027-01-01 03:57:02+00
      25,1250,2027-01-01 03:57:49+00
      26,3750,2027-01-01 03:58:36+00
      27,2500,2027-01-01 03:59:23+00
      28,1250,2027-01-01 04:00:10+00
      29,3750,2027-01-01 04:00:57+00
      30,2500,2027-01-01 04:01:44+00
      31,2500,2027-01-01 04:02:44+00
      32,2500,2027-01-01 04:02:52+00
      33,2500,2027-01-01 04:02:54+00
      34,2500,2027-01-01 04:02:56+00
      35,2500,2027-01-01 04:02:58+00
      36,2500,2027-01-01 04:03:20+00
      37,2500,2027-01-01 04:03:26+00
      38,2500,2027-01-01 04:03:28+00
      39,2500,2027-01-01 04:03:31+00
      40,2500,2027-01-01 04:03:33+00
      41,2500,2027-01-01 04:03:45+00
      42,2500,2027-01-01 04:03:48+00
      43,2500,2027-01-01 04:03:49+00
      44,2500,2027-01-01 04:03:50+00
      45,2500,2027-01-01 04:03:50+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:02 .
      drwxr-xr-x 5 root root  120 Jan  1 04:02 ..
      -rw-r--r-- 1 root root 5.6K Jan  1 04:03 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:02 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   24K  2.0G   1% /var/log
      /dev/sdb        320M   62M  259M  20% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 509920 16267296    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1307  3083841    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: du -ah --max-depth=2 --threshold=64k /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      29M     /var/lib/postgresql/data/base
      560K    /var/lib/postgresql/data/global
      32M     /var/lib/postgresql/data/pg_wal
      62M     /var/lib/postgresql/data
      62M     /var/lib/postgresql
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.2  0.0  91668 21020 ?        S    04:02   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5664 ?        Ss   04:02   0:00 postgres: logger
      postgres     709  0.1  0.0  91936 22288 ?        Ss   04:02   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6644 ?        Ss   04:02   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6812 ?        Ss   04:02   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9068 ?        Ss   04:02   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8360 ?        Ss   04:02   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12504 ?        Sl   04:02   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8188 ?        S    04:02   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.2  0.0  12288  7960 ?        S    04:02   0:00 nginx: worker process
      root        1209  0.6  0.1 138476 46964 ?        S    04:02   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15680 ?        Ss   04:02   0:00 postgres: reports shop 10.0.4.22(34906) idle
  - command: ss -s
    output: |-
      Total: 14
      TCP:   268 (estab 4, closed 258, orphaned 0, timewait 230)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     3087008    19844364      288980     2360692    21594180
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       2.9Gi        18Gi       282Mi       2.3Gi        20Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        3017       19377         282        2304       21085
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           2          18           0           2          20
      Swap:              0           0           0
  - command: uptime
    output: ' 04:03:55 up  1:38,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:03:55 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 12492
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 4 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:03:55 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-remove-wal
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:23 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 37}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:26 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:26 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:26 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:27 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:27 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:28 GMT
      Content-Type: application/json

      {"order": 38}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 39}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 40}
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 84 ms: Couldn''t connect to server'
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 04:02:26.637134+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6383
      ,,717,,10,postgres,,,,,2027-01-01 04:02:26.694157+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6383
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,34860,2027-01-01 04:02:41.016327+00,,2027-01-01 04:02:41.055671+00,2027-01-01 04:02:41.056692+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6383
      16384,shop,6383,,10,postgres,psql,127.0.0.1,,44548,2027-01-01 04:03:33.713908+00,2027-01-01 04:03:33.730309+00,2027-01-01 04:03:33.730309+00,2027-01-01 04:03:33.73031+00,,,active,,752,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6383
      ,,710,,,,,,,,2027-01-01 04:02:26.461687+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6383
      ,,709,,,,,,,,2027-01-01 04:02:26.446642+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6383
      ,,715,,,,,,,,2027-01-01 04:02:26.636851+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6383
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 04:03:33.892009+00,0/11000CE0,f,shop,2027-01-01 04:02:26.425189+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/192,6387,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/192,,,,,4/192,6387,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,30,1392,0,0,48,0,0,0,48,0,48,48,,,,,0,0,0,0,32768,8192
      16398,public,orders,19,561,0,0,40,496,0,495,40,42,536,40,,,,,0,0,0,0,57344,16384
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,36,7634279
      16384,shop,-1,36,7789927
      1,template1,-1,36,7471619
      4,template0,-1,36,7471619
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000011,16777216,2027-01-01 04:03:32+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,2743,779,598,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,5,0,87,1670,1779,837,0,0,0,0,0,0,0,,,0,0,89.513,66.486,0,1,0,0,0,
      16384,shop,2,213,0,17,24879,16765,12353,183,517,0,0,0,0,0,,,0,0,14569.729,510.512,367.379,92,0,0,0,
      1,template1,0,877,0,1029,83848,70381,24155,17554,580,28,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 04:02 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 04:02 ..
      -rw-------  1 postgres postgres    3 Jan  1 04:02 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 04:02 base
      -rw-------  1 postgres postgres   42 Jan  1 04:02 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 04:02 global
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 04:02 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 04:02 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 04:02 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 04:02 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_notify
      drwx------  3 postgres postgres   60 Jan  1 04:02 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 04:02 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 04:03 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 04:02 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 04:02 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 04:02 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 04:02 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 04:02 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 04:03 .
      drwx------ 19 postgres postgres 540 Jan  1 04:02 ..
      -rw-------  1 postgres postgres 16M Jan  1 04:03 000000010000000000000011
      drwx------  2 postgres postgres  40 Jan  1 04:02 archive_status
  - command: stat /var/lib/postgresql/data/pg_wal
    output: |2-
        File: /var/lib/postgresql/data/pg_wal
        Size: 80              Blocks: 0          IO Block: 4096   directory
      Device: 0,61    Inode: 3           Links: 3
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:03:35.176455109 +0000
      Modify: 2027-01-01 04:03:25.676455522 +0000
      Change: 2027-01-01 04:03:25.676455522 +0000
       Birth: 2027-01-01 04:02:14.316458627 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:02:30 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:03:29 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:30 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:31 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:31 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:32 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 04:02:30 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:02:30 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:02:40 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:02:41 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:41 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:42 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:42 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:43 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:43 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:50 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:50 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:50 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:55 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:55 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:56 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:17 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:18 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:18 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:18 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:19 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:19 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:23 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:24 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:24 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:25 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:25 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:25 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:26 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:26 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:26 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:27 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:27 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:28 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:28 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:28 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:29 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:29 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:29 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:30 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:31 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:31 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:32 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:03:23 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:24 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:24 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:25 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:25 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:25 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:28 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:28 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:29 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:29 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:29 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:30 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:31 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:31 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:32 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:39:00+00
      2,3750,2027-01-01 03:39:47+00
      3,2500,2027-01-01 03:40:34+00
      4,1250,2027-01-01 03:41:21+00
      5,3750,2027-01-01 03:42:08+00
      6,2500,2027-01-01 03:42:55+00
      7,1250,2027-01-01 03:43:42+00
      8,3750,2027-01-01 03:44:29+00
      9,2500,2027-01-01 03:45:16+00
      10,1250,2027-01-01 03:46:03+00
      11,3750,2027-01-01 03:46:50+00
      12,2500,2027-01-01 03:47:37+00
      13,1250,2027-01-01 03:48:24+00
      14,3750,2027-01-01 03:49:11+00
      15,2500,2027-01-01 03:49:58+00
      16,1250,2027-01-01 03:50:45+00
      17,3750,2027-01-01 03:51:32+00
      18,2500,2027-01-01 03:52:19+00
      19,1250,2027-01-01 03:53:06+00
      20,3750,2027-01-01 03:53:53+00
      21,2500,2027-01-01 03:54:40+00
      22,1250,2027-01-01 03:55:27+00
      23,3750,2027-01-01 03:56:14+00
      24,2500,2027-01-01 03:57:01+00
      25,1250,2027-01-01 03:57:48+00
      26,3750,2027-01-01 03:58:35+00
      27,2500,2027-01-01 03:59:22+00
      28,1250,2027-01-01 04:00:09+00
      29,3750,2027-01-01 04:00:56+00
      30,2500,2027-01-01 04:01:43+00
      31,2500,2027-01-01 04:02:44+00
      32,2500,2027-01-01 04:02:52+00
      33,2500,2027-01-01 04:02:53+00
      34,2500,2027-01-01 04:02:55+00
      35,2500,2027-01-01 04:02:57+00
      36,2500,2027-01-01 04:03:20+00
      37,2500,2027-01-01 04:03:26+00
      38,2500,2027-01-01 04:03:28+00
      39,2500,2027-01-01 04:03:30+00
      40,2500,2027-01-01 04:03:32+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:02 .
      drwxr-xr-x 5 root root  120 Jan  1 04:02 ..
      -rw-r--r-- 1 root root 3.8K Jan  1 04:03 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:02 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   20K  2.0G   1% /var/log
      /dev/sdb        320M   62M  259M  20% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 509903 16267313    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1309  3083839    1% /var/lib/postgresql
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
      postgres     702  0.1  0.0  91668 21096 ?        S    04:02   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5516 ?        Ss   04:02   0:00 postgres: logger
      postgres     709  0.0  0.0  91936 22552 ?        Ss   04:02   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6488 ?        Ss   04:02   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6752 ?        Ss   04:02   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9124 ?        Ss   04:02   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8336 ?        Ss   04:02   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12516 ?        Sl   04:02   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8196 ?        S    04:02   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.1  0.0  12288  7884 ?        S    04:02   0:00 nginx: worker process
      root        1209  0.6  0.1 138476 46760 ?        S    04:02   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15736 ?        Ss   04:02   0:00 postgres: reports shop 10.0.4.22(34860) idle
  - command: ss -s
    output: |-
      Total: 14
      TCP:   263 (estab 4, closed 253, orphaned 0, timewait 208)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     3973420    18975312      919876     2974268    20707768
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.8Gi        18Gi       898Mi       2.8Gi        19Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        3880       18530         898        2904       20222
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           3          18           0           2          19
      Swap:              0           0           0
  - command: uptime
    output: ' 04:03:41 up  1:38,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:03:41 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 60064
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 7 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:03:41 UTC 2027
      ;; MSG SIZE  rcvd: 50
