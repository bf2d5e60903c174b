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
  applied. systemctl and journalctl were small scripts that stood in for systemd, so their own lines are staged, as are
  the older line of the release history, the earlier orders, the load average and the disks' names. A small stand-in was
  the name server. The recorder left its own processes out of ps, replaced the path of Python, and removed the version
  of the kernel. Each branch began on a fresh host, so times differ between states. After an action, only the requests,
  the system and the part at fault were recorded again. The story, its alerts and its hints are model-written.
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
- name: confirm-save
  verdict: right
  why: With the folder open again, a snapshot by hand confirms the repair.
  commands:
  - redis-cli bgsave
  moves:
  - before: after-restore-owner
    output: Background saving started
  - before: after-silence-and-restore-owner
    output: Background saving started
  - before: after-roll-back-and-restore-owner
    output: Background saving started
- name: save
  verdict: useless
  why: A snapshot fails for as long as its folder is closed to Redis, and Redis tries again by itself.
  commands:
  - redis-cli bgsave
  moves:
  - output: ERR Background save already in progress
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
    output: 2027-01-01 03:50:02 deployed shop 2.3.0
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
      Date: Fri, 01 Jan 2027 03:49:22 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:49:23 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:49:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:49:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:49:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:49:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:49:26 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:49:27 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:49:27 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:49:28 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:49:28 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:49:29 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:49:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:49:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:49:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:49:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:49:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:49:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:49:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:49:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:49:33 GMT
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
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE81MY
      wtgs2x10KmXtBlNrHdCH/I6TRAw7UT8wJ88D4/JbXfRk2ySgU7ynqThFIs9Jo0+v
      CeEBfm57vZuq/XeStqNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUXO7h04hbmJhc7eesUVcKUHI4AH8wHwYDVR0jBBgwFoAUSNd+wUNR
      CPuKSJB1nSix4nGhTOkwCgYIKoZIzj0EAwIDSAAwRQIgMeabHR5WAxvP1pjXycUu
      cYB6Bx6cD23tvFuMolvGRk0CIQDDVYiuFFM9J6apBt7lbCuEaJ2l7/DDzfNj+gz9
      FY4P4Q==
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
          Session-ID: 50B1A2B17228CBBACA1B88F9C652E244885ECB420FCAE850F2F245593FEFFBCA
          Session-ID-ctx:
          Master-Key: 2AAD87D1F7D700B3AC64610E0D4780708CE39458F3FDD0E77BBCB3815F4CD3F2AF41C6309BAE203EE6E2A8F80927CEA9
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - c3 0b 8c 68 85 89 83 85-b1 34 ed fe 07 75 6e f2   ...h.....4...un.
          0010 - 25 4f fe b8 42 2a 1f 03-c9 9c 18 d8 bd 46 86 4e   %O..B*.......F.N
          0020 - 31 28 d4 b3 b2 fc f3 bc-10 d3 f2 6d cd 5b 07 5c   1(.........m.[.\
          0030 - 8a 16 f9 6e ac 6c cd f3-24 5a 1c 3b df 6e 7e d4   ...n.l..$Z.;.n~.
          0040 - bd 61 c8 c1 e5 41 94 ec-67 b2 15 d9 3f 22 ed eb   .a...A..g...?"..
          0050 - 79 ad 89 20 a4 ec d6 0b-2c 0c be b9 81 fd 0a 80   y.. ....,.......
          0060 - b9 43 4e 0a b2 53 f5 e2-53 0c 35 ff eb 1f f0 06   .CN..S..S.5.....
          0070 - fb f9 ff b4 27 3d be ca-3e 16 35 d5 fd 93 9b 7d   ....'=..>.5....}
          0080 - 67 29 3f 8b 0c b3 34 d9-db b0 bd 36 63 f0 30 96   g)?...4....6c.0.
          0090 - 49 f7 a8 65 6c 6a 52 b6-28 0e ae 46 f8 da 1b 88   I..eljR.(..F....
          00a0 - f1 8c 2d fe c0 35 c3 7b-fd 30 74 7f 8a 18 5e 48   ..-..5.{.0t...^H
          00b0 - 1c e7 63 ab 63 38 a0 2a-67 da 87 09 70 69 45 2f   ..c.c8.*g...piE/
          00c0 - 8c 13 32 4d 64 d9 dc 81-c3 27 57 3e 3f 24 c1 ed   ..2Md....'W>?$..

          Start Time: 1798775374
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
      SHA1 Fingerprint=92:03:7E:5D:EC:AE:B9:18:03:FC:54:F3:60:B0:6D:16:2F:23:1E:EE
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
                          04:f3:53:18:c2:d8:2c:db:1d:74:2a:65:ed:06:53:
                          6b:1d:d0:87:fc:8e:93:44:0c:3b:51:3f:30:27:cf:
                          03:e3:f2:5b:5d:f4:64:db:24:a0:53:bc:a7:a9:38:
                          45:22:cf:49:a3:4f:af:09:e1:01:7e:6e:7b:bd:9b:
                          aa:fd:77:92:b6
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      5C:EE:E1:D3:88:5B:98:98:5C:ED:E7:AC:51:57:0A:50:72:38:00:7F
                  X509v3 Authority Key Identifier:
                      48:D7:7E:C1:43:51:08:FB:8A:48:90:75:9D:28:B1:E2:71:A1:4C:E9
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:45:02:20:31:e6:9b:1d:1e:56:03:1b:cf:d6:98:d7:c9:c5:
              2e:71:80:7a:07:1e:9c:0f:6d:ed:bc:5b:8c:a2:5b:c6:46:4d:
              02:21:00:c3:55:88:ae:14:53:3d:27:a6:a9:06:de:e5:6c:2b:
              84:68:9d:a5:ef:f0:c3:cd:f3:63:fa:0c:fd:15:8e:0f:e1
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec  2 03:00:00 2026 GMT
      notAfter=Mar  2 03:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=92:03:7E:5D:EC:AE:B9:18:03:FC:54:F3:60:B0:6D:16:2F:23:1E:EE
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
                          04:f3:53:18:c2:d8:2c:db:1d:74:2a:65:ed:06:53:
                          6b:1d:d0:87:fc:8e:93:44:0c:3b:51:3f:30:27:cf:
                          03:e3:f2:5b:5d:f4:64:db:24:a0:53:bc:a7:a9:38:
                          45:22:cf:49:a3:4f:af:09:e1:01:7e:6e:7b:bd:9b:
                          aa:fd:77:92:b6
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      5C:EE:E1:D3:88:5B:98:98:5C:ED:E7:AC:51:57:0A:50:72:38:00:7F
                  X509v3 Authority Key Identifier:
                      48:D7:7E:C1:43:51:08:FB:8A:48:90:75:9D:28:B1:E2:71:A1:4C:E9
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:45:02:20:31:e6:9b:1d:1e:56:03:1b:cf:d6:98:d7:c9:c5:
              2e:71:80:7a:07:1e:9c:0f:6d:ed:bc:5b:8c:a2:5b:c6:46:4d:
              02:21:00:c3:55:88:ae:14:53:3d:27:a6:a9:06:de:e5:6c:2b:
              84:68:9d:a5:ef:f0:c3:cd:f3:63:fa:0c:fd:15:8e:0f:e1
  - command: ls -lah /etc/nginx/tls
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root  80 Jan  1 03:48 .
      drwxr-xr-x 4 root root 100 Jan  1 03:48 ..
      -rw------- 1 root root 241 Jan  1 03:48 shop.key
      -rw-r--r-- 1 root root 583 Jan  1 03:48 shop.pem
  - command: stat /etc/nginx/tls/shop.pem
    output: |2-
        File: /etc/nginx/tls/shop.pem
        Size: 583             Blocks: 8          IO Block: 4096   regular file
      Device: 0,106   Inode: 7           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:48:45.536493817 +0000
      Modify: 2027-01-01 03:48:41.558363927 +0000
      Change: 2027-01-01 03:48:41.558363927 +0000
       Birth: 2027-01-01 03:48:41.558266542 +0000
  - command: stat /etc/nginx/tls/shop.key
    output: |2-
        File: /etc/nginx/tls/shop.key
        Size: 241             Blocks: 8          IO Block: 4096   regular file
      Device: 0,106   Inode: 6           Links: 1
      Access: (0600/-rw-------)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:48:45.668493811 +0000
      Modify: 2027-01-01 03:48:26.396494649 +0000
      Change: 2027-01-01 03:48:26.396494649 +0000
       Birth: 2027-01-01 03:48:26.312494653 +0000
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
      drwxr-xr-x  4 root root  100 Jan  1 03:48 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 03:48 conf.d
      -rw-r--r--  1 root root  199 Jan  1 03:48 nginx.conf
      drwxr-xr-x  2 root root   80 Jan  1 03:48 tls
  - command: ls -lah /etc/nginx/conf.d
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 03:48 .
      drwxr-xr-x 4 root root 100 Jan  1 03:48 ..
      -rw-r--r-- 1 root root 271 Jan  1 03:48 shop.conf
  - command: stat /etc/nginx/nginx.conf
    output: |2-
        File: /etc/nginx/nginx.conf
        Size: 199             Blocks: 8          IO Block: 4096   regular file
      Device: 0,106   Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:48:45.536493817 +0000
      Modify: 2027-01-01 03:48:24.760553755 +0000
      Change: 2027-01-01 03:48:24.760553755 +0000
       Birth: 2027-01-01 03:48:24.760505773 +0000
  - command: stat /etc/nginx/conf.d/shop.conf
    output: |2-
        File: /etc/nginx/conf.d/shop.conf
        Size: 271             Blocks: 8          IO Block: 4096   regular file
      Device: 0,106   Inode: 4           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:48:45.536493817 +0000
      Modify: 2027-01-01 03:48:24.760600485 +0000
      Change: 2027-01-01 03:48:24.760600485 +0000
       Birth: 2027-01-01 03:48:24.760553755 +0000
  - command: pg_isready
    output: 127.0.0.1:5432 - accepting connections
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,720,,,,,,,,2027-01-01 03:48:42.712494+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6095
      ,,721,,10,postgres,,,,,2027-01-01 03:48:42.739337+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6095
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,60156,2027-01-01 03:49:05.762632+00,,2027-01-01 03:49:05.848151+00,2027-01-01 03:49:05.849155+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6095
      16384,shop,6095,,10,postgres,psql,127.0.0.1,,40866,2027-01-01 03:49:37.692253+00,2027-01-01 03:49:37.707262+00,2027-01-01 03:49:37.707262+00,2027-01-01 03:49:37.707264+00,,,active,,727,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6095
      ,,714,,,,,,,,2027-01-01 03:48:42.615477+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6095
      ,,713,,,,,,,,2027-01-01 03:48:42.615207+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6095
      ,,719,,,,,,,,2027-01-01 03:48:42.712201+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6095
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:49:38.048143+00,0/192CE08,f,shop,2027-01-01 03:48:42.561953+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/37,6099,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/37,,,,,4/37,6099,ExclusiveLock,t,t,,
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
      000000010000000000000001,16777216,2027-01-01 03:49:16+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
  - command: psql --csv -c "select * from pg_stat_replication"
    output: pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,backend_xmin,state,sent_lsn,write_lsn,flush_lsn,replay_lsn,write_lag,flush_lag,replay_lag,sync_priority,sync_state,reply_time
  - command: psql --csv -c "select * from pg_stat_archiver"
    output: |-
      archived_count,last_archived_wal,last_archived_time,failed_count,last_failed_wal,last_failed_time,stats_reset
      0,,,0,,,2027-01-01 03:48:31.525917+00
  - command: psql --csv -c "select * from pg_prepared_xacts"
    output: transaction,gid,prepared,owner,database
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,90,1190,325,225,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,3,0,83,1601,904,823,0,0,0,0,0,0,0,,,0,0,235.777,177.032,0,1,0,0,0,
      16384,shop,2,60,0,14,8938,5699,4255,174,21,0,0,0,0,0,,,0,0,12094.567,59.578,169.289,31,0,0,0,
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
      2027-01-01 03:48:42.561 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:48:42.561 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:48:42.561 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:48:42.561 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:48:42.665 GMT [715] LOG:  database system was shut down at 2027-01-01 03:48:41 GMT
      2027-01-01 03:48:42.805 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:48:43.191 GMT [723] postgres@shop FATAL:  database "shop" does not exist
  - command: ls -lah /var/lib/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:48 .
      drwxr-xr-x 28 root     root     4.0K Jan  1 02:28 ..
      drwx------ 19 postgres postgres  540 Jan  1 03:48 data
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 03:48 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:48 ..
      -rw-------  1 postgres postgres    3 Jan  1 03:48 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 03:48 base
      -rw-------  1 postgres postgres   42 Jan  1 03:48 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 03:48 global
      drwx------  2 postgres postgres   40 Jan  1 03:48 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 03:48 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 03:48 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 03:48 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 03:48 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 03:48 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 03:48 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 03:48 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 03:48 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 03:48 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 03:48 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 03:48 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 03:48 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 03:48 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 03:48 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 03:48 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 03:48 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 03:48 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 03:48 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 03:48 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 03:48 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:48 .
      drwx------ 19 postgres postgres 540 Jan  1 03:48 ..
      -rw-------  1 postgres postgres 16M Jan  1 03:49 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:48 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 03:48 .
      drwxr-xr-x 5 root     root     120 Jan  1 03:48 ..
      -rw------- 1 postgres postgres 714 Jan  1 03:48 postgresql.log
  - command: stat /var/lib/postgresql
    output: |2-
        File: /var/lib/postgresql
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,64    Inode: 1           Links: 3
      Access: (0755/drwxr-xr-x)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:49:43.508491294 +0000
      Modify: 2027-01-01 03:48:27.441023471 +0000
      Change: 2027-01-01 03:48:27.441023471 +0000
       Birth: 2027-01-01 03:48:22.804494806 +0000
  - command: stat /var/lib/postgresql/data
    output: |2-
        File: /var/lib/postgresql/data
        Size: 540             Blocks: 0          IO Block: 4096   directory
      Device: 0,64    Inode: 2           Links: 19
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:49:43.692491286 +0000
      Modify: 2027-01-01 03:48:42.596646534 +0000
      Change: 2027-01-01 03:48:42.596646534 +0000
       Birth: 2027-01-01 03:48:27.441023471 +0000
  - command: stat /var/lib/postgresql/data/pg_wal
    output: |2-
        File: /var/lib/postgresql/data/pg_wal
        Size: 80              Blocks: 0          IO Block: 4096   directory
      Device: 0,64    Inode: 3           Links: 3
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:48:33.916494322 +0000
      Modify: 2027-01-01 03:48:31.520494426 +0000
      Change: 2027-01-01 03:48:31.520494426 +0000
       Birth: 2027-01-01 03:48:27.441023471 +0000
  - command: stat /var/lib/postgresql/data/postgresql.conf
    output: |2-
        File: /var/lib/postgresql/data/postgresql.conf
        Size: 256             Blocks: 8          IO Block: 4096   regular file
      Device: 0,64    Inode: 27          Links: 1
      Access: (0600/-rw-------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:48:42.336493956 +0000
      Modify: 2027-01-01 03:48:41.268255025 +0000
      Change: 2027-01-01 03:48:41.268255025 +0000
       Birth: 2027-01-01 03:48:27.441576466 +0000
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
      run_id:de49b9c8c05d9b284b4cff81483f03e3c461a48d
      tcp_port:6379
      server_time_usec:1798775385396879
      uptime_in_seconds:61
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3613273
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
      used_memory:25947640
      used_memory_human:24.75M
      used_memory_rss:38043648
      used_memory_rss_human:36.28M
      used_memory_peak:26702264
      used_memory_peak_human:25.47M
      used_memory_peak_perc:97.17%
      used_memory_overhead:1048320
      used_memory_startup:876168
      used_memory_dataset:24899320
      used_memory_dataset_perc:99.31%
      allocator_allocated:26553152
      allocator_active:26886144
      allocator_resident:29958144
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
      allocator_frag_bytes:332992
      allocator_rss_ratio:1.11
      allocator_rss_bytes:3072000
      rss_overhead_ratio:1.27
      rss_overhead_bytes:8085504
      mem_fragmentation_ratio:1.47
      mem_fragmentation_bytes:12119000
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
      rdb_changes_since_last_save:100
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798775357
      rdb_last_bgsave_status:err
      rdb_last_bgsave_time_sec:0
      rdb_current_bgsave_time_sec:-1
      rdb_saves:7
      rdb_last_cow_size:425984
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
      instantaneous_output_kbps:0.42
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
      keyspace_hits:0
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:1143
      total_forks:6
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
      total_reads_processed:617
      total_writes_processed:56
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:2
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:a3cc04992392a89d4085adc8ad089bd8ec1abb26
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.101316
      used_cpu_user:0.070488
      used_cpu_sys_children:0.002754
      used_cpu_user_children:0.008419
      used_cpu_sys_main_thread:0.101055
      used_cpu_user_main_thread:0.070306

      # Modules

      # Errorstats
      errorstat_ERR:count=9
      errorstat_MISCONF:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=3003,expires=3,avg_ttl=86369565
  - command: redis-cli config get '*'
    output: |-
      cluster-allow-replica-migration
      yes
      acl-pubsub-default
      resetchannels
      tls-ciphers

      cluster-slave-no-failover
      no
      repl-backlog-ttl
      3600
      replica-lazy-flush
      no
      maxmemory
      67108864
      aof_rewrite_cpulist

      cluster-require-full-coverage
      yes
      active-expire-effort
      1
      appendonly
      no
      cluster-node-timeout
      15000
      dynamic-hz
      yes
      unixsocketperm
      0
      unixsocket

      supervised
      no
      slave-priority
      100
      proc-title-template
      {title} {listen-addr} {server-mode}
      aof-load-truncated
      yes
      activerehashing
      yes
      min-slaves-max-lag
      10
      enable-debug-command
      no
      enable-module-command
      no
      bio_cpulist

      acllog-max-len
      128
      tls-session-cache-size
      20480
      hash-max-ziplist-entries
      512
      loglevel
      notice
      replica-announce-ip

      cluster-announce-bus-port
      0
      crash-memcheck-enabled
      yes
      hash-max-ziplist-value
      64
      ignore-warnings

      latency-tracking
      yes
      masterauth

      cluster-preferred-endpoint-type
      ip
      replica-ignore-disk-write-errors
      no
      auto-aof-rewrite-percentage
      100
      aof-use-rdb-preamble
      yes
      tls-ca-cert-dir

      maxmemory-eviction-tenacity
      10
      maxmemory-samples
      5
      tls-client-cert-file

      io-threads-do-reads
      no
      repl-disable-tcp-nodelay
      no
      active-defrag-cycle-max
      25
      enable-protected-configs
      no
      replica-announce-port
      0
      appendfilename
      appendonly.aof
      save
      5 100
      cluster-announce-ip

      tls-port
      0
      replica-read-only
      yes
      shutdown-on-sigterm
      default
      min-slaves-to-write
      0
      zset-max-ziplist-value
      64
      latency-monitor-threshold
      0
      cluster-allow-reads-when-down
      no
      disable-thp
      yes
      tls-ca-cert-file

      requirepass

      tls-auth-clients
      yes
      oom-score-adj-values
      0 200 800
      active-defrag-threshold-lower
      10
      set-proc-title
      yes
      stream-node-max-entries
      100
      tls-client-key-file-pass

      list-max-ziplist-size
      -2
      slave-serve-stale-data
      yes
      zset-max-listpack-entries
      128
      lazyfree-lazy-eviction
      no
      stop-writes-on-bgsave-error
      yes
      aof-timestamp-enabled
      no
      tls-key-file-pass

      active-defrag-ignore-bytes
      104857600
      shutdown-on-sigint
      default
      dbfilename
      dump.rdb
      aclfile

      set-max-intset-entries
      512
      hash-max-listpack-entries
      512
      shutdown-timeout
      10
      cluster-announce-port
      0
      maxmemory-clients
      0
      lua-time-limit
      5000
      activedefrag
      no
      tcp-keepalive
      300
      cluster-announce-tls-port
      0
      slaveof

      tls-client-key-file

      logfile
      /var/log/redis/redis-server.log
      repl-ping-slave-period
      10
      bind-source-addr

      propagation-error-behavior
      ignore
      lazyfree-lazy-user-flush
      no
      databases
      16
      oom-score-adj
      no
      active-defrag-max-scan-fields
      1000
      repl-timeout
      60
      repl-diskless-load
      disabled
      bgsave_cpulist

      aof-disable-auto-gc
      no
      lazyfree-lazy-server-del
      no
      cluster-replica-no-failover
      no
      cluster-allow-pubsubshard-when-down
      yes
      cluster-enabled
      no
      cluster-port
      0
      lazyfree-lazy-expire
      no
      aof-rewrite-incremental-fsync
      yes
      tls-dh-params-file

      replica-priority
      100
      list-max-listpack-size
      -2
      crash-log-enabled
      yes
      lfu-decay-time
      1
      maxclients
      10000
      hz
      10
      tls-key-file

      bind
      127.0.0.1
      slave-read-only
      yes
      hll-sparse-max-bytes
      3000
      active-defrag-cycle-min
      1
      tls-cluster
      no
      repl-ping-replica-period
      10
      tls-session-cache-timeout
      300
      lazyfree-lazy-user-del
      no
      replica-ignore-maxmemory
      yes
      tls-session-caching
      yes
      slowlog-max-len
      128
      tls-cert-file

      replicaof

      active-defrag-threshold-upper
      100
      repl-backlog-size
      1048576
      io-threads
      1
      repl-diskless-sync-max-replicas
      0
      jemalloc-bg-thread
      yes
      zset-max-ziplist-entries
      128
      tls-prefer-server-ciphers
      no
      rdb-del-sync-files
      no
      appenddirname
      appendonlydir
      busy-reply-threshold
      5000
      lfu-log-factor
      10
      daemonize
      no
      notify-keyspace-events

      sanitize-dump-payload
      no
      hash-max-listpack-value
      64
      auto-aof-rewrite-min-size
      67108864
      repl-diskless-sync
      yes
      cluster-slave-validity-factor
      10
      proto-max-bulk-len
      536870912
      tls-replication
      no
      port
      6379
      syslog-ident
      redis
      always-show-logo
      no
      list-compress-depth
      0
      cluster-migration-barrier
      1
      slave-announce-port
      0
      dir
      /var/lib/redis
      masteruser

      maxmemory-policy
      noeviction
      syslog-enabled
      no
      replica-announced
      yes
      repl-diskless-sync-delay
      5
      cluster-config-file
      nodes.conf
      syslog-facility
      local0
      socket-mark-id
      0
      tls-ciphersuites

      slave-announce-ip

      slave-lazy-flush
      no
      rdbcompression
      yes
      rdb-save-incremental-fsync
      yes
      tls-protocols

      min-replicas-to-write
      0
      latency-tracking-info-percentiles
      50 99 99.9
      no-appendfsync-on-rewrite
      no
      replica-serve-stale-data
      yes
      stream-node-max-bytes
      4096
      cluster-replica-validity-factor
      10
      min-replicas-max-lag
      10
      cluster-announce-hostname

      slave-ignore-maxmemory
      yes
      cluster-link-sendbuf-limit
      0
      appendfsync
      everysec
      client-query-buffer-limit
      1073741824
      zset-max-listpack-value
      64
      slowlog-log-slower-than
      10000
      pidfile

      rdbchecksum
      yes
      protected-mode
      yes
      tracking-table-max-keys
      1000000
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      timeout
      0
      server_cpulist

      tcp-backlog
      511
  - command: redis-cli dbsize
    output: '3003'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:45528 laddr=127.0.0.1:6379 fd=7 name=shop age=40 idle=13 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=14 addr=127.0.0.1:49718 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      0
      1798775357
      257185
      save
      127.0.0.1:46316
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798775357'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:00000a58"' with 8000 bytes

      -------- summary -------

      Sampled 3003 keys in the keyspace!
      Total key length in bytes is 48048 (avg len 16.00)

      Biggest string found '"session:00000a58"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      3003 strings with 24006000 bytes (100.00% of keys, avg size 7994.01)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli scan 0 count 20
    output: |-
      2688
      session:00000a58
      session:00000636
      session:000009ae
      session:000007f4
      session:00000959
      session:00000887
      session:00000b49
      session:0000022e
      session:00000006
      session:0000019a
      session:000008ab
      session:0000043e
      session:00000915
      session:0000013b
      session:00000b70
      session:000006fa
      session:0000072b
      session:000007bf
      session:000002c2
      session:0000059d
  - command: redis-cli randomkey
    output: session:00000929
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
      802:C 01 Jan 2027 03:48:44.159 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:48:44.159 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:48:44.159 # Configuration loaded
      802:M 01 Jan 2027 03:48:44.309 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:48:44.310 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:48:44.310 # Server initialized
      802:M 01 Jan 2027 03:48:44.310 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:48:44.310 * Ready to accept connections
      802:M 01 Jan 2027 03:49:14.195 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:14.201 * Background saving started by pid 3000
      3000:C 01 Jan 2027 03:49:14.342 * DB saved on disk
      3000:C 01 Jan 2027 03:49:14.343 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:49:14.461 * Background saving terminated with success
      802:M 01 Jan 2027 03:49:17.757 * DB saved on disk
      802:M 01 Jan 2027 03:49:18.057 * Background saving started by pid 3004
      3004:C 01 Jan 2027 03:49:18.063 # Failed opening the temp RDB file temp-3004.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:18.096 # Background saving error
      802:M 01 Jan 2027 03:49:24.036 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:24.074 * Background saving started by pid 6009
      6009:C 01 Jan 2027 03:49:24.110 # Failed opening the temp RDB file temp-6009.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:24.199 # Background saving error
      802:M 01 Jan 2027 03:49:30.098 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:30.099 * Background saving started by pid 6042
      6042:C 01 Jan 2027 03:49:30.106 # Failed opening the temp RDB file temp-6042.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:30.237 # Background saving error
      802:M 01 Jan 2027 03:49:36.072 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:36.073 * Background saving started by pid 6081
      6081:C 01 Jan 2027 03:49:36.075 # Failed opening the temp RDB file temp-6081.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:36.214 # Background saving error
      802:M 01 Jan 2027 03:49:42.022 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:42.023 * Background saving started by pid 6123
      6123:C 01 Jan 2027 03:49:42.044 # Failed opening the temp RDB file temp-6123.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:42.144 # Background saving error
      802:M 01 Jan 2027 03:49:48.012 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:48.013 * Background saving started by pid 6155
      6155:C 01 Jan 2027 03:49:48.021 # Failed opening the temp RDB file temp-6155.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:48.119 # Background saving error
  - command: ls -lah /var/lib/redis
    output: |-
      total 364K
      drwxr-xr-x  2 root root   60 Jan  1 03:49 .
      drwxr-xr-x 28 root root 4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root root 358K Jan  1 03:49 dump.rdb
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 root root   60 Jan  1 03:48 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      -rw-r--r--  1 root root  128 Jan  1 03:48 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 03:48 .
      drwxr-xr-x 5 root  root   120 Jan  1 03:48 ..
      -rw-r--r-- 1 redis redis 3.3K Jan  1 03:49 redis-server.log
  - command: stat /var/lib/redis
    output: |2-
        File: /var/lib/redis
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,73    Inode: 1           Links: 2
      Access: (0755/drwxr-xr-x)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:49:49.764491022 +0000
      Modify: 2027-01-01 03:49:17.752492415 +0000
      Change: 2027-01-01 03:49:17.780492414 +0000
       Birth: 2027-01-01 03:48:23.036494796 +0000
  - command: stat /var/lib/redis/dump.rdb
    output: |2-
        File: /var/lib/redis/dump.rdb
        Size: 366278          Blocks: 720        IO Block: 4096   regular file
      Device: 0,73    Inode: 3           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:49:17.496492426 +0000
      Modify: 2027-01-01 03:49:17.752492415 +0000
      Change: 2027-01-01 03:49:17.780492414 +0000
       Birth: 2027-01-01 03:49:17.496492426 +0000
  - command: stat /etc/redis/redis.conf
    output: |2-
        File: /etc/redis/redis.conf
        Size: 128             Blocks: 8          IO Block: 4096   regular file
      Device: 0,99    Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:48:44.152493877 +0000
      Modify: 2027-01-01 03:48:24.760644621 +0000
      Change: 2027-01-01 03:48:24.760644621 +0000
       Birth: 2027-01-01 03:48:24.760600485 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:48:48 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:49:32 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:32 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:32 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:33 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:33 shop-1 shop[1209]: INFO GET /checkout 503
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Loaded: loaded (/lib/systemd/system/nginx.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:48:45 UTC
         Main PID: 902
           CGroup: /system.slice/nginx.service
                   └─902 nginx: master process nginx -g daemon off;

      Jan 01 03:48:45 shop-1 systemd[1]: Started nginx.service.
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Loaded: loaded (/lib/systemd/system/postgresql.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:48:41 UTC
         Main PID: 702
           CGroup: /system.slice/postgresql.service
                   └─702 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data

      Jan 01 03:48:41 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:48:42.561 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:48:42.561 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Loaded: loaded (/lib/systemd/system/redis-server.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:48:43 UTC
         Main PID: 802
           CGroup: /system.slice/redis-server.service
                   └─802 /usr/bin/redis-server 127.0.0.1:6379

      Jan 01 03:48:43 shop-1 systemd[1]: Started redis-server.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 03:48:48 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:48:48 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:49:03 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:49:06 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:49:08 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:09 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:10 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:12 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:49:13 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:49:22 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:22 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:23 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:24 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:25 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:25 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:25 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:49:26 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:26 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:49:26 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:26 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:27 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:27 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:28 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:28 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:28 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:49:29 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:29 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:49:29 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:29 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:30 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:31 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:31 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:31 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:31 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:49:32 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:32 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:49:32 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:32 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:32 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:33 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:33 shop-1 shop[1209]: INFO GET /checkout 503
  - command: journalctl -u nginx
    output: 'Jan 01 03:48:45 shop-1 systemd[1]: Started nginx.service.'
  - command: journalctl -u postgresql
    output: |-
      Jan 01 03:48:41 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:48:42.561 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:48:42.561 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u redis-server
    output: 'Jan 01 03:48:43 shop-1 systemd[1]: Started redis-server.service.'
  - command: deploy history
    output: |-
      2026-12-25 20:31:24 deployed shop 2.3.0
      2027-01-01 03:48:48 deployed shop 2.4.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 20:31:24 deployed shop 2.3.0
      2027-01-01 03:48:48 deployed shop 2.4.0
  - command: cat /var/log/nginx/error.log
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:49:22 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:49:23 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:49:24 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:49:25 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:49:25 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:49:26 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:49:29 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:49:30 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:49:31 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:49:31 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:49:31 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:49:32 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:49:32 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:49:32 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:49:33 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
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
      drwxr-xr-x 2 root root   80 Jan  1 03:48 .
      drwxr-xr-x 4 root root   80 Jan  1 03:48 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 03:48 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:48 pricing.py
  - command: ls -lah /srv/shop/releases/2.4.0
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:48 .
      drwxr-xr-x 4 root root   80 Jan  1 03:48 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 03:48 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:48 pricing.py
  - command: stat /srv/shop/current
    output: |2-
        File: /srv/shop/current -> /srv/shop/releases/2.4.0
        Size: 24              Blocks: 0          IO Block: 4096   symbolic link
      Device: 0,78    Inode: 10          Links: 1
      Access: (0777/lrwxrwxrwx)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:48:48.708493679 +0000
      Modify: 2027-01-01 03:48:48.120493704 +0000
      Change: 2027-01-01 03:48:48.120493704 +0000
       Birth: 2027-01-01 03:48:48.120493704 +0000
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:25:18+00
      2,3750,2027-01-01 03:26:05+00
      3,2500,2027-01-01 03:26:52+00
      4,1250,2027-01-01 03:27:39+00
      5,3750,2027-01-01 03:28:26+00
      6,2500,2027-01-01 03:29:13+00
      7,1250,2027-01-01 03:30:00+00
      8,3750,2027-01-01 03:30:47+00
      9,2500,2027-01-01 03:31:34+00
      10,1250,2027-01-01 03:32:21+00
      11,3750,2027-01-01 03:33:08+00
      12,2500,2027-01-01 03:33:55+00
      13,1250,2027-01-01 03:34:42+00
      14,3750,2027-01-01 03:35:29+00
      15,2500,2027-01-01 03:36:16+00
      16,1250,2027-01-01 03:37:03+00
      17,3750,2027-01-01 03:37:50+00
      18,2500,2027-01-01 03:38:37+00
      19,1250,2027-01-01 03:39:24+00
      20,3750,2027-01-01 03:40:11+00
      21,2500,2027-01-01 03:40:58+00
      22,1250,2027-01-01 03:41:45+00
      23,3750,2027-01-01 03:42:32+00
      24,2500,2027-01-01 03:43:19+00
      25,1250,2027-01-01 03:44:06+00
      26,3750,2027-01-01 03:44:53+00
      27,2500,2027-01-01 03:45:40+00
      28,1250,2027-01-01 03:46:27+00
      29,3750,2027-01-01 03:47:14+00
      30,2500,2027-01-01 03:48:01+00
      31,2500,2027-01-01 03:49:14+00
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
      drwxr-xr-x 3 root root 80 Jan  1 03:48 .
      drwxr-xr-x 3 root root 60 Jan  1 03:48 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:48 current -> /srv/shop/releases/2.4.0
      drwxr-xr-x 4 root root 80 Jan  1 03:48 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:48 .
      drwxr-xr-x 3 root root 80 Jan  1 03:48 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:48 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:48 2.4.0
  - command: ls -lah /srv/shop/current/
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:48 .
      drwxr-xr-x 4 root root   80 Jan  1 03:48 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 03:48 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:48 pricing.py
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:48 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root       80 Jan  1 03:48 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:48 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:48 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:48 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:48 .
      drwxr-xr-x 5 root root  120 Jan  1 03:48 ..
      -rw-r--r-- 1 root root 1.9K Jan  1 03:49 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:48 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   16K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G  360K  1.0G   1% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 506845 16270371    4% /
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
      360K    /var/lib/redis/dump.rdb
      360K    /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20920 ?        S    03:48   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     712  0.0  0.0  71044  5708 ?        Ss   03:48   0:00 postgres: logger
      postgres     713  0.0  0.0  91804  6264 ?        Ss   03:48   0:00 postgres: checkpointer
      postgres     714  0.0  0.0  91804  6484 ?        Ss   03:48   0:00 postgres: background writer
      postgres     719  0.0  0.0  91668  6768 ?        Ss   03:48   0:00 postgres: walwriter
      postgres     720  0.0  0.0  93264  9072 ?        Ss   03:48   0:00 postgres: autovacuum launcher
      postgres     721  0.0  0.0  93096  8352 ?        Ss   03:48   0:00 postgres: logical replication launcher
      redis        802  0.2  0.1  92900 37420 ?        Sl   03:48   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8164 ?        S    03:48   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7940 ?        S    03:48   0:00 nginx: worker process
      root        1209  0.6  0.1 138476 46636 ?        S    03:48   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15364 ?        Ss   03:49   0:00 postgres: reports shop 10.0.4.22(60156) idle
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   469 (estab 4, closed 459, orphaned 0, timewait 104)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     4201280    19199312      507336     2099452    20479908
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.0Gi        18Gi       495Mi       2.0Gi        19Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        4101       18748         495        2052       20001
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           4          18           0           2          19
      Swap:              0           0           0
  - command: uptime
    output: ' 03:49:57 up  1:24,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: nproc
    output: '2'
  - command: date
    output: Fri Jan  1 03:49:57 UTC 2027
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
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 65343
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 31 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:49:58 UTC 2027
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
- name: after-restore-owner
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:15 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:15 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:16 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:50:17 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:50:18 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:50:18 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:50:18 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:50:19 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:50:20 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:21 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:21 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:22 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:23 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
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
      run_id:de49b9c8c05d9b284b4cff81483f03e3c461a48d
      tcp_port:6379
      server_time_usec:1798775435812542
      uptime_in_seconds:111
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3613323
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
      used_memory:26252928
      used_memory_human:25.04M
      used_memory_rss:38174720
      used_memory_rss_human:36.41M
      used_memory_peak:26702264
      used_memory_peak_human:25.47M
      used_memory_peak_perc:98.32%
      used_memory_overhead:1033800
      used_memory_startup:876168
      used_memory_dataset:25219128
      used_memory_dataset_perc:99.38%
      allocator_allocated:26952800
      allocator_active:27357184
      allocator_resident:30429184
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
      allocator_frag_bytes:404384
      allocator_rss_ratio:1.11
      allocator_rss_bytes:3072000
      rss_overhead_ratio:1.25
      rss_overhead_bytes:7745536
      mem_fragmentation_ratio:1.45
      mem_fragmentation_bytes:11928736
      mem_not_counted_for_evict:0
      mem_replication_backlog:0
      mem_total_replication_buffers:0
      mem_clients_slaves:0
      mem_clients_normal:3600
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
      rdb_last_save_time:1798775406
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:0
      rdb_current_bgsave_time_sec:-1
      rdb_saves:11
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
      total_commands_processed:6363
      instantaneous_ops_per_sec:1
      total_net_input_bytes:25189658
      total_net_output_bytes:141540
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
      total_eviction_exceeded_time:0
      current_eviction_exceeded_time:0
      keyspace_hits:6007
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:24473
      total_forks:10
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
      total_reads_processed:1531
      total_writes_processed:957
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:4
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:a3cc04992392a89d4085adc8ad089bd8ec1abb26
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.156780
      used_cpu_user:0.119655
      used_cpu_sys_children:0.009550
      used_cpu_user_children:0.033066
      used_cpu_sys_main_thread:0.156461
      used_cpu_user_main_thread:0.119411

      # Modules

      # Errorstats
      errorstat_ERR:count=9
      errorstat_MISCONF:count=14

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=3015,expires=14,avg_ttl=86371078
  - command: redis-cli dbsize
    output: '3015'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:45528 laddr=127.0.0.1:6379 fd=7 name=shop age=91 idle=8 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=27 addr=127.0.0.1:37400 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      2
      1798775388
      30379
      SCAN
      1313
      127.0.0.1:49948

      1
      1798775387
      27015
      STRLEN
      session:0000089d
      127.0.0.1:49948

      0
      1798775357
      257185
      save
      127.0.0.1:46316
  - command: redis-cli lastsave
    output: '1798775406'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:00000a58"' with 8000 bytes

      -------- summary -------

      Sampled 3015 keys in the keyspace!
      Total key length in bytes is 48229 (avg len 16.00)

      Biggest string found '"session:00000a58"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      3015 strings with 24028001 bytes (100.00% of keys, avg size 7969.49)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli scan 0 count 20
    output: |-
      2176
      session:00000a58
      session:00000636
      session:e967d977
      session:000009ae
      session:000007f4
      session:00000959
      session:00000887
      session:00000b49
      session:0000022e
      session:00000006
      session:0000019a
      session:000008ab
      session:0000043e
      session:00000915
      session:0000013b
      session:00000b70
      session:000006fa
      session:0000072b
      session:000007bf
      session:92e5d6d0
      session:000002c2
  - command: redis-cli randomkey
    output: session:000008f2
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 03:48:44.159 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:48:44.159 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:48:44.159 # Configuration loaded
      802:M 01 Jan 2027 03:48:44.309 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:48:44.310 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:48:44.310 # Server initialized
      802:M 01 Jan 2027 03:48:44.310 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:48:44.310 * Ready to accept connections
      802:M 01 Jan 2027 03:49:14.195 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:14.201 * Background saving started by pid 3000
      3000:C 01 Jan 2027 03:49:14.342 * DB saved on disk
      3000:C 01 Jan 2027 03:49:14.343 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:49:14.461 * Background saving terminated with success
      802:M 01 Jan 2027 03:49:17.757 * DB saved on disk
      802:M 01 Jan 2027 03:49:18.057 * Background saving started by pid 3004
      3004:C 01 Jan 2027 03:49:18.063 # Failed opening the temp RDB file temp-3004.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:18.096 # Background saving error
      802:M 01 Jan 2027 03:49:24.036 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:24.074 * Background saving started by pid 6009
      6009:C 01 Jan 2027 03:49:24.110 # Failed opening the temp RDB file temp-6009.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:24.199 # Background saving error
      802:M 01 Jan 2027 03:49:30.098 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:30.099 * Background saving started by pid 6042
      6042:C 01 Jan 2027 03:49:30.106 # Failed opening the temp RDB file temp-6042.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:30.237 # Background saving error
      802:M 01 Jan 2027 03:49:36.072 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:36.073 * Background saving started by pid 6081
      6081:C 01 Jan 2027 03:49:36.075 # Failed opening the temp RDB file temp-6081.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:36.214 # Background saving error
      802:M 01 Jan 2027 03:49:42.022 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:42.023 * Background saving started by pid 6123
      6123:C 01 Jan 2027 03:49:42.044 # Failed opening the temp RDB file temp-6123.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:42.144 # Background saving error
      802:M 01 Jan 2027 03:49:48.012 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:48.013 * Background saving started by pid 6155
      6155:C 01 Jan 2027 03:49:48.021 # Failed opening the temp RDB file temp-6155.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:48.119 # Background saving error
      802:M 01 Jan 2027 03:49:54.047 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:54.065 * Background saving started by pid 6219
      6219:C 01 Jan 2027 03:49:54.066 # Failed opening the temp RDB file temp-6219.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:54.173 # Background saving error
      802:M 01 Jan 2027 03:50:00.092 * 100 changes in 5 seconds. Saving...
      6269:C 01 Jan 2027 03:50:00.094 # Failed opening the temp RDB file temp-6269.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:00.103 * Background saving started by pid 6269
      802:M 01 Jan 2027 03:50:00.216 # Background saving error
      802:M 01 Jan 2027 03:50:06.047 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:06.072 * Background saving started by pid 6281
      6281:C 01 Jan 2027 03:50:06.642 * DB saved on disk
      6281:C 01 Jan 2027 03:50:06.741 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:50:06.809 * Background saving terminated with success
  - command: ls -lah /var/lib/redis
    output: |-
      total 364K
      drwxr-xr-x  2 redis redis   60 Jan  1 03:50 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
      -rw-r--r--  1 redis redis 358K Jan  1 03:50 dump.rdb
  - command: ls -lah /var/log/redis
    output: |-
      total 8.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 03:48 .
      drwxr-xr-x 5 root  root   120 Jan  1 03:48 ..
      -rw-r--r-- 1 redis redis 4.3K Jan  1 03:50 redis-server.log
  - command: stat /var/lib/redis
    output: |2-
        File: /var/lib/redis
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,73    Inode: 1           Links: 2
      Access: (0755/drwxr-xr-x)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 03:50:48.492488467 +0000
      Modify: 2027-01-01 03:50:06.636490288 +0000
      Change: 2027-01-01 03:50:06.636490288 +0000
       Birth: 2027-01-01 03:48:23.036494796 +0000
  - command: stat /var/lib/redis/dump.rdb
    output: |2-
        File: /var/lib/redis/dump.rdb
        Size: 366278          Blocks: 720        IO Block: 4096   regular file
      Device: 0,73    Inode: 4           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 03:50:06.060490313 +0000
      Modify: 2027-01-01 03:50:06.636490288 +0000
      Change: 2027-01-01 03:50:06.636490288 +0000
       Birth: 2027-01-01 03:50:06.060490313 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:48:48 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:50:24 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:50:25 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:50:27 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:50:28 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:50:29 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 03:48:48 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:48:48 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:49:03 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:49:06 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:49:08 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:09 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:10 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:12 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:49:13 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:49:22 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:22 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:23 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:24 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:25 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:25 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:25 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:49:26 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:26 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:49:26 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:26 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:27 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:27 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:28 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:28 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:28 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:49:29 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:29 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:49:29 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:29 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:30 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:31 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:31 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:31 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:31 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:49:32 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:32 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:49:32 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:32 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:32 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:33 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:33 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:50:01 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:50:01 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:50:12 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:50:12 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:50:14 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:50:15 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:50:15 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:50:16 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:50:17 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:50:18 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:50:18 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:50:18 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:50:19 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:50:20 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:50:21 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:50:21 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:50:22 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:50:23 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:50:24 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:50:25 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:50:27 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:50:28 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:50:29 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:50:12 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:12 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:14 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:15 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:15 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:16 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:21 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:21 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:22 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:23 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:24 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:25 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:27 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:28 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:29 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:25:18+00
      2,3750,2027-01-01 03:26:05+00
      3,2500,2027-01-01 03:26:52+00
      4,1250,2027-01-01 03:27:39+00
      5,3750,2027-01-01 03:28:26+00
      6,2500,2027-01-01 03:29:13+00
      7,1250,2027-01-01 03:30:00+00
      8,3750,2027-01-01 03:30:47+00
      9,2500,2027-01-01 03:31:34+00
      10,1250,2027-01-01 03:32:21+00
      11,3750,2027-01-01 03:33:08+00
      12,2500,2027-01-01 03:33:55+00
      13,1250,2027-01-01 03:34:42+00
      14,3750,2027-01-01 03:35:29+00
      15,2500,2027-01-01 03:36:16+00
      16,1250,2027-01-01 03:37:03+00
      17,3750,2027-01-01 03:37:50+00
      18,2500,2027-01-01 03:38:37+00
      19,1250,2027-01-01 03:39:24+00
      20,3750,2027-01-01 03:40:11+00
      21,2500,2027-01-01 03:40:58+00
      22,1250,2027-01-01 03:41:45+00
      23,3750,2027-01-01 03:42:32+00
      24,2500,2027-01-01 03:43:19+00
      25,1250,2027-01-01 03:44:06+00
      26,3750,2027-01-01 03:44:53+00
      27,2500,2027-01-01 03:45:40+00
      28,1250,2027-01-01 03:46:27+00
      29,3750,2027-01-01 03:47:14+00
      30,2500,2027-01-01 03:48:01+00
      31,2500,2027-01-01 03:49:14+00
      32,2500,2027-01-01 03:50:17+00
      33,2500,2027-01-01 03:50:20+00
      34,2500,2027-01-01 03:50:25+00
      35,2500,2027-01-01 03:50:30+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:48 .
      drwxr-xr-x 5 root root  120 Jan  1 03:48 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:50 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:48 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   20K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G  360K  1.0G   1% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 506738 16270478    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20920 ?        S    03:48   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     712  0.0  0.0  71044  5708 ?        Ss   03:48   0:00 postgres: logger
      postgres     713  0.0  0.0  91804  6264 ?        Ss   03:48   0:00 postgres: checkpointer
      postgres     714  0.0  0.0  91804  6552 ?        Ss   03:48   0:00 postgres: background writer
      postgres     719  0.0  0.0  91668  6768 ?        Ss   03:48   0:00 postgres: walwriter
      postgres     720  0.0  0.0  93264  9072 ?        Ss   03:48   0:00 postgres: autovacuum launcher
      postgres     721  0.0  0.0  93096  8352 ?        Ss   03:48   0:00 postgres: logical replication launcher
      redis        802  0.2  0.1  92900 37344 ?        Sl   03:48   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8164 ?        S    03:48   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7940 ?        S    03:48   0:00 nginx: worker process
      root        1209  0.3  0.1 138476 46644 ?        S    03:48   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15364 ?        Ss   03:49   0:00 postgres: reports shop 10.0.4.22(60156) idle
  - command: ss -s
    output: |-
      Total: 14
      TCP:   467 (estab 4, closed 457, orphaned 0, timewait 65)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     5795256    17594248      779488     2384536    18885932
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.5Gi        16Gi       769Mi       2.3Gi        18Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        5688       17152         773        2340       18414
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           5          16           0           2          17
      Swap:              0           0           0
  - command: uptime
    output: ' 03:51:10 up  1:26,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 03:51:11 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 3095
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 35 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:51:13 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-silence
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:13 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:15 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:15 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:16 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:17 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:50:18 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:50:18 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:50:18 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:50:19 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:50:20 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:50:20 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:21 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:22 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:22 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:23 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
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
      run_id:6846587b1f29ea7bbe1090c0f29d38079af4b737
      tcp_port:6379
      server_time_usec:1798775437017451
      uptime_in_seconds:114
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3613324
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
      used_memory:26304232
      used_memory_human:25.09M
      used_memory_rss:38211584
      used_memory_rss_human:36.44M
      used_memory_peak:26713824
      used_memory_peak_human:25.48M
      used_memory_peak_perc:98.47%
      used_memory_overhead:1049128
      used_memory_startup:876136
      used_memory_dataset:25255104
      used_memory_dataset_perc:99.32%
      allocator_allocated:26988448
      allocator_active:27398144
      allocator_resident:30482432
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
      allocator_frag_bytes:409696
      allocator_rss_ratio:1.11
      allocator_rss_bytes:3084288
      rss_overhead_ratio:1.25
      rss_overhead_bytes:7729152
      mem_fragmentation_ratio:1.45
      mem_fragmentation_bytes:11929656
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
      rdb_changes_since_last_save:112
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798775355
      rdb_last_bgsave_status:err
      rdb_last_bgsave_time_sec:0
      rdb_current_bgsave_time_sec:-1
      rdb_saves:16
      rdb_last_cow_size:311296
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
      total_connections_received:23
      total_commands_processed:6364
      instantaneous_ops_per_sec:1
      total_net_input_bytes:25189709
      total_net_output_bytes:150029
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
      keyspace_hits:6007
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:1435
      total_forks:15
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
      total_reads_processed:1491
      total_writes_processed:959
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:4
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:de0a423c82c3fb5b070ab718498ca1537a2b6f1f
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.150114
      used_cpu_user:0.126150
      used_cpu_sys_children:0.008464
      used_cpu_user_children:0.015891
      used_cpu_sys_main_thread:0.149815
      used_cpu_user_main_thread:0.125899

      # Modules

      # Errorstats
      errorstat_ERR:count=9
      errorstat_MISCONF:count=14

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=3015,expires=14,avg_ttl=86370024
  - command: redis-cli config get '*'
    output: |-
      maxmemory
      67108864
      stream-node-max-bytes
      4096
      zset-max-listpack-value
      64
      lua-time-limit
      5000
      tls-dh-params-file

      repl-diskless-load
      disabled
      unixsocket

      zset-max-ziplist-entries
      128
      busy-reply-threshold
      5000
      bind-source-addr

      active-defrag-max-scan-fields
      1000
      cluster-slave-no-failover
      no
      hash-max-listpack-value
      64
      auto-aof-rewrite-percentage
      100
      socket-mark-id
      0
      syslog-facility
      local0
      repl-diskless-sync-delay
      5
      latency-tracking
      yes
      slave-lazy-flush
      no
      jemalloc-bg-thread
      yes
      lazyfree-lazy-server-del
      no
      tls-client-cert-file

      min-replicas-to-write
      0
      appendfsync
      everysec
      hash-max-ziplist-entries
      512
      cluster-link-sendbuf-limit
      0
      slave-read-only
      yes
      stream-node-max-entries
      100
      always-show-logo
      no
      timeout
      0
      lazyfree-lazy-user-flush
      no
      slave-announce-port
      0
      appendfilename
      appendonly.aof
      tls-client-key-file-pass

      latency-tracking-info-percentiles
      50 99 99.9
      aof-rewrite-incremental-fsync
      yes
      maxmemory-policy
      noeviction
      tls-session-cache-size
      20480
      slaveof

      client-query-buffer-limit
      1073741824
      repl-timeout
      60
      replica-announce-ip

      masteruser

      aof-load-truncated
      yes
      disable-thp
      yes
      maxmemory-samples
      5
      auto-aof-rewrite-min-size
      67108864
      masterauth

      requirepass

      server_cpulist

      aof_rewrite_cpulist

      tls-session-caching
      yes
      aof-disable-auto-gc
      no
      hz
      10
      cluster-enabled
      no
      active-defrag-threshold-upper
      100
      cluster-allow-replica-migration
      yes
      tls-ca-cert-file

      set-proc-title
      yes
      databases
      16
      aof-use-rdb-preamble
      yes
      cluster-allow-pubsubshard-when-down
      yes
      active-defrag-ignore-bytes
      104857600
      crash-log-enabled
      yes
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      tls-ca-cert-dir

      list-compress-depth
      0
      appendonly
      no
      replica-serve-stale-data
      yes
      bio_cpulist

      shutdown-timeout
      10
      tcp-backlog
      511
      io-threads
      1
      replica-ignore-maxmemory
      yes
      cluster-announce-bus-port
      0
      min-slaves-max-lag
      10
      syslog-enabled
      no
      tls-protocols

      bgsave_cpulist

      ignore-warnings

      lazyfree-lazy-eviction
      no
      unixsocketperm
      0
      replica-announced
      yes
      lazyfree-lazy-user-del
      no
      cluster-node-timeout
      15000
      stop-writes-on-bgsave-error
      no
      cluster-migration-barrier
      1
      hll-sparse-max-bytes
      3000
      maxclients
      10000
      repl-diskless-sync
      yes
      tls-key-file

      aof-timestamp-enabled
      no
      active-defrag-cycle-min
      1
      cluster-allow-reads-when-down
      no
      dynamic-hz
      yes
      replicaof

      pidfile

      io-threads-do-reads
      no
      acl-pubsub-default
      resetchannels
      hash-max-listpack-entries
      512
      oom-score-adj-values
      0 200 800
      list-max-ziplist-size
      -2
      slave-ignore-maxmemory
      yes
      latency-monitor-threshold
      0
      maxmemory-clients
      0
      tls-ciphers

      logfile
      /var/log/redis/redis-server.log
      enable-debug-command
      no
      activerehashing
      yes
      activedefrag
      no
      slowlog-log-slower-than
      10000
      cluster-replica-validity-factor
      10
      active-defrag-threshold-lower
      10
      bind
      127.0.0.1
      replica-lazy-flush
      no
      notify-keyspace-events

      proto-max-bulk-len
      536870912
      tcp-keepalive
      300
      rdbchecksum
      yes
      tls-auth-clients
      yes
      port
      6379
      shutdown-on-sigterm
      default
      rdbcompression
      yes
      slave-announce-ip

      tls-ciphersuites

      repl-backlog-ttl
      3600
      zset-max-listpack-entries
      128
      replica-announce-port
      0
      dir
      /var/lib/redis
      cluster-preferred-endpoint-type
      ip
      tls-key-file-pass

      syslog-ident
      redis
      crash-memcheck-enabled
      yes
      shutdown-on-sigint
      default
      hash-max-ziplist-value
      64
      slowlog-max-len
      128
      list-max-listpack-size
      -2
      set-max-intset-entries
      512
      cluster-config-file
      nodes.conf
      repl-disable-tcp-nodelay
      no
      enable-module-command
      no
      cluster-require-full-coverage
      yes
      repl-backlog-size
      1048576
      replica-ignore-disk-write-errors
      no
      cluster-announce-ip

      supervised
      no
      propagation-error-behavior
      ignore
      tls-session-cache-timeout
      300
      tracking-table-max-keys
      1000000
      no-appendfsync-on-rewrite
      no
      appenddirname
      appendonlydir
      tls-prefer-server-ciphers
      no
      active-defrag-cycle-max
      25
      dbfilename
      dump.rdb
      repl-diskless-sync-max-replicas
      0
      enable-protected-configs
      no
      daemonize
      no
      cluster-announce-hostname

      tls-cert-file

      cluster-replica-no-failover
      no
      slave-priority
      100
      aclfile

      loglevel
      notice
      min-slaves-to-write
      0
      acllog-max-len
      128
      tls-cluster
      no
      save
      5 100
      cluster-slave-validity-factor
      10
      cluster-announce-tls-port
      0
      rdb-save-incremental-fsync
      yes
      slave-serve-stale-data
      yes
      lazyfree-lazy-expire
      no
      lfu-decay-time
      1
      tls-client-key-file

      rdb-del-sync-files
      no
      maxmemory-eviction-tenacity
      10
      tls-replication
      no
      repl-ping-replica-period
      10
      tls-port
      0
      replica-priority
      100
      replica-read-only
      yes
      proc-title-template
      {title} {listen-addr} {server-mode}
      cluster-port
      0
      active-expire-effort
      1
      lfu-log-factor
      10
      sanitize-dump-payload
      no
      cluster-announce-port
      0
      protected-mode
      yes
      repl-ping-slave-period
      10
      zset-max-ziplist-value
      64
      oom-score-adj
      no
      min-replicas-max-lag
      10
  - command: redis-cli dbsize
    output: '3015'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:45482 laddr=127.0.0.1:6379 fd=7 name=shop age=95 idle=9 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=28 addr=127.0.0.1:37470 laddr=127.0.0.1:6379 fd=10 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=0 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:00000b35"' with 8000 bytes

      -------- summary -------

      Sampled 3015 keys in the keyspace!
      Total key length in bytes is 48229 (avg len 16.00)

      Biggest string found '"session:00000b35"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      3015 strings with 24028001 bytes (100.00% of keys, avg size 7969.49)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli randomkey
    output: session:0000079c
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 03:48:43.204 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:48:43.204 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:48:43.204 # Configuration loaded
      802:M 01 Jan 2027 03:48:43.205 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:48:43.205 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:48:43.205 # Server initialized
      802:M 01 Jan 2027 03:48:43.205 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:48:43.280 * Ready to accept connections
      802:M 01 Jan 2027 03:49:11.076 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:11.077 * Background saving started by pid 3000
      3000:C 01 Jan 2027 03:49:11.184 * DB saved on disk
      3000:C 01 Jan 2027 03:49:11.185 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:49:11.201 * Background saving terminated with success
      802:M 01 Jan 2027 03:49:15.786 * DB saved on disk
      3004:C 01 Jan 2027 03:49:16.521 # Failed opening the temp RDB file temp-3004.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:16.540 * Background saving started by pid 3004
      802:M 01 Jan 2027 03:49:16.600 # Background saving error
      802:M 01 Jan 2027 03:49:22.181 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:22.182 * Background saving started by pid 6008
      6008:C 01 Jan 2027 03:49:22.201 # Failed opening the temp RDB file temp-6008.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:22.316 # Background saving error
      802:M 01 Jan 2027 03:49:28.064 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:28.065 * Background saving started by pid 6032
      6032:C 01 Jan 2027 03:49:28.072 # Failed opening the temp RDB file temp-6032.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:28.166 # Background saving error
      802:M 01 Jan 2027 03:49:34.074 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:34.075 * Background saving started by pid 6071
      6071:C 01 Jan 2027 03:49:34.108 # Failed opening the temp RDB file temp-6071.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:34.236 # Background saving error
      802:M 01 Jan 2027 03:49:40.001 * 100 changes in 5 seconds. Saving...
      6104:C 01 Jan 2027 03:49:40.002 # Failed opening the temp RDB file temp-6104.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:40.011 * Background saving started by pid 6104
      802:M 01 Jan 2027 03:49:40.120 # Background saving error
      802:M 01 Jan 2027 03:49:45.059 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:45.060 * Background saving started by pid 6139
      6139:C 01 Jan 2027 03:49:45.064 # Failed opening the temp RDB file temp-6139.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:45.180 # Background saving error
      802:M 01 Jan 2027 03:49:51.096 * 100 changes in 5 seconds. Saving...
      6159:C 01 Jan 2027 03:49:51.127 # Failed opening the temp RDB file temp-6159.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:51.134 * Background saving started by pid 6159
      802:M 01 Jan 2027 03:49:51.234 # Background saving error
      802:M 01 Jan 2027 03:49:57.009 * 100 changes in 5 seconds. Saving...
      6236:C 01 Jan 2027 03:49:57.030 # Failed opening the temp RDB file temp-6236.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:57.072 * Background saving started by pid 6236
      802:M 01 Jan 2027 03:49:57.176 # Background saving error
      802:M 01 Jan 2027 03:50:03.072 * 100 changes in 5 seconds. Saving...
      6281:C 01 Jan 2027 03:50:03.075 # Failed opening the temp RDB file temp-6281.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:03.080 * Background saving started by pid 6281
      802:M 01 Jan 2027 03:50:03.188 # Background saving error
      802:M 01 Jan 2027 03:50:09.064 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:09.064 * Background saving started by pid 6282
      6282:C 01 Jan 2027 03:50:09.066 # Failed opening the temp RDB file temp-6282.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:09.198 # Background saving error
      802:M 01 Jan 2027 03:50:15.009 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:15.010 * Background saving started by pid 6293
      6293:C 01 Jan 2027 03:50:15.014 # Failed opening the temp RDB file temp-6293.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:15.117 # Background saving error
      802:M 01 Jan 2027 03:50:21.088 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:21.089 * Background saving started by pid 6323
      6323:C 01 Jan 2027 03:50:21.124 # Failed opening the temp RDB file temp-6323.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:21.209 # Background saving error
      802:M 01 Jan 2027 03:50:27.012 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:27.013 * Background saving started by pid 6348
      6348:C 01 Jan 2027 03:50:27.041 # Failed opening the temp RDB file temp-6348.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:27.140 # Background saving error
      802:M 01 Jan 2027 03:50:33.021 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:33.023 * Background saving started by pid 6362
      6362:C 01 Jan 2027 03:50:33.043 # Failed opening the temp RDB file temp-6362.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:33.205 # Background saving error
      802:M 01 Jan 2027 03:50:39.040 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:39.041 * Background saving started by pid 6376
      6376:C 01 Jan 2027 03:50:39.043 # Failed opening the temp RDB file temp-6376.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:39.227 # Background saving error
      802:M 01 Jan 2027 03:50:45.084 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:45.085 * Background saving started by pid 6382
      6382:C 01 Jan 2027 03:50:45.099 # Failed opening the temp RDB file temp-6382.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:45.314 # Background saving error
  - command: ls -lah /var/log/redis
    output: |-
      total 8.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 03:48 .
      drwxr-xr-x 5 root  root   120 Jan  1 03:48 ..
      -rw-r--r-- 1 redis redis 6.7K Jan  1 03:50 redis-server.log
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:48:48 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:50:24 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:50:26 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:50:27 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:50:29 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:50:30 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 03:48:48 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:48:48 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:49:01 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:49:04 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:49:05 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:06 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:07 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:09 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:49:10 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:49:20 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:20 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:21 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:23 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:24 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:25 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:25 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:49:25 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:25 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:49:26 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:26 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:26 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:27 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:28 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:28 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:28 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:49:29 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:29 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:49:29 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:29 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:30 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:30 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:31 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:31 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:31 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:49:32 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:32 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:49:32 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:32 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:33 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:33 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:33 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:50:02 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:50:02 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:50:13 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:50:14 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:50:14 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:50:15 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:50:16 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:50:17 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:50:18 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:50:18 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:50:18 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:50:19 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:50:20 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:50:20 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:50:21 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:50:22 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:50:22 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:50:23 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:50:24 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:50:26 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:50:27 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:50:29 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:50:30 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:50:13 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:14 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:15 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:15 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:16 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:17 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:21 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:22 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:23 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:23 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:24 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:26 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:27 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:29 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:30 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:25:17+00
      2,3750,2027-01-01 03:26:04+00
      3,2500,2027-01-01 03:26:51+00
      4,1250,2027-01-01 03:27:38+00
      5,3750,2027-01-01 03:28:25+00
      6,2500,2027-01-01 03:29:12+00
      7,1250,2027-01-01 03:29:59+00
      8,3750,2027-01-01 03:30:46+00
      9,2500,2027-01-01 03:31:33+00
      10,1250,2027-01-01 03:32:20+00
      11,3750,2027-01-01 03:33:07+00
      12,2500,2027-01-01 03:33:54+00
      13,1250,2027-01-01 03:34:41+00
      14,3750,2027-01-01 03:35:28+00
      15,2500,2027-01-01 03:36:15+00
      16,1250,2027-01-01 03:37:02+00
      17,3750,2027-01-01 03:37:49+00
      18,2500,2027-01-01 03:38:36+00
      19,1250,2027-01-01 03:39:23+00
      20,3750,2027-01-01 03:40:10+00
      21,2500,2027-01-01 03:40:57+00
      22,1250,2027-01-01 03:41:44+00
      23,3750,2027-01-01 03:42:31+00
      24,2500,2027-01-01 03:43:18+00
      25,1250,2027-01-01 03:44:05+00
      26,3750,2027-01-01 03:44:52+00
      27,2500,2027-01-01 03:45:39+00
      28,1250,2027-01-01 03:46:26+00
      29,3750,2027-01-01 03:47:13+00
      30,2500,2027-01-01 03:48:00+00
      31,2500,2027-01-01 03:49:11+00
      32,2500,2027-01-01 03:50:17+00
      33,2500,2027-01-01 03:50:21+00
      34,2500,2027-01-01 03:50:26+00
      35,2500,2027-01-01 03:50:31+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:48 .
      drwxr-xr-x 5 root root  120 Jan  1 03:48 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:50 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:48 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   20K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G  360K  1.0G   1% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 506738 16270478    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21016 ?        S    03:48   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5696 ?        Ss   03:48   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6260 ?        Ss   03:48   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6548 ?        Ss   03:48   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6772 ?        Ss   03:48   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9068 ?        Ss   03:48   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8412 ?        Ss   03:48   0:00 postgres: logical replication launcher
      redis        802  0.2  0.1  92900 37352 ?        Sl   03:48   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8176 ?        S    03:48   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  7964 ?        S    03:48   0:00 nginx: worker process
      root        1209  0.3  0.1 138476 46796 ?        S    03:48   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15356 ?        Ss   03:49   0:00 postgres: reports shop 10.0.4.22(60130) idle
  - command: ss -s
    output: |-
      Total: 14
      TCP:   469 (estab 4, closed 459, orphaned 0, timewait 65)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     5794660    17594852      780336     2385368    18886528
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.5Gi        16Gi       762Mi       2.3Gi        18Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        5679       17161         769        2337       18423
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           5          16           0           2          17
      Swap:              0           0           0
  - command: uptime
    output: ' 03:51:10 up  1:26,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 03:51:10 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 26803
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 39 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:51:13 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-silence-and-restore-owner
  based_on: after-silence
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 37}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:51:49 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:51:50 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:51:50 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:51:51 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:51:51 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:51:52 GMT
      Content-Type: application/json

      {"order": 38}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 39}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 40}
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
      run_id:6846587b1f29ea7bbe1090c0f29d38079af4b737
      tcp_port:6379
      server_time_usec:1798775516384905
      uptime_in_seconds:193
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3613404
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
      used_memory:26355072
      used_memory_human:25.13M
      used_memory_rss:38211584
      used_memory_rss_human:36.44M
      used_memory_peak:26713824
      used_memory_peak_human:25.48M
      used_memory_peak_perc:98.66%
      used_memory_overhead:1053464
      used_memory_startup:876136
      used_memory_dataset:25301608
      used_memory_dataset_perc:99.30%
      allocator_allocated:26829096
      allocator_active:27250688
      allocator_resident:30322688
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
      allocator_frag_bytes:421592
      allocator_rss_ratio:1.11
      allocator_rss_bytes:3072000
      rss_overhead_ratio:1.26
      rss_overhead_bytes:7888896
      mem_fragmentation_ratio:1.45
      mem_fragmentation_bytes:11896456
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
      rdb_last_save_time:1798775499
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:1
      rdb_current_bgsave_time_sec:-1
      rdb_saves:27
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
      total_connections_received:37
      total_commands_processed:12715
      instantaneous_ops_per_sec:1
      total_net_input_bytes:25454997
      total_net_output_bytes:295380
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
      expire_cycle_cpu_milliseconds:11
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:0
      current_eviction_exceeded_time:0
      keyspace_hits:12038
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:113020
      total_forks:26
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
      total_reads_processed:2412
      total_writes_processed:1866
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:7
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:de0a423c82c3fb5b070ab718498ca1537a2b6f1f
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.189165
      used_cpu_user:0.237230
      used_cpu_sys_children:0.025524
      used_cpu_user_children:0.043727
      used_cpu_sys_main_thread:0.188593
      used_cpu_user_main_thread:0.237016

      # Modules

      # Errorstats
      errorstat_ERR:count=9
      errorstat_MISCONF:count=14

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=3029,expires=28,avg_ttl=86330066
  - command: redis-cli dbsize
    output: '3029'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:45482 laddr=127.0.0.1:6379 fd=7 name=shop age=172 idle=2 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=42 addr=127.0.0.1:37916 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=0 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli lastsave
    output: '1798775499'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:00000b35"' with 8000 bytes

      -------- summary -------

      Sampled 3029 keys in the keyspace!
      Total key length in bytes is 48453 (avg len 16.00)

      Biggest string found '"session:00000b35"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      3029 strings with 24056001 bytes (100.00% of keys, avg size 7941.90)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli randomkey
    output: session:000005a5
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 03:48:43.204 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:48:43.204 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:48:43.204 # Configuration loaded
      802:M 01 Jan 2027 03:48:43.205 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:48:43.205 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:48:43.205 # Server initialized
      802:M 01 Jan 2027 03:48:43.205 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:48:43.280 * Ready to accept connections
      802:M 01 Jan 2027 03:49:11.076 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:11.077 * Background saving started by pid 3000
      3000:C 01 Jan 2027 03:49:11.184 * DB saved on disk
      3000:C 01 Jan 2027 03:49:11.185 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:49:11.201 * Background saving terminated with success
      802:M 01 Jan 2027 03:49:15.786 * DB saved on disk
      3004:C 01 Jan 2027 03:49:16.521 # Failed opening the temp RDB file temp-3004.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:16.540 * Background saving started by pid 3004
      802:M 01 Jan 2027 03:49:16.600 # Background saving error
      802:M 01 Jan 2027 03:49:22.181 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:22.182 * Background saving started by pid 6008
      6008:C 01 Jan 2027 03:49:22.201 # Failed opening the temp RDB file temp-6008.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:22.316 # Background saving error
      802:M 01 Jan 2027 03:49:28.064 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:28.065 * Background saving started by pid 6032
      6032:C 01 Jan 2027 03:49:28.072 # Failed opening the temp RDB file temp-6032.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:28.166 # Background saving error
      802:M 01 Jan 2027 03:49:34.074 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:34.075 * Background saving started by pid 6071
      6071:C 01 Jan 2027 03:49:34.108 # Failed opening the temp RDB file temp-6071.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:34.236 # Background saving error
      802:M 01 Jan 2027 03:49:40.001 * 100 changes in 5 seconds. Saving...
      6104:C 01 Jan 2027 03:49:40.002 # Failed opening the temp RDB file temp-6104.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:40.011 * Background saving started by pid 6104
      802:M 01 Jan 2027 03:49:40.120 # Background saving error
      802:M 01 Jan 2027 03:49:45.059 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:45.060 * Background saving started by pid 6139
      6139:C 01 Jan 2027 03:49:45.064 # Failed opening the temp RDB file temp-6139.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:45.180 # Background saving error
      802:M 01 Jan 2027 03:49:51.096 * 100 changes in 5 seconds. Saving...
      6159:C 01 Jan 2027 03:49:51.127 # Failed opening the temp RDB file temp-6159.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:51.134 * Background saving started by pid 6159
      802:M 01 Jan 2027 03:49:51.234 # Background saving error
      802:M 01 Jan 2027 03:49:57.009 * 100 changes in 5 seconds. Saving...
      6236:C 01 Jan 2027 03:49:57.030 # Failed opening the temp RDB file temp-6236.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:57.072 * Background saving started by pid 6236
      802:M 01 Jan 2027 03:49:57.176 # Background saving error
      802:M 01 Jan 2027 03:50:03.072 * 100 changes in 5 seconds. Saving...
      6281:C 01 Jan 2027 03:50:03.075 # Failed opening the temp RDB file temp-6281.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:03.080 * Background saving started by pid 6281
      802:M 01 Jan 2027 03:50:03.188 # Background saving error
      802:M 01 Jan 2027 03:50:09.064 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:09.064 * Background saving started by pid 6282
      6282:C 01 Jan 2027 03:50:09.066 # Failed opening the temp RDB file temp-6282.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:09.198 # Background saving error
      802:M 01 Jan 2027 03:50:15.009 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:15.010 * Background saving started by pid 6293
      6293:C 01 Jan 2027 03:50:15.014 # Failed opening the temp RDB file temp-6293.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:15.117 # Background saving error
      802:M 01 Jan 2027 03:50:21.088 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:21.089 * Background saving started by pid 6323
      6323:C 01 Jan 2027 03:50:21.124 # Failed opening the temp RDB file temp-6323.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:21.209 # Background saving error
      802:M 01 Jan 2027 03:50:27.012 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:27.013 * Background saving started by pid 6348
      6348:C 01 Jan 2027 03:50:27.041 # Failed opening the temp RDB file temp-6348.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:27.140 # Background saving error
      802:M 01 Jan 2027 03:50:33.021 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:33.023 * Background saving started by pid 6362
      6362:C 01 Jan 2027 03:50:33.043 # Failed opening the temp RDB file temp-6362.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:33.205 # Background saving error
      802:M 01 Jan 2027 03:50:39.040 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:39.041 * Background saving started by pid 6376
      6376:C 01 Jan 2027 03:50:39.043 # Failed opening the temp RDB file temp-6376.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:39.227 # Background saving error
      802:M 01 Jan 2027 03:50:45.084 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:45.085 * Background saving started by pid 6382
      6382:C 01 Jan 2027 03:50:45.099 # Failed opening the temp RDB file temp-6382.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:45.314 # Background saving error
      802:M 01 Jan 2027 03:50:51.090 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:51.094 * Background saving started by pid 6393
      6393:C 01 Jan 2027 03:50:51.097 # Failed opening the temp RDB file temp-6393.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:51.348 # Background saving error
      802:M 01 Jan 2027 03:50:57.022 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:57.081 * Background saving started by pid 6426
      6426:C 01 Jan 2027 03:50:57.104 # Failed opening the temp RDB file temp-6426.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:57.286 # Background saving error
      802:M 01 Jan 2027 03:51:03.045 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:51:03.054 * Background saving started by pid 6452
      6452:C 01 Jan 2027 03:51:03.079 # Failed opening the temp RDB file temp-6452.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:03.228 # Background saving error
      802:M 01 Jan 2027 03:51:09.099 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:51:09.102 * Background saving started by pid 6478
      6478:C 01 Jan 2027 03:51:09.103 # Failed opening the temp RDB file temp-6478.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:09.273 # Background saving error
      802:M 01 Jan 2027 03:51:15.012 * 100 changes in 5 seconds. Saving...
      6497:C 01 Jan 2027 03:51:15.067 # Failed opening the temp RDB file temp-6497.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:15.171 * Background saving started by pid 6497
      802:M 01 Jan 2027 03:51:15.274 # Background saving error
      802:M 01 Jan 2027 03:51:21.020 * 100 changes in 5 seconds. Saving...
      6508:C 01 Jan 2027 03:51:21.044 # Failed opening the temp RDB file temp-6508.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:21.103 * Background saving started by pid 6508
      802:M 01 Jan 2027 03:51:21.310 # Background saving error
      802:M 01 Jan 2027 03:51:27.001 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:51:27.017 * Background saving started by pid 6517
      6517:C 01 Jan 2027 03:51:27.047 # Failed opening the temp RDB file temp-6517.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:27.233 # Background saving error
      802:M 01 Jan 2027 03:51:32.049 * 100 changes in 5 seconds. Saving...
      6527:C 01 Jan 2027 03:51:32.053 # Failed opening the temp RDB file temp-6527.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:32.160 * Background saving started by pid 6527
      802:M 01 Jan 2027 03:51:32.280 # Background saving error
      802:M 01 Jan 2027 03:51:38.062 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:51:38.177 * Background saving started by pid 6536
      6536:C 01 Jan 2027 03:51:39.594 * DB saved on disk
      6536:C 01 Jan 2027 03:51:39.595 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:51:39.617 * Background saving terminated with success
  - command: ls -lah /var/lib/redis
    output: |-
      total 364K
      drwxr-xr-x  2 redis redis   60 Jan  1 03:51 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
      -rw-r--r--  1 redis redis 359K Jan  1 03:51 dump.rdb
  - command: ls -lah /var/log/redis
    output: |-
      total 12K
      drwxr-xr-x 2 redis redis   60 Jan  1 03:48 .
      drwxr-xr-x 5 root  root   120 Jan  1 03:48 ..
      -rw-r--r-- 1 redis redis 9.7K Jan  1 03:51 redis-server.log
  - command: stat /var/lib/redis
    output: |2-
        File: /var/lib/redis
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,62    Inode: 1           Links: 2
      Access: (0755/drwxr-xr-x)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 03:51:58.148485436 +0000
      Modify: 2027-01-01 03:51:39.588486244 +0000
      Change: 2027-01-01 03:51:39.588486244 +0000
       Birth: 2027-01-01 03:48:22.672512919 +0000
  - command: stat /var/lib/redis/dump.rdb
    output: |2-
        File: /var/lib/redis/dump.rdb
        Size: 367141          Blocks: 720        IO Block: 4096   regular file
      Device: 0,62    Inode: 4           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 03:51:38.100486308 +0000
      Modify: 2027-01-01 03:51:39.588486244 +0000
      Change: 2027-01-01 03:51:39.588486244 +0000
       Birth: 2027-01-01 03:51:38.100486308 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:48:48 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:51:53 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:51:53 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:51:53 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:51:54 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:51:54 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 03:48:48 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:48:48 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:49:01 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:49:04 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:49:05 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:06 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:07 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:09 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:49:10 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:49:20 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:20 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:21 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:23 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:24 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:25 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:25 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:49:25 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:25 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:49:26 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:26 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:26 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:27 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:28 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:28 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:28 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:49:29 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:29 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:49:29 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:29 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:30 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:30 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:31 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:31 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:31 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:49:32 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:32 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:49:32 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:32 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:33 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:33 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:33 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:50:02 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:50:02 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:50:13 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:50:14 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:50:14 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:50:15 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:50:16 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:50:17 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:50:18 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:50:18 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:50:18 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:50:19 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:50:20 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:50:20 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:50:21 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:50:22 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:50:22 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:50:23 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:50:24 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:50:26 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:50:27 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:50:29 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:50:30 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:51:21 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:51:24 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:51:27 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:51:29 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:51:31 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:51:33 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:51:45 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:51:46 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:51:47 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:51:48 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:51:48 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:51:49 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:51:49 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:51:50 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:51:50 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:51:51 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:51:51 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:51:52 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:51:52 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:51:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:51:52 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:51:53 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:51:53 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:51:53 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:51:53 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:51:54 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:51:54 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:51:45 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:51:46 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:51:47 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:51:48 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:51:48 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:51:49 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:51:52 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:51:52 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:51:52 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:51:53 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:51:53 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:51:53 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:51:53 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:51:54 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:51:54 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:25:17+00
      2,3750,2027-01-01 03:26:04+00
      3,2500,2027-01-01 03:26:51+00
      4,1250,2027-01-01 03:27:38+00
      5,3750,2027-01-01 03:28:25+00
      6,2500,2027-01-01 03:29:12+00
      7,1250,2027-01-01 03:29:59+00
      8,3750,2027-01-01 03:30:46+00
      9,2500,2027-01-01 03:31:33+00
      10,1250,2027-01-01 03:32:20+00
      11,3750,2027-01-01 03:33:07+00
      12,2500,2027-01-01 03:33:54+00
      13,1250,2027-01-01 03:34:41+00
      14,3750,2027-01-01 03:35:28+00
      15,2500,2027-01-01 03:36:15+00
      16,1250,2027-01-01 03:37:02+00
      17,3750,2027-01-01 03:37:49+00
      18,2500,2027-01-01 03:38:36+00
      19,1250,2027-01-01 03:39:23+00
      20,3750,2027-01-01 03:40:10+00
      21,2500,2027-01-01 03:40:57+00
      22,1250,2027-01-01 03:41:44+00
      23,3750,2027-01-01 03:42:31+00
      24,2500,2027-01-01 03:43:18+00
      25,1250,2027-01-01 03:44:05+00
      26,3750,2027-01-01 03:44:52+00
      27,2500,2027-01-01 03:45:39+00
      28,1250,2027-01-01 03:46:26+00
      29,3750,2027-01-01 03:47:13+00
      30,2500,2027-01-01 03:48:00+00
      31,2500,2027-01-01 03:49:11+00
      32,2500,2027-01-01 03:50:17+00
      33,2500,2027-01-01 03:50:21+00
      34,2500,2027-01-01 03:50:26+00
      35,2500,2027-01-01 03:50:31+00
      36,2500,2027-01-01 03:51:33+00
      37,2500,2027-01-01 03:51:50+00
      38,2500,2027-01-01 03:51:52+00
      39,2500,2027-01-01 03:51:53+00
      40,2500,2027-01-01 03:51:55+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:48 .
      drwxr-xr-x 5 root root  120 Jan  1 03:48 ..
      -rw-r--r-- 1 root root 5.2K Jan  1 03:51 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:48 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   28K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G  360K  1.0G   1% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 506445 16270771    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21016 ?        S    03:48   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5696 ?        Ss   03:48   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6260 ?        Ss   03:48   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6548 ?        Ss   03:48   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6772 ?        Ss   03:48   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9068 ?        Ss   03:48   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8416 ?        Ss   03:48   0:00 postgres: logical replication launcher
      redis        802  0.2  0.1  92900 37364 ?        Sl   03:48   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8176 ?        S    03:48   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  7964 ?        S    03:48   0:00 nginx: worker process
      root        1209  0.2  0.1 138476 46804 ?        S    03:48   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15356 ?        Ss   03:49   0:00 postgres: reports shop 10.0.4.22(60130) idle
  - command: ss -s
    output: |-
      Total: 14
      TCP:   618 (estab 4, closed 608, orphaned 0, timewait 83)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     4936460    18432964      797664     2422624    19744728
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.7Gi        17Gi       778Mi       2.3Gi        18Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        4821       17999         778        2366       19281
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           4          17           0           2          18
      Swap:              0           0           0
  - command: uptime
    output: ' 03:52:04 up  1:27,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 03:52:04 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 4934
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 4 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:52:05 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-roll-back
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:41 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:50:48 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:50:50 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:50:50 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:50:52 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:50:53 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:50:54 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:55 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:56 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:58 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:50:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:01 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:02 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:04 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:51:06 GMT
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
      run_id:c81e1fb316cafc889eae38cf72a28aca1314e4a4
      tcp_port:6379
      server_time_usec:1798775470873476
      uptime_in_seconds:146
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3613358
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
      used_memory:26226904
      used_memory_human:25.01M
      used_memory_rss:38260736
      used_memory_rss_human:36.49M
      used_memory_peak:26709960
      used_memory_peak_human:25.47M
      used_memory_peak_perc:98.19%
      used_memory_overhead:1031128
      used_memory_startup:876136
      used_memory_dataset:25195776
      used_memory_dataset_perc:99.39%
      allocator_allocated:26867224
      allocator_active:27271168
      allocator_resident:30384128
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
      allocator_frag_bytes:403944
      allocator_rss_ratio:1.11
      allocator_rss_bytes:3112960
      rss_overhead_ratio:1.26
      rss_overhead_bytes:7876608
      mem_fragmentation_ratio:1.46
      mem_fragmentation_bytes:12073776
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
      rdb_last_save_time:1798775357
      rdb_last_bgsave_status:err
      rdb_last_bgsave_time_sec:0
      rdb_current_bgsave_time_sec:-1
      rdb_saves:21
      rdb_last_cow_size:311296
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
      total_connections_received:23
      total_commands_processed:6351
      instantaneous_ops_per_sec:0
      total_net_input_bytes:25189877
      total_net_output_bytes:151808
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:0.04
      instantaneous_output_kbps:0.42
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
      total_eviction_exceeded_time:0
      current_eviction_exceeded_time:0
      keyspace_hits:6006
      keyspace_misses:2
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:830
      total_forks:20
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
      total_reads_processed:1501
      total_writes_processed:955
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:5
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:ab5a4611052619e50ef5af613a68804a3cf114e9
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.159320
      used_cpu_user:0.163513
      used_cpu_sys_children:0.009432
      used_cpu_user_children:0.023936
      used_cpu_sys_main_thread:0.158952
      used_cpu_user_main_thread:0.163135

      # Modules

      # Errorstats
      errorstat_ERR:count=12
      errorstat_MISCONF:count=27

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=3003,expires=3,avg_ttl=86283800
  - command: redis-cli client list
    output: |-
      id=21 addr=127.0.0.1:37464 laddr=127.0.0.1:6379 fd=7 name=shop age=33 idle=6 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=28 addr=127.0.0.1:54258 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli randomkey
    output: session:00000205
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 03:48:44.269 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:48:44.269 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:48:44.269 # Configuration loaded
      802:M 01 Jan 2027 03:48:44.269 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:48:44.270 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:48:44.368 # Server initialized
      802:M 01 Jan 2027 03:48:44.368 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:48:44.369 * Ready to accept connections
      802:M 01 Jan 2027 03:49:12.826 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:12.827 * Background saving started by pid 3000
      3000:C 01 Jan 2027 03:49:12.913 * DB saved on disk
      3000:C 01 Jan 2027 03:49:13.011 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:49:13.163 * Background saving terminated with success
      802:M 01 Jan 2027 03:49:17.025 * DB saved on disk
      802:M 01 Jan 2027 03:49:17.643 * Background saving started by pid 3004
      3004:C 01 Jan 2027 03:49:17.655 # Failed opening the temp RDB file temp-3004.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:17.706 # Background saving error
      802:M 01 Jan 2027 03:49:23.044 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:23.060 * Background saving started by pid 6006
      6006:C 01 Jan 2027 03:49:23.067 # Failed opening the temp RDB file temp-6006.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:23.180 # Background saving error
      802:M 01 Jan 2027 03:49:29.011 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:29.012 * Background saving started by pid 6033
      6033:C 01 Jan 2027 03:49:29.024 # Failed opening the temp RDB file temp-6033.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:29.136 # Background saving error
      802:M 01 Jan 2027 03:49:35.026 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:35.032 * Background saving started by pid 6071
      6071:C 01 Jan 2027 03:49:35.049 # Failed opening the temp RDB file temp-6071.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:35.154 # Background saving error
      802:M 01 Jan 2027 03:49:41.082 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:41.083 * Background saving started by pid 6107
      6107:C 01 Jan 2027 03:49:41.108 # Failed opening the temp RDB file temp-6107.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:41.189 # Background saving error
      802:M 01 Jan 2027 03:49:47.052 * 100 changes in 5 seconds. Saving...
      6149:C 01 Jan 2027 03:49:47.056 # Failed opening the temp RDB file temp-6149.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:47.067 * Background saving started by pid 6149
      802:M 01 Jan 2027 03:49:47.188 # Background saving error
      802:M 01 Jan 2027 03:49:53.013 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:53.014 * Background saving started by pid 6182
      6182:C 01 Jan 2027 03:49:53.022 # Failed opening the temp RDB file temp-6182.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:53.151 # Background saving error
      802:M 01 Jan 2027 03:49:59.105 * 100 changes in 5 seconds. Saving...
      6252:C 01 Jan 2027 03:49:59.116 # Failed opening the temp RDB file temp-6252.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:59.126 * Background saving started by pid 6252
      802:M 01 Jan 2027 03:49:59.242 # Background saving error
      802:M 01 Jan 2027 03:50:05.070 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:05.071 * Background saving started by pid 6338
      6338:C 01 Jan 2027 03:50:05.078 # Failed opening the temp RDB file temp-6338.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:05.174 # Background saving error
      802:M 01 Jan 2027 03:50:11.004 * 100 changes in 5 seconds. Saving...
      6457:C 01 Jan 2027 03:50:11.012 # Failed opening the temp RDB file temp-6457.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:11.032 * Background saving started by pid 6457
      802:M 01 Jan 2027 03:50:11.152 # Background saving error
      802:M 01 Jan 2027 03:50:17.120 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:17.121 * Background saving started by pid 6499
      6499:C 01 Jan 2027 03:50:17.144 # Failed opening the temp RDB file temp-6499.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:17.358 # Background saving error
      802:M 01 Jan 2027 03:50:23.055 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:23.056 * Background saving started by pid 6535
      6535:C 01 Jan 2027 03:50:23.065 # Failed opening the temp RDB file temp-6535.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:23.259 # Background saving error
      802:M 01 Jan 2027 03:50:29.057 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:29.058 * Background saving started by pid 6553
      6553:C 01 Jan 2027 03:50:29.073 # Failed opening the temp RDB file temp-6553.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:29.158 # Background saving error
      802:M 01 Jan 2027 03:50:35.048 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:35.074 * Background saving started by pid 6554
      6554:C 01 Jan 2027 03:50:35.079 # Failed opening the temp RDB file temp-6554.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:35.189 # Background saving error
      802:M 01 Jan 2027 03:50:41.085 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:41.087 * Background saving started by pid 6562
      6562:C 01 Jan 2027 03:50:41.088 # Failed opening the temp RDB file temp-6562.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:41.272 # Background saving error
      802:M 01 Jan 2027 03:50:47.033 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:47.035 * Background saving started by pid 6576
      6576:C 01 Jan 2027 03:50:47.125 # Failed opening the temp RDB file temp-6576.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:47.212 # Background saving error
      802:M 01 Jan 2027 03:50:53.097 * 100 changes in 5 seconds. Saving...
      6592:C 01 Jan 2027 03:50:53.106 # Failed opening the temp RDB file temp-6592.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:53.120 * Background saving started by pid 6592
      802:M 01 Jan 2027 03:50:53.299 # Background saving error
      802:M 01 Jan 2027 03:50:59.040 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:59.041 * Background saving started by pid 6608
      6608:C 01 Jan 2027 03:50:59.072 # Failed opening the temp RDB file temp-6608.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:59.346 # Background saving error
      802:M 01 Jan 2027 03:51:05.073 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:51:05.074 * Background saving started by pid 6626
      6626:C 01 Jan 2027 03:51:05.110 # Failed opening the temp RDB file temp-6626.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:05.230 # Background saving error
      802:M 01 Jan 2027 03:51:11.029 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:51:11.033 * Background saving started by pid 6644
      6644:C 01 Jan 2027 03:51:11.034 # Failed opening the temp RDB file temp-6644.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:11.260 # Background saving error
      802:M 01 Jan 2027 03:51:17.094 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:51:17.103 * Background saving started by pid 6651
      6651:C 01 Jan 2027 03:51:17.134 # Failed opening the temp RDB file temp-6651.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:17.252 # Background saving error
      802:M 01 Jan 2027 03:51:23.203 * 100 changes in 5 seconds. Saving...
      6653:C 01 Jan 2027 03:51:23.277 # Failed opening the temp RDB file temp-6653.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:23.474 * Background saving started by pid 6653
      802:M 01 Jan 2027 03:51:23.613 # Background saving error
      802:M 01 Jan 2027 03:51:29.035 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:51:29.173 * Background saving started by pid 6654
      6654:C 01 Jan 2027 03:51:29.187 # Failed opening the temp RDB file temp-6654.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:29.419 # Background saving error
      802:M 01 Jan 2027 03:51:35.012 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:51:35.024 * Background saving started by pid 6657
      6657:C 01 Jan 2027 03:51:35.025 # Failed opening the temp RDB file temp-6657.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:35.197 # Background saving error
  - command: ls -lah /var/log/redis
    output: |-
      total 12K
      drwxr-xr-x 2 redis redis   60 Jan  1 03:48 .
      drwxr-xr-x 5 root  root   120 Jan  1 03:48 ..
      -rw-r--r-- 1 redis redis 9.4K Jan  1 03:51 redis-server.log
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:50:10 UTC
         Main PID: 6452
           CGroup: /system.slice/shop.service
                   └─6452 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py

      Jan 01 03:51:02 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:51:02 shop-1 shop[6452]: INFO GET / 503
      Jan 01 03:51:04 shop-1 shop[6452]: INFO GET /health 200
      Jan 01 03:51:06 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:51:06 shop-1 shop[6452]: INFO GET /checkout 503
  - command: journalctl -u shop
    output: |-
      Jan 01 03:48:48 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:48:48 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:49:03 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:49:06 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:49:07 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:08 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:09 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:10 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:49:12 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:49:22 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:22 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:23 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:24 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:25 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:25 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:25 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:49:26 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:26 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:49:27 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:27 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:27 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:28 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:28 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:29 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:29 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:49:30 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:30 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:49:30 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:30 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:31 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:31 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:31 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:32 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:32 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:49:32 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:32 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:49:33 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:33 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:33 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:34 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:34 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:50:02 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:50:02 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:50:10 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:50:10 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:50:24 shop-1 shop[6452]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      Jan 01 03:50:39 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:50:39 shop-1 shop[6452]: INFO GET / 503
      Jan 01 03:50:41 shop-1 shop[6452]: INFO GET /health 200
      Jan 01 03:50:42 shop-1 shop[6452]: INFO GET /healthz 200
      Jan 01 03:50:44 shop-1 shop[6452]: INFO GET /products 200
      Jan 01 03:50:45 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:50:45 shop-1 shop[6452]: INFO GET /cart 503
      Jan 01 03:50:47 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:50:47 shop-1 shop[6452]: INFO GET /checkout 503
      Jan 01 03:50:48 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:50:48 shop-1 shop[6452]: INFO GET / 503
      Jan 01 03:50:50 shop-1 shop[6452]: INFO GET /health 200
      Jan 01 03:50:50 shop-1 shop[6452]: INFO GET /healthz 200
      Jan 01 03:50:52 shop-1 shop[6452]: INFO GET /products 200
      Jan 01 03:50:53 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:50:53 shop-1 shop[6452]: INFO GET /cart 503
      Jan 01 03:50:54 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:50:54 shop-1 shop[6452]: INFO GET /checkout 503
      Jan 01 03:50:55 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:50:55 shop-1 shop[6452]: INFO GET / 503
      Jan 01 03:50:56 shop-1 shop[6452]: INFO GET /health 200
      Jan 01 03:50:58 shop-1 shop[6452]: INFO GET /healthz 200
      Jan 01 03:50:59 shop-1 shop[6452]: INFO GET /products 200
      Jan 01 03:51:00 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:51:00 shop-1 shop[6452]: INFO GET /cart 503
      Jan 01 03:51:01 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:51:01 shop-1 shop[6452]: INFO GET /checkout 503
      Jan 01 03:51:02 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:51:02 shop-1 shop[6452]: INFO GET / 503
      Jan 01 03:51:04 shop-1 shop[6452]: INFO GET /health 200
      Jan 01 03:51:06 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:51:06 shop-1 shop[6452]: INFO GET /checkout 503
  - command: deploy history
    output: |-
      2026-12-25 20:31:24 deployed shop 2.3.0
      2027-01-01 03:48:48 deployed shop 2.4.0
      2027-01-01 03:50:02 deployed shop 2.3.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 20:31:24 deployed shop 2.3.0
      2027-01-01 03:48:48 deployed shop 2.4.0
      2027-01-01 03:50:02 deployed shop 2.3.0
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:50:39 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:41 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:42 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:44 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:45 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:47 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:55 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:56 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:58 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:50:59 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:51:00 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:51:01 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:51:02 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:51:04 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:51:06 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
  - command: stat /srv/shop/current
    output: |2-
        File: /srv/shop/current -> /srv/shop/releases/2.3.0
        Size: 24              Blocks: 0          IO Block: 4096   symbolic link
      Device: 0,91    Inode: 11          Links: 1
      Access: (0777/lrwxrwxrwx)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:50:10.896490103 +0000
      Modify: 2027-01-01 03:50:02.668490461 +0000
      Change: 2027-01-01 03:50:02.668490461 +0000
       Birth: 2027-01-01 03:50:02.668490461 +0000
  - command: readlink /srv/shop/current
    output: /srv/shop/releases/2.3.0
  - command: ls -lah /srv/shop
    output: |-
      total 0
      drwxr-xr-x 3 root root 80 Jan  1 03:50 .
      drwxr-xr-x 3 root root 60 Jan  1 03:48 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:50 current -> /srv/shop/releases/2.3.0
      drwxr-xr-x 4 root root 80 Jan  1 03:48 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:48 .
      drwxr-xr-x 3 root root 80 Jan  1 03:50 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:48 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:48 2.4.0
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:48 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root      120 Jan  1 03:50 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:48 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:48 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:48 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:48 .
      drwxr-xr-x 5 root root  120 Jan  1 03:48 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:51 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:48 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   24K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G  360K  1.0G   1% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 506443 16270773    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20936 ?        S    03:48   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5668 ?        Ss   03:48   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6216 ?        Ss   03:48   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6536 ?        Ss   03:48   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6708 ?        Ss   03:48   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  9096 ?        Ss   03:48   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8368 ?        Ss   03:48   0:00 postgres: logical replication launcher
      redis        802  0.2  0.1  92904 37324 ?        Sl   03:48   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8136 ?        S    03:48   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7940 ?        S    03:48   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15632 ?        Ss   03:49   0:00 postgres: reports shop 10.0.4.22(60154) idle
      root        6452  0.3  0.1 138476 46604 ?        S    03:50   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=6452,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   528 (estab 4, closed 518, orphaned 0, timewait 49)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     4942172    18427716      817452     2441992    19739016
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.7Gi        17Gi       777Mi       2.3Gi        18Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        4827       17994         763        2350       19275
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           4          17           0           2          18
      Swap:              0           0           0
  - command: uptime
    output: ' 03:51:48 up  1:26,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 03:51:48 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 12945
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 8 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:51:49 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-roll-back-and-restore-owner
  based_on: after-roll-back
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:52:03 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:52:03 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:52:04 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:52:04 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:52:05 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:52:05 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:52:05 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:52:05 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:52:05 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:52:06 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:52:06 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:52:06 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:52:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:52:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:52:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:52:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:52:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:52:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:52:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:52:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:52:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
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
      run_id:c81e1fb316cafc889eae38cf72a28aca1314e4a4
      tcp_port:6379
      server_time_usec:1798775529816190
      uptime_in_seconds:205
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3613417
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
      used_memory:26296008
      used_memory_human:25.08M
      used_memory_rss:38260736
      used_memory_rss_human:36.49M
      used_memory_peak:26709960
      used_memory_peak_human:25.47M
      used_memory_peak_perc:98.45%
      used_memory_overhead:1052440
      used_memory_startup:876136
      used_memory_dataset:25243568
      used_memory_dataset_perc:99.31%
      allocator_allocated:26751136
      allocator_active:27172864
      allocator_resident:30277632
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
      allocator_frag_bytes:421728
      allocator_rss_ratio:1.11
      allocator_rss_bytes:3104768
      rss_overhead_ratio:1.26
      rss_overhead_bytes:7983104
      mem_fragmentation_ratio:1.46
      mem_fragmentation_bytes:12004672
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
      rdb_last_save_time:1798775513
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:0
      rdb_current_bgsave_time_sec:-1
      rdb_saves:29
      rdb_last_cow_size:421888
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
      total_connections_received:36
      total_commands_processed:12672
      instantaneous_ops_per_sec:2
      total_net_input_bytes:25450063
      total_net_output_bytes:293303
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:2.37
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
      expire_cycle_cpu_milliseconds:12
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:0
      current_eviction_exceeded_time:0
      keyspace_hits:12013
      keyspace_misses:2
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:809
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
      total_error_replies:40
      dump_payload_sanitizations:0
      total_reads_processed:2410
      total_writes_processed:1851
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:8
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:ab5a4611052619e50ef5af613a68804a3cf114e9
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.240217
      used_cpu_user:0.248515
      used_cpu_sys_children:0.020229
      used_cpu_user_children:0.050084
      used_cpu_sys_main_thread:0.239721
      used_cpu_user_main_thread:0.248002

      # Modules

      # Errorstats
      errorstat_ERR:count=12
      errorstat_MISCONF:count=28

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=3015,expires=14,avg_ttl=86302404
  - command: redis-cli dbsize
    output: '3015'
  - command: redis-cli client list
    output: |-
      id=21 addr=127.0.0.1:37464 laddr=127.0.0.1:6379 fd=7 name=shop age=91 idle=1 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=5 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=41 addr=127.0.0.1:54590 laddr=127.0.0.1:6379 fd=8 name= age=1 idle=1 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli lastsave
    output: '1798775513'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:00000783"' with 8000 bytes

      -------- summary -------

      Sampled 3015 keys in the keyspace!
      Total key length in bytes is 48229 (avg len 16.00)

      Biggest string found '"session:00000783"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      3015 strings with 24028001 bytes (100.00% of keys, avg size 7969.49)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli randomkey
    output: session:00000810
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 03:48:44.269 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:48:44.269 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:48:44.269 # Configuration loaded
      802:M 01 Jan 2027 03:48:44.269 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:48:44.270 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:48:44.368 # Server initialized
      802:M 01 Jan 2027 03:48:44.368 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:48:44.369 * Ready to accept connections
      802:M 01 Jan 2027 03:49:12.826 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:12.827 * Background saving started by pid 3000
      3000:C 01 Jan 2027 03:49:12.913 * DB saved on disk
      3000:C 01 Jan 2027 03:49:13.011 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:49:13.163 * Background saving terminated with success
      802:M 01 Jan 2027 03:49:17.025 * DB saved on disk
      802:M 01 Jan 2027 03:49:17.643 * Background saving started by pid 3004
      3004:C 01 Jan 2027 03:49:17.655 # Failed opening the temp RDB file temp-3004.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:17.706 # Background saving error
      802:M 01 Jan 2027 03:49:23.044 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:23.060 * Background saving started by pid 6006
      6006:C 01 Jan 2027 03:49:23.067 # Failed opening the temp RDB file temp-6006.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:23.180 # Background saving error
      802:M 01 Jan 2027 03:49:29.011 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:29.012 * Background saving started by pid 6033
      6033:C 01 Jan 2027 03:49:29.024 # Failed opening the temp RDB file temp-6033.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:29.136 # Background saving error
      802:M 01 Jan 2027 03:49:35.026 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:35.032 * Background saving started by pid 6071
      6071:C 01 Jan 2027 03:49:35.049 # Failed opening the temp RDB file temp-6071.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:35.154 # Background saving error
      802:M 01 Jan 2027 03:49:41.082 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:41.083 * Background saving started by pid 6107
      6107:C 01 Jan 2027 03:49:41.108 # Failed opening the temp RDB file temp-6107.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:41.189 # Background saving error
      802:M 01 Jan 2027 03:49:47.052 * 100 changes in 5 seconds. Saving...
      6149:C 01 Jan 2027 03:49:47.056 # Failed opening the temp RDB file temp-6149.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:47.067 * Background saving started by pid 6149
      802:M 01 Jan 2027 03:49:47.188 # Background saving error
      802:M 01 Jan 2027 03:49:53.013 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:49:53.014 * Background saving started by pid 6182
      6182:C 01 Jan 2027 03:49:53.022 # Failed opening the temp RDB file temp-6182.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:53.151 # Background saving error
      802:M 01 Jan 2027 03:49:59.105 * 100 changes in 5 seconds. Saving...
      6252:C 01 Jan 2027 03:49:59.116 # Failed opening the temp RDB file temp-6252.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:49:59.126 * Background saving started by pid 6252
      802:M 01 Jan 2027 03:49:59.242 # Background saving error
      802:M 01 Jan 2027 03:50:05.070 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:05.071 * Background saving started by pid 6338
      6338:C 01 Jan 2027 03:50:05.078 # Failed opening the temp RDB file temp-6338.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:05.174 # Background saving error
      802:M 01 Jan 2027 03:50:11.004 * 100 changes in 5 seconds. Saving...
      6457:C 01 Jan 2027 03:50:11.012 # Failed opening the temp RDB file temp-6457.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:11.032 * Background saving started by pid 6457
      802:M 01 Jan 2027 03:50:11.152 # Background saving error
      802:M 01 Jan 2027 03:50:17.120 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:17.121 * Background saving started by pid 6499
      6499:C 01 Jan 2027 03:50:17.144 # Failed opening the temp RDB file temp-6499.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:17.358 # Background saving error
      802:M 01 Jan 2027 03:50:23.055 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:23.056 * Background saving started by pid 6535
      6535:C 01 Jan 2027 03:50:23.065 # Failed opening the temp RDB file temp-6535.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:23.259 # Background saving error
      802:M 01 Jan 2027 03:50:29.057 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:29.058 * Background saving started by pid 6553
      6553:C 01 Jan 2027 03:50:29.073 # Failed opening the temp RDB file temp-6553.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:29.158 # Background saving error
      802:M 01 Jan 2027 03:50:35.048 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:35.074 * Background saving started by pid 6554
      6554:C 01 Jan 2027 03:50:35.079 # Failed opening the temp RDB file temp-6554.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:35.189 # Background saving error
      802:M 01 Jan 2027 03:50:41.085 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:41.087 * Background saving started by pid 6562
      6562:C 01 Jan 2027 03:50:41.088 # Failed opening the temp RDB file temp-6562.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:41.272 # Background saving error
      802:M 01 Jan 2027 03:50:47.033 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:47.035 * Background saving started by pid 6576
      6576:C 01 Jan 2027 03:50:47.125 # Failed opening the temp RDB file temp-6576.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:47.212 # Background saving error
      802:M 01 Jan 2027 03:50:53.097 * 100 changes in 5 seconds. Saving...
      6592:C 01 Jan 2027 03:50:53.106 # Failed opening the temp RDB file temp-6592.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:53.120 * Background saving started by pid 6592
      802:M 01 Jan 2027 03:50:53.299 # Background saving error
      802:M 01 Jan 2027 03:50:59.040 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:50:59.041 * Background saving started by pid 6608
      6608:C 01 Jan 2027 03:50:59.072 # Failed opening the temp RDB file temp-6608.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:50:59.346 # Background saving error
      802:M 01 Jan 2027 03:51:05.073 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:51:05.074 * Background saving started by pid 6626
      6626:C 01 Jan 2027 03:51:05.110 # Failed opening the temp RDB file temp-6626.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:05.230 # Background saving error
      802:M 01 Jan 2027 03:51:11.029 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:51:11.033 * Background saving started by pid 6644
      6644:C 01 Jan 2027 03:51:11.034 # Failed opening the temp RDB file temp-6644.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:11.260 # Background saving error
      802:M 01 Jan 2027 03:51:17.094 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:51:17.103 * Background saving started by pid 6651
      6651:C 01 Jan 2027 03:51:17.134 # Failed opening the temp RDB file temp-6651.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:17.252 # Background saving error
      802:M 01 Jan 2027 03:51:23.203 * 100 changes in 5 seconds. Saving...
      6653:C 01 Jan 2027 03:51:23.277 # Failed opening the temp RDB file temp-6653.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:23.474 * Background saving started by pid 6653
      802:M 01 Jan 2027 03:51:23.613 # Background saving error
      802:M 01 Jan 2027 03:51:29.035 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:51:29.173 * Background saving started by pid 6654
      6654:C 01 Jan 2027 03:51:29.187 # Failed opening the temp RDB file temp-6654.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:29.419 # Background saving error
      802:M 01 Jan 2027 03:51:35.012 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:51:35.024 * Background saving started by pid 6657
      6657:C 01 Jan 2027 03:51:35.025 # Failed opening the temp RDB file temp-6657.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:35.197 # Background saving error
      802:M 01 Jan 2027 03:51:41.067 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:51:41.070 * Background saving started by pid 6692
      6692:C 01 Jan 2027 03:51:41.102 # Failed opening the temp RDB file temp-6692.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:41.212 # Background saving error
      802:M 01 Jan 2027 03:51:47.004 * 100 changes in 5 seconds. Saving...
      6744:C 01 Jan 2027 03:51:47.008 # Failed opening the temp RDB file temp-6744.rdb (in server root dir /var/lib/redis) for saving: Permission denied
      802:M 01 Jan 2027 03:51:47.036 * Background saving started by pid 6744
      802:M 01 Jan 2027 03:51:47.180 # Background saving error
      802:M 01 Jan 2027 03:51:53.091 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 03:51:53.092 * Background saving started by pid 6781
      6781:C 01 Jan 2027 03:51:53.547 * DB saved on disk
      6781:C 01 Jan 2027 03:51:53.584 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 03:51:53.620 * Background saving terminated with success
  - command: ls -lah /var/lib/redis
    output: |-
      total 364K
      drwxr-xr-x  2 redis redis   60 Jan  1 03:51 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
      -rw-r--r--  1 redis redis 358K Jan  1 03:51 dump.rdb
  - command: ls -lah /var/log/redis
    output: |-
      total 12K
      drwxr-xr-x 2 redis redis  60 Jan  1 03:48 .
      drwxr-xr-x 5 root  root  120 Jan  1 03:48 ..
      -rw-r--r-- 1 redis redis 11K Jan  1 03:51 redis-server.log
  - command: stat /var/lib/redis
    output: |2-
        File: /var/lib/redis
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,74    Inode: 1           Links: 2
      Access: (0755/drwxr-xr-x)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 03:52:10.920484881 +0000
      Modify: 2027-01-01 03:51:53.540485637 +0000
      Change: 2027-01-01 03:51:53.540485637 +0000
       Birth: 2027-01-01 03:48:23.052494795 +0000
  - command: stat /var/lib/redis/dump.rdb
    output: |2-
        File: /var/lib/redis/dump.rdb
        Size: 366278          Blocks: 720        IO Block: 4096   regular file
      Device: 0,74    Inode: 4           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 03:51:53.088485656 +0000
      Modify: 2027-01-01 03:51:53.540485637 +0000
      Change: 2027-01-01 03:51:53.540485637 +0000
       Birth: 2027-01-01 03:51:53.088485656 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:50:10 UTC
         Main PID: 6452
           CGroup: /system.slice/shop.service
                   └─6452 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py

      Jan 01 03:52:07 shop-1 shop[6452]: INFO GET /cart 200
      Jan 01 03:52:07 shop-1 shop[6452]: INFO GET /checkout 200
      Jan 01 03:52:08 shop-1 shop[6452]: INFO GET / 200
      Jan 01 03:52:08 shop-1 shop[6452]: INFO GET /health 200
      Jan 01 03:52:09 shop-1 shop[6452]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 03:48:48 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:48:48 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:49:03 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:49:06 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:49:07 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:08 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:09 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:10 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:49:12 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:49:22 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:22 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:23 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:24 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:25 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:25 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:25 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:49:26 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:26 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:49:27 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:27 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:27 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:28 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:28 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:29 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:29 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:49:30 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:30 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:49:30 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:30 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:31 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:31 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:49:31 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:49:32 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:32 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 03:49:32 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:32 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:49:33 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:33 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:49:33 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:49:34 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:49:34 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:50:02 shop-1 shop[1209]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:50:02 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:50:10 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:50:10 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:50:24 shop-1 shop[6452]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      Jan 01 03:50:39 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:50:39 shop-1 shop[6452]: INFO GET / 503
      Jan 01 03:50:41 shop-1 shop[6452]: INFO GET /health 200
      Jan 01 03:50:42 shop-1 shop[6452]: INFO GET /healthz 200
      Jan 01 03:50:44 shop-1 shop[6452]: INFO GET /products 200
      Jan 01 03:50:45 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:50:45 shop-1 shop[6452]: INFO GET /cart 503
      Jan 01 03:50:47 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:50:47 shop-1 shop[6452]: INFO GET /checkout 503
      Jan 01 03:50:48 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:50:48 shop-1 shop[6452]: INFO GET / 503
      Jan 01 03:50:50 shop-1 shop[6452]: INFO GET /health 200
      Jan 01 03:50:50 shop-1 shop[6452]: INFO GET /healthz 200
      Jan 01 03:50:52 shop-1 shop[6452]: INFO GET /products 200
      Jan 01 03:50:53 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:50:53 shop-1 shop[6452]: INFO GET /cart 503
      Jan 01 03:50:54 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:50:54 shop-1 shop[6452]: INFO GET /checkout 503
      Jan 01 03:50:55 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:50:55 shop-1 shop[6452]: INFO GET / 503
      Jan 01 03:50:56 shop-1 shop[6452]: INFO GET /health 200
      Jan 01 03:50:58 shop-1 shop[6452]: INFO GET /healthz 200
      Jan 01 03:50:59 shop-1 shop[6452]: INFO GET /products 200
      Jan 01 03:51:00 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:51:00 shop-1 shop[6452]: INFO GET /cart 503
      Jan 01 03:51:01 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:51:01 shop-1 shop[6452]: INFO GET /checkout 503
      Jan 01 03:51:02 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:51:02 shop-1 shop[6452]: INFO GET / 503
      Jan 01 03:51:04 shop-1 shop[6452]: INFO GET /health 200
      Jan 01 03:51:06 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:51:06 shop-1 shop[6452]: INFO GET /checkout 503
      Jan 01 03:51:52 shop-1 shop[6452]: ERROR redis.exceptions.ResponseError: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk. Commands that may modify the data set are disabled, because this instance is configured to report errors during writes if RDB snapshotting fails (stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error.
      Jan 01 03:51:52 shop-1 shop[6452]: INFO GET / 503
      Jan 01 03:52:03 shop-1 shop[6452]: INFO GET / 200
      Jan 01 03:52:03 shop-1 shop[6452]: INFO GET /health 200
      Jan 01 03:52:04 shop-1 shop[6452]: INFO GET /healthz 200
      Jan 01 03:52:04 shop-1 shop[6452]: INFO GET /products 200
      Jan 01 03:52:05 shop-1 shop[6452]: INFO GET /cart 200
      Jan 01 03:52:05 shop-1 shop[6452]: INFO GET /checkout 200
      Jan 01 03:52:05 shop-1 shop[6452]: INFO GET / 200
      Jan 01 03:52:05 shop-1 shop[6452]: INFO GET /health 200
      Jan 01 03:52:05 shop-1 shop[6452]: INFO GET /healthz 200
      Jan 01 03:52:06 shop-1 shop[6452]: INFO GET /products 200
      Jan 01 03:52:06 shop-1 shop[6452]: INFO GET /cart 200
      Jan 01 03:52:06 shop-1 shop[6452]: INFO GET /checkout 200
      Jan 01 03:52:07 shop-1 shop[6452]: INFO GET / 200
      Jan 01 03:52:07 shop-1 shop[6452]: INFO GET /health 200
      Jan 01 03:52:07 shop-1 shop[6452]: INFO GET /healthz 200
      Jan 01 03:52:07 shop-1 shop[6452]: INFO GET /products 200
      Jan 01 03:52:07 shop-1 shop[6452]: INFO GET /cart 200
      Jan 01 03:52:07 shop-1 shop[6452]: INFO GET /checkout 200
      Jan 01 03:52:08 shop-1 shop[6452]: INFO GET / 200
      Jan 01 03:52:08 shop-1 shop[6452]: INFO GET /health 200
      Jan 01 03:52:09 shop-1 shop[6452]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:52:03 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:52:03 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:52:04 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:52:04 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:52:05 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:52:05 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:52:07 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:52:07 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:52:07 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:52:07 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:52:07 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:52:07 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:52:08 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:52:08 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:52:09 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:25:18+00
      2,3750,2027-01-01 03:26:05+00
      3,2500,2027-01-01 03:26:52+00
      4,1250,2027-01-01 03:27:39+00
      5,3750,2027-01-01 03:28:26+00
      6,2500,2027-01-01 03:29:13+00
      7,1250,2027-01-01 03:30:00+00
      8,3750,2027-01-01 03:30:47+00
      9,2500,2027-01-01 03:31:34+00
      10,1250,2027-01-01 03:32:21+00
      11,3750,2027-01-01 03:33:08+00
      12,2500,2027-01-01 03:33:55+00
      13,1250,2027-01-01 03:34:42+00
      14,3750,2027-01-01 03:35:29+00
      15,2500,2027-01-01 03:36:16+00
      16,1250,2027-01-01 03:37:03+00
      17,3750,2027-01-01 03:37:50+00
      18,2500,2027-01-01 03:38:37+00
      19,1250,2027-01-01 03:39:24+00
      20,3750,2027-01-01 03:40:11+00
      21,2500,2027-01-01 03:40:58+00
      22,1250,2027-01-01 03:41:45+00
      23,3750,2027-01-01 03:42:32+00
      24,2500,2027-01-01 03:43:19+00
      25,1250,2027-01-01 03:44:06+00
      26,3750,2027-01-01 03:44:53+00
      27,2500,2027-01-01 03:45:40+00
      28,1250,2027-01-01 03:46:27+00
      29,3750,2027-01-01 03:47:14+00
      30,2500,2027-01-01 03:48:01+00
      31,2500,2027-01-01 03:49:12+00
      32,2500,2027-01-01 03:52:05+00
      33,2500,2027-01-01 03:52:07+00
      34,2500,2027-01-01 03:52:08+00
      35,2500,2027-01-01 03:52:09+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:48 .
      drwxr-xr-x 5 root root  120 Jan  1 03:48 ..
      -rw-r--r-- 1 root root 4.7K Jan  1 03:52 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:48 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   28K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G  360K  1.0G   1% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 506495 16270721    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20936 ?        S    03:48   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5668 ?        Ss   03:48   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6216 ?        Ss   03:48   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6536 ?        Ss   03:48   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6708 ?        Ss   03:48   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  9096 ?        Ss   03:48   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8368 ?        Ss   03:48   0:00 postgres: logical replication launcher
      redis        802  0.2  0.1  92904 37356 ?        Sl   03:48   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8136 ?        S    03:48   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7940 ?        S    03:48   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15632 ?        Ss   03:49   0:00 postgres: reports shop 10.0.4.22(60154) idle
      root        6452  0.3  0.1 138476 46632 ?        S    03:50   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -s
    output: |-
      Total: 14
      TCP:   616 (estab 4, closed 606, orphaned 0, timewait 75)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     4818976    18445696      908408     2638448    19862212
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.6Gi        17Gi       887Mi       2.5Gi        18Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        4707       18012         887        2576       19395
      Swap:              0           0           0
  - command: uptime
    output: ' 03:52:13 up  1:27,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 03:52:13 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 26633
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 4 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:52:13 UTC 2027
      ;; MSG SIZE  rcvd: 50
