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
    output: 2027-01-01 03:58:19 deployed shop 2.3.0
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
      Date: Fri, 01 Jan 2027 03:56:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:01 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:02 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:03 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:04 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:06 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:07 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:07 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:07 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:08 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:09 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:10 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:13 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:15 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:17 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:18 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:19 GMT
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
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEwOKU
      m0W3AgrYCyChxw7N7felxWcFWqeQAMGPpU3YRv0Su1zYa1yq9KkULSFh3+cn+a99
      qTURiar3+JfpKmbn96NfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUntvbj4zB550TVGsVLYRtAhRhuVswHwYDVR0jBBgwFoAUi9OSVgli
      kY1G0m3sEL2FYCt9d6UwCgYIKoZIzj0EAwIDRwAwRAIgE/Nd/Rg2jAJheY0qxhoZ
      O4Wd/UWMuozoUz1SBTuvXeUCIAHqTdjw+F3LrACeI7dVXG7njC2V5aMSNbWrSb2B
      mRCi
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
          Session-ID: 5F6B2534B78A05B34E83ACE34C969CBE970890897E37F740CCD8478DC1B48FB4
          Session-ID-ctx:
          Master-Key: 8E0731614C01A6E4650CFA1970DAE6A6C05E430FC986E04ED93285CA3AA5FB7D56856D806A5AE66B07E39647CB0DB6E6
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - 39 6d 3d ef 4d af dc 72-21 53 4f 8e d4 cc 16 73   9m=.M..r!SO....s
          0010 - 77 87 52 ac d5 f4 9b 47-56 52 86 2d 6e e1 d4 c4   w.R....GVR.-n...
          0020 - 11 e1 1c 89 8a 34 cc 84-77 ec 00 f9 df c5 e7 ec   .....4..w.......
          0030 - 13 22 f7 d7 8c b5 6c c6-42 9e 9c 71 20 71 59 6e   ."....l.B..q qYn
          0040 - 03 11 53 ad e3 2b ac 00-d3 8c 27 ec 3c c9 9c 2a   ..S..+....'.<..*
          0050 - 41 76 c8 00 64 84 42 6b-28 f5 36 3e e1 1e 88 a6   Av..d.Bk(.6>....
          0060 - 2a 4c b4 7e 13 8c 61 d2-6d ec a1 59 19 6b a3 21   *L.~..a.m..Y.k.!
          0070 - 63 cc a1 5b 56 7f 51 87-91 22 56 b0 a4 56 ff f4   c..[V.Q.."V..V..
          0080 - 42 85 49 d1 cb fa 4d ad-ec 09 ee 5e d4 45 e6 35   B.I...M....^.E.5
          0090 - a7 3d 82 d1 d0 5e a7 39-6c c3 07 d1 81 56 55 97   .=...^.9l....VU.
          00a0 - f2 2a 91 11 d9 5d 97 66-31 22 b9 5a d2 db bd a8   .*...].f1".Z....
          00b0 - 3f cf cb 1f e4 66 12 cb-f5 a6 bb 83 40 5a 4b ed   ?....f......@ZK.
          00c0 - 82 9f 2a 60 d8 1c 1b 99-f2 91 5d 6b 2a 53 d8 58   ..*`......]k*S.X

          Start Time: 1798775841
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
      SHA1 Fingerprint=92:E4:F8:40:B5:0A:22:2D:0A:FA:04:B1:AA:53:4C:83:E4:42:C3:BA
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
                          04:c0:e2:94:9b:45:b7:02:0a:d8:0b:20:a1:c7:0e:
                          cd:ed:f7:a5:c5:67:05:5a:a7:90:00:c1:8f:a5:4d:
                          d8:46:fd:12:bb:5c:d8:6b:5c:aa:f4:a9:14:2d:21:
                          61:df:e7:27:f9:af:7d:a9:35:11:89:aa:f7:f8:97:
                          e9:2a:66:e7:f7
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      9E:DB:DB:8F:8C:C1:E7:9D:13:54:6B:15:2D:84:6D:02:14:61:B9:5B
                  X509v3 Authority Key Identifier:
                      8B:D3:92:56:09:62:91:8D:46:D2:6D:EC:10:BD:85:60:2B:7D:77:A5
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:13:f3:5d:fd:18:36:8c:02:61:79:8d:2a:c6:1a:
              19:3b:85:9d:fd:45:8c:ba:8c:e8:53:3d:52:05:3b:af:5d:e5:
              02:20:01:ea:4d:d8:f0:f8:5d:cb:ac:00:9e:23:b7:55:5c:6e:
              e7:8c:2d:95:e5:a3:12:35:b5:ab:49:bd:81:99:10:a2
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec  2 03:00:00 2026 GMT
      notAfter=Mar  2 03:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=92:E4:F8:40:B5:0A:22:2D:0A:FA:04:B1:AA:53:4C:83:E4:42:C3:BA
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
                          04:c0:e2:94:9b:45:b7:02:0a:d8:0b:20:a1:c7:0e:
                          cd:ed:f7:a5:c5:67:05:5a:a7:90:00:c1:8f:a5:4d:
                          d8:46:fd:12:bb:5c:d8:6b:5c:aa:f4:a9:14:2d:21:
                          61:df:e7:27:f9:af:7d:a9:35:11:89:aa:f7:f8:97:
                          e9:2a:66:e7:f7
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      9E:DB:DB:8F:8C:C1:E7:9D:13:54:6B:15:2D:84:6D:02:14:61:B9:5B
                  X509v3 Authority Key Identifier:
                      8B:D3:92:56:09:62:91:8D:46:D2:6D:EC:10:BD:85:60:2B:7D:77:A5
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:13:f3:5d:fd:18:36:8c:02:61:79:8d:2a:c6:1a:
              19:3b:85:9d:fd:45:8c:ba:8c:e8:53:3d:52:05:3b:af:5d:e5:
              02:20:01:ea:4d:d8:f0:f8:5d:cb:ac:00:9e:23:b7:55:5c:6e:
              e7:8c:2d:95:e5:a3:12:35:b5:ab:49:bd:81:99:10:a2
  - command: ls -lah /etc/nginx/tls
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root  80 Jan  1 03:50 .
      drwxr-xr-x 4 root root 100 Jan  1 03:50 ..
      -rw------- 1 root root 241 Jan  1 03:50 shop.key
      -rw-r--r-- 1 root root 579 Jan  1 03:50 shop.pem
  - command: stat /etc/nginx/tls/shop.pem
    output: |2-
        File: /etc/nginx/tls/shop.pem
        Size: 579             Blocks: 8          IO Block: 4096   regular file
      Device: 0,159   Inode: 7           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:51:06.028487704 +0000
      Modify: 2027-01-01 03:50:59.174495394 +0000
      Change: 2027-01-01 03:50:59.174495394 +0000
       Birth: 2027-01-01 03:50:59.174452970 +0000
  - command: stat /etc/nginx/tls/shop.key
    output: |2-
        File: /etc/nginx/tls/shop.key
        Size: 241             Blocks: 8          IO Block: 4096   regular file
      Device: 0,159   Inode: 6           Links: 1
      Access: (0600/-rw-------)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:51:06.032487704 +0000
      Modify: 2027-01-01 03:50:19.477073109 +0000
      Change: 2027-01-01 03:50:19.477073109 +0000
       Birth: 2027-01-01 03:50:19.472489730 +0000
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
      drwxr-xr-x  4 root root  100 Jan  1 03:50 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 03:50 conf.d
      -rw-r--r--  1 root root  199 Jan  1 03:50 nginx.conf
      drwxr-xr-x  2 root root   80 Jan  1 03:50 tls
  - command: ls -lah /etc/nginx/conf.d
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 03:50 .
      drwxr-xr-x 4 root root 100 Jan  1 03:50 ..
      -rw-r--r-- 1 root root 271 Jan  1 03:50 shop.conf
  - command: stat /etc/nginx/nginx.conf
    output: |2-
        File: /etc/nginx/nginx.conf
        Size: 199             Blocks: 8          IO Block: 4096   regular file
      Device: 0,159   Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:51:05.860487711 +0000
      Modify: 2027-01-01 03:50:17.953656767 +0000
      Change: 2027-01-01 03:50:17.953656767 +0000
       Birth: 2027-01-01 03:50:17.953620062 +0000
  - command: stat /etc/nginx/conf.d/shop.conf
    output: |2-
        File: /etc/nginx/conf.d/shop.conf
        Size: 271             Blocks: 8          IO Block: 4096   regular file
      Device: 0,159   Inode: 4           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:51:05.860487711 +0000
      Modify: 2027-01-01 03:50:17.953689886 +0000
      Change: 2027-01-01 03:50:17.953689886 +0000
       Birth: 2027-01-01 03:50:17.953656767 +0000
  - command: pg_isready
    output: 127.0.0.1:5432 - accepting connections
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,717,,10,postgres,,,,,2027-01-01 03:51:01.185476+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6094
      ,,716,,,,,,,,2027-01-01 03:51:01.193879+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6094
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,52112,2027-01-01 03:51:41.664307+00,,2027-01-01 03:51:41.732582+00,2027-01-01 03:51:41.733547+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6094
      16384,shop,4100,,16386,reports,exporter,10.0.4.21,,48418,2027-01-01 03:51:47.265671+00,2027-01-01 03:51:47.295024+00,2027-01-01 03:51:47.295253+00,2027-01-01 03:51:47.298625+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 0 LIMIT 500,client backend,{},6094
      16384,shop,4107,,16386,reports,exporter,10.0.4.21,,48430,2027-01-01 03:51:47.324192+00,2027-01-01 03:51:47.343547+00,2027-01-01 03:51:47.348778+00,2027-01-01 03:51:47.349511+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 500 LIMIT 500,client backend,{},6094
      16384,shop,4114,,16386,reports,exporter,10.0.4.21,,48442,2027-01-01 03:51:47.463259+00,2027-01-01 03:51:47.496419+00,2027-01-01 03:51:47.508199+00,2027-01-01 03:51:47.508955+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 1000 LIMIT 500,client backend,{},6094
      16384,shop,4121,,16386,reports,exporter,10.0.4.21,,48510,2027-01-01 03:51:47.564292+00,2027-01-01 03:51:47.606402+00,2027-01-01 03:51:47.632717+00,2027-01-01 03:51:47.633498+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 1500 LIMIT 500,client backend,{},6094
      16384,shop,4128,,16386,reports,exporter,10.0.4.21,,48532,2027-01-01 03:51:47.66598+00,2027-01-01 03:51:47.696144+00,2027-01-01 03:51:47.707839+00,2027-01-01 03:51:47.708519+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 2000 LIMIT 500,client backend,{},6094
      16384,shop,4135,,16386,reports,exporter,10.0.4.21,,48558,2027-01-01 03:51:47.726513+00,2027-01-01 03:51:47.752324+00,2027-01-01 03:51:47.7605+00,2027-01-01 03:51:47.763452+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 2500 LIMIT 500,client backend,{},6094
      16384,shop,4142,,16386,reports,exporter,10.0.4.21,,48576,2027-01-01 03:51:47.838652+00,2027-01-01 03:51:47.894143+00,2027-01-01 03:51:47.94136+00,2027-01-01 03:51:47.942133+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 3000 LIMIT 500,client backend,{},6094
      16384,shop,4149,,16386,reports,exporter,10.0.4.21,,48604,2027-01-01 03:51:47.980016+00,2027-01-01 03:51:48.0052+00,2027-01-01 03:51:48.009347+00,2027-01-01 03:51:48.012959+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 3500 LIMIT 500,client backend,{},6094
      16384,shop,4156,,16386,reports,exporter,10.0.4.21,,48614,2027-01-01 03:51:48.06425+00,2027-01-01 03:51:48.111807+00,2027-01-01 03:51:48.117479+00,2027-01-01 03:51:48.11813+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 4000 LIMIT 500,client backend,{},6094
      16384,shop,4163,,16386,reports,exporter,10.0.4.21,,48628,2027-01-01 03:51:48.156698+00,2027-01-01 03:51:48.169483+00,2027-01-01 03:51:48.169589+00,2027-01-01 03:51:48.170191+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 4500 LIMIT 500,client backend,{},6094
      16384,shop,4170,,16386,reports,exporter,10.0.4.21,,48652,2027-01-01 03:51:48.199077+00,2027-01-01 03:51:48.211515+00,2027-01-01 03:51:48.216407+00,2027-01-01 03:51:48.21711+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 5000 LIMIT 500,client backend,{},6094
      16384,shop,4177,,16386,reports,exporter,10.0.4.21,,48666,2027-01-01 03:51:48.233341+00,2027-01-01 03:51:48.258422+00,2027-01-01 03:51:48.262319+00,2027-01-01 03:51:48.263698+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 5500 LIMIT 500,client backend,{},6094
      16384,shop,4184,,16386,reports,exporter,10.0.4.21,,48668,2027-01-01 03:51:48.292415+00,2027-01-01 03:51:48.324159+00,2027-01-01 03:51:48.324322+00,2027-01-01 03:51:48.325003+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 6000 LIMIT 500,client backend,{},6094
      16384,shop,4191,,16386,reports,exporter,10.0.4.21,,48676,2027-01-01 03:51:48.357374+00,2027-01-01 03:51:48.38257+00,2027-01-01 03:51:48.387959+00,2027-01-01 03:51:48.388679+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 6500 LIMIT 500,client backend,{},6094
      16384,shop,4198,,16386,reports,exporter,10.0.4.21,,48688,2027-01-01 03:51:48.418446+00,2027-01-01 03:51:48.441564+00,2027-01-01 03:51:48.44262+00,2027-01-01 03:51:48.44328+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 7000 LIMIT 500,client backend,{},6094
      16384,shop,4205,,16386,reports,exporter,10.0.4.21,,48704,2027-01-01 03:51:48.488248+00,2027-01-01 03:51:48.519955+00,2027-01-01 03:51:48.532405+00,2027-01-01 03:51:48.533141+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 7500 LIMIT 500,client backend,{},6094
      16384,shop,6094,,10,postgres,psql,127.0.0.1,,57768,2027-01-01 03:57:27.408854+00,2027-01-01 03:57:27.45563+00,2027-01-01 03:57:27.45563+00,2027-01-01 03:57:27.455633+00,,,active,,728,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6094
      ,,713,,,,,,,,2027-01-01 03:51:01.082486+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6094
      ,,712,,,,,,,,2027-01-01 03:51:00.960649+00,,,,Timeout,CheckpointWriteDelay,,,,,,checkpointer,{},6094
      ,,715,,,,,,,,2027-01-01 03:51:01.107968+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6094
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:57:28.116841+00,0/1935D60,f,shop,2027-01-01 03:51:00.941048+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,20/55,6098,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,20/55,,,,,20/55,6098,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,19/2,4205,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,19/2,4205,AccessShareLock,t,t,,orders
      virtualxid,,,,,19/2,,,,,19/2,4205,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,18/2,4198,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,18/2,4198,AccessShareLock,t,t,,orders
      virtualxid,,,,,18/2,,,,,18/2,4198,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,17/2,4191,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,17/2,4191,AccessShareLock,t,t,,orders
      virtualxid,,,,,17/2,,,,,17/2,4191,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,16/2,4184,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,16/2,4184,AccessShareLock,t,t,,orders
      virtualxid,,,,,16/2,,,,,16/2,4184,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,15/2,4177,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,15/2,4177,AccessShareLock,t,t,,orders
      virtualxid,,,,,15/2,,,,,15/2,4177,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,14/2,4170,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,14/2,4170,AccessShareLock,t,t,,orders
      virtualxid,,,,,14/2,,,,,14/2,4170,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,13/2,4163,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,13/2,4163,AccessShareLock,t,t,,orders
      virtualxid,,,,,13/2,,,,,13/2,4163,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,12/2,4156,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,12/2,4156,AccessShareLock,t,t,,orders
      virtualxid,,,,,12/2,,,,,12/2,4156,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,11/2,4149,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,11/2,4149,AccessShareLock,t,t,,orders
      virtualxid,,,,,11/2,,,,,11/2,4149,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,10/2,4142,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,10/2,4142,AccessShareLock,t,t,,orders
      virtualxid,,,,,10/2,,,,,10/2,4142,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,9/2,4135,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,9/2,4135,AccessShareLock,t,t,,orders
      virtualxid,,,,,9/2,,,,,9/2,4135,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,8/2,4128,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,8/2,4128,AccessShareLock,t,t,,orders
      virtualxid,,,,,8/2,,,,,8/2,4128,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,7/2,4121,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,7/2,4121,AccessShareLock,t,t,,orders
      virtualxid,,,,,7/2,,,,,7/2,4121,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,6/2,4114,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,6/2,4114,AccessShareLock,t,t,,orders
      virtualxid,,,,,6/2,,,,,6/2,4114,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,5/2,4107,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,5/2,4107,AccessShareLock,t,t,,orders
      virtualxid,,,,,5/2,,,,,5/2,4107,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,4/10,4100,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,4/10,4100,AccessShareLock,t,t,,orders
      virtualxid,,,,,4/10,,,,,4/10,4100,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,4,144,0,0,48,0,0,0,48,0,48,48,,,,,0,0,0,0,32768,8192
      16398,public,orders,2,30,0,0,31,0,0,0,31,0,31,31,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,12,7634279
      16384,shop,-1,12,7757159
      1,template1,-1,12,7667047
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
      000000010000000000000001,16777216,2027-01-01 03:52:51+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
  - command: psql --csv -c "select * from pg_stat_replication"
    output: pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,backend_xmin,state,sent_lsn,write_lsn,flush_lsn,replay_lsn,write_lag,flush_lag,replay_lag,sync_priority,sync_state,reply_time
  - command: psql --csv -c "select * from pg_stat_archiver"
    output: |-
      archived_count,last_archived_wal,last_archived_time,failed_count,last_failed_wal,last_failed_time,stats_reset
      0,,,0,,,2027-01-01 03:50:26.849282+00
  - command: psql --csv -c "select * from pg_prepared_xacts"
    output: transaction,gid,prepared,owner,database
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,90,1602,417,317,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,15,0,87,2035,6154,907,0,0,0,0,0,0,0,,,0,0,263.054,177.075,0,1,0,0,0,
      16384,shop,18,66,0,14,8122,10006,3828,174,21,0,0,0,0,0,,,0,0,12342.888,96.079,72.702,36,0,0,0,
      1,template1,0,889,0,1057,85866,75679,25067,17557,587,31,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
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
      2027-01-01 03:51:00.940 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:51:00.940 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:51:00.940 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:51:00.940 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:51:01.094 GMT [714] LOG:  database system was shut down at 2027-01-01 03:50:57 GMT
      2027-01-01 03:51:01.103 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:51:02.606 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 03:51:48.646 GMT [4212] reports@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:56:01.061 GMT [712] LOG:  checkpoint starting: time
      2027-01-01 03:56:59.953 GMT [6003] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:03.552 GMT [6014] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:06.334 GMT [6021] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:07.017 GMT [6024] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:08.329 GMT [6031] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:10.450 GMT [6036] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:11.523 GMT [6040] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:14.165 GMT [6050] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:15.648 GMT [6057] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:16.980 GMT [6061] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:19.508 GMT [6068] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:37.049 GMT [712] LOG:  checkpoint complete: wrote 959 buffers (46.8%); 0 WAL file(s) added, 0 removed, 0 recycled; write=95.987 s, sync=0.001 s, total=95.988 s; sync files=324, longest=0.001 s, average=0.000 s; distance=4309 kB, estimate=4309 kB
  - command: ls -lah /var/lib/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:50 .
      drwxr-xr-x 28 root     root     4.0K Jan  1 02:28 ..
      drwx------ 19 postgres postgres  540 Jan  1 03:51 data
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 03:51 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:50 ..
      -rw-------  1 postgres postgres    3 Jan  1 03:50 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 03:51 base
      -rw-------  1 postgres postgres   42 Jan  1 03:51 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 03:52 global
      drwx------  2 postgres postgres   40 Jan  1 03:50 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 03:50 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 03:50 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 03:50 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 03:56 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 03:50 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 03:50 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 03:50 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 03:50 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 03:50 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 03:51 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 03:50 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 03:50 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 03:50 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 03:50 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 03:50 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 03:50 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 03:50 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 03:50 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 03:51 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 03:51 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:50 .
      drwx------ 19 postgres postgres 540 Jan  1 03:51 ..
      -rw-------  1 postgres postgres 16M Jan  1 03:57 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:50 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x 2 postgres postgres   60 Jan  1 03:51 .
      drwxr-xr-x 5 root     root      120 Jan  1 03:50 ..
      -rw------- 1 postgres postgres 2.7K Jan  1 03:57 postgresql.log
  - command: stat /var/lib/postgresql
    output: |2-
        File: /var/lib/postgresql
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,133   Inode: 1           Links: 3
      Access: (0755/drwxr-xr-x)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:57:39.416470588 +0000
      Modify: 2027-01-01 03:50:20.804489672 +0000
      Change: 2027-01-01 03:50:20.804489672 +0000
       Birth: 2027-01-01 03:50:15.204489915 +0000
  - command: stat /var/lib/postgresql/data
    output: |2-
        File: /var/lib/postgresql/data
        Size: 540             Blocks: 0          IO Block: 4096   directory
      Device: 0,133   Inode: 2           Links: 19
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:57:39.492470585 +0000
      Modify: 2027-01-01 03:51:00.936487925 +0000
      Change: 2027-01-01 03:51:00.936487925 +0000
       Birth: 2027-01-01 03:50:20.804489672 +0000
  - command: stat /var/lib/postgresql/data/pg_wal
    output: |2-
        File: /var/lib/postgresql/data/pg_wal
        Size: 80              Blocks: 0          IO Block: 4096   directory
      Device: 0,133   Inode: 3           Links: 3
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:50:31.884489190 +0000
      Modify: 2027-01-01 03:50:26.844489409 +0000
      Change: 2027-01-01 03:50:26.844489409 +0000
       Birth: 2027-01-01 03:50:20.804489672 +0000
  - command: stat /var/lib/postgresql/data/postgresql.conf
    output: |2-
        File: /var/lib/postgresql/data/postgresql.conf
        Size: 256             Blocks: 8          IO Block: 4096   regular file
      Device: 0,133   Inode: 27          Links: 1
      Access: (0600/-rw-------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:51:00.460487946 +0000
      Modify: 2027-01-01 03:50:58.436412661 +0000
      Change: 2027-01-01 03:50:58.436412661 +0000
       Birth: 2027-01-01 03:50:20.809162953 +0000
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
      run_id:005b394d55c5f6a5a56871909d27af03db47f328
      tcp_port:6379
      server_time_usec:1798775861531065
      uptime_in_seconds:397
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3613749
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
      used_memory:1055848
      used_memory_human:1.01M
      used_memory_rss:12382208
      used_memory_rss_human:11.81M
      used_memory_peak:1055848
      used_memory_peak_human:1.01M
      used_memory_peak_perc:100.23%
      used_memory_overhead:878720
      used_memory_startup:876168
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
      rss_overhead_bytes:7696384
      mem_fragmentation_ratio:12.20
      mem_fragmentation_bytes:11366992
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
      rdb_last_save_time:1798775464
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
      expire_cycle_cpu_milliseconds:17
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
      reply_buffer_shrinks:2
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:3ea6333eb4cfee2815bba640a62b568eec3f043e
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.209963
      used_cpu_user:0.254319
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.209466
      used_cpu_user_main_thread:0.254729

      # Modules

      # Errorstats
      errorstat_ERR:count=3

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=7,expires=6,avg_ttl=86209237
  - command: redis-cli config get '*'
    output: |-
      aof-load-truncated
      yes
      lfu-log-factor
      10
      tls-session-caching
      yes
      socket-mark-id
      0
      maxclients
      10000
      slave-priority
      100
      active-defrag-threshold-upper
      100
      appendfsync
      everysec
      cluster-preferred-endpoint-type
      ip
      tls-replication
      no
      oom-score-adj-values
      0 200 800
      tls-dh-params-file

      lazyfree-lazy-eviction
      no
      active-defrag-ignore-bytes
      104857600
      lazyfree-lazy-user-del
      no
      proto-max-bulk-len
      536870912
      tracking-table-max-keys
      1000000
      tls-key-file-pass

      replica-read-only
      yes
      jemalloc-bg-thread
      yes
      min-slaves-to-write
      0
      active-defrag-cycle-min
      1
      appenddirname
      appendonlydir
      slave-announce-ip

      repl-backlog-size
      1048576
      aof-use-rdb-preamble
      yes
      unixsocket

      tls-ciphers

      busy-reply-threshold
      5000
      shutdown-on-sigterm
      default
      repl-diskless-sync
      yes
      cluster-allow-pubsubshard-when-down
      yes
      latency-tracking
      yes
      tcp-keepalive
      300
      latency-monitor-threshold
      0
      syslog-enabled
      no
      bind-source-addr

      acl-pubsub-default
      resetchannels
      active-defrag-max-scan-fields
      1000
      tls-port
      0
      slaveof

      maxmemory-eviction-tenacity
      10
      cluster-enabled
      no
      replica-announce-ip

      cluster-announce-hostname

      maxmemory-samples
      5
      replica-lazy-flush
      no
      appendonly
      no
      lazyfree-lazy-server-del
      no
      cluster-allow-replica-migration
      yes
      cluster-slave-validity-factor
      10
      cluster-link-sendbuf-limit
      0
      port
      6379
      tls-client-key-file-pass

      shutdown-on-sigint
      default
      repl-backlog-ttl
      3600
      rdb-save-incremental-fsync
      yes
      crash-log-enabled
      yes
      tls-ca-cert-dir

      repl-disable-tcp-nodelay
      no
      cluster-announce-ip

      logfile
      /var/log/redis/redis-server.log
      maxmemory-policy
      noeviction
      zset-max-listpack-value
      64
      tcp-backlog
      511
      replica-ignore-maxmemory
      yes
      oom-score-adj
      no
      lazyfree-lazy-user-flush
      no
      tls-session-cache-size
      20480
      protected-mode
      yes
      tls-protocols

      cluster-config-file
      nodes.conf
      tls-client-key-file

      maxmemory
      67108864
      cluster-slave-no-failover
      no
      hash-max-listpack-entries
      512
      hll-sparse-max-bytes
      3000
      appendfilename
      appendonly.aof
      slave-serve-stale-data
      yes
      lazyfree-lazy-expire
      no
      set-proc-title
      yes
      tls-ciphersuites

      syslog-ident
      redis
      propagation-error-behavior
      ignore
      replica-ignore-disk-write-errors
      no
      activedefrag
      no
      crash-memcheck-enabled
      yes
      stream-node-max-entries
      100
      hz
      10
      enable-protected-configs
      no
      daemonize
      no
      aof_rewrite_cpulist

      repl-ping-slave-period
      10
      cluster-announce-bus-port
      0
      tls-cert-file

      io-threads
      1
      aof-disable-auto-gc
      no
      timeout
      0
      tls-key-file

      unixsocketperm
      0
      pidfile

      aof-timestamp-enabled
      no
      cluster-replica-validity-factor
      10
      requirepass

      maxmemory-clients
      0
      min-slaves-max-lag
      10
      loglevel
      notice
      cluster-node-timeout
      15000
      aclfile

      min-replicas-max-lag
      10
      list-compress-depth
      0
      tls-session-cache-timeout
      300
      set-max-intset-entries
      512
      repl-diskless-sync-max-replicas
      0
      acllog-max-len
      128
      masterauth

      notify-keyspace-events

      bio_cpulist

      latency-tracking-info-percentiles
      50 99 99.9
      tls-auth-clients
      yes
      hash-max-listpack-value
      64
      aof-rewrite-incremental-fsync
      yes
      tls-cluster
      no
      hash-max-ziplist-value
      64
      repl-diskless-sync-delay
      5
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      list-max-listpack-size
      -2
      cluster-replica-no-failover
      no
      dir
      /var/lib/redis
      zset-max-ziplist-value
      64
      active-defrag-cycle-max
      25
      cluster-allow-reads-when-down
      no
      list-max-ziplist-size
      -2
      slave-announce-port
      0
      cluster-port
      0
      bgsave_cpulist

      replica-announced
      yes
      tls-ca-cert-file

      repl-diskless-load
      disabled
      dynamic-hz
      yes
      replica-priority
      100
      dbfilename
      dump.rdb
      min-replicas-to-write
      0
      shutdown-timeout
      10
      always-show-logo
      no
      disable-thp
      yes
      stop-writes-on-bgsave-error
      yes
      rdbchecksum
      yes
      no-appendfsync-on-rewrite
      no
      zset-max-ziplist-entries
      128
      masteruser

      ignore-warnings

      proc-title-template
      {title} {listen-addr} {server-mode}
      slave-ignore-maxmemory
      yes
      hash-max-ziplist-entries
      512
      supervised
      no
      slowlog-max-len
      128
      io-threads-do-reads
      no
      enable-debug-command
      no
      zset-max-listpack-entries
      128
      enable-module-command
      no
      bind
      127.0.0.1
      auto-aof-rewrite-percentage
      100
      cluster-announce-port
      0
      activerehashing
      yes
      save
      5 100
      cluster-require-full-coverage
      yes
      slave-lazy-flush
      no
      replica-serve-stale-data
      yes
      slave-read-only
      yes
      repl-ping-replica-period
      10
      client-query-buffer-limit
      1073741824
      tls-prefer-server-ciphers
      no
      tls-client-cert-file

      databases
      16
      lfu-decay-time
      1
      auto-aof-rewrite-min-size
      67108864
      syslog-facility
      local0
      repl-timeout
      60
      replicaof

      cluster-migration-barrier
      1
      server_cpulist

      sanitize-dump-payload
      no
      replica-announce-port
      0
      cluster-announce-tls-port
      0
      active-defrag-threshold-lower
      10
      rdbcompression
      yes
      rdb-del-sync-files
      no
      slowlog-log-slower-than
      10000
      active-expire-effort
      1
      lua-time-limit
      5000
      stream-node-max-bytes
      4096
  - command: redis-cli dbsize
    output: '7'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:37626 laddr=127.0.0.1:6379 fd=7 name=shop age=359 idle=28 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=10 addr=127.0.0.1:50012 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798775464'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:5b871db9"' with 2000 bytes

      -------- summary -------

      Sampled 7 keys in the keyspace!
      Total key length in bytes is 101 (avg len 14.43)

      Biggest string found '"session:5b871db9"' has 2000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      7 strings with 12001 bytes (100.00% of keys, avg size 1714.43)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli scan 0 count 20
    output: |-
      0
      session:5b871db9
      session:2dfc8365
      session:fc501994
      session:4fd8a50d
      probe
      session:96ce1031
      session:71883e09
  - command: redis-cli randomkey
    output: session:4fd8a50d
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
      802:C 01 Jan 2027 03:51:04.082 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:51:04.082 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:51:04.082 # Configuration loaded
      802:M 01 Jan 2027 03:51:04.082 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:51:04.082 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:51:04.082 # Server initialized
      802:M 01 Jan 2027 03:51:04.082 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:51:04.314 * Ready to accept connections
  - command: ls -lah /var/lib/redis
    output: |-
      total 4.0K
      drwxr-xr-x  2 redis redis   40 Jan  1 03:50 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 root root   60 Jan  1 03:50 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      -rw-r--r--  1 root root  128 Jan  1 03:50 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis  60 Jan  1 03:51 .
      drwxr-xr-x 5 root  root  120 Jan  1 03:50 ..
      -rw-r--r-- 1 redis redis 950 Jan  1 03:51 redis-server.log
  - command: stat /var/lib/redis
    output: |2-
        File: /var/lib/redis
        Size: 40              Blocks: 0          IO Block: 4096   directory
      Device: 0,136   Inode: 1           Links: 2
      Access: (0755/drwxr-xr-x)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 03:57:45.916470305 +0000
      Modify: 2027-01-01 03:50:15.416489906 +0000
      Change: 2027-01-01 03:50:18.732489762 +0000
       Birth: 2027-01-01 03:50:15.416489906 +0000
  - command: stat /var/lib/redis/dump.rdb
    output: 'stat: cannot statx ''/var/lib/redis/dump.rdb'': No such file or directory'
  - command: stat /etc/redis/redis.conf
    output: |2-
        File: /etc/redis/redis.conf
        Size: 128             Blocks: 8          IO Block: 4096   regular file
      Device: 0,157   Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:51:04.076487789 +0000
      Modify: 2027-01-01 03:50:17.953726160 +0000
      Change: 2027-01-01 03:50:17.953726160 +0000
       Birth: 2027-01-01 03:50:17.953689886 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:51:10 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:57:16 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:16 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:18 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:19 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:19 shop-1 shop[1209]: INFO GET /checkout 503
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Loaded: loaded (/lib/systemd/system/nginx.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:51:05 UTC
         Main PID: 902
           CGroup: /system.slice/nginx.service
                   └─902 nginx: master process nginx -g daemon off;

      Jan 01 03:51:05 shop-1 systemd[1]: Started nginx.service.
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Loaded: loaded (/lib/systemd/system/postgresql.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:50:59 UTC
         Main PID: 702
           CGroup: /system.slice/postgresql.service
                   └─702 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data

      Jan 01 03:50:59 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:51:00.940 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:51:00.940 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Loaded: loaded (/lib/systemd/system/redis-server.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:51:03 UTC
         Main PID: 802
           CGroup: /system.slice/redis-server.service
                   └─802 /usr/bin/redis-server 127.0.0.1:6379

      Jan 01 03:51:03 shop-1 systemd[1]: Started redis-server.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 03:51:09 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:51:10 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:51:39 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:51:43 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:51:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:51:44 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:51:45 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:51:46 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:51:47 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:56:59 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:56:59 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:00 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:02 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:03 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:03 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:57:04 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:57:06 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:06 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:57:07 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:07 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:07 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:07 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:08 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:08 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:57:09 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:57:10 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:10 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:57:11 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:11 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:12 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:13 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:14 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:14 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:57:14 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:57:15 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:15 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:57:16 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:16 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:18 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:19 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:19 shop-1 shop[1209]: INFO GET /checkout 503
  - command: journalctl -u nginx
    output: 'Jan 01 03:51:05 shop-1 systemd[1]: Started nginx.service.'
  - command: journalctl -u postgresql
    output: |-
      Jan 01 03:50:59 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:51:00.940 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:51:00.940 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u redis-server
    output: 'Jan 01 03:51:03 shop-1 systemd[1]: Started redis-server.service.'
  - command: deploy history
    output: |-
      2026-12-25 20:33:17 deployed shop 2.3.0
      2027-01-01 03:51:09 deployed shop 2.4.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 20:33:17 deployed shop 2.3.0
      2027-01-01 03:51:09 deployed shop 2.4.0
  - command: cat /var/log/nginx/error.log
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:56:59 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:01 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:02 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:03 +0000] "GET /products HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:04 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:06 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:11 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:12 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:13 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:14 +0000] "GET /products HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:14 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:15 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:17 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:18 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:19 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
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
      drwxr-xr-x 2 root root   80 Jan  1 03:50 .
      drwxr-xr-x 4 root root   80 Jan  1 03:50 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 03:50 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:50 pricing.py
  - command: ls -lah /srv/shop/releases/2.4.0
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:50 .
      drwxr-xr-x 4 root root   80 Jan  1 03:50 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 03:50 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:50 pricing.py
  - command: stat /srv/shop/current
    output: |2-
        File: /srv/shop/current -> /srv/shop/releases/2.4.0
        Size: 24              Blocks: 0          IO Block: 4096   symbolic link
      Device: 0,145   Inode: 10          Links: 1
      Access: (0777/lrwxrwxrwx)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:51:10.256487520 +0000
      Modify: 2027-01-01 03:51:08.952487577 +0000
      Change: 2027-01-01 03:51:08.952487577 +0000
       Birth: 2027-01-01 03:51:08.952487577 +0000
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:27:39+00
      2,3750,2027-01-01 03:28:26+00
      3,2500,2027-01-01 03:29:13+00
      4,1250,2027-01-01 03:30:00+00
      5,3750,2027-01-01 03:30:47+00
      6,2500,2027-01-01 03:31:34+00
      7,1250,2027-01-01 03:32:21+00
      8,3750,2027-01-01 03:33:08+00
      9,2500,2027-01-01 03:33:55+00
      10,1250,2027-01-01 03:34:42+00
      11,3750,2027-01-01 03:35:29+00
      12,2500,2027-01-01 03:36:16+00
      13,1250,2027-01-01 03:37:03+00
      14,3750,2027-01-01 03:37:50+00
      15,2500,2027-01-01 03:38:37+00
      16,1250,2027-01-01 03:39:24+00
      17,3750,2027-01-01 03:40:11+00
      18,2500,2027-01-01 03:40:58+00
      19,1250,2027-01-01 03:41:45+00
      20,3750,2027-01-01 03:42:32+00
      21,2500,2027-01-01 03:43:19+00
      22,1250,2027-01-01 03:44:06+00
      23,3750,2027-01-01 03:44:53+00
      24,2500,2027-01-01 03:45:40+00
      25,1250,2027-01-01 03:46:27+00
      26,3750,2027-01-01 03:47:14+00
      27,2500,2027-01-01 03:48:01+00
      28,1250,2027-01-01 03:48:48+00
      29,3750,2027-01-01 03:49:35+00
      30,2500,2027-01-01 03:50:22+00
      31,2500,2027-01-01 03:51:47+00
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
      drwxr-xr-x 3 root root 60 Jan  1 03:50 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:51 current -> /srv/shop/releases/2.4.0
      drwxr-xr-x 4 root root 80 Jan  1 03:50 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:50 .
      drwxr-xr-x 3 root root 80 Jan  1 03:51 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:50 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:50 2.4.0
  - command: ls -lah /srv/shop/current/
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:50 .
      drwxr-xr-x 4 root root   80 Jan  1 03:50 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 03:50 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:50 pricing.py
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:50 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root       80 Jan  1 03:51 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:51 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:51 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:51 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:51 .
      drwxr-xr-x 5 root root  120 Jan  1 03:50 ..
      -rw-r--r-- 1 root root 1.9K Jan  1 03:57 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:51 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   16K  2.0G   1% /var/log
      /dev/sdb        320M   46M  275M  15% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 510053 16267163    4% /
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
      postgres     702  0.0  0.0  91668 20944 ?        S    03:50   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5668 ?        Ss   03:50   0:00 postgres: logger
      postgres     712  0.0  0.0  91936 22208 ?        Ss   03:51   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6656 ?        Ss   03:51   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6756 ?        Ss   03:51   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  8992 ?        Ss   03:51   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8412 ?        Ss   03:51   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12432 ?        Sl   03:51   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8228 ?        S    03:51   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  7884 ?        S    03:51   0:00 nginx: worker process
      root        1209  0.1  0.1 138476 46900 ?        S    03:51   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15644 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.22(52112) idle
      postgres    4100  0.0  0.0  93816 15844 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48418) idle in transaction
      postgres    4107  0.0  0.0  93816 15844 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48430) idle in transaction
      postgres    4114  0.0  0.0  93816 15844 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48442) idle in transaction
      postgres    4121  0.0  0.0  93816 15844 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48510) idle in transaction
      postgres    4128  0.0  0.0  93816 15844 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48532) idle in transaction
      postgres    4135  0.0  0.0  93816 15844 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48558) idle in transaction
      postgres    4142  0.0  0.0  93816 15844 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48576) idle in transaction
      postgres    4149  0.0  0.0  93816 15844 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48604) idle in transaction
      postgres    4156  0.0  0.0  93816 15844 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48614) idle in transaction
      postgres    4163  0.0  0.0  93816 15844 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48628) idle in transaction
      postgres    4170  0.0  0.0  93816 15844 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48652) idle in transaction
      postgres    4177  0.0  0.0  93816 15844 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48666) idle in transaction
      postgres    4184  0.0  0.0  93816 15844 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48668) idle in transaction
      postgres    4191  0.0  0.0  93816 15844 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48676) idle in transaction
      postgres    4198  0.0  0.0  93816 15844 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48688) idle in transaction
      postgres    4205  0.0  0.0  93816 15844 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48704) idle in transaction
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=907,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=907,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 46
      TCP:   851 (estab 36, closed 809, orphaned 0, timewait 72)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       42        41        1
      INET      43        42        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     6762716    16337272     1174012     3077940    17918472
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       6.5Gi        15Gi       1.1Gi       2.9Gi        17Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        6610       15947        1147        3007       17492
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           6          15           1           2          17
      Swap:              0           0           0
  - command: uptime
    output: ' 03:58:08 up  1:33,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: nproc
    output: '2'
  - command: date
    output: Fri Jan  1 03:58:09 UTC 2027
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
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 50423
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 0 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:58:10 UTC 2027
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
- name: after-end-exporter
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:20 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:21 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:22 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:28 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:28 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:29 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:30 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:31 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:32 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:34 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:36 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,717,,10,postgres,,,,,2027-01-01 03:51:01.185476+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6363
      ,,716,,,,,,,,2027-01-01 03:51:01.193879+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6363
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,52112,2027-01-01 03:51:41.664307+00,,2027-01-01 03:51:41.732582+00,2027-01-01 03:51:41.733547+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6363
      16384,shop,6363,,10,postgres,psql,127.0.0.1,,38644,2027-01-01 03:58:46.38125+00,2027-01-01 03:58:46.429578+00,2027-01-01 03:58:46.429578+00,2027-01-01 03:58:46.42958+00,,,active,,732,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6363
      ,,713,,,,,,,,2027-01-01 03:51:01.082486+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6363
      ,,712,,,,,,,,2027-01-01 03:51:00.960649+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6363
      ,,715,,,,,,,,2027-01-01 03:51:01.107968+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6363
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:58:47.174089+00,0/19369E8,f,shop,2027-01-01 03:51:00.941048+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/51,6367,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/51,,,,,4/51,6367,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,16,720,0,0,48,0,0,0,48,0,48,48,,,,,0,0,0,0,32768,8192
      16398,public,orders,3,61,16,31,35,0,0,0,35,0,35,35,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,16,7634279
      16384,shop,-1,16,7757159
      1,template1,-1,16,7667047
      4,template0,-1,16,7471619
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000001,16777216,2027-01-01 03:58:49+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,2665,750,577,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,17,0,87,2108,7029,921,0,0,0,0,0,0,0,,,0,0,263.054,177.075,0,1,0,0,0,
      16384,shop,2,157,16,14,21912,20848,11500,178,21,0,0,0,0,0,,,0,0,6254235.365,254.171,599.935,73,0,0,16,
      1,template1,0,893,0,1057,86012,77429,25095,17557,587,31,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: cat /var/log/postgresql/postgresql.log
    output: |-
      2027-01-01 03:51:00.940 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:51:00.940 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:51:00.940 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:51:00.940 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:51:01.094 GMT [714] LOG:  database system was shut down at 2027-01-01 03:50:57 GMT
      2027-01-01 03:51:01.103 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:51:02.606 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 03:51:48.646 GMT [4212] reports@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:56:01.061 GMT [712] LOG:  checkpoint starting: time
      2027-01-01 03:56:59.953 GMT [6003] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:03.552 GMT [6014] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:06.334 GMT [6021] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:07.017 GMT [6024] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:08.329 GMT [6031] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:10.450 GMT [6036] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:11.523 GMT [6040] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:14.165 GMT [6050] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:15.648 GMT [6057] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:16.980 GMT [6061] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:19.508 GMT [6068] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:37.049 GMT [712] LOG:  checkpoint complete: wrote 959 buffers (46.8%); 0 WAL file(s) added, 0 removed, 0 recycled; write=95.987 s, sync=0.001 s, total=95.988 s; sync files=324, longest=0.001 s, average=0.000 s; distance=4309 kB, estimate=4309 kB
      2027-01-01 03:58:17.126 GMT [6274] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:58:17.810 GMT [4100] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:17.815 GMT [4128] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:17.816 GMT [4114] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:17.817 GMT [4121] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:17.819 GMT [4107] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:17.823 GMT [4191] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:17.825 GMT [4177] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:17.827 GMT [4170] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:17.829 GMT [4184] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:17.831 GMT [4163] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:17.833 GMT [4142] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:17.834 GMT [4135] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:17.837 GMT [4149] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:17.839 GMT [4156] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:17.841 GMT [4198] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:17.843 GMT [4205] reports@shop FATAL:  terminating connection due to administrator command
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:50 .
      drwx------ 19 postgres postgres 540 Jan  1 03:51 ..
      -rw-------  1 postgres postgres 16M Jan  1 03:58 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:50 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 8.0K
      drwxr-xr-x 2 postgres postgres   60 Jan  1 03:51 .
      drwxr-xr-x 5 root     root      120 Jan  1 03:50 ..
      -rw------- 1 postgres postgres 4.5K Jan  1 03:58 postgresql.log
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:51:10 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:58:37 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:38 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:58:39 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:58:40 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:42 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 03:51:09 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:51:10 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:51:39 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:51:43 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:51:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:51:44 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:51:45 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:51:46 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:51:47 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:56:59 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:56:59 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:00 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:02 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:03 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:03 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:57:04 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:57:06 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:06 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:57:07 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:07 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:07 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:07 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:08 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:08 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:57:09 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:57:10 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:10 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:57:11 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:11 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:12 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:13 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:14 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:14 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:57:14 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:57:15 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:15 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:57:16 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:16 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:18 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:19 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:19 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:58:17 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:58:17 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:20 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:58:21 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:22 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:24 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:58:25 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:27 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:58:28 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:58:28 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:29 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:30 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:58:31 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:32 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:58:33 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:58:34 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:35 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:36 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:58:37 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:38 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:58:39 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:58:40 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:42 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:58:21 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:21 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:22 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:24 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:25 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:27 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:33 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:34 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:35 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:36 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:37 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:38 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:39 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:40 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:42 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:27:39+00
      2,3750,2027-01-01 03:28:26+00
      3,2500,2027-01-01 03:29:13+00
      4,1250,2027-01-01 03:30:00+00
      5,3750,2027-01-01 03:30:47+00
      6,2500,2027-01-01 03:31:34+00
      7,1250,2027-01-01 03:32:21+00
      8,3750,2027-01-01 03:33:08+00
      9,2500,2027-01-01 03:33:55+00
      10,1250,2027-01-01 03:34:42+00
      11,3750,2027-01-01 03:35:29+00
      12,2500,2027-01-01 03:36:16+00
      13,1250,2027-01-01 03:37:03+00
      14,3750,2027-01-01 03:37:50+00
      15,2500,2027-01-01 03:38:37+00
      16,1250,2027-01-01 03:39:24+00
      17,3750,2027-01-01 03:40:11+00
      18,2500,2027-01-01 03:40:58+00
      19,1250,2027-01-01 03:41:45+00
      20,3750,2027-01-01 03:42:32+00
      21,2500,2027-01-01 03:43:19+00
      22,1250,2027-01-01 03:44:06+00
      23,3750,2027-01-01 03:44:53+00
      24,2500,2027-01-01 03:45:40+00
      25,1250,2027-01-01 03:46:27+00
      26,3750,2027-01-01 03:47:14+00
      27,2500,2027-01-01 03:48:01+00
      28,1250,2027-01-01 03:48:48+00
      29,3750,2027-01-01 03:49:35+00
      30,2500,2027-01-01 03:50:22+00
      31,2500,2027-01-01 03:51:47+00
      32,2500,2027-01-01 03:58:27+00
      33,2500,2027-01-01 03:58:32+00
      34,2500,2027-01-01 03:58:38+00
      35,2500,2027-01-01 03:58:42+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:51 .
      drwxr-xr-x 5 root root  120 Jan  1 03:50 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:58 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:51 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   20K  2.0G   1% /var/log
      /dev/sdb        320M   46M  275M  15% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 509924 16267292    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20944 ?        S    03:50   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5668 ?        Ss   03:50   0:00 postgres: logger
      postgres     712  0.0  0.0  91936 22208 ?        Ss   03:51   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6660 ?        Ss   03:51   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6756 ?        Ss   03:51   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  8992 ?        Ss   03:51   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8412 ?        Ss   03:51   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12456 ?        Sl   03:51   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8228 ?        S    03:51   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  7884 ?        S    03:51   0:00 nginx: worker process
      root        1209  0.1  0.1 138476 46964 ?        S    03:51   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15644 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.22(52112) idle
  - command: ss -s
    output: |-
      Total: 30
      TCP:   810 (estab 20, closed 784, orphaned 1, timewait 92)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       26        25        1
      INET      27        26        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     6673800    16385108     1081008     3025868    18007388
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       6.4Gi        15Gi       1.0Gi       2.9Gi        17Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        6545       15972        1056        2956       17557
      Swap:              0           0           0
  - command: uptime
    output: ' 03:59:18 up  1:34,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 03:59:18 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 64800
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 4 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:59:19 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-roll-back
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:16 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:16 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:17 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:18 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:20 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:20 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:21 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:22 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:23 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:24 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:34 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 03:50:56.278258+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6638
      ,,717,,10,postgres,,,,,2027-01-01 03:50:56.315491+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6638
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,52086,2027-01-01 03:51:39.955477+00,,2027-01-01 03:51:39.980312+00,2027-01-01 03:51:39.981245+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6638
      16384,shop,4100,,16386,reports,exporter,10.0.4.21,,48178,2027-01-01 03:51:46.304206+00,2027-01-01 03:51:46.335041+00,2027-01-01 03:51:46.336224+00,2027-01-01 03:51:46.336984+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 0 LIMIT 500,client backend,{},6638
      16384,shop,4107,,16386,reports,exporter,10.0.4.21,,48184,2027-01-01 03:51:46.380856+00,2027-01-01 03:51:46.408918+00,2027-01-01 03:51:46.409147+00,2027-01-01 03:51:46.409924+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 500 LIMIT 500,client backend,{},6638
      16384,shop,4114,,16386,reports,exporter,10.0.4.21,,48200,2027-01-01 03:51:46.46168+00,2027-01-01 03:51:46.492277+00,2027-01-01 03:51:46.507959+00,2027-01-01 03:51:46.508775+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 1000 LIMIT 500,client backend,{},6638
      16384,shop,4121,,16386,reports,exporter,10.0.4.21,,48236,2027-01-01 03:51:46.547357+00,2027-01-01 03:51:46.564499+00,2027-01-01 03:51:46.567312+00,2027-01-01 03:51:46.568011+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 1500 LIMIT 500,client backend,{},6638
      16384,shop,4128,,16386,reports,exporter,10.0.4.21,,48254,2027-01-01 03:51:46.612242+00,2027-01-01 03:51:46.690054+00,2027-01-01 03:51:46.710636+00,2027-01-01 03:51:46.711433+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 2000 LIMIT 500,client backend,{},6638
      16384,shop,4135,,16386,reports,exporter,10.0.4.21,,48274,2027-01-01 03:51:46.801066+00,2027-01-01 03:51:46.880371+00,2027-01-01 03:51:46.892173+00,2027-01-01 03:51:46.892948+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 2500 LIMIT 500,client backend,{},6638
      16384,shop,4142,,16386,reports,exporter,10.0.4.21,,48302,2027-01-01 03:51:46.916304+00,2027-01-01 03:51:46.946474+00,2027-01-01 03:51:46.988292+00,2027-01-01 03:51:46.989047+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 3000 LIMIT 500,client backend,{},6638
      16384,shop,4149,,16386,reports,exporter,10.0.4.21,,48340,2027-01-01 03:51:47.029727+00,2027-01-01 03:51:47.072398+00,2027-01-01 03:51:47.077471+00,2027-01-01 03:51:47.078278+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 3500 LIMIT 500,client backend,{},6638
      16384,shop,4156,,16386,reports,exporter,10.0.4.21,,48374,2027-01-01 03:51:47.144179+00,2027-01-01 03:51:47.183956+00,2027-01-01 03:51:47.186796+00,2027-01-01 03:51:47.187447+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 4000 LIMIT 500,client backend,{},6638
      16384,shop,4163,,16386,reports,exporter,10.0.4.21,,48396,2027-01-01 03:51:47.240435+00,2027-01-01 03:51:47.254645+00,2027-01-01 03:51:47.255651+00,2027-01-01 03:51:47.261077+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 4500 LIMIT 500,client backend,{},6638
      16384,shop,4170,,16386,reports,exporter,10.0.4.21,,48422,2027-01-01 03:51:47.30656+00,2027-01-01 03:51:47.354814+00,2027-01-01 03:51:47.367864+00,2027-01-01 03:51:47.368719+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 5000 LIMIT 500,client backend,{},6638
      16384,shop,4177,,16386,reports,exporter,10.0.4.21,,48466,2027-01-01 03:51:47.443384+00,2027-01-01 03:51:47.498838+00,2027-01-01 03:51:47.509433+00,2027-01-01 03:51:47.510121+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 5500 LIMIT 500,client backend,{},6638
      16384,shop,4184,,16386,reports,exporter,10.0.4.21,,48498,2027-01-01 03:51:47.578982+00,2027-01-01 03:51:47.63654+00,2027-01-01 03:51:47.646455+00,2027-01-01 03:51:47.652157+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 6000 LIMIT 500,client backend,{},6638
      16384,shop,4191,,16386,reports,exporter,10.0.4.21,,48546,2027-01-01 03:51:47.700725+00,2027-01-01 03:51:47.714008+00,2027-01-01 03:51:47.720051+00,2027-01-01 03:51:47.72066+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 6500 LIMIT 500,client backend,{},6638
      16384,shop,4198,,16386,reports,exporter,10.0.4.21,,48568,2027-01-01 03:51:47.774227+00,2027-01-01 03:51:47.849345+00,2027-01-01 03:51:47.858256+00,2027-01-01 03:51:47.858945+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 7000 LIMIT 500,client backend,{},6638
      16384,shop,4205,,16386,reports,exporter,10.0.4.21,,48588,2027-01-01 03:51:47.905909+00,2027-01-01 03:51:47.978217+00,2027-01-01 03:51:48.023424+00,2027-01-01 03:51:48.02423+00,Client,ClientRead,idle in transaction,,,,SELECT * FROM orders WHERE id > 7500 LIMIT 500,client backend,{},6638
      16384,shop,6638,,10,postgres,psql,127.0.0.1,,57022,2027-01-01 03:59:40.121551+00,2027-01-01 03:59:40.1704+00,2027-01-01 03:59:40.1704+00,2027-01-01 03:59:40.170403+00,,,active,,729,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6638
      ,,713,,,,,,,,2027-01-01 03:50:56.233185+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6638
      ,,709,,,,,,,,2027-01-01 03:50:56.160933+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6638
      ,,715,,,,,,,,2027-01-01 03:50:56.277687+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6638
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:59:41.124584+00,0/193D488,f,shop,2027-01-01 03:50:56.152408+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,20/140,6642,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,20/140,,,,,20/140,6642,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,19/2,4205,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,19/2,4205,AccessShareLock,t,t,,orders
      virtualxid,,,,,19/2,,,,,19/2,4205,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,18/2,4198,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,18/2,4198,AccessShareLock,t,t,,orders
      virtualxid,,,,,18/2,,,,,18/2,4198,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,17/2,4191,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,17/2,4191,AccessShareLock,t,t,,orders
      virtualxid,,,,,17/2,,,,,17/2,4191,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,16/2,4184,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,16/2,4184,AccessShareLock,t,t,,orders
      virtualxid,,,,,16/2,,,,,16/2,4184,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,15/2,4177,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,15/2,4177,AccessShareLock,t,t,,orders
      virtualxid,,,,,15/2,,,,,15/2,4177,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,14/2,4170,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,14/2,4170,AccessShareLock,t,t,,orders
      virtualxid,,,,,14/2,,,,,14/2,4170,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,13/2,4163,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,13/2,4163,AccessShareLock,t,t,,orders
      virtualxid,,,,,13/2,,,,,13/2,4163,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,12/2,4156,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,12/2,4156,AccessShareLock,t,t,,orders
      virtualxid,,,,,12/2,,,,,12/2,4156,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,11/2,4149,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,11/2,4149,AccessShareLock,t,t,,orders
      virtualxid,,,,,11/2,,,,,11/2,4149,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,10/2,4142,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,10/2,4142,AccessShareLock,t,t,,orders
      virtualxid,,,,,10/2,,,,,10/2,4142,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,9/2,4135,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,9/2,4135,AccessShareLock,t,t,,orders
      virtualxid,,,,,9/2,,,,,9/2,4135,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,8/2,4128,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,8/2,4128,AccessShareLock,t,t,,orders
      virtualxid,,,,,8/2,,,,,8/2,4128,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,7/2,4121,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,7/2,4121,AccessShareLock,t,t,,orders
      virtualxid,,,,,7/2,,,,,7/2,4121,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,6/2,4114,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,6/2,4114,AccessShareLock,t,t,,orders
      virtualxid,,,,,6/2,,,,,6/2,4114,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,5/2,4107,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,5/2,4107,AccessShareLock,t,t,,orders
      virtualxid,,,,,5/2,,,,,5/2,4107,ExclusiveLock,t,t,,
      relation,16384,16403,,,,,,,,4/10,4100,AccessShareLock,t,t,,orders_pkey
      relation,16384,16398,,,,,,,,4/10,4100,AccessShareLock,t,t,,orders
      virtualxid,,,,,4/10,,,,,4/10,4100,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,5,192,0,0,48,0,0,0,48,0,48,48,,,,,0,0,0,0,32768,8192
      16398,public,orders,3,61,0,0,31,0,0,0,31,0,31,31,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000001,16777216,2027-01-01 03:57:32+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,2323,664,491,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,19,0,87,2181,7904,935,0,0,0,0,0,0,0,,,0,0,199.535,124.477,0,1,0,0,0,
      16384,shop,18,127,0,14,17131,19047,9396,174,21,0,0,0,0,0,,,0,0,14614.508,179.763,50.563,57,0,0,0,
      1,template1,0,897,0,1057,86404,78519,25324,17557,594,31,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: cat /var/log/postgresql/postgresql.log
    output: |-
      2027-01-01 03:50:56.151 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:50:56.151 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:50:56.151 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:50:56.151 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:50:56.233 GMT [714] LOG:  database system was shut down at 2027-01-01 03:50:52 GMT
      2027-01-01 03:50:56.393 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:50:58.902 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 03:51:48.128 GMT [4212] reports@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:55:56.264 GMT [709] LOG:  checkpoint starting: time
      2027-01-01 03:56:59.284 GMT [6003] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:03.001 GMT [6013] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:05.680 GMT [6020] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:06.389 GMT [6023] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:08.311 GMT [6030] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:10.547 GMT [6035] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:11.750 GMT [6039] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:14.043 GMT [6049] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:15.565 GMT [6056] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:17.220 GMT [6061] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:20.056 GMT [6068] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:32.609 GMT [709] LOG:  checkpoint complete: wrote 962 buffers (47.0%); 0 WAL file(s) added, 0 removed, 0 recycled; write=96.344 s, sync=0.001 s, total=96.345 s; sync files=324, longest=0.001 s, average=0.000 s; distance=4339 kB, estimate=4339 kB
      2027-01-01 03:58:18.832 GMT [6274] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:15.992 GMT [6559] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:18.294 GMT [6570] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:19.806 GMT [6577] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:20.333 GMT [6580] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:22.286 GMT [6587] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:24.457 GMT [6592] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:25.824 GMT [6596] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:28.701 GMT [6606] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:31.117 GMT [6613] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:32.394 GMT [6617] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:34.973 GMT [6624] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
  - command: ls -lah /var/log/postgresql
    output: |-
      total 8.0K
      drwxr-xr-x 2 postgres postgres   60 Jan  1 03:50 .
      drwxr-xr-x 5 root     root      120 Jan  1 03:50 ..
      -rw------- 1 postgres postgres 4.2K Jan  1 03:59 postgresql.log
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:58:47 UTC
         Main PID: 6448
           CGroup: /system.slice/shop.service
                   └─6448 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py

      Jan 01 03:59:32 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:32 shop-1 shop[6448]: INFO GET / 503
      Jan 01 03:59:33 shop-1 shop[6448]: INFO GET /health 200
      Jan 01 03:59:34 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:34 shop-1 shop[6448]: INFO GET /checkout 503
  - command: journalctl -u shop
    output: |-
      Jan 01 03:51:07 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:51:07 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:51:38 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:51:41 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:51:42 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:51:43 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:51:44 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:51:45 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:51:46 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:56:59 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:56:59 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:00 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:01 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:03 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:03 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:57:04 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:57:05 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:05 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:57:06 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:06 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:06 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:07 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:08 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:08 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:57:09 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:57:10 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:10 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:57:11 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:11 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:12 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:13 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:14 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:14 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:57:14 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:57:15 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:15 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:57:17 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:17 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:18 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:20 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:20 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:58:18 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:58:18 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:46 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:58:47 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:59:12 shop-1 shop[6448]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      Jan 01 03:59:15 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:15 shop-1 shop[6448]: INFO GET / 503
      Jan 01 03:59:16 shop-1 shop[6448]: INFO GET /health 200
      Jan 01 03:59:17 shop-1 shop[6448]: INFO GET /healthz 200
      Jan 01 03:59:18 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:18 shop-1 shop[6448]: INFO GET /products 503
      Jan 01 03:59:19 shop-1 shop[6448]: INFO GET /cart 200
      Jan 01 03:59:19 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:19 shop-1 shop[6448]: INFO GET /checkout 503
      Jan 01 03:59:20 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:20 shop-1 shop[6448]: INFO GET / 503
      Jan 01 03:59:20 shop-1 shop[6448]: INFO GET /health 200
      Jan 01 03:59:21 shop-1 shop[6448]: INFO GET /healthz 200
      Jan 01 03:59:22 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:22 shop-1 shop[6448]: INFO GET /products 503
      Jan 01 03:59:23 shop-1 shop[6448]: INFO GET /cart 200
      Jan 01 03:59:24 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:24 shop-1 shop[6448]: INFO GET /checkout 503
      Jan 01 03:59:25 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:25 shop-1 shop[6448]: INFO GET / 503
      Jan 01 03:59:26 shop-1 shop[6448]: INFO GET /health 200
      Jan 01 03:59:27 shop-1 shop[6448]: INFO GET /healthz 200
      Jan 01 03:59:28 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:28 shop-1 shop[6448]: INFO GET /products 503
      Jan 01 03:59:30 shop-1 shop[6448]: INFO GET /cart 200
      Jan 01 03:59:31 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:31 shop-1 shop[6448]: INFO GET /checkout 503
      Jan 01 03:59:32 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:32 shop-1 shop[6448]: INFO GET / 503
      Jan 01 03:59:33 shop-1 shop[6448]: INFO GET /health 200
      Jan 01 03:59:34 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:34 shop-1 shop[6448]: INFO GET /checkout 503
  - command: deploy history
    output: |-
      2026-12-25 20:33:17 deployed shop 2.3.0
      2027-01-01 03:51:06 deployed shop 2.4.0
      2027-01-01 03:58:19 deployed shop 2.3.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 20:33:17 deployed shop 2.3.0
      2027-01-01 03:51:06 deployed shop 2.4.0
      2027-01-01 03:58:19 deployed shop 2.3.0
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:59:16 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:16 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:17 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:18 +0000] "GET /products HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:19 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:19 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:25 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:26 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:27 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:28 +0000] "GET /products HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:30 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:31 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:32 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:33 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:34 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
  - command: stat /srv/shop/current
    output: |2-
        File: /srv/shop/current -> /srv/shop/releases/2.3.0
        Size: 24              Blocks: 0          IO Block: 4096   symbolic link
      Device: 0,132   Inode: 11          Links: 1
      Access: (0777/lrwxrwxrwx)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:58:47.456467627 +0000
      Modify: 2027-01-01 03:58:19.380468849 +0000
      Change: 2027-01-01 03:58:19.380468849 +0000
       Birth: 2027-01-01 03:58:19.380468849 +0000
  - command: readlink /srv/shop/current
    output: /srv/shop/releases/2.3.0
  - command: ls -lah /srv/shop
    output: |-
      total 0
      drwxr-xr-x 3 root root 80 Jan  1 03:58 .
      drwxr-xr-x 3 root root 60 Jan  1 03:50 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:58 current -> /srv/shop/releases/2.3.0
      drwxr-xr-x 4 root root 80 Jan  1 03:50 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:50 .
      drwxr-xr-x 3 root root 80 Jan  1 03:58 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:50 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:50 2.4.0
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:50 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root      120 Jan  1 03:58 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:51 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:50 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:51 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:51 .
      drwxr-xr-x 5 root root  120 Jan  1 03:50 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:59 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:51 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   20K  2.0G   1% /var/log
      /dev/sdb        320M   46M  275M  15% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 510153 16267063    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21128 ?        S    03:50   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5520 ?        Ss   03:50   0:00 postgres: logger
      postgres     709  0.0  0.0  91936 22216 ?        Ss   03:50   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6372 ?        Ss   03:50   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6768 ?        Ss   03:50   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9116 ?        Ss   03:50   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8336 ?        Ss   03:50   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12384 ?        Sl   03:50   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8208 ?        S    03:51   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  7936 ?        S    03:51   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15732 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.22(52086) idle
      postgres    4100  0.0  0.0  93816 16024 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48178) idle in transaction
      postgres    4107  0.0  0.0  93816 16024 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48184) idle in transaction
      postgres    4114  0.0  0.0  93816 16024 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48200) idle in transaction
      postgres    4121  0.0  0.0  93816 16024 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48236) idle in transaction
      postgres    4128  0.0  0.0  93816 16024 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48254) idle in transaction
      postgres    4135  0.0  0.0  93816 16024 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48274) idle in transaction
      postgres    4142  0.0  0.0  93816 16024 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48302) idle in transaction
      postgres    4149  0.0  0.0  93816 16024 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48340) idle in transaction
      postgres    4156  0.0  0.0  93816 16024 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48374) idle in transaction
      postgres    4163  0.0  0.0  93816 16024 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48396) idle in transaction
      postgres    4170  0.0  0.0  93816 15928 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48422) idle in transaction
      postgres    4177  0.0  0.0  93816 16024 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48466) idle in transaction
      postgres    4184  0.0  0.0  93816 16024 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48498) idle in transaction
      postgres    4191  0.0  0.0  93816 16024 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48546) idle in transaction
      postgres    4198  0.0  0.0  93816 16004 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48568) idle in transaction
      postgres    4205  0.0  0.0  93816 16024 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.21(48588) idle in transaction
      root        6448  0.4  0.1 138476 46732 ?        S    03:58   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=907,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=907,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=6448,fd=3))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 46
      TCP:   557 (estab 36, closed 515, orphaned 0, timewait 68)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       42        41        1
      INET      43        42        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     6317120    16637360      776088     2825376    18364068
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       6.0Gi        15Gi       762Mi       2.7Gi        17Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        6197       16219         766        2768       17905
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           6          15           0           2          17
      Swap:              0           0           0
  - command: uptime
    output: ' 04:00:13 up  1:35,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:00:13 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 8805
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 0 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:00:16 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-roll-back-and-end-exporter
  based_on: after-roll-back
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:22 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:30 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:30 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:31 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:31 GMT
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
      Date: Fri, 01 Jan 2027 04:00:32 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:32 GMT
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

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:33 GMT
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
      Date: Fri, 01 Jan 2027 04:00:34 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:36 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:36 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 03:50:56.278258+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6885
      ,,717,,10,postgres,,,,,2027-01-01 03:50:56.315491+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6885
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,52086,2027-01-01 03:51:39.955477+00,,2027-01-01 03:51:39.980312+00,2027-01-01 03:51:39.981245+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6885
      16384,shop,6885,,10,postgres,psql,127.0.0.1,,45298,2027-01-01 04:00:38.831712+00,2027-01-01 04:00:38.874333+00,2027-01-01 04:00:38.874333+00,2027-01-01 04:00:38.874335+00,,,active,,733,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6885
      ,,713,,,,,,,,2027-01-01 03:50:56.233185+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6885
      ,,709,,,,,,,,2027-01-01 03:50:56.160933+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6885
      ,,715,,,,,,,,2027-01-01 03:50:56.277687+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6885
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 04:00:39.375197+00,0/193E028,f,shop,2027-01-01 03:50:56.152408+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/49,6889,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/49,,,,,4/49,6889,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,17,768,0,0,48,0,0,0,48,0,48,48,,,,,0,0,0,0,32768,8192
      16398,public,orders,4,92,16,31,35,0,0,0,35,0,35,35,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,17,7634279
      16384,shop,-1,17,7757159
      1,template1,-1,17,7667047
      4,template0,-1,17,7471619
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000001,16777216,2027-01-01 04:00:36+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,95,3376,994,748,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,21,0,87,2254,8779,949,0,0,0,0,0,0,0,,,0,0,199.535,124.477,0,1,0,0,0,
      16384,shop,2,218,16,14,30921,29889,17068,178,21,0,0,0,0,0,,,0,0,8220788.283,310.456,442.939,94,0,0,16,
      1,template1,0,899,0,1057,86477,79394,25338,17557,594,31,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: cat /var/log/postgresql/postgresql.log
    output: |-
      2027-01-01 03:50:56.151 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:50:56.151 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:50:56.151 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:50:56.151 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:50:56.233 GMT [714] LOG:  database system was shut down at 2027-01-01 03:50:52 GMT
      2027-01-01 03:50:56.393 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:50:58.902 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 03:51:48.128 GMT [4212] reports@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:55:56.264 GMT [709] LOG:  checkpoint starting: time
      2027-01-01 03:56:59.284 GMT [6003] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:03.001 GMT [6013] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:05.680 GMT [6020] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:06.389 GMT [6023] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:08.311 GMT [6030] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:10.547 GMT [6035] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:11.750 GMT [6039] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:14.043 GMT [6049] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:15.565 GMT [6056] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:17.220 GMT [6061] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:20.056 GMT [6068] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:32.609 GMT [709] LOG:  checkpoint complete: wrote 962 buffers (47.0%); 0 WAL file(s) added, 0 removed, 0 recycled; write=96.344 s, sync=0.001 s, total=96.345 s; sync files=324, longest=0.001 s, average=0.000 s; distance=4339 kB, estimate=4339 kB
      2027-01-01 03:58:18.832 GMT [6274] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:15.992 GMT [6559] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:18.294 GMT [6570] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:19.806 GMT [6577] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:20.333 GMT [6580] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:22.286 GMT [6587] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:24.457 GMT [6592] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:25.824 GMT [6596] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:28.701 GMT [6606] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:31.117 GMT [6613] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:32.394 GMT [6617] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:59:34.973 GMT [6624] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 04:00:19.402 GMT [6797] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 04:00:19.820 GMT [4100] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 04:00:19.826 GMT [4121] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 04:00:19.828 GMT [4107] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 04:00:19.829 GMT [4114] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 04:00:19.831 GMT [4184] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 04:00:19.833 GMT [4163] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 04:00:19.836 GMT [4135] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 04:00:19.838 GMT [4142] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 04:00:19.840 GMT [4198] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 04:00:19.842 GMT [4177] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 04:00:19.842 GMT [4191] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 04:00:19.844 GMT [4170] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 04:00:19.844 GMT [4205] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 04:00:19.846 GMT [4156] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 04:00:19.848 GMT [4149] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 04:00:19.849 GMT [4128] reports@shop FATAL:  terminating connection due to administrator command
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:50 .
      drwx------ 19 postgres postgres 540 Jan  1 03:50 ..
      -rw-------  1 postgres postgres 16M Jan  1 04:00 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:50 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 8.0K
      drwxr-xr-x 2 postgres postgres   60 Jan  1 03:50 .
      drwxr-xr-x 5 root     root      120 Jan  1 03:50 ..
      -rw------- 1 postgres postgres 6.1K Jan  1 04:00 postgresql.log
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:58:47 UTC
         Main PID: 6448
           CGroup: /system.slice/shop.service
                   └─6448 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py

      Jan 01 04:00:34 shop-1 shop[6448]: INFO GET /cart 200
      Jan 01 04:00:34 shop-1 shop[6448]: INFO GET /checkout 200
      Jan 01 04:00:35 shop-1 shop[6448]: INFO GET / 200
      Jan 01 04:00:36 shop-1 shop[6448]: INFO GET /health 200
      Jan 01 04:00:36 shop-1 shop[6448]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 03:51:07 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:51:07 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:51:38 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:51:41 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:51:42 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:51:43 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:51:44 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:51:45 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:51:46 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:56:59 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:56:59 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:00 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:01 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:03 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:03 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:57:04 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:57:05 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:05 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:57:06 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:06 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:06 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:07 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:08 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:08 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:57:09 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:57:10 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:10 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:57:11 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:11 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:12 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:13 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:14 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:14 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:57:14 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:57:15 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:15 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:57:17 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:17 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:18 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:20 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:20 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:58:18 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:58:18 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:46 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:58:47 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:59:12 shop-1 shop[6448]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      Jan 01 03:59:15 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:15 shop-1 shop[6448]: INFO GET / 503
      Jan 01 03:59:16 shop-1 shop[6448]: INFO GET /health 200
      Jan 01 03:59:17 shop-1 shop[6448]: INFO GET /healthz 200
      Jan 01 03:59:18 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:18 shop-1 shop[6448]: INFO GET /products 503
      Jan 01 03:59:19 shop-1 shop[6448]: INFO GET /cart 200
      Jan 01 03:59:19 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:19 shop-1 shop[6448]: INFO GET /checkout 503
      Jan 01 03:59:20 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:20 shop-1 shop[6448]: INFO GET / 503
      Jan 01 03:59:20 shop-1 shop[6448]: INFO GET /health 200
      Jan 01 03:59:21 shop-1 shop[6448]: INFO GET /healthz 200
      Jan 01 03:59:22 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:22 shop-1 shop[6448]: INFO GET /products 503
      Jan 01 03:59:23 shop-1 shop[6448]: INFO GET /cart 200
      Jan 01 03:59:24 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:24 shop-1 shop[6448]: INFO GET /checkout 503
      Jan 01 03:59:25 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:25 shop-1 shop[6448]: INFO GET / 503
      Jan 01 03:59:26 shop-1 shop[6448]: INFO GET /health 200
      Jan 01 03:59:27 shop-1 shop[6448]: INFO GET /healthz 200
      Jan 01 03:59:28 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:28 shop-1 shop[6448]: INFO GET /products 503
      Jan 01 03:59:30 shop-1 shop[6448]: INFO GET /cart 200
      Jan 01 03:59:31 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:31 shop-1 shop[6448]: INFO GET /checkout 503
      Jan 01 03:59:32 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:32 shop-1 shop[6448]: INFO GET / 503
      Jan 01 03:59:33 shop-1 shop[6448]: INFO GET /health 200
      Jan 01 03:59:34 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:59:34 shop-1 shop[6448]: INFO GET /checkout 503
      Jan 01 04:00:19 shop-1 shop[6448]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 04:00:19 shop-1 shop[6448]: INFO GET / 503
      Jan 01 04:00:22 shop-1 shop[6448]: INFO GET / 200
      Jan 01 04:00:24 shop-1 shop[6448]: INFO GET /health 200
      Jan 01 04:00:26 shop-1 shop[6448]: INFO GET /healthz 200
      Jan 01 04:00:27 shop-1 shop[6448]: INFO GET /products 200
      Jan 01 04:00:27 shop-1 shop[6448]: INFO GET /cart 200
      Jan 01 04:00:29 shop-1 shop[6448]: INFO GET /checkout 200
      Jan 01 04:00:30 shop-1 shop[6448]: INFO GET / 200
      Jan 01 04:00:30 shop-1 shop[6448]: INFO GET /health 200
      Jan 01 04:00:31 shop-1 shop[6448]: INFO GET /healthz 200
      Jan 01 04:00:31 shop-1 shop[6448]: INFO GET /products 200
      Jan 01 04:00:32 shop-1 shop[6448]: INFO GET /cart 200
      Jan 01 04:00:32 shop-1 shop[6448]: INFO GET /checkout 200
      Jan 01 04:00:32 shop-1 shop[6448]: INFO GET / 200
      Jan 01 04:00:33 shop-1 shop[6448]: INFO GET /health 200
      Jan 01 04:00:33 shop-1 shop[6448]: INFO GET /healthz 200
      Jan 01 04:00:33 shop-1 shop[6448]: INFO GET /products 200
      Jan 01 04:00:34 shop-1 shop[6448]: INFO GET /cart 200
      Jan 01 04:00:34 shop-1 shop[6448]: INFO GET /checkout 200
      Jan 01 04:00:35 shop-1 shop[6448]: INFO GET / 200
      Jan 01 04:00:36 shop-1 shop[6448]: INFO GET /health 200
      Jan 01 04:00:36 shop-1 shop[6448]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:00:22 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:24 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:26 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:27 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:27 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:29 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:32 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:33 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:33 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:33 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:34 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:34 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:35 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:36 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:36 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:27:36+00
      2,3750,2027-01-01 03:28:23+00
      3,2500,2027-01-01 03:29:10+00
      4,1250,2027-01-01 03:29:57+00
      5,3750,2027-01-01 03:30:44+00
      6,2500,2027-01-01 03:31:31+00
      7,1250,2027-01-01 03:32:18+00
      8,3750,2027-01-01 03:33:05+00
      9,2500,2027-01-01 03:33:52+00
      10,1250,2027-01-01 03:34:39+00
      11,3750,2027-01-01 03:35:26+00
      12,2500,2027-01-01 03:36:13+00
      13,1250,2027-01-01 03:37:00+00
      14,3750,2027-01-01 03:37:47+00
      15,2500,2027-01-01 03:38:34+00
      16,1250,2027-01-01 03:39:21+00
      17,3750,2027-01-01 03:40:08+00
      18,2500,2027-01-01 03:40:55+00
      19,1250,2027-01-01 03:41:42+00
      20,3750,2027-01-01 03:42:29+00
      21,2500,2027-01-01 03:43:16+00
      22,1250,2027-01-01 03:44:03+00
      23,3750,2027-01-01 03:44:50+00
      24,2500,2027-01-01 03:45:37+00
      25,1250,2027-01-01 03:46:24+00
      26,3750,2027-01-01 03:47:11+00
      27,2500,2027-01-01 03:47:58+00
      28,1250,2027-01-01 03:48:45+00
      29,3750,2027-01-01 03:49:32+00
      30,2500,2027-01-01 03:50:19+00
      31,2500,2027-01-01 03:51:46+00
      32,2500,2027-01-01 04:00:29+00
      33,2500,2027-01-01 04:00:33+00
      34,2500,2027-01-01 04:00:34+00
      35,2500,2027-01-01 04:00:37+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:51 .
      drwxr-xr-x 5 root root  120 Jan  1 03:50 ..
      -rw-r--r-- 1 root root 4.7K Jan  1 04:00 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:51 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   24K  2.0G   1% /var/log
      /dev/sdb        320M   46M  275M  15% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 508173 16269043    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21128 ?        S    03:50   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5520 ?        Ss   03:50   0:00 postgres: logger
      postgres     709  0.0  0.0  91936 22216 ?        Ss   03:50   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6376 ?        Ss   03:50   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6768 ?        Ss   03:50   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9116 ?        Ss   03:50   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8336 ?        Ss   03:50   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12404 ?        Sl   03:50   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8208 ?        S    03:51   0:00 nginx: master process nginx -g daemon off;
      www-data     907  0.0  0.0  12288  7936 ?        S    03:51   0:00 nginx: worker process
      postgres    2310  0.0  0.0  93764 15732 ?        Ss   03:51   0:00 postgres: reports shop 10.0.4.22(52086) idle
      root        6448  0.3  0.1 138476 47036 ?        S    03:58   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -s
    output: |-
      Total: 30
      TCP:   479 (estab 20, closed 453, orphaned 0, timewait 95)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       26        25        1
      INET      27        26        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     4471672    18575828      547624     2503884    20209516
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.3Gi        17Gi       517Mi       2.4Gi        19Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        4346       18160         497        2407       19756
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           4          17           0           2          19
      Swap:              0           0           0
  - command: uptime
    output: ' 04:00:57 up  1:35,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:00:57 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 19008
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 0 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:00:58 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-restart-postgresql
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:55 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:01 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:02 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:03 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:05 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:05 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:07 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:10 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:10 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:13 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:15 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,6454,,,,,,,,2027-01-01 03:58:44.616195+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6549
      ,,6455,,10,postgres,,,,,2027-01-01 03:58:44.616342+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6549
      16384,shop,6549,,10,postgres,psql,127.0.0.1,,33826,2027-01-01 03:59:18.287487+00,2027-01-01 03:59:18.451108+00,2027-01-01 03:59:18.451108+00,2027-01-01 03:59:18.45111+00,,,active,,732,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6549
      ,,6450,,,,,,,,2027-01-01 03:58:44.42852+00,,,,Activity,BgWriterMain,,,,,,background writer,{},6549
      ,,6449,,,,,,,,2027-01-01 03:58:44.428248+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6549
      ,,6453,,,,,,,,2027-01-01 03:58:44.593365+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6549
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:59:19.006561+00,0/1936A98,f,shop,2027-01-01 03:58:44.413278+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,3/40,6553,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,3/40,,,,,3/40,6553,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,16,720,0,0,48,0,0,0,48,0,48,48,,,,,0,0,0,0,32768,8192
      16398,public,orders,3,61,16,31,35,0,0,0,35,0,35,35,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,16,7471619
      16384,shop,-1,16,7757159
      1,template1,-1,16,7667047
      4,template0,-1,16,7471619
  - command: psql --csv -c "select * from pg_ls_waldir()"
    output: |-
      name,size,modification
      000000010000000000000001,16777216,2027-01-01 03:59:15+00
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,109,2681,840,576,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,17,0,87,2108,7029,921,0,0,0,0,0,0,0,,,0,0,211.294,168.875,0,1,0,0,0,
      16384,shop,1,158,16,240,23021,22383,12077,178,21,0,0,0,0,0,,,0,0,6686067.182,179.637,744.715,73,0,0,17,
      1,template1,0,893,0,1128,87315,78194,25780,17557,587,31,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      4,template0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
  - command: cat /var/log/postgresql/postgresql.log
    output: |-
      2027-01-01 03:50:58.949 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:50:58.949 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:50:58.949 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:50:58.949 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:50:59.169 GMT [715] LOG:  database system was shut down at 2027-01-01 03:50:55 GMT
      2027-01-01 03:50:59.266 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:51:00.603 GMT [723] postgres@shop FATAL:  database "shop" does not exist
      2027-01-01 03:51:48.184 GMT [4212] reports@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:55:59.264 GMT [713] LOG:  checkpoint starting: time
      2027-01-01 03:56:59.540 GMT [6003] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:02.552 GMT [6014] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:05.238 GMT [6021] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:05.940 GMT [6024] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:07.810 GMT [6031] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:09.729 GMT [6036] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:10.822 GMT [6040] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:13.112 GMT [6050] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:14.836 GMT [6057] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:15.967 GMT [6061] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:19.058 GMT [6068] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:57:35.294 GMT [713] LOG:  checkpoint complete: wrote 959 buffers (46.8%); 0 WAL file(s) added, 0 removed, 0 recycled; write=96.030 s, sync=0.001 s, total=96.031 s; sync files=324, longest=0.001 s, average=0.000 s; distance=4309 kB, estimate=4309 kB
      2027-01-01 03:58:18.888 GMT [6274] shop@shop FATAL:  remaining connection slots are reserved for non-replication superuser connections
      2027-01-01 03:58:19.804 GMT [702] LOG:  received fast shutdown request
      2027-01-01 03:58:19.808 GMT [702] LOG:  aborting any active transactions
      2027-01-01 03:58:19.808 GMT [4198] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:19.810 GMT [4205] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:19.851 GMT [4156] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:19.852 GMT [2310] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:19.853 GMT [4107] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:19.854 GMT [4114] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:19.856 GMT [4100] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:19.856 GMT [4142] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:19.857 GMT [4128] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:19.858 GMT [4163] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:19.859 GMT [4121] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:19.860 GMT [4149] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:19.862 GMT [4170] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:19.864 GMT [4184] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:19.866 GMT [4135] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:19.869 GMT [4191] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:19.871 GMT [4177] reports@shop FATAL:  terminating connection due to administrator command
      2027-01-01 03:58:19.922 GMT [702] LOG:  background worker "logical replication launcher" (PID 718) exited with exit code 1
      2027-01-01 03:58:19.924 GMT [713] LOG:  shutting down
      2027-01-01 03:58:19.924 GMT [713] LOG:  checkpoint starting: shutdown immediate
      2027-01-01 03:58:19.925 GMT [713] LOG:  checkpoint complete: wrote 4 buffers (0.2%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.001 s, sync=0.001 s, total=0.001 s; sync files=3, longest=0.000 s, average=0.000 s; distance=0 kB, estimate=3878 kB
      2027-01-01 03:58:20.201 GMT [702] LOG:  database system is shut down
      2027-01-01 03:58:44.412 GMT [6439] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:58:44.412 GMT [6439] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:58:44.412 GMT [6439] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:58:44.412 GMT [6439] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:58:44.551 GMT [6452] LOG:  database system was shut down at 2027-01-01 03:58:19 GMT
      2027-01-01 03:58:44.597 GMT [6439] LOG:  database system is ready to accept connections
  - command: ls -lah /var/lib/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:50 .
      drwxr-xr-x 28 root     root     4.0K Jan  1 02:28 ..
      drwx------ 19 postgres postgres  540 Jan  1 03:58 data
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 03:58 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:50 ..
      -rw-------  1 postgres postgres    3 Jan  1 03:50 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 03:51 base
      -rw-------  1 postgres postgres   42 Jan  1 03:58 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 03:59 global
      drwx------  2 postgres postgres   40 Jan  1 03:50 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 03:50 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 03:50 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 03:50 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 03:58 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 03:50 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 03:50 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 03:50 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 03:50 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 03:50 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 03:58 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 03:50 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 03:50 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 03:50 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 03:50 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 03:50 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 03:50 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 03:50 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 03:50 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 03:58 postmaster.opts
      -rw-------  1 postgres postgres   97 Jan  1 03:58 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:50 .
      drwx------ 19 postgres postgres 540 Jan  1 03:58 ..
      -rw-------  1 postgres postgres 16M Jan  1 03:59 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:50 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 8.0K
      drwxr-xr-x 2 postgres postgres   60 Jan  1 03:50 .
      drwxr-xr-x 5 root     root      120 Jan  1 03:50 ..
      -rw------- 1 postgres postgres 5.9K Jan  1 03:58 postgresql.log
  - command: stat /var/lib/postgresql/data
    output: |2-
        File: /var/lib/postgresql/data
        Size: 540             Blocks: 0          IO Block: 4096   directory
      Device: 0,135   Inode: 2           Links: 19
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:59:32.376465673 +0000
      Modify: 2027-01-01 03:58:44.418361602 +0000
      Change: 2027-01-01 03:58:44.418361602 +0000
       Birth: 2027-01-01 03:50:20.980489664 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:51:09 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:59:11 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:59:12 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:59:13 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:59:14 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:59:15 shop-1 shop[1209]: INFO GET /checkout 200
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Loaded: loaded (/lib/systemd/system/postgresql.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:58:43 UTC
         Main PID: 6439
           CGroup: /system.slice/postgresql.service
                   └─6439 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data

      2027-01-01 03:50:58.949 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
      Jan 01 03:58:43 shop-1 systemd[1]: Stopped postgresql.service.
      Jan 01 03:58:43 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:58:44.412 GMT [6439] LOG:  redirecting log output to logging collector process
      2027-01-01 03:58:44.412 GMT [6439] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u shop
    output: |-
      Jan 01 03:51:09 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:51:09 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:51:38 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:51:41 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:51:42 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:51:43 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:51:44 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:51:45 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:51:46 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:56:59 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:56:59 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:00 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:01 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:02 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:02 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:57:03 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:57:05 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:05 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:57:05 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:05 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:06 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:06 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:07 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:07 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:57:08 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:57:09 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:09 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:57:10 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:10 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:11 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:12 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:13 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:13 shop-1 shop[1209]: INFO GET /products 503
      Jan 01 03:57:13 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:57:14 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:14 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:57:15 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:15 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:57:17 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:19 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:57:19 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 03:58:18 shop-1 shop[1209]: ERROR psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5432 failed: FATAL:  remaining connection slots are reserved for non-replication superuser connections
      Jan 01 03:58:18 shop-1 shop[1209]: INFO GET / 503
      Jan 01 03:58:50 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:58:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:54 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:55 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:58:57 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:59 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:59:01 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:59:02 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:59:03 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:59:05 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:59:05 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:59:07 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:59:08 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:59:09 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:59:10 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:59:10 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:59:11 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:59:12 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:59:13 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:59:14 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:59:15 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u postgresql
    output: |-
      Jan 01 03:50:56 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:50:58.949 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:50:58.949 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
      Jan 01 03:58:43 shop-1 systemd[1]: Stopped postgresql.service.
      Jan 01 03:58:43 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:58:44.412 GMT [6439] LOG:  redirecting log output to logging collector process
      2027-01-01 03:58:44.412 GMT [6439] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:58:50 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:52 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:54 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:55 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:57 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:59 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:08 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:09 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:10 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:10 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:11 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:12 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:13 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:14 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:15 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:27:38+00
      2,3750,2027-01-01 03:28:25+00
      3,2500,2027-01-01 03:29:12+00
      4,1250,2027-01-01 03:29:59+00
      5,3750,2027-01-01 03:30:46+00
      6,2500,2027-01-01 03:31:33+00
      7,1250,2027-01-01 03:32:20+00
      8,3750,2027-01-01 03:33:07+00
      9,2500,2027-01-01 03:33:54+00
      10,1250,2027-01-01 03:34:41+00
      11,3750,2027-01-01 03:35:28+00
      12,2500,2027-01-01 03:36:15+00
      13,1250,2027-01-01 03:37:02+00
      14,3750,2027-01-01 03:37:49+00
      15,2500,2027-01-01 03:38:36+00
      16,1250,2027-01-01 03:39:23+00
      17,3750,2027-01-01 03:40:10+00
      18,2500,2027-01-01 03:40:57+00
      19,1250,2027-01-01 03:41:44+00
      20,3750,2027-01-01 03:42:31+00
      21,2500,2027-01-01 03:43:18+00
      22,1250,2027-01-01 03:44:05+00
      23,3750,2027-01-01 03:44:52+00
      24,2500,2027-01-01 03:45:39+00
      25,1250,2027-01-01 03:46:26+00
      26,3750,2027-01-01 03:47:13+00
      27,2500,2027-01-01 03:48:00+00
      28,1250,2027-01-01 03:48:47+00
      29,3750,2027-01-01 03:49:34+00
      30,2500,2027-01-01 03:50:21+00
      31,2500,2027-01-01 03:51:46+00
      32,2500,2027-01-01 03:59:00+00
      33,2500,2027-01-01 03:59:07+00
      34,2500,2027-01-01 03:59:12+00
      35,2500,2027-01-01 03:59:16+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:51 .
      drwxr-xr-x 5 root root  120 Jan  1 03:50 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:59 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:51 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   20K  2.0G   1% /var/log
      /dev/sdb        320M   46M  275M  15% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 509660 16267556    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      redis        802  0.1  0.0  63392 12408 ?        Sl   03:51   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8196 ?        S    03:51   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.0  0.0  12288  7920 ?        S    03:51   0:00 nginx: worker process
      root        1209  0.1  0.1 138476 46892 ?        S    03:51   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    6439  0.0  0.0  91668 20896 ?        S    03:58   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres    6448  0.0  0.0  71044  5684 ?        Ss   03:58   0:00 postgres: logger
      postgres    6449  0.0  0.0  91804  6304 ?        Ss   03:58   0:00 postgres: checkpointer
      postgres    6450  0.0  0.0  91804  6712 ?        Ss   03:58   0:00 postgres: background writer
      postgres    6453  0.0  0.0  91668  6728 ?        Ss   03:58   0:00 postgres: walwriter
      postgres    6454  0.0  0.0  93264  9112 ?        Ss   03:58   0:00 postgres: autovacuum launcher
      postgres    6455  0.0  0.0  93096  8420 ?        Ss   03:58   0:00 postgres: logical replication launcher
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=6439,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=6439,fd=7))
  - command: ss -s
    output: |-
      Total: 29
      TCP:   584 (estab 19, closed 559, orphaned 0, timewait 69)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       25        24        1
      INET      26        25        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     6411764    16563796      911512     2939728    18269424
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       6.1Gi        15Gi       890Mi       2.8Gi        17Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        6273       16163         890        2871       17828
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           6          15           0           2          17
      Swap:              0           0           0
  - command: uptime
    output: ' 03:59:53 up  1:34,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 03:59:54 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 29229
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 51 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:59:56 UTC 2027
      ;; MSG SIZE  rcvd: 50
