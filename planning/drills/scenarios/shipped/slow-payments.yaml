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
      evicting pod shop/cart-6c4b67cff4-52sv9
      evicting pod shop/web-6dd9c79496-6gwfj
      evicting pod shop/payments-766db8d4b5-xttkx
      evicting pod shop/cart-6c4b67cff4-slqrf
      evicting pod shop/web-6dd9c79496-2c99j
      pod/cart-6c4b67cff4-52sv9 evicted
      pod/web-6dd9c79496-6gwfj evicted
      pod/web-6dd9c79496-2c99j evicted
      pod/cart-6c4b67cff4-slqrf evicted
      pod/payments-766db8d4b5-xttkx evicted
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
      shop        pod/cart-6c4b67cff4-52sv9       1/1     Running   0          43s
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          86s
      shop        pod/payments-766db8d4b5-tb7n6   0/1     Pending   0          24s
      shop        pod/payments-766db8d4b5-xttkx   1/1     Running   0          24s
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          66s
      shop        pod/web-6dd9c79496-6gwfj        1/1     Running   0          42s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           96s
      shop        deployment.apps/payments   1/2     2            1           119s
      shop        deployment.apps/web        2/2     2            2           74s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       97s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       87s
      shop        replicaset.apps/payments-54c9764458   0         0         0       110s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       2m
      shop        replicaset.apps/payments-766db8d4b5   2         2         1       25s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       75s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       67s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   2m21s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    97s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    2m
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    75s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.14:8080,10.244.1.9:8080    97s
      shop        endpoints/payments   10.244.1.16:8080                    119s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   75s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.9,10.244.1.14    97s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.16               119s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.15   75s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      2m3s

      NAMESPACE   NAME             STATUS                     ROLES           AGE    VERSION
                  node/control-1   Ready                      control-plane   2m6s   v1.34.3
                  node/node-1      Ready                      <none>          2m6s   v1.34.3
                  node/node-2      Ready,SchedulingDisabled   <none>          2m6s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE   IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-52sv9       1/1     Running   0          43s   10.244.1.14   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          86s   10.244.1.9    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-766db8d4b5-tb7n6   0/1     Pending   0          24s   <none>        <none>   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-xttkx   1/1     Running   0          24s   10.244.1.16   node-1   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          66s   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-6gwfj        1/1     Running   0          42s   10.244.1.15   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           97s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   1/2     2            1           2m    app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           75s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE    CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       97s    app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       87s    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       110s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       2m     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   2         2         1       25s    app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       75s    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       67s    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   2m21s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    97s     app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    2m      app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    75s     app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE    LABELS
      shop        endpoints/cart       10.244.1.14:8080,10.244.1.9:8080    97s    endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.16:8080                    119s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   75s    endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE    LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.9,10.244.1.14    97s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.16               119s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.15   75s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE    LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      2m3s   <none>

      NAMESPACE   NAME             STATUS                     ROLES           AGE    VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready                      control-plane   2m6s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready                      <none>          2m6s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready,SchedulingDisabled   <none>          2m6s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        23s         Normal    Scheduled           pod/payments-766db8d4b5-xttkx    Successfully assigned shop/payments-766db8d4b5-xttkx to node-1
      shop        33s         Warning   FailedScheduling    pod/payments-54c9764458-xhhzd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        41s         Normal    Scheduled           pod/cart-6c4b67cff4-52sv9        Successfully assigned shop/cart-6c4b67cff4-52sv9 to node-1
      shop        41s         Normal    Scheduled           pod/web-6dd9c79496-6gwfj         Successfully assigned shop/web-6dd9c79496-6gwfj to node-1
      shop        23s         Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        41s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-52sv9
      shop        41s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-6gwfj
      shop        33s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-xhhzd
      shop        24s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        24s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        24s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xhhzd
      shop        23s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-xttkx
      shop        23s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-tb7n6
      shop        23s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
  - command: kubectl get pod cart-6c4b67cff4-52sv9 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:21:07Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-52sv9
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 023c0eae-3ee9-49f2-b450-5703ebcedffc
        resourceVersion: "540"
        uid: c900a461-5b33-4d37-98ff-080fa405e867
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
            name: kube-api-access-zjgd5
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
        - name: kube-api-access-zjgd5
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
          lastTransitionTime: "2027-01-01T03:21:07Z"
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
              startedAt: "2027-01-01T03:21:08Z"
        phase: Running
        podIP: 10.244.1.14
        podIPs:
        - ip: 10.244.1.14
        qosClass: Burstable
        startTime: "2027-01-01T03:21:08Z"
  - command: kubectl describe pod cart-6c4b67cff4-52sv9 -n shop
    output: |-
      Name:             cart-6c4b67cff4-52sv9
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:21:08 +0000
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
            Started:      Fri, 01 Jan 2027 03:21:08 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-zjgd5 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-zjgd5:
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
        Normal  Scheduled  43s   default-scheduler  Successfully assigned shop/cart-6c4b67cff4-52sv9 to node-1
  - command: kubectl get pod cart-6c4b67cff4-slqrf -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:20:24Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-slqrf
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 023c0eae-3ee9-49f2-b450-5703ebcedffc
        resourceVersion: "354"
        uid: 40f0540d-5282-4c26-ae5f-81be98683db1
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
            name: kube-api-access-5xhsb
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
        - name: kube-api-access-5xhsb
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
          lastTransitionTime: "2027-01-01T03:20:24Z"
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
              startedAt: "2027-01-01T03:20:26Z"
        phase: Running
        podIP: 10.244.1.9
        podIPs:
        - ip: 10.244.1.9
        qosClass: Burstable
        startTime: "2027-01-01T03:20:26Z"
  - command: kubectl describe pod cart-6c4b67cff4-slqrf -n shop
    output: |-
      Name:             cart-6c4b67cff4-slqrf
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:20:26 +0000
      Labels:           app=cart
                        pod-template-hash=6c4b67cff4
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.9
      IPs:
        IP:           10.244.1.9
      Controlled By:  ReplicaSet/cart-6c4b67cff4
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:20:26 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-5xhsb (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-5xhsb:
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
  - command: kubectl get pod payments-766db8d4b5-tb7n6 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:21:26Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-tb7n6
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 70dac3a4-92df-44a1-a252-d8379f062435
        resourceVersion: "592"
        uid: fdd3d670-02d2-4446-bc7d-73f84ceb9f4c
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
            name: kube-api-access-89jt6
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
        - name: kube-api-access-89jt6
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
          lastTransitionTime: "2027-01-01T03:21:26Z"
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
  - command: kubectl describe pod payments-766db8d4b5-tb7n6 -n shop
    output: |-
      Name:             payments-766db8d4b5-tb7n6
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-89jt6 (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-89jt6:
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
        Warning  FailedScheduling  25s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
  - command: kubectl get pod payments-766db8d4b5-xttkx -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:21:26Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-xttkx
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 70dac3a4-92df-44a1-a252-d8379f062435
        resourceVersion: "600"
        uid: 3ae61e45-d3f7-494e-8da3-14ea729fb635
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
            name: kube-api-access-v9j5f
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
        - name: kube-api-access-v9j5f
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
          lastTransitionTime: "2027-01-01T03:21:26Z"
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
              startedAt: "2027-01-01T03:21:28Z"
        phase: Running
        podIP: 10.244.1.16
        podIPs:
        - ip: 10.244.1.16
        qosClass: Burstable
        startTime: "2027-01-01T03:21:28Z"
  - command: kubectl describe pod payments-766db8d4b5-xttkx -n shop
    output: |-
      Name:             payments-766db8d4b5-xttkx
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:21:28 +0000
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
            Started:      Fri, 01 Jan 2027 03:21:28 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-v9j5f (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-v9j5f:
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
        Normal  Scheduled  26s   default-scheduler  Successfully assigned shop/payments-766db8d4b5-xttkx to node-1
  - command: kubectl get pod web-6dd9c79496-2c99j -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:20:44Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-2c99j
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 2ef2cb84-57b1-4aeb-97cb-0560d2c43b19
        resourceVersion: "410"
        uid: e94d704e-3f85-44ef-887a-ab547d3f76b1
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
            name: kube-api-access-5dz88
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
        - name: kube-api-access-5dz88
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
          lastTransitionTime: "2027-01-01T03:20:44Z"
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
              startedAt: "2027-01-01T03:20:45Z"
        phase: Running
        podIP: 10.244.1.12
        podIPs:
        - ip: 10.244.1.12
        qosClass: Burstable
        startTime: "2027-01-01T03:20:45Z"
  - command: kubectl describe pod web-6dd9c79496-2c99j -n shop
    output: |-
      Name:             web-6dd9c79496-2c99j
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:20:45 +0000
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
            Started:      Fri, 01 Jan 2027 03:20:45 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-5dz88 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-5dz88:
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
  - command: kubectl get pod web-6dd9c79496-6gwfj -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:21:08Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-6gwfj
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 2ef2cb84-57b1-4aeb-97cb-0560d2c43b19
        resourceVersion: "544"
        uid: fc14dd6b-fab3-4966-8ede-b770e8ee2cc4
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
            name: kube-api-access-2cm52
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
        - name: kube-api-access-2cm52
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
          lastTransitionTime: "2027-01-01T03:21:08Z"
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
              startedAt: "2027-01-01T03:21:08Z"
        phase: Running
        podIP: 10.244.1.15
        podIPs:
        - ip: 10.244.1.15
        qosClass: Burstable
        startTime: "2027-01-01T03:21:08Z"
  - command: kubectl describe pod web-6dd9c79496-6gwfj -n shop
    output: |-
      Name:             web-6dd9c79496-6gwfj
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:21:08 +0000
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
            Started:      Fri, 01 Jan 2027 03:21:08 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-2cm52 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-2cm52:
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
        Normal  Scheduled  44s   default-scheduler  Successfully assigned shop/web-6dd9c79496-6gwfj to node-1
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 2.8.0
        creationTimestamp: "2027-01-01T03:20:14Z"
        generation: 3
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "549"
        uid: ff4da212-c6f8-4278-a3f7-74b8c8d3a149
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
        - lastTransitionTime: "2027-01-01T03:20:14Z"
          lastUpdateTime: "2027-01-01T03:20:27Z"
          message: ReplicaSet "cart-6c4b67cff4" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        - lastTransitionTime: "2027-01-01T03:21:08Z"
          lastUpdateTime: "2027-01-01T03:21:08Z"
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:20:14 +0000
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
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 5
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "604"
        uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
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
        - lastTransitionTime: "2027-01-01T03:21:16Z"
          lastUpdateTime: "2027-01-01T03:21:16Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:21:28Z"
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:51 +0000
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
        Normal  ScalingReplicaSet  28s   deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  27s   deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 5.1.1
        creationTimestamp: "2027-01-01T03:20:36Z"
        generation: 3
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "550"
        uid: 989d9a3a-b40c-4c95-bd2d-e0a320d630ef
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
        - lastTransitionTime: "2027-01-01T03:20:36Z"
          lastUpdateTime: "2027-01-01T03:20:48Z"
          message: ReplicaSet "web-6dd9c79496" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        - lastTransitionTime: "2027-01-01T03:21:09Z"
          lastUpdateTime: "2027-01-01T03:21:09Z"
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
      CreationTimestamp:      Fri, 01 Jan 2027 03:20:36 +0000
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
        creationTimestamp: "2027-01-01T03:20:14Z"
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
          uid: ff4da212-c6f8-4278-a3f7-74b8c8d3a149
        resourceVersion: "335"
        uid: d3fb1354-8936-494c-bc66-7b8081566ce6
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
        creationTimestamp: "2027-01-01T03:20:24Z"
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
          uid: ff4da212-c6f8-4278-a3f7-74b8c8d3a149
        resourceVersion: "545"
        uid: 023c0eae-3ee9-49f2-b450-5703ebcedffc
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
        Normal  SuccessfulCreate  46s   replicaset-controller  Created pod: cart-6c4b67cff4-52sv9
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
        creationTimestamp: "2027-01-01T03:20:01Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "581"
        uid: ef7abd85-bc6d-4775-8437-eb5828c1279e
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
        Normal  SuccessfulCreate  38s   replicaset-controller  Created pod: payments-54c9764458-xhhzd
        Normal  SuccessfulDelete  29s   replicaset-controller  Deleted pod: payments-54c9764458-xhhzd
        Normal  SuccessfulDelete  29s   replicaset-controller  Deleted pod: payments-54c9764458-grr92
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
        creationTimestamp: "2027-01-01T03:19:51Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "258"
        uid: 060efc93-8131-4416-b45a-0ba6e5ca8f49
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
        creationTimestamp: "2027-01-01T03:21:26Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "601"
        uid: 70dac3a4-92df-44a1-a252-d8379f062435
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
        Normal  SuccessfulCreate  28s   replicaset-controller  Created pod: payments-766db8d4b5-xttkx
        Normal  SuccessfulCreate  28s   replicaset-controller  Created pod: payments-766db8d4b5-tb7n6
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
        creationTimestamp: "2027-01-01T03:20:36Z"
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
          uid: 989d9a3a-b40c-4c95-bd2d-e0a320d630ef
        resourceVersion: "449"
        uid: de1f704f-68f6-4bff-a786-a9091fe3f1e6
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
        creationTimestamp: "2027-01-01T03:20:44Z"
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
          uid: 989d9a3a-b40c-4c95-bd2d-e0a320d630ef
        resourceVersion: "548"
        uid: 2ef2cb84-57b1-4aeb-97cb-0560d2c43b19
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
        Normal  SuccessfulCreate  47s   replicaset-controller  Created pod: web-6dd9c79496-6gwfj
  - command: kubectl get service cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2027-01-01T03:20:14Z"
        name: cart
        namespace: shop
        resourceVersion: "294"
        uid: ba1c4569-a1e5-4b81-8333-8807c87e2c36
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
      Endpoints:                10.244.1.9:8080,10.244.1.14:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get service payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2027-01-01T03:19:51Z"
        name: payments
        namespace: shop
        resourceVersion: "214"
        uid: 3b6cc99f-f98c-4b16-b8f0-e033d0672e64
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
        creationTimestamp: "2027-01-01T03:20:36Z"
        name: web
        namespace: shop
        resourceVersion: "368"
        uid: 67572d2d-3214-49ed-ab6b-0cfba5b07809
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
        creationTimestamp: "2027-01-01T03:20:14Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: cart
        namespace: shop
        resourceVersion: "543"
        uid: 55128dea-0d80-4156-977b-d6bbbcdf6dfd
      subsets:
      - addresses:
        - ip: 10.244.1.14
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-52sv9
            namespace: shop
            uid: c900a461-5b33-4d37-98ff-080fa405e867
        - ip: 10.244.1.9
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-slqrf
            namespace: shop
            uid: 40f0540d-5282-4c26-ae5f-81be98683db1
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
        Addresses:          10.244.1.14,10.244.1.9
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
        creationTimestamp: "2027-01-01T03:19:52Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "602"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
      subsets:
      - addresses:
        - ip: 10.244.1.16
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-xttkx
            namespace: shop
            uid: 3ae61e45-d3f7-494e-8da3-14ea729fb635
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
        creationTimestamp: "2027-01-01T03:20:36Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: web
        namespace: shop
        resourceVersion: "546"
        uid: 0fdab4e3-51c7-41c1-815d-f47219cef7d0
      subsets:
      - addresses:
        - ip: 10.244.1.12
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-6dd9c79496-2c99j
            namespace: shop
            uid: e94d704e-3f85-44ef-887a-ab547d3f76b1
        - ip: 10.244.1.15
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-6dd9c79496-6gwfj
            namespace: shop
            uid: fc14dd6b-fab3-4966-8ede-b770e8ee2cc4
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
        creationTimestamp: "2027-01-01T03:19:48Z"
        generation: 1
        name: shop
        namespace: shop
        resourceVersion: "210"
        uid: 6407a704-aba2-419a-9c8d-d9596346bbcf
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
        creationTimestamp: "2027-01-01T03:19:48Z"
        name: shop-settings
        namespace: shop
        resourceVersion: "209"
        uid: e1542127-7495-470e-b5a8-20acc35f768a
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
        creationTimestamp: "2027-01-01T03:19:45Z"
        labels:
          kubernetes.io/hostname: control-1
          kubernetes.io/os: linux
          node-role.kubernetes.io/control-plane: ""
        name: control-1
        resourceVersion: "206"
        uid: 515fc2d5-43d6-4c9b-b76a-5644eebba937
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:45 +0000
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
        creationTimestamp: "2027-01-01T03:19:45Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-1
          kubernetes.io/os: linux
        name: node-1
        resourceVersion: "207"
        uid: b1e2ebdf-07ca-4f20-a3fa-94e9dd6c54ab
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:45 +0000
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
        shop                        cart-6c4b67cff4-52sv9        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     50s
        shop                        cart-6c4b67cff4-slqrf        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     93s
        shop                        payments-766db8d4b5-xttkx    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     31s
        shop                        web-6dd9c79496-2c99j         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     73s
        shop                        web-6dd9c79496-6gwfj         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     49s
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
        creationTimestamp: "2027-01-01T03:19:45Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "514"
        uid: b93d699f-48bd-4952-bd8e-7b51634b1778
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:45 +0000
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
      namespace/default           Active   96s
      namespace/kube-node-lease   Active   96s
      namespace/kube-public       Active   96s
      namespace/kube-system       Active   96s
      namespace/shop              Active   73s

      NAMESPACE     NAME                                                             DATA   AGE
      kube-system   configmap/kube-apiserver-legacy-service-account-token-tracking   1      96s
      shop          configmap/shop-settings                                          2      70s

      NAMESPACE         NAME                     SECRETS   AGE
      default           serviceaccount/default   0         85s
      kube-node-lease   serviceaccount/default   0         85s
      kube-public       serviceaccount/default   0         85s
      kube-system       serviceaccount/default   0         85s
      shop              serviceaccount/default   0         73s
  - command: kubectl version
    output: |-
      Client Version: v1.34.3
      Kustomize Version: v5.7.1
      Server Version: v1.34.3
  - command: kubectl config current-context
    output: lab
  - command: kubectl top pods
    output: 'error: Metrics API not available'
  - command: kubectl logs cart-6c4b67cff4-52sv9 -n shop
    output: |-
      2027-01-01T03:21:50Z INFO starting cart 2.8.0
      2027-01-01T03:21:51Z INFO listening on :8080
      2027-01-01T03:21:52Z INFO GET /healthz 200 1ms
      2027-01-01T03:21:53Z INFO POST /cart 200 18ms
      2027-01-01T03:21:54Z INFO GET /healthz 200 1ms
      2027-01-01T03:21:55Z INFO POST /cart 200 18ms
      2027-01-01T03:21:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:21:57Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-52sv9 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-52sv9" not found'
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop
    output: |-
      2027-01-01T03:21:50Z INFO starting cart 2.8.0
      2027-01-01T03:21:51Z INFO listening on :8080
      2027-01-01T03:21:52Z INFO GET /healthz 200 1ms
      2027-01-01T03:21:53Z INFO POST /cart 200 18ms
      2027-01-01T03:21:54Z INFO GET /healthz 200 1ms
      2027-01-01T03:21:55Z INFO POST /cart 200 18ms
      2027-01-01T03:21:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:21:57Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-slqrf" not found'
  - command: kubectl logs payments-766db8d4b5-tb7n6 -n shop
  - command: kubectl logs payments-766db8d4b5-xttkx -n shop
    output: |-
      2027-01-01T03:21:52Z INFO starting payments 1.15.0
      2027-01-01T03:21:53Z INFO loading the fraud rules into memory
      2027-01-01T03:21:54Z INFO listening on :8080
      2027-01-01T03:21:55Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:21:56Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:21:57Z WARN all 32 workers are busy, and requests are queueing
  - command: kubectl logs payments-766db8d4b5-xttkx -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-766db8d4b5-xttkx" not
      found'
  - command: kubectl logs web-6dd9c79496-2c99j -n shop
    output: |-
      2027-01-01T03:21:47Z INFO starting web 5.1.1
      2027-01-01T03:21:48Z INFO listening on :8080
      2027-01-01T03:21:49Z INFO GET / 200 12ms
      2027-01-01T03:21:50Z INFO GET /cart 200 41ms
      2027-01-01T03:21:51Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:21:52Z INFO GET / 200 12ms
      2027-01-01T03:21:53Z INFO GET /cart 200 41ms
      2027-01-01T03:21:54Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:21:55Z INFO GET / 200 12ms
      2027-01-01T03:21:56Z INFO GET /cart 200 41ms
      2027-01-01T03:21:57Z WARN GET /checkout 200 4870ms waiting for payments
  - command: kubectl logs web-6dd9c79496-2c99j -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-2c99j" not found'
  - command: kubectl logs web-6dd9c79496-6gwfj -n shop
    output: |-
      2027-01-01T03:21:47Z INFO starting web 5.1.1
      2027-01-01T03:21:48Z INFO listening on :8080
      2027-01-01T03:21:49Z INFO GET / 200 12ms
      2027-01-01T03:21:50Z INFO GET /cart 200 41ms
      2027-01-01T03:21:51Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:21:52Z INFO GET / 200 12ms
      2027-01-01T03:21:53Z INFO GET /cart 200 41ms
      2027-01-01T03:21:54Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:21:55Z INFO GET / 200 12ms
      2027-01-01T03:21:56Z INFO GET /cart 200 41ms
      2027-01-01T03:21:57Z WARN GET /checkout 200 4870ms waiting for payments
  - command: kubectl logs web-6dd9c79496-6gwfj -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-6gwfj" not found'
- name: after-uncordon
  based_on: opening
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-52sv9       1/1     Running   0          69s
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          112s
      shop        pod/payments-766db8d4b5-tb7n6   1/1     Running   0          50s
      shop        pod/payments-766db8d4b5-xttkx   1/1     Running   0          50s
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          92s
      shop        pod/web-6dd9c79496-6gwfj        1/1     Running   0          68s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           2m2s
      shop        deployment.apps/payments   2/2     2            2           2m25s
      shop        deployment.apps/web        2/2     2            2           100s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       2m3s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       113s
      shop        replicaset.apps/payments-54c9764458   0         0         0       2m16s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       2m26s
      shop        replicaset.apps/payments-766db8d4b5   2         2         2       51s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       101s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       93s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   2m47s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    2m3s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    2m26s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    101s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.14:8080,10.244.1.9:8080    2m3s
      shop        endpoints/payments   10.244.1.16:8080,10.244.1.17:8080   2m25s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   101s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.9,10.244.1.14    2m3s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.16,10.244.1.17   2m25s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.15   101s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      2m29s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   2m32s   v1.34.3
                  node/node-1      Ready    <none>          2m32s   v1.34.3
                  node/node-2      Ready    <none>          2m32s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE    IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-52sv9       1/1     Running   0          69s    10.244.1.14   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          112s   10.244.1.9    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-766db8d4b5-tb7n6   1/1     Running   0          50s    10.244.1.17   node-2   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-xttkx   1/1     Running   0          50s    10.244.1.16   node-1   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          92s    10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-6gwfj        1/1     Running   0          68s    10.244.1.15   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           2m2s    app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           2m25s   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           100s    app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       2m2s    app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       112s    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       2m15s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       2m25s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   2         2         2       50s     app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       100s    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       92s     app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   2m47s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    2m3s    app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    2m26s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    101s    app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.14:8080,10.244.1.9:8080    2m3s    endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.16:8080,10.244.1.17:8080   2m25s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   101s    endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.9,10.244.1.14    2m3s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.16,10.244.1.17   2m25s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.15   101s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      2m29s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   2m33s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          2m33s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          2m33s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        49s         Normal    Scheduled           pod/payments-766db8d4b5-xttkx    Successfully assigned shop/payments-766db8d4b5-xttkx to node-1
      shop        59s         Warning   FailedScheduling    pod/payments-54c9764458-xhhzd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        67s         Normal    Scheduled           pod/cart-6c4b67cff4-52sv9        Successfully assigned shop/cart-6c4b67cff4-52sv9 to node-1
      shop        67s         Normal    Scheduled           pod/web-6dd9c79496-6gwfj         Successfully assigned shop/web-6dd9c79496-6gwfj to node-1
      shop        49s         Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        13s         Normal    Scheduled           pod/payments-766db8d4b5-tb7n6    Successfully assigned shop/payments-766db8d4b5-tb7n6 to node-2
      shop        67s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-52sv9
      shop        67s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-6gwfj
      shop        59s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-xhhzd
      shop        50s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        50s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        50s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xhhzd
      shop        49s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-xttkx
      shop        49s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-tb7n6
      shop        49s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
  - command: kubectl get pod payments-766db8d4b5-tb7n6 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:21:26Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-tb7n6
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 70dac3a4-92df-44a1-a252-d8379f062435
        resourceVersion: "611"
        uid: fdd3d670-02d2-4446-bc7d-73f84ceb9f4c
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
            name: kube-api-access-89jt6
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
        - name: kube-api-access-89jt6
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
          lastTransitionTime: "2027-01-01T03:22:01Z"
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
              startedAt: "2027-01-01T03:22:02Z"
        phase: Running
        podIP: 10.244.1.17
        podIPs:
        - ip: 10.244.1.17
        qosClass: Burstable
        startTime: "2027-01-01T03:22:02Z"
  - command: kubectl describe pod payments-766db8d4b5-tb7n6 -n shop
    output: |-
      Name:             payments-766db8d4b5-tb7n6
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:22:02 +0000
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
            Started:      Fri, 01 Jan 2027 03:22:02 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-89jt6 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-89jt6:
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
        Warning  FailedScheduling  51s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Normal   Scheduled         16s   default-scheduler  Successfully assigned shop/payments-766db8d4b5-tb7n6 to node-2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 5
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "615"
        uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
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
        - lastTransitionTime: "2027-01-01T03:22:03Z"
          lastUpdateTime: "2027-01-01T03:22:03Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:22:03Z"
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:51 +0000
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
        Normal  ScalingReplicaSet  54s   deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  53s   deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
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
        creationTimestamp: "2027-01-01T03:21:26Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "613"
        uid: 70dac3a4-92df-44a1-a252-d8379f062435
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
        Normal  SuccessfulCreate  54s   replicaset-controller  Created pod: payments-766db8d4b5-xttkx
        Normal  SuccessfulCreate  54s   replicaset-controller  Created pod: payments-766db8d4b5-tb7n6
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
        creationTimestamp: "2027-01-01T03:19:52Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "612"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
      subsets:
      - addresses:
        - ip: 10.244.1.16
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-xttkx
            namespace: shop
            uid: 3ae61e45-d3f7-494e-8da3-14ea729fb635
        - ip: 10.244.1.17
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-tb7n6
            namespace: shop
            uid: fdd3d670-02d2-4446-bc7d-73f84ceb9f4c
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
        creationTimestamp: "2027-01-01T03:19:45Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "608"
        uid: b93d699f-48bd-4952-bd8e-7b51634b1778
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:45 +0000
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
        shop                        payments-766db8d4b5-tb7n6    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     56s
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
  - command: kubectl logs cart-6c4b67cff4-52sv9 -n shop
    output: |-
      2027-01-01T03:22:14Z INFO starting cart 2.8.0
      2027-01-01T03:22:15Z INFO listening on :8080
      2027-01-01T03:22:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:22:17Z INFO POST /cart 200 18ms
      2027-01-01T03:22:18Z INFO GET /healthz 200 1ms
      2027-01-01T03:22:19Z INFO POST /cart 200 18ms
      2027-01-01T03:22:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:22:21Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop
    output: |-
      2027-01-01T03:22:14Z INFO starting cart 2.8.0
      2027-01-01T03:22:15Z INFO listening on :8080
      2027-01-01T03:22:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:22:17Z INFO POST /cart 200 18ms
      2027-01-01T03:22:18Z INFO GET /healthz 200 1ms
      2027-01-01T03:22:19Z INFO POST /cart 200 18ms
      2027-01-01T03:22:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:22:21Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-766db8d4b5-tb7n6 -n shop
    output: |-
      2027-01-01T03:22:13Z INFO starting payments 1.15.0
      2027-01-01T03:22:14Z INFO loading the fraud rules into memory
      2027-01-01T03:22:15Z INFO listening on :8080
      2027-01-01T03:22:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:22:17Z INFO POST /payments 200 18ms
      2027-01-01T03:22:18Z INFO GET /healthz 200 1ms
      2027-01-01T03:22:19Z INFO POST /payments 200 18ms
      2027-01-01T03:22:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:22:21Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-766db8d4b5-tb7n6 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-766db8d4b5-tb7n6" not
      found'
  - command: kubectl logs payments-766db8d4b5-xttkx -n shop
    output: |-
      2027-01-01T03:22:13Z INFO starting payments 1.15.0
      2027-01-01T03:22:14Z INFO loading the fraud rules into memory
      2027-01-01T03:22:15Z INFO listening on :8080
      2027-01-01T03:22:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:22:17Z INFO POST /payments 200 18ms
      2027-01-01T03:22:18Z INFO GET /healthz 200 1ms
      2027-01-01T03:22:19Z INFO POST /payments 200 18ms
      2027-01-01T03:22:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:22:21Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-2c99j -n shop
    output: |-
      2027-01-01T03:22:11Z INFO starting web 5.1.1
      2027-01-01T03:22:12Z INFO listening on :8080
      2027-01-01T03:22:13Z INFO GET / 200 12ms
      2027-01-01T03:22:14Z INFO GET /cart 200 41ms
      2027-01-01T03:22:15Z INFO GET /checkout 200 41ms
      2027-01-01T03:22:16Z INFO GET / 200 12ms
      2027-01-01T03:22:17Z INFO GET /cart 200 41ms
      2027-01-01T03:22:18Z INFO GET /checkout 200 41ms
      2027-01-01T03:22:19Z INFO GET / 200 12ms
      2027-01-01T03:22:20Z INFO GET /cart 200 41ms
      2027-01-01T03:22:21Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-6gwfj -n shop
    output: |-
      2027-01-01T03:22:11Z INFO starting web 5.1.1
      2027-01-01T03:22:12Z INFO listening on :8080
      2027-01-01T03:22:13Z INFO GET / 200 12ms
      2027-01-01T03:22:14Z INFO GET /cart 200 41ms
      2027-01-01T03:22:15Z INFO GET /checkout 200 41ms
      2027-01-01T03:22:16Z INFO GET / 200 12ms
      2027-01-01T03:22:17Z INFO GET /cart 200 41ms
      2027-01-01T03:22:18Z INFO GET /checkout 200 41ms
      2027-01-01T03:22:19Z INFO GET / 200 12ms
      2027-01-01T03:22:20Z INFO GET /cart 200 41ms
      2027-01-01T03:22:21Z INFO GET /checkout 200 41ms
- name: after-roll-back
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-52sv9       1/1     Running   0          103s
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          2m26s
      shop        pod/payments-54c9764458-hkb97   0/1     Pending   0          13s
      shop        pod/payments-54c9764458-tcm8q   1/1     Running   0          13s
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          2m6s
      shop        pod/web-6dd9c79496-6gwfj        1/1     Running   0          102s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           2m36s
      shop        deployment.apps/payments   1/2     2            1           2m59s
      shop        deployment.apps/web        2/2     2            2           2m14s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       2m37s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       2m27s
      shop        replicaset.apps/payments-54c9764458   2         2         1       2m50s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       3m
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       85s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       2m15s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       2m7s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   3m21s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    2m37s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    3m
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    2m15s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.14:8080,10.244.1.9:8080    2m37s
      shop        endpoints/payments   10.244.1.18:8080                    2m59s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   2m15s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.9,10.244.1.14    2m37s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.18               2m59s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.15   2m15s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      3m3s

      NAMESPACE   NAME             STATUS                     ROLES           AGE    VERSION
                  node/control-1   Ready                      control-plane   3m6s   v1.34.3
                  node/node-1      Ready                      <none>          3m6s   v1.34.3
                  node/node-2      Ready,SchedulingDisabled   <none>          3m6s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-52sv9       1/1     Running   0          104s    10.244.1.14   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          2m27s   10.244.1.9    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-hkb97   0/1     Pending   0          14s     <none>        <none>   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-tcm8q   1/1     Running   0          14s     10.244.1.18   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          2m7s    10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-6gwfj        1/1     Running   0          103s    10.244.1.15   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           2m37s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   1/2     2            1           3m      app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           2m15s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       2m37s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       2m27s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         1       2m50s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       3m      app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       85s     app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       2m15s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       2m7s    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   3m21s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    2m37s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    3m      app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    2m15s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.14:8080,10.244.1.9:8080    2m37s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.18:8080                    2m59s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   2m15s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.9,10.244.1.14    2m37s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.18               2m59s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.15   2m15s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE    LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      3m3s   <none>

      NAMESPACE   NAME             STATUS                     ROLES           AGE    VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready                      control-plane   3m6s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready                      <none>          3m6s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready,SchedulingDisabled   <none>          3m6s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        13s         Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    skip schedule deleting pod: shop/payments-766db8d4b5-tb7n6
      shop        12s         Warning   FailedScheduling    pod/payments-54c9764458-hkb97    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        12s         Normal    Scheduled           pod/payments-54c9764458-tcm8q    Successfully assigned shop/payments-54c9764458-tcm8q to node-1
      shop        93s         Warning   FailedScheduling    pod/payments-54c9764458-xhhzd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        102s        Normal    Scheduled           pod/cart-6c4b67cff4-52sv9        Successfully assigned shop/cart-6c4b67cff4-52sv9 to node-1
      shop        101s        Normal    Scheduled           pod/web-6dd9c79496-6gwfj         Successfully assigned shop/web-6dd9c79496-6gwfj to node-1
      shop        83s         Normal    Scheduled           pod/payments-766db8d4b5-xttkx    Successfully assigned shop/payments-766db8d4b5-xttkx to node-1
      shop        83s         Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        18s         Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        102s        Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-52sv9
      shop        102s        Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-6gwfj
      shop        94s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-xhhzd
      shop        85s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xhhzd
      shop        85s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        85s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        84s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-xttkx
      shop        84s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-tb7n6
      shop        84s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        14s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-766db8d4b5 from 2 to 0
      shop        13s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-hkb97
      shop        13s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-xttkx
      shop        13s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-tb7n6
      shop        13s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-54c9764458 from 0 to 2
      shop        13s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-tcm8q
  - command: kubectl get pod payments-54c9764458-hkb97 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:22:37Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-hkb97
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: ef7abd85-bc6d-4775-8437-eb5828c1279e
        resourceVersion: "676"
        uid: 012f9034-3787-44a0-9d43-4ecb3593b738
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
            name: kube-api-access-v56pq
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
        - name: kube-api-access-v56pq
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
          lastTransitionTime: "2027-01-01T03:22:37Z"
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
  - command: kubectl describe pod payments-54c9764458-hkb97 -n shop
    output: |-
      Name:             payments-54c9764458-hkb97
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-v56pq (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-v56pq:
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
  - command: kubectl get pod payments-54c9764458-tcm8q -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:22:37Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-tcm8q
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: ef7abd85-bc6d-4775-8437-eb5828c1279e
        resourceVersion: "680"
        uid: cfaac75c-8f3a-4c49-b3bb-79f4435ee50b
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
            name: kube-api-access-ffvwx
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
        - name: kube-api-access-ffvwx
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
          lastTransitionTime: "2027-01-01T03:22:37Z"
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
              startedAt: "2027-01-01T03:22:38Z"
        phase: Running
        podIP: 10.244.1.18
        podIPs:
        - ip: 10.244.1.18
        qosClass: Burstable
        startTime: "2027-01-01T03:22:38Z"
  - command: kubectl describe pod payments-54c9764458-tcm8q -n shop
    output: |-
      Name:             payments-54c9764458-tcm8q
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:22:38 +0000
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
            Started:      Fri, 01 Jan 2027 03:22:38 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-ffvwx (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-ffvwx:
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
        Normal  Scheduled  14s   default-scheduler  Successfully assigned shop/payments-54c9764458-tcm8q to node-1
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "685"
        uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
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
        - lastTransitionTime: "2027-01-01T03:21:16Z"
          lastUpdateTime: "2027-01-01T03:21:16Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:22:38Z"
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:51 +0000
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
        Normal  ScalingReplicaSet  87s   deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  86s   deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
        Normal  ScalingReplicaSet  16s   deployment-controller  Scaled down replica set payments-766db8d4b5 from 2 to 0
        Normal  ScalingReplicaSet  15s   deployment-controller  Scaled up replica set payments-54c9764458 from 0 to 2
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
        creationTimestamp: "2027-01-01T03:20:01Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "684"
        uid: ef7abd85-bc6d-4775-8437-eb5828c1279e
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
        Normal  SuccessfulCreate  96s   replicaset-controller  Created pod: payments-54c9764458-xhhzd
        Normal  SuccessfulDelete  87s   replicaset-controller  Deleted pod: payments-54c9764458-xhhzd
        Normal  SuccessfulDelete  87s   replicaset-controller  Deleted pod: payments-54c9764458-grr92
        Normal  SuccessfulCreate  15s   replicaset-controller  Created pod: payments-54c9764458-tcm8q
        Normal  SuccessfulCreate  15s   replicaset-controller  Created pod: payments-54c9764458-hkb97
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
        creationTimestamp: "2027-01-01T03:21:26Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "664"
        uid: 70dac3a4-92df-44a1-a252-d8379f062435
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
        Normal  SuccessfulCreate  87s   replicaset-controller  Created pod: payments-766db8d4b5-xttkx
        Normal  SuccessfulCreate  87s   replicaset-controller  Created pod: payments-766db8d4b5-tb7n6
        Normal  SuccessfulDelete  16s   replicaset-controller  Deleted pod: payments-766db8d4b5-xttkx
        Normal  SuccessfulDelete  16s   replicaset-controller  Deleted pod: payments-766db8d4b5-tb7n6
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
        creationTimestamp: "2027-01-01T03:19:52Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "682"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
      subsets:
      - addresses:
        - ip: 10.244.1.18
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-tcm8q
            namespace: shop
            uid: cfaac75c-8f3a-4c49-b3bb-79f4435ee50b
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:45 +0000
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
        shop                        cart-6c4b67cff4-52sv9        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     107s
        shop                        cart-6c4b67cff4-slqrf        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     2m30s
        shop                        payments-54c9764458-tcm8q    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     17s
        shop                        web-6dd9c79496-2c99j         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     2m10s
        shop                        web-6dd9c79496-6gwfj         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     106s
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
        creationTimestamp: "2027-01-01T03:19:45Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "622"
        uid: b93d699f-48bd-4952-bd8e-7b51634b1778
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
  - command: kubectl logs cart-6c4b67cff4-52sv9 -n shop
    output: |-
      2027-01-01T03:22:47Z INFO starting cart 2.8.0
      2027-01-01T03:22:48Z INFO listening on :8080
      2027-01-01T03:22:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:22:50Z INFO POST /cart 200 18ms
      2027-01-01T03:22:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:22:52Z INFO POST /cart 200 18ms
      2027-01-01T03:22:53Z INFO GET /healthz 200 1ms
      2027-01-01T03:22:54Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop
    output: |-
      2027-01-01T03:22:47Z INFO starting cart 2.8.0
      2027-01-01T03:22:48Z INFO listening on :8080
      2027-01-01T03:22:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:22:50Z INFO POST /cart 200 18ms
      2027-01-01T03:22:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:22:52Z INFO POST /cart 200 18ms
      2027-01-01T03:22:53Z INFO GET /healthz 200 1ms
      2027-01-01T03:22:54Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-hkb97 -n shop
  - command: kubectl logs payments-54c9764458-tcm8q -n shop
    output: |-
      2027-01-01T03:22:49Z INFO starting payments 1.14.2
      2027-01-01T03:22:50Z INFO loading the fraud rules into memory
      2027-01-01T03:22:51Z INFO listening on :8080
      2027-01-01T03:22:52Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:22:53Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:22:54Z WARN all 32 workers are busy, and requests are queueing
  - command: kubectl logs payments-54c9764458-tcm8q -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-tcm8q" not
      found'
  - command: kubectl logs web-6dd9c79496-2c99j -n shop
    output: |-
      2027-01-01T03:22:44Z INFO starting web 5.1.1
      2027-01-01T03:22:45Z INFO listening on :8080
      2027-01-01T03:22:46Z INFO GET / 200 12ms
      2027-01-01T03:22:47Z INFO GET /cart 200 41ms
      2027-01-01T03:22:48Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:22:49Z INFO GET / 200 12ms
      2027-01-01T03:22:50Z INFO GET /cart 200 41ms
      2027-01-01T03:22:51Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:22:52Z INFO GET / 200 12ms
      2027-01-01T03:22:53Z INFO GET /cart 200 41ms
      2027-01-01T03:22:54Z WARN GET /checkout 200 4870ms waiting for payments
  - command: kubectl logs web-6dd9c79496-6gwfj -n shop
    output: |-
      2027-01-01T03:22:44Z INFO starting web 5.1.1
      2027-01-01T03:22:45Z INFO listening on :8080
      2027-01-01T03:22:46Z INFO GET / 200 12ms
      2027-01-01T03:22:47Z INFO GET /cart 200 41ms
      2027-01-01T03:22:48Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:22:49Z INFO GET / 200 12ms
      2027-01-01T03:22:50Z INFO GET /cart 200 41ms
      2027-01-01T03:22:51Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:22:52Z INFO GET / 200 12ms
      2027-01-01T03:22:53Z INFO GET /cart 200 41ms
      2027-01-01T03:22:54Z WARN GET /checkout 200 4870ms waiting for payments
- name: after-roll-back-and-uncordon
  based_on: after-roll-back
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-52sv9       1/1     Running   0          2m3s
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          2m46s
      shop        pod/payments-54c9764458-hkb97   1/1     Running   0          33s
      shop        pod/payments-54c9764458-tcm8q   1/1     Running   0          33s
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          2m26s
      shop        pod/web-6dd9c79496-6gwfj        1/1     Running   0          2m2s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           2m56s
      shop        deployment.apps/payments   2/2     2            2           3m19s
      shop        deployment.apps/web        2/2     2            2           2m34s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       2m57s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       2m47s
      shop        replicaset.apps/payments-54c9764458   2         2         2       3m10s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       3m20s
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       105s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       2m35s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       2m27s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   3m41s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    2m57s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    3m20s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    2m35s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.14:8080,10.244.1.9:8080    2m57s
      shop        endpoints/payments   10.244.1.18:8080,10.244.1.19:8080   3m19s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   2m35s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.9,10.244.1.14    2m57s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.18,10.244.1.19   3m19s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.15   2m35s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      3m23s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   3m26s   v1.34.3
                  node/node-1      Ready    <none>          3m26s   v1.34.3
                  node/node-2      Ready    <none>          3m26s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-52sv9       1/1     Running   0          2m3s    10.244.1.14   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          2m46s   10.244.1.9    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-hkb97   1/1     Running   0          33s     10.244.1.19   node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-tcm8q   1/1     Running   0          33s     10.244.1.18   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          2m26s   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-6gwfj        1/1     Running   0          2m2s    10.244.1.15   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           2m56s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           3m19s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           2m34s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       2m56s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       2m46s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       3m9s    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       3m19s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       104s    app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       2m34s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       2m26s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   3m40s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    2m56s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    3m19s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    2m34s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.14:8080,10.244.1.9:8080    2m56s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.18:8080,10.244.1.19:8080   3m18s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   2m34s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.9,10.244.1.14    2m56s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.18,10.244.1.19   3m18s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.15   2m34s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      3m23s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   3m26s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          3m26s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          3m26s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        38s         Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        32s         Warning   FailedScheduling    pod/payments-54c9764458-hkb97    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        13s         Normal    Scheduled           pod/payments-54c9764458-hkb97    Successfully assigned shop/payments-54c9764458-hkb97 to node-2
      shop        32s         Normal    Scheduled           pod/payments-54c9764458-tcm8q    Successfully assigned shop/payments-54c9764458-tcm8q to node-1
      shop        113s        Warning   FailedScheduling    pod/payments-54c9764458-xhhzd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        2m1s        Normal    Scheduled           pod/cart-6c4b67cff4-52sv9        Successfully assigned shop/cart-6c4b67cff4-52sv9 to node-1
      shop        2m1s        Normal    Scheduled           pod/web-6dd9c79496-6gwfj         Successfully assigned shop/web-6dd9c79496-6gwfj to node-1
      shop        103s        Normal    Scheduled           pod/payments-766db8d4b5-xttkx    Successfully assigned shop/payments-766db8d4b5-xttkx to node-1
      shop        33s         Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    skip schedule deleting pod: shop/payments-766db8d4b5-tb7n6
      shop        103s        Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        2m2s        Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-52sv9
      shop        2m2s        Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-6gwfj
      shop        114s        Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-xhhzd
      shop        105s        Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        105s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        105s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xhhzd
      shop        104s        Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-xttkx
      shop        104s        Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-tb7n6
      shop        104s        Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        34s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-766db8d4b5 from 2 to 0
      shop        33s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-hkb97
      shop        33s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-tcm8q
      shop        33s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-xttkx
      shop        33s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-tb7n6
      shop        33s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-54c9764458 from 0 to 2
  - command: kubectl get pod payments-54c9764458-hkb97 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:22:37Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-hkb97
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: ef7abd85-bc6d-4775-8437-eb5828c1279e
        resourceVersion: "690"
        uid: 012f9034-3787-44a0-9d43-4ecb3593b738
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
            name: kube-api-access-v56pq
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
        - name: kube-api-access-v56pq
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
          lastTransitionTime: "2027-01-01T03:22:56Z"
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
              startedAt: "2027-01-01T03:22:57Z"
        phase: Running
        podIP: 10.244.1.19
        podIPs:
        - ip: 10.244.1.19
        qosClass: Burstable
        startTime: "2027-01-01T03:22:57Z"
  - command: kubectl describe pod payments-54c9764458-hkb97 -n shop
    output: |-
      Name:             payments-54c9764458-hkb97
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:22:57 +0000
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
            Started:      Fri, 01 Jan 2027 03:22:57 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-v56pq (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-v56pq:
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
        Warning  FailedScheduling  34s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Normal   Scheduled         15s   default-scheduler  Successfully assigned shop/payments-54c9764458-hkb97 to node-2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "694"
        uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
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
        - lastTransitionTime: "2027-01-01T03:22:57Z"
          lastUpdateTime: "2027-01-01T03:22:57Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:22:57Z"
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:51 +0000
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
        Normal  ScalingReplicaSet  107s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  106s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
        Normal  ScalingReplicaSet  36s   deployment-controller  Scaled down replica set payments-766db8d4b5 from 2 to 0
        Normal  ScalingReplicaSet  35s   deployment-controller  Scaled up replica set payments-54c9764458 from 0 to 2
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
        creationTimestamp: "2027-01-01T03:20:01Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "692"
        uid: ef7abd85-bc6d-4775-8437-eb5828c1279e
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
        Normal  SuccessfulCreate  117s  replicaset-controller  Created pod: payments-54c9764458-xhhzd
        Normal  SuccessfulDelete  108s  replicaset-controller  Deleted pod: payments-54c9764458-xhhzd
        Normal  SuccessfulDelete  108s  replicaset-controller  Deleted pod: payments-54c9764458-grr92
        Normal  SuccessfulCreate  36s   replicaset-controller  Created pod: payments-54c9764458-tcm8q
        Normal  SuccessfulCreate  36s   replicaset-controller  Created pod: payments-54c9764458-hkb97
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
        creationTimestamp: "2027-01-01T03:19:52Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "691"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
      subsets:
      - addresses:
        - ip: 10.244.1.18
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-tcm8q
            namespace: shop
            uid: cfaac75c-8f3a-4c49-b3bb-79f4435ee50b
        - ip: 10.244.1.19
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-54c9764458-hkb97
            namespace: shop
            uid: 012f9034-3787-44a0-9d43-4ecb3593b738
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
        creationTimestamp: "2027-01-01T03:19:45Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "687"
        uid: b93d699f-48bd-4952-bd8e-7b51634b1778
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:45 +0000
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
        shop                        payments-54c9764458-hkb97    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     38s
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
  - command: kubectl logs cart-6c4b67cff4-52sv9 -n shop
    output: |-
      2027-01-01T03:23:08Z INFO starting cart 2.8.0
      2027-01-01T03:23:09Z INFO listening on :8080
      2027-01-01T03:23:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:11Z INFO POST /cart 200 18ms
      2027-01-01T03:23:12Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:13Z INFO POST /cart 200 18ms
      2027-01-01T03:23:14Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:15Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop
    output: |-
      2027-01-01T03:23:08Z INFO starting cart 2.8.0
      2027-01-01T03:23:09Z INFO listening on :8080
      2027-01-01T03:23:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:11Z INFO POST /cart 200 18ms
      2027-01-01T03:23:12Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:13Z INFO POST /cart 200 18ms
      2027-01-01T03:23:14Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:15Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-hkb97 -n shop
    output: |-
      2027-01-01T03:23:07Z INFO starting payments 1.14.2
      2027-01-01T03:23:08Z INFO loading the fraud rules into memory
      2027-01-01T03:23:09Z INFO listening on :8080
      2027-01-01T03:23:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:11Z INFO POST /payments 200 18ms
      2027-01-01T03:23:12Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:13Z INFO POST /payments 200 18ms
      2027-01-01T03:23:14Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:15Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-hkb97 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-hkb97" not
      found'
  - command: kubectl logs payments-54c9764458-tcm8q -n shop
    output: |-
      2027-01-01T03:23:07Z INFO starting payments 1.14.2
      2027-01-01T03:23:08Z INFO loading the fraud rules into memory
      2027-01-01T03:23:09Z INFO listening on :8080
      2027-01-01T03:23:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:11Z INFO POST /payments 200 18ms
      2027-01-01T03:23:12Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:13Z INFO POST /payments 200 18ms
      2027-01-01T03:23:14Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:15Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-2c99j -n shop
    output: |-
      2027-01-01T03:23:05Z INFO starting web 5.1.1
      2027-01-01T03:23:06Z INFO listening on :8080
      2027-01-01T03:23:07Z INFO GET / 200 12ms
      2027-01-01T03:23:08Z INFO GET /cart 200 41ms
      2027-01-01T03:23:09Z INFO GET /checkout 200 41ms
      2027-01-01T03:23:10Z INFO GET / 200 12ms
      2027-01-01T03:23:11Z INFO GET /cart 200 41ms
      2027-01-01T03:23:12Z INFO GET /checkout 200 41ms
      2027-01-01T03:23:13Z INFO GET / 200 12ms
      2027-01-01T03:23:14Z INFO GET /cart 200 41ms
      2027-01-01T03:23:15Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-6gwfj -n shop
    output: |-
      2027-01-01T03:23:05Z INFO starting web 5.1.1
      2027-01-01T03:23:06Z INFO listening on :8080
      2027-01-01T03:23:07Z INFO GET / 200 12ms
      2027-01-01T03:23:08Z INFO GET /cart 200 41ms
      2027-01-01T03:23:09Z INFO GET /checkout 200 41ms
      2027-01-01T03:23:10Z INFO GET / 200 12ms
      2027-01-01T03:23:11Z INFO GET /cart 200 41ms
      2027-01-01T03:23:12Z INFO GET /checkout 200 41ms
      2027-01-01T03:23:13Z INFO GET / 200 12ms
      2027-01-01T03:23:14Z INFO GET /cart 200 41ms
      2027-01-01T03:23:15Z INFO GET /checkout 200 41ms
- name: after-scale-payments
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-52sv9       1/1     Running   0          2m31s
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          3m14s
      shop        pod/payments-766db8d4b5-nx8jp   0/1     Pending   0          10s
      shop        pod/payments-766db8d4b5-tb7n6   0/1     Pending   0          2m12s
      shop        pod/payments-766db8d4b5-xttkx   1/1     Running   0          2m12s
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          2m54s
      shop        pod/web-6dd9c79496-6gwfj        1/1     Running   0          2m30s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           3m24s
      shop        deployment.apps/payments   1/3     3            1           3m47s
      shop        deployment.apps/web        2/2     2            2           3m2s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       3m24s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       3m14s
      shop        replicaset.apps/payments-54c9764458   0         0         0       3m37s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       3m47s
      shop        replicaset.apps/payments-766db8d4b5   3         3         1       2m12s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       3m2s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       2m54s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   4m8s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    3m24s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    3m47s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    3m2s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.14:8080,10.244.1.9:8080    3m24s
      shop        endpoints/payments   10.244.1.16:8080                    3m46s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   3m2s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.9,10.244.1.14    3m24s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.16               3m46s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.15   3m2s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      3m50s

      NAMESPACE   NAME             STATUS                     ROLES           AGE     VERSION
                  node/control-1   Ready                      control-plane   3m53s   v1.34.3
                  node/node-1      Ready                      <none>          3m53s   v1.34.3
                  node/node-2      Ready,SchedulingDisabled   <none>          3m53s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-52sv9       1/1     Running   0          2m31s   10.244.1.14   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          3m14s   10.244.1.9    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-766db8d4b5-nx8jp   0/1     Pending   0          10s     <none>        <none>   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-tb7n6   0/1     Pending   0          2m12s   <none>        <none>   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-xttkx   1/1     Running   0          2m12s   10.244.1.16   node-1   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          2m54s   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-6gwfj        1/1     Running   0          2m30s   10.244.1.15   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           3m24s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   1/3     3            1           3m47s   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           3m2s    app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       3m24s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       3m14s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       3m37s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       3m47s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   3         3         1       2m12s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       3m2s    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       2m54s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   4m8s    <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    3m24s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    3m47s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    3m2s    app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.14:8080,10.244.1.9:8080    3m24s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.16:8080                    3m46s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   3m2s    endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.9,10.244.1.14    3m24s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.16               3m46s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.15   3m2s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      3m50s   <none>

      NAMESPACE   NAME             STATUS                     ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready                      control-plane   3m53s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready                      <none>          3m53s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready,SchedulingDisabled   <none>          3m53s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        2m29s       Normal    Scheduled           pod/web-6dd9c79496-6gwfj         Successfully assigned shop/web-6dd9c79496-6gwfj to node-1
      shop        2m21s       Warning   FailedScheduling    pod/payments-54c9764458-xhhzd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        2m29s       Normal    Scheduled           pod/cart-6c4b67cff4-52sv9        Successfully assigned shop/cart-6c4b67cff4-52sv9 to node-1
      shop        9s          Warning   FailedScheduling    pod/payments-766db8d4b5-nx8jp    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        2m11s       Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        13s         Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        2m11s       Normal    Scheduled           pod/payments-766db8d4b5-xttkx    Successfully assigned shop/payments-766db8d4b5-xttkx to node-1
      shop        2m29s       Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-52sv9
      shop        2m29s       Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-6gwfj
      shop        2m21s       Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-xhhzd
      shop        2m12s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xhhzd
      shop        2m12s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        2m12s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        2m11s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-tb7n6
      shop        2m11s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        2m11s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-xttkx
      shop        9s          Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-nx8jp
      shop        9s          Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 2 to 3
  - command: kubectl get pod payments-766db8d4b5-nx8jp -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:23:28Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-nx8jp
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 70dac3a4-92df-44a1-a252-d8379f062435
        resourceVersion: "749"
        uid: 2d572fb9-ddf2-4bc9-a19e-42725db109e9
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
            name: kube-api-access-274hc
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
        - name: kube-api-access-274hc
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
          lastTransitionTime: "2027-01-01T03:23:28Z"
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
  - command: kubectl describe pod payments-766db8d4b5-nx8jp -n shop
    output: |-
      Name:             payments-766db8d4b5-nx8jp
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-274hc (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-274hc:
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
        Warning  FailedScheduling  10s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
  - command: kubectl get pod payments-766db8d4b5-tb7n6 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:21:26Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-tb7n6
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 70dac3a4-92df-44a1-a252-d8379f062435
        resourceVersion: "717"
        uid: fdd3d670-02d2-4446-bc7d-73f84ceb9f4c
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
            name: kube-api-access-89jt6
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
        - name: kube-api-access-89jt6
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
          lastTransitionTime: "2027-01-01T03:21:26Z"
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
  - command: kubectl describe pod payments-766db8d4b5-tb7n6 -n shop
    output: |-
      Name:             payments-766db8d4b5-tb7n6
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-89jt6 (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-89jt6:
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
        Warning  FailedScheduling  2m12s              default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  14s (x2 over 18s)  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
  - command: kubectl get pod payments-766db8d4b5-xttkx -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:21:26Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-xttkx
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 70dac3a4-92df-44a1-a252-d8379f062435
        resourceVersion: "710"
        uid: 3ae61e45-d3f7-494e-8da3-14ea729fb635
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
            name: kube-api-access-v9j5f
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
        - name: kube-api-access-v9j5f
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
          lastTransitionTime: "2027-01-01T03:21:26Z"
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
              startedAt: "2027-01-01T03:21:28Z"
        phase: Running
        podIP: 10.244.1.16
        podIPs:
        - ip: 10.244.1.16
        qosClass: Burstable
        startTime: "2027-01-01T03:21:28Z"
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "751"
        uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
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
        - lastTransitionTime: "2027-01-01T03:21:16Z"
          lastUpdateTime: "2027-01-01T03:21:16Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:23:28Z"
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:51 +0000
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
        Normal  ScalingReplicaSet  2m14s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  2m13s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
        Normal  ScalingReplicaSet  11s    deployment-controller  Scaled up replica set payments-766db8d4b5 from 2 to 3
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
        creationTimestamp: "2027-01-01T03:20:01Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "715"
        uid: ef7abd85-bc6d-4775-8437-eb5828c1279e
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
        creationTimestamp: "2027-01-01T03:21:26Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "750"
        uid: 70dac3a4-92df-44a1-a252-d8379f062435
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
        Normal  SuccessfulCreate  2m13s  replicaset-controller  Created pod: payments-766db8d4b5-xttkx
        Normal  SuccessfulCreate  2m13s  replicaset-controller  Created pod: payments-766db8d4b5-tb7n6
        Normal  SuccessfulCreate  11s    replicaset-controller  Created pod: payments-766db8d4b5-nx8jp
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2027-01-01T03:19:52Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "713"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
      subsets:
      - addresses:
        - ip: 10.244.1.16
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-xttkx
            namespace: shop
            uid: 3ae61e45-d3f7-494e-8da3-14ea729fb635
        ports:
        - port: 8080
          protocol: TCP
  - command: kubectl get node node-2 -o yaml
    output: |-
      apiVersion: v1
      kind: Node
      metadata:
        creationTimestamp: "2027-01-01T03:19:45Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "712"
        uid: b93d699f-48bd-4952-bd8e-7b51634b1778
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
  - command: kubectl logs cart-6c4b67cff4-52sv9 -n shop
    output: |-
      2027-01-01T03:23:32Z INFO starting cart 2.8.0
      2027-01-01T03:23:33Z INFO listening on :8080
      2027-01-01T03:23:34Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:35Z INFO POST /cart 200 18ms
      2027-01-01T03:23:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:37Z INFO POST /cart 200 18ms
      2027-01-01T03:23:38Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:39Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop
    output: |-
      2027-01-01T03:23:32Z INFO starting cart 2.8.0
      2027-01-01T03:23:33Z INFO listening on :8080
      2027-01-01T03:23:34Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:35Z INFO POST /cart 200 18ms
      2027-01-01T03:23:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:37Z INFO POST /cart 200 18ms
      2027-01-01T03:23:38Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:39Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-766db8d4b5-nx8jp -n shop
  - command: kubectl logs payments-766db8d4b5-xttkx -n shop
    output: |-
      2027-01-01T03:23:34Z INFO starting payments 1.15.0
      2027-01-01T03:23:35Z INFO loading the fraud rules into memory
      2027-01-01T03:23:36Z INFO listening on :8080
      2027-01-01T03:23:37Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:23:38Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:23:39Z WARN all 32 workers are busy, and requests are queueing
  - command: kubectl logs web-6dd9c79496-2c99j -n shop
    output: |-
      2027-01-01T03:23:29Z INFO starting web 5.1.1
      2027-01-01T03:23:30Z INFO listening on :8080
      2027-01-01T03:23:31Z INFO GET / 200 12ms
      2027-01-01T03:23:32Z INFO GET /cart 200 41ms
      2027-01-01T03:23:33Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:23:34Z INFO GET / 200 12ms
      2027-01-01T03:23:35Z INFO GET /cart 200 41ms
      2027-01-01T03:23:36Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:23:37Z INFO GET / 200 12ms
      2027-01-01T03:23:38Z INFO GET /cart 200 41ms
      2027-01-01T03:23:39Z WARN GET /checkout 200 4870ms waiting for payments
  - command: kubectl logs web-6dd9c79496-6gwfj -n shop
    output: |-
      2027-01-01T03:23:29Z INFO starting web 5.1.1
      2027-01-01T03:23:30Z INFO listening on :8080
      2027-01-01T03:23:31Z INFO GET / 200 12ms
      2027-01-01T03:23:32Z INFO GET /cart 200 41ms
      2027-01-01T03:23:33Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:23:34Z INFO GET / 200 12ms
      2027-01-01T03:23:35Z INFO GET /cart 200 41ms
      2027-01-01T03:23:36Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:23:37Z INFO GET / 200 12ms
      2027-01-01T03:23:38Z INFO GET /cart 200 41ms
      2027-01-01T03:23:39Z WARN GET /checkout 200 4870ms waiting for payments
- name: after-scale-payments-and-uncordon
  based_on: after-scale-payments
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-52sv9       1/1     Running   0          2m41s
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          3m24s
      shop        pod/payments-766db8d4b5-nx8jp   1/1     Running   0          20s
      shop        pod/payments-766db8d4b5-tb7n6   1/1     Running   0          2m22s
      shop        pod/payments-766db8d4b5-xttkx   1/1     Running   0          2m22s
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          3m4s
      shop        pod/web-6dd9c79496-6gwfj        1/1     Running   0          2m40s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           3m34s
      shop        deployment.apps/payments   3/3     3            3           3m57s
      shop        deployment.apps/web        2/2     2            2           3m12s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       3m34s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       3m24s
      shop        replicaset.apps/payments-54c9764458   0         0         0       3m47s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       3m57s
      shop        replicaset.apps/payments-766db8d4b5   3         3         3       2m22s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       3m12s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       3m4s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   4m18s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    3m34s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    3m57s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    3m12s

      NAMESPACE   NAME                 ENDPOINTS                                            AGE
      shop        endpoints/cart       10.244.1.14:8080,10.244.1.9:8080                     3m34s
      shop        endpoints/payments   10.244.1.16:8080,10.244.1.20:8080,10.244.1.21:8080   3m56s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080                    3m12s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                             AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.9,10.244.1.14                3m34s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.16,10.244.1.20,10.244.1.21   3m56s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.15               3m12s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      4m

      NAMESPACE   NAME             STATUS   ROLES           AGE    VERSION
                  node/control-1   Ready    control-plane   4m3s   v1.34.3
                  node/node-1      Ready    <none>          4m3s   v1.34.3
                  node/node-2      Ready    <none>          4m3s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-52sv9       1/1     Running   0          2m41s   10.244.1.14   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          3m24s   10.244.1.9    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-766db8d4b5-nx8jp   1/1     Running   0          20s     10.244.1.20   node-2   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-tb7n6   1/1     Running   0          2m22s   10.244.1.21   node-2   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-xttkx   1/1     Running   0          2m22s   10.244.1.16   node-1   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          3m4s    10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-6gwfj        1/1     Running   0          2m40s   10.244.1.15   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           3m34s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   3/3     3            3           3m57s   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           3m12s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       3m34s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       3m24s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       3m47s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       3m57s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   3         3         3       2m22s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       3m12s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       3m4s    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   4m18s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    3m34s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    3m57s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    3m12s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                                            AGE     LABELS
      shop        endpoints/cart       10.244.1.14:8080,10.244.1.9:8080                     3m34s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.16:8080,10.244.1.20:8080,10.244.1.21:8080   3m56s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080                    3m12s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                             AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.9,10.244.1.14                3m34s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.16,10.244.1.20,10.244.1.21   3m56s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.15               3m12s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      4m    <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE    VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   4m3s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          4m3s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          4m3s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        2m39s       Normal    Scheduled           pod/web-6dd9c79496-6gwfj         Successfully assigned shop/web-6dd9c79496-6gwfj to node-1
      shop        2m31s       Warning   FailedScheduling    pod/payments-54c9764458-xhhzd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        2m39s       Normal    Scheduled           pod/cart-6c4b67cff4-52sv9        Successfully assigned shop/cart-6c4b67cff4-52sv9 to node-1
      shop        19s         Warning   FailedScheduling    pod/payments-766db8d4b5-nx8jp    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        6s          Normal    Scheduled           pod/payments-766db8d4b5-nx8jp    Successfully assigned shop/payments-766db8d4b5-nx8jp to node-2
      shop        2m21s       Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        23s         Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        6s          Normal    Scheduled           pod/payments-766db8d4b5-tb7n6    Successfully assigned shop/payments-766db8d4b5-tb7n6 to node-2
      shop        2m21s       Normal    Scheduled           pod/payments-766db8d4b5-xttkx    Successfully assigned shop/payments-766db8d4b5-xttkx to node-1
      shop        2m40s       Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-52sv9
      shop        2m40s       Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-6gwfj
      shop        2m32s       Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-xhhzd
      shop        2m23s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        2m23s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        2m23s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xhhzd
      shop        2m22s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-tb7n6
      shop        2m22s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        2m22s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-xttkx
      shop        20s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-nx8jp
      shop        20s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 2 to 3
  - command: kubectl get pod payments-766db8d4b5-nx8jp -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:23:28Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-nx8jp
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 70dac3a4-92df-44a1-a252-d8379f062435
        resourceVersion: "759"
        uid: 2d572fb9-ddf2-4bc9-a19e-42725db109e9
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
            name: kube-api-access-274hc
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
        - name: kube-api-access-274hc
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
          lastTransitionTime: "2027-01-01T03:23:41Z"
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
              startedAt: "2027-01-01T03:23:41Z"
        phase: Running
        podIP: 10.244.1.20
        podIPs:
        - ip: 10.244.1.20
        qosClass: Burstable
        startTime: "2027-01-01T03:23:41Z"
  - command: kubectl describe pod payments-766db8d4b5-nx8jp -n shop
    output: |-
      Name:             payments-766db8d4b5-nx8jp
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:23:41 +0000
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
            Started:      Fri, 01 Jan 2027 03:23:41 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-274hc (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-274hc:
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
        Warning  FailedScheduling  20s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Normal   Scheduled         7s    default-scheduler  Successfully assigned shop/payments-766db8d4b5-nx8jp to node-2
  - command: kubectl get pod payments-766db8d4b5-tb7n6 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:21:26Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-tb7n6
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 70dac3a4-92df-44a1-a252-d8379f062435
        resourceVersion: "763"
        uid: fdd3d670-02d2-4446-bc7d-73f84ceb9f4c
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
            name: kube-api-access-89jt6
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
        - name: kube-api-access-89jt6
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
          lastTransitionTime: "2027-01-01T03:23:41Z"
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
              startedAt: "2027-01-01T03:23:41Z"
        phase: Running
        podIP: 10.244.1.21
        podIPs:
        - ip: 10.244.1.21
        qosClass: Burstable
        startTime: "2027-01-01T03:23:41Z"
  - command: kubectl describe pod payments-766db8d4b5-tb7n6 -n shop
    output: |-
      Name:             payments-766db8d4b5-tb7n6
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:23:41 +0000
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
            Started:      Fri, 01 Jan 2027 03:23:41 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-89jt6 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-89jt6:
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
        Warning  FailedScheduling  2m21s              default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  23s (x2 over 27s)  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Normal   Scheduled         7s                 default-scheduler  Successfully assigned shop/payments-766db8d4b5-tb7n6 to node-2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "768"
        uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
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
        - lastTransitionTime: "2027-01-01T03:23:41Z"
          lastUpdateTime: "2027-01-01T03:23:41Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:23:41Z"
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:51 +0000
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
        Normal  ScalingReplicaSet  2m23s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  2m22s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
        Normal  ScalingReplicaSet  20s    deployment-controller  Scaled up replica set payments-766db8d4b5 from 2 to 3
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
        creationTimestamp: "2027-01-01T03:21:26Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "765"
        uid: 70dac3a4-92df-44a1-a252-d8379f062435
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
        Normal  SuccessfulCreate  2m22s  replicaset-controller  Created pod: payments-766db8d4b5-xttkx
        Normal  SuccessfulCreate  2m22s  replicaset-controller  Created pod: payments-766db8d4b5-tb7n6
        Normal  SuccessfulCreate  20s    replicaset-controller  Created pod: payments-766db8d4b5-nx8jp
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
        creationTimestamp: "2027-01-01T03:19:52Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "764"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
      subsets:
      - addresses:
        - ip: 10.244.1.16
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-xttkx
            namespace: shop
            uid: 3ae61e45-d3f7-494e-8da3-14ea729fb635
        - ip: 10.244.1.20
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-nx8jp
            namespace: shop
            uid: 2d572fb9-ddf2-4bc9-a19e-42725db109e9
        - ip: 10.244.1.21
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-tb7n6
            namespace: shop
            uid: fdd3d670-02d2-4446-bc7d-73f84ceb9f4c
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
  - command: kubectl get node node-2 -o yaml
    output: |-
      apiVersion: v1
      kind: Node
      metadata:
        creationTimestamp: "2027-01-01T03:19:45Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "754"
        uid: b93d699f-48bd-4952-bd8e-7b51634b1778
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:45 +0000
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
        shop                        payments-766db8d4b5-nx8jp    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     20s
        shop                        payments-766db8d4b5-tb7n6    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     2m22s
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
  - command: kubectl logs cart-6c4b67cff4-52sv9 -n shop
    output: |-
      2027-01-01T03:23:40Z INFO starting cart 2.8.0
      2027-01-01T03:23:41Z INFO listening on :8080
      2027-01-01T03:23:42Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:43Z INFO POST /cart 200 18ms
      2027-01-01T03:23:44Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:45Z INFO POST /cart 200 18ms
      2027-01-01T03:23:46Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:47Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop
    output: |-
      2027-01-01T03:23:40Z INFO starting cart 2.8.0
      2027-01-01T03:23:41Z INFO listening on :8080
      2027-01-01T03:23:42Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:43Z INFO POST /cart 200 18ms
      2027-01-01T03:23:44Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:45Z INFO POST /cart 200 18ms
      2027-01-01T03:23:46Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:47Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-766db8d4b5-nx8jp -n shop
    output: |-
      2027-01-01T03:23:39Z INFO starting payments 1.15.0
      2027-01-01T03:23:40Z INFO loading the fraud rules into memory
      2027-01-01T03:23:41Z INFO listening on :8080
      2027-01-01T03:23:42Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:43Z INFO POST /payments 200 18ms
      2027-01-01T03:23:44Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:45Z INFO POST /payments 200 18ms
      2027-01-01T03:23:46Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:47Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-766db8d4b5-nx8jp -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-766db8d4b5-nx8jp" not
      found'
  - command: kubectl logs payments-766db8d4b5-tb7n6 -n shop
    output: |-
      2027-01-01T03:23:39Z INFO starting payments 1.15.0
      2027-01-01T03:23:40Z INFO loading the fraud rules into memory
      2027-01-01T03:23:41Z INFO listening on :8080
      2027-01-01T03:23:42Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:43Z INFO POST /payments 200 18ms
      2027-01-01T03:23:44Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:45Z INFO POST /payments 200 18ms
      2027-01-01T03:23:46Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:47Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-766db8d4b5-tb7n6 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-766db8d4b5-tb7n6" not
      found'
  - command: kubectl logs payments-766db8d4b5-xttkx -n shop
    output: |-
      2027-01-01T03:23:39Z INFO starting payments 1.15.0
      2027-01-01T03:23:40Z INFO loading the fraud rules into memory
      2027-01-01T03:23:41Z INFO listening on :8080
      2027-01-01T03:23:42Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:43Z INFO POST /payments 200 18ms
      2027-01-01T03:23:44Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:45Z INFO POST /payments 200 18ms
      2027-01-01T03:23:46Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:47Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-2c99j -n shop
    output: |-
      2027-01-01T03:23:37Z INFO starting web 5.1.1
      2027-01-01T03:23:38Z INFO listening on :8080
      2027-01-01T03:23:39Z INFO GET / 200 12ms
      2027-01-01T03:23:40Z INFO GET /cart 200 41ms
      2027-01-01T03:23:41Z INFO GET /checkout 200 41ms
      2027-01-01T03:23:42Z INFO GET / 200 12ms
      2027-01-01T03:23:43Z INFO GET /cart 200 41ms
      2027-01-01T03:23:44Z INFO GET /checkout 200 41ms
      2027-01-01T03:23:45Z INFO GET / 200 12ms
      2027-01-01T03:23:46Z INFO GET /cart 200 41ms
      2027-01-01T03:23:47Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-6gwfj -n shop
    output: |-
      2027-01-01T03:23:37Z INFO starting web 5.1.1
      2027-01-01T03:23:38Z INFO listening on :8080
      2027-01-01T03:23:39Z INFO GET / 200 12ms
      2027-01-01T03:23:40Z INFO GET /cart 200 41ms
      2027-01-01T03:23:41Z INFO GET /checkout 200 41ms
      2027-01-01T03:23:42Z INFO GET / 200 12ms
      2027-01-01T03:23:43Z INFO GET /cart 200 41ms
      2027-01-01T03:23:44Z INFO GET /checkout 200 41ms
      2027-01-01T03:23:45Z INFO GET / 200 12ms
      2027-01-01T03:23:46Z INFO GET /cart 200 41ms
      2027-01-01T03:23:47Z INFO GET /checkout 200 41ms
- name: after-restart-payments
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-52sv9       1/1     Running   0          2m54s
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          3m37s
      shop        pod/payments-64c76886b8-7whvx   1/1     Running   0          9s
      shop        pod/payments-64c76886b8-lpv7q   0/1     Pending   0          9s
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          3m17s
      shop        pod/web-6dd9c79496-6gwfj        1/1     Running   0          2m53s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           3m47s
      shop        deployment.apps/payments   1/2     2            1           4m10s
      shop        deployment.apps/web        2/2     2            2           3m25s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       3m47s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       3m37s
      shop        replicaset.apps/payments-54c9764458   0         0         0       4m
      shop        replicaset.apps/payments-64c76886b8   2         2         1       9s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       4m10s
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       2m35s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       3m25s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       3m17s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   4m31s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    3m47s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    4m10s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    3m25s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.14:8080,10.244.1.9:8080    3m47s
      shop        endpoints/payments   10.244.1.22:8080                    4m9s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   3m25s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.9,10.244.1.14    3m47s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.22               4m9s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.15   3m25s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      4m13s

      NAMESPACE   NAME             STATUS                     ROLES           AGE     VERSION
                  node/control-1   Ready                      control-plane   4m16s   v1.34.3
                  node/node-1      Ready                      <none>          4m16s   v1.34.3
                  node/node-2      Ready,SchedulingDisabled   <none>          4m16s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-52sv9       1/1     Running   0          2m54s   10.244.1.14   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          3m37s   10.244.1.9    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-64c76886b8-7whvx   1/1     Running   0          9s      10.244.1.22   node-1   <none>           <none>            app=payments,pod-template-hash=64c76886b8
      shop        pod/payments-64c76886b8-lpv7q   0/1     Pending   0          9s      <none>        <none>   <none>           <none>            app=payments,pod-template-hash=64c76886b8
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          3m17s   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-6gwfj        1/1     Running   0          2m53s   10.244.1.15   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           3m47s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   1/2     2            1           4m10s   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           3m25s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       3m47s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       3m37s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4m      app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-64c76886b8   2         2         1       9s      app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=64c76886b8   app=payments,pod-template-hash=64c76886b8
      shop        replicaset.apps/payments-654f786ddf   0         0         0       4m10s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       2m35s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       3m25s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       3m17s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   4m31s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    3m47s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    4m10s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    3m25s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.14:8080,10.244.1.9:8080    3m47s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.22:8080                    4m9s    endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   3m25s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.9,10.244.1.14    3m47s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.22               4m9s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.15   3m25s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      4m13s   <none>

      NAMESPACE   NAME             STATUS                     ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready                      control-plane   4m16s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready                      <none>          4m16s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready,SchedulingDisabled   <none>          4m16s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        10s         Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        2m44s       Warning   FailedScheduling    pod/payments-54c9764458-xhhzd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        2m52s       Normal    Scheduled           pod/cart-6c4b67cff4-52sv9        Successfully assigned shop/cart-6c4b67cff4-52sv9 to node-1
      shop        8s          Normal    Scheduled           pod/payments-64c76886b8-7whvx    Successfully assigned shop/payments-64c76886b8-7whvx to node-1
      shop        8s          Warning   FailedScheduling    pod/payments-64c76886b8-lpv7q    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        2m52s       Normal    Scheduled           pod/web-6dd9c79496-6gwfj         Successfully assigned shop/web-6dd9c79496-6gwfj to node-1
      shop        2m34s       Normal    Scheduled           pod/payments-766db8d4b5-xttkx    Successfully assigned shop/payments-766db8d4b5-xttkx to node-1
      shop        2m34s       Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        2m52s       Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-52sv9
      shop        2m52s       Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-6gwfj
      shop        2m44s       Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-xhhzd
      shop        2m35s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        2m35s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        2m35s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xhhzd
      shop        2m34s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-xttkx
      shop        2m34s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-tb7n6
      shop        2m34s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        8s          Normal    SuccessfulCreate    replicaset/payments-64c76886b8   Created pod: payments-64c76886b8-lpv7q
      shop        8s          Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-tb7n6
      shop        8s          Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-xttkx
      shop        8s          Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-766db8d4b5 from 2 to 0
      shop        8s          Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-64c76886b8 from 0 to 2
      shop        8s          Normal    SuccessfulCreate    replicaset/payments-64c76886b8   Created pod: payments-64c76886b8-7whvx
  - command: kubectl get pod payments-64c76886b8-7whvx -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:23:52Z"
        creationTimestamp: "2027-01-01T03:23:52Z"
        generateName: payments-64c76886b8-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 64c76886b8
        name: payments-64c76886b8-7whvx
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-64c76886b8
          uid: 2176099c-a421-4169-8e79-858e5f542dab
        resourceVersion: "835"
        uid: f666fe46-cc43-49dc-9d44-1a088d07cbd2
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
            name: kube-api-access-x5c5z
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
        - name: kube-api-access-x5c5z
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
          lastTransitionTime: "2027-01-01T03:23:52Z"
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
              startedAt: "2027-01-01T03:23:53Z"
        phase: Running
        podIP: 10.244.1.22
        podIPs:
        - ip: 10.244.1.22
        qosClass: Burstable
        startTime: "2027-01-01T03:23:53Z"
  - command: kubectl describe pod payments-64c76886b8-7whvx -n shop
    output: |-
      Name:             payments-64c76886b8-7whvx
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:23:53 +0000
      Labels:           app=payments
                        pod-template-hash=64c76886b8
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:23:52Z
      Status:           Running
      IP:               10.244.1.22
      IPs:
        IP:           10.244.1.22
      Controlled By:  ReplicaSet/payments-64c76886b8
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.15.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:23:53 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-x5c5z (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-x5c5z:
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
        Normal  Scheduled  9s    default-scheduler  Successfully assigned shop/payments-64c76886b8-7whvx to node-1
  - command: kubectl get pod payments-64c76886b8-lpv7q -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:23:52Z"
        creationTimestamp: "2027-01-01T03:23:52Z"
        generateName: payments-64c76886b8-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 64c76886b8
        name: payments-64c76886b8-lpv7q
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-64c76886b8
          uid: 2176099c-a421-4169-8e79-858e5f542dab
        resourceVersion: "828"
        uid: b50fe6dc-a560-479d-b594-895cadd22732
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
            name: kube-api-access-fb4hm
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
        - name: kube-api-access-fb4hm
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
          lastTransitionTime: "2027-01-01T03:23:52Z"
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
  - command: kubectl describe pod payments-64c76886b8-lpv7q -n shop
    output: |-
      Name:             payments-64c76886b8-lpv7q
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             <none>
      Labels:           app=payments
                        pod-template-hash=64c76886b8
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:23:52Z
      Status:           Pending
      IP:
      IPs:              <none>
      Controlled By:    ReplicaSet/payments-64c76886b8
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-fb4hm (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-fb4hm:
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
        Warning  FailedScheduling  9s    default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "839"
        uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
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
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:23:52Z"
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
        - lastTransitionTime: "2027-01-01T03:21:16Z"
          lastUpdateTime: "2027-01-01T03:21:16Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:23:53Z"
          message: ReplicaSet "payments-64c76886b8" is progressing.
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:51 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 4
                          kubernetes.io/change-cause: release 1.15.0
      Selector:           app=payments
      Replicas:           2 desired | 2 updated | 2 total | 1 available | 1 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=payments
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:23:52Z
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
      NewReplicaSet:   payments-64c76886b8 (2/2 replicas created)
      Events:
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  2m37s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  2m36s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
        Normal  ScalingReplicaSet  10s    deployment-controller  Scaled down replica set payments-766db8d4b5 from 2 to 0
        Normal  ScalingReplicaSet  10s    deployment-controller  Scaled up replica set payments-64c76886b8 from 0 to 2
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
        creationTimestamp: "2027-01-01T03:20:01Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "715"
        uid: ef7abd85-bc6d-4775-8437-eb5828c1279e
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
  - command: kubectl get replicaset payments-64c76886b8 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:23:52Z"
        generation: 1
        labels:
          app: payments
          pod-template-hash: 64c76886b8
        name: payments-64c76886b8
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "838"
        uid: 2176099c-a421-4169-8e79-858e5f542dab
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 64c76886b8
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:23:52Z"
            labels:
              app: payments
              pod-template-hash: 64c76886b8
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
  - command: kubectl describe replicaset payments-64c76886b8 -n shop
    output: |-
      Name:           payments-64c76886b8
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=64c76886b8
      Labels:         app=payments
                      pod-template-hash=64c76886b8
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: release 1.15.0
      Controlled By:  Deployment/payments
      Replicas:       2 current / 2 desired
      Pods Status:    1 Running / 1 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=payments
                      pod-template-hash=64c76886b8
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:23:52Z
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
        Normal  SuccessfulCreate  10s   replicaset-controller  Created pod: payments-64c76886b8-7whvx
        Normal  SuccessfulCreate  10s   replicaset-controller  Created pod: payments-64c76886b8-lpv7q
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
        creationTimestamp: "2027-01-01T03:21:26Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "819"
        uid: 70dac3a4-92df-44a1-a252-d8379f062435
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
        Normal  SuccessfulCreate  2m36s  replicaset-controller  Created pod: payments-766db8d4b5-xttkx
        Normal  SuccessfulCreate  2m36s  replicaset-controller  Created pod: payments-766db8d4b5-tb7n6
        Normal  SuccessfulDelete  10s    replicaset-controller  Deleted pod: payments-766db8d4b5-tb7n6
        Normal  SuccessfulDelete  10s    replicaset-controller  Deleted pod: payments-766db8d4b5-xttkx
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
        creationTimestamp: "2027-01-01T03:19:52Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "836"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
      subsets:
      - addresses:
        - ip: 10.244.1.22
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-64c76886b8-7whvx
            namespace: shop
            uid: f666fe46-cc43-49dc-9d44-1a088d07cbd2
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:45 +0000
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
        shop                        cart-6c4b67cff4-52sv9        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     2m55s
        shop                        cart-6c4b67cff4-slqrf        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     3m38s
        shop                        payments-64c76886b8-7whvx    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     10s
        shop                        web-6dd9c79496-2c99j         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     3m18s
        shop                        web-6dd9c79496-6gwfj         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     2m54s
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
        creationTimestamp: "2027-01-01T03:19:45Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "779"
        uid: b93d699f-48bd-4952-bd8e-7b51634b1778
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
              pod-template-hash=64c76886b8
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:23:52Z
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
  - command: kubectl logs cart-6c4b67cff4-52sv9 -n shop
    output: |-
      2027-01-01T03:23:54Z INFO starting cart 2.8.0
      2027-01-01T03:23:55Z INFO listening on :8080
      2027-01-01T03:23:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:57Z INFO POST /cart 200 18ms
      2027-01-01T03:23:58Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:59Z INFO POST /cart 200 18ms
      2027-01-01T03:24:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:01Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop
    output: |-
      2027-01-01T03:23:54Z INFO starting cart 2.8.0
      2027-01-01T03:23:55Z INFO listening on :8080
      2027-01-01T03:23:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:57Z INFO POST /cart 200 18ms
      2027-01-01T03:23:58Z INFO GET /healthz 200 1ms
      2027-01-01T03:23:59Z INFO POST /cart 200 18ms
      2027-01-01T03:24:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:01Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-64c76886b8-7whvx -n shop
    output: |-
      2027-01-01T03:23:56Z INFO starting payments 1.15.0
      2027-01-01T03:23:57Z INFO loading the fraud rules into memory
      2027-01-01T03:23:58Z INFO listening on :8080
      2027-01-01T03:23:59Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:24:00Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:24:01Z WARN all 32 workers are busy, and requests are queueing
  - command: kubectl logs payments-64c76886b8-7whvx -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-64c76886b8-7whvx" not
      found'
  - command: kubectl logs payments-64c76886b8-lpv7q -n shop
  - command: kubectl logs web-6dd9c79496-2c99j -n shop
    output: |-
      2027-01-01T03:23:51Z INFO starting web 5.1.1
      2027-01-01T03:23:52Z INFO listening on :8080
      2027-01-01T03:23:53Z INFO GET / 200 12ms
      2027-01-01T03:23:54Z INFO GET /cart 200 41ms
      2027-01-01T03:23:55Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:23:56Z INFO GET / 200 12ms
      2027-01-01T03:23:57Z INFO GET /cart 200 41ms
      2027-01-01T03:23:58Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:23:59Z INFO GET / 200 12ms
      2027-01-01T03:24:00Z INFO GET /cart 200 41ms
      2027-01-01T03:24:01Z WARN GET /checkout 200 4870ms waiting for payments
  - command: kubectl logs web-6dd9c79496-6gwfj -n shop
    output: |-
      2027-01-01T03:23:51Z INFO starting web 5.1.1
      2027-01-01T03:23:52Z INFO listening on :8080
      2027-01-01T03:23:53Z INFO GET / 200 12ms
      2027-01-01T03:23:54Z INFO GET /cart 200 41ms
      2027-01-01T03:23:55Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:23:56Z INFO GET / 200 12ms
      2027-01-01T03:23:57Z INFO GET /cart 200 41ms
      2027-01-01T03:23:58Z WARN GET /checkout 200 4870ms waiting for payments
      2027-01-01T03:23:59Z INFO GET / 200 12ms
      2027-01-01T03:24:00Z INFO GET /cart 200 41ms
      2027-01-01T03:24:01Z WARN GET /checkout 200 4870ms waiting for payments
- name: after-restart-payments-and-uncordon
  based_on: after-restart-payments
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-52sv9       1/1     Running   0          3m4s
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          3m47s
      shop        pod/payments-64c76886b8-7whvx   1/1     Running   0          19s
      shop        pod/payments-64c76886b8-lpv7q   1/1     Running   0          19s
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          3m27s
      shop        pod/web-6dd9c79496-6gwfj        1/1     Running   0          3m3s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           3m57s
      shop        deployment.apps/payments   2/2     2            2           4m20s
      shop        deployment.apps/web        2/2     2            2           3m35s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       3m57s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       3m47s
      shop        replicaset.apps/payments-54c9764458   0         0         0       4m10s
      shop        replicaset.apps/payments-64c76886b8   2         2         2       19s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       4m20s
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       2m45s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       3m35s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       3m27s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   4m41s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    3m57s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    4m20s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    3m35s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.14:8080,10.244.1.9:8080    3m57s
      shop        endpoints/payments   10.244.1.22:8080,10.244.1.23:8080   4m19s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   3m35s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.9,10.244.1.14    3m57s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.22,10.244.1.23   4m19s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.15   3m35s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      4m23s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   4m26s   v1.34.3
                  node/node-1      Ready    <none>          4m26s   v1.34.3
                  node/node-2      Ready    <none>          4m26s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-52sv9       1/1     Running   0          3m4s    10.244.1.14   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          3m47s   10.244.1.9    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-64c76886b8-7whvx   1/1     Running   0          19s     10.244.1.22   node-1   <none>           <none>            app=payments,pod-template-hash=64c76886b8
      shop        pod/payments-64c76886b8-lpv7q   1/1     Running   0          19s     10.244.1.23   node-2   <none>           <none>            app=payments,pod-template-hash=64c76886b8
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          3m27s   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-6gwfj        1/1     Running   0          3m3s    10.244.1.15   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           3m57s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           4m20s   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           3m35s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       3m57s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       3m47s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4m10s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-64c76886b8   2         2         2       19s     app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=64c76886b8   app=payments,pod-template-hash=64c76886b8
      shop        replicaset.apps/payments-654f786ddf   0         0         0       4m20s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   0         0         0       2m45s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       3m35s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       3m27s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   4m41s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    3m57s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    4m20s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    3m35s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.14:8080,10.244.1.9:8080    3m57s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.22:8080,10.244.1.23:8080   4m19s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.15:8080   3m35s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.9,10.244.1.14    3m57s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.22,10.244.1.23   4m19s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.15   3m35s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      4m23s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   4m26s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          4m26s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          4m26s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        20s         Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        18s         Normal    Scheduled           pod/payments-64c76886b8-7whvx    Successfully assigned shop/payments-64c76886b8-7whvx to node-1
      shop        2m54s       Warning   FailedScheduling    pod/payments-54c9764458-xhhzd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        3m2s        Normal    Scheduled           pod/web-6dd9c79496-6gwfj         Successfully assigned shop/web-6dd9c79496-6gwfj to node-1
      shop        3m2s        Normal    Scheduled           pod/cart-6c4b67cff4-52sv9        Successfully assigned shop/cart-6c4b67cff4-52sv9 to node-1
      shop        2m44s       Normal    Scheduled           pod/payments-766db8d4b5-xttkx    Successfully assigned shop/payments-766db8d4b5-xttkx to node-1
      shop        2m44s       Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        18s         Warning   FailedScheduling    pod/payments-64c76886b8-lpv7q    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        7s          Normal    Scheduled           pod/payments-64c76886b8-lpv7q    Successfully assigned shop/payments-64c76886b8-lpv7q to node-2
      shop        3m2s        Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-52sv9
      shop        3m2s        Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-6gwfj
      shop        2m54s       Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-xhhzd
      shop        2m45s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        2m45s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        2m45s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xhhzd
      shop        2m44s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-xttkx
      shop        2m44s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        2m44s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-tb7n6
      shop        18s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-tb7n6
      shop        18s         Normal    SuccessfulDelete    replicaset/payments-766db8d4b5   Deleted pod: payments-766db8d4b5-xttkx
      shop        18s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-766db8d4b5 from 2 to 0
      shop        18s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-64c76886b8 from 0 to 2
      shop        18s         Normal    SuccessfulCreate    replicaset/payments-64c76886b8   Created pod: payments-64c76886b8-7whvx
      shop        18s         Normal    SuccessfulCreate    replicaset/payments-64c76886b8   Created pod: payments-64c76886b8-lpv7q
  - command: kubectl get pod payments-64c76886b8-lpv7q -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:23:52Z"
        creationTimestamp: "2027-01-01T03:23:52Z"
        generateName: payments-64c76886b8-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 64c76886b8
        name: payments-64c76886b8-lpv7q
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-64c76886b8
          uid: 2176099c-a421-4169-8e79-858e5f542dab
        resourceVersion: "844"
        uid: b50fe6dc-a560-479d-b594-895cadd22732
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
            name: kube-api-access-fb4hm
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
        - name: kube-api-access-fb4hm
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
          lastTransitionTime: "2027-01-01T03:24:03Z"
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
              startedAt: "2027-01-01T03:24:03Z"
        phase: Running
        podIP: 10.244.1.23
        podIPs:
        - ip: 10.244.1.23
        qosClass: Burstable
        startTime: "2027-01-01T03:24:03Z"
  - command: kubectl describe pod payments-64c76886b8-lpv7q -n shop
    output: |-
      Name:             payments-64c76886b8-lpv7q
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:24:03 +0000
      Labels:           app=payments
                        pod-template-hash=64c76886b8
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:23:52Z
      Status:           Running
      IP:               10.244.1.23
      IPs:
        IP:           10.244.1.23
      Controlled By:  ReplicaSet/payments-64c76886b8
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.15.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:24:03 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-fb4hm (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-fb4hm:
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
        Warning  FailedScheduling  19s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Normal   Scheduled         8s    default-scheduler  Successfully assigned shop/payments-64c76886b8-lpv7q to node-2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "848"
        uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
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
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:23:52Z"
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
        - lastTransitionTime: "2027-01-01T03:24:03Z"
          lastUpdateTime: "2027-01-01T03:24:03Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:24:03Z"
          message: ReplicaSet "payments-64c76886b8" has successfully progressed.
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:51 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 4
                          kubernetes.io/change-cause: release 1.15.0
      Selector:           app=payments
      Replicas:           2 desired | 2 updated | 2 total | 2 available | 0 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=payments
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:23:52Z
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
      NewReplicaSet:   payments-64c76886b8 (2/2 replicas created)
      Events:
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  2m47s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  2m46s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
        Normal  ScalingReplicaSet  20s    deployment-controller  Scaled down replica set payments-766db8d4b5 from 2 to 0
        Normal  ScalingReplicaSet  20s    deployment-controller  Scaled up replica set payments-64c76886b8 from 0 to 2
  - command: kubectl get replicaset payments-64c76886b8 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 1.15.0
        creationTimestamp: "2027-01-01T03:23:52Z"
        generation: 1
        labels:
          app: payments
          pod-template-hash: 64c76886b8
        name: payments-64c76886b8
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "846"
        uid: 2176099c-a421-4169-8e79-858e5f542dab
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 64c76886b8
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:23:52Z"
            labels:
              app: payments
              pod-template-hash: 64c76886b8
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
  - command: kubectl describe replicaset payments-64c76886b8 -n shop
    output: |-
      Name:           payments-64c76886b8
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=64c76886b8
      Labels:         app=payments
                      pod-template-hash=64c76886b8
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: release 1.15.0
      Controlled By:  Deployment/payments
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=payments
                      pod-template-hash=64c76886b8
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:23:52Z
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
        Normal  SuccessfulCreate  20s   replicaset-controller  Created pod: payments-64c76886b8-7whvx
        Normal  SuccessfulCreate  20s   replicaset-controller  Created pod: payments-64c76886b8-lpv7q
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
        creationTimestamp: "2027-01-01T03:19:52Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "847"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
      subsets:
      - addresses:
        - ip: 10.244.1.22
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-64c76886b8-7whvx
            namespace: shop
            uid: f666fe46-cc43-49dc-9d44-1a088d07cbd2
        - ip: 10.244.1.23
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-64c76886b8-lpv7q
            namespace: shop
            uid: b50fe6dc-a560-479d-b594-895cadd22732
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
        creationTimestamp: "2027-01-01T03:19:45Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "841"
        uid: b93d699f-48bd-4952-bd8e-7b51634b1778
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:45 +0000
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
        shop                        payments-64c76886b8-lpv7q    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     21s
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
  - command: kubectl logs cart-6c4b67cff4-52sv9 -n shop
    output: |-
      2027-01-01T03:24:05Z INFO starting cart 2.8.0
      2027-01-01T03:24:06Z INFO listening on :8080
      2027-01-01T03:24:07Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:08Z INFO POST /cart 200 18ms
      2027-01-01T03:24:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:10Z INFO POST /cart 200 18ms
      2027-01-01T03:24:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:12Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop
    output: |-
      2027-01-01T03:24:05Z INFO starting cart 2.8.0
      2027-01-01T03:24:06Z INFO listening on :8080
      2027-01-01T03:24:07Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:08Z INFO POST /cart 200 18ms
      2027-01-01T03:24:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:10Z INFO POST /cart 200 18ms
      2027-01-01T03:24:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:12Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-64c76886b8-7whvx -n shop
    output: |-
      2027-01-01T03:24:04Z INFO starting payments 1.15.0
      2027-01-01T03:24:05Z INFO loading the fraud rules into memory
      2027-01-01T03:24:06Z INFO listening on :8080
      2027-01-01T03:24:07Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:08Z INFO POST /payments 200 18ms
      2027-01-01T03:24:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:10Z INFO POST /payments 200 18ms
      2027-01-01T03:24:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:12Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-64c76886b8-lpv7q -n shop
    output: |-
      2027-01-01T03:24:04Z INFO starting payments 1.15.0
      2027-01-01T03:24:05Z INFO loading the fraud rules into memory
      2027-01-01T03:24:06Z INFO listening on :8080
      2027-01-01T03:24:07Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:08Z INFO POST /payments 200 18ms
      2027-01-01T03:24:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:10Z INFO POST /payments 200 18ms
      2027-01-01T03:24:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:12Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-64c76886b8-lpv7q -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-64c76886b8-lpv7q" not
      found'
  - command: kubectl logs web-6dd9c79496-2c99j -n shop
    output: |-
      2027-01-01T03:24:02Z INFO starting web 5.1.1
      2027-01-01T03:24:03Z INFO listening on :8080
      2027-01-01T03:24:04Z INFO GET / 200 12ms
      2027-01-01T03:24:05Z INFO GET /cart 200 41ms
      2027-01-01T03:24:06Z INFO GET /checkout 200 41ms
      2027-01-01T03:24:07Z INFO GET / 200 12ms
      2027-01-01T03:24:08Z INFO GET /cart 200 41ms
      2027-01-01T03:24:09Z INFO GET /checkout 200 41ms
      2027-01-01T03:24:10Z INFO GET / 200 12ms
      2027-01-01T03:24:11Z INFO GET /cart 200 41ms
      2027-01-01T03:24:12Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-6gwfj -n shop
    output: |-
      2027-01-01T03:24:02Z INFO starting web 5.1.1
      2027-01-01T03:24:03Z INFO listening on :8080
      2027-01-01T03:24:04Z INFO GET / 200 12ms
      2027-01-01T03:24:05Z INFO GET /cart 200 41ms
      2027-01-01T03:24:06Z INFO GET /checkout 200 41ms
      2027-01-01T03:24:07Z INFO GET / 200 12ms
      2027-01-01T03:24:08Z INFO GET /cart 200 41ms
      2027-01-01T03:24:09Z INFO GET /checkout 200 41ms
      2027-01-01T03:24:10Z INFO GET / 200 12ms
      2027-01-01T03:24:11Z INFO GET /cart 200 41ms
      2027-01-01T03:24:12Z INFO GET /checkout 200 41ms
- name: after-drain
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-cpz7j       0/1     Pending   0          10s
      shop        pod/cart-6c4b67cff4-xkrm7       0/1     Pending   0          10s
      shop        pod/payments-766db8d4b5-svpzr   0/1     Pending   0          10s
      shop        pod/payments-766db8d4b5-tb7n6   0/1     Pending   0          3m1s
      shop        pod/web-6dd9c79496-k87sw        0/1     Pending   0          10s
      shop        pod/web-6dd9c79496-vzwbx        0/1     Pending   0          10s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       0/2     2            0           4m13s
      shop        deployment.apps/payments   0/2     2            0           4m36s
      shop        deployment.apps/web        0/2     2            0           3m51s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       4m13s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         0       4m3s
      shop        replicaset.apps/payments-54c9764458   0         0         0       4m26s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       4m36s
      shop        replicaset.apps/payments-766db8d4b5   2         2         0       3m1s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       3m51s
      shop        replicaset.apps/web-6dd9c79496        2         2         0       3m43s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   4m57s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    4m13s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    4m36s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    3m51s

      NAMESPACE   NAME                 ENDPOINTS   AGE
      shop        endpoints/cart       <none>      4m13s
      shop        endpoints/payments   <none>      4m35s
      shop        endpoints/web        <none>      3m51s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS     ENDPOINTS   AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          <unset>   <unset>     4m13s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          <unset>   <unset>     4m35s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          <unset>   <unset>     3m51s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      4m39s

      NAMESPACE   NAME             STATUS                     ROLES           AGE     VERSION
                  node/control-1   Ready                      control-plane   4m42s   v1.34.3
                  node/node-1      Ready,SchedulingDisabled   <none>          4m42s   v1.34.3
                  node/node-2      Ready,SchedulingDisabled   <none>          4m42s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE    IP       NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-cpz7j       0/1     Pending   0          10s    <none>   <none>   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-xkrm7       0/1     Pending   0          10s    <none>   <none>   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-766db8d4b5-svpzr   0/1     Pending   0          10s    <none>   <none>   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-tb7n6   0/1     Pending   0          3m1s   <none>   <none>   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/web-6dd9c79496-k87sw        0/1     Pending   0          10s    <none>   <none>   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-vzwbx        0/1     Pending   0          10s    <none>   <none>   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       0/2     2            0           4m13s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/2     2            0           4m36s   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        0/2     2            0           3m51s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       4m13s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         0       4m3s    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4m26s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       4m36s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   2         2         0       3m1s    app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       3m51s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         0       3m43s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   4m57s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    4m13s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    4m36s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    3m51s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS   AGE     LABELS
      shop        endpoints/cart       <none>      4m13s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   <none>      4m35s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        <none>      3m51s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS     ENDPOINTS   AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          <unset>   <unset>     4m13s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          <unset>   <unset>     4m35s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          <unset>   <unset>     3m51s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      4m39s   <none>

      NAMESPACE   NAME             STATUS                     ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready                      control-plane   4m42s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready,SchedulingDisabled   <none>          4m42s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready,SchedulingDisabled   <none>          4m42s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        11s         Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        3m18s       Normal    Scheduled           pod/web-6dd9c79496-6gwfj         Successfully assigned shop/web-6dd9c79496-6gwfj to node-1
      shop        9s          Warning   FailedScheduling    pod/cart-6c4b67cff4-xkrm7        0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        3m          Normal    Scheduled           pod/payments-766db8d4b5-xttkx    Successfully assigned shop/payments-766db8d4b5-xttkx to node-1
      shop        8s          Warning   FailedScheduling    pod/web-6dd9c79496-k87sw         0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        3m18s       Normal    Scheduled           pod/cart-6c4b67cff4-52sv9        Successfully assigned shop/cart-6c4b67cff4-52sv9 to node-1
      shop        3m10s       Warning   FailedScheduling    pod/payments-54c9764458-xhhzd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        8s          Warning   FailedScheduling    pod/web-6dd9c79496-vzwbx         0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        8s          Warning   FailedScheduling    pod/cart-6c4b67cff4-cpz7j        0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        3m          Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        9s          Warning   FailedScheduling    pod/payments-766db8d4b5-svpzr    0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        3m18s       Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-6gwfj
      shop        3m18s       Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-52sv9
      shop        3m10s       Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-xhhzd
      shop        3m1s        Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        3m1s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xhhzd
      shop        3m1s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        3m          Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        3m          Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-tb7n6
      shop        3m          Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-xttkx
      shop        9s          Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-cpz7j
      shop        9s          Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-svpzr
      shop        9s          Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-xkrm7
      shop        9s          Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-vzwbx
      shop        9s          Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-k87sw
  - command: kubectl get pod cart-6c4b67cff4-cpz7j -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:24:17Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-cpz7j
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 023c0eae-3ee9-49f2-b450-5703ebcedffc
        resourceVersion: "940"
        uid: 6f7d8f10-b29d-4a08-85d8-8e19fca580ba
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
            name: kube-api-access-5txnc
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
        - name: kube-api-access-5txnc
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
          lastTransitionTime: "2027-01-01T03:24:17Z"
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s)
            were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are
            available: 3 Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod cart-6c4b67cff4-cpz7j -n shop
    output: |-
      Name:             cart-6c4b67cff4-cpz7j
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-5txnc (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-5txnc:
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
        Warning  FailedScheduling  9s    default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
  - command: kubectl get pod cart-6c4b67cff4-xkrm7 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:24:17Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-xkrm7
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 023c0eae-3ee9-49f2-b450-5703ebcedffc
        resourceVersion: "932"
        uid: 539c2906-8cf1-46ca-843f-220dba695fdb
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
            name: kube-api-access-97m92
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
        - name: kube-api-access-97m92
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
          lastTransitionTime: "2027-01-01T03:24:17Z"
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s)
            were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are
            available: 3 Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod cart-6c4b67cff4-xkrm7 -n shop
    output: |-
      Name:             cart-6c4b67cff4-xkrm7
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-97m92 (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-97m92:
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
        Warning  FailedScheduling  9s    default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
  - command: kubectl get pod payments-766db8d4b5-svpzr -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:24:17Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-svpzr
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 70dac3a4-92df-44a1-a252-d8379f062435
        resourceVersion: "925"
        uid: 4b86cf10-4861-4bc7-afce-0e1adb86d408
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
            name: kube-api-access-kc6fx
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
        - name: kube-api-access-kc6fx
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
          lastTransitionTime: "2027-01-01T03:24:17Z"
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s)
            were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are
            available: 3 Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod payments-766db8d4b5-svpzr -n shop
    output: |-
      Name:             payments-766db8d4b5-svpzr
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-kc6fx (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-kc6fx:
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
        Warning  FailedScheduling  9s    default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
  - command: kubectl get pod payments-766db8d4b5-tb7n6 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:21:26Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-tb7n6
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 70dac3a4-92df-44a1-a252-d8379f062435
        resourceVersion: "917"
        uid: fdd3d670-02d2-4446-bc7d-73f84ceb9f4c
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
            name: kube-api-access-89jt6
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
        - name: kube-api-access-89jt6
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
          lastTransitionTime: "2027-01-01T03:21:26Z"
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s)
            were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are
            available: 3 Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod payments-766db8d4b5-tb7n6 -n shop
    output: |-
      Name:             payments-766db8d4b5-tb7n6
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-89jt6 (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-89jt6:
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
        Warning  FailedScheduling  3m1s               default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  12s (x2 over 13s)  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
  - command: kubectl get pod web-6dd9c79496-k87sw -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:24:17Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-k87sw
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 2ef2cb84-57b1-4aeb-97cb-0560d2c43b19
        resourceVersion: "944"
        uid: 84b70926-09a2-42e9-93b3-d40b1a4ff902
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
            name: kube-api-access-rfhbv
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
        - name: kube-api-access-rfhbv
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
          lastTransitionTime: "2027-01-01T03:24:18Z"
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s)
            were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are
            available: 3 Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod web-6dd9c79496-k87sw -n shop
    output: |-
      Name:             web-6dd9c79496-k87sw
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-rfhbv (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-rfhbv:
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
        Warning  FailedScheduling  9s    default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
  - command: kubectl get pod web-6dd9c79496-vzwbx -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:24:17Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-vzwbx
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 2ef2cb84-57b1-4aeb-97cb-0560d2c43b19
        resourceVersion: "935"
        uid: f08cf90a-02c4-4a82-a253-4b770bad64e7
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
            name: kube-api-access-4bn2m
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
        - name: kube-api-access-4bn2m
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
          lastTransitionTime: "2027-01-01T03:24:17Z"
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s)
            were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are
            available: 3 Preemption is not helpful for scheduling.'
          observedGeneration: 1
          reason: Unschedulable
          status: "False"
          type: PodScheduled
        phase: Pending
        qosClass: Burstable
  - command: kubectl describe pod web-6dd9c79496-vzwbx -n shop
    output: |-
      Name:             web-6dd9c79496-vzwbx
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-4bn2m (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-4bn2m:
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
        Warning  FailedScheduling  9s    default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 2.8.0
        creationTimestamp: "2027-01-01T03:20:14Z"
        generation: 3
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "953"
        uid: ff4da212-c6f8-4278-a3f7-74b8c8d3a149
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
        - lastTransitionTime: "2027-01-01T03:20:14Z"
          lastUpdateTime: "2027-01-01T03:20:27Z"
          message: ReplicaSet "cart-6c4b67cff4" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        - lastTransitionTime: "2027-01-01T03:24:17Z"
          lastUpdateTime: "2027-01-01T03:24:17Z"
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:20:14 +0000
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
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 5
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "949"
        uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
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
        - lastTransitionTime: "2027-01-01T03:21:16Z"
          lastUpdateTime: "2027-01-01T03:21:16Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:24:18Z"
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:51 +0000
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
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  3m2s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  3m1s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 5.1.1
        creationTimestamp: "2027-01-01T03:20:36Z"
        generation: 3
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "948"
        uid: 989d9a3a-b40c-4c95-bd2d-e0a320d630ef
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
        - lastTransitionTime: "2027-01-01T03:20:36Z"
          lastUpdateTime: "2027-01-01T03:20:48Z"
          message: ReplicaSet "web-6dd9c79496" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        - lastTransitionTime: "2027-01-01T03:24:17Z"
          lastUpdateTime: "2027-01-01T03:24:17Z"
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
      CreationTimestamp:      Fri, 01 Jan 2027 03:20:36 +0000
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
        creationTimestamp: "2027-01-01T03:20:24Z"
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
          uid: ff4da212-c6f8-4278-a3f7-74b8c8d3a149
        resourceVersion: "952"
        uid: 023c0eae-3ee9-49f2-b450-5703ebcedffc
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
        Normal  SuccessfulCreate  3m19s  replicaset-controller  Created pod: cart-6c4b67cff4-52sv9
        Normal  SuccessfulCreate  10s    replicaset-controller  Created pod: cart-6c4b67cff4-xkrm7
        Normal  SuccessfulCreate  10s    replicaset-controller  Created pod: cart-6c4b67cff4-cpz7j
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
        creationTimestamp: "2027-01-01T03:20:01Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "715"
        uid: ef7abd85-bc6d-4775-8437-eb5828c1279e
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
        creationTimestamp: "2027-01-01T03:21:26Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "943"
        uid: 70dac3a4-92df-44a1-a252-d8379f062435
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
        Type    Reason            Age   From                   Message
        ----    ------            ----  ----                   -------
        Normal  SuccessfulCreate  3m1s  replicaset-controller  Created pod: payments-766db8d4b5-xttkx
        Normal  SuccessfulCreate  3m1s  replicaset-controller  Created pod: payments-766db8d4b5-tb7n6
        Normal  SuccessfulCreate  10s   replicaset-controller  Created pod: payments-766db8d4b5-svpzr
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
        creationTimestamp: "2027-01-01T03:20:44Z"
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
          uid: 989d9a3a-b40c-4c95-bd2d-e0a320d630ef
        resourceVersion: "942"
        uid: 2ef2cb84-57b1-4aeb-97cb-0560d2c43b19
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
        Normal  SuccessfulCreate  3m19s  replicaset-controller  Created pod: web-6dd9c79496-6gwfj
        Normal  SuccessfulCreate  10s    replicaset-controller  Created pod: web-6dd9c79496-vzwbx
        Normal  SuccessfulCreate  10s    replicaset-controller  Created pod: web-6dd9c79496-k87sw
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
        creationTimestamp: "2027-01-01T03:20:14Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: cart
        namespace: shop
        resourceVersion: "916"
        uid: 55128dea-0d80-4156-977b-d6bbbcdf6dfd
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
        creationTimestamp: "2027-01-01T03:19:52Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "910"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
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
        creationTimestamp: "2027-01-01T03:20:36Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: web
        namespace: shop
        resourceVersion: "918"
        uid: 0fdab4e3-51c7-41c1-815d-f47219cef7d0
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
        creationTimestamp: "2027-01-01T03:19:45Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-1
          kubernetes.io/os: linux
        name: node-1
        resourceVersion: "892"
        uid: b1e2ebdf-07ca-4f20-a3fa-94e9dd6c54ab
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:45 +0000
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
        creationTimestamp: "2027-01-01T03:19:45Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "868"
        uid: b93d699f-48bd-4952-bd8e-7b51634b1778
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
  - command: kubectl logs cart-6c4b67cff4-cpz7j -n shop
  - command: kubectl logs cart-6c4b67cff4-xkrm7 -n shop
  - command: kubectl logs payments-766db8d4b5-svpzr -n shop
  - command: kubectl logs web-6dd9c79496-k87sw -n shop
  - command: kubectl logs web-6dd9c79496-vzwbx -n shop
- name: after-drain-and-uncordon-drained
  based_on: after-drain
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-cpz7j       0/1     Pending   0          20s
      shop        pod/cart-6c4b67cff4-xkrm7       1/1     Running   0          20s
      shop        pod/payments-766db8d4b5-svpzr   1/1     Running   0          20s
      shop        pod/payments-766db8d4b5-tb7n6   1/1     Running   0          3m11s
      shop        pod/web-6dd9c79496-k87sw        0/1     Pending   0          20s
      shop        pod/web-6dd9c79496-vzwbx        1/1     Running   0          20s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       1/2     2            1           4m23s
      shop        deployment.apps/payments   2/2     2            2           4m46s
      shop        deployment.apps/web        1/2     2            1           4m1s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       4m23s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         1       4m13s
      shop        replicaset.apps/payments-54c9764458   0         0         0       4m36s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       4m46s
      shop        replicaset.apps/payments-766db8d4b5   2         2         2       3m11s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       4m1s
      shop        replicaset.apps/web-6dd9c79496        2         2         1       3m53s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   5m7s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    4m23s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    4m46s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    4m1s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.24:8080                    4m23s
      shop        endpoints/payments   10.244.1.25:8080,10.244.1.26:8080   4m45s
      shop        endpoints/web        10.244.1.27:8080                    4m1s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.24               4m23s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.25,10.244.1.26   4m45s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.27               4m1s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      4m49s

      NAMESPACE   NAME             STATUS                     ROLES           AGE     VERSION
                  node/control-1   Ready                      control-plane   4m52s   v1.34.3
                  node/node-1      Ready                      <none>          4m52s   v1.34.3
                  node/node-2      Ready,SchedulingDisabled   <none>          4m52s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-cpz7j       0/1     Pending   0          20s     <none>        <none>   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-xkrm7       1/1     Running   0          20s     10.244.1.24   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-766db8d4b5-svpzr   1/1     Running   0          20s     10.244.1.25   node-1   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-tb7n6   1/1     Running   0          3m11s   10.244.1.26   node-1   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/web-6dd9c79496-k87sw        0/1     Pending   0          20s     <none>        <none>   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-vzwbx        1/1     Running   0          20s     10.244.1.27   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       1/2     2            1           4m23s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           4m46s   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        1/2     2            1           4m1s    app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       4m23s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         1       4m13s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4m36s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       4m46s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   2         2         2       3m11s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       4m1s    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         1       3m53s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   5m7s    <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    4m23s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    4m46s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    4m1s    app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.24:8080                    4m23s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.25:8080,10.244.1.26:8080   4m45s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.27:8080                    4m1s    endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.24               4m23s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.25,10.244.1.26   4m45s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.27               4m1s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      4m49s   <none>

      NAMESPACE   NAME             STATUS                     ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready                      control-plane   4m52s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready                      <none>          4m52s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready,SchedulingDisabled   <none>          4m52s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        21s         Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        8s          Normal    Scheduled           pod/payments-766db8d4b5-svpzr    Successfully assigned shop/payments-766db8d4b5-svpzr to node-1
      shop        8s          Warning   FailedScheduling    pod/cart-6c4b67cff4-cpz7j        0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        19s         Warning   FailedScheduling    pod/cart-6c4b67cff4-xkrm7        0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        8s          Normal    Scheduled           pod/cart-6c4b67cff4-xkrm7        Successfully assigned shop/cart-6c4b67cff4-xkrm7 to node-1
      shop        3m28s       Normal    Scheduled           pod/web-6dd9c79496-6gwfj         Successfully assigned shop/web-6dd9c79496-6gwfj to node-1
      shop        19s         Warning   FailedScheduling    pod/web-6dd9c79496-k87sw         0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        8s          Normal    Scheduled           pod/web-6dd9c79496-vzwbx         Successfully assigned shop/web-6dd9c79496-vzwbx to node-1
      shop        3m10s       Normal    Scheduled           pod/payments-766db8d4b5-xttkx    Successfully assigned shop/payments-766db8d4b5-xttkx to node-1
      shop        19s         Warning   FailedScheduling    pod/cart-6c4b67cff4-cpz7j        0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        19s         Warning   FailedScheduling    pod/payments-766db8d4b5-svpzr    0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        8s          Warning   FailedScheduling    pod/web-6dd9c79496-k87sw         0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        19s         Warning   FailedScheduling    pod/web-6dd9c79496-vzwbx         0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        3m20s       Warning   FailedScheduling    pod/payments-54c9764458-xhhzd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        3m10s       Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        3m28s       Normal    Scheduled           pod/cart-6c4b67cff4-52sv9        Successfully assigned shop/cart-6c4b67cff4-52sv9 to node-1
      shop        8s          Normal    Scheduled           pod/payments-766db8d4b5-tb7n6    Successfully assigned shop/payments-766db8d4b5-tb7n6 to node-1
      shop        3m29s       Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-6gwfj
      shop        3m29s       Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-52sv9
      shop        3m21s       Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-xhhzd
      shop        3m12s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        3m12s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        3m12s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xhhzd
      shop        3m11s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        3m11s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-tb7n6
      shop        3m11s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-xttkx
      shop        20s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-svpzr
      shop        20s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-cpz7j
      shop        20s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-xkrm7
      shop        20s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-vzwbx
      shop        20s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-k87sw
  - command: kubectl get pod cart-6c4b67cff4-cpz7j -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:24:17Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-cpz7j
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 023c0eae-3ee9-49f2-b450-5703ebcedffc
        resourceVersion: "960"
        uid: 6f7d8f10-b29d-4a08-85d8-8e19fca580ba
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
            name: kube-api-access-5txnc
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
        - name: kube-api-access-5txnc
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
          lastTransitionTime: "2027-01-01T03:24:17Z"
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
  - command: kubectl describe pod cart-6c4b67cff4-cpz7j -n shop
    output: |-
      Name:             cart-6c4b67cff4-cpz7j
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-5txnc (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-5txnc:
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
        Warning  FailedScheduling  19s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  9s    default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
  - command: kubectl get pod cart-6c4b67cff4-xkrm7 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:24:17Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-xkrm7
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 023c0eae-3ee9-49f2-b450-5703ebcedffc
        resourceVersion: "968"
        uid: 539c2906-8cf1-46ca-843f-220dba695fdb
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
            name: kube-api-access-97m92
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
        - name: kube-api-access-97m92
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
          lastTransitionTime: "2027-01-01T03:24:28Z"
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
              startedAt: "2027-01-01T03:24:28Z"
        phase: Running
        podIP: 10.244.1.24
        podIPs:
        - ip: 10.244.1.24
        qosClass: Burstable
        startTime: "2027-01-01T03:24:28Z"
  - command: kubectl describe pod cart-6c4b67cff4-xkrm7 -n shop
    output: |-
      Name:             cart-6c4b67cff4-xkrm7
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:24:28 +0000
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
            Started:      Fri, 01 Jan 2027 03:24:28 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-97m92 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-97m92:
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
        Warning  FailedScheduling  19s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
        Normal   Scheduled         9s    default-scheduler  Successfully assigned shop/cart-6c4b67cff4-xkrm7 to node-1
  - command: kubectl get pod payments-766db8d4b5-svpzr -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:24:17Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-svpzr
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 70dac3a4-92df-44a1-a252-d8379f062435
        resourceVersion: "971"
        uid: 4b86cf10-4861-4bc7-afce-0e1adb86d408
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
            name: kube-api-access-kc6fx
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
        - name: kube-api-access-kc6fx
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
          lastTransitionTime: "2027-01-01T03:24:28Z"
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
              startedAt: "2027-01-01T03:24:28Z"
        phase: Running
        podIP: 10.244.1.25
        podIPs:
        - ip: 10.244.1.25
        qosClass: Burstable
        startTime: "2027-01-01T03:24:28Z"
  - command: kubectl describe pod payments-766db8d4b5-svpzr -n shop
    output: |-
      Name:             payments-766db8d4b5-svpzr
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:24:28 +0000
      Labels:           app=payments
                        pod-template-hash=766db8d4b5
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.25
      IPs:
        IP:           10.244.1.25
      Controlled By:  ReplicaSet/payments-766db8d4b5
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.15.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:24:28 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-kc6fx (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-kc6fx:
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
        Warning  FailedScheduling  19s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
        Normal   Scheduled         9s    default-scheduler  Successfully assigned shop/payments-766db8d4b5-svpzr to node-1
  - command: kubectl get pod payments-766db8d4b5-tb7n6 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:21:26Z"
        generateName: payments-766db8d4b5-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 766db8d4b5
        name: payments-766db8d4b5-tb7n6
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-766db8d4b5
          uid: 70dac3a4-92df-44a1-a252-d8379f062435
        resourceVersion: "977"
        uid: fdd3d670-02d2-4446-bc7d-73f84ceb9f4c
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
            name: kube-api-access-89jt6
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
        - name: kube-api-access-89jt6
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
          lastTransitionTime: "2027-01-01T03:24:28Z"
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
              startedAt: "2027-01-01T03:24:28Z"
        phase: Running
        podIP: 10.244.1.26
        podIPs:
        - ip: 10.244.1.26
        qosClass: Burstable
        startTime: "2027-01-01T03:24:28Z"
  - command: kubectl describe pod payments-766db8d4b5-tb7n6 -n shop
    output: |-
      Name:             payments-766db8d4b5-tb7n6
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:24:28 +0000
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
            Started:      Fri, 01 Jan 2027 03:24:28 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-89jt6 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-89jt6:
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
        Warning  FailedScheduling  3m11s              default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  22s (x2 over 23s)  default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Normal   Scheduled         9s                 default-scheduler  Successfully assigned shop/payments-766db8d4b5-tb7n6 to node-1
  - command: kubectl get pod web-6dd9c79496-k87sw -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:24:17Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-k87sw
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 2ef2cb84-57b1-4aeb-97cb-0560d2c43b19
        resourceVersion: "967"
        uid: 84b70926-09a2-42e9-93b3-d40b1a4ff902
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
            name: kube-api-access-rfhbv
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
        - name: kube-api-access-rfhbv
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
          lastTransitionTime: "2027-01-01T03:24:18Z"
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
  - command: kubectl describe pod web-6dd9c79496-k87sw -n shop
    output: |-
      Name:             web-6dd9c79496-k87sw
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-rfhbv (ro)
      Conditions:
        Type           Status
        PodScheduled   False
      Volumes:
        kube-api-access-rfhbv:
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
        Warning  FailedScheduling  19s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  9s    default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
  - command: kubectl get pod web-6dd9c79496-vzwbx -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:24:17Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-vzwbx
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 2ef2cb84-57b1-4aeb-97cb-0560d2c43b19
        resourceVersion: "981"
        uid: f08cf90a-02c4-4a82-a253-4b770bad64e7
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
            name: kube-api-access-4bn2m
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
        - name: kube-api-access-4bn2m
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
          lastTransitionTime: "2027-01-01T03:24:28Z"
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
              startedAt: "2027-01-01T03:24:28Z"
        phase: Running
        podIP: 10.244.1.27
        podIPs:
        - ip: 10.244.1.27
        qosClass: Burstable
        startTime: "2027-01-01T03:24:28Z"
  - command: kubectl describe pod web-6dd9c79496-vzwbx -n shop
    output: |-
      Name:             web-6dd9c79496-vzwbx
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:24:28 +0000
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
            Started:      Fri, 01 Jan 2027 03:24:28 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-4bn2m (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-4bn2m:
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
        Warning  FailedScheduling  19s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
        Normal   Scheduled         9s    default-scheduler  Successfully assigned shop/web-6dd9c79496-vzwbx to node-1
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 2.8.0
        creationTimestamp: "2027-01-01T03:20:14Z"
        generation: 3
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "973"
        uid: ff4da212-c6f8-4278-a3f7-74b8c8d3a149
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
        availableReplicas: 1
        conditions:
        - lastTransitionTime: "2027-01-01T03:20:14Z"
          lastUpdateTime: "2027-01-01T03:20:27Z"
          message: ReplicaSet "cart-6c4b67cff4" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        - lastTransitionTime: "2027-01-01T03:24:17Z"
          lastUpdateTime: "2027-01-01T03:24:17Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        observedGeneration: 3
        readyReplicas: 1
        replicas: 2
        unavailableReplicas: 1
        updatedReplicas: 2
  - command: kubectl describe deployment cart -n shop
    output: |-
      Name:               cart
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 03:20:14 +0000
      Labels:             app=cart
      Annotations:        deployment.kubernetes.io/revision: 2
                          kubernetes.io/change-cause: release 2.8.0
      Selector:           app=cart
      Replicas:           2 desired | 2 updated | 2 total | 1 available | 1 unavailable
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
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 5
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "986"
        uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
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
        - lastTransitionTime: "2027-01-01T03:24:28Z"
          lastUpdateTime: "2027-01-01T03:24:28Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:24:28Z"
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:51 +0000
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
        Normal  ScalingReplicaSet  3m12s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  3m11s  deployment-controller  Scaled up replica set payments-766db8d4b5 from 0 to 2
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 5.1.1
        creationTimestamp: "2027-01-01T03:20:36Z"
        generation: 3
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "987"
        uid: 989d9a3a-b40c-4c95-bd2d-e0a320d630ef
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
        availableReplicas: 1
        conditions:
        - lastTransitionTime: "2027-01-01T03:20:36Z"
          lastUpdateTime: "2027-01-01T03:20:48Z"
          message: ReplicaSet "web-6dd9c79496" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        - lastTransitionTime: "2027-01-01T03:24:17Z"
          lastUpdateTime: "2027-01-01T03:24:17Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        observedGeneration: 3
        readyReplicas: 1
        replicas: 2
        unavailableReplicas: 1
        updatedReplicas: 2
  - command: kubectl describe deployment web -n shop
    output: |-
      Name:                   web
      Namespace:              shop
      CreationTimestamp:      Fri, 01 Jan 2027 03:20:36 +0000
      Labels:                 app=web
      Annotations:            deployment.kubernetes.io/revision: 2
                              kubernetes.io/change-cause: release 5.1.1
      Selector:               app=web
      Replicas:               2 desired | 2 updated | 2 total | 1 available | 1 unavailable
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
        creationTimestamp: "2027-01-01T03:20:24Z"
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
          uid: ff4da212-c6f8-4278-a3f7-74b8c8d3a149
        resourceVersion: "969"
        uid: 023c0eae-3ee9-49f2-b450-5703ebcedffc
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
        availableReplicas: 1
        fullyLabeledReplicas: 2
        observedGeneration: 1
        readyReplicas: 1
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
      Pods Status:    1 Running / 1 Waiting / 0 Succeeded / 0 Failed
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
        Normal  SuccessfulCreate  3m29s  replicaset-controller  Created pod: cart-6c4b67cff4-52sv9
        Normal  SuccessfulCreate  20s    replicaset-controller  Created pod: cart-6c4b67cff4-xkrm7
        Normal  SuccessfulCreate  20s    replicaset-controller  Created pod: cart-6c4b67cff4-cpz7j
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
        creationTimestamp: "2027-01-01T03:21:26Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "980"
        uid: 70dac3a4-92df-44a1-a252-d8379f062435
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
        Normal  SuccessfulCreate  3m12s  replicaset-controller  Created pod: payments-766db8d4b5-xttkx
        Normal  SuccessfulCreate  3m12s  replicaset-controller  Created pod: payments-766db8d4b5-tb7n6
        Normal  SuccessfulCreate  21s    replicaset-controller  Created pod: payments-766db8d4b5-svpzr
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
        creationTimestamp: "2027-01-01T03:20:44Z"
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
          uid: 989d9a3a-b40c-4c95-bd2d-e0a320d630ef
        resourceVersion: "983"
        uid: 2ef2cb84-57b1-4aeb-97cb-0560d2c43b19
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
        availableReplicas: 1
        fullyLabeledReplicas: 2
        observedGeneration: 2
        readyReplicas: 1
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
      Pods Status:    1 Running / 1 Waiting / 0 Succeeded / 0 Failed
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
        Normal  SuccessfulCreate  3m30s  replicaset-controller  Created pod: web-6dd9c79496-6gwfj
        Normal  SuccessfulCreate  21s    replicaset-controller  Created pod: web-6dd9c79496-vzwbx
        Normal  SuccessfulCreate  21s    replicaset-controller  Created pod: web-6dd9c79496-k87sw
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
      Endpoints:                10.244.1.24:8080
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
      Endpoints:                10.244.1.25:8080,10.244.1.26:8080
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
      Endpoints:                10.244.1.27:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2027-01-01T03:20:14Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: cart
        namespace: shop
        resourceVersion: "970"
        uid: 55128dea-0d80-4156-977b-d6bbbcdf6dfd
      subsets:
      - addresses:
        - ip: 10.244.1.24
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-xkrm7
            namespace: shop
            uid: 539c2906-8cf1-46ca-843f-220dba695fdb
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
        Addresses:          10.244.1.24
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
        creationTimestamp: "2027-01-01T03:19:52Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "982"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
      subsets:
      - addresses:
        - ip: 10.244.1.25
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-svpzr
            namespace: shop
            uid: 4b86cf10-4861-4bc7-afce-0e1adb86d408
        - ip: 10.244.1.26
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-766db8d4b5-tb7n6
            namespace: shop
            uid: fdd3d670-02d2-4446-bc7d-73f84ceb9f4c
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
        Addresses:          10.244.1.25,10.244.1.26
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
        creationTimestamp: "2027-01-01T03:20:36Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: web
        namespace: shop
        resourceVersion: "984"
        uid: 0fdab4e3-51c7-41c1-815d-f47219cef7d0
      subsets:
      - addresses:
        - ip: 10.244.1.27
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-6dd9c79496-vzwbx
            namespace: shop
            uid: f08cf90a-02c4-4a82-a253-4b770bad64e7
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
        Addresses:          10.244.1.27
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
                          /   web:80 (10.244.1.27:8080)
      Annotations:        <none>
      Events:             <none>
  - command: kubectl get node node-1 -o yaml
    output: |-
      apiVersion: v1
      kind: Node
      metadata:
        creationTimestamp: "2027-01-01T03:19:45Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-1
          kubernetes.io/os: linux
        name: node-1
        resourceVersion: "955"
        uid: b1e2ebdf-07ca-4f20-a3fa-94e9dd6c54ab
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:45 +0000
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
      Non-terminated Pods:          (4 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-xkrm7        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     21s
        shop                        payments-766db8d4b5-svpzr    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     21s
        shop                        payments-766db8d4b5-tb7n6    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     3m12s
        shop                        web-6dd9c79496-vzwbx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     21s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                3800m (95%)  0 (0%)
        memory             1Gi (12%)    2Gi (25%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl rollout status deployment/cart -n shop --watch=false
    output: 'Waiting for deployment "cart" rollout to finish: 1 of 2 updated replicas are available...'
  - command: kubectl rollout status deployment/payments -n shop --watch=false
    output: deployment "payments" successfully rolled out
  - command: kubectl rollout status deployment/web -n shop --watch=false
    output: 'Waiting for deployment "web" rollout to finish: 1 of 2 updated replicas are available...'
  - command: kubectl logs cart-6c4b67cff4-xkrm7 -n shop
    output: |-
      2027-01-01T03:24:33Z INFO starting cart 2.8.0
      2027-01-01T03:24:34Z INFO listening on :8080
      2027-01-01T03:24:35Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:24:36Z WARN all 32 workers are busy, and requests are queueing
      2027-01-01T03:24:37Z WARN all 32 workers are busy, and requests are queueing
  - command: kubectl logs cart-6c4b67cff4-xkrm7 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-xkrm7" not found'
  - command: kubectl logs payments-766db8d4b5-svpzr -n shop
    output: |-
      2027-01-01T03:24:29Z INFO starting payments 1.15.0
      2027-01-01T03:24:30Z INFO loading the fraud rules into memory
      2027-01-01T03:24:31Z INFO listening on :8080
      2027-01-01T03:24:32Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:33Z INFO POST /payments 200 18ms
      2027-01-01T03:24:34Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:35Z INFO POST /payments 200 18ms
      2027-01-01T03:24:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:37Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-766db8d4b5-svpzr -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-766db8d4b5-svpzr" not
      found'
  - command: kubectl logs payments-766db8d4b5-tb7n6 -n shop
    output: |-
      2027-01-01T03:24:29Z INFO starting payments 1.15.0
      2027-01-01T03:24:30Z INFO loading the fraud rules into memory
      2027-01-01T03:24:31Z INFO listening on :8080
      2027-01-01T03:24:32Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:33Z INFO POST /payments 200 18ms
      2027-01-01T03:24:34Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:35Z INFO POST /payments 200 18ms
      2027-01-01T03:24:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:37Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-766db8d4b5-tb7n6 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-766db8d4b5-tb7n6" not
      found'
  - command: kubectl logs web-6dd9c79496-vzwbx -n shop
    output: |-
      2027-01-01T03:24:27Z INFO starting web 5.1.1
      2027-01-01T03:24:28Z INFO listening on :8080
      2027-01-01T03:24:29Z INFO GET / 200 12ms
      2027-01-01T03:24:30Z WARN GET /cart 200 4870ms waiting for cart
      2027-01-01T03:24:31Z INFO GET /checkout 200 41ms
      2027-01-01T03:24:32Z INFO GET / 200 12ms
      2027-01-01T03:24:33Z WARN GET /cart 200 4870ms waiting for cart
      2027-01-01T03:24:34Z INFO GET /checkout 200 41ms
      2027-01-01T03:24:35Z INFO GET / 200 12ms
      2027-01-01T03:24:36Z WARN GET /cart 200 4870ms waiting for cart
      2027-01-01T03:24:37Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-vzwbx -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-vzwbx" not found'
- name: after-drain-and-uncordon-drained-and-uncordon
  based_on: after-drain-and-uncordon-drained
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-cpz7j       1/1     Running   0          29s
      shop        pod/cart-6c4b67cff4-xkrm7       1/1     Running   0          29s
      shop        pod/payments-766db8d4b5-svpzr   1/1     Running   0          29s
      shop        pod/payments-766db8d4b5-tb7n6   1/1     Running   0          3m20s
      shop        pod/web-6dd9c79496-k87sw        1/1     Running   0          29s
      shop        pod/web-6dd9c79496-vzwbx        1/1     Running   0          29s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           4m32s
      shop        deployment.apps/payments   2/2     2            2           4m55s
      shop        deployment.apps/web        2/2     2            2           4m10s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       4m32s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4m22s
      shop        replicaset.apps/payments-54c9764458   0         0         0       4m45s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       4m55s
      shop        replicaset.apps/payments-766db8d4b5   2         2         2       3m20s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       4m10s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4m2s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   5m16s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    4m32s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    4m55s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    4m10s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.24:8080,10.244.1.28:8080   4m32s
      shop        endpoints/payments   10.244.1.25:8080,10.244.1.26:8080   4m54s
      shop        endpoints/web        10.244.1.27:8080,10.244.1.29:8080   4m10s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.24,10.244.1.28   4m32s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.25,10.244.1.26   4m54s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.27,10.244.1.29   4m10s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      4m58s

      NAMESPACE   NAME             STATUS   ROLES           AGE    VERSION
                  node/control-1   Ready    control-plane   5m2s   v1.34.3
                  node/node-1      Ready    <none>          5m2s   v1.34.3
                  node/node-2      Ready    <none>          5m2s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-cpz7j       1/1     Running   0          29s     10.244.1.28   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-xkrm7       1/1     Running   0          29s     10.244.1.24   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-766db8d4b5-svpzr   1/1     Running   0          29s     10.244.1.25   node-1   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/payments-766db8d4b5-tb7n6   1/1     Running   0          3m20s   10.244.1.26   node-1   <none>           <none>            app=payments,pod-template-hash=766db8d4b5
      shop        pod/web-6dd9c79496-k87sw        1/1     Running   0          29s     10.244.1.29   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-vzwbx        1/1     Running   0          29s     10.244.1.27   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           4m32s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           4m55s   app          registry.example.com/shop/payments:1.15.0   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           4m10s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       4m33s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4m23s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4m46s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       4m56s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-766db8d4b5   2         2         2       3m21s   app          registry.example.com/shop/payments:1.15.0   app=payments,pod-template-hash=766db8d4b5   app=payments,pod-template-hash=766db8d4b5
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       4m11s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4m3s    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   5m17s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    4m33s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    4m56s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    4m11s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.24:8080,10.244.1.28:8080   4m33s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.25:8080,10.244.1.26:8080   4m55s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.27:8080,10.244.1.29:8080   4m11s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.24,10.244.1.28   4m33s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.25,10.244.1.26   4m55s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.27,10.244.1.29   4m11s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      4m59s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE    VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   5m2s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          5m2s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          5m2s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        3m38s       Normal    Scheduled           pod/web-6dd9c79496-6gwfj         Successfully assigned shop/web-6dd9c79496-6gwfj to node-1
      shop        18s         Normal    Scheduled           pod/payments-766db8d4b5-tb7n6    Successfully assigned shop/payments-766db8d4b5-tb7n6 to node-1
      shop        18s         Warning   FailedScheduling    pod/cart-6c4b67cff4-cpz7j        0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        7s          Normal    Scheduled           pod/cart-6c4b67cff4-cpz7j        Successfully assigned shop/cart-6c4b67cff4-cpz7j to node-2
      shop        28s         Warning   FailedScheduling    pod/cart-6c4b67cff4-xkrm7        0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        18s         Normal    Scheduled           pod/cart-6c4b67cff4-xkrm7        Successfully assigned shop/cart-6c4b67cff4-xkrm7 to node-1
      shop        18s         Normal    Scheduled           pod/web-6dd9c79496-vzwbx         Successfully assigned shop/web-6dd9c79496-vzwbx to node-1
      shop        28s         Warning   FailedScheduling    pod/web-6dd9c79496-vzwbx         0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        7s          Normal    Scheduled           pod/web-6dd9c79496-k87sw         Successfully assigned shop/web-6dd9c79496-k87sw to node-2
      shop        3m30s       Warning   FailedScheduling    pod/payments-54c9764458-xhhzd    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        18s         Warning   FailedScheduling    pod/web-6dd9c79496-k87sw         0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        28s         Warning   FailedScheduling    pod/web-6dd9c79496-k87sw         0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        3m38s       Normal    Scheduled           pod/cart-6c4b67cff4-52sv9        Successfully assigned shop/cart-6c4b67cff4-52sv9 to node-1
      shop        28s         Warning   FailedScheduling    pod/payments-766db8d4b5-svpzr    0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        18s         Normal    Scheduled           pod/payments-766db8d4b5-svpzr    Successfully assigned shop/payments-766db8d4b5-svpzr to node-1
      shop        3m20s       Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        28s         Warning   FailedScheduling    pod/cart-6c4b67cff4-cpz7j        0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      shop        3m20s       Normal    Scheduled           pod/payments-766db8d4b5-xttkx    Successfully assigned shop/payments-766db8d4b5-xttkx to node-1
      shop        31s         Warning   FailedScheduling    pod/payments-766db8d4b5-tb7n6    0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
      shop        3m38s       Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-6gwfj
      shop        3m38s       Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-52sv9
      shop        3m30s       Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-xhhzd
      shop        3m21s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xhhzd
      shop        3m21s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        3m21s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        3m20s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-766db8d4b5 from 0 to 2
      shop        3m20s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-xttkx
      shop        3m20s       Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-tb7n6
      shop        29s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-xkrm7
      shop        29s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4       Created pod: cart-6c4b67cff4-cpz7j
      shop        29s         Normal    SuccessfulCreate    replicaset/payments-766db8d4b5   Created pod: payments-766db8d4b5-svpzr
      shop        29s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-vzwbx
      shop        29s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-k87sw
  - command: kubectl get pod cart-6c4b67cff4-cpz7j -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:24:17Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-cpz7j
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 023c0eae-3ee9-49f2-b450-5703ebcedffc
        resourceVersion: "994"
        uid: 6f7d8f10-b29d-4a08-85d8-8e19fca580ba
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
            name: kube-api-access-5txnc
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
        - name: kube-api-access-5txnc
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
          lastTransitionTime: "2027-01-01T03:24:38Z"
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
              startedAt: "2027-01-01T03:24:38Z"
        phase: Running
        podIP: 10.244.1.28
        podIPs:
        - ip: 10.244.1.28
        qosClass: Burstable
        startTime: "2027-01-01T03:24:38Z"
  - command: kubectl describe pod cart-6c4b67cff4-cpz7j -n shop
    output: |-
      Name:             cart-6c4b67cff4-cpz7j
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:24:38 +0000
      Labels:           app=cart
                        pod-template-hash=6c4b67cff4
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.28
      IPs:
        IP:           10.244.1.28
      Controlled By:  ReplicaSet/cart-6c4b67cff4
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:24:38 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-5txnc (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-5txnc:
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
        Warning  FailedScheduling  29s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  18s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Normal   Scheduled         8s    default-scheduler  Successfully assigned shop/cart-6c4b67cff4-cpz7j to node-2
  - command: kubectl get pod web-6dd9c79496-k87sw -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:24:17Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-k87sw
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 2ef2cb84-57b1-4aeb-97cb-0560d2c43b19
        resourceVersion: "998"
        uid: 84b70926-09a2-42e9-93b3-d40b1a4ff902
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
            name: kube-api-access-rfhbv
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
        - name: kube-api-access-rfhbv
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
          lastTransitionTime: "2027-01-01T03:24:38Z"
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
              startedAt: "2027-01-01T03:24:39Z"
        phase: Running
        podIP: 10.244.1.29
        podIPs:
        - ip: 10.244.1.29
        qosClass: Burstable
        startTime: "2027-01-01T03:24:39Z"
  - command: kubectl describe pod web-6dd9c79496-k87sw -n shop
    output: |-
      Name:             web-6dd9c79496-k87sw
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:24:39 +0000
      Labels:           app=web
                        pod-template-hash=6dd9c79496
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.29
      IPs:
        IP:           10.244.1.29
      Controlled By:  ReplicaSet/web-6dd9c79496
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/web:5.1.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:24:39 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-rfhbv (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-rfhbv:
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
        Warning  FailedScheduling  29s   default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
        Warning  FailedScheduling  18s   default-scheduler  0/3 nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint(s), 1 node(s) were unschedulable. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
        Normal   Scheduled         8s    default-scheduler  Successfully assigned shop/web-6dd9c79496-k87sw to node-2
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 2.8.0
        creationTimestamp: "2027-01-01T03:20:14Z"
        generation: 3
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1002"
        uid: ff4da212-c6f8-4278-a3f7-74b8c8d3a149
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
        - lastTransitionTime: "2027-01-01T03:20:14Z"
          lastUpdateTime: "2027-01-01T03:20:27Z"
          message: ReplicaSet "cart-6c4b67cff4" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        - lastTransitionTime: "2027-01-01T03:24:39Z"
          lastUpdateTime: "2027-01-01T03:24:39Z"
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:20:14 +0000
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
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 5.1.1
        creationTimestamp: "2027-01-01T03:20:36Z"
        generation: 3
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1003"
        uid: 989d9a3a-b40c-4c95-bd2d-e0a320d630ef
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
        - lastTransitionTime: "2027-01-01T03:20:36Z"
          lastUpdateTime: "2027-01-01T03:20:48Z"
          message: ReplicaSet "web-6dd9c79496" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        - lastTransitionTime: "2027-01-01T03:24:39Z"
          lastUpdateTime: "2027-01-01T03:24:39Z"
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
      CreationTimestamp:      Fri, 01 Jan 2027 03:20:36 +0000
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
        creationTimestamp: "2027-01-01T03:20:24Z"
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
          uid: ff4da212-c6f8-4278-a3f7-74b8c8d3a149
        resourceVersion: "997"
        uid: 023c0eae-3ee9-49f2-b450-5703ebcedffc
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulCreate  3m39s  replicaset-controller  Created pod: cart-6c4b67cff4-52sv9
        Normal  SuccessfulCreate  30s    replicaset-controller  Created pod: cart-6c4b67cff4-xkrm7
        Normal  SuccessfulCreate  30s    replicaset-controller  Created pod: cart-6c4b67cff4-cpz7j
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
        creationTimestamp: "2027-01-01T03:20:44Z"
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
          uid: 989d9a3a-b40c-4c95-bd2d-e0a320d630ef
        resourceVersion: "999"
        uid: 2ef2cb84-57b1-4aeb-97cb-0560d2c43b19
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulCreate  3m39s  replicaset-controller  Created pod: web-6dd9c79496-6gwfj
        Normal  SuccessfulCreate  30s    replicaset-controller  Created pod: web-6dd9c79496-vzwbx
        Normal  SuccessfulCreate  30s    replicaset-controller  Created pod: web-6dd9c79496-k87sw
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
      Endpoints:                10.244.1.24:8080,10.244.1.28:8080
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
      Endpoints:                10.244.1.27:8080,10.244.1.29:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2027-01-01T03:20:14Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: cart
        namespace: shop
        resourceVersion: "995"
        uid: 55128dea-0d80-4156-977b-d6bbbcdf6dfd
      subsets:
      - addresses:
        - ip: 10.244.1.24
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-xkrm7
            namespace: shop
            uid: 539c2906-8cf1-46ca-843f-220dba695fdb
        - ip: 10.244.1.28
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-cpz7j
            namespace: shop
            uid: 6f7d8f10-b29d-4a08-85d8-8e19fca580ba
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
        Addresses:          10.244.1.24,10.244.1.28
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
        creationTimestamp: "2027-01-01T03:20:36Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: web
        namespace: shop
        resourceVersion: "1001"
        uid: 0fdab4e3-51c7-41c1-815d-f47219cef7d0
      subsets:
      - addresses:
        - ip: 10.244.1.27
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-6dd9c79496-vzwbx
            namespace: shop
            uid: f08cf90a-02c4-4a82-a253-4b770bad64e7
        - ip: 10.244.1.29
          nodeName: node-2
          targetRef:
            kind: Pod
            name: web-6dd9c79496-k87sw
            namespace: shop
            uid: 84b70926-09a2-42e9-93b3-d40b1a4ff902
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
        Addresses:          10.244.1.27,10.244.1.29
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
                          /   web:80 (10.244.1.27:8080,10.244.1.29:8080)
      Annotations:        <none>
      Events:             <none>
  - command: kubectl get node node-2 -o yaml
    output: |-
      apiVersion: v1
      kind: Node
      metadata:
        creationTimestamp: "2027-01-01T03:19:45Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "989"
        uid: b93d699f-48bd-4952-bd8e-7b51634b1778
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:45 +0000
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
        Namespace                   Name                     CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                     ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-cpz7j    400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     31s
        shop                        web-6dd9c79496-k87sw     400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     31s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests    Limits
        --------           --------    ------
        cpu                800m (20%)  0 (0%)
        memory             512Mi (6%)  1Gi (12%)
        ephemeral-storage  0 (0%)      0 (0%)
      Events:              <none>
  - command: kubectl rollout status deployment/cart -n shop --watch=false
    output: deployment "cart" successfully rolled out
  - command: kubectl rollout status deployment/web -n shop --watch=false
    output: deployment "web" successfully rolled out
  - command: kubectl logs cart-6c4b67cff4-cpz7j -n shop
    output: |-
      2027-01-01T03:24:40Z INFO starting cart 2.8.0
      2027-01-01T03:24:41Z INFO listening on :8080
      2027-01-01T03:24:42Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:43Z INFO POST /cart 200 18ms
      2027-01-01T03:24:44Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:45Z INFO POST /cart 200 18ms
      2027-01-01T03:24:46Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:47Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-cpz7j -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-cpz7j" not found'
  - command: kubectl logs cart-6c4b67cff4-xkrm7 -n shop
    output: |-
      2027-01-01T03:24:40Z INFO starting cart 2.8.0
      2027-01-01T03:24:41Z INFO listening on :8080
      2027-01-01T03:24:42Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:43Z INFO POST /cart 200 18ms
      2027-01-01T03:24:44Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:45Z INFO POST /cart 200 18ms
      2027-01-01T03:24:46Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:47Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-766db8d4b5-svpzr -n shop
    output: |-
      2027-01-01T03:24:39Z INFO starting payments 1.15.0
      2027-01-01T03:24:40Z INFO loading the fraud rules into memory
      2027-01-01T03:24:41Z INFO listening on :8080
      2027-01-01T03:24:42Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:43Z INFO POST /payments 200 18ms
      2027-01-01T03:24:44Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:45Z INFO POST /payments 200 18ms
      2027-01-01T03:24:46Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:47Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-766db8d4b5-tb7n6 -n shop
    output: |-
      2027-01-01T03:24:39Z INFO starting payments 1.15.0
      2027-01-01T03:24:40Z INFO loading the fraud rules into memory
      2027-01-01T03:24:41Z INFO listening on :8080
      2027-01-01T03:24:42Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:43Z INFO POST /payments 200 18ms
      2027-01-01T03:24:44Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:45Z INFO POST /payments 200 18ms
      2027-01-01T03:24:46Z INFO GET /healthz 200 1ms
      2027-01-01T03:24:47Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-k87sw -n shop
    output: |-
      2027-01-01T03:24:37Z INFO starting web 5.1.1
      2027-01-01T03:24:38Z INFO listening on :8080
      2027-01-01T03:24:39Z INFO GET / 200 12ms
      2027-01-01T03:24:40Z INFO GET /cart 200 41ms
      2027-01-01T03:24:41Z INFO GET /checkout 200 41ms
      2027-01-01T03:24:42Z INFO GET / 200 12ms
      2027-01-01T03:24:43Z INFO GET /cart 200 41ms
      2027-01-01T03:24:44Z INFO GET /checkout 200 41ms
      2027-01-01T03:24:45Z INFO GET / 200 12ms
      2027-01-01T03:24:46Z INFO GET /cart 200 41ms
      2027-01-01T03:24:47Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-k87sw -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-k87sw" not found'
  - command: kubectl logs web-6dd9c79496-vzwbx -n shop
    output: |-
      2027-01-01T03:24:37Z INFO starting web 5.1.1
      2027-01-01T03:24:38Z INFO listening on :8080
      2027-01-01T03:24:39Z INFO GET / 200 12ms
      2027-01-01T03:24:40Z INFO GET /cart 200 41ms
      2027-01-01T03:24:41Z INFO GET /checkout 200 41ms
      2027-01-01T03:24:42Z INFO GET / 200 12ms
      2027-01-01T03:24:43Z INFO GET /cart 200 41ms
      2027-01-01T03:24:44Z INFO GET /checkout 200 41ms
      2027-01-01T03:24:45Z INFO GET / 200 12ms
      2027-01-01T03:24:46Z INFO GET /cart 200 41ms
      2027-01-01T03:24:47Z INFO GET /checkout 200 41ms
