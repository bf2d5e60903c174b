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
  nodes'' and containers'' statuses, the nodes'' leases and cordon taints, the kubelet''s events, every log line and what
  curl prints in a pod were staged by rules in the recorder. Stored times were moved back, so that objects are days old
  and the fault has stood for minutes. The story, its alerts and its hints are model-written.'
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
  - before: after-drain-and-uncordon-drained
    after: after-drain-and-uncordon-drained-and-uncordon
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
      evicting pod shop/web-6dd9c79496-ptzwb
      evicting pod shop/cart-6c4b67cff4-zf58p
      evicting pod shop/cart-6c4b67cff4-bqcm8
      evicting pod shop/payments-766db8d4b5-jfb6d
      evicting pod shop/web-6dd9c79496-h4jr2
      pod/web-6dd9c79496-ptzwb evicted
      pod/cart-6c4b67cff4-bqcm8 evicted
      pod/payments-766db8d4b5-jfb6d evicted
      pod/web-6dd9c79496-h4jr2 evicted
      pod/cart-6c4b67cff4-zf58p evicted
      node/node-1 drained
- name: uncordon-drained
  verdict: useless
  why: It only undid the drain. One worker still has too little room.
  commands:
  - kubectl uncordon node-1
  moves:
  - before: after-drain
    after: after-drain-and-uncordon-drained
    output: node/node-1 uncordoned
states:
- name: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-bqcm8       1/1     Running   0          5h6m
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d12h
      shop        pod/payments-766db8d4b5-fk486   0/1     Pending   0          5m47s
      shop        pod/payments-766db8d4b5-jfb6d   1/1     Running   0          5m47s
      shop        pod/web-6dd9c79496-h4jr2        1/1     Running   0          4d12h
      shop        pod/web-6dd9c79496-ptzwb        1/1     Running   0          5h6m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   1/2     2            1           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d12h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/payments-766db8d4b5   2         2         1       5m47s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.11:8080,10.244.1.14:8080   27d
      shop        endpoints/payments   10.244.1.16:8080                    27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.11,10.244.1.14   27d
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.16               27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.12,10.244.1.15   27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION
                  node/control-1   Ready                      control-plane   27d   v1.34.3
                  node/node-1      Ready                      <none>          27d   v1.34.3
                  node/node-2      Ready,SchedulingDisabled   <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-bqcm8       1/1     Running   0          5h6m    10.244.1.14   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d12h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-766db8d4b5-fk486   0/1     Pending   0          5m47s   <none>        <none>   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-jfb6d   1/1     Running   0          5m47s   10.244.1.16   node-1   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/web-6dd9c79496-h4jr2        1/1     Running   0          4d12h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-ptzwb        1/1     Running   0          5h6m    10.244.1.15   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   1/2     2            1           27d   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d12h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   2         2         1       5m47s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.11:8080,10.244.1.14:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.16:8080                    27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.11,10.244.1.14   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.16               27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.12,10.244.1.15   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready                      control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready                      <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready,SchedulingDisabled   <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        5m45s       Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        5m45s       Normal    Scheduled           pod/payments-766db8d4b5-jfb6d    Successfully assigned shop/payments-766db8d4b5-jfb6d to node-1
      shop        5m46s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-fss8j
      shop        5m46s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-v9c4w
      shop        5m46s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-jfb6d
      shop        5m46s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-fk486
      shop        5m46s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        5m46s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
  - command: kubectl get pod cart-6c4b67cff4-bqcm8 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2026-12-31T22:46:19Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-bqcm8
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 16203768-44fe-4498-bc08-0311d6ca013d
        resourceVersion: "816"
        uid: bd907d83-4df4-466f-ab61-54f033f3b892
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
            name: kube-api-access-rrq7r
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
        - name: kube-api-access-rrq7r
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
          lastTransitionTime: "2026-12-31T22:46:20Z"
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
              startedAt: "2026-12-31T22:46:21Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.14
        podIPs:
        - ip: 10.244.1.14
        qosClass: Burstable
        startTime: "2026-12-31T22:46:19Z"
  - command: kubectl describe pod cart-6c4b67cff4-bqcm8 -n shop
    output: |-
      Name:             cart-6c4b67cff4-bqcm8
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Thu, 31 Dec 2026 22:46:19 +0000
      Labels:           app=cart
                        pod-template-hash=6c4b67cff4
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.14
      IPs:
        IP:           10.244.1.14
      Controlled By:  ReplicaSet/cart-6c4b67cff4
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Thu, 31 Dec 2026 22:46:21 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-rrq7r (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-rrq7r:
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
  - command: kubectl get pod cart-6c4b67cff4-zf58p -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2026-12-27T15:44:45Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-zf58p
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 16203768-44fe-4498-bc08-0311d6ca013d
        resourceVersion: "817"
        uid: 02c40f77-5eb8-4a42-a700-b8c2f416960b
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
            name: kube-api-access-nzq4m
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
        - name: kube-api-access-nzq4m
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
          lastTransitionTime: "2026-12-27T15:44:45Z"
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
              startedAt: "2026-12-27T15:44:47Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.11
        podIPs:
        - ip: 10.244.1.11
        qosClass: Burstable
        startTime: "2026-12-27T15:44:45Z"
  - command: kubectl describe pod cart-6c4b67cff4-zf58p -n shop
    output: |-
      Name:             cart-6c4b67cff4-zf58p
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Sun, 27 Dec 2026 15:44:45 +0000
      Labels:           app=cart
                        pod-template-hash=6c4b67cff4
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.11
      IPs:
        IP:           10.244.1.11
      Controlled By:  ReplicaSet/cart-6c4b67cff4
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Sun, 27 Dec 2026 15:44:47 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-nzq4m (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-nzq4m:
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
  - command: kubectl get pod payments-766db8d4b5-fk486 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:46:40Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-fk486
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
        resourceVersion: "818"
        uid: 03bfd3fd-7e4e-465c-803a-0aff61c4800f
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
            name: kube-api-access-tnkbl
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
        - name: kube-api-access-tnkbl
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
          lastTransitionTime: "2027-01-01T03:46:40Z"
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
  - command: kubectl describe pod payments-766db8d4b5-fk486 -n shop
    output: |-
      Name:             payments-766db8d4b5-fk486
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-tnkbl (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-tnkbl:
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
        Type     Reason            Age    From               Message
        ----     ------            ----   ----               -------
        Warning  FailedScheduling  5m47s  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
  - command: kubectl get pod payments-766db8d4b5-jfb6d -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:46:40Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-jfb6d
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
        resourceVersion: "819"
        uid: 21d00690-480e-47fb-9ade-77d4f3720ea3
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
            name: kube-api-access-4r2r2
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
        - name: kube-api-access-4r2r2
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
          lastTransitionTime: "2027-01-01T03:46:40Z"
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
              startedAt: "2027-01-01T03:46:41Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.16
        podIPs:
        - ip: 10.244.1.16
        qosClass: Burstable
        startTime: "2027-01-01T03:46:40Z"
  - command: kubectl describe pod payments-766db8d4b5-jfb6d -n shop
    output: |-
      Name:             payments-766db8d4b5-jfb6d
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:46:40 +0000
      Labels:           app=payments
                        pod-template-hash=766db8d4b5
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.16
      IPs:
        IP:           10.244.1.16
      Controlled By:  ReplicaSet/payments-766db8d4b5
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.15.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:46:41 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-4r2r2 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-4r2r2:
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
        Type    Reason     Age    From               Message
        ----    ------     ----   ----               -------
        Normal  Scheduled  5m47s  default-scheduler  Successfully assigned shop/payments-766db8d4b5-jfb6d to node-1
  - command: kubectl get pod web-6dd9c79496-h4jr2 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2026-12-27T15:45:01Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-h4jr2
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 76c2b49d-1a6f-4cf6-bde2-148fe1731ded
        resourceVersion: "820"
        uid: f717bdc1-aa3b-484e-a98d-bcf613c35335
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
            name: kube-api-access-gljv9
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
        - name: kube-api-access-gljv9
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
          lastTransitionTime: "2026-12-27T15:45:01Z"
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
              startedAt: "2026-12-27T15:45:09Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.12
        podIPs:
        - ip: 10.244.1.12
        qosClass: Burstable
        startTime: "2026-12-27T15:45:01Z"
  - command: kubectl describe pod web-6dd9c79496-h4jr2 -n shop
    output: |-
      Name:             web-6dd9c79496-h4jr2
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Sun, 27 Dec 2026 15:45:01 +0000
      Labels:           app=web
                        pod-template-hash=6dd9c79496
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.12
      IPs:
        IP:           10.244.1.12
      Controlled By:  ReplicaSet/web-6dd9c79496
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/web:5.1.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Sun, 27 Dec 2026 15:45:09 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-gljv9 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-gljv9:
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
  - command: kubectl get pod web-6dd9c79496-ptzwb -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2026-12-31T22:46:20Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-ptzwb
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 76c2b49d-1a6f-4cf6-bde2-148fe1731ded
        resourceVersion: "821"
        uid: 8c2a26ef-ff37-4009-8d07-66b5587e5309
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
            name: kube-api-access-jmw9n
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
        - name: kube-api-access-jmw9n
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
          lastTransitionTime: "2026-12-31T22:46:20Z"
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
              startedAt: "2026-12-31T22:46:21Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.15
        podIPs:
        - ip: 10.244.1.15
        qosClass: Burstable
        startTime: "2026-12-31T22:46:20Z"
  - command: kubectl describe pod web-6dd9c79496-ptzwb -n shop
    output: |-
      Name:             web-6dd9c79496-ptzwb
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Thu, 31 Dec 2026 22:46:20 +0000
      Labels:           app=web
                        pod-template-hash=6dd9c79496
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.15
      IPs:
        IP:           10.244.1.15
      Controlled By:  ReplicaSet/web-6dd9c79496
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/web:5.1.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Thu, 31 Dec 2026 22:46:21 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-jmw9n (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-jmw9n:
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
        creationTimestamp: "2026-12-04T15:44:16Z"
        generation: 3
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "822"
        uid: 06652a73-5680-43f2-94a7-03f06ffb701f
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
        - lastTransitionTime: "2026-12-04T15:44:16Z"
          lastUpdateTime: "2026-12-27T15:44:48Z"
          message: ReplicaSet "cart-6c4b67cff4" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        - lastTransitionTime: "2026-12-31T22:46:21Z"
          lastUpdateTime: "2026-12-31T22:46:21Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:16 +0000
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
        creationTimestamp: "2026-12-04T15:44:15Z"
        generation: 5
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "823"
        uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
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
        - lastTransitionTime: "2026-12-31T22:46:29Z"
          lastUpdateTime: "2026-12-31T22:46:29Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2026-12-04T15:44:16Z"
          lastUpdateTime: "2027-01-01T03:46:41Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:15 +0000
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
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  5m48s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  5m48s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 5.1.1
        creationTimestamp: "2026-12-04T15:44:16Z"
        generation: 3
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "824"
        uid: 2bbfda21-e017-400f-9e32-9d85ac338e8e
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
        - lastTransitionTime: "2026-12-04T15:44:17Z"
          lastUpdateTime: "2026-12-27T15:45:16Z"
          message: ReplicaSet "web-6dd9c79496" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        - lastTransitionTime: "2026-12-31T22:46:21Z"
          lastUpdateTime: "2026-12-31T22:46:21Z"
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
      CreationTimestamp:      Fri, 04 Dec 2026 15:44:16 +0000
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
        creationTimestamp: "2026-12-04T15:44:16Z"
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
          uid: 06652a73-5680-43f2-94a7-03f06ffb701f
        resourceVersion: "825"
        uid: 21d8ac36-97ed-474f-af7d-5d848566c040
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
        creationTimestamp: "2026-12-27T15:44:44Z"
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
          uid: 06652a73-5680-43f2-94a7-03f06ffb701f
        resourceVersion: "826"
        uid: 16203768-44fe-4498-bc08-0311d6ca013d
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
      Events:              <none>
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
        creationTimestamp: "2026-12-27T15:44:34Z"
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
          uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
        resourceVersion: "827"
        uid: 25f2bc6e-8c5c-4f1c-91a5-b11f59660f00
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulDelete  5m48s  replicaset-controller  Deleted pod: payments-54c9764458-fss8j
        Normal  SuccessfulDelete  5m48s  replicaset-controller  Deleted pod: payments-54c9764458-v9c4w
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
        creationTimestamp: "2026-12-04T15:44:16Z"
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
          uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
        resourceVersion: "828"
        uid: 960df87c-941f-438b-92a3-25e5bc4ef52d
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
        creationTimestamp: "2027-01-01T03:46:40Z"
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
          uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
        resourceVersion: "829"
        uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulCreate  5m48s  replicaset-controller  Created pod: payments-766db8d4b5-jfb6d
        Normal  SuccessfulCreate  5m48s  replicaset-controller  Created pod: payments-766db8d4b5-fk486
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
        creationTimestamp: "2026-12-04T15:44:17Z"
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
          uid: 2bbfda21-e017-400f-9e32-9d85ac338e8e
        resourceVersion: "830"
        uid: 4ff4126f-80f9-4cef-8310-ad5d22e23520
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
        creationTimestamp: "2026-12-27T15:45:00Z"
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
          uid: 2bbfda21-e017-400f-9e32-9d85ac338e8e
        resourceVersion: "831"
        uid: 76c2b49d-1a6f-4cf6-bde2-148fe1731ded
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
      Events:               <none>
  - command: kubectl get service cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2026-12-04T15:44:16Z"
        name: cart
        namespace: shop
        resourceVersion: "836"
        uid: 57ecadff-c713-4492-8ff7-8c6297fe3c0d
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
      Endpoints:                10.244.1.11:8080,10.244.1.14:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get service payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2026-12-04T15:44:16Z"
        name: payments
        namespace: shop
        resourceVersion: "837"
        uid: 79b3da9c-b70a-49a2-ba3c-89307a75a7a3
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
      Endpoints:                10.244.1.16:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get service web -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2026-12-04T15:44:17Z"
        name: web
        namespace: shop
        resourceVersion: "838"
        uid: 19c0ddcb-fa00-4695-bcc0-955625fbc585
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
      Endpoints:                10.244.1.12:8080,10.244.1.15:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T15:44:17Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: cart
        namespace: shop
        resourceVersion: "832"
        uid: 4a372219-4252-4dbd-b992-a10e370f977d
      subsets:
      - addresses:
        - ip: 10.244.1.11
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-zf58p
            namespace: shop
            uid: 02c40f77-5eb8-4a42-a700-b8c2f416960b
        - ip: 10.244.1.14
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-bqcm8
            namespace: shop
            uid: bd907d83-4df4-466f-ab61-54f033f3b892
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
        Addresses:          10.244.1.11,10.244.1.14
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
        creationTimestamp: "2026-12-04T15:44:16Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "833"
        uid: a25138ae-dda4-4922-8f90-f925e5914651
      subsets:
      - addresses:
        - ip: 10.244.1.16
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-jfb6d
            namespace: shop
            uid: 21d00690-480e-47fb-9ade-77d4f3720ea3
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
        Addresses:          10.244.1.16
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
        creationTimestamp: "2026-12-04T15:44:17Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: web
        namespace: shop
        resourceVersion: "834"
        uid: 7cdf1d68-2d24-4a90-bc92-4d40eea61d3d
      subsets:
      - addresses:
        - ip: 10.244.1.12
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-6dd9c79496-h4jr2
            namespace: shop
            uid: f717bdc1-aa3b-484e-a98d-bcf613c35335
        - ip: 10.244.1.15
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-6dd9c79496-ptzwb
            namespace: shop
            uid: 8c2a26ef-ff37-4009-8d07-66b5587e5309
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
        Addresses:          10.244.1.12,10.244.1.15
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
        creationTimestamp: "2026-12-04T15:44:12Z"
        generation: 1
        name: shop
        namespace: shop
        resourceVersion: "865"
        uid: bdaac18f-7f45-4f3e-84e3-a43ec8853e55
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
                          /   web:80 (10.244.1.12:8080,10.244.1.15:8080)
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
        creationTimestamp: "2026-12-04T15:44:12Z"
        name: shop-settings
        namespace: shop
        resourceVersion: "859"
        uid: 7228bd21-028a-4af3-ba72-45d808dfc86a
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
        creationTimestamp: "2026-12-04T15:44:08Z"
        labels:
          kubernetes.io/hostname: control-1
          kubernetes.io/os: linux
          node-role.kubernetes.io/control-plane: ""
        name: control-1
        resourceVersion: "866"
        uid: fb38ec8f-5d00-4aa8-be72-5bb594ae2d55
      spec:
        taints:
        - effect: NoSchedule
          key: node-role.kubernetes.io/control-plane
      status:
        addresses:
        - address: 10.0.1.10
          type: InternalIP
        - address: control-1
          type: Hostname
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
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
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
          kernelVersion: 6.1.0-28-amd64
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: Debian GNU/Linux 12 (bookworm)
          systemUUID: ""
  - command: kubectl describe node control-1
    output: |-
      Name:               control-1
      Roles:              control-plane
      Labels:             kubernetes.io/hostname=control-1
                          kubernetes.io/os=linux
                          node-role.kubernetes.io/control-plane=
      Annotations:        <none>
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:08 +0000
      Taints:             node-role.kubernetes.io/control-plane:NoSchedule
      Unschedulable:      false
      Lease:
        HolderIdentity:  control-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:18 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
        InternalIP:  10.0.1.10
        Hostname:    control-1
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
        Kernel Version:             6.1.0-28-amd64
        OS Image:                   Debian GNU/Linux 12 (bookworm)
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
        creationTimestamp: "2026-12-04T15:44:08Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-1
          kubernetes.io/os: linux
        name: node-1
        resourceVersion: "868"
        uid: 7823f131-2d8e-4002-8b9a-5a96d3e2df29
      spec: {}
      status:
        addresses:
        - address: 10.0.1.11
          type: InternalIP
        - address: node-1
          type: Hostname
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
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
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
          kernelVersion: 6.1.0-28-amd64
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: Debian GNU/Linux 12 (bookworm)
          systemUUID: ""
  - command: kubectl describe node node-1
    output: |-
      Name:               node-1
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-1
                          kubernetes.io/os=linux
      Annotations:        <none>
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:08 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:18 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
        InternalIP:  10.0.1.11
        Hostname:    node-1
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
        Kernel Version:             6.1.0-28-amd64
        OS Image:                   Debian GNU/Linux 12 (bookworm)
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (5 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-bqcm8        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5h6m
        shop                        cart-6c4b67cff4-zf58p        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d12h
        shop                        payments-766db8d4b5-jfb6d    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     5m48s
        shop                        web-6dd9c79496-h4jr2         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d12h
        shop                        web-6dd9c79496-ptzwb         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5h6m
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
        annotations:
          example.com/maintenance: 'kernel update: finished, checks passed'
        creationTimestamp: "2026-12-04T15:44:08Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "870"
        uid: 7dbd84a5-90eb-4ab7-9786-9cdc8ee486a6
      spec:
        taints:
        - effect: NoSchedule
          key: node.kubernetes.io/unschedulable
        unschedulable: true
      status:
        addresses:
        - address: 10.0.1.12
          type: InternalIP
        - address: node-2
          type: Hostname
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
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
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
          kernelVersion: 6.1.0-28-amd64
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: Debian GNU/Linux 12 (bookworm)
          systemUUID: ""
  - command: kubectl describe node node-2
    output: |-
      Name:               node-2
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-2
                          kubernetes.io/os=linux
      Annotations:        example.com/maintenance: kernel update: finished, checks passed
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:08 +0000
      Taints:             node.kubernetes.io/unschedulable:NoSchedule
      Unschedulable:      true
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:18 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
        InternalIP:  10.0.1.12
        Hostname:    node-2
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
        Kernel Version:             6.1.0-28-amd64
        OS Image:                   Debian GNU/Linux 12 (bookworm)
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
      namespace/default           Active   27d
      namespace/kube-node-lease   Active   27d
      namespace/kube-public       Active   27d
      namespace/kube-system       Active   27d
      namespace/shop              Active   27d

      NAMESPACE     NAME                                                             DATA   AGE
      kube-system   configmap/kube-apiserver-legacy-service-account-token-tracking   1      27d
      shop          configmap/shop-settings                                          2      27d

      NAMESPACE         NAME                     SECRETS   AGE
      default           serviceaccount/default   0         27d
      kube-node-lease   serviceaccount/default   0         27d
      kube-public       serviceaccount/default   0         27d
      kube-system       serviceaccount/default   0         27d
      shop              serviceaccount/default   0         27d
  - command: kubectl version
    output: |-
      Client Version: v1.34.3
      Kustomize Version: v5.7.1
      Server Version: v1.34.3
  - command: kubectl config current-context
    output: lab
  - command: kubectl top pods
    output: 'error: Metrics API not available'
  - command: kubectl logs cart-6c4b67cff4-bqcm8 -n shop
    output: |-
      2026-12-31T22:46:21Z INFO starting cart 2.8.0
      2026-12-31T22:46:21Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:49Z INFO POST /cart 200 18ms
      2027-01-01T03:52:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:09Z INFO POST /cart 200 18ms
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-bqcm8 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-bqcm8" not found'
  - command: kubectl logs cart-6c4b67cff4-zf58p -n shop
    output: |-
      2026-12-27T15:44:47Z INFO starting cart 2.8.0
      2026-12-27T15:44:47Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:49Z INFO POST /cart 200 18ms
      2027-01-01T03:52:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:09Z INFO POST /cart 200 18ms
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-zf58p -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-zf58p" not found'
  - command: kubectl logs payments-766db8d4b5-fk486 -n shop
  - command: kubectl logs payments-766db8d4b5-jfb6d -n shop
    output: |-
      2027-01-01T03:46:41Z INFO starting payments 1.15.0
      2027-01-01T03:46:41Z INFO loading the fraud rules into memory
      2027-01-01T03:46:41Z INFO listening on :8080
      2027-01-01T03:51:49Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:52:09Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:52:29Z WARN all 32 workers are busy, and requests are queueing
  - command: kubectl logs payments-766db8d4b5-jfb6d -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-766db8d4b5-jfb6d" not
      found'
  - command: kubectl logs web-6dd9c79496-h4jr2 -n shop
    output: |-
      2026-12-27T15:45:09Z INFO starting web 5.1.1
      2026-12-27T15:45:09Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET / 200 12ms
      2027-01-01T03:51:49Z INFO GET /cart 200 41ms
      2027-01-01T03:51:49Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:09Z INFO GET / 200 12ms
      2027-01-01T03:52:09Z INFO GET /cart 200 41ms
      2027-01-01T03:52:09Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:29Z INFO GET / 200 12ms
      2027-01-01T03:52:29Z INFO GET /cart 200 41ms
      2027-01-01T03:52:29Z WARN GET /checkout 200 4870ms waiting for payments
  - command: kubectl logs web-6dd9c79496-h4jr2 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-h4jr2" not found'
  - command: kubectl logs web-6dd9c79496-ptzwb -n shop
    output: |-
      2026-12-31T22:46:21Z INFO starting web 5.1.1
      2026-12-31T22:46:21Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET / 200 12ms
      2027-01-01T03:51:49Z INFO GET /cart 200 41ms
      2027-01-01T03:51:49Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:09Z INFO GET / 200 12ms
      2027-01-01T03:52:09Z INFO GET /cart 200 41ms
      2027-01-01T03:52:09Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:29Z INFO GET / 200 12ms
      2027-01-01T03:52:29Z INFO GET /cart 200 41ms
      2027-01-01T03:52:29Z WARN GET /checkout 200 4870ms waiting for payments
  - command: kubectl logs web-6dd9c79496-ptzwb -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-ptzwb" not found'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://payments:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://cart:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://web:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.14:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.14 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.14:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.14:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.14 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.11:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.11 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.11:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.11:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.11 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.16:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.16 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.16:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.16:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.16 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.12:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.12 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.12:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.12:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.12 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.15:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.15 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.15:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.15:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.15 port 8081: Connection refused'
- name: after-uncordon
  based_on: opening
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-bqcm8       1/1     Running   0          5h6m
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d12h
      shop        pod/payments-766db8d4b5-fk486   1/1     Running   0          5m59s
      shop        pod/payments-766db8d4b5-jfb6d   1/1     Running   0          5m59s
      shop        pod/web-6dd9c79496-h4jr2        1/1     Running   0          4d12h
      shop        pod/web-6dd9c79496-ptzwb        1/1     Running   0          5h6m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d12h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/payments-766db8d4b5   2         2         2       5m59s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.11:8080,10.244.1.14:8080   27d
      shop        endpoints/payments   10.244.1.16:8080,10.244.1.17:8080   27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.11,10.244.1.14   27d
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.16,10.244.1.17   27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.12,10.244.1.15   27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   27d   v1.34.3
                  node/node-1      Ready    <none>          27d   v1.34.3
                  node/node-2      Ready    <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-bqcm8       1/1     Running   0          5h6m    10.244.1.14   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d12h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-766db8d4b5-fk486   1/1     Running   0          5m59s   10.244.1.17   node-2   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-jfb6d   1/1     Running   0          5m59s   10.244.1.16   node-1   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/web-6dd9c79496-h4jr2        1/1     Running   0          4d12h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-ptzwb        1/1     Running   0          5h6m    10.244.1.15   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d12h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   2         2         2       6m      app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.11:8080,10.244.1.14:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.16:8080,10.244.1.17:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.11,10.244.1.14   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.16,10.244.1.17   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.12,10.244.1.15   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        5m58s       Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        9s          Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        9s          Normal    Scheduled           pod/payments-766db8d4b5-fk486    Successfully assigned shop/payments-766db8d4b5-fk486 to node-2
      shop        5m58s       Normal    Scheduled           pod/payments-766db8d4b5-jfb6d    Successfully assigned shop/payments-766db8d4b5-jfb6d to node-1
      shop        5m59s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-fss8j
      shop        5m59s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-v9c4w
      shop        5m59s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-jfb6d
      shop        5m59s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-fk486
      shop        5m59s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        5m59s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
  - command: kubectl get pod payments-766db8d4b5-fk486 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:46:40Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-fk486
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
        resourceVersion: "883"
        uid: 03bfd3fd-7e4e-465c-803a-0aff61c4800f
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
            name: kube-api-access-tnkbl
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
        - name: kube-api-access-tnkbl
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
          lastTransitionTime: "2027-01-01T03:52:29Z"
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
              startedAt: "2027-01-01T03:52:30Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.17
        podIPs:
        - ip: 10.244.1.17
        qosClass: Burstable
        startTime: "2027-01-01T03:46:40Z"
  - command: kubectl describe pod payments-766db8d4b5-fk486 -n shop
    output: |-
      Name:             payments-766db8d4b5-fk486
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:46:40 +0000
      Labels:           app=payments
                        pod-template-hash=766db8d4b5
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.17
      IPs:
        IP:           10.244.1.17
      Controlled By:  ReplicaSet/payments-766db8d4b5
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.15.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:52:30 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-tnkbl (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-tnkbl:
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
        Type     Reason            Age    From               Message
        ----     ------            ----   ----               -------
        Warning  FailedScheduling  5m59s  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  11s    default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Normal   Scheduled         10s    default-scheduler  Successfully assigned shop/payments-766db8d4b5-fk486 to node-2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2026-12-04T15:44:15Z"
        generation: 5
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "884"
        uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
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
        - lastTransitionTime: "2027-01-01T03:52:30Z"
          lastUpdateTime: "2027-01-01T03:52:30Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T15:44:16Z"
          lastUpdateTime: "2027-01-01T03:52:30Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:15 +0000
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
        Normal  ScalingReplicaSet  6m    deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  6m    deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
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
        creationTimestamp: "2027-01-01T03:46:40Z"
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
          uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
        resourceVersion: "882"
        uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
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
        Normal  SuccessfulCreate  6m1s  replicaset-controller  Created pod: payments-766db8d4b5-jfb6d
        Normal  SuccessfulCreate  6m1s  replicaset-controller  Created pod: payments-766db8d4b5-fk486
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
      Endpoints:                10.244.1.16:8080,10.244.1.17:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T15:44:16Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "880"
        uid: a25138ae-dda4-4922-8f90-f925e5914651
      subsets:
      - addresses:
        - ip: 10.244.1.16
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-jfb6d
            namespace: shop
            uid: 21d00690-480e-47fb-9ade-77d4f3720ea3
        - ip: 10.244.1.17
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-fk486
            namespace: shop
            uid: 03bfd3fd-7e4e-465c-803a-0aff61c4800f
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
        Addresses:          10.244.1.16,10.244.1.17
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
        annotations:
          example.com/maintenance: 'kernel update: finished, checks passed'
        creationTimestamp: "2026-12-04T15:44:08Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "876"
        uid: 7dbd84a5-90eb-4ab7-9786-9cdc8ee486a6
      spec: {}
      status:
        addresses:
        - address: 10.0.1.12
          type: InternalIP
        - address: node-2
          type: Hostname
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
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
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
          kernelVersion: 6.1.0-28-amd64
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: Debian GNU/Linux 12 (bookworm)
          systemUUID: ""
  - command: kubectl describe node node-2
    output: |-
      Name:               node-2
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-2
                          kubernetes.io/os=linux
      Annotations:        example.com/maintenance: kernel update: finished, checks passed
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:08 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:18 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
        InternalIP:  10.0.1.12
        Hostname:    node-2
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
        Kernel Version:             6.1.0-28-amd64
        OS Image:                   Debian GNU/Linux 12 (bookworm)
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (1 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        payments-766db8d4b5-fk486    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     6m2s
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
  - command: kubectl logs cart-6c4b67cff4-bqcm8 -n shop
    output: |-
      2026-12-31T22:46:21Z INFO starting cart 2.8.0
      2026-12-31T22:46:21Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:49Z INFO POST /cart 200 18ms
      2027-01-01T03:52:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:09Z INFO POST /cart 200 18ms
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /cart 200 18ms
      2027-01-01T03:52:43Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:43Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-zf58p -n shop
    output: |-
      2026-12-27T15:44:47Z INFO starting cart 2.8.0
      2026-12-27T15:44:47Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:49Z INFO POST /cart 200 18ms
      2027-01-01T03:52:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:09Z INFO POST /cart 200 18ms
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /cart 200 18ms
      2027-01-01T03:52:43Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:43Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-766db8d4b5-fk486 -n shop
    output: |-
      2027-01-01T03:52:30Z INFO starting payments 1.15.0
      2027-01-01T03:52:30Z INFO loading the fraud rules into memory
      2027-01-01T03:52:30Z INFO listening on :8080
      2027-01-01T03:52:43Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:43Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-766db8d4b5-fk486 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-766db8d4b5-fk486" not
      found'
  - command: kubectl logs payments-766db8d4b5-jfb6d -n shop
    output: |-
      2027-01-01T03:46:41Z INFO starting payments 1.15.0
      2027-01-01T03:46:41Z INFO loading the fraud rules into memory
      2027-01-01T03:46:41Z INFO listening on :8080
      2027-01-01T03:51:49Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:52:09Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:52:29Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:52:43Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:43Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-h4jr2 -n shop
    output: |-
      2026-12-27T15:45:09Z INFO starting web 5.1.1
      2026-12-27T15:45:09Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET / 200 12ms
      2027-01-01T03:51:49Z INFO GET /cart 200 41ms
      2027-01-01T03:51:49Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:09Z INFO GET / 200 12ms
      2027-01-01T03:52:09Z INFO GET /cart 200 41ms
      2027-01-01T03:52:09Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:29Z INFO GET / 200 12ms
      2027-01-01T03:52:29Z INFO GET /cart 200 41ms
      2027-01-01T03:52:29Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:43Z INFO GET / 200 12ms
      2027-01-01T03:52:43Z INFO GET /cart 200 41ms
      2027-01-01T03:52:43Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-ptzwb -n shop
    output: |-
      2026-12-31T22:46:21Z INFO starting web 5.1.1
      2026-12-31T22:46:21Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET / 200 12ms
      2027-01-01T03:51:49Z INFO GET /cart 200 41ms
      2027-01-01T03:51:49Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:09Z INFO GET / 200 12ms
      2027-01-01T03:52:09Z INFO GET /cart 200 41ms
      2027-01-01T03:52:09Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:29Z INFO GET / 200 12ms
      2027-01-01T03:52:29Z INFO GET /cart 200 41ms
      2027-01-01T03:52:29Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:43Z INFO GET / 200 12ms
      2027-01-01T03:52:43Z INFO GET /cart 200 41ms
      2027-01-01T03:52:43Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.17:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.17 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.17:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.17:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.17 port 8081: Connection refused'
- name: after-roll-back
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-bqcm8       1/1     Running   0          5h6m
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d12h
      shop        pod/payments-54c9764458-fpcg8   1/1     Running   0          19s
      shop        pod/payments-54c9764458-lzvqb   0/1     Pending   0          18s
      shop        pod/web-6dd9c79496-h4jr2        1/1     Running   0          4d12h
      shop        pod/web-6dd9c79496-ptzwb        1/1     Running   0          5h6m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   1/2     2            1           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h
      shop        replicaset.apps/payments-54c9764458   2         2         1       4d12h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       6m34s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.11:8080,10.244.1.14:8080   27d
      shop        endpoints/payments   10.244.1.18:8080                    27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.11,10.244.1.14   27d
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.18               27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.12,10.244.1.15   27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION
                  node/control-1   Ready                      control-plane   27d   v1.34.3
                  node/node-1      Ready                      <none>          27d   v1.34.3
                  node/node-2      Ready,SchedulingDisabled   <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-bqcm8       1/1     Running   0          5h6m    10.244.1.14   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d12h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-fpcg8   1/1     Running   0          19s     10.244.1.18   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-lzvqb   0/1     Pending   0          18s     <none>        <none>   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-h4jr2        1/1     Running   0          4d12h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-ptzwb        1/1     Running   0          5h6m    10.244.1.15   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   1/2     2            1           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         1       4d12h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       6m34s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.11:8080,10.244.1.14:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.18:8080                    27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.11,10.244.1.14   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.18               27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.12,10.244.1.15   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready                      control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready                      <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready,SchedulingDisabled   <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        17s         Normal    Scheduled           pod/payments-54c9764458-fpcg8    Successfully assigned shop/payments-54c9764458-fpcg8 to node-1
      shop        17s         Warning   FailedScheduling    pod/payments-54c9764458-lzvqb    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        6m31s       Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        23s         Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        6m31s       Normal    Scheduled           pod/payments-766db8d4b5-jfb6d    Successfully assigned shop/payments-766db8d4b5-jfb6d to node-1
      shop        6m32s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-fss8j
      shop        6m32s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-v9c4w
      shop        6m32s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        6m32s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-jfb6d
      shop        6m32s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-fk486
      shop        6m32s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        19s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-766db8d4b5 from 2 to 0
      shop        18s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-jfb6d
      shop        18s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-fk486
      shop        18s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-54c9764458 from 0 to 2
      shop        17s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-lzvqb
      shop        17s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-fpcg8
  - command: kubectl get pod payments-54c9764458-fpcg8 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:52:54Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-fpcg8
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 25f2bc6e-8c5c-4f1c-91a5-b11f59660f00
        resourceVersion: "950"
        uid: 6bfec138-9abf-46f8-8a05-4d64aaa86cc2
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
            name: kube-api-access-2xgxs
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
        - name: kube-api-access-2xgxs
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
          lastTransitionTime: "2027-01-01T03:52:55Z"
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
              startedAt: "2027-01-01T03:52:55Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.18
        podIPs:
        - ip: 10.244.1.18
        qosClass: Burstable
        startTime: "2027-01-01T03:52:54Z"
  - command: kubectl describe pod payments-54c9764458-fpcg8 -n shop
    output: |-
      Name:             payments-54c9764458-fpcg8
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:52:54 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.18
      IPs:
        IP:           10.244.1.18
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:52:55 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-2xgxs (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-2xgxs:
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
        Normal  Scheduled  21s   default-scheduler  Successfully assigned shop/payments-54c9764458-fpcg8 to node-1
  - command: kubectl get pod payments-54c9764458-lzvqb -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:52:55Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-lzvqb
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 25f2bc6e-8c5c-4f1c-91a5-b11f59660f00
        resourceVersion: "946"
        uid: c6b03f30-f951-4c8d-a3f0-abe6db18bd29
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
            name: kube-api-access-wcl9h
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
        - name: kube-api-access-wcl9h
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
          lastTransitionTime: "2027-01-01T03:52:55Z"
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
  - command: kubectl describe pod payments-54c9764458-lzvqb -n shop
    output: |-
      Name:             payments-54c9764458-lzvqb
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-wcl9h (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-wcl9h:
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
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2026-12-04T15:44:15Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "953"
        uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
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
        - lastTransitionTime: "2026-12-31T22:46:29Z"
          lastUpdateTime: "2026-12-31T22:46:29Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2026-12-04T15:44:16Z"
          lastUpdateTime: "2027-01-01T03:52:56Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:15 +0000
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
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  6m38s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  6m38s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
        Normal  ScalingReplicaSet  25s    deployment-controller  Scaled down replica set payments-766db8d4b5 from 2 to 0
        Normal  ScalingReplicaSet  24s    deployment-controller  Scaled up replica set payments-54c9764458 from 0 to 2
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
        creationTimestamp: "2026-12-27T15:44:34Z"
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
          uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
        resourceVersion: "952"
        uid: 25f2bc6e-8c5c-4f1c-91a5-b11f59660f00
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulDelete  6m40s  replicaset-controller  Deleted pod: payments-54c9764458-fss8j
        Normal  SuccessfulDelete  6m40s  replicaset-controller  Deleted pod: payments-54c9764458-v9c4w
        Normal  SuccessfulCreate  25s    replicaset-controller  Created pod: payments-54c9764458-fpcg8
        Normal  SuccessfulCreate  25s    replicaset-controller  Created pod: payments-54c9764458-lzvqb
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
        creationTimestamp: "2027-01-01T03:46:40Z"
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
          uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
        resourceVersion: "932"
        uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulCreate  6m40s  replicaset-controller  Created pod: payments-766db8d4b5-jfb6d
        Normal  SuccessfulCreate  6m40s  replicaset-controller  Created pod: payments-766db8d4b5-fk486
        Normal  SuccessfulDelete  26s    replicaset-controller  Deleted pod: payments-766db8d4b5-fk486
        Normal  SuccessfulDelete  26s    replicaset-controller  Deleted pod: payments-766db8d4b5-jfb6d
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
      Endpoints:                10.244.1.18:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T15:44:16Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "951"
        uid: a25138ae-dda4-4922-8f90-f925e5914651
      subsets:
      - addresses:
        - ip: 10.244.1.18
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-fpcg8
            namespace: shop
            uid: 6bfec138-9abf-46f8-8a05-4d64aaa86cc2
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
        Addresses:          10.244.1.18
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
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:08 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:18 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
        InternalIP:  10.0.1.11
        Hostname:    node-1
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
        Kernel Version:             6.1.0-28-amd64
        OS Image:                   Debian GNU/Linux 12 (bookworm)
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (5 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-bqcm8        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5h7m
        shop                        cart-6c4b67cff4-zf58p        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d12h
        shop                        payments-54c9764458-fpcg8    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     30s
        shop                        web-6dd9c79496-h4jr2         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d12h
        shop                        web-6dd9c79496-ptzwb         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5h7m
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
        annotations:
          example.com/maintenance: 'kernel update: finished, checks passed'
        creationTimestamp: "2026-12-04T15:44:08Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "890"
        uid: 7dbd84a5-90eb-4ab7-9786-9cdc8ee486a6
      spec:
        taints:
        - effect: NoSchedule
          key: node.kubernetes.io/unschedulable
        unschedulable: true
      status:
        addresses:
        - address: 10.0.1.12
          type: InternalIP
        - address: node-2
          type: Hostname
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
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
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
          kernelVersion: 6.1.0-28-amd64
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: Debian GNU/Linux 12 (bookworm)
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
  - command: kubectl logs cart-6c4b67cff4-bqcm8 -n shop
    output: |-
      2026-12-31T22:46:21Z INFO starting cart 2.8.0
      2026-12-31T22:46:21Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:49Z INFO POST /cart 200 18ms
      2027-01-01T03:52:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:09Z INFO POST /cart 200 18ms
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /cart 200 18ms
      2027-01-01T03:53:24Z INFO GET /healthz 200 1ms
      2027-01-01T03:53:24Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-zf58p -n shop
    output: |-
      2026-12-27T15:44:47Z INFO starting cart 2.8.0
      2026-12-27T15:44:47Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:49Z INFO POST /cart 200 18ms
      2027-01-01T03:52:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:09Z INFO POST /cart 200 18ms
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /cart 200 18ms
      2027-01-01T03:53:24Z INFO GET /healthz 200 1ms
      2027-01-01T03:53:24Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-fpcg8 -n shop
    output: |-
      2027-01-01T03:52:55Z INFO starting payments 1.14.2
      2027-01-01T03:52:55Z INFO loading the fraud rules into memory
      2027-01-01T03:52:55Z INFO listening on :8080
      2027-01-01T03:53:04Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:53:24Z WARN all 32 workers are busy, and requests are queueing
  - command: kubectl logs payments-54c9764458-fpcg8 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-fpcg8" not
      found'
  - command: kubectl logs payments-54c9764458-lzvqb -n shop
  - command: kubectl logs web-6dd9c79496-h4jr2 -n shop
    output: |-
      2026-12-27T15:45:09Z INFO starting web 5.1.1
      2026-12-27T15:45:09Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET / 200 12ms
      2027-01-01T03:51:49Z INFO GET /cart 200 41ms
      2027-01-01T03:51:49Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:09Z INFO GET / 200 12ms
      2027-01-01T03:52:09Z INFO GET /cart 200 41ms
      2027-01-01T03:52:09Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:29Z INFO GET / 200 12ms
      2027-01-01T03:52:29Z INFO GET /cart 200 41ms
      2027-01-01T03:52:29Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:53:24Z INFO GET / 200 12ms
      2027-01-01T03:53:24Z INFO GET /cart 200 41ms
      2027-01-01T03:53:24Z WARN GET /checkout 200 4870ms waiting for payments
  - command: kubectl logs web-6dd9c79496-ptzwb -n shop
    output: |-
      2026-12-31T22:46:21Z INFO starting web 5.1.1
      2026-12-31T22:46:21Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET / 200 12ms
      2027-01-01T03:51:49Z INFO GET /cart 200 41ms
      2027-01-01T03:51:49Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:09Z INFO GET / 200 12ms
      2027-01-01T03:52:09Z INFO GET /cart 200 41ms
      2027-01-01T03:52:09Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:29Z INFO GET / 200 12ms
      2027-01-01T03:52:29Z INFO GET /cart 200 41ms
      2027-01-01T03:52:29Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:53:24Z INFO GET / 200 12ms
      2027-01-01T03:53:24Z INFO GET /cart 200 41ms
      2027-01-01T03:53:24Z WARN GET /checkout 200 4870ms waiting for payments
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.18:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.18 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.18:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.18:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.18 port 8081: Connection refused'
- name: after-roll-back-and-uncordon
  based_on: after-roll-back
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-bqcm8       1/1     Running   0          5h7m
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d12h
      shop        pod/payments-54c9764458-fpcg8   1/1     Running   0          46s
      shop        pod/payments-54c9764458-lzvqb   1/1     Running   0          45s
      shop        pod/web-6dd9c79496-h4jr2        1/1     Running   0          4d12h
      shop        pod/web-6dd9c79496-ptzwb        1/1     Running   0          5h7m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d12h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       7m
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.11:8080,10.244.1.14:8080   27d
      shop        endpoints/payments   10.244.1.18:8080,10.244.1.19:8080   27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.11,10.244.1.14   27d
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.18,10.244.1.19   27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.12,10.244.1.15   27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   27d   v1.34.3
                  node/node-1      Ready    <none>          27d   v1.34.3
                  node/node-2      Ready    <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-bqcm8       1/1     Running   0          5h7m    10.244.1.14   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d12h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-fpcg8   1/1     Running   0          46s     10.244.1.18   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-lzvqb   1/1     Running   0          45s     10.244.1.19   node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-h4jr2        1/1     Running   0          4d12h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-ptzwb        1/1     Running   0          5h7m    10.244.1.15   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d12h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       7m      app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.11:8080,10.244.1.14:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.18:8080,10.244.1.19:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.11,10.244.1.14   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.18,10.244.1.19   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.12,10.244.1.15   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        6m59s       Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        44s         Warning   FailedScheduling    pod/payments-54c9764458-lzvqb    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        13s         Warning   FailedScheduling    pod/payments-54c9764458-lzvqb    0/3 nodes are available: 1 Insufficient cpu, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        12s         Normal    Scheduled           pod/payments-54c9764458-lzvqb    Successfully assigned shop/payments-54c9764458-lzvqb to node-2
      shop        44s         Normal    Scheduled           pod/payments-54c9764458-fpcg8    Successfully assigned shop/payments-54c9764458-fpcg8 to node-1
      shop        6m59s       Normal    Scheduled           pod/payments-766db8d4b5-jfb6d    Successfully assigned shop/payments-766db8d4b5-jfb6d to node-1
      shop        50s         Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        7m          Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-fss8j
      shop        7m          Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-v9c4w
      shop        7m          Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-jfb6d
      shop        7m          Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-fk486
      shop        7m          Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        7m          Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        47s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-766db8d4b5 from 2 to 0
      shop        46s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-fk486
      shop        46s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-jfb6d
      shop        46s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-54c9764458 from 0 to 2
      shop        45s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-lzvqb
      shop        45s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-fpcg8
  - command: kubectl get pod payments-54c9764458-lzvqb -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:52:55Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-lzvqb
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 25f2bc6e-8c5c-4f1c-91a5-b11f59660f00
        resourceVersion: "967"
        uid: c6b03f30-f951-4c8d-a3f0-abe6db18bd29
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
            name: kube-api-access-wcl9h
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
        - name: kube-api-access-wcl9h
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
          lastTransitionTime: "2027-01-01T03:53:27Z"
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
              startedAt: "2027-01-01T03:53:27Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.19
        podIPs:
        - ip: 10.244.1.19
        qosClass: Burstable
        startTime: "2027-01-01T03:52:55Z"
  - command: kubectl describe pod payments-54c9764458-lzvqb -n shop
    output: |-
      Name:             payments-54c9764458-lzvqb
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:52:55 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.19
      IPs:
        IP:           10.244.1.19
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:53:27 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-wcl9h (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-wcl9h:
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
        Warning  FailedScheduling  46s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  14s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Normal   Scheduled         14s   default-scheduler  Successfully assigned shop/payments-54c9764458-lzvqb to node-2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2026-12-04T15:44:15Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "968"
        uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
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
        - lastTransitionTime: "2027-01-01T03:53:27Z"
          lastUpdateTime: "2027-01-01T03:53:27Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T15:44:16Z"
          lastUpdateTime: "2027-01-01T03:53:27Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:15 +0000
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
        Normal  ScalingReplicaSet  7m1s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  7m1s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
        Normal  ScalingReplicaSet  48s   deployment-controller  Scaled down replica set payments-766db8d4b5 from 2 to 0
        Normal  ScalingReplicaSet  47s   deployment-controller  Scaled up replica set payments-54c9764458 from 0 to 2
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
        creationTimestamp: "2026-12-27T15:44:34Z"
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
          uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
        resourceVersion: "964"
        uid: 25f2bc6e-8c5c-4f1c-91a5-b11f59660f00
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
        Normal  SuccessfulDelete  7m2s  replicaset-controller  Deleted pod: payments-54c9764458-fss8j
        Normal  SuccessfulDelete  7m2s  replicaset-controller  Deleted pod: payments-54c9764458-v9c4w
        Normal  SuccessfulCreate  47s   replicaset-controller  Created pod: payments-54c9764458-fpcg8
        Normal  SuccessfulCreate  47s   replicaset-controller  Created pod: payments-54c9764458-lzvqb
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
      Endpoints:                10.244.1.18:8080,10.244.1.19:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T15:44:16Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "965"
        uid: a25138ae-dda4-4922-8f90-f925e5914651
      subsets:
      - addresses:
        - ip: 10.244.1.18
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-fpcg8
            namespace: shop
            uid: 6bfec138-9abf-46f8-8a05-4d64aaa86cc2
        - ip: 10.244.1.19
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-54c9764458-lzvqb
            namespace: shop
            uid: c6b03f30-f951-4c8d-a3f0-abe6db18bd29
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
        Addresses:          10.244.1.18,10.244.1.19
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
        annotations:
          example.com/maintenance: 'kernel update: finished, checks passed'
        creationTimestamp: "2026-12-04T15:44:08Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "960"
        uid: 7dbd84a5-90eb-4ab7-9786-9cdc8ee486a6
      spec: {}
      status:
        addresses:
        - address: 10.0.1.12
          type: InternalIP
        - address: node-2
          type: Hostname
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
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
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
          kernelVersion: 6.1.0-28-amd64
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: Debian GNU/Linux 12 (bookworm)
          systemUUID: ""
  - command: kubectl describe node node-2
    output: |-
      Name:               node-2
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-2
                          kubernetes.io/os=linux
      Annotations:        example.com/maintenance: kernel update: finished, checks passed
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:08 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:18 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
        InternalIP:  10.0.1.12
        Hostname:    node-2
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
        Kernel Version:             6.1.0-28-amd64
        OS Image:                   Debian GNU/Linux 12 (bookworm)
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (1 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        payments-54c9764458-lzvqb    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     48s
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
  - command: kubectl logs cart-6c4b67cff4-bqcm8 -n shop
    output: |-
      2026-12-31T22:46:21Z INFO starting cart 2.8.0
      2026-12-31T22:46:21Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:49Z INFO POST /cart 200 18ms
      2027-01-01T03:52:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:09Z INFO POST /cart 200 18ms
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /cart 200 18ms
      2027-01-01T03:53:24Z INFO GET /healthz 200 1ms
      2027-01-01T03:53:24Z INFO POST /cart 200 18ms
      2027-01-01T03:53:44Z INFO GET /healthz 200 1ms
      2027-01-01T03:53:44Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-zf58p -n shop
    output: |-
      2026-12-27T15:44:47Z INFO starting cart 2.8.0
      2026-12-27T15:44:47Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:49Z INFO POST /cart 200 18ms
      2027-01-01T03:52:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:09Z INFO POST /cart 200 18ms
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /cart 200 18ms
      2027-01-01T03:53:24Z INFO GET /healthz 200 1ms
      2027-01-01T03:53:24Z INFO POST /cart 200 18ms
      2027-01-01T03:53:44Z INFO GET /healthz 200 1ms
      2027-01-01T03:53:44Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-fpcg8 -n shop
    output: |-
      2027-01-01T03:52:55Z INFO starting payments 1.14.2
      2027-01-01T03:52:55Z INFO loading the fraud rules into memory
      2027-01-01T03:52:55Z INFO listening on :8080
      2027-01-01T03:53:04Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:53:24Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:53:44Z INFO GET /healthz 200 1ms
      2027-01-01T03:53:44Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-lzvqb -n shop
    output: |-
      2027-01-01T03:53:27Z INFO starting payments 1.14.2
      2027-01-01T03:53:27Z INFO loading the fraud rules into memory
      2027-01-01T03:53:27Z INFO listening on :8080
      2027-01-01T03:53:44Z INFO GET /healthz 200 1ms
      2027-01-01T03:53:44Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-lzvqb -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-lzvqb" not
      found'
  - command: kubectl logs web-6dd9c79496-h4jr2 -n shop
    output: |-
      2026-12-27T15:45:09Z INFO starting web 5.1.1
      2026-12-27T15:45:09Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET / 200 12ms
      2027-01-01T03:51:49Z INFO GET /cart 200 41ms
      2027-01-01T03:51:49Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:09Z INFO GET / 200 12ms
      2027-01-01T03:52:09Z INFO GET /cart 200 41ms
      2027-01-01T03:52:09Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:29Z INFO GET / 200 12ms
      2027-01-01T03:52:29Z INFO GET /cart 200 41ms
      2027-01-01T03:52:29Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:53:24Z INFO GET / 200 12ms
      2027-01-01T03:53:24Z INFO GET /cart 200 41ms
      2027-01-01T03:53:24Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:53:44Z INFO GET / 200 12ms
      2027-01-01T03:53:44Z INFO GET /cart 200 41ms
      2027-01-01T03:53:44Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-ptzwb -n shop
    output: |-
      2026-12-31T22:46:21Z INFO starting web 5.1.1
      2026-12-31T22:46:21Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET / 200 12ms
      2027-01-01T03:51:49Z INFO GET /cart 200 41ms
      2027-01-01T03:51:49Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:09Z INFO GET / 200 12ms
      2027-01-01T03:52:09Z INFO GET /cart 200 41ms
      2027-01-01T03:52:09Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:29Z INFO GET / 200 12ms
      2027-01-01T03:52:29Z INFO GET /cart 200 41ms
      2027-01-01T03:52:29Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:53:24Z INFO GET / 200 12ms
      2027-01-01T03:53:24Z INFO GET /cart 200 41ms
      2027-01-01T03:53:24Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:53:44Z INFO GET / 200 12ms
      2027-01-01T03:53:44Z INFO GET /cart 200 41ms
      2027-01-01T03:53:44Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.19:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.19 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.19:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.19:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.19 port 8081: Connection refused'
- name: after-scale-payments
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-bqcm8       1/1     Running   0          5h7m
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d12h
      shop        pod/payments-766db8d4b5-27jxd   0/1     Pending   0          13s
      shop        pod/payments-766db8d4b5-fk486   0/1     Pending   0          7m27s
      shop        pod/payments-766db8d4b5-jfb6d   1/1     Running   0          7m27s
      shop        pod/web-6dd9c79496-h4jr2        1/1     Running   0          4d12h
      shop        pod/web-6dd9c79496-ptzwb        1/1     Running   0          5h7m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   1/3     3            1           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d12h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/payments-766db8d4b5   3         3         1       7m27s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.11:8080,10.244.1.14:8080   27d
      shop        endpoints/payments   10.244.1.16:8080                    27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.11,10.244.1.14   27d
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.16               27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.12,10.244.1.15   27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION
                  node/control-1   Ready                      control-plane   27d   v1.34.3
                  node/node-1      Ready                      <none>          27d   v1.34.3
                  node/node-2      Ready,SchedulingDisabled   <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-bqcm8       1/1     Running   0          5h7m    10.244.1.14   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d12h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-766db8d4b5-27jxd   0/1     Pending   0          13s     <none>        <none>   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-fk486   0/1     Pending   0          7m27s   <none>        <none>   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-jfb6d   1/1     Running   0          7m27s   10.244.1.16   node-1   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/web-6dd9c79496-h4jr2        1/1     Running   0          4d12h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-ptzwb        1/1     Running   0          5h7m    10.244.1.15   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   1/3     3            1           27d   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d12h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   3         3         1       7m27s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.11:8080,10.244.1.14:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.16:8080                    27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.11,10.244.1.14   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.16               27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.12,10.244.1.15   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready                      control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready                      <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready,SchedulingDisabled   <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        11s         Warning   FailedScheduling    pod/payments-766db8d4b5-27jxd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        7m25s       Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        15s         Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        7m25s       Normal    Scheduled           pod/payments-766db8d4b5-jfb6d    Successfully assigned shop/payments-766db8d4b5-jfb6d to node-1
      shop        7m26s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-fss8j
      shop        7m26s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-v9c4w
      shop        7m26s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-jfb6d
      shop        7m26s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-fk486
      shop        7m26s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        7m26s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        12s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-27jxd
      shop        12s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 2 to 3
  - command: kubectl get pod payments-766db8d4b5-27jxd -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:53:54Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-27jxd
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
        resourceVersion: "1021"
        uid: ef89367a-b4f4-4357-81c2-9e82ca2b0bfd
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
            name: kube-api-access-j2p8f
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
        - name: kube-api-access-j2p8f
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
          lastTransitionTime: "2027-01-01T03:53:54Z"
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
  - command: kubectl describe pod payments-766db8d4b5-27jxd -n shop
    output: |-
      Name:             payments-766db8d4b5-27jxd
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-j2p8f (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-j2p8f:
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
        Warning  FailedScheduling  13s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
  - command: kubectl get pod payments-766db8d4b5-fk486 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:46:40Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-fk486
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
        resourceVersion: "992"
        uid: 03bfd3fd-7e4e-465c-803a-0aff61c4800f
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
            name: kube-api-access-tnkbl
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
        - name: kube-api-access-tnkbl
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
          lastTransitionTime: "2027-01-01T03:46:40Z"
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
  - command: kubectl describe pod payments-766db8d4b5-fk486 -n shop
    output: |-
      Name:             payments-766db8d4b5-fk486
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-tnkbl (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-tnkbl:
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
        Warning  FailedScheduling  7m27s              default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  18s (x2 over 20s)  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
  - command: kubectl get pod payments-766db8d4b5-jfb6d -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:46:40Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-jfb6d
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
        resourceVersion: "989"
        uid: 21d00690-480e-47fb-9ade-77d4f3720ea3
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
            name: kube-api-access-4r2r2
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
        - name: kube-api-access-4r2r2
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
          lastTransitionTime: "2027-01-01T03:46:40Z"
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
              startedAt: "2027-01-01T03:46:41Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.16
        podIPs:
        - ip: 10.244.1.16
        qosClass: Burstable
        startTime: "2027-01-01T03:46:40Z"
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2026-12-04T15:44:15Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1026"
        uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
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
        - lastTransitionTime: "2026-12-31T22:46:29Z"
          lastUpdateTime: "2026-12-31T22:46:29Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2026-12-04T15:44:16Z"
          lastUpdateTime: "2027-01-01T03:53:55Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:15 +0000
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
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  7m29s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  7m29s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
        Normal  ScalingReplicaSet  15s    deployment-controller  Scaled up replica set payments-766db8d4b5 from 2 to 3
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
        creationTimestamp: "2026-12-27T15:44:34Z"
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
          uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
        resourceVersion: "985"
        uid: 25f2bc6e-8c5c-4f1c-91a5-b11f59660f00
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
        creationTimestamp: "2027-01-01T03:46:40Z"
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
          uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
        resourceVersion: "1025"
        uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulCreate  7m30s  replicaset-controller  Created pod: payments-766db8d4b5-jfb6d
        Normal  SuccessfulCreate  7m30s  replicaset-controller  Created pod: payments-766db8d4b5-fk486
        Normal  SuccessfulCreate  16s    replicaset-controller  Created pod: payments-766db8d4b5-27jxd
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T15:44:16Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "987"
        uid: a25138ae-dda4-4922-8f90-f925e5914651
      subsets:
      - addresses:
        - ip: 10.244.1.16
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-jfb6d
            namespace: shop
            uid: 21d00690-480e-47fb-9ade-77d4f3720ea3
        ports:
        - port: 8080
          protocol: TCP
  - command: kubectl describe node node-1
    output: |-
      Name:               node-1
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-1
                          kubernetes.io/os=linux
      Annotations:        <none>
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:08 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:18 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
        InternalIP:  10.0.1.11
        Hostname:    node-1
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
        Kernel Version:             6.1.0-28-amd64
        OS Image:                   Debian GNU/Linux 12 (bookworm)
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (5 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-bqcm8        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5h7m
        shop                        cart-6c4b67cff4-zf58p        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d12h
        shop                        payments-766db8d4b5-jfb6d    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     7m32s
        shop                        web-6dd9c79496-h4jr2         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d12h
        shop                        web-6dd9c79496-ptzwb         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5h7m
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
        annotations:
          example.com/maintenance: 'kernel update: finished, checks passed'
        creationTimestamp: "2026-12-04T15:44:08Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "988"
        uid: 7dbd84a5-90eb-4ab7-9786-9cdc8ee486a6
      spec:
        taints:
        - effect: NoSchedule
          key: node.kubernetes.io/unschedulable
        unschedulable: true
      status:
        addresses:
        - address: 10.0.1.12
          type: InternalIP
        - address: node-2
          type: Hostname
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
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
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
          kernelVersion: 6.1.0-28-amd64
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: Debian GNU/Linux 12 (bookworm)
          systemUUID: ""
  - command: kubectl rollout status deployment/payments -n shop --watch=false
    output: 'Waiting for deployment "payments" rollout to finish: 1 of 3 updated replicas are available...'
  - command: kubectl logs cart-6c4b67cff4-bqcm8 -n shop
    output: |-
      2026-12-31T22:46:21Z INFO starting cart 2.8.0
      2026-12-31T22:46:21Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:49Z INFO POST /cart 200 18ms
      2027-01-01T03:52:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:09Z INFO POST /cart 200 18ms
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /cart 200 18ms
      2027-01-01T03:54:12Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:12Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-zf58p -n shop
    output: |-
      2026-12-27T15:44:47Z INFO starting cart 2.8.0
      2026-12-27T15:44:47Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:49Z INFO POST /cart 200 18ms
      2027-01-01T03:52:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:09Z INFO POST /cart 200 18ms
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /cart 200 18ms
      2027-01-01T03:54:12Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:12Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-766db8d4b5-27jxd -n shop
  - command: kubectl logs payments-766db8d4b5-jfb6d -n shop
    output: |-
      2027-01-01T03:46:41Z INFO starting payments 1.15.0
      2027-01-01T03:46:41Z INFO loading the fraud rules into memory
      2027-01-01T03:46:41Z INFO listening on :8080
      2027-01-01T03:51:49Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:52:09Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:52:29Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:54:12Z WARN all 32 workers are busy, and requests are queueing
  - command: kubectl logs web-6dd9c79496-h4jr2 -n shop
    output: |-
      2026-12-27T15:45:09Z INFO starting web 5.1.1
      2026-12-27T15:45:09Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET / 200 12ms
      2027-01-01T03:51:49Z INFO GET /cart 200 41ms
      2027-01-01T03:51:49Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:09Z INFO GET / 200 12ms
      2027-01-01T03:52:09Z INFO GET /cart 200 41ms
      2027-01-01T03:52:09Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:29Z INFO GET / 200 12ms
      2027-01-01T03:52:29Z INFO GET /cart 200 41ms
      2027-01-01T03:52:29Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:54:12Z INFO GET / 200 12ms
      2027-01-01T03:54:12Z INFO GET /cart 200 41ms
      2027-01-01T03:54:12Z WARN GET /checkout 200 4870ms waiting for payments
  - command: kubectl logs web-6dd9c79496-ptzwb -n shop
    output: |-
      2026-12-31T22:46:21Z INFO starting web 5.1.1
      2026-12-31T22:46:21Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET / 200 12ms
      2027-01-01T03:51:49Z INFO GET /cart 200 41ms
      2027-01-01T03:51:49Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:09Z INFO GET / 200 12ms
      2027-01-01T03:52:09Z INFO GET /cart 200 41ms
      2027-01-01T03:52:09Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:29Z INFO GET / 200 12ms
      2027-01-01T03:52:29Z INFO GET /cart 200 41ms
      2027-01-01T03:52:29Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:54:12Z INFO GET / 200 12ms
      2027-01-01T03:54:12Z INFO GET /cart 200 41ms
      2027-01-01T03:54:12Z WARN GET /checkout 200 4870ms waiting for payments
- name: after-scale-payments-and-uncordon
  based_on: after-scale-payments
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-bqcm8       1/1     Running   0          5h8m
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d12h
      shop        pod/payments-766db8d4b5-27jxd   1/1     Running   0          31s
      shop        pod/payments-766db8d4b5-fk486   1/1     Running   0          7m45s
      shop        pod/payments-766db8d4b5-jfb6d   1/1     Running   0          7m45s
      shop        pod/web-6dd9c79496-h4jr2        1/1     Running   0          4d12h
      shop        pod/web-6dd9c79496-ptzwb        1/1     Running   0          5h8m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   3/3     3            3           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d12h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/payments-766db8d4b5   3         3         3       7m45s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                                            AGE
      shop        endpoints/cart       10.244.1.11:8080,10.244.1.14:8080                    27d
      shop        endpoints/payments   10.244.1.16:8080,10.244.1.20:8080,10.244.1.21:8080   27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080                    27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                             AGE
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.11,10.244.1.14               27d
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.16,10.244.1.20,10.244.1.21   27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.12,10.244.1.15               27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   27d   v1.34.3
                  node/node-1      Ready    <none>          27d   v1.34.3
                  node/node-2      Ready    <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-bqcm8       1/1     Running   0          5h8m    10.244.1.14   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d12h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-766db8d4b5-27jxd   1/1     Running   0          31s     10.244.1.20   node-2   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-fk486   1/1     Running   0          7m45s   10.244.1.21   node-2   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-jfb6d   1/1     Running   0          7m45s   10.244.1.16   node-1   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/web-6dd9c79496-h4jr2        1/1     Running   0          4d12h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-ptzwb        1/1     Running   0          5h8m    10.244.1.15   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   3/3     3            3           27d   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d12h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   3         3         3       7m45s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                                            AGE   LABELS
      shop        endpoints/cart       10.244.1.11:8080,10.244.1.14:8080                    27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.16:8080,10.244.1.20:8080,10.244.1.21:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080                    27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                             AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.11,10.244.1.14               27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.16,10.244.1.20,10.244.1.21   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.12,10.244.1.15               27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        34s         Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        11s         Normal    Scheduled           pod/payments-766db8d4b5-fk486    Successfully assigned shop/payments-766db8d4b5-fk486 to node-2
      shop        30s         Warning   FailedScheduling    pod/payments-766db8d4b5-27jxd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        11s         Warning   FailedScheduling    pod/payments-766db8d4b5-27jxd    0/3 nodes are available: 1 Insufficient cpu, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        11s         Normal    Scheduled           pod/payments-766db8d4b5-27jxd    Successfully assigned shop/payments-766db8d4b5-27jxd to node-2
      shop        7m44s       Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        7m44s       Normal    Scheduled           pod/payments-766db8d4b5-jfb6d    Successfully assigned shop/payments-766db8d4b5-jfb6d to node-1
      shop        7m45s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-fk486
      shop        7m45s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-fss8j
      shop        7m45s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-jfb6d
      shop        7m45s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-v9c4w
      shop        7m45s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        7m45s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        31s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-27jxd
      shop        31s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 2 to 3
  - command: kubectl get pod payments-766db8d4b5-27jxd -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:53:54Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-27jxd
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
        resourceVersion: "1042"
        uid: ef89367a-b4f4-4357-81c2-9e82ca2b0bfd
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
            name: kube-api-access-j2p8f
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
        - name: kube-api-access-j2p8f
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
          lastTransitionTime: "2027-01-01T03:54:13Z"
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
              startedAt: "2027-01-01T03:54:14Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.20
        podIPs:
        - ip: 10.244.1.20
        qosClass: Burstable
        startTime: "2027-01-01T03:53:54Z"
  - command: kubectl describe pod payments-766db8d4b5-27jxd -n shop
    output: |-
      Name:             payments-766db8d4b5-27jxd
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:53:54 +0000
      Labels:           app=payments
                        pod-template-hash=766db8d4b5
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.20
      IPs:
        IP:           10.244.1.20
      Controlled By:  ReplicaSet/payments-766db8d4b5
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.15.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:54:14 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-j2p8f (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-j2p8f:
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
        Warning  FailedScheduling  31s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  13s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Normal   Scheduled         13s   default-scheduler  Successfully assigned shop/payments-766db8d4b5-27jxd to node-2
  - command: kubectl get pod payments-766db8d4b5-fk486 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:46:40Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-fk486
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
        resourceVersion: "1049"
        uid: 03bfd3fd-7e4e-465c-803a-0aff61c4800f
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
            name: kube-api-access-tnkbl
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
        - name: kube-api-access-tnkbl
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
          lastTransitionTime: "2027-01-01T03:54:13Z"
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
              startedAt: "2027-01-01T03:54:14Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.21
        podIPs:
        - ip: 10.244.1.21
        qosClass: Burstable
        startTime: "2027-01-01T03:46:40Z"
  - command: kubectl describe pod payments-766db8d4b5-fk486 -n shop
    output: |-
      Name:             payments-766db8d4b5-fk486
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:46:40 +0000
      Labels:           app=payments
                        pod-template-hash=766db8d4b5
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.21
      IPs:
        IP:           10.244.1.21
      Controlled By:  ReplicaSet/payments-766db8d4b5
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.15.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:54:14 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-tnkbl (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-tnkbl:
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
        Warning  FailedScheduling  7m46s              default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  36s (x2 over 39s)  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Normal   Scheduled         13s                default-scheduler  Successfully assigned shop/payments-766db8d4b5-fk486 to node-2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2026-12-04T15:44:15Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1048"
        uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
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
        - lastTransitionTime: "2027-01-01T03:54:14Z"
          lastUpdateTime: "2027-01-01T03:54:14Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T15:44:16Z"
          lastUpdateTime: "2027-01-01T03:54:14Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:15 +0000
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
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  7m47s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  7m47s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
        Normal  ScalingReplicaSet  33s    deployment-controller  Scaled up replica set payments-766db8d4b5 from 2 to 3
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
        creationTimestamp: "2027-01-01T03:46:40Z"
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
          uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
        resourceVersion: "1046"
        uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulCreate  7m48s  replicaset-controller  Created pod: payments-766db8d4b5-jfb6d
        Normal  SuccessfulCreate  7m48s  replicaset-controller  Created pod: payments-766db8d4b5-fk486
        Normal  SuccessfulCreate  34s    replicaset-controller  Created pod: payments-766db8d4b5-27jxd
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
      Endpoints:                10.244.1.16:8080,10.244.1.20:8080,10.244.1.21:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T15:44:16Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "1045"
        uid: a25138ae-dda4-4922-8f90-f925e5914651
      subsets:
      - addresses:
        - ip: 10.244.1.16
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-jfb6d
            namespace: shop
            uid: 21d00690-480e-47fb-9ade-77d4f3720ea3
        - ip: 10.244.1.20
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-27jxd
            namespace: shop
            uid: ef89367a-b4f4-4357-81c2-9e82ca2b0bfd
        - ip: 10.244.1.21
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-fk486
            namespace: shop
            uid: 03bfd3fd-7e4e-465c-803a-0aff61c4800f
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
        Addresses:          10.244.1.16,10.244.1.20,10.244.1.21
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
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:08 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:18 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
        InternalIP:  10.0.1.11
        Hostname:    node-1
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
        Kernel Version:             6.1.0-28-amd64
        OS Image:                   Debian GNU/Linux 12 (bookworm)
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (5 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-bqcm8        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5h8m
        shop                        cart-6c4b67cff4-zf58p        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d12h
        shop                        payments-766db8d4b5-jfb6d    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     7m50s
        shop                        web-6dd9c79496-h4jr2         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d12h
        shop                        web-6dd9c79496-ptzwb         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5h8m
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
        annotations:
          example.com/maintenance: 'kernel update: finished, checks passed'
        creationTimestamp: "2026-12-04T15:44:08Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "1033"
        uid: 7dbd84a5-90eb-4ab7-9786-9cdc8ee486a6
      spec: {}
      status:
        addresses:
        - address: 10.0.1.12
          type: InternalIP
        - address: node-2
          type: Hostname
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
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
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
          kernelVersion: 6.1.0-28-amd64
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: Debian GNU/Linux 12 (bookworm)
          systemUUID: ""
  - command: kubectl describe node node-2
    output: |-
      Name:               node-2
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-2
                          kubernetes.io/os=linux
      Annotations:        example.com/maintenance: kernel update: finished, checks passed
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:08 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:18 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
        InternalIP:  10.0.1.12
        Hostname:    node-2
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
        Kernel Version:             6.1.0-28-amd64
        OS Image:                   Debian GNU/Linux 12 (bookworm)
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (2 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        payments-766db8d4b5-27jxd    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     36s
        shop                        payments-766db8d4b5-fk486    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     7m50s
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
  - command: kubectl logs cart-6c4b67cff4-bqcm8 -n shop
    output: |-
      2026-12-31T22:46:21Z INFO starting cart 2.8.0
      2026-12-31T22:46:21Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:49Z INFO POST /cart 200 18ms
      2027-01-01T03:52:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:09Z INFO POST /cart 200 18ms
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /cart 200 18ms
      2027-01-01T03:54:12Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:12Z INFO POST /cart 200 18ms
      2027-01-01T03:54:30Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:30Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-zf58p -n shop
    output: |-
      2026-12-27T15:44:47Z INFO starting cart 2.8.0
      2026-12-27T15:44:47Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:49Z INFO POST /cart 200 18ms
      2027-01-01T03:52:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:09Z INFO POST /cart 200 18ms
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /cart 200 18ms
      2027-01-01T03:54:12Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:12Z INFO POST /cart 200 18ms
      2027-01-01T03:54:30Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:30Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-766db8d4b5-27jxd -n shop
    output: |-
      2027-01-01T03:54:14Z INFO starting payments 1.15.0
      2027-01-01T03:54:14Z INFO loading the fraud rules into memory
      2027-01-01T03:54:14Z INFO listening on :8080
      2027-01-01T03:54:30Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:30Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-766db8d4b5-27jxd -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-766db8d4b5-27jxd" not
      found'
  - command: kubectl logs payments-766db8d4b5-fk486 -n shop
    output: |-
      2027-01-01T03:54:14Z INFO starting payments 1.15.0
      2027-01-01T03:54:14Z INFO loading the fraud rules into memory
      2027-01-01T03:54:14Z INFO listening on :8080
      2027-01-01T03:54:30Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:30Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-766db8d4b5-fk486 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-766db8d4b5-fk486" not
      found'
  - command: kubectl logs payments-766db8d4b5-jfb6d -n shop
    output: |-
      2027-01-01T03:46:41Z INFO starting payments 1.15.0
      2027-01-01T03:46:41Z INFO loading the fraud rules into memory
      2027-01-01T03:46:41Z INFO listening on :8080
      2027-01-01T03:51:49Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:52:09Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:52:29Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:54:12Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:54:30Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:30Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-h4jr2 -n shop
    output: |-
      2026-12-27T15:45:09Z INFO starting web 5.1.1
      2026-12-27T15:45:09Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET / 200 12ms
      2027-01-01T03:51:49Z INFO GET /cart 200 41ms
      2027-01-01T03:51:49Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:09Z INFO GET / 200 12ms
      2027-01-01T03:52:09Z INFO GET /cart 200 41ms
      2027-01-01T03:52:09Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:29Z INFO GET / 200 12ms
      2027-01-01T03:52:29Z INFO GET /cart 200 41ms
      2027-01-01T03:52:29Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:54:12Z INFO GET / 200 12ms
      2027-01-01T03:54:12Z INFO GET /cart 200 41ms
      2027-01-01T03:54:12Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:54:30Z INFO GET / 200 12ms
      2027-01-01T03:54:30Z INFO GET /cart 200 41ms
      2027-01-01T03:54:30Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-ptzwb -n shop
    output: |-
      2026-12-31T22:46:21Z INFO starting web 5.1.1
      2026-12-31T22:46:21Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET / 200 12ms
      2027-01-01T03:51:49Z INFO GET /cart 200 41ms
      2027-01-01T03:51:49Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:09Z INFO GET / 200 12ms
      2027-01-01T03:52:09Z INFO GET /cart 200 41ms
      2027-01-01T03:52:09Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:29Z INFO GET / 200 12ms
      2027-01-01T03:52:29Z INFO GET /cart 200 41ms
      2027-01-01T03:52:29Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:54:12Z INFO GET / 200 12ms
      2027-01-01T03:54:12Z INFO GET /cart 200 41ms
      2027-01-01T03:54:12Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:54:30Z INFO GET / 200 12ms
      2027-01-01T03:54:30Z INFO GET /cart 200 41ms
      2027-01-01T03:54:30Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.20:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.20 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.20:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.20:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.20 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.21:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.21 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.21:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.21:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.21 port 8081: Connection refused'
- name: after-restart-payments
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                           READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-bqcm8      1/1     Running   0          5h8m
      shop        pod/cart-6c4b67cff4-zf58p      1/1     Running   0          4d12h
      shop        pod/payments-6bbd66f67-9p4kf   1/1     Running   0          10s
      shop        pod/payments-6bbd66f67-xvk5h   0/1     Pending   0          10s
      shop        pod/web-6dd9c79496-h4jr2       1/1     Running   0          4d12h
      shop        pod/web-6dd9c79496-ptzwb       1/1     Running   0          5h8m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   1/2     2            1           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d12h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/payments-6bbd66f67    2         2         1       10s
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       8m10s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.11:8080,10.244.1.14:8080   27d
      shop        endpoints/payments   10.244.1.22:8080                    27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.11,10.244.1.14   27d
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.22               27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.12,10.244.1.15   27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION
                  node/control-1   Ready                      control-plane   27d   v1.34.3
                  node/node-1      Ready                      <none>          27d   v1.34.3
                  node/node-2      Ready,SchedulingDisabled   <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                           READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-bqcm8      1/1     Running   0          5h8m    10.244.1.14   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-zf58p      1/1     Running   0          4d12h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-6bbd66f67-9p4kf   1/1     Running   0          10s     10.244.1.22   node-1   <none>           <none>            app=payments,pod-template-hash=6bbd66f67
      shop        pod/payments-6bbd66f67-xvk5h   0/1     Pending   0          10s     <none>        <none>   <none>           <none>            app=payments,pod-template-hash=6bbd66f67
      shop        pod/web-6dd9c79496-h4jr2       1/1     Running   0          4d12h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-ptzwb       1/1     Running   0          5h8m    10.244.1.15   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   1/2     2            1           27d   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d12h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-6bbd66f67    2         2         1       10s     app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=6bbd66f67    app=payments,pod-template-hash=6bbd66f67
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       8m10s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.11:8080,10.244.1.14:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.22:8080                    27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.11,10.244.1.14   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.22               27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.12,10.244.1.15   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready                      control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready                      <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready,SchedulingDisabled   <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        9s          Normal    Scheduled           pod/payments-6bbd66f67-9p4kf     Successfully assigned shop/payments-6bbd66f67-9p4kf to node-1
      shop        9s          Warning   FailedScheduling    pod/payments-6bbd66f67-xvk5h     0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        8m8s        Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        13s         Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        10s         Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    skip schedule deleting pod: shop/payments-766db8d4b5-fk486
      shop        8m8s        Normal    Scheduled           pod/payments-766db8d4b5-jfb6d    Successfully assigned shop/payments-766db8d4b5-jfb6d to node-1
      shop        8m9s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-fss8j
      shop        8m9s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-v9c4w
      shop        8m9s        Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        8m9s        Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        8m9s        Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-jfb6d
      shop        8m9s        Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-fk486
      shop        10s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-jfb6d
      shop        10s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-fk486
      shop        10s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-766db8d4b5 from 2 to 0
      shop        9s          Normal    SuccessfulCreate    replicaset/payments-6bbd66f67    Created pod: payments-6bbd66f67-xvk5h
      shop        9s          Normal    SuccessfulCreate    replicaset/payments-6bbd66f67    Created pod: payments-6bbd66f67-9p4kf
      shop        9s          Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-6bbd66f67 from 0 to 2
  - command: kubectl get pod payments-6bbd66f67-9p4kf -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:54:39Z"
        creationTimestamp: "2027-01-01T03:54:40Z"
        generateName: payments-6bbd66f67-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 6bbd66f67
        name: payments-6bbd66f67-9p4kf
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-6bbd66f67
          uid: 5120f7aa-9c75-4222-b4b1-2d6618844a03
        resourceVersion: "1121"
        uid: 91a19031-8d2e-4562-8ffe-5ef7edcbb616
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
            name: kube-api-access-vcjbr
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
        - name: kube-api-access-vcjbr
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
          lastTransitionTime: "2027-01-01T03:54:40Z"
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
              startedAt: "2027-01-01T03:54:41Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.22
        podIPs:
        - ip: 10.244.1.22
        qosClass: Burstable
        startTime: "2027-01-01T03:54:40Z"
  - command: kubectl describe pod payments-6bbd66f67-9p4kf -n shop
    output: |-
      Name:             payments-6bbd66f67-9p4kf
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:54:40 +0000
      Labels:           app=payments
                        pod-template-hash=6bbd66f67
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:54:39Z
      Status:           Running
      IP:               10.244.1.22
      IPs:
        IP:           10.244.1.22
      Controlled By:  ReplicaSet/payments-6bbd66f67
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.15.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:54:41 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-vcjbr (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-vcjbr:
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
        Normal  Scheduled  11s   default-scheduler  Successfully assigned shop/payments-6bbd66f67-9p4kf to node-1
  - command: kubectl get pod payments-6bbd66f67-xvk5h -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:54:39Z"
        creationTimestamp: "2027-01-01T03:54:40Z"
        generateName: payments-6bbd66f67-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 6bbd66f67
        name: payments-6bbd66f67-xvk5h
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-6bbd66f67
          uid: 5120f7aa-9c75-4222-b4b1-2d6618844a03
        resourceVersion: "1113"
        uid: 9afa5f7b-dd85-41d0-ac76-414bea2794ff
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
            name: kube-api-access-f4c6q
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
        - name: kube-api-access-f4c6q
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
          lastTransitionTime: "2027-01-01T03:54:40Z"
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
  - command: kubectl describe pod payments-6bbd66f67-xvk5h -n shop
    output: |-
      Name:             payments-6bbd66f67-xvk5h
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             <none>
      Labels:           app=payments
                        pod-template-hash=6bbd66f67
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:54:39Z
      Status:           Pending
      IP:
      IPs:              <none>
      Controlled By:    ReplicaSet/payments-6bbd66f67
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-f4c6q (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-f4c6q:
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
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2026-12-04T15:44:15Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1123"
        uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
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
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:54:39Z"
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
        - lastTransitionTime: "2026-12-31T22:46:29Z"
          lastUpdateTime: "2026-12-31T22:46:29Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2026-12-04T15:44:16Z"
          lastUpdateTime: "2027-01-01T03:54:41Z"
          message: ReplicaSet "payments-6bbd66f67" is progressing.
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
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:15 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 4
                          kubernetes.io/change-cause: release 1.15.0
      Selector:           app=payments
      Replicas:           2 desired | 2 updated | 2 total | 1 available | 1 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=payments
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:54:39Z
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
      NewReplicaSet:   payments-6bbd66f67 (2/2 replicas created)
      Events:
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  8m11s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  8m11s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
        Normal  ScalingReplicaSet  12s    deployment-controller  Scaled down replica set payments-766db8d4b5 from 2 to 0
        Normal  ScalingReplicaSet  11s    deployment-controller  Scaled up replica set payments-6bbd66f67 from 0 to 2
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
        creationTimestamp: "2026-12-27T15:44:34Z"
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
          uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
        resourceVersion: "985"
        uid: 25f2bc6e-8c5c-4f1c-91a5-b11f59660f00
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
  - command: kubectl get replicaset payments-6bbd66f67 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:54:40Z"
        generation: 1
        labels:
          app: payments
          pod-template-hash: 6bbd66f67
        name: payments-6bbd66f67
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
        resourceVersion: "1120"
        uid: 5120f7aa-9c75-4222-b4b1-2d6618844a03
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 6bbd66f67
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:54:39Z"
            labels:
              app: payments
              pod-template-hash: 6bbd66f67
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
  - command: kubectl describe replicaset payments-6bbd66f67 -n shop
    output: |-
      Name:           payments-6bbd66f67
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=6bbd66f67
      Labels:         app=payments
                      pod-template-hash=6bbd66f67
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: release 1.15.0
      Controlled By:  Deployment/payments
      Replicas:       2 current / 2 desired
      Pods Status:    1 Running / 1 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=payments
                      pod-template-hash=6bbd66f67
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:54:39Z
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
        Normal  SuccessfulCreate  12s   replicaset-controller  Created pod: payments-6bbd66f67-9p4kf
        Normal  SuccessfulCreate  12s   replicaset-controller  Created pod: payments-6bbd66f67-xvk5h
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
        creationTimestamp: "2027-01-01T03:46:40Z"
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
          uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
        resourceVersion: "1101"
        uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulCreate  8m12s  replicaset-controller  Created pod: payments-766db8d4b5-jfb6d
        Normal  SuccessfulCreate  8m12s  replicaset-controller  Created pod: payments-766db8d4b5-fk486
        Normal  SuccessfulDelete  13s    replicaset-controller  Deleted pod: payments-766db8d4b5-jfb6d
        Normal  SuccessfulDelete  13s    replicaset-controller  Deleted pod: payments-766db8d4b5-fk486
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
      Endpoints:                10.244.1.22:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T15:44:16Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "1119"
        uid: a25138ae-dda4-4922-8f90-f925e5914651
      subsets:
      - addresses:
        - ip: 10.244.1.22
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-6bbd66f67-9p4kf
            namespace: shop
            uid: 91a19031-8d2e-4562-8ffe-5ef7edcbb616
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
        Addresses:          10.244.1.22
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
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:08 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:18 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
        InternalIP:  10.0.1.11
        Hostname:    node-1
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
        Kernel Version:             6.1.0-28-amd64
        OS Image:                   Debian GNU/Linux 12 (bookworm)
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (5 in total)
        Namespace                   Name                        CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                        ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-bqcm8       400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5h8m
        shop                        cart-6c4b67cff4-zf58p       400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d12h
        shop                        payments-6bbd66f67-9p4kf    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     14s
        shop                        web-6dd9c79496-h4jr2        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d12h
        shop                        web-6dd9c79496-ptzwb        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5h8m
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
        annotations:
          example.com/maintenance: 'kernel update: finished, checks passed'
        creationTimestamp: "2026-12-04T15:44:08Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "1062"
        uid: 7dbd84a5-90eb-4ab7-9786-9cdc8ee486a6
      spec:
        taints:
        - effect: NoSchedule
          key: node.kubernetes.io/unschedulable
        unschedulable: true
      status:
        addresses:
        - address: 10.0.1.12
          type: InternalIP
        - address: node-2
          type: Hostname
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
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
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
          kernelVersion: 6.1.0-28-amd64
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: Debian GNU/Linux 12 (bookworm)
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
              pod-template-hash=6bbd66f67
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:54:39Z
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
  - command: kubectl logs cart-6c4b67cff4-bqcm8 -n shop
    output: |-
      2026-12-31T22:46:21Z INFO starting cart 2.8.0
      2026-12-31T22:46:21Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:49Z INFO POST /cart 200 18ms
      2027-01-01T03:52:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:09Z INFO POST /cart 200 18ms
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /cart 200 18ms
      2027-01-01T03:54:54Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:54Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-zf58p -n shop
    output: |-
      2026-12-27T15:44:47Z INFO starting cart 2.8.0
      2026-12-27T15:44:47Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:49Z INFO POST /cart 200 18ms
      2027-01-01T03:52:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:09Z INFO POST /cart 200 18ms
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /cart 200 18ms
      2027-01-01T03:54:54Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:54Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-6bbd66f67-9p4kf -n shop
    output: |-
      2027-01-01T03:54:41Z INFO starting payments 1.15.0
      2027-01-01T03:54:41Z INFO loading the fraud rules into memory
      2027-01-01T03:54:41Z INFO listening on :8080
      2027-01-01T03:54:54Z WARN all 32 workers are busy, and requests are queueing
  - command: kubectl logs payments-6bbd66f67-9p4kf -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-6bbd66f67-9p4kf" not
      found'
  - command: kubectl logs payments-6bbd66f67-xvk5h -n shop
  - command: kubectl logs web-6dd9c79496-h4jr2 -n shop
    output: |-
      2026-12-27T15:45:09Z INFO starting web 5.1.1
      2026-12-27T15:45:09Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET / 200 12ms
      2027-01-01T03:51:49Z INFO GET /cart 200 41ms
      2027-01-01T03:51:49Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:09Z INFO GET / 200 12ms
      2027-01-01T03:52:09Z INFO GET /cart 200 41ms
      2027-01-01T03:52:09Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:29Z INFO GET / 200 12ms
      2027-01-01T03:52:29Z INFO GET /cart 200 41ms
      2027-01-01T03:52:29Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:54:54Z INFO GET / 200 12ms
      2027-01-01T03:54:54Z INFO GET /cart 200 41ms
      2027-01-01T03:54:54Z WARN GET /checkout 200 4870ms waiting for payments
  - command: kubectl logs web-6dd9c79496-ptzwb -n shop
    output: |-
      2026-12-31T22:46:21Z INFO starting web 5.1.1
      2026-12-31T22:46:21Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET / 200 12ms
      2027-01-01T03:51:49Z INFO GET /cart 200 41ms
      2027-01-01T03:51:49Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:09Z INFO GET / 200 12ms
      2027-01-01T03:52:09Z INFO GET /cart 200 41ms
      2027-01-01T03:52:09Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:29Z INFO GET / 200 12ms
      2027-01-01T03:52:29Z INFO GET /cart 200 41ms
      2027-01-01T03:52:29Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:54:54Z INFO GET / 200 12ms
      2027-01-01T03:54:54Z INFO GET /cart 200 41ms
      2027-01-01T03:54:54Z WARN GET /checkout 200 4870ms waiting for payments
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.22:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.22 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.22:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.22:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.22 port 8081: Connection refused'
- name: after-restart-payments-and-uncordon
  based_on: after-restart-payments
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                           READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-bqcm8      1/1     Running   0          5h8m
      shop        pod/cart-6c4b67cff4-zf58p      1/1     Running   0          4d12h
      shop        pod/payments-6bbd66f67-9p4kf   1/1     Running   0          26s
      shop        pod/payments-6bbd66f67-xvk5h   1/1     Running   0          26s
      shop        pod/web-6dd9c79496-h4jr2       1/1     Running   0          4d12h
      shop        pod/web-6dd9c79496-ptzwb       1/1     Running   0          5h8m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d12h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/payments-6bbd66f67    2         2         2       26s
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       8m26s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.11:8080,10.244.1.14:8080   27d
      shop        endpoints/payments   10.244.1.22:8080,10.244.1.23:8080   27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.11,10.244.1.14   27d
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.22,10.244.1.23   27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.12,10.244.1.15   27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   27d   v1.34.3
                  node/node-1      Ready    <none>          27d   v1.34.3
                  node/node-2      Ready    <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                           READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-bqcm8      1/1     Running   0          5h8m    10.244.1.14   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-zf58p      1/1     Running   0          4d12h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-6bbd66f67-9p4kf   1/1     Running   0          26s     10.244.1.22   node-1   <none>           <none>            app=payments,pod-template-hash=6bbd66f67
      shop        pod/payments-6bbd66f67-xvk5h   1/1     Running   0          26s     10.244.1.23   node-2   <none>           <none>            app=payments,pod-template-hash=6bbd66f67
      shop        pod/web-6dd9c79496-h4jr2       1/1     Running   0          4d12h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-ptzwb       1/1     Running   0          5h8m    10.244.1.15   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d12h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-6bbd66f67    2         2         2       26s     app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=6bbd66f67    app=payments,pod-template-hash=6bbd66f67
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       8m26s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.11:8080,10.244.1.14:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.22:8080,10.244.1.23:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.11,10.244.1.14   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.22,10.244.1.23   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.12,10.244.1.15   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        25s         Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    skip schedule deleting pod: shop/payments-766db8d4b5-fk486
      shop        29s         Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        25s         Normal    Scheduled           pod/payments-6bbd66f67-9p4kf     Successfully assigned shop/payments-6bbd66f67-9p4kf to node-1
      shop        25s         Warning   FailedScheduling    pod/payments-6bbd66f67-xvk5h     0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        9s          Warning   FailedScheduling    pod/payments-6bbd66f67-xvk5h     0/3 nodes are available: 1 Insufficient cpu, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        9s          Normal    Scheduled           pod/payments-6bbd66f67-xvk5h     Successfully assigned shop/payments-6bbd66f67-xvk5h to node-2
      shop        8m24s       Normal    Scheduled           pod/payments-766db8d4b5-jfb6d    Successfully assigned shop/payments-766db8d4b5-jfb6d to node-1
      shop        8m24s       Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        8m25s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-v9c4w
      shop        8m25s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-jfb6d
      shop        8m25s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-fss8j
      shop        8m25s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-fk486
      shop        8m25s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        8m25s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        26s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-jfb6d
      shop        26s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-fk486
      shop        26s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-766db8d4b5 from 2 to 0
      shop        25s         Normal    SuccessfulCreate    replicaset/payments-6bbd66f67    Created pod: payments-6bbd66f67-xvk5h
      shop        25s         Normal    SuccessfulCreate    replicaset/payments-6bbd66f67    Created pod: payments-6bbd66f67-9p4kf
      shop        25s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-6bbd66f67 from 0 to 2
  - command: kubectl get pod payments-6bbd66f67-xvk5h -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:54:39Z"
        creationTimestamp: "2027-01-01T03:54:40Z"
        generateName: payments-6bbd66f67-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 6bbd66f67
        name: payments-6bbd66f67-xvk5h
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-6bbd66f67
          uid: 5120f7aa-9c75-4222-b4b1-2d6618844a03
        resourceVersion: "1133"
        uid: 9afa5f7b-dd85-41d0-ac76-414bea2794ff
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
            name: kube-api-access-f4c6q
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
        - name: kube-api-access-f4c6q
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
          lastTransitionTime: "2027-01-01T03:54:55Z"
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
              startedAt: "2027-01-01T03:54:55Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.23
        podIPs:
        - ip: 10.244.1.23
        qosClass: Burstable
        startTime: "2027-01-01T03:54:40Z"
  - command: kubectl describe pod payments-6bbd66f67-xvk5h -n shop
    output: |-
      Name:             payments-6bbd66f67-xvk5h
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:54:40 +0000
      Labels:           app=payments
                        pod-template-hash=6bbd66f67
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:54:39Z
      Status:           Running
      IP:               10.244.1.23
      IPs:
        IP:           10.244.1.23
      Controlled By:  ReplicaSet/payments-6bbd66f67
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.15.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:54:55 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-f4c6q (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-f4c6q:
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
        Warning  FailedScheduling  27s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  12s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Normal   Scheduled         11s   default-scheduler  Successfully assigned shop/payments-6bbd66f67-xvk5h to node-2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2026-12-04T15:44:15Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1136"
        uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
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
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:54:39Z"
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
        - lastTransitionTime: "2027-01-01T03:54:55Z"
          lastUpdateTime: "2027-01-01T03:54:55Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T15:44:16Z"
          lastUpdateTime: "2027-01-01T03:54:55Z"
          message: ReplicaSet "payments-6bbd66f67" has successfully progressed.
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
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:15 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 4
                          kubernetes.io/change-cause: release 1.15.0
      Selector:           app=payments
      Replicas:           2 desired | 2 updated | 2 total | 2 available | 0 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=payments
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:54:39Z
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
      NewReplicaSet:   payments-6bbd66f67 (2/2 replicas created)
      Events:
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  8m28s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  8m28s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
        Normal  ScalingReplicaSet  29s    deployment-controller  Scaled down replica set payments-766db8d4b5 from 2 to 0
        Normal  ScalingReplicaSet  28s    deployment-controller  Scaled up replica set payments-6bbd66f67 from 0 to 2
  - command: kubectl get replicaset payments-6bbd66f67 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:54:40Z"
        generation: 1
        labels:
          app: payments
          pod-template-hash: 6bbd66f67
        name: payments-6bbd66f67
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
        resourceVersion: "1134"
        uid: 5120f7aa-9c75-4222-b4b1-2d6618844a03
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 6bbd66f67
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:54:39Z"
            labels:
              app: payments
              pod-template-hash: 6bbd66f67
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
  - command: kubectl describe replicaset payments-6bbd66f67 -n shop
    output: |-
      Name:           payments-6bbd66f67
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=6bbd66f67
      Labels:         app=payments
                      pod-template-hash=6bbd66f67
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: release 1.15.0
      Controlled By:  Deployment/payments
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=payments
                      pod-template-hash=6bbd66f67
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:54:39Z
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
        Normal  SuccessfulCreate  28s   replicaset-controller  Created pod: payments-6bbd66f67-9p4kf
        Normal  SuccessfulCreate  28s   replicaset-controller  Created pod: payments-6bbd66f67-xvk5h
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
      Endpoints:                10.244.1.22:8080,10.244.1.23:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T15:44:16Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "1132"
        uid: a25138ae-dda4-4922-8f90-f925e5914651
      subsets:
      - addresses:
        - ip: 10.244.1.22
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-6bbd66f67-9p4kf
            namespace: shop
            uid: 91a19031-8d2e-4562-8ffe-5ef7edcbb616
        - ip: 10.244.1.23
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-6bbd66f67-xvk5h
            namespace: shop
            uid: 9afa5f7b-dd85-41d0-ac76-414bea2794ff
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
        Addresses:          10.244.1.22,10.244.1.23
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
        annotations:
          example.com/maintenance: 'kernel update: finished, checks passed'
        creationTimestamp: "2026-12-04T15:44:08Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "1128"
        uid: 7dbd84a5-90eb-4ab7-9786-9cdc8ee486a6
      spec: {}
      status:
        addresses:
        - address: 10.0.1.12
          type: InternalIP
        - address: node-2
          type: Hostname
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
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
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
          kernelVersion: 6.1.0-28-amd64
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: Debian GNU/Linux 12 (bookworm)
          systemUUID: ""
  - command: kubectl describe node node-2
    output: |-
      Name:               node-2
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-2
                          kubernetes.io/os=linux
      Annotations:        example.com/maintenance: kernel update: finished, checks passed
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:08 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:18 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
        InternalIP:  10.0.1.12
        Hostname:    node-2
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
        Kernel Version:             6.1.0-28-amd64
        OS Image:                   Debian GNU/Linux 12 (bookworm)
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (1 in total)
        Namespace                   Name                        CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                        ------------  ----------  ---------------  -------------  ---
        shop                        payments-6bbd66f67-xvk5h    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     29s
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
  - command: kubectl logs cart-6c4b67cff4-bqcm8 -n shop
    output: |-
      2026-12-31T22:46:21Z INFO starting cart 2.8.0
      2026-12-31T22:46:21Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:49Z INFO POST /cart 200 18ms
      2027-01-01T03:52:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:09Z INFO POST /cart 200 18ms
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /cart 200 18ms
      2027-01-01T03:54:54Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:54Z INFO POST /cart 200 18ms
      2027-01-01T03:55:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:10Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-zf58p -n shop
    output: |-
      2026-12-27T15:44:47Z INFO starting cart 2.8.0
      2026-12-27T15:44:47Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:49Z INFO POST /cart 200 18ms
      2027-01-01T03:52:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:09Z INFO POST /cart 200 18ms
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /cart 200 18ms
      2027-01-01T03:54:54Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:54Z INFO POST /cart 200 18ms
      2027-01-01T03:55:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:10Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-6bbd66f67-9p4kf -n shop
    output: |-
      2027-01-01T03:54:41Z INFO starting payments 1.15.0
      2027-01-01T03:54:41Z INFO loading the fraud rules into memory
      2027-01-01T03:54:41Z INFO listening on :8080
      2027-01-01T03:54:54Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:55:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:10Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-6bbd66f67-xvk5h -n shop
    output: |-
      2027-01-01T03:54:55Z INFO starting payments 1.15.0
      2027-01-01T03:54:55Z INFO loading the fraud rules into memory
      2027-01-01T03:54:55Z INFO listening on :8080
      2027-01-01T03:55:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:10Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-6bbd66f67-xvk5h -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-6bbd66f67-xvk5h" not
      found'
  - command: kubectl logs web-6dd9c79496-h4jr2 -n shop
    output: |-
      2026-12-27T15:45:09Z INFO starting web 5.1.1
      2026-12-27T15:45:09Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET / 200 12ms
      2027-01-01T03:51:49Z INFO GET /cart 200 41ms
      2027-01-01T03:51:49Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:09Z INFO GET / 200 12ms
      2027-01-01T03:52:09Z INFO GET /cart 200 41ms
      2027-01-01T03:52:09Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:29Z INFO GET / 200 12ms
      2027-01-01T03:52:29Z INFO GET /cart 200 41ms
      2027-01-01T03:52:29Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:54:54Z INFO GET / 200 12ms
      2027-01-01T03:54:54Z INFO GET /cart 200 41ms
      2027-01-01T03:54:54Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:55:10Z INFO GET / 200 12ms
      2027-01-01T03:55:10Z INFO GET /cart 200 41ms
      2027-01-01T03:55:10Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-ptzwb -n shop
    output: |-
      2026-12-31T22:46:21Z INFO starting web 5.1.1
      2026-12-31T22:46:21Z INFO listening on :8080
      2027-01-01T03:51:49Z INFO GET / 200 12ms
      2027-01-01T03:51:49Z INFO GET /cart 200 41ms
      2027-01-01T03:51:49Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:09Z INFO GET / 200 12ms
      2027-01-01T03:52:09Z INFO GET /cart 200 41ms
      2027-01-01T03:52:09Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:52:29Z INFO GET / 200 12ms
      2027-01-01T03:52:29Z INFO GET /cart 200 41ms
      2027-01-01T03:52:29Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:54:54Z INFO GET / 200 12ms
      2027-01-01T03:54:54Z INFO GET /cart 200 41ms
      2027-01-01T03:54:54Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:55:10Z INFO GET / 200 12ms
      2027-01-01T03:55:10Z INFO GET /cart 200 41ms
      2027-01-01T03:55:10Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.23:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.23 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.23:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.23:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.23 port 8081: Connection refused'
- name: after-drain
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-8wd6w       0/1     Pending   0          17s
      shop        pod/cart-6c4b67cff4-nhbcs       0/1     Pending   0          17s
      shop        pod/payments-766db8d4b5-855p9   0/1     Pending   0          17s
      shop        pod/payments-766db8d4b5-fk486   0/1     Pending   0          8m55s
      shop        pod/web-6dd9c79496-d2q5c        0/1     Pending   0          17s
      shop        pod/web-6dd9c79496-hjpz4        0/1     Pending   0          17s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       0/2     2            0           27d
      shop        deployment.apps/payments   0/2     2            0           27d
      shop        deployment.apps/web        0/2     2            0           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         0       4d12h
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d12h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/payments-766db8d4b5   2         2         0       8m55s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         0       4d12h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS   AGE
      shop        endpoints/cart       <none>      27d
      shop        endpoints/payments   <none>      27d
      shop        endpoints/web        <none>      27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS     ENDPOINTS   AGE
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          <unset>   <unset>     27d
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          <unset>   <unset>     27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          <unset>   <unset>     27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION
                  node/control-1   Ready                      control-plane   27d   v1.34.3
                  node/node-1      Ready,SchedulingDisabled   <none>          27d   v1.34.3
                  node/node-2      Ready,SchedulingDisabled   <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP       NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-8wd6w       0/1     Pending   0          17s     <none>   <none>   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-nhbcs       0/1     Pending   0          17s     <none>   <none>   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-766db8d4b5-855p9   0/1     Pending   0          17s     <none>   <none>   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-fk486   0/1     Pending   0          8m55s   <none>   <none>   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/web-6dd9c79496-d2q5c        0/1     Pending   0          17s     <none>   <none>   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-hjpz4        0/1     Pending   0          17s     <none>   <none>   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       0/2     2            0           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/2     2            0           27d   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        0/2     2            0           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         0       4d12h   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d12h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   2         2         0       8m55s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         0       4d12h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS   AGE   LABELS
      shop        endpoints/cart       <none>      27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   <none>      27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        <none>      27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS     ENDPOINTS   AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          <unset>   <unset>     27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          <unset>   <unset>     27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          <unset>   <unset>     27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready                      control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready,SchedulingDisabled   <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready,SchedulingDisabled   <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        20s         Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        16s         Warning   FailedScheduling    pod/cart-6c4b67cff4-nhbcs        0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        16s         Warning   FailedScheduling    pod/web-6dd9c79496-hjpz4         0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        16s         Warning   FailedScheduling    pod/web-6dd9c79496-d2q5c         0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        16s         Warning   FailedScheduling    pod/cart-6c4b67cff4-8wd6w        0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        8m54s       Normal    Scheduled           pod/payments-766db8d4b5-jfb6d    Successfully assigned shop/payments-766db8d4b5-jfb6d to node-1
      shop        16s         Warning   FailedScheduling    pod/payments-766db8d4b5-855p9    0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        8m54s       Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        8m55s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-fss8j
      shop        8m55s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-v9c4w
      shop        8m55s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-jfb6d
      shop        8m55s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-fk486
      shop        8m55s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        8m55s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        17s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-855p9
      shop        17s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-nhbcs
      shop        17s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-8wd6w
      shop        17s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-hjpz4
      shop        17s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-d2q5c
  - command: kubectl get pod cart-6c4b67cff4-8wd6w -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:55:18Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-8wd6w
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 16203768-44fe-4498-bc08-0311d6ca013d
        resourceVersion: "1219"
        uid: 26fe46d6-37f8-481f-b415-64a5de44334a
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
            name: kube-api-access-gpmlb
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
        - name: kube-api-access-gpmlb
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
          lastTransitionTime: "2027-01-01T03:55:18Z"
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s)
            were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are
            available: 3 Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod cart-6c4b67cff4-8wd6w -n shop
    output: |-
      Name:             cart-6c4b67cff4-8wd6w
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-gpmlb (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-gpmlb:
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
        Warning  FailedScheduling  17s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
  - command: kubectl get pod cart-6c4b67cff4-nhbcs -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:55:18Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-nhbcs
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 16203768-44fe-4498-bc08-0311d6ca013d
        resourceVersion: "1235"
        uid: 872bd8e8-b789-45ce-9c29-1d0d4e7df27f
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
            name: kube-api-access-dtkjj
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
        - name: kube-api-access-dtkjj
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
          lastTransitionTime: "2027-01-01T03:55:19Z"
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s)
            were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are
            available: 3 Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod cart-6c4b67cff4-nhbcs -n shop
    output: |-
      Name:             cart-6c4b67cff4-nhbcs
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-dtkjj (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-dtkjj:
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
        Warning  FailedScheduling  17s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
  - command: kubectl get pod payments-766db8d4b5-855p9 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:55:18Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-855p9
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
        resourceVersion: "1215"
        uid: 87be0dc1-5fca-4240-ac59-66d5b3772418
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
            name: kube-api-access-n98fl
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
        - name: kube-api-access-n98fl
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
          lastTransitionTime: "2027-01-01T03:55:18Z"
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s)
            were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are
            available: 3 Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod payments-766db8d4b5-855p9 -n shop
    output: |-
      Name:             payments-766db8d4b5-855p9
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-n98fl (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-n98fl:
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
        Warning  FailedScheduling  17s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
  - command: kubectl get pod payments-766db8d4b5-fk486 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:46:40Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-fk486
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
        resourceVersion: "1194"
        uid: 03bfd3fd-7e4e-465c-803a-0aff61c4800f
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
            name: kube-api-access-tnkbl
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
        - name: kube-api-access-tnkbl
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
          lastTransitionTime: "2027-01-01T03:46:40Z"
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s)
            were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are
            available: 3 Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod payments-766db8d4b5-fk486 -n shop
    output: |-
      Name:             payments-766db8d4b5-fk486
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-tnkbl (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-tnkbl:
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
        Warning  FailedScheduling  8m55s              default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  21s (x2 over 23s)  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
  - command: kubectl get pod web-6dd9c79496-d2q5c -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:55:18Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-d2q5c
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 76c2b49d-1a6f-4cf6-bde2-148fe1731ded
        resourceVersion: "1240"
        uid: c29f2af8-fed9-4c4b-b57f-f59ffe57c65c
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
            name: kube-api-access-s6v9g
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
        - name: kube-api-access-s6v9g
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
          lastTransitionTime: "2027-01-01T03:55:19Z"
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s)
            were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are
            available: 3 Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod web-6dd9c79496-d2q5c -n shop
    output: |-
      Name:             web-6dd9c79496-d2q5c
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-s6v9g (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-s6v9g:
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
        Warning  FailedScheduling  17s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
  - command: kubectl get pod web-6dd9c79496-hjpz4 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:55:18Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-hjpz4
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 76c2b49d-1a6f-4cf6-bde2-148fe1731ded
        resourceVersion: "1230"
        uid: 53f9a1bc-6b27-486c-b84b-abc01c86f293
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
            name: kube-api-access-5vrcg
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
        - name: kube-api-access-5vrcg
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
          lastTransitionTime: "2027-01-01T03:55:18Z"
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s)
            were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are
            available: 3 Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod web-6dd9c79496-hjpz4 -n shop
    output: |-
      Name:             web-6dd9c79496-hjpz4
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-5vrcg (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-5vrcg:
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
        Warning  FailedScheduling  17s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 2.8.0
        creationTimestamp: "2026-12-04T15:44:16Z"
        generation: 3
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1243"
        uid: 06652a73-5680-43f2-94a7-03f06ffb701f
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
        - lastTransitionTime: "2026-12-04T15:44:16Z"
          lastUpdateTime: "2026-12-27T15:44:48Z"
          message: ReplicaSet "cart-6c4b67cff4" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        - lastTransitionTime: "2027-01-01T03:55:19Z"
          lastUpdateTime: "2027-01-01T03:55:19Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:16 +0000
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
        creationTimestamp: "2026-12-04T15:44:15Z"
        generation: 5
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1232"
        uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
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
        - lastTransitionTime: "2026-12-31T22:46:29Z"
          lastUpdateTime: "2026-12-31T22:46:29Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2026-12-04T15:44:16Z"
          lastUpdateTime: "2027-01-01T03:55:19Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:15 +0000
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
        Normal  ScalingReplicaSet  8m57s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  8m57s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 5.1.1
        creationTimestamp: "2026-12-04T15:44:16Z"
        generation: 3
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1242"
        uid: 2bbfda21-e017-400f-9e32-9d85ac338e8e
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
        - lastTransitionTime: "2026-12-04T15:44:17Z"
          lastUpdateTime: "2026-12-27T15:45:16Z"
          message: ReplicaSet "web-6dd9c79496" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        - lastTransitionTime: "2027-01-01T03:55:18Z"
          lastUpdateTime: "2027-01-01T03:55:18Z"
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
      CreationTimestamp:      Fri, 04 Dec 2026 15:44:16 +0000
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
        creationTimestamp: "2026-12-27T15:44:44Z"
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
          uid: 06652a73-5680-43f2-94a7-03f06ffb701f
        resourceVersion: "1241"
        uid: 16203768-44fe-4498-bc08-0311d6ca013d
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
        Type    Reason            Age   From                   Message
        ----    ------            ----  ----                   -------
        Normal  SuccessfulCreate  19s   replicaset-controller  Created pod: cart-6c4b67cff4-8wd6w
        Normal  SuccessfulCreate  19s   replicaset-controller  Created pod: cart-6c4b67cff4-nhbcs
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
        creationTimestamp: "2026-12-27T15:44:34Z"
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
          uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
        resourceVersion: "985"
        uid: 25f2bc6e-8c5c-4f1c-91a5-b11f59660f00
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
        creationTimestamp: "2027-01-01T03:46:40Z"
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
          uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
        resourceVersion: "1223"
        uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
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
        Normal  SuccessfulCreate  8m57s  replicaset-controller  Created pod: payments-766db8d4b5-jfb6d
        Normal  SuccessfulCreate  8m57s  replicaset-controller  Created pod: payments-766db8d4b5-fk486
        Normal  SuccessfulCreate  19s    replicaset-controller  Created pod: payments-766db8d4b5-855p9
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
        creationTimestamp: "2026-12-27T15:45:00Z"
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
          uid: 2bbfda21-e017-400f-9e32-9d85ac338e8e
        resourceVersion: "1236"
        uid: 76c2b49d-1a6f-4cf6-bde2-148fe1731ded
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
        Type    Reason            Age   From                   Message
        ----    ------            ----  ----                   -------
        Normal  SuccessfulCreate  19s   replicaset-controller  Created pod: web-6dd9c79496-hjpz4
        Normal  SuccessfulCreate  19s   replicaset-controller  Created pod: web-6dd9c79496-d2q5c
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
        creationTimestamp: "2026-12-04T15:44:17Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: cart
        namespace: shop
        resourceVersion: "1202"
        uid: 4a372219-4252-4dbd-b992-a10e370f977d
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
        creationTimestamp: "2026-12-04T15:44:16Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "1193"
        uid: a25138ae-dda4-4922-8f90-f925e5914651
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
        creationTimestamp: "2026-12-04T15:44:17Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: web
        namespace: shop
        resourceVersion: "1205"
        uid: 7cdf1d68-2d24-4a90-bc92-4d40eea61d3d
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
        creationTimestamp: "2026-12-04T15:44:08Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-1
          kubernetes.io/os: linux
        name: node-1
        resourceVersion: "1229"
        uid: 7823f131-2d8e-4002-8b9a-5a96d3e2df29
      spec:
        taints:
        - effect: NoSchedule
          key: node.kubernetes.io/unschedulable
        unschedulable: true
      status:
        addresses:
        - address: 10.0.1.11
          type: InternalIP
        - address: node-1
          type: Hostname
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
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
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
          kernelVersion: 6.1.0-28-amd64
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: Debian GNU/Linux 12 (bookworm)
          systemUUID: ""
  - command: kubectl describe node node-1
    output: |-
      Name:               node-1
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-1
                          kubernetes.io/os=linux
      Annotations:        <none>
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:08 +0000
      Taints:             node.kubernetes.io/unschedulable:NoSchedule
      Unschedulable:      true
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:18 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
        InternalIP:  10.0.1.11
        Hostname:    node-1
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
        Kernel Version:             6.1.0-28-amd64
        OS Image:                   Debian GNU/Linux 12 (bookworm)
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
        annotations:
          example.com/maintenance: 'kernel update: finished, checks passed'
        creationTimestamp: "2026-12-04T15:44:08Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "1155"
        uid: 7dbd84a5-90eb-4ab7-9786-9cdc8ee486a6
      spec:
        taints:
        - effect: NoSchedule
          key: node.kubernetes.io/unschedulable
        unschedulable: true
      status:
        addresses:
        - address: 10.0.1.12
          type: InternalIP
        - address: node-2
          type: Hostname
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
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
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
          kernelVersion: 6.1.0-28-amd64
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: Debian GNU/Linux 12 (bookworm)
          systemUUID: ""
  - command: kubectl rollout status deployment/cart -n shop --watch=false
    output: 'Waiting for deployment "cart" rollout to finish: 0 of 2 updated replicas are available...'
  - command: kubectl rollout status deployment/payments -n shop --watch=false
    output: 'Waiting for deployment "payments" rollout to finish: 0 of 2 updated replicas are available...'
  - command: kubectl rollout status deployment/web -n shop --watch=false
    output: 'Waiting for deployment "web" rollout to finish: 0 of 2 updated replicas are available...'
  - command: kubectl logs cart-6c4b67cff4-8wd6w -n shop
  - command: kubectl logs cart-6c4b67cff4-nhbcs -n shop
  - command: kubectl logs payments-766db8d4b5-855p9 -n shop
  - command: kubectl logs web-6dd9c79496-d2q5c -n shop
  - command: kubectl logs web-6dd9c79496-hjpz4 -n shop
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://payments:80/healthz
    output: 'curl: (7) Failed to connect to payments port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://cart:80/healthz
    output: 'curl: (7) Failed to connect to cart port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://web:80/healthz
    output: 'curl: (7) Failed to connect to web port 80: Connection refused'
- name: after-drain-and-uncordon-drained
  based_on: after-drain
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-8wd6w       1/1     Running   0          34s
      shop        pod/cart-6c4b67cff4-nhbcs       1/1     Running   0          34s
      shop        pod/payments-766db8d4b5-855p9   1/1     Running   0          34s
      shop        pod/payments-766db8d4b5-fk486   0/1     Pending   0          9m12s
      shop        pod/web-6dd9c79496-d2q5c        1/1     Running   0          34s
      shop        pod/web-6dd9c79496-hjpz4        1/1     Running   0          34s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   1/2     2            1           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d12h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/payments-766db8d4b5   2         2         1       9m13s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.24:8080,10.244.1.25:8080   27d
      shop        endpoints/payments   10.244.1.26:8080                    27d
      shop        endpoints/web        10.244.1.27:8080,10.244.1.28:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.24,10.244.1.25   27d
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.26               27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.27,10.244.1.28   27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION
                  node/control-1   Ready                      control-plane   27d   v1.34.3
                  node/node-1      Ready                      <none>          27d   v1.34.3
                  node/node-2      Ready,SchedulingDisabled   <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-8wd6w       1/1     Running   0          34s     10.244.1.24   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-nhbcs       1/1     Running   0          34s     10.244.1.25   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-766db8d4b5-855p9   1/1     Running   0          34s     10.244.1.26   node-1   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-fk486   0/1     Pending   0          9m12s   <none>        <none>   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/web-6dd9c79496-d2q5c        1/1     Running   0          34s     10.244.1.27   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-hjpz4        1/1     Running   0          34s     10.244.1.28   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   1/2     2            1           27d   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d12h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   2         2         1       9m12s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.24:8080,10.244.1.25:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.26:8080                    27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.27:8080,10.244.1.28:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.24,10.244.1.25   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.26               27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.27,10.244.1.28   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS                     ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready                      control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready                      <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready,SchedulingDisabled   <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        11s         Normal    Scheduled           pod/web-6dd9c79496-d2q5c         Successfully assigned shop/web-6dd9c79496-d2q5c to node-1
      shop        33s         Warning   FailedScheduling    pod/payments-766db8d4b5-855p9    0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        11s         Normal    Scheduled           pod/cart-6c4b67cff4-8wd6w        Successfully assigned shop/cart-6c4b67cff4-8wd6w to node-1
      shop        33s         Warning   FailedScheduling    pod/cart-6c4b67cff4-nhbcs        0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        11s         Normal    Scheduled           pod/cart-6c4b67cff4-nhbcs        Successfully assigned shop/cart-6c4b67cff4-nhbcs to node-1
      shop        12s         Normal    Scheduled           pod/web-6dd9c79496-hjpz4         Successfully assigned shop/web-6dd9c79496-hjpz4 to node-1
      shop        33s         Warning   FailedScheduling    pod/web-6dd9c79496-hjpz4         0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        33s         Warning   FailedScheduling    pod/cart-6c4b67cff4-8wd6w        0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        12s         Warning   FailedScheduling    pod/cart-6c4b67cff4-8wd6w        0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        12s         Warning   FailedScheduling    pod/payments-766db8d4b5-855p9    0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        33s         Warning   FailedScheduling    pod/web-6dd9c79496-d2q5c         0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        11s         Normal    Scheduled           pod/payments-766db8d4b5-855p9    Successfully assigned shop/payments-766db8d4b5-855p9 to node-1
      shop        9m11s       Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        36s         Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        12s         Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        12s         Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        9m11s       Normal    Scheduled           pod/payments-766db8d4b5-jfb6d    Successfully assigned shop/payments-766db8d4b5-jfb6d to node-1
      shop        9m12s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-fss8j
      shop        9m12s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-fk486
      shop        9m12s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        9m12s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        9m12s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-jfb6d
      shop        9m12s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-v9c4w
      shop        34s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-855p9
      shop        34s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-nhbcs
      shop        34s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-8wd6w
      shop        34s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-hjpz4
      shop        34s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-d2q5c
  - command: kubectl get pod cart-6c4b67cff4-8wd6w -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:55:18Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-8wd6w
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 16203768-44fe-4498-bc08-0311d6ca013d
        resourceVersion: "1269"
        uid: 26fe46d6-37f8-481f-b415-64a5de44334a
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
            name: kube-api-access-gpmlb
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
        - name: kube-api-access-gpmlb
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
          lastTransitionTime: "2027-01-01T03:55:40Z"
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
              startedAt: "2027-01-01T03:55:40Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.24
        podIPs:
        - ip: 10.244.1.24
        qosClass: Burstable
        startTime: "2027-01-01T03:55:18Z"
  - command: kubectl describe pod cart-6c4b67cff4-8wd6w -n shop
    output: |-
      Name:             cart-6c4b67cff4-8wd6w
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:55:18 +0000
      Labels:           app=cart
                        pod-template-hash=6c4b67cff4
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.24
      IPs:
        IP:           10.244.1.24
      Controlled By:  ReplicaSet/cart-6c4b67cff4
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:55:40 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-gpmlb (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-gpmlb:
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
        Warning  FailedScheduling  34s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  12s   default-scheduler  0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
        Normal   Scheduled         12s   default-scheduler  Successfully assigned shop/cart-6c4b67cff4-8wd6w to node-1
  - command: kubectl get pod cart-6c4b67cff4-nhbcs -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:55:18Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-nhbcs
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 16203768-44fe-4498-bc08-0311d6ca013d
        resourceVersion: "1276"
        uid: 872bd8e8-b789-45ce-9c29-1d0d4e7df27f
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
            name: kube-api-access-dtkjj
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
        - name: kube-api-access-dtkjj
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
          lastTransitionTime: "2027-01-01T03:55:40Z"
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
              startedAt: "2027-01-01T03:55:40Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.25
        podIPs:
        - ip: 10.244.1.25
        qosClass: Burstable
        startTime: "2027-01-01T03:55:18Z"
  - command: kubectl describe pod cart-6c4b67cff4-nhbcs -n shop
    output: |-
      Name:             cart-6c4b67cff4-nhbcs
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:55:18 +0000
      Labels:           app=cart
                        pod-template-hash=6c4b67cff4
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.25
      IPs:
        IP:           10.244.1.25
      Controlled By:  ReplicaSet/cart-6c4b67cff4
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:55:40 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-dtkjj (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-dtkjj:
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
        Warning  FailedScheduling  33s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
        Normal   Scheduled         12s   default-scheduler  Successfully assigned shop/cart-6c4b67cff4-nhbcs to node-1
  - command: kubectl get pod payments-766db8d4b5-855p9 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:55:18Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-855p9
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
        resourceVersion: "1281"
        uid: 87be0dc1-5fca-4240-ac59-66d5b3772418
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
            name: kube-api-access-n98fl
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
        - name: kube-api-access-n98fl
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
          lastTransitionTime: "2027-01-01T03:55:40Z"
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
              startedAt: "2027-01-01T03:55:40Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.26
        podIPs:
        - ip: 10.244.1.26
        qosClass: Burstable
        startTime: "2027-01-01T03:55:18Z"
  - command: kubectl describe pod payments-766db8d4b5-855p9 -n shop
    output: |-
      Name:             payments-766db8d4b5-855p9
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:55:18 +0000
      Labels:           app=payments
                        pod-template-hash=766db8d4b5
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.26
      IPs:
        IP:           10.244.1.26
      Controlled By:  ReplicaSet/payments-766db8d4b5
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.15.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:55:40 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-n98fl (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-n98fl:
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
        Warning  FailedScheduling  34s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  12s   default-scheduler  0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
        Normal   Scheduled         12s   default-scheduler  Successfully assigned shop/payments-766db8d4b5-855p9 to node-1
  - command: kubectl get pod payments-766db8d4b5-fk486 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:46:40Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-fk486
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
        resourceVersion: "1258"
        uid: 03bfd3fd-7e4e-465c-803a-0aff61c4800f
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
            name: kube-api-access-tnkbl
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
        - name: kube-api-access-tnkbl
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
          lastTransitionTime: "2027-01-01T03:46:40Z"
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
  - command: kubectl describe pod payments-766db8d4b5-fk486 -n shop
    output: |-
      Name:             payments-766db8d4b5-fk486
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-tnkbl (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-tnkbl:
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
        Warning  FailedScheduling  9m12s              default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  37s (x2 over 39s)  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  12s                default-scheduler  0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  12s                default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
  - command: kubectl get pod web-6dd9c79496-d2q5c -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:55:18Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-d2q5c
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 76c2b49d-1a6f-4cf6-bde2-148fe1731ded
        resourceVersion: "1289"
        uid: c29f2af8-fed9-4c4b-b57f-f59ffe57c65c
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
            name: kube-api-access-s6v9g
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
        - name: kube-api-access-s6v9g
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
          lastTransitionTime: "2027-01-01T03:55:40Z"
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
              startedAt: "2027-01-01T03:55:41Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.27
        podIPs:
        - ip: 10.244.1.27
        qosClass: Burstable
        startTime: "2027-01-01T03:55:18Z"
  - command: kubectl describe pod web-6dd9c79496-d2q5c -n shop
    output: |-
      Name:             web-6dd9c79496-d2q5c
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:55:18 +0000
      Labels:           app=web
                        pod-template-hash=6dd9c79496
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.27
      IPs:
        IP:           10.244.1.27
      Controlled By:  ReplicaSet/web-6dd9c79496
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/web:5.1.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:55:41 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-s6v9g (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-s6v9g:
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
        Warning  FailedScheduling  34s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
        Normal   Scheduled         12s   default-scheduler  Successfully assigned shop/web-6dd9c79496-d2q5c to node-1
  - command: kubectl get pod web-6dd9c79496-hjpz4 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:55:18Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-hjpz4
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 76c2b49d-1a6f-4cf6-bde2-148fe1731ded
        resourceVersion: "1292"
        uid: 53f9a1bc-6b27-486c-b84b-abc01c86f293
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
            name: kube-api-access-5vrcg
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
        - name: kube-api-access-5vrcg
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
          lastTransitionTime: "2027-01-01T03:55:40Z"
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
              startedAt: "2027-01-01T03:55:41Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.28
        podIPs:
        - ip: 10.244.1.28
        qosClass: Burstable
        startTime: "2027-01-01T03:55:18Z"
  - command: kubectl describe pod web-6dd9c79496-hjpz4 -n shop
    output: |-
      Name:             web-6dd9c79496-hjpz4
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:55:18 +0000
      Labels:           app=web
                        pod-template-hash=6dd9c79496
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.28
      IPs:
        IP:           10.244.1.28
      Controlled By:  ReplicaSet/web-6dd9c79496
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/web:5.1.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:55:41 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-5vrcg (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-5vrcg:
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
        Warning  FailedScheduling  34s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
        Normal   Scheduled         12s   default-scheduler  Successfully assigned shop/web-6dd9c79496-hjpz4 to node-1
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 2.8.0
        creationTimestamp: "2026-12-04T15:44:16Z"
        generation: 3
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1277"
        uid: 06652a73-5680-43f2-94a7-03f06ffb701f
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
        - lastTransitionTime: "2026-12-04T15:44:16Z"
          lastUpdateTime: "2026-12-27T15:44:48Z"
          message: ReplicaSet "cart-6c4b67cff4" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        - lastTransitionTime: "2027-01-01T03:55:40Z"
          lastUpdateTime: "2027-01-01T03:55:40Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:16 +0000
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
        creationTimestamp: "2026-12-04T15:44:15Z"
        generation: 5
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1284"
        uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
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
        - lastTransitionTime: "2026-12-31T22:46:29Z"
          lastUpdateTime: "2026-12-31T22:46:29Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2026-12-04T15:44:16Z"
          lastUpdateTime: "2027-01-01T03:55:41Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:15 +0000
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
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  9m13s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  9m13s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 5.1.1
        creationTimestamp: "2026-12-04T15:44:16Z"
        generation: 3
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1295"
        uid: 2bbfda21-e017-400f-9e32-9d85ac338e8e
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
        - lastTransitionTime: "2026-12-04T15:44:17Z"
          lastUpdateTime: "2026-12-27T15:45:16Z"
          message: ReplicaSet "web-6dd9c79496" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        - lastTransitionTime: "2027-01-01T03:55:41Z"
          lastUpdateTime: "2027-01-01T03:55:41Z"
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
      CreationTimestamp:      Fri, 04 Dec 2026 15:44:16 +0000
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
        creationTimestamp: "2026-12-27T15:44:44Z"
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
          uid: 06652a73-5680-43f2-94a7-03f06ffb701f
        resourceVersion: "1275"
        uid: 16203768-44fe-4498-bc08-0311d6ca013d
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
        Normal  SuccessfulCreate  35s   replicaset-controller  Created pod: cart-6c4b67cff4-8wd6w
        Normal  SuccessfulCreate  35s   replicaset-controller  Created pod: cart-6c4b67cff4-nhbcs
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
        creationTimestamp: "2027-01-01T03:46:40Z"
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
          uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
        resourceVersion: "1282"
        uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulCreate  9m14s  replicaset-controller  Created pod: payments-766db8d4b5-jfb6d
        Normal  SuccessfulCreate  9m14s  replicaset-controller  Created pod: payments-766db8d4b5-fk486
        Normal  SuccessfulCreate  36s    replicaset-controller  Created pod: payments-766db8d4b5-855p9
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
        creationTimestamp: "2026-12-27T15:45:00Z"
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
          uid: 2bbfda21-e017-400f-9e32-9d85ac338e8e
        resourceVersion: "1294"
        uid: 76c2b49d-1a6f-4cf6-bde2-148fe1731ded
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
        Normal  SuccessfulCreate  36s   replicaset-controller  Created pod: web-6dd9c79496-hjpz4
        Normal  SuccessfulCreate  36s   replicaset-controller  Created pod: web-6dd9c79496-d2q5c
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
      Endpoints:                10.244.1.24:8080,10.244.1.25:8080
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
      Endpoints:                10.244.1.26:8080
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
      Endpoints:                10.244.1.27:8080,10.244.1.28:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T15:44:17Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: cart
        namespace: shop
        resourceVersion: "1274"
        uid: 4a372219-4252-4dbd-b992-a10e370f977d
      subsets:
      - addresses:
        - ip: 10.244.1.24
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-8wd6w
            namespace: shop
            uid: 26fe46d6-37f8-481f-b415-64a5de44334a
        - ip: 10.244.1.25
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-nhbcs
            namespace: shop
            uid: 872bd8e8-b789-45ce-9c29-1d0d4e7df27f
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
        Addresses:          10.244.1.24,10.244.1.25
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
        creationTimestamp: "2026-12-04T15:44:16Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "1280"
        uid: a25138ae-dda4-4922-8f90-f925e5914651
      subsets:
      - addresses:
        - ip: 10.244.1.26
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-855p9
            namespace: shop
            uid: 87be0dc1-5fca-4240-ac59-66d5b3772418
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
        Addresses:          10.244.1.26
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
        creationTimestamp: "2026-12-04T15:44:17Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: web
        namespace: shop
        resourceVersion: "1293"
        uid: 7cdf1d68-2d24-4a90-bc92-4d40eea61d3d
      subsets:
      - addresses:
        - ip: 10.244.1.27
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-6dd9c79496-d2q5c
            namespace: shop
            uid: c29f2af8-fed9-4c4b-b57f-f59ffe57c65c
        - ip: 10.244.1.28
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-6dd9c79496-hjpz4
            namespace: shop
            uid: 53f9a1bc-6b27-486c-b84b-abc01c86f293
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
        Addresses:          10.244.1.27,10.244.1.28
        NotReadyAddresses:  <none>
        Ports:
          Name     Port  Protocol
          ----     ----  --------
          <unset>  8080  TCP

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
                          /   web:80 (10.244.1.27:8080,10.244.1.28:8080)
      Annotations:        <none>
      Events:             <none>
  - command: kubectl get node node-1 -o yaml
    output: |-
      apiVersion: v1
      kind: Node
      metadata:
        creationTimestamp: "2026-12-04T15:44:08Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-1
          kubernetes.io/os: linux
        name: node-1
        resourceVersion: "1251"
        uid: 7823f131-2d8e-4002-8b9a-5a96d3e2df29
      spec: {}
      status:
        addresses:
        - address: 10.0.1.11
          type: InternalIP
        - address: node-1
          type: Hostname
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
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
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
          kernelVersion: 6.1.0-28-amd64
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: Debian GNU/Linux 12 (bookworm)
          systemUUID: ""
  - command: kubectl describe node node-1
    output: |-
      Name:               node-1
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-1
                          kubernetes.io/os=linux
      Annotations:        <none>
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:08 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:18 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
        InternalIP:  10.0.1.11
        Hostname:    node-1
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
        Kernel Version:             6.1.0-28-amd64
        OS Image:                   Debian GNU/Linux 12 (bookworm)
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (5 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-8wd6w        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     37s
        shop                        cart-6c4b67cff4-nhbcs        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     37s
        shop                        payments-766db8d4b5-855p9    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     37s
        shop                        web-6dd9c79496-d2q5c         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     37s
        shop                        web-6dd9c79496-hjpz4         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     37s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests      Limits
        --------           --------      ------
        cpu                3100m (77%)   0 (0%)
        memory             1280Mi (15%)  2560Mi (31%)
        ephemeral-storage  0 (0%)        0 (0%)
      Events:              <none>
  - command: kubectl rollout status deployment/cart -n shop --watch=false
    output: deployment "cart" successfully rolled out
  - command: kubectl rollout status deployment/payments -n shop --watch=false
    output: 'Waiting for deployment "payments" rollout to finish: 1 of 2 updated replicas are available...'
  - command: kubectl rollout status deployment/web -n shop --watch=false
    output: deployment "web" successfully rolled out
  - command: kubectl logs cart-6c4b67cff4-8wd6w -n shop
    output: |-
      2027-01-01T03:55:40Z INFO starting cart 2.8.0
      2027-01-01T03:55:40Z INFO listening on :8080
      2027-01-01T03:55:55Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:55Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-8wd6w -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-8wd6w" not found'
  - command: kubectl logs cart-6c4b67cff4-nhbcs -n shop
    output: |-
      2027-01-01T03:55:40Z INFO starting cart 2.8.0
      2027-01-01T03:55:40Z INFO listening on :8080
      2027-01-01T03:55:55Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:55Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-nhbcs -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-nhbcs" not found'
  - command: kubectl logs payments-766db8d4b5-855p9 -n shop
    output: |-
      2027-01-01T03:55:40Z INFO starting payments 1.15.0
      2027-01-01T03:55:40Z INFO loading the fraud rules into memory
      2027-01-01T03:55:40Z INFO listening on :8080
      2027-01-01T03:55:55Z WARN all 32 workers are busy, and requests are queueing
  - command: kubectl logs payments-766db8d4b5-855p9 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-766db8d4b5-855p9" not
      found'
  - command: kubectl logs web-6dd9c79496-d2q5c -n shop
    output: |-
      2027-01-01T03:55:41Z INFO starting web 5.1.1
      2027-01-01T03:55:41Z INFO listening on :8080
      2027-01-01T03:55:55Z INFO GET / 200 12ms
      2027-01-01T03:55:55Z INFO GET /cart 200 41ms
      2027-01-01T03:55:55Z WARN GET /checkout 200 4870ms waiting for payments
  - command: kubectl logs web-6dd9c79496-d2q5c -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-d2q5c" not found'
  - command: kubectl logs web-6dd9c79496-hjpz4 -n shop
    output: |-
      2027-01-01T03:55:41Z INFO starting web 5.1.1
      2027-01-01T03:55:41Z INFO listening on :8080
      2027-01-01T03:55:55Z INFO GET / 200 12ms
      2027-01-01T03:55:55Z INFO GET /cart 200 41ms
      2027-01-01T03:55:55Z WARN GET /checkout 200 4870ms waiting for payments
  - command: kubectl logs web-6dd9c79496-hjpz4 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-hjpz4" not found'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://payments:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://cart:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://web:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.24:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.24 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.24:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.24:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.24 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.25:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.25 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.25:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.25:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.25 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.26:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.26 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.26:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.26:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.26 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.27:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.27 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.27:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.27:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.27 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.28:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.28 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.28:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.28:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.28 port 8081: Connection refused'
- name: after-drain-and-uncordon-drained-and-uncordon
  based_on: after-drain-and-uncordon-drained
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-8wd6w       1/1     Running   0          49s
      shop        pod/cart-6c4b67cff4-nhbcs       1/1     Running   0          49s
      shop        pod/payments-766db8d4b5-855p9   1/1     Running   0          49s
      shop        pod/payments-766db8d4b5-fk486   1/1     Running   0          9m27s
      shop        pod/web-6dd9c79496-d2q5c        1/1     Running   0          49s
      shop        pod/web-6dd9c79496-hjpz4        1/1     Running   0          49s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d12h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/payments-766db8d4b5   2         2         2       9m27s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.24:8080,10.244.1.25:8080   27d
      shop        endpoints/payments   10.244.1.26:8080,10.244.1.29:8080   27d
      shop        endpoints/web        10.244.1.27:8080,10.244.1.28:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.24,10.244.1.25   27d
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.26,10.244.1.29   27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.27,10.244.1.28   27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   27d   v1.34.3
                  node/node-1      Ready    <none>          27d   v1.34.3
                  node/node-2      Ready    <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-8wd6w       1/1     Running   0          49s     10.244.1.24   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-nhbcs       1/1     Running   0          49s     10.244.1.25   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-766db8d4b5-855p9   1/1     Running   0          49s     10.244.1.26   node-1   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-fk486   1/1     Running   0          9m27s   10.244.1.29   node-2   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/web-6dd9c79496-d2q5c        1/1     Running   0          49s     10.244.1.27   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-hjpz4        1/1     Running   0          49s     10.244.1.28   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d12h   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d12h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   2         2         2       9m27s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d12h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.24:8080,10.244.1.25:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.26:8080,10.244.1.29:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.27:8080,10.244.1.28:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.24,10.244.1.25   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.26,10.244.1.29   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.27,10.244.1.28   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        26s         Normal    Scheduled           pod/web-6dd9c79496-d2q5c         Successfully assigned shop/web-6dd9c79496-d2q5c to node-1
      shop        26s         Warning   FailedScheduling    pod/payments-766db8d4b5-855p9    0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        26s         Normal    Scheduled           pod/cart-6c4b67cff4-8wd6w        Successfully assigned shop/cart-6c4b67cff4-8wd6w to node-1
      shop        48s         Warning   FailedScheduling    pod/payments-766db8d4b5-855p9    0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        26s         Normal    Scheduled           pod/cart-6c4b67cff4-nhbcs        Successfully assigned shop/cart-6c4b67cff4-nhbcs to node-1
      shop        26s         Normal    Scheduled           pod/web-6dd9c79496-hjpz4         Successfully assigned shop/web-6dd9c79496-hjpz4 to node-1
      shop        47s         Warning   FailedScheduling    pod/web-6dd9c79496-hjpz4         0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        48s         Warning   FailedScheduling    pod/cart-6c4b67cff4-8wd6w        0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        26s         Warning   FailedScheduling    pod/cart-6c4b67cff4-8wd6w        0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        47s         Warning   FailedScheduling    pod/web-6dd9c79496-d2q5c         0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        47s         Warning   FailedScheduling    pod/cart-6c4b67cff4-nhbcs        0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        26s         Normal    Scheduled           pod/payments-766db8d4b5-855p9    Successfully assigned shop/payments-766db8d4b5-855p9 to node-1
      shop        9m26s       Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        51s         Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        26s         Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        26s         Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        10s         Warning   FailedScheduling    pod/payments-766db8d4b5-fk486    0/3 nodes are available: 1 Insufficient cpu, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        9s          Normal    Scheduled           pod/payments-766db8d4b5-fk486    Successfully assigned shop/payments-766db8d4b5-fk486 to node-2
      shop        9m26s       Normal    Scheduled           pod/payments-766db8d4b5-jfb6d    Successfully assigned shop/payments-766db8d4b5-jfb6d to node-1
      shop        9m26s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-fss8j
      shop        9m26s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-fk486
      shop        9m26s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        9m26s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        9m26s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-jfb6d
      shop        9m26s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-v9c4w
      shop        48s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-855p9
      shop        48s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-nhbcs
      shop        48s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-8wd6w
      shop        48s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-hjpz4
      shop        48s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-d2q5c
  - command: kubectl get pod payments-766db8d4b5-fk486 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:46:40Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-fk486
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
        resourceVersion: "1308"
        uid: 03bfd3fd-7e4e-465c-803a-0aff61c4800f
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
            name: kube-api-access-tnkbl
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
        - name: kube-api-access-tnkbl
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
          lastTransitionTime: "2027-01-01T03:55:57Z"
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
              startedAt: "2027-01-01T03:55:57Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.29
        podIPs:
        - ip: 10.244.1.29
        qosClass: Burstable
        startTime: "2027-01-01T03:46:40Z"
  - command: kubectl describe pod payments-766db8d4b5-fk486 -n shop
    output: |-
      Name:             payments-766db8d4b5-fk486
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:46:40 +0000
      Labels:           app=payments
                        pod-template-hash=766db8d4b5
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.29
      IPs:
        IP:           10.244.1.29
      Controlled By:  ReplicaSet/payments-766db8d4b5
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.15.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:55:57 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-tnkbl (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-tnkbl:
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
        Warning  FailedScheduling  9m27s              default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  52s (x2 over 54s)  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  27s                default-scheduler  0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  27s                default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  11s                default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Normal   Scheduled         10s                default-scheduler  Successfully assigned shop/payments-766db8d4b5-fk486 to node-2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2026-12-04T15:44:15Z"
        generation: 5
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1309"
        uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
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
        - lastTransitionTime: "2027-01-01T03:55:57Z"
          lastUpdateTime: "2027-01-01T03:55:57Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T15:44:16Z"
          lastUpdateTime: "2027-01-01T03:55:57Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:15 +0000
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
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  9m28s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  9m28s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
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
        creationTimestamp: "2027-01-01T03:46:40Z"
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
          uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
        resourceVersion: "1306"
        uid: f143355a-27ea-4fa5-b234-df1fb353c5b3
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulCreate  9m28s  replicaset-controller  Created pod: payments-766db8d4b5-jfb6d
        Normal  SuccessfulCreate  9m28s  replicaset-controller  Created pod: payments-766db8d4b5-fk486
        Normal  SuccessfulCreate  50s    replicaset-controller  Created pod: payments-766db8d4b5-855p9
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
      Endpoints:                10.244.1.26:8080,10.244.1.29:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T15:44:16Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "1305"
        uid: a25138ae-dda4-4922-8f90-f925e5914651
      subsets:
      - addresses:
        - ip: 10.244.1.26
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-855p9
            namespace: shop
            uid: 87be0dc1-5fca-4240-ac59-66d5b3772418
        - ip: 10.244.1.29
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-fk486
            namespace: shop
            uid: 03bfd3fd-7e4e-465c-803a-0aff61c4800f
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
        Addresses:          10.244.1.26,10.244.1.29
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
        annotations:
          example.com/maintenance: 'kernel update: finished, checks passed'
        creationTimestamp: "2026-12-04T15:44:08Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "1301"
        uid: 7dbd84a5-90eb-4ab7-9786-9cdc8ee486a6
      spec: {}
      status:
        addresses:
        - address: 10.0.1.12
          type: InternalIP
        - address: node-2
          type: Hostname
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
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:52:18Z"
          lastTransitionTime: "2026-12-04T15:44:08Z"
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
          kernelVersion: 6.1.0-28-amd64
          kubeProxyVersion: ""
          kubeletVersion: v1.34.3
          machineID: ""
          operatingSystem: linux
          osImage: Debian GNU/Linux 12 (bookworm)
          systemUUID: ""
  - command: kubectl describe node node-2
    output: |-
      Name:               node-2
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-2
                          kubernetes.io/os=linux
      Annotations:        example.com/maintenance: kernel update: finished, checks passed
      CreationTimestamp:  Fri, 04 Dec 2026 15:44:08 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:18 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:18 +0000   Fri, 04 Dec 2026 15:44:08 +0000   KubeletReady                 kubelet is posting ready status
      Addresses:
        InternalIP:  10.0.1.12
        Hostname:    node-2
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
        Kernel Version:             6.1.0-28-amd64
        OS Image:                   Debian GNU/Linux 12 (bookworm)
        Operating System:           linux
        Architecture:               amd64
        Container Runtime Version:  containerd://2.1.0
        Kubelet Version:            v1.34.3
        Kube-Proxy Version:
      Non-terminated Pods:          (1 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        payments-766db8d4b5-fk486    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     9m29s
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
  - command: kubectl logs cart-6c4b67cff4-8wd6w -n shop
    output: |-
      2027-01-01T03:55:40Z INFO starting cart 2.8.0
      2027-01-01T03:55:40Z INFO listening on :8080
      2027-01-01T03:55:55Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:55Z INFO POST /cart 200 18ms
      2027-01-01T03:56:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:10Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-nhbcs -n shop
    output: |-
      2027-01-01T03:55:40Z INFO starting cart 2.8.0
      2027-01-01T03:55:40Z INFO listening on :8080
      2027-01-01T03:55:55Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:55Z INFO POST /cart 200 18ms
      2027-01-01T03:56:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:10Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-766db8d4b5-855p9 -n shop
    output: |-
      2027-01-01T03:55:40Z INFO starting payments 1.15.0
      2027-01-01T03:55:40Z INFO loading the fraud rules into memory
      2027-01-01T03:55:40Z INFO listening on :8080
      2027-01-01T03:55:55Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:56:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:10Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-766db8d4b5-fk486 -n shop
    output: |-
      2027-01-01T03:55:57Z INFO starting payments 1.15.0
      2027-01-01T03:55:57Z INFO loading the fraud rules into memory
      2027-01-01T03:55:57Z INFO listening on :8080
      2027-01-01T03:56:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:10Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-766db8d4b5-fk486 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-766db8d4b5-fk486" not
      found'
  - command: kubectl logs web-6dd9c79496-d2q5c -n shop
    output: |-
      2027-01-01T03:55:41Z INFO starting web 5.1.1
      2027-01-01T03:55:41Z INFO listening on :8080
      2027-01-01T03:55:55Z INFO GET / 200 12ms
      2027-01-01T03:55:55Z INFO GET /cart 200 41ms
      2027-01-01T03:55:55Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:56:10Z INFO GET / 200 12ms
      2027-01-01T03:56:10Z INFO GET /cart 200 41ms
      2027-01-01T03:56:10Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-hjpz4 -n shop
    output: |-
      2027-01-01T03:55:41Z INFO starting web 5.1.1
      2027-01-01T03:55:41Z INFO listening on :8080
      2027-01-01T03:55:55Z INFO GET / 200 12ms
      2027-01-01T03:55:55Z INFO GET /cart 200 41ms
      2027-01-01T03:55:55Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:56:10Z INFO GET / 200 12ms
      2027-01-01T03:56:10Z INFO GET /cart 200 41ms
      2027-01-01T03:56:10Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.29:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.29 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.29:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.29:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.29 port 8081: Connection refused'
