format: 1
name: slow-payments
title: Payments is slow
level: advanced
briefing: 'You are on call for an online shop. It runs on Kubernetes, in the namespace shop: web serves the pages, and
  calls cart and payments. You have kubectl.'
alert:
  name: HighLatency
  service: payments
  priority: P2
  summary: The slowest 5% of payments take over 4 seconds. Release 1.15.0 of payments went out a few minutes ago.
events:
- after_seconds: 60
  kind: complaint
  text: 'A customer writes: paying took so long that I pressed the button twice.'
- after_seconds: 120
  kind: red_herring
  text: The payments team suspects that 1.15.0 uses more CPU than before.
- after_seconds: 240
  kind: update_request
  text: Support asks what to tell customers, and when they will next hear from you.
- after_seconds: 360
  kind: alert
  text: 'KubeDeploymentReplicasMismatch: payments has 1 of its 2 replicas.'
- after_seconds: 720
  kind: update_request
  text: 'The duty manager asks for an update: what is known, and what is being done?'
hints:
- text: Count the pods of payments that are running, and ask why.
  cost: 5
- text: The scheduler gives a reason for each of the three nodes. Read all three.
- text: node-2 was cordoned and never given back. Uncordon it.
  cost: 20
answer:
  culprit: Node node-2, which was left cordoned
  spellings:
  - cordon
  - cordoned
  - uncordon
  - node-2 unschedulable
  - SchedulingDisabled
  category: scheduling_capacity
  explanation: 'node-2 was cordoned and emptied for maintenance, and never uncordoned. The other worker has no room for
    a second pod of payments, so one pod carries all the traffic. ''Insufficient cpu'' and the fresh release are both
    loud, but the release asks for no more CPU than the last one did: half of the cluster is simply closed.'
misleads: true
good_path:
- kubectl get pods -o wide
- kubectl describe pods -l app=payments
- kubectl get nodes
- kubectl describe node node-2
- kubectl uncordon node-2
- kubectl get pods -o wide
staged: 'Recorded from a real Kubernetes control plane, on which each action was really applied. No container ran: the
  nodes'' and containers'' statuses, the kubelet''s events and every log line were staged by rules in the recorder. Objects
  are minutes old, as the lab was. The story, its alerts and its hints are model-written.'
actions:
- name: uncordon
  verdict: right
  why: The node is healthy, and has room for the waiting pod.
  commands:
  - kubectl uncordon node-2
  moves:
  - before: opening
    after: after-uncordon
    output: node/node-2 uncordoned
  - before: after-roll-back
    after: after-roll-back-and-uncordon
    output: node/node-2 uncordoned
  - before: after-scale-payments
    after: after-scale-payments-and-uncordon
    output: node/node-2 uncordoned
  - before: after-restart-payments
    after: after-restart-payments-and-uncordon
    output: node/node-2 uncordoned
- name: roll-back
  verdict: useless
  why: The earlier release asks for the same CPU, so its second pod waits too.
  commands:
  - kubectl set image deployment/payments app=registry.example.com/shop/payments:1.14.2 -n shop
  moves:
  - before: opening
    after: after-roll-back
    output: deployment.apps/payments image updated
- name: scale-payments
  verdict: useless
  why: More replicas only lengthen the queue of pods that have no node.
  commands:
  - kubectl scale deployment/payments --replicas=3 -n shop
  - kubectl scale deployment/payments --replicas=3..20 -n shop
  moves:
  - before: opening
    after: after-scale-payments
    output: deployment.apps/payments scaled
- name: restart-payments
  verdict: useless
  why: The new pods meet the same lack of room.
  commands:
  - kubectl rollout restart deployment/payments -n shop
  - kubectl delete pods -l app=payments -n shop
  moves:
  - before: opening
    after: after-restart-payments
    output: deployment.apps/payments restarted
- name: drain
  verdict: harmful
  why: node-1 was the only node that took pods, so the whole shop went down.
  commands:
  - kubectl drain node-1 --ignore-daemonsets
  moves:
  - before: opening
    after: after-drain
    output: |-
      node/node-1 cordoned
      evicting pod shop/web-6dd9c79496-tgkkx
      evicting pod shop/cart-6c4b67cff4-7c6zk
      evicting pod shop/cart-6c4b67cff4-82psb
      evicting pod shop/payments-766db8d4b5-9ghbg
      evicting pod shop/web-6dd9c79496-rgj6s
      pod/web-6dd9c79496-tgkkx evicted
      pod/payments-766db8d4b5-9ghbg evicted
      pod/web-6dd9c79496-rgj6s evicted
      pod/cart-6c4b67cff4-82psb evicted
      pod/cart-6c4b67cff4-7c6zk evicted
      node/node-1 drained
states:
- name: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          12m
      shop        pod/cart-6c4b67cff4-82psb       1/1     Running   0          31s
      shop        pod/payments-766db8d4b5-9ghbg   1/1     Running   0          16s
      shop        pod/payments-766db8d4b5-h7n6d   0/1     Pending   0          16s
      shop        pod/web-6dd9c79496-rgj6s        1/1     Running   0          31s
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          12m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           12m
      shop        deployment.apps/payments   1/2     2            1           13m
      shop        deployment.apps/web        2/2     2            2           12m

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       12m
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       12m
      shop        replicaset.apps/payments-54c9764458   0         0         0       13m
      shop        replicaset.apps/payments-654f786ddf   0         0         0       13m
      shop        replicaset.apps/payments-766db8d4b5   2         2         1       17s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       12m
      shop        replicaset.apps/web-6dd9c79496        2         2         2       12m

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   13m
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    12m
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    13m
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    12m

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.52:8080,10.244.1.8:8080    12m
      shop        endpoints/payments   10.244.1.54:8080                    13m
      shop        endpoints/web        10.244.1.13:8080,10.244.1.53:8080   12m

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.52    12m
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.54               13m
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.13,10.244.1.53   12m

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      13m

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION
                  node/control-1   Ready                      control-plane   13m   v1.34.3
                  node/node-1      Ready                      <none>          13m   v1.34.3
                  node/node-2      Ready,SchedulingDisabled   <none>          13m   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE   IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          12m   10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-82psb       1/1     Running   0          31s   10.244.1.52   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-766db8d4b5-9ghbg   1/1     Running   0          16s   10.244.1.54   node-1   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-h7n6d   0/1     Pending   0          16s   <none>        <none>   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/web-6dd9c79496-rgj6s        1/1     Running   0          31s   10.244.1.53   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          12m   10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           12m   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   1/2     2            1           13m   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           12m   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE   CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       12m   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       12m   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       13m   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       13m   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   2         2         1       17s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       12m   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       12m   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   13m   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    12m   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    13m   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    12m   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.52:8080,10.244.1.8:8080    12m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.54:8080                    13m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.13:8080,10.244.1.53:8080   12m   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.52    12m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.54               13m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.13,10.244.1.53   12m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      13m   <none>

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready                      control-plane   13m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready                      <none>          13m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready,SchedulingDisabled   <none>          13m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        30s         Normal    Scheduled           pod/web-6dd9c79496-rgj6s         Successfully assigned shop/web-6dd9c79496-rgj6s to node-1
      shop        23s         Warning   FailedScheduling    pod/payments-54c9764458-m5pjd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        16s         Warning   FailedScheduling    pod/payments-54c9764458-m5pjd    skip schedule deleting pod: shop/payments-54c9764458-m5pjd
      shop        30s         Normal    Scheduled           pod/cart-6c4b67cff4-82psb        Successfully assigned shop/cart-6c4b67cff4-82psb to node-1
      shop        15s         Normal    Scheduled           pod/payments-766db8d4b5-9ghbg    Successfully assigned shop/payments-766db8d4b5-9ghbg to node-1
      shop        15s         Warning   FailedScheduling    pod/payments-766db8d4b5-h7n6d    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        31s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-82psb
      shop        31s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-rgj6s
      shop        23s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-m5pjd
      shop        16s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-m5pjd
      shop        16s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-h7n6d
      shop        16s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        16s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        16s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-9ghbg
      shop        16s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-5zw22
  - command: kubectl get pod cart-6c4b67cff4-7c6zk -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:00:28Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-7c6zk
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 4dc74be2-d8f8-4f3d-949a-9dbc9e15429a
        resourceVersion: "2034"
        uid: 9ce0dfb6-65f1-4fa2-a65a-3b469ff5191f
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/cart:2.8.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 400m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-8qhqk
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        nodeName: node-1
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-8qhqk
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:00:29Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/cart:2.8.0
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:00:31Z"
        phase: Running
        podIP: 10.244.1.8
        podIPs:
        - ip: 10.244.1.8
        qosClass: Burstable
        startTime: "2027-01-01T03:00:31Z"
  - command: kubectl describe pod cart-6c4b67cff4-7c6zk -n shop
    output: |-
      Name:             cart-6c4b67cff4-7c6zk
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:00:31 +0000
      Labels:           app=cart
                        pod-template-hash=6c4b67cff4
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.8
      IPs:
        IP:           10.244.1.8
      Controlled By:  ReplicaSet/cart-6c4b67cff4
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:00:31 +0000
          Ready:          True
          Restart Count:  0
          Limits:
            memory:  512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-8qhqk (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-8qhqk:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:                      <none>
  - command: kubectl get pod cart-6c4b67cff4-82psb -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:12:36Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-82psb
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 4dc74be2-d8f8-4f3d-949a-9dbc9e15429a
        resourceVersion: "2083"
        uid: ad347d56-4dae-4418-a262-50e7ac1632f1
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/cart:2.8.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 400m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-mkssf
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        nodeName: node-1
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-mkssf
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:12:36Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/cart:2.8.0
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:12:37Z"
        phase: Running
        podIP: 10.244.1.52
        podIPs:
        - ip: 10.244.1.52
        qosClass: Burstable
        startTime: "2027-01-01T03:12:37Z"
  - command: kubectl describe pod cart-6c4b67cff4-82psb -n shop
    output: |-
      Name:             cart-6c4b67cff4-82psb
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:12:37 +0000
      Labels:           app=cart
                        pod-template-hash=6c4b67cff4
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.52
      IPs:
        IP:           10.244.1.52
      Controlled By:  ReplicaSet/cart-6c4b67cff4
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:12:37 +0000
          Ready:          True
          Restart Count:  0
          Limits:
            memory:  512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-mkssf (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-mkssf:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type    Reason     Age   From               Message
        ----    ------     ----  ----               -------
        Normal  Scheduled  32s   default-scheduler  Successfully assigned shop/cart-6c4b67cff4-82psb to node-1
  - command: kubectl get pod payments-766db8d4b5-9ghbg -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:12:51Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-9ghbg
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 91f147ce-c187-47ce-9c67-7bb2abc8bb64
        resourceVersion: "2142"
        uid: f86210b0-b063-4c61-b96d-36685131b6a0
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/payments:1.15.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 1500m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-ltrs8
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        nodeName: node-1
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-ltrs8
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:12:51Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.15.0
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:12:53Z"
        phase: Running
        podIP: 10.244.1.54
        podIPs:
        - ip: 10.244.1.54
        qosClass: Burstable
        startTime: "2027-01-01T03:12:53Z"
  - command: kubectl describe pod payments-766db8d4b5-9ghbg -n shop
    output: |-
      Name:             payments-766db8d4b5-9ghbg
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:12:53 +0000
      Labels:           app=payments
                        pod-template-hash=766db8d4b5
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.54
      IPs:
        IP:           10.244.1.54
      Controlled By:  ReplicaSet/payments-766db8d4b5
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.15.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:12:53 +0000
          Ready:          True
          Restart Count:  0
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-ltrs8 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-ltrs8:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type    Reason     Age   From               Message
        ----    ------     ----  ----               -------
        Normal  Scheduled  16s   default-scheduler  Successfully assigned shop/payments-766db8d4b5-9ghbg to node-1
  - command: kubectl get pod payments-766db8d4b5-h7n6d -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:12:51Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-h7n6d
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 91f147ce-c187-47ce-9c67-7bb2abc8bb64
        resourceVersion: "2132"
        uid: b35ec8c1-92ea-49c1-afbd-66f5d41a9d4c
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/payments:1.15.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 1500m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-rr88j
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-rr88j
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:12:51Z"
          message: '0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated
            taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption:
            0/3 nodes are available: 1 No preemption victims found for incoming pod, 2
            Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod payments-766db8d4b5-h7n6d -n shop
    output: |-
      Name:             payments-766db8d4b5-h7n6d
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             <none>
      Labels:           app=payments
                        pod-template-hash=766db8d4b5
      Annotations:      <none>
      Status:           Pending
      IP:
      IPs:              <none>
      Controlled By:    ReplicaSet/payments-766db8d4b5
      Containers:
        app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-rr88j (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-rr88j:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type     Reason            Age   From               Message
        ----     ------            ----  ----               -------
        Warning  FailedScheduling  17s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
  - command: kubectl get pod web-6dd9c79496-rgj6s -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:12:36Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-rgj6s
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 2e0aa2e7-debe-4b3d-82d2-f673a7f91801
        resourceVersion: "2084"
        uid: fec64ee9-9034-4005-86f1-6811d3719319
      spec:
        containers:
        - env:
          - name: CART_ADDR
            value: cart:80
          - name: PAYMENTS_ADDR
            value: payments:80
          envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/web:5.1.1
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 400m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-mdlrx
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        nodeName: node-1
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-mdlrx
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:12:36Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/web:5.1.1
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:12:37Z"
        phase: Running
        podIP: 10.244.1.53
        podIPs:
        - ip: 10.244.1.53
        qosClass: Burstable
        startTime: "2027-01-01T03:12:37Z"
  - command: kubectl describe pod web-6dd9c79496-rgj6s -n shop
    output: |-
      Name:             web-6dd9c79496-rgj6s
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:12:37 +0000
      Labels:           app=web
                        pod-template-hash=6dd9c79496
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.53
      IPs:
        IP:           10.244.1.53
      Controlled By:  ReplicaSet/web-6dd9c79496
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/web:5.1.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:12:37 +0000
          Ready:          True
          Restart Count:  0
          Limits:
            memory:  512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:
            CART_ADDR:      cart:80
            PAYMENTS_ADDR:  payments:80
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-mdlrx (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-mdlrx:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type    Reason     Age   From               Message
        ----    ------     ----  ----               -------
        Normal  Scheduled  32s   default-scheduler  Successfully assigned shop/web-6dd9c79496-rgj6s to node-1
  - command: kubectl get pod web-6dd9c79496-tgkkx -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:00:46Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-tgkkx
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 2e0aa2e7-debe-4b3d-82d2-f673a7f91801
        resourceVersion: "1487"
        uid: 8bfebae1-9dcc-4000-b8c0-a47b50141a61
      spec:
        containers:
        - env:
          - name: CART_ADDR
            value: cart:80
          - name: PAYMENTS_ADDR
            value: payments:80
          envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/web:5.1.1
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 400m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-2llg8
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        nodeName: node-1
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-2llg8
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:00:46Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/web:5.1.1
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:00:47Z"
        phase: Running
        podIP: 10.244.1.13
        podIPs:
        - ip: 10.244.1.13
        qosClass: Burstable
        startTime: "2027-01-01T03:00:47Z"
  - command: kubectl describe pod web-6dd9c79496-tgkkx -n shop
    output: |-
      Name:             web-6dd9c79496-tgkkx
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:00:47 +0000
      Labels:           app=web
                        pod-template-hash=6dd9c79496
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.13
      IPs:
        IP:           10.244.1.13
      Controlled By:  ReplicaSet/web-6dd9c79496
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/web:5.1.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:00:47 +0000
          Ready:          True
          Restart Count:  0
          Limits:
            memory:  512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:
            CART_ADDR:      cart:80
            PAYMENTS_ADDR:  payments:80
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-2llg8 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-2llg8:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:                      <none>
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 2.8.0
        creationTimestamp: "2027-01-01T03:00:15Z"
        generation: 3
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "2091"
        uid: 0006e593-58c7-489b-86f5-788e49ee46da
      spec:
        progressDeadlineSeconds: 600
        replicas: 2
        revisionHistoryLimit: 10
        selector:
          matchLabels:
            app: cart
        strategy:
          type: Recreate
        template:
          metadata:
            labels:
              app: cart
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/cart:2.8.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 400m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 2
        conditions:
        - lastTransitionTime: "2027-01-01T03:00:15Z"
          lastUpdateTime: "2027-01-01T03:00:31Z"
          message: ReplicaSet "cart-6c4b67cff4" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        - lastTransitionTime: "2027-01-01T03:12:37Z"
          lastUpdateTime: "2027-01-01T03:12:37Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        observedGeneration: 3
        readyReplicas: 2
        replicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment cart -n shop
    output: |-
      Name:               cart
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 03:00:15 +0000
      Labels:             app=cart
      Annotations:        deployment.kubernetes.io/revision: 2
                          kubernetes.io/change-cause: release 2.8.0
      Selector:           app=cart
      Replicas:           2 desired | 2 updated | 2 total | 2 available | 0 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:  app=cart
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.8.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Conditions:
        Type           Status  Reason
        ----           ------  ------
        Progressing    True    NewReplicaSetAvailable
        Available      True    MinimumReplicasAvailable
      OldReplicaSets:  cart-5cdd9c8b7c (0/0 replicas created)
      NewReplicaSet:   cart-6c4b67cff4 (2/2 replicas created)
      Events:          <none>
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 5
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "2146"
        uid: 78347d66-ebf7-476d-a412-507505f31f30
      spec:
        progressDeadlineSeconds: 600
        replicas: 2
        revisionHistoryLimit: 10
        selector:
          matchLabels:
            app: payments
        strategy:
          type: Recreate
        template:
          metadata:
            labels:
              app: payments
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.15.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: "2027-01-01T03:12:44Z"
          lastUpdateTime: "2027-01-01T03:12:44Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T02:59:57Z"
          lastUpdateTime: "2027-01-01T03:12:54Z"
          message: ReplicaSet "payments-766db8d4b5" is progressing.
          reason: ReplicaSetUpdated
          status: "True"
          type: Progressing
        observedGeneration: 5
        readyReplicas: 1
        replicas: 2
        unavailableReplicas: 1
        updatedReplicas: 2
  - command: kubectl describe deployment payments -n shop
    output: |-
      Name:               payments
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:57 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 3
                          kubernetes.io/change-cause: release 1.15.0
      Selector:           app=payments
      Replicas:           2 desired | 2 updated | 2 total | 1 available | 1 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:  app=payments
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Conditions:
        Type           Status  Reason
        ----           ------  ------
        Available      False   MinimumReplicasUnavailable
        Progressing    True    ReplicaSetUpdated
      OldReplicaSets:  payments-654f786ddf (0/0 replicas created), payments-54c9764458 (0/0 replicas created)
      NewReplicaSet:   payments-766db8d4b5 (2/2 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  18s   deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  18s   deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 5.1.1
        creationTimestamp: "2027-01-01T03:00:38Z"
        generation: 3
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "2092"
        uid: 22d59f8c-5f0d-4b53-b954-817bbf61ba08
      spec:
        progressDeadlineSeconds: 600
        replicas: 2
        revisionHistoryLimit: 10
        selector:
          matchLabels:
            app: web
        strategy:
          rollingUpdate:
            maxSurge: 25%
            maxUnavailable: 25%
          type: RollingUpdate
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
            - env:
              - name: CART_ADDR
                value: cart:80
              - name: PAYMENTS_ADDR
                value: payments:80
              envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/web:5.1.1
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 400m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 2
        conditions:
        - lastTransitionTime: "2027-01-01T03:00:38Z"
          lastUpdateTime: "2027-01-01T03:00:48Z"
          message: ReplicaSet "web-6dd9c79496" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        - lastTransitionTime: "2027-01-01T03:12:37Z"
          lastUpdateTime: "2027-01-01T03:12:37Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        observedGeneration: 3
        readyReplicas: 2
        replicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment web -n shop
    output: |-
      Name:                   web
      Namespace:              shop
      CreationTimestamp:      Fri, 01 Jan 2027 03:00:38 +0000
      Labels:                 app=web
      Annotations:            deployment.kubernetes.io/revision: 2
                              kubernetes.io/change-cause: release 5.1.1
      Selector:               app=web
      Replicas:               2 desired | 2 updated | 2 total | 2 available | 0 unavailable
      StrategyType:           RollingUpdate
      MinReadySeconds:        0
      RollingUpdateStrategy:  25% max unavailable, 25% max surge
      Pod Template:
        Labels:  app=web
        Containers:
         app:
          Image:      registry.example.com/shop/web:5.1.1
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:
            CART_ADDR:      cart:80
            PAYMENTS_ADDR:  payments:80
          Mounts:           <none>
        Volumes:            <none>
        Node-Selectors:     <none>
        Tolerations:        <none>
      Conditions:
        Type           Status  Reason
        ----           ------  ------
        Progressing    True    NewReplicaSetAvailable
        Available      True    MinimumReplicasAvailable
      OldReplicaSets:  web-5c77b6cfbf (0/0 replicas created)
      NewReplicaSet:   web-6dd9c79496 (2/2 replicas created)
      Events:          <none>
  - command: kubectl get replicaset cart-5cdd9c8b7c -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "1"
          kubernetes.io/change-cause: release 2.7.4
        creationTimestamp: "2027-01-01T03:00:15Z"
        generation: 2
        labels:
          app: cart
          pod-template-hash: 5cdd9c8b7c
        name: cart-5cdd9c8b7c
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 0006e593-58c7-489b-86f5-788e49ee46da
        resourceVersion: "2031"
        uid: 646dde4b-371e-40e4-9395-62a937611bb6
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: cart
            pod-template-hash: 5cdd9c8b7c
        template:
          metadata:
            labels:
              app: cart
              pod-template-hash: 5cdd9c8b7c
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/cart:2.7.4
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 400m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        observedGeneration: 2
        replicas: 0
  - command: kubectl describe replicaset cart-5cdd9c8b7c -n shop
    output: |-
      Name:           cart-5cdd9c8b7c
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=5cdd9c8b7c
      Labels:         app=cart
                      pod-template-hash=5cdd9c8b7c
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 1
                      kubernetes.io/change-cause: release 2.7.4
      Controlled By:  Deployment/cart
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=cart
                 pod-template-hash=5cdd9c8b7c
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.7.4
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Events:              <none>
  - command: kubectl get replicaset cart-6c4b67cff4 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 2.8.0
        creationTimestamp: "2027-01-01T03:00:28Z"
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 0006e593-58c7-489b-86f5-788e49ee46da
        resourceVersion: "2087"
        uid: 4dc74be2-d8f8-4f3d-949a-9dbc9e15429a
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: cart
            pod-template-hash: 6c4b67cff4
        template:
          metadata:
            labels:
              app: cart
              pod-template-hash: 6c4b67cff4
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/cart:2.8.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 400m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 2
        fullyLabeledReplicas: 2
        observedGeneration: 1
        readyReplicas: 2
        replicas: 2
  - command: kubectl describe replicaset cart-6c4b67cff4 -n shop
    output: |-
      Name:           cart-6c4b67cff4
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=6c4b67cff4
      Labels:         app=cart
                      pod-template-hash=6c4b67cff4
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 2
                      kubernetes.io/change-cause: release 2.8.0
      Controlled By:  Deployment/cart
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=cart
                 pod-template-hash=6c4b67cff4
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.8.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Events:
        Type    Reason            Age   From                   Message
        ----    ------            ----  ----                   -------
        Normal  SuccessfulCreate  34s   replicaset-controller  Created pod: cart-6c4b67cff4-82psb
  - command: kubectl get replicaset payments-54c9764458 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 1.14.2
        creationTimestamp: "2027-01-01T03:00:05Z"
        generation: 2
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "2123"
        uid: 133b63e3-d582-4306-94e3-3ba9f12f405d
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 54c9764458
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 54c9764458
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.14.2
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        observedGeneration: 2
        replicas: 0
  - command: kubectl describe replicaset payments-54c9764458 -n shop
    output: |-
      Name:           payments-54c9764458
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=54c9764458
      Labels:         app=payments
                      pod-template-hash=54c9764458
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 2
                      kubernetes.io/change-cause: release 1.14.2
      Controlled By:  Deployment/payments
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=payments
                 pod-template-hash=54c9764458
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Events:
        Type    Reason            Age   From                   Message
        ----    ------            ----  ----                   -------
        Normal  SuccessfulCreate  26s   replicaset-controller  Created pod: payments-54c9764458-m5pjd
        Normal  SuccessfulDelete  19s   replicaset-controller  Deleted pod: payments-54c9764458-5zw22
        Normal  SuccessfulDelete  19s   replicaset-controller  Deleted pod: payments-54c9764458-m5pjd
  - command: kubectl get replicaset payments-654f786ddf -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "1"
          kubernetes.io/change-cause: release 1.14.1
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 2
        labels:
          app: payments
          pod-template-hash: 654f786ddf
        name: payments-654f786ddf
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "256"
        uid: 7c9ff5b4-9510-4148-a9d1-accd3e53ffeb
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 654f786ddf
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 654f786ddf
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.14.1
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        observedGeneration: 2
        replicas: 0
  - command: kubectl describe replicaset payments-654f786ddf -n shop
    output: |-
      Name:           payments-654f786ddf
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=654f786ddf
      Labels:         app=payments
                      pod-template-hash=654f786ddf
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 1
                      kubernetes.io/change-cause: release 1.14.1
      Controlled By:  Deployment/payments
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=payments
                 pod-template-hash=654f786ddf
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.1
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Events:              <none>
  - command: kubectl get replicaset payments-766db8d4b5 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:12:51Z"
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "2145"
        uid: 91f147ce-c187-47ce-9c67-7bb2abc8bb64
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 766db8d4b5
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 766db8d4b5
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.15.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 1
        fullyLabeledReplicas: 2
        observedGeneration: 1
        readyReplicas: 1
        replicas: 2
  - command: kubectl describe replicaset payments-766db8d4b5 -n shop
    output: |-
      Name:           payments-766db8d4b5
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=766db8d4b5
      Labels:         app=payments
                      pod-template-hash=766db8d4b5
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: release 1.15.0
      Controlled By:  Deployment/payments
      Replicas:       2 current / 2 desired
      Pods Status:    1 Running / 1 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=payments
                 pod-template-hash=766db8d4b5
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Events:
        Type    Reason            Age   From                   Message
        ----    ------            ----  ----                   -------
        Normal  SuccessfulCreate  19s   replicaset-controller  Created pod: payments-766db8d4b5-9ghbg
        Normal  SuccessfulCreate  19s   replicaset-controller  Created pod: payments-766db8d4b5-h7n6d
  - command: kubectl get replicaset web-5c77b6cfbf -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "3"
          deployment.kubernetes.io/revision: "1"
          kubernetes.io/change-cause: release 5.1.0
        creationTimestamp: "2027-01-01T03:00:38Z"
        generation: 3
        labels:
          app: web
          pod-template-hash: 5c77b6cfbf
        name: web-5c77b6cfbf
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: web
          uid: 22d59f8c-5f0d-4b53-b954-817bbf61ba08
        resourceVersion: "446"
        uid: ff8f3cf8-1787-4b57-a0f8-0b70ea1ed5e2
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: web
            pod-template-hash: 5c77b6cfbf
        template:
          metadata:
            labels:
              app: web
              pod-template-hash: 5c77b6cfbf
          spec:
            containers:
            - env:
              - name: CART_ADDR
                value: cart:80
              - name: PAYMENTS_ADDR
                value: payments:80
              envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/web:5.1.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 400m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        observedGeneration: 3
        replicas: 0
  - command: kubectl describe replicaset web-5c77b6cfbf -n shop
    output: |-
      Name:           web-5c77b6cfbf
      Namespace:      shop
      Selector:       app=web,pod-template-hash=5c77b6cfbf
      Labels:         app=web
                      pod-template-hash=5c77b6cfbf
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 3
                      deployment.kubernetes.io/revision: 1
                      kubernetes.io/change-cause: release 5.1.0
      Controlled By:  Deployment/web
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=web
                 pod-template-hash=5c77b6cfbf
        Containers:
         app:
          Image:      registry.example.com/shop/web:5.1.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:
            CART_ADDR:      cart:80
            PAYMENTS_ADDR:  payments:80
          Mounts:           <none>
        Volumes:            <none>
        Node-Selectors:     <none>
        Tolerations:        <none>
      Events:               <none>
  - command: kubectl get replicaset web-6dd9c79496 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "3"
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 5.1.1
        creationTimestamp: "2027-01-01T03:00:45Z"
        generation: 2
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: web
          uid: 22d59f8c-5f0d-4b53-b954-817bbf61ba08
        resourceVersion: "2090"
        uid: 2e0aa2e7-debe-4b3d-82d2-f673a7f91801
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: web
            pod-template-hash: 6dd9c79496
        template:
          metadata:
            labels:
              app: web
              pod-template-hash: 6dd9c79496
          spec:
            containers:
            - env:
              - name: CART_ADDR
                value: cart:80
              - name: PAYMENTS_ADDR
                value: payments:80
              envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/web:5.1.1
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 400m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 2
        fullyLabeledReplicas: 2
        observedGeneration: 2
        readyReplicas: 2
        replicas: 2
  - command: kubectl describe replicaset web-6dd9c79496 -n shop
    output: |-
      Name:           web-6dd9c79496
      Namespace:      shop
      Selector:       app=web,pod-template-hash=6dd9c79496
      Labels:         app=web
                      pod-template-hash=6dd9c79496
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 3
                      deployment.kubernetes.io/revision: 2
                      kubernetes.io/change-cause: release 5.1.1
      Controlled By:  Deployment/web
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=web
                 pod-template-hash=6dd9c79496
        Containers:
         app:
          Image:      registry.example.com/shop/web:5.1.1
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:
            CART_ADDR:      cart:80
            PAYMENTS_ADDR:  payments:80
          Mounts:           <none>
        Volumes:            <none>
        Node-Selectors:     <none>
        Tolerations:        <none>
      Events:
        Type    Reason            Age   From                   Message
        ----    ------            ----  ----                   -------
        Normal  SuccessfulCreate  34s   replicaset-controller  Created pod: web-6dd9c79496-rgj6s
  - command: kubectl get service cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2027-01-01T03:00:15Z"
        name: cart
        namespace: shop
        resourceVersion: "1489"
        uid: bbdd3927-0dfa-478c-99f3-9afa581b9f17
      spec:
        clusterIP: 10.96.4.22
        clusterIPs:
        - 10.96.4.22
        internalTrafficPolicy: Cluster
        ipFamilies:
        - IPv4
        ipFamilyPolicy: SingleStack
        ports:
        - port: 80
          protocol: TCP
          targetPort: 8080
        selector:
          app: cart
        sessionAffinity: None
        type: ClusterIP
      status:
        loadBalancer: {}
  - command: kubectl describe service cart -n shop
    output: |-
      Name:                     cart
      Namespace:                shop
      Labels:                   <none>
      Annotations:              <none>
      Selector:                 app=cart
      Type:                     ClusterIP
      IP Family Policy:         SingleStack
      IP Families:              IPv4
      IP:                       10.96.4.22
      IPs:                      10.96.4.22
      Port:                     <unset>  80/TCP
      TargetPort:               8080/TCP
      Endpoints:                10.244.1.8:8080,10.244.1.52:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get service payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2027-01-01T02:59:57Z"
        name: payments
        namespace: shop
        resourceVersion: "217"
        uid: 9e539b10-1012-4010-8570-9cb64497350a
      spec:
        clusterIP: 10.96.4.31
        clusterIPs:
        - 10.96.4.31
        internalTrafficPolicy: Cluster
        ipFamilies:
        - IPv4
        ipFamilyPolicy: SingleStack
        ports:
        - port: 80
          protocol: TCP
          targetPort: 8080
        selector:
          app: payments
        sessionAffinity: None
        type: ClusterIP
      status:
        loadBalancer: {}
  - command: kubectl describe service payments -n shop
    output: |-
      Name:                     payments
      Namespace:                shop
      Labels:                   <none>
      Annotations:              <none>
      Selector:                 app=payments
      Type:                     ClusterIP
      IP Family Policy:         SingleStack
      IP Families:              IPv4
      IP:                       10.96.4.31
      IPs:                      10.96.4.31
      Port:                     <unset>  80/TCP
      TargetPort:               8080/TCP
      Endpoints:                10.244.1.54:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get service web -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2027-01-01T03:00:38Z"
        name: web
        namespace: shop
        resourceVersion: "366"
        uid: ba8cc1f5-082b-43c5-97da-8050263d985a
      spec:
        clusterIP: 10.96.4.13
        clusterIPs:
        - 10.96.4.13
        internalTrafficPolicy: Cluster
        ipFamilies:
        - IPv4
        ipFamilyPolicy: SingleStack
        ports:
        - port: 80
          protocol: TCP
          targetPort: 8080
        selector:
          app: web
        sessionAffinity: None
        type: ClusterIP
      status:
        loadBalancer: {}
  - command: kubectl describe service web -n shop
    output: |-
      Name:                     web
      Namespace:                shop
      Labels:                   <none>
      Annotations:              <none>
      Selector:                 app=web
      Type:                     ClusterIP
      IP Family Policy:         SingleStack
      IP Families:              IPv4
      IP:                       10.96.4.13
      IPs:                      10.96.4.13
      Port:                     <unset>  80/TCP
      TargetPort:               8080/TCP
      Endpoints:                10.244.1.13:8080,10.244.1.53:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2027-01-01T03:00:16Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: cart
        namespace: shop
        resourceVersion: "2085"
        uid: fb9becd5-3b89-42b0-9fe5-3896e31aaade
      subsets:
      - addresses:
        - ip: 10.244.1.52
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-82psb
            namespace: shop
            uid: ad347d56-4dae-4418-a262-50e7ac1632f1
        - ip: 10.244.1.8
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-7c6zk
            namespace: shop
            uid: 9ce0dfb6-65f1-4fa2-a65a-3b469ff5191f
        ports:
        - port: 8080
          protocol: TCP
  - command: kubectl describe endpoints cart -n shop
    output: |-
      Name:         cart
      Namespace:    shop
      Labels:       endpoints.kubernetes.io/managed-by=endpoint-controller
      Annotations:  <none>
      Subsets:
        Addresses:          10.244.1.52,10.244.1.8
        NotReadyAddresses:  <none>
        Ports:
          Name     Port  Protocol
          ----     ----  --------
          <unset>  8080  TCP

      Events:  <none>
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2027-01-01T02:59:57Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "2143"
        uid: 59a1b064-8c20-4d04-961a-b19f015fe4a6
      subsets:
      - addresses:
        - ip: 10.244.1.54
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-9ghbg
            namespace: shop
            uid: f86210b0-b063-4c61-b96d-36685131b6a0
        ports:
        - port: 8080
          protocol: TCP
  - command: kubectl describe endpoints payments -n shop
    output: |-
      Name:         payments
      Namespace:    shop
      Labels:       endpoints.kubernetes.io/managed-by=endpoint-controller
      Annotations:  <none>
      Subsets:
        Addresses:          10.244.1.54
        NotReadyAddresses:  <none>
        Ports:
          Name     Port  Protocol
          ----     ----  --------
          <unset>  8080  TCP

      Events:  <none>
  - command: kubectl get endpoints web -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2027-01-01T03:00:38Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: web
        namespace: shop
        resourceVersion: "2088"
        uid: d9705832-e229-4209-80e0-075d2d6b987b
      subsets:
      - addresses:
        - ip: 10.244.1.13
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-6dd9c79496-tgkkx
            namespace: shop
            uid: 8bfebae1-9dcc-4000-b8c0-a47b50141a61
        - ip: 10.244.1.53
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-6dd9c79496-rgj6s
            namespace: shop
            uid: fec64ee9-9034-4005-86f1-6811d3719319
        ports:
        - port: 8080
          protocol: TCP
  - command: kubectl describe endpoints web -n shop
    output: |-
      Name:         web
      Namespace:    shop
      Labels:       endpoints.kubernetes.io/managed-by=endpoint-controller
      Annotations:  <none>
      Subsets:
        Addresses:          10.244.1.13,10.244.1.53
        NotReadyAddresses:  <none>
        Ports:
          Name     Port  Protocol
          ----     ----  --------
          <unset>  8080  TCP

      Events:  <none>
  - command: kubectl get ingress shop -n shop -o yaml
    output: |-
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        creationTimestamp: "2027-01-01T02:59:55Z"
        generation: 1
        name: shop
        namespace: shop
        resourceVersion: "210"
        uid: e2703042-d502-451e-b029-1edd0c328d7f
      spec:
        rules:
        - host: shop.example.com
          http:
            paths:
            - backend:
                service:
                  name: web
                  port:
                    number: 80
              path: /
              pathType: Prefix
      status:
        loadBalancer: {}
  - command: kubectl describe ingress shop -n shop
    output: |-
      Name:             shop
      Labels:           <none>
      Namespace:        shop
      Address:
      Ingress Class:    <none>
      Default backend:  <default>
      Rules:
        Host              Path  Backends
        ----              ----  --------
        shop.example.com
                          /   web:80 (10.244.1.13:8080,10.244.1.53:8080)
      Annotations:        <none>
      Events:             <none>
  - command: kubectl get configmap shop-settings -n shop -o yaml
    output: |-
      apiVersion: v1
      data:
        CURRENCY: EUR
        LOG_LEVEL: info
      kind: ConfigMap
      metadata:
        creationTimestamp: "2027-01-01T02:59:55Z"
        name: shop-settings
        namespace: shop
        resourceVersion: "209"
        uid: d8077be4-6c9e-4bb5-8b93-980620f6c845
  - command: kubectl describe configmap shop-settings -n shop
    output: |-
      Name:         shop-settings
      Namespace:    shop
      Labels:       <none>
      Annotations:  <none>

      Data
      ====
      CURRENCY:
      ----
      EUR

      LOG_LEVEL:
      ----
      info


      BinaryData
      ====

      Events:  <none>
  - command: kubectl get node control-1 -o yaml
    output: |-
      apiVersion: v1
      kind: Node
      metadata:
        creationTimestamp: "2027-01-01T02:59:54Z"
        labels:
          kubernetes.io/hostname: control-1
          kubernetes.io/os: linux
          node-role.kubernetes.io/control-plane: ""
        name: control-1
        resourceVersion: "205"
        uid: 2f73b316-3352-4f45-9f58-908301129fc8
      spec:
        taints:
        - effect: NoSchedule
          key: node-role.kubernetes.io/control-plane
      status:
        allocatable:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        capacity:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        conditions:
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          message: kubelet is posting ready status
          reason: KubeletReady
          status: "True"
          type: Ready
        daemonEndpoints:
          kubeletEndpoint:
            Port: 0
        nodeInfo:
          architecture: amd64
          bootID: ""
          containerRuntimeVersion: containerd://2.1.0
          kernelVersion: ""
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: ""
          systemUUID: ""
  - command: kubectl describe node control-1
    output: |-
      Name:               control-1
      Roles:              control-plane
      Labels:             kubernetes.io/hostname=control-1
                          kubernetes.io/os=linux
                          node-role.kubernetes.io/control-plane=
      Annotations:        <none>
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:54 +0000
      Taints:             node-role.kubernetes.io/control-plane:NoSchedule
      Unschedulable:      false
      Lease:              Failed to get lease: leases.coordination.k8s.io "control-1" not found
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientPID
        Ready            True    Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
      Capacity:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      Allocatable:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      System Info:
        Machine ID:
        System UUID:
        Boot ID:
        Kernel Version:
        OS Image:
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (0 in total)
        Namespace                   Name    CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----    ------------  ----------  ---------------  -------------  ---
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests  Limits
        --------           --------  ------
        cpu                0 (0%)    0 (0%)
        memory             0 (0%)    0 (0%)
        ephemeral-storage  0 (0%)    0 (0%)
      Events:              <none>
  - command: kubectl get node node-1 -o yaml
    output: |-
      apiVersion: v1
      kind: Node
      metadata:
        creationTimestamp: "2027-01-01T02:59:54Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-1
          kubernetes.io/os: linux
        name: node-1
        resourceVersion: "206"
        uid: d591492a-3129-440d-85c2-a44b835224ab
      spec: {}
      status:
        allocatable:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        capacity:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        conditions:
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          message: kubelet is posting ready status
          reason: KubeletReady
          status: "True"
          type: Ready
        daemonEndpoints:
          kubeletEndpoint:
            Port: 0
        nodeInfo:
          architecture: amd64
          bootID: ""
          containerRuntimeVersion: containerd://2.1.0
          kernelVersion: ""
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: ""
          systemUUID: ""
  - command: kubectl describe node node-1
    output: |-
      Name:               node-1
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-1
                          kubernetes.io/os=linux
      Annotations:        <none>
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:54 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:              Failed to get lease: leases.coordination.k8s.io "node-1" not found
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientPID
        Ready            True    Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
      Capacity:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      Allocatable:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      System Info:
        Machine ID:
        System UUID:
        Boot ID:
        Kernel Version:
        OS Image:
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (5 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7c6zk        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     12m
        shop                        cart-6c4b67cff4-82psb        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     35s
        shop                        payments-766db8d4b5-9ghbg    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     20s
        shop                        web-6dd9c79496-rgj6s         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     35s
        shop                        web-6dd9c79496-tgkkx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     12m
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests      Limits
        --------           --------      ------
        cpu                3100m (77%)   0 (0%)
        memory             1280Mi (15%)  2560Mi (31%)
        ephemeral-storage  0 (0%)        0 (0%)
      Events:              <none>
  - command: kubectl get node node-2 -o yaml
    output: |-
      apiVersion: v1
      kind: Node
      metadata:
        creationTimestamp: "2027-01-01T02:59:54Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "2056"
        uid: 6598c204-e827-4403-88db-fc1247fdf399
      spec:
        unschedulable: true
      status:
        allocatable:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        capacity:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        conditions:
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          message: kubelet is posting ready status
          reason: KubeletReady
          status: "True"
          type: Ready
        daemonEndpoints:
          kubeletEndpoint:
            Port: 0
        nodeInfo:
          architecture: amd64
          bootID: ""
          containerRuntimeVersion: containerd://2.1.0
          kernelVersion: ""
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: ""
          systemUUID: ""
  - command: kubectl describe node node-2
    output: |-
      Name:               node-2
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-2
                          kubernetes.io/os=linux
      Annotations:        <none>
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:54 +0000
      Taints:             <none>
      Unschedulable:      true
      Lease:              Failed to get lease: leases.coordination.k8s.io "node-2" not found
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientPID
        Ready            True    Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
      Capacity:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      Allocatable:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      System Info:
        Machine ID:
        System UUID:
        Boot ID:
        Kernel Version:
        OS Image:
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (0 in total)
        Namespace                   Name    CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----    ------------  ----------  ---------------  -------------  ---
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests  Limits
        --------           --------  ------
        cpu                0 (0%)    0 (0%)
        memory             0 (0%)    0 (0%)
        ephemeral-storage  0 (0%)    0 (0%)
      Events:              <none>
  - command: kubectl rollout history deployment/cart -n shop
    output: |-
      deployment.apps/cart
      REVISION  CHANGE-CAUSE
      1         release 2.7.4
      2         release 2.8.0
  - command: kubectl rollout status deployment/cart -n shop --watch=false
    output: deployment "cart" successfully rolled out
  - command: kubectl rollout history deployment/cart -n shop --revision=1
    output: |-
      deployment.apps/cart with revision #1
      Pod Template:
        Labels:       app=cart
              pod-template-hash=5cdd9c8b7c
        Annotations:  kubernetes.io/change-cause: release 2.7.4
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.7.4
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:   512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings     ConfigMap       Optional: false
          Environment:        <none>
          Mounts:     <none>
        Volumes:      <none>
        Node-Selectors:       <none>
        Tolerations:  <none>
  - command: kubectl rollout history deployment/cart -n shop --revision=2
    output: |-
      deployment.apps/cart with revision #2
      Pod Template:
        Labels:       app=cart
              pod-template-hash=6c4b67cff4
        Annotations:  kubernetes.io/change-cause: release 2.8.0
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.8.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:   512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings     ConfigMap       Optional: false
          Environment:        <none>
          Mounts:     <none>
        Volumes:      <none>
        Node-Selectors:       <none>
        Tolerations:  <none>
  - command: kubectl rollout history deployment/payments -n shop
    output: |-
      deployment.apps/payments
      REVISION  CHANGE-CAUSE
      1         release 1.14.1
      2         release 1.14.2
      3         release 1.15.0
  - command: kubectl rollout status deployment/payments -n shop --watch=false
    output: 'Waiting for deployment "payments" rollout to finish: 1 of 2 updated replicas are available...'
  - command: kubectl rollout history deployment/payments -n shop --revision=1
    output: |-
      deployment.apps/payments with revision #1
      Pod Template:
        Labels:       app=payments
              pod-template-hash=654f786ddf
        Annotations:  kubernetes.io/change-cause: release 1.14.1
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.1
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:   512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings     ConfigMap       Optional: false
          Environment:        <none>
          Mounts:     <none>
        Volumes:      <none>
        Node-Selectors:       <none>
        Tolerations:  <none>
  - command: kubectl rollout history deployment/payments -n shop --revision=2
    output: |-
      deployment.apps/payments with revision #2
      Pod Template:
        Labels:       app=payments
              pod-template-hash=54c9764458
        Annotations:  kubernetes.io/change-cause: release 1.14.2
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:   512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings     ConfigMap       Optional: false
          Environment:        <none>
          Mounts:     <none>
        Volumes:      <none>
        Node-Selectors:       <none>
        Tolerations:  <none>
  - command: kubectl rollout history deployment/payments -n shop --revision=3
    output: |-
      deployment.apps/payments with revision #3
      Pod Template:
        Labels:       app=payments
              pod-template-hash=766db8d4b5
        Annotations:  kubernetes.io/change-cause: release 1.15.0
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:   512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings     ConfigMap       Optional: false
          Environment:        <none>
          Mounts:     <none>
        Volumes:      <none>
        Node-Selectors:       <none>
        Tolerations:  <none>
  - command: kubectl rollout history deployment/web -n shop
    output: |-
      deployment.apps/web
      REVISION  CHANGE-CAUSE
      1         release 5.1.0
      2         release 5.1.1
  - command: kubectl rollout status deployment/web -n shop --watch=false
    output: deployment "web" successfully rolled out
  - command: kubectl rollout history deployment/web -n shop --revision=1
    output: |-
      deployment.apps/web with revision #1
      Pod Template:
        Labels:       app=web
              pod-template-hash=5c77b6cfbf
        Annotations:  kubernetes.io/change-cause: release 5.1.0
        Containers:
         app:
          Image:      registry.example.com/shop/web:5.1.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:   512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings     ConfigMap       Optional: false
          Environment:
            CART_ADDR:        cart:80
            PAYMENTS_ADDR:    payments:80
          Mounts:     <none>
        Volumes:      <none>
        Node-Selectors:       <none>
        Tolerations:  <none>
  - command: kubectl rollout history deployment/web -n shop --revision=2
    output: |-
      deployment.apps/web with revision #2
      Pod Template:
        Labels:       app=web
              pod-template-hash=6dd9c79496
        Annotations:  kubernetes.io/change-cause: release 5.1.1
        Containers:
         app:
          Image:      registry.example.com/shop/web:5.1.1
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:   512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings     ConfigMap       Optional: false
          Environment:
            CART_ADDR:        cart:80
            PAYMENTS_ADDR:    payments:80
          Mounts:     <none>
        Volumes:      <none>
        Node-Selectors:       <none>
        Tolerations:  <none>
  - command: kubectl get namespaces,configmaps,secrets,serviceaccounts,statefulsets,daemonsets,jobs,cronjobs,horizontalpodautoscalers,poddisruptionbudgets,networkpolicies,resourcequotas,limitranges,persistentvolumeclaims,persistentvolumes
      -A
    output: |-
      NAME                        STATUS   AGE
      namespace/default           Active   89s
      namespace/kube-node-lease   Active   88s
      namespace/kube-public       Active   89s
      namespace/kube-system       Active   89s
      namespace/shop              Active   65s

      NAMESPACE     NAME                                                             DATA   AGE
      kube-system   configmap/kube-apiserver-legacy-service-account-token-tracking   1      89s
      shop          configmap/shop-settings                                          2      64s

      NAMESPACE         NAME                     SECRETS   AGE
      default           serviceaccount/default   0         74s
      kube-node-lease   serviceaccount/default   0         73s
      kube-public       serviceaccount/default   0         73s
      kube-system       serviceaccount/default   0         73s
      shop              serviceaccount/default   0         66s
  - command: kubectl version
    output: |-
      Client Version: v1.34.3
      Kustomize Version: v5.7.1
      Server Version: v1.34.3
  - command: kubectl config current-context
    output: lab
  - command: kubectl top pods
    output: 'error: Metrics API not available'
  - command: kubectl logs cart-6c4b67cff4-7c6zk -n shop
    output: |-
      2027-01-01T03:13:03Z INFO starting cart 2.8.0
      2027-01-01T03:13:04Z INFO listening on :8080
      2027-01-01T03:13:05Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:06Z INFO POST /cart 200 18ms
      2027-01-01T03:13:07Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:08Z INFO POST /cart 200 18ms
      2027-01-01T03:13:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:10Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-7c6zk -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-7c6zk" not found'
  - command: kubectl logs cart-6c4b67cff4-82psb -n shop
    output: |-
      2027-01-01T03:13:03Z INFO starting cart 2.8.0
      2027-01-01T03:13:04Z INFO listening on :8080
      2027-01-01T03:13:05Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:06Z INFO POST /cart 200 18ms
      2027-01-01T03:13:07Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:08Z INFO POST /cart 200 18ms
      2027-01-01T03:13:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:10Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-82psb -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-82psb" not found'
  - command: kubectl logs payments-766db8d4b5-9ghbg -n shop
    output: |-
      2027-01-01T03:13:05Z INFO starting payments 1.15.0
      2027-01-01T03:13:06Z INFO loading the fraud rules into memory
      2027-01-01T03:13:07Z INFO listening on :8080
      2027-01-01T03:13:08Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:13:09Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:13:10Z WARN all 32 workers are busy, and requests are queueing
  - command: kubectl logs payments-766db8d4b5-9ghbg -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-766db8d4b5-9ghbg" not
      found'
  - command: kubectl logs payments-766db8d4b5-h7n6d -n shop
  - command: kubectl logs web-6dd9c79496-rgj6s -n shop
    output: |-
      2027-01-01T03:13:00Z INFO starting web 5.1.1
      2027-01-01T03:13:01Z INFO listening on :8080
      2027-01-01T03:13:02Z INFO GET / 200 12ms
      2027-01-01T03:13:03Z INFO GET /cart 200 41ms
      2027-01-01T03:13:04Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:13:05Z INFO GET / 200 12ms
      2027-01-01T03:13:06Z INFO GET /cart 200 41ms
      2027-01-01T03:13:07Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:13:08Z INFO GET / 200 12ms
      2027-01-01T03:13:09Z INFO GET /cart 200 41ms
      2027-01-01T03:13:10Z WARN GET /checkout 200 4870ms waiting for payments
  - command: kubectl logs web-6dd9c79496-rgj6s -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-rgj6s" not found'
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:13:00Z INFO starting web 5.1.1
      2027-01-01T03:13:01Z INFO listening on :8080
      2027-01-01T03:13:02Z INFO GET / 200 12ms
      2027-01-01T03:13:03Z INFO GET /cart 200 41ms
      2027-01-01T03:13:04Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:13:05Z INFO GET / 200 12ms
      2027-01-01T03:13:06Z INFO GET /cart 200 41ms
      2027-01-01T03:13:07Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:13:08Z INFO GET / 200 12ms
      2027-01-01T03:13:09Z INFO GET /cart 200 41ms
      2027-01-01T03:13:10Z WARN GET /checkout 200 4870ms waiting for payments
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-tgkkx" not found'
- name: after-uncordon
  based_on: opening
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          12m
      shop        pod/cart-6c4b67cff4-82psb       1/1     Running   0          48s
      shop        pod/payments-766db8d4b5-9ghbg   1/1     Running   0          33s
      shop        pod/payments-766db8d4b5-h7n6d   1/1     Running   0          33s
      shop        pod/web-6dd9c79496-rgj6s        1/1     Running   0          48s
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          12m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           13m
      shop        deployment.apps/payments   2/2     2            2           13m
      shop        deployment.apps/web        2/2     2            2           12m

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       13m
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       12m
      shop        replicaset.apps/payments-54c9764458   0         0         0       13m
      shop        replicaset.apps/payments-654f786ddf   0         0         0       13m
      shop        replicaset.apps/payments-766db8d4b5   2         2         2       33s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       12m
      shop        replicaset.apps/web-6dd9c79496        2         2         2       12m

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   13m
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    13m
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    13m
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    12m

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.52:8080,10.244.1.8:8080    13m
      shop        endpoints/payments   10.244.1.54:8080,10.244.1.55:8080   13m
      shop        endpoints/web        10.244.1.13:8080,10.244.1.53:8080   12m

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.52    13m
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.54,10.244.1.55   13m
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.13,10.244.1.53   12m

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      13m

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   13m   v1.34.3
                  node/node-1      Ready    <none>          13m   v1.34.3
                  node/node-2      Ready    <none>          13m   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE   IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          12m   10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-82psb       1/1     Running   0          48s   10.244.1.52   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-766db8d4b5-9ghbg   1/1     Running   0          33s   10.244.1.54   node-1   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-h7n6d   1/1     Running   0          33s   10.244.1.55   node-2   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/web-6dd9c79496-rgj6s        1/1     Running   0          48s   10.244.1.53   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          12m   10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           13m   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           13m   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           12m   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE   CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       13m   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       12m   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       13m   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       13m   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   2         2         2       33s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       12m   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       12m   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   13m   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    13m   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    13m   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    12m   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.52:8080,10.244.1.8:8080    13m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.54:8080,10.244.1.55:8080   13m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.13:8080,10.244.1.53:8080   12m   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.52    13m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.54,10.244.1.55   13m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.13,10.244.1.53   12m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      13m   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   13m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          13m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          13m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        10s         Normal    Scheduled           pod/payments-766db8d4b5-h7n6d    Successfully assigned shop/payments-766db8d4b5-h7n6d to node-2
      shop        39s         Warning   FailedScheduling    pod/payments-54c9764458-m5pjd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        32s         Warning   FailedScheduling    pod/payments-54c9764458-m5pjd    skip schedule deleting pod: shop/payments-54c9764458-m5pjd
      shop        47s         Normal    Scheduled           pod/cart-6c4b67cff4-82psb        Successfully assigned shop/cart-6c4b67cff4-82psb to node-1
      shop        47s         Normal    Scheduled           pod/web-6dd9c79496-rgj6s         Successfully assigned shop/web-6dd9c79496-rgj6s to node-1
      shop        31s         Normal    Scheduled           pod/payments-766db8d4b5-9ghbg    Successfully assigned shop/payments-766db8d4b5-9ghbg to node-1
      shop        31s         Warning   FailedScheduling    pod/payments-766db8d4b5-h7n6d    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        47s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-82psb
      shop        47s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-rgj6s
      shop        39s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-m5pjd
      shop        32s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-9ghbg
      shop        32s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-h7n6d
      shop        32s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        32s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        32s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-m5pjd
      shop        32s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-5zw22
  - command: kubectl get pod payments-766db8d4b5-h7n6d -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:12:51Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-h7n6d
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 91f147ce-c187-47ce-9c67-7bb2abc8bb64
        resourceVersion: "2152"
        uid: b35ec8c1-92ea-49c1-afbd-66f5d41a9d4c
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/payments:1.15.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 1500m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-rr88j
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        nodeName: node-2
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-rr88j
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:13:13Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.15.0
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:13:13Z"
        phase: Running
        podIP: 10.244.1.55
        podIPs:
        - ip: 10.244.1.55
        qosClass: Burstable
        startTime: "2027-01-01T03:13:13Z"
  - command: kubectl describe pod payments-766db8d4b5-h7n6d -n shop
    output: |-
      Name:             payments-766db8d4b5-h7n6d
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:13:13 +0000
      Labels:           app=payments
                        pod-template-hash=766db8d4b5
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.55
      IPs:
        IP:           10.244.1.55
      Controlled By:  ReplicaSet/payments-766db8d4b5
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.15.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:13:13 +0000
          Ready:          True
          Restart Count:  0
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-rr88j (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-rr88j:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type     Reason            Age   From               Message
        ----     ------            ----  ----               -------
        Warning  FailedScheduling  33s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Normal   Scheduled         11s   default-scheduler  Successfully assigned shop/payments-766db8d4b5-h7n6d to node-2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 5
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "2156"
        uid: 78347d66-ebf7-476d-a412-507505f31f30
      spec:
        progressDeadlineSeconds: 600
        replicas: 2
        revisionHistoryLimit: 10
        selector:
          matchLabels:
            app: payments
        strategy:
          type: Recreate
        template:
          metadata:
            labels:
              app: payments
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.15.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 2
        conditions:
        - lastTransitionTime: "2027-01-01T03:13:13Z"
          lastUpdateTime: "2027-01-01T03:13:13Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T02:59:57Z"
          lastUpdateTime: "2027-01-01T03:13:13Z"
          message: ReplicaSet "payments-766db8d4b5" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 5
        readyReplicas: 2
        replicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment payments -n shop
    output: |-
      Name:               payments
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:57 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 3
                          kubernetes.io/change-cause: release 1.15.0
      Selector:           app=payments
      Replicas:           2 desired | 2 updated | 2 total | 2 available | 0 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:  app=payments
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Conditions:
        Type           Status  Reason
        ----           ------  ------
        Available      True    MinimumReplicasAvailable
        Progressing    True    NewReplicaSetAvailable
      OldReplicaSets:  payments-654f786ddf (0/0 replicas created), payments-54c9764458 (0/0 replicas created)
      NewReplicaSet:   payments-766db8d4b5 (2/2 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  34s   deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  34s   deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
  - command: kubectl get replicaset payments-766db8d4b5 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:12:51Z"
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "2154"
        uid: 91f147ce-c187-47ce-9c67-7bb2abc8bb64
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 766db8d4b5
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 766db8d4b5
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.15.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 2
        fullyLabeledReplicas: 2
        observedGeneration: 1
        readyReplicas: 2
        replicas: 2
  - command: kubectl describe replicaset payments-766db8d4b5 -n shop
    output: |-
      Name:           payments-766db8d4b5
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=766db8d4b5
      Labels:         app=payments
                      pod-template-hash=766db8d4b5
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: release 1.15.0
      Controlled By:  Deployment/payments
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=payments
                 pod-template-hash=766db8d4b5
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Events:
        Type    Reason            Age   From                   Message
        ----    ------            ----  ----                   -------
        Normal  SuccessfulCreate  35s   replicaset-controller  Created pod: payments-766db8d4b5-9ghbg
        Normal  SuccessfulCreate  35s   replicaset-controller  Created pod: payments-766db8d4b5-h7n6d
  - command: kubectl describe service payments -n shop
    output: |-
      Name:                     payments
      Namespace:                shop
      Labels:                   <none>
      Annotations:              <none>
      Selector:                 app=payments
      Type:                     ClusterIP
      IP Family Policy:         SingleStack
      IP Families:              IPv4
      IP:                       10.96.4.31
      IPs:                      10.96.4.31
      Port:                     <unset>  80/TCP
      TargetPort:               8080/TCP
      Endpoints:                10.244.1.54:8080,10.244.1.55:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2027-01-01T02:59:57Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "2153"
        uid: 59a1b064-8c20-4d04-961a-b19f015fe4a6
      subsets:
      - addresses:
        - ip: 10.244.1.54
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-9ghbg
            namespace: shop
            uid: f86210b0-b063-4c61-b96d-36685131b6a0
        - ip: 10.244.1.55
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-h7n6d
            namespace: shop
            uid: b35ec8c1-92ea-49c1-afbd-66f5d41a9d4c
        ports:
        - port: 8080
          protocol: TCP
  - command: kubectl describe endpoints payments -n shop
    output: |-
      Name:         payments
      Namespace:    shop
      Labels:       endpoints.kubernetes.io/managed-by=endpoint-controller
      Annotations:  <none>
      Subsets:
        Addresses:          10.244.1.54,10.244.1.55
        NotReadyAddresses:  <none>
        Ports:
          Name     Port  Protocol
          ----     ----  --------
          <unset>  8080  TCP

      Events:  <none>
  - command: kubectl get node node-2 -o yaml
    output: |-
      apiVersion: v1
      kind: Node
      metadata:
        creationTimestamp: "2027-01-01T02:59:54Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "2149"
        uid: 6598c204-e827-4403-88db-fc1247fdf399
      spec: {}
      status:
        allocatable:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        capacity:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        conditions:
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          message: kubelet is posting ready status
          reason: KubeletReady
          status: "True"
          type: Ready
        daemonEndpoints:
          kubeletEndpoint:
            Port: 0
        nodeInfo:
          architecture: amd64
          bootID: ""
          containerRuntimeVersion: containerd://2.1.0
          kernelVersion: ""
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: ""
          systemUUID: ""
  - command: kubectl describe node node-2
    output: |-
      Name:               node-2
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-2
                          kubernetes.io/os=linux
      Annotations:        <none>
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:54 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:              Failed to get lease: leases.coordination.k8s.io "node-2" not found
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientPID
        Ready            True    Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
      Capacity:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      Allocatable:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      System Info:
        Machine ID:
        System UUID:
        Boot ID:
        Kernel Version:
        OS Image:
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (1 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        payments-766db8d4b5-h7n6d    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     36s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                1500m (37%)  0 (0%)
        memory             256Mi (3%)   512Mi (6%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl rollout status deployment/payments -n shop --watch=false
    output: deployment "payments" successfully rolled out
  - command: kubectl logs cart-6c4b67cff4-7c6zk -n shop
    output: |-
      2027-01-01T03:13:19Z INFO starting cart 2.8.0
      2027-01-01T03:13:20Z INFO listening on :8080
      2027-01-01T03:13:21Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:22Z INFO POST /cart 200 18ms
      2027-01-01T03:13:23Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:24Z INFO POST /cart 200 18ms
      2027-01-01T03:13:25Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:26Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-82psb -n shop
    output: |-
      2027-01-01T03:13:19Z INFO starting cart 2.8.0
      2027-01-01T03:13:20Z INFO listening on :8080
      2027-01-01T03:13:21Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:22Z INFO POST /cart 200 18ms
      2027-01-01T03:13:23Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:24Z INFO POST /cart 200 18ms
      2027-01-01T03:13:25Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:26Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-766db8d4b5-9ghbg -n shop
    output: |-
      2027-01-01T03:13:18Z INFO starting payments 1.15.0
      2027-01-01T03:13:19Z INFO loading the fraud rules into memory
      2027-01-01T03:13:20Z INFO listening on :8080
      2027-01-01T03:13:21Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:22Z INFO POST /payments 200 18ms
      2027-01-01T03:13:23Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:24Z INFO POST /payments 200 18ms
      2027-01-01T03:13:25Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:26Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-766db8d4b5-h7n6d -n shop
    output: |-
      2027-01-01T03:13:18Z INFO starting payments 1.15.0
      2027-01-01T03:13:19Z INFO loading the fraud rules into memory
      2027-01-01T03:13:20Z INFO listening on :8080
      2027-01-01T03:13:21Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:22Z INFO POST /payments 200 18ms
      2027-01-01T03:13:23Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:24Z INFO POST /payments 200 18ms
      2027-01-01T03:13:25Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:26Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-766db8d4b5-h7n6d -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-766db8d4b5-h7n6d" not
      found'
  - command: kubectl logs web-6dd9c79496-rgj6s -n shop
    output: |-
      2027-01-01T03:13:16Z INFO starting web 5.1.1
      2027-01-01T03:13:17Z INFO listening on :8080
      2027-01-01T03:13:18Z INFO GET / 200 12ms
      2027-01-01T03:13:19Z INFO GET /cart 200 41ms
      2027-01-01T03:13:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:13:21Z INFO GET / 200 12ms
      2027-01-01T03:13:22Z INFO GET /cart 200 41ms
      2027-01-01T03:13:23Z INFO GET /checkout 200 41ms
      2027-01-01T03:13:24Z INFO GET / 200 12ms
      2027-01-01T03:13:25Z INFO GET /cart 200 41ms
      2027-01-01T03:13:26Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:13:16Z INFO starting web 5.1.1
      2027-01-01T03:13:17Z INFO listening on :8080
      2027-01-01T03:13:18Z INFO GET / 200 12ms
      2027-01-01T03:13:19Z INFO GET /cart 200 41ms
      2027-01-01T03:13:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:13:21Z INFO GET / 200 12ms
      2027-01-01T03:13:22Z INFO GET /cart 200 41ms
      2027-01-01T03:13:23Z INFO GET /checkout 200 41ms
      2027-01-01T03:13:24Z INFO GET / 200 12ms
      2027-01-01T03:13:25Z INFO GET /cart 200 41ms
      2027-01-01T03:13:26Z INFO GET /checkout 200 41ms
- name: after-roll-back
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          13m
      shop        pod/cart-6c4b67cff4-82psb       1/1     Running   0          73s
      shop        pod/payments-54c9764458-2znv8   0/1     Pending   0          14s
      shop        pod/payments-54c9764458-xbmgm   1/1     Running   0          14s
      shop        pod/web-6dd9c79496-rgj6s        1/1     Running   0          73s
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          13m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           13m
      shop        deployment.apps/payments   1/2     2            1           13m
      shop        deployment.apps/web        2/2     2            2           13m

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       13m
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       13m
      shop        replicaset.apps/payments-54c9764458   2         2         1       13m
      shop        replicaset.apps/payments-654f786ddf   0         0         0       13m
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       59s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       13m
      shop        replicaset.apps/web-6dd9c79496        2         2         2       13m

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   14m
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    13m
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    13m
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    13m

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.52:8080,10.244.1.8:8080    13m
      shop        endpoints/payments   10.244.1.56:8080                    13m
      shop        endpoints/web        10.244.1.13:8080,10.244.1.53:8080   13m

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.52    13m
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.56               13m
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.13,10.244.1.53   13m

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      13m

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION
                  node/control-1   Ready                      control-plane   13m   v1.34.3
                  node/node-1      Ready                      <none>          13m   v1.34.3
                  node/node-2      Ready,SchedulingDisabled   <none>          13m   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE   IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          13m   10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-82psb       1/1     Running   0          74s   10.244.1.52   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-2znv8   0/1     Pending   0          15s   <none>        <none>   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-xbmgm   1/1     Running   0          15s   10.244.1.56   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-rgj6s        1/1     Running   0          74s   10.244.1.53   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          13m   10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           13m   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   1/2     2            1           13m   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           13m   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE   CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       13m   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       13m   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         1       13m   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       13m   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       59s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       13m   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       13m   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   14m   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    13m   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    13m   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    13m   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.52:8080,10.244.1.8:8080    13m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.56:8080                    13m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.13:8080,10.244.1.53:8080   13m   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.52    13m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.56               13m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.13,10.244.1.53   13m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      13m   <none>

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready                      control-plane   13m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready                      <none>          13m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready,SchedulingDisabled   <none>          13m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        57s         Normal    Scheduled           pod/payments-766db8d4b5-9ghbg    Successfully assigned shop/payments-766db8d4b5-9ghbg to node-1
      shop        13s         Warning   FailedScheduling    pod/payments-54c9764458-2znv8    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        65s         Warning   FailedScheduling    pod/payments-54c9764458-m5pjd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        58s         Warning   FailedScheduling    pod/payments-54c9764458-m5pjd    skip schedule deleting pod: shop/payments-54c9764458-m5pjd
      shop        13s         Normal    Scheduled           pod/payments-54c9764458-xbmgm    Successfully assigned shop/payments-54c9764458-xbmgm to node-1
      shop        72s         Normal    Scheduled           pod/cart-6c4b67cff4-82psb        Successfully assigned shop/cart-6c4b67cff4-82psb to node-1
      shop        72s         Normal    Scheduled           pod/web-6dd9c79496-rgj6s         Successfully assigned shop/web-6dd9c79496-rgj6s to node-1
      shop        16s         Warning   FailedScheduling    pod/payments-766db8d4b5-h7n6d    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        57s         Warning   FailedScheduling    pod/payments-766db8d4b5-h7n6d    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        73s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-82psb
      shop        73s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-rgj6s
      shop        65s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-m5pjd
      shop        58s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-9ghbg
      shop        58s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-h7n6d
      shop        58s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        58s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        58s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-m5pjd
      shop        58s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-5zw22
      shop        14s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-xbmgm
      shop        14s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-h7n6d
      shop        14s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-9ghbg
      shop        14s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-766db8d4b5 from 2 to 0
      shop        14s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-54c9764458 from 0 to 2
      shop        13s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-2znv8
  - command: kubectl get pod payments-54c9764458-2znv8 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:13:35Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-2znv8
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 133b63e3-d582-4306-94e3-3ba9f12f405d
        resourceVersion: "2214"
        uid: 2b710000-0fb8-40b6-8424-bf18268d2ada
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/payments:1.14.2
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 1500m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-25gp7
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-25gp7
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:13:36Z"
          message: '0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated
            taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption:
            0/3 nodes are available: 1 No preemption victims found for incoming pod, 2
            Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod payments-54c9764458-2znv8 -n shop
    output: |-
      Name:             payments-54c9764458-2znv8
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             <none>
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Pending
      IP:
      IPs:              <none>
      Controlled By:    ReplicaSet/payments-54c9764458
      Containers:
        app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-25gp7 (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-25gp7:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type     Reason            Age   From               Message
        ----     ------            ----  ----               -------
        Warning  FailedScheduling  14s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
  - command: kubectl get pod payments-54c9764458-xbmgm -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:13:35Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-xbmgm
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 133b63e3-d582-4306-94e3-3ba9f12f405d
        resourceVersion: "2220"
        uid: 20cfc5a9-27b9-4bb6-abc8-1e7f5cd9e068
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/payments:1.14.2
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 1500m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-zzn85
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        nodeName: node-1
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-zzn85
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:13:35Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:13:36Z"
        phase: Running
        podIP: 10.244.1.56
        podIPs:
        - ip: 10.244.1.56
        qosClass: Burstable
        startTime: "2027-01-01T03:13:36Z"
  - command: kubectl describe pod payments-54c9764458-xbmgm -n shop
    output: |-
      Name:             payments-54c9764458-xbmgm
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:13:36 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.56
      IPs:
        IP:           10.244.1.56
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:13:36 +0000
          Ready:          True
          Restart Count:  0
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-zzn85 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-zzn85:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type    Reason     Age   From               Message
        ----    ------     ----  ----               -------
        Normal  Scheduled  15s   default-scheduler  Successfully assigned shop/payments-54c9764458-xbmgm to node-1
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "2224"
        uid: 78347d66-ebf7-476d-a412-507505f31f30
      spec:
        progressDeadlineSeconds: 600
        replicas: 2
        revisionHistoryLimit: 10
        selector:
          matchLabels:
            app: payments
        strategy:
          type: Recreate
        template:
          metadata:
            labels:
              app: payments
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.14.2
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: "2027-01-01T03:12:44Z"
          lastUpdateTime: "2027-01-01T03:12:44Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T02:59:57Z"
          lastUpdateTime: "2027-01-01T03:13:36Z"
          message: ReplicaSet "payments-54c9764458" is progressing.
          reason: ReplicaSetUpdated
          status: "True"
          type: Progressing
        observedGeneration: 6
        readyReplicas: 1
        replicas: 2
        unavailableReplicas: 1
        updatedReplicas: 2
  - command: kubectl describe deployment payments -n shop
    output: |-
      Name:               payments
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:57 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 4
                          kubernetes.io/change-cause: release 1.15.0
      Selector:           app=payments
      Replicas:           2 desired | 2 updated | 2 total | 1 available | 1 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:  app=payments
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Conditions:
        Type           Status  Reason
        ----           ------  ------
        Available      False   MinimumReplicasUnavailable
        Progressing    True    ReplicaSetUpdated
      OldReplicaSets:  payments-654f786ddf (0/0 replicas created), payments-766db8d4b5 (0/0 replicas created)
      NewReplicaSet:   payments-54c9764458 (2/2 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  60s   deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  60s   deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
        Normal  ScalingReplicaSet  16s   deployment-controller  Scaled down replica set payments-766db8d4b5 from 2 to 0
        Normal  ScalingReplicaSet  16s   deployment-controller  Scaled up replica set payments-54c9764458 from 0 to 2
  - command: kubectl get replicaset payments-54c9764458 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          deployment.kubernetes.io/revision-history: "2"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:00:05Z"
        generation: 3
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "2221"
        uid: 133b63e3-d582-4306-94e3-3ba9f12f405d
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 54c9764458
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 54c9764458
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.14.2
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 1
        fullyLabeledReplicas: 2
        observedGeneration: 3
        readyReplicas: 1
        replicas: 2
  - command: kubectl describe replicaset payments-54c9764458 -n shop
    output: |-
      Name:           payments-54c9764458
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=54c9764458
      Labels:         app=payments
                      pod-template-hash=54c9764458
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      deployment.kubernetes.io/revision-history: 2
                      kubernetes.io/change-cause: release 1.15.0
      Controlled By:  Deployment/payments
      Replicas:       2 current / 2 desired
      Pods Status:    1 Running / 1 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=payments
                 pod-template-hash=54c9764458
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Events:
        Type    Reason            Age   From                   Message
        ----    ------            ----  ----                   -------
        Normal  SuccessfulCreate  67s   replicaset-controller  Created pod: payments-54c9764458-m5pjd
        Normal  SuccessfulDelete  60s   replicaset-controller  Deleted pod: payments-54c9764458-5zw22
        Normal  SuccessfulDelete  60s   replicaset-controller  Deleted pod: payments-54c9764458-m5pjd
        Normal  SuccessfulCreate  16s   replicaset-controller  Created pod: payments-54c9764458-xbmgm
        Normal  SuccessfulCreate  15s   replicaset-controller  Created pod: payments-54c9764458-2znv8
  - command: kubectl get replicaset payments-766db8d4b5 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:12:51Z"
        generation: 2
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "2202"
        uid: 91f147ce-c187-47ce-9c67-7bb2abc8bb64
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 766db8d4b5
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 766db8d4b5
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.15.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        observedGeneration: 2
        replicas: 0
  - command: kubectl describe replicaset payments-766db8d4b5 -n shop
    output: |-
      Name:           payments-766db8d4b5
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=766db8d4b5
      Labels:         app=payments
                      pod-template-hash=766db8d4b5
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: release 1.15.0
      Controlled By:  Deployment/payments
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=payments
                 pod-template-hash=766db8d4b5
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Events:
        Type    Reason            Age   From                   Message
        ----    ------            ----  ----                   -------
        Normal  SuccessfulCreate  61s   replicaset-controller  Created pod: payments-766db8d4b5-9ghbg
        Normal  SuccessfulCreate  61s   replicaset-controller  Created pod: payments-766db8d4b5-h7n6d
        Normal  SuccessfulDelete  17s   replicaset-controller  Deleted pod: payments-766db8d4b5-h7n6d
        Normal  SuccessfulDelete  17s   replicaset-controller  Deleted pod: payments-766db8d4b5-9ghbg
  - command: kubectl describe service payments -n shop
    output: |-
      Name:                     payments
      Namespace:                shop
      Labels:                   <none>
      Annotations:              <none>
      Selector:                 app=payments
      Type:                     ClusterIP
      IP Family Policy:         SingleStack
      IP Families:              IPv4
      IP:                       10.96.4.31
      IPs:                      10.96.4.31
      Port:                     <unset>  80/TCP
      TargetPort:               8080/TCP
      Endpoints:                10.244.1.56:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2027-01-01T02:59:57Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "2222"
        uid: 59a1b064-8c20-4d04-961a-b19f015fe4a6
      subsets:
      - addresses:
        - ip: 10.244.1.56
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-xbmgm
            namespace: shop
            uid: 20cfc5a9-27b9-4bb6-abc8-1e7f5cd9e068
        ports:
        - port: 8080
          protocol: TCP
  - command: kubectl describe endpoints payments -n shop
    output: |-
      Name:         payments
      Namespace:    shop
      Labels:       endpoints.kubernetes.io/managed-by=endpoint-controller
      Annotations:  <none>
      Subsets:
        Addresses:          10.244.1.56
        NotReadyAddresses:  <none>
        Ports:
          Name     Port  Protocol
          ----     ----  --------
          <unset>  8080  TCP

      Events:  <none>
  - command: kubectl describe node node-1
    output: |-
      Name:               node-1
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-1
                          kubernetes.io/os=linux
      Annotations:        <none>
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:54 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:              Failed to get lease: leases.coordination.k8s.io "node-1" not found
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientPID
        Ready            True    Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
      Capacity:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      Allocatable:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      System Info:
        Machine ID:
        System UUID:
        Boot ID:
        Kernel Version:
        OS Image:
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (5 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7c6zk        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     13m
        shop                        cart-6c4b67cff4-82psb        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     77s
        shop                        payments-54c9764458-xbmgm    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     18s
        shop                        web-6dd9c79496-rgj6s         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     77s
        shop                        web-6dd9c79496-tgkkx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     13m
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests      Limits
        --------           --------      ------
        cpu                3100m (77%)   0 (0%)
        memory             1280Mi (15%)  2560Mi (31%)
        ephemeral-storage  0 (0%)        0 (0%)
      Events:              <none>
  - command: kubectl get node node-2 -o yaml
    output: |-
      apiVersion: v1
      kind: Node
      metadata:
        creationTimestamp: "2027-01-01T02:59:54Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "2161"
        uid: 6598c204-e827-4403-88db-fc1247fdf399
      spec:
        unschedulable: true
      status:
        allocatable:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        capacity:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        conditions:
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          message: kubelet is posting ready status
          reason: KubeletReady
          status: "True"
          type: Ready
        daemonEndpoints:
          kubeletEndpoint:
            Port: 0
        nodeInfo:
          architecture: amd64
          bootID: ""
          containerRuntimeVersion: containerd://2.1.0
          kernelVersion: ""
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: ""
          systemUUID: ""
  - command: kubectl rollout history deployment/payments -n shop
    output: |-
      deployment.apps/payments
      REVISION  CHANGE-CAUSE
      1         release 1.14.1
      3         release 1.15.0
      4         release 1.15.0
  - command: kubectl rollout history deployment/payments -n shop --revision=4
    output: |-
      deployment.apps/payments with revision #4
      Pod Template:
        Labels:       app=payments
              pod-template-hash=54c9764458
        Annotations:  kubernetes.io/change-cause: release 1.15.0
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:   512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings     ConfigMap       Optional: false
          Environment:        <none>
          Mounts:     <none>
        Volumes:      <none>
        Node-Selectors:       <none>
        Tolerations:  <none>
  - command: kubectl logs cart-6c4b67cff4-7c6zk -n shop
    output: |-
      2027-01-01T03:13:46Z INFO starting cart 2.8.0
      2027-01-01T03:13:47Z INFO listening on :8080
      2027-01-01T03:13:48Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:49Z INFO POST /cart 200 18ms
      2027-01-01T03:13:50Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:51Z INFO POST /cart 200 18ms
      2027-01-01T03:13:52Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:53Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-82psb -n shop
    output: |-
      2027-01-01T03:13:46Z INFO starting cart 2.8.0
      2027-01-01T03:13:47Z INFO listening on :8080
      2027-01-01T03:13:48Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:49Z INFO POST /cart 200 18ms
      2027-01-01T03:13:50Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:51Z INFO POST /cart 200 18ms
      2027-01-01T03:13:52Z INFO GET /healthz 200 1ms
      2027-01-01T03:13:53Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-2znv8 -n shop
  - command: kubectl logs payments-54c9764458-xbmgm -n shop
    output: |-
      2027-01-01T03:13:48Z INFO starting payments 1.14.2
      2027-01-01T03:13:49Z INFO loading the fraud rules into memory
      2027-01-01T03:13:50Z INFO listening on :8080
      2027-01-01T03:13:51Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:13:52Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:13:53Z WARN all 32 workers are busy, and requests are queueing
  - command: kubectl logs payments-54c9764458-xbmgm -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-xbmgm" not
      found'
  - command: kubectl logs web-6dd9c79496-rgj6s -n shop
    output: |-
      2027-01-01T03:13:43Z INFO starting web 5.1.1
      2027-01-01T03:13:44Z INFO listening on :8080
      2027-01-01T03:13:45Z INFO GET / 200 12ms
      2027-01-01T03:13:46Z INFO GET /cart 200 41ms
      2027-01-01T03:13:47Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:13:48Z INFO GET / 200 12ms
      2027-01-01T03:13:49Z INFO GET /cart 200 41ms
      2027-01-01T03:13:50Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:13:51Z INFO GET / 200 12ms
      2027-01-01T03:13:52Z INFO GET /cart 200 41ms
      2027-01-01T03:13:53Z WARN GET /checkout 200 4870ms waiting for payments
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:13:43Z INFO starting web 5.1.1
      2027-01-01T03:13:44Z INFO listening on :8080
      2027-01-01T03:13:45Z INFO GET / 200 12ms
      2027-01-01T03:13:46Z INFO GET /cart 200 41ms
      2027-01-01T03:13:47Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:13:48Z INFO GET / 200 12ms
      2027-01-01T03:13:49Z INFO GET /cart 200 41ms
      2027-01-01T03:13:50Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:13:51Z INFO GET / 200 12ms
      2027-01-01T03:13:52Z INFO GET /cart 200 41ms
      2027-01-01T03:13:53Z WARN GET /checkout 200 4870ms waiting for payments
- name: after-roll-back-and-uncordon
  based_on: after-roll-back
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          13m
      shop        pod/cart-6c4b67cff4-82psb       1/1     Running   0          91s
      shop        pod/payments-54c9764458-2znv8   1/1     Running   0          32s
      shop        pod/payments-54c9764458-xbmgm   1/1     Running   0          32s
      shop        pod/web-6dd9c79496-rgj6s        1/1     Running   0          91s
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          13m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           13m
      shop        deployment.apps/payments   2/2     2            2           14m
      shop        deployment.apps/web        2/2     2            2           13m

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       13m
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       13m
      shop        replicaset.apps/payments-54c9764458   2         2         2       14m
      shop        replicaset.apps/payments-654f786ddf   0         0         0       14m
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       76s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       13m
      shop        replicaset.apps/web-6dd9c79496        2         2         2       13m

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   14m
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    13m
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    14m
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    13m

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.52:8080,10.244.1.8:8080    13m
      shop        endpoints/payments   10.244.1.56:8080,10.244.1.57:8080   14m
      shop        endpoints/web        10.244.1.13:8080,10.244.1.53:8080   13m

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.52    13m
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.56,10.244.1.57   14m
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.13,10.244.1.53   13m

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      14m

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   14m   v1.34.3
                  node/node-1      Ready    <none>          14m   v1.34.3
                  node/node-2      Ready    <none>          14m   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE   IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          13m   10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-82psb       1/1     Running   0          91s   10.244.1.52   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-2znv8   1/1     Running   0          32s   10.244.1.57   node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-xbmgm   1/1     Running   0          32s   10.244.1.56   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-rgj6s        1/1     Running   0          91s   10.244.1.53   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          13m   10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           13m   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           14m   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           13m   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE   CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       13m   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       13m   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       14m   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       14m   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       76s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       13m   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       13m   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   14m   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    13m   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    14m   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    13m   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.52:8080,10.244.1.8:8080    13m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.56:8080,10.244.1.57:8080   14m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.13:8080,10.244.1.53:8080   13m   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.52    13m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.56,10.244.1.57   14m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.13,10.244.1.53   13m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      14m   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   14m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          14m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          14m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        74s         Normal    Scheduled           pod/payments-766db8d4b5-9ghbg    Successfully assigned shop/payments-766db8d4b5-9ghbg to node-1
      shop        90s         Normal    Scheduled           pod/cart-6c4b67cff4-82psb        Successfully assigned shop/cart-6c4b67cff4-82psb to node-1
      shop        30s         Warning   FailedScheduling    pod/payments-54c9764458-2znv8    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        10s         Normal    Scheduled           pod/payments-54c9764458-2znv8    Successfully assigned shop/payments-54c9764458-2znv8 to node-2
      shop        82s         Warning   FailedScheduling    pod/payments-54c9764458-m5pjd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        75s         Warning   FailedScheduling    pod/payments-54c9764458-m5pjd    skip schedule deleting pod: shop/payments-54c9764458-m5pjd
      shop        30s         Normal    Scheduled           pod/payments-54c9764458-xbmgm    Successfully assigned shop/payments-54c9764458-xbmgm to node-1
      shop        90s         Normal    Scheduled           pod/web-6dd9c79496-rgj6s         Successfully assigned shop/web-6dd9c79496-rgj6s to node-1
      shop        74s         Warning   FailedScheduling    pod/payments-766db8d4b5-h7n6d    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        33s         Warning   FailedScheduling    pod/payments-766db8d4b5-h7n6d    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        90s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-rgj6s
      shop        90s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-82psb
      shop        82s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-m5pjd
      shop        75s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        75s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-9ghbg
      shop        75s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-h7n6d
      shop        75s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        75s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-m5pjd
      shop        75s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-5zw22
      shop        31s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-766db8d4b5 from 2 to 0
      shop        31s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-h7n6d
      shop        31s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-9ghbg
      shop        31s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-xbmgm
      shop        31s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-54c9764458 from 0 to 2
      shop        30s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-2znv8
  - command: kubectl get pod payments-54c9764458-2znv8 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:13:35Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-2znv8
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 133b63e3-d582-4306-94e3-3ba9f12f405d
        resourceVersion: "2229"
        uid: 2b710000-0fb8-40b6-8424-bf18268d2ada
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/payments:1.14.2
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 1500m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-25gp7
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        nodeName: node-2
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-25gp7
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:13:56Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:13:56Z"
        phase: Running
        podIP: 10.244.1.57
        podIPs:
        - ip: 10.244.1.57
        qosClass: Burstable
        startTime: "2027-01-01T03:13:56Z"
  - command: kubectl describe pod payments-54c9764458-2znv8 -n shop
    output: |-
      Name:             payments-54c9764458-2znv8
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:13:56 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.57
      IPs:
        IP:           10.244.1.57
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:13:56 +0000
          Ready:          True
          Restart Count:  0
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-25gp7 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-25gp7:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type     Reason            Age   From               Message
        ----     ------            ----  ----               -------
        Warning  FailedScheduling  32s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Normal   Scheduled         12s   default-scheduler  Successfully assigned shop/payments-54c9764458-2znv8 to node-2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "2233"
        uid: 78347d66-ebf7-476d-a412-507505f31f30
      spec:
        progressDeadlineSeconds: 600
        replicas: 2
        revisionHistoryLimit: 10
        selector:
          matchLabels:
            app: payments
        strategy:
          type: Recreate
        template:
          metadata:
            labels:
              app: payments
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.14.2
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 2
        conditions:
        - lastTransitionTime: "2027-01-01T03:13:56Z"
          lastUpdateTime: "2027-01-01T03:13:56Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T02:59:57Z"
          lastUpdateTime: "2027-01-01T03:13:56Z"
          message: ReplicaSet "payments-54c9764458" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 6
        readyReplicas: 2
        replicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment payments -n shop
    output: |-
      Name:               payments
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:57 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 4
                          kubernetes.io/change-cause: release 1.15.0
      Selector:           app=payments
      Replicas:           2 desired | 2 updated | 2 total | 2 available | 0 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:  app=payments
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Conditions:
        Type           Status  Reason
        ----           ------  ------
        Available      True    MinimumReplicasAvailable
        Progressing    True    NewReplicaSetAvailable
      OldReplicaSets:  payments-654f786ddf (0/0 replicas created), payments-766db8d4b5 (0/0 replicas created)
      NewReplicaSet:   payments-54c9764458 (2/2 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  78s   deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  78s   deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
        Normal  ScalingReplicaSet  34s   deployment-controller  Scaled down replica set payments-766db8d4b5 from 2 to 0
        Normal  ScalingReplicaSet  34s   deployment-controller  Scaled up replica set payments-54c9764458 from 0 to 2
  - command: kubectl get replicaset payments-54c9764458 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          deployment.kubernetes.io/revision-history: "2"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:00:05Z"
        generation: 3
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "2232"
        uid: 133b63e3-d582-4306-94e3-3ba9f12f405d
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 54c9764458
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 54c9764458
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.14.2
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 2
        fullyLabeledReplicas: 2
        observedGeneration: 3
        readyReplicas: 2
        replicas: 2
  - command: kubectl describe replicaset payments-54c9764458 -n shop
    output: |-
      Name:           payments-54c9764458
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=54c9764458
      Labels:         app=payments
                      pod-template-hash=54c9764458
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      deployment.kubernetes.io/revision-history: 2
                      kubernetes.io/change-cause: release 1.15.0
      Controlled By:  Deployment/payments
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=payments
                 pod-template-hash=54c9764458
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Events:
        Type    Reason            Age   From                   Message
        ----    ------            ----  ----                   -------
        Normal  SuccessfulCreate  85s   replicaset-controller  Created pod: payments-54c9764458-m5pjd
        Normal  SuccessfulDelete  78s   replicaset-controller  Deleted pod: payments-54c9764458-5zw22
        Normal  SuccessfulDelete  78s   replicaset-controller  Deleted pod: payments-54c9764458-m5pjd
        Normal  SuccessfulCreate  34s   replicaset-controller  Created pod: payments-54c9764458-xbmgm
        Normal  SuccessfulCreate  33s   replicaset-controller  Created pod: payments-54c9764458-2znv8
  - command: kubectl describe service payments -n shop
    output: |-
      Name:                     payments
      Namespace:                shop
      Labels:                   <none>
      Annotations:              <none>
      Selector:                 app=payments
      Type:                     ClusterIP
      IP Family Policy:         SingleStack
      IP Families:              IPv4
      IP:                       10.96.4.31
      IPs:                      10.96.4.31
      Port:                     <unset>  80/TCP
      TargetPort:               8080/TCP
      Endpoints:                10.244.1.56:8080,10.244.1.57:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2027-01-01T02:59:57Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "2230"
        uid: 59a1b064-8c20-4d04-961a-b19f015fe4a6
      subsets:
      - addresses:
        - ip: 10.244.1.56
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-xbmgm
            namespace: shop
            uid: 20cfc5a9-27b9-4bb6-abc8-1e7f5cd9e068
        - ip: 10.244.1.57
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-54c9764458-2znv8
            namespace: shop
            uid: 2b710000-0fb8-40b6-8424-bf18268d2ada
        ports:
        - port: 8080
          protocol: TCP
  - command: kubectl describe endpoints payments -n shop
    output: |-
      Name:         payments
      Namespace:    shop
      Labels:       endpoints.kubernetes.io/managed-by=endpoint-controller
      Annotations:  <none>
      Subsets:
        Addresses:          10.244.1.56,10.244.1.57
        NotReadyAddresses:  <none>
        Ports:
          Name     Port  Protocol
          ----     ----  --------
          <unset>  8080  TCP

      Events:  <none>
  - command: kubectl get node node-2 -o yaml
    output: |-
      apiVersion: v1
      kind: Node
      metadata:
        creationTimestamp: "2027-01-01T02:59:54Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "2226"
        uid: 6598c204-e827-4403-88db-fc1247fdf399
      spec: {}
      status:
        allocatable:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        capacity:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        conditions:
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          message: kubelet is posting ready status
          reason: KubeletReady
          status: "True"
          type: Ready
        daemonEndpoints:
          kubeletEndpoint:
            Port: 0
        nodeInfo:
          architecture: amd64
          bootID: ""
          containerRuntimeVersion: containerd://2.1.0
          kernelVersion: ""
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: ""
          systemUUID: ""
  - command: kubectl describe node node-2
    output: |-
      Name:               node-2
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-2
                          kubernetes.io/os=linux
      Annotations:        <none>
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:54 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:              Failed to get lease: leases.coordination.k8s.io "node-2" not found
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientPID
        Ready            True    Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
      Capacity:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      Allocatable:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      System Info:
        Machine ID:
        System UUID:
        Boot ID:
        Kernel Version:
        OS Image:
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (1 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        payments-54c9764458-2znv8    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     35s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                1500m (37%)  0 (0%)
        memory             256Mi (3%)   512Mi (6%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl rollout status deployment/payments -n shop --watch=false
    output: deployment "payments" successfully rolled out
  - command: kubectl logs cart-6c4b67cff4-7c6zk -n shop
    output: |-
      2027-01-01T03:14:02Z INFO starting cart 2.8.0
      2027-01-01T03:14:03Z INFO listening on :8080
      2027-01-01T03:14:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:05Z INFO POST /cart 200 18ms
      2027-01-01T03:14:06Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:07Z INFO POST /cart 200 18ms
      2027-01-01T03:14:08Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:09Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-82psb -n shop
    output: |-
      2027-01-01T03:14:02Z INFO starting cart 2.8.0
      2027-01-01T03:14:03Z INFO listening on :8080
      2027-01-01T03:14:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:05Z INFO POST /cart 200 18ms
      2027-01-01T03:14:06Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:07Z INFO POST /cart 200 18ms
      2027-01-01T03:14:08Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:09Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-2znv8 -n shop
    output: |-
      2027-01-01T03:14:01Z INFO starting payments 1.14.2
      2027-01-01T03:14:02Z INFO loading the fraud rules into memory
      2027-01-01T03:14:03Z INFO listening on :8080
      2027-01-01T03:14:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:05Z INFO POST /payments 200 18ms
      2027-01-01T03:14:06Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:07Z INFO POST /payments 200 18ms
      2027-01-01T03:14:08Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:09Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-2znv8 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-2znv8" not
      found'
  - command: kubectl logs payments-54c9764458-xbmgm -n shop
    output: |-
      2027-01-01T03:14:01Z INFO starting payments 1.14.2
      2027-01-01T03:14:02Z INFO loading the fraud rules into memory
      2027-01-01T03:14:03Z INFO listening on :8080
      2027-01-01T03:14:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:05Z INFO POST /payments 200 18ms
      2027-01-01T03:14:06Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:07Z INFO POST /payments 200 18ms
      2027-01-01T03:14:08Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:09Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-rgj6s -n shop
    output: |-
      2027-01-01T03:13:59Z INFO starting web 5.1.1
      2027-01-01T03:14:00Z INFO listening on :8080
      2027-01-01T03:14:01Z INFO GET / 200 12ms
      2027-01-01T03:14:02Z INFO GET /cart 200 41ms
      2027-01-01T03:14:03Z INFO GET /checkout 200 41ms
      2027-01-01T03:14:04Z INFO GET / 200 12ms
      2027-01-01T03:14:05Z INFO GET /cart 200 41ms
      2027-01-01T03:14:06Z INFO GET /checkout 200 41ms
      2027-01-01T03:14:07Z INFO GET / 200 12ms
      2027-01-01T03:14:08Z INFO GET /cart 200 41ms
      2027-01-01T03:14:09Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:13:59Z INFO starting web 5.1.1
      2027-01-01T03:14:00Z INFO listening on :8080
      2027-01-01T03:14:01Z INFO GET / 200 12ms
      2027-01-01T03:14:02Z INFO GET /cart 200 41ms
      2027-01-01T03:14:03Z INFO GET /checkout 200 41ms
      2027-01-01T03:14:04Z INFO GET / 200 12ms
      2027-01-01T03:14:05Z INFO GET /cart 200 41ms
      2027-01-01T03:14:06Z INFO GET /checkout 200 41ms
      2027-01-01T03:14:07Z INFO GET / 200 12ms
      2027-01-01T03:14:08Z INFO GET /cart 200 41ms
      2027-01-01T03:14:09Z INFO GET /checkout 200 41ms
- name: after-scale-payments
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          14m
      shop        pod/cart-6c4b67cff4-82psb       1/1     Running   0          113s
      shop        pod/payments-766db8d4b5-9ghbg   1/1     Running   0          98s
      shop        pod/payments-766db8d4b5-h7n6d   0/1     Pending   0          98s
      shop        pod/payments-766db8d4b5-x7ndn   0/1     Pending   0          11s
      shop        pod/web-6dd9c79496-rgj6s        1/1     Running   0          113s
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          13m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           14m
      shop        deployment.apps/payments   1/3     3            1           14m
      shop        deployment.apps/web        2/2     2            2           13m

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       14m
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       14m
      shop        replicaset.apps/payments-54c9764458   0         0         0       14m
      shop        replicaset.apps/payments-654f786ddf   0         0         0       14m
      shop        replicaset.apps/payments-766db8d4b5   3         3         1       98s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       13m
      shop        replicaset.apps/web-6dd9c79496        2         2         2       13m

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   14m
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    14m
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    14m
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    13m

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.52:8080,10.244.1.8:8080    14m
      shop        endpoints/payments   10.244.1.54:8080                    14m
      shop        endpoints/web        10.244.1.13:8080,10.244.1.53:8080   13m

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.52    14m
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.54               14m
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.13,10.244.1.53   13m

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      14m

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION
                  node/control-1   Ready                      control-plane   14m   v1.34.3
                  node/node-1      Ready                      <none>          14m   v1.34.3
                  node/node-2      Ready,SchedulingDisabled   <none>          14m   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE    IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          14m    10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-82psb       1/1     Running   0          113s   10.244.1.52   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-766db8d4b5-9ghbg   1/1     Running   0          98s    10.244.1.54   node-1   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-h7n6d   0/1     Pending   0          98s    <none>        <none>   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-x7ndn   0/1     Pending   0          11s    <none>        <none>   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/web-6dd9c79496-rgj6s        1/1     Running   0          113s   10.244.1.53   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          13m    10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           14m   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   1/3     3            1           14m   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           13m   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE   CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       14m   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       14m   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       14m   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       14m   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   3         3         1       98s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       13m   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       13m   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   14m   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    14m   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    14m   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    13m   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.52:8080,10.244.1.8:8080    14m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.54:8080                    14m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.13:8080,10.244.1.53:8080   13m   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.52    14m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.54               14m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.13,10.244.1.53   13m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      14m   <none>

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready                      control-plane   14m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready                      <none>          14m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready,SchedulingDisabled   <none>          14m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        10s         Warning   FailedScheduling    pod/payments-766db8d4b5-x7ndn    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        104s        Warning   FailedScheduling    pod/payments-54c9764458-m5pjd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        97s         Warning   FailedScheduling    pod/payments-54c9764458-m5pjd    skip schedule deleting pod: shop/payments-54c9764458-m5pjd
      shop        112s        Normal    Scheduled           pod/cart-6c4b67cff4-82psb        Successfully assigned shop/cart-6c4b67cff4-82psb to node-1
      shop        112s        Normal    Scheduled           pod/web-6dd9c79496-rgj6s         Successfully assigned shop/web-6dd9c79496-rgj6s to node-1
      shop        97s         Normal    Scheduled           pod/payments-766db8d4b5-9ghbg    Successfully assigned shop/payments-766db8d4b5-9ghbg to node-1
      shop        97s         Warning   FailedScheduling    pod/payments-766db8d4b5-h7n6d    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        12s         Warning   FailedScheduling    pod/payments-766db8d4b5-h7n6d    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        113s        Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-82psb
      shop        113s        Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-rgj6s
      shop        105s        Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-m5pjd
      shop        98s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-9ghbg
      shop        98s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-h7n6d
      shop        98s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        98s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        98s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-m5pjd
      shop        98s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-5zw22
      shop        11s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-x7ndn
      shop        11s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 2 to 3
  - command: kubectl get pod payments-766db8d4b5-9ghbg -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:12:51Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-9ghbg
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 91f147ce-c187-47ce-9c67-7bb2abc8bb64
        resourceVersion: "2252"
        uid: f86210b0-b063-4c61-b96d-36685131b6a0
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/payments:1.15.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 1500m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-ltrs8
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        nodeName: node-1
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-ltrs8
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:12:51Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.15.0
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:12:53Z"
        phase: Running
        podIP: 10.244.1.54
        podIPs:
        - ip: 10.244.1.54
        qosClass: Burstable
        startTime: "2027-01-01T03:12:53Z"
  - command: kubectl get pod payments-766db8d4b5-h7n6d -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:12:51Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-h7n6d
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 91f147ce-c187-47ce-9c67-7bb2abc8bb64
        resourceVersion: "2254"
        uid: b35ec8c1-92ea-49c1-afbd-66f5d41a9d4c
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/payments:1.15.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 1500m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-rr88j
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-rr88j
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:12:51Z"
          message: '0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated
            taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption:
            0/3 nodes are available: 1 No preemption victims found for incoming pod, 2
            Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod payments-766db8d4b5-h7n6d -n shop
    output: |-
      Name:             payments-766db8d4b5-h7n6d
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             <none>
      Labels:           app=payments
                        pod-template-hash=766db8d4b5
      Annotations:      <none>
      Status:           Pending
      IP:
      IPs:              <none>
      Controlled By:    ReplicaSet/payments-766db8d4b5
      Containers:
        app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-rr88j (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-rr88j:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type     Reason            Age                From               Message
        ----     ------            ----               ----               -------
        Warning  FailedScheduling  98s                default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  14s (x2 over 16s)  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
  - command: kubectl get pod payments-766db8d4b5-x7ndn -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:14:18Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-x7ndn
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 91f147ce-c187-47ce-9c67-7bb2abc8bb64
        resourceVersion: "2283"
        uid: e3742c0b-13f8-4f0e-a55b-1cbdc6514446
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/payments:1.15.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 1500m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-946gt
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-946gt
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:14:18Z"
          message: '0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated
            taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption:
            0/3 nodes are available: 1 No preemption victims found for incoming pod, 2
            Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod payments-766db8d4b5-x7ndn -n shop
    output: |-
      Name:             payments-766db8d4b5-x7ndn
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             <none>
      Labels:           app=payments
                        pod-template-hash=766db8d4b5
      Annotations:      <none>
      Status:           Pending
      IP:
      IPs:              <none>
      Controlled By:    ReplicaSet/payments-766db8d4b5
      Containers:
        app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-946gt (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-946gt:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type     Reason            Age   From               Message
        ----     ------            ----  ----               -------
        Warning  FailedScheduling  11s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "2289"
        uid: 78347d66-ebf7-476d-a412-507505f31f30
      spec:
        progressDeadlineSeconds: 600
        replicas: 3
        revisionHistoryLimit: 10
        selector:
          matchLabels:
            app: payments
        strategy:
          type: Recreate
        template:
          metadata:
            labels:
              app: payments
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.15.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: "2027-01-01T03:12:44Z"
          lastUpdateTime: "2027-01-01T03:12:44Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T02:59:57Z"
          lastUpdateTime: "2027-01-01T03:14:19Z"
          message: ReplicaSet "payments-766db8d4b5" is progressing.
          reason: ReplicaSetUpdated
          status: "True"
          type: Progressing
        observedGeneration: 6
        readyReplicas: 1
        replicas: 3
        unavailableReplicas: 2
        updatedReplicas: 3
  - command: kubectl describe deployment payments -n shop
    output: |-
      Name:               payments
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:57 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 3
                          kubernetes.io/change-cause: release 1.15.0
      Selector:           app=payments
      Replicas:           3 desired | 3 updated | 3 total | 1 available | 2 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:  app=payments
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Conditions:
        Type           Status  Reason
        ----           ------  ------
        Available      False   MinimumReplicasUnavailable
        Progressing    True    ReplicaSetUpdated
      OldReplicaSets:  payments-654f786ddf (0/0 replicas created), payments-54c9764458 (0/0 replicas created)
      NewReplicaSet:   payments-766db8d4b5 (3/3 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  99s   deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  99s   deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
        Normal  ScalingReplicaSet  12s   deployment-controller  Scaled up replica set payments-766db8d4b5 from 2 to 3
  - command: kubectl get replicaset payments-54c9764458 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 1.14.2
        creationTimestamp: "2027-01-01T03:00:05Z"
        generation: 2
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "2253"
        uid: 133b63e3-d582-4306-94e3-3ba9f12f405d
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 54c9764458
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 54c9764458
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.14.2
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        observedGeneration: 2
        replicas: 0
  - command: kubectl get replicaset payments-766db8d4b5 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "3"
          deployment.kubernetes.io/max-replicas: "3"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:12:51Z"
        generation: 2
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "2288"
        uid: 91f147ce-c187-47ce-9c67-7bb2abc8bb64
      spec:
        replicas: 3
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 766db8d4b5
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 766db8d4b5
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.15.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 1
        fullyLabeledReplicas: 3
        observedGeneration: 2
        readyReplicas: 1
        replicas: 3
  - command: kubectl describe replicaset payments-766db8d4b5 -n shop
    output: |-
      Name:           payments-766db8d4b5
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=766db8d4b5
      Labels:         app=payments
                      pod-template-hash=766db8d4b5
      Annotations:    deployment.kubernetes.io/desired-replicas: 3
                      deployment.kubernetes.io/max-replicas: 3
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: release 1.15.0
      Controlled By:  Deployment/payments
      Replicas:       3 current / 3 desired
      Pods Status:    1 Running / 2 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=payments
                 pod-template-hash=766db8d4b5
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Events:
        Type    Reason            Age   From                   Message
        ----    ------            ----  ----                   -------
        Normal  SuccessfulCreate  99s   replicaset-controller  Created pod: payments-766db8d4b5-9ghbg
        Normal  SuccessfulCreate  99s   replicaset-controller  Created pod: payments-766db8d4b5-h7n6d
        Normal  SuccessfulCreate  12s   replicaset-controller  Created pod: payments-766db8d4b5-x7ndn
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2027-01-01T02:59:57Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "2251"
        uid: 59a1b064-8c20-4d04-961a-b19f015fe4a6
      subsets:
      - addresses:
        - ip: 10.244.1.54
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-9ghbg
            namespace: shop
            uid: f86210b0-b063-4c61-b96d-36685131b6a0
        ports:
        - port: 8080
          protocol: TCP
  - command: kubectl get node node-2 -o yaml
    output: |-
      apiVersion: v1
      kind: Node
      metadata:
        creationTimestamp: "2027-01-01T02:59:54Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "2249"
        uid: 6598c204-e827-4403-88db-fc1247fdf399
      spec:
        unschedulable: true
      status:
        allocatable:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        capacity:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        conditions:
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          message: kubelet is posting ready status
          reason: KubeletReady
          status: "True"
          type: Ready
        daemonEndpoints:
          kubeletEndpoint:
            Port: 0
        nodeInfo:
          architecture: amd64
          bootID: ""
          containerRuntimeVersion: containerd://2.1.0
          kernelVersion: ""
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: ""
          systemUUID: ""
  - command: kubectl rollout status deployment/payments -n shop --watch=false
    output: 'Waiting for deployment "payments" rollout to finish: 1 of 3 updated replicas are available...'
  - command: kubectl logs cart-6c4b67cff4-7c6zk -n shop
    output: |-
      2027-01-01T03:14:23Z INFO starting cart 2.8.0
      2027-01-01T03:14:24Z INFO listening on :8080
      2027-01-01T03:14:25Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:26Z INFO POST /cart 200 18ms
      2027-01-01T03:14:27Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:28Z INFO POST /cart 200 18ms
      2027-01-01T03:14:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:30Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-82psb -n shop
    output: |-
      2027-01-01T03:14:23Z INFO starting cart 2.8.0
      2027-01-01T03:14:24Z INFO listening on :8080
      2027-01-01T03:14:25Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:26Z INFO POST /cart 200 18ms
      2027-01-01T03:14:27Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:28Z INFO POST /cart 200 18ms
      2027-01-01T03:14:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:30Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-766db8d4b5-9ghbg -n shop
    output: |-
      2027-01-01T03:14:25Z INFO starting payments 1.15.0
      2027-01-01T03:14:26Z INFO loading the fraud rules into memory
      2027-01-01T03:14:27Z INFO listening on :8080
      2027-01-01T03:14:28Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:14:29Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:14:30Z WARN all 32 workers are busy, and requests are queueing
  - command: kubectl logs payments-766db8d4b5-x7ndn -n shop
  - command: kubectl logs web-6dd9c79496-rgj6s -n shop
    output: |-
      2027-01-01T03:14:20Z INFO starting web 5.1.1
      2027-01-01T03:14:21Z INFO listening on :8080
      2027-01-01T03:14:22Z INFO GET / 200 12ms
      2027-01-01T03:14:23Z INFO GET /cart 200 41ms
      2027-01-01T03:14:24Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:14:25Z INFO GET / 200 12ms
      2027-01-01T03:14:26Z INFO GET /cart 200 41ms
      2027-01-01T03:14:27Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:14:28Z INFO GET / 200 12ms
      2027-01-01T03:14:29Z INFO GET /cart 200 41ms
      2027-01-01T03:14:30Z WARN GET /checkout 200 4870ms waiting for payments
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:14:20Z INFO starting web 5.1.1
      2027-01-01T03:14:21Z INFO listening on :8080
      2027-01-01T03:14:22Z INFO GET / 200 12ms
      2027-01-01T03:14:23Z INFO GET /cart 200 41ms
      2027-01-01T03:14:24Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:14:25Z INFO GET / 200 12ms
      2027-01-01T03:14:26Z INFO GET /cart 200 41ms
      2027-01-01T03:14:27Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:14:28Z INFO GET / 200 12ms
      2027-01-01T03:14:29Z INFO GET /cart 200 41ms
      2027-01-01T03:14:30Z WARN GET /checkout 200 4870ms waiting for payments
- name: after-scale-payments-and-uncordon
  based_on: after-scale-payments
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          14m
      shop        pod/cart-6c4b67cff4-82psb       1/1     Running   0          2m3s
      shop        pod/payments-766db8d4b5-9ghbg   1/1     Running   0          108s
      shop        pod/payments-766db8d4b5-h7n6d   1/1     Running   0          108s
      shop        pod/payments-766db8d4b5-x7ndn   1/1     Running   0          21s
      shop        pod/web-6dd9c79496-rgj6s        1/1     Running   0          2m3s
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          13m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           14m
      shop        deployment.apps/payments   3/3     3            3           14m
      shop        deployment.apps/web        2/2     2            2           14m

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       14m
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       14m
      shop        replicaset.apps/payments-54c9764458   0         0         0       14m
      shop        replicaset.apps/payments-654f786ddf   0         0         0       14m
      shop        replicaset.apps/payments-766db8d4b5   3         3         3       108s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       14m
      shop        replicaset.apps/web-6dd9c79496        2         2         2       13m

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   14m
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    14m
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    14m
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    14m

      NAMESPACE   NAME                 ENDPOINTS                                            AGE
      shop        endpoints/cart       10.244.1.52:8080,10.244.1.8:8080                     14m
      shop        endpoints/payments   10.244.1.54:8080,10.244.1.58:8080,10.244.1.59:8080   14m
      shop        endpoints/web        10.244.1.13:8080,10.244.1.53:8080                    14m

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                             AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.52                14m
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.54,10.244.1.58,10.244.1.59   14m
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.13,10.244.1.53               14m

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      14m

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   14m   v1.34.3
                  node/node-1      Ready    <none>          14m   v1.34.3
                  node/node-2      Ready    <none>          14m   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE    IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          14m    10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-82psb       1/1     Running   0          2m3s   10.244.1.52   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-766db8d4b5-9ghbg   1/1     Running   0          108s   10.244.1.54   node-1   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-h7n6d   1/1     Running   0          108s   10.244.1.58   node-2   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-x7ndn   1/1     Running   0          21s    10.244.1.59   node-2   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/web-6dd9c79496-rgj6s        1/1     Running   0          2m3s   10.244.1.53   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          13m    10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           14m   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   3/3     3            3           14m   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           14m   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE    CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       14m    app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       14m    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       14m    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       14m    app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   3         3         3       108s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       14m    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       13m    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   14m   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    14m   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    14m   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    14m   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                                            AGE   LABELS
      shop        endpoints/cart       10.244.1.52:8080,10.244.1.8:8080                     14m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.54:8080,10.244.1.58:8080,10.244.1.59:8080   14m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.13:8080,10.244.1.53:8080                    14m   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                             AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.52                14m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.54,10.244.1.58,10.244.1.59   14m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.13,10.244.1.53               14m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      14m   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   14m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          14m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          14m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        23s         Warning   FailedScheduling    pod/payments-766db8d4b5-h7n6d    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        115s        Warning   FailedScheduling    pod/payments-54c9764458-m5pjd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        108s        Warning   FailedScheduling    pod/payments-54c9764458-m5pjd    skip schedule deleting pod: shop/payments-54c9764458-m5pjd
      shop        2m2s        Normal    Scheduled           pod/cart-6c4b67cff4-82psb        Successfully assigned shop/cart-6c4b67cff4-82psb to node-1
      shop        107s        Normal    Scheduled           pod/payments-766db8d4b5-9ghbg    Successfully assigned shop/payments-766db8d4b5-9ghbg to node-1
      shop        107s        Warning   FailedScheduling    pod/payments-766db8d4b5-h7n6d    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        2m2s        Normal    Scheduled           pod/web-6dd9c79496-rgj6s         Successfully assigned shop/web-6dd9c79496-rgj6s to node-1
      shop        7s          Normal    Scheduled           pod/payments-766db8d4b5-h7n6d    Successfully assigned shop/payments-766db8d4b5-h7n6d to node-2
      shop        20s         Warning   FailedScheduling    pod/payments-766db8d4b5-x7ndn    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        7s          Normal    Scheduled           pod/payments-766db8d4b5-x7ndn    Successfully assigned shop/payments-766db8d4b5-x7ndn to node-2
      shop        2m3s        Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-82psb
      shop        2m3s        Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-rgj6s
      shop        115s        Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-m5pjd
      shop        108s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-5zw22
      shop        108s        Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-h7n6d
      shop        108s        Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        108s        Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        108s        Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-9ghbg
      shop        108s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-m5pjd
      shop        21s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-x7ndn
      shop        21s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 2 to 3
  - command: kubectl get pod payments-766db8d4b5-h7n6d -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:12:51Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-h7n6d
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 91f147ce-c187-47ce-9c67-7bb2abc8bb64
        resourceVersion: "2296"
        uid: b35ec8c1-92ea-49c1-afbd-66f5d41a9d4c
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/payments:1.15.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 1500m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-rr88j
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        nodeName: node-2
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-rr88j
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:14:31Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.15.0
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:14:31Z"
        phase: Running
        podIP: 10.244.1.58
        podIPs:
        - ip: 10.244.1.58
        qosClass: Burstable
        startTime: "2027-01-01T03:14:31Z"
  - command: kubectl describe pod payments-766db8d4b5-h7n6d -n shop
    output: |-
      Name:             payments-766db8d4b5-h7n6d
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:14:31 +0000
      Labels:           app=payments
                        pod-template-hash=766db8d4b5
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.58
      IPs:
        IP:           10.244.1.58
      Controlled By:  ReplicaSet/payments-766db8d4b5
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.15.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:14:31 +0000
          Ready:          True
          Restart Count:  0
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-rr88j (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-rr88j:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type     Reason            Age                From               Message
        ----     ------            ----               ----               -------
        Warning  FailedScheduling  107s               default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  23s (x2 over 26s)  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Normal   Scheduled         8s                 default-scheduler  Successfully assigned shop/payments-766db8d4b5-h7n6d to node-2
  - command: kubectl get pod payments-766db8d4b5-x7ndn -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:14:18Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-x7ndn
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 91f147ce-c187-47ce-9c67-7bb2abc8bb64
        resourceVersion: "2298"
        uid: e3742c0b-13f8-4f0e-a55b-1cbdc6514446
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/payments:1.15.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 1500m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-946gt
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        nodeName: node-2
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-946gt
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:14:31Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.15.0
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:14:31Z"
        phase: Running
        podIP: 10.244.1.59
        podIPs:
        - ip: 10.244.1.59
        qosClass: Burstable
        startTime: "2027-01-01T03:14:31Z"
  - command: kubectl describe pod payments-766db8d4b5-x7ndn -n shop
    output: |-
      Name:             payments-766db8d4b5-x7ndn
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:14:31 +0000
      Labels:           app=payments
                        pod-template-hash=766db8d4b5
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.59
      IPs:
        IP:           10.244.1.59
      Controlled By:  ReplicaSet/payments-766db8d4b5
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.15.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:14:31 +0000
          Ready:          True
          Restart Count:  0
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-946gt (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-946gt:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type     Reason            Age   From               Message
        ----     ------            ----  ----               -------
        Warning  FailedScheduling  21s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Normal   Scheduled         8s    default-scheduler  Successfully assigned shop/payments-766db8d4b5-x7ndn to node-2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "2305"
        uid: 78347d66-ebf7-476d-a412-507505f31f30
      spec:
        progressDeadlineSeconds: 600
        replicas: 3
        revisionHistoryLimit: 10
        selector:
          matchLabels:
            app: payments
        strategy:
          type: Recreate
        template:
          metadata:
            labels:
              app: payments
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.15.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 3
        conditions:
        - lastTransitionTime: "2027-01-01T03:14:31Z"
          lastUpdateTime: "2027-01-01T03:14:31Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T02:59:57Z"
          lastUpdateTime: "2027-01-01T03:14:31Z"
          message: ReplicaSet "payments-766db8d4b5" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 6
        readyReplicas: 3
        replicas: 3
        updatedReplicas: 3
  - command: kubectl describe deployment payments -n shop
    output: |-
      Name:               payments
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:57 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 3
                          kubernetes.io/change-cause: release 1.15.0
      Selector:           app=payments
      Replicas:           3 desired | 3 updated | 3 total | 3 available | 0 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:  app=payments
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Conditions:
        Type           Status  Reason
        ----           ------  ------
        Available      True    MinimumReplicasAvailable
        Progressing    True    NewReplicaSetAvailable
      OldReplicaSets:  payments-654f786ddf (0/0 replicas created), payments-54c9764458 (0/0 replicas created)
      NewReplicaSet:   payments-766db8d4b5 (3/3 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  109s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  109s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
        Normal  ScalingReplicaSet  22s   deployment-controller  Scaled up replica set payments-766db8d4b5 from 2 to 3
  - command: kubectl get replicaset payments-766db8d4b5 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "3"
          deployment.kubernetes.io/max-replicas: "3"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:12:51Z"
        generation: 2
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "2304"
        uid: 91f147ce-c187-47ce-9c67-7bb2abc8bb64
      spec:
        replicas: 3
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 766db8d4b5
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 766db8d4b5
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.15.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 3
        fullyLabeledReplicas: 3
        observedGeneration: 2
        readyReplicas: 3
        replicas: 3
  - command: kubectl describe replicaset payments-766db8d4b5 -n shop
    output: |-
      Name:           payments-766db8d4b5
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=766db8d4b5
      Labels:         app=payments
                      pod-template-hash=766db8d4b5
      Annotations:    deployment.kubernetes.io/desired-replicas: 3
                      deployment.kubernetes.io/max-replicas: 3
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: release 1.15.0
      Controlled By:  Deployment/payments
      Replicas:       3 current / 3 desired
      Pods Status:    3 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=payments
                 pod-template-hash=766db8d4b5
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Events:
        Type    Reason            Age   From                   Message
        ----    ------            ----  ----                   -------
        Normal  SuccessfulCreate  109s  replicaset-controller  Created pod: payments-766db8d4b5-9ghbg
        Normal  SuccessfulCreate  109s  replicaset-controller  Created pod: payments-766db8d4b5-h7n6d
        Normal  SuccessfulCreate  22s   replicaset-controller  Created pod: payments-766db8d4b5-x7ndn
  - command: kubectl describe service payments -n shop
    output: |-
      Name:                     payments
      Namespace:                shop
      Labels:                   <none>
      Annotations:              <none>
      Selector:                 app=payments
      Type:                     ClusterIP
      IP Family Policy:         SingleStack
      IP Families:              IPv4
      IP:                       10.96.4.31
      IPs:                      10.96.4.31
      Port:                     <unset>  80/TCP
      TargetPort:               8080/TCP
      Endpoints:                10.244.1.54:8080,10.244.1.58:8080,10.244.1.59:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2027-01-01T02:59:57Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "2301"
        uid: 59a1b064-8c20-4d04-961a-b19f015fe4a6
      subsets:
      - addresses:
        - ip: 10.244.1.54
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-9ghbg
            namespace: shop
            uid: f86210b0-b063-4c61-b96d-36685131b6a0
        - ip: 10.244.1.58
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-h7n6d
            namespace: shop
            uid: b35ec8c1-92ea-49c1-afbd-66f5d41a9d4c
        - ip: 10.244.1.59
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-x7ndn
            namespace: shop
            uid: e3742c0b-13f8-4f0e-a55b-1cbdc6514446
        ports:
        - port: 8080
          protocol: TCP
  - command: kubectl describe endpoints payments -n shop
    output: |-
      Name:         payments
      Namespace:    shop
      Labels:       endpoints.kubernetes.io/managed-by=endpoint-controller
      Annotations:  <none>
      Subsets:
        Addresses:          10.244.1.54,10.244.1.58,10.244.1.59
        NotReadyAddresses:  <none>
        Ports:
          Name     Port  Protocol
          ----     ----  --------
          <unset>  8080  TCP

      Events:  <none>
  - command: kubectl get node node-2 -o yaml
    output: |-
      apiVersion: v1
      kind: Node
      metadata:
        creationTimestamp: "2027-01-01T02:59:54Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "2291"
        uid: 6598c204-e827-4403-88db-fc1247fdf399
      spec: {}
      status:
        allocatable:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        capacity:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        conditions:
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          message: kubelet is posting ready status
          reason: KubeletReady
          status: "True"
          type: Ready
        daemonEndpoints:
          kubeletEndpoint:
            Port: 0
        nodeInfo:
          architecture: amd64
          bootID: ""
          containerRuntimeVersion: containerd://2.1.0
          kernelVersion: ""
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: ""
          systemUUID: ""
  - command: kubectl describe node node-2
    output: |-
      Name:               node-2
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-2
                          kubernetes.io/os=linux
      Annotations:        <none>
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:54 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:              Failed to get lease: leases.coordination.k8s.io "node-2" not found
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientPID
        Ready            True    Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
      Capacity:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      Allocatable:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      System Info:
        Machine ID:
        System UUID:
        Boot ID:
        Kernel Version:
        OS Image:
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (2 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        payments-766db8d4b5-h7n6d    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     109s
        shop                        payments-766db8d4b5-x7ndn    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     22s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests    Limits
        --------           --------    ------
        cpu                3 (75%)     0 (0%)
        memory             512Mi (6%)  1Gi (12%)
        ephemeral-storage  0 (0%)      0 (0%)
      Events:              <none>
  - command: kubectl rollout status deployment/payments -n shop --watch=false
    output: deployment "payments" successfully rolled out
  - command: kubectl logs cart-6c4b67cff4-7c6zk -n shop
    output: |-
      2027-01-01T03:14:32Z INFO starting cart 2.8.0
      2027-01-01T03:14:33Z INFO listening on :8080
      2027-01-01T03:14:34Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:35Z INFO POST /cart 200 18ms
      2027-01-01T03:14:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:37Z INFO POST /cart 200 18ms
      2027-01-01T03:14:38Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:39Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-82psb -n shop
    output: |-
      2027-01-01T03:14:32Z INFO starting cart 2.8.0
      2027-01-01T03:14:33Z INFO listening on :8080
      2027-01-01T03:14:34Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:35Z INFO POST /cart 200 18ms
      2027-01-01T03:14:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:37Z INFO POST /cart 200 18ms
      2027-01-01T03:14:38Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:39Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-766db8d4b5-9ghbg -n shop
    output: |-
      2027-01-01T03:14:31Z INFO starting payments 1.15.0
      2027-01-01T03:14:32Z INFO loading the fraud rules into memory
      2027-01-01T03:14:33Z INFO listening on :8080
      2027-01-01T03:14:34Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:35Z INFO POST /payments 200 18ms
      2027-01-01T03:14:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:37Z INFO POST /payments 200 18ms
      2027-01-01T03:14:38Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:39Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-766db8d4b5-h7n6d -n shop
    output: |-
      2027-01-01T03:14:31Z INFO starting payments 1.15.0
      2027-01-01T03:14:32Z INFO loading the fraud rules into memory
      2027-01-01T03:14:33Z INFO listening on :8080
      2027-01-01T03:14:34Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:35Z INFO POST /payments 200 18ms
      2027-01-01T03:14:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:37Z INFO POST /payments 200 18ms
      2027-01-01T03:14:38Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:39Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-766db8d4b5-h7n6d -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-766db8d4b5-h7n6d" not
      found'
  - command: kubectl logs payments-766db8d4b5-x7ndn -n shop
    output: |-
      2027-01-01T03:14:31Z INFO starting payments 1.15.0
      2027-01-01T03:14:32Z INFO loading the fraud rules into memory
      2027-01-01T03:14:33Z INFO listening on :8080
      2027-01-01T03:14:34Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:35Z INFO POST /payments 200 18ms
      2027-01-01T03:14:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:37Z INFO POST /payments 200 18ms
      2027-01-01T03:14:38Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:39Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-766db8d4b5-x7ndn -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-766db8d4b5-x7ndn" not
      found'
  - command: kubectl logs web-6dd9c79496-rgj6s -n shop
    output: |-
      2027-01-01T03:14:29Z INFO starting web 5.1.1
      2027-01-01T03:14:30Z INFO listening on :8080
      2027-01-01T03:14:31Z INFO GET / 200 12ms
      2027-01-01T03:14:32Z INFO GET /cart 200 41ms
      2027-01-01T03:14:33Z INFO GET /checkout 200 41ms
      2027-01-01T03:14:34Z INFO GET / 200 12ms
      2027-01-01T03:14:35Z INFO GET /cart 200 41ms
      2027-01-01T03:14:36Z INFO GET /checkout 200 41ms
      2027-01-01T03:14:37Z INFO GET / 200 12ms
      2027-01-01T03:14:38Z INFO GET /cart 200 41ms
      2027-01-01T03:14:39Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:14:29Z INFO starting web 5.1.1
      2027-01-01T03:14:30Z INFO listening on :8080
      2027-01-01T03:14:31Z INFO GET / 200 12ms
      2027-01-01T03:14:32Z INFO GET /cart 200 41ms
      2027-01-01T03:14:33Z INFO GET /checkout 200 41ms
      2027-01-01T03:14:34Z INFO GET / 200 12ms
      2027-01-01T03:14:35Z INFO GET /cart 200 41ms
      2027-01-01T03:14:36Z INFO GET /checkout 200 41ms
      2027-01-01T03:14:37Z INFO GET / 200 12ms
      2027-01-01T03:14:38Z INFO GET /cart 200 41ms
      2027-01-01T03:14:39Z INFO GET /checkout 200 41ms
- name: after-restart-payments
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          14m
      shop        pod/cart-6c4b67cff4-82psb       1/1     Running   0          2m19s
      shop        pod/payments-76595f565f-9jw68   0/1     Pending   0          10s
      shop        pod/payments-76595f565f-cqm9g   1/1     Running   0          10s
      shop        pod/web-6dd9c79496-rgj6s        1/1     Running   0          2m19s
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          14m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           14m
      shop        deployment.apps/payments   1/2     2            1           14m
      shop        deployment.apps/web        2/2     2            2           14m

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       14m
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       14m
      shop        replicaset.apps/payments-54c9764458   0         0         0       14m
      shop        replicaset.apps/payments-654f786ddf   0         0         0       14m
      shop        replicaset.apps/payments-76595f565f   2         2         1       10s
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       2m4s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       14m
      shop        replicaset.apps/web-6dd9c79496        2         2         2       14m

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   15m
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    14m
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    14m
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    14m

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.52:8080,10.244.1.8:8080    14m
      shop        endpoints/payments   10.244.1.60:8080                    14m
      shop        endpoints/web        10.244.1.13:8080,10.244.1.53:8080   14m

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.52    14m
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.60               14m
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.13,10.244.1.53   14m

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      15m

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION
                  node/control-1   Ready                      control-plane   15m   v1.34.3
                  node/node-1      Ready                      <none>          15m   v1.34.3
                  node/node-2      Ready,SchedulingDisabled   <none>          15m   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          14m     10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-82psb       1/1     Running   0          2m20s   10.244.1.52   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-76595f565f-9jw68   0/1     Pending   0          11s     <none>        <none>   <none>           <none>            app=payments,pod-template-hash=76595f565f
      shop        pod/payments-76595f565f-cqm9g   1/1     Running   0          11s     10.244.1.60   node-1   <none>           <none>            app=payments,pod-template-hash=76595f565f
      shop        pod/web-6dd9c79496-rgj6s        1/1     Running   0          2m20s   10.244.1.53   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          14m     10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           14m   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   1/2     2            1           14m   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           14m   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE    CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       14m    app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       14m    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       14m    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       14m    app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-76595f565f   2         2         1       11s    app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=76595f565f   app=payments,pod-template-hash=76595f565f
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       2m5s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       14m    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       14m    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   15m   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    14m   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    14m   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    14m   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.52:8080,10.244.1.8:8080    14m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.60:8080                    14m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.13:8080,10.244.1.53:8080   14m   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.52    14m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.60               14m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.13,10.244.1.53   14m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      15m   <none>

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready                      control-plane   15m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready                      <none>          15m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready,SchedulingDisabled   <none>          15m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        2m4s        Warning   FailedScheduling    pod/payments-766db8d4b5-h7n6d    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        2m11s       Warning   FailedScheduling    pod/payments-54c9764458-m5pjd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        2m4s        Warning   FailedScheduling    pod/payments-54c9764458-m5pjd    skip schedule deleting pod: shop/payments-54c9764458-m5pjd
      shop        2m19s       Normal    Scheduled           pod/cart-6c4b67cff4-82psb        Successfully assigned shop/cart-6c4b67cff4-82psb to node-1
      shop        10s         Warning   FailedScheduling    pod/payments-76595f565f-9jw68    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        10s         Normal    Scheduled           pod/payments-76595f565f-cqm9g    Successfully assigned shop/payments-76595f565f-cqm9g to node-1
      shop        2m19s       Normal    Scheduled           pod/web-6dd9c79496-rgj6s         Successfully assigned shop/web-6dd9c79496-rgj6s to node-1
      shop        13s         Warning   FailedScheduling    pod/payments-766db8d4b5-h7n6d    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        2m4s        Normal    Scheduled           pod/payments-766db8d4b5-9ghbg    Successfully assigned shop/payments-766db8d4b5-9ghbg to node-1
      shop        2m20s       Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-82psb
      shop        2m20s       Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-rgj6s
      shop        2m12s       Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-m5pjd
      shop        2m5s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-m5pjd
      shop        2m5s        Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-9ghbg
      shop        2m5s        Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-h7n6d
      shop        2m5s        Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        2m5s        Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        2m5s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-5zw22
      shop        12s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-9ghbg
      shop        12s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-h7n6d
      shop        12s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-766db8d4b5 from 2 to 0
      shop        11s         Normal    SuccessfulCreate    replicaset/payments-76595f565f   Created pod: payments-76595f565f-9jw68
      shop        11s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-76595f565f from 0 to 2
      shop        11s         Normal    SuccessfulCreate    replicaset/payments-76595f565f   Created pod: payments-76595f565f-cqm9g
  - command: kubectl get pod payments-76595f565f-9jw68 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:14:44Z"
        creationTimestamp: "2027-01-01T03:14:45Z"
        generateName: payments-76595f565f-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 76595f565f
        name: payments-76595f565f-9jw68
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-76595f565f
          uid: e944bc0c-7685-4c8c-9e63-dde7abf221c4
        resourceVersion: "2364"
        uid: 43963edd-6cca-4264-8a93-8ce64ebcead1
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/payments:1.15.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 1500m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-dx9t9
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-dx9t9
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:14:45Z"
          message: '0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated
            taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption:
            0/3 nodes are available: 1 No preemption victims found for incoming pod, 2
            Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod payments-76595f565f-9jw68 -n shop
    output: |-
      Name:             payments-76595f565f-9jw68
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             <none>
      Labels:           app=payments
                        pod-template-hash=76595f565f
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:14:44Z
      Status:           Pending
      IP:
      IPs:              <none>
      Controlled By:    ReplicaSet/payments-76595f565f
      Containers:
        app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-dx9t9 (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-dx9t9:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type     Reason            Age   From               Message
        ----     ------            ----  ----               -------
        Warning  FailedScheduling  11s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
  - command: kubectl get pod payments-76595f565f-cqm9g -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:14:44Z"
        creationTimestamp: "2027-01-01T03:14:45Z"
        generateName: payments-76595f565f-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 76595f565f
        name: payments-76595f565f-cqm9g
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-76595f565f
          uid: e944bc0c-7685-4c8c-9e63-dde7abf221c4
        resourceVersion: "2371"
        uid: c8eaeeb6-b3d8-4a41-8521-4139347b8ec1
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/payments:1.15.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 1500m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-qbmz8
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        nodeName: node-1
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-qbmz8
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:14:45Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.15.0
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:14:46Z"
        phase: Running
        podIP: 10.244.1.60
        podIPs:
        - ip: 10.244.1.60
        qosClass: Burstable
        startTime: "2027-01-01T03:14:46Z"
  - command: kubectl describe pod payments-76595f565f-cqm9g -n shop
    output: |-
      Name:             payments-76595f565f-cqm9g
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:14:46 +0000
      Labels:           app=payments
                        pod-template-hash=76595f565f
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:14:44Z
      Status:           Running
      IP:               10.244.1.60
      IPs:
        IP:           10.244.1.60
      Controlled By:  ReplicaSet/payments-76595f565f
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.15.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:14:46 +0000
          Ready:          True
          Restart Count:  0
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-qbmz8 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-qbmz8:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type    Reason     Age   From               Message
        ----    ------     ----  ----               -------
        Normal  Scheduled  11s   default-scheduler  Successfully assigned shop/payments-76595f565f-cqm9g to node-1
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "2375"
        uid: 78347d66-ebf7-476d-a412-507505f31f30
      spec:
        progressDeadlineSeconds: 600
        replicas: 2
        revisionHistoryLimit: 10
        selector:
          matchLabels:
            app: payments
        strategy:
          type: Recreate
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:14:44Z"
            labels:
              app: payments
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.15.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 1
        conditions:
        - lastTransitionTime: "2027-01-01T03:12:44Z"
          lastUpdateTime: "2027-01-01T03:12:44Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T02:59:57Z"
          lastUpdateTime: "2027-01-01T03:14:46Z"
          message: ReplicaSet "payments-76595f565f" is progressing.
          reason: ReplicaSetUpdated
          status: "True"
          type: Progressing
        observedGeneration: 6
        readyReplicas: 1
        replicas: 2
        unavailableReplicas: 1
        updatedReplicas: 2
  - command: kubectl describe deployment payments -n shop
    output: |-
      Name:               payments
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:57 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 4
                          kubernetes.io/change-cause: release 1.15.0
      Selector:           app=payments
      Replicas:           2 desired | 2 updated | 2 total | 1 available | 1 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=payments
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:14:44Z
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Conditions:
        Type           Status  Reason
        ----           ------  ------
        Available      False   MinimumReplicasUnavailable
        Progressing    True    ReplicaSetUpdated
      OldReplicaSets:  payments-654f786ddf (0/0 replicas created), payments-54c9764458 (0/0 replicas created), payments-766db8d4b5 (0/0 replicas created)
      NewReplicaSet:   payments-76595f565f (2/2 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  2m6s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  2m6s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
        Normal  ScalingReplicaSet  13s   deployment-controller  Scaled down replica set payments-766db8d4b5 from 2 to 0
        Normal  ScalingReplicaSet  12s   deployment-controller  Scaled up replica set payments-76595f565f from 0 to 2
  - command: kubectl get replicaset payments-54c9764458 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 1.14.2
        creationTimestamp: "2027-01-01T03:00:05Z"
        generation: 2
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "2253"
        uid: 133b63e3-d582-4306-94e3-3ba9f12f405d
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 54c9764458
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 54c9764458
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.14.2
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        observedGeneration: 2
        replicas: 0
  - command: kubectl get replicaset payments-76595f565f -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:14:45Z"
        generation: 1
        labels:
          app: payments
          pod-template-hash: 76595f565f
        name: payments-76595f565f
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "2373"
        uid: e944bc0c-7685-4c8c-9e63-dde7abf221c4
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 76595f565f
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:14:44Z"
            labels:
              app: payments
              pod-template-hash: 76595f565f
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.15.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 1
        fullyLabeledReplicas: 2
        observedGeneration: 1
        readyReplicas: 1
        replicas: 2
  - command: kubectl describe replicaset payments-76595f565f -n shop
    output: |-
      Name:           payments-76595f565f
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=76595f565f
      Labels:         app=payments
                      pod-template-hash=76595f565f
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: release 1.15.0
      Controlled By:  Deployment/payments
      Replicas:       2 current / 2 desired
      Pods Status:    1 Running / 1 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=payments
                      pod-template-hash=76595f565f
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:14:44Z
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Events:
        Type    Reason            Age   From                   Message
        ----    ------            ----  ----                   -------
        Normal  SuccessfulCreate  12s   replicaset-controller  Created pod: payments-76595f565f-cqm9g
        Normal  SuccessfulCreate  12s   replicaset-controller  Created pod: payments-76595f565f-9jw68
  - command: kubectl get replicaset payments-766db8d4b5 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:12:51Z"
        generation: 2
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "2355"
        uid: 91f147ce-c187-47ce-9c67-7bb2abc8bb64
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 766db8d4b5
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 766db8d4b5
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.15.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        observedGeneration: 2
        replicas: 0
  - command: kubectl describe replicaset payments-766db8d4b5 -n shop
    output: |-
      Name:           payments-766db8d4b5
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=766db8d4b5
      Labels:         app=payments
                      pod-template-hash=766db8d4b5
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: release 1.15.0
      Controlled By:  Deployment/payments
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=payments
                 pod-template-hash=766db8d4b5
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Events:
        Type    Reason            Age   From                   Message
        ----    ------            ----  ----                   -------
        Normal  SuccessfulCreate  2m6s  replicaset-controller  Created pod: payments-766db8d4b5-9ghbg
        Normal  SuccessfulCreate  2m6s  replicaset-controller  Created pod: payments-766db8d4b5-h7n6d
        Normal  SuccessfulDelete  13s   replicaset-controller  Deleted pod: payments-766db8d4b5-9ghbg
        Normal  SuccessfulDelete  13s   replicaset-controller  Deleted pod: payments-766db8d4b5-h7n6d
  - command: kubectl describe service payments -n shop
    output: |-
      Name:                     payments
      Namespace:                shop
      Labels:                   <none>
      Annotations:              <none>
      Selector:                 app=payments
      Type:                     ClusterIP
      IP Family Policy:         SingleStack
      IP Families:              IPv4
      IP:                       10.96.4.31
      IPs:                      10.96.4.31
      Port:                     <unset>  80/TCP
      TargetPort:               8080/TCP
      Endpoints:                10.244.1.60:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2027-01-01T02:59:57Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "2374"
        uid: 59a1b064-8c20-4d04-961a-b19f015fe4a6
      subsets:
      - addresses:
        - ip: 10.244.1.60
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-76595f565f-cqm9g
            namespace: shop
            uid: c8eaeeb6-b3d8-4a41-8521-4139347b8ec1
        ports:
        - port: 8080
          protocol: TCP
  - command: kubectl describe endpoints payments -n shop
    output: |-
      Name:         payments
      Namespace:    shop
      Labels:       endpoints.kubernetes.io/managed-by=endpoint-controller
      Annotations:  <none>
      Subsets:
        Addresses:          10.244.1.60
        NotReadyAddresses:  <none>
        Ports:
          Name     Port  Protocol
          ----     ----  --------
          <unset>  8080  TCP

      Events:  <none>
  - command: kubectl describe node node-1
    output: |-
      Name:               node-1
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-1
                          kubernetes.io/os=linux
      Annotations:        <none>
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:54 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:              Failed to get lease: leases.coordination.k8s.io "node-1" not found
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientPID
        Ready            True    Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
      Capacity:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      Allocatable:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      System Info:
        Machine ID:
        System UUID:
        Boot ID:
        Kernel Version:
        OS Image:
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (5 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7c6zk        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     14m
        shop                        cart-6c4b67cff4-82psb        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     2m22s
        shop                        payments-76595f565f-cqm9g    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     13s
        shop                        web-6dd9c79496-rgj6s         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     2m22s
        shop                        web-6dd9c79496-tgkkx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     14m
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests      Limits
        --------           --------      ------
        cpu                3100m (77%)   0 (0%)
        memory             1280Mi (15%)  2560Mi (31%)
        ephemeral-storage  0 (0%)        0 (0%)
      Events:              <none>
  - command: kubectl get node node-2 -o yaml
    output: |-
      apiVersion: v1
      kind: Node
      metadata:
        creationTimestamp: "2027-01-01T02:59:54Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "2315"
        uid: 6598c204-e827-4403-88db-fc1247fdf399
      spec:
        unschedulable: true
      status:
        allocatable:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        capacity:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        conditions:
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          message: kubelet is posting ready status
          reason: KubeletReady
          status: "True"
          type: Ready
        daemonEndpoints:
          kubeletEndpoint:
            Port: 0
        nodeInfo:
          architecture: amd64
          bootID: ""
          containerRuntimeVersion: containerd://2.1.0
          kernelVersion: ""
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: ""
          systemUUID: ""
  - command: kubectl rollout history deployment/payments -n shop
    output: |-
      deployment.apps/payments
      REVISION  CHANGE-CAUSE
      1         release 1.14.1
      2         release 1.14.2
      3         release 1.15.0
      4         release 1.15.0
  - command: kubectl rollout history deployment/payments -n shop --revision=4
    output: |-
      deployment.apps/payments with revision #4
      Pod Template:
        Labels:       app=payments
              pod-template-hash=76595f565f
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:14:44Z
              kubernetes.io/change-cause: release 1.15.0
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:   512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings     ConfigMap       Optional: false
          Environment:        <none>
          Mounts:     <none>
        Volumes:      <none>
        Node-Selectors:       <none>
        Tolerations:  <none>
  - command: kubectl logs cart-6c4b67cff4-7c6zk -n shop
    output: |-
      2027-01-01T03:14:50Z INFO starting cart 2.8.0
      2027-01-01T03:14:51Z INFO listening on :8080
      2027-01-01T03:14:52Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:53Z INFO POST /cart 200 18ms
      2027-01-01T03:14:54Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:55Z INFO POST /cart 200 18ms
      2027-01-01T03:14:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:57Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-82psb -n shop
    output: |-
      2027-01-01T03:14:50Z INFO starting cart 2.8.0
      2027-01-01T03:14:51Z INFO listening on :8080
      2027-01-01T03:14:52Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:53Z INFO POST /cart 200 18ms
      2027-01-01T03:14:54Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:55Z INFO POST /cart 200 18ms
      2027-01-01T03:14:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:14:57Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-76595f565f-9jw68 -n shop
  - command: kubectl logs payments-76595f565f-cqm9g -n shop
    output: |-
      2027-01-01T03:14:52Z INFO starting payments 1.15.0
      2027-01-01T03:14:53Z INFO loading the fraud rules into memory
      2027-01-01T03:14:54Z INFO listening on :8080
      2027-01-01T03:14:55Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:14:56Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:14:57Z WARN all 32 workers are busy, and requests are queueing
  - command: kubectl logs payments-76595f565f-cqm9g -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-76595f565f-cqm9g" not
      found'
  - command: kubectl logs web-6dd9c79496-rgj6s -n shop
    output: |-
      2027-01-01T03:14:47Z INFO starting web 5.1.1
      2027-01-01T03:14:48Z INFO listening on :8080
      2027-01-01T03:14:49Z INFO GET / 200 12ms
      2027-01-01T03:14:50Z INFO GET /cart 200 41ms
      2027-01-01T03:14:51Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:14:52Z INFO GET / 200 12ms
      2027-01-01T03:14:53Z INFO GET /cart 200 41ms
      2027-01-01T03:14:54Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:14:55Z INFO GET / 200 12ms
      2027-01-01T03:14:56Z INFO GET /cart 200 41ms
      2027-01-01T03:14:57Z WARN GET /checkout 200 4870ms waiting for payments
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:14:47Z INFO starting web 5.1.1
      2027-01-01T03:14:48Z INFO listening on :8080
      2027-01-01T03:14:49Z INFO GET / 200 12ms
      2027-01-01T03:14:50Z INFO GET /cart 200 41ms
      2027-01-01T03:14:51Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:14:52Z INFO GET / 200 12ms
      2027-01-01T03:14:53Z INFO GET /cart 200 41ms
      2027-01-01T03:14:54Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:14:55Z INFO GET / 200 12ms
      2027-01-01T03:14:56Z INFO GET /cart 200 41ms
      2027-01-01T03:14:57Z WARN GET /checkout 200 4870ms waiting for payments
- name: after-restart-payments-and-uncordon
  based_on: after-restart-payments
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          14m
      shop        pod/cart-6c4b67cff4-82psb       1/1     Running   0          2m31s
      shop        pod/payments-76595f565f-9jw68   1/1     Running   0          22s
      shop        pod/payments-76595f565f-cqm9g   1/1     Running   0          22s
      shop        pod/web-6dd9c79496-rgj6s        1/1     Running   0          2m31s
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          14m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           14m
      shop        deployment.apps/payments   2/2     2            2           15m
      shop        deployment.apps/web        2/2     2            2           14m

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       14m
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       14m
      shop        replicaset.apps/payments-54c9764458   0         0         0       15m
      shop        replicaset.apps/payments-654f786ddf   0         0         0       15m
      shop        replicaset.apps/payments-76595f565f   2         2         2       22s
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       2m16s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       14m
      shop        replicaset.apps/web-6dd9c79496        2         2         2       14m

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   15m
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    14m
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    15m
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    14m

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.52:8080,10.244.1.8:8080    14m
      shop        endpoints/payments   10.244.1.60:8080,10.244.1.61:8080   15m
      shop        endpoints/web        10.244.1.13:8080,10.244.1.53:8080   14m

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.52    14m
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.60,10.244.1.61   15m
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.13,10.244.1.53   14m

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      15m

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   15m   v1.34.3
                  node/node-1      Ready    <none>          15m   v1.34.3
                  node/node-2      Ready    <none>          15m   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          14m     10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-82psb       1/1     Running   0          2m31s   10.244.1.52   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-76595f565f-9jw68   1/1     Running   0          22s     10.244.1.61   node-2   <none>           <none>            app=payments,pod-template-hash=76595f565f
      shop        pod/payments-76595f565f-cqm9g   1/1     Running   0          22s     10.244.1.60   node-1   <none>           <none>            app=payments,pod-template-hash=76595f565f
      shop        pod/web-6dd9c79496-rgj6s        1/1     Running   0          2m31s   10.244.1.53   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          14m     10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           14m   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           15m   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           14m   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       14m     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       14m     app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       15m     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       15m     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-76595f565f   2         2         2       22s     app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=76595f565f   app=payments,pod-template-hash=76595f565f
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       2m16s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       14m     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       14m     app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   15m   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    14m   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    15m   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    14m   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.52:8080,10.244.1.8:8080    14m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.60:8080,10.244.1.61:8080   15m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.13:8080,10.244.1.53:8080   14m   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.52    14m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.60,10.244.1.61   15m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.13,10.244.1.53   14m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      15m   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   15m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          15m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          15m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        2m30s       Normal    Scheduled           pod/cart-6c4b67cff4-82psb        Successfully assigned shop/cart-6c4b67cff4-82psb to node-1
      shop        2m22s       Warning   FailedScheduling    pod/payments-54c9764458-m5pjd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        2m15s       Warning   FailedScheduling    pod/payments-54c9764458-m5pjd    skip schedule deleting pod: shop/payments-54c9764458-m5pjd
      shop        2m14s       Warning   FailedScheduling    pod/payments-766db8d4b5-h7n6d    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        21s         Warning   FailedScheduling    pod/payments-76595f565f-9jw68    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        8s          Normal    Scheduled           pod/payments-76595f565f-9jw68    Successfully assigned shop/payments-76595f565f-9jw68 to node-2
      shop        21s         Normal    Scheduled           pod/payments-76595f565f-cqm9g    Successfully assigned shop/payments-76595f565f-cqm9g to node-1
      shop        2m30s       Normal    Scheduled           pod/web-6dd9c79496-rgj6s         Successfully assigned shop/web-6dd9c79496-rgj6s to node-1
      shop        24s         Warning   FailedScheduling    pod/payments-766db8d4b5-h7n6d    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        2m14s       Normal    Scheduled           pod/payments-766db8d4b5-9ghbg    Successfully assigned shop/payments-766db8d4b5-9ghbg to node-1
      shop        2m30s       Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-82psb
      shop        2m30s       Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-rgj6s
      shop        2m22s       Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-m5pjd
      shop        2m15s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-m5pjd
      shop        2m15s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-9ghbg
      shop        2m15s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-h7n6d
      shop        2m15s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        2m15s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        2m15s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-5zw22
      shop        22s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-9ghbg
      shop        22s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-h7n6d
      shop        22s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-766db8d4b5 from 2 to 0
      shop        21s         Normal    SuccessfulCreate    replicaset/payments-76595f565f   Created pod: payments-76595f565f-9jw68
      shop        21s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-76595f565f from 0 to 2
      shop        21s         Normal    SuccessfulCreate    replicaset/payments-76595f565f   Created pod: payments-76595f565f-cqm9g
  - command: kubectl get pod payments-76595f565f-9jw68 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:14:44Z"
        creationTimestamp: "2027-01-01T03:14:45Z"
        generateName: payments-76595f565f-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 76595f565f
        name: payments-76595f565f-9jw68
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-76595f565f
          uid: e944bc0c-7685-4c8c-9e63-dde7abf221c4
        resourceVersion: "2381"
        uid: 43963edd-6cca-4264-8a93-8ce64ebcead1
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/payments:1.15.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 1500m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-dx9t9
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        nodeName: node-2
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-dx9t9
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "True"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:14:58Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.15.0
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:14:58Z"
        phase: Running
        podIP: 10.244.1.61
        podIPs:
        - ip: 10.244.1.61
        qosClass: Burstable
        startTime: "2027-01-01T03:14:58Z"
  - command: kubectl describe pod payments-76595f565f-9jw68 -n shop
    output: |-
      Name:             payments-76595f565f-9jw68
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:14:58 +0000
      Labels:           app=payments
                        pod-template-hash=76595f565f
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:14:44Z
      Status:           Running
      IP:               10.244.1.61
      IPs:
        IP:           10.244.1.61
      Controlled By:  ReplicaSet/payments-76595f565f
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.15.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:14:58 +0000
          Ready:          True
          Restart Count:  0
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-dx9t9 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-dx9t9:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type     Reason            Age   From               Message
        ----     ------            ----  ----               -------
        Warning  FailedScheduling  23s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Normal   Scheduled         9s    default-scheduler  Successfully assigned shop/payments-76595f565f-9jw68 to node-2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "2385"
        uid: 78347d66-ebf7-476d-a412-507505f31f30
      spec:
        progressDeadlineSeconds: 600
        replicas: 2
        revisionHistoryLimit: 10
        selector:
          matchLabels:
            app: payments
        strategy:
          type: Recreate
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:14:44Z"
            labels:
              app: payments
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.15.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 2
        conditions:
        - lastTransitionTime: "2027-01-01T03:14:58Z"
          lastUpdateTime: "2027-01-01T03:14:58Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T02:59:57Z"
          lastUpdateTime: "2027-01-01T03:14:58Z"
          message: ReplicaSet "payments-76595f565f" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 6
        readyReplicas: 2
        replicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment payments -n shop
    output: |-
      Name:               payments
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:57 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 4
                          kubernetes.io/change-cause: release 1.15.0
      Selector:           app=payments
      Replicas:           2 desired | 2 updated | 2 total | 2 available | 0 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=payments
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:14:44Z
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Conditions:
        Type           Status  Reason
        ----           ------  ------
        Available      True    MinimumReplicasAvailable
        Progressing    True    NewReplicaSetAvailable
      OldReplicaSets:  payments-654f786ddf (0/0 replicas created), payments-54c9764458 (0/0 replicas created), payments-766db8d4b5 (0/0 replicas created)
      NewReplicaSet:   payments-76595f565f (2/2 replicas created)
      Events:
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  2m17s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  2m17s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
        Normal  ScalingReplicaSet  24s    deployment-controller  Scaled down replica set payments-766db8d4b5 from 2 to 0
        Normal  ScalingReplicaSet  23s    deployment-controller  Scaled up replica set payments-76595f565f from 0 to 2
  - command: kubectl get replicaset payments-76595f565f -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:14:45Z"
        generation: 1
        labels:
          app: payments
          pod-template-hash: 76595f565f
        name: payments-76595f565f
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "2384"
        uid: e944bc0c-7685-4c8c-9e63-dde7abf221c4
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 76595f565f
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:14:44Z"
            labels:
              app: payments
              pod-template-hash: 76595f565f
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.15.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        availableReplicas: 2
        fullyLabeledReplicas: 2
        observedGeneration: 1
        readyReplicas: 2
        replicas: 2
  - command: kubectl describe replicaset payments-76595f565f -n shop
    output: |-
      Name:           payments-76595f565f
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=76595f565f
      Labels:         app=payments
                      pod-template-hash=76595f565f
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: release 1.15.0
      Controlled By:  Deployment/payments
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=payments
                      pod-template-hash=76595f565f
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:14:44Z
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Events:
        Type    Reason            Age   From                   Message
        ----    ------            ----  ----                   -------
        Normal  SuccessfulCreate  24s   replicaset-controller  Created pod: payments-76595f565f-cqm9g
        Normal  SuccessfulCreate  24s   replicaset-controller  Created pod: payments-76595f565f-9jw68
  - command: kubectl describe service payments -n shop
    output: |-
      Name:                     payments
      Namespace:                shop
      Labels:                   <none>
      Annotations:              <none>
      Selector:                 app=payments
      Type:                     ClusterIP
      IP Family Policy:         SingleStack
      IP Families:              IPv4
      IP:                       10.96.4.31
      IPs:                      10.96.4.31
      Port:                     <unset>  80/TCP
      TargetPort:               8080/TCP
      Endpoints:                10.244.1.60:8080,10.244.1.61:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2027-01-01T02:59:57Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "2383"
        uid: 59a1b064-8c20-4d04-961a-b19f015fe4a6
      subsets:
      - addresses:
        - ip: 10.244.1.60
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-76595f565f-cqm9g
            namespace: shop
            uid: c8eaeeb6-b3d8-4a41-8521-4139347b8ec1
        - ip: 10.244.1.61
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-76595f565f-9jw68
            namespace: shop
            uid: 43963edd-6cca-4264-8a93-8ce64ebcead1
        ports:
        - port: 8080
          protocol: TCP
  - command: kubectl describe endpoints payments -n shop
    output: |-
      Name:         payments
      Namespace:    shop
      Labels:       endpoints.kubernetes.io/managed-by=endpoint-controller
      Annotations:  <none>
      Subsets:
        Addresses:          10.244.1.60,10.244.1.61
        NotReadyAddresses:  <none>
        Ports:
          Name     Port  Protocol
          ----     ----  --------
          <unset>  8080  TCP

      Events:  <none>
  - command: kubectl get node node-2 -o yaml
    output: |-
      apiVersion: v1
      kind: Node
      metadata:
        creationTimestamp: "2027-01-01T02:59:54Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "2378"
        uid: 6598c204-e827-4403-88db-fc1247fdf399
      spec: {}
      status:
        allocatable:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        capacity:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        conditions:
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          message: kubelet is posting ready status
          reason: KubeletReady
          status: "True"
          type: Ready
        daemonEndpoints:
          kubeletEndpoint:
            Port: 0
        nodeInfo:
          architecture: amd64
          bootID: ""
          containerRuntimeVersion: containerd://2.1.0
          kernelVersion: ""
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: ""
          systemUUID: ""
  - command: kubectl describe node node-2
    output: |-
      Name:               node-2
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-2
                          kubernetes.io/os=linux
      Annotations:        <none>
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:54 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:              Failed to get lease: leases.coordination.k8s.io "node-2" not found
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientPID
        Ready            True    Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
      Capacity:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      Allocatable:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      System Info:
        Machine ID:
        System UUID:
        Boot ID:
        Kernel Version:
        OS Image:
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (1 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        payments-76595f565f-9jw68    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     25s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                1500m (37%)  0 (0%)
        memory             256Mi (3%)   512Mi (6%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl rollout status deployment/payments -n shop --watch=false
    output: deployment "payments" successfully rolled out
  - command: kubectl logs cart-6c4b67cff4-7c6zk -n shop
    output: |-
      2027-01-01T03:15:02Z INFO starting cart 2.8.0
      2027-01-01T03:15:03Z INFO listening on :8080
      2027-01-01T03:15:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:15:05Z INFO POST /cart 200 18ms
      2027-01-01T03:15:06Z INFO GET /healthz 200 1ms
      2027-01-01T03:15:07Z INFO POST /cart 200 18ms
      2027-01-01T03:15:08Z INFO GET /healthz 200 1ms
      2027-01-01T03:15:09Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-82psb -n shop
    output: |-
      2027-01-01T03:15:02Z INFO starting cart 2.8.0
      2027-01-01T03:15:03Z INFO listening on :8080
      2027-01-01T03:15:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:15:05Z INFO POST /cart 200 18ms
      2027-01-01T03:15:06Z INFO GET /healthz 200 1ms
      2027-01-01T03:15:07Z INFO POST /cart 200 18ms
      2027-01-01T03:15:08Z INFO GET /healthz 200 1ms
      2027-01-01T03:15:09Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-76595f565f-9jw68 -n shop
    output: |-
      2027-01-01T03:15:01Z INFO starting payments 1.15.0
      2027-01-01T03:15:02Z INFO loading the fraud rules into memory
      2027-01-01T03:15:03Z INFO listening on :8080
      2027-01-01T03:15:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:15:05Z INFO POST /payments 200 18ms
      2027-01-01T03:15:06Z INFO GET /healthz 200 1ms
      2027-01-01T03:15:07Z INFO POST /payments 200 18ms
      2027-01-01T03:15:08Z INFO GET /healthz 200 1ms
      2027-01-01T03:15:09Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-76595f565f-9jw68 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-76595f565f-9jw68" not
      found'
  - command: kubectl logs payments-76595f565f-cqm9g -n shop
    output: |-
      2027-01-01T03:15:01Z INFO starting payments 1.15.0
      2027-01-01T03:15:02Z INFO loading the fraud rules into memory
      2027-01-01T03:15:03Z INFO listening on :8080
      2027-01-01T03:15:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:15:05Z INFO POST /payments 200 18ms
      2027-01-01T03:15:06Z INFO GET /healthz 200 1ms
      2027-01-01T03:15:07Z INFO POST /payments 200 18ms
      2027-01-01T03:15:08Z INFO GET /healthz 200 1ms
      2027-01-01T03:15:09Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-rgj6s -n shop
    output: |-
      2027-01-01T03:14:59Z INFO starting web 5.1.1
      2027-01-01T03:15:00Z INFO listening on :8080
      2027-01-01T03:15:01Z INFO GET / 200 12ms
      2027-01-01T03:15:02Z INFO GET /cart 200 41ms
      2027-01-01T03:15:03Z INFO GET /checkout 200 41ms
      2027-01-01T03:15:04Z INFO GET / 200 12ms
      2027-01-01T03:15:05Z INFO GET /cart 200 41ms
      2027-01-01T03:15:06Z INFO GET /checkout 200 41ms
      2027-01-01T03:15:07Z INFO GET / 200 12ms
      2027-01-01T03:15:08Z INFO GET /cart 200 41ms
      2027-01-01T03:15:09Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:14:59Z INFO starting web 5.1.1
      2027-01-01T03:15:00Z INFO listening on :8080
      2027-01-01T03:15:01Z INFO GET / 200 12ms
      2027-01-01T03:15:02Z INFO GET /cart 200 41ms
      2027-01-01T03:15:03Z INFO GET /checkout 200 41ms
      2027-01-01T03:15:04Z INFO GET / 200 12ms
      2027-01-01T03:15:05Z INFO GET /cart 200 41ms
      2027-01-01T03:15:06Z INFO GET /checkout 200 41ms
      2027-01-01T03:15:07Z INFO GET / 200 12ms
      2027-01-01T03:15:08Z INFO GET /cart 200 41ms
      2027-01-01T03:15:09Z INFO GET /checkout 200 41ms
- name: after-drain
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-4wtzf       0/1     Pending   0          13s
      shop        pod/cart-6c4b67cff4-h8dj8       0/1     Pending   0          12s
      shop        pod/payments-766db8d4b5-h7n6d   0/1     Pending   0          2m37s
      shop        pod/payments-766db8d4b5-qqshn   0/1     Pending   0          13s
      shop        pod/web-6dd9c79496-k4nkl        0/1     Pending   0          12s
      shop        pod/web-6dd9c79496-knmgj        0/1     Pending   0          13s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       0/2     2            0           15m
      shop        deployment.apps/payments   0/2     2            0           15m
      shop        deployment.apps/web        0/2     2            0           14m

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       15m
      shop        replicaset.apps/cart-6c4b67cff4       2         2         0       15m
      shop        replicaset.apps/payments-54c9764458   0         0         0       15m
      shop        replicaset.apps/payments-654f786ddf   0         0         0       15m
      shop        replicaset.apps/payments-766db8d4b5   2         2         0       2m37s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       14m
      shop        replicaset.apps/web-6dd9c79496        2         2         0       14m

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   15m
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    15m
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    15m
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    14m

      NAMESPACE   NAME                 ENDPOINTS   AGE
      shop        endpoints/cart       <none>      15m
      shop        endpoints/payments   <none>      15m
      shop        endpoints/web        <none>      14m

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS     ENDPOINTS   AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          <unset>   <unset>     15m
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          <unset>   <unset>     15m
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          <unset>   <unset>     14m

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      15m

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION
                  node/control-1   Ready                      control-plane   15m   v1.34.3
                  node/node-1      Ready,SchedulingDisabled   <none>          15m   v1.34.3
                  node/node-2      Ready,SchedulingDisabled   <none>          15m   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP       NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-4wtzf       0/1     Pending   0          12s     <none>   <none>   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-h8dj8       0/1     Pending   0          11s     <none>   <none>   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-766db8d4b5-h7n6d   0/1     Pending   0          2m36s   <none>   <none>   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-qqshn   0/1     Pending   0          12s     <none>   <none>   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/web-6dd9c79496-k4nkl        0/1     Pending   0          11s     <none>   <none>   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-knmgj        0/1     Pending   0          12s     <none>   <none>   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       0/2     2            0           15m   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/2     2            0           15m   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        0/2     2            0           14m   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       15m     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         0       15m     app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       15m     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       15m     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   2         2         0       2m37s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       14m     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         0       14m     app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   15m   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    15m   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    15m   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    14m   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS   AGE   LABELS
      shop        endpoints/cart       <none>      15m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   <none>      15m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        <none>      14m   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS     ENDPOINTS   AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          <unset>   <unset>     15m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          <unset>   <unset>     15m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          <unset>   <unset>     14m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      15m   <none>

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready                      control-plane   15m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready,SchedulingDisabled   <none>          15m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready,SchedulingDisabled   <none>          15m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        2m35s       Warning   FailedScheduling    pod/payments-766db8d4b5-h7n6d    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        2m51s       Normal    Scheduled           pod/web-6dd9c79496-rgj6s         Successfully assigned shop/web-6dd9c79496-rgj6s to node-1
      shop        11s         Warning   FailedScheduling    pod/cart-6c4b67cff4-h8dj8        0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        14s         Warning   FailedScheduling    pod/payments-766db8d4b5-h7n6d    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        11s         Warning   FailedScheduling    pod/web-6dd9c79496-knmgj         0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        11s         Warning   FailedScheduling    pod/web-6dd9c79496-k4nkl         0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        2m43s       Warning   FailedScheduling    pod/payments-54c9764458-m5pjd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        2m36s       Warning   FailedScheduling    pod/payments-54c9764458-m5pjd    skip schedule deleting pod: shop/payments-54c9764458-m5pjd
      shop        11s         Warning   FailedScheduling    pod/payments-766db8d4b5-qqshn    0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        11s         Warning   FailedScheduling    pod/cart-6c4b67cff4-4wtzf        0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        2m51s       Normal    Scheduled           pod/cart-6c4b67cff4-82psb        Successfully assigned shop/cart-6c4b67cff4-82psb to node-1
      shop        2m35s       Normal    Scheduled           pod/payments-766db8d4b5-9ghbg    Successfully assigned shop/payments-766db8d4b5-9ghbg to node-1
      shop        2m51s       Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-rgj6s
      shop        2m51s       Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-82psb
      shop        2m43s       Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-m5pjd
      shop        2m36s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-9ghbg
      shop        2m36s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-h7n6d
      shop        2m36s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-m5pjd
      shop        2m36s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        2m36s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        2m36s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-5zw22
      shop        12s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-knmgj
      shop        11s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-4wtzf
      shop        11s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-qqshn
      shop        11s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-h8dj8
      shop        11s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-k4nkl
  - command: kubectl get pod cart-6c4b67cff4-4wtzf -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:15:15Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-4wtzf
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 4dc74be2-d8f8-4f3d-949a-9dbc9e15429a
        resourceVersion: "2467"
        uid: 1cf18dcb-0f06-4b3c-96a2-4665b9a29dc2
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/cart:2.8.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 400m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-gkmkb
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-gkmkb
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:15:16Z"
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s)
            were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are
            available: 3 Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod cart-6c4b67cff4-4wtzf -n shop
    output: |-
      Name:             cart-6c4b67cff4-4wtzf
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             <none>
      Labels:           app=cart
                        pod-template-hash=6c4b67cff4
      Annotations:      <none>
      Status:           Pending
      IP:
      IPs:              <none>
      Controlled By:    ReplicaSet/cart-6c4b67cff4
      Containers:
        app:
          Image:      registry.example.com/shop/cart:2.8.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-gkmkb (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-gkmkb:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type     Reason            Age   From               Message
        ----     ------            ----  ----               -------
        Warning  FailedScheduling  12s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
  - command: kubectl get pod cart-6c4b67cff4-h8dj8 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:15:16Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-h8dj8
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 4dc74be2-d8f8-4f3d-949a-9dbc9e15429a
        resourceVersion: "2478"
        uid: 5ebbc66d-4c1e-4b7e-b537-349ba60b9942
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/cart:2.8.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 400m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-zk6pb
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-zk6pb
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:15:16Z"
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s)
            were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are
            available: 3 Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod cart-6c4b67cff4-h8dj8 -n shop
    output: |-
      Name:             cart-6c4b67cff4-h8dj8
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             <none>
      Labels:           app=cart
                        pod-template-hash=6c4b67cff4
      Annotations:      <none>
      Status:           Pending
      IP:
      IPs:              <none>
      Controlled By:    ReplicaSet/cart-6c4b67cff4
      Containers:
        app:
          Image:      registry.example.com/shop/cart:2.8.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-zk6pb (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-zk6pb:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type     Reason            Age   From               Message
        ----     ------            ----  ----               -------
        Warning  FailedScheduling  12s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
  - command: kubectl get pod payments-766db8d4b5-h7n6d -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:12:51Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-h7n6d
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 91f147ce-c187-47ce-9c67-7bb2abc8bb64
        resourceVersion: "2453"
        uid: b35ec8c1-92ea-49c1-afbd-66f5d41a9d4c
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/payments:1.15.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 1500m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-rr88j
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-rr88j
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:12:51Z"
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s)
            were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are
            available: 3 Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod payments-766db8d4b5-h7n6d -n shop
    output: |-
      Name:             payments-766db8d4b5-h7n6d
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             <none>
      Labels:           app=payments
                        pod-template-hash=766db8d4b5
      Annotations:      <none>
      Status:           Pending
      IP:
      IPs:              <none>
      Controlled By:    ReplicaSet/payments-766db8d4b5
      Containers:
        app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-rr88j (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-rr88j:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type     Reason            Age                From               Message
        ----     ------            ----               ----               -------
        Warning  FailedScheduling  2m36s              default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  15s (x2 over 17s)  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
  - command: kubectl get pod payments-766db8d4b5-qqshn -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:15:15Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-qqshn
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 91f147ce-c187-47ce-9c67-7bb2abc8bb64
        resourceVersion: "2470"
        uid: 6d4a3b3d-5435-49f9-9d91-0664780fa324
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/payments:1.15.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 1500m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-km2tz
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-km2tz
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:15:16Z"
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s)
            were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are
            available: 3 Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod payments-766db8d4b5-qqshn -n shop
    output: |-
      Name:             payments-766db8d4b5-qqshn
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             <none>
      Labels:           app=payments
                        pod-template-hash=766db8d4b5
      Annotations:      <none>
      Status:           Pending
      IP:
      IPs:              <none>
      Controlled By:    ReplicaSet/payments-766db8d4b5
      Containers:
        app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-km2tz (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-km2tz:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type     Reason            Age   From               Message
        ----     ------            ----  ----               -------
        Warning  FailedScheduling  12s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
  - command: kubectl get pod web-6dd9c79496-k4nkl -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:15:16Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-k4nkl
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 2e0aa2e7-debe-4b3d-82d2-f673a7f91801
        resourceVersion: "2485"
        uid: 15cdbe10-4cf3-4ee3-aa76-d7bd7586220f
      spec:
        containers:
        - env:
          - name: CART_ADDR
            value: cart:80
          - name: PAYMENTS_ADDR
            value: payments:80
          envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/web:5.1.1
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 400m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-cg8nj
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-cg8nj
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:15:16Z"
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s)
            were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are
            available: 3 Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod web-6dd9c79496-k4nkl -n shop
    output: |-
      Name:             web-6dd9c79496-k4nkl
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             <none>
      Labels:           app=web
                        pod-template-hash=6dd9c79496
      Annotations:      <none>
      Status:           Pending
      IP:
      IPs:              <none>
      Controlled By:    ReplicaSet/web-6dd9c79496
      Containers:
        app:
          Image:      registry.example.com/shop/web:5.1.1
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:
            CART_ADDR:      cart:80
            PAYMENTS_ADDR:  payments:80
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-cg8nj (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-cg8nj:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type     Reason            Age   From               Message
        ----     ------            ----  ----               -------
        Warning  FailedScheduling  12s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
  - command: kubectl get pod web-6dd9c79496-knmgj -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:15:15Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-knmgj
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 2e0aa2e7-debe-4b3d-82d2-f673a7f91801
        resourceVersion: "2456"
        uid: 9e3d9fd3-b766-46b9-b260-b32b0495e4c1
      spec:
        containers:
        - env:
          - name: CART_ADDR
            value: cart:80
          - name: PAYMENTS_ADDR
            value: payments:80
          envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/web:5.1.1
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 400m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-gqm2j
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: true
        preemptionPolicy: PreemptLowerPriority
        priority: 0
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 0
        tolerations:
        - effect: NoExecute
          key: node.kubernetes.io/not-ready
          operator: Exists
          tolerationSeconds: 300
        - effect: NoExecute
          key: node.kubernetes.io/unreachable
          operator: Exists
          tolerationSeconds: 300
        volumes:
        - name: kube-api-access-gqm2j
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3607
                path: token
            - configMap:
                items:
                - key: ca.crt
                  path: ca.crt
                name: kube-root-ca.crt
            - downwardAPI:
                items:
                - fieldRef:
                    apiVersion: v1
                    fieldPath: metadata.namespace
                  path: namespace
      status:
        conditions:
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:15:15Z"
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s)
            were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are
            available: 3 Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod web-6dd9c79496-knmgj -n shop
    output: |-
      Name:             web-6dd9c79496-knmgj
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             <none>
      Labels:           app=web
                        pod-template-hash=6dd9c79496
      Annotations:      <none>
      Status:           Pending
      IP:
      IPs:              <none>
      Controlled By:    ReplicaSet/web-6dd9c79496
      Containers:
        app:
          Image:      registry.example.com/shop/web:5.1.1
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:
            CART_ADDR:      cart:80
            PAYMENTS_ADDR:  payments:80
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-gqm2j (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-gqm2j:
          Type:                    Projected (a volume that contains injected data from multiple sources)
          TokenExpirationSeconds:  3607
          ConfigMapName:           kube-root-ca.crt
          Optional:                false
          DownwardAPI:             true
      QoS Class:                   Burstable
      Node-Selectors:              <none>
      Tolerations:                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
                                   node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
      Events:
        Type     Reason            Age   From               Message
        ----     ------            ----  ----               -------
        Warning  FailedScheduling  12s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 2.8.0
        creationTimestamp: "2027-01-01T03:00:15Z"
        generation: 3
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "2493"
        uid: 0006e593-58c7-489b-86f5-788e49ee46da
      spec:
        progressDeadlineSeconds: 600
        replicas: 2
        revisionHistoryLimit: 10
        selector:
          matchLabels:
            app: cart
        strategy:
          type: Recreate
        template:
          metadata:
            labels:
              app: cart
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/cart:2.8.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 400m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        conditions:
        - lastTransitionTime: "2027-01-01T03:00:15Z"
          lastUpdateTime: "2027-01-01T03:00:31Z"
          message: ReplicaSet "cart-6c4b67cff4" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        - lastTransitionTime: "2027-01-01T03:15:16Z"
          lastUpdateTime: "2027-01-01T03:15:16Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        observedGeneration: 3
        replicas: 2
        unavailableReplicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment cart -n shop
    output: |-
      Name:               cart
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 03:00:15 +0000
      Labels:             app=cart
      Annotations:        deployment.kubernetes.io/revision: 2
                          kubernetes.io/change-cause: release 2.8.0
      Selector:           app=cart
      Replicas:           2 desired | 2 updated | 2 total | 0 available | 2 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:  app=cart
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.8.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Conditions:
        Type           Status  Reason
        ----           ------  ------
        Progressing    True    NewReplicaSetAvailable
        Available      False   MinimumReplicasUnavailable
      OldReplicaSets:  cart-5cdd9c8b7c (0/0 replicas created)
      NewReplicaSet:   cart-6c4b67cff4 (2/2 replicas created)
      Events:          <none>
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 5
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "2488"
        uid: 78347d66-ebf7-476d-a412-507505f31f30
      spec:
        progressDeadlineSeconds: 600
        replicas: 2
        revisionHistoryLimit: 10
        selector:
          matchLabels:
            app: payments
        strategy:
          type: Recreate
        template:
          metadata:
            labels:
              app: payments
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.15.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        conditions:
        - lastTransitionTime: "2027-01-01T03:12:44Z"
          lastUpdateTime: "2027-01-01T03:12:44Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T02:59:57Z"
          lastUpdateTime: "2027-01-01T03:15:16Z"
          message: ReplicaSet "payments-766db8d4b5" is progressing.
          reason: ReplicaSetUpdated
          status: "True"
          type: Progressing
        observedGeneration: 5
        replicas: 2
        unavailableReplicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment payments -n shop
    output: |-
      Name:               payments
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:57 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 3
                          kubernetes.io/change-cause: release 1.15.0
      Selector:           app=payments
      Replicas:           2 desired | 2 updated | 2 total | 0 available | 2 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:  app=payments
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Conditions:
        Type           Status  Reason
        ----           ------  ------
        Available      False   MinimumReplicasUnavailable
        Progressing    True    ReplicaSetUpdated
      OldReplicaSets:  payments-654f786ddf (0/0 replicas created), payments-54c9764458 (0/0 replicas created)
      NewReplicaSet:   payments-766db8d4b5 (2/2 replicas created)
      Events:
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  2m38s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  2m38s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 5.1.1
        creationTimestamp: "2027-01-01T03:00:38Z"
        generation: 3
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "2490"
        uid: 22d59f8c-5f0d-4b53-b954-817bbf61ba08
      spec:
        progressDeadlineSeconds: 600
        replicas: 2
        revisionHistoryLimit: 10
        selector:
          matchLabels:
            app: web
        strategy:
          rollingUpdate:
            maxSurge: 25%
            maxUnavailable: 25%
          type: RollingUpdate
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
            - env:
              - name: CART_ADDR
                value: cart:80
              - name: PAYMENTS_ADDR
                value: payments:80
              envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/web:5.1.1
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 400m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        conditions:
        - lastTransitionTime: "2027-01-01T03:00:38Z"
          lastUpdateTime: "2027-01-01T03:00:48Z"
          message: ReplicaSet "web-6dd9c79496" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        - lastTransitionTime: "2027-01-01T03:15:16Z"
          lastUpdateTime: "2027-01-01T03:15:16Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        observedGeneration: 3
        replicas: 2
        unavailableReplicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment web -n shop
    output: |-
      Name:                   web
      Namespace:              shop
      CreationTimestamp:      Fri, 01 Jan 2027 03:00:38 +0000
      Labels:                 app=web
      Annotations:            deployment.kubernetes.io/revision: 2
                              kubernetes.io/change-cause: release 5.1.1
      Selector:               app=web
      Replicas:               2 desired | 2 updated | 2 total | 0 available | 2 unavailable
      StrategyType:           RollingUpdate
      MinReadySeconds:        0
      RollingUpdateStrategy:  25% max unavailable, 25% max surge
      Pod Template:
        Labels:  app=web
        Containers:
         app:
          Image:      registry.example.com/shop/web:5.1.1
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:
            CART_ADDR:      cart:80
            PAYMENTS_ADDR:  payments:80
          Mounts:           <none>
        Volumes:            <none>
        Node-Selectors:     <none>
        Tolerations:        <none>
      Conditions:
        Type           Status  Reason
        ----           ------  ------
        Progressing    True    NewReplicaSetAvailable
        Available      False   MinimumReplicasUnavailable
      OldReplicaSets:  web-5c77b6cfbf (0/0 replicas created)
      NewReplicaSet:   web-6dd9c79496 (2/2 replicas created)
      Events:          <none>
  - command: kubectl get replicaset cart-6c4b67cff4 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 2.8.0
        creationTimestamp: "2027-01-01T03:00:28Z"
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 0006e593-58c7-489b-86f5-788e49ee46da
        resourceVersion: "2492"
        uid: 4dc74be2-d8f8-4f3d-949a-9dbc9e15429a
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: cart
            pod-template-hash: 6c4b67cff4
        template:
          metadata:
            labels:
              app: cart
              pod-template-hash: 6c4b67cff4
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/cart:2.8.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 400m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        fullyLabeledReplicas: 2
        observedGeneration: 1
        replicas: 2
  - command: kubectl describe replicaset cart-6c4b67cff4 -n shop
    output: |-
      Name:           cart-6c4b67cff4
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=6c4b67cff4
      Labels:         app=cart
                      pod-template-hash=6c4b67cff4
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 2
                      kubernetes.io/change-cause: release 2.8.0
      Controlled By:  Deployment/cart
      Replicas:       2 current / 2 desired
      Pods Status:    0 Running / 2 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=cart
                 pod-template-hash=6c4b67cff4
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.8.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Events:
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulCreate  2m53s  replicaset-controller  Created pod: cart-6c4b67cff4-82psb
        Normal  SuccessfulCreate  13s    replicaset-controller  Created pod: cart-6c4b67cff4-4wtzf
        Normal  SuccessfulCreate  13s    replicaset-controller  Created pod: cart-6c4b67cff4-h8dj8
  - command: kubectl get replicaset payments-54c9764458 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 1.14.2
        creationTimestamp: "2027-01-01T03:00:05Z"
        generation: 2
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "2253"
        uid: 133b63e3-d582-4306-94e3-3ba9f12f405d
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 54c9764458
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 54c9764458
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.14.2
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        observedGeneration: 2
        replicas: 0
  - command: kubectl get replicaset payments-766db8d4b5 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:12:51Z"
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "2486"
        uid: 91f147ce-c187-47ce-9c67-7bb2abc8bb64
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 766db8d4b5
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 766db8d4b5
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/payments:1.15.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 1500m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        fullyLabeledReplicas: 2
        observedGeneration: 1
        replicas: 2
  - command: kubectl describe replicaset payments-766db8d4b5 -n shop
    output: |-
      Name:           payments-766db8d4b5
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=766db8d4b5
      Labels:         app=payments
                      pod-template-hash=766db8d4b5
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: release 1.15.0
      Controlled By:  Deployment/payments
      Replicas:       2 current / 2 desired
      Pods Status:    0 Running / 2 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=payments
                 pod-template-hash=766db8d4b5
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.15.0
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      1500m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:          <none>
        Volumes:           <none>
        Node-Selectors:    <none>
        Tolerations:       <none>
      Events:
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulCreate  2m38s  replicaset-controller  Created pod: payments-766db8d4b5-9ghbg
        Normal  SuccessfulCreate  2m38s  replicaset-controller  Created pod: payments-766db8d4b5-h7n6d
        Normal  SuccessfulCreate  13s    replicaset-controller  Created pod: payments-766db8d4b5-qqshn
  - command: kubectl get replicaset web-6dd9c79496 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "3"
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 5.1.1
        creationTimestamp: "2027-01-01T03:00:45Z"
        generation: 2
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: web
          uid: 22d59f8c-5f0d-4b53-b954-817bbf61ba08
        resourceVersion: "2480"
        uid: 2e0aa2e7-debe-4b3d-82d2-f673a7f91801
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: web
            pod-template-hash: 6dd9c79496
        template:
          metadata:
            labels:
              app: web
              pod-template-hash: 6dd9c79496
          spec:
            containers:
            - env:
              - name: CART_ADDR
                value: cart:80
              - name: PAYMENTS_ADDR
                value: payments:80
              envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/web:5.1.1
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
                  port: 8080
                  scheme: HTTP
                periodSeconds: 10
                successThreshold: 1
                timeoutSeconds: 1
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 400m
                  memory: 256Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        fullyLabeledReplicas: 2
        observedGeneration: 2
        replicas: 2
  - command: kubectl describe replicaset web-6dd9c79496 -n shop
    output: |-
      Name:           web-6dd9c79496
      Namespace:      shop
      Selector:       app=web,pod-template-hash=6dd9c79496
      Labels:         app=web
                      pod-template-hash=6dd9c79496
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 3
                      deployment.kubernetes.io/revision: 2
                      kubernetes.io/change-cause: release 5.1.1
      Controlled By:  Deployment/web
      Replicas:       2 current / 2 desired
      Pods Status:    0 Running / 2 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=web
                 pod-template-hash=6dd9c79496
        Containers:
         app:
          Image:      registry.example.com/shop/web:5.1.1
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  512Mi
          Requests:
            cpu:      400m
            memory:   256Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:
            CART_ADDR:      cart:80
            PAYMENTS_ADDR:  payments:80
          Mounts:           <none>
        Volumes:            <none>
        Node-Selectors:     <none>
        Tolerations:        <none>
      Events:
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulCreate  2m53s  replicaset-controller  Created pod: web-6dd9c79496-rgj6s
        Normal  SuccessfulCreate  14s    replicaset-controller  Created pod: web-6dd9c79496-knmgj
        Normal  SuccessfulCreate  13s    replicaset-controller  Created pod: web-6dd9c79496-k4nkl
  - command: kubectl describe service cart -n shop
    output: |-
      Name:                     cart
      Namespace:                shop
      Labels:                   <none>
      Annotations:              <none>
      Selector:                 app=cart
      Type:                     ClusterIP
      IP Family Policy:         SingleStack
      IP Families:              IPv4
      IP:                       10.96.4.22
      IPs:                      10.96.4.22
      Port:                     <unset>  80/TCP
      TargetPort:               8080/TCP
      Endpoints:
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl describe service payments -n shop
    output: |-
      Name:                     payments
      Namespace:                shop
      Labels:                   <none>
      Annotations:              <none>
      Selector:                 app=payments
      Type:                     ClusterIP
      IP Family Policy:         SingleStack
      IP Families:              IPv4
      IP:                       10.96.4.31
      IPs:                      10.96.4.31
      Port:                     <unset>  80/TCP
      TargetPort:               8080/TCP
      Endpoints:
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl describe service web -n shop
    output: |-
      Name:                     web
      Namespace:                shop
      Labels:                   <none>
      Annotations:              <none>
      Selector:                 app=web
      Type:                     ClusterIP
      IP Family Policy:         SingleStack
      IP Families:              IPv4
      IP:                       10.96.4.13
      IPs:                      10.96.4.13
      Port:                     <unset>  80/TCP
      TargetPort:               8080/TCP
      Endpoints:
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2027-01-01T03:00:16Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: cart
        namespace: shop
        resourceVersion: "2457"
        uid: fb9becd5-3b89-42b0-9fe5-3896e31aaade
  - command: kubectl describe endpoints cart -n shop
    output: |-
      Name:         cart
      Namespace:    shop
      Labels:       endpoints.kubernetes.io/managed-by=endpoint-controller
      Annotations:  <none>
      Subsets:
      Events:  <none>
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2027-01-01T02:59:57Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "2446"
        uid: 59a1b064-8c20-4d04-961a-b19f015fe4a6
  - command: kubectl describe endpoints payments -n shop
    output: |-
      Name:         payments
      Namespace:    shop
      Labels:       endpoints.kubernetes.io/managed-by=endpoint-controller
      Annotations:  <none>
      Subsets:
      Events:  <none>
  - command: kubectl get endpoints web -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2027-01-01T03:00:38Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: web
        namespace: shop
        resourceVersion: "2455"
        uid: d9705832-e229-4209-80e0-075d2d6b987b
  - command: kubectl describe endpoints web -n shop
    output: |-
      Name:         web
      Namespace:    shop
      Labels:       endpoints.kubernetes.io/managed-by=endpoint-controller
      Annotations:  <none>
      Subsets:
      Events:  <none>
  - command: kubectl describe ingress shop -n shop
    output: |-
      Name:             shop
      Labels:           <none>
      Namespace:        shop
      Address:
      Ingress Class:    <none>
      Default backend:  <default>
      Rules:
        Host              Path  Backends
        ----              ----  --------
        shop.example.com
                          /   web:80 ()
      Annotations:        <none>
      Events:             <none>
  - command: kubectl get node node-1 -o yaml
    output: |-
      apiVersion: v1
      kind: Node
      metadata:
        creationTimestamp: "2027-01-01T02:59:54Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-1
          kubernetes.io/os: linux
        name: node-1
        resourceVersion: "2428"
        uid: d591492a-3129-440d-85c2-a44b835224ab
      spec:
        unschedulable: true
      status:
        allocatable:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        capacity:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        conditions:
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          message: kubelet is posting ready status
          reason: KubeletReady
          status: "True"
          type: Ready
        daemonEndpoints:
          kubeletEndpoint:
            Port: 0
        nodeInfo:
          architecture: amd64
          bootID: ""
          containerRuntimeVersion: containerd://2.1.0
          kernelVersion: ""
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: ""
          systemUUID: ""
  - command: kubectl describe node node-1
    output: |-
      Name:               node-1
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-1
                          kubernetes.io/os=linux
      Annotations:        <none>
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:54 +0000
      Taints:             <none>
      Unschedulable:      true
      Lease:              Failed to get lease: leases.coordination.k8s.io "node-1" not found
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletHasSufficientPID
        Ready            True    Mon, 01 Jan 0001 00:00:00 +0000   Mon, 01 Jan 0001 00:00:00 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
      Capacity:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      Allocatable:
        cpu:                4
        ephemeral-storage:  50Gi
        memory:             8Gi
        pods:               110
      System Info:
        Machine ID:
        System UUID:
        Boot ID:
        Kernel Version:
        OS Image:
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (0 in total)
        Namespace                   Name    CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----    ------------  ----------  ---------------  -------------  ---
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests  Limits
        --------           --------  ------
        cpu                0 (0%)    0 (0%)
        memory             0 (0%)    0 (0%)
        ephemeral-storage  0 (0%)    0 (0%)
      Events:              <none>
  - command: kubectl get node node-2 -o yaml
    output: |-
      apiVersion: v1
      kind: Node
      metadata:
        creationTimestamp: "2027-01-01T02:59:54Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "2401"
        uid: 6598c204-e827-4403-88db-fc1247fdf399
      spec:
        unschedulable: true
      status:
        allocatable:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        capacity:
          cpu: "4"
          ephemeral-storage: 50Gi
          memory: 8Gi
          pods: "110"
        conditions:
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: null
          lastTransitionTime: null
          message: kubelet is posting ready status
          reason: KubeletReady
          status: "True"
          type: Ready
        daemonEndpoints:
          kubeletEndpoint:
            Port: 0
        nodeInfo:
          architecture: amd64
          bootID: ""
          containerRuntimeVersion: containerd://2.1.0
          kernelVersion: ""
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: ""
          systemUUID: ""
  - command: kubectl rollout status deployment/cart -n shop --watch=false
    output: 'Waiting for deployment "cart" rollout to finish: 0 of 2 updated replicas are available...'
  - command: kubectl rollout status deployment/payments -n shop --watch=false
    output: 'Waiting for deployment "payments" rollout to finish: 0 of 2 updated replicas are available...'
  - command: kubectl rollout status deployment/web -n shop --watch=false
    output: 'Waiting for deployment "web" rollout to finish: 0 of 2 updated replicas are available...'
  - command: kubectl logs cart-6c4b67cff4-4wtzf -n shop
  - command: kubectl logs cart-6c4b67cff4-h8dj8 -n shop
  - command: kubectl logs payments-766db8d4b5-qqshn -n shop
  - command: kubectl logs web-6dd9c79496-k4nkl -n shop
  - command: kubectl logs web-6dd9c79496-knmgj -n shop
