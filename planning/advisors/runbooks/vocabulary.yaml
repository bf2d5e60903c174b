# How people say things. A sign's phrase that uses a concept's name matches any of the words beside it.
# Words are compared by their stems, and one word may belong to several concepts.
concepts:
  high: >-
    higher, rise, rose, risen, climb, grow, grew, grown, growth, increase, spike, surge, jump, elevated, soar, balloon,
    creep, crept, doubled, tripled, quadrupled, huge, massive, heavy, skyrocket, explode, ramp, burst, flood, hot,
    went up, going up, goes up, gone up, shot up, way up, pile, build up, built up, through the roof,
    too many, too much, lots, tons, thousands, millions, excessive, accumulate, storm, hammer, swamp, pegged, maxed,
    saturated, pinned, off the charts, large, enormous
  full: >-
    fill, exhaust, exhaustion, maxed, saturated, saturation, pegged, pinned, depleted, out of, ran out, run out,
    at capacity, at max, at the max, at its max, at limit, at the limit, at its limit, at the cap, used up, too many,
    overflow, starved, flat out, starvation, insufficient, no free, no more, not enough, no available, none available, ceiling,
    all in use, all busy, limit reached
  low: >-
    lower, drop, fell, fall, decrease, collapse, plummet, dip, reduce, shrink, shrank, tank, crater, went down, cut,
    halved, decline, zero, near zero
  slow: >-
    slower, slowness, slowly, slowdown, latency, sluggish, crawl, p99, p95, p90, p50, response time, takes forever,
    degraded, laggy, taking, takes
  stuck: >-
    hang, hung, freeze, froze, frozen, stall, wedged, unresponsive, blocked, not moving, not progressing, no progress,
    not advancing, not draining, sit, never finish, never complete, waiting
  timeout: timed out, time out, times out, timing out, etimedout, deadline exceeded, deadlineexceeded, 504
  fail: >-
    failure, error, err, cannot, unable, broken, broke, break, exception, fatal, refuse, reject, unavailable, down,
    timeout, timed out, timing out, 5xx, 500, 502, 503, 504, denied, unreachable, outage, dead
  5xx: 500, 502, 503, 504, internal server error, bad gateway, service unavailable, error rate
  crash: >-
    crashloop, crashloopbackoff, crash loop, die, died, dying, panic, segfault, sigsegv, core dump, exit, killed, abort,
    fall over, falling over
  restart: reboot, bounce, recycle, respawn, crashloop, crashloopbackoff, cycling, relaunch
  fine: >-
    normal, normally, ok, okay, healthy, green, good, flat, idle, stable, steady, unchanged, unaffected, nominal, quiet,
    usual, baseline, work, succeed, successful, successfully, clean, plenty, headroom, valid, calm, relaxed, ordinary, happy, bored, instant
  deploy: >-
    deployed, redeploy, release, rollout, roll out, rolled out, rolling out, ship, shipped, went out, went live, merge,
    new version, new build, new image, new code, canary, hotfix, upgrade, bump
  rollback: roll back, rolled back, rolling back, revert, downgrade, undo
  change: >-
    edit, modify, update, tweak, push, apply, applied, switch, flip, toggle, enable, disable, adjust, rename, remove,
    cleanup, clean up, cleaned up, migrate, move, replace, refactor, tighten, added, merge, touch, tidy, consolidate, turned on, turned off, rolled out
  after: since, following, right when, as soon as, coincide, lines up, correlate, ago, immediately, same time, just
  config: >-
    configuration, conf, configmap, setting, env var, environment variable, yaml, helm values, values file, terraform,
    parameter, misconfigured, misconfiguration
  flag: feature flag, toggle, launchdarkly, experiment, kill switch
  memory: mem, ram, rss, heap, working set, resident, memavailable
  oom: oomkilled, oomkill, oomkiller, oomed, ooming, out of memory, outofmemory, outofmemoryerror, enomem, memoryerror
  cpu: processor, core, vcpu, load average, load avg, loadavg, cpuutilization
  disk: volume, filesystem, file system, storage, pvc, ebs, drive, mount, rootfs, df, ssd, nvme, freestoragespace
  database: >-
    db, postgres, postgresql, pg, psql, mysql, mariadb, rds, aurora, sql, mongo, mongodb, oracle, cloudsql, innodb,
    cassandra, primary, datastore
  connection: conn, conns, connect, session, socket
  query: queries, select, sql statement, sql
  replica: >-
    replication, replicate, standby, secondary, secondaries, follower, slave, reader, read replica
  queue: topic, backlog, sqs, rabbitmq, rabbit, kafka, sidekiq, celery, pubsub, kinesis, resque, bullmq, nats, spool
  consumer: worker, subscriber
  job: task, message, msg, event
  cache: redis, memcached, memcache, varnish, elasticache, valkey
  cdn: cloudflare, cloudfront, fastly, akamai, edge
  proxy: >-
    nginx, haproxy, envoy, ingress, load balancer, loadbalancer, lb, alb, elb, nlb, traefik, gateway, istio, caddy
  cert: certificate, x509, pem, keystore, truststore
  tls: ssl, https, mtls, handshake
  expire: expiry, expiration, lapsed, notafter, no longer valid
  dns: coredns, kube dns, resolver, nameserver, name server, route53, route 53, unbound, dnsmasq, nslookup, dig
  resolve: resolution, lookup, look up, getaddrinfo
  traffic: requests, rps, qps, req, visitors, request rate, request volume, throughput, demand, users online
  provider: >-
    vendor, third party, 3rd party, external api, external service, partner, saas, stripe, twilio, sendgrid, paypal, adyen, braintree, okta,
    auth0, mailgun, github, salesforce, psp, payment processor, supplier, outside company
  dependency: upstream, downstream, provider, vendor, third party, 3rd party, external api, external service, partner
  credential: >-
    creds, password, secret, token, api key, apikey, access key, key, keytab, service account, serviceaccount
  rotate: rotation, revoke, regenerate, reissue
  denied: >-
    deny, forbidden, unauthorized, unauthorised, unauthenticated, accessdenied, accessdeniedexception, 401, 403,
    not authorized, not permitted, not allowed, eacces, eperm
  permission: iam, rbac, role, acl, grant, privilege, rolebinding, clusterrole, scope
  throttle: >-
    rate limit, ratelimit, ratelimited, 429, too many requests, throttlingexception, slowdown, rate exceeded
  node: host, instance, machine, vm, server, box
  pod: container
  zone: az, availability zone, region, datacenter, data center, dc, rack, pop, colo
  probe: health check, healthcheck, healthz, readyz, livez, liveness, readiness, health endpoint, livenessprobe, readinessprobe
  clock: ntp, ntpd, chrony, chronyd, chronyc, timesyncd, timedatectl, system time, server time, time sync, w32time
  intermittent: >-
    intermittently, sporadic, random, randomly, occasional, flaky, sometimes, flap, on and off, now and then
  gradual: gradually, steadily, slowly, creep, monotonic, linearly, over hours, over days, over time, over the last, sawtooth
  login: log in, logging in, sign in, signin, logon, authentication, auth
  unknown: unfamiliar, unrecognized, unrecognised, suspicious, strange, unexpected, weird, odd, rogue, nobody, no one
  missing: not found, notfound, 404, does not exist, no such, absent, gone, deleted, vanish, disappear, undefined, unset
  invalid: malformed, wrong, incorrect, bad, typo, illegal, corrupt, mismatch

# After "not", these say that something fails rather than that something is absent.
workings: >-
  respond, response, work, resolve, start, connect, load, reach, reachable, ready, come, run, process, receive, get,
  send, sync, schedule, pull, write, read, answer, serve, log, renew, drain, move, progress, advance, deliver, update,
  find, found, able, available, healthy, pass, boot, accept, complete, finish, consume, pick, keep, return, show, open,
  authorized, permitted, allowed, valid, trusted, exist, enough, mount, bind, attach, recover, go, fit, talk, see

# The stemmer would merge each of these with a word that means something else in an incident.
distinct: >-
  deployment, dns, https, replicas, setting, timing, evening, invalidation, dependency,
  authenticator, cached, caching, keyed, bots, loading, loads, loaded, primarily, reporting, expiring, hosting,
  hosted, serving, positive, organization, organisation, organic, general, generated, production, product,
  important, processor, experience, university, operation, operator, registration, news, mining, validation, validate,
  validated, validating, cleaned, cleaning, normalization, normalize, stability, terminal

# Words that say nothing about which failure this is.
commonplace: >-
  and or but not no if when while since after before until because as although though yet just only even all every each
  both other another one two three few several many more most much less same such what where why how whether up down out
  off over back again ever never always often nothing something anything everything someone anyone everyone somebody
  people user customer team service app application system thing way time today yesterday morning afternoon evening
  night day week minute hour moment ago get got go went gone come came make made take see seen say said show use try
  keep know want need look find found think start begin began happen work fine normal usual report issue problem
  incident alert error fail cannot new last first next own like well right able please check utc due per via he she
  old big small long short whole part half rest end run running stop give take put set turn move help call ask tell
  lot bit little else either than earlier later soon already almost nearly mostly exactly suddenly usually sometimes
  away around through across under above below within without against during inside outside ten five four twenty
  place point case kind side line form name number level state result reason change fix cause effect feel open close
  production prod site page request server instance return appear follow carry hold leave let mean mention notice

# How a report shows what it runs on.
technologies:
  kubernetes: >-
    k8s, kubectl, kubelet, kube, pod, namespace, helm, eks, gke, aks, openshift, oomkilled, crashloopbackoff,
    imagepullbackoff, errimagepull, daemonset, statefulset, replicaset, configmap, pvc, hpa, coredns, argocd, liveness,
    failedscheduling, karpenter, etcd, istio, cert manager
  postgresql: postgres, pg, psql, pgbouncer, psycopg, psycopg2, wal, autovacuum, vacuum, patroni, psqlexception, pgx
  mysql: mariadb, innodb, mysqld, binlog, proxysql, galera, percona, gtid, seconds behind master, seconds behind source
  mongodb: mongo, mongod, oplog
  other database: oracle, sql server, mssql, cassandra, dynamodb, cockroachdb, clickhouse, sqlite
  elasticsearch: opensearch, elastic, kibana
  redis: elasticache, valkey, maxmemory, sentinel
  kafka: msk, consumer group, isr, rebalance
  rabbitmq: rabbit, amqp
  nginx: openresty
  haproxy: ""
  aws: ec2, s3, rds, iam, alb, elb, nlb, ebs, lambda, sqs, dynamodb, cloudwatch, route53, eks, ecs, ecr, aurora, cloudfront
  jvm: java, jdk, spring, tomcat, hikari, hikaripool, outofmemoryerror, xmx, g1, kotlin, scala
  docker: dockerd, compose

# What a release's description mentions when it could cause a failure of each category.
changes:
  memory: memory, heap, xmx, oom, buffer, cache, batch size, resource limit, preload
  cpu: cpu, regex, regular expression, thread, compression, hashing, serializer, loop, resource limit
  disk: disk, logging, log level, debug, retention, temp, logrotate
  bad_config: config, flag, routing, route, rule, env
  certificate: cert, tls, ca, cipher
  dns: dns, resolve, hostname, ndots, domain
  network: network, firewall, security group, mtu, route, proxy, keepalive, cni, vpc, mesh, port
  database_connections: pool, connection, pgbouncer, concurrency, worker, transaction
  database_performance: query, index, migration, schema, orm, database, table
  replication: replica, backfill, migration, bulk, failover
  queue_backlog: queue, consumer, producer, batch, prefetch, schema
  cache: cache, ttl, cdn
  dependency_outage: dependency, sdk, client, endpoint, timeout
  rate_limit_quota: throttle, quota, poll, retry, concurrency
  traffic_overload: retry, autoscaling, hpa, replicas, poll, concurrency, worker
  credentials_permissions: credential, permission, oauth, rotate
  scheduling_capacity: affinity, taint, toleration, selector, resource request, cpu request, memory request, node pool
  image_pull: image, tag, registry
  health_probe: probe, startup, health, port
  clock_time: clock, timezone, time zone, utc, cron, date
  security_attack: waf, captcha, throttle
