format: 1
name: payments-restarting
title: Payments keeps restarting
level: beginner
briefing: 'You are on call for an online shop. It runs on Kubernetes, in the namespace shop: web serves the pages, and
  calls cart and payments. You have kubectl.'
alert:
  name: KubePodCrashLooping
  service: payments
  priority: P1
  summary: Pods of payments in the namespace shop are restarting again and again.
events:
- after_seconds: 60
  kind: complaint
  text: 'A customer writes: paying gives an error page, three times in a row.'
- after_seconds: 120
  kind: red_herring
  text: The card provider has announced maintenance for tonight.
- after_seconds: 240
  kind: update_request
  text: Support asks what to tell customers, and when they will next hear from you.
- after_seconds: 360
  kind: alert
  text: 'HighErrorRate: a third of the requests to web are failing.'
- after_seconds: 720
  kind: update_request
  text: 'The duty manager asks for an update: what is known, and what is being done?'
hints:
- text: List the pods, and describe one that is not ready.
  cost: 5
- text: Its last state says why it ended. Then compare the Deployment's last two revisions.
- text: The container is killed for lack of memory. Give it back the limit that it had.
  cost: 20
answer:
  culprit: The memory limit of Deployment payments
  spellings:
  - memory limit
  - payments memory
  - OOMKilled
  - OOM
  - out of memory
  - 128Mi
  category: memory
  explanation: A sizing review cut the memory limit of payments from 512Mi to 128Mi. The service needs more than that
    to start, so the kernel kills it each time (OOMKilled, exit code 137). Its log just stops, since a process gets no
    warning of that kill. Restarts and more replicas meet the same limit.
good_path:
- kubectl get pods
- kubectl describe pods -l app=payments
- kubectl rollout history deployment/payments
- kubectl rollout undo deployment/payments
- kubectl get pods
staged: 'Recorded from a real Kubernetes control plane, on which each action was really applied. No container ran: the
  nodes'' and containers'' statuses, the kubelet''s events and every log line were staged by rules in the recorder. Objects
  are minutes old, as the lab was. The story, its alerts and its hints are model-written.'
actions:
- name: restore-limit
  verdict: right
  why: With its earlier limit, the container has the memory that it needs to start.
  commands:
  - kubectl set resources deployment/payments --limits=memory=512Mi --requests=memory=256Mi -n shop
  - kubectl set resources deployment/payments --limits=memory=384Mi..4Gi --requests=memory=64Mi..3Gi -n shop
  - kubectl set resources deployment/payments --limits=memory=384Mi..4Gi -n shop
  moves:
  - before: opening
    after: after-restore-limit
    output: deployment.apps/payments resource requirements updated
  - before: after-small-raise
    after: after-small-raise-and-restore-limit
    output: deployment.apps/payments resource requirements updated
  - before: after-restart-payments
    after: after-restart-payments-and-restore-limit
    output: deployment.apps/payments resource requirements updated
  - before: after-scale-payments
    after: after-scale-payments-and-restore-limit
    output: deployment.apps/payments resource requirements updated
- name: small-raise
  verdict: useless
  why: The limit is higher, but still less than the service needs. The earlier revision showed a value that was known
    to work.
  commands:
  - kubectl set resources deployment/payments --limits=memory=256Mi -n shop
  - kubectl set resources deployment/payments --limits=memory=129Mi..300Mi -n shop
  - kubectl set resources deployment/payments --limits=memory=129Mi..300Mi --requests=memory=64Mi..300Mi -n shop
  moves:
  - before: opening
    after: after-small-raise
    output: deployment.apps/payments resource requirements updated
- name: restart-payments
  verdict: useless
  why: New pods get the same limit, and are killed in the same way.
  commands:
  - kubectl rollout restart deployment/payments -n shop
  - kubectl delete pods -l app=payments -n shop
  moves:
  - before: opening
    after: after-restart-payments
    output: deployment.apps/payments restarted
- name: scale-payments
  verdict: useless
  why: Each new replica has the same limit. The fault is in every pod, and not in their number.
  commands:
  - kubectl scale deployment/payments --replicas=3 -n shop
  - kubectl scale deployment/payments --replicas=3..20 -n shop
  moves:
  - before: opening
    after: after-scale-payments
    output: deployment.apps/payments scaled
- name: stop-web
  verdict: harmful
  why: It took down the pages that still worked, and did nothing for payments.
  commands:
  - kubectl scale deployment/web --replicas=0 -n shop
  moves:
  - before: opening
    after: after-stop-web
    output: deployment.apps/web scaled
states:
- name: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS      AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running            0             81s
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running            0             81s
      shop        pod/payments-559984bffd-gxlf8   0/1     CrashLoopBackOff   4 (39s ago)   34s
      shop        pod/payments-559984bffd-vk8wp   0/1     CrashLoopBackOff   4 (38s ago)   34s
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running            0             63s
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running            0             64s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           94s
      shop        deployment.apps/payments   0/2     2            0           112s
      shop        deployment.apps/web        2/2     2            2           71s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       94s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       81s
      shop        replicaset.apps/payments-54c9764458   0         0         0       104s
      shop        replicaset.apps/payments-559984bffd   2         2         0       35s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       112s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       71s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       64s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   2m5s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    94s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    112s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    71s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     93s
      shop        endpoints/payments                                       112s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   71s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9     94s
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.14,10.244.1.15   113s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   72s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      115s

      NAMESPACE   NAME             STATUS   ROLES           AGE    VERSION
                  node/control-1   Ready    control-plane   116s   v1.34.3
                  node/node-1      Ready    <none>          116s   v1.34.3
                  node/node-2      Ready    <none>          116s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS      AGE   IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running            0             81s   10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running            0             81s   10.244.1.9    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-559984bffd-gxlf8   0/1     CrashLoopBackOff   4 (39s ago)   34s   10.244.1.14   node-1   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/payments-559984bffd-vk8wp   0/1     CrashLoopBackOff   4 (38s ago)   34s   10.244.1.15   node-2   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running            0             63s   10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running            0             64s   10.244.1.12   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE    CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           94s    app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/2     2            0           112s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           71s    app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE    CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       94s    app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       81s    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       104s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   2         2         0       35s    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       112s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       71s    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       64s    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE    SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   2m5s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    94s    app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    112s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    71s    app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE    LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     93s    endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments                                       112s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   71s    endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE    LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9     93s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.14,10.244.1.15   112s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   71s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE    LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      115s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE    VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   116s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          116s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          116s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        32s         Normal    Scheduled           pod/payments-559984bffd-gxlf8    Successfully assigned shop/payments-559984bffd-gxlf8 to node-1
      shop        32s         Normal    Scheduled           pod/payments-559984bffd-vk8wp    Successfully assigned shop/payments-559984bffd-vk8wp to node-2
      shop        35s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-5zw22
      shop        35s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-jc6pg
      shop        35s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        34s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        33s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gxlf8
      shop        33s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-vk8wp
      shop        30s         Warning   BackOff             pod/payments-559984bffd-gxlf8    Back-off restarting failed container app in pod payments-559984bffd-gxlf8
      shop        29s         Warning   BackOff             pod/payments-559984bffd-vk8wp    Back-off restarting failed container app in pod payments-559984bffd-vk8wp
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
        resourceVersion: "352"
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
  - command: kubectl get pod cart-6c4b67cff4-7mxhj -n shop -o yaml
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
        name: cart-6c4b67cff4-7mxhj
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 4dc74be2-d8f8-4f3d-949a-9dbc9e15429a
        resourceVersion: "355"
        uid: 1d4aaf07-a499-4a7b-afd1-675ce65206b0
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
            name: kube-api-access-p6qq9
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
        - name: kube-api-access-p6qq9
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
          lastTransitionTime: "2027-01-01T03:00:28Z"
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
        podIP: 10.244.1.9
        podIPs:
        - ip: 10.244.1.9
        qosClass: Burstable
        startTime: "2027-01-01T03:00:31Z"
  - command: kubectl describe pod cart-6c4b67cff4-7mxhj -n shop
    output: |-
      Name:             cart-6c4b67cff4-7mxhj
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:00:31 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-p6qq9 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-p6qq9:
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
  - command: kubectl get pod payments-559984bffd-gxlf8 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:01:15Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-gxlf8
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: 231c0ac9-48b1-4bb5-b8ff-916d5d5cfc23
        resourceVersion: "543"
        uid: c9cf268e-44eb-4ee5-8334-571ad169def6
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
              memory: 128Mi
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-rfp87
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
        - name: kube-api-access-rfp87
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
          status: "False"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "False"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:01:15Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:01:10Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:01:04Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.14
        podIPs:
        - ip: 10.244.1.14
        qosClass: Burstable
        startTime: "2027-01-01T03:01:18Z"
  - command: kubectl describe pod payments-559984bffd-gxlf8 -n shop
    output: |-
      Name:             payments-559984bffd-gxlf8
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:01:18 +0000
      Labels:           app=payments
                        pod-template-hash=559984bffd
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.14
      IPs:
        IP:           10.244.1.14
      Controlled By:  ReplicaSet/payments-559984bffd
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Waiting
            Reason:       CrashLoopBackOff
          Last State:     Terminated
            Reason:       OOMKilled
            Exit Code:    137
            Started:      Fri, 01 Jan 2027 03:01:04 +0000
            Finished:     Fri, 01 Jan 2027 03:01:10 +0000
          Ready:          False
          Restart Count:  4
          Limits:
            memory:  128Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-rfp87 (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-rfp87:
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
        Type     Reason     Age                From               Message
        ----     ------     ----               ----               -------
        Normal   Scheduled  35s                default-scheduler  Successfully assigned shop/payments-559984bffd-gxlf8 to node-1
        Warning  BackOff    33s (x5 over 83s)  kubelet            Back-off restarting failed container app in pod payments-559984bffd-gxlf8
  - command: kubectl get pod payments-559984bffd-vk8wp -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:01:15Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-vk8wp
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: 231c0ac9-48b1-4bb5-b8ff-916d5d5cfc23
        resourceVersion: "547"
        uid: 15d51acd-b982-4e05-8cf6-7572345ab145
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
              memory: 128Mi
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-v9gk2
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
        - name: kube-api-access-v9gk2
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
          status: "False"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "False"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:01:15Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:01:11Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:01:05Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.15
        podIPs:
        - ip: 10.244.1.15
        qosClass: Burstable
        startTime: "2027-01-01T03:01:19Z"
  - command: kubectl describe pod payments-559984bffd-vk8wp -n shop
    output: |-
      Name:             payments-559984bffd-vk8wp
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:01:19 +0000
      Labels:           app=payments
                        pod-template-hash=559984bffd
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.15
      IPs:
        IP:           10.244.1.15
      Controlled By:  ReplicaSet/payments-559984bffd
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Waiting
            Reason:       CrashLoopBackOff
          Last State:     Terminated
            Reason:       OOMKilled
            Exit Code:    137
            Started:      Fri, 01 Jan 2027 03:01:05 +0000
            Finished:     Fri, 01 Jan 2027 03:01:11 +0000
          Ready:          False
          Restart Count:  4
          Limits:
            memory:  128Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-v9gk2 (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-v9gk2:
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
        Type     Reason     Age                From               Message
        ----     ------     ----               ----               -------
        Normal   Scheduled  35s                default-scheduler  Successfully assigned shop/payments-559984bffd-vk8wp to node-2
        Warning  BackOff    32s (x5 over 82s)  kubelet            Back-off restarting failed container app in pod payments-559984bffd-vk8wp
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
        resourceVersion: "432"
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
  - command: kubectl get pod web-6dd9c79496-wnwg9 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:00:45Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-wnwg9
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 2e0aa2e7-debe-4b3d-82d2-f673a7f91801
        resourceVersion: "407"
        uid: d25f0dfe-89c3-4c48-866f-d0d917b8c786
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
            name: kube-api-access-s4sln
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
        - name: kube-api-access-s4sln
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
              startedAt: "2027-01-01T03:00:46Z"
        phase: Running
        podIP: 10.244.1.12
        podIPs:
        - ip: 10.244.1.12
        qosClass: Burstable
        startTime: "2027-01-01T03:00:46Z"
  - command: kubectl describe pod web-6dd9c79496-wnwg9 -n shop
    output: |-
      Name:             web-6dd9c79496-wnwg9
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:00:46 +0000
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
            Started:      Fri, 01 Jan 2027 03:00:46 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-s4sln (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-s4sln:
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
        resourceVersion: "360"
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
        - lastTransitionTime: "2027-01-01T03:00:31Z"
          lastUpdateTime: "2027-01-01T03:00:31Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:00:15Z"
          lastUpdateTime: "2027-01-01T03:00:31Z"
          message: ReplicaSet "cart-6c4b67cff4" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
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
        Available      True    MinimumReplicasAvailable
        Progressing    True    NewReplicaSetAvailable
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
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 5
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "542"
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
                  memory: 128Mi
                requests:
                  cpu: 1500m
                  memory: 128Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        conditions:
        - lastTransitionTime: "2027-01-01T03:01:15Z"
          lastUpdateTime: "2027-01-01T03:01:15Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T02:59:57Z"
          lastUpdateTime: "2027-01-01T03:01:16Z"
          message: ReplicaSet "payments-559984bffd" is progressing.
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
                          kubernetes.io/change-cause: apply the quarter's sizing review
      Selector:           app=payments
      Replicas:           2 desired | 2 updated | 2 total | 0 available | 2 unavailable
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
            memory:  128Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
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
      NewReplicaSet:   payments-559984bffd (2/2 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  38s   deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  37s   deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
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
        resourceVersion: "447"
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
        - lastTransitionTime: "2027-01-01T03:00:40Z"
          lastUpdateTime: "2027-01-01T03:00:40Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:00:38Z"
          lastUpdateTime: "2027-01-01T03:00:48Z"
          message: ReplicaSet "web-6dd9c79496" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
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
        Available      True    MinimumReplicasAvailable
        Progressing    True    NewReplicaSetAvailable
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
        resourceVersion: "333"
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
        resourceVersion: "358"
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
        resourceVersion: "524"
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
        Normal  SuccessfulDelete  39s   replicaset-controller  Deleted pod: payments-54c9764458-5zw22
        Normal  SuccessfulDelete  39s   replicaset-controller  Deleted pod: payments-54c9764458-jc6pg
  - command: kubectl get replicaset payments-559984bffd -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:01:14Z"
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "541"
        uid: 231c0ac9-48b1-4bb5-b8ff-916d5d5cfc23
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 559984bffd
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 559984bffd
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
                  memory: 128Mi
                requests:
                  cpu: 1500m
                  memory: 128Mi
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
  - command: kubectl describe replicaset payments-559984bffd -n shop
    output: |-
      Name:           payments-559984bffd
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=559984bffd
      Labels:         app=payments
                      pod-template-hash=559984bffd
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: apply the quarter's sizing review
      Controlled By:  Deployment/payments
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=payments
                 pod-template-hash=559984bffd
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  128Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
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
        Normal  SuccessfulCreate  37s   replicaset-controller  Created pod: payments-559984bffd-gxlf8
        Normal  SuccessfulCreate  37s   replicaset-controller  Created pod: payments-559984bffd-vk8wp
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
        resourceVersion: "433"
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
      Events:               <none>
  - command: kubectl get service cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2027-01-01T03:00:15Z"
        name: cart
        namespace: shop
        resourceVersion: "296"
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
      Endpoints:                10.244.1.8:8080,10.244.1.9:8080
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
      Endpoints:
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
      Endpoints:                10.244.1.12:8080,10.244.1.13:8080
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
        resourceVersion: "357"
        uid: fb9becd5-3b89-42b0-9fe5-3896e31aaade
      subsets:
      - addresses:
        - ip: 10.244.1.8
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-7c6zk
            namespace: shop
            uid: 9ce0dfb6-65f1-4fa2-a65a-3b469ff5191f
        - ip: 10.244.1.9
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-7mxhj
            namespace: shop
            uid: 1d4aaf07-a499-4a7b-afd1-675ce65206b0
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
        Addresses:          10.244.1.8,10.244.1.9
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
        resourceVersion: "550"
        uid: 59a1b064-8c20-4d04-961a-b19f015fe4a6
      subsets:
      - notReadyAddresses:
        - ip: 10.244.1.14
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-559984bffd-gxlf8
            namespace: shop
            uid: c9cf268e-44eb-4ee5-8334-571ad169def6
        - ip: 10.244.1.15
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-559984bffd-vk8wp
            namespace: shop
            uid: 15d51acd-b982-4e05-8cf6-7572345ab145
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
        Addresses:          <none>
        NotReadyAddresses:  10.244.1.14,10.244.1.15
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
        resourceVersion: "440"
        uid: d9705832-e229-4209-80e0-075d2d6b987b
      subsets:
      - addresses:
        - ip: 10.244.1.12
          nodeName: node-2
          targetRef:
            kind: Pod
            name: web-6dd9c79496-wnwg9
            namespace: shop
            uid: d25f0dfe-89c3-4c48-866f-d0d917b8c786
        - ip: 10.244.1.13
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-6dd9c79496-tgkkx
            namespace: shop
            uid: 8bfebae1-9dcc-4000-b8c0-a47b50141a61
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
        Addresses:          10.244.1.12,10.244.1.13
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
                          /   web:80 (10.244.1.12:8080,10.244.1.13:8080)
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7c6zk        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     88s
        shop                        payments-559984bffd-gxlf8    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     41s
        shop                        web-6dd9c79496-tgkkx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     70s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             640Mi (7%)   1152Mi (14%)
        ephemeral-storage  0 (0%)       0 (0%)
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
        resourceVersion: "208"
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7mxhj        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     88s
        shop                        payments-559984bffd-vk8wp    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     41s
        shop                        web-6dd9c79496-wnwg9         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     71s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             640Mi (7%)   1152Mi (14%)
        ephemeral-storage  0 (0%)       0 (0%)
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
      3         apply the quarter's sizing review
  - command: kubectl rollout status deployment/payments -n shop --watch=false
    output: 'Waiting for deployment "payments" rollout to finish: 0 of 2 updated replicas are available...'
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
              pod-template-hash=559984bffd
        Annotations:  kubernetes.io/change-cause: apply the quarter's sizing review
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:   128Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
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
      2027-01-01T03:01:49Z INFO starting cart 2.8.0
      2027-01-01T03:01:50Z INFO listening on :8080
      2027-01-01T03:01:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:01:52Z INFO POST /cart 200 18ms
      2027-01-01T03:01:53Z INFO GET /healthz 200 1ms
      2027-01-01T03:01:54Z INFO POST /cart 200 18ms
      2027-01-01T03:01:55Z INFO GET /healthz 200 1ms
      2027-01-01T03:01:56Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-7c6zk -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-7c6zk" not found'
  - command: kubectl logs cart-6c4b67cff4-7mxhj -n shop
    output: |-
      2027-01-01T03:01:49Z INFO starting cart 2.8.0
      2027-01-01T03:01:50Z INFO listening on :8080
      2027-01-01T03:01:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:01:52Z INFO POST /cart 200 18ms
      2027-01-01T03:01:53Z INFO GET /healthz 200 1ms
      2027-01-01T03:01:54Z INFO POST /cart 200 18ms
      2027-01-01T03:01:55Z INFO GET /healthz 200 1ms
      2027-01-01T03:01:56Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-7mxhj -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-7mxhj" not found'
  - command: kubectl logs payments-559984bffd-gxlf8 -n shop
    output: |-
      2027-01-01T03:01:55Z INFO starting payments 1.14.2
      2027-01-01T03:01:56Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-gxlf8 -n shop --previous
    output: |-
      2027-01-01T03:01:55Z INFO starting payments 1.14.2
      2027-01-01T03:01:56Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-vk8wp -n shop
    output: |-
      2027-01-01T03:01:55Z INFO starting payments 1.14.2
      2027-01-01T03:01:56Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-vk8wp -n shop --previous
    output: |-
      2027-01-01T03:01:55Z INFO starting payments 1.14.2
      2027-01-01T03:01:56Z INFO loading the fraud rules into memory
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:01:46Z INFO starting web 5.1.1
      2027-01-01T03:01:47Z INFO listening on :8080
      2027-01-01T03:01:48Z INFO GET / 200 12ms
      2027-01-01T03:01:49Z INFO GET /cart 200 41ms
      2027-01-01T03:01:50Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:01:51Z INFO GET / 200 12ms
      2027-01-01T03:01:52Z INFO GET /cart 200 41ms
      2027-01-01T03:01:53Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:01:54Z INFO GET / 200 12ms
      2027-01-01T03:01:55Z INFO GET /cart 200 41ms
      2027-01-01T03:01:56Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-tgkkx" not found'
  - command: kubectl logs web-6dd9c79496-wnwg9 -n shop
    output: |-
      2027-01-01T03:01:46Z INFO starting web 5.1.1
      2027-01-01T03:01:47Z INFO listening on :8080
      2027-01-01T03:01:48Z INFO GET / 200 12ms
      2027-01-01T03:01:49Z INFO GET /cart 200 41ms
      2027-01-01T03:01:50Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:01:51Z INFO GET / 200 12ms
      2027-01-01T03:01:52Z INFO GET /cart 200 41ms
      2027-01-01T03:01:53Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:01:54Z INFO GET / 200 12ms
      2027-01-01T03:01:55Z INFO GET /cart 200 41ms
      2027-01-01T03:01:56Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl logs web-6dd9c79496-wnwg9 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-wnwg9" not found'
- name: after-restore-limit
  based_on: opening
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          2m8s
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          2m8s
      shop        pod/payments-54c9764458-56n66   1/1     Running   0          30s
      shop        pod/payments-54c9764458-kv68m   1/1     Running   0          29s
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          110s
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running   0          111s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           2m22s
      shop        deployment.apps/payments   2/2     2            2           2m40s
      shop        deployment.apps/web        2/2     2            2           119s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       2m22s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       2m9s
      shop        replicaset.apps/payments-54c9764458   2         2         2       2m32s
      shop        replicaset.apps/payments-559984bffd   0         0         0       83s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       2m40s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       119s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       112s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   2m53s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    2m22s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    2m40s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    119s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     2m22s
      shop        endpoints/payments   10.244.1.16:8080,10.244.1.17:8080   2m41s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   2m

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9     2m22s
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.16,10.244.1.17   2m41s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   2m

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      2m43s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   2m44s   v1.34.3
                  node/node-1      Ready    <none>          2m44s   v1.34.3
                  node/node-2      Ready    <none>          2m44s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE    IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          2m6s   10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          2m6s   10.244.1.9    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-56n66   1/1     Running   0          28s    10.244.1.16   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-kv68m   1/1     Running   0          27s    10.244.1.17   node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          108s   10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running   0          109s   10.244.1.12   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           2m20s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           2m38s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           117s    app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       2m20s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       2m7s    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       2m30s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   0         0         0       81s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       2m38s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       117s    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       110s    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   2m51s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    2m20s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    2m38s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    117s    app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     2m19s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.16:8080,10.244.1.17:8080   2m38s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   117s    endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9     2m19s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.16,10.244.1.17   2m38s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   117s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      2m40s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   2m42s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          2m42s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          2m42s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        78s         Normal    Scheduled           pod/payments-559984bffd-gxlf8    Successfully assigned shop/payments-559984bffd-gxlf8 to node-1
      shop        24s         Normal    Scheduled           pod/payments-54c9764458-kv68m    Successfully assigned shop/payments-54c9764458-kv68m to node-2
      shop        26s         Normal    Scheduled           pod/payments-54c9764458-56n66    Successfully assigned shop/payments-54c9764458-56n66 to node-1
      shop        78s         Normal    Scheduled           pod/payments-559984bffd-vk8wp    Successfully assigned shop/payments-559984bffd-vk8wp to node-2
      shop        80s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-jc6pg
      shop        80s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        80s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-5zw22
      shop        79s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        78s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gxlf8
      shop        78s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-vk8wp
      shop        75s         Warning   BackOff             pod/payments-559984bffd-gxlf8    Back-off restarting failed container app in pod payments-559984bffd-gxlf8
      shop        74s         Warning   BackOff             pod/payments-559984bffd-vk8wp    Back-off restarting failed container app in pod payments-559984bffd-vk8wp
      shop        30s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 2 to 0
      shop        29s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-vk8wp
      shop        29s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-gxlf8
      shop        27s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-54c9764458 from 0 to 2
      shop        26s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-56n66
      shop        25s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-kv68m
  - command: kubectl get pod payments-54c9764458-56n66 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:02:06Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-56n66
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 133b63e3-d582-4306-94e3-3ba9f12f405d
        resourceVersion: "584"
        uid: 5fe86374-ef4d-48cd-86c3-8fcd80fee089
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
            name: kube-api-access-ltsmf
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
        - name: kube-api-access-ltsmf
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
          lastTransitionTime: "2027-01-01T03:02:07Z"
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
              startedAt: "2027-01-01T03:02:08Z"
        phase: Running
        podIP: 10.244.1.16
        podIPs:
        - ip: 10.244.1.16
        qosClass: Burstable
        startTime: "2027-01-01T03:02:08Z"
  - command: kubectl describe pod payments-54c9764458-56n66 -n shop
    output: |-
      Name:             payments-54c9764458-56n66
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:02:08 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.16
      IPs:
        IP:           10.244.1.16
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:02:08 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-ltsmf (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-ltsmf:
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
        Normal  Scheduled  33s   default-scheduler  Successfully assigned shop/payments-54c9764458-56n66 to node-1
  - command: kubectl get pod payments-54c9764458-kv68m -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:02:07Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-kv68m
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 133b63e3-d582-4306-94e3-3ba9f12f405d
        resourceVersion: "594"
        uid: 0bb8fd5f-b58a-4ce1-be18-c00513bd7dd9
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
            name: kube-api-access-zcpgb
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
        - name: kube-api-access-zcpgb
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
          lastTransitionTime: "2027-01-01T03:02:08Z"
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
              startedAt: "2027-01-01T03:02:11Z"
        phase: Running
        podIP: 10.244.1.17
        podIPs:
        - ip: 10.244.1.17
        qosClass: Burstable
        startTime: "2027-01-01T03:02:11Z"
  - command: kubectl describe pod payments-54c9764458-kv68m -n shop
    output: |-
      Name:             payments-54c9764458-kv68m
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:02:11 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.17
      IPs:
        IP:           10.244.1.17
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:02:11 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-zcpgb (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-zcpgb:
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
        Normal  Scheduled  31s   default-scheduler  Successfully assigned shop/payments-54c9764458-kv68m to node-2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "598"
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
        - lastTransitionTime: "2027-01-01T03:02:11Z"
          lastUpdateTime: "2027-01-01T03:02:11Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T02:59:57Z"
          lastUpdateTime: "2027-01-01T03:02:11Z"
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
                          kubernetes.io/change-cause: apply the quarter's sizing review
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
      OldReplicaSets:  payments-654f786ddf (0/0 replicas created), payments-559984bffd (0/0 replicas created)
      NewReplicaSet:   payments-54c9764458 (2/2 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  89s   deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  88s   deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  39s   deployment-controller  Scaled down replica set payments-559984bffd from 2 to 0
        Normal  ScalingReplicaSet  36s   deployment-controller  Scaled up replica set payments-54c9764458 from 0 to 2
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
          kubernetes.io/change-cause: apply the quarter's sizing review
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
        resourceVersion: "596"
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
                      kubernetes.io/change-cause: apply the quarter's sizing review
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
        Normal  SuccessfulDelete  90s   replicaset-controller  Deleted pod: payments-54c9764458-5zw22
        Normal  SuccessfulDelete  90s   replicaset-controller  Deleted pod: payments-54c9764458-jc6pg
        Normal  SuccessfulCreate  36s   replicaset-controller  Created pod: payments-54c9764458-56n66
        Normal  SuccessfulCreate  35s   replicaset-controller  Created pod: payments-54c9764458-kv68m
  - command: kubectl get replicaset payments-559984bffd -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:01:14Z"
        generation: 2
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "571"
        uid: 231c0ac9-48b1-4bb5-b8ff-916d5d5cfc23
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 559984bffd
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 559984bffd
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
                  memory: 128Mi
                requests:
                  cpu: 1500m
                  memory: 128Mi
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
  - command: kubectl describe replicaset payments-559984bffd -n shop
    output: |-
      Name:           payments-559984bffd
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=559984bffd
      Labels:         app=payments
                      pod-template-hash=559984bffd
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: apply the quarter's sizing review
      Controlled By:  Deployment/payments
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=payments
                 pod-template-hash=559984bffd
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  128Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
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
        Normal  SuccessfulCreate  88s   replicaset-controller  Created pod: payments-559984bffd-gxlf8
        Normal  SuccessfulCreate  88s   replicaset-controller  Created pod: payments-559984bffd-vk8wp
        Normal  SuccessfulDelete  39s   replicaset-controller  Deleted pod: payments-559984bffd-vk8wp
        Normal  SuccessfulDelete  39s   replicaset-controller  Deleted pod: payments-559984bffd-gxlf8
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
        creationTimestamp: "2027-01-01T02:59:57Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "597"
        uid: 59a1b064-8c20-4d04-961a-b19f015fe4a6
      subsets:
      - addresses:
        - ip: 10.244.1.16
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-56n66
            namespace: shop
            uid: 5fe86374-ef4d-48cd-86c3-8fcd80fee089
        - ip: 10.244.1.17
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-54c9764458-kv68m
            namespace: shop
            uid: 0bb8fd5f-b58a-4ce1-be18-c00513bd7dd9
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7c6zk        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     2m19s
        shop                        payments-54c9764458-56n66    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     41s
        shop                        web-6dd9c79496-tgkkx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     2m1s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             768Mi (9%)   1536Mi (18%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7mxhj        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     2m20s
        shop                        payments-54c9764458-kv68m    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     41s
        shop                        web-6dd9c79496-wnwg9         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     2m3s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             768Mi (9%)   1536Mi (18%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl rollout history deployment/payments -n shop
    output: |-
      deployment.apps/payments
      REVISION  CHANGE-CAUSE
      1         release 1.14.1
      3         apply the quarter's sizing review
      4         apply the quarter's sizing review
  - command: kubectl rollout status deployment/payments -n shop --watch=false
    output: deployment "payments" successfully rolled out
  - command: kubectl rollout history deployment/payments -n shop --revision=4
    output: |-
      deployment.apps/payments with revision #4
      Pod Template:
        Labels:       app=payments
              pod-template-hash=54c9764458
        Annotations:  kubernetes.io/change-cause: apply the quarter's sizing review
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
      2027-01-01T03:02:41Z INFO starting cart 2.8.0
      2027-01-01T03:02:42Z INFO listening on :8080
      2027-01-01T03:02:43Z INFO GET /healthz 200 1ms
      2027-01-01T03:02:44Z INFO POST /cart 200 18ms
      2027-01-01T03:02:45Z INFO GET /healthz 200 1ms
      2027-01-01T03:02:46Z INFO POST /cart 200 18ms
      2027-01-01T03:02:47Z INFO GET /healthz 200 1ms
      2027-01-01T03:02:48Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-7mxhj -n shop
    output: |-
      2027-01-01T03:02:41Z INFO starting cart 2.8.0
      2027-01-01T03:02:42Z INFO listening on :8080
      2027-01-01T03:02:43Z INFO GET /healthz 200 1ms
      2027-01-01T03:02:44Z INFO POST /cart 200 18ms
      2027-01-01T03:02:45Z INFO GET /healthz 200 1ms
      2027-01-01T03:02:46Z INFO POST /cart 200 18ms
      2027-01-01T03:02:47Z INFO GET /healthz 200 1ms
      2027-01-01T03:02:48Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-56n66 -n shop
    output: |-
      2027-01-01T03:02:40Z INFO starting payments 1.14.2
      2027-01-01T03:02:41Z INFO loading the fraud rules into memory
      2027-01-01T03:02:42Z INFO listening on :8080
      2027-01-01T03:02:43Z INFO GET /healthz 200 1ms
      2027-01-01T03:02:44Z INFO POST /payments 200 18ms
      2027-01-01T03:02:45Z INFO GET /healthz 200 1ms
      2027-01-01T03:02:46Z INFO POST /payments 200 18ms
      2027-01-01T03:02:47Z INFO GET /healthz 200 1ms
      2027-01-01T03:02:48Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-56n66 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-56n66" not
      found'
  - command: kubectl logs payments-54c9764458-kv68m -n shop
    output: |-
      2027-01-01T03:02:40Z INFO starting payments 1.14.2
      2027-01-01T03:02:41Z INFO loading the fraud rules into memory
      2027-01-01T03:02:42Z INFO listening on :8080
      2027-01-01T03:02:43Z INFO GET /healthz 200 1ms
      2027-01-01T03:02:44Z INFO POST /payments 200 18ms
      2027-01-01T03:02:45Z INFO GET /healthz 200 1ms
      2027-01-01T03:02:46Z INFO POST /payments 200 18ms
      2027-01-01T03:02:47Z INFO GET /healthz 200 1ms
      2027-01-01T03:02:48Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-kv68m -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-kv68m" not
      found'
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:02:38Z INFO starting web 5.1.1
      2027-01-01T03:02:39Z INFO listening on :8080
      2027-01-01T03:02:40Z INFO GET / 200 12ms
      2027-01-01T03:02:41Z INFO GET /cart 200 41ms
      2027-01-01T03:02:42Z INFO GET /checkout 200 41ms
      2027-01-01T03:02:43Z INFO GET / 200 12ms
      2027-01-01T03:02:44Z INFO GET /cart 200 41ms
      2027-01-01T03:02:45Z INFO GET /checkout 200 41ms
      2027-01-01T03:02:46Z INFO GET / 200 12ms
      2027-01-01T03:02:47Z INFO GET /cart 200 41ms
      2027-01-01T03:02:48Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-wnwg9 -n shop
    output: |-
      2027-01-01T03:02:38Z INFO starting web 5.1.1
      2027-01-01T03:02:39Z INFO listening on :8080
      2027-01-01T03:02:40Z INFO GET / 200 12ms
      2027-01-01T03:02:41Z INFO GET /cart 200 41ms
      2027-01-01T03:02:42Z INFO GET /checkout 200 41ms
      2027-01-01T03:02:43Z INFO GET / 200 12ms
      2027-01-01T03:02:44Z INFO GET /cart 200 41ms
      2027-01-01T03:02:45Z INFO GET /checkout 200 41ms
      2027-01-01T03:02:46Z INFO GET / 200 12ms
      2027-01-01T03:02:47Z INFO GET /cart 200 41ms
      2027-01-01T03:02:48Z INFO GET /checkout 200 41ms
- name: after-small-raise
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS      AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running            0             3m6s
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running            0             3m6s
      shop        pod/payments-77f89475fb-45k9d   0/1     CrashLoopBackOff   4 (28s ago)   21s
      shop        pod/payments-77f89475fb-sl22w   0/1     CrashLoopBackOff   4 (27s ago)   21s
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running            0             2m48s
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running            0             2m49s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           3m19s
      shop        deployment.apps/payments   0/2     2            0           3m37s
      shop        deployment.apps/web        2/2     2            2           2m56s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       3m19s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       3m6s
      shop        replicaset.apps/payments-54c9764458   0         0         0       3m29s
      shop        replicaset.apps/payments-559984bffd   0         0         0       2m20s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       3m37s
      shop        replicaset.apps/payments-77f89475fb   2         2         0       22s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       2m56s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       2m49s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   3m50s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    3m19s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    3m37s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    2m56s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     3m18s
      shop        endpoints/payments                                       3m37s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   2m56s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9     3m18s
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.18,10.244.1.19   3m37s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   2m56s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      3m39s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   3m40s   v1.34.3
                  node/node-1      Ready    <none>          3m40s   v1.34.3
                  node/node-2      Ready    <none>          3m40s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS      AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running            0             3m6s    10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running            0             3m6s    10.244.1.9    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-77f89475fb-45k9d   0/1     CrashLoopBackOff   4 (28s ago)   21s     10.244.1.18   node-1   <none>           <none>            app=payments,pod-template-hash=77f89475fb
      shop        pod/payments-77f89475fb-sl22w   0/1     CrashLoopBackOff   4 (27s ago)   21s     10.244.1.19   node-2   <none>           <none>            app=payments,pod-template-hash=77f89475fb
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running            0             2m48s   10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running            0             2m49s   10.244.1.12   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           3m19s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/2     2            0           3m37s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           2m56s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       3m19s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       3m6s    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       3m29s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   0         0         0       2m20s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       3m37s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-77f89475fb   2         2         0       22s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=77f89475fb   app=payments,pod-template-hash=77f89475fb
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       2m56s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       2m49s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   3m50s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    3m19s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    3m37s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    2m56s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     3m18s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments                                       3m37s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   2m56s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9     3m18s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.18,10.244.1.19   3m37s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   2m56s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      3m39s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   3m40s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          3m40s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          3m40s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        19s         Normal    Scheduled           pod/payments-77f89475fb-sl22w    Successfully assigned shop/payments-77f89475fb-sl22w to node-2
      shop        2m18s       Normal    Scheduled           pod/payments-559984bffd-gxlf8    Successfully assigned shop/payments-559984bffd-gxlf8 to node-1
      shop        2m17s       Normal    Scheduled           pod/payments-559984bffd-vk8wp    Successfully assigned shop/payments-559984bffd-vk8wp to node-2
      shop        20s         Normal    Scheduled           pod/payments-77f89475fb-45k9d    Successfully assigned shop/payments-77f89475fb-45k9d to node-1
      shop        2m20s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-jc6pg
      shop        2m20s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-5zw22
      shop        2m20s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        2m19s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        2m18s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gxlf8
      shop        2m18s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-vk8wp
      shop        2m15s       Warning   BackOff             pod/payments-559984bffd-gxlf8    Back-off restarting failed container app in pod payments-559984bffd-gxlf8
      shop        2m14s       Warning   BackOff             pod/payments-559984bffd-vk8wp    Back-off restarting failed container app in pod payments-559984bffd-vk8wp
      shop        23s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 2 to 0
      shop        22s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-gxlf8
      shop        22s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-vk8wp
      shop        21s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-77f89475fb from 0 to 2
      shop        20s         Normal    SuccessfulCreate    replicaset/payments-77f89475fb   Created pod: payments-77f89475fb-45k9d
      shop        20s         Normal    SuccessfulCreate    replicaset/payments-77f89475fb   Created pod: payments-77f89475fb-sl22w
      shop        19s         Warning   BackOff             pod/payments-77f89475fb-45k9d    Back-off restarting failed container app in pod payments-77f89475fb-45k9d
      shop        18s         Warning   BackOff             pod/payments-77f89475fb-sl22w    Back-off restarting failed container app in pod payments-77f89475fb-sl22w
  - command: kubectl get pod payments-77f89475fb-45k9d -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:03:13Z"
        generateName: payments-77f89475fb-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 77f89475fb
        name: payments-77f89475fb-45k9d
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-77f89475fb
          uid: e6efe521-3a72-43ac-86a8-48e8a2b83911
        resourceVersion: "670"
        uid: 5cfd3b38-6e3c-4594-8e2e-b5c3e50df32f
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
              memory: 256Mi
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-9xhhs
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
        - name: kube-api-access-9xhhs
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
          status: "False"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "False"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:03:13Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:03:06Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:03:00Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.18
        podIPs:
        - ip: 10.244.1.18
        qosClass: Burstable
        startTime: "2027-01-01T03:03:14Z"
  - command: kubectl describe pod payments-77f89475fb-45k9d -n shop
    output: |-
      Name:             payments-77f89475fb-45k9d
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:03:14 +0000
      Labels:           app=payments
                        pod-template-hash=77f89475fb
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.18
      IPs:
        IP:           10.244.1.18
      Controlled By:  ReplicaSet/payments-77f89475fb
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Waiting
            Reason:       CrashLoopBackOff
          Last State:     Terminated
            Reason:       OOMKilled
            Exit Code:    137
            Started:      Fri, 01 Jan 2027 03:03:00 +0000
            Finished:     Fri, 01 Jan 2027 03:03:06 +0000
          Ready:          False
          Restart Count:  4
          Limits:
            memory:  256Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-9xhhs (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-9xhhs:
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
        Type     Reason     Age                From               Message
        ----     ------     ----               ----               -------
        Normal   Scheduled  22s                default-scheduler  Successfully assigned shop/payments-77f89475fb-45k9d to node-1
        Warning  BackOff    21s (x5 over 71s)  kubelet            Back-off restarting failed container app in pod payments-77f89475fb-45k9d
  - command: kubectl get pod payments-77f89475fb-sl22w -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:03:13Z"
        generateName: payments-77f89475fb-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 77f89475fb
        name: payments-77f89475fb-sl22w
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-77f89475fb
          uid: e6efe521-3a72-43ac-86a8-48e8a2b83911
        resourceVersion: "676"
        uid: 6ce7ac75-e472-457e-8ed5-5272935a6163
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
              memory: 256Mi
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-wb9bl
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
        - name: kube-api-access-wb9bl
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
          status: "False"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "False"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:03:13Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:03:07Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:03:01Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.19
        podIPs:
        - ip: 10.244.1.19
        qosClass: Burstable
        startTime: "2027-01-01T03:03:15Z"
  - command: kubectl describe pod payments-77f89475fb-sl22w -n shop
    output: |-
      Name:             payments-77f89475fb-sl22w
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:03:15 +0000
      Labels:           app=payments
                        pod-template-hash=77f89475fb
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.19
      IPs:
        IP:           10.244.1.19
      Controlled By:  ReplicaSet/payments-77f89475fb
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Waiting
            Reason:       CrashLoopBackOff
          Last State:     Terminated
            Reason:       OOMKilled
            Exit Code:    137
            Started:      Fri, 01 Jan 2027 03:03:01 +0000
            Finished:     Fri, 01 Jan 2027 03:03:07 +0000
          Ready:          False
          Restart Count:  4
          Limits:
            memory:  256Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-wb9bl (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-wb9bl:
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
        Type     Reason     Age                From               Message
        ----     ------     ----               ----               -------
        Normal   Scheduled  21s                default-scheduler  Successfully assigned shop/payments-77f89475fb-sl22w to node-2
        Warning  BackOff    20s (x5 over 70s)  kubelet            Back-off restarting failed container app in pod payments-77f89475fb-sl22w
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "675"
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
                  memory: 256Mi
                requests:
                  cpu: 1500m
                  memory: 128Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        conditions:
        - lastTransitionTime: "2027-01-01T03:01:15Z"
          lastUpdateTime: "2027-01-01T03:01:15Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T02:59:57Z"
          lastUpdateTime: "2027-01-01T03:03:14Z"
          message: ReplicaSet "payments-77f89475fb" is progressing.
          reason: ReplicaSetUpdated
          status: "True"
          type: Progressing
        observedGeneration: 6
        replicas: 2
        unavailableReplicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment payments -n shop
    output: |-
      Name:               payments
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:57 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 4
                          kubernetes.io/change-cause: apply the quarter's sizing review
      Selector:           app=payments
      Replicas:           2 desired | 2 updated | 2 total | 0 available | 2 unavailable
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
            memory:  256Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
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
      OldReplicaSets:  payments-654f786ddf (0/0 replicas created), payments-54c9764458 (0/0 replicas created), payments-559984bffd (0/0 replicas created)
      NewReplicaSet:   payments-77f89475fb (2/2 replicas created)
      Events:
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  2m23s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  2m22s  deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  26s    deployment-controller  Scaled down replica set payments-559984bffd from 2 to 0
        Normal  ScalingReplicaSet  24s    deployment-controller  Scaled up replica set payments-77f89475fb from 0 to 2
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
        resourceVersion: "616"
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
  - command: kubectl get replicaset payments-559984bffd -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:01:14Z"
        generation: 2
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "654"
        uid: 231c0ac9-48b1-4bb5-b8ff-916d5d5cfc23
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 559984bffd
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 559984bffd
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
                  memory: 128Mi
                requests:
                  cpu: 1500m
                  memory: 128Mi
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
  - command: kubectl describe replicaset payments-559984bffd -n shop
    output: |-
      Name:           payments-559984bffd
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=559984bffd
      Labels:         app=payments
                      pod-template-hash=559984bffd
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: apply the quarter's sizing review
      Controlled By:  Deployment/payments
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=payments
                 pod-template-hash=559984bffd
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  128Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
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
        Normal  SuccessfulCreate  2m21s  replicaset-controller  Created pod: payments-559984bffd-gxlf8
        Normal  SuccessfulCreate  2m21s  replicaset-controller  Created pod: payments-559984bffd-vk8wp
        Normal  SuccessfulDelete  25s    replicaset-controller  Deleted pod: payments-559984bffd-vk8wp
        Normal  SuccessfulDelete  25s    replicaset-controller  Deleted pod: payments-559984bffd-gxlf8
  - command: kubectl get replicaset payments-77f89475fb -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:03:12Z"
        generation: 1
        labels:
          app: payments
          pod-template-hash: 77f89475fb
        name: payments-77f89475fb
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "671"
        uid: e6efe521-3a72-43ac-86a8-48e8a2b83911
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 77f89475fb
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 77f89475fb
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
                  memory: 256Mi
                requests:
                  cpu: 1500m
                  memory: 128Mi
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
  - command: kubectl describe replicaset payments-77f89475fb -n shop
    output: |-
      Name:           payments-77f89475fb
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=77f89475fb
      Labels:         app=payments
                      pod-template-hash=77f89475fb
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: apply the quarter's sizing review
      Controlled By:  Deployment/payments
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=payments
                 pod-template-hash=77f89475fb
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  256Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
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
        Normal  SuccessfulCreate  24s   replicaset-controller  Created pod: payments-77f89475fb-45k9d
        Normal  SuccessfulCreate  24s   replicaset-controller  Created pod: payments-77f89475fb-sl22w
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
        resourceVersion: "679"
        uid: 59a1b064-8c20-4d04-961a-b19f015fe4a6
      subsets:
      - notReadyAddresses:
        - ip: 10.244.1.18
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-77f89475fb-45k9d
            namespace: shop
            uid: 5cfd3b38-6e3c-4594-8e2e-b5c3e50df32f
        - ip: 10.244.1.19
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-77f89475fb-sl22w
            namespace: shop
            uid: 6ce7ac75-e472-457e-8ed5-5272935a6163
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
        Addresses:          <none>
        NotReadyAddresses:  10.244.1.18,10.244.1.19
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7c6zk        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     3m12s
        shop                        payments-77f89475fb-45k9d    1500m (37%)   0 (0%)      128Mi (1%)       256Mi (3%)     27s
        shop                        web-6dd9c79496-tgkkx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     2m54s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             640Mi (7%)   1280Mi (15%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7mxhj        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     3m12s
        shop                        payments-77f89475fb-sl22w    1500m (37%)   0 (0%)      128Mi (1%)       256Mi (3%)     27s
        shop                        web-6dd9c79496-wnwg9         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     2m55s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             640Mi (7%)   1280Mi (15%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl rollout history deployment/payments -n shop
    output: |-
      deployment.apps/payments
      REVISION  CHANGE-CAUSE
      1         release 1.14.1
      2         release 1.14.2
      3         apply the quarter's sizing review
      4         apply the quarter's sizing review
  - command: kubectl rollout history deployment/payments -n shop --revision=4
    output: |-
      deployment.apps/payments with revision #4
      Pod Template:
        Labels:       app=payments
              pod-template-hash=77f89475fb
        Annotations:  kubernetes.io/change-cause: apply the quarter's sizing review
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:   256Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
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
      2027-01-01T03:03:33Z INFO starting cart 2.8.0
      2027-01-01T03:03:34Z INFO listening on :8080
      2027-01-01T03:03:35Z INFO GET /healthz 200 1ms
      2027-01-01T03:03:36Z INFO POST /cart 200 18ms
      2027-01-01T03:03:37Z INFO GET /healthz 200 1ms
      2027-01-01T03:03:38Z INFO POST /cart 200 18ms
      2027-01-01T03:03:39Z INFO GET /healthz 200 1ms
      2027-01-01T03:03:40Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-7mxhj -n shop
    output: |-
      2027-01-01T03:03:33Z INFO starting cart 2.8.0
      2027-01-01T03:03:34Z INFO listening on :8080
      2027-01-01T03:03:35Z INFO GET /healthz 200 1ms
      2027-01-01T03:03:36Z INFO POST /cart 200 18ms
      2027-01-01T03:03:37Z INFO GET /healthz 200 1ms
      2027-01-01T03:03:38Z INFO POST /cart 200 18ms
      2027-01-01T03:03:39Z INFO GET /healthz 200 1ms
      2027-01-01T03:03:40Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-77f89475fb-45k9d -n shop
    output: |-
      2027-01-01T03:03:39Z INFO starting payments 1.14.2
      2027-01-01T03:03:40Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-77f89475fb-45k9d -n shop --previous
    output: |-
      2027-01-01T03:03:39Z INFO starting payments 1.14.2
      2027-01-01T03:03:40Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-77f89475fb-sl22w -n shop
    output: |-
      2027-01-01T03:03:39Z INFO starting payments 1.14.2
      2027-01-01T03:03:40Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-77f89475fb-sl22w -n shop --previous
    output: |-
      2027-01-01T03:03:39Z INFO starting payments 1.14.2
      2027-01-01T03:03:40Z INFO loading the fraud rules into memory
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:03:30Z INFO starting web 5.1.1
      2027-01-01T03:03:31Z INFO listening on :8080
      2027-01-01T03:03:32Z INFO GET / 200 12ms
      2027-01-01T03:03:33Z INFO GET /cart 200 41ms
      2027-01-01T03:03:34Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:03:35Z INFO GET / 200 12ms
      2027-01-01T03:03:36Z INFO GET /cart 200 41ms
      2027-01-01T03:03:37Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:03:38Z INFO GET / 200 12ms
      2027-01-01T03:03:39Z INFO GET /cart 200 41ms
      2027-01-01T03:03:40Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl logs web-6dd9c79496-wnwg9 -n shop
    output: |-
      2027-01-01T03:03:30Z INFO starting web 5.1.1
      2027-01-01T03:03:31Z INFO listening on :8080
      2027-01-01T03:03:32Z INFO GET / 200 12ms
      2027-01-01T03:03:33Z INFO GET /cart 200 41ms
      2027-01-01T03:03:34Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:03:35Z INFO GET / 200 12ms
      2027-01-01T03:03:36Z INFO GET /cart 200 41ms
      2027-01-01T03:03:37Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:03:38Z INFO GET / 200 12ms
      2027-01-01T03:03:39Z INFO GET /cart 200 41ms
      2027-01-01T03:03:40Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
- name: after-small-raise-and-restore-limit
  based_on: after-small-raise
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          3m32s
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          3m32s
      shop        pod/payments-54c9764458-w6v9m   1/1     Running   0          16s
      shop        pod/payments-54c9764458-wp6qn   1/1     Running   0          16s
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          3m14s
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running   0          3m15s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           3m45s
      shop        deployment.apps/payments   2/2     2            2           4m3s
      shop        deployment.apps/web        2/2     2            2           3m22s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       3m45s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       3m32s
      shop        replicaset.apps/payments-54c9764458   2         2         2       3m55s
      shop        replicaset.apps/payments-559984bffd   0         0         0       2m46s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       4m3s
      shop        replicaset.apps/payments-77f89475fb   0         0         0       48s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       3m22s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       3m15s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   4m16s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    3m45s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    4m3s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    3m22s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     3m44s
      shop        endpoints/payments   10.244.1.20:8080,10.244.1.21:8080   4m3s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   3m22s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9     3m45s
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.20,10.244.1.21   4m4s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   3m23s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      4m6s

      NAMESPACE   NAME             STATUS   ROLES           AGE    VERSION
                  node/control-1   Ready    control-plane   4m7s   v1.34.3
                  node/node-1      Ready    <none>          4m7s   v1.34.3
                  node/node-2      Ready    <none>          4m7s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          3m33s   10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          3m33s   10.244.1.9    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-w6v9m   1/1     Running   0          17s     10.244.1.20   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-wp6qn   1/1     Running   0          17s     10.244.1.21   node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          3m15s   10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running   0          3m16s   10.244.1.12   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           3m46s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           4m4s    app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           3m23s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       3m46s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       3m33s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       3m56s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   0         0         0       2m47s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       4m4s    app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-77f89475fb   0         0         0       49s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=77f89475fb   app=payments,pod-template-hash=77f89475fb
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       3m23s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       3m16s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   4m17s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    3m46s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    4m4s    app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    3m23s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     3m45s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.20:8080,10.244.1.21:8080   4m4s    endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   3m23s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9     3m45s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.20,10.244.1.21   4m4s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   3m23s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE    LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      4m6s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE    VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   4m7s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          4m7s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          4m7s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        45s         Normal    Scheduled           pod/payments-77f89475fb-45k9d    Successfully assigned shop/payments-77f89475fb-45k9d to node-1
      shop        14s         Normal    Scheduled           pod/payments-54c9764458-wp6qn    Successfully assigned shop/payments-54c9764458-wp6qn to node-2
      shop        2m43s       Normal    Scheduled           pod/payments-559984bffd-gxlf8    Successfully assigned shop/payments-559984bffd-gxlf8 to node-1
      shop        14s         Normal    Scheduled           pod/payments-54c9764458-w6v9m    Successfully assigned shop/payments-54c9764458-w6v9m to node-1
      shop        2m43s       Normal    Scheduled           pod/payments-559984bffd-vk8wp    Successfully assigned shop/payments-559984bffd-vk8wp to node-2
      shop        45s         Normal    Scheduled           pod/payments-77f89475fb-sl22w    Successfully assigned shop/payments-77f89475fb-sl22w to node-2
      shop        2m46s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-5zw22
      shop        2m46s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-jc6pg
      shop        2m46s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        2m45s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        2m44s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gxlf8
      shop        2m44s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-vk8wp
      shop        2m41s       Warning   BackOff             pod/payments-559984bffd-gxlf8    Back-off restarting failed container app in pod payments-559984bffd-gxlf8
      shop        2m40s       Warning   BackOff             pod/payments-559984bffd-vk8wp    Back-off restarting failed container app in pod payments-559984bffd-vk8wp
      shop        49s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 2 to 0
      shop        48s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-vk8wp
      shop        48s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-gxlf8
      shop        47s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-77f89475fb from 0 to 2
      shop        46s         Normal    SuccessfulCreate    replicaset/payments-77f89475fb   Created pod: payments-77f89475fb-45k9d
      shop        46s         Normal    SuccessfulCreate    replicaset/payments-77f89475fb   Created pod: payments-77f89475fb-sl22w
      shop        45s         Warning   BackOff             pod/payments-77f89475fb-45k9d    Back-off restarting failed container app in pod payments-77f89475fb-45k9d
      shop        44s         Warning   BackOff             pod/payments-77f89475fb-sl22w    Back-off restarting failed container app in pod payments-77f89475fb-sl22w
      shop        16s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-77f89475fb from 2 to 0
      shop        15s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-w6v9m
      shop        15s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-wp6qn
      shop        15s         Normal    SuccessfulDelete    replicaset/payments-77f89475fb   Deleted pod: payments-77f89475fb-sl22w
      shop        15s         Normal    SuccessfulDelete    replicaset/payments-77f89475fb   Deleted pod: payments-77f89475fb-45k9d
      shop        15s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-54c9764458 from 0 to 2
  - command: kubectl get pod payments-54c9764458-w6v9m -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:03:44Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-w6v9m
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 133b63e3-d582-4306-94e3-3ba9f12f405d
        resourceVersion: "716"
        uid: 6adc99b9-64f3-45a0-84b9-f0b63438c7cd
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
            name: kube-api-access-6qps9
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
        - name: kube-api-access-6qps9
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
          lastTransitionTime: "2027-01-01T03:03:44Z"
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
              startedAt: "2027-01-01T03:03:45Z"
        phase: Running
        podIP: 10.244.1.20
        podIPs:
        - ip: 10.244.1.20
        qosClass: Burstable
        startTime: "2027-01-01T03:03:45Z"
  - command: kubectl describe pod payments-54c9764458-w6v9m -n shop
    output: |-
      Name:             payments-54c9764458-w6v9m
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:03:45 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.20
      IPs:
        IP:           10.244.1.20
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:03:45 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-6qps9 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-6qps9:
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
        Normal  Scheduled  17s   default-scheduler  Successfully assigned shop/payments-54c9764458-w6v9m to node-1
  - command: kubectl get pod payments-54c9764458-wp6qn -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:03:44Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-wp6qn
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 133b63e3-d582-4306-94e3-3ba9f12f405d
        resourceVersion: "720"
        uid: 52edf7d5-7198-4e6e-9698-5bd819b81cdd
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
            name: kube-api-access-h8j45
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
        - name: kube-api-access-h8j45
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
          lastTransitionTime: "2027-01-01T03:03:44Z"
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
              startedAt: "2027-01-01T03:03:45Z"
        phase: Running
        podIP: 10.244.1.21
        podIPs:
        - ip: 10.244.1.21
        qosClass: Burstable
        startTime: "2027-01-01T03:03:45Z"
  - command: kubectl describe pod payments-54c9764458-wp6qn -n shop
    output: |-
      Name:             payments-54c9764458-wp6qn
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:03:45 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.21
      IPs:
        IP:           10.244.1.21
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:03:45 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-h8j45 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-h8j45:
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
        Normal  Scheduled  17s   default-scheduler  Successfully assigned shop/payments-54c9764458-wp6qn to node-2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "5"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 7
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "725"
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
        - lastTransitionTime: "2027-01-01T03:03:45Z"
          lastUpdateTime: "2027-01-01T03:03:45Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T02:59:57Z"
          lastUpdateTime: "2027-01-01T03:03:45Z"
          message: ReplicaSet "payments-54c9764458" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 7
        readyReplicas: 2
        replicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment payments -n shop
    output: |-
      Name:               payments
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:57 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 5
                          kubernetes.io/change-cause: apply the quarter's sizing review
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
      OldReplicaSets:  payments-654f786ddf (0/0 replicas created), payments-559984bffd (0/0 replicas created), payments-77f89475fb (0/0 replicas created)
      NewReplicaSet:   payments-54c9764458 (2/2 replicas created)
      Events:
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  2m49s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  2m48s  deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  52s    deployment-controller  Scaled down replica set payments-559984bffd from 2 to 0
        Normal  ScalingReplicaSet  50s    deployment-controller  Scaled up replica set payments-77f89475fb from 0 to 2
        Normal  ScalingReplicaSet  19s    deployment-controller  Scaled down replica set payments-77f89475fb from 2 to 0
        Normal  ScalingReplicaSet  18s    deployment-controller  Scaled up replica set payments-54c9764458 from 0 to 2
  - command: kubectl get replicaset payments-54c9764458 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "5"
          deployment.kubernetes.io/revision-history: "2"
          kubernetes.io/change-cause: apply the quarter's sizing review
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
        resourceVersion: "721"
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
                      deployment.kubernetes.io/revision: 5
                      deployment.kubernetes.io/revision-history: 2
                      kubernetes.io/change-cause: apply the quarter's sizing review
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulDelete  2m50s  replicaset-controller  Deleted pod: payments-54c9764458-5zw22
        Normal  SuccessfulDelete  2m50s  replicaset-controller  Deleted pod: payments-54c9764458-jc6pg
        Normal  SuccessfulCreate  19s    replicaset-controller  Created pod: payments-54c9764458-wp6qn
        Normal  SuccessfulCreate  19s    replicaset-controller  Created pod: payments-54c9764458-w6v9m
  - command: kubectl get replicaset payments-77f89475fb -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:03:12Z"
        generation: 2
        labels:
          app: payments
          pod-template-hash: 77f89475fb
        name: payments-77f89475fb
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "700"
        uid: e6efe521-3a72-43ac-86a8-48e8a2b83911
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 77f89475fb
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 77f89475fb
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
                  memory: 256Mi
                requests:
                  cpu: 1500m
                  memory: 128Mi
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
  - command: kubectl describe replicaset payments-77f89475fb -n shop
    output: |-
      Name:           payments-77f89475fb
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=77f89475fb
      Labels:         app=payments
                      pod-template-hash=77f89475fb
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: apply the quarter's sizing review
      Controlled By:  Deployment/payments
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=payments
                 pod-template-hash=77f89475fb
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  256Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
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
        Normal  SuccessfulCreate  50s   replicaset-controller  Created pod: payments-77f89475fb-45k9d
        Normal  SuccessfulCreate  50s   replicaset-controller  Created pod: payments-77f89475fb-sl22w
        Normal  SuccessfulDelete  19s   replicaset-controller  Deleted pod: payments-77f89475fb-45k9d
        Normal  SuccessfulDelete  19s   replicaset-controller  Deleted pod: payments-77f89475fb-sl22w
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
      Endpoints:                10.244.1.20:8080,10.244.1.21:8080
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
        resourceVersion: "723"
        uid: 59a1b064-8c20-4d04-961a-b19f015fe4a6
      subsets:
      - addresses:
        - ip: 10.244.1.20
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-w6v9m
            namespace: shop
            uid: 6adc99b9-64f3-45a0-84b9-f0b63438c7cd
        - ip: 10.244.1.21
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-54c9764458-wp6qn
            namespace: shop
            uid: 52edf7d5-7198-4e6e-9698-5bd819b81cdd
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
        Addresses:          10.244.1.20,10.244.1.21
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7c6zk        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     3m37s
        shop                        payments-54c9764458-w6v9m    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     21s
        shop                        web-6dd9c79496-tgkkx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     3m19s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             768Mi (9%)   1536Mi (18%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7mxhj        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     3m37s
        shop                        payments-54c9764458-wp6qn    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     21s
        shop                        web-6dd9c79496-wnwg9         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     3m20s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             768Mi (9%)   1536Mi (18%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl rollout history deployment/payments -n shop
    output: |-
      deployment.apps/payments
      REVISION  CHANGE-CAUSE
      1         release 1.14.1
      3         apply the quarter's sizing review
      4         apply the quarter's sizing review
      5         apply the quarter's sizing review
  - command: kubectl rollout status deployment/payments -n shop --watch=false
    output: deployment "payments" successfully rolled out
  - command: kubectl rollout history deployment/payments -n shop --revision=5
    output: |-
      deployment.apps/payments with revision #5
      Pod Template:
        Labels:       app=payments
              pod-template-hash=54c9764458
        Annotations:  kubernetes.io/change-cause: apply the quarter's sizing review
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
      2027-01-01T03:03:58Z INFO starting cart 2.8.0
      2027-01-01T03:03:59Z INFO listening on :8080
      2027-01-01T03:04:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:01Z INFO POST /cart 200 18ms
      2027-01-01T03:04:02Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:03Z INFO POST /cart 200 18ms
      2027-01-01T03:04:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:05Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-7mxhj -n shop
    output: |-
      2027-01-01T03:03:58Z INFO starting cart 2.8.0
      2027-01-01T03:03:59Z INFO listening on :8080
      2027-01-01T03:04:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:01Z INFO POST /cart 200 18ms
      2027-01-01T03:04:02Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:03Z INFO POST /cart 200 18ms
      2027-01-01T03:04:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:05Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-w6v9m -n shop
    output: |-
      2027-01-01T03:03:57Z INFO starting payments 1.14.2
      2027-01-01T03:03:58Z INFO loading the fraud rules into memory
      2027-01-01T03:03:59Z INFO listening on :8080
      2027-01-01T03:04:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:01Z INFO POST /payments 200 18ms
      2027-01-01T03:04:02Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:03Z INFO POST /payments 200 18ms
      2027-01-01T03:04:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:05Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-w6v9m -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-w6v9m" not
      found'
  - command: kubectl logs payments-54c9764458-wp6qn -n shop
    output: |-
      2027-01-01T03:03:57Z INFO starting payments 1.14.2
      2027-01-01T03:03:58Z INFO loading the fraud rules into memory
      2027-01-01T03:03:59Z INFO listening on :8080
      2027-01-01T03:04:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:01Z INFO POST /payments 200 18ms
      2027-01-01T03:04:02Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:03Z INFO POST /payments 200 18ms
      2027-01-01T03:04:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:05Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-wp6qn -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-wp6qn" not
      found'
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:03:55Z INFO starting web 5.1.1
      2027-01-01T03:03:56Z INFO listening on :8080
      2027-01-01T03:03:57Z INFO GET / 200 12ms
      2027-01-01T03:03:58Z INFO GET /cart 200 41ms
      2027-01-01T03:03:59Z INFO GET /checkout 200 41ms
      2027-01-01T03:04:00Z INFO GET / 200 12ms
      2027-01-01T03:04:01Z INFO GET /cart 200 41ms
      2027-01-01T03:04:02Z INFO GET /checkout 200 41ms
      2027-01-01T03:04:03Z INFO GET / 200 12ms
      2027-01-01T03:04:04Z INFO GET /cart 200 41ms
      2027-01-01T03:04:05Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-wnwg9 -n shop
    output: |-
      2027-01-01T03:03:55Z INFO starting web 5.1.1
      2027-01-01T03:03:56Z INFO listening on :8080
      2027-01-01T03:03:57Z INFO GET / 200 12ms
      2027-01-01T03:03:58Z INFO GET /cart 200 41ms
      2027-01-01T03:03:59Z INFO GET /checkout 200 41ms
      2027-01-01T03:04:00Z INFO GET / 200 12ms
      2027-01-01T03:04:01Z INFO GET /cart 200 41ms
      2027-01-01T03:04:02Z INFO GET /checkout 200 41ms
      2027-01-01T03:04:03Z INFO GET / 200 12ms
      2027-01-01T03:04:04Z INFO GET /cart 200 41ms
      2027-01-01T03:04:05Z INFO GET /checkout 200 41ms
- name: after-restart-payments
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS      AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running            0             4m4s
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running            0             4m4s
      shop        pod/payments-6f759bd77b-7q8ch   0/1     CrashLoopBackOff   4 (21s ago)   14s
      shop        pod/payments-6f759bd77b-pc6rl   0/1     CrashLoopBackOff   4 (20s ago)   14s
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running            0             3m46s
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running            0             3m47s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           4m17s
      shop        deployment.apps/payments   0/2     2            0           4m35s
      shop        deployment.apps/web        2/2     2            2           3m54s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       4m17s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4m4s
      shop        replicaset.apps/payments-54c9764458   0         0         0       4m27s
      shop        replicaset.apps/payments-559984bffd   0         0         0       3m18s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       4m35s
      shop        replicaset.apps/payments-6f759bd77b   2         2         0       14s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       3m54s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       3m47s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   4m49s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    4m18s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    4m36s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    3m55s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     4m17s
      shop        endpoints/payments                                       4m36s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   3m55s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9     4m17s
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.22,10.244.1.23   4m36s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   3m55s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      4m38s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   4m39s   v1.34.3
                  node/node-1      Ready    <none>          4m39s   v1.34.3
                  node/node-2      Ready    <none>          4m39s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS      AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running            0             4m4s    10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running            0             4m4s    10.244.1.9    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-6f759bd77b-7q8ch   0/1     CrashLoopBackOff   4 (21s ago)   14s     10.244.1.22   node-1   <none>           <none>            app=payments,pod-template-hash=6f759bd77b
      shop        pod/payments-6f759bd77b-pc6rl   0/1     CrashLoopBackOff   4 (20s ago)   14s     10.244.1.23   node-2   <none>           <none>            app=payments,pod-template-hash=6f759bd77b
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running            0             3m46s   10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running            0             3m47s   10.244.1.12   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           4m17s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/2     2            0           4m35s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           3m54s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       4m17s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4m4s    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4m27s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   0         0         0       3m18s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       4m35s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-6f759bd77b   2         2         0       14s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=6f759bd77b   app=payments,pod-template-hash=6f759bd77b
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       3m54s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       3m47s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   4m48s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    4m17s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    4m35s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    3m54s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     4m17s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments                                       4m36s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   3m55s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9     4m17s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.22,10.244.1.23   4m36s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   3m55s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      4m38s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   4m39s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          4m39s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          4m39s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        13s         Normal    Scheduled           pod/payments-6f759bd77b-pc6rl    Successfully assigned shop/payments-6f759bd77b-pc6rl to node-2
      shop        3m16s       Normal    Scheduled           pod/payments-559984bffd-gxlf8    Successfully assigned shop/payments-559984bffd-gxlf8 to node-1
      shop        3m16s       Normal    Scheduled           pod/payments-559984bffd-vk8wp    Successfully assigned shop/payments-559984bffd-vk8wp to node-2
      shop        13s         Normal    Scheduled           pod/payments-6f759bd77b-7q8ch    Successfully assigned shop/payments-6f759bd77b-7q8ch to node-1
      shop        3m19s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-jc6pg
      shop        3m19s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-5zw22
      shop        3m19s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        3m18s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        3m17s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gxlf8
      shop        3m17s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-vk8wp
      shop        3m14s       Warning   BackOff             pod/payments-559984bffd-gxlf8    Back-off restarting failed container app in pod payments-559984bffd-gxlf8
      shop        3m13s       Warning   BackOff             pod/payments-559984bffd-vk8wp    Back-off restarting failed container app in pod payments-559984bffd-vk8wp
      shop        15s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-gxlf8
      shop        15s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-vk8wp
      shop        15s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 2 to 0
      shop        14s         Normal    SuccessfulCreate    replicaset/payments-6f759bd77b   Created pod: payments-6f759bd77b-7q8ch
      shop        14s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-6f759bd77b from 0 to 2
      shop        13s         Warning   BackOff             pod/payments-6f759bd77b-7q8ch    Back-off restarting failed container app in pod payments-6f759bd77b-7q8ch
      shop        13s         Normal    SuccessfulCreate    replicaset/payments-6f759bd77b   Created pod: payments-6f759bd77b-pc6rl
      shop        12s         Warning   BackOff             pod/payments-6f759bd77b-pc6rl    Back-off restarting failed container app in pod payments-6f759bd77b-pc6rl
  - command: kubectl get pod payments-6f759bd77b-7q8ch -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:04:16Z"
        creationTimestamp: "2027-01-01T03:04:18Z"
        generateName: payments-6f759bd77b-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 6f759bd77b
        name: payments-6f759bd77b-7q8ch
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-6f759bd77b
          uid: ef7e1ca9-a743-4a3d-b9ec-92ebd1d8fc5a
        resourceVersion: "810"
        uid: fad2614b-0dba-4fa4-a9ba-74991152cb63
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
              memory: 128Mi
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-8tjpp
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
        - name: kube-api-access-8tjpp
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
          status: "False"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "False"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:04:18Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:04:11Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:04:05Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.22
        podIPs:
        - ip: 10.244.1.22
        qosClass: Burstable
        startTime: "2027-01-01T03:04:19Z"
  - command: kubectl describe pod payments-6f759bd77b-7q8ch -n shop
    output: |-
      Name:             payments-6f759bd77b-7q8ch
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:04:19 +0000
      Labels:           app=payments
                        pod-template-hash=6f759bd77b
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:04:16Z
      Status:           Running
      IP:               10.244.1.22
      IPs:
        IP:           10.244.1.22
      Controlled By:  ReplicaSet/payments-6f759bd77b
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Waiting
            Reason:       CrashLoopBackOff
          Last State:     Terminated
            Reason:       OOMKilled
            Exit Code:    137
            Started:      Fri, 01 Jan 2027 03:04:05 +0000
            Finished:     Fri, 01 Jan 2027 03:04:11 +0000
          Ready:          False
          Restart Count:  4
          Limits:
            memory:  128Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-8tjpp (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-8tjpp:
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
        Type     Reason     Age                From               Message
        ----     ------     ----               ----               -------
        Normal   Scheduled  14s                default-scheduler  Successfully assigned shop/payments-6f759bd77b-7q8ch to node-1
        Warning  BackOff    14s (x5 over 64s)  kubelet            Back-off restarting failed container app in pod payments-6f759bd77b-7q8ch
  - command: kubectl get pod payments-6f759bd77b-pc6rl -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:04:16Z"
        creationTimestamp: "2027-01-01T03:04:18Z"
        generateName: payments-6f759bd77b-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 6f759bd77b
        name: payments-6f759bd77b-pc6rl
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-6f759bd77b
          uid: ef7e1ca9-a743-4a3d-b9ec-92ebd1d8fc5a
        resourceVersion: "814"
        uid: ecfce393-0c09-435a-bdc5-5f9b632f46df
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
              memory: 128Mi
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-9dkst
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
        - name: kube-api-access-9dkst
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
          status: "False"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "False"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:04:19Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:04:12Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:04:06Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.23
        podIPs:
        - ip: 10.244.1.23
        qosClass: Burstable
        startTime: "2027-01-01T03:04:20Z"
  - command: kubectl describe pod payments-6f759bd77b-pc6rl -n shop
    output: |-
      Name:             payments-6f759bd77b-pc6rl
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:04:20 +0000
      Labels:           app=payments
                        pod-template-hash=6f759bd77b
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:04:16Z
      Status:           Running
      IP:               10.244.1.23
      IPs:
        IP:           10.244.1.23
      Controlled By:  ReplicaSet/payments-6f759bd77b
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Waiting
            Reason:       CrashLoopBackOff
          Last State:     Terminated
            Reason:       OOMKilled
            Exit Code:    137
            Started:      Fri, 01 Jan 2027 03:04:06 +0000
            Finished:     Fri, 01 Jan 2027 03:04:12 +0000
          Ready:          False
          Restart Count:  4
          Limits:
            memory:  128Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-9dkst (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-9dkst:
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
        Type     Reason     Age                From               Message
        ----     ------     ----               ----               -------
        Normal   Scheduled  14s                default-scheduler  Successfully assigned shop/payments-6f759bd77b-pc6rl to node-2
        Warning  BackOff    13s (x5 over 63s)  kubelet            Back-off restarting failed container app in pod payments-6f759bd77b-pc6rl
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "809"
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
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:04:16Z"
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
                  memory: 128Mi
                requests:
                  cpu: 1500m
                  memory: 128Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        conditions:
        - lastTransitionTime: "2027-01-01T03:01:15Z"
          lastUpdateTime: "2027-01-01T03:01:15Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T02:59:57Z"
          lastUpdateTime: "2027-01-01T03:04:19Z"
          message: ReplicaSet "payments-6f759bd77b" is progressing.
          reason: ReplicaSetUpdated
          status: "True"
          type: Progressing
        observedGeneration: 6
        replicas: 2
        unavailableReplicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment payments -n shop
    output: |-
      Name:               payments
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:57 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 4
                          kubernetes.io/change-cause: apply the quarter's sizing review
      Selector:           app=payments
      Replicas:           2 desired | 2 updated | 2 total | 0 available | 2 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=payments
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:04:16Z
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  128Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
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
      OldReplicaSets:  payments-654f786ddf (0/0 replicas created), payments-54c9764458 (0/0 replicas created), payments-559984bffd (0/0 replicas created)
      NewReplicaSet:   payments-6f759bd77b (2/2 replicas created)
      Events:
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  3m21s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  3m20s  deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  17s    deployment-controller  Scaled down replica set payments-559984bffd from 2 to 0
        Normal  ScalingReplicaSet  16s    deployment-controller  Scaled up replica set payments-6f759bd77b from 0 to 2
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
        resourceVersion: "752"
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
  - command: kubectl get replicaset payments-559984bffd -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:01:14Z"
        generation: 2
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "794"
        uid: 231c0ac9-48b1-4bb5-b8ff-916d5d5cfc23
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 559984bffd
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 559984bffd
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
                  memory: 128Mi
                requests:
                  cpu: 1500m
                  memory: 128Mi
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
  - command: kubectl describe replicaset payments-559984bffd -n shop
    output: |-
      Name:           payments-559984bffd
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=559984bffd
      Labels:         app=payments
                      pod-template-hash=559984bffd
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: apply the quarter's sizing review
      Controlled By:  Deployment/payments
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=payments
                 pod-template-hash=559984bffd
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  128Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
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
        Normal  SuccessfulCreate  3m19s  replicaset-controller  Created pod: payments-559984bffd-gxlf8
        Normal  SuccessfulCreate  3m19s  replicaset-controller  Created pod: payments-559984bffd-vk8wp
        Normal  SuccessfulDelete  17s    replicaset-controller  Deleted pod: payments-559984bffd-vk8wp
        Normal  SuccessfulDelete  17s    replicaset-controller  Deleted pod: payments-559984bffd-gxlf8
  - command: kubectl get replicaset payments-6f759bd77b -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:04:18Z"
        generation: 1
        labels:
          app: payments
          pod-template-hash: 6f759bd77b
        name: payments-6f759bd77b
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "808"
        uid: ef7e1ca9-a743-4a3d-b9ec-92ebd1d8fc5a
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 6f759bd77b
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:04:16Z"
            labels:
              app: payments
              pod-template-hash: 6f759bd77b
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
                  memory: 128Mi
                requests:
                  cpu: 1500m
                  memory: 128Mi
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
  - command: kubectl describe replicaset payments-6f759bd77b -n shop
    output: |-
      Name:           payments-6f759bd77b
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=6f759bd77b
      Labels:         app=payments
                      pod-template-hash=6f759bd77b
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: apply the quarter's sizing review
      Controlled By:  Deployment/payments
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=payments
                      pod-template-hash=6f759bd77b
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:04:16Z
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  128Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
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
        Normal  SuccessfulCreate  16s   replicaset-controller  Created pod: payments-6f759bd77b-7q8ch
        Normal  SuccessfulCreate  15s   replicaset-controller  Created pod: payments-6f759bd77b-pc6rl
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
        resourceVersion: "815"
        uid: 59a1b064-8c20-4d04-961a-b19f015fe4a6
      subsets:
      - notReadyAddresses:
        - ip: 10.244.1.22
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-6f759bd77b-7q8ch
            namespace: shop
            uid: fad2614b-0dba-4fa4-a9ba-74991152cb63
        - ip: 10.244.1.23
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-6f759bd77b-pc6rl
            namespace: shop
            uid: ecfce393-0c09-435a-bdc5-5f9b632f46df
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
        Addresses:          <none>
        NotReadyAddresses:  10.244.1.22,10.244.1.23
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7c6zk        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m7s
        shop                        payments-6f759bd77b-7q8ch    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     17s
        shop                        web-6dd9c79496-tgkkx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     3m49s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             640Mi (7%)   1152Mi (14%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7mxhj        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m7s
        shop                        payments-6f759bd77b-pc6rl    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     17s
        shop                        web-6dd9c79496-wnwg9         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     3m50s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             640Mi (7%)   1152Mi (14%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl rollout history deployment/payments -n shop
    output: |-
      deployment.apps/payments
      REVISION  CHANGE-CAUSE
      1         release 1.14.1
      2         release 1.14.2
      3         apply the quarter's sizing review
      4         apply the quarter's sizing review
  - command: kubectl rollout history deployment/payments -n shop --revision=4
    output: |-
      deployment.apps/payments with revision #4
      Pod Template:
        Labels:       app=payments
              pod-template-hash=6f759bd77b
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:04:16Z
              kubernetes.io/change-cause: apply the quarter's sizing review
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:   128Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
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
      2027-01-01T03:04:28Z INFO starting cart 2.8.0
      2027-01-01T03:04:29Z INFO listening on :8080
      2027-01-01T03:04:30Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:31Z INFO POST /cart 200 18ms
      2027-01-01T03:04:32Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:33Z INFO POST /cart 200 18ms
      2027-01-01T03:04:34Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:35Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-7mxhj -n shop
    output: |-
      2027-01-01T03:04:28Z INFO starting cart 2.8.0
      2027-01-01T03:04:29Z INFO listening on :8080
      2027-01-01T03:04:30Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:31Z INFO POST /cart 200 18ms
      2027-01-01T03:04:32Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:33Z INFO POST /cart 200 18ms
      2027-01-01T03:04:34Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:35Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-6f759bd77b-7q8ch -n shop
    output: |-
      2027-01-01T03:04:34Z INFO starting payments 1.14.2
      2027-01-01T03:04:35Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-6f759bd77b-7q8ch -n shop --previous
    output: |-
      2027-01-01T03:04:34Z INFO starting payments 1.14.2
      2027-01-01T03:04:35Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-6f759bd77b-pc6rl -n shop
    output: |-
      2027-01-01T03:04:34Z INFO starting payments 1.14.2
      2027-01-01T03:04:35Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-6f759bd77b-pc6rl -n shop --previous
    output: |-
      2027-01-01T03:04:34Z INFO starting payments 1.14.2
      2027-01-01T03:04:35Z INFO loading the fraud rules into memory
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:04:25Z INFO starting web 5.1.1
      2027-01-01T03:04:26Z INFO listening on :8080
      2027-01-01T03:04:27Z INFO GET / 200 12ms
      2027-01-01T03:04:28Z INFO GET /cart 200 41ms
      2027-01-01T03:04:29Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:04:30Z INFO GET / 200 12ms
      2027-01-01T03:04:31Z INFO GET /cart 200 41ms
      2027-01-01T03:04:32Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:04:33Z INFO GET / 200 12ms
      2027-01-01T03:04:34Z INFO GET /cart 200 41ms
      2027-01-01T03:04:35Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl logs web-6dd9c79496-wnwg9 -n shop
    output: |-
      2027-01-01T03:04:25Z INFO starting web 5.1.1
      2027-01-01T03:04:26Z INFO listening on :8080
      2027-01-01T03:04:27Z INFO GET / 200 12ms
      2027-01-01T03:04:28Z INFO GET /cart 200 41ms
      2027-01-01T03:04:29Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:04:30Z INFO GET / 200 12ms
      2027-01-01T03:04:31Z INFO GET /cart 200 41ms
      2027-01-01T03:04:32Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:04:33Z INFO GET / 200 12ms
      2027-01-01T03:04:34Z INFO GET /cart 200 41ms
      2027-01-01T03:04:35Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
- name: after-restart-payments-and-restore-limit
  based_on: after-restart-payments
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          4m22s
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          4m22s
      shop        pod/payments-74684f4cd8-6clrc   1/1     Running   0          13s
      shop        pod/payments-74684f4cd8-b5qxq   1/1     Running   0          12s
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          4m4s
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running   0          4m5s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           4m35s
      shop        deployment.apps/payments   2/2     2            2           4m53s
      shop        deployment.apps/web        2/2     2            2           4m12s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       4m36s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4m23s
      shop        replicaset.apps/payments-54c9764458   0         0         0       4m46s
      shop        replicaset.apps/payments-559984bffd   0         0         0       3m37s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       4m54s
      shop        replicaset.apps/payments-6f759bd77b   0         0         0       33s
      shop        replicaset.apps/payments-74684f4cd8   2         2         2       14s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       4m13s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4m6s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   5m7s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    4m36s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    4m54s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    4m13s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     4m35s
      shop        endpoints/payments   10.244.1.24:8080,10.244.1.25:8080   4m54s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   4m13s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9     4m35s
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.24,10.244.1.25   4m54s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   4m13s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      4m56s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   4m57s   v1.34.3
                  node/node-1      Ready    <none>          4m57s   v1.34.3
                  node/node-2      Ready    <none>          4m57s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          4m23s   10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          4m23s   10.244.1.9    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-74684f4cd8-6clrc   1/1     Running   0          14s     10.244.1.24   node-1   <none>           <none>            app=payments,pod-template-hash=74684f4cd8
      shop        pod/payments-74684f4cd8-b5qxq   1/1     Running   0          13s     10.244.1.25   node-2   <none>           <none>            app=payments,pod-template-hash=74684f4cd8
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          4m5s    10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running   0          4m6s    10.244.1.12   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           4m36s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           4m54s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           4m13s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       4m36s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4m23s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4m46s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   0         0         0       3m37s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       4m54s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-6f759bd77b   0         0         0       33s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=6f759bd77b   app=payments,pod-template-hash=6f759bd77b
      shop        replicaset.apps/payments-74684f4cd8   2         2         2       14s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=74684f4cd8   app=payments,pod-template-hash=74684f4cd8
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       4m13s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4m6s    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   5m7s    <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    4m36s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    4m54s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    4m13s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     4m35s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.24:8080,10.244.1.25:8080   4m54s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   4m13s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9     4m35s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.24,10.244.1.25   4m54s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   4m13s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      4m56s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   4m57s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          4m57s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          4m57s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        31s         Normal    Scheduled           pod/payments-6f759bd77b-pc6rl    Successfully assigned shop/payments-6f759bd77b-pc6rl to node-2
      shop        3m34s       Normal    Scheduled           pod/payments-559984bffd-gxlf8    Successfully assigned shop/payments-559984bffd-gxlf8 to node-1
      shop        3m34s       Normal    Scheduled           pod/payments-559984bffd-vk8wp    Successfully assigned shop/payments-559984bffd-vk8wp to node-2
      shop        31s         Normal    Scheduled           pod/payments-6f759bd77b-7q8ch    Successfully assigned shop/payments-6f759bd77b-7q8ch to node-1
      shop        12s         Normal    Scheduled           pod/payments-74684f4cd8-b5qxq    Successfully assigned shop/payments-74684f4cd8-b5qxq to node-2
      shop        12s         Normal    Scheduled           pod/payments-74684f4cd8-6clrc    Successfully assigned shop/payments-74684f4cd8-6clrc to node-1
      shop        3m37s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-jc6pg
      shop        3m37s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        3m37s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-5zw22
      shop        3m36s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        3m35s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gxlf8
      shop        3m35s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-vk8wp
      shop        3m32s       Warning   BackOff             pod/payments-559984bffd-gxlf8    Back-off restarting failed container app in pod payments-559984bffd-gxlf8
      shop        3m31s       Warning   BackOff             pod/payments-559984bffd-vk8wp    Back-off restarting failed container app in pod payments-559984bffd-vk8wp
      shop        33s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 2 to 0
      shop        33s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-vk8wp
      shop        33s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-gxlf8
      shop        32s         Normal    SuccessfulCreate    replicaset/payments-6f759bd77b   Created pod: payments-6f759bd77b-7q8ch
      shop        32s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-6f759bd77b from 0 to 2
      shop        31s         Normal    SuccessfulCreate    replicaset/payments-6f759bd77b   Created pod: payments-6f759bd77b-pc6rl
      shop        31s         Warning   BackOff             pod/payments-6f759bd77b-7q8ch    Back-off restarting failed container app in pod payments-6f759bd77b-7q8ch
      shop        30s         Warning   BackOff             pod/payments-6f759bd77b-pc6rl    Back-off restarting failed container app in pod payments-6f759bd77b-pc6rl
      shop        13s         Normal    SuccessfulDelete    replicaset/payments-6f759bd77b   Deleted pod: payments-6f759bd77b-pc6rl
      shop        13s         Normal    SuccessfulDelete    replicaset/payments-6f759bd77b   Deleted pod: payments-6f759bd77b-7q8ch
      shop        13s         Normal    SuccessfulCreate    replicaset/payments-74684f4cd8   Created pod: payments-74684f4cd8-6clrc
      shop        13s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-6f759bd77b from 2 to 0
      shop        13s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-74684f4cd8 from 0 to 2
      shop        12s         Normal    SuccessfulCreate    replicaset/payments-74684f4cd8   Created pod: payments-74684f4cd8-b5qxq
  - command: kubectl get pod payments-74684f4cd8-6clrc -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:04:16Z"
        creationTimestamp: "2027-01-01T03:04:37Z"
        generateName: payments-74684f4cd8-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 74684f4cd8
        name: payments-74684f4cd8-6clrc
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-74684f4cd8
          uid: f6d2a02a-c176-4f55-ab15-7e7eb285b99b
        resourceVersion: "853"
        uid: f691c19e-7343-4f2a-822b-ec5d936e23f1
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
            name: kube-api-access-9p7m6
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
        - name: kube-api-access-9p7m6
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
          lastTransitionTime: "2027-01-01T03:04:38Z"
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
              startedAt: "2027-01-01T03:04:38Z"
        phase: Running
        podIP: 10.244.1.24
        podIPs:
        - ip: 10.244.1.24
        qosClass: Burstable
        startTime: "2027-01-01T03:04:38Z"
  - command: kubectl describe pod payments-74684f4cd8-6clrc -n shop
    output: |-
      Name:             payments-74684f4cd8-6clrc
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:04:38 +0000
      Labels:           app=payments
                        pod-template-hash=74684f4cd8
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:04:16Z
      Status:           Running
      IP:               10.244.1.24
      IPs:
        IP:           10.244.1.24
      Controlled By:  ReplicaSet/payments-74684f4cd8
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:04:38 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-9p7m6 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-9p7m6:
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
        Normal  Scheduled  14s   default-scheduler  Successfully assigned shop/payments-74684f4cd8-6clrc to node-1
  - command: kubectl get pod payments-74684f4cd8-b5qxq -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:04:16Z"
        creationTimestamp: "2027-01-01T03:04:38Z"
        generateName: payments-74684f4cd8-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 74684f4cd8
        name: payments-74684f4cd8-b5qxq
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-74684f4cd8
          uid: f6d2a02a-c176-4f55-ab15-7e7eb285b99b
        resourceVersion: "856"
        uid: 98de22f8-e570-4fb9-b98a-b222f6d97023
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
            name: kube-api-access-dnp8p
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
        - name: kube-api-access-dnp8p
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
          lastTransitionTime: "2027-01-01T03:04:38Z"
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
              startedAt: "2027-01-01T03:04:38Z"
        phase: Running
        podIP: 10.244.1.25
        podIPs:
        - ip: 10.244.1.25
        qosClass: Burstable
        startTime: "2027-01-01T03:04:38Z"
  - command: kubectl describe pod payments-74684f4cd8-b5qxq -n shop
    output: |-
      Name:             payments-74684f4cd8-b5qxq
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:04:38 +0000
      Labels:           app=payments
                        pod-template-hash=74684f4cd8
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:04:16Z
      Status:           Running
      IP:               10.244.1.25
      IPs:
        IP:           10.244.1.25
      Controlled By:  ReplicaSet/payments-74684f4cd8
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:04:38 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-dnp8p (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-dnp8p:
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
        Normal  Scheduled  13s   default-scheduler  Successfully assigned shop/payments-74684f4cd8-b5qxq to node-2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "5"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 7
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "862"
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
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:04:16Z"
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
        - lastTransitionTime: "2027-01-01T03:04:39Z"
          lastUpdateTime: "2027-01-01T03:04:39Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T02:59:57Z"
          lastUpdateTime: "2027-01-01T03:04:39Z"
          message: ReplicaSet "payments-74684f4cd8" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 7
        readyReplicas: 2
        replicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment payments -n shop
    output: |-
      Name:               payments
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:57 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 5
                          kubernetes.io/change-cause: apply the quarter's sizing review
      Selector:           app=payments
      Replicas:           2 desired | 2 updated | 2 total | 2 available | 0 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=payments
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:04:16Z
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
      OldReplicaSets:  payments-654f786ddf (0/0 replicas created), payments-54c9764458 (0/0 replicas created), payments-559984bffd (0/0 replicas created), payments-6f759bd77b (0/0 replicas created)
      NewReplicaSet:   payments-74684f4cd8 (2/2 replicas created)
      Events:
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  3m39s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  3m38s  deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  35s    deployment-controller  Scaled down replica set payments-559984bffd from 2 to 0
        Normal  ScalingReplicaSet  34s    deployment-controller  Scaled up replica set payments-6f759bd77b from 0 to 2
        Normal  ScalingReplicaSet  15s    deployment-controller  Scaled down replica set payments-6f759bd77b from 2 to 0
        Normal  ScalingReplicaSet  15s    deployment-controller  Scaled up replica set payments-74684f4cd8 from 0 to 2
  - command: kubectl get replicaset payments-6f759bd77b -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:04:18Z"
        generation: 2
        labels:
          app: payments
          pod-template-hash: 6f759bd77b
        name: payments-6f759bd77b
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "835"
        uid: ef7e1ca9-a743-4a3d-b9ec-92ebd1d8fc5a
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 6f759bd77b
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:04:16Z"
            labels:
              app: payments
              pod-template-hash: 6f759bd77b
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
                  memory: 128Mi
                requests:
                  cpu: 1500m
                  memory: 128Mi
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
  - command: kubectl describe replicaset payments-6f759bd77b -n shop
    output: |-
      Name:           payments-6f759bd77b
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=6f759bd77b
      Labels:         app=payments
                      pod-template-hash=6f759bd77b
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: apply the quarter's sizing review
      Controlled By:  Deployment/payments
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=payments
                      pod-template-hash=6f759bd77b
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:04:16Z
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  128Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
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
        Normal  SuccessfulCreate  34s   replicaset-controller  Created pod: payments-6f759bd77b-7q8ch
        Normal  SuccessfulCreate  33s   replicaset-controller  Created pod: payments-6f759bd77b-pc6rl
        Normal  SuccessfulDelete  15s   replicaset-controller  Deleted pod: payments-6f759bd77b-7q8ch
        Normal  SuccessfulDelete  15s   replicaset-controller  Deleted pod: payments-6f759bd77b-pc6rl
  - command: kubectl get replicaset payments-74684f4cd8 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "5"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:04:37Z"
        generation: 1
        labels:
          app: payments
          pod-template-hash: 74684f4cd8
        name: payments-74684f4cd8
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "861"
        uid: f6d2a02a-c176-4f55-ab15-7e7eb285b99b
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 74684f4cd8
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:04:16Z"
            labels:
              app: payments
              pod-template-hash: 74684f4cd8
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
        observedGeneration: 1
        readyReplicas: 2
        replicas: 2
  - command: kubectl describe replicaset payments-74684f4cd8 -n shop
    output: |-
      Name:           payments-74684f4cd8
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=74684f4cd8
      Labels:         app=payments
                      pod-template-hash=74684f4cd8
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 5
                      kubernetes.io/change-cause: apply the quarter's sizing review
      Controlled By:  Deployment/payments
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=payments
                      pod-template-hash=74684f4cd8
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:04:16Z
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
        Normal  SuccessfulCreate  15s   replicaset-controller  Created pod: payments-74684f4cd8-6clrc
        Normal  SuccessfulCreate  14s   replicaset-controller  Created pod: payments-74684f4cd8-b5qxq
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
      Endpoints:                10.244.1.24:8080,10.244.1.25:8080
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
        resourceVersion: "859"
        uid: 59a1b064-8c20-4d04-961a-b19f015fe4a6
      subsets:
      - addresses:
        - ip: 10.244.1.24
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-74684f4cd8-6clrc
            namespace: shop
            uid: f691c19e-7343-4f2a-822b-ec5d936e23f1
        - ip: 10.244.1.25
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-74684f4cd8-b5qxq
            namespace: shop
            uid: 98de22f8-e570-4fb9-b98a-b222f6d97023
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
        Addresses:          10.244.1.24,10.244.1.25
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7c6zk        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m25s
        shop                        payments-74684f4cd8-6clrc    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     16s
        shop                        web-6dd9c79496-tgkkx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m7s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             768Mi (9%)   1536Mi (18%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7mxhj        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m25s
        shop                        payments-74684f4cd8-b5qxq    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     15s
        shop                        web-6dd9c79496-wnwg9         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m8s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             768Mi (9%)   1536Mi (18%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl rollout history deployment/payments -n shop
    output: |-
      deployment.apps/payments
      REVISION  CHANGE-CAUSE
      1         release 1.14.1
      2         release 1.14.2
      3         apply the quarter's sizing review
      4         apply the quarter's sizing review
      5         apply the quarter's sizing review
  - command: kubectl rollout status deployment/payments -n shop --watch=false
    output: deployment "payments" successfully rolled out
  - command: kubectl rollout history deployment/payments -n shop --revision=5
    output: |-
      deployment.apps/payments with revision #5
      Pod Template:
        Labels:       app=payments
              pod-template-hash=74684f4cd8
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:04:16Z
              kubernetes.io/change-cause: apply the quarter's sizing review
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
      2027-01-01T03:04:45Z INFO starting cart 2.8.0
      2027-01-01T03:04:46Z INFO listening on :8080
      2027-01-01T03:04:47Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:48Z INFO POST /cart 200 18ms
      2027-01-01T03:04:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:50Z INFO POST /cart 200 18ms
      2027-01-01T03:04:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:52Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-7mxhj -n shop
    output: |-
      2027-01-01T03:04:45Z INFO starting cart 2.8.0
      2027-01-01T03:04:46Z INFO listening on :8080
      2027-01-01T03:04:47Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:48Z INFO POST /cart 200 18ms
      2027-01-01T03:04:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:50Z INFO POST /cart 200 18ms
      2027-01-01T03:04:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:52Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-74684f4cd8-6clrc -n shop
    output: |-
      2027-01-01T03:04:44Z INFO starting payments 1.14.2
      2027-01-01T03:04:45Z INFO loading the fraud rules into memory
      2027-01-01T03:04:46Z INFO listening on :8080
      2027-01-01T03:04:47Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:48Z INFO POST /payments 200 18ms
      2027-01-01T03:04:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:50Z INFO POST /payments 200 18ms
      2027-01-01T03:04:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:52Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-74684f4cd8-6clrc -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-74684f4cd8-6clrc" not
      found'
  - command: kubectl logs payments-74684f4cd8-b5qxq -n shop
    output: |-
      2027-01-01T03:04:44Z INFO starting payments 1.14.2
      2027-01-01T03:04:45Z INFO loading the fraud rules into memory
      2027-01-01T03:04:46Z INFO listening on :8080
      2027-01-01T03:04:47Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:48Z INFO POST /payments 200 18ms
      2027-01-01T03:04:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:50Z INFO POST /payments 200 18ms
      2027-01-01T03:04:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:04:52Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-74684f4cd8-b5qxq -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-74684f4cd8-b5qxq" not
      found'
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:04:42Z INFO starting web 5.1.1
      2027-01-01T03:04:43Z INFO listening on :8080
      2027-01-01T03:04:44Z INFO GET / 200 12ms
      2027-01-01T03:04:45Z INFO GET /cart 200 41ms
      2027-01-01T03:04:46Z INFO GET /checkout 200 41ms
      2027-01-01T03:04:47Z INFO GET / 200 12ms
      2027-01-01T03:04:48Z INFO GET /cart 200 41ms
      2027-01-01T03:04:49Z INFO GET /checkout 200 41ms
      2027-01-01T03:04:50Z INFO GET / 200 12ms
      2027-01-01T03:04:51Z INFO GET /cart 200 41ms
      2027-01-01T03:04:52Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-wnwg9 -n shop
    output: |-
      2027-01-01T03:04:42Z INFO starting web 5.1.1
      2027-01-01T03:04:43Z INFO listening on :8080
      2027-01-01T03:04:44Z INFO GET / 200 12ms
      2027-01-01T03:04:45Z INFO GET /cart 200 41ms
      2027-01-01T03:04:46Z INFO GET /checkout 200 41ms
      2027-01-01T03:04:47Z INFO GET / 200 12ms
      2027-01-01T03:04:48Z INFO GET /cart 200 41ms
      2027-01-01T03:04:49Z INFO GET /checkout 200 41ms
      2027-01-01T03:04:50Z INFO GET / 200 12ms
      2027-01-01T03:04:51Z INFO GET /cart 200 41ms
      2027-01-01T03:04:52Z INFO GET /checkout 200 41ms
- name: after-scale-payments
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS        AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running            0               4m40s
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running            0               4m40s
      shop        pod/payments-559984bffd-gxlf8   0/1     CrashLoopBackOff   4 (3m58s ago)   3m53s
      shop        pod/payments-559984bffd-hnnfl   0/1     CrashLoopBackOff   4 (16s ago)     9s
      shop        pod/payments-559984bffd-vk8wp   0/1     CrashLoopBackOff   4 (3m57s ago)   3m53s
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running            0               4m22s
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running            0               4m23s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           4m53s
      shop        deployment.apps/payments   0/3     3            0           5m11s
      shop        deployment.apps/web        2/2     2            2           4m30s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       4m53s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4m40s
      shop        replicaset.apps/payments-54c9764458   0         0         0       5m3s
      shop        replicaset.apps/payments-559984bffd   3         3         0       3m54s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       5m11s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       4m30s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4m23s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   5m24s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    4m53s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    5m11s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    4m30s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     4m52s
      shop        endpoints/payments                                       5m11s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   4m30s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                             AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9                 4m52s
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.14,10.244.1.15,10.244.1.26   5m11s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13               4m30s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      5m13s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   5m14s   v1.34.3
                  node/node-1      Ready    <none>          5m14s   v1.34.3
                  node/node-2      Ready    <none>          5m14s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS        AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running            0               4m40s   10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running            0               4m40s   10.244.1.9    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-559984bffd-gxlf8   0/1     CrashLoopBackOff   4 (3m58s ago)   3m53s   10.244.1.14   node-1   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/payments-559984bffd-hnnfl   0/1     CrashLoopBackOff   4 (16s ago)     9s      10.244.1.26   node-2   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/payments-559984bffd-vk8wp   0/1     CrashLoopBackOff   4 (3m57s ago)   3m53s   10.244.1.15   node-2   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running            0               4m22s   10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running            0               4m23s   10.244.1.12   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           4m53s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/3     3            0           5m11s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           4m30s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       4m53s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4m40s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       5m3s    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   3         3         0       3m54s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       5m11s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       4m30s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4m23s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   5m24s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    4m53s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    5m11s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    4m30s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     4m52s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments                                       5m11s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   4m30s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                             AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9                 4m52s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.14,10.244.1.15,10.244.1.26   5m11s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13               4m30s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      5m13s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   5m14s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          5m14s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          5m14s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        3m52s       Normal    Scheduled           pod/payments-559984bffd-gxlf8    Successfully assigned shop/payments-559984bffd-gxlf8 to node-1
      shop        8s          Normal    Scheduled           pod/payments-559984bffd-hnnfl    Successfully assigned shop/payments-559984bffd-hnnfl to node-2
      shop        3m52s       Normal    Scheduled           pod/payments-559984bffd-vk8wp    Successfully assigned shop/payments-559984bffd-vk8wp to node-2
      shop        3m55s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-5zw22
      shop        3m55s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-jc6pg
      shop        3m55s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        3m54s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        3m53s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-vk8wp
      shop        3m53s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gxlf8
      shop        3m50s       Warning   BackOff             pod/payments-559984bffd-gxlf8    Back-off restarting failed container app in pod payments-559984bffd-gxlf8
      shop        3m49s       Warning   BackOff             pod/payments-559984bffd-vk8wp    Back-off restarting failed container app in pod payments-559984bffd-vk8wp
      shop        9s          Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-hnnfl
      shop        9s          Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 2 to 3
      shop        8s          Warning   BackOff             pod/payments-559984bffd-hnnfl    Back-off restarting failed container app in pod payments-559984bffd-hnnfl
  - command: kubectl get pod payments-559984bffd-gxlf8 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:01:15Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-gxlf8
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: 231c0ac9-48b1-4bb5-b8ff-916d5d5cfc23
        resourceVersion: "891"
        uid: c9cf268e-44eb-4ee5-8334-571ad169def6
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
              memory: 128Mi
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-rfp87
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
        - name: kube-api-access-rfp87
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
          status: "False"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "False"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:01:15Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:01:10Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:01:04Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.14
        podIPs:
        - ip: 10.244.1.14
        qosClass: Burstable
        startTime: "2027-01-01T03:01:18Z"
  - command: kubectl get pod payments-559984bffd-hnnfl -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:04:59Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-hnnfl
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: 231c0ac9-48b1-4bb5-b8ff-916d5d5cfc23
        resourceVersion: "923"
        uid: c50b24d0-4bb3-40d9-9f46-dafa25b9f1b1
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
              memory: 128Mi
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-m6v9r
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
        - name: kube-api-access-m6v9r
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
          status: "False"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "False"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:04:59Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:04:52Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:04:46Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.26
        podIPs:
        - ip: 10.244.1.26
        qosClass: Burstable
        startTime: "2027-01-01T03:05:00Z"
  - command: kubectl describe pod payments-559984bffd-hnnfl -n shop
    output: |-
      Name:             payments-559984bffd-hnnfl
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:05:00 +0000
      Labels:           app=payments
                        pod-template-hash=559984bffd
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.26
      IPs:
        IP:           10.244.1.26
      Controlled By:  ReplicaSet/payments-559984bffd
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Waiting
            Reason:       CrashLoopBackOff
          Last State:     Terminated
            Reason:       OOMKilled
            Exit Code:    137
            Started:      Fri, 01 Jan 2027 03:04:46 +0000
            Finished:     Fri, 01 Jan 2027 03:04:52 +0000
          Ready:          False
          Restart Count:  4
          Limits:
            memory:  128Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
          Readiness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
          Environment Variables from:
            shop-settings  ConfigMap  Optional: false
          Environment:     <none>
          Mounts:
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-m6v9r (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-m6v9r:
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
        Type     Reason     Age               From               Message
        ----     ------     ----              ----               -------
        Normal   Scheduled  9s                default-scheduler  Successfully assigned shop/payments-559984bffd-hnnfl to node-2
        Warning  BackOff    9s (x5 over 59s)  kubelet            Back-off restarting failed container app in pod payments-559984bffd-hnnfl
  - command: kubectl get pod payments-559984bffd-vk8wp -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:01:15Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-vk8wp
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: 231c0ac9-48b1-4bb5-b8ff-916d5d5cfc23
        resourceVersion: "888"
        uid: 15d51acd-b982-4e05-8cf6-7572345ab145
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
              memory: 128Mi
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-v9gk2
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
        - name: kube-api-access-v9gk2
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
          status: "False"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "False"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:01:15Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:01:11Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:01:05Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.15
        podIPs:
        - ip: 10.244.1.15
        qosClass: Burstable
        startTime: "2027-01-01T03:01:19Z"
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "926"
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
                  memory: 128Mi
                requests:
                  cpu: 1500m
                  memory: 128Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        conditions:
        - lastTransitionTime: "2027-01-01T03:01:15Z"
          lastUpdateTime: "2027-01-01T03:01:15Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T02:59:57Z"
          lastUpdateTime: "2027-01-01T03:05:00Z"
          message: ReplicaSet "payments-559984bffd" is progressing.
          reason: ReplicaSetUpdated
          status: "True"
          type: Progressing
        observedGeneration: 6
        replicas: 3
        unavailableReplicas: 3
        updatedReplicas: 3
  - command: kubectl describe deployment payments -n shop
    output: |-
      Name:               payments
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:57 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 3
                          kubernetes.io/change-cause: apply the quarter's sizing review
      Selector:           app=payments
      Replicas:           3 desired | 3 updated | 3 total | 0 available | 3 unavailable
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
            memory:  128Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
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
      NewReplicaSet:   payments-559984bffd (3/3 replicas created)
      Events:
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  3m56s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  3m55s  deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  10s    deployment-controller  Scaled up replica set payments-559984bffd from 2 to 3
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
        resourceVersion: "752"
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
  - command: kubectl get replicaset payments-559984bffd -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "3"
          deployment.kubernetes.io/max-replicas: "3"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:01:14Z"
        generation: 2
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "922"
        uid: 231c0ac9-48b1-4bb5-b8ff-916d5d5cfc23
      spec:
        replicas: 3
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 559984bffd
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 559984bffd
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
                  memory: 128Mi
                requests:
                  cpu: 1500m
                  memory: 128Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        fullyLabeledReplicas: 3
        observedGeneration: 2
        replicas: 3
  - command: kubectl describe replicaset payments-559984bffd -n shop
    output: |-
      Name:           payments-559984bffd
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=559984bffd
      Labels:         app=payments
                      pod-template-hash=559984bffd
      Annotations:    deployment.kubernetes.io/desired-replicas: 3
                      deployment.kubernetes.io/max-replicas: 3
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: apply the quarter's sizing review
      Controlled By:  Deployment/payments
      Replicas:       3 current / 3 desired
      Pods Status:    3 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=payments
                 pod-template-hash=559984bffd
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  128Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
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
        Normal  SuccessfulCreate  3m54s  replicaset-controller  Created pod: payments-559984bffd-gxlf8
        Normal  SuccessfulCreate  3m54s  replicaset-controller  Created pod: payments-559984bffd-vk8wp
        Normal  SuccessfulCreate  10s    replicaset-controller  Created pod: payments-559984bffd-hnnfl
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
        resourceVersion: "924"
        uid: 59a1b064-8c20-4d04-961a-b19f015fe4a6
      subsets:
      - notReadyAddresses:
        - ip: 10.244.1.14
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-559984bffd-gxlf8
            namespace: shop
            uid: c9cf268e-44eb-4ee5-8334-571ad169def6
        - ip: 10.244.1.15
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-559984bffd-vk8wp
            namespace: shop
            uid: 15d51acd-b982-4e05-8cf6-7572345ab145
        - ip: 10.244.1.26
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-559984bffd-hnnfl
            namespace: shop
            uid: c50b24d0-4bb3-40d9-9f46-dafa25b9f1b1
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
        Addresses:          <none>
        NotReadyAddresses:  10.244.1.14,10.244.1.15,10.244.1.26
        Ports:
          Name     Port  Protocol
          ----     ----  --------
          <unset>  8080  TCP

      Events:  <none>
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
      Non-terminated Pods:          (4 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7mxhj        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m42s
        shop                        payments-559984bffd-hnnfl    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     11s
        shop                        payments-559984bffd-vk8wp    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     3m55s
        shop                        web-6dd9c79496-wnwg9         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m25s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                3800m (95%)  0 (0%)
        memory             768Mi (9%)   1280Mi (15%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl rollout status deployment/payments -n shop --watch=false
    output: 'Waiting for deployment "payments" rollout to finish: 0 of 3 updated replicas are available...'
  - command: kubectl logs cart-6c4b67cff4-7c6zk -n shop
    output: |-
      2027-01-01T03:05:02Z INFO starting cart 2.8.0
      2027-01-01T03:05:03Z INFO listening on :8080
      2027-01-01T03:05:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:05Z INFO POST /cart 200 18ms
      2027-01-01T03:05:06Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:07Z INFO POST /cart 200 18ms
      2027-01-01T03:05:08Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:09Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-7mxhj -n shop
    output: |-
      2027-01-01T03:05:02Z INFO starting cart 2.8.0
      2027-01-01T03:05:03Z INFO listening on :8080
      2027-01-01T03:05:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:05Z INFO POST /cart 200 18ms
      2027-01-01T03:05:06Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:07Z INFO POST /cart 200 18ms
      2027-01-01T03:05:08Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:09Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-559984bffd-gxlf8 -n shop
    output: |-
      2027-01-01T03:05:08Z INFO starting payments 1.14.2
      2027-01-01T03:05:09Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-gxlf8 -n shop --previous
    output: |-
      2027-01-01T03:05:08Z INFO starting payments 1.14.2
      2027-01-01T03:05:09Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-hnnfl -n shop
    output: |-
      2027-01-01T03:05:08Z INFO starting payments 1.14.2
      2027-01-01T03:05:09Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-hnnfl -n shop --previous
    output: |-
      2027-01-01T03:05:08Z INFO starting payments 1.14.2
      2027-01-01T03:05:09Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-vk8wp -n shop
    output: |-
      2027-01-01T03:05:08Z INFO starting payments 1.14.2
      2027-01-01T03:05:09Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-vk8wp -n shop --previous
    output: |-
      2027-01-01T03:05:08Z INFO starting payments 1.14.2
      2027-01-01T03:05:09Z INFO loading the fraud rules into memory
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:04:59Z INFO starting web 5.1.1
      2027-01-01T03:05:00Z INFO listening on :8080
      2027-01-01T03:05:01Z INFO GET / 200 12ms
      2027-01-01T03:05:02Z INFO GET /cart 200 41ms
      2027-01-01T03:05:03Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:05:04Z INFO GET / 200 12ms
      2027-01-01T03:05:05Z INFO GET /cart 200 41ms
      2027-01-01T03:05:06Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:05:07Z INFO GET / 200 12ms
      2027-01-01T03:05:08Z INFO GET /cart 200 41ms
      2027-01-01T03:05:09Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl logs web-6dd9c79496-wnwg9 -n shop
    output: |-
      2027-01-01T03:04:59Z INFO starting web 5.1.1
      2027-01-01T03:05:00Z INFO listening on :8080
      2027-01-01T03:05:01Z INFO GET / 200 12ms
      2027-01-01T03:05:02Z INFO GET /cart 200 41ms
      2027-01-01T03:05:03Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:05:04Z INFO GET / 200 12ms
      2027-01-01T03:05:05Z INFO GET /cart 200 41ms
      2027-01-01T03:05:06Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:05:07Z INFO GET / 200 12ms
      2027-01-01T03:05:08Z INFO GET /cart 200 41ms
      2027-01-01T03:05:09Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
- name: after-scale-payments-and-restore-limit
  based_on: after-scale-payments
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          4m51s
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          4m51s
      shop        pod/payments-54c9764458-6xfc8   1/1     Running   0          9s
      shop        pod/payments-54c9764458-fcgh9   1/1     Running   0          9s
      shop        pod/payments-54c9764458-rmkt6   1/1     Running   0          8s
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          4m33s
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running   0          4m34s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           5m4s
      shop        deployment.apps/payments   3/3     3            3           5m22s
      shop        deployment.apps/web        2/2     2            2           4m41s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       5m4s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4m51s
      shop        replicaset.apps/payments-54c9764458   3         3         3       5m14s
      shop        replicaset.apps/payments-559984bffd   0         0         0       4m5s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       5m22s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       4m41s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4m34s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   5m35s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    5m4s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    5m22s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    4m41s

      NAMESPACE   NAME                 ENDPOINTS                                            AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080                      5m3s
      shop        endpoints/payments   10.244.1.27:8080,10.244.1.28:8080,10.244.1.29:8080   5m22s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080                    4m41s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                             AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9                 5m3s
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.27,10.244.1.28,10.244.1.29   5m22s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13               4m41s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      5m24s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   5m25s   v1.34.3
                  node/node-1      Ready    <none>          5m25s   v1.34.3
                  node/node-2      Ready    <none>          5m25s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          4m52s   10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          4m52s   10.244.1.9    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-6xfc8   1/1     Running   0          10s     10.244.1.27   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-fcgh9   1/1     Running   0          10s     10.244.1.28   node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-rmkt6   1/1     Running   0          9s      10.244.1.29   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          4m34s   10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running   0          4m35s   10.244.1.12   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           5m5s    app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   3/3     3            3           5m23s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           4m42s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       5m5s    app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4m52s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   3         3         3       5m15s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   0         0         0       4m6s    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       5m23s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       4m42s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4m35s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   5m36s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    5m5s    app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    5m23s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    4m42s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                                            AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080                      5m4s    endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.27:8080,10.244.1.28:8080,10.244.1.29:8080   5m23s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080                    4m42s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                             AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9                 5m4s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.27,10.244.1.28,10.244.1.29   5m23s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13               4m42s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      5m25s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   5m26s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          5m26s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          5m26s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        4m3s        Normal    Scheduled           pod/payments-559984bffd-vk8wp    Successfully assigned shop/payments-559984bffd-vk8wp to node-2
      shop        8s          Normal    Scheduled           pod/payments-54c9764458-rmkt6    Successfully assigned shop/payments-54c9764458-rmkt6 to node-1
      shop        8s          Normal    Scheduled           pod/payments-54c9764458-fcgh9    Successfully assigned shop/payments-54c9764458-fcgh9 to node-2
      shop        4m3s        Normal    Scheduled           pod/payments-559984bffd-gxlf8    Successfully assigned shop/payments-559984bffd-gxlf8 to node-1
      shop        19s         Normal    Scheduled           pod/payments-559984bffd-hnnfl    Successfully assigned shop/payments-559984bffd-hnnfl to node-2
      shop        8s          Normal    Scheduled           pod/payments-54c9764458-6xfc8    Successfully assigned shop/payments-54c9764458-6xfc8 to node-1
      shop        4m6s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-5zw22
      shop        4m6s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-jc6pg
      shop        4m6s        Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        4m5s        Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        4m4s        Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gxlf8
      shop        4m4s        Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-vk8wp
      shop        4m1s        Warning   BackOff             pod/payments-559984bffd-gxlf8    Back-off restarting failed container app in pod payments-559984bffd-gxlf8
      shop        4m          Warning   BackOff             pod/payments-559984bffd-vk8wp    Back-off restarting failed container app in pod payments-559984bffd-vk8wp
      shop        20s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 2 to 3
      shop        20s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-hnnfl
      shop        19s         Warning   BackOff             pod/payments-559984bffd-hnnfl    Back-off restarting failed container app in pod payments-559984bffd-hnnfl
      shop        9s          Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-hnnfl
      shop        9s          Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-gxlf8
      shop        9s          Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-vk8wp
      shop        9s          Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-6xfc8
      shop        9s          Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 3 to 0
      shop        9s          Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-54c9764458 from 0 to 3
      shop        8s          Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-rmkt6
      shop        8s          Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-fcgh9
  - command: kubectl get pod payments-54c9764458-6xfc8 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:05:10Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-6xfc8
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 133b63e3-d582-4306-94e3-3ba9f12f405d
        resourceVersion: "970"
        uid: 1cdc2a90-75b5-44f9-88b5-bce044837116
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
            name: kube-api-access-n26r5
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
        - name: kube-api-access-n26r5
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
          lastTransitionTime: "2027-01-01T03:05:10Z"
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
              startedAt: "2027-01-01T03:05:11Z"
        phase: Running
        podIP: 10.244.1.27
        podIPs:
        - ip: 10.244.1.27
        qosClass: Burstable
        startTime: "2027-01-01T03:05:11Z"
  - command: kubectl describe pod payments-54c9764458-6xfc8 -n shop
    output: |-
      Name:             payments-54c9764458-6xfc8
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:05:11 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.27
      IPs:
        IP:           10.244.1.27
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:05:11 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-n26r5 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-n26r5:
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
        Normal  Scheduled  9s    default-scheduler  Successfully assigned shop/payments-54c9764458-6xfc8 to node-1
  - command: kubectl get pod payments-54c9764458-fcgh9 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:05:10Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-fcgh9
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 133b63e3-d582-4306-94e3-3ba9f12f405d
        resourceVersion: "972"
        uid: 7e608bab-18a0-450a-b5c5-98ff479840fd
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
            name: kube-api-access-7lqzp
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
        - name: kube-api-access-7lqzp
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
          lastTransitionTime: "2027-01-01T03:05:11Z"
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
              startedAt: "2027-01-01T03:05:11Z"
        phase: Running
        podIP: 10.244.1.28
        podIPs:
        - ip: 10.244.1.28
        qosClass: Burstable
        startTime: "2027-01-01T03:05:11Z"
  - command: kubectl describe pod payments-54c9764458-fcgh9 -n shop
    output: |-
      Name:             payments-54c9764458-fcgh9
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:05:11 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.28
      IPs:
        IP:           10.244.1.28
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:05:11 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-7lqzp (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-7lqzp:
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
        Normal  Scheduled  9s    default-scheduler  Successfully assigned shop/payments-54c9764458-fcgh9 to node-2
  - command: kubectl get pod payments-54c9764458-rmkt6 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:05:11Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-rmkt6
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 133b63e3-d582-4306-94e3-3ba9f12f405d
        resourceVersion: "976"
        uid: 97bef2c2-da22-4652-8e7e-302f938fedd2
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
            name: kube-api-access-cmbpn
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
        - name: kube-api-access-cmbpn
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
          lastTransitionTime: "2027-01-01T03:05:11Z"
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
              startedAt: "2027-01-01T03:05:11Z"
        phase: Running
        podIP: 10.244.1.29
        podIPs:
        - ip: 10.244.1.29
        qosClass: Burstable
        startTime: "2027-01-01T03:05:11Z"
  - command: kubectl describe pod payments-54c9764458-rmkt6 -n shop
    output: |-
      Name:             payments-54c9764458-rmkt6
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:05:11 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.29
      IPs:
        IP:           10.244.1.29
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:05:11 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-cmbpn (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-cmbpn:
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
        Normal  Scheduled  9s    default-scheduler  Successfully assigned shop/payments-54c9764458-rmkt6 to node-1
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 7
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "984"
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
        availableReplicas: 3
        conditions:
        - lastTransitionTime: "2027-01-01T03:05:12Z"
          lastUpdateTime: "2027-01-01T03:05:12Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T02:59:57Z"
          lastUpdateTime: "2027-01-01T03:05:12Z"
          message: ReplicaSet "payments-54c9764458" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 7
        readyReplicas: 3
        replicas: 3
        updatedReplicas: 3
  - command: kubectl describe deployment payments -n shop
    output: |-
      Name:               payments
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:57 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 4
                          kubernetes.io/change-cause: apply the quarter's sizing review
      Selector:           app=payments
      Replicas:           3 desired | 3 updated | 3 total | 3 available | 0 unavailable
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
      OldReplicaSets:  payments-654f786ddf (0/0 replicas created), payments-559984bffd (0/0 replicas created)
      NewReplicaSet:   payments-54c9764458 (3/3 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  4m7s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  4m6s  deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  21s   deployment-controller  Scaled up replica set payments-559984bffd from 2 to 3
        Normal  ScalingReplicaSet  10s   deployment-controller  Scaled down replica set payments-559984bffd from 3 to 0
        Normal  ScalingReplicaSet  10s   deployment-controller  Scaled up replica set payments-54c9764458 from 0 to 3
  - command: kubectl get replicaset payments-54c9764458 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "3"
          deployment.kubernetes.io/max-replicas: "3"
          deployment.kubernetes.io/revision: "4"
          deployment.kubernetes.io/revision-history: "2"
          kubernetes.io/change-cause: apply the quarter's sizing review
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
        resourceVersion: "983"
        uid: 133b63e3-d582-4306-94e3-3ba9f12f405d
      spec:
        replicas: 3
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
        availableReplicas: 3
        fullyLabeledReplicas: 3
        observedGeneration: 3
        readyReplicas: 3
        replicas: 3
  - command: kubectl describe replicaset payments-54c9764458 -n shop
    output: |-
      Name:           payments-54c9764458
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=54c9764458
      Labels:         app=payments
                      pod-template-hash=54c9764458
      Annotations:    deployment.kubernetes.io/desired-replicas: 3
                      deployment.kubernetes.io/max-replicas: 3
                      deployment.kubernetes.io/revision: 4
                      deployment.kubernetes.io/revision-history: 2
                      kubernetes.io/change-cause: apply the quarter's sizing review
      Controlled By:  Deployment/payments
      Replicas:       3 current / 3 desired
      Pods Status:    3 Running / 0 Waiting / 0 Succeeded / 0 Failed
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
        Normal  SuccessfulDelete  4m7s  replicaset-controller  Deleted pod: payments-54c9764458-5zw22
        Normal  SuccessfulDelete  4m7s  replicaset-controller  Deleted pod: payments-54c9764458-jc6pg
        Normal  SuccessfulCreate  10s   replicaset-controller  Created pod: payments-54c9764458-6xfc8
        Normal  SuccessfulCreate  9s    replicaset-controller  Created pod: payments-54c9764458-fcgh9
        Normal  SuccessfulCreate  9s    replicaset-controller  Created pod: payments-54c9764458-rmkt6
  - command: kubectl get replicaset payments-559984bffd -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "3"
          deployment.kubernetes.io/max-replicas: "3"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:01:14Z"
        generation: 3
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "949"
        uid: 231c0ac9-48b1-4bb5-b8ff-916d5d5cfc23
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 559984bffd
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 559984bffd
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
                  memory: 128Mi
                requests:
                  cpu: 1500m
                  memory: 128Mi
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
  - command: kubectl describe replicaset payments-559984bffd -n shop
    output: |-
      Name:           payments-559984bffd
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=559984bffd
      Labels:         app=payments
                      pod-template-hash=559984bffd
      Annotations:    deployment.kubernetes.io/desired-replicas: 3
                      deployment.kubernetes.io/max-replicas: 3
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: apply the quarter's sizing review
      Controlled By:  Deployment/payments
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=payments
                 pod-template-hash=559984bffd
        Containers:
         app:
          Image:      registry.example.com/shop/payments:1.14.2
          Port:       8080/TCP
          Host Port:  0/TCP
          Limits:
            memory:  128Mi
          Requests:
            cpu:      1500m
            memory:   128Mi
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
        Normal  SuccessfulCreate  4m5s  replicaset-controller  Created pod: payments-559984bffd-gxlf8
        Normal  SuccessfulCreate  4m5s  replicaset-controller  Created pod: payments-559984bffd-vk8wp
        Normal  SuccessfulCreate  21s   replicaset-controller  Created pod: payments-559984bffd-hnnfl
        Normal  SuccessfulDelete  10s   replicaset-controller  Deleted pod: payments-559984bffd-gxlf8
        Normal  SuccessfulDelete  10s   replicaset-controller  Deleted pod: payments-559984bffd-hnnfl
        Normal  SuccessfulDelete  10s   replicaset-controller  Deleted pod: payments-559984bffd-vk8wp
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
      Endpoints:                10.244.1.27:8080,10.244.1.28:8080,10.244.1.29:8080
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
        resourceVersion: "980"
        uid: 59a1b064-8c20-4d04-961a-b19f015fe4a6
      subsets:
      - addresses:
        - ip: 10.244.1.27
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-6xfc8
            namespace: shop
            uid: 1cdc2a90-75b5-44f9-88b5-bce044837116
        - ip: 10.244.1.28
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-54c9764458-fcgh9
            namespace: shop
            uid: 7e608bab-18a0-450a-b5c5-98ff479840fd
        - ip: 10.244.1.29
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-rmkt6
            namespace: shop
            uid: 97bef2c2-da22-4652-8e7e-302f938fedd2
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
        Addresses:          10.244.1.27,10.244.1.28,10.244.1.29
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
      Non-terminated Pods:          (4 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7c6zk        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m53s
        shop                        payments-54c9764458-6xfc8    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     11s
        shop                        payments-54c9764458-rmkt6    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     10s
        shop                        web-6dd9c79496-tgkkx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m35s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                3800m (95%)  0 (0%)
        memory             1Gi (12%)    2Gi (25%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7mxhj        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m53s
        shop                        payments-54c9764458-fcgh9    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     11s
        shop                        web-6dd9c79496-wnwg9         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m36s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             768Mi (9%)   1536Mi (18%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl rollout history deployment/payments -n shop
    output: |-
      deployment.apps/payments
      REVISION  CHANGE-CAUSE
      1         release 1.14.1
      3         apply the quarter's sizing review
      4         apply the quarter's sizing review
  - command: kubectl rollout status deployment/payments -n shop --watch=false
    output: deployment "payments" successfully rolled out
  - command: kubectl rollout history deployment/payments -n shop --revision=4
    output: |-
      deployment.apps/payments with revision #4
      Pod Template:
        Labels:       app=payments
              pod-template-hash=54c9764458
        Annotations:  kubernetes.io/change-cause: apply the quarter's sizing review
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
      2027-01-01T03:05:13Z INFO starting cart 2.8.0
      2027-01-01T03:05:14Z INFO listening on :8080
      2027-01-01T03:05:15Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:16Z INFO POST /cart 200 18ms
      2027-01-01T03:05:17Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:18Z INFO POST /cart 200 18ms
      2027-01-01T03:05:19Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:20Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-7mxhj -n shop
    output: |-
      2027-01-01T03:05:13Z INFO starting cart 2.8.0
      2027-01-01T03:05:14Z INFO listening on :8080
      2027-01-01T03:05:15Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:16Z INFO POST /cart 200 18ms
      2027-01-01T03:05:17Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:18Z INFO POST /cart 200 18ms
      2027-01-01T03:05:19Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:20Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-6xfc8 -n shop
    output: |-
      2027-01-01T03:05:12Z INFO starting payments 1.14.2
      2027-01-01T03:05:13Z INFO loading the fraud rules into memory
      2027-01-01T03:05:14Z INFO listening on :8080
      2027-01-01T03:05:15Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:16Z INFO POST /payments 200 18ms
      2027-01-01T03:05:17Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:18Z INFO POST /payments 200 18ms
      2027-01-01T03:05:19Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:20Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-6xfc8 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-6xfc8" not
      found'
  - command: kubectl logs payments-54c9764458-fcgh9 -n shop
    output: |-
      2027-01-01T03:05:12Z INFO starting payments 1.14.2
      2027-01-01T03:05:13Z INFO loading the fraud rules into memory
      2027-01-01T03:05:14Z INFO listening on :8080
      2027-01-01T03:05:15Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:16Z INFO POST /payments 200 18ms
      2027-01-01T03:05:17Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:18Z INFO POST /payments 200 18ms
      2027-01-01T03:05:19Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:20Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-fcgh9 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-fcgh9" not
      found'
  - command: kubectl logs payments-54c9764458-rmkt6 -n shop
    output: |-
      2027-01-01T03:05:12Z INFO starting payments 1.14.2
      2027-01-01T03:05:13Z INFO loading the fraud rules into memory
      2027-01-01T03:05:14Z INFO listening on :8080
      2027-01-01T03:05:15Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:16Z INFO POST /payments 200 18ms
      2027-01-01T03:05:17Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:18Z INFO POST /payments 200 18ms
      2027-01-01T03:05:19Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:20Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-rmkt6 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-rmkt6" not
      found'
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:05:10Z INFO starting web 5.1.1
      2027-01-01T03:05:11Z INFO listening on :8080
      2027-01-01T03:05:12Z INFO GET / 200 12ms
      2027-01-01T03:05:13Z INFO GET /cart 200 41ms
      2027-01-01T03:05:14Z INFO GET /checkout 200 41ms
      2027-01-01T03:05:15Z INFO GET / 200 12ms
      2027-01-01T03:05:16Z INFO GET /cart 200 41ms
      2027-01-01T03:05:17Z INFO GET /checkout 200 41ms
      2027-01-01T03:05:18Z INFO GET / 200 12ms
      2027-01-01T03:05:19Z INFO GET /cart 200 41ms
      2027-01-01T03:05:20Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-wnwg9 -n shop
    output: |-
      2027-01-01T03:05:10Z INFO starting web 5.1.1
      2027-01-01T03:05:11Z INFO listening on :8080
      2027-01-01T03:05:12Z INFO GET / 200 12ms
      2027-01-01T03:05:13Z INFO GET /cart 200 41ms
      2027-01-01T03:05:14Z INFO GET /checkout 200 41ms
      2027-01-01T03:05:15Z INFO GET / 200 12ms
      2027-01-01T03:05:16Z INFO GET /cart 200 41ms
      2027-01-01T03:05:17Z INFO GET /checkout 200 41ms
      2027-01-01T03:05:18Z INFO GET / 200 12ms
      2027-01-01T03:05:19Z INFO GET /cart 200 41ms
      2027-01-01T03:05:20Z INFO GET /checkout 200 41ms
- name: after-stop-web
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS        AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running            0               5m4s
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running            0               5m4s
      shop        pod/payments-559984bffd-gxlf8   0/1     CrashLoopBackOff   4 (4m22s ago)   4m17s
      shop        pod/payments-559984bffd-vk8wp   0/1     CrashLoopBackOff   4 (4m21s ago)   4m17s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           5m17s
      shop        deployment.apps/payments   0/2     2            0           5m35s
      shop        deployment.apps/web        0/0     0            0           4m54s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       5m17s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       5m4s
      shop        replicaset.apps/payments-54c9764458   0         0         0       5m27s
      shop        replicaset.apps/payments-559984bffd   2         2         0       4m18s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       5m35s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       4m54s
      shop        replicaset.apps/web-6dd9c79496        0         0         0       4m47s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   5m48s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    5m17s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    5m35s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    4m54s

      NAMESPACE   NAME                 ENDPOINTS                         AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080   5m16s
      shop        endpoints/payments                                     5m35s
      shop        endpoints/web        <none>                            4m54s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS     ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080      10.244.1.8,10.244.1.9     5m16s
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080      10.244.1.14,10.244.1.15   5m35s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          <unset>   <unset>                   4m54s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      5m37s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   5m38s   v1.34.3
                  node/node-1      Ready    <none>          5m38s   v1.34.3
                  node/node-2      Ready    <none>          5m38s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS        AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running            0               5m4s    10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running            0               5m4s    10.244.1.9    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-559984bffd-gxlf8   0/1     CrashLoopBackOff   4 (4m22s ago)   4m17s   10.244.1.14   node-1   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/payments-559984bffd-vk8wp   0/1     CrashLoopBackOff   4 (4m21s ago)   4m17s   10.244.1.15   node-2   <none>           <none>            app=payments,pod-template-hash=559984bffd

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           5m17s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/2     2            0           5m35s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        0/0     0            0           4m54s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       5m17s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       5m4s    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       5m27s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   2         2         0       4m18s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       5m35s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       4m54s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        0         0         0       4m47s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   5m48s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    5m17s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    5m35s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    4m54s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                         AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080   5m16s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments                                     5m35s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        <none>                            4m54s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS     ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080      10.244.1.8,10.244.1.9     5m16s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080      10.244.1.14,10.244.1.15   5m35s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          <unset>   <unset>                   4m54s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      5m37s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   5m38s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          5m38s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          5m38s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        4m16s       Normal    Scheduled           pod/payments-559984bffd-gxlf8    Successfully assigned shop/payments-559984bffd-gxlf8 to node-1
      shop        4m16s       Normal    Scheduled           pod/payments-559984bffd-vk8wp    Successfully assigned shop/payments-559984bffd-vk8wp to node-2
      shop        4m19s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-5zw22
      shop        4m19s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-jc6pg
      shop        4m19s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        4m18s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        4m17s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gxlf8
      shop        4m17s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-vk8wp
      shop        4m14s       Warning   BackOff             pod/payments-559984bffd-gxlf8    Back-off restarting failed container app in pod payments-559984bffd-gxlf8
      shop        4m13s       Warning   BackOff             pod/payments-559984bffd-vk8wp    Back-off restarting failed container app in pod payments-559984bffd-vk8wp
      shop        7s          Normal    SuccessfulDelete    replicaset/web-6dd9c79496        Deleted pod: web-6dd9c79496-wnwg9
      shop        7s          Normal    SuccessfulDelete    replicaset/web-6dd9c79496        Deleted pod: web-6dd9c79496-tgkkx
      shop        7s          Normal    ScalingReplicaSet   deployment/web                   Scaled down replica set web-6dd9c79496 from 2 to 0
  - command: kubectl get pod payments-559984bffd-gxlf8 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:01:15Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-gxlf8
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: 231c0ac9-48b1-4bb5-b8ff-916d5d5cfc23
        resourceVersion: "1009"
        uid: c9cf268e-44eb-4ee5-8334-571ad169def6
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
              memory: 128Mi
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-rfp87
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
        - name: kube-api-access-rfp87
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
          status: "False"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "False"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:01:15Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:01:10Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:01:04Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.14
        podIPs:
        - ip: 10.244.1.14
        qosClass: Burstable
        startTime: "2027-01-01T03:01:18Z"
  - command: kubectl get pod payments-559984bffd-vk8wp -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:01:15Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-vk8wp
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: 231c0ac9-48b1-4bb5-b8ff-916d5d5cfc23
        resourceVersion: "1005"
        uid: 15d51acd-b982-4e05-8cf6-7572345ab145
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
              memory: 128Mi
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
            name: kube-api-access-v9gk2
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
        - name: kube-api-access-v9gk2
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
          status: "False"
          type: Ready
        - lastProbeTime: null
          lastTransitionTime: null
          status: "False"
          type: ContainersReady
        - lastProbeTime: null
          lastTransitionTime: "2027-01-01T03:01:15Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:01:11Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:01:05Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.15
        podIPs:
        - ip: 10.244.1.15
        qosClass: Burstable
        startTime: "2027-01-01T03:01:19Z"
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 5
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1008"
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
                  memory: 128Mi
                requests:
                  cpu: 1500m
                  memory: 128Mi
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 0
      status:
        conditions:
        - lastTransitionTime: "2027-01-01T03:01:15Z"
          lastUpdateTime: "2027-01-01T03:01:15Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T02:59:57Z"
          lastUpdateTime: "2027-01-01T03:01:16Z"
          message: ReplicaSet "payments-559984bffd" is progressing.
          reason: ReplicaSetUpdated
          status: "True"
          type: Progressing
        observedGeneration: 5
        replicas: 2
        unavailableReplicas: 2
        updatedReplicas: 2
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 5.1.1
        creationTimestamp: "2027-01-01T03:00:38Z"
        generation: 4
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1047"
        uid: 22d59f8c-5f0d-4b53-b954-817bbf61ba08
      spec:
        progressDeadlineSeconds: 600
        replicas: 0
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
        - lastTransitionTime: "2027-01-01T03:00:40Z"
          lastUpdateTime: "2027-01-01T03:00:40Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:00:38Z"
          lastUpdateTime: "2027-01-01T03:00:48Z"
          message: ReplicaSet "web-6dd9c79496" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 4
  - command: kubectl describe deployment web -n shop
    output: |-
      Name:                   web
      Namespace:              shop
      CreationTimestamp:      Fri, 01 Jan 2027 03:00:38 +0000
      Labels:                 app=web
      Annotations:            deployment.kubernetes.io/revision: 2
                              kubernetes.io/change-cause: release 5.1.1
      Selector:               app=web
      Replicas:               0 desired | 0 updated | 0 total | 0 available | 0 unavailable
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
        Available      True    MinimumReplicasAvailable
        Progressing    True    NewReplicaSetAvailable
      OldReplicaSets:  web-5c77b6cfbf (0/0 replicas created)
      NewReplicaSet:   web-6dd9c79496 (0/0 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  8s    deployment-controller  Scaled down replica set web-6dd9c79496 from 2 to 0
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
        resourceVersion: "1007"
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
  - command: kubectl get replicaset payments-559984bffd -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:01:14Z"
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 78347d66-ebf7-476d-a412-507505f31f30
        resourceVersion: "1004"
        uid: 231c0ac9-48b1-4bb5-b8ff-916d5d5cfc23
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 559984bffd
        template:
          metadata:
            labels:
              app: payments
              pod-template-hash: 559984bffd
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
                  memory: 128Mi
                requests:
                  cpu: 1500m
                  memory: 128Mi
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
  - command: kubectl get replicaset web-6dd9c79496 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "0"
          deployment.kubernetes.io/max-replicas: "0"
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 5.1.1
        creationTimestamp: "2027-01-01T03:00:45Z"
        generation: 3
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
        resourceVersion: "1046"
        uid: 2e0aa2e7-debe-4b3d-82d2-f673a7f91801
      spec:
        replicas: 0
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
        observedGeneration: 3
        replicas: 0
  - command: kubectl describe replicaset web-6dd9c79496 -n shop
    output: |-
      Name:           web-6dd9c79496
      Namespace:      shop
      Selector:       app=web,pod-template-hash=6dd9c79496
      Labels:         app=web
                      pod-template-hash=6dd9c79496
      Annotations:    deployment.kubernetes.io/desired-replicas: 0
                      deployment.kubernetes.io/max-replicas: 0
                      deployment.kubernetes.io/revision: 2
                      kubernetes.io/change-cause: release 5.1.1
      Controlled By:  Deployment/web
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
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
        Normal  SuccessfulDelete  8s    replicaset-controller  Deleted pod: web-6dd9c79496-wnwg9
        Normal  SuccessfulDelete  8s    replicaset-controller  Deleted pod: web-6dd9c79496-tgkkx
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
        resourceVersion: "1006"
        uid: 59a1b064-8c20-4d04-961a-b19f015fe4a6
      subsets:
      - notReadyAddresses:
        - ip: 10.244.1.14
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-559984bffd-gxlf8
            namespace: shop
            uid: c9cf268e-44eb-4ee5-8334-571ad169def6
        - ip: 10.244.1.15
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-559984bffd-vk8wp
            namespace: shop
            uid: 15d51acd-b982-4e05-8cf6-7572345ab145
        ports:
        - port: 8080
          protocol: TCP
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
        resourceVersion: "1039"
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
      Non-terminated Pods:          (2 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7c6zk        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m5s
        shop                        payments-559984bffd-gxlf8    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     4m18s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                1900m (47%)  0 (0%)
        memory             384Mi (4%)   640Mi (7%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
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
        shop                        cart-6c4b67cff4-7mxhj        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m5s
        shop                        payments-559984bffd-vk8wp    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     4m18s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                1900m (47%)  0 (0%)
        memory             384Mi (4%)   640Mi (7%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl logs cart-6c4b67cff4-7c6zk -n shop
    output: |-
      2027-01-01T03:05:25Z INFO starting cart 2.8.0
      2027-01-01T03:05:26Z INFO listening on :8080
      2027-01-01T03:05:27Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:28Z INFO POST /cart 200 18ms
      2027-01-01T03:05:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:30Z INFO POST /cart 200 18ms
      2027-01-01T03:05:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:32Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-7mxhj -n shop
    output: |-
      2027-01-01T03:05:25Z INFO starting cart 2.8.0
      2027-01-01T03:05:26Z INFO listening on :8080
      2027-01-01T03:05:27Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:28Z INFO POST /cart 200 18ms
      2027-01-01T03:05:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:30Z INFO POST /cart 200 18ms
      2027-01-01T03:05:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:32Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-559984bffd-gxlf8 -n shop
    output: |-
      2027-01-01T03:05:31Z INFO starting payments 1.14.2
      2027-01-01T03:05:32Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-gxlf8 -n shop --previous
    output: |-
      2027-01-01T03:05:31Z INFO starting payments 1.14.2
      2027-01-01T03:05:32Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-vk8wp -n shop
    output: |-
      2027-01-01T03:05:31Z INFO starting payments 1.14.2
      2027-01-01T03:05:32Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-vk8wp -n shop --previous
    output: |-
      2027-01-01T03:05:31Z INFO starting payments 1.14.2
      2027-01-01T03:05:32Z INFO loading the fraud rules into memory
