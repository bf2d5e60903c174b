format: 1
name: outside-probe-fails
title: The outside probe fails
level: intermediate
briefing: You are on call for https://shop.example.com, and have a root shell on its host, shop-1. There nginx passes
  requests to the service shop, which keeps products and orders in PostgreSQL and sessions in Redis. Its pages are /,
  /products, /cart, /checkout and /health. `deploy history` lists its releases, and `deploy rollback` goes back one.
alert:
  name: ProbeFailed
  service: shop
  priority: P1
  summary: The outside probe of https://shop.example.com has failed for five minutes. The shop reports no errors.
events:
- after_seconds: 60
  kind: complaint
  text: 'A customer writes: my browser will not open your site, and shows a red warning.'
- after_seconds: 120
  kind: red_herring
  text: The platform team says that it cannot be the certificate, which was renewed on time.
- after_seconds: 240
  kind: update_request
  text: Support asks what to tell customers, and when they will next hear from you.
- after_seconds: 360
  kind: alert
  text: 'TrafficDropped: the shop gets a twentieth of its usual requests.'
- after_seconds: 720
  kind: update_request
  text: 'The duty manager asks for an update: what is known, and what is being done?'
hints:
- text: Make the probe's request yourself, with curl.
  cost: 5
- text: Compare the certificate that is served with the one on the disk.
- text: The renewed certificate was never loaded. Reload nginx.
  cost: 20
answer:
  culprit: The expired certificate that nginx still served
  spellings:
  - expired certificate
  - expired cert
  - old certificate
  - old cert
  - stale cert
  - stale certificate
  - nginx reload
  - nginx reloaded
  - certificate reloaded
  - certificate loaded
  category: certificate
  explanation: The certificate was renewed on the disk, but nginx reads it only when it starts or is reloaded, so it served
    the old one until that expired. Looking at the file says that all is well. Only a handshake shows what customers get.
good_path:
- curl -i https://shop.example.com/
- openssl s_client -connect shop.example.com:443
- nginx -T
- openssl x509 -noout -subject -dates -in /etc/nginx/tls/shop.pem
- systemctl reload nginx
- curl -i https://shop.example.com/
staged: Recorded from real nginx, PostgreSQL and Redis servers and a small real shop, on which each action was really
  applied. systemctl and journalctl were small scripts that stood in for systemd, so their own lines are staged, as are
  the older line of the release history, the earlier orders, the load average and the disks' names. A small stand-in was
  the name server. The recorder left its own processes out of ps, replaced the path of Python, and removed the version
  of the kernel. Each branch began on a fresh host, so times differ between states. After an action, only the requests,
  the system and the part at fault were recorded again. The story, its alerts and its hints are model-written.
actions:
- name: reload-nginx
  verdict: right
  why: nginx then read the renewed certificate.
  commands:
  - systemctl reload nginx
  - systemctl restart nginx
  moves:
  - before: opening
    after: after-reload-nginx
  - before: after-roll-back
    after: after-roll-back-and-reload-nginx
  - before: after-remove-certificate
- name: restart-shop
  verdict: useless
  why: TLS ends at nginx. The shop never sees the certificate.
  commands:
  - systemctl restart shop
  moves:
  - before: opening
- name: roll-back
  verdict: useless
  why: No release of the shop has a part in TLS.
  commands:
  - deploy rollback
  - deploy 2.3.0
  - ln -sfn /srv/shop/releases/2.3.0 /srv/shop/current && systemctl restart shop
  moves:
  - before: opening
    after: after-roll-back
    output: 2027-01-01 03:10:56 deployed shop 2.3.0
- name: remove-certificate
  verdict: harmful
  why: That file was the renewed certificate. Without it, nginx can be neither reloaded nor started.
  commands:
  - rm /etc/nginx/tls/shop.pem
  moves:
  - before: opening
    after: after-remove-certificate
states:
- name: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      curl: (60) SSL certificate problem: certificate has expired
      More details here: https://curl.se/docs/sslcerts.html

      curl failed to verify the legitimacy of the server and therefore could not
      establish a secure connection to it. To learn more about this situation and
      how to fix it, please visit the web page mentioned above.
  - command: curl -sSi https://shop.example.com/health
    output: |-
      curl: (60) SSL certificate problem: certificate has expired
      More details here: https://curl.se/docs/sslcerts.html

      curl failed to verify the legitimacy of the server and therefore could not
      establish a secure connection to it. To learn more about this situation and
      how to fix it, please visit the web page mentioned above.
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      curl: (60) SSL certificate problem: certificate has expired
      More details here: https://curl.se/docs/sslcerts.html

      curl failed to verify the legitimacy of the server and therefore could not
      establish a secure connection to it. To learn more about this situation and
      how to fix it, please visit the web page mentioned above.
  - command: curl -sSi https://shop.example.com/products
    output: |-
      curl: (60) SSL certificate problem: certificate has expired
      More details here: https://curl.se/docs/sslcerts.html

      curl failed to verify the legitimacy of the server and therefore could not
      establish a secure connection to it. To learn more about this situation and
      how to fix it, please visit the web page mentioned above.
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      curl: (60) SSL certificate problem: certificate has expired
      More details here: https://curl.se/docs/sslcerts.html

      curl failed to verify the legitimacy of the server and therefore could not
      establish a secure connection to it. To learn more about this situation and
      how to fix it, please visit the web page mentioned above.
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      curl: (60) SSL certificate problem: certificate has expired
      More details here: https://curl.se/docs/sslcerts.html

      curl failed to verify the legitimacy of the server and therefore could not
      establish a secure connection to it. To learn more about this situation and
      how to fix it, please visit the web page mentioned above.
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:09:38 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:09:38 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:09:40 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:09:40 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:09:41 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:09:42 GMT
      Content-Type: application/json

      {"order": 2}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:44 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 3}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:09:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 0 ms: Couldn''t connect to server'
  - command: openssl s_client -connect shop.example.com:443
    output: |-
      depth=1 CN = Example CA
      verify return:1
      depth=0 CN = shop.example.com
      verify error:num=10:certificate has expired
      notAfter=Jan  1 03:00:00 2027 GMT
      verify return:1
      depth=0 CN = shop.example.com
      notAfter=Jan  1 03:00:00 2027 GMT
      verify return:1
      CONNECTED(00000003)
      ---
      Certificate chain
       0 s:CN = shop.example.com
         i:CN = Example CA
         a:PKEY: id-ecPublicKey, 256 (bit); sigalg: ecdsa-with-SHA256
         v:NotBefore: Oct  3 03:00:00 2026 GMT; NotAfter: Jan  1 03:00:00 2027 GMT
      ---
      Server certificate
      -----BEGIN CERTIFICATE-----
      MIIBgDCCASagAwIBAgIDTxpxMAoGCCqGSM49BAMCMBUxEzARBgNVBAMMCkV4YW1w
      bGUgQ0EwHhcNMjYxMDAzMDMwMDAwWhcNMjcwMTAxMDMwMDAwWjAbMRkwFwYDVQQD
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE7Ewr
      IE/lg/zFatt2BaUUDh2l3Dg7mJSW299bd3qeOEhiAwxsg0koQujHmGIxxOd0bX8I
      SsiI1KFFrBB8V6FmcKNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUXzSHQCle5+VviEa3SxLVlxi3xVcwHwYDVR0jBBgwFoAUGeQEQF1d
      EUqAHAYjXQQ1ofWF+aowCgYIKoZIzj0EAwIDSAAwRQIhALDEmjhFwr+8yU7wPj6c
      ArIU9gHjFNhWP75MQaD9cZ37AiBSH8f2W6lXBrrVk3NlA7zTgoGjVdVW19cq6PzL
      yWxIJA==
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
      Verification error: certificate has expired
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
          Session-ID: 737AB1537F7583B95499064FE6A489F0C8B002923E7ADC8CE98BF0B6E2CE4127
          Session-ID-ctx:
          Master-Key: AA661D0AD16A0AB578C4B7501B73A27726CC7D831CB8A36CB722D250DFDD72F692674D43A278A86D74B38804915A5443
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - bc f7 60 32 a5 5f e3 34-bf 1a 21 92 6d 44 6e 04   ..`2._.4..!.mDn.
          0010 - bd d9 3a 6b 68 c0 0d 30-b4 04 50 08 5d a4 de 82   ..:kh..0..P.]...
          0020 - dc 4c eb 65 ae ec 09 5e-f4 d1 d4 c9 40 10 ba e8   .L.e...^....@...
          0030 - 0b 77 74 6d 8f 52 dd a0-11 af 5c ba 3e 20 5a 31   .wtm.R....\.> Z1
          0040 - 9a 43 2a 38 e4 1c 79 8b-e0 81 97 22 08 8e 3d 4c   .C*8..y...."..=L
          0050 - 4e 61 79 26 95 85 18 4b-1f b4 1e 74 5b d3 2f 76   Nay&...K...t[./v
          0060 - a3 0b 8e 54 88 ec d3 de-7f 2c 95 2e 11 d4 c7 c2   ...T.....,......
          0070 - f2 51 5f 0c c6 62 65 cb-d3 eb da e3 97 cc 3a 0e   .Q_..be.......:.
          0080 - 03 f5 31 f7 f7 67 2c 40-03 e6 e2 5a 28 01 36 05   ..1..g,@...Z(.6.
          0090 - cd 94 2b b3 5c 02 66 1d-86 46 51 75 6a ec cc 98   ..+.\.f..FQuj...
          00a0 - e2 5f 1c 42 1c 0b 2a 46-b1 88 75 2d 58 aa 82 d5   ._.B..*F..u-X...
          00b0 - 0c 98 d8 9f f2 11 1b 7a-84 2c a6 af 6d 8d af 87   .......z.,..m...
          00c0 - ea 02 7a f8 db d5 29 bd-c5 28 b6 c2 ab b7 68 0b   ..z...)..(....h.

          Start Time: 1798772995
          Timeout   : 7200 (sec)
          Verify return code: 10 (certificate has expired)
          Extended master secret: yes
      ---
      DONE
  - command: openssl s_client -connect shop.example.com:443 2>/dev/null | openssl x509 -noout -subject -issuer -dates
      -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Oct  3 03:00:00 2026 GMT
      notAfter=Jan  1 03:00:00 2027 GMT
      serial=4F1A71
      SHA1 Fingerprint=92:65:F6:85:71:E5:F9:31:19:ED:59:5F:21:6A:3A:EA:F9:3C:00:FE
      X509v3 Subject Alternative Name:
          DNS:shop.example.com
  - command: openssl s_client -connect shop.example.com:443 2>/dev/null | openssl x509 -noout -text
    output: |-
      Certificate:
          Data:
              Version: 3 (0x2)
              Serial Number: 5184113 (0x4f1a71)
              Signature Algorithm: ecdsa-with-SHA256
              Issuer: CN = Example CA
              Validity
                  Not Before: Oct  3 03:00:00 2026 GMT
                  Not After : Jan  1 03:00:00 2027 GMT
              Subject: CN = shop.example.com
              Subject Public Key Info:
                  Public Key Algorithm: id-ecPublicKey
                      Public-Key: (256 bit)
                      pub:
                          04:ec:4c:2b:20:4f:e5:83:fc:c5:6a:db:76:05:a5:
                          14:0e:1d:a5:dc:38:3b:98:94:96:db:df:5b:77:7a:
                          9e:38:48:62:03:0c:6c:83:49:28:42:e8:c7:98:62:
                          31:c4:e7:74:6d:7f:08:4a:c8:88:d4:a1:45:ac:10:
                          7c:57:a1:66:70
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      5F:34:87:40:29:5E:E7:E5:6F:88:46:B7:4B:12:D5:97:18:B7:C5:57
                  X509v3 Authority Key Identifier:
                      19:E4:04:40:5D:5D:11:4A:80:1C:06:23:5D:04:35:A1:F5:85:F9:AA
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:45:02:21:00:b0:c4:9a:38:45:c2:bf:bc:c9:4e:f0:3e:3e:
              9c:02:b2:14:f6:01:e3:14:d8:56:3f:be:4c:41:a0:fd:71:9d:
              fb:02:20:52:1f:c7:f6:5b:a9:57:06:ba:d5:93:73:65:03:bc:
              d3:82:81:a3:55:d5:56:d7:d7:2a:e8:fc:cb:c9:6c:48:24
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec 31 03:00:00 2026 GMT
      notAfter=Mar 31 03:00:00 2027 GMT
      serial=4F1A72
      SHA1 Fingerprint=3D:C4:74:D2:FB:2B:F9:A5:08:F5:26:B9:19:C7:28:9A:A1:8A:CE:64
      X509v3 Subject Alternative Name:
          DNS:shop.example.com
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -text
    output: |-
      Certificate:
          Data:
              Version: 3 (0x2)
              Serial Number: 5184114 (0x4f1a72)
              Signature Algorithm: ecdsa-with-SHA256
              Issuer: CN = Example CA
              Validity
                  Not Before: Dec 31 03:00:00 2026 GMT
                  Not After : Mar 31 03:00:00 2027 GMT
              Subject: CN = shop.example.com
              Subject Public Key Info:
                  Public Key Algorithm: id-ecPublicKey
                      Public-Key: (256 bit)
                      pub:
                          04:ec:4c:2b:20:4f:e5:83:fc:c5:6a:db:76:05:a5:
                          14:0e:1d:a5:dc:38:3b:98:94:96:db:df:5b:77:7a:
                          9e:38:48:62:03:0c:6c:83:49:28:42:e8:c7:98:62:
                          31:c4:e7:74:6d:7f:08:4a:c8:88:d4:a1:45:ac:10:
                          7c:57:a1:66:70
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      5F:34:87:40:29:5E:E7:E5:6F:88:46:B7:4B:12:D5:97:18:B7:C5:57
                  X509v3 Authority Key Identifier:
                      19:E4:04:40:5D:5D:11:4A:80:1C:06:23:5D:04:35:A1:F5:85:F9:AA
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:45:02:20:77:06:b5:2c:e9:f1:ef:14:80:8c:c9:cb:6c:ee:
              fe:08:df:0f:d3:a8:aa:43:98:03:c4:8d:9e:7d:0d:90:6c:96:
              02:21:00:f1:9c:1a:22:98:ae:75:c7:f1:6b:88:e1:2f:98:01:
              0f:57:82:ed:1b:fc:97:ea:b0:00:ea:6f:7b:a1:a2:fd:46
  - command: ls -lah /etc/nginx/tls
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root  80 Jan  1 03:08 .
      drwxr-xr-x 4 root root 100 Jan  1 03:08 ..
      -rw------- 1 root root 241 Jan  1 03:08 shop.key
      -rw-r--r-- 1 root root 583 Jan  1 03:09 shop.pem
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
      ,,716,,,,,,,,2027-01-01 03:08:42.666031+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6083
      ,,718,,10,postgres,,,,,2027-01-01 03:08:42.766659+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6083
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,44438,2027-01-01 03:09:18.03758+00,,2027-01-01 03:09:18.082418+00,2027-01-01 03:09:18.083657+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6083
      16384,shop,6083,,10,postgres,psql,127.0.0.1,,35058,2027-01-01 03:10:00.672916+00,2027-01-01 03:10:00.721228+00,2027-01-01 03:10:00.721228+00,2027-01-01 03:10:00.72123+00,,,active,,730,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6083
      ,,713,,,,,,,,2027-01-01 03:08:42.570525+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6083
      ,,712,,,,,,,,2027-01-01 03:08:42.514045+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6083
      ,,715,,,,,,,,2027-01-01 03:08:42.63835+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6083
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:10:01.239495+00,0/193A9D8,f,shop,2027-01-01 03:08:42.44425+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/39,6087,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/39,,,,,4/39,6087,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,12,5280,0,0,480,0,0,0,480,0,480,480,,,,,0,0,0,0,90112,24576
      16398,public,orders,2,0,0,0,4,0,0,0,4,0,4,4,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,14,7634279
      16384,shop,-1,14,7814503
      1,template1,-1,14,7471619
      4,template0,-1,14,7471619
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
      000000010000000000000001,16777216,2027-01-01 03:10:02+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
  - command: psql --csv -c "select * from pg_stat_replication"
    output: pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,backend_xmin,state,sent_lsn,write_lsn,flush_lsn,replay_lsn,write_lag,flush_lag,replay_lag,sync_priority,sync_state,reply_time
  - command: psql --csv -c "select * from pg_stat_archiver"
    output: |-
      archived_count,last_archived_wal,last_archived_time,failed_count,last_failed_wal,last_failed_time,stats_reset
      0,,,0,,,2027-01-01 03:08:21.167326+00
  - command: psql --csv -c "select * from pg_prepared_xacts"
    output: transaction,gid,prepared,owner,database
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,90,1215,329,229,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,5,0,87,1670,1779,837,0,0,0,0,0,0,0,,,0,0,185.477,100.952,0,1,0,0,0,
      16384,shop,2,64,0,20,10382,11282,4381,579,20,0,0,0,0,0,,,0,0,12942.565,77.453,600.975,31,0,0,0,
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
      2027-01-01 03:08:42.422 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:08:42.422 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:08:42.422 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:08:42.422 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:08:42.571 GMT [714] LOG:  database system was shut down at 2027-01-01 03:08:38 GMT
      2027-01-01 03:08:42.765 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:08:44.012 GMT [723] postgres@shop FATAL:  database "shop" does not exist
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
      drwx------  4 postgres postgres  100 Jan  1 03:08 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 03:08 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 03:08 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 03:08 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 03:08 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 03:08 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 03:08 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 03:08 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 03:08 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 03:08 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:08 .
      drwx------ 19 postgres postgres 540 Jan  1 03:08 ..
      -rw-------  1 postgres postgres 16M Jan  1 03:10 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:08 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 03:08 .
      drwxr-xr-x 5 root     root     120 Jan  1 03:08 ..
      -rw------- 1 postgres postgres 714 Jan  1 03:08 postgresql.log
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
      run_id:ff1bffe888497371f3eb1f691b067b69e0957cb8
      tcp_port:6379
      server_time_usec:1798773008939699
      uptime_in_seconds:83
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3610896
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
      used_memory:1066616
      used_memory_human:1.02M
      used_memory_rss:12324864
      used_memory_rss_human:11.75M
      used_memory_peak:1066616
      used_memory_peak_human:1.02M
      used_memory_peak_perc:100.23%
      used_memory_overhead:896168
      used_memory_startup:876008
      used_memory_dataset:170448
      used_memory_dataset_perc:89.42%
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
      rss_overhead_ratio:2.63
      rss_overhead_bytes:7639040
      mem_fragmentation_ratio:11.81
      mem_fragmentation_bytes:11281240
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
      rdb_changes_since_last_save:12
      rdb_bgsave_in_progress:0
      rdb_last_save_time:1798772925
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
      total_commands_processed:16
      instantaneous_ops_per_sec:1
      total_net_input_bytes:23053
      total_net_output_bytes:395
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
      total_reads_processed:20
      total_writes_processed:16
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:1
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:beb179c1ae486c675d8ee9f870f60d2005af6e23
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.043679
      used_cpu_user:0.062811
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.044034
      used_cpu_user_main_thread:0.062381

      # Modules

      # Errorstats
      errorstat_ERR:count=3

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=12,expires=11,avg_ttl=86374086
  - command: redis-cli config get '*'
    output: |-
      client-query-buffer-limit
      1073741824
      maxmemory-eviction-tenacity
      10
      jemalloc-bg-thread
      yes
      crash-memcheck-enabled
      yes
      maxmemory
      67108864
      shutdown-on-sigint
      default
      list-max-listpack-size
      -2
      tls-client-key-file

      min-replicas-to-write
      0
      list-compress-depth
      0
      lazyfree-lazy-eviction
      no
      cluster-allow-replica-migration
      yes
      unixsocket

      tls-auth-clients
      yes
      hz
      10
      tls-session-cache-timeout
      300
      slave-read-only
      yes
      repl-ping-replica-period
      10
      repl-diskless-sync-delay
      5
      syslog-ident
      redis
      shutdown-on-sigterm
      default
      disable-thp
      yes
      active-defrag-ignore-bytes
      104857600
      no-appendfsync-on-rewrite
      no
      activerehashing
      yes
      repl-diskless-load
      disabled
      cluster-announce-bus-port
      0
      always-show-logo
      no
      latency-tracking
      yes
      oom-score-adj
      no
      replica-lazy-flush
      no
      tls-ca-cert-dir

      slave-ignore-maxmemory
      yes
      cluster-migration-barrier
      1
      shutdown-timeout
      10
      tls-cluster
      no
      lazyfree-lazy-expire
      no
      replica-priority
      100
      tls-ciphers

      zset-max-ziplist-entries
      128
      cluster-node-timeout
      15000
      stop-writes-on-bgsave-error
      yes
      loglevel
      notice
      repl-backlog-ttl
      3600
      set-max-intset-entries
      512
      repl-timeout
      60
      cluster-preferred-endpoint-type
      ip
      notify-keyspace-events

      latency-tracking-info-percentiles
      50 99 99.9
      set-proc-title
      yes
      active-expire-effort
      1
      repl-disable-tcp-nodelay
      no
      replica-announce-ip

      tls-key-file

      dbfilename
      dump.rdb
      masterauth

      aof-use-rdb-preamble
      yes
      lazyfree-lazy-user-del
      no
      save
      5 100
      repl-backlog-size
      1048576
      tls-cert-file

      active-defrag-max-scan-fields
      1000
      replica-ignore-disk-write-errors
      no
      bio_cpulist

      slaveof

      io-threads
      1
      cluster-enabled
      no
      replica-read-only
      yes
      repl-diskless-sync
      yes
      proc-title-template
      {title} {listen-addr} {server-mode}
      replica-announced
      yes
      active-defrag-threshold-lower
      10
      busy-reply-threshold
      5000
      proto-max-bulk-len
      536870912
      rdbchecksum
      yes
      min-slaves-max-lag
      10
      cluster-announce-tls-port
      0
      maxmemory-samples
      5
      appendonly
      no
      daemonize
      no
      aof_rewrite_cpulist

      hash-max-listpack-value
      64
      cluster-port
      0
      ignore-warnings

      enable-debug-command
      no
      dynamic-hz
      yes
      lazyfree-lazy-user-flush
      no
      repl-diskless-sync-max-replicas
      0
      syslog-facility
      local0
      tls-session-caching
      yes
      supervised
      no
      tls-ca-cert-file

      auto-aof-rewrite-min-size
      67108864
      syslog-enabled
      no
      slowlog-log-slower-than
      10000
      maxmemory-policy
      noeviction
      bgsave_cpulist

      tls-key-file-pass

      tls-replication
      no
      zset-max-listpack-entries
      128
      stream-node-max-bytes
      4096
      tls-protocols

      min-replicas-max-lag
      10
      slave-lazy-flush
      no
      tls-client-key-file-pass

      appendfilename
      appendonly.aof
      aof-rewrite-incremental-fsync
      yes
      appenddirname
      appendonlydir
      cluster-slave-no-failover
      no
      lua-time-limit
      5000
      latency-monitor-threshold
      0
      cluster-allow-reads-when-down
      no
      server_cpulist

      crash-log-enabled
      yes
      zset-max-listpack-value
      64
      list-max-ziplist-size
      -2
      slave-announce-ip

      hll-sparse-max-bytes
      3000
      tls-ciphersuites

      enable-protected-configs
      no
      tls-session-cache-size
      20480
      replica-announce-port
      0
      slave-priority
      100
      sanitize-dump-payload
      no
      auto-aof-rewrite-percentage
      100
      bind-source-addr

      replica-serve-stale-data
      yes
      cluster-require-full-coverage
      yes
      cluster-announce-ip

      logfile
      /var/log/redis/redis-server.log
      maxmemory-clients
      0
      bind
      127.0.0.1
      appendfsync
      everysec
      slave-announce-port
      0
      stream-node-max-entries
      100
      rdbcompression
      yes
      zset-max-ziplist-value
      64
      lfu-log-factor
      10
      socket-mark-id
      0
      tls-client-cert-file

      databases
      16
      rdb-save-incremental-fsync
      yes
      cluster-replica-validity-factor
      10
      tls-port
      0
      oom-score-adj-values
      0 200 800
      cluster-announce-hostname

      min-slaves-to-write
      0
      hash-max-ziplist-entries
      512
      aof-load-truncated
      yes
      io-threads-do-reads
      no
      cluster-slave-validity-factor
      10
      cluster-announce-port
      0
      aclfile

      pidfile

      hash-max-listpack-entries
      512
      masteruser

      tls-dh-params-file

      maxclients
      10000
      active-defrag-threshold-upper
      100
      slave-serve-stale-data
      yes
      tcp-keepalive
      300
      acllog-max-len
      128
      dir
      /var/lib/redis
      tracking-table-max-keys
      1000000
      tls-prefer-server-ciphers
      no
      enable-module-command
      no
      unixsocketperm
      0
      lfu-decay-time
      1
      replicaof

      hash-max-ziplist-value
      64
      propagation-error-behavior
      ignore
      active-defrag-cycle-max
      25
      cluster-config-file
      nodes.conf
      lazyfree-lazy-server-del
      no
      cluster-link-sendbuf-limit
      0
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      aof-timestamp-enabled
      no
      protected-mode
      yes
      rdb-del-sync-files
      no
      repl-ping-slave-period
      10
      port
      6379
      timeout
      0
      slowlog-max-len
      128
      tcp-backlog
      511
      replica-ignore-maxmemory
      yes
      requirepass

      cluster-replica-no-failover
      no
      acl-pubsub-default
      resetchannels
      activedefrag
      no
      cluster-allow-pubsubshard-when-down
      yes
      active-defrag-cycle-min
      1
      aof-disable-auto-gc
      no
  - command: redis-cli dbsize
    output: '12'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:58806 laddr=127.0.0.1:6379 fd=7 name=shop age=50 idle=15 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=10 addr=127.0.0.1:43746 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798772925'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:9818df1f"' with 2000 bytes

      -------- summary -------

      Sampled 12 keys in the keyspace!
      Total key length in bytes is 181 (avg len 15.08)

      Biggest string found '"session:9818df1f"' has 2000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      12 strings with 22001 bytes (100.00% of keys, avg size 1833.42)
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
      802:C 01 Jan 2027 03:08:45.992 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:08:45.992 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:08:45.992 # Configuration loaded
      802:M 01 Jan 2027 03:08:45.992 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:08:45.993 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:08:45.993 # Server initialized
      802:M 01 Jan 2027 03:08:45.993 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:08:46.084 * Ready to accept connections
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
           Active: active (running) since Fri 2027-01-01 03:08:52 UTC
         Main PID: 1206
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Active: active (running) since Fri 2027-01-01 03:08:48 UTC
         Main PID: 902
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Active: active (running) since Fri 2027-01-01 03:08:40 UTC
         Main PID: 702
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Active: active (running) since Fri 2027-01-01 03:08:45 UTC
         Main PID: 802
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:08:52,369 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:08:52,509 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:09:16,792 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:09:19,104 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:19,893 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:20,450 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:21,222 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:22,155 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:23,254 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:38,368 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:38,906 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:40,020 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:40,945 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:41,885 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:42,940 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:44,178 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:45,172 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:46,620 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:48,390 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:49,392 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:50,731 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:52,301 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:53,150 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:54,732 shop-1 shop[1206]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: |-
      2027-01-01 03:08:48,370 shop-1 systemd[1]: Started nginx.service.
      2027-01-01 03:09:24,228 shop-1 systemd[1]: Reloaded nginx.service.
  - command: journalctl -u postgresql
    output: |-
      2027-01-01 03:08:40,714 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:08:42.417 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:08:42.417 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u redis-server
    output: '2027-01-01 03:08:45,072 shop-1 systemd[1]: Started redis-server.service.'
  - command: deploy history
    output: |-
      2026-12-25 19:51:15 deployed shop 2.3.0
      2027-01-01 03:09:17 deployed shop 2.4.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 19:51:15 deployed shop 2.3.0
      2027-01-01 03:09:17 deployed shop 2.4.0
  - command: cat /var/log/nginx/error.log
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:09:19 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:19 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:20 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:21 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:22 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:23 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:44 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:45 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:46 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:48 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:49 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:50 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:52 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:53 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:54 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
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
      -rw-r--r-- 1 root root 1.4K Jan  1 03:09 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:08 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   16K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Inodes IUsed   IFree IUse% Mounted on
      tmpfs          3085148    10 3085138    1% /srv
      tmpfs          3085148     9 3085139    1% /var/log
      tmpfs          3085148  1306 3083842    1% /var/lib/postgresql
      tmpfs          3085148     1 3085147    1% /var/lib/redis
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
      postgres     702  0.0  0.0  91668 20964 ?        S    03:08   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5592 ?        Ss   03:08   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6080 ?        Ss   03:08   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6248 ?        Ss   03:08   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6748 ?        Ss   03:08   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  8932 ?        Ss   03:08   0:00 postgres: autovacuum launcher
      postgres     718  0.0  0.0  93096  8124 ?        Ss   03:08   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12420 ?        Rl   03:08   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8368 ?        S    03:08   0:00 nginx: master process nginx -g daemon off;
      root        1206  0.4  0.1 138476 46816 ?        S    03:08   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15804 ?        Ss   03:09   0:00 postgres: reports shop 10.0.4.22(44438) idle
      www-data    3004  0.0  0.0  12356  8040 ?        S    03:09   0:00 nginx: worker process
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=3004,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=3004,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1206,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 13
      TCP:   545 (estab 4, closed 535, orphaned 0, timewait 84)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.2Gi        16Gi       1.5Gi       3.5Gi        18Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:10:17 UTC 2027
  - command: hostname
    output: shop-1
  - command: whoami
    output: root
  - command: getent hosts shop.example.com
    output: 127.0.0.1       localhost shop-1 shop.example.com
- name: after-reload-nginx
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:22 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:23 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 5}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:28 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:29 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:29 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:31 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:31 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:32 GMT
      Content-Type: application/json

      {"order": 6}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:34 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:34 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:36 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 7}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:37 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 8}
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
         v:NotBefore: Dec 31 03:00:00 2026 GMT; NotAfter: Mar 31 03:00:00 2027 GMT
      ---
      Server certificate
      -----BEGIN CERTIFICATE-----
      MIIBgDCCASagAwIBAgIDTxpyMAoGCCqGSM49BAMCMBUxEzARBgNVBAMMCkV4YW1w
      bGUgQ0EwHhcNMjYxMjMxMDMwMDAwWhcNMjcwMzMxMDMwMDAwWjAbMRkwFwYDVQQD
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE7Ewr
      IE/lg/zFatt2BaUUDh2l3Dg7mJSW299bd3qeOEhiAwxsg0koQujHmGIxxOd0bX8I
      SsiI1KFFrBB8V6FmcKNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUXzSHQCle5+VviEa3SxLVlxi3xVcwHwYDVR0jBBgwFoAUGeQEQF1d
      EUqAHAYjXQQ1ofWF+aowCgYIKoZIzj0EAwIDSAAwRQIgdwa1LOnx7xSAjMnLbO7+
      CN8P06iqQ5gDxI2efQ2QbJYCIQDxnBoimK51x/FriOEvmAEPV4LtG/yX6rAA6m97
      oaL9Rg==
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
          Session-ID: FF69C13E8184D9FB2218DD22FB610A9EB820C8FDFBCB3C628CDBC422B9AB3835
          Session-ID-ctx:
          Master-Key: DFE4CA7BE9FFBBE629B5A2BF3573A3D4CB0CD25EF297C30831270CB4B70EA14870AB5B57E8A125D8B60201B7AE2620C6
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - 7c ec cb 36 1b 7f 03 b5-d8 d2 77 ca 55 5a 2c 19   |..6......w.UZ,.
          0010 - 16 24 35 de 6f 7d 52 6a-51 0e 2c 03 b2 64 96 aa   .$5.o}RjQ.,..d..
          0020 - c5 f4 1b d2 07 94 ac 7d-96 0e db 3a 4b 08 6d 69   .......}...:K.mi
          0030 - 54 cb b8 e1 da ec 7d 38-e7 1e df 05 fc 31 fc 39   T.....}8.....1.9
          0040 - 08 4d 7f bd a3 4d 54 b9-66 dc 78 c3 53 96 5c c4   .M...MT.f.x.S.\.
          0050 - 68 41 05 da da 72 99 f7-47 53 3c 15 58 35 32 13   hA...r..GS<.X52.
          0060 - 56 9d e3 93 bf f9 bb ba-c3 88 80 70 5b db 53 00   V..........p[.S.
          0070 - 31 d7 18 56 9f 53 5d 83-f0 12 85 40 4a 1b 32 40   1..V.S]....@J.2@
          0080 - 55 26 a3 c1 a8 c6 3a a6-00 8d 01 53 db 83 86 60   U&....:....S...`
          0090 - b9 00 26 63 b3 27 9a 0c-d8 9c 3c 2d 21 76 9a 7f   ..&c.'....<-!v..
          00a0 - e5 a9 88 60 5a 83 73 6a-60 68 e5 80 47 dc a2 7c   ...`Z.sj`h..G..|
          00b0 - b5 56 56 00 c2 d1 00 22-fd 77 fd 88 23 48 a7 f8   .VV....".w..#H..
          00c0 - 41 3a 9f 13 4c 7e 35 f9-aa fd b2 bd ba bb 9b 5c   A:..L~5........\

          Start Time: 1798773043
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
      notBefore=Dec 31 03:00:00 2026 GMT
      notAfter=Mar 31 03:00:00 2027 GMT
      serial=4F1A72
      SHA1 Fingerprint=3D:C4:74:D2:FB:2B:F9:A5:08:F5:26:B9:19:C7:28:9A:A1:8A:CE:64
      X509v3 Subject Alternative Name:
          DNS:shop.example.com
  - command: openssl s_client -connect shop.example.com:443 2>/dev/null | openssl x509 -noout -text
    output: |-
      Certificate:
          Data:
              Version: 3 (0x2)
              Serial Number: 5184114 (0x4f1a72)
              Signature Algorithm: ecdsa-with-SHA256
              Issuer: CN = Example CA
              Validity
                  Not Before: Dec 31 03:00:00 2026 GMT
                  Not After : Mar 31 03:00:00 2027 GMT
              Subject: CN = shop.example.com
              Subject Public Key Info:
                  Public Key Algorithm: id-ecPublicKey
                      Public-Key: (256 bit)
                      pub:
                          04:ec:4c:2b:20:4f:e5:83:fc:c5:6a:db:76:05:a5:
                          14:0e:1d:a5:dc:38:3b:98:94:96:db:df:5b:77:7a:
                          9e:38:48:62:03:0c:6c:83:49:28:42:e8:c7:98:62:
                          31:c4:e7:74:6d:7f:08:4a:c8:88:d4:a1:45:ac:10:
                          7c:57:a1:66:70
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      5F:34:87:40:29:5E:E7:E5:6F:88:46:B7:4B:12:D5:97:18:B7:C5:57
                  X509v3 Authority Key Identifier:
                      19:E4:04:40:5D:5D:11:4A:80:1C:06:23:5D:04:35:A1:F5:85:F9:AA
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:45:02:20:77:06:b5:2c:e9:f1:ef:14:80:8c:c9:cb:6c:ee:
              fe:08:df:0f:d3:a8:aa:43:98:03:c4:8d:9e:7d:0d:90:6c:96:
              02:21:00:f1:9c:1a:22:98:ae:75:c7:f1:6b:88:e1:2f:98:01:
              0f:57:82:ed:1b:fc:97:ea:b0:00:ea:6f:7b:a1:a2:fd:46
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:08:52,369 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:08:52,509 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:09:16,792 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:09:19,104 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:19,893 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:20,450 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:21,222 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:22,155 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:23,254 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:38,368 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:38,906 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:40,020 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:40,945 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:41,885 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:42,940 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:44,178 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:45,172 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:46,620 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:48,390 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:49,392 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:50,731 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:52,301 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:53,150 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:54,732 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:22,432 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:23,416 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:24,352 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:10:25,294 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:10:26,186 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:10:27,290 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:28,265 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:29,058 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:29,982 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:10:31,039 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:10:31,873 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:10:32,697 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:33,572 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:34,358 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:34,740 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:10:35,112 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:10:35,720 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:10:36,488 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:37,462 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:38,368 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:39,652 shop-1 shop[1206]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: |-
      2027-01-01 03:08:48,370 shop-1 systemd[1]: Started nginx.service.
      2027-01-01 03:09:24,228 shop-1 systemd[1]: Reloaded nginx.service.
      2027-01-01 03:10:19,274 shop-1 systemd[1]: Reloaded nginx.service.
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:10:22 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:23 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:24 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:25 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:26 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:27 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:33 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:34 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:34 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:35 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:35 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:36 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:37 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:38 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:39 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:08 .
      drwxr-xr-x 5 root root  120 Jan  1 03:08 ..
      -rw-r--r-- 1 root root 2.7K Jan  1 03:10 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:08 error.log
  - command: df -i /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Inodes IUsed   IFree IUse% Mounted on
      tmpfs          3085148    10 3085138    1% /srv
      tmpfs          3085148     9 3085139    1% /var/log
      tmpfs          3085148  1307 3083841    1% /var/lib/postgresql
      tmpfs          3085148     1 3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20964 ?        S    03:08   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5592 ?        Ss   03:08   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6080 ?        Ss   03:08   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6256 ?        Ss   03:08   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6748 ?        Ss   03:08   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  8932 ?        Ss   03:08   0:00 postgres: autovacuum launcher
      postgres     718  0.0  0.0  93096  8124 ?        Ss   03:08   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12440 ?        Sl   03:08   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8384 ?        S    03:08   0:00 nginx: master process nginx -g daemon off;
      root        1206  0.3  0.1 138476 46820 ?        S    03:08   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15804 ?        Ss   03:09   0:00 postgres: reports shop 10.0.4.22(44438) idle
      www-data    6203  0.1  0.0  12372  8052 ?        S    03:10   0:00 nginx: worker process
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=6203,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=6203,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1206,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 13
      TCP:   549 (estab 4, closed 539, orphaned 0, timewait 93)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.3Gi        16Gi       1.3Gi       3.3Gi        18Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:10:54 UTC 2027
- name: after-roll-back
  based_on: opening
  recordings:
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:11:00 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:11:00 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:11:00 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:11:01 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:11:01 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:11:01 GMT
      Content-Type: application/json

      {"order": 5}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:01 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:01 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:01 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:02 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:02 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:02 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 6}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:02 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:02 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:03 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 7}
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 0 ms: Couldn''t connect to server'
  - command: openssl s_client -connect shop.example.com:443
    output: |-
      depth=1 CN = Example CA
      verify return:1
      depth=0 CN = shop.example.com
      verify error:num=10:certificate has expired
      notAfter=Jan  1 03:00:00 2027 GMT
      verify return:1
      depth=0 CN = shop.example.com
      notAfter=Jan  1 03:00:00 2027 GMT
      verify return:1
      CONNECTED(00000003)
      ---
      Certificate chain
       0 s:CN = shop.example.com
         i:CN = Example CA
         a:PKEY: id-ecPublicKey, 256 (bit); sigalg: ecdsa-with-SHA256
         v:NotBefore: Oct  3 03:00:00 2026 GMT; NotAfter: Jan  1 03:00:00 2027 GMT
      ---
      Server certificate
      -----BEGIN CERTIFICATE-----
      MIIBgDCCASagAwIBAgIDTxpxMAoGCCqGSM49BAMCMBUxEzARBgNVBAMMCkV4YW1w
      bGUgQ0EwHhcNMjYxMDAzMDMwMDAwWhcNMjcwMTAxMDMwMDAwWjAbMRkwFwYDVQQD
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE5T8B
      k2bqoLIUWrKda+cUbhuotVy2Onn2Xnwy1ee9oR/7ywLMNztOv2K13hRd/iX+II4q
      qOc+KptegAHslildb6NfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUGRzPkJ0IxSgky1Y8k3ovFbu97WkwHwYDVR0jBBgwFoAUdAYK/KuE
      SNjbTgGrBIU2/vBLB3cwCgYIKoZIzj0EAwIDSAAwRQIgBPT8uv1M+vNx1qrarDtd
      knSQKLM4rzWhk+TsVf8rAXACIQDkHC6u8NbZose8k6a3H2KyPWor9SJT9grUIUQy
      ctdR9g==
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
      Verification error: certificate has expired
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
          Session-ID: 985B86C7B9EEBF95B6B7BC994C91A2F7E2B33DE65142D791C22F8C79D7AD2D76
          Session-ID-ctx:
          Master-Key: FE9A3C14AD22435CB18DCF15B671F4B09BBCAFF862AC64968E09CCDC3B16FA68C38A5824F91E99FA777AFFD58D3E52F5
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - 5e cf 82 09 7f bc c9 57-bb ce db 94 d1 9b 56 c3   ^......W......V.
          0010 - 74 9b a4 38 07 0e b8 de-fd 9d 7f a8 33 51 4d 85   t..8........3QM.
          0020 - 53 d1 8b 74 5b 9d e6 45-07 f3 58 02 76 17 b2 1a   S..t[..E..X.v...
          0030 - 17 8c d9 21 bb e4 f7 ca-5c 8a 2b ed 32 75 8a 5b   ...!....\.+.2u.[
          0040 - 1c 3e 8b db 6b 5e 87 8d-c7 2f 00 08 a3 a6 67 d8   .>..k^.../....g.
          0050 - 02 22 fd b6 ff f7 0d 8d-7c 4a 47 5b 2d b4 aa 12   ."......|JG[-...
          0060 - d3 01 09 0d 44 78 32 09-67 94 57 8d a4 0c 4e 3b   ....Dx2.g.W...N;
          0070 - d0 dc c0 9b 86 80 12 37-a9 6a 7b 21 da 58 7f 2e   .......7.j{!.X..
          0080 - fd 3a 5e a8 a7 4f 1f a5-4e fb 08 4d f1 d6 43 14   .:^..O..N..M..C.
          0090 - 6a 11 8a d7 2a a9 43 71-9c 18 b9 7c ad da a3 d1   j...*.Cq...|....
          00a0 - a6 74 ef a2 7c 4e 2b 1e-47 34 6e 28 81 d6 ea 3d   .t..|N+.G4n(...=
          00b0 - 07 9e 00 c3 cd d3 5e f4-67 cb fe 0c 77 20 4c aa   ......^.g...w L.
          00c0 - d3 ed 7e ee 30 87 d1 43-5b 75 80 e5 9f 75 ff ae   ..~.0..C[u...u..

          Start Time: 1798773063
          Timeout   : 7200 (sec)
          Verify return code: 10 (certificate has expired)
          Extended master secret: yes
      ---
      DONE
  - command: systemctl status shop
    output: |-
      ● shop.service
           Active: active (running) since Fri 2027-01-01 03:10:38 UTC
         Main PID: 6369
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:08:51,706 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:08:52,029 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:09:16,686 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:09:19,207 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:19,976 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:20,714 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:21,576 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:22,369 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:23,439 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:39,544 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:40,592 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:41,048 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:42,216 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:42,808 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:44,268 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:45,543 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:47,073 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:48,003 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:49,720 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:50,864 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:51,868 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:52,755 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:54,028 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:55,108 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:38,684 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:10:38,806 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:10:55,654 shop-1 shop[6369]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      2027-01-01 03:11:00,681 shop-1 shop[6369]: INFO GET / 200
      2027-01-01 03:11:00,829 shop-1 shop[6369]: INFO GET /health 200
      2027-01-01 03:11:00,972 shop-1 shop[6369]: INFO GET /healthz 200
      2027-01-01 03:11:01,154 shop-1 shop[6369]: INFO GET /products 200
      2027-01-01 03:11:01,316 shop-1 shop[6369]: INFO GET /cart 200
      2027-01-01 03:11:01,560 shop-1 shop[6369]: INFO GET /checkout 200
      2027-01-01 03:11:01,726 shop-1 shop[6369]: INFO GET / 200
      2027-01-01 03:11:01,855 shop-1 shop[6369]: INFO GET /health 200
      2027-01-01 03:11:01,960 shop-1 shop[6369]: INFO GET /healthz 200
      2027-01-01 03:11:02,084 shop-1 shop[6369]: INFO GET /products 200
      2027-01-01 03:11:02,242 shop-1 shop[6369]: INFO GET /cart 200
      2027-01-01 03:11:02,434 shop-1 shop[6369]: INFO GET /checkout 200
      2027-01-01 03:11:02,712 shop-1 shop[6369]: INFO GET / 200
      2027-01-01 03:11:02,924 shop-1 shop[6369]: INFO GET /health 200
      2027-01-01 03:11:03,238 shop-1 shop[6369]: INFO GET /checkout 200
  - command: deploy history
    output: |-
      2026-12-25 19:51:15 deployed shop 2.3.0
      2027-01-01 03:09:18 deployed shop 2.4.0
      2027-01-01 03:10:56 deployed shop 2.3.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 19:51:15 deployed shop 2.3.0
      2027-01-01 03:09:18 deployed shop 2.4.0
      2027-01-01 03:10:56 deployed shop 2.3.0
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:09:49 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:50 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:51 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:52 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:54 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:55 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:01 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:01 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:01 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:02 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:02 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:02 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:02 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:02 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:03 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: readlink /srv/shop/current
    output: /srv/shop/releases/2.3.0
  - command: ls -lah /srv/shop
    output: |-
      total 0
      drwxr-xr-x 3 root root 80 Jan  1 03:10 .
      drwxr-xr-x 3 root root 60 Jan  1 03:08 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:10 current -> /srv/shop/releases/2.3.0
      drwxr-xr-x 4 root root 80 Jan  1 03:08 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:08 .
      drwxr-xr-x 3 root root 80 Jan  1 03:10 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:08 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:08 2.4.0
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:08 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root      120 Jan  1 03:10 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:08 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:08 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:08 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:08 .
      drwxr-xr-x 5 root root  120 Jan  1 03:08 ..
      -rw-r--r-- 1 root root 2.2K Jan  1 03:11 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:08 error.log
  - command: df -i /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Inodes IUsed   IFree IUse% Mounted on
      tmpfs          3085148    10 3085138    1% /srv
      tmpfs          3085148     9 3085139    1% /var/log
      tmpfs          3085148  1307 3083841    1% /var/lib/postgresql
      tmpfs          3085148     1 3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21036 ?        S    03:08   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     713  0.0  0.0  71044  5716 ?        Ss   03:08   0:00 postgres: logger
      postgres     714  0.0  0.0  91804  6236 ?        Ss   03:08   0:00 postgres: checkpointer
      postgres     715  0.0  0.0  91804  6592 ?        Ss   03:08   0:00 postgres: background writer
      postgres     720  0.0  0.0  91668  6776 ?        Ss   03:08   0:00 postgres: walwriter
      postgres     721  0.0  0.0  93264  9016 ?        Ss   03:08   0:00 postgres: autovacuum launcher
      postgres     722  0.0  0.0  93096  8212 ?        Ss   03:08   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12432 ?        Sl   03:08   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8356 ?        S    03:08   0:00 nginx: master process nginx -g daemon off;
      postgres    2310  0.0  0.0  93764 15244 ?        Ss   03:09   0:00 postgres: reports shop 10.0.4.22(44444) idle
      www-data    3004  0.0  0.0  12356  8044 ?        S    03:09   0:00 nginx: worker process
      root        6369  1.5  0.1 138476 46800 ?        S    03:10   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=6369,fd=3))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=3004,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=3004,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 13
      TCP:   471 (estab 4, closed 461, orphaned 0, timewait 56)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.4Gi        17Gi       774Mi       2.8Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:11:07 UTC 2027
- name: after-roll-back-and-reload-nginx
  based_on: after-roll-back
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:10 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:10 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:11 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:12 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 8}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:11:12 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:11:13 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:11:13 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:11:13 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:11:13 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:11:14 GMT
      Content-Type: application/json

      {"order": 9}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:14 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:15 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 10}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:15 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:15 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:11:15 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 11}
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
         v:NotBefore: Dec 31 03:00:00 2026 GMT; NotAfter: Mar 31 03:00:00 2027 GMT
      ---
      Server certificate
      -----BEGIN CERTIFICATE-----
      MIIBfzCCASagAwIBAgIDTxpyMAoGCCqGSM49BAMCMBUxEzARBgNVBAMMCkV4YW1w
      bGUgQ0EwHhcNMjYxMjMxMDMwMDAwWhcNMjcwMzMxMDMwMDAwWjAbMRkwFwYDVQQD
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE5T8B
      k2bqoLIUWrKda+cUbhuotVy2Onn2Xnwy1ee9oR/7ywLMNztOv2K13hRd/iX+II4q
      qOc+KptegAHslildb6NfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUGRzPkJ0IxSgky1Y8k3ovFbu97WkwHwYDVR0jBBgwFoAUdAYK/KuE
      SNjbTgGrBIU2/vBLB3cwCgYIKoZIzj0EAwIDRwAwRAIgY0FcjGD+9+SMuZrOBJqW
      o9mR81mYDlLQBM3+eA1heSACIBE9O/l/wRnTPYB0T5vsvzsZH98o0/+fWEynW+gD
      aZu/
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
          Session-ID: 55337531186EF6C3BD03AF1821FFB5B3904C3A16780835EEE332393259C7789B
          Session-ID-ctx:
          Master-Key: D725209F3BA9745BD24A51E49204066280DB50426A86795AD6B9584B904248DBA6227BD1A2DA652A295F497F1A0932D4
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - 7e 11 0c f8 cd 2c 16 0e-71 b1 97 29 3a 5d 13 c1   ~....,..q..):]..
          0010 - 3f 78 0e 8b cf c3 18 29-cd bf 36 83 41 ee 56 ac   ?x.....)..6.A.V.
          0020 - 4b 57 43 7e 61 a0 70 77-97 99 a5 51 91 cf 78 7b   KWC~a.pw...Q..x{
          0030 - 36 5f 1c b3 6b c7 69 87-77 34 df b7 8d ef e0 f6   6_..k.i.w4......
          0040 - be 92 ea 0c 57 5a 02 eb-33 23 c9 36 a9 7c de ac   ....WZ..3#.6.|..
          0050 - 64 99 54 c5 d1 06 a2 b1-31 57 3a ef b6 9d c6 f7   d.T.....1W:.....
          0060 - 0f 34 1e 70 b0 7f ba 75-5f 17 c8 bb b6 3b 28 eb   .4.p...u_....;(.
          0070 - ea 2a 56 9d 9a f5 5b 0b-d6 81 4c af 48 b6 ec 09   .*V...[...L.H...
          0080 - 0b f1 97 bb ab 08 3e 25-4f a4 d8 0a 5b 4e 39 e0   ......>%O...[N9.
          0090 - f6 d8 5c 6a b7 44 65 ae-8b 00 5a 13 17 cc 45 83   ..\j.De...Z...E.
          00a0 - 8e a9 a6 85 45 a9 f6 5c-74 13 32 ad 6b 24 f2 97   ....E..\t.2.k$..
          00b0 - 4e d6 8e 6e b3 09 b3 8f-53 3c 18 b3 d7 61 39 11   N..n....S<...a9.
          00c0 - 40 d8 83 a6 4e 50 06 6d-54 c4 b7 b1 45 4b 7e 48   @...NP.mT...EK~H

          Start Time: 1798773076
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
      notBefore=Dec 31 03:00:00 2026 GMT
      notAfter=Mar 31 03:00:00 2027 GMT
      serial=4F1A72
      SHA1 Fingerprint=92:BD:D0:70:7A:E6:82:BB:7F:F3:1B:94:07:48:FA:B4:8A:FF:02:3C
      X509v3 Subject Alternative Name:
          DNS:shop.example.com
  - command: openssl s_client -connect shop.example.com:443 2>/dev/null | openssl x509 -noout -text
    output: |-
      Certificate:
          Data:
              Version: 3 (0x2)
              Serial Number: 5184114 (0x4f1a72)
              Signature Algorithm: ecdsa-with-SHA256
              Issuer: CN = Example CA
              Validity
                  Not Before: Dec 31 03:00:00 2026 GMT
                  Not After : Mar 31 03:00:00 2027 GMT
              Subject: CN = shop.example.com
              Subject Public Key Info:
                  Public Key Algorithm: id-ecPublicKey
                      Public-Key: (256 bit)
                      pub:
                          04:e5:3f:01:93:66:ea:a0:b2:14:5a:b2:9d:6b:e7:
                          14:6e:1b:a8:b5:5c:b6:3a:79:f6:5e:7c:32:d5:e7:
                          bd:a1:1f:fb:cb:02:cc:37:3b:4e:bf:62:b5:de:14:
                          5d:fe:25:fe:20:8e:2a:a8:e7:3e:2a:9b:5e:80:01:
                          ec:96:29:5d:6f
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      19:1C:CF:90:9D:08:C5:28:24:CB:56:3C:93:7A:2F:15:BB:BD:ED:69
                  X509v3 Authority Key Identifier:
                      74:06:0A:FC:AB:84:48:D8:DB:4E:01:AB:04:85:36:FE:F0:4B:07:77
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:63:41:5c:8c:60:fe:f7:e4:8c:b9:9a:ce:04:9a:
              96:a3:d9:91:f3:59:98:0e:52:d0:04:cd:fe:78:0d:61:79:20:
              02:20:11:3d:3b:f9:7f:c1:19:d3:3d:80:74:4f:9b:ec:bf:3b:
              19:1f:df:28:d3:ff:9f:58:4c:a7:5b:e8:03:69:9b:bf
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:08:51,706 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:08:52,029 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:09:16,686 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:09:19,207 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:19,976 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:20,714 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:21,576 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:22,369 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:23,439 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:39,544 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:40,592 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:41,048 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:42,216 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:42,808 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:44,268 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:45,543 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:47,073 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:48,003 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:49,720 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:50,864 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:51,868 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:52,755 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:54,028 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:55,108 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:38,684 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:10:38,806 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:10:55,654 shop-1 shop[6369]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      2027-01-01 03:11:00,681 shop-1 shop[6369]: INFO GET / 200
      2027-01-01 03:11:00,829 shop-1 shop[6369]: INFO GET /health 200
      2027-01-01 03:11:00,972 shop-1 shop[6369]: INFO GET /healthz 200
      2027-01-01 03:11:01,154 shop-1 shop[6369]: INFO GET /products 200
      2027-01-01 03:11:01,316 shop-1 shop[6369]: INFO GET /cart 200
      2027-01-01 03:11:01,560 shop-1 shop[6369]: INFO GET /checkout 200
      2027-01-01 03:11:01,726 shop-1 shop[6369]: INFO GET / 200
      2027-01-01 03:11:01,855 shop-1 shop[6369]: INFO GET /health 200
      2027-01-01 03:11:01,960 shop-1 shop[6369]: INFO GET /healthz 200
      2027-01-01 03:11:02,084 shop-1 shop[6369]: INFO GET /products 200
      2027-01-01 03:11:02,242 shop-1 shop[6369]: INFO GET /cart 200
      2027-01-01 03:11:02,434 shop-1 shop[6369]: INFO GET /checkout 200
      2027-01-01 03:11:02,712 shop-1 shop[6369]: INFO GET / 200
      2027-01-01 03:11:02,924 shop-1 shop[6369]: INFO GET /health 200
      2027-01-01 03:11:03,238 shop-1 shop[6369]: INFO GET /checkout 200
      2027-01-01 03:11:10,500 shop-1 shop[6369]: INFO GET / 200
      2027-01-01 03:11:10,798 shop-1 shop[6369]: INFO GET /health 200
      2027-01-01 03:11:11,268 shop-1 shop[6369]: INFO GET /healthz 200
      2027-01-01 03:11:11,712 shop-1 shop[6369]: INFO GET /products 200
      2027-01-01 03:11:12,161 shop-1 shop[6369]: INFO GET /cart 200
      2027-01-01 03:11:12,659 shop-1 shop[6369]: INFO GET /checkout 200
      2027-01-01 03:11:12,971 shop-1 shop[6369]: INFO GET / 200
      2027-01-01 03:11:13,145 shop-1 shop[6369]: INFO GET /health 200
      2027-01-01 03:11:13,325 shop-1 shop[6369]: INFO GET /healthz 200
      2027-01-01 03:11:13,550 shop-1 shop[6369]: INFO GET /products 200
      2027-01-01 03:11:13,770 shop-1 shop[6369]: INFO GET /cart 200
      2027-01-01 03:11:14,127 shop-1 shop[6369]: INFO GET /checkout 200
      2027-01-01 03:11:14,427 shop-1 shop[6369]: INFO GET / 200
      2027-01-01 03:11:14,572 shop-1 shop[6369]: INFO GET /health 200
      2027-01-01 03:11:14,674 shop-1 shop[6369]: INFO GET /healthz 200
      2027-01-01 03:11:14,820 shop-1 shop[6369]: INFO GET /products 200
      2027-01-01 03:11:14,896 shop-1 shop[6369]: INFO GET /cart 200
      2027-01-01 03:11:15,102 shop-1 shop[6369]: INFO GET /checkout 200
      2027-01-01 03:11:15,550 shop-1 shop[6369]: INFO GET / 200
      2027-01-01 03:11:15,669 shop-1 shop[6369]: INFO GET /health 200
      2027-01-01 03:11:15,809 shop-1 shop[6369]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: |-
      2027-01-01 03:08:47,706 shop-1 systemd[1]: Started nginx.service.
      2027-01-01 03:09:24,625 shop-1 systemd[1]: Reloaded nginx.service.
      2027-01-01 03:11:07,927 shop-1 systemd[1]: Reloaded nginx.service.
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:11:10 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:10 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:11 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:11 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:12 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:12 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:14 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:14 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:14 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:14 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:14 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:15 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:15 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:15 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:11:15 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:08 .
      drwxr-xr-x 5 root root  120 Jan  1 03:08 ..
      -rw-r--r-- 1 root root 3.5K Jan  1 03:11 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:08 error.log
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21036 ?        S    03:08   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     713  0.0  0.0  71044  5716 ?        Ss   03:08   0:00 postgres: logger
      postgres     714  0.0  0.0  91804  6236 ?        Ss   03:08   0:00 postgres: checkpointer
      postgres     715  0.0  0.0  91804  6592 ?        Ss   03:08   0:00 postgres: background writer
      postgres     720  0.0  0.0  91668  6776 ?        Ss   03:08   0:00 postgres: walwriter
      postgres     721  0.0  0.0  93264  9016 ?        Ss   03:08   0:00 postgres: autovacuum launcher
      postgres     722  0.0  0.0  93096  8212 ?        Ss   03:08   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12452 ?        Sl   03:08   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8372 ?        S    03:08   0:00 nginx: master process nginx -g daemon off;
      postgres    2310  0.0  0.0  93764 15244 ?        Ss   03:09   0:00 postgres: reports shop 10.0.4.22(44444) idle
      root        6369  1.2  0.1 138476 46816 ?        S    03:10   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
      www-data    6612  0.3  0.0  12372  8056 ?        S    03:11   0:00 nginx: worker process
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=6369,fd=3))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=6612,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=6612,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   499 (estab 4, closed 489, orphaned 0, timewait 93)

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
- name: after-remove-certificate
  based_on: opening
  recordings:
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:25 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:26 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:27 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:27 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:28 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:10:30 GMT
      Content-Type: application/json

      {"order": 5}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:34 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 6}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:36 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:10:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 7}
  - command: nginx -t
    output: |-
      2027/01/01 03:10:39 [emerg] 6265#6265: cannot load certificate "/etc/nginx/tls/shop.pem": BIO_new_file() failed (SSL: error:80000002:system library::No such file or directory:calling fopen(/etc/nginx/tls/shop.pem, r) error:10000080:BIO routines::no such file)
      nginx: configuration file /etc/nginx/nginx.conf test failed
  - command: nginx -T
    output: |-
      2027/01/01 03:10:39 [emerg] 6266#6266: cannot load certificate "/etc/nginx/tls/shop.pem": BIO_new_file() failed (SSL: error:80000002:system library::No such file or directory:calling fopen(/etc/nginx/tls/shop.pem, r) error:10000080:BIO routines::no such file)
      nginx: configuration file /etc/nginx/nginx.conf test failed
  - command: ls -lah /etc/nginx
    output: |-
      total 8.0K
      drwxr-xr-x  4 root root  100 Jan  1 03:08 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 03:08 conf.d
      -rw-r--r--  1 root root  199 Jan  1 03:08 nginx.conf
      drwxr-xr-x  2 root root   60 Jan  1 03:10 tls
  - command: openssl s_client -connect shop.example.com:443
    output: |-
      depth=1 CN = Example CA
      verify return:1
      depth=0 CN = shop.example.com
      verify error:num=10:certificate has expired
      notAfter=Jan  1 03:00:00 2027 GMT
      verify return:1
      depth=0 CN = shop.example.com
      notAfter=Jan  1 03:00:00 2027 GMT
      verify return:1
      CONNECTED(00000003)
      ---
      Certificate chain
       0 s:CN = shop.example.com
         i:CN = Example CA
         a:PKEY: id-ecPublicKey, 256 (bit); sigalg: ecdsa-with-SHA256
         v:NotBefore: Oct  3 03:00:00 2026 GMT; NotAfter: Jan  1 03:00:00 2027 GMT
      ---
      Server certificate
      -----BEGIN CERTIFICATE-----
      MIIBfzCCASagAwIBAgIDTxpxMAoGCCqGSM49BAMCMBUxEzARBgNVBAMMCkV4YW1w
      bGUgQ0EwHhcNMjYxMDAzMDMwMDAwWhcNMjcwMTAxMDMwMDAwWjAbMRkwFwYDVQQD
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAExEM+
      pmzrXoR18ozEJGPDh4MZ8DE872oveNTEVgIUI3OoeTY4toyguiwyUI3PUp2pQNgr
      xuS18R2Nfv8Nnwc85qNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUAH0woN6CGEqAnKcB5/DujIwOm8wwHwYDVR0jBBgwFoAUkHrHX0oM
      Kn0dPvwvSGlsrFAMrBcwCgYIKoZIzj0EAwIDRwAwRAIgcoDvcAUpL4ggJSeh8fpO
      HGaOzB4H/2owY5hRXzBMOPkCIHicouejr10TzGViGL5HP+AS14GpzzNC/wXkOEkd
      mxXw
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
      Verification error: certificate has expired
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
          Session-ID: CE48A81D269E1D9146B4F36625E6482EC04AC39ACBCCD495422E59F6BE835600
          Session-ID-ctx:
          Master-Key: 40336C6B6B85EDDE808200A820F0D2EAA7FCF6BE2190E8C63F1BAF2EF77458894383EF41195160C96136DEEF7ED93D6F
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - ae 94 20 81 da d5 15 a5-0c 99 b0 8e 5f 7a 4c 1e   .. ........._zL.
          0010 - 49 8e d3 68 bf a2 a3 4c-de 8e 49 3f 33 03 b5 15   I..h...L..I?3...
          0020 - 24 42 0f 39 fe b5 0f d9-34 70 16 1c 62 c3 8c 86   $B.9....4p..b...
          0030 - cc ab 81 34 37 46 d0 af-cd 44 26 29 35 e9 65 63   ...47F...D&)5.ec
          0040 - aa c1 b4 fe 39 fd d7 d7-45 14 3c ee d4 a3 1e 38   ....9...E.<....8
          0050 - 84 2a 1f a7 1b 4b 95 77-fd 53 15 7f 4c 98 3a 45   .*...K.w.S..L.:E
          0060 - 52 93 71 62 b1 21 5e b2-23 fa c7 72 dc 61 2e a6   R.qb.!^.#..r.a..
          0070 - c4 5b e9 52 c3 5e 2b 3e-d6 f9 8c 43 3a 83 26 63   .[.R.^+>...C:.&c
          0080 - 91 94 d1 2e 98 bc 1f d0-39 45 87 a5 c6 9d c0 dc   ........9E......
          0090 - fc 2b 01 32 3a 65 94 a3-6d e8 03 c7 f9 f6 74 92   .+.2:e..m.....t.
          00a0 - b3 01 2f df 8e 6a dd 1e-3f b3 82 a6 0b 63 a8 34   ../..j..?....c.4
          00b0 - 2b 4c b8 d0 bd f1 8b 51-60 c3 7e cf fe e7 b9 00   +L.....Q`.~.....
          00c0 - ed 20 56 84 47 f0 0c 75-60 34 81 b3 fa 6b ad 53   . V.G..u`4...k.S

          Start Time: 1798773041
          Timeout   : 7200 (sec)
          Verify return code: 10 (certificate has expired)
          Extended master secret: yes
      ---
      DONE
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      Could not open file or uri for loading certificate from /etc/nginx/tls/shop.pem
      40474FE9DB7F0000:error:16000069:STORE routines:ossl_store_get0_loader_int:unregistered scheme:../crypto/store/store_register.c:237:scheme=file
      40474FE9DB7F0000:error:80000002:system library:file_open:No such file or directory:../providers/implementations/storemgmt/file_store.c:268:calling stat(/etc/nginx/tls/shop.pem)
      Unable to load certificate
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -text
    output: |-
      Could not open file or uri for loading certificate from /etc/nginx/tls/shop.pem
      40378CCCA67F0000:error:16000069:STORE routines:ossl_store_get0_loader_int:unregistered scheme:../crypto/store/store_register.c:237:scheme=file
      40378CCCA67F0000:error:80000002:system library:file_open:No such file or directory:../providers/implementations/storemgmt/file_store.c:268:calling stat(/etc/nginx/tls/shop.pem)
      Unable to load certificate
  - command: ls -lah /etc/nginx/tls
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 03:10 .
      drwxr-xr-x 4 root root 100 Jan  1 03:08 ..
      -rw------- 1 root root 241 Jan  1 03:08 shop.key
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:08:50,934 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:08:51,047 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:09:16,939 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:09:18,882 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:19,607 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:20,511 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:21,508 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:22,051 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:23,249 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:38,852 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:39,748 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:40,790 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:41,923 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:42,930 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:44,278 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:45,905 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:46,766 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:48,068 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:09:49,418 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:09:50,332 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:09:51,888 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:09:53,085 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:09:54,293 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:09:55,226 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:25,758 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:26,358 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:27,098 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:10:27,888 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:10:28,808 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:10:30,171 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:31,244 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:32,082 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:32,822 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:10:33,828 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:10:34,433 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:10:35,196 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:10:35,949 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:10:36,829 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:10:38,274 shop-1 shop[1206]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:09:49 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:50 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:51 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:53 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:54 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:09:55 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:31 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:32 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:32 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:33 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:34 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:35 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:35 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:36 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:10:38 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:08 .
      drwxr-xr-x 5 root root  120 Jan  1 03:08 ..
      -rw-r--r-- 1 root root 2.2K Jan  1 03:10 access.log
      -rw-r--r-- 1 root root    0 Jan  1 03:08 error.log
  - command: df -i /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Inodes IUsed   IFree IUse% Mounted on
      tmpfs          3085148    10 3085138    1% /srv
      tmpfs          3085148     9 3085139    1% /var/log
      tmpfs          3085148  1307 3083841    1% /var/lib/postgresql
      tmpfs          3085148     1 3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21020 ?        S    03:08   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     707  0.0  0.0  71044  5712 ?        Ss   03:08   0:00 postgres: logger
      postgres     708  0.0  0.0  91804  6276 ?        Ss   03:08   0:00 postgres: checkpointer
      postgres     712  0.0  0.0  91804  6556 ?        Ss   03:08   0:00 postgres: background writer
      postgres     714  0.0  0.0  91668  6828 ?        Ss   03:08   0:00 postgres: walwriter
      postgres     715  0.0  0.0  93264  9016 ?        Ss   03:08   0:00 postgres: autovacuum launcher
      postgres     716  0.0  0.0  93096  8212 ?        Ss   03:08   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12428 ?        Sl   03:08   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8404 ?        S    03:08   0:00 nginx: master process nginx -g daemon off;
      root        1206  0.3  0.1 138476 46740 ?        S    03:08   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 14980 ?        Ss   03:09   0:00 postgres: reports shop 10.0.4.22(44422) idle
      www-data    3003  0.0  0.0  12356  8060 ?        S    03:09   0:00 nginx: worker process
  - command: ss -s
    output: |-
      Total: 13
      TCP:   540 (estab 4, closed 530, orphaned 0, timewait 80)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       5.2Gi        16Gi       1.3Gi       3.3Gi        18Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:10:53 UTC 2027
