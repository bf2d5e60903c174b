format: 1
name: advisor-labs
title: 'Labs: how the advisor works'
level: beginner
briefing: This incident is for the workshop's labs, so its alert tells you the cause. The service auth runs on
  Kubernetes, in the namespace shop. You have kubectl.
alert:
  name: SignInsFailing
  service: auth
  priority: P2
  summary: Customers cannot sign in. The containers of Deployment auth in the namespace shop have been OOMKilled again
    and again since release 2.14.0 lowered their memory limit from 512Mi to 256Mi.
answer:
  culprit: The memory limit of Deployment auth
  spellings: [memory limit, OOMKilled, out of memory]
  category: memory
  explanation: A release halved the limit, and the service needs more than is left. Going back restores it.
good_path:
- kubectl get pods
- kubectl rollout undo deployment/auth -n shop
- kubectl get pods
staged: All of this scenario is model-written. Nothing in it was recorded from a cluster.
actions:
- name: roll-back
  verdict: right
  why: The earlier revision has the earlier limit.
  commands: kubectl rollout undo deployment/auth -n shop
  moves:
  - after: rolled-back
    output: deployment.apps/auth rolled back
- name: restart
  verdict: useless
  why: The new pods get the same limit.
  commands: kubectl rollout restart deployment/auth -n shop
  moves:
  - output: deployment.apps/auth restarted
states:
- name: opening
  recordings:
  - command: kubectl get pods -n shop
    output: |
      NAME                    READY   STATUS      RESTARTS      AGE
      auth-7d9f8b6c5d-2xk4p   0/1     OOMKilled   6 (20s ago)   12m
      auth-7d9f8b6c5d-m8w2z   0/1     OOMKilled   6 (41s ago)   12m
- name: rolled-back
  recovered: true
  recordings:
  - command: kubectl get pods -n shop
    output: |
      NAME                    READY   STATUS    RESTARTS   AGE
      auth-5c7b9d8f44-9qz7m   1/1     Running   0          40s
      auth-5c7b9d8f44-t6hlc   1/1     Running   0          25s
