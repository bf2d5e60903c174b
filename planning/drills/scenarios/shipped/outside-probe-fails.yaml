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
    output: 2027-01-01 04:03:16 deployed shop 2.3.0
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
      Date: Fri, 01 Jan 2027 04:02:51 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:02:51 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:02:51 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:02:51 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:02:52 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:02:52 GMT
      Content-Type: application/json

      {"order": 32}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:53 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 33}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:02:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 0 ms: Couldn''t connect to server'
  - command: openssl s_client -connect shop.example.com:443
    output: |-
      depth=1 CN = Example CA
      verify return:1
      depth=0 CN = shop.example.com
      verify error:num=10:certificate has expired
      notAfter=Jan  1 04:00:00 2027 GMT
      verify return:1
      depth=0 CN = shop.example.com
      notAfter=Jan  1 04:00:00 2027 GMT
      verify return:1
      CONNECTED(00000003)
      ---
      Certificate chain
       0 s:CN = shop.example.com
         i:CN = Example CA
         a:PKEY: id-ecPublicKey, 256 (bit); sigalg: ecdsa-with-SHA256
         v:NotBefore: Oct  3 04:00:00 2026 GMT; NotAfter: Jan  1 04:00:00 2027 GMT
      ---
      Server certificate
      -----BEGIN CERTIFICATE-----
      MIIBfzCCASagAwIBAgIDTxpxMAoGCCqGSM49BAMCMBUxEzARBgNVBAMMCkV4YW1w
      bGUgQ0EwHhcNMjYxMDAzMDQwMDAwWhcNMjcwMTAxMDQwMDAwWjAbMRkwFwYDVQQD
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE8ow8
      8vNHdEMzkNns0zkAwxCRRT4YyIHreEkol9GeUgtNcnIhbXIEuTBss6ypDGmZbDDj
      Yqmx5RsLsuIar2BZqqNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUV4mG/Ub+v9Mp69F9s3aX1002b3kwHwYDVR0jBBgwFoAU1ELuAzDm
      BJ18NEL7h4gzjyBsih0wCgYIKoZIzj0EAwIDRwAwRAIgN9+Fipe3tH5WqH4KvWNL
      3SA5yZlymxZL6EOBPaOG8RkCIG4M1cqshOpu3FmS0azbiBlI37Pp0IOQny0FzFZn
      Mj+x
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
          Session-ID: 3DED0EC624FD8AF1931AD36DE52785162AC422DB6967F97EE36364EED068198D
          Session-ID-ctx:
          Master-Key: C520C0BF0AA1E33000D57566E01E0EF160F6695520379C7721853B61355AE8ADC5E477D99735105EC40FD2CB3A774180
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - 2a b3 a8 ef fc 07 e0 d0-0f 13 7f ce 8b 67 74 00   *............gt.
          0010 - b6 92 9d de b8 13 d8 c7-89 3c 37 dd 1f 9c 5e 38   .........<7...^8
          0020 - 00 a6 f0 a3 7f 48 9e 60-26 5d 11 03 0c cf 0d e6   .....H.`&]......
          0030 - d9 25 81 93 49 ad e7 ed-b7 c6 3b 4c 04 8b 6e f9   .%..I.....;L..n.
          0040 - 39 20 a9 5d 01 80 d2 e8-76 97 4b 9c 0f cb 18 36   9 .]....v.K....6
          0050 - ed 1a 09 d8 13 d7 f1 82-d6 12 63 42 05 49 19 40   ..........cB.I.@
          0060 - 66 d2 01 f4 28 8f 46 30-d9 e4 76 a1 4e f2 72 51   f...(.F0..v.N.rQ
          0070 - c2 92 44 4b 3e 52 c9 4c-e0 c2 96 df 25 10 a9 50   ..DK>R.L....%..P
          0080 - 6e 7a dd 3e 2d e8 64 05-0e e0 c9 d2 15 dd a3 9e   nz.>-.d.........
          0090 - 2c 28 97 fc a3 09 bc 2e-e2 cc f1 cd 0c bd d8 e4   ,(..............
          00a0 - a1 9f f6 c2 62 8b fe 85-37 c3 70 b4 06 b9 1e f5   ....b...7.p.....
          00b0 - cb 44 74 43 9c 87 ed ed-ff f3 44 72 b9 9a 78 cd   .DtC......Dr..x.
          00c0 - 18 50 be ed c3 1a 5b 36-05 5b be ea 0c 04 f8 17   .P....[6.[......

          Start Time: 1798776175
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
      notBefore=Oct  3 04:00:00 2026 GMT
      notAfter=Jan  1 04:00:00 2027 GMT
      serial=4F1A71
      SHA1 Fingerprint=C3:8D:05:06:FD:80:65:0D:DE:F5:83:75:26:F2:DF:5A:6A:55:88:6A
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
                  Not Before: Oct  3 04:00:00 2026 GMT
                  Not After : Jan  1 04:00:00 2027 GMT
              Subject: CN = shop.example.com
              Subject Public Key Info:
                  Public Key Algorithm: id-ecPublicKey
                      Public-Key: (256 bit)
                      pub:
                          04:f2:8c:3c:f2:f3:47:74:43:33:90:d9:ec:d3:39:
                          00:c3:10:91:45:3e:18:c8:81:eb:78:49:28:97:d1:
                          9e:52:0b:4d:72:72:21:6d:72:04:b9:30:6c:b3:ac:
                          a9:0c:69:99:6c:30:e3:62:a9:b1:e5:1b:0b:b2:e2:
                          1a:af:60:59:aa
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      57:89:86:FD:46:FE:BF:D3:29:EB:D1:7D:B3:76:97:D7:4D:36:6F:79
                  X509v3 Authority Key Identifier:
                      D4:42:EE:03:30:E6:04:9D:7C:34:42:FB:87:88:33:8F:20:6C:8A:1D
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:37:df:85:8a:97:b7:b4:7e:56:a8:7e:0a:bd:63:
              4b:dd:20:39:c9:99:72:9b:16:4b:e8:43:81:3d:a3:86:f1:19:
              02:20:6e:0c:d5:ca:ac:84:ea:6e:dc:59:92:d1:ac:db:88:19:
              48:df:b3:e9:d0:83:90:9f:2d:05:cc:56:67:32:3f:b1
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec 31 04:00:00 2026 GMT
      notAfter=Mar 31 04:00:00 2027 GMT
      serial=4F1A72
      SHA1 Fingerprint=32:14:C0:8A:A6:55:0B:42:50:08:FD:31:E4:EE:31:AA:C5:7C:3F:1F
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
                  Not Before: Dec 31 04:00:00 2026 GMT
                  Not After : Mar 31 04:00:00 2027 GMT
              Subject: CN = shop.example.com
              Subject Public Key Info:
                  Public Key Algorithm: id-ecPublicKey
                      Public-Key: (256 bit)
                      pub:
                          04:f2:8c:3c:f2:f3:47:74:43:33:90:d9:ec:d3:39:
                          00:c3:10:91:45:3e:18:c8:81:eb:78:49:28:97:d1:
                          9e:52:0b:4d:72:72:21:6d:72:04:b9:30:6c:b3:ac:
                          a9:0c:69:99:6c:30:e3:62:a9:b1:e5:1b:0b:b2:e2:
                          1a:af:60:59:aa
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      57:89:86:FD:46:FE:BF:D3:29:EB:D1:7D:B3:76:97:D7:4D:36:6F:79
                  X509v3 Authority Key Identifier:
                      D4:42:EE:03:30:E6:04:9D:7C:34:42:FB:87:88:33:8F:20:6C:8A:1D
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:46:02:21:00:bc:bb:b2:76:c3:e1:32:8d:3e:37:a8:bb:ac:
              09:06:6f:3b:80:42:46:17:b0:19:da:3b:fd:19:68:5d:49:7c:
              4a:02:21:00:85:77:fd:db:fd:a2:e8:8f:02:17:8f:be:42:8c:
              37:da:af:d1:2b:c1:cc:a8:35:c9:fc:86:30:3d:a9:8c:b6:e3
  - command: ls -lah /etc/nginx/tls
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root  80 Jan  1 04:02 .
      drwxr-xr-x 4 root root 100 Jan  1 04:02 ..
      -rw------- 1 root root 241 Jan  1 04:02 shop.key
      -rw-r--r-- 1 root root 583 Jan  1 04:02 shop.pem
  - command: stat /etc/nginx/tls/shop.pem
    output: |2-
        File: /etc/nginx/tls/shop.pem
        Size: 583             Blocks: 8          IO Block: 4096   regular file
      Device: 0,124   Inode: 7           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:02:56.008456813 +0000
      Modify: 2027-01-01 04:02:46.931240419 +0000
      Change: 2027-01-01 04:02:46.931240419 +0000
       Birth: 2027-01-01 04:02:25.815385882 +0000
  - command: stat /etc/nginx/tls/shop.key
    output: |2-
        File: /etc/nginx/tls/shop.key
        Size: 241             Blocks: 8          IO Block: 4096   regular file
      Device: 0,124   Inode: 6           Links: 1
      Access: (0600/-rw-------)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:02:29.140457982 +0000
      Modify: 2027-01-01 04:02:14.385360230 +0000
      Change: 2027-01-01 04:02:14.385360230 +0000
       Birth: 2027-01-01 04:02:14.380458624 +0000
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
      Device: 0,124   Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:02:29.068457985 +0000
      Modify: 2027-01-01 04:02:13.217313643 +0000
      Change: 2027-01-01 04:02:13.217313643 +0000
       Birth: 2027-01-01 04:02:13.217274434 +0000
  - command: stat /etc/nginx/conf.d/shop.conf
    output: |2-
        File: /etc/nginx/conf.d/shop.conf
        Size: 271             Blocks: 8          IO Block: 4096   regular file
      Device: 0,124   Inode: 4           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:02:29.068457985 +0000
      Modify: 2027-01-01 04:02:13.217350087 +0000
      Change: 2027-01-01 04:02:13.217350087 +0000
       Birth: 2027-01-01 04:02:13.217313643 +0000
  - command: pg_isready
    output: 127.0.0.1:5432 - accepting connections
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 04:02:26.563302+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6086
      ,,717,,10,postgres,,,,,2027-01-01 04:02:26.576612+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6086
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,34870,2027-01-01 04:02:41.107995+00,,2027-01-01 04:02:41.12839+00,2027-01-01 04:02:41.129393+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6086
      16384,shop,6086,,10,postgres,psql,127.0.0.1,,38480,2027-01-01 04:02:58.358994+00,2027-01-01 04:02:58.424052+00,2027-01-01 04:02:58.424052+00,2027-01-01 04:02:58.424057+00,,,active,,730,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6086
      ,,710,,,,,,,,2027-01-01 04:02:26.480248+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6086
      ,,709,,,,,,,,2027-01-01 04:02:26.416241+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6086
      ,,715,,,,,,,,2027-01-01 04:02:26.559103+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6086
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 04:02:58.64753+00,0/192D048,f,shop,2027-01-01 04:02:26.411446+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/37,6090,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/37,,,,,4/37,6090,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,12,528,0,0,48,0,0,0,48,0,48,48,,,,,0,0,0,0,32768,8192
      16398,public,orders,2,30,0,0,34,0,0,0,34,0,34,34,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,14,7634279
      16384,shop,-1,14,7757159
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
      000000010000000000000001,16777216,2027-01-01 04:02:54+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
  - command: psql --csv -c "select * from pg_stat_replication"
    output: pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,backend_xmin,state,sent_lsn,write_lsn,flush_lsn,replay_lsn,write_lag,flush_lag,replay_lag,sync_priority,sync_state,reply_time
  - command: psql --csv -c "select * from pg_stat_archiver"
    output: |-
      archived_count,last_archived_wal,last_archived_time,failed_count,last_failed_wal,last_failed_time,stats_reset
      0,,,0,,,2027-01-01 04:02:17.276615+00
  - command: psql --csv -c "select * from pg_prepared_xacts"
    output: transaction,gid,prepared,owner,database
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,90,1175,319,219,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,3,0,83,1601,904,823,0,0,0,0,0,0,0,,,0,0,145.057,98.367,0,1,0,0,0,
      16384,shop,2,60,0,14,8902,5552,4252,177,21,0,0,0,0,0,,,0,0,11633.779,79.478,136.155,31,0,0,0,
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
      2027-01-01 04:02:26.383 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 04:02:26.383 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 04:02:26.383 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 04:02:26.383 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 04:02:26.488 GMT [711] LOG:  database system was shut down at 2027-01-01 04:02:25 GMT
      2027-01-01 04:02:26.631 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 04:02:27.536 GMT [723] postgres@shop FATAL:  database "shop" does not exist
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
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 04:02 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 04:02 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 04:02 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 04:02 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 04:02 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 04:02 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 04:02 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 04:02 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 04:02 .
      drwx------ 19 postgres postgres 540 Jan  1 04:02 ..
      -rw-------  1 postgres postgres 16M Jan  1 04:02 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 04:02 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 04:02 .
      drwxr-xr-x 5 root     root     120 Jan  1 04:02 ..
      -rw------- 1 postgres postgres 714 Jan  1 04:02 postgresql.log
  - command: stat /var/lib/postgresql
    output: |2-
        File: /var/lib/postgresql
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,85    Inode: 1           Links: 3
      Access: (0755/drwxr-xr-x)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:03:05.636456394 +0000
      Modify: 2027-01-01 04:02:15.144458591 +0000
      Change: 2027-01-01 04:02:15.144458591 +0000
       Birth: 2027-01-01 04:02:11.560458747 +0000
  - command: stat /var/lib/postgresql/data
    output: |2-
        File: /var/lib/postgresql/data
        Size: 540             Blocks: 0          IO Block: 4096   directory
      Device: 0,85    Inode: 2           Links: 19
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:03:05.716456391 +0000
      Modify: 2027-01-01 04:02:26.396149131 +0000
      Change: 2027-01-01 04:02:26.396149131 +0000
       Birth: 2027-01-01 04:02:15.144458591 +0000
  - command: stat /var/lib/postgresql/data/pg_wal
    output: |2-
        File: /var/lib/postgresql/data/pg_wal
        Size: 80              Blocks: 0          IO Block: 4096   directory
      Device: 0,85    Inode: 3           Links: 3
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:02:18.684458437 +0000
      Modify: 2027-01-01 04:02:17.272458498 +0000
      Change: 2027-01-01 04:02:17.272458498 +0000
       Birth: 2027-01-01 04:02:15.144458591 +0000
  - command: stat /var/lib/postgresql/data/postgresql.conf
    output: |2-
        File: /var/lib/postgresql/data/postgresql.conf
        Size: 256             Blocks: 8          IO Block: 4096   regular file
      Device: 0,85    Inode: 27          Links: 1
      Access: (0600/-rw-------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 04:02:26.280458107 +0000
      Modify: 2027-01-01 04:02:25.645629570 +0000
      Change: 2027-01-01 04:02:25.645629570 +0000
       Birth: 2027-01-01 04:02:15.151126000 +0000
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
      run_id:da68f5e22f174b62c9975b2c5d51fec38cd44361
      tcp_port:6379
      server_time_usec:1798776186689678
      uptime_in_seconds:38
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3614074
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
      used_memory_rss:12140544
      used_memory_rss_human:11.58M
      used_memory_peak:1066616
      used_memory_peak_human:1.02M
      used_memory_peak_perc:100.23%
      used_memory_overhead:879008
      used_memory_startup:876008
      used_memory_dataset:187608
      used_memory_dataset_perc:98.43%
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
      rss_overhead_ratio:2.59
      rss_overhead_bytes:7454720
      mem_fragmentation_ratio:11.83
      mem_fragmentation_bytes:11114560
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
      rdb_changes_since_last_save:12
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
      master_replid:e93a87a29996adc845ae2cffce95cdc8639dfa10
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.025796
      used_cpu_user:0.033166
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.025738
      used_cpu_user_main_thread:0.033092

      # Modules

      # Errorstats
      errorstat_ERR:count=3

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=12,expires=11,avg_ttl=86386440
  - command: redis-cli config get '*'
    output: |-
      aof-disable-auto-gc
      no
      appendonly
      no
      maxmemory-eviction-tenacity
      10
      acllog-max-len
      128
      tls-cert-file

      lua-time-limit
      5000
      replica-read-only
      yes
      supervised
      no
      busy-reply-threshold
      5000
      tls-client-cert-file

      replica-announced
      yes
      unixsocketperm
      0
      no-appendfsync-on-rewrite
      no
      appendfilename
      appendonly.aof
      bgsave_cpulist

      set-max-intset-entries
      512
      zset-max-listpack-value
      64
      stream-node-max-entries
      100
      dynamic-hz
      yes
      appenddirname
      appendonlydir
      aclfile

      oom-score-adj
      no
      oom-score-adj-values
      0 200 800
      tls-ciphers

      list-compress-depth
      0
      masteruser

      tls-ca-cert-file

      propagation-error-behavior
      ignore
      cluster-announce-ip

      aof-load-truncated
      yes
      slave-serve-stale-data
      yes
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      tls-port
      0
      crash-log-enabled
      yes
      repl-diskless-load
      disabled
      stop-writes-on-bgsave-error
      yes
      min-replicas-max-lag
      10
      tracking-table-max-keys
      1000000
      hash-max-ziplist-entries
      512
      shutdown-on-sigint
      default
      tls-session-cache-timeout
      300
      tls-auth-clients
      yes
      repl-backlog-ttl
      3600
      pidfile

      maxmemory
      67108864
      maxmemory-policy
      noeviction
      disable-thp
      yes
      replica-ignore-disk-write-errors
      no
      hz
      10
      auto-aof-rewrite-min-size
      67108864
      cluster-announce-hostname

      proc-title-template
      {title} {listen-addr} {server-mode}
      active-defrag-ignore-bytes
      104857600
      slave-lazy-flush
      no
      cluster-node-timeout
      15000
      protected-mode
      yes
      always-show-logo
      no
      bio_cpulist

      tls-session-cache-size
      20480
      latency-tracking
      yes
      replicaof

      requirepass

      syslog-facility
      local0
      sanitize-dump-payload
      no
      socket-mark-id
      0
      tls-session-caching
      yes
      cluster-slave-validity-factor
      10
      slowlog-log-slower-than
      10000
      rdbchecksum
      yes
      bind
      127.0.0.1
      repl-ping-replica-period
      10
      io-threads
      1
      active-defrag-cycle-max
      25
      bind-source-addr

      tls-cluster
      no
      zset-max-ziplist-entries
      128
      tcp-backlog
      511
      dbfilename
      dump.rdb
      hll-sparse-max-bytes
      3000
      cluster-migration-barrier
      1
      cluster-preferred-endpoint-type
      ip
      repl-disable-tcp-nodelay
      no
      acl-pubsub-default
      resetchannels
      lazyfree-lazy-server-del
      no
      slave-announce-port
      0
      masterauth

      repl-diskless-sync
      yes
      maxmemory-clients
      0
      shutdown-timeout
      10
      replica-announce-ip

      rdb-del-sync-files
      no
      tls-protocols

      logfile
      /var/log/redis/redis-server.log
      replica-serve-stale-data
      yes
      set-proc-title
      yes
      syslog-ident
      redis
      maxmemory-samples
      5
      aof-rewrite-incremental-fsync
      yes
      repl-diskless-sync-delay
      5
      daemonize
      no
      syslog-enabled
      no
      hash-max-listpack-entries
      512
      replica-ignore-maxmemory
      yes
      repl-backlog-size
      1048576
      slowlog-max-len
      128
      cluster-enabled
      no
      lfu-decay-time
      1
      tls-ciphersuites

      cluster-announce-port
      0
      activerehashing
      yes
      lazyfree-lazy-expire
      no
      zset-max-ziplist-value
      64
      lazyfree-lazy-user-del
      no
      slave-read-only
      yes
      list-max-listpack-size
      -2
      active-defrag-cycle-min
      1
      active-defrag-threshold-lower
      10
      tls-ca-cert-dir

      server_cpulist

      cluster-allow-pubsubshard-when-down
      yes
      client-query-buffer-limit
      1073741824
      rdbcompression
      yes
      hash-max-ziplist-value
      64
      latency-monitor-threshold
      0
      active-expire-effort
      1
      cluster-port
      0
      repl-timeout
      60
      cluster-announce-tls-port
      0
      enable-module-command
      no
      cluster-link-sendbuf-limit
      0
      port
      6379
      tls-replication
      no
      cluster-require-full-coverage
      yes
      tcp-keepalive
      300
      tls-client-key-file

      appendfsync
      everysec
      rdb-save-incremental-fsync
      yes
      enable-protected-configs
      no
      cluster-allow-reads-when-down
      no
      enable-debug-command
      no
      hash-max-listpack-value
      64
      tls-prefer-server-ciphers
      no
      loglevel
      notice
      save
      5 100
      cluster-slave-no-failover
      no
      replica-priority
      100
      slave-announce-ip

      lfu-log-factor
      10
      dir
      /var/lib/redis
      aof-use-rdb-preamble
      yes
      crash-memcheck-enabled
      yes
      slave-ignore-maxmemory
      yes
      maxclients
      10000
      proto-max-bulk-len
      536870912
      aof-timestamp-enabled
      no
      slaveof

      cluster-replica-no-failover
      no
      unixsocket

      ignore-warnings

      tls-key-file-pass

      lazyfree-lazy-eviction
      no
      min-slaves-max-lag
      10
      min-replicas-to-write
      0
      repl-ping-slave-period
      10
      cluster-replica-validity-factor
      10
      replica-announce-port
      0
      tls-key-file

      slave-priority
      100
      auto-aof-rewrite-percentage
      100
      zset-max-listpack-entries
      128
      timeout
      0
      replica-lazy-flush
      no
      tls-client-key-file-pass

      active-defrag-threshold-upper
      100
      latency-tracking-info-percentiles
      50 99 99.9
      io-threads-do-reads
      no
      cluster-announce-bus-port
      0
      active-defrag-max-scan-fields
      1000
      notify-keyspace-events

      shutdown-on-sigterm
      default
      databases
      16
      cluster-allow-replica-migration
      yes
      stream-node-max-bytes
      4096
      min-slaves-to-write
      0
      activedefrag
      no
      tls-dh-params-file

      aof_rewrite_cpulist

      repl-diskless-sync-max-replicas
      0
      lazyfree-lazy-user-flush
      no
      cluster-config-file
      nodes.conf
      list-max-ziplist-size
      -2
      jemalloc-bg-thread
      yes
  - command: redis-cli dbsize
    output: '12'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:33052 laddr=127.0.0.1:6379 fd=7 name=shop age=26 idle=13 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=10 addr=127.0.0.1:43844 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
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

      [00.00%] Biggest string found so far '"session:3cfeb6da"' with 2000 bytes

      -------- summary -------

      Sampled 12 keys in the keyspace!
      Total key length in bytes is 181 (avg len 15.08)

      Biggest string found '"session:3cfeb6da"' has 2000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      12 strings with 22001 bytes (100.00% of keys, avg size 1833.42)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli scan 0 count 20
    output: |-
      0
      session:3cfeb6da
      session:da74976c
      session:2ebd9d9a
      session:f6adff4e
      probe
      session:8f55c578
      session:0f505eba
      session:3ef56cad
      session:f6a2309f
      session:0228d99d
      session:59330ff8
      session:01eda89c
  - command: redis-cli randomkey
    output: session:3cfeb6da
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
      802:C 01 Jan 2027 04:02:28.183 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 04:02:28.183 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 04:02:28.183 # Configuration loaded
      802:M 01 Jan 2027 04:02:28.183 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 04:02:28.227 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 04:02:28.227 # Server initialized
      802:M 01 Jan 2027 04:02:28.227 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 04:02:28.227 * Ready to accept connections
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
      Device: 0,93    Inode: 1           Links: 2
      Access: (0755/drwxr-xr-x)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 04:03:08.424456273 +0000
      Modify: 2027-01-01 04:02:11.696458741 +0000
      Change: 2027-01-01 04:02:13.908458645 +0000
       Birth: 2027-01-01 04:02:11.696458741 +0000
  - command: stat /var/lib/redis/dump.rdb
    output: 'stat: cannot statx ''/var/lib/redis/dump.rdb'': No such file or directory'
  - command: stat /etc/redis/redis.conf
    output: |2-
        File: /etc/redis/redis.conf
        Size: 128             Blocks: 8          IO Block: 4096   regular file
      Device: 0,121   Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:02:28.176458024 +0000
      Modify: 2027-01-01 04:02:13.217385580 +0000
      Change: 2027-01-01 04:02:13.217385580 +0000
       Birth: 2027-01-01 04:02:13.217350087 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:02:31 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /checkout 200
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Loaded: loaded (/lib/systemd/system/nginx.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:02:28 UTC
         Main PID: 902
           CGroup: /system.slice/nginx.service
                   └─902 nginx: master process nginx -g daemon off;

      Jan 01 04:02:28 shop-1 systemd[1]: Started nginx.service.
      Jan 01 04:02:43 shop-1 systemd[1]: Reloaded nginx.service.
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Loaded: loaded (/lib/systemd/system/postgresql.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:02:26 UTC
         Main PID: 702
           CGroup: /system.slice/postgresql.service
                   └─702 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data

      Jan 01 04:02:26 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 04:02:26.382 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 04:02:26.382 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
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
      Jan 01 04:02:30 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:02:30 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:02:40 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:02:41 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:41 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:42 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:42 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:43 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:43 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: |-
      Jan 01 04:02:28 shop-1 systemd[1]: Started nginx.service.
      Jan 01 04:02:43 shop-1 systemd[1]: Reloaded nginx.service.
  - command: journalctl -u postgresql
    output: |-
      Jan 01 04:02:26 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 04:02:26.382 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 04:02:26.382 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u redis-server
    output: 'Jan 01 04:02:27 shop-1 systemd[1]: Started redis-server.service.'
  - command: deploy history
    output: |-
      2026-12-25 20:45:13 deployed shop 2.3.0
      2027-01-01 04:02:30 deployed shop 2.4.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 20:45:13 deployed shop 2.3.0
      2027-01-01 04:02:30 deployed shop 2.4.0
  - command: cat /var/log/nginx/error.log
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:02:41 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:41 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:42 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:42 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:43 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:43 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:52 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:52 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:53 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:53 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:53 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:53 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:54 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:54 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:54 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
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
      Device: 0,102   Inode: 10          Links: 1
      Access: (0777/lrwxrwxrwx)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:02:31.083881442 +0000
      Modify: 2027-01-01 04:02:30.435283358 +0000
      Change: 2027-01-01 04:02:30.435283358 +0000
       Birth: 2027-01-01 04:02:30.435283358 +0000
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
      33,2500,2027-01-01 04:02:54+00
      34,2500,2027-01-01 04:02:55+00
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
      -rw-r--r-- 1 root root 1.4K Jan  1 04:02 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:02 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   16K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 510068 16267148    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1305  3083843    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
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
      postgres     702  0.1  0.0  91668 21024 ?        S    04:02   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5712 ?        Ss   04:02   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6268 ?        Ss   04:02   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6488 ?        Ss   04:02   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6772 ?        Ss   04:02   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9032 ?        Ss   04:02   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8356 ?        Ss   04:02   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12372 ?        Sl   04:02   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8328 ?        S    04:02   0:00 nginx: master process nginx -g daemon off;
      root        1209  0.8  0.1 138476 46724 ?        S    04:02   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15364 ?        Ss   04:02   0:00 postgres: reports shop 10.0.4.22(34870) idle
      www-data    3003  0.0  0.0  12356  8004 ?        S    04:02   0:00 nginx: worker process
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=3003,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=3003,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   183 (estab 4, closed 173, orphaned 0, timewait 91)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     4868216    18082372     1404080     3456928    19812972
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.6Gi        17Gi       1.3Gi       3.3Gi        18Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        4755       17656        1371        3375       19346
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           4          17           1           3          18
      Swap:              0           0           0
  - command: uptime
    output: ' 04:03:13 up  1:38,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: nproc
    output: '2'
  - command: date
    output: Fri Jan  1 04:03:14 UTC 2027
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
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 49738
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 7 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:03:14 UTC 2027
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
- name: after-reload-nginx
  based_on: opening
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:20 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:20 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:21 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:21 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:21 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:22 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:22 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:22 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:23 GMT
      Content-Type: application/json

      {"order": 36}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:23 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 37}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 38}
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
         v:NotBefore: Dec 31 04:00:00 2026 GMT; NotAfter: Mar 31 04:00:00 2027 GMT
      ---
      Server certificate
      -----BEGIN CERTIFICATE-----
      MIIBgTCCASagAwIBAgIDTxpyMAoGCCqGSM49BAMCMBUxEzARBgNVBAMMCkV4YW1w
      bGUgQ0EwHhcNMjYxMjMxMDQwMDAwWhcNMjcwMzMxMDQwMDAwWjAbMRkwFwYDVQQD
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE8ow8
      8vNHdEMzkNns0zkAwxCRRT4YyIHreEkol9GeUgtNcnIhbXIEuTBss6ypDGmZbDDj
      Yqmx5RsLsuIar2BZqqNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUV4mG/Ub+v9Mp69F9s3aX1002b3kwHwYDVR0jBBgwFoAU1ELuAzDm
      BJ18NEL7h4gzjyBsih0wCgYIKoZIzj0EAwIDSQAwRgIhALy7snbD4TKNPjeou6wJ
      Bm87gEJGF7AZ2jv9GWhdSXxKAiEAhXf92/2i6I8CF4++Qow32q/RK8HMqDXJ/IYw
      PamMtuM=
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
          Session-ID: 913BBEBE05736A64039D490C372EAFCEE6BACB16ACCEFA53CE23E2933BD4CFBE
          Session-ID-ctx:
          Master-Key: F97360F4557F4E944B6FD5437B8BC604658C9E5BB24F1651D40141F73E2ED44D578E369CF9394765377382D70704041D
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - df 3a 78 38 a0 4e 21 fe-8e d6 96 16 61 d5 07 1b   .:x8.N!.....a...
          0010 - 37 f9 51 02 9b f4 f7 19-68 da ad 00 ef b5 71 ea   7.Q.....h.....q.
          0020 - cc c9 e3 76 b6 8f c6 a4-85 6b 26 08 3b 81 cb 65   ...v.....k&.;..e
          0030 - 43 51 49 d2 1f 97 9d 9c-6c 8b 70 60 9c 70 cd f1   CQI.....l.p`.p..
          0040 - 09 cc 9d ba e6 d1 13 b1-41 65 cc 44 d5 32 be ed   ........Ae.D.2..
          0050 - c7 97 bb 88 ee 90 3d ff-b0 55 4e 46 c3 8f e1 b8   ......=..UNF....
          0060 - 82 54 50 22 59 dd 82 c0-c8 5e 97 60 2c 4b ef db   .TP"Y....^.`,K..
          0070 - 3d 06 1b b5 19 bf 37 c1-5d d2 7c 1d 2c 49 37 2c   =.....7.].|.,I7,
          0080 - 50 6f d1 e1 f9 76 19 25-42 67 30 50 a9 7e ac c8   Po...v.%Bg0P.~..
          0090 - be 90 54 66 b3 20 e2 65-73 8c 6f a1 e4 47 0a 10   ..Tf. .es.o..G..
          00a0 - 23 40 1a 57 01 28 1a 26-2f 32 39 17 5b 99 cb 61   #@.W.(.&/29.[..a
          00b0 - b6 93 7d 30 bb 62 ee 8d-2d a6 cd 61 d3 53 af c8   ..}0.b..-..a.S..
          00c0 - f3 f2 92 90 13 4d e7 7a-5d 64 76 51 de af 2c 75   .....M.z]dvQ..,u

          Start Time: 1798776209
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
      notBefore=Dec 31 04:00:00 2026 GMT
      notAfter=Mar 31 04:00:00 2027 GMT
      serial=4F1A72
      SHA1 Fingerprint=32:14:C0:8A:A6:55:0B:42:50:08:FD:31:E4:EE:31:AA:C5:7C:3F:1F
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
                  Not Before: Dec 31 04:00:00 2026 GMT
                  Not After : Mar 31 04:00:00 2027 GMT
              Subject: CN = shop.example.com
              Subject Public Key Info:
                  Public Key Algorithm: id-ecPublicKey
                      Public-Key: (256 bit)
                      pub:
                          04:f2:8c:3c:f2:f3:47:74:43:33:90:d9:ec:d3:39:
                          00:c3:10:91:45:3e:18:c8:81:eb:78:49:28:97:d1:
                          9e:52:0b:4d:72:72:21:6d:72:04:b9:30:6c:b3:ac:
                          a9:0c:69:99:6c:30:e3:62:a9:b1:e5:1b:0b:b2:e2:
                          1a:af:60:59:aa
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      57:89:86:FD:46:FE:BF:D3:29:EB:D1:7D:B3:76:97:D7:4D:36:6F:79
                  X509v3 Authority Key Identifier:
                      D4:42:EE:03:30:E6:04:9D:7C:34:42:FB:87:88:33:8F:20:6C:8A:1D
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:46:02:21:00:bc:bb:b2:76:c3:e1:32:8d:3e:37:a8:bb:ac:
              09:06:6f:3b:80:42:46:17:b0:19:da:3b:fd:19:68:5d:49:7c:
              4a:02:21:00:85:77:fd:db:fd:a2:e8:8f:02:17:8f:be:42:8c:
              37:da:af:d1:2b:c1:cc:a8:35:c9:fc:86:30:3d:a9:8c:b6:e3
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:02:31 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:03:25 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:25 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:26 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:26 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:27 shop-1 shop[1209]: INFO GET /checkout 200
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Loaded: loaded (/lib/systemd/system/nginx.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:02:28 UTC
         Main PID: 902
           CGroup: /system.slice/nginx.service
                   └─902 nginx: master process nginx -g daemon off;

      Jan 01 04:02:28 shop-1 systemd[1]: Started nginx.service.
      Jan 01 04:02:43 shop-1 systemd[1]: Reloaded nginx.service.
      Jan 01 04:03:16 shop-1 systemd[1]: Reloaded nginx.service.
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
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:18 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:19 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:19 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:20 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:20 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:21 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:21 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:21 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:22 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:22 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:22 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:23 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:23 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:24 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:24 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:24 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:25 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:25 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:26 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:26 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:27 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: |-
      Jan 01 04:02:28 shop-1 systemd[1]: Started nginx.service.
      Jan 01 04:02:43 shop-1 systemd[1]: Reloaded nginx.service.
      Jan 01 04:03:16 shop-1 systemd[1]: Reloaded nginx.service.
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:03:19 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:19 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:19 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:20 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:20 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:21 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:23 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:24 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:24 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:24 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:25 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:25 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:26 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:26 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:27 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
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
      33,2500,2027-01-01 04:02:54+00
      34,2500,2027-01-01 04:02:55+00
      35,2500,2027-01-01 04:03:21+00
      36,2500,2027-01-01 04:03:23+00
      37,2500,2027-01-01 04:03:26+00
      38,2500,2027-01-01 04:03:28+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:02 .
      drwxr-xr-x 5 root root  120 Jan  1 04:02 ..
      -rw-r--r-- 1 root root 2.7K Jan  1 04:03 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:02 error.log
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 509903 16267313    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1305  3083843    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.1  0.0  91668 21024 ?        S    04:02   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5712 ?        Ss   04:02   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6268 ?        Ss   04:02   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6492 ?        Ss   04:02   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6772 ?        Ss   04:02   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9076 ?        Ss   04:02   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8356 ?        Ss   04:02   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12392 ?        Sl   04:02   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8344 ?        S    04:02   0:00 nginx: master process nginx -g daemon off;
      root        1209  0.6  0.1 138476 46728 ?        S    04:02   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15364 ?        Ss   04:02   0:00 postgres: reports shop 10.0.4.22(34870) idle
      www-data    6265  0.2  0.0  12372  8016 ?        S    04:03   0:00 nginx: worker process
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=6265,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=6265,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   228 (estab 4, closed 218, orphaned 0, timewait 143)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     4299164    18649488     1154268     3208924    20382024
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.1Gi        17Gi       1.1Gi       3.1Gi        19Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        4166       18244        1127        3133       19936
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           4          17           1           3          19
      Swap:              0           0           0
  - command: uptime
    output: ' 04:03:36 up  1:38,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:03:36 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 52972
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 8 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:03:36 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-roll-back
  based_on: opening
  recordings:
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:37 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:37 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:38 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:38 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:38 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:38 GMT
      Content-Type: application/json

      {"order": 35}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 36}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 37}
  - command: openssl s_client -connect shop.example.com:443
    output: |-
      depth=1 CN = Example CA
      verify return:1
      depth=0 CN = shop.example.com
      verify error:num=10:certificate has expired
      notAfter=Jan  1 04:00:00 2027 GMT
      verify return:1
      depth=0 CN = shop.example.com
      notAfter=Jan  1 04:00:00 2027 GMT
      verify return:1
      CONNECTED(00000003)
      ---
      Certificate chain
       0 s:CN = shop.example.com
         i:CN = Example CA
         a:PKEY: id-ecPublicKey, 256 (bit); sigalg: ecdsa-with-SHA256
         v:NotBefore: Oct  3 04:00:00 2026 GMT; NotAfter: Jan  1 04:00:00 2027 GMT
      ---
      Server certificate
      -----BEGIN CERTIFICATE-----
      MIIBgDCCASagAwIBAgIDTxpxMAoGCCqGSM49BAMCMBUxEzARBgNVBAMMCkV4YW1w
      bGUgQ0EwHhcNMjYxMDAzMDQwMDAwWhcNMjcwMTAxMDQwMDAwWjAbMRkwFwYDVQQD
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEN5tp
      ZxPNLltj8hSWeKV3J4ZJ2dhouh26mJJU7z8A4tQXy3umRsObv8EYKc6wzSIsC01E
      ucFN0dRBoRefTGyp0qNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUucUVJHBvBXYM/6Hh+dWpUEySOngwHwYDVR0jBBgwFoAUFkx7i1OE
      MBmf6dB3xL7MG7dh0FQwCgYIKoZIzj0EAwIDSAAwRQIhAPezjDBVlk3pZLy3kOlu
      LL2rWx0LEgfeU4Q8IiruGmheAiBC+S398C/jgLmL8AovnD19CxFd2/xmOm+4RJjk
      UIYq0Q==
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
          Session-ID: D859CA36634CE9013E80FC91DF0F70B5F0F168209DA968507B94E61DF8AB67C2
          Session-ID-ctx:
          Master-Key: BC4DDAD2CEDECE845A52AC03FFD2FD7045144801E8487352EC61FB991BBD242B1659C4987DE446DDB15CFD5EEA36C8E4
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - 11 fb be 9c 50 5a c7 57-0a b3 a3 6d cc 20 f3 1e   ....PZ.W...m. ..
          0010 - 78 07 9f 11 43 2d 3a a6-6a 9b 5c b7 3d ba f8 68   x...C-:.j.\.=..h
          0020 - eb f2 0f a5 66 2e 38 aa-40 de e5 4f 38 59 c5 79   ....f.8.@..O8Y.y
          0030 - 61 a4 84 c0 01 23 2c d2-f3 d7 9a ee cf d4 67 ef   a....#,.......g.
          0040 - 7b 39 b5 54 16 92 7c cb-ef a7 1e da 54 16 77 52   {9.T..|.....T.wR
          0050 - 72 f2 f6 f7 4b 9d f1 92-fa 45 a1 81 12 52 0a 64   r...K....E...R.d
          0060 - a4 68 17 dc ac ff 29 fb-42 cd b0 11 9a f6 bf 3e   .h....).B......>
          0070 - 11 64 fe cf 32 6b 2d ad-85 48 0b 81 d1 72 9d 7d   .d..2k-..H...r.}
          0080 - 9f ac 6c f3 7f d0 d5 92-88 f8 b2 e7 b4 e2 94 41   ..l............A
          0090 - 94 3c 5c 5a 1d b9 be ce-72 63 46 76 0e 19 dc 0e   .<\Z....rcFv....
          00a0 - 14 42 ed ec 4c 64 28 4e-de 0a 0c 7b 18 48 6a b0   .B..Ld(N...{.Hj.
          00b0 - 2c b5 06 de ac 9c 5a ff-d2 ba 40 91 aa 88 6b b1   ,.....Z...@...k.
          00c0 - a0 6b 48 02 52 f0 ae 5d-66 1f 02 26 3f 94 7a a4   .kH.R..]f..&?.z.

          Start Time: 1798776221
          Timeout   : 7200 (sec)
          Verify return code: 10 (certificate has expired)
          Extended master secret: yes
      ---
      DONE
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:03:24 UTC
         Main PID: 6434
           CGroup: /system.slice/shop.service
                   └─6434 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py

      Jan 01 04:03:39 shop-1 shop[6434]: INFO GET /cart 200
      Jan 01 04:03:40 shop-1 shop[6434]: INFO GET /checkout 200
      Jan 01 04:03:40 shop-1 shop[6434]: INFO GET / 200
      Jan 01 04:03:40 shop-1 shop[6434]: INFO GET /health 200
      Jan 01 04:03:40 shop-1 shop[6434]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 04:02:30 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:02:30 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:02:39 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:02:41 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:41 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:41 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:42 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:42 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:43 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:50 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:50 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:50 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:50 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:50 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:24 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:03:24 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:03:33 shop-1 shop[6434]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      Jan 01 04:03:37 shop-1 shop[6434]: INFO GET / 200
      Jan 01 04:03:37 shop-1 shop[6434]: INFO GET /health 200
      Jan 01 04:03:38 shop-1 shop[6434]: INFO GET /healthz 200
      Jan 01 04:03:38 shop-1 shop[6434]: INFO GET /products 200
      Jan 01 04:03:38 shop-1 shop[6434]: INFO GET /cart 200
      Jan 01 04:03:38 shop-1 shop[6434]: INFO GET /checkout 200
      Jan 01 04:03:39 shop-1 shop[6434]: INFO GET / 200
      Jan 01 04:03:39 shop-1 shop[6434]: INFO GET /health 200
      Jan 01 04:03:39 shop-1 shop[6434]: INFO GET /healthz 200
      Jan 01 04:03:39 shop-1 shop[6434]: INFO GET /products 200
      Jan 01 04:03:39 shop-1 shop[6434]: INFO GET /cart 200
      Jan 01 04:03:40 shop-1 shop[6434]: INFO GET /checkout 200
      Jan 01 04:03:40 shop-1 shop[6434]: INFO GET / 200
      Jan 01 04:03:40 shop-1 shop[6434]: INFO GET /health 200
      Jan 01 04:03:40 shop-1 shop[6434]: INFO GET /checkout 200
  - command: deploy history
    output: |-
      2026-12-25 20:45:13 deployed shop 2.3.0
      2027-01-01 04:02:29 deployed shop 2.4.0
      2027-01-01 04:03:16 deployed shop 2.3.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 20:45:13 deployed shop 2.3.0
      2027-01-01 04:02:29 deployed shop 2.4.0
      2027-01-01 04:03:16 deployed shop 2.3.0
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:02:52 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:52 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:52 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:53 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:53 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:53 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:39 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:39 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:39 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:39 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:39 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:40 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:40 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:40 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:40 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: stat /srv/shop/current
    output: |2-
        File: /srv/shop/current -> /srv/shop/releases/2.3.0
        Size: 24              Blocks: 0          IO Block: 4096   symbolic link
      Device: 0,75    Inode: 11          Links: 1
      Access: (0777/lrwxrwxrwx)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 04:03:24.248455584 +0000
      Modify: 2027-01-01 04:03:16.172455936 +0000
      Change: 2027-01-01 04:03:16.172455936 +0000
       Birth: 2027-01-01 04:03:16.172455936 +0000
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
      31,2500,2027-01-01 04:02:43+00
      32,2500,2027-01-01 04:02:51+00
      33,2500,2027-01-01 04:02:53+00
      34,2500,2027-01-01 04:02:54+00
      35,2500,2027-01-01 04:03:39+00
      36,2500,2027-01-01 04:03:40+00
      37,2500,2027-01-01 04:03:41+00
  - command: readlink /srv/shop/current
    output: /srv/shop/releases/2.3.0
  - command: ls -lah /srv/shop
    output: |-
      total 0
      drwxr-xr-x 3 root root 80 Jan  1 04:03 .
      drwxr-xr-x 3 root root 60 Jan  1 04:02 ..
      lrwxrwxrwx 1 root root 24 Jan  1 04:03 current -> /srv/shop/releases/2.3.0
      drwxr-xr-x 4 root root 80 Jan  1 04:02 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 04:02 .
      drwxr-xr-x 3 root root 80 Jan  1 04:03 ..
      drwxr-xr-x 2 root root 80 Jan  1 04:02 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 04:02 2.4.0
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 04:02 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root      120 Jan  1 04:03 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 04:02 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 04:02 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 04:02 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:02 .
      drwxr-xr-x 5 root root  120 Jan  1 04:02 ..
      -rw-r--r-- 1 root root 2.2K Jan  1 04:03 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:02 error.log
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 509903 16267313    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1305  3083843    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21056 ?        S    04:02   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5660 ?        Ss   04:02   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6356 ?        Ss   04:02   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6636 ?        Ss   04:02   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6792 ?        Ss   04:02   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  9060 ?        Ss   04:02   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8352 ?        Ss   04:02   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12432 ?        Sl   04:02   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8344 ?        S    04:02   0:00 nginx: master process nginx -g daemon off;
      postgres    2310  0.0  0.0  93764 15680 ?        Ss   04:02   0:00 postgres: reports shop 10.0.4.22(34858) idle
      www-data    3004  0.0  0.0  12356  7984 ?        S    04:02   0:00 nginx: worker process
      root        6434  2.7  0.1 138476 46796 ?        S    04:03   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=3004,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=3004,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=6434,fd=3))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   153 (estab 4, closed 143, orphaned 0, timewait 112)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     3526080    19419716      610204     2667464    21155108
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.4Gi        18Gi       595Mi       2.5Gi        20Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        3443       18964         595        2604       20659
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           3          18           0           2          20
      Swap:              0           0           0
  - command: uptime
    output: ' 04:03:45 up  1:38,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:03:45 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 19478
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 0 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:03:45 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-roll-back-and-reload-nginx
  based_on: after-roll-back
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:49 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 38}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:49 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:49 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:49 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:49 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:50 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:50 GMT
      Content-Type: application/json

      {"order": 39}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:51 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 40}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:51 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:51 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:51 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 41}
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
         v:NotBefore: Dec 31 04:00:00 2026 GMT; NotAfter: Mar 31 04:00:00 2027 GMT
      ---
      Server certificate
      -----BEGIN CERTIFICATE-----
      MIIBgDCCASagAwIBAgIDTxpyMAoGCCqGSM49BAMCMBUxEzARBgNVBAMMCkV4YW1w
      bGUgQ0EwHhcNMjYxMjMxMDQwMDAwWhcNMjcwMzMxMDQwMDAwWjAbMRkwFwYDVQQD
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEN5tp
      ZxPNLltj8hSWeKV3J4ZJ2dhouh26mJJU7z8A4tQXy3umRsObv8EYKc6wzSIsC01E
      ucFN0dRBoRefTGyp0qNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUucUVJHBvBXYM/6Hh+dWpUEySOngwHwYDVR0jBBgwFoAUFkx7i1OE
      MBmf6dB3xL7MG7dh0FQwCgYIKoZIzj0EAwIDSAAwRQIgNwR2BO0TuapktYIIQKR9
      JbABnYvKnpaZNElPnUZvvpQCIQDgTYFPHbI+Z3RlDHJ4I+RGADWjtsvg/q/qULcP
      fV9i8w==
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
          Session-ID: 3045A42541D4E690A817E6CFECF2E061A7FD3CA35D740562240A53B6DD21E041
          Session-ID-ctx:
          Master-Key: 9B97EF6478609CE6A27AB85954EB805CB69C411ECDA2EEDF2077E21A53FA2E914F116ED9F8AF1F014129F2141D48A8FE
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - 0f a3 31 81 19 f5 f6 1c-33 1a 81 c0 5b b2 c0 19   ..1.....3...[...
          0010 - 2a ce 50 7d 37 c7 44 40-6f 2b bd de 43 97 e3 fa   *.P}7.D@o+..C...
          0020 - e7 15 8d 3e e9 7a 39 76-dc c3 1d 29 45 bb 26 94   ...>.z9v...)E.&.
          0030 - ec dc db 0e 8a 02 4d f3-b5 1b 9c 56 c4 55 4e 32   ......M....V.UN2
          0040 - f8 69 28 c2 6a e4 9d 87-01 db f8 a8 63 89 74 b8   .i(.j.......c.t.
          0050 - 5f 0b 89 ff ba 83 a9 14-9f 80 1b f1 8a ef cf 2c   _..............,
          0060 - ab 39 95 e0 cc 72 87 ce-a9 da 6a 1f 8e c9 e4 10   .9...r....j.....
          0070 - 3b 24 19 83 ae 47 37 79-d9 1f 62 72 7b be 5e 3d   ;$...G7y..br{.^=
          0080 - 9e c6 29 0e a8 ef c1 e6-cc b3 8f 33 8c 1a 2c a8   ..)........3..,.
          0090 - 3b c8 b2 40 95 0a 61 b2-35 c7 97 c6 4b d2 29 f2   ;..@..a.5...K.).
          00a0 - 94 8b 20 73 dc 51 3d 25-db ca 98 1e c3 d3 a6 27   .. s.Q=%.......'
          00b0 - 41 b5 3d f2 b3 5c 4b a4-13 cb e9 f7 8f f6 e9 7c   A.=..\K........|
          00c0 - 48 b3 23 84 24 ac d3 f6-27 03 42 23 66 e7 14 2b   H.#.$...'.B#f..+

          Start Time: 1798776232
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
      notBefore=Dec 31 04:00:00 2026 GMT
      notAfter=Mar 31 04:00:00 2027 GMT
      serial=4F1A72
      SHA1 Fingerprint=C1:1B:EB:42:37:60:9D:DD:87:37:E6:76:C1:3A:0D:DF:9B:A3:13:90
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
                  Not Before: Dec 31 04:00:00 2026 GMT
                  Not After : Mar 31 04:00:00 2027 GMT
              Subject: CN = shop.example.com
              Subject Public Key Info:
                  Public Key Algorithm: id-ecPublicKey
                      Public-Key: (256 bit)
                      pub:
                          04:37:9b:69:67:13:cd:2e:5b:63:f2:14:96:78:a5:
                          77:27:86:49:d9:d8:68:ba:1d:ba:98:92:54:ef:3f:
                          00:e2:d4:17:cb:7b:a6:46:c3:9b:bf:c1:18:29:ce:
                          b0:cd:22:2c:0b:4d:44:b9:c1:4d:d1:d4:41:a1:17:
                          9f:4c:6c:a9:d2
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      B9:C5:15:24:70:6F:05:76:0C:FF:A1:E1:F9:D5:A9:50:4C:92:3A:78
                  X509v3 Authority Key Identifier:
                      16:4C:7B:8B:53:84:30:19:9F:E9:D0:77:C4:BE:CC:1B:B7:61:D0:54
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:45:02:20:37:04:76:04:ed:13:b9:aa:64:b5:82:08:40:a4:
              7d:25:b0:01:9d:8b:ca:9e:96:99:34:49:4f:9d:46:6f:be:94:
              02:21:00:e0:4d:81:4f:1d:b2:3e:67:74:65:0c:72:78:23:e4:
              46:00:35:a3:b6:cb:e0:fe:af:ea:50:b7:0f:7d:5f:62:f3
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:03:24 UTC
         Main PID: 6434
           CGroup: /system.slice/shop.service
                   └─6434 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py

      Jan 01 04:03:50 shop-1 shop[6434]: INFO GET /cart 200
      Jan 01 04:03:51 shop-1 shop[6434]: INFO GET /checkout 200
      Jan 01 04:03:51 shop-1 shop[6434]: INFO GET / 200
      Jan 01 04:03:51 shop-1 shop[6434]: INFO GET /health 200
      Jan 01 04:03:51 shop-1 shop[6434]: INFO GET /checkout 200
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Loaded: loaded (/lib/systemd/system/nginx.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:02:28 UTC
         Main PID: 902
           CGroup: /system.slice/nginx.service
                   └─902 nginx: master process nginx -g daemon off;

      Jan 01 04:02:28 shop-1 systemd[1]: Started nginx.service.
      Jan 01 04:02:43 shop-1 systemd[1]: Reloaded nginx.service.
      Jan 01 04:03:45 shop-1 systemd[1]: Reloaded nginx.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 04:02:30 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:02:30 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:02:39 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:02:41 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:41 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:41 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:42 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:42 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:43 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:50 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:50 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:50 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:50 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:50 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:51 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:24 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:03:24 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:03:33 shop-1 shop[6434]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      Jan 01 04:03:37 shop-1 shop[6434]: INFO GET / 200
      Jan 01 04:03:37 shop-1 shop[6434]: INFO GET /health 200
      Jan 01 04:03:38 shop-1 shop[6434]: INFO GET /healthz 200
      Jan 01 04:03:38 shop-1 shop[6434]: INFO GET /products 200
      Jan 01 04:03:38 shop-1 shop[6434]: INFO GET /cart 200
      Jan 01 04:03:38 shop-1 shop[6434]: INFO GET /checkout 200
      Jan 01 04:03:39 shop-1 shop[6434]: INFO GET / 200
      Jan 01 04:03:39 shop-1 shop[6434]: INFO GET /health 200
      Jan 01 04:03:39 shop-1 shop[6434]: INFO GET /healthz 200
      Jan 01 04:03:39 shop-1 shop[6434]: INFO GET /products 200
      Jan 01 04:03:39 shop-1 shop[6434]: INFO GET /cart 200
      Jan 01 04:03:40 shop-1 shop[6434]: INFO GET /checkout 200
      Jan 01 04:03:40 shop-1 shop[6434]: INFO GET / 200
      Jan 01 04:03:40 shop-1 shop[6434]: INFO GET /health 200
      Jan 01 04:03:40 shop-1 shop[6434]: INFO GET /checkout 200
      Jan 01 04:03:48 shop-1 shop[6434]: INFO GET / 200
      Jan 01 04:03:48 shop-1 shop[6434]: INFO GET /health 200
      Jan 01 04:03:48 shop-1 shop[6434]: INFO GET /healthz 200
      Jan 01 04:03:49 shop-1 shop[6434]: INFO GET /products 200
      Jan 01 04:03:49 shop-1 shop[6434]: INFO GET /cart 200
      Jan 01 04:03:49 shop-1 shop[6434]: INFO GET /checkout 200
      Jan 01 04:03:49 shop-1 shop[6434]: INFO GET / 200
      Jan 01 04:03:49 shop-1 shop[6434]: INFO GET /health 200
      Jan 01 04:03:49 shop-1 shop[6434]: INFO GET /healthz 200
      Jan 01 04:03:49 shop-1 shop[6434]: INFO GET /products 200
      Jan 01 04:03:50 shop-1 shop[6434]: INFO GET /cart 200
      Jan 01 04:03:50 shop-1 shop[6434]: INFO GET /checkout 200
      Jan 01 04:03:50 shop-1 shop[6434]: INFO GET / 200
      Jan 01 04:03:50 shop-1 shop[6434]: INFO GET /health 200
      Jan 01 04:03:50 shop-1 shop[6434]: INFO GET /healthz 200
      Jan 01 04:03:50 shop-1 shop[6434]: INFO GET /products 200
      Jan 01 04:03:50 shop-1 shop[6434]: INFO GET /cart 200
      Jan 01 04:03:51 shop-1 shop[6434]: INFO GET /checkout 200
      Jan 01 04:03:51 shop-1 shop[6434]: INFO GET / 200
      Jan 01 04:03:51 shop-1 shop[6434]: INFO GET /health 200
      Jan 01 04:03:51 shop-1 shop[6434]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: |-
      Jan 01 04:02:28 shop-1 systemd[1]: Started nginx.service.
      Jan 01 04:02:43 shop-1 systemd[1]: Reloaded nginx.service.
      Jan 01 04:03:45 shop-1 systemd[1]: Reloaded nginx.service.
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:03:48 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:48 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:48 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:49 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:49 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:49 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:50 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:50 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:50 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:50 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:50 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:51 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:51 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:51 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:51 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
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
      31,2500,2027-01-01 04:02:43+00
      32,2500,2027-01-01 04:02:51+00
      33,2500,2027-01-01 04:02:53+00
      34,2500,2027-01-01 04:02:54+00
      35,2500,2027-01-01 04:03:39+00
      36,2500,2027-01-01 04:03:40+00
      37,2500,2027-01-01 04:03:41+00
      38,2500,2027-01-01 04:03:49+00
      39,2500,2027-01-01 04:03:50+00
      40,2500,2027-01-01 04:03:51+00
      41,2500,2027-01-01 04:03:52+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:02 .
      drwxr-xr-x 5 root root  120 Jan  1 04:02 ..
      -rw-r--r-- 1 root root 3.5K Jan  1 04:03 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:02 error.log
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 509920 16267296    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1305  3083843    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.1  0.0  91668 21056 ?        S    04:02   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5660 ?        Ss   04:02   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6356 ?        Ss   04:02   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6636 ?        Ss   04:02   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6792 ?        Ss   04:02   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  9060 ?        Ss   04:02   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8352 ?        Ss   04:02   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12452 ?        Sl   04:02   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8360 ?        S    04:02   0:00 nginx: master process nginx -g daemon off;
      postgres    2310  0.0  0.0  93764 15680 ?        Ss   04:02   0:00 postgres: reports shop 10.0.4.22(34858) idle
      root        6434  1.9  0.1 138476 46808 ?        S    04:03   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
      www-data    6718  0.4  0.0  12372  7996 ?        S    04:03   0:00 nginx: worker process
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=6718,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=6718,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=6434,fd=3))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   177 (estab 4, closed 167, orphaned 0, timewait 141)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     3063084    19882980      288716     2345560    21618104
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       2.9Gi        18Gi       282Mi       2.2Gi        20Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        3006       19385         282        2307       21095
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
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 56228
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 15 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:03:55 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-remove-certificate
  based_on: opening
  recordings:
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:22 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:22 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:22 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:23 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:23 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:03:23 GMT
      Content-Type: application/json

      {"order": 35}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 36}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:03:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 37}
  - command: nginx -t
    output: |-
      2027/01/01 04:03:28 [emerg] 6328#6328: cannot load certificate "/etc/nginx/tls/shop.pem": BIO_new_file() failed (SSL: error:80000002:system library::No such file or directory:calling fopen(/etc/nginx/tls/shop.pem, r) error:10000080:BIO routines::no such file)
      nginx: configuration file /etc/nginx/nginx.conf test failed
  - command: nginx -T
    output: |-
      2027/01/01 04:03:28 [emerg] 6329#6329: cannot load certificate "/etc/nginx/tls/shop.pem": BIO_new_file() failed (SSL: error:80000002:system library::No such file or directory:calling fopen(/etc/nginx/tls/shop.pem, r) error:10000080:BIO routines::no such file)
      nginx: configuration file /etc/nginx/nginx.conf test failed
  - command: ls -lah /etc/nginx
    output: |-
      total 8.0K
      drwxr-xr-x  4 root root  100 Jan  1 04:02 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 04:02 conf.d
      -rw-r--r--  1 root root  199 Jan  1 04:02 nginx.conf
      drwxr-xr-x  2 root root   60 Jan  1 04:03 tls
  - command: openssl s_client -connect shop.example.com:443
    output: |-
      depth=1 CN = Example CA
      verify return:1
      depth=0 CN = shop.example.com
      verify error:num=10:certificate has expired
      notAfter=Jan  1 04:00:00 2027 GMT
      verify return:1
      depth=0 CN = shop.example.com
      notAfter=Jan  1 04:00:00 2027 GMT
      verify return:1
      CONNECTED(00000003)
      ---
      Certificate chain
       0 s:CN = shop.example.com
         i:CN = Example CA
         a:PKEY: id-ecPublicKey, 256 (bit); sigalg: ecdsa-with-SHA256
         v:NotBefore: Oct  3 04:00:00 2026 GMT; NotAfter: Jan  1 04:00:00 2027 GMT
      ---
      Server certificate
      -----BEGIN CERTIFICATE-----
      MIIBgTCCASagAwIBAgIDTxpxMAoGCCqGSM49BAMCMBUxEzARBgNVBAMMCkV4YW1w
      bGUgQ0EwHhcNMjYxMDAzMDQwMDAwWhcNMjcwMTAxMDQwMDAwWjAbMRkwFwYDVQQD
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEekKs
      uVGOw1XNiFlmQedDx093ZmDEr0sLhux6+eSLHhkHNuyQ6zHqvStO4ApyMWy7ymV+
      R8K7EnKDjbLuKCAGK6NfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUxIQpc3P1ex3maBpJIJ4iQRw/MNkwHwYDVR0jBBgwFoAUX+yvDi0R
      J5xGLiUJtbXdWwPqQqkwCgYIKoZIzj0EAwIDSQAwRgIhAMOFOfdHrMes0f0Tbo6e
      n37Gm1ymbrLxYYe3gEWe7UeoAiEAtVMcZr0PJ0rqjNqSPbuSacmf38Addbxh95bO
      H83AJnQ=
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
          Session-ID: 271C3DB1081A56DCD26772F23EB0FC582CEF6D6F2CE86468063B14CB8BD3D26A
          Session-ID-ctx:
          Master-Key: 998B663301A720F9DCC59CAEACD8CDF2A8A096D7EC9F9D21854F45C063A609C831DB09FA44BA34E67E9CE54A14C1679E
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - c1 5a 74 2c 21 f1 d2 8a-65 ec b2 51 aa 7f 2a e7   .Zt,!...e..Q..*.
          0010 - a9 65 30 c0 0d a2 0c d6-04 f1 6d 8e b6 78 c0 34   .e0.......m..x.4
          0020 - b4 05 e8 13 78 ca e0 f0-a9 52 d1 d6 90 a3 78 89   ....x....R....x.
          0030 - 4a 10 e8 13 f2 41 fc 4c-a9 ae 9d 3d c4 ca 07 d5   J....A.L...=....
          0040 - 37 32 9f e1 69 aa d5 4c-79 f3 b3 af 8f 81 ee f8   72..i..Ly.......
          0050 - 90 78 be 25 30 70 67 fe-27 84 5d f0 7e af 25 0a   .x.%0pg.'.].~.%.
          0060 - 49 5f 36 8f 96 79 32 cf-fb 5d f0 bb f5 f2 2b 5e   I_6..y2..]....+^
          0070 - 3c be 33 41 be f6 db a0-e8 f7 6a f0 a5 0c fe 43   <.3A......j....C
          0080 - 1f b2 56 9e 7e e2 92 65-2e 33 b8 e4 44 12 9a 05   ..V.~..e.3..D...
          0090 - b9 23 2f f2 25 ca e1 66-65 64 a6 e6 ef 59 15 a4   .#/.%..fed...Y..
          00a0 - dc 09 3b 5f 47 55 a3 6d-9b a0 6c f6 8d b5 0e 8d   ..;_GU.m..l.....
          00b0 - c1 2b 41 7a 18 6e e5 4e-54 a1 ac 42 00 26 05 7c   .+Az.n.NT..B.&.|
          00c0 - 35 35 3f 28 ba 28 0d 05-dd b7 3f 5a ba 45 25 2c   55?(.(....?Z.E%,

          Start Time: 1798776210
          Timeout   : 7200 (sec)
          Verify return code: 10 (certificate has expired)
          Extended master secret: yes
      ---
      DONE
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      Could not open file or uri for loading certificate from /etc/nginx/tls/shop.pem
      40578273CD7F0000:error:16000069:STORE routines:ossl_store_get0_loader_int:unregistered scheme:../crypto/store/store_register.c:237:scheme=file
      40578273CD7F0000:error:80000002:system library:file_open:No such file or directory:../providers/implementations/storemgmt/file_store.c:268:calling stat(/etc/nginx/tls/shop.pem)
      Unable to load certificate
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -text
    output: |-
      Could not open file or uri for loading certificate from /etc/nginx/tls/shop.pem
      401704808E7F0000:error:16000069:STORE routines:ossl_store_get0_loader_int:unregistered scheme:../crypto/store/store_register.c:237:scheme=file
      401704808E7F0000:error:80000002:system library:file_open:No such file or directory:../providers/implementations/storemgmt/file_store.c:268:calling stat(/etc/nginx/tls/shop.pem)
      Unable to load certificate
  - command: ls -lah /etc/nginx/tls
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 04:03 .
      drwxr-xr-x 4 root root 100 Jan  1 04:02 ..
      -rw------- 1 root root 241 Jan  1 04:02 shop.key
  - command: stat /etc/nginx/tls/shop.pem
    output: 'stat: cannot statx ''/etc/nginx/tls/shop.pem'': No such file or directory'
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 04:02:32 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:03:25 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:26 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:26 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:27 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:28 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 04:02:32 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 04:02:32 shop-1 systemd[1]: Started shop.service.
      Jan 01 04:02:41 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 04:02:42 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:42 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:43 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:43 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:43 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:44 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:52 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:53 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:02:54 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:02:55 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:02:55 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:02:56 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:22 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:22 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:22 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:23 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:23 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:23 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:24 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:24 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:24 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:03:25 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:03:25 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:03:26 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:03:26 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:03:27 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:03:28 shop-1 shop[1209]: INFO GET /checkout 200
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:02:54 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:54 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:54 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:55 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:55 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:02:56 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:24 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:24 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:24 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:25 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:25 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:26 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:26 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:27 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:03:28 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:39:02+00
      2,3750,2027-01-01 03:39:49+00
      3,2500,2027-01-01 03:40:36+00
      4,1250,2027-01-01 03:41:23+00
      5,3750,2027-01-01 03:42:10+00
      6,2500,2027-01-01 03:42:57+00
      7,1250,2027-01-01 03:43:44+00
      8,3750,2027-01-01 03:44:31+00
      9,2500,2027-01-01 03:45:18+00
      10,1250,2027-01-01 03:46:05+00
      11,3750,2027-01-01 03:46:52+00
      12,2500,2027-01-01 03:47:39+00
      13,1250,2027-01-01 03:48:26+00
      14,3750,2027-01-01 03:49:13+00
      15,2500,2027-01-01 03:50:00+00
      16,1250,2027-01-01 03:50:47+00
      17,3750,2027-01-01 03:51:34+00
      18,2500,2027-01-01 03:52:21+00
      19,1250,2027-01-01 03:53:08+00
      20,3750,2027-01-01 03:53:55+00
      21,2500,2027-01-01 03:54:42+00
      22,1250,2027-01-01 03:55:29+00
      23,3750,2027-01-01 03:56:16+00
      24,2500,2027-01-01 03:57:03+00
      25,1250,2027-01-01 03:57:50+00
      26,3750,2027-01-01 03:58:37+00
      27,2500,2027-01-01 03:59:24+00
      28,1250,2027-01-01 04:00:11+00
      29,3750,2027-01-01 04:00:58+00
      30,2500,2027-01-01 04:01:45+00
      31,2500,2027-01-01 04:02:44+00
      32,2500,2027-01-01 04:02:53+00
      33,2500,2027-01-01 04:02:55+00
      34,2500,2027-01-01 04:02:56+00
      35,2500,2027-01-01 04:03:24+00
      36,2500,2027-01-01 04:03:26+00
      37,2500,2027-01-01 04:03:28+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root   80 Jan  1 04:02 .
      drwxr-xr-x 5 root root  120 Jan  1 04:02 ..
      -rw-r--r-- 1 root root 2.2K Jan  1 04:03 access.log
      -rw-r--r-- 1 root root    0 Jan  1 04:02 error.log
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 509903 16267313    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1305  3083843    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.1  0.0  91668 20928 ?        S    04:02   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     711  0.0  0.0  71044  5668 ?        Ss   04:02   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6320 ?        Ss   04:02   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6468 ?        Ss   04:02   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6804 ?        Ss   04:02   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  8912 ?        Ss   04:02   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8248 ?        Ss   04:02   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12488 ?        Sl   04:02   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8368 ?        S    04:02   0:00 nginx: master process nginx -g daemon off;
      root        1209  0.6  0.1 138476 46716 ?        S    04:02   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15328 ?        Ss   04:02   0:00 postgres: reports shop 10.0.4.22(34920) idle
      www-data    3004  0.1  0.0  12356  7968 ?        S    04:02   0:00 nginx: worker process
  - command: ss -s
    output: |-
      Total: 14
      TCP:   214 (estab 4, closed 204, orphaned 0, timewait 127)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     4276596    18672048     1154268     3208932    20404592
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.1Gi        17Gi       1.1Gi       3.1Gi        19Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        4176       18233        1127        3133       19925
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           4          17           1           3          19
      Swap:              0           0           0
  - command: uptime
    output: ' 04:03:36 up  1:38,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:03:36 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 21326
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 19 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:03:37 UTC 2027
      ;; MSG SIZE  rcvd: 50
