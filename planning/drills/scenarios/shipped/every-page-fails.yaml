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
    output: 2027-01-01 03:20:22 deployed shop 2.3.0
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
      Date: Fri, 01 Jan 2027 03:19:32 GMT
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
      Date: Fri, 01 Jan 2027 03:19:32 GMT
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
      Date: Fri, 01 Jan 2027 03:19:33 GMT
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
      Date: Fri, 01 Jan 2027 03:19:33 GMT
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
      Date: Fri, 01 Jan 2027 03:19:34 GMT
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
      Date: Fri, 01 Jan 2027 03:19:34 GMT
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
      Date: Fri, 01 Jan 2027 03:19:34 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:19:35 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:19:35 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:19:35 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:19:36 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:19:36 GMT
      Content-Type: application/json

      {"order": 2}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:19:37 GMT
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
      Date: Fri, 01 Jan 2027 03:19:37 GMT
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
      Date: Fri, 01 Jan 2027 03:19:37 GMT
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
      Date: Fri, 01 Jan 2027 03:19:37 GMT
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
      Date: Fri, 01 Jan 2027 03:19:37 GMT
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
      Date: Fri, 01 Jan 2027 03:19:38 GMT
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
      Date: Fri, 01 Jan 2027 03:19:38 GMT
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
      Date: Fri, 01 Jan 2027 03:19:39 GMT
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
      Date: Fri, 01 Jan 2027 03:19:39 GMT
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
      DBBzaG9wLmV4YW1wbGUuY29tMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAExclx
      2m31kMSctQBOIolwYbSYqPX/AsPnUadd0ZqM3/ixZgMZjXbLqsac5PLmL5rh8HBP
      BD5wYnA2gjjQg0fhr6NfMF0wGwYDVR0RBBQwEoIQc2hvcC5leGFtcGxlLmNvbTAd
      BgNVHQ4EFgQU8ihMKMjXyFfH2vx/3Z4aLyH1/CwwHwYDVR0jBBgwFoAUr1ihWH1Y
      Q4cO2PuvYtKGvCT0ti8wCgYIKoZIzj0EAwIDRwAwRAIgNl3AkwhcOfQLauqwDpVo
      6zt5Jas/iEdn1vF8cBs7z44CIAdD04tv/6dH/xsyKTq6vATaAORGFPja9qlmNsPH
      7q4w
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
          Session-ID: D1C1DD151C6526C31C224F895EFFDF50C2A697969D0DE25ECE0F5658F67CD04E
          Session-ID-ctx:
          Master-Key: 912AE16E31121350CC9D5AB0487EC3B835B85FC34DD67B0B4E1EF617FB5E29D69949CFD7E565C7C3475A069221263383
          PSK identity: None
          PSK identity hint: None
          SRP username: None
          TLS session ticket lifetime hint: 300 (seconds)
          TLS session ticket:
          0000 - cc 97 af 89 c1 ee 8b 80-9e 6d 75 1f fa 9d f1 82   .........mu.....
          0010 - 8c 60 50 cf 89 67 f3 7b-6e 45 c8 e8 0d 84 86 2f   .`P..g.{nE...../
          0020 - 7f f2 8a 1c c8 b5 ce da-2b eb a8 0c 8a cd 62 14   ........+.....b.
          0030 - 58 31 7d 16 79 7a b2 4f-77 02 62 30 21 56 c1 b5   X1}.yz.Ow.b0!V..
          0040 - f2 b0 9a b8 95 2f d5 69-e0 3d 83 d5 37 de e1 e5   ...../.i.=..7...
          0050 - 38 c5 f1 27 5b 1c 4f b6-34 4e bd ae 54 f5 73 60   8..'[.O.4N..T.s`
          0060 - 04 c4 71 d6 e4 66 36 64-2c ce ec 17 3c 47 b6 10   ..q..f6d,...<G..
          0070 - eb f2 8b 05 2c 52 24 61-df 52 4d e1 2a 2d 82 22   ....,R$a.RM.*-."
          0080 - 14 8a 92 5b 54 d4 c9 12-d4 82 a1 e3 85 3d 6c 6f   ...[T........=lo
          0090 - 9c 89 43 9f 30 1c d0 67-54 cb ac 44 42 71 76 6b   ..C.0..gT..DBqvk
          00a0 - 37 04 5b b8 75 cc f8 ba-8c a7 df d9 55 b8 60 d2   7.[.u.......U.`.
          00b0 - f7 ad 2b ae e2 cd 4c 1a-96 e9 46 44 27 59 60 6c   ..+...L...FD'Y`l
          00c0 - 83 70 af 45 36 28 4f 01-29 7e 0d 33 58 23 72 e3   .p.E6(O.)~.3X#r.

          Start Time: 1798773580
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
      SHA1 Fingerprint=2A:5C:E4:76:32:B0:8D:FD:FD:2B:AE:A7:5A:5D:06:D6:6D:C9:BF:E6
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
                          04:c5:c9:71:da:6d:f5:90:c4:9c:b5:00:4e:22:89:
                          70:61:b4:98:a8:f5:ff:02:c3:e7:51:a7:5d:d1:9a:
                          8c:df:f8:b1:66:03:19:8d:76:cb:aa:c6:9c:e4:f2:
                          e6:2f:9a:e1:f0:70:4f:04:3e:70:62:70:36:82:38:
                          d0:83:47:e1:af
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      F2:28:4C:28:C8:D7:C8:57:C7:DA:FC:7F:DD:9E:1A:2F:21:F5:FC:2C
                  X509v3 Authority Key Identifier:
                      AF:58:A1:58:7D:58:43:87:0E:D8:FB:AF:62:D2:86:BC:24:F4:B6:2F
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:36:5d:c0:93:08:5c:39:f4:0b:6a:ea:b0:0e:95:
              68:eb:3b:79:25:ab:3f:88:47:67:d6:f1:7c:70:1b:3b:cf:8e:
              02:20:07:43:d3:8b:6f:ff:a7:47:ff:1b:32:29:3a:ba:bc:04:
              da:00:e4:46:14:f8:da:f6:a9:66:36:c3:c7:ee:ae:30
  - command: openssl x509 -in /etc/nginx/tls/shop.pem -noout -subject -issuer -dates -serial -fingerprint -ext subjectAltName
    output: |-
      subject=CN = shop.example.com
      issuer=CN = Example CA
      notBefore=Dec  2 03:00:00 2026 GMT
      notAfter=Mar  2 03:00:00 2027 GMT
      serial=4F1A70
      SHA1 Fingerprint=2A:5C:E4:76:32:B0:8D:FD:FD:2B:AE:A7:5A:5D:06:D6:6D:C9:BF:E6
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
                          04:c5:c9:71:da:6d:f5:90:c4:9c:b5:00:4e:22:89:
                          70:61:b4:98:a8:f5:ff:02:c3:e7:51:a7:5d:d1:9a:
                          8c:df:f8:b1:66:03:19:8d:76:cb:aa:c6:9c:e4:f2:
                          e6:2f:9a:e1:f0:70:4f:04:3e:70:62:70:36:82:38:
                          d0:83:47:e1:af
                      ASN1 OID: prime256v1
                      NIST CURVE: P-256
              X509v3 extensions:
                  X509v3 Subject Alternative Name:
                      DNS:shop.example.com
                  X509v3 Subject Key Identifier:
                      F2:28:4C:28:C8:D7:C8:57:C7:DA:FC:7F:DD:9E:1A:2F:21:F5:FC:2C
                  X509v3 Authority Key Identifier:
                      AF:58:A1:58:7D:58:43:87:0E:D8:FB:AF:62:D2:86:BC:24:F4:B6:2F
          Signature Algorithm: ecdsa-with-SHA256
          Signature Value:
              30:44:02:20:36:5d:c0:93:08:5c:39:f4:0b:6a:ea:b0:0e:95:
              68:eb:3b:79:25:ab:3f:88:47:67:d6:f1:7c:70:1b:3b:cf:8e:
              02:20:07:43:d3:8b:6f:ff:a7:47:ff:1b:32:29:3a:ba:bc:04:
              da:00:e4:46:14:f8:da:f6:a9:66:36:c3:c7:ee:ae:30
  - command: ls -lah /etc/nginx/tls
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root  80 Jan  1 03:19 .
      drwxr-xr-x 4 root root 100 Jan  1 03:19 ..
      -rw------- 1 root root 241 Jan  1 03:19 shop.key
      -rw-r--r-- 1 root root 579 Jan  1 03:19 shop.pem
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
      drwxr-xr-x  4 root root  100 Jan  1 03:19 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 03:19 conf.d
      -rw-r--r--  1 root root  199 Jan  1 03:19 nginx.conf
      drwxr-xr-x  2 root root   80 Jan  1 03:19 tls
  - command: ls -lah /etc/nginx/conf.d
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 03:19 .
      drwxr-xr-x 4 root root 100 Jan  1 03:19 ..
      -rw-r--r-- 1 root root 271 Jan  1 03:19 shop.conf
  - command: pg_isready
    output: 127.0.0.1:5432 - accepting connections
  - command: psql --csv -c "select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity"
    output: |-
      datid,datname,pid,leader_pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,xact_start,query_start,state_change,wait_event_type,wait_event,state,backend_xid,backend_xmin,query_id,query,backend_type,pg_blocking_pids,pg_backend_pid
      ,,716,,,,,,,,2027-01-01 03:19:13.384057+00,,,,Activity,AutoVacuumMain,,,,,,autovacuum launcher,{},6066
      ,,717,,10,postgres,,,,,2027-01-01 03:19:13.384389+00,,,,Activity,LogicalLauncherMain,,,,,,logical replication launcher,{},6066
      16384,shop,2310,,16386,reports,dashboard,10.0.4.22,,59724,2027-01-01 03:19:25.276045+00,,2027-01-01 03:19:25.2816+00,2027-01-01 03:19:25.282495+00,Client,ClientRead,idle,,,,SELECT count(*) FROM orders,client backend,{},6066
      16384,shop,6066,,10,postgres,psql,127.0.0.1,,57470,2027-01-01 03:19:43.324359+00,2027-01-01 03:19:43.393934+00,2027-01-01 03:19:43.393934+00,2027-01-01 03:19:43.393938+00,,,active,,728,,"select *, pg_blocking_pids(pid), pg_backend_pid() from pg_stat_activity",client backend,{},6066
      ,,710,,,,,,,,2027-01-01 03:19:13.300623+00,,,,Activity,BgWriterHibernate,,,,,,background writer,{},6066
      ,,709,,,,,,,,2027-01-01 03:19:13.300346+00,,,,Activity,CheckpointerMain,,,,,,checkpointer,{},6066
      ,,715,,,,,,,,2027-01-01 03:19:13.383736+00,,,,Activity,WalWriterMain,,,,,,walwriter,{},6066
  - command: psql --csv -c "select now(), pg_current_wal_lsn(), pg_is_in_recovery(), current_database(), pg_postmaster_start_time(),
      version()"
    output: |-
      now,pg_current_wal_lsn,pg_is_in_recovery,current_database,pg_postmaster_start_time,version
      2027-01-01 03:19:43.757688+00,0/193A818,f,shop,2027-01-01 03:19:13.297692+00,"PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit"
  - command: psql --csv -c "select *, relation::regclass as regclass from pg_locks"
    output: |-
      locktype,database,relation,page,tuple,virtualxid,transactionid,classid,objid,objsubid,virtualtransaction,pid,mode,granted,fastpath,waitstart,regclass
      relation,16384,12073,,,,,,,,4/23,6070,AccessShareLock,t,t,,pg_locks
      virtualxid,,,,,4/23,,,,,4/23,6070,ExclusiveLock,t,t,,
  - command: psql --csv -c "select *, pg_total_relation_size(relid), pg_relation_size(relid) from pg_stat_user_tables"
    output: |-
      relid,schemaname,relname,seq_scan,seq_tup_read,idx_scan,idx_tup_fetch,n_tup_ins,n_tup_upd,n_tup_del,n_tup_hot_upd,n_live_tup,n_dead_tup,n_mod_since_analyze,n_ins_since_vacuum,last_vacuum,last_autovacuum,last_analyze,last_autoanalyze,vacuum_count,autovacuum_count,analyze_count,autoanalyze_count,pg_total_relation_size,pg_relation_size
      16388,public,products,7,2880,0,0,480,0,0,0,480,0,480,480,,,,,0,0,0,0,90112,24576
      16398,public,orders,2,0,0,0,2,0,0,0,2,0,2,2,,,,,0,0,0,0,24576,8192
  - command: psql --csv -c "select oid, datname, datconnlimit, age(datfrozenxid), pg_database_size(oid) from pg_database"
    output: |-
      oid,datname,datconnlimit,age,pg_database_size
      5,postgres,-1,12,7634279
      16384,shop,-1,12,7814503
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
      000000010000000000000001,16777216,2027-01-01 03:19:38+00
  - command: psql --csv -c "select * from pg_replication_slots"
    output: slot_name,plugin,slot_type,datoid,database,temporary,active,active_pid,xmin,catalog_xmin,restart_lsn,confirmed_flush_lsn,wal_status,safe_wal_size,two_phase
  - command: psql --csv -c "select * from pg_stat_replication"
    output: pid,usesysid,usename,application_name,client_addr,client_hostname,client_port,backend_start,backend_xmin,state,sent_lsn,write_lsn,flush_lsn,replay_lsn,write_lag,flush_lag,replay_lag,sync_priority,sync_state,reply_time
  - command: psql --csv -c "select * from pg_stat_archiver"
    output: |-
      archived_count,last_archived_wal,last_archived_time,failed_count,last_failed_wal,last_failed_time,stats_reset
      0,,,0,,,2027-01-01 03:19:03.720543+00
  - command: psql --csv -c "select * from pg_prepared_xacts"
    output: transaction,gid,prepared,owner,database
  - command: psql --csv -c "select * from pg_stat_database"
    output: |-
      datid,datname,numbackends,xact_commit,xact_rollback,blks_read,blks_hit,tup_returned,tup_fetched,tup_inserted,tup_updated,tup_deleted,conflicts,temp_files,temp_bytes,deadlocks,checksum_failures,checksum_last_failure,blk_read_time,blk_write_time,session_time,active_time,idle_in_transaction_time,sessions,sessions_abandoned,sessions_fatal,sessions_killed,stats_reset
      0,,0,0,0,90,996,274,174,33,4,0,0,0,0,0,,,0,0,0,0,0,0,0,0,0,
      5,postgres,0,3,0,83,1601,904,823,0,0,0,0,0,0,0,,,0,0,200.323,97.459,0,1,0,0,0,
      16384,shop,2,46,0,20,8914,7293,3685,574,20,0,0,0,0,0,,,0,0,11566.817,70.377,193.928,24,0,0,0,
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
      2027-01-01 03:19:13.297 GMT [702] LOG:  starting PostgreSQL 15.18 (Debian 15.18-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2027-01-01 03:19:13.297 GMT [702] LOG:  listening on IPv4 address "0.0.0.0", port 5432
      2027-01-01 03:19:13.297 GMT [702] LOG:  listening on IPv6 address "::", port 5432
      2027-01-01 03:19:13.297 GMT [702] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2027-01-01 03:19:13.357 GMT [714] LOG:  database system was shut down at 2027-01-01 03:19:11 GMT
      2027-01-01 03:19:13.384 GMT [702] LOG:  database system is ready to accept connections
      2027-01-01 03:19:13.977 GMT [723] postgres@shop FATAL:  database "shop" does not exist
  - command: ls -lah /var/lib/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:19 .
      drwxr-xr-x 28 root     root     4.0K Jan  1 02:28 ..
      drwx------ 19 postgres postgres  540 Jan  1 03:19 data
  - command: ls -lah /var/lib/postgresql/data
    output: |-
      total 36K
      drwx------ 19 postgres postgres  540 Jan  1 03:19 .
      drwxr-xr-x  3 postgres postgres   60 Jan  1 03:19 ..
      -rw-------  1 postgres postgres    3 Jan  1 03:19 PG_VERSION
      drwx------  6 postgres postgres  120 Jan  1 03:19 base
      -rw-------  1 postgres postgres   42 Jan  1 03:19 current_logfiles
      drwx------  2 postgres postgres 1.3K Jan  1 03:19 global
      drwx------  2 postgres postgres   40 Jan  1 03:19 pg_commit_ts
      drwx------  2 postgres postgres   40 Jan  1 03:19 pg_dynshmem
      -rw-------  1 postgres postgres 4.8K Jan  1 03:19 pg_hba.conf
      -rw-------  1 postgres postgres 1.6K Jan  1 03:19 pg_ident.conf
      drwx------  4 postgres postgres  100 Jan  1 03:19 pg_logical
      drwx------  4 postgres postgres   80 Jan  1 03:19 pg_multixact
      drwx------  2 postgres postgres   40 Jan  1 03:19 pg_notify
      drwx------  2 postgres postgres   40 Jan  1 03:19 pg_replslot
      drwx------  2 postgres postgres   40 Jan  1 03:19 pg_serial
      drwx------  2 postgres postgres   40 Jan  1 03:19 pg_snapshots
      drwx------  2 postgres postgres   40 Jan  1 03:19 pg_stat
      drwx------  2 postgres postgres   40 Jan  1 03:19 pg_stat_tmp
      drwx------  2 postgres postgres   60 Jan  1 03:19 pg_subtrans
      drwx------  2 postgres postgres   40 Jan  1 03:19 pg_tblspc
      drwx------  2 postgres postgres   40 Jan  1 03:19 pg_twophase
      drwx------  3 postgres postgres   80 Jan  1 03:19 pg_wal
      drwx------  2 postgres postgres   60 Jan  1 03:19 pg_xact
      -rw-------  1 postgres postgres   88 Jan  1 03:19 postgresql.auto.conf
      -rw-------  1 postgres postgres  256 Jan  1 03:19 postgresql.conf
      -rw-------  1 postgres postgres   68 Jan  1 03:19 postmaster.opts
      -rw-------  1 postgres postgres   96 Jan  1 03:19 postmaster.pid
  - command: ls -lah /var/lib/postgresql/data/pg_wal
    output: |-
      total 16M
      drwx------  3 postgres postgres  80 Jan  1 03:19 .
      drwx------ 19 postgres postgres 540 Jan  1 03:19 ..
      -rw-------  1 postgres postgres 16M Jan  1 03:19 000000010000000000000001
      drwx------  2 postgres postgres  40 Jan  1 03:19 archive_status
  - command: ls -lah /var/log/postgresql
    output: |-
      total 4.0K
      drwxr-xr-x 2 postgres postgres  60 Jan  1 03:19 .
      drwxr-xr-x 5 root     root     120 Jan  1 03:19 ..
      -rw------- 1 postgres postgres 714 Jan  1 03:19 postgresql.log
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
      run_id:9d22f2246271b6803780c361eb815a61bd201f2f
      tcp_port:6379
      server_time_usec:1798773590048660
      uptime_in_seconds:36
      uptime_in_days:0
      hz:10
      configured_hz:10
      lru_clock:3611477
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
      used_memory:1055656
      used_memory_human:1.01M
      used_memory_rss:12423168
      used_memory_rss_human:11.85M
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
      rss_overhead_bytes:7737344
      mem_fragmentation_ratio:12.24
      mem_fragmentation_bytes:11408144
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
      rdb_last_save_time:1798773554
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
      total_reads_processed:15
      total_writes_processed:11
      io_threaded_reads_processed:0
      io_threaded_writes_processed:0
      reply_buffer_shrinks:1
      reply_buffer_expands:0

      # Replication
      role:master
      connected_slaves:0
      master_failover_state:no-failover
      master_replid:53e7a6fa78c740f069ff72060eade77ad8ddf5b8
      master_replid2:0000000000000000000000000000000000000000
      master_repl_offset:0
      second_repl_offset:-1
      repl_backlog_active:0
      repl_backlog_size:1048576
      repl_backlog_first_byte_offset:0
      repl_backlog_histlen:0

      # CPU
      used_cpu_sys:0.017850
      used_cpu_user:0.032130
      used_cpu_sys_children:0.000000
      used_cpu_user_children:0.000000
      used_cpu_sys_main_thread:0.017814
      used_cpu_user_main_thread:0.032066

      # Modules

      # Errorstats
      errorstat_ERR:count=3

      # Cluster
      cluster_enabled:0

      # Keyspace
      db0:keys=7,expires=6,avg_ttl=86384786
  - command: redis-cli config get '*'
    output: |-
      active-expire-effort
      1
      daemonize
      no
      cluster-preferred-endpoint-type
      ip
      slave-lazy-flush
      no
      hash-max-ziplist-value
      64
      repl-timeout
      60
      repl-backlog-ttl
      3600
      slowlog-log-slower-than
      10000
      zset-max-ziplist-entries
      128
      maxmemory-clients
      0
      tls-ca-cert-dir

      cluster-config-file
      nodes.conf
      slave-announce-port
      0
      server_cpulist

      io-threads
      1
      latency-monitor-threshold
      0
      cluster-announce-ip

      slave-ignore-maxmemory
      yes
      replica-ignore-disk-write-errors
      no
      replica-serve-stale-data
      yes
      replica-announce-ip

      busy-reply-threshold
      5000
      save
      5 100
      tls-dh-params-file

      lua-time-limit
      5000
      masterauth

      cluster-announce-hostname

      repl-diskless-sync
      yes
      list-max-ziplist-size
      -2
      acl-pubsub-default
      resetchannels
      replica-announce-port
      0
      tls-key-file-pass

      lfu-decay-time
      1
      zset-max-ziplist-value
      64
      tls-ciphersuites

      propagation-error-behavior
      ignore
      rdb-del-sync-files
      no
      set-proc-title
      yes
      crash-log-enabled
      yes
      cluster-node-timeout
      15000
      tls-auth-clients
      yes
      enable-module-command
      no
      pidfile

      unixsocketperm
      0
      proto-max-bulk-len
      536870912
      maxmemory
      67108864
      appendfilename
      appendonly.aof
      active-defrag-max-scan-fields
      1000
      cluster-require-full-coverage
      yes
      slave-read-only
      yes
      tls-session-caching
      yes
      lazyfree-lazy-eviction
      no
      aof-load-truncated
      yes
      cluster-replica-no-failover
      no
      io-threads-do-reads
      no
      repl-backlog-size
      1048576
      slowlog-max-len
      128
      no-appendfsync-on-rewrite
      no
      shutdown-timeout
      10
      requirepass

      acllog-max-len
      128
      hash-max-listpack-value
      64
      maxmemory-eviction-tenacity
      10
      bgsave_cpulist

      replica-announced
      yes
      socket-mark-id
      0
      tls-client-cert-file

      cluster-link-sendbuf-limit
      0
      repl-diskless-load
      disabled
      cluster-allow-pubsubshard-when-down
      yes
      dir
      /var/lib/redis
      cluster-migration-barrier
      1
      maxclients
      10000
      auto-aof-rewrite-min-size
      67108864
      stop-writes-on-bgsave-error
      yes
      replica-read-only
      yes
      stream-node-max-bytes
      4096
      min-slaves-max-lag
      10
      port
      6379
      lfu-log-factor
      10
      active-defrag-threshold-lower
      10
      list-max-listpack-size
      -2
      enable-protected-configs
      no
      repl-diskless-sync-delay
      5
      slave-priority
      100
      repl-ping-replica-period
      10
      lazyfree-lazy-user-del
      no
      hash-max-ziplist-entries
      512
      tcp-keepalive
      300
      tls-ciphers

      logfile
      /var/log/redis/redis-server.log
      activerehashing
      yes
      slaveof

      auto-aof-rewrite-percentage
      100
      timeout
      0
      aof-rewrite-incremental-fsync
      yes
      tls-cluster
      no
      lazyfree-lazy-expire
      no
      client-query-buffer-limit
      1073741824
      aof-use-rdb-preamble
      yes
      zset-max-listpack-entries
      128
      min-replicas-to-write
      0
      active-defrag-cycle-max
      25
      syslog-facility
      local0
      tracking-table-max-keys
      1000000
      rdbchecksum
      yes
      cluster-allow-replica-migration
      yes
      list-compress-depth
      0
      replica-priority
      100
      cluster-slave-no-failover
      no
      lazyfree-lazy-server-del
      no
      unixsocket

      tls-ca-cert-file

      cluster-announce-tls-port
      0
      proc-title-template
      {title} {listen-addr} {server-mode}
      slave-serve-stale-data
      yes
      shutdown-on-sigint
      default
      cluster-enabled
      no
      tls-client-key-file-pass

      replicaof

      repl-ping-slave-period
      10
      oom-score-adj
      no
      loglevel
      notice
      tls-replication
      no
      tls-session-cache-timeout
      300
      rdb-save-incremental-fsync
      yes
      hash-max-listpack-entries
      512
      sanitize-dump-payload
      no
      activedefrag
      no
      appendfsync
      everysec
      oom-score-adj-values
      0 200 800
      hll-sparse-max-bytes
      3000
      lazyfree-lazy-user-flush
      no
      maxmemory-samples
      5
      shutdown-on-sigterm
      default
      tls-protocols

      replica-lazy-flush
      no
      min-slaves-to-write
      0
      ignore-warnings

      cluster-replica-validity-factor
      10
      tcp-backlog
      511
      active-defrag-ignore-bytes
      104857600
      jemalloc-bg-thread
      yes
      bio_cpulist

      aof_rewrite_cpulist

      cluster-allow-reads-when-down
      no
      appenddirname
      appendonlydir
      tls-port
      0
      syslog-enabled
      no
      tls-prefer-server-ciphers
      no
      protected-mode
      yes
      dynamic-hz
      yes
      replica-ignore-maxmemory
      yes
      always-show-logo
      no
      latency-tracking
      yes
      cluster-slave-validity-factor
      10
      notify-keyspace-events

      aclfile

      tls-cert-file

      active-defrag-cycle-min
      1
      hz
      10
      databases
      16
      masteruser

      dbfilename
      dump.rdb
      tls-session-cache-size
      20480
      stream-node-max-entries
      100
      supervised
      no
      bind-source-addr

      zset-max-listpack-value
      64
      bind
      127.0.0.1
      min-replicas-max-lag
      10
      syslog-ident
      redis
      cluster-announce-bus-port
      0
      cluster-port
      0
      disable-thp
      yes
      set-max-intset-entries
      512
      tls-key-file

      tls-client-key-file

      latency-tracking-info-percentiles
      50 99 99.9
      active-defrag-threshold-upper
      100
      client-output-buffer-limit
      normal 0 0 0 slave 268435456 67108864 60 pubsub 33554432 8388608 60
      crash-memcheck-enabled
      yes
      repl-diskless-sync-max-replicas
      0
      slave-announce-ip

      maxmemory-policy
      noeviction
      appendonly
      no
      enable-debug-command
      no
      repl-disable-tcp-nodelay
      no
      aof-disable-auto-gc
      no
      rdbcompression
      yes
      cluster-announce-port
      0
      aof-timestamp-enabled
      no
  - command: redis-cli dbsize
    output: '7'
  - command: redis-cli client list
    output: |-
      id=3 addr=127.0.0.1:49662 laddr=127.0.0.1:6379 fd=7 name=shop age=25 idle=14 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=0 qbuf-free=0 argv-mem=0 multi-mem=0 rbs=1024 rbp=0 obl=0 oll=0 omem=0 tot-mem=1800 events=r cmd=set user=default redir=-1 resp=3
      id=10 addr=127.0.0.1:55896 laddr=127.0.0.1:6379 fd=8 name= age=0 idle=0 flags=N db=0 sub=0 psub=0 ssub=0 multi=-1 qbuf=26 qbuf-free=20448 argv-mem=10 multi-mem=0 rbs=16384 rbp=0 obl=0 oll=0 omem=0 tot-mem=37658 events=r cmd=client|list user=default redir=-1 resp=2
  - command: redis-cli slowlog get
  - command: redis-cli role
    output: |-
      master
      0
  - command: redis-cli lastsave
    output: '1798773554'
  - command: redis-cli --bigkeys
    output: |-
      # Scanning the entire keyspace to find biggest keys as well as
      # average sizes per key type.  You can use -i 0.1 to sleep 0.1 sec
      # per 100 SCAN commands (not usually needed).

      [00.00%] Biggest string found so far '"session:709dc444"' with 2000 bytes

      -------- summary -------

      Sampled 7 keys in the keyspace!
      Total key length in bytes is 101 (avg len 14.43)

      Biggest string found '"session:709dc444"' has 2000 bytes

      0 lists with 0 items (00.00% of keys, avg size 0.00)
      0 hashs with 0 fields (00.00% of keys, avg size 0.00)
      7 strings with 12001 bytes (100.00% of keys, avg size 1714.43)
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
      802:C 01 Jan 2027 03:19:14.624 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      802:C 01 Jan 2027 03:19:14.624 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=802, just started
      802:C 01 Jan 2027 03:19:14.624 # Configuration loaded
      802:M 01 Jan 2027 03:19:14.628 * monotonic clock: POSIX clock_gettime
      802:M 01 Jan 2027 03:19:14.628 * Running mode=standalone, port=6379.
      802:M 01 Jan 2027 03:19:14.628 # Server initialized
      802:M 01 Jan 2027 03:19:14.628 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      802:M 01 Jan 2027 03:19:14.672 * Ready to accept connections
  - command: ls -lah /var/lib/redis
    output: |-
      total 4.0K
      drwxr-xr-x  2 redis redis   40 Jan  1 03:18 .
      drwxr-xr-x 28 root  root  4.0K Jan  1 02:28 ..
  - command: ls -lah /etc/redis
    output: |-
      total 8.0K
      drwxr-xr-x  2 root root   60 Jan  1 03:19 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      -rw-r--r--  1 root root  128 Jan  1 03:19 redis.conf
  - command: ls -lah /var/log/redis
    output: |-
      total 4.0K
      drwxr-xr-x 2 redis redis  60 Jan  1 03:19 .
      drwxr-xr-x 5 root  root  120 Jan  1 03:19 ..
      -rw-r--r-- 1 redis redis 950 Jan  1 03:19 redis-server.log
  - command: systemctl status shop
    output: |-
      ● shop.service
           Active: active (running) since Fri 2027-01-01 03:19:16 UTC
         Main PID: 1206
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Active: active (running) since Fri 2027-01-01 03:19:15 UTC
         Main PID: 902
  - command: systemctl status postgresql
    output: |-
      ● postgresql.service
           Active: active (running) since Fri 2027-01-01 03:19:12 UTC
         Main PID: 702
  - command: systemctl status redis-server
    output: |-
      ● redis-server.service
           Active: active (running) since Fri 2027-01-01 03:19:14 UTC
         Main PID: 802
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:19:16,678 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:19:16,755 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:19:24,415 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:19:26,012 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:26,397 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:26,896 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:27,393 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:27,719 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:28,260 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:19:34,872 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:35,204 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:35,557 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:35,972 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:36,310 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:36,896 shop-1 shop[1206]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: |-
      2027-01-01 03:19:15,283 shop-1 systemd[1]: Started nginx.service.
      2027-01-01 03:19:28,528 shop-1 systemd[1]: Reloaded nginx.service.
  - command: journalctl -u postgresql
    output: |-
      2027-01-01 03:19:12,643 shop-1 systemd[1]: Started postgresql.service.
      2027-01-01 03:19:13.296 GMT [702] LOG:  redirecting log output to logging collector process
      2027-01-01 03:19:13.296 GMT [702] HINT:  Future log output will appear in directory "/var/log/postgresql".
  - command: journalctl -u redis-server
    output: '2027-01-01 03:19:14,245 shop-1 systemd[1]: Started redis-server.service.'
  - command: deploy history
    output: |-
      2026-12-25 20:02:00 deployed shop 2.3.0
      2027-01-01 03:19:25 deployed shop 2.4.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 20:02:00 deployed shop 2.3.0
      2027-01-01 03:19:25 deployed shop 2.4.0
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:19:32 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:32 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:34 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:34 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:39 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:39 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:19:32 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:32 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:33 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:33 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:34 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:34 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:37 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:37 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:37 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:37 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:37 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:38 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:38 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:39 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:39 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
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
      drwxr-xr-x 3 root root 80 Jan  1 03:19 .
      drwxr-xr-x 3 root root 60 Jan  1 03:19 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:19 current -> /srv/shop/releases/2.4.0
      drwxr-xr-x 4 root root 80 Jan  1 03:19 releases
  - command: ls -lah /srv/shop/releases
    output: |-
      total 0
      drwxr-xr-x 4 root root 80 Jan  1 03:19 .
      drwxr-xr-x 3 root root 80 Jan  1 03:19 ..
      drwxr-xr-x 2 root root 80 Jan  1 03:19 2.3.0
      drwxr-xr-x 2 root root 80 Jan  1 03:19 2.4.0
  - command: ls -lah /srv/shop/current/
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:19 .
      drwxr-xr-x 4 root root   80 Jan  1 03:19 ..
      -rw-r--r-- 1 root root 2.3K Jan  1 03:19 app.py
      -rw-r--r-- 1 root root   58 Jan  1 03:19 pricing.py
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:19 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root       80 Jan  1 03:19 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:19 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:19 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:19 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 8.0K
      drwxr-xr-x 2 root root   80 Jan  1 03:19 .
      drwxr-xr-x 5 root root  120 Jan  1 03:19 ..
      -rw-r--r-- 1 root root 1.9K Jan  1 03:19 access.log
      -rw-r--r-- 1 root root 3.9K Jan  1 03:19 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   20K  2.0G   1% /var/log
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
      postgres     702  0.0  0.0  91668 21044 ?        S    03:19   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5620 ?        Ss   03:19   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6404 ?        Ss   03:19   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6584 ?        Ss   03:19   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6956 ?        Ss   03:19   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  8928 ?        Ss   03:19   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8312 ?        Ss   03:19   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  69536 12400 ?        Sl   03:19   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8320 ?        S    03:19   0:00 nginx: master process nginx -g daemon off;
      root        1206  0.7  0.1 138476 46700 ?        S    03:19   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15108 ?        Ss   03:19   0:00 postgres: reports shop 10.0.4.22(59724) idle
      www-data    3004  0.1  0.0  12356  8040 ?        S    03:19   0:00 nginx: worker process
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=3004,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=3004,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1206,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 13
      TCP:   431 (estab 4, closed 421, orphaned 0, timewait 77)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.0Gi        18Gi       351Mi       2.1Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:19:58 UTC 2027
  - command: hostname
    output: shop-1
  - command: whoami
    output: root
  - command: getent hosts shop.example.com
    output: 127.0.0.1       localhost shop-1 shop.example.com
- name: after-correct-port
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:01 GMT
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
      Date: Fri, 01 Jan 2027 03:20:02 GMT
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
      Date: Fri, 01 Jan 2027 03:20:03 GMT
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
      Date: Fri, 01 Jan 2027 03:20:04 GMT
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
      Date: Fri, 01 Jan 2027 03:20:04 GMT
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
      Date: Fri, 01 Jan 2027 03:20:05 GMT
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
      Date: Fri, 01 Jan 2027 03:20:05 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:05 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:06 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:06 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:07 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:07 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:08 GMT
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
      Date: Fri, 01 Jan 2027 03:20:08 GMT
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
      Date: Fri, 01 Jan 2027 03:20:08 GMT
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
      Date: Fri, 01 Jan 2027 03:20:08 GMT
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
      Date: Fri, 01 Jan 2027 03:20:09 GMT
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
      Date: Fri, 01 Jan 2027 03:20:09 GMT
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
      Date: Fri, 01 Jan 2027 03:20:09 GMT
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
      Date: Fri, 01 Jan 2027 03:20:10 GMT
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
      Date: Fri, 01 Jan 2027 03:20:10 GMT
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
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:19:16,678 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:19:16,755 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:19:24,415 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:19:26,012 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:26,397 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:26,896 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:27,393 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:27,719 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:28,260 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:19:34,872 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:35,204 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:35,557 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:35,972 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:36,310 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:36,896 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:20:05,729 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:20:05,924 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:20:06,405 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:20:06,862 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:20:07,162 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:20:07,862 shop-1 shop[1206]: INFO GET /checkout 200
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:19:32 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:32 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:34 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:34 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:39 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:39 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:58 [error] 3004#3004: *46 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:01 [error] 3004#3004: *48 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:02 [error] 3004#3004: *50 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:03 [error] 3004#3004: *52 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:04 [error] 3004#3004: *54 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:04 [error] 3004#3004: *56 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:05 [error] 3004#3004: *58 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:08 [error] 3004#3004: *60 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:08 [error] 3004#3004: *62 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:08 [error] 3004#3004: *64 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:08 [error] 3004#3004: *66 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:09 [error] 3004#3004: *68 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:09 [error] 3004#3004: *70 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:09 [error] 3004#3004: *72 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:10 [error] 3004#3004: *74 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:10 [error] 3004#3004: *76 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:20:01 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:02 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:03 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:04 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:04 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:05 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:08 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:08 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:08 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:08 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:09 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:09 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:09 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:10 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:10 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 12K
      drwxr-xr-x 2 root root   80 Jan  1 03:19 .
      drwxr-xr-x 5 root root  120 Jan  1 03:19 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:20 access.log
      -rw-r--r-- 1 root root 7.9K Jan  1 03:20 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   24K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21044 ?        S    03:19   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5620 ?        Ss   03:19   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6404 ?        Ss   03:19   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6584 ?        Ss   03:19   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6956 ?        Ss   03:19   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  8952 ?        Ss   03:19   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8312 ?        Ss   03:19   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  69536 12404 ?        Sl   03:19   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8320 ?        S    03:19   0:00 nginx: master process nginx -g daemon off;
      root        1206  0.5  0.1 138476 46700 ?        S    03:19   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15108 ?        Ss   03:19   0:00 postgres: reports shop 10.0.4.22(59724) idle
      www-data    3004  0.1  0.0  12356  8040 ?        S    03:19   0:00 nginx: worker process
  - command: ss -s
    output: |-
      Total: 13
      TCP:   452 (estab 4, closed 442, orphaned 0, timewait 100)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.4Gi        17Gi       401Mi       2.1Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:20:18 UTC 2027
- name: after-correct-port-and-reload-nginx
  based_on: after-correct-port
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:22 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:23 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:23 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:24 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:25 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:26 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 4}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:27 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:27 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:27 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:28 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:28 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:29 GMT
      Content-Type: application/json

      {"order": 5}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:29 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:30 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 6}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:31 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:32 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 7}
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:19:16,678 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:19:16,755 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:19:24,415 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:19:26,012 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:26,397 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:26,896 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:27,393 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:27,719 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:28,260 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:19:34,872 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:35,204 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:35,557 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:35,972 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:36,310 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:36,896 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:20:05,729 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:20:05,924 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:20:06,405 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:20:06,862 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:20:07,162 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:20:07,862 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:20:22,742 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:20:23,200 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:20:23,812 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:20:24,620 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:20:25,688 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:20:26,775 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:20:27,270 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:20:27,670 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:20:27,972 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:20:28,309 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:20:28,592 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:20:29,060 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:20:29,497 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:20:29,674 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:20:29,859 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:20:30,145 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:20:30,430 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:20:30,728 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:20:31,097 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:20:31,664 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:20:32,394 shop-1 shop[1206]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: |-
      2027-01-01 03:19:15,283 shop-1 systemd[1]: Started nginx.service.
      2027-01-01 03:19:28,528 shop-1 systemd[1]: Reloaded nginx.service.
      2027-01-01 03:20:19,965 shop-1 systemd[1]: Reloaded nginx.service.
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:19:32 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:32 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:34 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:34 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:39 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:39 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:58 [error] 3004#3004: *46 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:01 [error] 3004#3004: *48 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:02 [error] 3004#3004: *50 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:03 [error] 3004#3004: *52 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:04 [error] 3004#3004: *54 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:04 [error] 3004#3004: *56 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:05 [error] 3004#3004: *58 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:08 [error] 3004#3004: *60 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:08 [error] 3004#3004: *62 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:08 [error] 3004#3004: *64 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:08 [error] 3004#3004: *66 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:09 [error] 3004#3004: *68 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:09 [error] 3004#3004: *70 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:09 [error] 3004#3004: *72 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:10 [error] 3004#3004: *74 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:10 [error] 3004#3004: *76 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:19 [error] 3004#3004: *78 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:20:22 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:23 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:23 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:24 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:25 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:26 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:29 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:29 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:29 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:30 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:30 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:30 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:31 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:31 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:32 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 20K
      drwxr-xr-x 2 root root   80 Jan  1 03:19 .
      drwxr-xr-x 5 root root  120 Jan  1 03:19 ..
      -rw-r--r-- 1 root root 4.7K Jan  1 03:20 access.log
      -rw-r--r-- 1 root root 8.1K Jan  1 03:20 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   32K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21044 ?        S    03:19   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5620 ?        Ss   03:19   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6404 ?        Ss   03:19   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6588 ?        Ss   03:19   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6956 ?        Ss   03:19   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  8952 ?        Ss   03:19   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8312 ?        Ss   03:19   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  69536 12424 ?        Sl   03:19   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8336 ?        S    03:19   0:00 nginx: master process nginx -g daemon off;
      root        1206  0.4  0.1 138476 46712 ?        S    03:19   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15108 ?        Ss   03:19   0:00 postgres: reports shop 10.0.4.22(59724) idle
      www-data    6299  0.1  0.0  12372  8052 ?        S    03:20   0:00 nginx: worker process
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=6299,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=6299,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1206,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 13
      TCP:   446 (estab 4, closed 436, orphaned 0, timewait 114)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.9Gi        18Gi       323Mi       2.1Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:20:39 UTC 2027
- name: after-roll-back
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:25 GMT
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
      Date: Fri, 01 Jan 2027 03:20:26 GMT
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
      Date: Fri, 01 Jan 2027 03:20:27 GMT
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
      Date: Fri, 01 Jan 2027 03:20:27 GMT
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
      Date: Fri, 01 Jan 2027 03:20:28 GMT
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
      Date: Fri, 01 Jan 2027 03:20:28 GMT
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
      Date: Fri, 01 Jan 2027 03:20:29 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:29 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:29 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:29 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:30 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:30 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:30 GMT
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
      Date: Fri, 01 Jan 2027 03:20:30 GMT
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
      Date: Fri, 01 Jan 2027 03:20:30 GMT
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
      Date: Fri, 01 Jan 2027 03:20:31 GMT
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
      Date: Fri, 01 Jan 2027 03:20:31 GMT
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
      Date: Fri, 01 Jan 2027 03:20:31 GMT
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
      Date: Fri, 01 Jan 2027 03:20:32 GMT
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
      Date: Fri, 01 Jan 2027 03:20:32 GMT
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
      Date: Fri, 01 Jan 2027 03:20:33 GMT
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
           Active: active (running) since Fri 2027-01-01 03:20:11 UTC
         Main PID: 6350
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:19:15,907 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:19:15,945 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:19:24,185 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:19:25,365 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:25,704 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:26,159 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:26,740 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:27,214 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:27,704 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:19:34,307 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:34,441 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:34,636 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:34,980 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:35,363 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:35,826 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:20:11,417 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:20:11,537 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:20:21,422 shop-1 shop[6350]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      2027-01-01 03:20:29,374 shop-1 shop[6350]: INFO GET / 200
      2027-01-01 03:20:29,530 shop-1 shop[6350]: INFO GET /health 200
      2027-01-01 03:20:29,668 shop-1 shop[6350]: INFO GET /healthz 200
      2027-01-01 03:20:29,908 shop-1 shop[6350]: INFO GET /products 200
      2027-01-01 03:20:30,136 shop-1 shop[6350]: INFO GET /cart 200
      2027-01-01 03:20:30,519 shop-1 shop[6350]: INFO GET /checkout 200
  - command: deploy history
    output: |-
      2026-12-25 20:02:00 deployed shop 2.3.0
      2027-01-01 03:19:24 deployed shop 2.4.0
      2027-01-01 03:20:22 deployed shop 2.3.0
  - command: cat /var/log/deploy.log
    output: |-
      2026-12-25 20:02:00 deployed shop 2.3.0
      2027-01-01 03:19:24 deployed shop 2.4.0
      2027-01-01 03:20:22 deployed shop 2.3.0
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:19:31 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:31 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:32 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:32 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:36 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:36 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:36 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:57 [error] 3004#3004: *46 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:25 [error] 3004#3004: *48 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:26 [error] 3004#3004: *50 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:27 [error] 3004#3004: *52 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:27 [error] 3004#3004: *54 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:28 [error] 3004#3004: *56 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:28 [error] 3004#3004: *58 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:30 [error] 3004#3004: *60 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:30 [error] 3004#3004: *62 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:30 [error] 3004#3004: *64 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:31 [error] 3004#3004: *66 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:31 [error] 3004#3004: *68 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:31 [error] 3004#3004: *70 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:32 [error] 3004#3004: *72 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:32 [error] 3004#3004: *74 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:33 [error] 3004#3004: *76 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:20:25 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:26 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:27 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:27 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:28 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:28 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:30 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:30 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:30 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:31 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:31 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:31 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:32 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:32 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:33 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
  - command: readlink /srv/shop/current
    output: /srv/shop/releases/2.3.0
  - command: ls -lah /srv/shop
    output: |-
      total 0
      drwxr-xr-x 3 root root 80 Jan  1 03:19 .
      drwxr-xr-x 3 root root 60 Jan  1 03:19 ..
      lrwxrwxrwx 1 root root 24 Jan  1 03:19 current -> /srv/shop/releases/2.3.0
      drwxr-xr-x 4 root root 80 Jan  1 03:19 releases
  - command: ls -lah /var/log
    output: |-
      total 8.0K
      drwxr-xr-x  5 root     root      120 Jan  1 03:19 .
      drwxr-xr-x 12 root     root     4.0K Jan  1 02:28 ..
      -rw-r--r--  1 root     root      120 Jan  1 03:20 deploy.log
      drwxr-xr-x  2 root     root       80 Jan  1 03:19 nginx
      drwxr-xr-x  2 postgres postgres   60 Jan  1 03:19 postgresql
      drwxr-xr-x  2 redis    redis      60 Jan  1 03:19 redis
  - command: ls -lah /var/log/nginx
    output: |-
      total 12K
      drwxr-xr-x 2 root root   80 Jan  1 03:19 .
      drwxr-xr-x 5 root root  120 Jan  1 03:19 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:20 access.log
      -rw-r--r-- 1 root root 7.9K Jan  1 03:20 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   24K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21028 ?        S    03:19   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5624 ?        Ss   03:19   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6368 ?        Ss   03:19   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6852 ?        Ss   03:19   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6860 ?        Ss   03:19   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9140 ?        Ss   03:19   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8432 ?        Ss   03:19   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  69536 12368 ?        Sl   03:19   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8412 ?        S    03:19   0:00 nginx: master process nginx -g daemon off;
      postgres    2310  0.0  0.0  93764 15512 ?        Ss   03:19   0:00 postgres: reports shop 10.0.4.22(59722) idle
      www-data    3004  0.0  0.0  12356  8004 ?        S    03:19   0:00 nginx: worker process
      root        6350  1.1  0.1 138476 46744 ?        S    03:20   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=6350,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=3004,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=3004,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 13
      TCP:   396 (estab 4, closed 386, orphaned 0, timewait 62)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.8Gi        18Gi       321Mi       2.1Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:20:39 UTC 2027
- name: after-roll-back-and-correct-port
  based_on: after-roll-back
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:42 GMT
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
      Date: Fri, 01 Jan 2027 03:20:43 GMT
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
      Date: Fri, 01 Jan 2027 03:20:43 GMT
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
      Date: Fri, 01 Jan 2027 03:20:43 GMT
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
      Date: Fri, 01 Jan 2027 03:20:43 GMT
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
      Date: Fri, 01 Jan 2027 03:20:44 GMT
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
      Date: Fri, 01 Jan 2027 03:20:44 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:45 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:45 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:45 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:45 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:46 GMT
      Content-Type: application/json

      {"order": 4}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:46 GMT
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
      Date: Fri, 01 Jan 2027 03:20:46 GMT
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
      Date: Fri, 01 Jan 2027 03:20:47 GMT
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
      Date: Fri, 01 Jan 2027 03:20:47 GMT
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
      Date: Fri, 01 Jan 2027 03:20:47 GMT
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
      Date: Fri, 01 Jan 2027 03:20:47 GMT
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
      Date: Fri, 01 Jan 2027 03:20:48 GMT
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
      Date: Fri, 01 Jan 2027 03:20:48 GMT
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
      Date: Fri, 01 Jan 2027 03:20:48 GMT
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
      drwxr-xr-x  4 root root  100 Jan  1 03:19 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 03:20 conf.d
      -rw-r--r--  1 root root  199 Jan  1 03:19 nginx.conf
      drwxr-xr-x  2 root root   80 Jan  1 03:19 tls
  - command: ls -lah /etc/nginx/conf.d
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 03:20 .
      drwxr-xr-x 4 root root 100 Jan  1 03:19 ..
      -rw-r--r-- 1 root root 271 Jan  1 03:20 shop.conf
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:19:15,907 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:19:15,945 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:19:24,185 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:19:25,365 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:25,704 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:26,159 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:26,740 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:27,214 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:27,704 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:19:34,307 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:34,441 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:34,636 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:34,980 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:35,363 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:35,826 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:20:11,417 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:20:11,537 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:20:21,422 shop-1 shop[6350]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      2027-01-01 03:20:29,374 shop-1 shop[6350]: INFO GET / 200
      2027-01-01 03:20:29,530 shop-1 shop[6350]: INFO GET /health 200
      2027-01-01 03:20:29,668 shop-1 shop[6350]: INFO GET /healthz 200
      2027-01-01 03:20:29,908 shop-1 shop[6350]: INFO GET /products 200
      2027-01-01 03:20:30,136 shop-1 shop[6350]: INFO GET /cart 200
      2027-01-01 03:20:30,519 shop-1 shop[6350]: INFO GET /checkout 200
      2027-01-01 03:20:44,789 shop-1 shop[6350]: INFO GET / 200
      2027-01-01 03:20:45,095 shop-1 shop[6350]: INFO GET /health 200
      2027-01-01 03:20:45,292 shop-1 shop[6350]: INFO GET /healthz 200
      2027-01-01 03:20:45,490 shop-1 shop[6350]: INFO GET /products 200
      2027-01-01 03:20:45,776 shop-1 shop[6350]: INFO GET /cart 200
      2027-01-01 03:20:46,240 shop-1 shop[6350]: INFO GET /checkout 200
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:19:31 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:31 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:32 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:32 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:36 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:36 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:36 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:57 [error] 3004#3004: *46 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:25 [error] 3004#3004: *48 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:26 [error] 3004#3004: *50 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:27 [error] 3004#3004: *52 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:27 [error] 3004#3004: *54 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:28 [error] 3004#3004: *56 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:28 [error] 3004#3004: *58 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:30 [error] 3004#3004: *60 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:30 [error] 3004#3004: *62 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:30 [error] 3004#3004: *64 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:31 [error] 3004#3004: *66 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:31 [error] 3004#3004: *68 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:31 [error] 3004#3004: *70 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:32 [error] 3004#3004: *72 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:32 [error] 3004#3004: *74 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:33 [error] 3004#3004: *76 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:40 [error] 3004#3004: *78 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:42 [error] 3004#3004: *80 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:43 [error] 3004#3004: *82 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:43 [error] 3004#3004: *84 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:43 [error] 3004#3004: *86 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:43 [error] 3004#3004: *88 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:44 [error] 3004#3004: *90 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:46 [error] 3004#3004: *92 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:46 [error] 3004#3004: *94 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:47 [error] 3004#3004: *96 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:47 [error] 3004#3004: *98 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:47 [error] 3004#3004: *100 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:47 [error] 3004#3004: *102 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:48 [error] 3004#3004: *104 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:48 [error] 3004#3004: *106 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:48 [error] 3004#3004: *108 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:20:42 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:43 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:43 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:43 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:43 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:44 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:46 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:46 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:47 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:47 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:47 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:47 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:48 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:48 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:48 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 20K
      drwxr-xr-x 2 root root   80 Jan  1 03:19 .
      drwxr-xr-x 5 root root  120 Jan  1 03:19 ..
      -rw-r--r-- 1 root root 4.8K Jan  1 03:20 access.log
      -rw-r--r-- 1 root root  12K Jan  1 03:20 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   32K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21028 ?        S    03:19   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5624 ?        Ss   03:19   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6368 ?        Ss   03:19   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6852 ?        Ss   03:19   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6860 ?        Ss   03:19   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9140 ?        Ss   03:19   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8432 ?        Ss   03:19   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  69536 12372 ?        Sl   03:19   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8412 ?        S    03:19   0:00 nginx: master process nginx -g daemon off;
      postgres    2310  0.0  0.0  93764 15512 ?        Ss   03:19   0:00 postgres: reports shop 10.0.4.22(59722) idle
      www-data    3004  0.1  0.0  12356  8004 ?        S    03:19   0:00 nginx: worker process
      root        6350  0.8  0.1 138476 46772 ?        S    03:20   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
  - command: ss -s
    output: |-
      Total: 13
      TCP:   387 (estab 4, closed 377, orphaned 0, timewait 54)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.0Gi        17Gi       299Mi       2.2Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:20:52 UTC 2027
- name: after-roll-back-and-correct-port-and-reload-nginx
  based_on: after-roll-back-and-correct-port
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:55 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:56 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:56 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:57 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:58 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 5}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:59 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:59 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:21:00 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:21:00 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:21:00 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:21:00 GMT
      Content-Type: application/json

      {"order": 6}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:01 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:01 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:01 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:02 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:02 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:03 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 7}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:03 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:04 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.3.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:04 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 8}
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:19:15,907 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:19:15,945 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:19:24,185 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:19:25,365 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:25,704 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:26,159 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:26,740 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:27,214 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:27,704 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:19:34,307 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:34,441 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:34,636 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:34,980 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:35,363 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:35,826 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:20:11,417 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:20:11,537 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:20:21,422 shop-1 shop[6350]: INFO shop 2.3.0 is listening on 127.0.0.1:8080
      2027-01-01 03:20:29,374 shop-1 shop[6350]: INFO GET / 200
      2027-01-01 03:20:29,530 shop-1 shop[6350]: INFO GET /health 200
      2027-01-01 03:20:29,668 shop-1 shop[6350]: INFO GET /healthz 200
      2027-01-01 03:20:29,908 shop-1 shop[6350]: INFO GET /products 200
      2027-01-01 03:20:30,136 shop-1 shop[6350]: INFO GET /cart 200
      2027-01-01 03:20:30,519 shop-1 shop[6350]: INFO GET /checkout 200
      2027-01-01 03:20:44,789 shop-1 shop[6350]: INFO GET / 200
      2027-01-01 03:20:45,095 shop-1 shop[6350]: INFO GET /health 200
      2027-01-01 03:20:45,292 shop-1 shop[6350]: INFO GET /healthz 200
      2027-01-01 03:20:45,490 shop-1 shop[6350]: INFO GET /products 200
      2027-01-01 03:20:45,776 shop-1 shop[6350]: INFO GET /cart 200
      2027-01-01 03:20:46,240 shop-1 shop[6350]: INFO GET /checkout 200
      2027-01-01 03:20:55,613 shop-1 shop[6350]: INFO GET / 200
      2027-01-01 03:20:56,020 shop-1 shop[6350]: INFO GET /health 200
      2027-01-01 03:20:56,754 shop-1 shop[6350]: INFO GET /healthz 200
      2027-01-01 03:20:57,604 shop-1 shop[6350]: INFO GET /products 200
      2027-01-01 03:20:58,426 shop-1 shop[6350]: INFO GET /cart 200
      2027-01-01 03:20:59,076 shop-1 shop[6350]: INFO GET /checkout 200
      2027-01-01 03:20:59,618 shop-1 shop[6350]: INFO GET / 200
      2027-01-01 03:20:59,886 shop-1 shop[6350]: INFO GET /health 200
      2027-01-01 03:21:00,071 shop-1 shop[6350]: INFO GET /healthz 200
      2027-01-01 03:21:00,351 shop-1 shop[6350]: INFO GET /products 200
      2027-01-01 03:21:00,605 shop-1 shop[6350]: INFO GET /cart 200
      2027-01-01 03:21:00,887 shop-1 shop[6350]: INFO GET /checkout 200
      2027-01-01 03:21:01,244 shop-1 shop[6350]: INFO GET / 200
      2027-01-01 03:21:01,568 shop-1 shop[6350]: INFO GET /health 200
      2027-01-01 03:21:01,865 shop-1 shop[6350]: INFO GET /healthz 200
      2027-01-01 03:21:02,200 shop-1 shop[6350]: INFO GET /products 200
      2027-01-01 03:21:02,561 shop-1 shop[6350]: INFO GET /cart 200
      2027-01-01 03:21:03,097 shop-1 shop[6350]: INFO GET /checkout 200
      2027-01-01 03:21:03,604 shop-1 shop[6350]: INFO GET / 200
      2027-01-01 03:21:04,088 shop-1 shop[6350]: INFO GET /health 200
      2027-01-01 03:21:04,487 shop-1 shop[6350]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: |-
      2027-01-01 03:19:14,453 shop-1 systemd[1]: Started nginx.service.
      2027-01-01 03:19:27,898 shop-1 systemd[1]: Reloaded nginx.service.
      2027-01-01 03:20:53,025 shop-1 systemd[1]: Reloaded nginx.service.
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:19:31 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:31 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:32 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:32 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:36 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:36 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:36 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:57 [error] 3004#3004: *46 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:25 [error] 3004#3004: *48 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:26 [error] 3004#3004: *50 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:27 [error] 3004#3004: *52 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:27 [error] 3004#3004: *54 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:28 [error] 3004#3004: *56 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:28 [error] 3004#3004: *58 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:30 [error] 3004#3004: *60 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:30 [error] 3004#3004: *62 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:30 [error] 3004#3004: *64 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:31 [error] 3004#3004: *66 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:31 [error] 3004#3004: *68 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:31 [error] 3004#3004: *70 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:32 [error] 3004#3004: *72 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:32 [error] 3004#3004: *74 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:33 [error] 3004#3004: *76 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:40 [error] 3004#3004: *78 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:42 [error] 3004#3004: *80 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:43 [error] 3004#3004: *82 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:43 [error] 3004#3004: *84 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:43 [error] 3004#3004: *86 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:43 [error] 3004#3004: *88 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:44 [error] 3004#3004: *90 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:46 [error] 3004#3004: *92 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:46 [error] 3004#3004: *94 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:47 [error] 3004#3004: *96 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:47 [error] 3004#3004: *98 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:47 [error] 3004#3004: *100 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:47 [error] 3004#3004: *102 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:48 [error] 3004#3004: *104 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:48 [error] 3004#3004: *106 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:48 [error] 3004#3004: *108 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:52 [error] 3004#3004: *110 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:20:55 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:56 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:56 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:57 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:58 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:59 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:01 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:01 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:01 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:02 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:02 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:03 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:03 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:04 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:04 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 24K
      drwxr-xr-x 2 root root   80 Jan  1 03:19 .
      drwxr-xr-x 5 root root  120 Jan  1 03:19 ..
      -rw-r--r-- 1 root root 6.2K Jan  1 03:21 access.log
      -rw-r--r-- 1 root root  13K Jan  1 03:20 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   36K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Inodes IUsed   IFree IUse% Mounted on
      tmpfs          3085148    10 3085138    1% /srv
      tmpfs          3085148     9 3085139    1% /var/log
      tmpfs          3085148  1307 3083841    1% /var/lib/postgresql
      tmpfs          3085148     1 3085147    1% /var/lib/redis
  - command: du -ah --max-depth=2 --threshold=64k /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      25M     /var/lib/postgresql/data/base
      560K    /var/lib/postgresql/data/global
      16M     /var/lib/postgresql/data/pg_wal
      41M     /var/lib/postgresql/data
      41M     /var/lib/postgresql
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21028 ?        S    03:19   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5624 ?        Ss   03:19   0:00 postgres: logger
      postgres     712  0.0  0.0  91804  6368 ?        Ss   03:19   0:00 postgres: checkpointer
      postgres     713  0.0  0.0  91804  6852 ?        Ss   03:19   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6860 ?        Ss   03:19   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9140 ?        Ss   03:19   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8432 ?        Ss   03:19   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  69536 12400 ?        Sl   03:19   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root         902  0.0  0.0  10760  8428 ?        S    03:19   0:00 nginx: master process nginx -g daemon off;
      postgres    2310  0.0  0.0  93764 15512 ?        Ss   03:19   0:00 postgres: reports shop 10.0.4.22(59722) idle
      root        6350  0.7  0.1 138476 46784 ?        S    03:20   0:00 /usr/bin/python3 -B /srv/shop/releases/2.3.0/app.py
      www-data    6671  0.1  0.0  12372  8016 ?        S    03:20   0:00 nginx: worker process
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=6350,fd=3))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=6671,fd=5),("nginx",pid=902,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=6671,fd=6),("nginx",pid=902,fd=6))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 13
      TCP:   471 (estab 4, closed 461, orphaned 0, timewait 103)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.7Gi        17Gi       318Mi       2.4Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:21:07 UTC 2027
- name: after-stop-nginx
  based_on: opening
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: 'curl: (7) Failed to connect to shop.example.com port 443 after 83 ms: Couldn''t connect to server'
  - command: curl -sSi https://shop.example.com/health
    output: 'curl: (7) Failed to connect to shop.example.com port 443 after 8 ms: Couldn''t connect to server'
  - command: curl -sSi https://shop.example.com/healthz
    output: 'curl: (7) Failed to connect to shop.example.com port 443 after 95 ms: Couldn''t connect to server'
  - command: curl -sSi https://shop.example.com/products
    output: 'curl: (7) Failed to connect to shop.example.com port 443 after 12 ms: Couldn''t connect to server'
  - command: curl -sSi https://shop.example.com/cart
    output: 'curl: (7) Failed to connect to shop.example.com port 443 after 50 ms: Couldn''t connect to server'
  - command: curl -sSi https://shop.example.com/checkout
    output: 'curl: (7) Failed to connect to shop.example.com port 443 after 6 ms: Couldn''t connect to server'
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:16 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:16 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:17 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:17 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:17 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:18 GMT
      Content-Type: application/json

      {"order": 3}
  - command: curl -sSi http://shop.example.com/
    output: 'curl: (7) Failed to connect to shop.example.com port 80 after 25 ms: Couldn''t connect to server'
  - command: curl -sSi http://shop.example.com/health
    output: 'curl: (7) Failed to connect to shop.example.com port 80 after 0 ms: Couldn''t connect to server'
  - command: curl -sSi http://shop.example.com/healthz
    output: 'curl: (7) Failed to connect to shop.example.com port 80 after 31 ms: Couldn''t connect to server'
  - command: curl -sSi http://shop.example.com/products
    output: 'curl: (7) Failed to connect to shop.example.com port 80 after 85 ms: Couldn''t connect to server'
  - command: curl -sSi http://shop.example.com/cart
    output: 'curl: (7) Failed to connect to shop.example.com port 80 after 0 ms: Couldn''t connect to server'
  - command: curl -sSi http://shop.example.com/checkout
    output: 'curl: (7) Failed to connect to shop.example.com port 80 after 6 ms: Couldn''t connect to server'
  - command: curl -sSik https://shop.example.com/
    output: 'curl: (7) Failed to connect to shop.example.com port 443 after 20 ms: Couldn''t connect to server'
  - command: curl -sSik https://shop.example.com/health
    output: 'curl: (7) Failed to connect to shop.example.com port 443 after 0 ms: Couldn''t connect to server'
  - command: curl -sSik https://shop.example.com/checkout
    output: 'curl: (7) Failed to connect to shop.example.com port 443 after 45 ms: Couldn''t connect to server'
  - command: curl -sSi http://127.0.0.1:8081/
    output: 'curl: (7) Failed to connect to 127.0.0.1 port 8081 after 18 ms: Couldn''t connect to server'
  - command: systemctl status nginx
    output: |-
      ○ nginx.service
           Active: inactive (dead)
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:19:16,870 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:19:16,969 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:19:25,108 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:19:26,577 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:26,952 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:27,092 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:27,362 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:27,772 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:28,215 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:19:34,796 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:34,954 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:35,082 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:35,344 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:35,712 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:36,124 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:20:16,550 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:20:16,872 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:20:17,156 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:20:17,559 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:20:17,848 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:20:18,256 shop-1 shop[1206]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: |-
      2027-01-01 03:19:15,214 shop-1 systemd[1]: Started nginx.service.
      2027-01-01 03:19:28,353 shop-1 systemd[1]: Reloaded nginx.service.
      2027-01-01 03:20:11,198 shop-1 systemd[1]: Stopped nginx.service.
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:19:31 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:32 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:32 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:34 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:36 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:36 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:39 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:57 [error] 3004#3004: *46 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:19:32 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:32 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:33 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:33 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:34 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:36 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:36 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:37 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:37 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:37 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:37 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:38 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:38 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:39 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:19:57 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 12K
      drwxr-xr-x 2 root root   80 Jan  1 03:19 .
      drwxr-xr-x 5 root root  120 Jan  1 03:19 ..
      -rw-r--r-- 1 root root 2.0K Jan  1 03:19 access.log
      -rw-r--r-- 1 root root 4.1K Jan  1 03:19 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   24K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21076 ?        S    03:19   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5692 ?        Ss   03:19   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6308 ?        Ss   03:19   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6656 ?        Ss   03:19   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6772 ?        Ss   03:19   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9036 ?        Ss   03:19   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8440 ?        Ss   03:19   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12384 ?        Sl   03:19   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root        1206  0.4  0.1 138476 46820 ?        S    03:19   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15712 ?        Ss   03:19   0:00 postgres: reports shop 10.0.4.22(59744) idle
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1206,fd=3))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 9
      TCP:   308 (estab 4, closed 300, orphaned 0, timewait 85)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       8         7         1
      INET      8         7         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.8Gi        18Gi       356Mi       2.1Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:20:26 UTC 2027
- name: after-stop-nginx-and-start-nginx
  based_on: after-stop-nginx
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:31 GMT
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
      Date: Fri, 01 Jan 2027 03:20:31 GMT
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
      Date: Fri, 01 Jan 2027 03:20:32 GMT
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
      Date: Fri, 01 Jan 2027 03:20:33 GMT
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
      Date: Fri, 01 Jan 2027 03:20:33 GMT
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
      Date: Fri, 01 Jan 2027 03:20:34 GMT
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
      Date: Fri, 01 Jan 2027 03:20:34 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:35 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:35 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:36 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:36 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:37 GMT
      Content-Type: application/json

      {"order": 4}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:37 GMT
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
      Date: Fri, 01 Jan 2027 03:20:38 GMT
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
      Date: Fri, 01 Jan 2027 03:20:38 GMT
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
      Date: Fri, 01 Jan 2027 03:20:38 GMT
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
      Date: Fri, 01 Jan 2027 03:20:38 GMT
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
      Date: Fri, 01 Jan 2027 03:20:39 GMT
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
      Date: Fri, 01 Jan 2027 03:20:39 GMT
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
      Date: Fri, 01 Jan 2027 03:20:39 GMT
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
      Date: Fri, 01 Jan 2027 03:20:40 GMT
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
  - command: systemctl status nginx
    output: |-
      ● nginx.service
           Active: active (running) since Fri 2027-01-01 03:20:28 UTC
         Main PID: 6459
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:19:16,870 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:19:16,969 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:19:25,108 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:19:26,577 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:26,952 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:27,092 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:27,362 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:27,772 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:28,215 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:19:34,796 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:34,954 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:35,082 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:35,344 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:35,712 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:36,124 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:20:16,550 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:20:16,872 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:20:17,156 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:20:17,559 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:20:17,848 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:20:18,256 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:20:34,809 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:20:35,131 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:20:35,764 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:20:36,155 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:20:36,701 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:20:37,497 shop-1 shop[1206]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: |-
      2027-01-01 03:19:15,214 shop-1 systemd[1]: Started nginx.service.
      2027-01-01 03:19:28,353 shop-1 systemd[1]: Reloaded nginx.service.
      2027-01-01 03:20:11,198 shop-1 systemd[1]: Stopped nginx.service.
      2027-01-01 03:20:28,426 shop-1 systemd[1]: Started nginx.service.
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:19:31 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:32 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:32 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:34 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:36 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:36 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:39 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:57 [error] 3004#3004: *46 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:31 [error] 6463#6463: *1 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:31 [error] 6463#6463: *3 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:32 [error] 6463#6463: *5 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:33 [error] 6463#6463: *7 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:33 [error] 6463#6463: *9 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:34 [error] 6463#6463: *11 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:37 [error] 6463#6463: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:38 [error] 6463#6463: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:38 [error] 6463#6463: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:38 [error] 6463#6463: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:38 [error] 6463#6463: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:39 [error] 6463#6463: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:39 [error] 6463#6463: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:39 [error] 6463#6463: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:40 [error] 6463#6463: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:20:31 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:31 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:32 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:33 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:33 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:34 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:37 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:38 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:38 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:38 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:38 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:39 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:39 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:39 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:40 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 12K
      drwxr-xr-x 2 root root   80 Jan  1 03:19 .
      drwxr-xr-x 5 root root  120 Jan  1 03:19 ..
      -rw-r--r-- 1 root root 3.3K Jan  1 03:20 access.log
      -rw-r--r-- 1 root root 7.9K Jan  1 03:20 error.log
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21076 ?        S    03:19   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5692 ?        Ss   03:19   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6308 ?        Ss   03:19   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6656 ?        Ss   03:19   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6772 ?        Ss   03:19   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9036 ?        Ss   03:19   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8440 ?        Ss   03:19   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12388 ?        Sl   03:19   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root        1206  0.4  0.1 138476 46820 ?        S    03:19   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15712 ?        Ss   03:19   0:00 postgres: reports shop 10.0.4.22(59744) idle
      root        6459  0.0  0.0  10652  8112 ?        S    03:20   0:00 nginx: master process nginx -g daemon off;
      www-data    6463  0.2  0.0  12288  7952 ?        S    03:20   0:00 nginx: worker process
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=6463,fd=5),("nginx",pid=6459,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=6463,fd=6),("nginx",pid=6459,fd=6))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1206,fd=3))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 13
      TCP:   387 (estab 4, closed 377, orphaned 0, timewait 65)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.8Gi        18Gi       273Mi       2.1Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:20:43 UTC 2027
- name: after-stop-nginx-and-start-nginx-and-correct-port
  based_on: after-stop-nginx-and-start-nginx
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:46 GMT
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
      Date: Fri, 01 Jan 2027 03:20:46 GMT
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
      Date: Fri, 01 Jan 2027 03:20:47 GMT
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
      Date: Fri, 01 Jan 2027 03:20:47 GMT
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
      Date: Fri, 01 Jan 2027 03:20:48 GMT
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
      Date: Fri, 01 Jan 2027 03:20:48 GMT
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
      Date: Fri, 01 Jan 2027 03:20:48 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:48 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:49 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:49 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:49 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:20:49 GMT
      Content-Type: application/json

      {"order": 5}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 502 Bad Gateway
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:49 GMT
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
      Date: Fri, 01 Jan 2027 03:20:50 GMT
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
      Date: Fri, 01 Jan 2027 03:20:50 GMT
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
      Date: Fri, 01 Jan 2027 03:20:50 GMT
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
      Date: Fri, 01 Jan 2027 03:20:50 GMT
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
      Date: Fri, 01 Jan 2027 03:20:50 GMT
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
      Date: Fri, 01 Jan 2027 03:20:51 GMT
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
      Date: Fri, 01 Jan 2027 03:20:51 GMT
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
      Date: Fri, 01 Jan 2027 03:20:51 GMT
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
      drwxr-xr-x  4 root root  100 Jan  1 03:19 .
      drwxr-xr-x 90 root root 4.0K Jan  1 02:41 ..
      drwxr-xr-x  2 root root   60 Jan  1 03:20 conf.d
      -rw-r--r--  1 root root  199 Jan  1 03:19 nginx.conf
      drwxr-xr-x  2 root root   80 Jan  1 03:19 tls
  - command: ls -lah /etc/nginx/conf.d
    output: |-
      total 4.0K
      drwxr-xr-x 2 root root  60 Jan  1 03:20 .
      drwxr-xr-x 4 root root 100 Jan  1 03:19 ..
      -rw-r--r-- 1 root root 271 Jan  1 03:20 shop.conf
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:19:16,870 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:19:16,969 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:19:25,108 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:19:26,577 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:26,952 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:27,092 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:27,362 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:27,772 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:28,215 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:19:34,796 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:34,954 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:35,082 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:35,344 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:35,712 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:36,124 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:20:16,550 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:20:16,872 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:20:17,156 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:20:17,559 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:20:17,848 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:20:18,256 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:20:34,809 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:20:35,131 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:20:35,764 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:20:36,155 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:20:36,701 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:20:37,497 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:20:48,862 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:20:48,964 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:20:49,104 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:20:49,336 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:20:49,426 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:20:49,651 shop-1 shop[1206]: INFO GET /checkout 200
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:19:31 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:32 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:32 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:34 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:36 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:36 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:39 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:57 [error] 3004#3004: *46 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:31 [error] 6463#6463: *1 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:31 [error] 6463#6463: *3 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:32 [error] 6463#6463: *5 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:33 [error] 6463#6463: *7 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:33 [error] 6463#6463: *9 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:34 [error] 6463#6463: *11 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:37 [error] 6463#6463: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:38 [error] 6463#6463: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:38 [error] 6463#6463: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:38 [error] 6463#6463: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:38 [error] 6463#6463: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:39 [error] 6463#6463: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:39 [error] 6463#6463: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:39 [error] 6463#6463: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:40 [error] 6463#6463: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:43 [error] 6463#6463: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:46 [error] 6463#6463: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:46 [error] 6463#6463: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:47 [error] 6463#6463: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:47 [error] 6463#6463: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:48 [error] 6463#6463: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:48 [error] 6463#6463: *43 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:49 [error] 6463#6463: *45 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:50 [error] 6463#6463: *47 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:50 [error] 6463#6463: *49 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:50 [error] 6463#6463: *51 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:50 [error] 6463#6463: *53 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:50 [error] 6463#6463: *55 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:51 [error] 6463#6463: *57 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:51 [error] 6463#6463: *59 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:51 [error] 6463#6463: *61 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:20:46 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:46 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:47 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:47 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:48 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:48 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:49 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:50 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:50 +0000] "GET /healthz HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:50 +0000] "GET /products HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:50 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:50 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:51 +0000] "GET / HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:51 +0000] "GET /health HTTP/1.1" 502 157 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:51 +0000] "GET /checkout HTTP/1.1" 502 157 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 20K
      drwxr-xr-x 2 root root   80 Jan  1 03:19 .
      drwxr-xr-x 5 root root  120 Jan  1 03:19 ..
      -rw-r--r-- 1 root root 4.8K Jan  1 03:20 access.log
      -rw-r--r-- 1 root root  12K Jan  1 03:20 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   32K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: df -i /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Inodes IUsed   IFree IUse% Mounted on
      tmpfs          3085148    10 3085138    1% /srv
      tmpfs          3085148     9 3085139    1% /var/log
      tmpfs          3085148  1307 3083841    1% /var/lib/postgresql
      tmpfs          3085148     1 3085147    1% /var/lib/redis
  - command: du -ah --max-depth=2 --threshold=64k /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      25M     /var/lib/postgresql/data/base
      560K    /var/lib/postgresql/data/global
      16M     /var/lib/postgresql/data/pg_wal
      41M     /var/lib/postgresql/data
      41M     /var/lib/postgresql
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21076 ?        S    03:19   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5692 ?        Ss   03:19   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6308 ?        Ss   03:19   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6660 ?        Ss   03:19   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6772 ?        Ss   03:19   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9036 ?        Ss   03:19   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8440 ?        Ss   03:19   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12396 ?        Sl   03:19   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root        1206  0.3  0.1 138476 46824 ?        S    03:19   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15712 ?        Ss   03:19   0:00 postgres: reports shop 10.0.4.22(59744) idle
      root        6459  0.0  0.0  10652  8112 ?        S    03:20   0:00 nginx: master process nginx -g daemon off;
      www-data    6463  0.2  0.0  12288  7956 ?        S    03:20   0:00 nginx: worker process
  - command: ss -s
    output: |-
      Total: 13
      TCP:   395 (estab 4, closed 385, orphaned 0, timewait 62)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       4.1Gi        17Gi       303Mi       2.2Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:20:54 UTC 2027
- name: after-stop-nginx-and-start-nginx-and-correct-port-and-reload-nginx
  based_on: after-stop-nginx-and-start-nginx-and-correct-port
  recovered: true
  recordings:
  - command: curl -sSi https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:58 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi https://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:20:59 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi https://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:00 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 6}
  - command: curl -sSi http://127.0.0.1:8080/
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:21:01 GMT
      Content-Type: application/json

      {"products": 480, "items": 2}
  - command: curl -sSi http://127.0.0.1:8080/health
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:21:01 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/healthz
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:21:02 GMT
      Content-Type: application/json

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://127.0.0.1:8080/products
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:21:02 GMT
      Content-Type: application/json

      {"products": 480}
  - command: curl -sSi http://127.0.0.1:8080/cart
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:21:02 GMT
      Content-Type: application/json

      {"items": 2}
  - command: curl -sSi http://127.0.0.1:8080/checkout
    output: |-
      HTTP/1.0 200 OK
      Server: shop
      Date: Fri, 01 Jan 2027 03:21:03 GMT
      Content-Type: application/json

      {"order": 7}
  - command: curl -sSi http://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:03 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSi http://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:03 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/healthz
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:03 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSi http://shop.example.com/products
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:04 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480}
  - command: curl -sSi http://shop.example.com/cart
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:04 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"items": 2}
  - command: curl -sSi http://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:04 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 8}
  - command: curl -sSik https://shop.example.com/
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:04 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"products": 480, "items": 2}
  - command: curl -sSik https://shop.example.com/health
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:05 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"status": "ok", "version": "2.4.0"}
  - command: curl -sSik https://shop.example.com/checkout
    output: |-
      HTTP/1.1 200 OK
      Server: nginx/1.22.1
      Date: Fri, 01 Jan 2027 03:21:05 GMT
      Content-Type: application/json
      Transfer-Encoding: chunked
      Connection: keep-alive

      {"order": 9}
  - command: journalctl -u shop
    output: |-
      2027-01-01 03:19:16,870 shop-1 systemd[1]: Stopped shop.service.
      2027-01-01 03:19:16,969 shop-1 systemd[1]: Started shop.service.
      2027-01-01 03:19:25,108 shop-1 shop[1206]: INFO shop 2.4.0 is listening on 127.0.0.1:8080
      2027-01-01 03:19:26,577 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:26,952 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:27,092 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:27,362 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:27,772 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:28,215 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:19:34,796 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:19:34,954 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:19:35,082 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:19:35,344 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:19:35,712 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:19:36,124 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:20:16,550 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:20:16,872 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:20:17,156 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:20:17,559 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:20:17,848 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:20:18,256 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:20:34,809 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:20:35,131 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:20:35,764 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:20:36,155 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:20:36,701 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:20:37,497 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:20:48,862 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:20:48,964 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:20:49,104 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:20:49,336 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:20:49,426 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:20:49,651 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:20:58,632 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:20:59,083 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:20:59,480 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:20:59,848 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:21:00,330 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:21:00,944 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:21:01,433 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:21:01,778 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:21:02,024 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:21:02,312 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:21:02,647 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:21:03,148 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:21:03,465 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:21:03,628 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:21:03,933 shop-1 shop[1206]: INFO GET /healthz 200
      2027-01-01 03:21:04,355 shop-1 shop[1206]: INFO GET /products 200
      2027-01-01 03:21:04,513 shop-1 shop[1206]: INFO GET /cart 200
      2027-01-01 03:21:04,738 shop-1 shop[1206]: INFO GET /checkout 200
      2027-01-01 03:21:04,979 shop-1 shop[1206]: INFO GET / 200
      2027-01-01 03:21:05,272 shop-1 shop[1206]: INFO GET /health 200
      2027-01-01 03:21:05,653 shop-1 shop[1206]: INFO GET /checkout 200
  - command: journalctl -u nginx
    output: |-
      2027-01-01 03:19:15,214 shop-1 systemd[1]: Started nginx.service.
      2027-01-01 03:19:28,353 shop-1 systemd[1]: Reloaded nginx.service.
      2027-01-01 03:20:11,198 shop-1 systemd[1]: Stopped nginx.service.
      2027-01-01 03:20:28,426 shop-1 systemd[1]: Started nginx.service.
      2027-01-01 03:20:55,909 shop-1 systemd[1]: Reloaded nginx.service.
  - command: cat /var/log/nginx/error.log
    output: |-
      2027/01/01 03:19:31 [error] 3004#3004: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:32 [error] 3004#3004: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:32 [error] 3004#3004: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:33 [error] 3004#3004: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:34 [error] 3004#3004: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:36 [error] 3004#3004: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:36 [error] 3004#3004: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:19:37 [error] 3004#3004: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:19:38 [error] 3004#3004: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:19:39 [error] 3004#3004: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:19:57 [error] 3004#3004: *46 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:31 [error] 6463#6463: *1 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:31 [error] 6463#6463: *3 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:32 [error] 6463#6463: *5 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:33 [error] 6463#6463: *7 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:33 [error] 6463#6463: *9 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:34 [error] 6463#6463: *11 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:37 [error] 6463#6463: *13 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:38 [error] 6463#6463: *15 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:38 [error] 6463#6463: *17 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:38 [error] 6463#6463: *19 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:38 [error] 6463#6463: *21 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:39 [error] 6463#6463: *23 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:39 [error] 6463#6463: *25 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:39 [error] 6463#6463: *27 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:40 [error] 6463#6463: *29 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:43 [error] 6463#6463: *31 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:46 [error] 6463#6463: *33 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:46 [error] 6463#6463: *35 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:47 [error] 6463#6463: *37 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:47 [error] 6463#6463: *39 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:48 [error] 6463#6463: *41 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:48 [error] 6463#6463: *43 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:49 [error] 6463#6463: *45 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:50 [error] 6463#6463: *47 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:50 [error] 6463#6463: *49 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /healthz HTTP/1.1", upstream: "http://127.0.0.1:8081/healthz", host: "shop.example.com"
      2027/01/01 03:20:50 [error] 6463#6463: *51 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /products HTTP/1.1", upstream: "http://127.0.0.1:8081/products", host: "shop.example.com"
      2027/01/01 03:20:50 [error] 6463#6463: *53 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /cart HTTP/1.1", upstream: "http://127.0.0.1:8081/cart", host: "shop.example.com"
      2027/01/01 03:20:50 [error] 6463#6463: *55 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:51 [error] 6463#6463: *57 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
      2027/01/01 03:20:51 [error] 6463#6463: *59 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /health HTTP/1.1", upstream: "http://127.0.0.1:8081/health", host: "shop.example.com"
      2027/01/01 03:20:51 [error] 6463#6463: *61 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET /checkout HTTP/1.1", upstream: "http://127.0.0.1:8081/checkout", host: "shop.example.com"
      2027/01/01 03:20:55 [error] 6463#6463: *63 connect() failed (111: Connection refused) while connecting to upstream, client: 127.0.0.1, server: shop.example.com, request: "GET / HTTP/1.1", upstream: "http://127.0.0.1:8081/", host: "shop.example.com"
  - command: tail -n 15 /var/log/nginx/access.log
    output: |-
      127.0.0.1 - - [01/Jan/2027:03:20:58 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:59 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:59 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:20:59 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:00 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:00 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:03 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:03 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:03 +0000] "GET /healthz HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:04 +0000] "GET /products HTTP/1.1" 200 29 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:04 +0000] "GET /cart HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:04 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:04 +0000] "GET / HTTP/1.1" 200 41 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:05 +0000] "GET /health HTTP/1.1" 200 48 "-" "curl/7.88.1"
      127.0.0.1 - - [01/Jan/2027:03:21:05 +0000] "GET /checkout HTTP/1.1" 200 23 "-" "curl/7.88.1"
  - command: ls -lah /var/log/nginx
    output: |-
      total 24K
      drwxr-xr-x 2 root root   80 Jan  1 03:19 .
      drwxr-xr-x 5 root root  120 Jan  1 03:19 ..
      -rw-r--r-- 1 root root 6.2K Jan  1 03:21 access.log
      -rw-r--r-- 1 root root  13K Jan  1 03:20 error.log
  - command: df -h /srv /var/log /var/lib/postgresql /var/lib/redis
    output: |-
      Filesystem      Size  Used Avail Use% Mounted on
      tmpfs           2.0G   16K  2.0G   1% /srv
      tmpfs           2.0G   36K  2.0G   1% /var/log
      tmpfs           320M   41M  280M  13% /var/lib/postgresql
      tmpfs           1.0G     0  1.0G   0% /var/lib/redis
  - command: ps aux
    output: |-
      USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND
      postgres     702  0.0  0.0  91668 21076 ?        S    03:19   0:00 /usr/lib/postgresql/15/bin/postgres -D /var/lib/postgresql/data
      postgres     708  0.0  0.0  71044  5692 ?        Ss   03:19   0:00 postgres: logger
      postgres     709  0.0  0.0  91804  6308 ?        Ss   03:19   0:00 postgres: checkpointer
      postgres     710  0.0  0.0  91804  6664 ?        Ss   03:19   0:00 postgres: background writer
      postgres     715  0.0  0.0  91668  6772 ?        Ss   03:19   0:00 postgres: walwriter
      postgres     716  0.0  0.0  93264  9036 ?        Ss   03:19   0:00 postgres: autovacuum launcher
      postgres     717  0.0  0.0  93096  8440 ?        Ss   03:19   0:00 postgres: logical replication launcher
      redis        802  0.1  0.0  63392 12416 ?        Sl   03:19   0:00 /usr/bin/redis-server 127.0.0.1:6379
      root        1206  0.3  0.1 138476 46828 ?        S    03:19   0:00 /usr/bin/python3 -B /srv/shop/releases/2.4.0/app.py
      postgres    2310  0.0  0.0  93764 15712 ?        Ss   03:19   0:00 postgres: reports shop 10.0.4.22(59744) idle
      root        6459  0.0  0.0  10760  8304 ?        S    03:20   0:00 nginx: master process nginx -g daemon off;
      www-data    6701  0.2  0.0  12356  8024 ?        S    03:20   0:00 nginx: worker process
  - command: ss -ltnp
    output: |-
      State  Recv-Q Send-Q Local Address:Port Peer Address:PortProcess
      LISTEN 0      511          0.0.0.0:80        0.0.0.0:*    users:(("nginx",pid=6701,fd=5),("nginx",pid=6459,fd=5))
      LISTEN 0      511          0.0.0.0:443       0.0.0.0:*    users:(("nginx",pid=6701,fd=6),("nginx",pid=6459,fd=6))
      LISTEN 0      84           0.0.0.0:5432      0.0.0.0:*    users:(("postgres",pid=702,fd=6))
      LISTEN 0      511        127.0.0.1:6379      0.0.0.0:*    users:(("redis-server",pid=802,fd=6))
      LISTEN 0      5          127.0.0.1:8080      0.0.0.0:*    users:(("python",pid=1206,fd=3))
      LISTEN 0      84              [::]:5432         [::]:*    users:(("postgres",pid=702,fd=7))
  - command: ss -s
    output: |-
      Total: 13
      TCP:   438 (estab 4, closed 428, orphaned 0, timewait 113)

      Transport Total     IP        IPv6
      RAW       0         0         0
      UDP       0         0         0
      TCP       10        9         1
      INET      10        9         1
      FRAG      0         0         0
  - command: free -h
    output: |2-
                     total        used        free      shared  buff/cache   available
      Mem:            23Gi       3.6Gi        18Gi       319Mi       2.4Gi        19Gi
      Swap:             0B          0B          0B
  - command: date
    output: Fri Jan  1 03:21:09 UTC 2027
