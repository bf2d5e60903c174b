format: 1
name: every-page-fails
title: Every page fails
level: beginner
briefing: You are on call for https://shop.example.com, and have a root shell on its host, shop-1. There nginx passes
  requests to the service shop, which keeps products and orders in PostgreSQL and sessions in Redis. Its pages are /,
  /products, /cart, /checkout and /health. `deploy history` lists its releases, and `deploy rollback` goes back one.
alert:
  name: HighErrorRate
  service: shop
  priority: P1
  summary: Every request to shop.example.com ends in 502.
events:
- after_seconds: 60
  kind: complaint
  text: 'A customer writes: your site only says Bad Gateway.'
- after_seconds: 120
  kind: red_herring
  text: A colleague points out that 2.4.0 went out today.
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
- text: A 502 comes from the proxy. Read its error log.
  cost: 5
- text: 'Compare the address that nginx dials with what is listening: ss -ltnp.'
- text: proxy_pass has the wrong port. Change it in /etc/nginx/conf.d/shop.conf with sed -i, and reload nginx.
  cost: 20
answer:
  culprit: The port in nginx's proxy_pass
  spellings:
  - proxy_pass
  - upstream port
  - nginx port
  - wrong port
  - nginx upstream
  - nginx config
  - '8081'
  category: bad_config
  explanation: An edit of the site's file changed proxy_pass to port 8081, where nothing listens. The shop itself was
    well, as a request straight to port 8080 shows. The file was valid, so nginx -t passed. An edit takes effect only
    once nginx is reloaded.
good_path:
- curl -i https://shop.example.com/
- tail /var/log/nginx/error.log
- ss -ltnp
- nginx -T
- sed -i 's/8081/8080/' /etc/nginx/conf.d/shop.conf
- nginx -s reload
- curl -i https://shop.example.com/
staged: Recorded from real nginx, PostgreSQL and Redis servers and a small real shop, on which each action was really
  applied. systemctl and journalctl were small scripts that stood in for systemd, so their own lines are staged, as are
  the older line of the release history, the earlier orders, the load average and the disks' names. A small stand-in was
  the name server. The recorder left its own processes out of ps, replaced the path of Python, and removed the version
  of the kernel. Each branch began on a fresh host, so times differ between states. After an action, only the requests,
  the system and the part at fault were recorded again. The story, its alerts and its hints are model-written.
actions:
- name: correct-port
  verdict: right
  why: The file again names the port on which the shop listens. nginx must still be reloaded.
  commands:
  - sed -i 's/8081/8080/' /etc/nginx/conf.d/shop.conf
  moves:
  - before: opening
    after: after-correct-port
  - before: after-roll-back
    after: after-roll-back-and-correct-port
  - before: after-stop-nginx-and-start-nginx
    after: after-stop-nginx-and-start-nginx-and-correct-port
- name: reload-nginx
  verdict: right
  why: nginx reads its files only when it is reloaded, so this helps once the file is correct.
  commands:
  - systemctl reload nginx
  - systemctl restart nginx
  moves:
  - before: after-correct-port
    after: after-correct-port-and-reload-nginx
  - before: after-roll-back-and-correct-port
    after: after-roll-back-and-correct-port-and-reload-nginx
  - before: opening
  - before: after-stop-nginx-and-start-nginx-and-correct-port
    after: after-stop-nginx-and-start-nginx-and-correct-port-and-reload-nginx
- name: restart-shop
  verdict: useless
  why: The shop was well. nginx never reached it.
  commands:
  - systemctl restart shop
  moves:
  - before: opening
- name: roll-back
  verdict: useless
  why: No release of the shop listens on the port that nginx dials.
  commands:
  - deploy rollback
  - deploy 2.3.0
  - ln -sfn /srv/shop/releases/2.3.0 /srv/shop/current && systemctl restart shop
  moves:
  - before: opening
    after: after-roll-back
    output: 2027-01-01 03:57:38 deployed shop 2.3.0
- name: stop-nginx
  verdict: harmful
  why: Visitors then got no answer at all, and the wrong port was still in the file.
  commands:
  - systemctl stop nginx
  moves:
  - before: opening
    after: after-stop-nginx
- name: start-nginx
  verdict: useless
  why: It only undid the stop. The wrong port was still in the file.
  commands:
  - systemctl start nginx
  - systemctl restart nginx
  moves:
  - before: after-stop-nginx
    after: after-stop-nginx-and-start-nginx
states:
- name: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:56:40 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:56:40 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:56:41 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:56:42 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:56:43 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:56:43 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:56:44 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:56:44 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:56:45 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:56:45 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:56:45 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:56:46 GMT
      Content-Type: application/json

      {"order": 32}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:56:46 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:56:47 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:56:47 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:56:47 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:56:47 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:56:47 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:56:48 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:56:48 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:56:48 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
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
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE9qpu
      Xy3jlDUFpSUqvXm2qbrzi431w5TigymdfdpZI5clZNCc/ylP1DzmSTVPgwGEFCfr
      TRWgjZmwzGhe9G8+KKNfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQUP4KO+/Vej2cbb+q4pSC/5nbrXvMwHwYDVR0jBBgwFoAUGwgEDdf9
      wktGdkILvbHCMKv9XJ8wCgYIKoZIzj0EAwIDRwAwRAIgL/CeKkjhVH9j8FFsFZZw
      KC3PG+ic7s/Otb4hdmO7P24CIHNLr3lLfOafr1T+V4A8836gdXFUggAJsLGfZ9D+
      l3iS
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
          Session-ID: 5C910F0CDD6BB661FBFB5231D578D0BDC319A81189FDA51E23E2CD21D2A23441
          Session-ID-ctx:
          Master-Key: 24A7D82D4A3EC929508801D3F54DA210EAF12566E84BBF89DC2926D2FE5432E56D19C1BDC1E3B07C19F2E732923E8A3A
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - df ce bc b0 50 5e 27 22-7d 64 ed d5 18 2c f0 cb   ....P^'"}d...,..
          0010 - 9c 21 81 7d 03 2b ba 5f-8a 2b 6b 90 a2 61 8d 3a   .!.}.+._.+k..a.:
          0020 - 8e db d0 ad c7 1f 2e b5-76 94 9e aa 2b 6d 6a 3c   ........v...+mj<
          0030 - d8 d3 92 0b eb e8 e3 46-f5 3b 8d ac ff 25 16 99   .......F.;...%..
          0040 - 5e fb 87 e3 f5 c5 ff 75-9c b5 0d ec 11 b6 0f 22   ^......u......."
          0050 - 58 ef 0e 11 6f 88 ec dc-12 ab 07 36 c2 ef 74 82   X...o......6..t.
          0060 - 6a 48 17 91 a1 44 29 c4-4a 11 8c 3e f6 d0 3b ce   jH...D).J..>..;.
          0070 - 4c 5f 5f b9 c4 fc 3c 6e-ba 89 46 9b 69 2b 5a df   L__...<n..F.i+Z.
          0080 - 1e 9b cf 6f c6 61 13 c7-d2 e5 f5 70 1d 06 00 a8   ...o.a.....p....
          0090 - dd 1b f5 75 75 be c9 59-cb 46 6f 25 b0 15 93 4c   ...uu..Y.Fo%...L
          00a0 - 4c a7 30 32 68 24 96 f7-97 23 0f b6 10 bc 8b 0d   L.02h$...#......
          00b0 - cb 51 36 6e a2 fc 14 b3-30 92 95 52 4a 24 7a 59   .Q6n....0..RJ$zY
          00c0 - 28 d3 24 d5 2e 14 4b e5-b5 db bd 3f be 38 9b fb   (.$...K....?.8..

          Start Time: 1798775809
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
      SHA1 Fingerprint=AE:98:B2:FE:DE:94:64:70:EC:46:6E:4C:5A:1A:B0:FF:0C:82:40:6D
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
                          04:f6:aa:6e:5f:2d:e3:94:35:05:a5:25:2a:bd:79:
                          b6:a9:ba:f3:8b:8d:f5:c3:94:e2:83:29:9d:7d:da:
                          59:23:97:25:64:d0:9c:ff:29:4f:d4:3c:e6:49:35:
                          4f:83:01:84:14:27:eb:4d:15:a0:8d:99:b0:cc:68:
                          5e:f4:6f:3e:28
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      3F:82:8E:FB:F5:5E:8F:67:1B:6F:EA:B8:A5:20:BF:E6:76:EB:5E:F3
                  X509v3 Authority Key Identifier:
                      1B:08:04:0D:D7:FD:C2:4B:46:76:42:0B:BD:B1:C2:30:AB:FD:5C:9F
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:2f:f0:9e:2a:48:e1:54:7f:63:f0:51:6c:15:96:
              70:28:2d:cf:1b:e8:9c:ee:cf:ce:b5:be:21:76:63:bb:3f:6e:
              02:20:73:4b:af:79:4b:7c:e6:9f:af:54:fe:57:80:3c:f3:7e:
              a0:75:71:54:82:00:09:b0:b1:9f:67:d0:fe:97:78:92
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec  2 03:00:00 2026 GMT
      notAfter=Mar  2 03:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=AE:98:B2:FE:DE:94:64:70:EC:46:6E:4C:5A:1A:B0:FF:0C:82:40:6D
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
                          04:f6:aa:6e:5f:2d:e3:94:35:05:a5:25:2a:bd:79:
                          b6:a9:ba:f3:8b:8d:f5:c3:94:e2:83:29:9d:7d:da:
                          59:23:97:25:64:d0:9c:ff:29:4f:d4:3c:e6:49:35:
                          4f:83:01:84:14:27:eb:4d:15:a0:8d:99:b0:cc:68:
                          5e:f4:6f:3e:28
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      3F:82:8E:FB:F5:5E:8F:67:1B:6F:EA:B8:A5:20:BF:E6:76:EB:5E:F3
                  X509v3 Authority Key Identifier:
                      1B:08:04:0D:D7:FD:C2:4B:46:76:42:0B:BD:B1:C2:30:AB:FD:5C:9F
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:2f:f0:9e:2a:48:e1:54:7f:63:f0:51:6c:15:96:
              70:28:2d:cf:1b:e8:9c:ee:cf:ce:b5:be:21:76:63:bb:3f:6e:
              02:20:73:4b:af:79:4b:7c:e6:9f:af:54:fe:57:80:3c:f3:7e:
              a0:75:71:54:82:00:09:b0:b1:9f:67:d0:fe:97:78:92
  - command: ls -lah /etc/nginx/tls
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root  80 Jan  1 03:56 .
      drwxr-xr-x 4 root root 100 Jan  1 03:56 ..
      -rw------- 1 root root 241 Jan  1 03:56 shop.key
      -rw-r--r-- 1 root root 579 Jan  1 03:56 shop.pem
  - command: stat /etc/nginx/tls/shop.pem
    output: |2-
        File: /etc/nginx/tls/shop.pem
        Size: 579             Blocks: 8          IO Block: 4096   regular file
      Device: 0,120   Inode: 7           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:56:16.712474186 +0000
      Modify: 2027-01-01 03:56:14.270389923 +0000
      Change: 2027-01-01 03:56:14.270389923 +0000
       Birth: 2027-01-01 03:56:14.270333068 +0000
  - command: stat /etc/nginx/tls/shop.key
    output: |2-
        File: /etc/nginx/tls/shop.key
        Size: 241             Blocks: 8          IO Block: 4096   regular file
      Device: 0,120   Inode: 6           Links: 1
      Access: (0600/-rw-------)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:56:16.740474185 +0000
      Modify: 2027-01-01 03:56:06.145287864 +0000
      Change: 2027-01-01 03:56:06.145287864 +0000
       Birth: 2027-01-01 03:56:06.140474646 +0000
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
              proxy_pass http://127.0.0.1:8081;
              proxy_read_timeout 60s;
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
              proxy_pass http://127.0.0.1:8081;
              proxy_read_timeout 60s;
          }
      }
  - command: ls -lah /etc/nginx
    output: |-
      total 8.0K
      drwxr-xr-x  4 root root  100 Jan  1 03:56 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 03:56 conf.d
      -rw-r--r--  1 root root  199 Jan  1 03:56 nginx.conf
      drwxr-xr-x  2 root root   80 Jan  1 03:56 tls
  - command: ls -lah /etc/nginx/conf.d
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 03:56 .
      drwxr-xr-x 4 root root 100 Jan  1 03:56 ..
      -rw-r--r-- 1 root root 271 Jan  1 03:56 shop.conf
  - command: stat /etc/nginx/nginx.conf
    output: |2-
        File: /etc/nginx/nginx.conf
        Size: 199             Blocks: 8          IO Block: 4096   regular file
      Device: 0,120   Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:56:16.640474189 +0000
      Modify: 2027-01-01 03:56:05.434953887 +0000
      Change: 2027-01-01 03:56:05.434953887 +0000
       Birth: 2027-01-01 03:56:05.434911484 +0000
  - command: stat /etc/nginx/conf.d/shop.conf
    output: |2-
        File: /etc/nginx/conf.d/shop.conf
        Size: 271             Blocks: 8          IO Block: 4096   regular file
      Device: 0,120   Inode: 8           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:56:36.632473320 +0000
      Modify: 2027-01-01 03:56:36.426655750 +0000
      Change: 2027-01-01 03:56:36.426655750 +0000
       Birth: 2027-01-01 03:56:36.420473329 +0000
  - command: pg_isready
    output: 127.0.0.1:5432 - accepting connections
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,713,,,,,,,,2027-01-01 03:56:14.724753+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6070
      ,,714,,10,postgres,,,,,2027-01-01 03:56:14.728008+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6070
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,47712,2027-01-01 03:56:28.139842+00,,2027-01-01 03:56:28.208085+00,2027-01-01 03:56:28.212294+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6070
      16384,shop,6070,,10,postgres,psql,127.0.0.1,,37736,2027-01-01 03:56:53.680197+00,2027-01-01 03:56:53.709378+00,2027-01-01 03:56:53.709378+00,2027-01-01 03:56:53.70938+00,,,active,,728,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6070
      ,,710,,,,,,,,2027-01-01 03:56:14.673927+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6070
      ,,709,,,,,,,,2027-01-01 03:56:14.672277+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6070
      ,,712,,,,,,,,2027-01-01 03:56:14.727369+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6070
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:56:54.280006+00,0/192CE80,f,shop,2027-01-01 03:56:14.67123+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/23,6074,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/23,,,,,4/23,6074,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,7,288,0,0,48,0,0,0,48,0,48,48,,,,,0,0,0,0,32768,8192
      16398,public,orders,2,30,0,0,32,0,0,0,32,0,32,32,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,12,7634279
      16384,shop,-1,12,7757159
      1,template1,-1,12,7471619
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
      000000010000000000000001,16777216,2027-01-01 03:56:46+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
  - command: psql --csv -c "select * from pg_stat_replication"
    output: pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,backend_xmin,state,sent_lsn,write_lsn,flush_lsn,replay_lsn,write_lag,flush_lag,replay_lag,sync_priority,sync_state,reply_time
  - command: psql --csv -c "select * from pg_stat_archiver"
    output: |-
      archived_count,last_archived_wal,last_archived_time,failed_count,last_failed_wal,last_failed_time,stats_reset
      0,,,0,,,2027-01-01 03:56:08.663887+00
  - command: psql --csv -c "select * from pg_prepared_xacts"
    output: transaction,gid,prepared,owner,database
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,90,996,274,174,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,3,0,83,1601,904,823,0,0,0,0,0,0,0,,,0,0,32.268,28.306,0,1,0,0,0,
      16384,shop,2,46,0,14,7806,4831,3785,175,21,0,0,0,0,0,,,0,0,11480.057,94.946,71.684,24,0,0,0,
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
      2027-01-01 03:56:14.670 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:56:14.670 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:56:14.670 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:56:14.670 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:56:14.677 GMT [711] LOG:  database system was shut down at 2027-01-01 03:56:14 GMT
      2027-01-01 03:56:14.732 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:56:15.401 GMT [723] postgres@shop FATAL:  database "shop" does not exist
  - command: ls -lah /var/lib/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:56 .
      drwxr-xr-x 28 root     root     4.0K Jan  1 02:28 ..
      drwx------ 19 postgres postgres  540 Jan  1 03:56 data
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 03:56 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:56 ..
      -rw-------  1 postgres postgres    3 Jan  1 03:56 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 03:56 base
      -rw-------  1 postgres postgres   42 Jan  1 03:56 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 03:56 global
      drwx------  2 postgres postgres   40 Jan  1 03:56 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 03:56 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 03:56 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 03:56 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 03:56 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 03:56 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 03:56 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 03:56 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 03:56 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 03:56 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 03:56 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 03:56 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 03:56 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 03:56 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 03:56 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 03:56 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 03:56 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 03:56 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 03:56 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 03:56 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 03:56 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:56 .
      drwx------ 19 postgres postgres 540 Jan  1 03:56 ..
      -rw-------  1 postgres postgres 16M Jan  1 03:56 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:56 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 03:56 .
      drwxr-xr-x 5 root     root     120 Jan  1 03:56 ..
      -rw------- 1 postgres postgres 714 Jan  1 03:56 postgresql.log
  - command: stat /var/lib/postgresql
    output: |2-
        File: /var/lib/postgresql
        Size: 60              Blocks: 0          IO Block: 4096   directory
      Device: 0,96    Inode: 1           Links: 3
      Access: (0755/drwxr-xr-x)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:57:04.710747486 +0000
      Modify: 2027-01-01 03:56:06.908474613 +0000
      Change: 2027-01-01 03:56:06.908474613 +0000
       Birth: 2027-01-01 03:56:03.864474745 +0000
  - command: stat /var/lib/postgresql/data
    output: |2-
        File: /var/lib/postgresql/data
        Size: 540             Blocks: 0          IO Block: 4096   directory
      Device: 0,96    Inode: 2           Links: 19
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:57:04.900472090 +0000
      Modify: 2027-01-01 03:56:14.672522370 +0000
      Change: 2027-01-01 03:56:14.672522370 +0000
       Birth: 2027-01-01 03:56:06.908474613 +0000
  - command: stat /var/lib/postgresql/data/pg_wal
    output: |2-
        File: /var/lib/postgresql/data/pg_wal
        Size: 80              Blocks: 0          IO Block: 4096   directory
      Device: 0,96    Inode: 3           Links: 3
      Access: (0700/drwx------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:56:09.812474486 +0000
      Modify: 2027-01-01 03:56:08.656474537 +0000
      Change: 2027-01-01 03:56:08.656474537 +0000
       Birth: 2027-01-01 03:56:06.908474613 +0000
  - command: stat /var/lib/postgresql/data/postgresql.conf
    output: |2-
        File: /var/lib/postgresql/data/postgresql.conf
        Size: 256             Blocks: 8          IO Block: 4096   regular file
      Device: 0,96    Inode: 27          Links: 1
      Access: (0600/-rw-------)  Uid: (  101/postgres)   Gid: (  104/postgres)
      Access: 2027-01-01 03:56:14.660474276 +0000
      Modify: 2027-01-01 03:56:14.153356158 +0000
      Change: 2027-01-01 03:56:14.153356158 +0000
       Birth: 2027-01-01 03:56:06.915096283 +0000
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
      run_id:2aac7b80e8fb37d3d8a8022e2c5727beb5718539
      tcp_port:6379
      server_time_usec:1798775828159147
      uptime_in_seconds:53
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3613716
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
      used_memory:1055656
      used_memory_human:1.01M
      used_memory_rss:12410880
      used_memory_rss_human:11.84M
      used_memory_peak:1055656
      used_memory_peak_human:1.01M
      used_memory_peak_perc:100.23%
      used_memory_overhead:878528
      used_memory_startup:875976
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
      rss_overhead_ratio:2.65
      rss_overhead_bytes:7725056
      mem_fragmentation_ratio:12.23
      mem_fragmentation_bytes:11395856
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
      rdb_last_save_time:1798775775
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
      total_reads_processed:17
      total_writes_processed:13
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:1
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:e7b5172294fa774326c4e340663d43bda72e0c9e
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.036347
      used_cpu_user:0.040299
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.032953
      used_cpu_user_main_thread:0.043595

      # Modules

      # Errorstats
      errorstat_ERR:count=3

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=7,expires=6,avg_ttl=86374929
  - command: redis-cli config get '*'
    output: |-
      repl-disable-tcp-nodelay
      no
      syslog-ident
      redis
      lazyfree-lazy-user-del
      no
      replica-announced
      yes
      disable-thp
      yes
      tls-client-key-file-pass

      min-replicas-to-write
      0
      cluster-migration-barrier
      1
      proc-title-template
      {title} {listen-addr} {server-mode}
      lfu-decay-time
      1
      replica-ignore-disk-write-errors
      no
      cluster-enabled
      no
      always-show-logo
      no
      latency-tracking-info-percentiles
      50 99 99.9
      oom-score-adj
      no
      hash-max-ziplist-value
      64
      cluster-allow-reads-when-down
      no
      cluster-allow-pubsubshard-when-down
      yes
      tls-ca-cert-dir

      latency-monitor-threshold
      0
      repl-diskless-sync-max-replicas
      0
      cluster-preferred-endpoint-type
      ip
      port
      6379
      cluster-announce-tls-port
      0
      protected-mode
      yes
      shutdown-on-sigint
      default
      syslog-enabled
      no
      replica-lazy-flush
      no
      no-appendfsync-on-rewrite
      no
      dynamic-hz
      yes
      hz
      10
      syslog-facility
      local0
      crash-log-enabled
      yes
      zset-max-listpack-entries
      128
      lazyfree-lazy-eviction
      no
      loglevel
      notice
      lazyfree-lazy-user-flush
      no
      cluster-replica-validity-factor
      10
      bind
      127.0.0.1
      active-expire-effort
      1
      lua-time-limit
      5000
      activerehashing
      yes
      oom-score-adj-values
      0 200 800
      bind-source-addr

      activedefrag
      no
      hash-max-ziplist-entries
      512
      replica-ignore-maxmemory
      yes
      logfile
      /var/log/redis/redis-server.log
      requirepass

      unixsocketperm
      0
      tls-protocols

      replica-read-only
      yes
      slave-serve-stale-data
      yes
      tls-prefer-server-ciphers
      no
      tcp-backlog
      511
      active-defrag-cycle-max
      25
      tls-ciphers

      stream-node-max-entries
      100
      slave-announce-ip

      slowlog-log-slower-than
      10000
      io-threads-do-reads
      no
      tls-session-cache-timeout
      300
      cluster-slave-no-failover
      no
      crash-memcheck-enabled
      yes
      masteruser

      cluster-announce-hostname

      jemalloc-bg-thread
      yes
      slave-read-only
      yes
      stream-node-max-bytes
      4096
      maxmemory-clients
      0
      cluster-node-timeout
      15000
      rdb-save-incremental-fsync
      yes
      busy-reply-threshold
      5000
      supervised
      no
      acllog-max-len
      128
      tls-cluster
      no
      replica-priority
      100
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      tracking-table-max-keys
      1000000
      unixsocket

      latency-tracking
      yes
      min-slaves-to-write
      0
      daemonize
      no
      tls-port
      0
      lazyfree-lazy-expire
      no
      propagation-error-behavior
      ignore
      tls-session-cache-size
      20480
      set-proc-title
      yes
      proto-max-bulk-len
      536870912
      repl-diskless-sync-delay
      5
      tls-auth-clients
      yes
      active-defrag-ignore-bytes
      104857600
      save
      5 100
      tls-ciphersuites

      sanitize-dump-payload
      no
      repl-ping-slave-period
      10
      slave-announce-port
      0
      list-max-ziplist-size
      -2
      slowlog-max-len
      128
      list-compress-depth
      0
      active-defrag-threshold-lower
      10
      maxmemory-eviction-tenacity
      10
      masterauth

      cluster-allow-replica-migration
      yes
      stop-writes-on-bgsave-error
      yes
      appendfsync
      everysec
      tls-client-key-file

      repl-backlog-size
      1048576
      repl-diskless-sync
      yes
      lfu-log-factor
      10
      cluster-slave-validity-factor
      10
      replica-announce-ip

      dir
      /var/lib/redis
      min-slaves-max-lag
      10
      cluster-announce-ip

      bio_cpulist

      cluster-announce-bus-port
      0
      rdbchecksum
      yes
      active-defrag-max-scan-fields
      1000
      ignore-warnings

      enable-module-command
      no
      hll-sparse-max-bytes
      3000
      dbfilename
      dump.rdb
      slave-ignore-maxmemory
      yes
      min-replicas-max-lag
      10
      repl-diskless-load
      disabled
      bgsave_cpulist

      rdbcompression
      yes
      cluster-replica-no-failover
      no
      tcp-keepalive
      300
      appenddirname
      appendonlydir
      tls-key-file-pass

      rdb-del-sync-files
      no
      hash-max-listpack-entries
      512
      auto-aof-rewrite-min-size
      67108864
      appendonly
      no
      databases
      16
      socket-mark-id
      0
      lazyfree-lazy-server-del
      no
      active-defrag-cycle-min
      1
      list-max-listpack-size
      -2
      replica-announce-port
      0
      tls-cert-file

      aof-timestamp-enabled
      no
      tls-key-file

      enable-protected-configs
      no
      tls-replication
      no
      aof-disable-auto-gc
      no
      hash-max-listpack-value
      64
      client-query-buffer-limit
      1073741824
      maxmemory-policy
      noeviction
      enable-debug-command
      no
      set-max-intset-entries
      512
      shutdown-timeout
      10
      pidfile

      aclfile

      maxmemory
      67108864
      tls-client-cert-file

      cluster-config-file
      nodes.conf
      server_cpulist

      notify-keyspace-events

      aof-rewrite-incremental-fsync
      yes
      slave-lazy-flush
      no
      tls-dh-params-file

      timeout
      0
      repl-ping-replica-period
      10
      io-threads
      1
      zset-max-ziplist-entries
      128
      acl-pubsub-default
      resetchannels
      shutdown-on-sigterm
      default
      replica-serve-stale-data
      yes
      repl-timeout
      60
      cluster-port
      0
      slaveof

      zset-max-ziplist-value
      64
      zset-max-listpack-value
      64
      aof-load-truncated
      yes
      maxclients
      10000
      tls-ca-cert-file

      replicaof

      aof-use-rdb-preamble
      yes
      tls-session-caching
      yes
      maxmemory-samples
      5
      active-defrag-threshold-upper
      100
      cluster-require-full-coverage
      yes
      repl-backlog-ttl
      3600
      slave-priority
      100
      aof_rewrite_cpulist

      auto-aof-rewrite-percentage
      100
      cluster-link-sendbuf-limit
      0
      appendfilename
      appendonly.aof
      cluster-announce-port
      0
  - command: redis-cli dbsize
    output: '7'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:59150 laddr=127.0.0.1:6379 fd=7 name=shop age=40 idle=23 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=10 addr=127.0.0.1:40374 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=16384 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798775775'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"probe"' with 1 bytes
      [00.00%] Biggest string found so far '"session:75627f18"' with 2000 bytes

      -------- summary -------

      Sampled 7 keys in the keyspace!
      Total key length in bytes is 101 (avg len 14.43)

      Biggest string found '"session:75627f18"' has 2000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      7 strings with 12001 bytes (100.00% of keys, avg size 1714.43)
      0 streams with 0 entries (00.00% of keys, avg size 0.00)
      0 sets with 0 members (00.00% of keys, avg size 0.00)
      0 zsets with 0 members (00.00% of keys, avg size 0.00)
  - command: redis-cli scan 0 count 20
    output: |-
      0
      probe
      session:75627f18
      session:c29959d3
      session:692a381a
      session:4ca25663
      session:947af8d1
      session:c4f50cfc
  - command: redis-cli randomkey
    output: session:947af8d1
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
      802:C 01 Jan 2027 03:56:15.839 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:56:15.839 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:56:15.839 # Configuration loaded
      802:M 01 Jan 2027 03:56:15.904 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:56:15.905 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:56:15.905 # Server initialized
      802:M 01 Jan 2027 03:56:15.905 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:56:15.922 * Ready to accept connections
  - command: ls -lah /var/lib/redis
    output: |-
      total 4.0K
      drwxr-xr-x  2 redis redis   40 Jan  1 03:56 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 root root   60 Jan  1 03:56 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      -rw-r--r--  1 root root  128 Jan  1 03:56 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis  60 Jan  1 03:56 .
      drwxr-xr-x 5 root  root  120 Jan  1 03:56 ..
      -rw-r--r-- 1 redis redis 950 Jan  1 03:56 redis-server.log
  - command: stat /var/lib/redis
    output: |2-
        File: /var/lib/redis
        Size: 40              Blocks: 0          IO Block: 4096   directory
      Device: 0,102   Inode: 1           Links: 2
      Access: (0755/drwxr-xr-x)  Uid: (  104/   redis)   Gid: (  111/   redis)
      Access: 2027-01-01 03:57:14.116471689 +0000
      Modify: 2027-01-01 03:56:03.968474741 +0000
      Change: 2027-01-01 03:56:05.724474664 +0000
       Birth: 2027-01-01 03:56:03.968474741 +0000
  - command: stat /var/lib/redis/dump.rdb
    output: 'stat: cannot statx ''/var/lib/redis/dump.rdb'': No such file or directory'
  - command: stat /etc/redis/redis.conf
    output: |2-
        File: /etc/redis/redis.conf
        Size: 128             Blocks: 8          IO Block: 4096   regular file
      Device: 0,119   Inode: 2           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:56:15.832474225 +0000
      Modify: 2027-01-01 03:56:05.435030782 +0000
      Change: 2027-01-01 03:56:05.435030782 +0000
       Birth: 2027-01-01 03:56:05.434992925 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:56:17 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:56:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:45 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:45 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:45 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:46 shop-1 shop[1209]: INFO GET /checkout 200
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Loaded: loaded (/lib/systemd/system/nginx.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:56:16 UTC
         Main PID: 902
           CGroup: /system.slice/nginx.service
                   └─902 nginx: master process nginx -g daemon off;

      Jan 01 03:56:16 shop-1 systemd[1]: Started nginx.service.
      Jan 01 03:56:36 shop-1 systemd[1]: Reloaded nginx.service.
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Loaded: loaded (/lib/systemd/system/postgresql.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:56:14 UTC
         Main PID: 702
           CGroup: /system.slice/postgresql.service
                   └─702 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data

      Jan 01 03:56:14 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:56:14.670 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:56:14.670 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Loaded: loaded (/lib/systemd/system/redis-server.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:56:15 UTC
         Main PID: 802
           CGroup: /system.slice/redis-server.service
                   └─802 /usr/bin/redis-server 127.0.0.1:6379

      Jan 01 03:56:15 shop-1 systemd[1]: Started redis-server.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 03:56:17 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:56:17 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:56:26 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:56:29 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:31 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:32 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:34 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:35 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:36 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:56:44 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:45 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:45 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:45 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:46 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: |-
      Jan 01 03:56:16 shop-1 systemd[1]: Started nginx.service.
      Jan 01 03:56:36 shop-1 systemd[1]: Reloaded nginx.service.
  - command: journalctl -u postgresql
    output: |-
      Jan 01 03:56:14 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:56:14.670 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:56:14.670 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u redis-server
    output: 'Jan 01 03:56:15 shop-1 systemd[1]: Started redis-server.service.'
  - command: deploy history
    output: |-
      2026-12-25 20:39:05 deployed shop 2.3.0
      2027-01-01 03:56:17 deployed shop 2.4.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 20:39:05 deployed shop 2.3.0
      2027-01-01 03:56:17 deployed shop 2.4.0
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:56:40 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:40 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:41 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:42 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:43 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:43 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:46 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:56:40 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:40 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:41 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:42 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:43 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:43 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:46 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:47 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:47 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:47 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:47 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:47 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:48 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:48 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:48 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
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
      drwxr-xr-x 2 root root   80 Jan  1 03:56 .
      drwxr-xr-x 4 root root   80 Jan  1 03:56 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 03:56 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:56 pricing.py
  - command: ls -lah /srv/shop/releases/2.4.0
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:56 .
      drwxr-xr-x 4 root root   80 Jan  1 03:56 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 03:56 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:56 pricing.py
  - command: stat /srv/shop/current
    output: |2-
        File: /srv/shop/current -> /srv/shop/releases/2.4.0
        Size: 24              Blocks: 0          IO Block: 4096   symbolic link
      Device: 0,107   Inode: 10          Links: 1
      Access: (0777/lrwxrwxrwx)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:56:17.828474138 +0000
      Modify: 2027-01-01 03:56:17.636474146 +0000
      Change: 2027-01-01 03:56:17.636474146 +0000
       Birth: 2027-01-01 03:56:17.636474146 +0000
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:32:48+00
      2,3750,2027-01-01 03:33:35+00
      3,2500,2027-01-01 03:34:22+00
      4,1250,2027-01-01 03:35:09+00
      5,3750,2027-01-01 03:35:56+00
      6,2500,2027-01-01 03:36:43+00
      7,1250,2027-01-01 03:37:30+00
      8,3750,2027-01-01 03:38:17+00
      9,2500,2027-01-01 03:39:04+00
      10,1250,2027-01-01 03:39:51+00
      11,3750,2027-01-01 03:40:38+00
      12,2500,2027-01-01 03:41:25+00
      13,1250,2027-01-01 03:42:12+00
      14,3750,2027-01-01 03:42:59+00
      15,2500,2027-01-01 03:43:46+00
      16,1250,2027-01-01 03:44:33+00
      17,3750,2027-01-01 03:45:20+00
      18,2500,2027-01-01 03:46:07+00
      19,1250,2027-01-01 03:46:54+00
      20,3750,2027-01-01 03:47:41+00
      21,2500,2027-01-01 03:48:28+00
      22,1250,2027-01-01 03:49:15+00
      23,3750,2027-01-01 03:50:02+00
      24,2500,2027-01-01 03:50:49+00
      25,1250,2027-01-01 03:51:36+00
      26,3750,2027-01-01 03:52:23+00
      27,2500,2027-01-01 03:53:10+00
      28,1250,2027-01-01 03:53:57+00
      29,3750,2027-01-01 03:54:44+00
      30,2500,2027-01-01 03:55:31+00
      31,2500,2027-01-01 03:56:36+00
      32,2500,2027-01-01 03:56:46+00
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
      drwxr-xr-x 3 root root 80 Jan  1 03:56 .
      drwxr-xr-x 3 root root 60 Jan  1 03:56 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:56 current -> /srv/shop/releases/2.4.0
      drwxr-xr-x 4 root root 80 Jan  1 03:56 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:56 .
      drwxr-xr-x 3 root root 80 Jan  1 03:56 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:56 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:56 2.4.0
  - command: ls -lah /srv/shop/current/
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:56 .
      drwxr-xr-x 4 root root   80 Jan  1 03:56 ..
      -rw-r--r-- 1 root root 2.4K Jan  1 03:56 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:56 pricing.py
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:56 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root       80 Jan  1 03:56 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:56 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:56 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:56 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:56 .
      drwxr-xr-x 5 root root  120 Jan  1 03:56 ..
      -rw-r--r-- 1 root root 1.9K Jan  1 03:56 access.log
      -rw-r--r-- 1 root root 3.9K Jan  1 03:56 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   20K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 510239 16266977    4% /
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
      postgres     702  0.0  0.0  91668 20928 ?        S    03:56   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5668 ?        Ss   03:56   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6300 ?        Ss   03:56   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6512 ?        Ss   03:56   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6736 ?        Ss   03:56   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  8960 ?        Ss   03:56   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8328 ?        Ss   03:56   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12456 ?        Sl   03:56   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8360 ?        S    03:56   0:00 nginx: master process nginx -g daemon off;
      root        1209  0.6  0.1 138472 46788 ?        S    03:56   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15700 ?        Ss   03:56   0:00 postgres: reports shop 10.0.4.22(47712) idle
      www-data    3004  0.0  0.0  12356  8008 ?        S    03:56   0:00 nginx: worker process
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=3004,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=3004,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   733 (estab 4, closed 723, orphaned 0, timewait 78)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     7038756    16059408     1185604     3088216    17642432
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       6.7Gi        15Gi       1.1Gi       2.9Gi        16Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        6882       15674        1158        3016       17220
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           6          15           1           2          16
      Swap:              0           0           0
  - command: uptime
    output: ' 03:57:30 up  1:32,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: nproc
    output: '2'
  - command: date
    output: Fri Jan  1 03:57:30 UTC 2027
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
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 38512
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 0 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:57:31 UTC 2027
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
- name: after-correct-port
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:39 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:39 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:40 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:41 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:41 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:42 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:43 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:44 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:44 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:45 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:46 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:47 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:49 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:50 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:51 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:52 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:53 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:54 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:55 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:56 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:57:57 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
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
              proxy_read_timeout 60s;
          }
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
              proxy_read_timeout 60s;
          }
      }
  - command: ls -lah /etc/nginx
    output: |-
      total 8.0K
      drwxr-xr-x  4 root root  100 Jan  1 03:56 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 03:57 conf.d
      -rw-r--r--  1 root root  199 Jan  1 03:56 nginx.conf
      drwxr-xr-x  2 root root   80 Jan  1 03:56 tls
  - command: ls -lah /etc/nginx/conf.d
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 03:57 .
      drwxr-xr-x 4 root root 100 Jan  1 03:56 ..
      -rw-r--r-- 1 root root 271 Jan  1 03:57 shop.conf
  - command: stat /etc/nginx/conf.d/shop.conf
    output: |2-
        File: /etc/nginx/conf.d/shop.conf
        Size: 271             Blocks: 8          IO Block: 4096   regular file
      Device: 0,120   Inode: 9           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:57:58.240469769 +0000
      Modify: 2027-01-01 03:57:35.840962985 +0000
      Change: 2027-01-01 03:57:35.840962985 +0000
       Birth: 2027-01-01 03:57:35.836470744 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:56:17 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:57:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:44 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:45 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:57:46 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:57:47 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 03:56:17 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:56:17 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:56:26 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:56:29 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:31 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:32 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:34 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:35 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:36 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:56:44 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:45 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:45 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:45 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:46 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:57:43 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:57:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:44 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:45 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:57:46 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:57:47 shop-1 shop[1209]: INFO GET /checkout 200
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:56:40 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:40 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:41 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:42 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:43 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:43 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:46 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:57:35 [error] 3004#3004: *46 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:57:39 [error] 3004#3004: *48 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:57:39 [error] 3004#3004: *50 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:57:40 [error] 3004#3004: *52 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:57:41 [error] 3004#3004: *54 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:57:41 [error] 3004#3004: *56 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:57:42 [error] 3004#3004: *58 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:57:49 [error] 3004#3004: *60 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:57:50 [error] 3004#3004: *62 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:57:51 [error] 3004#3004: *64 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:57:52 [error] 3004#3004: *66 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:57:53 [error] 3004#3004: *68 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:57:54 [error] 3004#3004: *70 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:57:55 [error] 3004#3004: *72 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:57:56 [error] 3004#3004: *74 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:57:57 [error] 3004#3004: *76 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:57:39 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:39 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:40 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:41 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:41 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:42 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:49 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:50 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:51 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:52 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:53 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:54 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:55 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:56 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:57 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:32:48+00
      2,3750,2027-01-01 03:33:35+00
      3,2500,2027-01-01 03:34:22+00
      4,1250,2027-01-01 03:35:09+00
      5,3750,2027-01-01 03:35:56+00
      6,2500,2027-01-01 03:36:43+00
      7,1250,2027-01-01 03:37:30+00
      8,3750,2027-01-01 03:38:17+00
      9,2500,2027-01-01 03:39:04+00
      10,1250,2027-01-01 03:39:51+00
      11,3750,2027-01-01 03:40:38+00
      12,2500,2027-01-01 03:41:25+00
      13,1250,2027-01-01 03:42:12+00
      14,3750,2027-01-01 03:42:59+00
      15,2500,2027-01-01 03:43:46+00
      16,1250,2027-01-01 03:44:33+00
      17,3750,2027-01-01 03:45:20+00
      18,2500,2027-01-01 03:46:07+00
      19,1250,2027-01-01 03:46:54+00
      20,3750,2027-01-01 03:47:41+00
      21,2500,2027-01-01 03:48:28+00
      22,1250,2027-01-01 03:49:15+00
      23,3750,2027-01-01 03:50:02+00
      24,2500,2027-01-01 03:50:49+00
      25,1250,2027-01-01 03:51:36+00
      26,3750,2027-01-01 03:52:23+00
      27,2500,2027-01-01 03:53:10+00
      28,1250,2027-01-01 03:53:57+00
      29,3750,2027-01-01 03:54:44+00
      30,2500,2027-01-01 03:55:31+00
      31,2500,2027-01-01 03:56:36+00
      32,2500,2027-01-01 03:56:46+00
      33,2500,2027-01-01 03:57:48+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 12K
      drwxr-xr-x 2 root root   80 Jan  1 03:56 .
      drwxr-xr-x 5 root root  120 Jan  1 03:56 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:57 access.log
      -rw-r--r-- 1 root root 7.9K Jan  1 03:57 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   24K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 510037 16267179    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20928 ?        S    03:56   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5668 ?        Ss   03:56   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6300 ?        Ss   03:56   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6580 ?        Ss   03:56   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6736 ?        Ss   03:56   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  8960 ?        Ss   03:56   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8328 ?        Ss   03:56   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12460 ?        Sl   03:56   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8360 ?        S    03:56   0:00 nginx: master process nginx -g daemon off;
      root        1209  0.3  0.1 138472 46796 ?        S    03:56   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15700 ?        Ss   03:56   0:00 postgres: reports shop 10.0.4.22(47712) idle
      www-data    3004  0.0  0.0  12356  8008 ?        S    03:56   0:00 nginx: worker process
  - command: ss -s
    output: |-
      Total: 14
      TCP:   754 (estab 4, closed 744, orphaned 1, timewait 28)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     6651232    16440556     1158856     3070836    18029956
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       6.2Gi        15Gi       1.1Gi       2.9Gi        17Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        6358       16192        1123        2990       17744
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           6          15           1           2          17
      Swap:              0           0           0
  - command: uptime
    output: ' 03:58:21 up  1:33,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 03:58:21 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 40888
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 23 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:58:23 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-correct-port-and-reload-nginx
  based_on: after-correct-port
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:35 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:36 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:38 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:39 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:40 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 34}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:41 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:42 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:42 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:43 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:43 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:44 GMT
      Content-Type: application/json

      {"order": 35}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:45 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:46 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:47 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:48 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:50 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 36}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:52 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:54 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:55 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 37}
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:56:17 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:58:48 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:50 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:58:52 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:58:54 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:55 shop-1 shop[1209]: INFO GET /checkout 200
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Loaded: loaded (/lib/systemd/system/nginx.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:56:16 UTC
         Main PID: 902
           CGroup: /system.slice/nginx.service
                   └─902 nginx: master process nginx -g daemon off;

      Jan 01 03:56:16 shop-1 systemd[1]: Started nginx.service.
      Jan 01 03:56:36 shop-1 systemd[1]: Reloaded nginx.service.
      Jan 01 03:58:29 shop-1 systemd[1]: Reloaded nginx.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 03:56:17 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:56:17 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:56:26 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:56:29 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:31 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:32 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:34 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:35 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:36 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:56:44 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:45 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:45 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:45 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:46 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:57:43 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:57:44 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:44 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:57:45 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:57:46 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:57:47 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:58:33 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:58:35 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:36 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:38 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:58:39 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:40 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:58:41 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:58:42 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:42 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:43 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:58:43 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:44 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:58:45 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:58:46 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:46 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:47 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:58:48 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:50 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:58:52 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:58:54 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:55 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: |-
      Jan 01 03:56:16 shop-1 systemd[1]: Started nginx.service.
      Jan 01 03:56:36 shop-1 systemd[1]: Reloaded nginx.service.
      Jan 01 03:58:29 shop-1 systemd[1]: Reloaded nginx.service.
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:56:40 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:40 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:41 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:42 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:43 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:43 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:46 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:57:35 [error] 3004#3004: *46 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:57:39 [error] 3004#3004: *48 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:57:39 [error] 3004#3004: *50 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:57:40 [error] 3004#3004: *52 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:57:41 [error] 3004#3004: *54 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:57:41 [error] 3004#3004: *56 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:57:42 [error] 3004#3004: *58 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:57:49 [error] 3004#3004: *60 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:57:50 [error] 3004#3004: *62 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:57:51 [error] 3004#3004: *64 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:57:52 [error] 3004#3004: *66 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:57:53 [error] 3004#3004: *68 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:57:54 [error] 3004#3004: *70 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:57:55 [error] 3004#3004: *72 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:57:56 [error] 3004#3004: *74 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:57:57 [error] 3004#3004: *76 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:58:29 [error] 3004#3004: *78 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:58:33 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:35 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:36 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:38 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:39 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:40 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:45 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:46 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:46 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:47 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:48 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:50 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:52 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:54 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:55 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:32:48+00
      2,3750,2027-01-01 03:33:35+00
      3,2500,2027-01-01 03:34:22+00
      4,1250,2027-01-01 03:35:09+00
      5,3750,2027-01-01 03:35:56+00
      6,2500,2027-01-01 03:36:43+00
      7,1250,2027-01-01 03:37:30+00
      8,3750,2027-01-01 03:38:17+00
      9,2500,2027-01-01 03:39:04+00
      10,1250,2027-01-01 03:39:51+00
      11,3750,2027-01-01 03:40:38+00
      12,2500,2027-01-01 03:41:25+00
      13,1250,2027-01-01 03:42:12+00
      14,3750,2027-01-01 03:42:59+00
      15,2500,2027-01-01 03:43:46+00
      16,1250,2027-01-01 03:44:33+00
      17,3750,2027-01-01 03:45:20+00
      18,2500,2027-01-01 03:46:07+00
      19,1250,2027-01-01 03:46:54+00
      20,3750,2027-01-01 03:47:41+00
      21,2500,2027-01-01 03:48:28+00
      22,1250,2027-01-01 03:49:15+00
      23,3750,2027-01-01 03:50:02+00
      24,2500,2027-01-01 03:50:49+00
      25,1250,2027-01-01 03:51:36+00
      26,3750,2027-01-01 03:52:23+00
      27,2500,2027-01-01 03:53:10+00
      28,1250,2027-01-01 03:53:57+00
      29,3750,2027-01-01 03:54:44+00
      30,2500,2027-01-01 03:55:31+00
      31,2500,2027-01-01 03:56:36+00
      32,2500,2027-01-01 03:56:46+00
      33,2500,2027-01-01 03:57:48+00
      34,2500,2027-01-01 03:58:41+00
      35,2500,2027-01-01 03:58:44+00
      36,2500,2027-01-01 03:58:50+00
      37,2500,2027-01-01 03:58:56+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 20K
      drwxr-xr-x 2 root root   80 Jan  1 03:56 .
      drwxr-xr-x 5 root root  120 Jan  1 03:56 ..
      -rw-r--r-- 1 root root 4.7K Jan  1 03:58 access.log
      -rw-r--r-- 1 root root 8.1K Jan  1 03:58 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   32K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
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
      postgres     702  0.0  0.0  91668 20928 ?        S    03:56   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5668 ?        Ss   03:56   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6300 ?        Ss   03:56   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6580 ?        Ss   03:56   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6736 ?        Ss   03:56   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  8960 ?        Ss   03:56   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8328 ?        Ss   03:56   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12480 ?        Sl   03:56   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8376 ?        S    03:56   0:00 nginx: master process nginx -g daemon off;
      root        1209  0.2  0.1 138472 46804 ?        S    03:56   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15700 ?        Ss   03:56   0:00 postgres: reports shop 10.0.4.22(47712) idle
      www-data    6419  0.0  0.0  12372  8020 ?        S    03:58   0:00 nginx: worker process
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=6419,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=6419,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   782 (estab 4, closed 772, orphaned 0, timewait 54)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     6519744    16544768     1084060     3023304    18161444
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       6.2Gi        15Gi       1.0Gi       2.9Gi        17Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        6382       16140        1059        2954       17720
      Swap:              0           0           0
  - command: uptime
    output: ' 03:59:16 up  1:34,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 03:59:16 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 2439
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 0 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:59:17 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-roll-back
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:33 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:35 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:36 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:38 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:39 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:40 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:41 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:41 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:42 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:43 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:43 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:44 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:45 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:46 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:47 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:47 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:48 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:49 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:51 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:53 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:54 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:58:06 UTC
         Main PID: 6421
           CGroup: /system.slice/shop.service
                   └─6421 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py

      Jan 01 03:58:41 shop-1 shop[6421]: INFO GET /health 200
      Jan 01 03:58:42 shop-1 shop[6421]: INFO GET /healthz 200
      Jan 01 03:58:43 shop-1 shop[6421]: INFO GET /products 200
      Jan 01 03:58:43 shop-1 shop[6421]: INFO GET /cart 200
      Jan 01 03:58:44 shop-1 shop[6421]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 03:56:18 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:56:18 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:56:28 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:56:32 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:33 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:34 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:35 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:36 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:37 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:56:45 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:45 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:46 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:46 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:46 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:47 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:58:06 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:58:06 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:58:28 shop-1 shop[6421]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      Jan 01 03:58:41 shop-1 shop[6421]: INFO GET / 200
      Jan 01 03:58:41 shop-1 shop[6421]: INFO GET /health 200
      Jan 01 03:58:42 shop-1 shop[6421]: INFO GET /healthz 200
      Jan 01 03:58:43 shop-1 shop[6421]: INFO GET /products 200
      Jan 01 03:58:43 shop-1 shop[6421]: INFO GET /cart 200
      Jan 01 03:58:44 shop-1 shop[6421]: INFO GET /checkout 200
  - command: deploy history
    output: |-
      2026-12-25 20:39:04 deployed shop 2.3.0
      2027-01-01 03:56:17 deployed shop 2.4.0
      2027-01-01 03:57:38 deployed shop 2.3.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 20:39:04 deployed shop 2.3.0
      2027-01-01 03:56:17 deployed shop 2.4.0
      2027-01-01 03:57:38 deployed shop 2.3.0
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:56:41 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:42 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:42 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:43 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:44 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:45 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:49 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:49 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:50 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:57:38 [error] 3004#3004: *46 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:58:33 [error] 3004#3004: *48 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:58:35 [error] 3004#3004: *50 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:58:36 [error] 3004#3004: *52 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:58:38 [error] 3004#3004: *54 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:58:39 [error] 3004#3004: *56 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:58:40 [error] 3004#3004: *58 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:58:45 [error] 3004#3004: *60 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:58:46 [error] 3004#3004: *62 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:58:47 [error] 3004#3004: *64 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:58:47 [error] 3004#3004: *66 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:58:48 [error] 3004#3004: *68 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:58:49 [error] 3004#3004: *70 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:58:51 [error] 3004#3004: *72 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:58:53 [error] 3004#3004: *74 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:58:54 [error] 3004#3004: *76 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:58:33 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:35 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:36 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:38 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:39 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:40 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:45 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:46 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:47 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:47 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:48 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:49 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:51 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:53 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:54 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
  - command: stat /srv/shop/current
    output: |2-
        File: /srv/shop/current -> /srv/shop/releases/2.3.0
        Size: 24              Blocks: 0          IO Block: 4096   symbolic link
      Device: 0,86    Inode: 11          Links: 1
      Access: (0777/lrwxrwxrwx)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:58:06.292469418 +0000
      Modify: 2027-01-01 03:57:38.788470615 +0000
      Change: 2027-01-01 03:57:38.788470615 +0000
       Birth: 2027-01-01 03:57:38.788470615 +0000
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:32:48+00
      2,3750,2027-01-01 03:33:35+00
      3,2500,2027-01-01 03:34:22+00
      4,1250,2027-01-01 03:35:09+00
      5,3750,2027-01-01 03:35:56+00
      6,2500,2027-01-01 03:36:43+00
      7,1250,2027-01-01 03:37:30+00
      8,3750,2027-01-01 03:38:17+00
      9,2500,2027-01-01 03:39:04+00
      10,1250,2027-01-01 03:39:51+00
      11,3750,2027-01-01 03:40:38+00
      12,2500,2027-01-01 03:41:25+00
      13,1250,2027-01-01 03:42:12+00
      14,3750,2027-01-01 03:42:59+00
      15,2500,2027-01-01 03:43:46+00
      16,1250,2027-01-01 03:44:33+00
      17,3750,2027-01-01 03:45:20+00
      18,2500,2027-01-01 03:46:07+00
      19,1250,2027-01-01 03:46:54+00
      20,3750,2027-01-01 03:47:41+00
      21,2500,2027-01-01 03:48:28+00
      22,1250,2027-01-01 03:49:15+00
      23,3750,2027-01-01 03:50:02+00
      24,2500,2027-01-01 03:50:49+00
      25,1250,2027-01-01 03:51:36+00
      26,3750,2027-01-01 03:52:23+00
      27,2500,2027-01-01 03:53:10+00
      28,1250,2027-01-01 03:53:57+00
      29,3750,2027-01-01 03:54:44+00
      30,2500,2027-01-01 03:55:31+00
      31,2500,2027-01-01 03:56:37+00
      32,2500,2027-01-01 03:56:47+00
      33,2500,2027-01-01 03:58:44+00
  - command: readlink /srv/shop/current
    output: /srv/shop/releases/2.3.0
  - command: ls -lah /srv/shop
    output: |-
      total 0
      drwxr-xr-x 3 root root 80 Jan  1 03:57 .
      drwxr-xr-x 3 root root 60 Jan  1 03:56 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:57 current -> /srv/shop/releases/2.3.0
      drwxr-xr-x 4 root root 80 Jan  1 03:56 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:56 .
      drwxr-xr-x 3 root root 80 Jan  1 03:57 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:56 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:56 2.4.0
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:56 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root      120 Jan  1 03:57 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:56 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:56 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:56 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 12K
      drwxr-xr-x 2 root root   80 Jan  1 03:56 .
      drwxr-xr-x 5 root root  120 Jan  1 03:56 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:58 access.log
      -rw-r--r-- 1 root root 7.9K Jan  1 03:58 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   24K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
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
      postgres     702  0.0  0.0  91668 20924 ?        S    03:56   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     707  0.0  0.0  71044  5432 ?        Ss   03:56   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6316 ?        Ss   03:56   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6504 ?        Ss   03:56   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6860 ?        Ss   03:56   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  8988 ?        Ss   03:56   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8392 ?        Ss   03:56   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12464 ?        Sl   03:56   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8384 ?        S    03:56   0:00 nginx: master process nginx -g daemon off;
      postgres    2310  0.0  0.0  93764 15624 ?        Ss   03:56   0:00 postgres: reports shop 10.0.4.22(47714) idle
      www-data    3004  0.0  0.0  12356  7976 ?        S    03:56   0:00 nginx: worker process
      root        6421  0.5  0.1 138476 46724 ?        S    03:58   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=6421,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=3004,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=3004,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   750 (estab 4, closed 740, orphaned 0, timewait 26)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     6441240    16625732     1083840     3020644    18239948
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       6.2Gi        15Gi       1.0Gi       2.9Gi        17Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        6377       16148        1058        2949       17724
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           6          15           1           2          17
      Swap:              0           0           0
  - command: uptime
    output: ' 03:59:15 up  1:34,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 03:59:15 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 29571
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 47 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:59:17 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-roll-back-and-correct-port
  based_on: after-roll-back
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:23 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:25 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:26 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:28 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:29 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:31 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:32 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:33 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:33 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:34 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:35 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:37 GMT
      Content-Type: application/json

      {"order": 34}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:37 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:38 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:38 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:39 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:39 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:40 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:42 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:43 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:44 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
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
              proxy_read_timeout 60s;
          }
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
              proxy_read_timeout 60s;
          }
      }
  - command: ls -lah /etc/nginx
    output: |-
      total 8.0K
      drwxr-xr-x  4 root root  100 Jan  1 03:56 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 03:59 conf.d
      -rw-r--r--  1 root root  199 Jan  1 03:56 nginx.conf
      drwxr-xr-x  2 root root   80 Jan  1 03:56 tls
  - command: ls -lah /etc/nginx/conf.d
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 03:59 .
      drwxr-xr-x 4 root root 100 Jan  1 03:56 ..
      -rw-r--r-- 1 root root 271 Jan  1 03:59 shop.conf
  - command: stat /etc/nginx/conf.d/shop.conf
    output: |2-
        File: /etc/nginx/conf.d/shop.conf
        Size: 271             Blocks: 8          IO Block: 4096   regular file
      Device: 0,98    Inode: 9           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:59:46.044465078 +0000
      Modify: 2027-01-01 03:59:20.260466200 +0000
      Change: 2027-01-01 03:59:20.260466200 +0000
       Birth: 2027-01-01 03:59:20.256466200 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:58:06 UTC
         Main PID: 6421
           CGroup: /system.slice/shop.service
                   └─6421 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py

      Jan 01 03:59:33 shop-1 shop[6421]: INFO GET /health 200
      Jan 01 03:59:33 shop-1 shop[6421]: INFO GET /healthz 200
      Jan 01 03:59:34 shop-1 shop[6421]: INFO GET /products 200
      Jan 01 03:59:35 shop-1 shop[6421]: INFO GET /cart 200
      Jan 01 03:59:37 shop-1 shop[6421]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 03:56:18 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:56:18 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:56:28 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:56:32 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:33 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:34 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:35 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:36 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:37 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:56:45 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:45 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:46 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:46 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:46 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:47 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:58:06 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:58:06 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:58:28 shop-1 shop[6421]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      Jan 01 03:58:41 shop-1 shop[6421]: INFO GET / 200
      Jan 01 03:58:41 shop-1 shop[6421]: INFO GET /health 200
      Jan 01 03:58:42 shop-1 shop[6421]: INFO GET /healthz 200
      Jan 01 03:58:43 shop-1 shop[6421]: INFO GET /products 200
      Jan 01 03:58:43 shop-1 shop[6421]: INFO GET /cart 200
      Jan 01 03:58:44 shop-1 shop[6421]: INFO GET /checkout 200
      Jan 01 03:59:32 shop-1 shop[6421]: INFO GET / 200
      Jan 01 03:59:33 shop-1 shop[6421]: INFO GET /health 200
      Jan 01 03:59:33 shop-1 shop[6421]: INFO GET /healthz 200
      Jan 01 03:59:34 shop-1 shop[6421]: INFO GET /products 200
      Jan 01 03:59:35 shop-1 shop[6421]: INFO GET /cart 200
      Jan 01 03:59:37 shop-1 shop[6421]: INFO GET /checkout 200
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:56:41 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:42 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:42 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:43 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:44 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:45 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:49 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:49 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:50 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:57:38 [error] 3004#3004: *46 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:58:33 [error] 3004#3004: *48 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:58:35 [error] 3004#3004: *50 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:58:36 [error] 3004#3004: *52 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:58:38 [error] 3004#3004: *54 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:58:39 [error] 3004#3004: *56 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:58:40 [error] 3004#3004: *58 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:58:45 [error] 3004#3004: *60 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:58:46 [error] 3004#3004: *62 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:58:47 [error] 3004#3004: *64 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:58:47 [error] 3004#3004: *66 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:58:48 [error] 3004#3004: *68 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:58:49 [error] 3004#3004: *70 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:58:51 [error] 3004#3004: *72 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:58:53 [error] 3004#3004: *74 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:58:54 [error] 3004#3004: *76 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:59:20 [error] 3004#3004: *78 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:23 [error] 3004#3004: *80 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:25 [error] 3004#3004: *82 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:59:26 [error] 3004#3004: *84 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:59:28 [error] 3004#3004: *86 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:59:29 [error] 3004#3004: *88 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:59:31 [error] 3004#3004: *90 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:59:37 [error] 3004#3004: *92 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:38 [error] 3004#3004: *94 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:59:38 [error] 3004#3004: *96 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:59:39 [error] 3004#3004: *98 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:59:39 [error] 3004#3004: *100 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:59:40 [error] 3004#3004: *102 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:59:42 [error] 3004#3004: *104 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:43 [error] 3004#3004: *106 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:59:44 [error] 3004#3004: *108 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:59:23 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:25 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:26 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:28 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:29 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:31 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:37 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:38 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:38 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:39 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:39 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:40 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:42 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:43 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:44 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:32:48+00
      2,3750,2027-01-01 03:33:35+00
      3,2500,2027-01-01 03:34:22+00
      4,1250,2027-01-01 03:35:09+00
      5,3750,2027-01-01 03:35:56+00
      6,2500,2027-01-01 03:36:43+00
      7,1250,2027-01-01 03:37:30+00
      8,3750,2027-01-01 03:38:17+00
      9,2500,2027-01-01 03:39:04+00
      10,1250,2027-01-01 03:39:51+00
      11,3750,2027-01-01 03:40:38+00
      12,2500,2027-01-01 03:41:25+00
      13,1250,2027-01-01 03:42:12+00
      14,3750,2027-01-01 03:42:59+00
      15,2500,2027-01-01 03:43:46+00
      16,1250,2027-01-01 03:44:33+00
      17,3750,2027-01-01 03:45:20+00
      18,2500,2027-01-01 03:46:07+00
      19,1250,2027-01-01 03:46:54+00
      20,3750,2027-01-01 03:47:41+00
      21,2500,2027-01-01 03:48:28+00
      22,1250,2027-01-01 03:49:15+00
      23,3750,2027-01-01 03:50:02+00
      24,2500,2027-01-01 03:50:49+00
      25,1250,2027-01-01 03:51:36+00
      26,3750,2027-01-01 03:52:23+00
      27,2500,2027-01-01 03:53:10+00
      28,1250,2027-01-01 03:53:57+00
      29,3750,2027-01-01 03:54:44+00
      30,2500,2027-01-01 03:55:31+00
      31,2500,2027-01-01 03:56:37+00
      32,2500,2027-01-01 03:56:47+00
      33,2500,2027-01-01 03:58:44+00
      34,2500,2027-01-01 03:59:37+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 20K
      drwxr-xr-x 2 root root   80 Jan  1 03:56 .
      drwxr-xr-x 5 root root  120 Jan  1 03:56 ..
      -rw-r--r-- 1 root root 4.8K Jan  1 03:59 access.log
      -rw-r--r-- 1 root root  12K Jan  1 03:59 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   32K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 510151 16267065    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20924 ?        S    03:56   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     707  0.0  0.0  71044  5432 ?        Ss   03:56   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6316 ?        Ss   03:56   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6508 ?        Ss   03:56   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6860 ?        Ss   03:56   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  8988 ?        Ss   03:56   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8396 ?        Ss   03:56   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12468 ?        Sl   03:56   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8384 ?        S    03:56   0:00 nginx: master process nginx -g daemon off;
      postgres    2310  0.0  0.0  93764 15624 ?        Ss   03:56   0:00 postgres: reports shop 10.0.4.22(47714) idle
      www-data    3004  0.0  0.0  12356  7976 ?        S    03:56   0:00 nginx: worker process
      root        6421  0.3  0.1 138476 46748 ?        S    03:58   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -s
    output: |-
      Total: 14
      TCP:   548 (estab 4, closed 538, orphaned 0, timewait 28)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     6442036    16518592      887640     2930956    18239152
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       6.2Gi        15Gi       876Mi       2.8Gi        17Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        6315       16106         877        2872       17787
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           6          15           0           2          17
      Swap:              0           0           0
  - command: uptime
    output: ' 04:00:07 up  1:35,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:00:07 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 55514
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 59 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:00:10 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-roll-back-and-correct-port-and-reload-nginx
  based_on: after-roll-back-and-correct-port
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:18 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:19 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:20 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:21 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:21 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:23 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 35}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:24 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:24 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:25 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:26 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:26 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 04:00:27 GMT
      Content-Type: application/json

      {"order": 36}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 37}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:33 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 38}
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:58:06 UTC
         Main PID: 6421
           CGroup: /system.slice/shop.service
                   └─6421 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py

      Jan 01 04:00:31 shop-1 shop[6421]: INFO GET /cart 200
      Jan 01 04:00:31 shop-1 shop[6421]: INFO GET /checkout 200
      Jan 01 04:00:32 shop-1 shop[6421]: INFO GET / 200
      Jan 01 04:00:33 shop-1 shop[6421]: INFO GET /health 200
      Jan 01 04:00:33 shop-1 shop[6421]: INFO GET /checkout 200
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Loaded: loaded (/lib/systemd/system/nginx.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:56:16 UTC
         Main PID: 902
           CGroup: /system.slice/nginx.service
                   └─902 nginx: master process nginx -g daemon off;

      Jan 01 03:56:16 shop-1 systemd[1]: Started nginx.service.
      Jan 01 03:56:37 shop-1 systemd[1]: Reloaded nginx.service.
      Jan 01 04:00:15 shop-1 systemd[1]: Reloaded nginx.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 03:56:18 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:56:18 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:56:28 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:56:32 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:33 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:34 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:35 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:36 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:37 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:56:45 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:45 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:46 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:46 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:46 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:47 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:58:06 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:58:06 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:58:28 shop-1 shop[6421]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      Jan 01 03:58:41 shop-1 shop[6421]: INFO GET / 200
      Jan 01 03:58:41 shop-1 shop[6421]: INFO GET /health 200
      Jan 01 03:58:42 shop-1 shop[6421]: INFO GET /healthz 200
      Jan 01 03:58:43 shop-1 shop[6421]: INFO GET /products 200
      Jan 01 03:58:43 shop-1 shop[6421]: INFO GET /cart 200
      Jan 01 03:58:44 shop-1 shop[6421]: INFO GET /checkout 200
      Jan 01 03:59:32 shop-1 shop[6421]: INFO GET / 200
      Jan 01 03:59:33 shop-1 shop[6421]: INFO GET /health 200
      Jan 01 03:59:33 shop-1 shop[6421]: INFO GET /healthz 200
      Jan 01 03:59:34 shop-1 shop[6421]: INFO GET /products 200
      Jan 01 03:59:35 shop-1 shop[6421]: INFO GET /cart 200
      Jan 01 03:59:37 shop-1 shop[6421]: INFO GET /checkout 200
      Jan 01 04:00:18 shop-1 shop[6421]: INFO GET / 200
      Jan 01 04:00:19 shop-1 shop[6421]: INFO GET /health 200
      Jan 01 04:00:20 shop-1 shop[6421]: INFO GET /healthz 200
      Jan 01 04:00:21 shop-1 shop[6421]: INFO GET /products 200
      Jan 01 04:00:21 shop-1 shop[6421]: INFO GET /cart 200
      Jan 01 04:00:23 shop-1 shop[6421]: INFO GET /checkout 200
      Jan 01 04:00:24 shop-1 shop[6421]: INFO GET / 200
      Jan 01 04:00:24 shop-1 shop[6421]: INFO GET /health 200
      Jan 01 04:00:25 shop-1 shop[6421]: INFO GET /healthz 200
      Jan 01 04:00:26 shop-1 shop[6421]: INFO GET /products 200
      Jan 01 04:00:26 shop-1 shop[6421]: INFO GET /cart 200
      Jan 01 04:00:27 shop-1 shop[6421]: INFO GET /checkout 200
      Jan 01 04:00:28 shop-1 shop[6421]: INFO GET / 200
      Jan 01 04:00:29 shop-1 shop[6421]: INFO GET /health 200
      Jan 01 04:00:29 shop-1 shop[6421]: INFO GET /healthz 200
      Jan 01 04:00:30 shop-1 shop[6421]: INFO GET /products 200
      Jan 01 04:00:31 shop-1 shop[6421]: INFO GET /cart 200
      Jan 01 04:00:31 shop-1 shop[6421]: INFO GET /checkout 200
      Jan 01 04:00:32 shop-1 shop[6421]: INFO GET / 200
      Jan 01 04:00:33 shop-1 shop[6421]: INFO GET /health 200
      Jan 01 04:00:33 shop-1 shop[6421]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: |-
      Jan 01 03:56:16 shop-1 systemd[1]: Started nginx.service.
      Jan 01 03:56:37 shop-1 systemd[1]: Reloaded nginx.service.
      Jan 01 04:00:15 shop-1 systemd[1]: Reloaded nginx.service.
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:56:41 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:42 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:42 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:43 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:44 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:45 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:47 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:48 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:49 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:49 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:50 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:57:38 [error] 3004#3004: *46 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:58:33 [error] 3004#3004: *48 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:58:35 [error] 3004#3004: *50 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:58:36 [error] 3004#3004: *52 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:58:38 [error] 3004#3004: *54 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:58:39 [error] 3004#3004: *56 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:58:40 [error] 3004#3004: *58 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:58:45 [error] 3004#3004: *60 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:58:46 [error] 3004#3004: *62 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:58:47 [error] 3004#3004: *64 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:58:47 [error] 3004#3004: *66 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:58:48 [error] 3004#3004: *68 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:58:49 [error] 3004#3004: *70 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:58:51 [error] 3004#3004: *72 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:58:53 [error] 3004#3004: *74 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:58:54 [error] 3004#3004: *76 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:59:20 [error] 3004#3004: *78 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:23 [error] 3004#3004: *80 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:25 [error] 3004#3004: *82 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:59:26 [error] 3004#3004: *84 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:59:28 [error] 3004#3004: *86 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:59:29 [error] 3004#3004: *88 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:59:31 [error] 3004#3004: *90 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:59:37 [error] 3004#3004: *92 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:38 [error] 3004#3004: *94 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:59:38 [error] 3004#3004: *96 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:59:39 [error] 3004#3004: *98 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:59:39 [error] 3004#3004: *100 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:59:40 [error] 3004#3004: *102 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:59:42 [error] 3004#3004: *104 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:43 [error] 3004#3004: *106 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:59:44 [error] 3004#3004: *108 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 04:00:15 [error] 3004#3004: *110 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:00:18 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:19 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:20 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:21 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:21 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:23 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:28 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:29 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:29 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:30 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:31 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:31 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:32 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:33 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:33 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:32:48+00
      2,3750,2027-01-01 03:33:35+00
      3,2500,2027-01-01 03:34:22+00
      4,1250,2027-01-01 03:35:09+00
      5,3750,2027-01-01 03:35:56+00
      6,2500,2027-01-01 03:36:43+00
      7,1250,2027-01-01 03:37:30+00
      8,3750,2027-01-01 03:38:17+00
      9,2500,2027-01-01 03:39:04+00
      10,1250,2027-01-01 03:39:51+00
      11,3750,2027-01-01 03:40:38+00
      12,2500,2027-01-01 03:41:25+00
      13,1250,2027-01-01 03:42:12+00
      14,3750,2027-01-01 03:42:59+00
      15,2500,2027-01-01 03:43:46+00
      16,1250,2027-01-01 03:44:33+00
      17,3750,2027-01-01 03:45:20+00
      18,2500,2027-01-01 03:46:07+00
      19,1250,2027-01-01 03:46:54+00
      20,3750,2027-01-01 03:47:41+00
      21,2500,2027-01-01 03:48:28+00
      22,1250,2027-01-01 03:49:15+00
      23,3750,2027-01-01 03:50:02+00
      24,2500,2027-01-01 03:50:49+00
      25,1250,2027-01-01 03:51:36+00
      26,3750,2027-01-01 03:52:23+00
      27,2500,2027-01-01 03:53:10+00
      28,1250,2027-01-01 03:53:57+00
      29,3750,2027-01-01 03:54:44+00
      30,2500,2027-01-01 03:55:31+00
      31,2500,2027-01-01 03:56:37+00
      32,2500,2027-01-01 03:56:47+00
      33,2500,2027-01-01 03:58:44+00
      34,2500,2027-01-01 03:59:37+00
      35,2500,2027-01-01 04:00:23+00
      36,2500,2027-01-01 04:00:27+00
      37,2500,2027-01-01 04:00:32+00
      38,2500,2027-01-01 04:00:34+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 24K
      drwxr-xr-x 2 root root   80 Jan  1 03:56 .
      drwxr-xr-x 5 root root  120 Jan  1 03:56 ..
      -rw-r--r-- 1 root root 6.2K Jan  1 04:00 access.log
      -rw-r--r-- 1 root root  13K Jan  1 04:00 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   36K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 508181 16269035    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20924 ?        S    03:56   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     707  0.0  0.0  71044  5432 ?        Ss   03:56   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6316 ?        Ss   03:56   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6508 ?        Ss   03:56   0:00 postgres: background writer
      postgres     712  0.0  0.0  91668  6860 ?        Ss   03:56   0:00 postgres: walwriter
      postgres     713  0.0  0.0  93264  8988 ?        Ss   03:56   0:00 postgres: autovacuum launcher
      postgres     714  0.0  0.0  93096  8396 ?        Ss   03:56   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12496 ?        Sl   03:56   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8400 ?        S    03:56   0:00 nginx: master process nginx -g daemon off;
      postgres    2310  0.0  0.0  93764 15624 ?        Ss   03:56   0:00 postgres: reports shop 10.0.4.22(47714) idle
      root        6421  0.3  0.1 138476 46764 ?        S    03:58   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
      www-data    6867  0.1  0.0  12372  7988 ?        S    04:00   0:00 nginx: worker process
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=6421,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=6867,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=6867,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   481 (estab 4, closed 471, orphaned 0, timewait 58)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     4687552    18362652      679712     2633268    19993636
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.5Gi        17Gi       663Mi       2.5Gi        19Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        4579       17930         663        2571       19523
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
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 18115
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 35 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:00:42 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-stop-nginx
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: 'curl: (7) Failed to connect to shop.example.com port 443 after 238 ms: Couldn''t connect to server'
  - command: curl -sSi https://shop.example.com/health
    output: 'curl: (7) Failed to connect to shop.example.com port 443 after 46 ms: Couldn''t connect to server'
  - command: curl -sSi https://shop.example.com/healthz
    output: 'curl: (7) Failed to connect to shop.example.com port 443 after 24 ms: Couldn''t connect to server'
  - command: curl -sSi https://shop.example.com/products
    output: 'curl: (7) Failed to connect to shop.example.com port 443 after 14 ms: Couldn''t connect to server'
  - command: curl -sSi https://shop.example.com/cart
    output: 'curl: (7) Failed to connect to shop.example.com port 443 after 105 ms: Couldn''t connect to server'
  - command: curl -sSi https://shop.example.com/checkout
    output: 'curl: (7) Failed to connect to shop.example.com port 443 after 0 ms: Couldn''t connect to server'
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:57 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:58 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:57:59 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:01 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:02 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:04 GMT
      Content-Type: application/json

      {"order": 33}
  - command: curl -sSi http://shop.example.com/
    output: 'curl: (7) Failed to connect to shop.example.com port 80 after 148 ms: Couldn''t connect to server'
  - command: curl -sSi http://shop.example.com/health
    output: 'curl: (7) Failed to connect to shop.example.com port 80 after 17 ms: Couldn''t connect to server'
  - command: curl -sSi http://shop.example.com/healthz
    output: 'curl: (7) Failed to connect to shop.example.com port 80 after 39 ms: Couldn''t connect to server'
  - command: curl -sSi http://shop.example.com/products
    output: 'curl: (7) Failed to connect to shop.example.com port 80 after 62 ms: Couldn''t connect to server'
  - command: curl -sSi http://shop.example.com/cart
    output: 'curl: (7) Failed to connect to shop.example.com port 80 after 72 ms: Couldn''t connect to server'
  - command: curl -sSi http://shop.example.com/checkout
    output: 'curl: (7) Failed to connect to shop.example.com port 80 after 22 ms: Couldn''t connect to server'
  - command: curl -sSik https://shop.example.com/
    output: 'curl: (7) Failed to connect to shop.example.com port 443 after 225 ms: Couldn''t connect to server'
  - command: curl -sSik https://shop.example.com/health
    output: 'curl: (7) Failed to connect to shop.example.com port 443 after 134 ms: Couldn''t connect to server'
  - command: curl -sSik https://shop.example.com/checkout
    output: 'curl: (7) Failed to connect to shop.example.com port 443 after 302 ms: Couldn''t connect to server'
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:56:16 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:57:58 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:59 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:01 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:58:02 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:04 shop-1 shop[1209]: INFO GET /checkout 200
  - command: systemctl status nginx
    output: |-
      ○ nginx.service
           Active: inactive (dead)

      Jan 01 03:56:15 shop-1 systemd[1]: Started nginx.service.
      Jan 01 03:56:30 shop-1 systemd[1]: Reloaded nginx.service.
      Jan 01 03:57:50 shop-1 systemd[1]: Stopped nginx.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 03:56:16 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:56:16 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:56:22 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:56:23 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:24 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:25 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:27 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:28 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:29 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:56:38 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:39 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:39 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:39 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:40 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:40 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:57:57 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:57:58 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:59 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:01 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:58:02 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:04 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: |-
      Jan 01 03:56:15 shop-1 systemd[1]: Started nginx.service.
      Jan 01 03:56:30 shop-1 systemd[1]: Reloaded nginx.service.
      Jan 01 03:57:50 shop-1 systemd[1]: Stopped nginx.service.
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:56:34 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:35 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:36 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:36 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:37 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:38 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:40 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:41 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:41 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:42 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:42 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:43 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:44 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:44 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:45 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:57:27 [error] 3004#3004: *46 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:56:35 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:36 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:36 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:37 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:38 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:40 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:41 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:41 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:42 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:42 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:43 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:44 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:44 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:56:45 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:57:27 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:32:46+00
      2,3750,2027-01-01 03:33:33+00
      3,2500,2027-01-01 03:34:20+00
      4,1250,2027-01-01 03:35:07+00
      5,3750,2027-01-01 03:35:54+00
      6,2500,2027-01-01 03:36:41+00
      7,1250,2027-01-01 03:37:28+00
      8,3750,2027-01-01 03:38:15+00
      9,2500,2027-01-01 03:39:02+00
      10,1250,2027-01-01 03:39:49+00
      11,3750,2027-01-01 03:40:36+00
      12,2500,2027-01-01 03:41:23+00
      13,1250,2027-01-01 03:42:10+00
      14,3750,2027-01-01 03:42:57+00
      15,2500,2027-01-01 03:43:44+00
      16,1250,2027-01-01 03:44:31+00
      17,3750,2027-01-01 03:45:18+00
      18,2500,2027-01-01 03:46:05+00
      19,1250,2027-01-01 03:46:52+00
      20,3750,2027-01-01 03:47:39+00
      21,2500,2027-01-01 03:48:26+00
      22,1250,2027-01-01 03:49:13+00
      23,3750,2027-01-01 03:50:00+00
      24,2500,2027-01-01 03:50:47+00
      25,1250,2027-01-01 03:51:34+00
      26,3750,2027-01-01 03:52:21+00
      27,2500,2027-01-01 03:53:08+00
      28,1250,2027-01-01 03:53:55+00
      29,3750,2027-01-01 03:54:42+00
      30,2500,2027-01-01 03:55:29+00
      31,2500,2027-01-01 03:56:30+00
      32,2500,2027-01-01 03:56:41+00
      33,2500,2027-01-01 03:58:04+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 12K
      drwxr-xr-x 2 root root   80 Jan  1 03:56 .
      drwxr-xr-x 5 root root  120 Jan  1 03:56 ..
      -rw-r--r-- 1 root root 2.0K Jan  1 03:57 access.log
      -rw-r--r-- 1 root root 4.1K Jan  1 03:57 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   24K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 510169 16267047    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20872 ?        S    03:56   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     707  0.0  0.0  71044  5676 ?        Ss   03:56   0:00 postgres: logger
      postgres     708  0.0  0.0  91804  6304 ?        Ss   03:56   0:00 postgres: checkpointer
      postgres     709  0.0  0.0  91804  6520 ?        Ss   03:56   0:00 postgres: background writer
      postgres     714  0.0  0.0  91668  6724 ?        Ss   03:56   0:00 postgres: walwriter
      postgres     715  0.0  0.0  93264  9052 ?        Ss   03:56   0:00 postgres: autovacuum launcher
      postgres     716  0.0  0.0  93096  8356 ?        Ss   03:56   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12436 ?        Sl   03:56   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root        1209  0.3  0.1 138476 46820 ?        S    03:56   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15632 ?        Ss   03:56   0:00 postgres: reports shop 10.0.4.22(47700) idle
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 10
      TCP:   731 (estab 4, closed 723, orphaned 0, timewait 11)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       8         7         1
      INET      9         8         1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     6658376    16431232     1116880     3031180    18022812
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       6.4Gi        15Gi       1.1Gi       2.9Gi        17Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        6528       16019        1095        2965       17574
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           6          15           1           2          17
      Swap:              0           0           0
  - command: uptime
    output: ' 03:58:31 up  1:33,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 03:58:31 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 62460
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 99 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:58:34 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-stop-nginx-and-start-nginx
  based_on: after-stop-nginx
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:44 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:46 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:47 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:49 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:51 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:53 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:54 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:54 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:55 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:56 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:57 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:58:58 GMT
      Content-Type: application/json

      {"order": 34}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:58:59 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:00 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:01 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:02 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:03 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:04 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:06 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:07 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:09 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:56:16 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:58:54 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:55 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:56 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:58:57 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:58 shop-1 shop[1209]: INFO GET /checkout 200
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Loaded: loaded (/lib/systemd/system/nginx.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:58:40 UTC
         Main PID: 6576
           CGroup: /system.slice/nginx.service
                   └─6576 nginx: master process nginx -g daemon off;

      Jan 01 03:56:15 shop-1 systemd[1]: Started nginx.service.
      Jan 01 03:56:30 shop-1 systemd[1]: Reloaded nginx.service.
      Jan 01 03:57:50 shop-1 systemd[1]: Stopped nginx.service.
      Jan 01 03:58:40 shop-1 systemd[1]: Started nginx.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 03:56:16 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:56:16 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:56:22 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:56:23 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:24 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:25 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:27 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:28 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:29 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:56:38 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:39 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:39 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:39 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:40 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:40 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:57:57 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:57:58 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:59 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:01 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:58:02 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:04 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:58:54 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:58:54 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:55 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:56 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:58:57 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:58 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: |-
      Jan 01 03:56:15 shop-1 systemd[1]: Started nginx.service.
      Jan 01 03:56:30 shop-1 systemd[1]: Reloaded nginx.service.
      Jan 01 03:57:50 shop-1 systemd[1]: Stopped nginx.service.
      Jan 01 03:58:40 shop-1 systemd[1]: Started nginx.service.
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:56:34 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:35 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:36 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:36 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:37 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:38 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:40 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:41 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:41 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:42 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:42 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:43 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:44 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:44 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:45 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:57:27 [error] 3004#3004: *46 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:58:44 [error] 6580#6580: *1 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:58:46 [error] 6580#6580: *3 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:58:47 [error] 6580#6580: *5 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:58:49 [error] 6580#6580: *7 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:58:51 [error] 6580#6580: *9 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:58:53 [error] 6580#6580: *11 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:58:59 [error] 6580#6580: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:00 [error] 6580#6580: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:59:01 [error] 6580#6580: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:59:02 [error] 6580#6580: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:59:03 [error] 6580#6580: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:59:04 [error] 6580#6580: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:59:06 [error] 6580#6580: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:07 [error] 6580#6580: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:59:09 [error] 6580#6580: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:58:44 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:46 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:47 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:49 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:51 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:53 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:58:59 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:00 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:01 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:02 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:03 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:04 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:06 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:07 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:09 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:32:46+00
      2,3750,2027-01-01 03:33:33+00
      3,2500,2027-01-01 03:34:20+00
      4,1250,2027-01-01 03:35:07+00
      5,3750,2027-01-01 03:35:54+00
      6,2500,2027-01-01 03:36:41+00
      7,1250,2027-01-01 03:37:28+00
      8,3750,2027-01-01 03:38:15+00
      9,2500,2027-01-01 03:39:02+00
      10,1250,2027-01-01 03:39:49+00
      11,3750,2027-01-01 03:40:36+00
      12,2500,2027-01-01 03:41:23+00
      13,1250,2027-01-01 03:42:10+00
      14,3750,2027-01-01 03:42:57+00
      15,2500,2027-01-01 03:43:44+00
      16,1250,2027-01-01 03:44:31+00
      17,3750,2027-01-01 03:45:18+00
      18,2500,2027-01-01 03:46:05+00
      19,1250,2027-01-01 03:46:52+00
      20,3750,2027-01-01 03:47:39+00
      21,2500,2027-01-01 03:48:26+00
      22,1250,2027-01-01 03:49:13+00
      23,3750,2027-01-01 03:50:00+00
      24,2500,2027-01-01 03:50:47+00
      25,1250,2027-01-01 03:51:34+00
      26,3750,2027-01-01 03:52:21+00
      27,2500,2027-01-01 03:53:08+00
      28,1250,2027-01-01 03:53:55+00
      29,3750,2027-01-01 03:54:42+00
      30,2500,2027-01-01 03:55:29+00
      31,2500,2027-01-01 03:56:30+00
      32,2500,2027-01-01 03:56:41+00
      33,2500,2027-01-01 03:58:04+00
      34,2500,2027-01-01 03:58:59+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 12K
      drwxr-xr-x 2 root root   80 Jan  1 03:56 .
      drwxr-xr-x 5 root root  120 Jan  1 03:56 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:59 access.log
      -rw-r--r-- 1 root root 7.9K Jan  1 03:59 error.log
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 509932 16267284    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20872 ?        S    03:56   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     707  0.0  0.0  71044  5676 ?        Ss   03:56   0:00 postgres: logger
      postgres     708  0.0  0.0  91804  6304 ?        Ss   03:56   0:00 postgres: checkpointer
      postgres     709  0.0  0.0  91804  6520 ?        Ss   03:56   0:00 postgres: background writer
      postgres     714  0.0  0.0  91668  6724 ?        Ss   03:56   0:00 postgres: walwriter
      postgres     715  0.0  0.0  93264  9052 ?        Ss   03:56   0:00 postgres: autovacuum launcher
      postgres     716  0.0  0.0  93096  8360 ?        Ss   03:56   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12440 ?        Sl   03:56   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root        1209  0.2  0.1 138476 46820 ?        S    03:56   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15632 ?        Ss   03:56   0:00 postgres: reports shop 10.0.4.22(47700) idle
      root        6576  0.0  0.0  10652  8156 ?        S    03:58   0:00 nginx: master process nginx -g daemon off;
      www-data    6580  0.0  0.0  12288  7908 ?        S    03:58   0:00 nginx: worker process
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=6580,fd=5),("nginx",pid=6576,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=6580,fd=6),("nginx",pid=6576,fd=6))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   747 (estab 4, closed 737, orphaned 0, timewait 27)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     6768892    16271668     1080160     3043464    17912296
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       6.5Gi        15Gi       1.0Gi       2.9Gi        17Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        6619       15873        1052        2977       17483
      Swap:              0           0           0
  - command: uptime
    output: ' 03:59:20 up  1:34,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 03:59:20 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 53653
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 67 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 03:59:23 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-stop-nginx-and-start-nginx-and-correct-port
  based_on: after-stop-nginx-and-start-nginx
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:34 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:35 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:37 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:38 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:39 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:41 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:41 GMT
      Content-Type: application/json

      {"products": 48, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:41 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:42 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:42 GMT
      Content-Type: application/json

      {"products": 48}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:43 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:59:44 GMT
      Content-Type: application/json

      {"order": 35}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:45 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:46 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:46 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:47 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:48 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:49 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:51 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:53 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:59:55 GMT
      Content-Type: text/html
      Content-Length: 157
      Connection: keep-alive

      <html>
      <head><title>502 Bad Gateway</title></head>
      <body>
      <center><h1>502 Bad Gateway</h1></center>
      <hr><center>nginx/1.22.1</center>
      </body>
      </html>
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 192 ms: Couldn''t connect to server'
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
              proxy_read_timeout 60s;
          }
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
              proxy_read_timeout 60s;
          }
      }
  - command: ls -lah /etc/nginx
    output: |-
      total 8.0K
      drwxr-xr-x  4 root root  100 Jan  1 03:56 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 03:59 conf.d
      -rw-r--r--  1 root root  199 Jan  1 03:56 nginx.conf
      drwxr-xr-x  2 root root   80 Jan  1 03:56 tls
  - command: ls -lah /etc/nginx/conf.d
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 03:59 .
      drwxr-xr-x 4 root root 100 Jan  1 03:56 ..
      -rw-r--r-- 1 root root 271 Jan  1 03:59 shop.conf
  - command: stat /etc/nginx/conf.d/shop.conf
    output: |2-
        File: /etc/nginx/conf.d/shop.conf
        Size: 271             Blocks: 8          IO Block: 4096   regular file
      Device: 0,117   Inode: 9           Links: 1
      Access: (0644/-rw-r--r--)  Uid: (    0/    root)   Gid: (    0/    root)
      Access: 2027-01-01 03:59:56.404464628 +0000
      Modify: 2027-01-01 03:59:30.328517922 +0000
      Change: 2027-01-01 03:59:30.328517922 +0000
       Birth: 2027-01-01 03:59:30.324465762 +0000
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:56:16 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 03:59:41 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:59:42 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:59:42 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:59:43 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:59:44 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u shop
    output: |-
      Jan 01 03:56:16 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:56:16 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:56:22 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:56:23 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:24 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:25 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:27 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:28 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:29 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:56:38 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:39 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:39 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:39 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:40 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:40 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:57:57 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:57:58 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:59 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:01 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:58:02 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:04 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:58:54 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:58:54 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:55 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:56 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:58:57 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:58 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:59:41 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:59:41 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:59:42 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:59:42 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:59:43 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:59:44 shop-1 shop[1209]: INFO GET /checkout 200
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:56:34 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:35 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:36 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:36 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:37 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:38 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:40 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:41 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:41 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:42 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:42 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:43 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:44 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:44 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:45 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:57:27 [error] 3004#3004: *46 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:58:44 [error] 6580#6580: *1 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:58:46 [error] 6580#6580: *3 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:58:47 [error] 6580#6580: *5 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:58:49 [error] 6580#6580: *7 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:58:51 [error] 6580#6580: *9 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:58:53 [error] 6580#6580: *11 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:58:59 [error] 6580#6580: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:00 [error] 6580#6580: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:59:01 [error] 6580#6580: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:59:02 [error] 6580#6580: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:59:03 [error] 6580#6580: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:59:04 [error] 6580#6580: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:59:06 [error] 6580#6580: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:07 [error] 6580#6580: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:59:09 [error] 6580#6580: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:59:29 [error] 6580#6580: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:34 [error] 6580#6580: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:35 [error] 6580#6580: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:59:37 [error] 6580#6580: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:59:38 [error] 6580#6580: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:59:39 [error] 6580#6580: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:59:41 [error] 6580#6580: *43 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:59:45 [error] 6580#6580: *45 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:46 [error] 6580#6580: *47 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:59:46 [error] 6580#6580: *49 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:59:47 [error] 6580#6580: *51 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:59:48 [error] 6580#6580: *53 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:59:49 [error] 6580#6580: *55 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:59:51 [error] 6580#6580: *57 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:53 [error] 6580#6580: *59 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:59:55 [error] 6580#6580: *61 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:59:34 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:35 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:37 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:38 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:39 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:41 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:45 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:46 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:46 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:47 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:48 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:49 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:51 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:53 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:59:55 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:32:46+00
      2,3750,2027-01-01 03:33:33+00
      3,2500,2027-01-01 03:34:20+00
      4,1250,2027-01-01 03:35:07+00
      5,3750,2027-01-01 03:35:54+00
      6,2500,2027-01-01 03:36:41+00
      7,1250,2027-01-01 03:37:28+00
      8,3750,2027-01-01 03:38:15+00
      9,2500,2027-01-01 03:39:02+00
      10,1250,2027-01-01 03:39:49+00
      11,3750,2027-01-01 03:40:36+00
      12,2500,2027-01-01 03:41:23+00
      13,1250,2027-01-01 03:42:10+00
      14,3750,2027-01-01 03:42:57+00
      15,2500,2027-01-01 03:43:44+00
      16,1250,2027-01-01 03:44:31+00
      17,3750,2027-01-01 03:45:18+00
      18,2500,2027-01-01 03:46:05+00
      19,1250,2027-01-01 03:46:52+00
      20,3750,2027-01-01 03:47:39+00
      21,2500,2027-01-01 03:48:26+00
      22,1250,2027-01-01 03:49:13+00
      23,3750,2027-01-01 03:50:00+00
      24,2500,2027-01-01 03:50:47+00
      25,1250,2027-01-01 03:51:34+00
      26,3750,2027-01-01 03:52:21+00
      27,2500,2027-01-01 03:53:08+00
      28,1250,2027-01-01 03:53:55+00
      29,3750,2027-01-01 03:54:42+00
      30,2500,2027-01-01 03:55:29+00
      31,2500,2027-01-01 03:56:30+00
      32,2500,2027-01-01 03:56:41+00
      33,2500,2027-01-01 03:58:04+00
      34,2500,2027-01-01 03:58:59+00
      35,2500,2027-01-01 03:59:45+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 20K
      drwxr-xr-x 2 root root   80 Jan  1 03:56 .
      drwxr-xr-x 5 root root  120 Jan  1 03:56 ..
      -rw-r--r-- 1 root root 4.8K Jan  1 03:59 access.log
      -rw-r--r-- 1 root root  12K Jan  1 03:59 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   32K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 510113 16267103    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20872 ?        S    03:56   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     707  0.0  0.0  71044  5676 ?        Ss   03:56   0:00 postgres: logger
      postgres     708  0.0  0.0  91804  6304 ?        Ss   03:56   0:00 postgres: checkpointer
      postgres     709  0.0  0.0  91804  6520 ?        Ss   03:56   0:00 postgres: background writer
      postgres     714  0.0  0.0  91668  6724 ?        Ss   03:56   0:00 postgres: walwriter
      postgres     715  0.0  0.0  93264  9052 ?        Ss   03:56   0:00 postgres: autovacuum launcher
      postgres     716  0.0  0.0  93096  8360 ?        Ss   03:56   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12448 ?        Sl   03:56   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root        1209  0.2  0.1 138476 46824 ?        S    03:56   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15632 ?        Ss   03:56   0:00 postgres: reports shop 10.0.4.22(47700) idle
      root        6576  0.0  0.0  10652  8156 ?        S    03:58   0:00 nginx: master process nginx -g daemon off;
      www-data    6580  0.0  0.0  12288  7912 ?        S    03:58   0:00 nginx: worker process
  - command: ss -s
    output: |-
      Total: 14
      TCP:   506 (estab 4, closed 496, orphaned 0, timewait 28)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     6264828    16725152      769236     2782744    18416360
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       6.0Gi        15Gi       751Mi       2.6Gi        17Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        6121       16344         755        2707       17981
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           5          16           0           2          17
      Swap:              0           0           0
  - command: uptime
    output: ' 04:00:15 up  1:35,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:00:16 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 64705
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 31 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:00:18 UTC 2027
      ;; MSG SIZE  rcvd: 50
- name: after-stop-nginx-and-start-nginx-and-correct-port-and-reload-nginx
  based_on: after-stop-nginx-and-start-nginx-and-correct-port
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:27 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:28 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 48}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 04:00:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 36}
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

      {"order": 37}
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

      {"order": 38}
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
      Date: Fri, 01 Jan 2027 04:00:36 GMT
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

      {"order": 39}
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 0 ms: Couldn''t connect to server'
  - command: systemctl status shop
    output: |-
      ● shop.service
           Loaded: loaded (/lib/systemd/system/shop.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:56:16 UTC
         Main PID: 1209
           CGroup: /system.slice/shop.service
                   └─1209 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py

      Jan 01 04:00:34 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:00:35 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:00:36 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:00:36 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:37 shop-1 shop[1209]: INFO GET /checkout 200
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Loaded: loaded (/lib/systemd/system/nginx.service; enabled; preset: enabled)
           Active: active (running) since Fri 2027-01-01 03:58:40 UTC
         Main PID: 6576
           CGroup: /system.slice/nginx.service
                   └─6576 nginx: master process nginx -g daemon off;

      Jan 01 03:56:15 shop-1 systemd[1]: Started nginx.service.
      Jan 01 03:56:30 shop-1 systemd[1]: Reloaded nginx.service.
      Jan 01 03:57:50 shop-1 systemd[1]: Stopped nginx.service.
      Jan 01 03:58:40 shop-1 systemd[1]: Started nginx.service.
      Jan 01 04:00:20 shop-1 systemd[1]: Reloaded nginx.service.
  - command: journalctl -u shop
    output: |-
      Jan 01 03:56:16 shop-1 systemd[1]: Stopped shop.service.
      Jan 01 03:56:16 shop-1 systemd[1]: Started shop.service.
      Jan 01 03:56:22 shop-1 shop[1209]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      Jan 01 03:56:23 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:24 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:25 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:27 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:28 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:29 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:56:38 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:56:39 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:56:39 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:56:39 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:56:40 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:56:40 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:57:57 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:57:58 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:57:59 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:01 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:58:02 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:04 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:58:54 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:58:54 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:58:55 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:58:56 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:58:57 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:58:58 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 03:59:41 shop-1 shop[1209]: INFO GET / 200
      Jan 01 03:59:41 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 03:59:42 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 03:59:42 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 03:59:43 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 03:59:44 shop-1 shop[1209]: INFO GET /checkout 200
      Jan 01 04:00:24 shop-1 shop[1209]: INFO GET / 200
      Jan 01 04:00:26 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:27 shop-1 shop[1209]: INFO GET /healthz 200
      Jan 01 04:00:28 shop-1 shop[1209]: INFO GET /products 200
      Jan 01 04:00:29 shop-1 shop[1209]: INFO GET /cart 200
      Jan 01 04:00:30 shop-1 shop[1209]: INFO GET /checkout 200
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
      Jan 01 04:00:36 shop-1 shop[1209]: INFO GET /health 200
      Jan 01 04:00:37 shop-1 shop[1209]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: |-
      Jan 01 03:56:15 shop-1 systemd[1]: Started nginx.service.
      Jan 01 03:56:30 shop-1 systemd[1]: Reloaded nginx.service.
      Jan 01 03:57:50 shop-1 systemd[1]: Stopped nginx.service.
      Jan 01 03:58:40 shop-1 systemd[1]: Started nginx.service.
      Jan 01 04:00:20 shop-1 systemd[1]: Reloaded nginx.service.
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:56:34 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:35 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:36 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:36 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:37 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:38 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:40 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:41 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:41 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:56:42 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:56:42 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:56:43 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:56:44 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:56:44 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:56:45 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:57:27 [error] 3004#3004: *46 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:58:44 [error] 6580#6580: *1 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:58:46 [error] 6580#6580: *3 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:58:47 [error] 6580#6580: *5 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:58:49 [error] 6580#6580: *7 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:58:51 [error] 6580#6580: *9 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:58:53 [error] 6580#6580: *11 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:58:59 [error] 6580#6580: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:00 [error] 6580#6580: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:59:01 [error] 6580#6580: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:59:02 [error] 6580#6580: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:59:03 [error] 6580#6580: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:59:04 [error] 6580#6580: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:59:06 [error] 6580#6580: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:07 [error] 6580#6580: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:59:09 [error] 6580#6580: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:59:29 [error] 6580#6580: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:34 [error] 6580#6580: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:35 [error] 6580#6580: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:59:37 [error] 6580#6580: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:59:38 [error] 6580#6580: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:59:39 [error] 6580#6580: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:59:41 [error] 6580#6580: *43 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:59:45 [error] 6580#6580: *45 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:46 [error] 6580#6580: *47 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:59:46 [error] 6580#6580: *49 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:59:47 [error] 6580#6580: *51 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:59:48 [error] 6580#6580: *53 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:59:49 [error] 6580#6580: *55 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:59:51 [error] 6580#6580: *57 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:59:53 [error] 6580#6580: *59 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:59:55 [error] 6580#6580: *61 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 04:00:20 [error] 6580#6580: *63 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:04:00:24 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:26 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:27 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:28 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:29 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:30 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:33 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:33 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:34 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:34 +0000] "GET /products HTTP/1.1" 200 28 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:34 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:35 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:36 +0000] "GET / HTTP/1.1" 200 40 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:36 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:04:00:37 +0000] "GET /checkout HTTP/1.1" 200 24 "-" "curl/7.88.1"
  - command: psql --csv -c "select * from orders"
    output: |-
      id,total,created_at
      1,1250,2027-01-01 03:32:46+00
      2,3750,2027-01-01 03:33:33+00
      3,2500,2027-01-01 03:34:20+00
      4,1250,2027-01-01 03:35:07+00
      5,3750,2027-01-01 03:35:54+00
      6,2500,2027-01-01 03:36:41+00
      7,1250,2027-01-01 03:37:28+00
      8,3750,2027-01-01 03:38:15+00
      9,2500,2027-01-01 03:39:02+00
      10,1250,2027-01-01 03:39:49+00
      11,3750,2027-01-01 03:40:36+00
      12,2500,2027-01-01 03:41:23+00
      13,1250,2027-01-01 03:42:10+00
      14,3750,2027-01-01 03:42:57+00
      15,2500,2027-01-01 03:43:44+00
      16,1250,2027-01-01 03:44:31+00
      17,3750,2027-01-01 03:45:18+00
      18,2500,2027-01-01 03:46:05+00
      19,1250,2027-01-01 03:46:52+00
      20,3750,2027-01-01 03:47:39+00
      21,2500,2027-01-01 03:48:26+00
      22,1250,2027-01-01 03:49:13+00
      23,3750,2027-01-01 03:50:00+00
      24,2500,2027-01-01 03:50:47+00
      25,1250,2027-01-01 03:51:34+00
      26,3750,2027-01-01 03:52:21+00
      27,2500,2027-01-01 03:53:08+00
      28,1250,2027-01-01 03:53:55+00
      29,3750,2027-01-01 03:54:42+00
      30,2500,2027-01-01 03:55:29+00
      31,2500,2027-01-01 03:56:30+00
      32,2500,2027-01-01 03:56:41+00
      33,2500,2027-01-01 03:58:04+00
      34,2500,2027-01-01 03:58:59+00
      35,2500,2027-01-01 03:59:45+00
      36,2500,2027-01-01 04:00:31+00
      37,2500,2027-01-01 04:00:33+00
      38,2500,2027-01-01 04:00:35+00
      39,2500,2027-01-01 04:00:38+00
  - command: ls -lah /var/log/nginx
    output: |-
      total 24K
      drwxr-xr-x 2 root root   80 Jan  1 03:56 .
      drwxr-xr-x 5 root root  120 Jan  1 03:56 ..
      -rw-r--r-- 1 root root 6.2K Jan  1 04:00 access.log
      -rw-r--r-- 1 root root  13K Jan  1 04:00 error.log
  - command: df -h / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/sda1       252G   29G   74G  28% /
      /dev/sde        2.0G   16K  2.0G   1% /srv
      /dev/sdd        2.0G   36K  2.0G   1% /var/log
      /dev/sdb        320M   41M  280M  13% /var/lib/postgresql
      /dev/sdc        1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i / /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem       Inodes  IUsed    IFree IUse% Mounted on
      /dev/sda1      16777216 508168 16269048    4% /
      /dev/sde        3085148     10  3085138    1% /srv
      /dev/sdd        3085148      9  3085139    1% /var/log
      /dev/sdb        3085148   1306  3083842    1% /var/lib/postgresql
      /dev/sdc        3085148      1  3085147    1% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 20872 ?        S    03:56   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     707  0.0  0.0  71044  5676 ?        Ss   03:56   0:00 postgres: logger
      postgres     708  0.0  0.0  91804  6304 ?        Ss   03:56   0:00 postgres: checkpointer
      postgres     709  0.0  0.0  91804  6520 ?        Ss   03:56   0:00 postgres: background writer
      postgres     714  0.0  0.0  91668  6724 ?        Ss   03:56   0:00 postgres: walwriter
      postgres     715  0.0  0.0  93264  9052 ?        Ss   03:56   0:00 postgres: autovacuum launcher
      postgres     716  0.0  0.0  93096  8360 ?        Ss   03:56   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12468 ?        Sl   03:56   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root        1209  0.2  0.1 138476 46824 ?        S    03:56   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15632 ?        Ss   03:56   0:00 postgres: reports shop 10.0.4.22(47700) idle
      root        6576  0.0  0.0  10760  8348 ?        S    03:58   0:00 nginx: master process nginx -g daemon off;
      www-data    6925  0.0  0.0  12356  7980 ?        S    04:00   0:00 nginx: worker process
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=6925,fd=5),("nginx",pid=6576,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=6925,fd=6),("nginx",pid=6576,fd=6))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1209,fd=3))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 14
      TCP:   507 (estab 4, closed 497, orphaned 0, timewait 65)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       1         1         0
      TCP       10        9         1
      INET      11        10        1
      FRAG      0         0         0
  - command: free
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:        24681188     4637052    18412164      679032     2633588    20044136
      Swap:              0           0           0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.4Gi        17Gi       663Mi       2.5Gi        19Gi
      Swap:             0B          0B          0B
  - command: free -m
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:           24102        4538       17970         663        2572       19563
      Swap:              0           0           0
  - command: free -g
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:              23           4          17           0           2          19
      Swap:              0           0           0
  - command: uptime
    output: ' 04:00:46 up  1:35,  0 user,  load average: 0.21, 0.18, 0.16'
  - command: date
    output: Fri Jan  1 04:00:46 UTC 2027
  - command: dig shop.example.com
    output: |-
      ; <<>> DiG 9.18.49-1~deb12u3-Debian <<>> shop.example.com
      ;; global options: +cmd
      ;; Got answer:
      ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 24459
      ;; flags: qr rd ra; QUERY: 1, ANSWER: 1, AUTHORITY: 0, ADDITIONAL: 0

      ;; QUESTION SECTION:
      ;shop.example.com.              IN      A

      ;; ANSWER SECTION:
      shop.example.com.       300     IN      A       127.0.0.1

      ;; Query time: 43 msec
      ;; SERVER: 127.0.0.53#53(127.0.0.53) (UDP)
      ;; WHEN: Fri Jan 01 04:00:49 UTC 2027
      ;; MSG SIZE  rcvd: 50
