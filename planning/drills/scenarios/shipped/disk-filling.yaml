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
- after_seconds: 90
  kind: note
  text: 'From this week''s change calendar, all done: the mail relay was patched, the second database standby was retired,
    and the office VPN got a new certificate.'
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
      Date: Fri, 01 Jan 2027 04:22:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:10 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:10 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:10 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:10 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:10 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:11 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:13 GMT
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
      MIIBgDCCASagAwIBAgIDTxpwMAoGCCqGSM49BAMCMBUxEzARBgNVBAMMCkV4YW1w
      bGUgQ0EwHhcNMjYxMjAyMDQwMDAwWhcNMjcwMzAyMDQwMDAwWjAbMRkwFwYDVQQD
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEhgZ2
      6BAAoGeSisMd1hbbGP4dK+IyP2w3ZnmC6BFQTswYgZoP2h1ANPm6fe8ABnaNaaee
      lBEatoxCROyk1s8aHKNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUaqj0Qac+g6/3Nzu3jf+t7LT14H4wHwYDVR0jBBgwFoAUzuo21v5l
      ykCxIRElbbEh734ul9cwCgYIKoZIzj0EAwIDSAAwRQIgfAUCzGxLnkPL+w5y9iEK
      fflt+faQKRwc9/HP4PaveWACIQCDZ0KPdBE7DmqfCDBF9XO0lbstsbMPS7KcWlDF
      FKwEdQ==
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
          Session-ID: 2C9E17384E4B7A7054B138DCE6C6E22D206DEB1FE881A44686E18C243D0E546B
          Session-ID-ctx:
          Master-Key: F77E1B2A389DA4CC2EF692A1EED6A301CE5E65CE46CF34DCAF13357AD56AA66C322C13CDF30A01B9231DB50A3A12717E
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - 97 50 c4 81 2b 34 83 e9-28 6d 6c 22 33 10 20 19   .P..+4..(ml"3. .
          0010 - 2c 9d d8 e2 09 99 fe 6f-97 cb 95 9e 1a 03 4b c6   ,......o......K.
          0020 - ec f7 99 a0 e7 c2 d9 5a-5f 1b b7 8c 72 23 bd 3f   .......Z_...r#.?
          0030 - e8 82 ff 19 4a 01 5f ad-da 3e b2 15 95 fc 27 1e   ....J._..>....'.
          0040 - 8c 06 12 4c 15 83 f8 4d-9e 2e 56 8c 8c e1 48 31   ...L...M..V...H1
          0050 - 69 01 d3 14 56 de c8 70-38 d3 23 db 8f 73 7c 9a   i...V..p8.#..s|.
          0060 - f1 95 ec cc 0f ab bc 74-67 28 ac 26 a5 64 27 86   .......tg(.&.d'.
          0070 - 19 d7 98 76 20 f2 d9 e2-ee 46 79 9f 2d 9b 51 4b   ...v ....Fy.-.QK
          0080 - 2b 70 fd ba 61 6c a8 27-e7 3c 99 d0 c4 8e 15 fc   +p..al.'.<......
          0090 - e3 3f 85 f9 6f 58 66 38-dc 08 24 73 56 23 59 ca   .?..oXf8..$sV#Y.
          00a0 - 81 63 a5 cb ac e4 c9 46-f1 4d d0 5a f8 73 1b 14   .c.....F.M.Z.s..
          00b0 - 9f 89 83 d5 3d 6d e8 e6-c0 4e 80 bf d1 08 36 ba   ....=m...N....6.
          00c0 - be 67 47 1b ed 4b 0f d0-37 c7 72 cf 83 20 04 d4   .gG..K..7.r.. ..

          Start Time: 1798777333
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
      SHA1 Fingerprint=2D:1E:90:FF:92:0E:A5:C1:26:18:51:0A:E2:6D:76:21:3D:5F:11:CD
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
                          04:86:06:76:e8:10:00:a0:67:92:8a:c3:1d:d6:16:
                          db:18:fe:1d:2b:e2:32:3f:6c:37:66:79:82:e8:11:
                          50:4e:cc:18:81:9a:0f:da:1d:40:34:f9:ba:7d:ef:
                          00:06:76:8d:69:a7:9e:94:11:1a:b6:8c:42:44:ec:
                          a4:d6:cf:1a:1c
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      6A:A8:F4:41:A7:3E:83:AF:F7:37:3B:B7:8D:FF:AD:EC:B4:F5:E0:7E
                  X509v3 Authority Key Identifier:
                      CE:EA:36:D6:FE:65:CA:40:B1:21:11:25:6D:B1:21:EF:7E:2E:97:D7
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:45:02:20:7c:05:02:cc:6c:4b:9e:43:cb:fb:0e:72:f6:21:
              0a:7d:f9:6d:f9:f6:90:29:1c:1c:f7:f1:cf:e0:f6:af:79:60:
              02:21:00:83:67:42:8f:74:11:3b:0e:6a:9f:08:30:45:f5:73:
              b4:95:bb:2d:b1:b3:0f:4b:b2:9c:5a:50:c5:14:ac:04:75
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec  2 04:00:00 2026 GMT
      notAfter=Mar  2 04:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=2D:1E:90:FF:92:0E:A5:C1:26:18:51:0A:E2:6D:76:21:3D:5F:11:CD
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
                          04:86:06:76:e8:10:00:a0:67:92:8a:c3:1d:d6:16:
                          db:18:fe:1d:2b:e2:32:3f:6c:37:66:79:82:e8:11:
                          50:4e:cc:18:81:9a:0f:da:1d:40:34:f9:ba:7d:ef:
                          00:06:76:8d:69:a7:9e:94:11:1a:b6:8c:42:44:ec:
                          a4:d6:cf:1a:1c
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      6A:A8:F4:41:A7:3E:83:AF:F7:37:3B:B7:8D:FF:AD:EC:B4:F5:E0:7E
                  X509v3 Authority Key Identifier:
                      CE:EA:36:D6:FE:65:CA:40:B1:21:11:25:6D:B1:21:EF:7E:2E:97:D7
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:45:02:20:7c:05:02:cc:6c:4b:9e:43:cb:fb:0e:72:f6:21:
              0a:7d:f9:6d:f9:f6:90:29:1c:1c:f7:f1:cf:e0:f6:af:79:60:
              02:21:00:83:67:42:8f:74:11:3b:0e:6a:9f:08:30:45:f5:73:
              b4:95:bb:2d:b1:b3:0f:4b:b2:9c:5a:50:c5:14:ac:04:75
  - command: ls -lah /etc/nginx/tls
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root  80 Jan  1 04:21 .
      drwxr-xr-x 4 root root 100 Jan  1 04:21 ..
      -rw------- 1 root root 241 Jan  1 04:21 shop.key
      -rw-r--r-- 1 root root 583 Jan  1 04:21 shop.pem
  - command: stat /etc/nginx/tls/shop.pem
    output: |2-
        File: /etc/nginx/tls/shop.pem
        Size: 583             Blocks: 8          IO Block: 4096   regular file
      Device: 0,142   Inode: 7           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:21:51.580407405 +0000
      Modify: 2027-01-01 04:21:49.958033694 +0000
      Change: 2027-01-01 04:21:49.958033694 +0000
       Birth: 2027-01-01 04:21:49.957979282 +0000
  - command: stat /etc/nginx/tls/shop.key
    output: |2-
        File: /etc/nginx/tls/shop.key
        Size: 241             Blocks: 8          IO Block: 4096   regular file
      Device: 0,142   Inode: 6           Links: 1
      Access: (0600/-rw-------)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:21:51.580407405 +0000
      Modify: 2027-01-01 04:21:43.210293636 +0000
      Change: 2027-01-01 04:21:43.210293636 +0000
       Birth: 2027-01-01 04:21:43.204407769 +0000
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
      drwxr-xr-x  4 root root  100 Jan  1 04:21 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 04:21 conf.d
      -rw-r--r--  1 root root  199 Jan  1 04:21 nginx.conf
      drwxr-xr-x  2 root root   80 Jan  1 04:21 tls
  - command: ls -lah /etc/nginx/conf.d
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 04:21 .
      drwxr-xr-x 4 root root 100 Jan  1 04:21 ..
      -rw-r--r-- 1 root root 271 Jan  1 04:21 shop.conf
  - command: stat /etc/nginx/nginx.conf
    output: |2-
        File: /etc/nginx/nginx.conf
        Size: 199             Blocks: 8          IO Block: 4096   regular file
      Device: 0,142   Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:21:51.492407409 +0000
      Modify: 2027-01-01 04:21:42.270565416 +0000
      Change: 2027-01-01 04:21:42.270565416 +0000
       Birth: 2027-01-01 04:21:42.270442042 +0000
  - command: stat /etc/nginx/conf.d/shop.conf
    output: |2-
        File: /etc/nginx/conf.d/shop.conf
        Size: 271             Blocks: 8          IO Block: 4096   regular file
      Device: 0,142   Inode: 4           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:21:51.492407409 +0000
      Modify: 2027-01-01 04:21:42.270639917 +0000
      Change: 2027-01-01 04:21:42.270639917 +0000
       Birth: 2027-01-01 04:21:42.270565416 +0000
  - command: pg_isready
    output: 127.0.0.1:5432 - accepting connections
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,713,,,,,,,,2027-01-01 04:21:50.088265+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6096
      ,,714,,10,postgres,,,,,2027-01-01 04:21:50.08853+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6096
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,52090,2027-01-01 04:21:58.39873+00,,2027-01-01 04:21:58.406433+00,2027-01-01 04:21:58.407767+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6096
      16384,shop,6096,,10,postgres,psql,127.0.0.1,,33494,2027-01-01 04:22:15.27296+00,2027-01-01 04:22:15.290171+00,2027-01-01 04:22:15.290171+00,2027-01-01 04:22:15.290174+00,,,active,,747,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6096
      ,,710,,,,,,,,2027-01-01 04:21:50.074881+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6096
      ,,709,,,,,,,,2027-01-01 04:21:50.071202+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6096
      ,,712,,,,,,,,2027-01-01 04:21:50.081418+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6096
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 04:22:15.452824+00,0/11000938,f,shop,2027-01-01 04:21:50.069227+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/95,6100,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/95,,,,,4/95,6100,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,15,672,0,0,48,0,0,0,48,0,48,48,,,,,0,0,0,0,32768,8192
      16398,public,orders,18,526,0,0,35,496,0,495,35,42,531,35,,,,,0,0,0,0,57344,16384
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,31,7634279
      16384,shop,-1,31,7789927
      1,template1,-1,31,7471619
      4,template0,-1,31,7471619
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
      000000010000000000000011,16777216,2027-01-01 04:22:13+00
      000000010000000000000010,16777216,2027-01-01 04:22:04+00
      00000001000000000000000F,16777216,2027-01-01 04:22:04+00
      00000001000000000000000E,16777216,2027-01-01 04:22:04+00
      00000001000000000000000D,16777216,2027-01-01 04:22:03+00
      00000001000000000000000C,16777216,2027-01-01 04:22:03+00
      00000001000000000000000B,16777216,2027-01-01 04:22:03+00
      00000001000000000000000A,16777216,2027-01-01 04:22:03+00
      000000010000000000000009,16777216,2027-01-01 04:22:03+00
      000000010000000000000008,16777216,2027-01-01 04:22:02+00
      000000010000000000000007,16777216,2027-01-01 04:22:02+00
      000000010000000000000006,16777216,2027-01-01 04:22:02+00
      000000010000000000000005,16777216,2027-01-01 04:22:02+00
      000000010000000000000004,16777216,2027-01-01 04:22:01+00
      000000010000000000000003,16777216,2027-01-01 04:22:01+00
      000000010000000000000002,16777216,2027-01-01 04:22:01+00
      000000010000000000000001,16777216,2027-01-01 04:22:00+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: |-
      slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
      standby_2,,physical,,,f,f,,,,0/1500718,,extended,,f
  - command: psql --csv -c "select * from pg_stat_replication"
    output: pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,backend_xmin,state,sent_lsn,write_lsn,flush_lsn,replay_lsn,write_lag,flush_lag,replay_lag,sync_priority,sync_state,reply_time
  - command: psql --csv -c "select * from pg_stat_archiver"
    output: |-
      archived_count,last_archived_wal,last_archived_time,failed_count,last_failed_wal,last_failed_time,stats_reset
      0,,,0,,,2027-01-01 04:21:45.428577+00
  - command: psql --csv -c "select * from pg_prepared_xacts"
    output: transaction,gid,prepared,owner,database
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,90,1701,450,346,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,3,0,83,1601,904,823,0,0,0,0,0,0,0,,,0,0,81.832,38.901,0,1,0,0,0,
      16384,shop,2,118,0,17,13040,7528,5547,178,517,0,0,0,0,0,,,0,0,12615.881,1114.469,194.29,52,0,0,0,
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
      2027-01-01 04:21:50.068 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 04:21:50.068 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 04:21:50.068 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 04:21:50.068 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 04:21:50.075 GMT [711] LOG:  database system was shut down at 2027-01-01 04:21:49 GMT
      2027-01-01 04:21:50.081 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 04:21:50.680 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 04:22:00.744 GMT [709] LOG:  checkpoints are occurring too frequently (10 seconds apart)
      2027-01-01 04:22:00.744 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:00.744 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:01.235 GMT [709] LOG:  checkpoint complete: wrote 941 buffers (45.9%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.389 s, sync=0.001 s, total=0.492 s; sync files=316, longest=0.001 s, average=0.001 s; distance=11262 kB, estimate=11262 kB
      2027-01-01 04:22:01.236 GMT [709] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 04:22:01.236 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:01.443 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:01.443 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:01.443 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:01.636 GMT [709] LOG:  checkpoint complete: wrote 2 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.101 s, sync=0.001 s, total=0.193 s; sync files=2, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 04:22:01.781 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:01.781 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:01.781 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:02.011 GMT [709] LOG:  checkpoint complete: wrote 2 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.101 s, sync=0.001 s, total=0.231 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=31129 kB
      2027-01-01 04:22:02.058 GMT [709] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 04:22:02.058 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:02.058 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:02.370 GMT [709] LOG:  checkpoint complete: wrote 4 buffers (0.2%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.303 s, sync=0.001 s, total=0.312 s; sync files=4, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=29655 kB
      2027-01-01 04:22:02.385 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:02.385 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:02.385 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:02.669 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.205 s, sync=0.001 s, total=0.285 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=28327 kB
      2027-01-01 04:22:02.681 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:02.681 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:02.681 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:02.894 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.203 s, sync=0.001 s, total=0.214 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=27133 kB
      2027-01-01 04:22:02.908 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:02.908 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:02.908 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:03.113 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.205 s, sync=0.001 s, total=0.206 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=26058 kB
      2027-01-01 04:22:03.123 GMT [709] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 04:22:03.123 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:03.123 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:03.331 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.205 s, sync=0.001 s, total=0.208 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=25091 kB
      2027-01-01 04:22:03.342 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:03.342 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:03.342 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:03.609 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.177 s, sync=0.001 s, total=0.268 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=24220 kB
      2027-01-01 04:22:03.609 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:03.609 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:03.674 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:03.674 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:03.674 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:03.913 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.206 s, sync=0.001 s, total=0.240 s; sync files=2, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 04:22:03.927 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:03.927 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:03.927 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:04.195 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.138 s, sync=0.001 s, total=0.268 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=31129 kB
      2027-01-01 04:22:04.195 GMT [709] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 04:22:04.195 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:04.312 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:04.312 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:04.312 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:04.605 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.208 s, sync=0.001 s, total=0.293 s; sync files=2, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 04:22:04.616 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:04.616 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:04.616 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:04.937 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.202 s, sync=0.001 s, total=0.322 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=31129 kB
  - command: ls -lah /var/lib/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x  3 postgres postgres   60 Jan  1 04:21 .
      drwxr-xr-x 28 root     root     4.0K Jan  1 02:28 ..
      drwx------ 19 postgres postgres  540 Jan  1 04:21 data
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 04:21 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 04:21 ..
      -rw-------  1 postgres postgres    3 Jan  1 04:21 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 04:21 base
      -rw-------  1 postgres postgres   42 Jan  1 04:21 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 04:21 global
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 04:21 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 04:21 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 04:22 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 04:21 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_notify
      drwx------  3 postgres postgres   60 Jan  1 04:22 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 04:21 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_twophase
      drwx------  3 postgres postgres  400 Jan  1 04:22 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 04:21 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 04:21 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 04:21 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 04:21 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 04:21 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 272M
      drwx------  3 postgres postgres 400 Jan  1 04:22 .
      drwx------ 19 postgres postgres 540 Jan  1 04:21 ..
      -rw-------  1 postgres postgres 16M Jan  1 04:22 000000010000000000000001
      -rw-------  1 postgres postgres 16M Jan  1 04:22 000000010000000000000002
      -rw-------  1 postgres postgres 16M Jan  1 04:22 000000010000000000000003
      -rw-------  1 postgres postgres 16M Jan  1 04:22 000000010000000000000004
      -rw-------  1 postgres postgres 16M Jan  1 04:22 000000010000000000000005
      -rw-------  1 postgres postgres 16M Jan  1 04:22 000000010000000000000006
      -rw-------  1 postgres postgres 16M Jan  1 04:22 000000010000000000000007
      -rw-------  1 postgres postgres 16M Jan  1 04:22 000000010000000000000008
      -rw-------  1 postgres postgres 16M Jan  1 04:22 000000010000000000000009
      -rw-------  1 postgres postgres 16M Jan  1 04:22 00000001000000000000000A
      -rw-------  1 postgres postgres 16M Jan  1 04:22 00000001000000000000000B
      -rw-------  1 postgres postgres 16M Jan  1 04:22 00000001000000000000000C
      -rw-------  1 postgres postgres 16M Jan  1 04:22 00000001000000000000000D
      -rw-------  1 postgres postgres 16M Jan  1 04:22 00000001000000000000000E
      -rw-------  1 postgres postgres 16M Jan  1 04:22 00000001000000000000000F
      -rw-------  1 postgres postgres 16M Jan  1 04:22 000000010000000000000010
      -rw-------  1 postgres postgres 16M Jan  1 04:22 000000010000000000000011
      drwx------  2 postgres postgres  40 Jan  1 04:21 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 8.0K
      drwxr-xr-x 2 postgres postgres   60 Jan  1 04:21 .
      drwxr-xr-x 5 root     root      120 Jan  1 04:21 ..
      -rw------- 1 postgres postgres 8.0K Jan  1 04:22 postgresql.log
  - command: stat /var/lib/postgresql
    output: |2-
        File: /var/lib/postgresql
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,125   Inode: 1           Links: 3
      Access: (0755/drwxr-xr-x)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:22:18.472406235 +0000
      Modify: 2027-01-01 04:21:43.876407740 +0000
      Change: 2027-01-01 04:21:43.876407740 +0000
       Birth: 2027-01-01 04:21:40.900407870 +0000
  - command: stat /var/lib/postgresql/data
    output: |2-
        File: /var/lib/postgresql/data
        Size: 540             Blocks: 0          IO Block: 4096   directory
      Device: 0,125   Inode: 2           Links: 19
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:22:18.492406234 +0000
      Modify: 2027-01-01 04:21:50.067299701 +0000
      Change: 2027-01-01 04:21:50.067299701 +0000
       Birth: 2027-01-01 04:21:43.876407740 +0000
  - command: stat /var/lib/postgresql/data/pg_wal
    output: |2-
        File: /var/lib/postgresql/data/pg_wal
        Size: 400             Blocks: 0          IO Block: 4096   directory
      Device: 0,125   Inode: 3           Links: 3
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:22:04.937324556 +0000
      Modify: 2027-01-01 04:22:04.932406824 +0000
      Change: 2027-01-01 04:22:04.932406824 +0000
       Birth: 2027-01-01 04:21:43.876407740 +0000
  - command: stat /var/lib/postgresql/data/postgresql.conf
    output: |2-
        File: /var/lib/postgresql/data/postgresql.conf
        Size: 256             Blocks: 8          IO Block: 4096   regular file
      Device: 0,125   Inode: 27          Links: 1
      Access: (0600/-rw-------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:21:50.040407472 +0000
      Modify: 2027-01-01 04:21:49.886884395 +0000
      Change: 2027-01-01 04:21:49.886884395 +0000
       Birth: 2027-01-01 04:21:43.884192590 +0000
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
      run_id:006a82664a8bdee996ecf8c6eadc4098ca075c60
      tcp_port:6379
      server_time_usec:1798777339196276
      uptime_in_seconds:28
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3615227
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
      used_memory:1073128
      used_memory_human:1.02M
      used_memory_rss:12410880
      used_memory_rss_human:11.84M
      used_memory_peak:1073128
      used_memory_peak_human:1.02M
      used_memory_peak_perc:100.22%
      used_memory_overhead:879232
      used_memory_startup:876040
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
      rss_overhead_bytes:7704576
      mem_fragmentation_ratio:11.59
      mem_fragmentation_bytes:11340272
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
      rdb_last_save_time:1798777311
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
      expire_cycle_cpu_milliseconds:0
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
      master_replid:98bb44f419de0152c09df184d1d8124f4ee5cd4c
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.022792
      used_cpu_user:0.027817
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.021033
      used_cpu_user_main_thread:0.029446

      # Modules

      # Errorstats
      errorstat_ERR:count=3

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=15,expires=14,avg_ttl=86391507
  - command: redis-cli config get '*'
    output: |-
      appendfsync
      everysec
      list-max-listpack-size
      -2
      active-defrag-max-scan-fields
      1000
      hz
      10
      cluster-announce-bus-port
      0
      aof-use-rdb-preamble
      yes
      hash-max-listpack-value
      64
      client-query-buffer-limit
      1073741824
      syslog-ident
      redis
      pidfile

      lazyfree-lazy-user-del
      no
      tls-prefer-server-ciphers
      no
      repl-disable-tcp-nodelay
      no
      active-defrag-cycle-min
      1
      slave-announce-port
      0
      lua-time-limit
      5000
      slave-priority
      100
      replica-ignore-disk-write-errors
      no
      list-compress-depth
      0
      syslog-enabled
      no
      stream-node-max-bytes
      4096
      daemonize
      no
      logfile
      /var/log/redis/redis-server.log
      tls-session-cache-size
      20480
      maxmemory-policy
      noeviction
      slave-lazy-flush
      no
      sanitize-dump-payload
      no
      replica-announced
      yes
      enable-protected-configs
      no
      tls-replication
      no
      hll-sparse-max-bytes
      3000
      zset-max-ziplist-entries
      128
      cluster-replica-no-failover
      no
      lazyfree-lazy-user-flush
      no
      replica-read-only
      yes
      cluster-preferred-endpoint-type
      ip
      rdbcompression
      yes
      latency-monitor-threshold
      0
      aof-rewrite-incremental-fsync
      yes
      hash-max-listpack-entries
      512
      replica-announce-ip

      repl-diskless-load
      disabled
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      aof-disable-auto-gc
      no
      slaveof

      ignore-warnings

      jemalloc-bg-thread
      yes
      activedefrag
      no
      stop-writes-on-bgsave-error
      yes
      acl-pubsub-default
      resetchannels
      io-threads
      1
      maxmemory-eviction-tenacity
      10
      slowlog-max-len
      128
      acllog-max-len
      128
      dir
      /var/lib/redis
      active-defrag-threshold-lower
      10
      proc-title-template
      {title} {listen-addr} {server-mode}
      replica-priority
      100
      cluster-announce-hostname

      lfu-log-factor
      10
      protected-mode
      yes
      oom-score-adj
      no
      min-replicas-to-write
      0
      save
      5 100
      shutdown-timeout
      10
      masteruser

      cluster-announce-port
      0
      crash-log-enabled
      yes
      repl-ping-slave-period
      10
      syslog-facility
      local0
      cluster-replica-validity-factor
      10
      supervised
      no
      cluster-allow-pubsubshard-when-down
      yes
      set-max-intset-entries
      512
      appenddirname
      appendonlydir
      active-defrag-ignore-bytes
      104857600
      slave-announce-ip

      databases
      16
      aclfile

      active-defrag-threshold-upper
      100
      min-slaves-max-lag
      10
      crash-memcheck-enabled
      yes
      activerehashing
      yes
      timeout
      0
      cluster-enabled
      no
      lazyfree-lazy-expire
      no
      tls-cert-file

      auto-aof-rewrite-min-size
      67108864
      repl-diskless-sync-delay
      5
      bgsave_cpulist

      replicaof

      cluster-config-file
      nodes.conf
      hash-max-ziplist-entries
      512
      tracking-table-max-keys
      1000000
      tls-client-cert-file

      cluster-allow-replica-migration
      yes
      tls-dh-params-file

      slave-ignore-maxmemory
      yes
      zset-max-listpack-value
      64
      maxmemory
      67108864
      repl-diskless-sync-max-replicas
      0
      dynamic-hz
      yes
      cluster-slave-validity-factor
      10
      appendfilename
      appendonly.aof
      unixsocket

      latency-tracking
      yes
      cluster-require-full-coverage
      yes
      tls-key-file

      busy-reply-threshold
      5000
      min-slaves-to-write
      0
      zset-max-ziplist-value
      64
      tls-auth-clients
      yes
      cluster-node-timeout
      15000
      cluster-migration-barrier
      1
      disable-thp
      yes
      latency-tracking-info-percentiles
      50 99 99.9
      rdb-del-sync-files
      no
      tls-protocols

      replica-lazy-flush
      no
      aof-load-truncated
      yes
      propagation-error-behavior
      ignore
      tls-ca-cert-file

      server_cpulist

      repl-diskless-sync
      yes
      shutdown-on-sigint
      default
      enable-debug-command
      no
      rdb-save-incremental-fsync
      yes
      tcp-keepalive
      300
      set-proc-title
      yes
      repl-backlog-size
      1048576
      cluster-announce-ip

      cluster-link-sendbuf-limit
      0
      maxmemory-clients
      0
      always-show-logo
      no
      tcp-backlog
      511
      maxclients
      10000
      proto-max-bulk-len
      536870912
      tls-ciphers

      aof_rewrite_cpulist

      io-threads-do-reads
      no
      lazyfree-lazy-server-del
      no
      appendonly
      no
      tls-session-caching
      yes
      cluster-slave-no-failover
      no
      requirepass

      repl-ping-replica-period
      10
      min-replicas-max-lag
      10
      socket-mark-id
      0
      auto-aof-rewrite-percentage
      100
      tls-ciphersuites

      aof-timestamp-enabled
      no
      replica-serve-stale-data
      yes
      rdbchecksum
      yes
      port
      6379
      list-max-ziplist-size
      -2
      masterauth

      active-defrag-cycle-max
      25
      active-expire-effort
      1
      lazyfree-lazy-eviction
      no
      slave-read-only
      yes
      repl-timeout
      60
      repl-backlog-ttl
      3600
      oom-score-adj-values
      0 200 800
      tls-session-cache-timeout
      300
      tls-key-file-pass

      cluster-announce-tls-port
      0
      stream-node-max-entries
      100
      no-appendfsync-on-rewrite
      no
      unixsocketperm
      0
      replica-announce-port
      0
      bio_cpulist

      tls-client-key-file-pass

      zset-max-listpack-entries
      128
      tls-port
      0
      shutdown-on-sigterm
      default
      cluster-allow-reads-when-down
      no
      loglevel
      notice
      enable-module-command
      no
      bind
      127.0.0.1
      tls-client-key-file

      dbfilename
      dump.rdb
      cluster-port
      0
      slowlog-log-slower-than
      10000
      replica-ignore-maxmemory
      yes
      lfu-decay-time
      1
      maxmemory-samples
      5
      hash-max-ziplist-value
      64
      notify-keyspace-events

      tls-ca-cert-dir

      slave-serve-stale-data
      yes
      bind-source-addr

      tls-cluster
      no
  - command: redis-cli dbsize
    output: '15'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:37852 laddr=127.0.0.1:6379 fd=7 name=shop age=21 idle=6 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=10 addr=127.0.0.1:46896 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798777311'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:bda35eb1"' with 2000 bytes

      -------- summary -------

      Sampled 15 keys in the keyspace!
      Total key length in bytes is 229 (avg len 15.27)

      Biggest string found '"session:bda35eb1"' has 2000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      15 strings with 28001 bytes (100.00% of keys, avg size 1866.73)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli scan 0 count 20
    output: |-
      0
      session:bda35eb1
      session:b3d6dd86
      session:a8093f9b
      session:d6bd1a71
      session:9919ec95
      session:3190c19b
      session:21595bb1
      session:8b8d9a6b
      session:53125f16
      session:d1602452
      session:914ae663
      session:9e54499b
      session:4edb8efe
      probe
      session:52bed803
  - command: redis-cli randomkey
    output: session:4edb8efe
  - command: redis-cli eval "local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type',
      key).ok, redis.call('pttl', key) if kind ~= 'string' or left ~= -1 then table.insert(rows, key .. ' ' .. kind ..
      ' ' .. left) end end return rows" 0
    output: |-
      session:8b8d9a6b string 86392158
      session:53125f16 string 86380002
      session:b3d6dd86 string 86390822
      session:4edb8efe string 86390715
      session:914ae663 string 86379504
      session:d6bd1a71 string 86387510
      session:9919ec95 string 86378235
      session:d1602452 string 86391910
      session:a8093f9b string 86389398
      session:bda35eb1 string 86389045
      session:9e54499b string 86392767
      session:3190c19b string 86391648
      session:21595bb1 string 86390563
      session:52bed803 string 86389741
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
      802:C 01 Jan 2027 04:21:51.022 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 04:21:51.022 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 04:21:51.022 # Configuration loaded
      802:M 01 Jan 2027 04:21:51.023 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 04:21:51.056 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 04:21:51.056 # Server initialized
      802:M 01 Jan 2027 04:21:51.056 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 04:21:51.056 * Ready to accept connections
  - command: ls -lah /var/lib/redis
    output: |-
      total 4.0K
      drwxr-xr-x  2 redis redis   40 Jan  1 04:21 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 redis redis   60 Jan  1 04:21 .
      drwxr-xr-x 90 root  root  4.0K Jan  1 02:41 ..
      -rw-r--r--  1 redis redis  128 Jan  1 04:21 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis  60 Jan  1 04:21 .
      drwxr-xr-x 5 root  root  120 Jan  1 04:21 ..
      -rw-r--r-- 1 redis redis 950 Jan  1 04:21 redis-server.log
  - command: stat /var/lib/redis
    output: |2-
        File: /var/lib/redis
        Size: 40              Blocks: 0          IO Block: 4096   directory
      Device: 0,129   Inode: 1           Links: 2
      Access: (0755/drwxr-xr-x)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 04:22:20.488406147 +0000
      Modify: 2027-01-01 04:21:41.028407864 +0000
      Change: 2027-01-01 04:21:42.924407782 +0000
       Birth: 2027-01-01 04:21:41.028407864 +0000
  - command: stat /var/lib/redis/dump.rdb
    output: 'stat: cannot statx ''/var/lib/redis/dump.rdb'': No such file or directory'
  - command: stat /etc/redis/redis.conf
    output: |2-
        File: /etc/redis/redis.conf
        Size: 128             Blocks: 8          IO Block: 4096   regular file
      Device: 0,141   Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 04:21:51.016407429 +0000
      Modify: 2027-01-01 04:21:42.270713087 +0000
      Change: 2027-01-01 04:21:42.924407782 +0000
       Birth: 2027-01-01 04:21:42.270639917 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:52 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:22:12 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:12 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:12 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:12 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:13 shop-1 shop[1209]: INFO GET /checkout 200
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Loaded: loaded (/lib/systemd/system/nginx.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:51 UTC
         Main PID: 902
           CGroup: /system.slice/nginx.service
                   └─902 nginx: master process nginx -g daemon off;

      Jan 01 04:21:51 shop-1 systemd[1]: Started nginx.service.
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Loaded: loaded (/lib/systemd/system/postgresql.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:50 UTC
         Main PID: 702
           CGroup: /system.slice/postgresql.service
                   └─702 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data

      Jan 01 04:21:50 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 04:21:50.068 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 04:21:50.068 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Loaded: loaded (/lib/systemd/system/redis-server.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:50 UTC
         Main PID: 802
           CGroup: /system.slice/redis-server.service
                   └─802 /usr/bin/redis-server 127.0.0.1:6379

      Jan 01 04:21:50 shop-1 systemd[1]: Started redis-server.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 04:21:52 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:21:52 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:21:57 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:21:59 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:21:59 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:21:59 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:00 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:09 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:09 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:09 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:10 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:10 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:10 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:10 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:10 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:12 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:12 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:12 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:12 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:13 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: 'Jan 01 04:21:51 shop-1 systemd[1]: Started nginx.service.'
  - command: journalctl -u postgresql
    output: |-
      Jan 01 04:21:50 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 04:21:50.068 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 04:21:50.068 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u redis-server
    output: 'Jan 01 04:21:50 shop-1 systemd[1]: Started redis-server.service.'
  - command: deploy history
    output: |-
      2026-12-25 21:04:42 deployed shop 2.3.0
      2027-01-01 04:21:52 deployed shop 2.4.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 21:04:42 deployed shop 2.3.0
      2027-01-01 04:21:52 deployed shop 2.4.0
  - command: cat /var/log/nginx/error.log
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:22:07 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:08 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:08 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:09 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:09 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:09 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:11 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:11 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:11 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:11 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:12 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:12 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:12 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:12 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:13 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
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
      drwxr-xr-x 2 root root   80 Jan  1 04:21 .
      drwxr-xr-x 4 root root   80 Jan  1 04:21 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 04:21 app.py
      -rw-r--r-- 1 root root   58 Jan  1 04:21 pricing.py
  - command: ls -lah /srv/shop/releases/2.4.0
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:21 .
      drwxr-xr-x 4 root root   80 Jan  1 04:21 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 04:21 app.py
      -rw-r--r-- 1 root root   58 Jan  1 04:21 pricing.py
  - command: stat /srv/shop/current
    output: |2-
        File: /srv/shop/current -> /srv/shop/releases/2.4.0
        Size: 24              Blocks: 0          IO Block: 4096   symbolic link
      Device: 0,134   Inode: 10          Links: 1
      Access: (0777/lrwxrwxrwx)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:21:52.936407346 +0000
      Modify: 2027-01-01 04:21:52.732407355 +0000
      Change: 2027-01-01 04:21:52.732407355 +0000
       Birth: 2027-01-01 04:21:52.732407355 +0000
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:58:23+00
      2,3750,2027-01-01 03:59:10+00
      3,2500,2027-01-01 03:59:57+00
      4,1250,2027-01-01 04:00:44+00
      5,3750,2027-01-01 04:01:31+00
      6,2500,2027-01-01 04:02:18+00
      7,1250,2027-01-01 04:03:05+00
      8,3750,2027-01-01 04:03:52+00
      9,2500,2027-01-01 04:04:39+00
      10,1250,2027-01-01 04:05:26+00
      11,3750,2027-01-01 04:06:13+00
      12,2500,2027-01-01 04:07:00+00
      13,1250,2027-01-01 04:07:47+00
      14,3750,2027-01-01 04:08:34+00
      15,2500,2027-01-01 04:09:21+00
      16,1250,2027-01-01 04:10:08+00
      17,3750,2027-01-01 04:10:55+00
      18,2500,2027-01-01 04:11:42+00
      19,1250,2027-01-01 04:12:29+00
      20,3750,2027-01-01 04:13:16+00
      21,2500,2027-01-01 04:14:03+00
      22,1250,2027-01-01 04:14:50+00
      23,3750,2027-01-01 04:15:37+00
      24,2500,2027-01-01 04:16:24+00
      25,1250,2027-01-01 04:17:11+00
      26,3750,2027-01-01 04:17:58+00
      27,2500,2027-01-01 04:18:45+00
      28,1250,2027-01-01 04:19:32+00
      29,3750,2027-01-01 04:20:19+00
      30,2500,2027-01-01 04:21:06+00
      31,2500,2027-01-01 04:22:00+00
      32,2500,2027-01-01 04:22:10+00
      33,2500,2027-01-01 04:22:11+00
      34,2500,2027-01-01 04:22:12+00
      35,2500,2027-01-01 04:22:13+00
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
      drwxr-xr-x 3 root root 80 Jan  1 04:21 .
      drwxr-xr-x 3 root root 60 Jan  1 04:21 ..
      lrwxrwxrwx 1 root root 24 Jan  1 04:21 current -> /srv/shop/releases/2.4.0
      drwxr-xr-x 4 root root 80 Jan  1 04:21 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 04:21 .
      drwxr-xr-x 3 root root 80 Jan  1 04:21 ..
      drwxr-xr-x 2 root root 80 Jan  1 04:21 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 04:21 2.4.0
  - command: ls -lah /srv/shop/current/
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:21 .
      drwxr-xr-x 4 root root   80 Jan  1 04:21 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 04:21 app.py
      -rw-r--r-- 1 root root   58 Jan  1 04:21 pricing.py
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 04:21 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root       80 Jan  1 04:21 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 04:21 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 04:21 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 04:21 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:21 .
      drwxr-xr-x 5 root root  120 Jan  1 04:21 ..
      -rw-r--r-- 1 root root 1.9K Jan  1 04:22 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:21 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   30G   73G  29% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   20K  2.0G   1% /var/log
      /dev/sdb        320M  302M   19M  95% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 543729 16233487    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1324  3083824    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: du -ah --max-depth=2 --threshold=64k /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      29M     /var/lib/postgresql/data/base
      560K    /var/lib/postgresql/data/global
      272M    /var/lib/postgresql/data/pg_wal
      302M    /var/lib/postgresql/data
      302M    /var/lib/postgresql
  - command: du -ah /srv /var/log
    output: |-
      0       /srv/shop/current
      4.0K    /srv/shop/releases/2.4.0/app.py
      4.0K    /srv/shop/releases/2.4.0/pricing.py
      8.0K    /srv/shop/releases/2.4.0
      4.0K    /srv/shop/releases/2.3.0/app.py
      4.0K    /srv/shop/releases/2.3.0/pricing.py
      8.0K    /srv/shop/releases/2.3.0
      16K     /srv/shop/releases
      16K     /srv/shop
      16K     /srv
      8.0K    /var/log/postgresql/postgresql.log
      8.0K    /var/log/postgresql
      4.0K    /var/log/redis/redis-server.log
      4.0K    /var/log/redis
      4.0K    /var/log/nginx/access.log
      0       /var/log/nginx/error.log
      4.0K    /var/log/nginx
      4.0K    /var/log/deploy.log
      20K     /var/log
  - command: lsof +L1
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.2  0.0  91668 20964 ?        S    04:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     707  0.0  0.0  71044  5604 ?        Ss   04:21   0:00 postgres: logger
      postgres     709  0.8  0.0  91936 22300 ?        Ss   04:21   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6596 ?        Ss   04:21   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6920 ?        Ss   04:21   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  8912 ?        Ss   04:21   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8296 ?        Ss   04:21   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12440 ?        Sl   04:21   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8188 ?        S    04:21   0:00 nginx: master process nginx -g daemon off;
      www-data     908  0.1  0.0  12288  7960 ?        S    04:21   0:00 nginx: worker process
      root        1209  1.4  0.1 138476 46896 ?        S    04:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15156 ?        Ss   04:21   0:00 postgres: reports shop 10.0.4.22(52090) idle
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=908,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=908,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   275 (estab 4, closed 265, orphaned 0, timewait 125)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     5076924    18351836     1479320     3048172    19604264
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.8Gi        17Gi       1.4Gi       2.9Gi        18Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        4959       17923        1438        2967       19143
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           4          17           1           2          18
      Swap:              0           0           0
  - command: uptime
    output: ' 04:22:24 up  1:57,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: nproc
    output: '2'
  - command: date
    output: Fri Jan  1 04:22:24 UTC 2027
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
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 3249
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 4 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:22:24 UTC 2027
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
      Date: Fri, 01 Jan 2027 04:22:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 37}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:31 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:31 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:31 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:31 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:31 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:32 GMT
      Content-Type: application/json

      {"order": 38}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 39}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:34 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 40}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,713,,,,,,,,2027-01-01 04:21:50.088265+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6387
      ,,714,,10,postgres,,,,,2027-01-01 04:21:50.08853+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6387
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,52090,2027-01-01 04:21:58.39873+00,,2027-01-01 04:21:58.406433+00,2027-01-01 04:21:58.407767+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6387
      16384,shop,6387,,10,postgres,psql,127.0.0.1,,47720,2027-01-01 04:22:35.260451+00,2027-01-01 04:22:35.296005+00,2027-01-01 04:22:35.296005+00,2027-01-01 04:22:35.296009+00,,,active,,752,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6387
      ,,710,,,,,,,,2027-01-01 04:21:50.074881+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6387
      ,,709,,,,,,,,2027-01-01 04:21:50.071202+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6387
      ,,712,,,,,,,,2027-01-01 04:21:50.081418+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6387
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 04:22:35.480407+00,0/11000CE0,f,shop,2027-01-01 04:21:50.069227+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/192,6391,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/192,,,,,4/192,6391,ExclusiveLock,t,t,,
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
      000000010000000000000011,16777216,2027-01-01 04:22:34+00
      000000010000000000000010,16777216,2027-01-01 04:22:04+00
      00000001000000000000000F,16777216,2027-01-01 04:22:04+00
      00000001000000000000000E,16777216,2027-01-01 04:22:04+00
      00000001000000000000000D,16777216,2027-01-01 04:22:03+00
      00000001000000000000000C,16777216,2027-01-01 04:22:03+00
      00000001000000000000000B,16777216,2027-01-01 04:22:03+00
      00000001000000000000000A,16777216,2027-01-01 04:22:03+00
      000000010000000000000009,16777216,2027-01-01 04:22:03+00
      000000010000000000000008,16777216,2027-01-01 04:22:02+00
      000000010000000000000007,16777216,2027-01-01 04:22:02+00
      000000010000000000000006,16777216,2027-01-01 04:22:02+00
      000000010000000000000005,16777216,2027-01-01 04:22:02+00
      000000010000000000000004,16777216,2027-01-01 04:22:01+00
      000000010000000000000003,16777216,2027-01-01 04:22:01+00
      000000010000000000000002,16777216,2027-01-01 04:22:01+00
      000000010000000000000001,16777216,2027-01-01 04:22:00+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,2747,776,599,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,3,0,83,1601,904,823,0,0,0,0,0,0,0,,,0,0,81.832,38.901,0,1,0,0,0,
      16384,shop,2,215,0,17,24937,16786,12373,183,517,0,0,0,0,0,,,0,0,13957.291,1195.074,312.913,93,0,0,0,
      1,template1,0,877,0,1029,83848,70381,24155,17554,580,28,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 04:21 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 04:21 ..
      -rw-------  1 postgres postgres    3 Jan  1 04:21 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 04:21 base
      -rw-------  1 postgres postgres   42 Jan  1 04:21 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 04:21 global
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 04:21 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 04:21 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 04:22 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 04:21 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 04:22 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 04:21 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_twophase
      drwx------  3 postgres postgres  400 Jan  1 04:22 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 04:21 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 04:21 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 04:21 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 04:21 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 04:21 postmaster.pid
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:52 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:34 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 04:21:52 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:21:52 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:21:57 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:21:59 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:21:59 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:21:59 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:00 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:09 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:09 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:09 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:10 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:10 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:10 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:10 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:10 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:12 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:12 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:12 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:12 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:13 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:25 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:25 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:34 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:22:29 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:29 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:30 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:30 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:30 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:31 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:32 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:32 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:32 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:32 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:33 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:33 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:33 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:33 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:34 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:58:23+00
      2,3750,2027-01-01 03:59:10+00
      3,2500,2027-01-01 03:59:57+00
      4,1250,2027-01-01 04:00:44+00
      5,3750,2027-01-01 04:01:31+00
      6,2500,2027-01-01 04:02:18+00
      7,1250,2027-01-01 04:03:05+00
      8,3750,2027-01-01 04:03:52+00
      9,2500,2027-01-01 04:04:39+00
      10,1250,2027-01-01 04:05:26+00
      11,3750,2027-01-01 04:06:13+00
      12,2500,2027-01-01 04:07:00+00
      13,1250,2027-01-01 04:07:47+00
      14,3750,2027-01-01 04:08:34+00
      15,2500,2027-01-01 04:09:21+00
      16,1250,2027-01-01 04:10:08+00
      17,3750,2027-01-01 04:10:55+00
      18,2500,2027-01-01 04:11:42+00
      19,1250,2027-01-01 04:12:29+00
      20,3750,2027-01-01 04:13:16+00
      21,2500,2027-01-01 04:14:03+00
      22,1250,2027-01-01 04:14:50+00
      23,3750,2027-01-01 04:15:37+00
      24,2500,2027-01-01 04:16:24+00
      25,1250,2027-01-01 04:17:11+00
      26,3750,2027-01-01 04:17:58+00
      27,2500,2027-01-01 04:18:45+00
      28,1250,2027-01-01 04:19:32+00
      29,3750,2027-01-01 04:20:19+00
      30,2500,2027-01-01 04:21:06+00
      31,2500,2027-01-01 04:22:00+00
      32,2500,2027-01-01 04:22:10+00
      33,2500,2027-01-01 04:22:11+00
      34,2500,2027-01-01 04:22:12+00
      35,2500,2027-01-01 04:22:13+00
      36,2500,2027-01-01 04:22:27+00
      37,2500,2027-01-01 04:22:31+00
      38,2500,2027-01-01 04:22:32+00
      39,2500,2027-01-01 04:22:33+00
      40,2500,2027-01-01 04:22:34+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:21 .
      drwxr-xr-x 5 root root  120 Jan  1 04:21 ..
      -rw-r--r-- 1 root root 3.8K Jan  1 04:22 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:21 error.log
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 545039 16232177    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1322  3083826    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.2  0.0  91668 20964 ?        S    04:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     707  0.0  0.0  71044  5604 ?        Ss   04:21   0:00 postgres: logger
      postgres     709  0.5  0.0  91936 22300 ?        Ss   04:21   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6596 ?        Ss   04:21   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6920 ?        Ss   04:21   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  8912 ?        Ss   04:21   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8296 ?        Ss   04:21   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12464 ?        Sl   04:21   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8188 ?        S    04:21   0:00 nginx: master process nginx -g daemon off;
      www-data     908  0.2  0.0  12288  7960 ?        S    04:21   0:00 nginx: worker process
      root        1209  1.0  0.1 138476 46904 ?        S    04:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15156 ?        Ss   04:21   0:00 postgres: reports shop 10.0.4.22(52090) idle
  - command: ss -s
    output: |-
      Total: 14
      TCP:   325 (estab 4, closed 315, orphaned 0, timewait 214)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     3991036    19421952     1124084     2708300    20690152
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.8Gi        18Gi       1.1Gi       2.6Gi        19Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        3897       18966        1097        2644       20205
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           3          18           1           2          19
      Swap:              0           0           0
  - command: uptime
    output: ' 04:22:41 up  1:57,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:22:41 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 27377
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 4 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:22:41 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-drop-slot-and-checkpoint
  based_on: after-drop-slot
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 42}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:46 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:46 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:46 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:46 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:46 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:46 GMT
      Content-Type: application/json

      {"order": 43}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 44}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 45}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,713,,,,,,,,2027-01-01 04:21:50.088265+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6656
      ,,714,,10,postgres,,,,,2027-01-01 04:21:50.08853+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6656
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,52090,2027-01-01 04:21:58.39873+00,,2027-01-01 04:21:58.406433+00,2027-01-01 04:21:58.407767+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6656
      16384,shop,6656,,10,postgres,psql,127.0.0.1,,54564,2027-01-01 04:22:48.5372+00,2027-01-01 04:22:48.557217+00,2027-01-01 04:22:48.557217+00,2027-01-01 04:22:48.557221+00,,,active,,757,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6656
      ,,710,,,,,,,,2027-01-01 04:21:50.074881+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6656
      ,,709,,,,,,,,2027-01-01 04:21:50.071202+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6656
      ,,712,,,,,,,,2027-01-01 04:21:50.081418+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6656
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 04:22:48.636138+00,0/110018E8,f,shop,2027-01-01 04:21:50.069227+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/289,6660,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/289,,,,,4/289,6660,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,45,2112,0,0,48,0,0,0,48,0,48,48,,,,,0,0,0,0,32768,8192
      16398,public,orders,20,601,0,0,45,496,0,495,45,42,541,45,,,,,0,0,0,0,57344,16384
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
      000000010000000000000012,16777216,2027-01-01 04:22:04+00
      000000010000000000000011,16777216,2027-01-01 04:22:49+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,3798,1102,852,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,3,0,83,1601,904,823,0,0,0,0,0,0,0,,,0,0,81.832,38.901,0,1,0,0,0,
      16384,shop,2,312,0,17,36807,26043,19193,188,517,0,0,0,0,0,,,0,0,14926.404,1361.459,362.314,134,0,0,0,
      1,template1,0,877,0,1029,83848,70381,24155,17554,580,28,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: cat /var/log/postgresql/postgresql.log
    output: |-
      2027-01-01 04:21:50.068 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 04:21:50.068 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 04:21:50.068 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 04:21:50.068 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 04:21:50.075 GMT [711] LOG:  database system was shut down at 2027-01-01 04:21:49 GMT
      2027-01-01 04:21:50.081 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 04:21:50.680 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 04:22:00.744 GMT [709] LOG:  checkpoints are occurring too frequently (10 seconds apart)
      2027-01-01 04:22:00.744 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:00.744 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:01.235 GMT [709] LOG:  checkpoint complete: wrote 941 buffers (45.9%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.389 s, sync=0.001 s, total=0.492 s; sync files=316, longest=0.001 s, average=0.001 s; distance=11262 kB, estimate=11262 kB
      2027-01-01 04:22:01.236 GMT [709] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 04:22:01.236 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:01.443 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:01.443 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:01.443 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:01.636 GMT [709] LOG:  checkpoint complete: wrote 2 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.101 s, sync=0.001 s, total=0.193 s; sync files=2, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 04:22:01.781 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:01.781 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:01.781 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:02.011 GMT [709] LOG:  checkpoint complete: wrote 2 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.101 s, sync=0.001 s, total=0.231 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=31129 kB
      2027-01-01 04:22:02.058 GMT [709] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 04:22:02.058 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:02.058 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:02.370 GMT [709] LOG:  checkpoint complete: wrote 4 buffers (0.2%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.303 s, sync=0.001 s, total=0.312 s; sync files=4, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=29655 kB
      2027-01-01 04:22:02.385 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:02.385 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:02.385 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:02.669 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.205 s, sync=0.001 s, total=0.285 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=28327 kB
      2027-01-01 04:22:02.681 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:02.681 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:02.681 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:02.894 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.203 s, sync=0.001 s, total=0.214 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=27133 kB
      2027-01-01 04:22:02.908 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:02.908 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:02.908 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:03.113 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.205 s, sync=0.001 s, total=0.206 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=26058 kB
      2027-01-01 04:22:03.123 GMT [709] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 04:22:03.123 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:03.123 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:03.331 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.205 s, sync=0.001 s, total=0.208 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=25091 kB
      2027-01-01 04:22:03.342 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:03.342 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:03.342 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:03.609 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.177 s, sync=0.001 s, total=0.268 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=24220 kB
      2027-01-01 04:22:03.609 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:03.609 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:03.674 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:03.674 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:03.674 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:03.913 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.206 s, sync=0.001 s, total=0.240 s; sync files=2, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 04:22:03.927 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:03.927 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:03.927 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:04.195 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.138 s, sync=0.001 s, total=0.268 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=31129 kB
      2027-01-01 04:22:04.195 GMT [709] LOG:  checkpoints are occurring too frequently (1 second apart)
      2027-01-01 04:22:04.195 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:04.312 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:04.312 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:04.312 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:04.605 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.208 s, sync=0.001 s, total=0.293 s; sync files=2, longest=0.001 s, average=0.001 s; distance=32768 kB, estimate=32768 kB
      2027-01-01 04:22:04.616 GMT [709] LOG:  checkpoints are occurring too frequently (0 seconds apart)
      2027-01-01 04:22:04.616 GMT [709] HINT:  Consider increasing the configuration parameter "max_wal_size".
      2027-01-01 04:22:04.616 GMT [709] LOG:  checkpoint starting: wal
      2027-01-01 04:22:04.937 GMT [709] LOG:  checkpoint complete: wrote 3 buffers (0.1%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.202 s, sync=0.001 s, total=0.322 s; sync files=2, longest=0.001 s, average=0.001 s; distance=16384 kB, estimate=31129 kB
      2027-01-01 04:22:43.192 GMT [709] LOG:  checkpoint starting: immediate force wait
      2027-01-01 04:22:43.274 GMT [709] LOG:  checkpoint complete: wrote 10 buffers (0.5%); 0 WAL file(s) added, 15 removed, 1 recycled; write=0.001 s, sync=0.001 s, total=0.082 s; sync files=8, longest=0.001 s, average=0.000 s; distance=3 kB, estimate=28016 kB
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 04:21 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 04:21 ..
      -rw-------  1 postgres postgres    3 Jan  1 04:21 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 04:21 base
      -rw-------  1 postgres postgres   42 Jan  1 04:21 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 04:21 global
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 04:21 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 04:21 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 04:22 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 04:21 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 04:22 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 04:21 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_twophase
      drwx------  3 postgres postgres  100 Jan  1 04:22 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 04:21 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 04:21 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 04:21 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 04:21 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 04:21 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 32M
      drwx------  3 postgres postgres 100 Jan  1 04:22 .
      drwx------ 19 postgres postgres 540 Jan  1 04:21 ..
      -rw-------  1 postgres postgres 16M Jan  1 04:22 000000010000000000000011
      -rw-------  1 postgres postgres 16M Jan  1 04:22 000000010000000000000012
      drwx------  2 postgres postgres  40 Jan  1 04:21 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 12K
      drwxr-xr-x 2 postgres postgres   60 Jan  1 04:21 .
      drwxr-xr-x 5 root     root      120 Jan  1 04:21 ..
      -rw------- 1 postgres postgres 8.4K Jan  1 04:22 postgresql.log
  - command: stat /var/lib/postgresql/data/pg_wal
    output: |2-
        File: /var/lib/postgresql/data/pg_wal
        Size: 100             Blocks: 0          IO Block: 4096   directory
      Device: 0,125   Inode: 3           Links: 3
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:22:43.268405156 +0000
      Modify: 2027-01-01 04:22:43.264405156 +0000
      Change: 2027-01-01 04:22:43.264405156 +0000
       Birth: 2027-01-01 04:21:43.876407740 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:52 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:22:47 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:47 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:47 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:47 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:48 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 04:21:52 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:21:52 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:21:57 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:21:59 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:21:59 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:21:59 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:00 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:09 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:09 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:09 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:10 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:10 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:10 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:10 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:10 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:12 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:12 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:12 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:12 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:13 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:25 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:25 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:34 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:42 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:42 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:42 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:42 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:42 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:47 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:47 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:47 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:47 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:47 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:47 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:47 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:47 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:48 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:22:45 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:45 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:45 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:46 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:46 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:46 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:47 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:47 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:47 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:47 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:47 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:47 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:47 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:47 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:48 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:58:23+00
      2,3750,2027-01-01 03:59:10+00
      3,2500,2027-01-01 03:59:57+00
      4,1250,2027-01-01 04:00:44+00
      5,3750,2027-01-01 04:01:31+00
      6,2500,2027-01-01 04:02:18+00
      7,1250,2027-01-01 04:03:05+00
      8,3750,2027-01-01 04:03:52+00
      9,2500,2027-01-01 04:04:39+00
      10,1250,2027-01-01 04:05:26+00
      11,3750,2027-01-01 04:06:13+00
      12,2500,2027-01-01 04:07:00+00
      13,1250,2027-01-01 04:07:47+00
      14,3750,2027-01-01 04:08:34+00
      15,2500,2027-01-01 04:09:21+00
      16,1250,2027-01-01 04:10:08+00
      17,3750,2027-01-01 04:10:55+00
      18,2500,2027-01-01 04:11:42+00
      19,1250,2027-01-01 04:12:29+00
      20,3750,2027-01-01 04:13:16+00
      21,2500,2027-01-01 04:14:03+00
      22,1250,2027-01-01 04:14:50+00
      23,3750,2027-01-01 04:15:37+00
      24,2500,2027-01-01 04:16:24+00
      25,1250,2027-01-01 04:17:11+00
      26,3750,2027-01-01 04:17:58+00
      27,2500,2027-01-01 04:18:45+00
      28,1250,2027-01-01 04:19:32+00
      29,3750,2027-01-01 04:20:19+00
      30,2500,2027-01-01 04:21:06+00
      31,2500,2027-01-01 04:22:00+00
      32,2500,2027-01-01 04:22:10+00
      33,2500,2027-01-01 04:22:11+00
      34,2500,2027-01-01 04:22:12+00
      35,2500,2027-01-01 04:22:13+00
      36,2500,2027-01-01 04:22:27+00
      37,2500,2027-01-01 04:22:31+00
      38,2500,2027-01-01 04:22:32+00
      39,2500,2027-01-01 04:22:33+00
      40,2500,2027-01-01 04:22:34+00
      41,2500,2027-01-01 04:22:43+00
      42,2500,2027-01-01 04:22:46+00
      43,2500,2027-01-01 04:22:47+00
      44,2500,2027-01-01 04:22:48+00
      45,2500,2027-01-01 04:22:48+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:21 .
      drwxr-xr-x 5 root root  120 Jan  1 04:21 ..
      -rw-r--r-- 1 root root 5.6K Jan  1 04:22 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:21 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   30G   73G  29% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   28K  2.0G   1% /var/log
      /dev/sdb        320M   62M  259M  20% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 545454 16231762    4% /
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
  - command: du -ah /srv /var/log
    output: |-
      0       /srv/shop/current
      4.0K    /srv/shop/releases/2.4.0/app.py
      4.0K    /srv/shop/releases/2.4.0/pricing.py
      8.0K    /srv/shop/releases/2.4.0
      4.0K    /srv/shop/releases/2.3.0/app.py
      4.0K    /srv/shop/releases/2.3.0/pricing.py
      8.0K    /srv/shop/releases/2.3.0
      16K     /srv/shop/releases
      16K     /srv/shop
      16K     /srv
      12K     /var/log/postgresql/postgresql.log
      12K     /var/log/postgresql
      4.0K    /var/log/redis/redis-server.log
      4.0K    /var/log/redis
      8.0K    /var/log/nginx/access.log
      0       /var/log/nginx/error.log
      8.0K    /var/log/nginx
      4.0K    /var/log/deploy.log
      28K     /var/log
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.2  0.0  91668 20964 ?        S    04:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     707  0.0  0.0  71044  5604 ?        Ss   04:21   0:00 postgres: logger
      postgres     709  0.5  0.0  91936 22364 ?        Ss   04:21   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6596 ?        Ss   04:21   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6920 ?        Ss   04:21   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  8936 ?        Ss   04:21   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8296 ?        Ss   04:21   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12492 ?        Sl   04:21   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8188 ?        S    04:21   0:00 nginx: master process nginx -g daemon off;
      www-data     908  0.2  0.0  12288  7960 ?        S    04:21   0:00 nginx: worker process
      root        1209  0.9  0.1 138476 46916 ?        S    04:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15156 ?        Ss   04:21   0:00 postgres: reports shop 10.0.4.22(52090) idle
  - command: ss -s
    output: |-
      Total: 15
      TCP:   383 (estab 4, closed 373, orphaned 0, timewait 303)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     2958984    20435776      299136     1899900    21722204
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       2.8Gi        19Gi       292Mi       1.8Gi        20Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        2889       19956         292        1855       21213
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           2          19           0           1          20
      Swap:              0           0           0
  - command: uptime
    output: ' 04:22:50 up  1:57,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:22:50 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 45784
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 3 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:22:50 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-remove-wal
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 37}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:31 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:31 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:31 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:32 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:32 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:32 GMT
      Content-Type: application/json

      {"order": 38}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 39}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:34 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:34 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 40}
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 0 ms: Couldn''t connect to server'
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,713,,,,,,,,2027-01-01 04:21:50.383233+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6386
      ,,714,,10,postgres,,,,,2027-01-01 04:21:50.40455+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6386
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,52080,2027-01-01 04:21:58.116896+00,,2027-01-01 04:21:58.126516+00,2027-01-01 04:21:58.127474+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6386
      16384,shop,6386,,10,postgres,psql,127.0.0.1,,47756,2027-01-01 04:22:35.655539+00,2027-01-01 04:22:35.671449+00,2027-01-01 04:22:35.671449+00,2027-01-01 04:22:35.671452+00,,,active,,752,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6386
      ,,710,,,,,,,,2027-01-01 04:21:50.356541+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6386
      ,,709,,,,,,,,2027-01-01 04:21:50.320993+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6386
      ,,712,,,,,,,,2027-01-01 04:21:50.382951+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6386
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 04:22:35.839833+00,0/11000CE0,f,shop,2027-01-01 04:21:50.305995+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/190,6390,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/190,,,,,4/190,6390,ExclusiveLock,t,t,,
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
      000000010000000000000011,16777216,2027-01-01 04:22:34+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,2726,775,594,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,3,0,83,1601,904,823,0,0,0,0,0,0,0,,,0,0,124.209,103.414,0,1,0,0,0,
      16384,shop,2,213,0,17,24879,16765,12353,183,517,0,0,0,0,0,,,0,0,13889.654,1283.685,247.658,92,0,0,0,
      1,template1,0,877,0,1029,83848,70381,24155,17554,580,28,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 04:21 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 04:21 ..
      -rw-------  1 postgres postgres    3 Jan  1 04:21 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 04:21 base
      -rw-------  1 postgres postgres   42 Jan  1 04:21 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 04:21 global
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 04:21 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 04:21 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 04:22 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 04:21 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_notify
      drwx------  3 postgres postgres   60 Jan  1 04:22 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 04:21 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 04:22 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 04:21 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 04:21 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 04:21 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 04:21 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 04:21 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 04:22 .
      drwx------ 19 postgres postgres 540 Jan  1 04:21 ..
      -rw-------  1 postgres postgres 16M Jan  1 04:22 000000010000000000000011
      drwx------  2 postgres postgres  40 Jan  1 04:21 archive_status
  - command: stat /var/lib/postgresql/data/pg_wal
    output: |2-
        File: /var/lib/postgresql/data/pg_wal
        Size: 80              Blocks: 0          IO Block: 4096   directory
      Device: 0,116   Inode: 3           Links: 3
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:22:36.652405444 +0000
      Modify: 2027-01-01 04:22:31.424405671 +0000
      Change: 2027-01-01 04:22:31.424405671 +0000
       Birth: 2027-01-01 04:21:43.396407761 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:52 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:34 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:34 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 04:21:52 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:21:52 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:21:57 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:21:59 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:21:59 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:21:59 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:21:59 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:09 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:09 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:09 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:10 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:10 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:10 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:10 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:11 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:12 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:12 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:12 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:13 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:13 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:25 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:25 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:25 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:34 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:34 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:22:29 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:29 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:30 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:30 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:31 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:31 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:32 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:32 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:32 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:33 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:33 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:33 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:33 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:34 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:34 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:58:22+00
      2,3750,2027-01-01 03:59:09+00
      3,2500,2027-01-01 03:59:56+00
      4,1250,2027-01-01 04:00:43+00
      5,3750,2027-01-01 04:01:30+00
      6,2500,2027-01-01 04:02:17+00
      7,1250,2027-01-01 04:03:04+00
      8,3750,2027-01-01 04:03:51+00
      9,2500,2027-01-01 04:04:38+00
      10,1250,2027-01-01 04:05:25+00
      11,3750,2027-01-01 04:06:12+00
      12,2500,2027-01-01 04:06:59+00
      13,1250,2027-01-01 04:07:46+00
      14,3750,2027-01-01 04:08:33+00
      15,2500,2027-01-01 04:09:20+00
      16,1250,2027-01-01 04:10:07+00
      17,3750,2027-01-01 04:10:54+00
      18,2500,2027-01-01 04:11:41+00
      19,1250,2027-01-01 04:12:28+00
      20,3750,2027-01-01 04:13:15+00
      21,2500,2027-01-01 04:14:02+00
      22,1250,2027-01-01 04:14:49+00
      23,3750,2027-01-01 04:15:36+00
      24,2500,2027-01-01 04:16:23+00
      25,1250,2027-01-01 04:17:10+00
      26,3750,2027-01-01 04:17:57+00
      27,2500,2027-01-01 04:18:44+00
      28,1250,2027-01-01 04:19:31+00
      29,3750,2027-01-01 04:20:18+00
      30,2500,2027-01-01 04:21:05+00
      31,2500,2027-01-01 04:22:00+00
      32,2500,2027-01-01 04:22:10+00
      33,2500,2027-01-01 04:22:11+00
      34,2500,2027-01-01 04:22:12+00
      35,2500,2027-01-01 04:22:13+00
      36,2500,2027-01-01 04:22:27+00
      37,2500,2027-01-01 04:22:31+00
      38,2500,2027-01-01 04:22:32+00
      39,2500,2027-01-01 04:22:34+00
      40,2500,2027-01-01 04:22:35+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:21 .
      drwxr-xr-x 5 root root  120 Jan  1 04:21 ..
      -rw-r--r-- 1 root root 3.8K Jan  1 04:22 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:21 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   30G   73G  29% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   20K  2.0G   1% /var/log
      /dev/sdb        320M   62M  259M  20% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 545039 16232177    4% /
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
  - command: lsof +L1
    output: |-
      COMMAND  PID     USER   FD   TYPE DEVICE SIZE/OFF NLINK NODE NAME
      postgres 709 postgres    5u   REG  0,116 16777216     0 1349 /var/lib/postgresql/data/pg_wal/000000010000000000000011 (deleted)
      postgres 712 postgres    4u   REG  0,116 16777216     0 1349 /var/lib/postgresql/data/pg_wal/000000010000000000000011 (deleted)
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.2  0.0  91668 20944 ?        S    04:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5636 ?        Ss   04:21   0:00 postgres: logger
      postgres     709  0.5  0.0  91936 22232 ?        Ss   04:21   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6372 ?        Ss   04:21   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6728 ?        Ss   04:21   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  8932 ?        Ss   04:21   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8280 ?        Ss   04:21   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12592 ?        Sl   04:21   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8136 ?        S    04:21   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.2  0.0  12288  7908 ?        S    04:21   0:00 nginx: worker process
      root        1209  1.0  0.1 138476 46720 ?        S    04:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15304 ?        Ss   04:21   0:00 postgres: reports shop 10.0.4.22(52080) idle
  - command: ss -s
    output: |-
      Total: 14
      TCP:   324 (estab 4, closed 314, orphaned 0, timewait 213)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     3991036    19421952     1124084     2708300    20690152
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.8Gi        18Gi       1.1Gi       2.6Gi        19Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        3897       18966        1097        2644       20205
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           3          18           1           2          19
      Swap:              0           0           0
  - command: uptime
    output: ' 04:22:41 up  1:57,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:22:41 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 38744
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 8 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:22:41 UTC 2027
      ;; MSG SIZE  rcvd: 50
