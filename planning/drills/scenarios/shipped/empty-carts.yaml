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
  applied. systemctl and journalctl were small scripts that stood in for systemd, so their own lines are staged, as are
  the older line of the release history, the earlier orders, the load average and the disks' names. A small stand-in was
  the name server. The recorder left its own processes out of ps, replaced the path of Python, and removed the version
  of the kernel. Each branch began on a fresh host, so times differ between states. After an action, only the requests,
  the system and the part at fault were recorded again. The story, its alerts and its hints are model-written. Redis was
  filled with its limit lifted, and the limit was then put back.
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
  - before: after-stop-redis-and-start-redis
    after: after-stop-redis-and-start-redis-and-raise-limit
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
- name: start-redis
  verdict: useless
  why: It only undid the stop. Redis loaded the same sessions, under the same limit.
  commands:
  - systemctl start redis-server
  - systemctl restart redis-server
  moves:
  - before: after-stop-redis
    after: after-stop-redis-and-start-redis
- name: keep-setting
  verdict: right
  why: A setting made with config set is lost at the next restart, unless it is written to the file.
  commands:
  - redis-cli config rewrite
  moves:
  - before: after-raise-limit
    after: after-raise-limit-and-keep-setting
    output: OK
  - before: after-evict
    after: after-evict-and-keep-setting
    output: OK
  - before: after-stop-redis-and-start-redis-and-raise-limit
    after: after-stop-redis-and-start-redis-and-raise-limit-and-keep-setting
    output: OK
- name: rewrite-unchanged
  verdict: useless
  why: No setting had been changed, so there was nothing to keep.
  commands:
  - redis-cli config rewrite
  moves:
  - before: opening
    output: OK
  - before: after-flush
    output: OK
states:
- name: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:05 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:05 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:06 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:06 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:06 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:06 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:06 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:06 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:06 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:07 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:07 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:07 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:07 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:08 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:09 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:09 GMT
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
         v:NotBefore: Dec  2 04:00:00 2026 GMT; NotAfter: Mar  2 04:00:00 2027 GMT
      ---
      Server certificate
      -----BEGIN CERTIFICATE-----
      MIIBgDCCASagAwIBAgIDTxpwMAoGCCqGSM49BAMCMBUxEzARBgNVBAMMCkV4YW1w
      bGUgQ0EwHhcNMjYxMjAyMDQwMDAwWhcNMjcwMzAyMDQwMDAwWjAbMRkwFwYDVQQD
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAExDKB
      DN67KuIGudjX74RzeQQ3Aa42ondjAQN0uk7ZvNVmrbSieP7Yz7d1eq+KOAvFjImb
      Vc3G9GwjYrMiwM9gsaNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQU2mXjU+UtPNvaV9au2lGva9lC+aYwHwYDVR0jBBgwFoAUiALaGNBn
      BKql1QKRj1dBSMIBDOUwCgYIKoZIzj0EAwIDSAAwRQIgO79mr8ri4yqz8xddzaNU
      wgcSfUeuHnYuUKnP0ijLrSwCIQCNBYa6t0KAjMGPEzmUuQlCRy2+guzcWtG6GhqY
      u74vgg==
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
          Session-ID: 27455C48411131E6258E21EF5BA03440DBF73B430E68DC7AF3CE2533B7516134
          Session-ID-ctx:
          Master-Key: 574A868EECBFAE4D6D15626D90744F284867DDD2C21385538C1DAD3940537EDCDFB65D5E05DBF652EE50CD2119539B5D
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - 91 30 95 e7 9d b4 d5 8e-79 99 bc da 56 c7 64 66   .0......y...V.df
          0010 - 95 2e 78 b2 bd 09 f7 f4-7c f1 bd aa da 77 ed 5f   ..x.....|....w._
          0020 - c5 66 fb e0 44 29 1a 3a-23 d4 a6 8a c0 c9 8f ed   .f..D).:#.......
          0030 - 74 9f ca 1c 97 18 43 6b-ff 17 80 1e 6c 26 b3 24   t.....Ck....l&.$
          0040 - ca 2b cd e0 2e 0b ea bb-3b a7 91 87 6c 91 89 5d   .+......;...l..]
          0050 - 5c 32 64 bd 31 af 5e 8c-5c 12 44 6a bd 54 68 4c   \2d.1.^.\.Dj.ThL
          0060 - cd dd 78 d7 1d c9 b6 6c-23 b5 af 57 ea e1 e5 60   ..x....l#..W...`
          0070 - 81 68 48 4e b5 24 5f 14-10 a3 d0 9f 1a a3 16 44   .hHN.$_........D
          0080 - 6e 99 74 92 29 fb 19 8e-40 2c 6f 42 0a 78 8d 49   n.t.)...@,oB.x.I
          0090 - c7 55 48 9a 32 46 22 86-38 4a ef aa 20 4f d8 2b   .UH.2F".8J.. O.+
          00a0 - cb 1b 17 44 b0 82 c8 7a-e4 61 cc 37 b7 ff dd b4   ...D...z.a.7....
          00b0 - 00 25 2f 4d 90 2a f6 25-2a 20 0c 0b 72 b3 ea b8   .%/M.*.%* ..r...
          00c0 - 6d df 7f 8f 70 04 09 de-7f c4 a9 3c cb 89 e0 83   m...p......<....

          Start Time: 1798777329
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
      SHA1 Fingerprint=08:B9:A7:0D:2E:97:3D:41:57:32:65:7B:A2:7A:F5:90:D5:50:27:43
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
                          04:c4:32:81:0c:de:bb:2a:e2:06:b9:d8:d7:ef:84:
                          73:79:04:37:01:ae:36:a2:77:63:01:03:74:ba:4e:
                          d9:bc:d5:66:ad:b4:a2:78:fe:d8:cf:b7:75:7a:af:
                          8a:38:0b:c5:8c:89:9b:55:cd:c6:f4:6c:23:62:b3:
                          22:c0:cf:60:b1
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      DA:65:E3:53:E5:2D:3C:DB:DA:57:D6:AE:DA:51:AF:6B:D9:42:F9:A6
                  X509v3 Authority Key Identifier:
                      88:02:DA:18:D0:67:04:AA:A5:D5:02:91:8F:57:41:48:C2:01:0C:E5
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:45:02:20:3b:bf:66:af:ca:e2:e3:2a:b3:f3:17:5d:cd:a3:
              54:c2:07:12:7d:47:ae:1e:76:2e:50:a9:cf:d2:28:cb:ad:2c:
              02:21:00:8d:05:86:ba:b7:42:80:8c:c1:8f:13:39:94:b9:09:
              42:47:2d:be:82:ec:dc:5a:d1:ba:1a:1a:98:bb:be:2f:82
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec  2 04:00:00 2026 GMT
      notAfter=Mar  2 04:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=08:B9:A7:0D:2E:97:3D:41:57:32:65:7B:A2:7A:F5:90:D5:50:27:43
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
                          04:c4:32:81:0c:de:bb:2a:e2:06:b9:d8:d7:ef:84:
                          73:79:04:37:01:ae:36:a2:77:63:01:03:74:ba:4e:
                          d9:bc:d5:66:ad:b4:a2:78:fe:d8:cf:b7:75:7a:af:
                          8a:38:0b:c5:8c:89:9b:55:cd:c6:f4:6c:23:62:b3:
                          22:c0:cf:60:b1
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      DA:65:E3:53:E5:2D:3C:DB:DA:57:D6:AE:DA:51:AF:6B:D9:42:F9:A6
                  X509v3 Authority Key Identifier:
                      88:02:DA:18:D0:67:04:AA:A5:D5:02:91:8F:57:41:48:C2:01:0C:E5
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:45:02:20:3b:bf:66:af:ca:e2:e3:2a:b3:f3:17:5d:cd:a3:
              54:c2:07:12:7d:47:ae:1e:76:2e:50:a9:cf:d2:28:cb:ad:2c:
              02:21:00:8d:05:86:ba:b7:42:80:8c:c1:8f:13:39:94:b9:09:
              42:47:2d:be:82:ec:dc:5a:d1:ba:1a:1a:98:bb:be:2f:82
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
      Device: 0,96    Inode: 7           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:21:49.804407482 +0000
      Modify: 2027-01-01 04:21:47.749934968 +0000
      Change: 2027-01-01 04:21:47.749934968 +0000
       Birth: 2027-01-01 04:21:47.749885534 +0000
  - command: stat /etc/nginx/tls/shop.key
    output: |2-
        File: /etc/nginx/tls/shop.key
        Size: 241             Blocks: 8          IO Block: 4096   regular file
      Device: 0,96    Inode: 6           Links: 1
      Access: (0600/-rw-------)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:21:49.804407482 +0000
      Modify: 2027-01-01 04:21:39.458286975 +0000
      Change: 2027-01-01 04:21:39.458286975 +0000
       Birth: 2027-01-01 04:21:39.452407933 +0000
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
      Device: 0,96    Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:21:49.800407482 +0000
      Modify: 2027-01-01 04:21:38.866279182 +0000
      Change: 2027-01-01 04:21:38.866279182 +0000
       Birth: 2027-01-01 04:21:38.866240294 +0000
  - command: stat /etc/nginx/conf.d/shop.conf
    output: |2-
        File: /etc/nginx/conf.d/shop.conf
        Size: 271             Blocks: 8          IO Block: 4096   regular file
      Device: 0,96    Inode: 4           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:21:49.804407482 +0000
      Modify: 2027-01-01 04:21:38.866314354 +0000
      Change: 2027-01-01 04:21:38.866314354 +0000
       Birth: 2027-01-01 04:21:38.866279182 +0000
  - command: pg_isready
    output: 127.0.0.1:5432 - accepting connections
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,713,,,,,,,,2027-01-01 04:21:48.156272+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6092
      ,,714,,10,postgres,,,,,2027-01-01 04:21:48.196778+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6092
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,52044,2027-01-01 04:21:57.226144+00,,2027-01-01 04:21:57.239794+00,2027-01-01 04:21:57.248492+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6092
      16384,shop,6092,,10,postgres,psql,127.0.0.1,,49916,2027-01-01 04:22:11.684367+00,2027-01-01 04:22:11.718856+00,2027-01-01 04:22:11.718856+00,2027-01-01 04:22:11.718858+00,,,active,,727,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6092
      ,,710,,,,,,,,2027-01-01 04:21:48.113508+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6092
      ,,709,,,,,,,,2027-01-01 04:21:48.112329+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6092
      ,,712,,,,,,,,2027-01-01 04:21:48.155505+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6092
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 04:22:11.864983+00,0/192CDD0,f,shop,2027-01-01 04:21:48.109455+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/37,6096,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/37,,,,,4/37,6096,ExclusiveLock,t,t,,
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
      000000010000000000000001,16777216,2027-01-01 04:22:07+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
  - command: psql --csv -c "select * from pg_stat_replication"
    output: pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,backend_xmin,state,sent_lsn,write_lsn,flush_lsn,replay_lsn,write_lag,flush_lag,replay_lag,sync_priority,sync_state,reply_time
  - command: psql --csv -c "select * from pg_stat_archiver"
    output: |-
      archived_count,last_archived_wal,last_archived_time,failed_count,last_failed_wal,last_failed_time,stats_reset
      0,,,0,,,2027-01-01 04:21:41.511524+00
  - command: psql --csv -c "select * from pg_prepared_xacts"
    output: transaction,gid,prepared,owner,database
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,90,1190,325,225,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,3,0,83,1601,904,823,0,0,0,0,0,0,0,,,0,0,130.674,102.626,0,1,0,0,0,
      16384,shop,2,60,0,14,8938,5699,4255,174,21,0,0,0,0,0,,,0,0,11222.908,79.143,120.876,31,0,0,0,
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
      2027-01-01 04:21:48.106 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 04:21:48.108 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 04:21:48.108 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 04:21:48.109 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 04:21:48.124 GMT [711] LOG:  database system was shut down at 2027-01-01 04:21:47 GMT
      2027-01-01 04:21:48.167 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 04:21:48.761 GMT [723] postgres@shop FATAL:  database "shop" does not exist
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
      drwx------  4 postgres postgres  100 Jan  1 04:21 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 04:21 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 04:21 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 04:21 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 04:21 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 04:21 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 04:21 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 04:21 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 04:21 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 04:21 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 04:21 .
      drwx------ 19 postgres postgres 540 Jan  1 04:21 ..
      -rw-------  1 postgres postgres 16M Jan  1 04:22 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 04:21 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 04:21 .
      drwxr-xr-x 5 root     root     120 Jan  1 04:21 ..
      -rw------- 1 postgres postgres 714 Jan  1 04:21 postgresql.log
  - command: stat /var/lib/postgresql
    output: |2-
        File: /var/lib/postgresql
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,62    Inode: 1           Links: 3
      Access: (0755/drwxr-xr-x)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:22:14.812406394 +0000
      Modify: 2027-01-01 04:21:40.028407908 +0000
      Change: 2027-01-01 04:21:40.028407908 +0000
       Birth: 2027-01-01 04:21:37.848408002 +0000
  - command: stat /var/lib/postgresql/data
    output: |2-
        File: /var/lib/postgresql/data
        Size: 540             Blocks: 0          IO Block: 4096   directory
      Device: 0,62    Inode: 2           Links: 19
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:22:14.852406392 +0000
      Modify: 2027-01-01 04:21:48.104407556 +0000
      Change: 2027-01-01 04:21:48.104407556 +0000
       Birth: 2027-01-01 04:21:40.028407908 +0000
  - command: stat /var/lib/postgresql/data/pg_wal
    output: |2-
        File: /var/lib/postgresql/data/pg_wal
        Size: 80              Blocks: 0          IO Block: 4096   directory
      Device: 0,62    Inode: 3           Links: 3
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:21:42.916407782 +0000
      Modify: 2027-01-01 04:21:41.504407843 +0000
      Change: 2027-01-01 04:21:41.504407843 +0000
       Birth: 2027-01-01 04:21:40.028407908 +0000
  - command: stat /var/lib/postgresql/data/postgresql.conf
    output: |2-
        File: /var/lib/postgresql/data/postgresql.conf
        Size: 256             Blocks: 8          IO Block: 4096   regular file
      Device: 0,62    Inode: 27          Links: 1
      Access: (0600/-rw-------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:21:48.036407559 +0000
      Modify: 2027-01-01 04:21:47.676509021 +0000
      Change: 2027-01-01 04:21:47.676509021 +0000
       Birth: 2027-01-01 04:21:40.032526293 +0000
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
      run_id:ac7a4ed69eabab5db0b6299be61ac02ddce32cf3
      tcp_port:6379
      server_time_usec:1798777335472110
      uptime_in_seconds:26
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3615223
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
      used_memory:69071552
      used_memory_human:65.87M
      used_memory_rss:81670144
      used_memory_rss_human:77.89M
      used_memory_peak:69105152
      used_memory_peak_human:65.90M
      used_memory_peak_perc:99.95%
      used_memory_overhead:1337304
      used_memory_startup:876008
      used_memory_dataset:67734248
      used_memory_dataset_perc:99.32%
      allocator_allocated:69587032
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
      allocator_frag_bytes:339880
      allocator_rss_ratio:1.05
      allocator_rss_bytes:3739648
      rss_overhead_ratio:1.11
      rss_overhead_bytes:8003584
      mem_fragmentation_ratio:1.18
      mem_fragmentation_bytes:12639224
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
      rdb_last_save_time:1798777325
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:0
      rdb_current_bgsave_time_sec:-1
      rdb_saves:2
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
      expire_cycle_cpu_milliseconds:1
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:13100
      current_eviction_exceeded_time:13100
      keyspace_hits:0
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:7807
      total_forks:2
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
      total_reads_processed:1462
      total_writes_processed:105
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:2
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:2108b4e76f6b61ef039c05056949117017f18fa1
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.171697
      used_cpu_user:0.055811
      used_cpu_sys_children:0.021108
      used_cpu_user_children:0.058264
      used_cpu_sys_main_thread:0.171530
      used_cpu_user_main_thread:0.055757

      # Modules

      # Errorstats
      errorstat_ERR:count=6
      errorstat_OOM:count=12

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=8203,expires=3,avg_ttl=86385838
  - command: redis-cli config get '*'
    output: |-
      replica-announce-ip

      min-replicas-to-write
      0
      enable-protected-configs
      no
      cluster-preferred-endpoint-type
      ip
      lua-time-limit
      5000
      bind-source-addr

      masteruser

      repl-diskless-load
      disabled
      stop-writes-on-bgsave-error
      yes
      server_cpulist

      repl-diskless-sync-delay
      5
      min-slaves-to-write
      0
      tls-client-key-file-pass

      syslog-facility
      local0
      cluster-announce-hostname

      hash-max-listpack-value
      64
      cluster-announce-ip

      maxmemory-clients
      0
      lazyfree-lazy-user-del
      no
      bgsave_cpulist

      replica-ignore-disk-write-errors
      no
      tls-session-cache-size
      20480
      lfu-decay-time
      1
      rdb-save-incremental-fsync
      yes
      ignore-warnings

      io-threads
      1
      busy-reply-threshold
      5000
      shutdown-on-sigterm
      default
      appenddirname
      appendonlydir
      appendfilename
      appendonly.aof
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      bio_cpulist

      slave-ignore-maxmemory
      yes
      stream-node-max-bytes
      4096
      replica-ignore-maxmemory
      yes
      tls-client-cert-file

      repl-ping-slave-period
      10
      unixsocketperm
      0
      socket-mark-id
      0
      crash-log-enabled
      yes
      active-defrag-threshold-upper
      100
      dbfilename
      dump.rdb
      tracking-table-max-keys
      1000000
      replicaof

      active-defrag-cycle-min
      1
      aof-rewrite-incremental-fsync
      yes
      zset-max-listpack-entries
      128
      zset-max-ziplist-value
      64
      cluster-slave-no-failover
      no
      repl-timeout
      60
      requirepass

      hz
      10
      replica-announced
      yes
      active-expire-effort
      1
      cluster-allow-reads-when-down
      no
      min-slaves-max-lag
      10
      repl-backlog-ttl
      3600
      slave-serve-stale-data
      yes
      tls-ca-cert-file

      repl-backlog-size
      1048576
      active-defrag-ignore-bytes
      104857600
      rdbchecksum
      yes
      dynamic-hz
      yes
      tls-port
      0
      tls-protocols

      set-proc-title
      yes
      loglevel
      notice
      set-max-intset-entries
      512
      always-show-logo
      no
      oom-score-adj-values
      0 200 800
      cluster-link-sendbuf-limit
      0
      lazyfree-lazy-server-del
      no
      aof_rewrite_cpulist

      replica-read-only
      yes
      repl-diskless-sync
      yes
      cluster-slave-validity-factor
      10
      auto-aof-rewrite-min-size
      67108864
      list-max-ziplist-size
      -2
      stream-node-max-entries
      100
      acl-pubsub-default
      resetchannels
      supervised
      no
      no-appendfsync-on-rewrite
      no
      cluster-announce-tls-port
      0
      port
      6379
      tls-client-key-file

      tls-prefer-server-ciphers
      no
      activerehashing
      yes
      cluster-replica-validity-factor
      10
      min-replicas-max-lag
      10
      slave-lazy-flush
      no
      maxmemory-policy
      noeviction
      tls-ca-cert-dir

      zset-max-listpack-value
      64
      latency-monitor-threshold
      0
      cluster-allow-replica-migration
      yes
      list-compress-depth
      0
      oom-score-adj
      no
      bind
      127.0.0.1
      repl-ping-replica-period
      10
      tcp-keepalive
      300
      aof-disable-auto-gc
      no
      replica-lazy-flush
      no
      active-defrag-threshold-lower
      10
      crash-memcheck-enabled
      yes
      cluster-announce-port
      0
      active-defrag-cycle-max
      25
      io-threads-do-reads
      no
      cluster-node-timeout
      15000
      tls-replication
      no
      sanitize-dump-payload
      no
      tls-session-cache-timeout
      300
      slave-announce-port
      0
      tls-cluster
      no
      tls-auth-clients
      yes
      rdbcompression
      yes
      slave-priority
      100
      slave-read-only
      yes
      aof-timestamp-enabled
      no
      appendonly
      no
      acllog-max-len
      128
      protected-mode
      yes
      hll-sparse-max-bytes
      3000
      cluster-announce-bus-port
      0
      pidfile

      slaveof

      enable-debug-command
      no
      replica-announce-port
      0
      jemalloc-bg-thread
      yes
      tls-session-caching
      yes
      tls-dh-params-file

      tls-ciphersuites

      cluster-enabled
      no
      dir
      /var/lib/redis
      save
      5 100
      shutdown-timeout
      10
      aof-use-rdb-preamble
      yes
      propagation-error-behavior
      ignore
      cluster-port
      0
      aclfile

      maxmemory-samples
      5
      slowlog-max-len
      128
      lazyfree-lazy-eviction
      no
      cluster-migration-barrier
      1
      timeout
      0
      maxclients
      10000
      masterauth

      hash-max-ziplist-value
      64
      enable-module-command
      no
      tls-key-file-pass

      databases
      16
      tls-cert-file

      activedefrag
      no
      replica-serve-stale-data
      yes
      tls-ciphers

      syslog-ident
      redis
      unixsocket

      replica-priority
      100
      tcp-backlog
      511
      cluster-replica-no-failover
      no
      active-defrag-max-scan-fields
      1000
      hash-max-ziplist-entries
      512
      auto-aof-rewrite-percentage
      100
      lazyfree-lazy-expire
      no
      shutdown-on-sigint
      default
      hash-max-listpack-entries
      512
      slave-announce-ip

      lazyfree-lazy-user-flush
      no
      latency-tracking
      yes
      client-query-buffer-limit
      1073741824
      cluster-allow-pubsubshard-when-down
      yes
      appendfsync
      everysec
      maxmemory-eviction-tenacity
      10
      repl-disable-tcp-nodelay
      no
      aof-load-truncated
      yes
      lfu-log-factor
      10
      proto-max-bulk-len
      536870912
      tls-key-file

      rdb-del-sync-files
      no
      disable-thp
      yes
      daemonize
      no
      notify-keyspace-events

      cluster-config-file
      nodes.conf
      cluster-require-full-coverage
      yes
      maxmemory
      67108864
      logfile
      /var/log/redis/redis-server.log
      proc-title-template
      {title} {listen-addr} {server-mode}
      syslog-enabled
      no
      slowlog-log-slower-than
      10000
      zset-max-ziplist-entries
      128
      repl-diskless-sync-max-replicas
      0
      list-max-listpack-size
      -2
      latency-tracking-info-percentiles
      50 99 99.9
  - command: redis-cli dbsize
    output: '8203'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:37812 laddr=127.0.0.1:6379 fd=7 name=shop age=18 idle=6 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=13 addr=127.0.0.1:46470 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      2
      1798777321
      30217
      MSET
      session:00001bbc
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bbd
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bbe
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bbf
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc0
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc1
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc2
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc3
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc4
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc5
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc6
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc7
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc8
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc9
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bca
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      ... (170 more arguments)
      127.0.0.1:37912

      1
      1798777320
      58434
      MSET
      session:00001004
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001005
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001006
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001007
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001008
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001009
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000100a
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000100b
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000100c
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000100d
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000100e
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000100f
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001010
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001011
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001012
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      ... (170 more arguments)
      127.0.0.1:37912

      0
      1798777319
      19769
      MSET
      session:00000258
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000259
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000025a
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000025b
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000025c
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000025d
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000025e
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000025f
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000260
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000261
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000262
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000263
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000264
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000265
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000266
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      ... (170 more arguments)
      127.0.0.1:37912
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798777325'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:0000195b"' with 8000 bytes

      -------- summary -------

      Sampled 8203 keys in the keyspace!
      Total key length in bytes is 131248 (avg len 16.00)

      Biggest string found '"session:0000195b"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      8203 strings with 65606000 bytes (100.00% of keys, avg size 7997.81)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli scan 0 count 20
    output: |-
      5376
      session:0000195b
      session:00001a96
      session:00001e97
      session:00001d9e
      session:00001ad4
      session:00000562
      session:00001997
      session:00001b80
      session:0000134f
      session:00001fb9
      session:00000cd3
      session:00000c9b
      session:00001087
      session:0000057b
      session:0000028e
      session:000003ab
      session:000019a1
      session:0000015d
      session:000003a2
      session:000004c8
  - command: redis-cli randomkey
    output: session:000006ea
  - command: redis-cli eval "local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type',
      key).ok, redis.call('pttl', key) if kind ~= 'string' or left ~= -1 then table.insert(rows, key .. ' ' .. kind ..
      ' ' .. left) end end return rows" 0
    output: |-
      session:280486d0 string 86378829
      session:d5c819ef string 86380047
      session:5ce4c9d7 string 86379634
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
      802:C 01 Jan 2027 04:21:49.023 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 04:21:49.023 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 04:21:49.023 # Configuration loaded
      802:M 01 Jan 2027 04:21:49.057 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 04:21:49.071 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 04:21:49.071 # Server initialized
      802:M 01 Jan 2027 04:21:49.071 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 04:21:49.072 * Ready to accept connections
      802:M 01 Jan 2027 04:21:59.094 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 04:21:59.095 * Background saving started by pid 3001
      3001:C 01 Jan 2027 04:21:59.134 * DB saved on disk
      3001:C 01 Jan 2027 04:21:59.163 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 04:21:59.211 * Background saving terminated with success
      802:M 01 Jan 2027 04:22:02.372 # WARNING: the new maxmemory value set via CONFIG SET (67108864) is smaller than the current memory usage (69085384). This will result in key eviction and/or the inability to accept new write commands depending on the maxmemory-policy.
      802:M 01 Jan 2027 04:22:05.082 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 04:22:05.090 * Background saving started by pid 3003
      3003:C 01 Jan 2027 04:22:05.792 * DB saved on disk
      3003:C 01 Jan 2027 04:22:05.792 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 04:22:05.858 * Background saving terminated with success
  - command: ls -lah /var/lib/redis
    output: |-
      total 984K
      drwxr-xr-x  2 redis redis   60 Jan  1 04:22 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
      -rw-r--r--  1 redis redis 978K Jan  1 04:22 dump.rdb
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 redis redis   60 Jan  1 04:21 .
      drwxr-xr-x 90 root  root  4.0K Jan  1 02:41 ..
      -rw-r--r--  1 redis redis  128 Jan  1 04:21 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 04:21 .
      drwxr-xr-x 5 root  root   120 Jan  1 04:21 ..
      -rw-r--r-- 1 redis redis 1.9K Jan  1 04:22 redis-server.log
  - command: stat /var/lib/redis
    output: |2-
        File: /var/lib/redis
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,65    Inode: 1           Links: 2
      Access: (0755/drwxr-xr-x)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 04:22:18.948406214 +0000
      Modify: 2027-01-01 04:22:05.780406787 +0000
      Change: 2027-01-01 04:22:05.780406787 +0000
       Birth: 2027-01-01 04:21:37.908408000 +0000
  - command: stat /var/lib/redis/dump.rdb
    output: |2-
        File: /var/lib/redis/dump.rdb
        Size: 1000678         Blocks: 1960       IO Block: 4096   regular file
      Device: 0,65    Inode: 3           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 04:22:05.092406817 +0000
      Modify: 2027-01-01 04:22:05.780406787 +0000
      Change: 2027-01-01 04:22:05.780406787 +0000
       Birth: 2027-01-01 04:22:05.092406817 +0000
  - command: stat /etc/redis/redis.conf
    output: |2-
        File: /etc/redis/redis.conf
        Size: 128             Blocks: 8          IO Block: 4096   regular file
      Device: 0,90    Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 04:21:49.016407516 +0000
      Modify: 2027-01-01 04:21:38.866352892 +0000
      Change: 2027-01-01 04:21:39.168407945 +0000
       Birth: 2027-01-01 04:21:38.866314354 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:50 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:09 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:09 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:09 shop-1 shop[1209]: INFO GET /checkout 503
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Loaded: loaded (/lib/systemd/system/nginx.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:49 UTC
         Main PID: 902
           CGroup: /system.slice/nginx.service
                   └─902 nginx: master process nginx -g daemon off;

      Jan 01 04:21:49 shop-1 systemd[1]: Started nginx.service.
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Loaded: loaded (/lib/systemd/system/postgresql.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:47 UTC
         Main PID: 702
           CGroup: /system.slice/postgresql.service
                   └─702 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data

      Jan 01 04:21:47 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 04:21:48.105 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 04:21:48.105 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Loaded: loaded (/lib/systemd/system/redis-server.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:48 UTC
         Main PID: 802
           CGroup: /system.slice/redis-server.service
                   └─802 /usr/bin/redis-server 127.0.0.1:6379

      Jan 01 04:21:48 shop-1 systemd[1]: Started redis-server.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 04:21:50 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:21:50 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:21:56 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:05 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:09 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:09 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:09 shop-1 shop[1209]: INFO GET /checkout 503
  - command: journalctl -u nginx
    output: 'Jan 01 04:21:49 shop-1 systemd[1]: Started nginx.service.'
  - command: journalctl -u postgresql
    output: |-
      Jan 01 04:21:47 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 04:21:48.105 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 04:21:48.105 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u redis-server
    output: 'Jan 01 04:21:48 shop-1 systemd[1]: Started redis-server.service.'
  - command: deploy history
    output: |-
      2026-12-25 21:04:38 deployed shop 2.3.0
      2027-01-01 04:21:50 deployed shop 2.4.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 21:04:38 deployed shop 2.3.0
      2027-01-01 04:21:50 deployed shop 2.4.0
  - command: cat /var/log/nginx/error.log
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:22:05 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:05 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:06 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:06 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:06 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:06 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:07 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:07 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:07 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:07 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:08 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:08 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:08 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:09 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:09 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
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
      Device: 0,72    Inode: 10          Links: 1
      Access: (0777/lrwxrwxrwx)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:21:50.764407440 +0000
      Modify: 2027-01-01 04:21:50.551809921 +0000
      Change: 2027-01-01 04:21:50.551809921 +0000
       Birth: 2027-01-01 04:21:50.551809921 +0000
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:58:21+00
      2,3750,2027-01-01 03:59:08+00
      3,2500,2027-01-01 03:59:55+00
      4,1250,2027-01-01 04:00:42+00
      5,3750,2027-01-01 04:01:29+00
      6,2500,2027-01-01 04:02:16+00
      7,1250,2027-01-01 04:03:03+00
      8,3750,2027-01-01 04:03:50+00
      9,2500,2027-01-01 04:04:37+00
      10,1250,2027-01-01 04:05:24+00
      11,3750,2027-01-01 04:06:11+00
      12,2500,2027-01-01 04:06:58+00
      13,1250,2027-01-01 04:07:45+00
      14,3750,2027-01-01 04:08:32+00
      15,2500,2027-01-01 04:09:19+00
      16,1250,2027-01-01 04:10:06+00
      17,3750,2027-01-01 04:10:53+00
      18,2500,2027-01-01 04:11:40+00
      19,1250,2027-01-01 04:12:27+00
      20,3750,2027-01-01 04:13:14+00
      21,2500,2027-01-01 04:14:01+00
      22,1250,2027-01-01 04:14:48+00
      23,3750,2027-01-01 04:15:35+00
      24,2500,2027-01-01 04:16:22+00
      25,1250,2027-01-01 04:17:09+00
      26,3750,2027-01-01 04:17:56+00
      27,2500,2027-01-01 04:18:43+00
      28,1250,2027-01-01 04:19:30+00
      29,3750,2027-01-01 04:20:17+00
      30,2500,2027-01-01 04:21:04+00
      31,2500,2027-01-01 04:21:59+00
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
      /dev/sdd        2.0G   16K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G  980K  1.0G   1% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 543728 16233488    4% /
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
      980K    /var/lib/redis/dump.rdb
      980K    /var/lib/redis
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
      4.0K    /var/log/postgresql/postgresql.log
      4.0K    /var/log/postgresql
      4.0K    /var/log/redis/redis-server.log
      4.0K    /var/log/redis
      4.0K    /var/log/nginx/access.log
      0       /var/log/nginx/error.log
      4.0K    /var/log/nginx
      4.0K    /var/log/deploy.log
      16K     /var/log
  - command: lsof +L1
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.1  0.0  91668 20964 ?        S    04:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5684 ?        Ss   04:21   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6316 ?        Ss   04:21   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6528 ?        Ss   04:21   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6732 ?        Ss   04:21   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  9096 ?        Ss   04:21   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8432 ?        Ss   04:21   0:00 postgres: logical replication launcher
      redis        802  0.9  0.3 137632 82112 ?        Sl   04:21   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8204 ?        S    04:21   0:00 nginx: master process nginx -g daemon off;
      www-data     905  0.1  0.0  12288  7948 ?        S    04:21   0:00 nginx: worker process
      root        1209  1.3  0.1 138476 46700 ?        S    04:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15696 ?        Ss   04:21   0:00 postgres: reports shop 10.0.4.22(52044) idle
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=905,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=905,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   253 (estab 4, closed 243, orphaned 0, timewait 107)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     5133636    18295436     1479320     3047552    19547552
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.9Gi        17Gi       1.4Gi       2.9Gi        18Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        5013       17866        1444        2976       19089
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           4          17           1           2          18
      Swap:              0           0           0
  - command: uptime
    output: ' 04:22:23 up  1:57,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: nproc
    output: '2'
  - command: date
    output: Fri Jan  1 04:22:23 UTC 2027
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
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 19554
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 8 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:22:23 UTC 2027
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
- name: after-raise-limit
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:27 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:27 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:27 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:27 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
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
      run_id:25120feaa1449c85491b02857b888d20bcffa774
      tcp_port:6379
      server_time_usec:1798777351386926
      uptime_in_seconds:42
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3615239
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
      used_memory:69451520
      used_memory_human:66.23M
      used_memory_rss:83963904
      used_memory_rss_human:80.07M
      used_memory_peak:69560408
      used_memory_peak_human:66.34M
      used_memory_peak_perc:99.84%
      used_memory_overhead:1358960
      used_memory_startup:875976
      used_memory_dataset:68092560
      used_memory_dataset_perc:99.30%
      allocator_allocated:71901952
      allocator_active:72364032
      allocator_resident:78221312
      total_system_memory:25273536512
      total_system_memory_human:23.54G
      used_memory_lua:1561600
      used_memory_vm_eval:1561600
      used_memory_lua_human:1.49M
      used_memory_scripts_eval:376
      number_of_cached_scripts:1
      number_of_functions:0
      number_of_libraries:0
      used_memory_vm_functions:33792
      used_memory_vm_total:1595392
      used_memory_vm_total_human:1.52M
      used_memory_functions:200
      used_memory_scripts:576
      used_memory_scripts_human:576B
      maxmemory:268435456
      maxmemory_human:256.00M
      maxmemory_policy:noeviction
      allocator_frag_ratio:1.01
      allocator_frag_bytes:462080
      allocator_rss_ratio:1.08
      allocator_rss_bytes:5857280
      rss_overhead_ratio:1.07
      rss_overhead_bytes:5742592
      mem_fragmentation_ratio:1.21
      mem_fragmentation_bytes:14552328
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
      rdb_last_save_time:1798777325
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:0
      rdb_current_bgsave_time_sec:-1
      rdb_saves:2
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
      total_connections_received:23
      total_commands_processed:33733
      instantaneous_ops_per_sec:2
      total_net_input_bytes:66561606
      total_net_output_bytes:350285
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:1.29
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
      total_eviction_exceeded_time:21393
      current_eviction_exceeded_time:0
      keyspace_hits:32813
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:8509
      total_forks:2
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
      total_reads_processed:3957
      total_writes_processed:2538
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:3
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:480b0e108e041f7b301cbbcab4e28f0e327248ef
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.235715
      used_cpu_user:0.079310
      used_cpu_sys_children:0.031570
      used_cpu_user_children:0.047616
      used_cpu_sys_main_thread:0.235451
      used_cpu_user_main_thread:0.079221

      # Modules

      # Errorstats
      errorstat_ERR:count=6
      errorstat_OOM:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=8215,expires=14,avg_ttl=86383295
  - command: redis-cli config get '*'
    output: |-
      repl-ping-slave-period
      10
      min-replicas-to-write
      0
      tls-prefer-server-ciphers
      no
      hash-max-listpack-value
      64
      slaveof

      list-compress-depth
      0
      rdb-save-incremental-fsync
      yes
      zset-max-listpack-entries
      128
      slave-ignore-maxmemory
      yes
      crash-log-enabled
      yes
      requirepass

      tls-dh-params-file

      cluster-allow-reads-when-down
      no
      tls-cluster
      no
      oom-score-adj-values
      0 200 800
      always-show-logo
      no
      repl-ping-replica-period
      10
      appendfilename
      appendonly.aof
      io-threads
      1
      slave-announce-port
      0
      replica-ignore-maxmemory
      yes
      list-max-listpack-size
      -2
      set-max-intset-entries
      512
      cluster-port
      0
      cluster-enabled
      no
      tls-replication
      no
      tracking-table-max-keys
      1000000
      latency-tracking-info-percentiles
      50 99 99.9
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      tls-client-key-file

      replica-serve-stale-data
      yes
      slave-read-only
      yes
      enable-protected-configs
      no
      ignore-warnings

      bgsave_cpulist

      activedefrag
      no
      replica-announced
      yes
      crash-memcheck-enabled
      yes
      tls-session-cache-timeout
      300
      replica-announce-ip

      auto-aof-rewrite-percentage
      100
      tls-ca-cert-dir

      cluster-require-full-coverage
      yes
      propagation-error-behavior
      ignore
      cluster-announce-tls-port
      0
      client-query-buffer-limit
      1073741824
      stream-node-max-entries
      100
      aof_rewrite_cpulist

      tcp-keepalive
      300
      tcp-backlog
      511
      no-appendfsync-on-rewrite
      no
      stop-writes-on-bgsave-error
      yes
      hz
      10
      protected-mode
      yes
      aof-disable-auto-gc
      no
      active-expire-effort
      1
      hash-max-listpack-entries
      512
      tls-key-file

      lazyfree-lazy-eviction
      no
      active-defrag-cycle-max
      25
      tls-auth-clients
      yes
      port
      6379
      activerehashing
      yes
      jemalloc-bg-thread
      yes
      dir
      /var/lib/redis
      cluster-preferred-endpoint-type
      ip
      lazyfree-lazy-user-del
      no
      tls-protocols

      slave-priority
      100
      appenddirname
      appendonlydir
      cluster-replica-no-failover
      no
      timeout
      0
      appendonly
      no
      zset-max-ziplist-entries
      128
      enable-module-command
      no
      hll-sparse-max-bytes
      3000
      disable-thp
      yes
      hash-max-ziplist-value
      64
      min-replicas-max-lag
      10
      active-defrag-max-scan-fields
      1000
      lazyfree-lazy-user-flush
      no
      server_cpulist

      maxclients
      10000
      shutdown-on-sigint
      default
      repl-disable-tcp-nodelay
      no
      repl-diskless-load
      disabled
      lazyfree-lazy-server-del
      no
      tls-key-file-pass

      proto-max-bulk-len
      536870912
      replica-priority
      100
      syslog-facility
      local0
      repl-diskless-sync
      yes
      shutdown-on-sigterm
      default
      replica-read-only
      yes
      min-slaves-to-write
      0
      cluster-migration-barrier
      1
      dbfilename
      dump.rdb
      cluster-allow-replica-migration
      yes
      repl-diskless-sync-max-replicas
      0
      bind
      127.0.0.1
      lua-time-limit
      5000
      acl-pubsub-default
      resetchannels
      aof-rewrite-incremental-fsync
      yes
      tls-cert-file

      aof-timestamp-enabled
      no
      databases
      16
      rdbcompression
      yes
      cluster-slave-validity-factor
      10
      lfu-decay-time
      1
      aof-use-rdb-preamble
      yes
      repl-backlog-size
      1048576
      lazyfree-lazy-expire
      no
      cluster-node-timeout
      15000
      cluster-announce-hostname

      tls-port
      0
      maxmemory-samples
      5
      rdbchecksum
      yes
      zset-max-listpack-value
      64
      pidfile

      maxmemory-policy
      noeviction
      slowlog-log-slower-than
      10000
      replica-lazy-flush
      no
      daemonize
      no
      tls-ciphersuites

      min-slaves-max-lag
      10
      unixsocket

      cluster-announce-bus-port
      0
      zset-max-ziplist-value
      64
      masterauth

      tls-session-caching
      yes
      auto-aof-rewrite-min-size
      67108864
      cluster-config-file
      nodes.conf
      repl-timeout
      60
      enable-debug-command
      no
      repl-diskless-sync-delay
      5
      tls-client-cert-file

      slave-serve-stale-data
      yes
      bio_cpulist

      replicaof

      oom-score-adj
      no
      io-threads-do-reads
      no
      maxmemory-eviction-tenacity
      10
      cluster-replica-validity-factor
      10
      maxmemory
      268435456
      save
      5 100
      slave-announce-ip

      active-defrag-cycle-min
      1
      replica-ignore-disk-write-errors
      no
      tls-client-key-file-pass

      active-defrag-threshold-lower
      10
      loglevel
      notice
      hash-max-ziplist-entries
      512
      acllog-max-len
      128
      maxmemory-clients
      0
      rdb-del-sync-files
      no
      aof-load-truncated
      yes
      cluster-announce-ip

      latency-monitor-threshold
      0
      repl-backlog-ttl
      3600
      cluster-allow-pubsubshard-when-down
      yes
      socket-mark-id
      0
      dynamic-hz
      yes
      active-defrag-ignore-bytes
      104857600
      logfile
      /var/log/redis/redis-server.log
      busy-reply-threshold
      5000
      set-proc-title
      yes
      sanitize-dump-payload
      no
      supervised
      no
      shutdown-timeout
      10
      syslog-enabled
      no
      notify-keyspace-events

      masteruser

      slowlog-max-len
      128
      aclfile

      bind-source-addr

      cluster-link-sendbuf-limit
      0
      lfu-log-factor
      10
      cluster-announce-port
      0
      tls-ca-cert-file

      tls-ciphers

      tls-session-cache-size
      20480
      list-max-ziplist-size
      -2
      stream-node-max-bytes
      4096
      slave-lazy-flush
      no
      latency-tracking
      yes
      proc-title-template
      {title} {listen-addr} {server-mode}
      cluster-slave-no-failover
      no
      active-defrag-threshold-upper
      100
      syslog-ident
      redis
      unixsocketperm
      0
      appendfsync
      everysec
      replica-announce-port
      0
  - command: redis-cli dbsize
    output: '8215'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:37814 laddr=127.0.0.1:6379 fd=7 name=shop age=34 idle=1 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=5 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=28 addr=127.0.0.1:56642 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      3
      1798777337
      172419
      eval
      local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type', key).ok, redis.call('pttl... (120 more bytes)
      0
      127.0.0.1:46626

      2
      1798777337
      39056
      type
      session:00000364
      ?:0

      1
      1798777337
      62477
      type
      session:000019af
      ?:0

      0
      1798777336
      11688
      SCAN
      15413
      127.0.0.1:46376
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:0000095c"' with 8000 bytes

      -------- summary -------

      Sampled 8215 keys in the keyspace!
      Total key length in bytes is 131429 (avg len 16.00)

      Biggest string found '"session:0000095c"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      8215 strings with 65628001 bytes (100.00% of keys, avg size 7988.80)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli randomkey
    output: session:00000938
  - command: redis-cli eval "local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type',
      key).ok, redis.call('pttl', key) if kind ~= 'string' or left ~= -1 then table.insert(rows, key .. ' ' .. kind ..
      ' ' .. left) end end return rows" 0
    output: |-
      session:8cdb100d string 86393953
      session:2ba2b20c string 86392259
      session:50cd43ef string 86394735
      session:91809f48 string 86394579
      session:b03c0eaf string 86365170
      session:f2fc251b string 86395207
      session:1e69bc19 string 86393685
      session:96a84932 string 86394438
      session:6ca13063 string 86395863
      session:5fc21023 string 86395430
      session:93590048 string 86393201
      session:75585163 string 86363968
      session:25a276e9 string 86364854
      session:bdd5d88a string 86396590
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:50 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 04:21:50 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:21:50 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:21:56 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:05 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:23 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:23 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:25 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:22:25 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:26 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:26 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:26 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:26 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:27 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:28 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:28 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:28 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:28 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:28 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:29 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:29 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:29 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:30 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:58:21+00
      2,3750,2027-01-01 03:59:08+00
      3,2500,2027-01-01 03:59:55+00
      4,1250,2027-01-01 04:00:42+00
      5,3750,2027-01-01 04:01:29+00
      6,2500,2027-01-01 04:02:16+00
      7,1250,2027-01-01 04:03:03+00
      8,3750,2027-01-01 04:03:50+00
      9,2500,2027-01-01 04:04:37+00
      10,1250,2027-01-01 04:05:24+00
      11,3750,2027-01-01 04:06:11+00
      12,2500,2027-01-01 04:06:58+00
      13,1250,2027-01-01 04:07:45+00
      14,3750,2027-01-01 04:08:32+00
      15,2500,2027-01-01 04:09:19+00
      16,1250,2027-01-01 04:10:06+00
      17,3750,2027-01-01 04:10:53+00
      18,2500,2027-01-01 04:11:40+00
      19,1250,2027-01-01 04:12:27+00
      20,3750,2027-01-01 04:13:14+00
      21,2500,2027-01-01 04:14:01+00
      22,1250,2027-01-01 04:14:48+00
      23,3750,2027-01-01 04:15:35+00
      24,2500,2027-01-01 04:16:22+00
      25,1250,2027-01-01 04:17:09+00
      26,3750,2027-01-01 04:17:56+00
      27,2500,2027-01-01 04:18:43+00
      28,1250,2027-01-01 04:19:30+00
      29,3750,2027-01-01 04:20:17+00
      30,2500,2027-01-01 04:21:04+00
      31,2500,2027-01-01 04:21:59+00
      32,2500,2027-01-01 04:22:27+00
      33,2500,2027-01-01 04:22:28+00
      34,2500,2027-01-01 04:22:29+00
      35,2500,2027-01-01 04:22:30+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:21 .
      drwxr-xr-x 5 root root  120 Jan  1 04:21 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 04:22 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:21 error.log
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 545035 16232181    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1305  3083843    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.1  0.0  91668 21092 ?        S    04:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5760 ?        Ss   04:21   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6176 ?        Ss   04:21   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6504 ?        Ss   04:21   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6712 ?        Ss   04:21   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  9140 ?        Ss   04:21   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8392 ?        Ss   04:21   0:00 postgres: logical replication launcher
      redis        802  0.8  0.3 143776 82728 ?        Sl   04:21   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8176 ?        S    04:21   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.1  0.0  12288  7900 ?        S    04:21   0:00 nginx: worker process
      root        1209  1.0  0.1 138476 46688 ?        S    04:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15572 ?        Ss   04:21   0:00 postgres: reports shop 10.0.4.22(52058) idle
  - command: ss -s
    output: |-
      Total: 14
      TCP:   308 (estab 4, closed 298, orphaned 0, timewait 177)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     4202844    19184828     1242212     2852096    20478344
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.0Gi        18Gi       1.2Gi       2.7Gi        19Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        4104       18735        1214        2786       19998
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           4          18           1           2          19
      Swap:              0           0           0
  - command: uptime
    output: ' 04:22:37 up  1:57,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:22:37 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 5765
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 8 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:22:38 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-evict
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:27 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:27 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:27 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:27 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:27 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:27 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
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
      run_id:c08b6112866cf61145e8565005ede9c7f4cbb597
      tcp_port:6379
      server_time_usec:1798777351204249
      uptime_in_seconds:42
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3615239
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
      used_memory:67102496
      used_memory_human:63.99M
      used_memory_rss:83677184
      used_memory_rss_human:79.80M
      used_memory_peak:69560584
      used_memory_peak_human:66.34M
      used_memory_peak_perc:96.47%
      used_memory_overhead:1347792
      used_memory_startup:876168
      used_memory_dataset:65754704
      used_memory_dataset_perc:99.29%
      allocator_allocated:69391616
      allocator_active:69836800
      allocator_resident:75804672
      total_system_memory:25273536512
      total_system_memory_human:23.54G
      used_memory_lua:1561600
      used_memory_vm_eval:1561600
      used_memory_lua_human:1.49M
      used_memory_scripts_eval:376
      number_of_cached_scripts:1
      number_of_functions:0
      number_of_libraries:0
      used_memory_vm_functions:33792
      used_memory_vm_total:1595392
      used_memory_vm_total_human:1.52M
      used_memory_functions:200
      used_memory_scripts:576
      used_memory_scripts_human:576B
      maxmemory:67108864
      maxmemory_human:64.00M
      maxmemory_policy:allkeys-lru
      allocator_frag_ratio:1.01
      allocator_frag_bytes:445184
      allocator_rss_ratio:1.09
      allocator_rss_bytes:5967872
      rss_overhead_ratio:1.10
      rss_overhead_bytes:7872512
      mem_fragmentation_ratio:1.25
      mem_fragmentation_bytes:16614632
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
      rdb_last_save_time:1798777324
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:0
      rdb_current_bgsave_time_sec:-1
      rdb_saves:2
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
      total_connections_received:23
      total_commands_processed:33731
      instantaneous_ops_per_sec:1
      total_net_input_bytes:66561558
      total_net_output_bytes:350227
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
      expire_cycle_cpu_milliseconds:2
      evicted_keys:284
      evicted_clients:0
      total_eviction_exceeded_time:23429
      current_eviction_exceeded_time:0
      keyspace_hits:32813
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:8460
      total_forks:2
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
      total_reads_processed:3988
      total_writes_processed:2535
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:3
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:d097335b39dc7653497348ba6443271e169966e4
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.233976
      used_cpu_user:0.090732
      used_cpu_sys_children:0.023692
      used_cpu_user_children:0.057738
      used_cpu_sys_main_thread:0.233607
      used_cpu_user_main_thread:0.090589

      # Modules

      # Errorstats
      errorstat_ERR:count=6
      errorstat_OOM:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=7931,expires=14,avg_ttl=86383340
  - command: redis-cli config get '*'
    output: |-
      aof-use-rdb-preamble
      yes
      cluster-allow-reads-when-down
      no
      cluster-announce-tls-port
      0
      tls-key-file

      oom-score-adj-values
      0 200 800
      server_cpulist

      crash-memcheck-enabled
      yes
      hash-max-listpack-entries
      512
      lazyfree-lazy-server-del
      no
      syslog-facility
      local0
      proc-title-template
      {title} {listen-addr} {server-mode}
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      disable-thp
      yes
      repl-diskless-sync-delay
      5
      list-compress-depth
      0
      maxmemory-clients
      0
      tls-ciphersuites

      notify-keyspace-events

      replica-read-only
      yes
      bgsave_cpulist

      cluster-slave-validity-factor
      10
      aof_rewrite_cpulist

      bio_cpulist

      appendfilename
      appendonly.aof
      tls-session-caching
      yes
      tls-session-cache-size
      20480
      slave-announce-port
      0
      maxmemory
      67108864
      lfu-log-factor
      10
      client-query-buffer-limit
      1073741824
      active-defrag-ignore-bytes
      104857600
      cluster-allow-replica-migration
      yes
      always-show-logo
      no
      cluster-replica-no-failover
      no
      appendonly
      no
      tls-client-key-file

      maxmemory-policy
      allkeys-lru
      syslog-ident
      redis
      min-slaves-max-lag
      10
      zset-max-listpack-entries
      128
      min-replicas-to-write
      0
      replica-serve-stale-data
      yes
      enable-module-command
      no
      set-max-intset-entries
      512
      unixsocket

      zset-max-listpack-value
      64
      auto-aof-rewrite-min-size
      67108864
      tls-prefer-server-ciphers
      no
      lazyfree-lazy-user-flush
      no
      shutdown-on-sigint
      default
      lua-time-limit
      5000
      tls-protocols

      rdbcompression
      yes
      active-defrag-threshold-upper
      100
      aof-disable-auto-gc
      no
      cluster-announce-bus-port
      0
      min-slaves-to-write
      0
      stream-node-max-entries
      100
      cluster-enabled
      no
      cluster-preferred-endpoint-type
      ip
      slave-priority
      100
      bind
      127.0.0.1
      save
      5 100
      ignore-warnings

      tracking-table-max-keys
      1000000
      acllog-max-len
      128
      aof-rewrite-incremental-fsync
      yes
      tls-key-file-pass

      timeout
      0
      bind-source-addr

      repl-ping-slave-period
      10
      tls-auth-clients
      yes
      repl-backlog-ttl
      3600
      port
      6379
      slave-read-only
      yes
      maxmemory-eviction-tenacity
      10
      tls-client-cert-file

      tls-session-cache-timeout
      300
      replica-priority
      100
      dynamic-hz
      yes
      supervised
      no
      stream-node-max-bytes
      4096
      hash-max-ziplist-entries
      512
      rdb-save-incremental-fsync
      yes
      tls-ciphers

      maxclients
      10000
      cluster-port
      0
      aof-load-truncated
      yes
      masteruser

      list-max-listpack-size
      -2
      zset-max-ziplist-value
      64
      aof-timestamp-enabled
      no
      repl-ping-replica-period
      10
      no-appendfsync-on-rewrite
      no
      auto-aof-rewrite-percentage
      100
      list-max-ziplist-size
      -2
      propagation-error-behavior
      ignore
      cluster-node-timeout
      15000
      tls-client-key-file-pass

      shutdown-on-sigterm
      default
      masterauth

      active-defrag-max-scan-fields
      1000
      repl-timeout
      60
      acl-pubsub-default
      resetchannels
      slave-ignore-maxmemory
      yes
      dbfilename
      dump.rdb
      enable-protected-configs
      no
      appenddirname
      appendonlydir
      tcp-keepalive
      300
      hash-max-ziplist-value
      64
      activedefrag
      no
      tls-ca-cert-file

      active-defrag-cycle-min
      1
      pidfile

      replica-ignore-maxmemory
      yes
      hash-max-listpack-value
      64
      aclfile

      lazyfree-lazy-eviction
      no
      slave-announce-ip

      shutdown-timeout
      10
      active-defrag-threshold-lower
      10
      io-threads-do-reads
      no
      socket-mark-id
      0
      latency-monitor-threshold
      0
      sanitize-dump-payload
      no
      lazyfree-lazy-user-del
      no
      cluster-announce-ip

      cluster-allow-pubsubshard-when-down
      yes
      lfu-decay-time
      1
      cluster-announce-port
      0
      tls-ca-cert-dir

      active-defrag-cycle-max
      25
      cluster-slave-no-failover
      no
      maxmemory-samples
      5
      zset-max-ziplist-entries
      128
      protected-mode
      yes
      oom-score-adj
      no
      replica-lazy-flush
      no
      requirepass

      proto-max-bulk-len
      536870912
      unixsocketperm
      0
      activerehashing
      yes
      latency-tracking
      yes
      tls-dh-params-file

      enable-debug-command
      no
      slowlog-log-slower-than
      10000
      tls-cert-file

      rdb-del-sync-files
      no
      replica-announce-port
      0
      appendfsync
      everysec
      slowlog-max-len
      128
      repl-disable-tcp-nodelay
      no
      min-replicas-max-lag
      10
      loglevel
      notice
      repl-backlog-size
      1048576
      repl-diskless-sync
      yes
      slave-serve-stale-data
      yes
      cluster-require-full-coverage
      yes
      cluster-migration-barrier
      1
      crash-log-enabled
      yes
      tls-port
      0
      replicaof

      lazyfree-lazy-expire
      no
      replica-announced
      yes
      slaveof

      stop-writes-on-bgsave-error
      yes
      replica-announce-ip

      repl-diskless-load
      disabled
      dir
      /var/lib/redis
      io-threads
      1
      databases
      16
      busy-reply-threshold
      5000
      slave-lazy-flush
      no
      repl-diskless-sync-max-replicas
      0
      hll-sparse-max-bytes
      3000
      jemalloc-bg-thread
      yes
      cluster-config-file
      nodes.conf
      rdbchecksum
      yes
      tcp-backlog
      511
      logfile
      /var/log/redis/redis-server.log
      active-expire-effort
      1
      daemonize
      no
      syslog-enabled
      no
      latency-tracking-info-percentiles
      50 99 99.9
      tls-replication
      no
      replica-ignore-disk-write-errors
      no
      tls-cluster
      no
      hz
      10
      cluster-announce-hostname

      cluster-link-sendbuf-limit
      0
      set-proc-title
      yes
      cluster-replica-validity-factor
      10
  - command: redis-cli dbsize
    output: '7931'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:37802 laddr=127.0.0.1:6379 fd=7 name=shop age=34 idle=2 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=5 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=28 addr=127.0.0.1:56608 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      3
      1798777337
      118470
      eval
      local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type', key).ok, redis.call('pttl... (120 more bytes)
      0
      127.0.0.1:46660

      2
      1798777337
      48901
      type
      session:00000e4b
      ?:0

      1
      1798777337
      28867
      type
      session:000000cc
      ?:0

      0
      1798777335
      12008
      STRLEN
      session:00001409
      127.0.0.1:46448
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:00001940"' with 8000 bytes

      -------- summary -------

      Sampled 7931 keys in the keyspace!
      Total key length in bytes is 126885 (avg len 16.00)

      Biggest string found '"session:00001940"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      7931 strings with 63356001 bytes (100.00% of keys, avg size 7988.40)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli scan 0 count 20
    output: |-
      11520
      session:00001940
      session:00001a8e
      session:00001959
      session:000004e2
      session:0000186f
      session:000019dd
      session:000001f0
      session:000012c5
      session:00000549
      session:00001eec
      session:00000ee4
      session:00000ccb
      session:00001da5
      session:00000ae5
      session:00000781
      session:00000439
      session:000014a2
      session:00000889
      session:0000162c
      session:0000026c
  - command: redis-cli randomkey
    output: session:000001dd
  - command: redis-cli eval "local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type',
      key).ok, redis.call('pttl', key) if kind ~= 'string' or left ~= -1 then table.insert(rows, key .. ' ' .. kind ..
      ' ' .. left) end end return rows" 0
    output: |-
      session:cfcae6d2 string 86394479
      session:2ff88f2e string 86394023
      session:c559ce0b string 86394790
      session:b805caa8 string 86393754
      session:caa68fbe string 86395267
      session:dd339fe3 string 86394527
      session:2893a527 string 86363781
      session:a71265dd string 86365169
      session:6117e676 string 86395456
      session:3b07e6b2 string 86364854
      session:87e191fa string 86392279
      session:88314aa2 string 86393349
      session:a0173a5e string 86395101
      session:8adfd965 string 86396104
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:50 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 04:21:50 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:21:50 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:21:56 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:05 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:23 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:23 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:25 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:25 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:22:25 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:25 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:26 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:26 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:26 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:27 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:28 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:28 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:28 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:28 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:28 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:28 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:28 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:29 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:29 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:58:20+00
      2,3750,2027-01-01 03:59:07+00
      3,2500,2027-01-01 03:59:54+00
      4,1250,2027-01-01 04:00:41+00
      5,3750,2027-01-01 04:01:28+00
      6,2500,2027-01-01 04:02:15+00
      7,1250,2027-01-01 04:03:02+00
      8,3750,2027-01-01 04:03:49+00
      9,2500,2027-01-01 04:04:36+00
      10,1250,2027-01-01 04:05:23+00
      11,3750,2027-01-01 04:06:10+00
      12,2500,2027-01-01 04:06:57+00
      13,1250,2027-01-01 04:07:44+00
      14,3750,2027-01-01 04:08:31+00
      15,2500,2027-01-01 04:09:18+00
      16,1250,2027-01-01 04:10:05+00
      17,3750,2027-01-01 04:10:52+00
      18,2500,2027-01-01 04:11:39+00
      19,1250,2027-01-01 04:12:26+00
      20,3750,2027-01-01 04:13:13+00
      21,2500,2027-01-01 04:14:00+00
      22,1250,2027-01-01 04:14:47+00
      23,3750,2027-01-01 04:15:34+00
      24,2500,2027-01-01 04:16:21+00
      25,1250,2027-01-01 04:17:08+00
      26,3750,2027-01-01 04:17:55+00
      27,2500,2027-01-01 04:18:42+00
      28,1250,2027-01-01 04:19:29+00
      29,3750,2027-01-01 04:20:16+00
      30,2500,2027-01-01 04:21:03+00
      31,2500,2027-01-01 04:21:59+00
      32,2500,2027-01-01 04:22:27+00
      33,2500,2027-01-01 04:22:28+00
      34,2500,2027-01-01 04:22:29+00
      35,2500,2027-01-01 04:22:30+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:21 .
      drwxr-xr-x 5 root root  120 Jan  1 04:21 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 04:22 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:21 error.log
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 545035 16232181    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1305  3083843    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.1  0.0  91668 21052 ?        S    04:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5676 ?        Ss   04:21   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6316 ?        Ss   04:21   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6668 ?        Ss   04:21   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6756 ?        Ss   04:21   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  8980 ?        Ss   04:21   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8432 ?        Ss   04:21   0:00 postgres: logical replication launcher
      redis        802  0.8  0.3 137632 82064 ?        Sl   04:21   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8136 ?        S    04:21   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.1  0.0  12288  7864 ?        S    04:21   0:00 nginx: worker process
      root        1209  1.0  0.1 138476 46764 ?        S    04:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15712 ?        Ss   04:21   0:00 postgres: reports shop 10.0.4.22(52028) idle
  - command: ss -s
    output: |-
      Total: 14
      TCP:   308 (estab 4, closed 298, orphaned 0, timewait 177)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     4202844    19184828     1242212     2852096    20478344
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.0Gi        18Gi       1.2Gi       2.7Gi        19Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        4104       18735        1214        2786       19998
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           4          18           1           2          19
      Swap:              0           0           0
  - command: uptime
    output: ' 04:22:37 up  1:57,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:22:38 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 57966
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 16 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:22:38 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-flush
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:28 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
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
      run_id:ac7a4ed69eabab5db0b6299be61ac02ddce32cf3
      tcp_port:6379
      server_time_usec:1798777352412144
      uptime_in_seconds:43
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3615240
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
      used_memory:1519760
      used_memory_human:1.45M
      used_memory_rss:16084992
      used_memory_rss_human:15.34M
      used_memory_peak:69571784
      used_memory_peak_human:66.35M
      used_memory_peak_perc:2.18%
      used_memory_overhead:899856
      used_memory_startup:876008
      used_memory_dataset:619904
      used_memory_dataset_perc:96.30%
      allocator_allocated:3809808
      allocator_active:4571136
      allocator_resident:8327168
      total_system_memory:25273536512
      total_system_memory_human:23.54G
      used_memory_lua:1561600
      used_memory_vm_eval:1561600
      used_memory_lua_human:1.49M
      used_memory_scripts_eval:376
      number_of_cached_scripts:1
      number_of_functions:0
      number_of_libraries:0
      used_memory_vm_functions:33792
      used_memory_vm_total:1595392
      used_memory_vm_total_human:1.52M
      used_memory_functions:200
      used_memory_scripts:576
      used_memory_scripts_human:576B
      maxmemory:67108864
      maxmemory_human:64.00M
      maxmemory_policy:noeviction
      allocator_frag_ratio:1.20
      allocator_frag_bytes:761328
      allocator_rss_ratio:1.82
      allocator_rss_bytes:3756032
      rss_overhead_ratio:1.93
      rss_overhead_bytes:7757824
      mem_fragmentation_ratio:10.74
      mem_fragmentation_bytes:14587536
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
      rdb_last_save_time:1798777344
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:0
      rdb_current_bgsave_time_sec:-1
      rdb_saves:2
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
      total_connections_received:23
      total_commands_processed:33730
      instantaneous_ops_per_sec:1
      total_net_input_bytes:66561462
      total_net_output_bytes:358598
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:1.25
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
      expire_cycle_cpu_milliseconds:2
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:24784
      current_eviction_exceeded_time:0
      keyspace_hits:32813
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:7807
      total_forks:2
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
      total_reads_processed:3901
      total_writes_processed:2529
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:3
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:2108b4e76f6b61ef039c05056949117017f18fa1
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.206894
      used_cpu_user:0.156855
      used_cpu_sys_children:0.021108
      used_cpu_user_children:0.058264
      used_cpu_sys_main_thread:0.204915
      used_cpu_user_main_thread:0.158540

      # Modules

      # Errorstats
      errorstat_ERR:count=6
      errorstat_OOM:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=12,expires=11,avg_ttl=86397632
  - command: redis-cli dbsize
    output: '12'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:37812 laddr=127.0.0.1:6379 fd=7 name=shop age=35 idle=1 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=5 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=28 addr=127.0.0.1:33382 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      5
      1798777344
      142313
      flushall
      127.0.0.1:56502

      4
      1798777338
      242133
      eval
      local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type', key).ok, redis.call('pttl... (120 more bytes)
      0
      127.0.0.1:46700

      3
      1798777338
      27833
      pttl
      session:00001269
      ?:0

      2
      1798777321
      30217
      MSET
      session:00001bbc
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bbd
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bbe
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bbf
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc0
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc1
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc2
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc3
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc4
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc5
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc6
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc7
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc8
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bc9
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001bca
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      ... (170 more arguments)
      127.0.0.1:37912

      1
      1798777320
      58434
      MSET
      session:00001004
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001005
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001006
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001007
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001008
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001009
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000100a
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000100b
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000100c
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000100d
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000100e
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000100f
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001010
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001011
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00001012
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      ... (170 more arguments)
      127.0.0.1:37912

      0
      1798777319
      19769
      MSET
      session:00000258
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000259
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000025a
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000025b
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000025c
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000025d
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000025e
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:0000025f
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000260
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000261
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000262
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000263
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000264
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000265
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      session:00000266
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx... (7872 more bytes)
      ... (170 more arguments)
      127.0.0.1:37912
  - command: redis-cli lastsave
    output: '1798777344'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:ad716879"' with 2000 bytes

      -------- summary -------

      Sampled 12 keys in the keyspace!
      Total key length in bytes is 181 (avg len 15.08)

      Biggest string found '"session:ad716879"' has 2000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      12 strings with 22001 bytes (100.00% of keys, avg size 1833.42)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli scan 0 count 20
    output: |-
      0
      session:ad716879
      session:d331e574
      session:88805324
      session:da5f23bc
      session:0ba851eb
      probe
      session:0e6b4a41
      session:272cff13
      session:9794c244
      session:d06f6c97
      session:c7007fb8
      session:4e00bf2f
  - command: redis-cli randomkey
    output: session:0e6b4a41
  - command: redis-cli eval "local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type',
      key).ok, redis.call('pttl', key) if kind ~= 'string' or left ~= -1 then table.insert(rows, key .. ' ' .. kind ..
      ' ' .. left) end end return rows" 0
    output: |-
      session:ad716879 string 86397137
      session:d331e574 string 86394591
      session:88805324 string 86393705
      session:da5f23bc string 86395232
      session:0ba851eb string 86394872
      session:0e6b4a41 string 86397933
      session:272cff13 string 86395659
      session:d06f6c97 string 86395489
      session:c7007fb8 string 86396319
      session:4e00bf2f string 86396629
      session:9794c244 string 86394802
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 04:21:49.023 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 04:21:49.023 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 04:21:49.023 # Configuration loaded
      802:M 01 Jan 2027 04:21:49.057 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 04:21:49.071 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 04:21:49.071 # Server initialized
      802:M 01 Jan 2027 04:21:49.071 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 04:21:49.072 * Ready to accept connections
      802:M 01 Jan 2027 04:21:59.094 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 04:21:59.095 * Background saving started by pid 3001
      3001:C 01 Jan 2027 04:21:59.134 * DB saved on disk
      3001:C 01 Jan 2027 04:21:59.163 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 04:21:59.211 * Background saving terminated with success
      802:M 01 Jan 2027 04:22:02.372 # WARNING: the new maxmemory value set via CONFIG SET (67108864) is smaller than the current memory usage (69085384). This will result in key eviction and/or the inability to accept new write commands depending on the maxmemory-policy.
      802:M 01 Jan 2027 04:22:05.082 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 04:22:05.090 * Background saving started by pid 3003
      3003:C 01 Jan 2027 04:22:05.792 * DB saved on disk
      3003:C 01 Jan 2027 04:22:05.792 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 04:22:05.858 * Background saving terminated with success
      802:M 01 Jan 2027 04:22:24.722 * DB saved on disk
  - command: ls -lah /var/lib/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 redis redis   60 Jan  1 04:22 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
      -rw-r--r--  1 redis redis   89 Jan  1 04:22 dump.rdb
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 04:21 .
      drwxr-xr-x 5 root  root   120 Jan  1 04:21 ..
      -rw-r--r-- 1 redis redis 2.0K Jan  1 04:22 redis-server.log
  - command: stat /var/lib/redis
    output: |2-
        File: /var/lib/redis
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,65    Inode: 1           Links: 2
      Access: (0755/drwxr-xr-x)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 04:22:33.520405580 +0000
      Modify: 2027-01-01 04:22:24.722449315 +0000
      Change: 2027-01-01 04:22:24.722449315 +0000
       Birth: 2027-01-01 04:21:37.908408000 +0000
  - command: stat /var/lib/redis/dump.rdb
    output: |2-
        File: /var/lib/redis/dump.rdb
        Size: 89              Blocks: 8          IO Block: 4096   regular file
      Device: 0,65    Inode: 4           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 04:22:24.716405963 +0000
      Modify: 2027-01-01 04:22:24.722449315 +0000
      Change: 2027-01-01 04:22:24.722449315 +0000
       Birth: 2027-01-01 04:22:24.716405963 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:50 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 04:21:50 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:21:50 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:21:56 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:05 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:09 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:09 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:09 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:24 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:24 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:22:27 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:27 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:27 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:27 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:28 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:28 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:29 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:29 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:29 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:29 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:29 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:30 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:30 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:30 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:31 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:58:21+00
      2,3750,2027-01-01 03:59:08+00
      3,2500,2027-01-01 03:59:55+00
      4,1250,2027-01-01 04:00:42+00
      5,3750,2027-01-01 04:01:29+00
      6,2500,2027-01-01 04:02:16+00
      7,1250,2027-01-01 04:03:03+00
      8,3750,2027-01-01 04:03:50+00
      9,2500,2027-01-01 04:04:37+00
      10,1250,2027-01-01 04:05:24+00
      11,3750,2027-01-01 04:06:11+00
      12,2500,2027-01-01 04:06:58+00
      13,1250,2027-01-01 04:07:45+00
      14,3750,2027-01-01 04:08:32+00
      15,2500,2027-01-01 04:09:19+00
      16,1250,2027-01-01 04:10:06+00
      17,3750,2027-01-01 04:10:53+00
      18,2500,2027-01-01 04:11:40+00
      19,1250,2027-01-01 04:12:27+00
      20,3750,2027-01-01 04:13:14+00
      21,2500,2027-01-01 04:14:01+00
      22,1250,2027-01-01 04:14:48+00
      23,3750,2027-01-01 04:15:35+00
      24,2500,2027-01-01 04:16:22+00
      25,1250,2027-01-01 04:17:09+00
      26,3750,2027-01-01 04:17:56+00
      27,2500,2027-01-01 04:18:43+00
      28,1250,2027-01-01 04:19:30+00
      29,3750,2027-01-01 04:20:17+00
      30,2500,2027-01-01 04:21:04+00
      31,2500,2027-01-01 04:21:59+00
      32,2500,2027-01-01 04:22:28+00
      33,2500,2027-01-01 04:22:29+00
      34,2500,2027-01-01 04:22:30+00
      35,2500,2027-01-01 04:22:31+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:21 .
      drwxr-xr-x 5 root root  120 Jan  1 04:21 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 04:22 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:21 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   30G   73G  29% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   16K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G  4.0K  1.0G   1% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 545035 16232181    4% /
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
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.1  0.0  91668 20964 ?        S    04:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5684 ?        Ss   04:21   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6316 ?        Ss   04:21   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6532 ?        Ss   04:21   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6732 ?        Ss   04:21   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  9096 ?        Ss   04:21   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8432 ?        Ss   04:21   0:00 postgres: logical replication launcher
      redis        802  0.7  0.0 137632 15940 ?        Sl   04:21   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8204 ?        S    04:21   0:00 nginx: master process nginx -g daemon off;
      www-data     905  0.1  0.0  12288  7948 ?        S    04:21   0:00 nginx: worker process
      root        1209  1.0  0.1 138476 46708 ?        S    04:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15696 ?        Ss   04:21   0:00 postgres: reports shop 10.0.4.22(52044) idle
  - command: ss -s
    output: |-
      Total: 14
      TCP:   310 (estab 4, closed 300, orphaned 0, timewait 177)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     4202844    19184828     1243004     2852888    20478344
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.0Gi        18Gi       1.2Gi       2.7Gi        19Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        4104       18735        1214        2786       19998
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           4          18           1           2          19
      Swap:              0           0           0
  - command: uptime
    output: ' 04:22:37 up  1:57,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:22:38 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 32775
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 4 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:22:38 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-stop-redis
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:30 GMT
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
      Date: Fri, 01 Jan 2027 04:22:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:31 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:32 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:32 GMT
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
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:32 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:32 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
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
      Date: Fri, 01 Jan 2027 04:22:33 GMT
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
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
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
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:34 GMT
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
  - command: redis-cli scan 0 count 20
    output: 'Could not connect to Redis at 127.0.0.1:6379: Connection refused'
  - command: redis-cli randomkey
    output: 'Could not connect to Redis at 127.0.0.1:6379: Connection refused'
  - command: redis-cli eval "local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type',
      key).ok, redis.call('pttl', key) if kind ~= 'string' or left ~= -1 then table.insert(rows, key .. ' ' .. kind ..
      ' ' .. left) end end return rows" 0
    output: 'Could not connect to Redis at 127.0.0.1:6379: Connection refused'
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 04:21:49.451 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 04:21:49.451 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 04:21:49.451 # Configuration loaded
      802:M 01 Jan 2027 04:21:49.451 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 04:21:49.497 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 04:21:49.497 # Server initialized
      802:M 01 Jan 2027 04:21:49.497 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 04:21:49.500 * Ready to accept connections
      802:M 01 Jan 2027 04:21:58.842 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 04:21:58.842 * Background saving started by pid 3001
      3001:C 01 Jan 2027 04:21:58.879 * DB saved on disk
      3001:C 01 Jan 2027 04:21:58.881 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 04:21:58.943 * Background saving terminated with success
      802:M 01 Jan 2027 04:22:01.831 # WARNING: the new maxmemory value set via CONFIG SET (67108864) is smaller than the current memory usage (69008416). This will result in key eviction and/or the inability to accept new write commands depending on the maxmemory-policy.
      802:M 01 Jan 2027 04:22:04.029 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 04:22:04.030 * Background saving started by pid 3003
      3003:C 01 Jan 2027 04:22:04.802 * DB saved on disk
      3003:C 01 Jan 2027 04:22:04.803 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 04:22:04.836 * Background saving terminated with success
      802:signal-handler (1798777343) Received SIGTERM scheduling shutdown...
      802:M 01 Jan 2027 04:22:23.138 # User requested shutdown...
      802:M 01 Jan 2027 04:22:23.138 * Saving the final RDB snapshot before exiting.
      802:M 01 Jan 2027 04:22:23.536 * DB saved on disk
      802:M 01 Jan 2027 04:22:23.536 # Redis is now ready to exit, bye bye...
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 04:21 .
      drwxr-xr-x 5 root  root   120 Jan  1 04:21 ..
      -rw-r--r-- 1 redis redis 2.3K Jan  1 04:22 redis-server.log
  - command: stat /var/lib/redis
    output: |2-
        File: /var/lib/redis
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,75    Inode: 1           Links: 2
      Access: (0755/drwxr-xr-x)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 04:22:37.176405421 +0000
      Modify: 2027-01-01 04:22:23.532406015 +0000
      Change: 2027-01-01 04:22:23.532406015 +0000
       Birth: 2027-01-01 04:21:38.024407995 +0000
  - command: stat /var/lib/redis/dump.rdb
    output: |2-
        File: /var/lib/redis/dump.rdb
        Size: 1000678         Blocks: 1960       IO Block: 4096   regular file
      Device: 0,75    Inode: 4           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 04:22:23.138385184 +0000
      Modify: 2027-01-01 04:22:23.532406015 +0000
      Change: 2027-01-01 04:22:23.532406015 +0000
       Birth: 2027-01-01 04:22:23.138385184 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:50 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:22:33 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:34 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:34 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:34 shop-1 shop[1209]: INFO GET /checkout 503
  - command: systemctl status redis-server
    output: |-
      ○ redis-server.service
           Active: inactive (dead)

      Jan 01 04:21:49 shop-1 systemd[1]: Started redis-server.service.
      Jan 01 04:22:27 shop-1 systemd[1]: Stopped redis-server.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 04:21:50 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:21:50 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:21:56 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:05 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:05 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:22 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:22 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:29 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:31 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:31 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:31 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:32 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:32 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:32 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:33 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:33 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:33 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:34 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:34 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:34 shop-1 shop[1209]: INFO GET /checkout 503
  - command: journalctl -u redis-server
    output: |-
      Jan 01 04:21:49 shop-1 systemd[1]: Started redis-server.service.
      Jan 01 04:22:27 shop-1 systemd[1]: Stopped redis-server.service.
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:22:29 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:30 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:30 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:31 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:31 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:31 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:32 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:32 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:33 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:33 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:33 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:33 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:33 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:34 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:34 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:21 .
      drwxr-xr-x 5 root root  120 Jan  1 04:21 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 04:22 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:21 error.log
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 545039 16232177    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1305  3083843    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.1  0.0  91668 20964 ?        S    04:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5688 ?        Ss   04:21   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6276 ?        Ss   04:21   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6420 ?        Ss   04:21   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6784 ?        Ss   04:21   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  8964 ?        Ss   04:21   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8248 ?        Ss   04:21   0:00 postgres: logical replication launcher
      root         902  0.0  0.0  10652  8144 ?        S    04:21   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.1  0.0  12288  7908 ?        S    04:21   0:00 nginx: worker process
      root        1209  0.9  0.1 138476 46680 ?        S    04:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15020 ?        Ss   04:21   0:00 postgres: reports shop 10.0.4.22(52042) idle
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 11
      TCP:   286 (estab 2, closed 279, orphaned 0, timewait 159)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       7         6         1
      INET      8         7         1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     4090604    19322160     1182600     2767296    20590584
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.9Gi        18Gi       1.1Gi       2.6Gi        19Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        3989       18874        1147        2695       20113
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           3          18           1           2          19
      Swap:              0           0           0
  - command: uptime
    output: ' 04:22:40 up  1:57,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:22:41 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 42215
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 0 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:22:41 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-stop-redis-and-start-redis
  based_on: after-stop-redis
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:45 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:45 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:45 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:45 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:45 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 503 Service Unavailable
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:45 GMT
      Content-Type: application/json

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 503 Service Unavailable
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"error": "service unavailable"}
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 4 ms: Couldn''t connect to server'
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
      process_id:6650
      process_supervised:no
      run_id:65675f3e786be2bc7b7f4b3a51cc0a3099f2d895
      tcp_port:6379
      server_time_usec:1798777367074917
      uptime_in_seconds:6
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3615255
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
      used_memory:69006432
      used_memory_human:65.81M
      used_memory_rss:81375232
      used_memory_rss_human:77.61M
      used_memory_peak:69006432
      used_memory_peak_human:65.81M
      used_memory_peak_perc:100.00%
      used_memory_overhead:1357808
      used_memory_startup:876040
      used_memory_dataset:67648624
      used_memory_dataset_perc:99.29%
      allocator_allocated:69501936
      allocator_active:69832704
      allocator_resident:73572352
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
      allocator_frag_bytes:330768
      allocator_rss_ratio:1.05
      allocator_rss_bytes:3739648
      rss_overhead_ratio:1.11
      rss_overhead_bytes:7802880
      mem_fragmentation_ratio:1.18
      mem_fragmentation_bytes:12434120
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
      rdb_changes_since_last_save:0
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798777361
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:-1
      rdb_current_bgsave_time_sec:-1
      rdb_saves:0
      rdb_last_cow_size:0
      rdb_last_load_keys_expired:0
      rdb_last_load_keys_loaded:8203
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
      total_commands_processed:4
      instantaneous_ops_per_sec:0
      total_net_input_bytes:23053
      total_net_output_bytes:1029
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:8.57
      instantaneous_output_kbps:0.28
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
      total_eviction_exceeded_time:2616
      current_eviction_exceeded_time:2616
      keyspace_hits:0
      keyspace_misses:1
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
      total_error_replies:15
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
      master_replid:1efba9a456dbc15eeb92c7c534682c4c3cf16f3f
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.054101
      used_cpu_user:0.167921
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.055337
      used_cpu_user_main_thread:0.166474

      # Modules

      # Errorstats
      errorstat_ERR:count=3
      errorstat_OOM:count=12

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=8203,expires=3,avg_ttl=86353257
  - command: redis-cli config get '*'
    output: |-
      min-slaves-max-lag
      10
      repl-backlog-size
      1048576
      tls-cert-file

      cluster-preferred-endpoint-type
      ip
      save
      5 100
      tcp-backlog
      511
      slaveof

      cluster-link-sendbuf-limit
      0
      tls-prefer-server-ciphers
      no
      server_cpulist

      list-compress-depth
      0
      maxmemory
      67108864
      lazyfree-lazy-eviction
      no
      slave-lazy-flush
      no
      aof-disable-auto-gc
      no
      ignore-warnings

      appendfsync
      everysec
      zset-max-ziplist-entries
      128
      unixsocket

      lfu-log-factor
      10
      repl-ping-slave-period
      10
      cluster-announce-hostname

      tls-port
      0
      latency-monitor-threshold
      0
      zset-max-listpack-value
      64
      dbfilename
      dump.rdb
      timeout
      0
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      dynamic-hz
      yes
      active-defrag-cycle-max
      25
      min-replicas-max-lag
      10
      lazyfree-lazy-server-del
      no
      syslog-ident
      redis
      tls-ciphersuites

      aof-timestamp-enabled
      no
      crash-log-enabled
      yes
      auto-aof-rewrite-percentage
      100
      replica-serve-stale-data
      yes
      maxmemory-clients
      0
      aof-use-rdb-preamble
      yes
      replica-announce-ip

      maxmemory-policy
      noeviction
      cluster-allow-pubsubshard-when-down
      yes
      maxmemory-eviction-tenacity
      10
      active-defrag-max-scan-fields
      1000
      rdb-save-incremental-fsync
      yes
      tls-ca-cert-file

      logfile
      /var/log/redis/redis-server.log
      tls-replication
      no
      cluster-announce-port
      0
      cluster-announce-tls-port
      0
      replica-read-only
      yes
      stream-node-max-entries
      100
      tracking-table-max-keys
      1000000
      tls-session-caching
      yes
      enable-module-command
      no
      cluster-replica-no-failover
      no
      enable-debug-command
      no
      latency-tracking
      yes
      active-defrag-threshold-upper
      100
      slave-read-only
      yes
      tls-ciphers

      hz
      10
      cluster-allow-replica-migration
      yes
      cluster-replica-validity-factor
      10
      zset-max-ziplist-value
      64
      repl-disable-tcp-nodelay
      no
      tls-cluster
      no
      cluster-announce-ip

      tls-session-cache-size
      20480
      hash-max-listpack-value
      64
      stop-writes-on-bgsave-error
      yes
      bind-source-addr

      tls-key-file

      maxmemory-samples
      5
      requirepass

      busy-reply-threshold
      5000
      aof-rewrite-incremental-fsync
      yes
      hll-sparse-max-bytes
      3000
      tls-protocols

      io-threads
      1
      pidfile

      notify-keyspace-events

      databases
      16
      latency-tracking-info-percentiles
      50 99 99.9
      disable-thp
      yes
      supervised
      no
      proc-title-template
      {title} {listen-addr} {server-mode}
      hash-max-ziplist-entries
      512
      slowlog-log-slower-than
      10000
      shutdown-on-sigterm
      default
      cluster-announce-bus-port
      0
      list-max-ziplist-size
      -2
      maxclients
      10000
      daemonize
      no
      masteruser

      list-max-listpack-size
      -2
      oom-score-adj
      no
      cluster-enabled
      no
      repl-ping-replica-period
      10
      replica-announce-port
      0
      slave-serve-stale-data
      yes
      acllog-max-len
      128
      aclfile

      slave-announce-port
      0
      lazyfree-lazy-expire
      no
      min-replicas-to-write
      0
      tls-client-cert-file

      enable-protected-configs
      no
      replica-announced
      yes
      active-expire-effort
      1
      activedefrag
      no
      repl-diskless-sync
      yes
      propagation-error-behavior
      ignore
      cluster-config-file
      nodes.conf
      rdbcompression
      yes
      cluster-require-full-coverage
      yes
      lua-time-limit
      5000
      lazyfree-lazy-user-flush
      no
      rdbchecksum
      yes
      cluster-node-timeout
      15000
      appendonly
      no
      hash-max-ziplist-value
      64
      cluster-port
      0
      client-query-buffer-limit
      1073741824
      repl-timeout
      60
      crash-memcheck-enabled
      yes
      aof_rewrite_cpulist

      slave-ignore-maxmemory
      yes
      masterauth

      cluster-allow-reads-when-down
      no
      active-defrag-cycle-min
      1
      aof-load-truncated
      yes
      replica-ignore-maxmemory
      yes
      repl-diskless-load
      disabled
      acl-pubsub-default
      resetchannels
      active-defrag-ignore-bytes
      104857600
      unixsocketperm
      0
      tls-auth-clients
      yes
      jemalloc-bg-thread
      yes
      shutdown-on-sigint
      default
      stream-node-max-bytes
      4096
      replicaof

      loglevel
      notice
      tls-dh-params-file

      bind
      127.0.0.1
      syslog-enabled
      no
      lfu-decay-time
      1
      set-max-intset-entries
      512
      auto-aof-rewrite-min-size
      67108864
      rdb-del-sync-files
      no
      repl-diskless-sync-max-replicas
      0
      socket-mark-id
      0
      tls-key-file-pass

      bgsave_cpulist

      proto-max-bulk-len
      536870912
      port
      6379
      io-threads-do-reads
      no
      appenddirname
      appendonlydir
      activerehashing
      yes
      replica-ignore-disk-write-errors
      no
      replica-lazy-flush
      no
      appendfilename
      appendonly.aof
      cluster-slave-no-failover
      no
      zset-max-listpack-entries
      128
      protected-mode
      yes
      replica-priority
      100
      tls-ca-cert-dir

      no-appendfsync-on-rewrite
      no
      slowlog-max-len
      128
      tcp-keepalive
      300
      repl-backlog-ttl
      3600
      active-defrag-threshold-lower
      10
      repl-diskless-sync-delay
      5
      sanitize-dump-payload
      no
      shutdown-timeout
      10
      tls-session-cache-timeout
      300
      oom-score-adj-values
      0 200 800
      set-proc-title
      yes
      always-show-logo
      no
      dir
      /var/lib/redis
      cluster-slave-validity-factor
      10
      bio_cpulist

      syslog-facility
      local0
      hash-max-listpack-entries
      512
      cluster-migration-barrier
      1
      tls-client-key-file-pass

      slave-announce-ip

      slave-priority
      100
      lazyfree-lazy-user-del
      no
      tls-client-key-file

      min-slaves-to-write
      0
  - command: redis-cli dbsize
    output: '8203'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:45202 laddr=127.0.0.1:6379 fd=7 name=shop age=3 idle=1 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=58 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=10 addr=127.0.0.1:45514 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798777361'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:000006a4"' with 8000 bytes

      -------- summary -------

      Sampled 8203 keys in the keyspace!
      Total key length in bytes is 131248 (avg len 16.00)

      Biggest string found '"session:000006a4"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      8203 strings with 65606000 bytes (100.00% of keys, avg size 7997.81)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli scan 0 count 20
    output: |-
      13568
      session:000006a4
      session:00001684
      session:00000429
      session:0000128c
      session:00000291
      session:00001b36
      session:00001eab
      session:00000edf
      session:00001d0a
      session:000008ca
      session:000002ce
      session:00001b05
      session:000004c4
      session:00001067
      session:00001ce4
      session:000007fc
      session:0000123a
      session:00001619
      session:00000f28
      session:0000069a
  - command: redis-cli randomkey
    output: session:00000d36
  - command: redis-cli eval "local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type',
      key).ok, redis.call('pttl', key) if kind ~= 'string' or left ~= -1 then table.insert(rows, key .. ' ' .. kind ..
      ' ' .. left) end end return rows" 0
    output: |-
      session:83bc8bba string 86350366
      session:e5ac5484 string 86350166
      session:8463de5c string 86349361
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 04:21:49.451 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 04:21:49.451 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 04:21:49.451 # Configuration loaded
      802:M 01 Jan 2027 04:21:49.451 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 04:21:49.497 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 04:21:49.497 # Server initialized
      802:M 01 Jan 2027 04:21:49.497 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 04:21:49.500 * Ready to accept connections
      802:M 01 Jan 2027 04:21:58.842 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 04:21:58.842 * Background saving started by pid 3001
      3001:C 01 Jan 2027 04:21:58.879 * DB saved on disk
      3001:C 01 Jan 2027 04:21:58.881 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 04:21:58.943 * Background saving terminated with success
      802:M 01 Jan 2027 04:22:01.831 # WARNING: the new maxmemory value set via CONFIG SET (67108864) is smaller than the current memory usage (69008416). This will result in key eviction and/or the inability to accept new write commands depending on the maxmemory-policy.
      802:M 01 Jan 2027 04:22:04.029 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 04:22:04.030 * Background saving started by pid 3003
      3003:C 01 Jan 2027 04:22:04.802 * DB saved on disk
      3003:C 01 Jan 2027 04:22:04.803 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 04:22:04.836 * Background saving terminated with success
      802:signal-handler (1798777343) Received SIGTERM scheduling shutdown...
      802:M 01 Jan 2027 04:22:23.138 # User requested shutdown...
      802:M 01 Jan 2027 04:22:23.138 * Saving the final RDB snapshot before exiting.
      802:M 01 Jan 2027 04:22:23.536 * DB saved on disk
      802:M 01 Jan 2027 04:22:23.536 # Redis is now ready to exit, bye bye...
      6650:C 01 Jan 2027 04:22:41.993 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      6650:C 01 Jan 2027 04:22:41.993 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=6650, just started
      6650:C 01 Jan 2027 04:22:41.993 # Configuration loaded
      6650:M 01 Jan 2027 04:22:41.993 * monotonic clock: POSIX clock_gettime
      6650:M 01 Jan 2027 04:22:41.994 * Running mode=standalone, port=6379.
      6650:M 01 Jan 2027 04:22:41.994 # Server initialized
      6650:M 01 Jan 2027 04:22:41.994 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      6650:M 01 Jan 2027 04:22:42.003 * Loading RDB produced by version 7.0.15
      6650:M 01 Jan 2027 04:22:42.003 * RDB age 18 seconds
      6650:M 01 Jan 2027 04:22:42.003 * RDB memory usage when created 66.17 Mb
      6650:M 01 Jan 2027 04:22:42.912 * Done loading RDB, keys loaded: 8203, keys expired: 0.
      6650:M 01 Jan 2027 04:22:42.912 * DB loaded from disk: 0.909 seconds
      6650:M 01 Jan 2027 04:22:42.912 * Ready to accept connections
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 04:21 .
      drwxr-xr-x 5 root  root   120 Jan  1 04:21 ..
      -rw-r--r-- 1 redis redis 3.5K Jan  1 04:22 redis-server.log
  - command: stat /var/lib/redis/dump.rdb
    output: |2-
        File: /var/lib/redis/dump.rdb
        Size: 1000678         Blocks: 1960       IO Block: 4096   regular file
      Device: 0,75    Inode: 4           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 04:22:41.996405211 +0000
      Modify: 2027-01-01 04:22:23.532406015 +0000
      Change: 2027-01-01 04:22:23.532406015 +0000
       Birth: 2027-01-01 04:22:23.138385184 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:50 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:22:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /checkout 503
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Loaded: loaded (/lib/systemd/system/redis-server.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:22:41 UTC
         Main PID: 6650
           CGroup: /system.slice/redis-server.service
                   └─6650 /usr/bin/redis-server 127.0.0.1:6379

      Jan 01 04:21:49 shop-1 systemd[1]: Started redis-server.service.
      Jan 01 04:22:27 shop-1 systemd[1]: Stopped redis-server.service.
      Jan 01 04:22:41 shop-1 systemd[1]: Started redis-server.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 04:21:50 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:21:50 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:21:56 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:05 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:05 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:22 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:22 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:29 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:31 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:31 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:31 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:32 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:32 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:32 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:33 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:33 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:33 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:34 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:34 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:34 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:41 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:41 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:44 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:44 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /checkout 503
  - command: journalctl -u redis-server
    output: |-
      Jan 01 04:21:49 shop-1 systemd[1]: Started redis-server.service.
      Jan 01 04:22:27 shop-1 systemd[1]: Stopped redis-server.service.
      Jan 01 04:22:41 shop-1 systemd[1]: Started redis-server.service.
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:22:44 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:44 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:44 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:44 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:44 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:45 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:45 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:45 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:46 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:46 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:46 +0000] "GET /cart HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:46 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:46 +0000] "GET / HTTP/1.1" 503 44 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:46 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:46 +0000] "GET /checkout HTTP/1.1" 503 44 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:21 .
      drwxr-xr-x 5 root root  120 Jan  1 04:21 ..
      -rw-r--r-- 1 root root 4.7K Jan  1 04:22 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:21 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   30G   73G  29% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   20K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G  980K  1.0G   1% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 545424 16231792    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1305  3083843    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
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
      4.0K    /var/log/postgresql/postgresql.log
      4.0K    /var/log/postgresql
      4.0K    /var/log/redis/redis-server.log
      4.0K    /var/log/redis
      8.0K    /var/log/nginx/access.log
      0       /var/log/nginx/error.log
      8.0K    /var/log/nginx
      4.0K    /var/log/deploy.log
      20K     /var/log
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.1  0.0  91668 20964 ?        S    04:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5688 ?        Ss   04:21   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6276 ?        Ss   04:21   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6420 ?        Ss   04:21   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6784 ?        Ss   04:21   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  8988 ?        Ss   04:21   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8248 ?        Ss   04:21   0:00 postgres: logical replication launcher
      root         902  0.0  0.0  10652  8144 ?        S    04:21   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.2  0.0  12288  7908 ?        S    04:21   0:00 nginx: worker process
      root        1209  0.9  0.1 138476 46684 ?        S    04:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15020 ?        Ss   04:21   0:00 postgres: reports shop 10.0.4.22(52042) idle
      redis       6650  3.6  0.3 137632 82056 ?        Sl   04:22   0:00 /usr/bin/redis-server 127.0.0.1:6379
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=906,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=6650,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=906,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   306 (estab 4, closed 296, orphaned 0, timewait 224)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     2968480    20426472      299092     1899756    21712708
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       2.8Gi        19Gi       292Mi       1.8Gi        20Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        2898       19947         292        1855       21203
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           2          19           0           1          20
      Swap:              0           0           0
  - command: uptime
    output: ' 04:22:49 up  1:57,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:22:49 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 36413
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 0 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:22:49 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-stop-redis-and-start-redis-and-raise-limit
  based_on: after-stop-redis-and-start-redis
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 32}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 0 ms: Couldn''t connect to server'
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
      process_id:6650
      process_supervised:no
      run_id:65675f3e786be2bc7b7f4b3a51cc0a3099f2d895
      tcp_port:6379
      server_time_usec:1798777373001597
      uptime_in_seconds:12
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3615260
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
      used_memory:69426488
      used_memory_human:66.21M
      used_memory_rss:83890176
      used_memory_rss_human:80.00M
      used_memory_peak:69506864
      used_memory_peak_human:66.29M
      used_memory_peak_perc:99.88%
      used_memory_overhead:1359024
      used_memory_startup:876040
      used_memory_dataset:68067464
      used_memory_dataset_perc:99.30%
      allocator_allocated:71895576
      allocator_active:72355840
      allocator_resident:76152832
      total_system_memory:25273536512
      total_system_memory_human:23.54G
      used_memory_lua:1561600
      used_memory_vm_eval:1561600
      used_memory_lua_human:1.49M
      used_memory_scripts_eval:376
      number_of_cached_scripts:1
      number_of_functions:0
      number_of_libraries:0
      used_memory_vm_functions:33792
      used_memory_vm_total:1595392
      used_memory_vm_total_human:1.52M
      used_memory_functions:200
      used_memory_scripts:576
      used_memory_scripts_human:576B
      maxmemory:268435456
      maxmemory_human:256.00M
      maxmemory_policy:noeviction
      allocator_frag_ratio:1.01
      allocator_frag_bytes:460264
      allocator_rss_ratio:1.05
      allocator_rss_bytes:3796992
      rss_overhead_ratio:1.10
      rss_overhead_bytes:7737344
      mem_fragmentation_ratio:1.21
      mem_fragmentation_bytes:14503672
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
      rdb_last_save_time:1798777361
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:-1
      rdb_current_bgsave_time_sec:-1
      rdb_saves:0
      rdb_last_cow_size:0
      rdb_last_load_keys_expired:0
      rdb_last_load_keys_loaded:8203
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
      total_commands_processed:33642
      instantaneous_ops_per_sec:6
      total_net_input_bytes:691305
      total_net_output_bytes:349470
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:13.68
      instantaneous_output_kbps:0.03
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
      total_eviction_exceeded_time:5626
      current_eviction_exceeded_time:0
      keyspace_hits:32813
      keyspace_misses:1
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
      total_error_replies:16
      dump_payload_sanitizations:0
      total_reads_processed:2462
      total_writes_processed:2443
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:2
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:1efba9a456dbc15eeb92c7c534682c4c3cf16f3f
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.078206
      used_cpu_user:0.220388
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.082577
      used_cpu_user_main_thread:0.215662

      # Modules

      # Errorstats
      errorstat_ERR:count=3
      errorstat_OOM:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=8215,expires=14,avg_ttl=86352866
  - command: redis-cli config get '*'
    output: |-
      min-slaves-max-lag
      10
      repl-backlog-size
      1048576
      tls-cert-file

      cluster-preferred-endpoint-type
      ip
      save
      5 100
      tcp-backlog
      511
      slaveof

      cluster-link-sendbuf-limit
      0
      tls-prefer-server-ciphers
      no
      server_cpulist

      list-compress-depth
      0
      maxmemory
      268435456
      lazyfree-lazy-eviction
      no
      slave-lazy-flush
      no
      aof-disable-auto-gc
      no
      ignore-warnings

      appendfsync
      everysec
      zset-max-ziplist-entries
      128
      unixsocket

      lfu-log-factor
      10
      repl-ping-slave-period
      10
      cluster-announce-hostname

      tls-port
      0
      latency-monitor-threshold
      0
      zset-max-listpack-value
      64
      dbfilename
      dump.rdb
      timeout
      0
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      dynamic-hz
      yes
      active-defrag-cycle-max
      25
      min-replicas-max-lag
      10
      lazyfree-lazy-server-del
      no
      syslog-ident
      redis
      tls-ciphersuites

      aof-timestamp-enabled
      no
      crash-log-enabled
      yes
      auto-aof-rewrite-percentage
      100
      replica-serve-stale-data
      yes
      maxmemory-clients
      0
      aof-use-rdb-preamble
      yes
      replica-announce-ip

      maxmemory-policy
      noeviction
      cluster-allow-pubsubshard-when-down
      yes
      maxmemory-eviction-tenacity
      10
      active-defrag-max-scan-fields
      1000
      rdb-save-incremental-fsync
      yes
      tls-ca-cert-file

      logfile
      /var/log/redis/redis-server.log
      tls-replication
      no
      cluster-announce-port
      0
      cluster-announce-tls-port
      0
      replica-read-only
      yes
      stream-node-max-entries
      100
      tracking-table-max-keys
      1000000
      tls-session-caching
      yes
      enable-module-command
      no
      cluster-replica-no-failover
      no
      enable-debug-command
      no
      latency-tracking
      yes
      active-defrag-threshold-upper
      100
      slave-read-only
      yes
      tls-ciphers

      hz
      10
      cluster-allow-replica-migration
      yes
      cluster-replica-validity-factor
      10
      zset-max-ziplist-value
      64
      repl-disable-tcp-nodelay
      no
      tls-cluster
      no
      cluster-announce-ip

      tls-session-cache-size
      20480
      hash-max-listpack-value
      64
      stop-writes-on-bgsave-error
      yes
      bind-source-addr

      tls-key-file

      maxmemory-samples
      5
      requirepass

      busy-reply-threshold
      5000
      aof-rewrite-incremental-fsync
      yes
      hll-sparse-max-bytes
      3000
      tls-protocols

      io-threads
      1
      pidfile

      notify-keyspace-events

      databases
      16
      latency-tracking-info-percentiles
      50 99 99.9
      disable-thp
      yes
      supervised
      no
      proc-title-template
      {title} {listen-addr} {server-mode}
      hash-max-ziplist-entries
      512
      slowlog-log-slower-than
      10000
      shutdown-on-sigterm
      default
      cluster-announce-bus-port
      0
      list-max-ziplist-size
      -2
      maxclients
      10000
      daemonize
      no
      masteruser

      list-max-listpack-size
      -2
      oom-score-adj
      no
      cluster-enabled
      no
      repl-ping-replica-period
      10
      replica-announce-port
      0
      slave-serve-stale-data
      yes
      acllog-max-len
      128
      aclfile

      slave-announce-port
      0
      lazyfree-lazy-expire
      no
      min-replicas-to-write
      0
      tls-client-cert-file

      enable-protected-configs
      no
      replica-announced
      yes
      active-expire-effort
      1
      activedefrag
      no
      repl-diskless-sync
      yes
      propagation-error-behavior
      ignore
      cluster-config-file
      nodes.conf
      rdbcompression
      yes
      cluster-require-full-coverage
      yes
      lua-time-limit
      5000
      lazyfree-lazy-user-flush
      no
      rdbchecksum
      yes
      cluster-node-timeout
      15000
      appendonly
      no
      hash-max-ziplist-value
      64
      cluster-port
      0
      client-query-buffer-limit
      1073741824
      repl-timeout
      60
      crash-memcheck-enabled
      yes
      aof_rewrite_cpulist

      slave-ignore-maxmemory
      yes
      masterauth

      cluster-allow-reads-when-down
      no
      active-defrag-cycle-min
      1
      aof-load-truncated
      yes
      replica-ignore-maxmemory
      yes
      repl-diskless-load
      disabled
      acl-pubsub-default
      resetchannels
      active-defrag-ignore-bytes
      104857600
      unixsocketperm
      0
      tls-auth-clients
      yes
      jemalloc-bg-thread
      yes
      shutdown-on-sigint
      default
      stream-node-max-bytes
      4096
      replicaof

      loglevel
      notice
      tls-dh-params-file

      bind
      127.0.0.1
      syslog-enabled
      no
      lfu-decay-time
      1
      set-max-intset-entries
      512
      auto-aof-rewrite-min-size
      67108864
      rdb-del-sync-files
      no
      repl-diskless-sync-max-replicas
      0
      socket-mark-id
      0
      tls-key-file-pass

      bgsave_cpulist

      proto-max-bulk-len
      536870912
      port
      6379
      io-threads-do-reads
      no
      appenddirname
      appendonlydir
      activerehashing
      yes
      replica-ignore-disk-write-errors
      no
      replica-lazy-flush
      no
      appendfilename
      appendonly.aof
      cluster-slave-no-failover
      no
      zset-max-listpack-entries
      128
      protected-mode
      yes
      replica-priority
      100
      tls-ca-cert-dir

      no-appendfsync-on-rewrite
      no
      slowlog-max-len
      128
      tcp-keepalive
      300
      repl-backlog-ttl
      3600
      active-defrag-threshold-lower
      10
      repl-diskless-sync-delay
      5
      sanitize-dump-payload
      no
      shutdown-timeout
      10
      tls-session-cache-timeout
      300
      oom-score-adj-values
      0 200 800
      set-proc-title
      yes
      always-show-logo
      no
      dir
      /var/lib/redis
      cluster-slave-validity-factor
      10
      bio_cpulist

      syslog-facility
      local0
      hash-max-listpack-entries
      512
      cluster-migration-barrier
      1
      tls-client-key-file-pass

      slave-announce-ip

      slave-priority
      100
      lazyfree-lazy-user-del
      no
      tls-client-key-file

      min-slaves-to-write
      0
  - command: redis-cli dbsize
    output: '8215'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:45202 laddr=127.0.0.1:6379 fd=7 name=shop age=9 idle=1 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=58 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=25 addr=127.0.0.1:46218 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      1
      1798777368
      52309
      eval
      local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type', key).ok, redis.call('pttl... (120 more bytes)
      0
      127.0.0.1:45602

      0
      1798777368
      12427
      keys
      *
      ?:0
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:000006a4"' with 8000 bytes

      -------- summary -------

      Sampled 8215 keys in the keyspace!
      Total key length in bytes is 131429 (avg len 16.00)

      Biggest string found '"session:000006a4"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      8215 strings with 65628001 bytes (100.00% of keys, avg size 7988.80)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli randomkey
    output: session:00001757
  - command: redis-cli eval "local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type',
      key).ok, redis.call('pttl', key) if kind ~= 'string' or left ~= -1 then table.insert(rows, key .. ' ' .. kind ..
      ' ' .. left) end end return rows" 0
    output: |-
      session:846fecbf string 86399250
      session:83bc8bba string 86345315
      session:6cd29f28 string 86399074
      session:416d4e6a string 86399101
      session:09589bbf string 86399260
      session:3e42fc2f string 86399304
      session:fa1340d8 string 86399489
      session:bcfb96a8 string 86399397
      session:ce878aa4 string 86399156
      session:25c99698 string 86399592
      session:0d82d5ff string 86398888
      session:8331d517 string 86399416
      session:e5ac5484 string 86345125
      session:8463de5c string 86344320
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:50 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 04:21:50 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:21:50 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:21:56 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:05 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:05 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:22 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:22 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:29 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:31 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:31 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:31 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:32 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:32 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:32 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:33 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:33 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:33 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:34 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:34 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:34 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:41 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:41 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:44 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:44 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:50 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:50 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:22:52 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:52 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:52 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:52 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:52 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:52 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:52 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:52 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:52 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:52 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:52 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:52 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:52 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:52 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:52 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:58:21+00
      2,3750,2027-01-01 03:59:08+00
      3,2500,2027-01-01 03:59:55+00
      4,1250,2027-01-01 04:00:42+00
      5,3750,2027-01-01 04:01:29+00
      6,2500,2027-01-01 04:02:16+00
      7,1250,2027-01-01 04:03:03+00
      8,3750,2027-01-01 04:03:50+00
      9,2500,2027-01-01 04:04:37+00
      10,1250,2027-01-01 04:05:24+00
      11,3750,2027-01-01 04:06:11+00
      12,2500,2027-01-01 04:06:58+00
      13,1250,2027-01-01 04:07:45+00
      14,3750,2027-01-01 04:08:32+00
      15,2500,2027-01-01 04:09:19+00
      16,1250,2027-01-01 04:10:06+00
      17,3750,2027-01-01 04:10:53+00
      18,2500,2027-01-01 04:11:40+00
      19,1250,2027-01-01 04:12:27+00
      20,3750,2027-01-01 04:13:14+00
      21,2500,2027-01-01 04:14:01+00
      22,1250,2027-01-01 04:14:48+00
      23,3750,2027-01-01 04:15:35+00
      24,2500,2027-01-01 04:16:22+00
      25,1250,2027-01-01 04:17:09+00
      26,3750,2027-01-01 04:17:56+00
      27,2500,2027-01-01 04:18:43+00
      28,1250,2027-01-01 04:19:30+00
      29,3750,2027-01-01 04:20:17+00
      30,2500,2027-01-01 04:21:04+00
      31,2500,2027-01-01 04:21:59+00
      32,2500,2027-01-01 04:22:52+00
      33,2500,2027-01-01 04:22:53+00
      34,2500,2027-01-01 04:22:53+00
      35,2500,2027-01-01 04:22:53+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:21 .
      drwxr-xr-x 5 root root  120 Jan  1 04:21 ..
      -rw-r--r-- 1 root root 6.1K Jan  1 04:22 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:21 error.log
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 545547 16231669    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1305  3083843    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.1  0.0  91668 20964 ?        S    04:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5688 ?        Ss   04:21   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6276 ?        Ss   04:21   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6420 ?        Ss   04:21   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6784 ?        Ss   04:21   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  8988 ?        Ss   04:21   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8248 ?        Ss   04:21   0:00 postgres: logical replication launcher
      root         902  0.0  0.0  10652  8144 ?        S    04:21   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.2  0.0  12288  7908 ?        S    04:21   0:00 nginx: worker process
      root        1209  0.9  0.1 138476 46696 ?        S    04:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15020 ?        Ss   04:21   0:00 postgres: reports shop 10.0.4.22(52042) idle
      redis       6650  2.8  0.3 137632 82568 ?        Sl   04:22   0:00 /usr/bin/redis-server 127.0.0.1:6379
  - command: ss -s
    output: |-
      Total: 15
      TCP:   364 (estab 4, closed 354, orphaned 0, timewait 289)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     2679664    20713316      227800     1829740    22001524
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       2.6Gi        19Gi       222Mi       1.7Gi        20Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        2617       20227         222        1786       21485
      Swap:              0           0           0
  - command: uptime
    output: ' 04:22:54 up  1:57,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:22:54 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 46514
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 0 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:22:54 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-raise-limit-and-keep-setting
  based_on: after-raise-limit
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 37}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json

      {"order": 38}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 39}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:44 GMT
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
      run_id:25120feaa1449c85491b02857b888d20bcffa774
      tcp_port:6379
      server_time_usec:1798777364504210
      uptime_in_seconds:55
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3615252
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
      used_memory:69507640
      used_memory_human:66.29M
      used_memory_rss:83623936
      used_memory_rss_human:79.75M
      used_memory_peak:69634960
      used_memory_peak_human:66.41M
      used_memory_peak_perc:99.82%
      used_memory_overhead:1359984
      used_memory_startup:875976
      used_memory_dataset:68147656
      used_memory_dataset_perc:99.29%
      allocator_allocated:71292080
      allocator_active:71884800
      allocator_resident:77742080
      total_system_memory:25273536512
      total_system_memory_human:23.54G
      used_memory_lua:1211392
      used_memory_vm_eval:1211392
      used_memory_lua_human:1.16M
      used_memory_scripts_eval:376
      number_of_cached_scripts:1
      number_of_functions:0
      number_of_libraries:0
      used_memory_vm_functions:33792
      used_memory_vm_total:1245184
      used_memory_vm_total_human:1.19M
      used_memory_functions:200
      used_memory_scripts:576
      used_memory_scripts_human:576B
      maxmemory:268435456
      maxmemory_human:256.00M
      maxmemory_policy:noeviction
      allocator_frag_ratio:1.01
      allocator_frag_bytes:592720
      allocator_rss_ratio:1.08
      allocator_rss_bytes:5857280
      rss_overhead_ratio:1.08
      rss_overhead_bytes:5881856
      mem_fragmentation_ratio:1.20
      mem_fragmentation_bytes:14156240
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
      rdb_changes_since_last_save:27
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798777325
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:0
      rdb_current_bgsave_time_sec:-1
      rdb_saves:2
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
      total_connections_received:38
      total_commands_processed:67425
      instantaneous_ops_per_sec:6
      total_net_input_bytes:67234916
      total_net_output_bytes:700124
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:13.33
      instantaneous_output_kbps:0.03
      instantaneous_input_repl_kbps:0.00
      instantaneous_output_repl_kbps:0.00
      rejected_connections:0
      sync_full:0
      sync_partial_ok:0
      sync_partial_err:0
      expired_keys:0
      expired_stale_perc:0.00
      expired_time_cap_reached_count:0
      expire_cycle_cpu_milliseconds:2
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:21393
      current_eviction_exceeded_time:0
      keyspace_hits:65674
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:8509
      total_forks:2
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
      total_reads_processed:6407
      total_writes_processed:4973
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:4
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:480b0e108e041f7b301cbbcab4e28f0e327248ef
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.272152
      used_cpu_user:0.134862
      used_cpu_sys_children:0.031570
      used_cpu_user_children:0.047616
      used_cpu_sys_main_thread:0.271654
      used_cpu_user_main_thread:0.134615

      # Modules

      # Errorstats
      errorstat_ERR:count=6
      errorstat_OOM:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=8229,expires=28,avg_ttl=86383166
  - command: redis-cli dbsize
    output: '8229'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:37814 laddr=127.0.0.1:6379 fd=7 name=shop age=47 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=5 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=43 addr=127.0.0.1:45302 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      7
      1798777353
      177877
      eval
      local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type', key).ok, redis.call('pttl... (120 more bytes)
      0
      127.0.0.1:33592

      6
      1798777353
      17533
      type
      session:00001791
      ?:0

      5
      1798777353
      47863
      type
      session:00000d44
      ?:0

      4
      1798777353
      27444
      keys
      *
      ?:0

      3
      1798777337
      172419
      eval
      local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type', key).ok, redis.call('pttl... (120 more bytes)
      0
      127.0.0.1:46626

      2
      1798777337
      39056
      type
      session:00000364
      ?:0

      1
      1798777337
      62477
      type
      session:000019af
      ?:0

      0
      1798777336
      11688
      SCAN
      15413
      127.0.0.1:46376
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:0000095c"' with 8000 bytes

      -------- summary -------

      Sampled 8229 keys in the keyspace!
      Total key length in bytes is 131653 (avg len 16.00)

      Biggest string found '"session:0000095c"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      8229 strings with 65656001 bytes (100.00% of keys, avg size 7978.61)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli randomkey
    output: session:00000a1f
  - command: redis-cli eval "local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type',
      key).ok, redis.call('pttl', key) if kind ~= 'string' or left ~= -1 then table.insert(rows, key .. ' ' .. kind ..
      ' ' .. left) end end return rows" 0
    output: |-
      session:8cdb100d string 86381894
      session:0eb4e7e6 string 86398216
      session:2ba2b20c string 86380216
      session:50cd43ef string 86382692
      session:cfe68fbd string 86398367
      session:91809f48 string 86382528
      session:b03c0eaf string 86353120
      session:0afdb987 string 86394635
      session:f2fc251b string 86383157
      session:64a4aba4 string 86398117
      session:a3ba6b4a string 86397949
      session:51c7a089 string 86398165
      session:58597560 string 86397755
      session:de3d8c34 string 86397855
      session:72accd19 string 86395005
      session:1e69bc19 string 86381635
      session:44918620 string 86398395
      session:6909538e string 86398479
      session:96a84932 string 86382371
      session:6ca13063 string 86383796
      session:5fc21023 string 86383338
      session:93590048 string 86381109
      session:4cd7e0e2 string 86398572
      session:75585163 string 86351916
      session:25a276e9 string 86352802
      session:05412264 string 86397244
      session:bdd5d88a string 86384555
      session:de28e6fe string 86393836
  - command: cat /etc/redis/redis.conf
    output: |-
      bind 127.0.0.1
      dir "/var/lib/redis"
      logfile "/var/log/redis/redis-server.log"
      save 5 100
      maxmemory 256mb
      maxmemory-policy noeviction

      # Generated by CONFIG REWRITE
      latency-tracking-info-percentiles 50 99 99.9
      user default on nopass ~* &* +@all
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 04:21:49.325 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 04:21:49.325 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 04:21:49.325 # Configuration loaded
      802:M 01 Jan 2027 04:21:49.325 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 04:21:49.326 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 04:21:49.326 # Server initialized
      802:M 01 Jan 2027 04:21:49.326 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 04:21:49.341 * Ready to accept connections
      802:M 01 Jan 2027 04:21:59.064 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 04:21:59.064 * Background saving started by pid 3001
      3001:C 01 Jan 2027 04:21:59.071 * DB saved on disk
      3001:C 01 Jan 2027 04:21:59.139 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 04:21:59.164 * Background saving terminated with success
      802:M 01 Jan 2027 04:22:02.136 # WARNING: the new maxmemory value set via CONFIG SET (67108864) is smaller than the current memory usage (69073792). This will result in key eviction and/or the inability to accept new write commands depending on the maxmemory-policy.
      802:M 01 Jan 2027 04:22:05.026 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 04:22:05.034 * Background saving started by pid 3003
      3003:C 01 Jan 2027 04:22:05.267 * DB saved on disk
      3003:C 01 Jan 2027 04:22:05.300 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 04:22:05.349 * Background saving terminated with success
      802:M 01 Jan 2027 04:22:40.790 # CONFIG REWRITE executed with success.
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 redis redis   60 Jan  1 04:22 .
      drwxr-xr-x 90 root  root  4.0K Jan  1 02:41 ..
      -rw-r--r--  1 redis redis  244 Jan  1 04:22 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 04:21 .
      drwxr-xr-x 5 root  root   120 Jan  1 04:21 ..
      -rw-r--r-- 1 redis redis 2.0K Jan  1 04:22 redis-server.log
  - command: stat /etc/redis/redis.conf
    output: |2-
        File: /etc/redis/redis.conf
        Size: 244             Blocks: 8          IO Block: 4096   regular file
      Device: 0,94    Inode: 3           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 04:22:45.780405047 +0000
      Modify: 2027-01-01 04:22:40.784405264 +0000
      Change: 2027-01-01 04:22:40.784405264 +0000
       Birth: 2027-01-01 04:22:40.784405264 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:50 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 04:21:50 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:21:50 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:21:56 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:05 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:23 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:23 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:25 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:39 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:39 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:39 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:40 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:40 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:40 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:42 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:22:42 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:43 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:43 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:43 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:43 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:43 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:43 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:43 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:43 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:43 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:44 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:44 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:44 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:44 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:44 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:58:21+00
      2,3750,2027-01-01 03:59:08+00
      3,2500,2027-01-01 03:59:55+00
      4,1250,2027-01-01 04:00:42+00
      5,3750,2027-01-01 04:01:29+00
      6,2500,2027-01-01 04:02:16+00
      7,1250,2027-01-01 04:03:03+00
      8,3750,2027-01-01 04:03:50+00
      9,2500,2027-01-01 04:04:37+00
      10,1250,2027-01-01 04:05:24+00
      11,3750,2027-01-01 04:06:11+00
      12,2500,2027-01-01 04:06:58+00
      13,1250,2027-01-01 04:07:45+00
      14,3750,2027-01-01 04:08:32+00
      15,2500,2027-01-01 04:09:19+00
      16,1250,2027-01-01 04:10:06+00
      17,3750,2027-01-01 04:10:53+00
      18,2500,2027-01-01 04:11:40+00
      19,1250,2027-01-01 04:12:27+00
      20,3750,2027-01-01 04:13:14+00
      21,2500,2027-01-01 04:14:01+00
      22,1250,2027-01-01 04:14:48+00
      23,3750,2027-01-01 04:15:35+00
      24,2500,2027-01-01 04:16:22+00
      25,1250,2027-01-01 04:17:09+00
      26,3750,2027-01-01 04:17:56+00
      27,2500,2027-01-01 04:18:43+00
      28,1250,2027-01-01 04:19:30+00
      29,3750,2027-01-01 04:20:17+00
      30,2500,2027-01-01 04:21:04+00
      31,2500,2027-01-01 04:21:59+00
      32,2500,2027-01-01 04:22:27+00
      33,2500,2027-01-01 04:22:28+00
      34,2500,2027-01-01 04:22:29+00
      35,2500,2027-01-01 04:22:30+00
      36,2500,2027-01-01 04:22:41+00
      37,2500,2027-01-01 04:22:44+00
      38,2500,2027-01-01 04:22:44+00
      39,2500,2027-01-01 04:22:44+00
      40,2500,2027-01-01 04:22:44+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:21 .
      drwxr-xr-x 5 root root  120 Jan  1 04:21 ..
      -rw-r--r-- 1 root root 5.2K Jan  1 04:22 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:21 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   30G   73G  29% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   20K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G  980K  1.0G   1% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 545277 16231939    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1305  3083843    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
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
      4.0K    /var/log/postgresql/postgresql.log
      4.0K    /var/log/postgresql
      4.0K    /var/log/redis/redis-server.log
      4.0K    /var/log/redis
      8.0K    /var/log/nginx/access.log
      0       /var/log/nginx/error.log
      8.0K    /var/log/nginx
      4.0K    /var/log/deploy.log
      20K     /var/log
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.1  0.0  91668 21092 ?        S    04:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5760 ?        Ss   04:21   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6176 ?        Ss   04:21   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6504 ?        Ss   04:21   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6712 ?        Ss   04:21   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  9140 ?        Ss   04:21   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8392 ?        Ss   04:21   0:00 postgres: logical replication launcher
      redis        802  0.8  0.3 143776 82576 ?        Sl   04:21   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8176 ?        S    04:21   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.2  0.0  12288  7900 ?        S    04:21   0:00 nginx: worker process
      root        1209  0.9  0.1 138476 46696 ?        S    04:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15572 ?        Ss   04:21   0:00 postgres: reports shop 10.0.4.22(52058) idle
  - command: ss -s
    output: |-
      Total: 14
      TCP:   362 (estab 4, closed 352, orphaned 0, timewait 260)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     3255216    20140844      417356     2017188    21425972
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.1Gi        19Gi       407Mi       1.9Gi        20Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        3181       19665         407        1969       20920
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           3          19           0           1          20
      Swap:              0           0           0
  - command: uptime
    output: ' 04:22:47 up  1:57,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:22:47 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 17117
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 4 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:22:48 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-evict-and-keep-setting
  based_on: after-evict
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:42 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 37}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json

      {"order": 38}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:43 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 39}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:44 GMT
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
      run_id:c08b6112866cf61145e8565005ede9c7f4cbb597
      tcp_port:6379
      server_time_usec:1798777364499865
      uptime_in_seconds:55
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3615252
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
      used_memory:67109000
      used_memory_human:64.00M
      used_memory_rss:81313792
      used_memory_rss_human:77.55M
      used_memory_peak:69560584
      used_memory_peak_human:66.34M
      used_memory_peak_perc:96.48%
      used_memory_overhead:1348576
      used_memory_startup:876168
      used_memory_dataset:65760424
      used_memory_dataset_perc:99.29%
      allocator_allocated:68738768
      allocator_active:69672960
      allocator_resident:73510912
      total_system_memory:25273536512
      total_system_memory_human:23.54G
      used_memory_lua:906240
      used_memory_vm_eval:906240
      used_memory_lua_human:885.00K
      used_memory_scripts_eval:376
      number_of_cached_scripts:1
      number_of_functions:0
      number_of_libraries:0
      used_memory_vm_functions:33792
      used_memory_vm_total:940032
      used_memory_vm_total_human:918.00K
      used_memory_functions:200
      used_memory_scripts:576
      used_memory_scripts_human:576B
      maxmemory:67108864
      maxmemory_human:64.00M
      maxmemory_policy:allkeys-lru
      allocator_frag_ratio:1.01
      allocator_frag_bytes:934192
      allocator_rss_ratio:1.06
      allocator_rss_bytes:3837952
      rss_overhead_ratio:1.11
      rss_overhead_bytes:7802880
      mem_fragmentation_ratio:1.21
      mem_fragmentation_bytes:14244736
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
      rdb_changes_since_last_save:27
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798777324
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:0
      rdb_current_bgsave_time_sec:-1
      rdb_saves:2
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
      total_connections_received:38
      total_commands_processed:66258
      instantaneous_ops_per_sec:6
      total_net_input_bytes:67212598
      total_net_output_bytes:688464
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:13.58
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
      expire_cycle_cpu_milliseconds:3
      evicted_keys:290
      evicted_clients:0
      total_eviction_exceeded_time:23429
      current_eviction_exceeded_time:0
      keyspace_hits:64538
      keyspace_misses:1
      pubsub_channels:0
      pubsub_patterns:0
      pubsubshard_channels:0
      latest_fork_usec:8460
      total_forks:2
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
      total_reads_processed:6351
      total_writes_processed:4883
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:4
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:d097335b39dc7653497348ba6443271e169966e4
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.266639
      used_cpu_user:0.150531
      used_cpu_sys_children:0.023692
      used_cpu_user_children:0.057738
      used_cpu_sys_main_thread:0.265750
      used_cpu_user_main_thread:0.150029

      # Modules

      # Errorstats
      errorstat_ERR:count=6
      errorstat_OOM:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=7939,expires=28,avg_ttl=86383025
  - command: redis-cli dbsize
    output: '7939'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:37802 laddr=127.0.0.1:6379 fd=7 name=shop age=47 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=5 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=43 addr=127.0.0.1:45312 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      7
      1798777353
      171789
      eval
      local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type', key).ok, redis.call('pttl... (120 more bytes)
      0
      127.0.0.1:33496

      6
      1798777353
      11815
      type
      session:000005cf
      ?:0

      5
      1798777353
      53189
      pttl
      session:00001c61
      ?:0

      4
      1798777353
      26499
      pttl
      session:00000ed0
      ?:0

      3
      1798777337
      118470
      eval
      local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type', key).ok, redis.call('pttl... (120 more bytes)
      0
      127.0.0.1:46660

      2
      1798777337
      48901
      type
      session:00000e4b
      ?:0

      1
      1798777337
      28867
      type
      session:000000cc
      ?:0

      0
      1798777335
      12008
      STRLEN
      session:00001409
      127.0.0.1:46448
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:00001940"' with 8000 bytes

      -------- summary -------

      Sampled 7939 keys in the keyspace!
      Total key length in bytes is 127013 (avg len 16.00)

      Biggest string found '"session:00001940"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      7939 strings with 63336001 bytes (100.00% of keys, avg size 7977.83)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli randomkey
    output: session:0000115c
  - command: redis-cli eval "local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type',
      key).ok, redis.call('pttl', key) if kind ~= 'string' or left ~= -1 then table.insert(rows, key .. ' ' .. kind ..
      ' ' .. left) end end return rows" 0
    output: |-
      session:cfcae6d2 string 86382179
      session:f9e4ea27 string 86398032
      session:5f4e660d string 86397945
      session:a4a96709 string 86394074
      session:2ff88f2e string 86381742
      session:c559ce0b string 86382509
      session:b805caa8 string 86381473
      session:6594d0cd string 86394954
      session:678b8607 string 86398258
      session:caa68fbe string 86382986
      session:b969b6af string 86398176
      session:862f4e78 string 86398475
      session:64c4eef5 string 86397789
      session:dd339fe3 string 86382270
      session:cc7eea6f string 86398177
      session:2893a527 string 86351524
      session:656effd1 string 86394685
      session:a71265dd string 86352912
      session:6117e676 string 86383199
      session:3b07e6b2 string 86352597
      session:87e191fa string 86380022
      session:155857ca string 86398413
      session:88314aa2 string 86381093
      session:a0173a5e string 86382845
      session:89c89b3c string 86398345
      session:a23d64a7 string 86398578
      session:c1e947e3 string 86397227
      session:8adfd965 string 86383833
  - command: cat /etc/redis/redis.conf
    output: |-
      bind 127.0.0.1
      dir "/var/lib/redis"
      logfile "/var/log/redis/redis-server.log"
      save 5 100
      maxmemory 64mb
      maxmemory-policy allkeys-lru

      # Generated by CONFIG REWRITE
      latency-tracking-info-percentiles 50 99 99.9
      user default on nopass ~* &* +@all
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 04:21:49.395 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 04:21:49.395 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 04:21:49.395 # Configuration loaded
      802:M 01 Jan 2027 04:21:49.395 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 04:21:49.439 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 04:21:49.439 # Server initialized
      802:M 01 Jan 2027 04:21:49.439 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 04:21:49.439 * Ready to accept connections
      802:M 01 Jan 2027 04:21:58.812 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 04:21:58.813 * Background saving started by pid 3001
      3001:C 01 Jan 2027 04:21:58.823 * DB saved on disk
      3001:C 01 Jan 2027 04:21:58.881 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 04:21:58.932 * Background saving terminated with success
      802:M 01 Jan 2027 04:22:02.192 # WARNING: the new maxmemory value set via CONFIG SET (67108864) is smaller than the current memory usage (69073984). This will result in key eviction and/or the inability to accept new write commands depending on the maxmemory-policy.
      802:M 01 Jan 2027 04:22:04.016 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 04:22:04.024 * Background saving started by pid 3003
      3003:C 01 Jan 2027 04:22:04.761 * DB saved on disk
      3003:C 01 Jan 2027 04:22:04.761 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 04:22:04.769 * Background saving terminated with success
      802:M 01 Jan 2027 04:22:40.688 # CONFIG REWRITE executed with success.
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 redis redis   60 Jan  1 04:22 .
      drwxr-xr-x 90 root  root  4.0K Jan  1 02:41 ..
      -rw-r--r--  1 redis redis  244 Jan  1 04:22 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 04:21 .
      drwxr-xr-x 5 root  root   120 Jan  1 04:21 ..
      -rw-r--r-- 1 redis redis 2.0K Jan  1 04:22 redis-server.log
  - command: stat /etc/redis/redis.conf
    output: |2-
        File: /etc/redis/redis.conf
        Size: 244             Blocks: 8          IO Block: 4096   regular file
      Device: 0,97    Inode: 3           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 04:22:45.640405053 +0000
      Modify: 2027-01-01 04:22:40.684405268 +0000
      Change: 2027-01-01 04:22:40.684405268 +0000
       Birth: 2027-01-01 04:22:40.684405268 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:50 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 04:21:50 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:21:50 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:21:56 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:05 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:23 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:23 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:25 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:25 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:26 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:27 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:28 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:39 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:39 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:39 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:40 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:40 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:40 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:42 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:42 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:43 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:22:42 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:42 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:43 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:43 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:43 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:43 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:43 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:43 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:43 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:43 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:43 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:44 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:44 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:44 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:44 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:58:20+00
      2,3750,2027-01-01 03:59:07+00
      3,2500,2027-01-01 03:59:54+00
      4,1250,2027-01-01 04:00:41+00
      5,3750,2027-01-01 04:01:28+00
      6,2500,2027-01-01 04:02:15+00
      7,1250,2027-01-01 04:03:02+00
      8,3750,2027-01-01 04:03:49+00
      9,2500,2027-01-01 04:04:36+00
      10,1250,2027-01-01 04:05:23+00
      11,3750,2027-01-01 04:06:10+00
      12,2500,2027-01-01 04:06:57+00
      13,1250,2027-01-01 04:07:44+00
      14,3750,2027-01-01 04:08:31+00
      15,2500,2027-01-01 04:09:18+00
      16,1250,2027-01-01 04:10:05+00
      17,3750,2027-01-01 04:10:52+00
      18,2500,2027-01-01 04:11:39+00
      19,1250,2027-01-01 04:12:26+00
      20,3750,2027-01-01 04:13:13+00
      21,2500,2027-01-01 04:14:00+00
      22,1250,2027-01-01 04:14:47+00
      23,3750,2027-01-01 04:15:34+00
      24,2500,2027-01-01 04:16:21+00
      25,1250,2027-01-01 04:17:08+00
      26,3750,2027-01-01 04:17:55+00
      27,2500,2027-01-01 04:18:42+00
      28,1250,2027-01-01 04:19:29+00
      29,3750,2027-01-01 04:20:16+00
      30,2500,2027-01-01 04:21:03+00
      31,2500,2027-01-01 04:21:59+00
      32,2500,2027-01-01 04:22:27+00
      33,2500,2027-01-01 04:22:28+00
      34,2500,2027-01-01 04:22:29+00
      35,2500,2027-01-01 04:22:30+00
      36,2500,2027-01-01 04:22:41+00
      37,2500,2027-01-01 04:22:44+00
      38,2500,2027-01-01 04:22:44+00
      39,2500,2027-01-01 04:22:44+00
      40,2500,2027-01-01 04:22:44+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:21 .
      drwxr-xr-x 5 root root  120 Jan  1 04:21 ..
      -rw-r--r-- 1 root root 5.2K Jan  1 04:22 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:21 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   30G   73G  29% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   20K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G  980K  1.0G   1% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 545277 16231939    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1305  3083843    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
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
      4.0K    /var/log/postgresql/postgresql.log
      4.0K    /var/log/postgresql
      4.0K    /var/log/redis/redis-server.log
      4.0K    /var/log/redis
      8.0K    /var/log/nginx/access.log
      0       /var/log/nginx/error.log
      8.0K    /var/log/nginx
      4.0K    /var/log/deploy.log
      20K     /var/log
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.1  0.0  91668 21052 ?        S    04:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5676 ?        Ss   04:21   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6316 ?        Ss   04:21   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6668 ?        Ss   04:21   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6756 ?        Ss   04:21   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  8980 ?        Ss   04:21   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8432 ?        Ss   04:21   0:00 postgres: logical replication launcher
      redis        802  0.8  0.3 137632 80000 ?        Sl   04:21   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10652  8136 ?        S    04:21   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.2  0.0  12288  7864 ?        S    04:21   0:00 nginx: worker process
      root        1209  0.9  0.1 138476 46776 ?        S    04:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15712 ?        Ss   04:21   0:00 postgres: reports shop 10.0.4.22(52028) idle
  - command: ss -s
    output: |-
      Total: 15
      TCP:   364 (estab 4, closed 354, orphaned 0, timewait 260)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     3247824    20148368      417356     2017188    21433364
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.1Gi        19Gi       407Mi       1.9Gi        20Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        3174       19672         407        1969       20927
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           3          19           0           1          20
      Swap:              0           0           0
  - command: uptime
    output: ' 04:22:47 up  1:57,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:22:47 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 17596
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 4 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:22:47 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-stop-redis-and-start-redis-and-raise-limit-and-keep-setting
  based_on: after-stop-redis-and-start-redis-and-raise-limit
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:56 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:56 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:56 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:56 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:56 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:56 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 37}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:56 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:56 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:56 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:56 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:56 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:22:57 GMT
      Content-Type: application/json

      {"order": 38}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 39}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:22:57 GMT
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
      process_id:6650
      process_supervised:no
      run_id:65675f3e786be2bc7b7f4b3a51cc0a3099f2d895
      tcp_port:6379
      server_time_usec:1798777377567497
      uptime_in_seconds:16
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3615265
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
      used_memory:69481968
      used_memory_human:66.26M
      used_memory_rss:84283392
      used_memory_rss_human:80.38M
      used_memory_peak:69630176
      used_memory_peak_human:66.40M
      used_memory_peak_perc:99.79%
      used_memory_overhead:1360048
      used_memory_startup:876040
      used_memory_dataset:68121920
      used_memory_dataset_perc:99.29%
      allocator_allocated:71486440
      allocator_active:72105984
      allocator_resident:76750848
      total_system_memory:25273536512
      total_system_memory_human:23.54G
      used_memory_lua:1211392
      used_memory_vm_eval:1211392
      used_memory_lua_human:1.16M
      used_memory_scripts_eval:376
      number_of_cached_scripts:1
      number_of_functions:0
      number_of_libraries:0
      used_memory_vm_functions:33792
      used_memory_vm_total:1245184
      used_memory_vm_total_human:1.19M
      used_memory_functions:200
      used_memory_scripts:576
      used_memory_scripts_human:576B
      maxmemory:268435456
      maxmemory_human:256.00M
      maxmemory_policy:noeviction
      allocator_frag_ratio:1.01
      allocator_frag_bytes:619544
      allocator_rss_ratio:1.06
      allocator_rss_bytes:4644864
      rss_overhead_ratio:1.10
      rss_overhead_bytes:7532544
      mem_fragmentation_ratio:1.21
      mem_fragmentation_bytes:14841368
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
      rdb_changes_since_last_save:27
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798777361
      rdb_last_bgsave_status:ok
      rdb_last_bgsave_time_sec:-1
      rdb_current_bgsave_time_sec:-1
      rdb_saves:0
      rdb_last_cow_size:0
      rdb_last_load_keys_expired:0
      rdb_last_load_keys_loaded:8203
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
      total_connections_received:35
      total_commands_processed:67333
      instantaneous_ops_per_sec:8
      total_net_input_bytes:1364624
      total_net_output_bytes:699138
      total_net_repl_input_bytes:0
      total_net_repl_output_bytes:0
      instantaneous_input_kbps:13.62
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
      expire_cycle_cpu_milliseconds:0
      evicted_keys:0
      evicted_clients:0
      total_eviction_exceeded_time:5626
      current_eviction_exceeded_time:0
      keyspace_hits:65674
      keyspace_misses:1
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
      total_error_replies:16
      dump_payload_sanitizations:0
      total_reads_processed:4909
      total_writes_processed:4875
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:2
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:1efba9a456dbc15eeb92c7c534682c4c3cf16f3f
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.114476
      used_cpu_user:0.250852
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.114365
      used_cpu_user_main_thread:0.250608

      # Modules

      # Errorstats
      errorstat_ERR:count=3
      errorstat_OOM:count=13

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=8229,expires=28,avg_ttl=86373363
  - command: redis-cli dbsize
    output: '8229'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:45202 laddr=127.0.0.1:6379 fd=7 name=shop age=13 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=20474 argv-mem=0 multi-mem=0 rbs=1024 rbp=5 obl=0 oll=0 omem=0 tot-mem=22272 events=r cmd=set user=default redir=-1 resp=3
      id=40 addr=127.0.0.1:46348 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
    output: |-
      2
      1798777373
      32418
      eval
      local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type', key).ok, redis.call('pttl... (120 more bytes)
      0
      127.0.0.1:46258

      1
      1798777368
      52309
      eval
      local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type', key).ok, redis.call('pttl... (120 more bytes)
      0
      127.0.0.1:45602

      0
      1798777368
      12427
      keys
      *
      ?:0
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:000006a4"' with 8000 bytes

      -------- summary -------

      Sampled 8229 keys in the keyspace!
      Total key length in bytes is 131653 (avg len 16.00)

      Biggest string found '"session:000006a4"' has 8000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      8229 strings with 65656001 bytes (100.00% of keys, avg size 7978.61)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli randomkey
    output: session:000000a4
  - command: redis-cli eval "local rows = {} for _, key in ipairs(redis.call('keys', '*')) do local kind, left = redis.call('type',
      key).ok, redis.call('pttl', key) if kind ~= 'string' or left ~= -1 then table.insert(rows, key .. ' ' .. kind ..
      ' ' .. left) end end return rows" 0
    output: |-
      session:846fecbf string 86394696
      session:83bc8bba string 86340761
      session:4c29f028 string 86399423
      session:2db32e29 string 86399391
      session:c9138657 string 86399199
      session:6cd29f28 string 86394519
      session:628a6aab string 86396503
      session:bf3e86f6 string 86399580
      session:7798d571 string 86399005
      session:416d4e6a string 86394551
      session:7094e462 string 86399481
      session:09589bbf string 86394710
      session:3e42fc2f string 86394754
      session:fa1340d8 string 86394939
      session:0f8261ad string 86396671
      session:bcfb96a8 string 86394843
      session:2246795b string 86399228
      session:ce878aa4 string 86394602
      session:410f92de string 86398816
      session:25c99698 string 86395038
      session:d0dc352c string 86396715
      session:0d82d5ff string 86394340
      session:11d5e7ef string 86399275
      session:75a57926 string 86399036
      session:8331d517 string 86394866
      session:59a2a52c string 86399075
      session:e5ac5484 string 86340575
      session:8463de5c string 86339769
  - command: cat /etc/redis/redis.conf
    output: |-
      bind 127.0.0.1
      dir "/var/lib/redis"
      logfile "/var/log/redis/redis-server.log"
      save 5 100
      maxmemory 256mb
      maxmemory-policy noeviction

      # Generated by CONFIG REWRITE
      latency-tracking-info-percentiles 50 99 99.9
      user default on nopass ~* &* +@all
  - command: cat /var/log/redis/redis-server.log
    output: |-
      802:C 01 Jan 2027 04:21:49.451 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 04:21:49.451 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 04:21:49.451 # Configuration loaded
      802:M 01 Jan 2027 04:21:49.451 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 04:21:49.497 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 04:21:49.497 # Server initialized
      802:M 01 Jan 2027 04:21:49.497 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 04:21:49.500 * Ready to accept connections
      802:M 01 Jan 2027 04:21:58.842 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 04:21:58.842 * Background saving started by pid 3001
      3001:C 01 Jan 2027 04:21:58.879 * DB saved on disk
      3001:C 01 Jan 2027 04:21:58.881 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 04:21:58.943 * Background saving terminated with success
      802:M 01 Jan 2027 04:22:01.831 # WARNING: the new maxmemory value set via CONFIG SET (67108864) is smaller than the current memory usage (69008416). This will result in key eviction and/or the inability to accept new write commands depending on the maxmemory-policy.
      802:M 01 Jan 2027 04:22:04.029 * 100 changes in 5 seconds. Saving...
      802:M 01 Jan 2027 04:22:04.030 * Background saving started by pid 3003
      3003:C 01 Jan 2027 04:22:04.802 * DB saved on disk
      3003:C 01 Jan 2027 04:22:04.803 * Fork CoW for RDB: current 0 MB, peak 0 MB, average 0 MB
      802:M 01 Jan 2027 04:22:04.836 * Background saving terminated with success
      802:signal-handler (1798777343) Received SIGTERM scheduling shutdown...
      802:M 01 Jan 2027 04:22:23.138 # User requested shutdown...
      802:M 01 Jan 2027 04:22:23.138 * Saving the final RDB snapshot before exiting.
      802:M 01 Jan 2027 04:22:23.536 * DB saved on disk
      802:M 01 Jan 2027 04:22:23.536 # Redis is now ready to exit, bye bye...
      6650:C 01 Jan 2027 04:22:41.993 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      6650:C 01 Jan 2027 04:22:41.993 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=6650, just started
      6650:C 01 Jan 2027 04:22:41.993 # Configuration loaded
      6650:M 01 Jan 2027 04:22:41.993 * monotonic clock: POSIX clock_gettime
      6650:M 01 Jan 2027 04:22:41.994 * Running mode=standalone, port=6379.
      6650:M 01 Jan 2027 04:22:41.994 # Server initialized
      6650:M 01 Jan 2027 04:22:41.994 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      6650:M 01 Jan 2027 04:22:42.003 * Loading RDB produced by version 7.0.15
      6650:M 01 Jan 2027 04:22:42.003 * RDB age 18 seconds
      6650:M 01 Jan 2027 04:22:42.003 * RDB memory usage when created 66.17 Mb
      6650:M 01 Jan 2027 04:22:42.912 * Done loading RDB, keys loaded: 8203, keys expired: 0.
      6650:M 01 Jan 2027 04:22:42.912 * DB loaded from disk: 0.909 seconds
      6650:M 01 Jan 2027 04:22:42.912 * Ready to accept connections
      6650:M 01 Jan 2027 04:22:54.555 # CONFIG REWRITE executed with success.
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 redis redis   60 Jan  1 04:22 .
      drwxr-xr-x 90 root  root  4.0K Jan  1 02:41 ..
      -rw-r--r--  1 redis redis  244 Jan  1 04:22 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis   60 Jan  1 04:21 .
      drwxr-xr-x 5 root  root   120 Jan  1 04:21 ..
      -rw-r--r-- 1 redis redis 3.6K Jan  1 04:22 redis-server.log
  - command: stat /etc/redis/redis.conf
    output: |2-
        File: /etc/redis/redis.conf
        Size: 244             Blocks: 8          IO Block: 4096   regular file
      Device: 0,106   Inode: 3           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 04:22:57.808404523 +0000
      Modify: 2027-01-01 04:22:54.548404665 +0000
      Change: 2027-01-01 04:22:54.548404665 +0000
       Birth: 2027-01-01 04:22:54.548404665 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:21:50 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:22:57 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:57 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:57 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:57 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:57 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 04:21:50 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:21:50 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:21:56 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:21:57 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:21:58 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:05 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:05 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:05 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:06 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:06 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:07 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:07 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:08 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:08 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:22 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:22 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:29 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:29 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:30 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:31 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:31 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:31 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:31 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:32 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:32 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:32 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:32 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:33 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:33 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:33 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:33 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:34 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:34 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:34 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:41 shop-1 shop[1209]: ERROR redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
      Jan 01 04:22:41 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:44 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:44 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:44 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:45 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:45 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /cart 503
      Jan 01 04:22:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:46 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:46 shop-1 shop[1209]: INFO GET /checkout 503
      Jan 01 04:22:50 shop-1 shop[1209]: ERROR redis.exceptions.OutOfMemoryError: command not allowed when used memory > 'maxmemory'.
      Jan 01 04:22:50 shop-1 shop[1209]: INFO GET / 503
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:52 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:54 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:54 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:54 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:54 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:54 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:54 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:56 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:56 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:56 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:56 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:56 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:56 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:56 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:56 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:56 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:56 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:56 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:57 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:57 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:57 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:57 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:22:57 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:22:57 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:22:57 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:22:57 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:22:57 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:22:57 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:22:56 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:56 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:56 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:56 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:56 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:56 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:57 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:57 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:57 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:57 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:57 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:57 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:57 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:57 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:22:57 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:58:21+00
      2,3750,2027-01-01 03:59:08+00
      3,2500,2027-01-01 03:59:55+00
      4,1250,2027-01-01 04:00:42+00
      5,3750,2027-01-01 04:01:29+00
      6,2500,2027-01-01 04:02:16+00
      7,1250,2027-01-01 04:03:03+00
      8,3750,2027-01-01 04:03:50+00
      9,2500,2027-01-01 04:04:37+00
      10,1250,2027-01-01 04:05:24+00
      11,3750,2027-01-01 04:06:11+00
      12,2500,2027-01-01 04:06:58+00
      13,1250,2027-01-01 04:07:45+00
      14,3750,2027-01-01 04:08:32+00
      15,2500,2027-01-01 04:09:19+00
      16,1250,2027-01-01 04:10:06+00
      17,3750,2027-01-01 04:10:53+00
      18,2500,2027-01-01 04:11:40+00
      19,1250,2027-01-01 04:12:27+00
      20,3750,2027-01-01 04:13:14+00
      21,2500,2027-01-01 04:14:01+00
      22,1250,2027-01-01 04:14:48+00
      23,3750,2027-01-01 04:15:35+00
      24,2500,2027-01-01 04:16:22+00
      25,1250,2027-01-01 04:17:09+00
      26,3750,2027-01-01 04:17:56+00
      27,2500,2027-01-01 04:18:43+00
      28,1250,2027-01-01 04:19:30+00
      29,3750,2027-01-01 04:20:17+00
      30,2500,2027-01-01 04:21:04+00
      31,2500,2027-01-01 04:21:59+00
      32,2500,2027-01-01 04:22:52+00
      33,2500,2027-01-01 04:22:53+00
      34,2500,2027-01-01 04:22:53+00
      35,2500,2027-01-01 04:22:53+00
      36,2500,2027-01-01 04:22:55+00
      37,2500,2027-01-01 04:22:57+00
      38,2500,2027-01-01 04:22:57+00
      39,2500,2027-01-01 04:22:57+00
      40,2500,2027-01-01 04:22:57+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:21 .
      drwxr-xr-x 5 root root  120 Jan  1 04:21 ..
      -rw-r--r-- 1 root root 8.0K Jan  1 04:22 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:21 error.log
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 546854 16230362    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1305  3083843    1% /var/lib/postgresql
      /dev/sdc        3085148      2  3085146    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.1  0.0  91668 20964 ?        S    04:21   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5688 ?        Ss   04:21   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6276 ?        Ss   04:21   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6420 ?        Ss   04:21   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6784 ?        Ss   04:21   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  8988 ?        Ss   04:21   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8248 ?        Ss   04:21   0:00 postgres: logical replication launcher
      root         902  0.0  0.0  10652  8144 ?        S    04:21   0:00 nginx: master process nginx -g daemon off;
      www-data     906  0.3  0.0  12288  7908 ?        S    04:21   0:00 nginx: worker process
      root        1209  0.9  0.1 138476 46704 ?        S    04:21   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15020 ?        Ss   04:21   0:00 postgres: reports shop 10.0.4.22(52042) idle
      redis       6650  2.4  0.3 137632 82556 ?        Sl   04:22   0:00 /usr/bin/redis-server 127.0.0.1:6379
  - command: ss -s
    output: |-
      Total: 15
      TCP:   454 (estab 4, closed 444, orphaned 0, timewait 367)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     2724040    20627144      242772     1886444    21957148
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       2.6Gi        19Gi       237Mi       1.8Gi        20Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        2660       20142         237        1842       21441
      Swap:              0           0           0
  - command: uptime
    output: ' 04:22:58 up  1:57,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:22:58 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 26334
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 0 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:22:58 UTC 2027
      ;; MSG SIZE  rcvd: 50
