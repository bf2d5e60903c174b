# The jargon, products and everyday words that belong to each category of failure. No one of them is a sign, but
# several together lean towards a category. A word that is listed under several counts for less in each.
memory: >-
  memory, mem, ram, rss, heap, oom, oomkilled, leak, swap, allocation, allocate, malloc, footprint, gc, garbage, resident,
  gigs, gib, mib, mb, gb, killed, sigkill, 137, r14, r15, dyno, cardinality, working set, cgroup, page cache, slab, xmx,
  unbounded, retained, balloon, bloat, buffer, in memory, fragmentation, old gen, metaspace, terminated, sawtooth, vm rss,
  total vm, anon rss, restart fixes, dies, disappears, eats, memory limit, pprof, heap dump
cpu: >-
  cpu, core, processor, load average, utilisation, utilization, compute, spin, busy loop, hot loop, regex, backtracking,
  throttled, cfs, steal, st, credits, burstable, t2, t3, flame graph, flamegraph, profile, profiler, perf, top, htop, pegged,
  pinned, saturated, system time, user time, sys, context switches, gil, event loop, single threaded, bcrypt, gzip, encode,
  transcode, serialise, parse, render, millicores, gomaxprocs, hypervisor, thermal, governor, mitigations, spectre, burn
disk: >-
  disk, volume, partition, filesystem, storage, space, df, du, inode, enospc, iops, iowait, ebs, gp2, gp3, ssd, nvme, raid,
  nfs, efs, mount, fsync, write, logrotate, retention, prune, tmp, temp, var, artefacts, artifacts, core dumps, log file,
  debug log, extract, unpack, pvc, zfs, ext4, xfs, read only, disk usage, filled, binlog, wal, archive, snapshots, tb,
  free space, no space, insufficient storage, upload, save, zero bytes, truncated, compaction, defrag, mvcc, old images
bad_deploy: >-
  deploy, deployed, deployment, release, rollout, rolled out, shipped, went out, went live, landed, merged, pr,
  pull request, commit, sha, build, version, canary, rollback, revert, regression, refactor, rewrite, hotfix, patch, pushed,
  upgrade, bump, updated, auto update, library, package, frontend, bundle, exception, stack trace, traceback, undefined,
  null, nil, typeerror, panic, not a function, white screen, blank, decoding, migration, schema, new code, previous version,
  downgrade, pinning, bug, cleanup, ios, android, sentry, handler, endpoint, feature, incompatible, backward
bad_config: >-
  config, configuration, setting, misconfigured, parameter, variable, env, flag, toggle, yaml, json, template, terraform,
  helm, chart, values, override, default, ansible, puppet, chef, salt, rule, rule set, ruleset, routing, route, url map,
  vhost, rewrite, redirect, listener, annotation, selector, label, typo, misspelled, wrong, edited, routine change, tweak,
  switched, enforce, waf, staging, sandbox, workspace, reload, generated, regenerated, propagated, syntax, directive, cors,
  header, manual, by hand, accidentally, mistake, parameter store, consul, configmap, weights, applied, 404, block page
certificate: >-
  certificate, cert, tls, ssl, x509, https, handshake, ca, chain, intermediate, root, issuer, expired, expiry, renew, renewal,
  letsencrypt, certbot, acme, mtls, truststore, keystore, pem, san, wildcard, ocsp, crl, verify, verification, unverified,
  untrusted, signed, signing, signature, secure, insecure, padlock, browser warning, cipher, sni, openssl, year ago,
  one year, midnight, safari, older clients, pkix, not private
dns: >-
  dns, resolve, resolution, resolver, lookup, nxdomain, servfail, dig, nslookup, hostname, domain, subdomain, zone, record,
  cname, ttl, nameserver, name server, registrar, whois, dnssec, coredns, route53, bind, unbound, resolv, getaddrinfo,
  propagation, repointed, old address, old ip, previous address, unknown host, no such host, by ip, by address, mx, ndots,
  delegation, parked, site reached, isp, hosts file, enotfound
network: >-
  network, packet, loss, link, switch, router, rack, cabinet, cable, fibre, fiber, optic, optical, nic, interface, vlan, vpn,
  tunnel, vpc, subnet, peering, transit, backbone, bgp, route, routing table, firewall, security group, iptables, nat,
  conntrack, mtu, tcp, syn, rst, reset, retransmit, ping, traceroute, mtr, unreachable, cannot reach, connectivity,
  partition, cross, between, datacenter, data centre, east, west, site to site, overlay, cni, calico, cilium, flannel, arp,
  bandwidth, isp, carrier, tcpdump, dropped, blackhole, ipv6, egress, uplink, heartbeat, each other, direct connect, hop
database_connections: >-
  connection, pool, pooler, pgbouncer, proxysql, hikari, max connections, slots, clients, sessions, idle, sleep, checkout,
  acquire, borrow, getconnection, too many, connect database, connect postgres, connect mysql, connect db, rds proxy,
  concurrency, serverless, lambda, functions, threads, leak, released, in transaction, sqlalchemy, activerecord, prisma,
  jdbc, knex, sequelize, processlist, overlap, establish
database_performance: >-
  query, sql, select, index, table, rows, scan, plan, planner, explain, join, sort, order by, lock, deadlock, blocked,
  transaction, vacuum, analyze, statistics, bloat, migration, alter, ddl, statement, slow query, postgres, mysql, mongo,
  database, db, primary, rds, aurora, orm, iops, buffer pool, innodb, shard, aggregation, report, analytics, update,
  foreign key, pagination, offset, count, large accounts, big customers, db cpu, database cpu, db load, database load
replication: >-
  replica, replication, standby, secondary, follower, slave, master, primary, leader, writer, reader, lag, behind, stale,
  failover, promoted, promotion, split brain, quorum, election, sync, out of sync, binlog, wal, gtid, oplog, slot, patroni,
  orchestrator, sentinel, galera, raft, read only, inconsistent, differs, diverged, catch up, minutes later, eventually,
  reappear, just created, just saved, backfill, purge job, bulk delete, main database, reporting database, isr, old value
queue_backlog: >-
  queue, queued, backlog, consumer, producer, worker, job, task, message, topic, partition, offset, lag, kafka, rabbitmq,
  sqs, sidekiq, celery, resque, pubsub, kinesis, broker, dispatcher, enqueue, drain, delayed, delay, late, behind, waiting,
  piling, backed up, pending, unacked, dead letter, dlq, redelivered, background, async, pipeline, ingestion, batch, bulk,
  throughput, arrive, eventually, emails, mails, notifications, webhooks, keep up, hours late, oldest, unprocessed
cache: >-
  cache, cached, caching, redis, memcached, memcache, varnish, cdn, edge, origin, fastly, cloudfront, hit, miss, hit rate,
  hit ratio, ttl, expiry, evict, eviction, purge, flush, invalidate, invalidation, warm, cold, stampede, stale, outdated,
  old version, old content, refresh, incognito, query string, etag, max age, vary, set cookie, service worker, someone else,
  other people, stranger, not updating, keys, hot key, lru
dependency_outage: >-
  provider, vendor, third party, upstream, downstream, external, partner, supplier, saas, status page, outage, their,
  theirs, them, company, acquirer, processor, gateway, stripe, paypal, adyen, braintree, twilio, sendgrid, mailgun, postmark,
  okta, auth0, github, gitlab, npm, pypi, maven, slack, zendesk, salesforce, shopify, algolia, launchdarkly, datadog, openai,
  anthropic, firebase, heroku, cloudflare, aws, gcp, azure, google, s3, dynamodb, region, us east, availability zone,
  twitter, other customers, other companies, laptops, elsewhere, integration, circuit breaker, 503, 529, dependency,
  managed, hosted, support ticket, our side, our end, fetching, completions
rate_limit_quota: >-
  rate limit, limit, quota, throttle, 429, allowance, cap, capped, exceeded, plan, tier, usage, budget, credits, billing,
  per minute, per second, per hour, per day, daily, hourly, monthly, resets, midnight, window, retry after, remaining,
  too many requests, maximum, ceiling, burst, tokens per, concurrency limit, ulimit, descriptors, api calls, polling,
  comes back, each day, each evening, every afternoon, end of month, increase request, already issued
traffic_overload: >-
  traffic, surge, spike, peak, rush, crowd, demand, load, overload, overwhelmed, swamped, visitors, viewers, players,
  shoppers, concurrent, online, rps, qps, requests per, sale, launch, campaign, promotion, viral, front page, reddit,
  hacker news, tv, broadcast, livestream, final, match, election, holiday, black friday, deadline, exam, newsletter, push,
  autoscaling, autoscaler, hpa, scale, capacity, shed, retries, reconnect, herd, organic, genuine, record, popular,
  all tiers, falling over, times normal, usual volume, new servers
credentials_permissions: >-
  credential, password, secret, token, key, api key, access key, rotation, rotated, revoked, expired, 401, 403, unauthorized,
  unauthenticated, forbidden, denied, permission, access, iam, role, policy, rbac, grant, scope, acl, privilege, oauth, sso,
  saml, oidc, ldap, kerberos, vault, service account, principal, authenticate, authentication, authorization, account,
  membership, group, directory, offboarded, left company, last day, deactivated, suspended, owner, chmod, sudo, private repos
scheduling_capacity: >-
  pending, schedule, scheduler, unschedulable, node, node pool, node group, capacity, autoscaler, karpenter, spot,
  preemptible, preempt, priority class, taint, toleration, affinity, cordon, drain, allocatable, insufficient, gpu,
  instance type, provision, launch, placement, unassigned, nowhere, room, spawn, runners, executors, slurm, nomad, yarn,
  never start, cannot start, max size, scale up, stockout, reserved, bin packing, evicted, resource requests
image_pull: >-
  image, pull, registry, tag, manifest, digest, layer, docker hub, dockerhub, docker io, ecr, gcr, ghcr, acr, quay, harbor,
  artifactory, repository, imagepullbackoff, errimagepull, pull secret, containerd, mirror, backoff, back off, new nodes,
  fresh nodes, container image, lifecycle policy, arm64, amd64, never created
health_probe: >-
  probe, liveness, readiness, health, health check, healthcheck, healthz, healthy, unhealthy, ready, target group, targets,
  grace period, initial delay, threshold, kubelet, sigterm, 143, restarted, replaced, recycled, ejected, deregistered,
  out of rotation, out of service, marked down, endpoints, warm up, startup, boot, watchdog, alb, elb, load balancer, ecs,
  loop, flapping, ping endpoint, status endpoint
clock_time: >-
  clock, ntp, chrony, skew, drift, timestamp, timezone, time zone, dst, daylight, leap, epoch, date, future, past, ahead,
  not yet valid, nbf, iat, totp, otp, authenticator, kerberos, minted, issued, elapsed, negative, backwards, monotonic,
  new year, january, february, midnight, rollover, cron, twice, hour early, hour late, hour off, out of order, resumed,
  system time, wall clock, time sync, validity, signed url, presigned
security_attack: >-
  attack, attacker, ddos, flood, botnet, bots, scraper, crawler, abuse, abusive, malicious, suspicious, fraud, spam, phishing,
  exploit, cve, vulnerability, injection, breach, compromised, hacked, hijacked, stolen, leaked, unauthorised, intruder,
  malware, miner, ransom, backdoor, brute, stuffing, takeover, udp, amplification, gbps, tbps, pps, spoofed, ips, asn, tor,
  countries, user agent, hosting provider, unfamiliar, unrecognised, nobody, none of us, pastebin, postinstall, obfuscated,
  base64, crontab, gift cards, sequential, fake, random, attempts, usernames, across world, scanning
