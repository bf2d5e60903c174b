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
  nodes'' and containers'' statuses, the nodes'' leases and cordon taints, the kubelet''s events, every log line and what
  curl prints in a pod were staged by rules in the recorder. Stored times were moved back, so that objects are days old
  and the fault has stood for minutes. The story, its alerts and its hints are model-written.'
actions:
- name: restore-limit
  verdict: right
  why: With a limit that high, the container has the memory that it needs to start.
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
  - before: after-stop-web-and-start-web
    after: after-stop-web-and-start-web-and-restore-limit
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
- name: start-web
  verdict: useless
  why: It only undid the scaling down of web.
  commands:
  - kubectl scale deployment/web --replicas=2 -n shop
  moves:
  - before: after-stop-web
    after: after-stop-web-and-start-web
    output: deployment.apps/web scaled
states:
- name: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS      AGE
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running            0             4m39s
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running            0             4m40s
      shop        pod/payments-559984bffd-ck722   0/1     CrashLoopBackOff   4 (17s ago)   9s
      shop        pod/payments-559984bffd-gpjr2   0/1     CrashLoopBackOff   4 (17s ago)   9s
      shop        pod/web-6dd9c79496-2c99j        1/1     Running            0             4m20s
      shop        pod/web-6dd9c79496-kg5wx        1/1     Running            0             4m18s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           4m50s
      shop        deployment.apps/payments   0/2     2            0           5m13s
      shop        deployment.apps/web        2/2     2            2           4m28s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       4m50s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4m40s
      shop        replicaset.apps/payments-54c9764458   0         0         0       5m3s
      shop        replicaset.apps/payments-559984bffd   2         2         0       10s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       5m13s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       4m28s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4m20s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   5m34s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    4m50s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    5m13s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    4m28s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     4m50s
      shop        endpoints/payments                                       5m12s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   4m28s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9     4m50s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.30,10.244.1.31   5m12s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.13   4m28s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      5m16s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   5m19s   v1.34.3
                  node/node-1      Ready    <none>          5m19s   v1.34.3
                  node/node-2      Ready    <none>          5m19s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS      AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running            0             4m40s   10.244.1.8    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running            0             4m41s   10.244.1.9    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-559984bffd-ck722   0/1     CrashLoopBackOff   4 (18s ago)   10s     10.244.1.30   node-2   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/payments-559984bffd-gpjr2   0/1     CrashLoopBackOff   4 (18s ago)   10s     10.244.1.31   node-1   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/web-6dd9c79496-2c99j        1/1     Running            0             4m21s   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-kg5wx        1/1     Running            0             4m19s   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           4m51s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/2     2            0           5m14s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           4m29s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       4m51s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4m41s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       5m4s    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   2         2         0       11s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       5m14s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       4m29s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4m21s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   5m35s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    4m51s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    5m14s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    4m29s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     4m51s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments                                       5m13s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   4m29s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9     4m51s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.30,10.244.1.31   5m13s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.13   4m29s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      5m17s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   5m20s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          5m20s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          5m20s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        10s         Normal    Scheduled           pod/payments-559984bffd-ck722    Successfully assigned shop/payments-559984bffd-ck722 to node-2
      shop        10s         Normal    Scheduled           pod/payments-559984bffd-gpjr2    Successfully assigned shop/payments-559984bffd-gpjr2 to node-1
      shop        11s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        11s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xlhsj
      shop        11s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        11s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        10s         Warning   BackOff             pod/payments-559984bffd-ck722    Back-off restarting failed container app in pod payments-559984bffd-ck722
      shop        10s         Warning   BackOff             pod/payments-559984bffd-gpjr2    Back-off restarting failed container app in pod payments-559984bffd-gpjr2
      shop        10s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-ck722
      shop        10s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gpjr2
  - command: kubectl get pod cart-6c4b67cff4-j4976 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:20:25Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-j4976
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 023c0eae-3ee9-49f2-b450-5703ebcedffc
        resourceVersion: "1060"
        uid: 3b187c6f-aaee-4220-8018-b3e12fd7d645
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
            name: kube-api-access-dwhxm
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
        - name: kube-api-access-dwhxm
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
          lastTransitionTime: "2027-01-01T03:20:25Z"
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
        podIP: 10.244.1.8
        podIPs:
        - ip: 10.244.1.8
        qosClass: Burstable
        startTime: "2027-01-01T03:20:26Z"
  - command: kubectl describe pod cart-6c4b67cff4-j4976 -n shop
    output: |-
      Name:             cart-6c4b67cff4-j4976
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:20:26 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-dwhxm (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-dwhxm:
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
        resourceVersion: "1053"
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
  - command: kubectl get pod payments-559984bffd-ck722 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:24:55Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-ck722
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: f322b309-b7da-420d-bcab-6a13510b6ca6
        resourceVersion: "1119"
        uid: fdab1003-5fd9-4f8f-bc83-0dc590f234ca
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
            name: kube-api-access-fq62v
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
        - name: kube-api-access-fq62v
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
          lastTransitionTime: "2027-01-01T03:24:55Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:24:47Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:24:41Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.30
        podIPs:
        - ip: 10.244.1.30
        qosClass: Burstable
        startTime: "2027-01-01T03:24:55Z"
  - command: kubectl describe pod payments-559984bffd-ck722 -n shop
    output: |-
      Name:             payments-559984bffd-ck722
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:24:55 +0000
      Labels:           app=payments
                        pod-template-hash=559984bffd
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.30
      IPs:
        IP:           10.244.1.30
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
            Started:      Fri, 01 Jan 2027 03:24:41 +0000
            Finished:     Fri, 01 Jan 2027 03:24:47 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-fq62v (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-fq62v:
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
        Normal   Scheduled  10s                default-scheduler  Successfully assigned shop/payments-559984bffd-ck722 to node-2
        Warning  BackOff    11s (x5 over 61s)  kubelet            Back-off restarting failed container app in pod payments-559984bffd-ck722
  - command: kubectl get pod payments-559984bffd-gpjr2 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:24:55Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-gpjr2
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: f322b309-b7da-420d-bcab-6a13510b6ca6
        resourceVersion: "1123"
        uid: f10d0bef-55d5-4254-97e6-52213458068d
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
            name: kube-api-access-xxd7x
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
        - name: kube-api-access-xxd7x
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
          lastTransitionTime: "2027-01-01T03:24:55Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:24:47Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:24:41Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.31
        podIPs:
        - ip: 10.244.1.31
        qosClass: Burstable
        startTime: "2027-01-01T03:24:55Z"
  - command: kubectl describe pod payments-559984bffd-gpjr2 -n shop
    output: |-
      Name:             payments-559984bffd-gpjr2
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:24:55 +0000
      Labels:           app=payments
                        pod-template-hash=559984bffd
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.31
      IPs:
        IP:           10.244.1.31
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
            Started:      Fri, 01 Jan 2027 03:24:41 +0000
            Finished:     Fri, 01 Jan 2027 03:24:47 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-xxd7x (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-xxd7x:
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
        Normal   Scheduled  10s                default-scheduler  Successfully assigned shop/payments-559984bffd-gpjr2 to node-1
        Warning  BackOff    11s (x5 over 61s)  kubelet            Back-off restarting failed container app in pod payments-559984bffd-gpjr2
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
        resourceVersion: "1058"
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
  - command: kubectl get pod web-6dd9c79496-kg5wx -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:20:46Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-kg5wx
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 2ef2cb84-57b1-4aeb-97cb-0560d2c43b19
        resourceVersion: "1057"
        uid: 4b26e0c6-e6b9-443a-94c6-8732ea00f83a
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
            name: kube-api-access-5km9g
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
        - name: kube-api-access-5km9g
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
          lastTransitionTime: "2027-01-01T03:20:46Z"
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
              startedAt: "2027-01-01T03:20:47Z"
        phase: Running
        podIP: 10.244.1.13
        podIPs:
        - ip: 10.244.1.13
        qosClass: Burstable
        startTime: "2027-01-01T03:20:47Z"
  - command: kubectl describe pod web-6dd9c79496-kg5wx -n shop
    output: |-
      Name:             web-6dd9c79496-kg5wx
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:20:47 +0000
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
            Started:      Fri, 01 Jan 2027 03:20:47 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-5km9g (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-5km9g:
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
        creationTimestamp: "2027-01-01T03:20:14Z"
        generation: 3
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1051"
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
        - lastTransitionTime: "2027-01-01T03:20:27Z"
          lastUpdateTime: "2027-01-01T03:20:27Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:20:14Z"
          lastUpdateTime: "2027-01-01T03:20:27Z"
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
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 5
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1118"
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
        - lastTransitionTime: "2027-01-01T03:24:55Z"
          lastUpdateTime: "2027-01-01T03:24:55Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:24:55Z"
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:51 +0000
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
        Normal  ScalingReplicaSet  12s   deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  12s   deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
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
        resourceVersion: "1054"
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
        - lastTransitionTime: "2027-01-01T03:20:37Z"
          lastUpdateTime: "2027-01-01T03:20:37Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:20:36Z"
          lastUpdateTime: "2027-01-01T03:20:48Z"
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
        resourceVersion: "1061"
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
        resourceVersion: "1100"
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
        Normal  SuccessfulDelete  12s   replicaset-controller  Deleted pod: payments-54c9764458-grr92
        Normal  SuccessfulDelete  12s   replicaset-controller  Deleted pod: payments-54c9764458-xlhsj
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
        creationTimestamp: "2027-01-01T03:24:54Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "1117"
        uid: f322b309-b7da-420d-bcab-6a13510b6ca6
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
        Normal  SuccessfulCreate  11s   replicaset-controller  Created pod: payments-559984bffd-ck722
        Normal  SuccessfulCreate  11s   replicaset-controller  Created pod: payments-559984bffd-gpjr2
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
        resourceVersion: "1047"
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
      Events:               <none>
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
      Endpoints:                10.244.1.8:8080,10.244.1.9:8080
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
      Endpoints:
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
      Endpoints:                10.244.1.12:8080,10.244.1.13:8080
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
        resourceVersion: "1062"
        uid: 55128dea-0d80-4156-977b-d6bbbcdf6dfd
      subsets:
      - addresses:
        - ip: 10.244.1.8
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-j4976
            namespace: shop
            uid: 3b187c6f-aaee-4220-8018-b3e12fd7d645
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
        creationTimestamp: "2027-01-01T03:19:52Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "1125"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
      subsets:
      - notReadyAddresses:
        - ip: 10.244.1.30
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-559984bffd-ck722
            namespace: shop
            uid: fdab1003-5fd9-4f8f-bc83-0dc590f234ca
        - ip: 10.244.1.31
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-559984bffd-gpjr2
            namespace: shop
            uid: f10d0bef-55d5-4254-97e6-52213458068d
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
        NotReadyAddresses:  10.244.1.30,10.244.1.31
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
        resourceVersion: "1048"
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
        - ip: 10.244.1.13
          nodeName: node-2
          targetRef:
            kind: Pod
            name: web-6dd9c79496-kg5wx
            namespace: shop
            uid: 4b26e0c6-e6b9-443a-94c6-8732ea00f83a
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-slqrf        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m42s
        shop                        payments-559984bffd-gpjr2    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     11s
        shop                        web-6dd9c79496-2c99j         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m22s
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-j4976        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m41s
        shop                        payments-559984bffd-ck722    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     11s
        shop                        web-6dd9c79496-kg5wx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m20s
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
  - command: kubectl logs cart-6c4b67cff4-j4976 -n shop
    output: |-
      2027-01-01T03:24:58Z INFO starting cart 2.8.0
      2027-01-01T03:24:59Z INFO listening on :8080
      2027-01-01T03:25:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:01Z INFO POST /cart 200 18ms
      2027-01-01T03:25:02Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:03Z INFO POST /cart 200 18ms
      2027-01-01T03:25:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:05Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-j4976 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-j4976" not found'
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop
    output: |-
      2027-01-01T03:24:58Z INFO starting cart 2.8.0
      2027-01-01T03:24:59Z INFO listening on :8080
      2027-01-01T03:25:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:01Z INFO POST /cart 200 18ms
      2027-01-01T03:25:02Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:03Z INFO POST /cart 200 18ms
      2027-01-01T03:25:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:05Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-slqrf" not found'
  - command: kubectl logs payments-559984bffd-ck722 -n shop
    output: |-
      2027-01-01T03:25:04Z INFO starting payments 1.14.2
      2027-01-01T03:25:05Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-ck722 -n shop --previous
    output: |-
      2027-01-01T03:25:04Z INFO starting payments 1.14.2
      2027-01-01T03:25:05Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-gpjr2 -n shop
    output: |-
      2027-01-01T03:25:04Z INFO starting payments 1.14.2
      2027-01-01T03:25:05Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-gpjr2 -n shop --previous
    output: |-
      2027-01-01T03:25:04Z INFO starting payments 1.14.2
      2027-01-01T03:25:05Z INFO loading the fraud rules into memory
  - command: kubectl logs web-6dd9c79496-2c99j -n shop
    output: |-
      2027-01-01T03:24:55Z INFO starting web 5.1.1
      2027-01-01T03:24:56Z INFO listening on :8080
      2027-01-01T03:24:57Z INFO GET / 200 12ms
      2027-01-01T03:24:58Z INFO GET /cart 200 41ms
      2027-01-01T03:24:59Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:25:00Z INFO GET / 200 12ms
      2027-01-01T03:25:01Z INFO GET /cart 200 41ms
      2027-01-01T03:25:02Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:25:03Z INFO GET / 200 12ms
      2027-01-01T03:25:04Z INFO GET /cart 200 41ms
      2027-01-01T03:25:05Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl logs web-6dd9c79496-2c99j -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-2c99j" not found'
  - command: kubectl logs web-6dd9c79496-kg5wx -n shop
    output: |-
      2027-01-01T03:24:55Z INFO starting web 5.1.1
      2027-01-01T03:24:56Z INFO listening on :8080
      2027-01-01T03:24:57Z INFO GET / 200 12ms
      2027-01-01T03:24:58Z INFO GET /cart 200 41ms
      2027-01-01T03:24:59Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:25:00Z INFO GET / 200 12ms
      2027-01-01T03:25:01Z INFO GET /cart 200 41ms
      2027-01-01T03:25:02Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:25:03Z INFO GET / 200 12ms
      2027-01-01T03:25:04Z INFO GET /cart 200 41ms
      2027-01-01T03:25:05Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl logs web-6dd9c79496-kg5wx -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-kg5wx" not found'
- name: after-restore-limit
  based_on: opening
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running   0          4m50s
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          4m51s
      shop        pod/payments-54c9764458-n859d   1/1     Running   0          8s
      shop        pod/payments-54c9764458-nqxqm   1/1     Running   0          8s
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          4m31s
      shop        pod/web-6dd9c79496-kg5wx        1/1     Running   0          4m29s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           5m2s
      shop        deployment.apps/payments   2/2     2            2           5m25s
      shop        deployment.apps/web        2/2     2            2           4m40s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       5m2s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4m52s
      shop        replicaset.apps/payments-54c9764458   2         2         2       5m15s
      shop        replicaset.apps/payments-559984bffd   0         0         0       22s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       5m25s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       4m40s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4m32s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   5m46s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    5m2s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    5m25s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    4m40s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     5m2s
      shop        endpoints/payments   10.244.1.32:8080,10.244.1.33:8080   5m24s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   4m40s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9     5m2s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.32,10.244.1.33   5m24s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.13   4m40s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      5m28s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   5m31s   v1.34.3
                  node/node-1      Ready    <none>          5m31s   v1.34.3
                  node/node-2      Ready    <none>          5m31s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running   0          4m51s   10.244.1.8    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          4m52s   10.244.1.9    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-n859d   1/1     Running   0          9s      10.244.1.32   node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-nqxqm   1/1     Running   0          9s      10.244.1.33   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          4m32s   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-kg5wx        1/1     Running   0          4m30s   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           5m2s    app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           5m25s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           4m40s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       5m2s    app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4m52s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       5m15s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   0         0         0       22s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       5m25s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       4m40s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4m32s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   5m46s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    5m2s    app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    5m25s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    4m40s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     5m2s    endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.32:8080,10.244.1.33:8080   5m24s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   4m40s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9     5m2s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.32,10.244.1.33   5m24s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.13   4m40s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      5m28s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   5m31s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          5m31s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          5m31s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        8s          Normal    Scheduled           pod/payments-54c9764458-nqxqm    Successfully assigned shop/payments-54c9764458-nqxqm to node-1
      shop        8s          Normal    Scheduled           pod/payments-54c9764458-n859d    Successfully assigned shop/payments-54c9764458-n859d to node-2
      shop        20s         Normal    Scheduled           pod/payments-559984bffd-ck722    Successfully assigned shop/payments-559984bffd-ck722 to node-2
      shop        20s         Normal    Scheduled           pod/payments-559984bffd-gpjr2    Successfully assigned shop/payments-559984bffd-gpjr2 to node-1
      shop        21s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        21s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        21s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xlhsj
      shop        21s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        20s         Warning   BackOff             pod/payments-559984bffd-ck722    Back-off restarting failed container app in pod payments-559984bffd-ck722
      shop        20s         Warning   BackOff             pod/payments-559984bffd-gpjr2    Back-off restarting failed container app in pod payments-559984bffd-gpjr2
      shop        20s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-ck722
      shop        20s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gpjr2
      shop        8s          Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-n859d
      shop        8s          Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-ck722
      shop        8s          Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-gpjr2
      shop        8s          Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-nqxqm
      shop        8s          Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 2 to 0
      shop        8s          Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-54c9764458 from 0 to 2
  - command: kubectl get pod payments-54c9764458-n859d -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:25:07Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-n859d
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: ef7abd85-bc6d-4775-8437-eb5828c1279e
        resourceVersion: "1162"
        uid: c622487f-6d32-4b23-8b0d-04b10a6e6fd6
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
            name: kube-api-access-q6nvr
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
        - name: kube-api-access-q6nvr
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
          lastTransitionTime: "2027-01-01T03:25:07Z"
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
              startedAt: "2027-01-01T03:25:08Z"
        phase: Running
        podIP: 10.244.1.32
        podIPs:
        - ip: 10.244.1.32
        qosClass: Burstable
        startTime: "2027-01-01T03:25:08Z"
  - command: kubectl describe pod payments-54c9764458-n859d -n shop
    output: |-
      Name:             payments-54c9764458-n859d
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:25:08 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.32
      IPs:
        IP:           10.244.1.32
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:25:08 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-q6nvr (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-q6nvr:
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
        Normal  Scheduled  9s    default-scheduler  Successfully assigned shop/payments-54c9764458-n859d to node-2
  - command: kubectl get pod payments-54c9764458-nqxqm -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:25:07Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-nqxqm
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: ef7abd85-bc6d-4775-8437-eb5828c1279e
        resourceVersion: "1163"
        uid: 9a3cd462-a302-4fe3-bdea-aa25582a3eb2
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
            name: kube-api-access-8c56b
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
        - name: kube-api-access-8c56b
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
          lastTransitionTime: "2027-01-01T03:25:07Z"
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
              startedAt: "2027-01-01T03:25:08Z"
        phase: Running
        podIP: 10.244.1.33
        podIPs:
        - ip: 10.244.1.33
        qosClass: Burstable
        startTime: "2027-01-01T03:25:08Z"
  - command: kubectl describe pod payments-54c9764458-nqxqm -n shop
    output: |-
      Name:             payments-54c9764458-nqxqm
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:25:08 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.33
      IPs:
        IP:           10.244.1.33
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:25:08 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-8c56b (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-8c56b:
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
        Normal  Scheduled  9s    default-scheduler  Successfully assigned shop/payments-54c9764458-nqxqm to node-1
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1170"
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
        - lastTransitionTime: "2027-01-01T03:25:08Z"
          lastUpdateTime: "2027-01-01T03:25:08Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:25:08Z"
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
        Normal  ScalingReplicaSet  23s   deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  23s   deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  10s   deployment-controller  Scaled down replica set payments-559984bffd from 2 to 0
        Normal  ScalingReplicaSet  10s   deployment-controller  Scaled up replica set payments-54c9764458 from 0 to 2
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
        resourceVersion: "1167"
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
        Normal  SuccessfulDelete  23s   replicaset-controller  Deleted pod: payments-54c9764458-grr92
        Normal  SuccessfulDelete  23s   replicaset-controller  Deleted pod: payments-54c9764458-xlhsj
        Normal  SuccessfulCreate  10s   replicaset-controller  Created pod: payments-54c9764458-n859d
        Normal  SuccessfulCreate  10s   replicaset-controller  Created pod: payments-54c9764458-nqxqm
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
        creationTimestamp: "2027-01-01T03:24:54Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "1146"
        uid: f322b309-b7da-420d-bcab-6a13510b6ca6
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
        Normal  SuccessfulCreate  22s   replicaset-controller  Created pod: payments-559984bffd-ck722
        Normal  SuccessfulCreate  22s   replicaset-controller  Created pod: payments-559984bffd-gpjr2
        Normal  SuccessfulDelete  10s   replicaset-controller  Deleted pod: payments-559984bffd-gpjr2
        Normal  SuccessfulDelete  10s   replicaset-controller  Deleted pod: payments-559984bffd-ck722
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
      Endpoints:                10.244.1.32:8080,10.244.1.33:8080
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
        resourceVersion: "1168"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
      subsets:
      - addresses:
        - ip: 10.244.1.32
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-54c9764458-n859d
            namespace: shop
            uid: c622487f-6d32-4b23-8b0d-04b10a6e6fd6
        - ip: 10.244.1.33
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-nqxqm
            namespace: shop
            uid: 9a3cd462-a302-4fe3-bdea-aa25582a3eb2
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
        Addresses:          10.244.1.32,10.244.1.33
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-slqrf        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m53s
        shop                        payments-54c9764458-nqxqm    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     10s
        shop                        web-6dd9c79496-2c99j         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m33s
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-j4976        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m52s
        shop                        payments-54c9764458-n859d    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     10s
        shop                        web-6dd9c79496-kg5wx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m31s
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
  - command: kubectl logs cart-6c4b67cff4-j4976 -n shop
    output: |-
      2027-01-01T03:25:09Z INFO starting cart 2.8.0
      2027-01-01T03:25:10Z INFO listening on :8080
      2027-01-01T03:25:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:12Z INFO POST /cart 200 18ms
      2027-01-01T03:25:13Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:14Z INFO POST /cart 200 18ms
      2027-01-01T03:25:15Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:16Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop
    output: |-
      2027-01-01T03:25:09Z INFO starting cart 2.8.0
      2027-01-01T03:25:10Z INFO listening on :8080
      2027-01-01T03:25:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:12Z INFO POST /cart 200 18ms
      2027-01-01T03:25:13Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:14Z INFO POST /cart 200 18ms
      2027-01-01T03:25:15Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:16Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-n859d -n shop
    output: |-
      2027-01-01T03:25:08Z INFO starting payments 1.14.2
      2027-01-01T03:25:09Z INFO loading the fraud rules into memory
      2027-01-01T03:25:10Z INFO listening on :8080
      2027-01-01T03:25:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:12Z INFO POST /payments 200 18ms
      2027-01-01T03:25:13Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:14Z INFO POST /payments 200 18ms
      2027-01-01T03:25:15Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:16Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-n859d -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-n859d" not
      found'
  - command: kubectl logs payments-54c9764458-nqxqm -n shop
    output: |-
      2027-01-01T03:25:08Z INFO starting payments 1.14.2
      2027-01-01T03:25:09Z INFO loading the fraud rules into memory
      2027-01-01T03:25:10Z INFO listening on :8080
      2027-01-01T03:25:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:12Z INFO POST /payments 200 18ms
      2027-01-01T03:25:13Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:14Z INFO POST /payments 200 18ms
      2027-01-01T03:25:15Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:16Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-nqxqm -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-nqxqm" not
      found'
  - command: kubectl logs web-6dd9c79496-2c99j -n shop
    output: |-
      2027-01-01T03:25:06Z INFO starting web 5.1.1
      2027-01-01T03:25:07Z INFO listening on :8080
      2027-01-01T03:25:08Z INFO GET / 200 12ms
      2027-01-01T03:25:09Z INFO GET /cart 200 41ms
      2027-01-01T03:25:10Z INFO GET /checkout 200 41ms
      2027-01-01T03:25:11Z INFO GET / 200 12ms
      2027-01-01T03:25:12Z INFO GET /cart 200 41ms
      2027-01-01T03:25:13Z INFO GET /checkout 200 41ms
      2027-01-01T03:25:14Z INFO GET / 200 12ms
      2027-01-01T03:25:15Z INFO GET /cart 200 41ms
      2027-01-01T03:25:16Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-kg5wx -n shop
    output: |-
      2027-01-01T03:25:06Z INFO starting web 5.1.1
      2027-01-01T03:25:07Z INFO listening on :8080
      2027-01-01T03:25:08Z INFO GET / 200 12ms
      2027-01-01T03:25:09Z INFO GET /cart 200 41ms
      2027-01-01T03:25:10Z INFO GET /checkout 200 41ms
      2027-01-01T03:25:11Z INFO GET / 200 12ms
      2027-01-01T03:25:12Z INFO GET /cart 200 41ms
      2027-01-01T03:25:13Z INFO GET /checkout 200 41ms
      2027-01-01T03:25:14Z INFO GET / 200 12ms
      2027-01-01T03:25:15Z INFO GET /cart 200 41ms
      2027-01-01T03:25:16Z INFO GET /checkout 200 41ms
- name: after-small-raise
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS      AGE
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running            0             5m6s
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running            0             5m7s
      shop        pod/payments-77f89475fb-bjv8n   0/1     CrashLoopBackOff   4 (16s ago)   9s
      shop        pod/payments-77f89475fb-lp7df   0/1     CrashLoopBackOff   4 (16s ago)   9s
      shop        pod/web-6dd9c79496-2c99j        1/1     Running            0             4m47s
      shop        pod/web-6dd9c79496-kg5wx        1/1     Running            0             4m45s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           5m17s
      shop        deployment.apps/payments   0/2     2            0           5m40s
      shop        deployment.apps/web        2/2     2            2           4m55s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       5m17s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       5m7s
      shop        replicaset.apps/payments-54c9764458   0         0         0       5m30s
      shop        replicaset.apps/payments-559984bffd   0         0         0       37s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       5m40s
      shop        replicaset.apps/payments-77f89475fb   2         2         0       9s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       4m55s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4m47s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   6m1s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    5m17s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    5m40s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    4m55s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     5m17s
      shop        endpoints/payments                                       5m39s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   4m55s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9     5m17s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.34,10.244.1.35   5m39s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.13   4m55s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      5m43s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   5m46s   v1.34.3
                  node/node-1      Ready    <none>          5m46s   v1.34.3
                  node/node-2      Ready    <none>          5m46s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS      AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running            0             5m6s    10.244.1.8    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running            0             5m7s    10.244.1.9    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-77f89475fb-bjv8n   0/1     CrashLoopBackOff   4 (16s ago)   9s      10.244.1.34   node-2   <none>           <none>            app=payments,pod-template-hash=77f89475fb
      shop        pod/payments-77f89475fb-lp7df   0/1     CrashLoopBackOff   4 (16s ago)   9s      10.244.1.35   node-1   <none>           <none>            app=payments,pod-template-hash=77f89475fb
      shop        pod/web-6dd9c79496-2c99j        1/1     Running            0             4m47s   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-kg5wx        1/1     Running            0             4m45s   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           5m17s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/2     2            0           5m40s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           4m55s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       5m17s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       5m7s    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       5m30s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   0         0         0       37s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       5m40s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-77f89475fb   2         2         0       9s      app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=77f89475fb   app=payments,pod-template-hash=77f89475fb
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       4m55s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4m47s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   6m1s    <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    5m17s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    5m40s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    4m55s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     5m17s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments                                       5m39s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   4m55s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9     5m17s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.34,10.244.1.35   5m39s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.13   4m55s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      5m43s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   5m46s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          5m46s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          5m46s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        8s          Normal    Scheduled           pod/payments-77f89475fb-bjv8n    Successfully assigned shop/payments-77f89475fb-bjv8n to node-2
      shop        36s         Normal    Scheduled           pod/payments-559984bffd-ck722    Successfully assigned shop/payments-559984bffd-ck722 to node-2
      shop        36s         Normal    Scheduled           pod/payments-559984bffd-gpjr2    Successfully assigned shop/payments-559984bffd-gpjr2 to node-1
      shop        8s          Normal    Scheduled           pod/payments-77f89475fb-lp7df    Successfully assigned shop/payments-77f89475fb-lp7df to node-1
      shop        37s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xlhsj
      shop        37s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        37s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        37s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        36s         Warning   BackOff             pod/payments-559984bffd-gpjr2    Back-off restarting failed container app in pod payments-559984bffd-gpjr2
      shop        36s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gpjr2
      shop        36s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-ck722
      shop        36s         Warning   BackOff             pod/payments-559984bffd-ck722    Back-off restarting failed container app in pod payments-559984bffd-ck722
      shop        9s          Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-gpjr2
      shop        9s          Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-ck722
      shop        9s          Normal    SuccessfulCreate    replicaset/payments-77f89475fb   Created pod: payments-77f89475fb-lp7df
      shop        9s          Normal    SuccessfulCreate    replicaset/payments-77f89475fb   Created pod: payments-77f89475fb-bjv8n
      shop        9s          Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 2 to 0
      shop        9s          Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-77f89475fb from 0 to 2
      shop        8s          Warning   BackOff             pod/payments-77f89475fb-bjv8n    Back-off restarting failed container app in pod payments-77f89475fb-bjv8n
      shop        8s          Warning   BackOff             pod/payments-77f89475fb-lp7df    Back-off restarting failed container app in pod payments-77f89475fb-lp7df
  - command: kubectl get pod payments-77f89475fb-bjv8n -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:25:22Z"
        generateName: payments-77f89475fb-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 77f89475fb
        name: payments-77f89475fb-bjv8n
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-77f89475fb
          uid: e14b1679-9819-408a-8d47-84451afe2227
        resourceVersion: "1242"
        uid: 330feb0b-1e1b-43bd-adeb-249b3317a342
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
            name: kube-api-access-p5vrh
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
        - name: kube-api-access-p5vrh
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
          lastTransitionTime: "2027-01-01T03:25:22Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:25:15Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:25:09Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.34
        podIPs:
        - ip: 10.244.1.34
        qosClass: Burstable
        startTime: "2027-01-01T03:25:23Z"
  - command: kubectl describe pod payments-77f89475fb-bjv8n -n shop
    output: |-
      Name:             payments-77f89475fb-bjv8n
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:25:23 +0000
      Labels:           app=payments
                        pod-template-hash=77f89475fb
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.34
      IPs:
        IP:           10.244.1.34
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
            Started:      Fri, 01 Jan 2027 03:25:09 +0000
            Finished:     Fri, 01 Jan 2027 03:25:15 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-p5vrh (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-p5vrh:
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
        Normal   Scheduled  9s                default-scheduler  Successfully assigned shop/payments-77f89475fb-bjv8n to node-2
        Warning  BackOff    8s (x5 over 58s)  kubelet            Back-off restarting failed container app in pod payments-77f89475fb-bjv8n
  - command: kubectl get pod payments-77f89475fb-lp7df -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:25:22Z"
        generateName: payments-77f89475fb-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 77f89475fb
        name: payments-77f89475fb-lp7df
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-77f89475fb
          uid: e14b1679-9819-408a-8d47-84451afe2227
        resourceVersion: "1246"
        uid: 499805b2-5045-46ad-8492-b16653e87641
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
            name: kube-api-access-mfzxl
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
        - name: kube-api-access-mfzxl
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
          lastTransitionTime: "2027-01-01T03:25:22Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:25:15Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:25:09Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.35
        podIPs:
        - ip: 10.244.1.35
        qosClass: Burstable
        startTime: "2027-01-01T03:25:23Z"
  - command: kubectl describe pod payments-77f89475fb-lp7df -n shop
    output: |-
      Name:             payments-77f89475fb-lp7df
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:25:23 +0000
      Labels:           app=payments
                        pod-template-hash=77f89475fb
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.35
      IPs:
        IP:           10.244.1.35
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
            Started:      Fri, 01 Jan 2027 03:25:09 +0000
            Finished:     Fri, 01 Jan 2027 03:25:15 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-mfzxl (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-mfzxl:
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
        Normal   Scheduled  9s                default-scheduler  Successfully assigned shop/payments-77f89475fb-lp7df to node-1
        Warning  BackOff    8s (x5 over 58s)  kubelet            Back-off restarting failed container app in pod payments-77f89475fb-lp7df
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1241"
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
        - lastTransitionTime: "2027-01-01T03:24:55Z"
          lastUpdateTime: "2027-01-01T03:24:55Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:25:22Z"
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:51 +0000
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
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  38s   deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  38s   deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  10s   deployment-controller  Scaled down replica set payments-559984bffd from 2 to 0
        Normal  ScalingReplicaSet  10s   deployment-controller  Scaled up replica set payments-77f89475fb from 0 to 2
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
        resourceVersion: "1188"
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
        creationTimestamp: "2027-01-01T03:24:54Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "1226"
        uid: f322b309-b7da-420d-bcab-6a13510b6ca6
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
        Normal  SuccessfulCreate  37s   replicaset-controller  Created pod: payments-559984bffd-ck722
        Normal  SuccessfulCreate  37s   replicaset-controller  Created pod: payments-559984bffd-gpjr2
        Normal  SuccessfulDelete  10s   replicaset-controller  Deleted pod: payments-559984bffd-ck722
        Normal  SuccessfulDelete  10s   replicaset-controller  Deleted pod: payments-559984bffd-gpjr2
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
        creationTimestamp: "2027-01-01T03:25:22Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "1239"
        uid: e14b1679-9819-408a-8d47-84451afe2227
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
        Normal  SuccessfulCreate  10s   replicaset-controller  Created pod: payments-77f89475fb-lp7df
        Normal  SuccessfulCreate  10s   replicaset-controller  Created pod: payments-77f89475fb-bjv8n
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
        resourceVersion: "1247"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
      subsets:
      - notReadyAddresses:
        - ip: 10.244.1.34
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-77f89475fb-bjv8n
            namespace: shop
            uid: 330feb0b-1e1b-43bd-adeb-249b3317a342
        - ip: 10.244.1.35
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-77f89475fb-lp7df
            namespace: shop
            uid: 499805b2-5045-46ad-8492-b16653e87641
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
        NotReadyAddresses:  10.244.1.34,10.244.1.35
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-slqrf        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m8s
        shop                        payments-77f89475fb-lp7df    1500m (37%)   0 (0%)      128Mi (1%)       256Mi (3%)     10s
        shop                        web-6dd9c79496-2c99j         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m48s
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-j4976        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m7s
        shop                        payments-77f89475fb-bjv8n    1500m (37%)   0 (0%)      128Mi (1%)       256Mi (3%)     10s
        shop                        web-6dd9c79496-kg5wx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m46s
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
  - command: kubectl logs cart-6c4b67cff4-j4976 -n shop
    output: |-
      2027-01-01T03:25:24Z INFO starting cart 2.8.0
      2027-01-01T03:25:25Z INFO listening on :8080
      2027-01-01T03:25:26Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:27Z INFO POST /cart 200 18ms
      2027-01-01T03:25:28Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:29Z INFO POST /cart 200 18ms
      2027-01-01T03:25:30Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:31Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop
    output: |-
      2027-01-01T03:25:24Z INFO starting cart 2.8.0
      2027-01-01T03:25:25Z INFO listening on :8080
      2027-01-01T03:25:26Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:27Z INFO POST /cart 200 18ms
      2027-01-01T03:25:28Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:29Z INFO POST /cart 200 18ms
      2027-01-01T03:25:30Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:31Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-77f89475fb-bjv8n -n shop
    output: |-
      2027-01-01T03:25:30Z INFO starting payments 1.14.2
      2027-01-01T03:25:31Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-77f89475fb-bjv8n -n shop --previous
    output: |-
      2027-01-01T03:25:30Z INFO starting payments 1.14.2
      2027-01-01T03:25:31Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-77f89475fb-lp7df -n shop
    output: |-
      2027-01-01T03:25:30Z INFO starting payments 1.14.2
      2027-01-01T03:25:31Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-77f89475fb-lp7df -n shop --previous
    output: |-
      2027-01-01T03:25:30Z INFO starting payments 1.14.2
      2027-01-01T03:25:31Z INFO loading the fraud rules into memory
  - command: kubectl logs web-6dd9c79496-2c99j -n shop
    output: |-
      2027-01-01T03:25:21Z INFO starting web 5.1.1
      2027-01-01T03:25:22Z INFO listening on :8080
      2027-01-01T03:25:23Z INFO GET / 200 12ms
      2027-01-01T03:25:24Z INFO GET /cart 200 41ms
      2027-01-01T03:25:25Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:25:26Z INFO GET / 200 12ms
      2027-01-01T03:25:27Z INFO GET /cart 200 41ms
      2027-01-01T03:25:28Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:25:29Z INFO GET / 200 12ms
      2027-01-01T03:25:30Z INFO GET /cart 200 41ms
      2027-01-01T03:25:31Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl logs web-6dd9c79496-kg5wx -n shop
    output: |-
      2027-01-01T03:25:21Z INFO starting web 5.1.1
      2027-01-01T03:25:22Z INFO listening on :8080
      2027-01-01T03:25:23Z INFO GET / 200 12ms
      2027-01-01T03:25:24Z INFO GET /cart 200 41ms
      2027-01-01T03:25:25Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:25:26Z INFO GET / 200 12ms
      2027-01-01T03:25:27Z INFO GET /cart 200 41ms
      2027-01-01T03:25:28Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:25:29Z INFO GET / 200 12ms
      2027-01-01T03:25:30Z INFO GET /cart 200 41ms
      2027-01-01T03:25:31Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
- name: after-small-raise-and-restore-limit
  based_on: after-small-raise
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running   0          5m17s
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          5m18s
      shop        pod/payments-54c9764458-blxvd   1/1     Running   0          9s
      shop        pod/payments-54c9764458-t8fsk   1/1     Running   0          9s
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          4m58s
      shop        pod/web-6dd9c79496-kg5wx        1/1     Running   0          4m56s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           5m28s
      shop        deployment.apps/payments   2/2     2            2           5m51s
      shop        deployment.apps/web        2/2     2            2           5m6s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       5m28s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       5m18s
      shop        replicaset.apps/payments-54c9764458   2         2         2       5m41s
      shop        replicaset.apps/payments-559984bffd   0         0         0       48s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       5m51s
      shop        replicaset.apps/payments-77f89475fb   0         0         0       20s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       5m6s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4m58s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   6m12s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    5m28s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    5m51s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    5m6s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     5m28s
      shop        endpoints/payments   10.244.1.36:8080,10.244.1.37:8080   5m50s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   5m6s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9     5m28s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.36,10.244.1.37   5m50s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.13   5m6s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      5m54s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   5m57s   v1.34.3
                  node/node-1      Ready    <none>          5m57s   v1.34.3
                  node/node-2      Ready    <none>          5m57s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running   0          5m17s   10.244.1.8    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          5m18s   10.244.1.9    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-blxvd   1/1     Running   0          9s      10.244.1.36   node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-t8fsk   1/1     Running   0          9s      10.244.1.37   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          4m58s   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-kg5wx        1/1     Running   0          4m56s   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           5m28s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           5m51s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           5m6s    app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       5m28s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       5m18s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       5m41s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   0         0         0       48s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       5m51s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-77f89475fb   0         0         0       20s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=77f89475fb   app=payments,pod-template-hash=77f89475fb
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       5m6s    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4m58s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   6m12s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    5m28s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    5m51s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    5m6s    app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     5m28s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.36:8080,10.244.1.37:8080   5m50s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   5m6s    endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9     5m28s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.36,10.244.1.37   5m50s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.13   5m6s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      5m54s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   5m57s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          5m57s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          5m57s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        19s         Normal    Scheduled           pod/payments-77f89475fb-bjv8n    Successfully assigned shop/payments-77f89475fb-bjv8n to node-2
      shop        8s          Normal    Scheduled           pod/payments-54c9764458-t8fsk    Successfully assigned shop/payments-54c9764458-t8fsk to node-1
      shop        46s         Normal    Scheduled           pod/payments-559984bffd-ck722    Successfully assigned shop/payments-559984bffd-ck722 to node-2
      shop        8s          Normal    Scheduled           pod/payments-54c9764458-blxvd    Successfully assigned shop/payments-54c9764458-blxvd to node-2
      shop        46s         Normal    Scheduled           pod/payments-559984bffd-gpjr2    Successfully assigned shop/payments-559984bffd-gpjr2 to node-1
      shop        19s         Normal    Scheduled           pod/payments-77f89475fb-lp7df    Successfully assigned shop/payments-77f89475fb-lp7df to node-1
      shop        47s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        47s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xlhsj
      shop        47s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        47s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        46s         Warning   BackOff             pod/payments-559984bffd-ck722    Back-off restarting failed container app in pod payments-559984bffd-ck722
      shop        46s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-ck722
      shop        46s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gpjr2
      shop        46s         Warning   BackOff             pod/payments-559984bffd-gpjr2    Back-off restarting failed container app in pod payments-559984bffd-gpjr2
      shop        19s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 2 to 0
      shop        19s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-ck722
      shop        19s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-gpjr2
      shop        19s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-77f89475fb from 0 to 2
      shop        19s         Normal    SuccessfulCreate    replicaset/payments-77f89475fb   Created pod: payments-77f89475fb-lp7df
      shop        19s         Normal    SuccessfulCreate    replicaset/payments-77f89475fb   Created pod: payments-77f89475fb-bjv8n
      shop        18s         Warning   BackOff             pod/payments-77f89475fb-bjv8n    Back-off restarting failed container app in pod payments-77f89475fb-bjv8n
      shop        18s         Warning   BackOff             pod/payments-77f89475fb-lp7df    Back-off restarting failed container app in pod payments-77f89475fb-lp7df
      shop        9s          Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-77f89475fb from 2 to 0
      shop        8s          Normal    SuccessfulDelete    replicaset/payments-77f89475fb   Deleted pod: payments-77f89475fb-bjv8n
      shop        8s          Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-blxvd
      shop        8s          Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-t8fsk
      shop        8s          Normal    SuccessfulDelete    replicaset/payments-77f89475fb   Deleted pod: payments-77f89475fb-lp7df
      shop        8s          Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-54c9764458 from 0 to 2
  - command: kubectl get pod payments-54c9764458-blxvd -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:25:33Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-blxvd
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: ef7abd85-bc6d-4775-8437-eb5828c1279e
        resourceVersion: "1285"
        uid: b5b0171e-ed3e-4e7c-a70f-b66b744b2e3e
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
            name: kube-api-access-mrs9m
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
        - name: kube-api-access-mrs9m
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
          lastTransitionTime: "2027-01-01T03:25:33Z"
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
              startedAt: "2027-01-01T03:25:33Z"
        phase: Running
        podIP: 10.244.1.36
        podIPs:
        - ip: 10.244.1.36
        qosClass: Burstable
        startTime: "2027-01-01T03:25:33Z"
  - command: kubectl describe pod payments-54c9764458-blxvd -n shop
    output: |-
      Name:             payments-54c9764458-blxvd
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:25:33 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.36
      IPs:
        IP:           10.244.1.36
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:25:33 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-mrs9m (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-mrs9m:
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
        Normal  Scheduled  9s    default-scheduler  Successfully assigned shop/payments-54c9764458-blxvd to node-2
  - command: kubectl get pod payments-54c9764458-t8fsk -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:25:33Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-t8fsk
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: ef7abd85-bc6d-4775-8437-eb5828c1279e
        resourceVersion: "1287"
        uid: 9246fb07-1dfa-4d8a-a22f-6a5007df63ee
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
            name: kube-api-access-cbb9c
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
        - name: kube-api-access-cbb9c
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
          lastTransitionTime: "2027-01-01T03:25:33Z"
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
              startedAt: "2027-01-01T03:25:34Z"
        phase: Running
        podIP: 10.244.1.37
        podIPs:
        - ip: 10.244.1.37
        qosClass: Burstable
        startTime: "2027-01-01T03:25:34Z"
  - command: kubectl describe pod payments-54c9764458-t8fsk -n shop
    output: |-
      Name:             payments-54c9764458-t8fsk
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:25:34 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.37
      IPs:
        IP:           10.244.1.37
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:25:34 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-cbb9c (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-cbb9c:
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
        Normal  Scheduled  9s    default-scheduler  Successfully assigned shop/payments-54c9764458-t8fsk to node-1
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "5"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 7
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1294"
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
        - lastTransitionTime: "2027-01-01T03:25:34Z"
          lastUpdateTime: "2027-01-01T03:25:34Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:25:34Z"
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:51 +0000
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
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  49s   deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  49s   deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  21s   deployment-controller  Scaled down replica set payments-559984bffd from 2 to 0
        Normal  ScalingReplicaSet  21s   deployment-controller  Scaled up replica set payments-77f89475fb from 0 to 2
        Normal  ScalingReplicaSet  11s   deployment-controller  Scaled down replica set payments-77f89475fb from 2 to 0
        Normal  ScalingReplicaSet  10s   deployment-controller  Scaled up replica set payments-54c9764458 from 0 to 2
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
        resourceVersion: "1291"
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
        Type    Reason            Age   From                   Message
        ----    ------            ----  ----                   -------
        Normal  SuccessfulDelete  49s   replicaset-controller  Deleted pod: payments-54c9764458-grr92
        Normal  SuccessfulDelete  49s   replicaset-controller  Deleted pod: payments-54c9764458-xlhsj
        Normal  SuccessfulCreate  10s   replicaset-controller  Created pod: payments-54c9764458-t8fsk
        Normal  SuccessfulCreate  10s   replicaset-controller  Created pod: payments-54c9764458-blxvd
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
        creationTimestamp: "2027-01-01T03:25:22Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "1269"
        uid: e14b1679-9819-408a-8d47-84451afe2227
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
        Normal  SuccessfulCreate  21s   replicaset-controller  Created pod: payments-77f89475fb-lp7df
        Normal  SuccessfulCreate  21s   replicaset-controller  Created pod: payments-77f89475fb-bjv8n
        Normal  SuccessfulDelete  10s   replicaset-controller  Deleted pod: payments-77f89475fb-lp7df
        Normal  SuccessfulDelete  10s   replicaset-controller  Deleted pod: payments-77f89475fb-bjv8n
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
      Endpoints:                10.244.1.36:8080,10.244.1.37:8080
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
        resourceVersion: "1290"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
      subsets:
      - addresses:
        - ip: 10.244.1.36
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-54c9764458-blxvd
            namespace: shop
            uid: b5b0171e-ed3e-4e7c-a70f-b66b744b2e3e
        - ip: 10.244.1.37
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-t8fsk
            namespace: shop
            uid: 9246fb07-1dfa-4d8a-a22f-6a5007df63ee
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
        Addresses:          10.244.1.36,10.244.1.37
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-slqrf        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m20s
        shop                        payments-54c9764458-t8fsk    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     11s
        shop                        web-6dd9c79496-2c99j         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-j4976        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m19s
        shop                        payments-54c9764458-blxvd    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     11s
        shop                        web-6dd9c79496-kg5wx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4m58s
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
  - command: kubectl logs cart-6c4b67cff4-j4976 -n shop
    output: |-
      2027-01-01T03:25:36Z INFO starting cart 2.8.0
      2027-01-01T03:25:37Z INFO listening on :8080
      2027-01-01T03:25:38Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:39Z INFO POST /cart 200 18ms
      2027-01-01T03:25:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:41Z INFO POST /cart 200 18ms
      2027-01-01T03:25:42Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:43Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop
    output: |-
      2027-01-01T03:25:36Z INFO starting cart 2.8.0
      2027-01-01T03:25:37Z INFO listening on :8080
      2027-01-01T03:25:38Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:39Z INFO POST /cart 200 18ms
      2027-01-01T03:25:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:41Z INFO POST /cart 200 18ms
      2027-01-01T03:25:42Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:43Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-blxvd -n shop
    output: |-
      2027-01-01T03:25:35Z INFO starting payments 1.14.2
      2027-01-01T03:25:36Z INFO loading the fraud rules into memory
      2027-01-01T03:25:37Z INFO listening on :8080
      2027-01-01T03:25:38Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:39Z INFO POST /payments 200 18ms
      2027-01-01T03:25:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:41Z INFO POST /payments 200 18ms
      2027-01-01T03:25:42Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:43Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-blxvd -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-blxvd" not
      found'
  - command: kubectl logs payments-54c9764458-t8fsk -n shop
    output: |-
      2027-01-01T03:25:35Z INFO starting payments 1.14.2
      2027-01-01T03:25:36Z INFO loading the fraud rules into memory
      2027-01-01T03:25:37Z INFO listening on :8080
      2027-01-01T03:25:38Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:39Z INFO POST /payments 200 18ms
      2027-01-01T03:25:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:41Z INFO POST /payments 200 18ms
      2027-01-01T03:25:42Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:43Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-t8fsk -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-t8fsk" not
      found'
  - command: kubectl logs web-6dd9c79496-2c99j -n shop
    output: |-
      2027-01-01T03:25:33Z INFO starting web 5.1.1
      2027-01-01T03:25:34Z INFO listening on :8080
      2027-01-01T03:25:35Z INFO GET / 200 12ms
      2027-01-01T03:25:36Z INFO GET /cart 200 41ms
      2027-01-01T03:25:37Z INFO GET /checkout 200 41ms
      2027-01-01T03:25:38Z INFO GET / 200 12ms
      2027-01-01T03:25:39Z INFO GET /cart 200 41ms
      2027-01-01T03:25:40Z INFO GET /checkout 200 41ms
      2027-01-01T03:25:41Z INFO GET / 200 12ms
      2027-01-01T03:25:42Z INFO GET /cart 200 41ms
      2027-01-01T03:25:43Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-kg5wx -n shop
    output: |-
      2027-01-01T03:25:33Z INFO starting web 5.1.1
      2027-01-01T03:25:34Z INFO listening on :8080
      2027-01-01T03:25:35Z INFO GET / 200 12ms
      2027-01-01T03:25:36Z INFO GET /cart 200 41ms
      2027-01-01T03:25:37Z INFO GET /checkout 200 41ms
      2027-01-01T03:25:38Z INFO GET / 200 12ms
      2027-01-01T03:25:39Z INFO GET /cart 200 41ms
      2027-01-01T03:25:40Z INFO GET /checkout 200 41ms
      2027-01-01T03:25:41Z INFO GET / 200 12ms
      2027-01-01T03:25:42Z INFO GET /cart 200 41ms
      2027-01-01T03:25:43Z INFO GET /checkout 200 41ms
- name: after-restart-payments
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS      AGE
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running            0             5m34s
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running            0             5m35s
      shop        pod/payments-598c6b75d9-ff6l7   0/1     CrashLoopBackOff   4 (17s ago)   10s
      shop        pod/payments-598c6b75d9-h8pgn   0/1     CrashLoopBackOff   4 (17s ago)   10s
      shop        pod/web-6dd9c79496-2c99j        1/1     Running            0             5m15s
      shop        pod/web-6dd9c79496-kg5wx        1/1     Running            0             5m13s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           5m45s
      shop        deployment.apps/payments   0/2     2            0           6m8s
      shop        deployment.apps/web        2/2     2            2           5m23s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       5m45s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       5m35s
      shop        replicaset.apps/payments-54c9764458   0         0         0       5m58s
      shop        replicaset.apps/payments-559984bffd   0         0         0       65s
      shop        replicaset.apps/payments-598c6b75d9   2         2         0       10s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       6m8s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       5m23s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       5m15s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   6m29s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    5m45s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    6m8s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    5m23s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     5m45s
      shop        endpoints/payments                                       6m7s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   5m23s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9     5m45s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.38,10.244.1.39   6m7s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.13   5m23s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      6m12s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   6m15s   v1.34.3
                  node/node-1      Ready    <none>          6m15s   v1.34.3
                  node/node-2      Ready    <none>          6m15s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS      AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running            0             5m34s   10.244.1.8    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running            0             5m35s   10.244.1.9    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-598c6b75d9-ff6l7   0/1     CrashLoopBackOff   4 (17s ago)   10s     10.244.1.38   node-2   <none>           <none>            app=payments,pod-template-hash=598c6b75d9
      shop        pod/payments-598c6b75d9-h8pgn   0/1     CrashLoopBackOff   4 (17s ago)   10s     10.244.1.39   node-1   <none>           <none>            app=payments,pod-template-hash=598c6b75d9
      shop        pod/web-6dd9c79496-2c99j        1/1     Running            0             5m15s   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-kg5wx        1/1     Running            0             5m13s   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           5m45s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/2     2            0           6m8s    app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           5m23s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       5m45s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       5m35s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       5m58s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   0         0         0       65s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-598c6b75d9   2         2         0       10s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=598c6b75d9   app=payments,pod-template-hash=598c6b75d9
      shop        replicaset.apps/payments-654f786ddf   0         0         0       6m8s    app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       5m23s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       5m15s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   6m29s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    5m45s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    6m8s    app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    5m23s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     5m45s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments                                       6m7s    endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   5m23s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9     5m45s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.38,10.244.1.39   6m7s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.13   5m23s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      6m11s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   6m15s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          6m15s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          6m15s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        9s          Normal    Scheduled           pod/payments-598c6b75d9-ff6l7    Successfully assigned shop/payments-598c6b75d9-ff6l7 to node-2
      shop        64s         Normal    Scheduled           pod/payments-559984bffd-ck722    Successfully assigned shop/payments-559984bffd-ck722 to node-2
      shop        63s         Normal    Scheduled           pod/payments-559984bffd-gpjr2    Successfully assigned shop/payments-559984bffd-gpjr2 to node-1
      shop        9s          Normal    Scheduled           pod/payments-598c6b75d9-h8pgn    Successfully assigned shop/payments-598c6b75d9-h8pgn to node-1
      shop        65s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xlhsj
      shop        65s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        65s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        65s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        64s         Warning   BackOff             pod/payments-559984bffd-gpjr2    Back-off restarting failed container app in pod payments-559984bffd-gpjr2
      shop        64s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gpjr2
      shop        64s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-ck722
      shop        64s         Warning   BackOff             pod/payments-559984bffd-ck722    Back-off restarting failed container app in pod payments-559984bffd-ck722
      shop        10s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-ck722
      shop        10s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-gpjr2
      shop        10s         Normal    SuccessfulCreate    replicaset/payments-598c6b75d9   Created pod: payments-598c6b75d9-h8pgn
      shop        10s         Normal    SuccessfulCreate    replicaset/payments-598c6b75d9   Created pod: payments-598c6b75d9-ff6l7
      shop        10s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 2 to 0
      shop        10s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-598c6b75d9 from 0 to 2
      shop        9s          Warning   BackOff             pod/payments-598c6b75d9-ff6l7    Back-off restarting failed container app in pod payments-598c6b75d9-ff6l7
      shop        9s          Warning   BackOff             pod/payments-598c6b75d9-h8pgn    Back-off restarting failed container app in pod payments-598c6b75d9-h8pgn
  - command: kubectl get pod payments-598c6b75d9-ff6l7 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:25:49Z"
        creationTimestamp: "2027-01-01T03:25:49Z"
        generateName: payments-598c6b75d9-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 598c6b75d9
        name: payments-598c6b75d9-ff6l7
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-598c6b75d9
          uid: a4eee73d-723e-482f-b46d-e160c233fc89
        resourceVersion: "1374"
        uid: d1b112ce-1495-4f5e-9a2a-4d360ead6291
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
            name: kube-api-access-fvjth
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
        - name: kube-api-access-fvjth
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
          lastTransitionTime: "2027-01-01T03:25:49Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:25:42Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:25:36Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.38
        podIPs:
        - ip: 10.244.1.38
        qosClass: Burstable
        startTime: "2027-01-01T03:25:50Z"
  - command: kubectl describe pod payments-598c6b75d9-ff6l7 -n shop
    output: |-
      Name:             payments-598c6b75d9-ff6l7
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:25:50 +0000
      Labels:           app=payments
                        pod-template-hash=598c6b75d9
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:25:49Z
      Status:           Running
      IP:               10.244.1.38
      IPs:
        IP:           10.244.1.38
      Controlled By:  ReplicaSet/payments-598c6b75d9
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
            Started:      Fri, 01 Jan 2027 03:25:36 +0000
            Finished:     Fri, 01 Jan 2027 03:25:42 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-fvjth (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-fvjth:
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
        Normal   Scheduled  10s                default-scheduler  Successfully assigned shop/payments-598c6b75d9-ff6l7 to node-2
        Warning  BackOff    10s (x5 over 60s)  kubelet            Back-off restarting failed container app in pod payments-598c6b75d9-ff6l7
  - command: kubectl get pod payments-598c6b75d9-h8pgn -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:25:49Z"
        creationTimestamp: "2027-01-01T03:25:49Z"
        generateName: payments-598c6b75d9-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 598c6b75d9
        name: payments-598c6b75d9-h8pgn
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-598c6b75d9
          uid: a4eee73d-723e-482f-b46d-e160c233fc89
        resourceVersion: "1378"
        uid: dd67a7ae-8354-46fd-a8d3-e80f3f272d27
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
            name: kube-api-access-8v68c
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
        - name: kube-api-access-8v68c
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
          lastTransitionTime: "2027-01-01T03:25:49Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:25:42Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:25:36Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.39
        podIPs:
        - ip: 10.244.1.39
        qosClass: Burstable
        startTime: "2027-01-01T03:25:50Z"
  - command: kubectl describe pod payments-598c6b75d9-h8pgn -n shop
    output: |-
      Name:             payments-598c6b75d9-h8pgn
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:25:50 +0000
      Labels:           app=payments
                        pod-template-hash=598c6b75d9
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:25:49Z
      Status:           Running
      IP:               10.244.1.39
      IPs:
        IP:           10.244.1.39
      Controlled By:  ReplicaSet/payments-598c6b75d9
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
            Started:      Fri, 01 Jan 2027 03:25:36 +0000
            Finished:     Fri, 01 Jan 2027 03:25:42 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-8v68c (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-8v68c:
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
        Normal   Scheduled  10s                default-scheduler  Successfully assigned shop/payments-598c6b75d9-h8pgn to node-1
        Warning  BackOff    10s (x5 over 60s)  kubelet            Back-off restarting failed container app in pod payments-598c6b75d9-h8pgn
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1373"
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
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:25:49Z"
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
        - lastTransitionTime: "2027-01-01T03:24:55Z"
          lastUpdateTime: "2027-01-01T03:24:55Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:25:50Z"
          message: ReplicaSet "payments-598c6b75d9" is progressing.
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:51 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 4
                          kubernetes.io/change-cause: apply the quarter's sizing review
      Selector:           app=payments
      Replicas:           2 desired | 2 updated | 2 total | 0 available | 2 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=payments
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:25:49Z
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
      NewReplicaSet:   payments-598c6b75d9 (2/2 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  66s   deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  66s   deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  11s   deployment-controller  Scaled down replica set payments-559984bffd from 2 to 0
        Normal  ScalingReplicaSet  11s   deployment-controller  Scaled up replica set payments-598c6b75d9 from 0 to 2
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
        resourceVersion: "1322"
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
        creationTimestamp: "2027-01-01T03:24:54Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "1356"
        uid: f322b309-b7da-420d-bcab-6a13510b6ca6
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
        Normal  SuccessfulCreate  65s   replicaset-controller  Created pod: payments-559984bffd-ck722
        Normal  SuccessfulCreate  65s   replicaset-controller  Created pod: payments-559984bffd-gpjr2
        Normal  SuccessfulDelete  11s   replicaset-controller  Deleted pod: payments-559984bffd-gpjr2
        Normal  SuccessfulDelete  11s   replicaset-controller  Deleted pod: payments-559984bffd-ck722
  - command: kubectl get replicaset payments-598c6b75d9 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:25:49Z"
        generation: 1
        labels:
          app: payments
          pod-template-hash: 598c6b75d9
        name: payments-598c6b75d9
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "1372"
        uid: a4eee73d-723e-482f-b46d-e160c233fc89
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 598c6b75d9
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:25:49Z"
            labels:
              app: payments
              pod-template-hash: 598c6b75d9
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
  - command: kubectl describe replicaset payments-598c6b75d9 -n shop
    output: |-
      Name:           payments-598c6b75d9
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=598c6b75d9
      Labels:         app=payments
                      pod-template-hash=598c6b75d9
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: apply the quarter's sizing review
      Controlled By:  Deployment/payments
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=payments
                      pod-template-hash=598c6b75d9
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:25:49Z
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
        Normal  SuccessfulCreate  11s   replicaset-controller  Created pod: payments-598c6b75d9-h8pgn
        Normal  SuccessfulCreate  11s   replicaset-controller  Created pod: payments-598c6b75d9-ff6l7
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
        resourceVersion: "1379"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
      subsets:
      - notReadyAddresses:
        - ip: 10.244.1.38
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-598c6b75d9-ff6l7
            namespace: shop
            uid: d1b112ce-1495-4f5e-9a2a-4d360ead6291
        - ip: 10.244.1.39
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-598c6b75d9-h8pgn
            namespace: shop
            uid: dd67a7ae-8354-46fd-a8d3-e80f3f272d27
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
        NotReadyAddresses:  10.244.1.38,10.244.1.39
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-slqrf        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m37s
        shop                        payments-598c6b75d9-h8pgn    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     12s
        shop                        web-6dd9c79496-2c99j         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m17s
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-j4976        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m36s
        shop                        payments-598c6b75d9-ff6l7    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     12s
        shop                        web-6dd9c79496-kg5wx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m15s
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
              pod-template-hash=598c6b75d9
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:25:49Z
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
  - command: kubectl logs cart-6c4b67cff4-j4976 -n shop
    output: |-
      2027-01-01T03:25:53Z INFO starting cart 2.8.0
      2027-01-01T03:25:54Z INFO listening on :8080
      2027-01-01T03:25:55Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:56Z INFO POST /cart 200 18ms
      2027-01-01T03:25:57Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:58Z INFO POST /cart 200 18ms
      2027-01-01T03:25:59Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:00Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop
    output: |-
      2027-01-01T03:25:53Z INFO starting cart 2.8.0
      2027-01-01T03:25:54Z INFO listening on :8080
      2027-01-01T03:25:55Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:56Z INFO POST /cart 200 18ms
      2027-01-01T03:25:57Z INFO GET /healthz 200 1ms
      2027-01-01T03:25:58Z INFO POST /cart 200 18ms
      2027-01-01T03:25:59Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:00Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-598c6b75d9-ff6l7 -n shop
    output: |-
      2027-01-01T03:25:59Z INFO starting payments 1.14.2
      2027-01-01T03:26:00Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-598c6b75d9-ff6l7 -n shop --previous
    output: |-
      2027-01-01T03:25:59Z INFO starting payments 1.14.2
      2027-01-01T03:26:00Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-598c6b75d9-h8pgn -n shop
    output: |-
      2027-01-01T03:25:59Z INFO starting payments 1.14.2
      2027-01-01T03:26:00Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-598c6b75d9-h8pgn -n shop --previous
    output: |-
      2027-01-01T03:25:59Z INFO starting payments 1.14.2
      2027-01-01T03:26:00Z INFO loading the fraud rules into memory
  - command: kubectl logs web-6dd9c79496-2c99j -n shop
    output: |-
      2027-01-01T03:25:50Z INFO starting web 5.1.1
      2027-01-01T03:25:51Z INFO listening on :8080
      2027-01-01T03:25:52Z INFO GET / 200 12ms
      2027-01-01T03:25:53Z INFO GET /cart 200 41ms
      2027-01-01T03:25:54Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:25:55Z INFO GET / 200 12ms
      2027-01-01T03:25:56Z INFO GET /cart 200 41ms
      2027-01-01T03:25:57Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:25:58Z INFO GET / 200 12ms
      2027-01-01T03:25:59Z INFO GET /cart 200 41ms
      2027-01-01T03:26:00Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl logs web-6dd9c79496-kg5wx -n shop
    output: |-
      2027-01-01T03:25:50Z INFO starting web 5.1.1
      2027-01-01T03:25:51Z INFO listening on :8080
      2027-01-01T03:25:52Z INFO GET / 200 12ms
      2027-01-01T03:25:53Z INFO GET /cart 200 41ms
      2027-01-01T03:25:54Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:25:55Z INFO GET / 200 12ms
      2027-01-01T03:25:56Z INFO GET /cart 200 41ms
      2027-01-01T03:25:57Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:25:58Z INFO GET / 200 12ms
      2027-01-01T03:25:59Z INFO GET /cart 200 41ms
      2027-01-01T03:26:00Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
- name: after-restart-payments-and-restore-limit
  based_on: after-restart-payments
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running   0          5m49s
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          5m50s
      shop        pod/payments-6bccc56885-fh26j   1/1     Running   0          12s
      shop        pod/payments-6bccc56885-vjx5g   1/1     Running   0          12s
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          5m30s
      shop        pod/web-6dd9c79496-kg5wx        1/1     Running   0          5m28s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           6m
      shop        deployment.apps/payments   2/2     2            2           6m23s
      shop        deployment.apps/web        2/2     2            2           5m38s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       6m
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       5m50s
      shop        replicaset.apps/payments-54c9764458   0         0         0       6m13s
      shop        replicaset.apps/payments-559984bffd   0         0         0       80s
      shop        replicaset.apps/payments-598c6b75d9   0         0         0       25s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       6m23s
      shop        replicaset.apps/payments-6bccc56885   2         2         2       12s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       5m38s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       5m30s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   6m44s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    6m
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    6m23s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    5m38s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     6m
      shop        endpoints/payments   10.244.1.40:8080,10.244.1.41:8080   6m22s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   5m38s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9     6m
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.40,10.244.1.41   6m22s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.13   5m38s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      6m26s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   6m29s   v1.34.3
                  node/node-1      Ready    <none>          6m29s   v1.34.3
                  node/node-2      Ready    <none>          6m29s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running   0          5m49s   10.244.1.8    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          5m50s   10.244.1.9    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-6bccc56885-fh26j   1/1     Running   0          12s     10.244.1.40   node-1   <none>           <none>            app=payments,pod-template-hash=6bccc56885
      shop        pod/payments-6bccc56885-vjx5g   1/1     Running   0          12s     10.244.1.41   node-2   <none>           <none>            app=payments,pod-template-hash=6bccc56885
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          5m30s   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-kg5wx        1/1     Running   0          5m28s   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           6m      app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           6m23s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           5m38s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       6m      app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       5m50s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       6m13s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   0         0         0       80s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-598c6b75d9   0         0         0       25s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=598c6b75d9   app=payments,pod-template-hash=598c6b75d9
      shop        replicaset.apps/payments-654f786ddf   0         0         0       6m23s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-6bccc56885   2         2         2       12s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=6bccc56885   app=payments,pod-template-hash=6bccc56885
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       5m38s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       5m30s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   6m44s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    6m      app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    6m23s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    5m38s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     6m      endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.40:8080,10.244.1.41:8080   6m22s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   5m38s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9     6m      endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.40,10.244.1.41   6m22s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.13   5m38s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      6m26s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   6m29s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          6m29s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          6m29s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        23s         Normal    Scheduled           pod/payments-598c6b75d9-ff6l7    Successfully assigned shop/payments-598c6b75d9-ff6l7 to node-2
      shop        78s         Normal    Scheduled           pod/payments-559984bffd-ck722    Successfully assigned shop/payments-559984bffd-ck722 to node-2
      shop        78s         Normal    Scheduled           pod/payments-559984bffd-gpjr2    Successfully assigned shop/payments-559984bffd-gpjr2 to node-1
      shop        11s         Normal    Scheduled           pod/payments-6bccc56885-fh26j    Successfully assigned shop/payments-6bccc56885-fh26j to node-1
      shop        23s         Normal    Scheduled           pod/payments-598c6b75d9-h8pgn    Successfully assigned shop/payments-598c6b75d9-h8pgn to node-1
      shop        11s         Normal    Scheduled           pod/payments-6bccc56885-vjx5g    Successfully assigned shop/payments-6bccc56885-vjx5g to node-2
      shop        79s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xlhsj
      shop        79s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        79s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        79s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        78s         Warning   BackOff             pod/payments-559984bffd-ck722    Back-off restarting failed container app in pod payments-559984bffd-ck722
      shop        78s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gpjr2
      shop        78s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-ck722
      shop        78s         Warning   BackOff             pod/payments-559984bffd-gpjr2    Back-off restarting failed container app in pod payments-559984bffd-gpjr2
      shop        24s         Normal    SuccessfulCreate    replicaset/payments-598c6b75d9   Created pod: payments-598c6b75d9-h8pgn
      shop        24s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-ck722
      shop        24s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-598c6b75d9 from 0 to 2
      shop        24s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 2 to 0
      shop        24s         Normal    SuccessfulCreate    replicaset/payments-598c6b75d9   Created pod: payments-598c6b75d9-ff6l7
      shop        24s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-gpjr2
      shop        23s         Warning   BackOff             pod/payments-598c6b75d9-h8pgn    Back-off restarting failed container app in pod payments-598c6b75d9-h8pgn
      shop        23s         Warning   BackOff             pod/payments-598c6b75d9-ff6l7    Back-off restarting failed container app in pod payments-598c6b75d9-ff6l7
      shop        12s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-598c6b75d9 from 2 to 0
      shop        11s         Normal    SuccessfulCreate    replicaset/payments-6bccc56885   Created pod: payments-6bccc56885-vjx5g
      shop        11s         Normal    SuccessfulCreate    replicaset/payments-6bccc56885   Created pod: payments-6bccc56885-fh26j
      shop        11s         Normal    SuccessfulDelete    replicaset/payments-598c6b75d9   Deleted pod: payments-598c6b75d9-h8pgn
      shop        11s         Normal    SuccessfulDelete    replicaset/payments-598c6b75d9   Deleted pod: payments-598c6b75d9-ff6l7
      shop        11s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-6bccc56885 from 0 to 2
  - command: kubectl get pod payments-6bccc56885-fh26j -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:25:49Z"
        creationTimestamp: "2027-01-01T03:26:02Z"
        generateName: payments-6bccc56885-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 6bccc56885
        name: payments-6bccc56885-fh26j
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-6bccc56885
          uid: 44d90789-8ca3-44c3-87d6-3c16c9da0859
        resourceVersion: "1415"
        uid: d101e323-7617-4d2c-9663-eb8556564538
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
            name: kube-api-access-t2dcz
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
        - name: kube-api-access-t2dcz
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
          lastTransitionTime: "2027-01-01T03:26:02Z"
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
              startedAt: "2027-01-01T03:26:03Z"
        phase: Running
        podIP: 10.244.1.40
        podIPs:
        - ip: 10.244.1.40
        qosClass: Burstable
        startTime: "2027-01-01T03:26:03Z"
  - command: kubectl describe pod payments-6bccc56885-fh26j -n shop
    output: |-
      Name:             payments-6bccc56885-fh26j
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:26:03 +0000
      Labels:           app=payments
                        pod-template-hash=6bccc56885
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:25:49Z
      Status:           Running
      IP:               10.244.1.40
      IPs:
        IP:           10.244.1.40
      Controlled By:  ReplicaSet/payments-6bccc56885
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:26:03 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-t2dcz (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-t2dcz:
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
        Normal  Scheduled  12s   default-scheduler  Successfully assigned shop/payments-6bccc56885-fh26j to node-1
  - command: kubectl get pod payments-6bccc56885-vjx5g -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:25:49Z"
        creationTimestamp: "2027-01-01T03:26:02Z"
        generateName: payments-6bccc56885-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 6bccc56885
        name: payments-6bccc56885-vjx5g
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-6bccc56885
          uid: 44d90789-8ca3-44c3-87d6-3c16c9da0859
        resourceVersion: "1417"
        uid: 58d58a8d-2b67-4857-a9e5-5555a085550c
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
            name: kube-api-access-fzv7g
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
        - name: kube-api-access-fzv7g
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
          lastTransitionTime: "2027-01-01T03:26:02Z"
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
              startedAt: "2027-01-01T03:26:03Z"
        phase: Running
        podIP: 10.244.1.41
        podIPs:
        - ip: 10.244.1.41
        qosClass: Burstable
        startTime: "2027-01-01T03:26:03Z"
  - command: kubectl describe pod payments-6bccc56885-vjx5g -n shop
    output: |-
      Name:             payments-6bccc56885-vjx5g
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:26:03 +0000
      Labels:           app=payments
                        pod-template-hash=6bccc56885
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:25:49Z
      Status:           Running
      IP:               10.244.1.41
      IPs:
        IP:           10.244.1.41
      Controlled By:  ReplicaSet/payments-6bccc56885
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:26:03 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-fzv7g (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-fzv7g:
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
        Normal  Scheduled  12s   default-scheduler  Successfully assigned shop/payments-6bccc56885-vjx5g to node-2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "5"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 7
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1424"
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
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:25:49Z"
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
        - lastTransitionTime: "2027-01-01T03:26:03Z"
          lastUpdateTime: "2027-01-01T03:26:03Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:26:03Z"
          message: ReplicaSet "payments-6bccc56885" has successfully progressed.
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:51 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 5
                          kubernetes.io/change-cause: apply the quarter's sizing review
      Selector:           app=payments
      Replicas:           2 desired | 2 updated | 2 total | 2 available | 0 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=payments
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:25:49Z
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
      OldReplicaSets:  payments-654f786ddf (0/0 replicas created), payments-54c9764458 (0/0 replicas created), payments-559984bffd (0/0 replicas created), payments-598c6b75d9 (0/0 replicas created)
      NewReplicaSet:   payments-6bccc56885 (2/2 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  81s   deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  81s   deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  26s   deployment-controller  Scaled down replica set payments-559984bffd from 2 to 0
        Normal  ScalingReplicaSet  26s   deployment-controller  Scaled up replica set payments-598c6b75d9 from 0 to 2
        Normal  ScalingReplicaSet  14s   deployment-controller  Scaled down replica set payments-598c6b75d9 from 2 to 0
        Normal  ScalingReplicaSet  13s   deployment-controller  Scaled up replica set payments-6bccc56885 from 0 to 2
  - command: kubectl get replicaset payments-598c6b75d9 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:25:49Z"
        generation: 2
        labels:
          app: payments
          pod-template-hash: 598c6b75d9
        name: payments-598c6b75d9
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "1399"
        uid: a4eee73d-723e-482f-b46d-e160c233fc89
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 598c6b75d9
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:25:49Z"
            labels:
              app: payments
              pod-template-hash: 598c6b75d9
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
  - command: kubectl describe replicaset payments-598c6b75d9 -n shop
    output: |-
      Name:           payments-598c6b75d9
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=598c6b75d9
      Labels:         app=payments
                      pod-template-hash=598c6b75d9
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: apply the quarter's sizing review
      Controlled By:  Deployment/payments
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=payments
                      pod-template-hash=598c6b75d9
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:25:49Z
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
        Normal  SuccessfulCreate  26s   replicaset-controller  Created pod: payments-598c6b75d9-h8pgn
        Normal  SuccessfulCreate  26s   replicaset-controller  Created pod: payments-598c6b75d9-ff6l7
        Normal  SuccessfulDelete  13s   replicaset-controller  Deleted pod: payments-598c6b75d9-ff6l7
        Normal  SuccessfulDelete  13s   replicaset-controller  Deleted pod: payments-598c6b75d9-h8pgn
  - command: kubectl get replicaset payments-6bccc56885 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "5"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:26:02Z"
        generation: 1
        labels:
          app: payments
          pod-template-hash: 6bccc56885
        name: payments-6bccc56885
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "1422"
        uid: 44d90789-8ca3-44c3-87d6-3c16c9da0859
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 6bccc56885
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:25:49Z"
            labels:
              app: payments
              pod-template-hash: 6bccc56885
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
  - command: kubectl describe replicaset payments-6bccc56885 -n shop
    output: |-
      Name:           payments-6bccc56885
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=6bccc56885
      Labels:         app=payments
                      pod-template-hash=6bccc56885
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 5
                      kubernetes.io/change-cause: apply the quarter's sizing review
      Controlled By:  Deployment/payments
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=payments
                      pod-template-hash=6bccc56885
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:25:49Z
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
        Normal  SuccessfulCreate  13s   replicaset-controller  Created pod: payments-6bccc56885-fh26j
        Normal  SuccessfulCreate  13s   replicaset-controller  Created pod: payments-6bccc56885-vjx5g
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
      Endpoints:                10.244.1.40:8080,10.244.1.41:8080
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
        resourceVersion: "1421"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
      subsets:
      - addresses:
        - ip: 10.244.1.40
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-6bccc56885-fh26j
            namespace: shop
            uid: d101e323-7617-4d2c-9663-eb8556564538
        - ip: 10.244.1.41
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-6bccc56885-vjx5g
            namespace: shop
            uid: 58d58a8d-2b67-4857-a9e5-5555a085550c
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
        Addresses:          10.244.1.40,10.244.1.41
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-slqrf        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m51s
        shop                        payments-6bccc56885-fh26j    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     13s
        shop                        web-6dd9c79496-2c99j         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m31s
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-j4976        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m50s
        shop                        payments-6bccc56885-vjx5g    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     13s
        shop                        web-6dd9c79496-kg5wx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m29s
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
              pod-template-hash=6bccc56885
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:25:49Z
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
  - command: kubectl logs cart-6c4b67cff4-j4976 -n shop
    output: |-
      2027-01-01T03:26:08Z INFO starting cart 2.8.0
      2027-01-01T03:26:09Z INFO listening on :8080
      2027-01-01T03:26:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:11Z INFO POST /cart 200 18ms
      2027-01-01T03:26:12Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:13Z INFO POST /cart 200 18ms
      2027-01-01T03:26:14Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:15Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop
    output: |-
      2027-01-01T03:26:08Z INFO starting cart 2.8.0
      2027-01-01T03:26:09Z INFO listening on :8080
      2027-01-01T03:26:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:11Z INFO POST /cart 200 18ms
      2027-01-01T03:26:12Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:13Z INFO POST /cart 200 18ms
      2027-01-01T03:26:14Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:15Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-6bccc56885-fh26j -n shop
    output: |-
      2027-01-01T03:26:07Z INFO starting payments 1.14.2
      2027-01-01T03:26:08Z INFO loading the fraud rules into memory
      2027-01-01T03:26:09Z INFO listening on :8080
      2027-01-01T03:26:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:11Z INFO POST /payments 200 18ms
      2027-01-01T03:26:12Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:13Z INFO POST /payments 200 18ms
      2027-01-01T03:26:14Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:15Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-6bccc56885-fh26j -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-6bccc56885-fh26j" not
      found'
  - command: kubectl logs payments-6bccc56885-vjx5g -n shop
    output: |-
      2027-01-01T03:26:07Z INFO starting payments 1.14.2
      2027-01-01T03:26:08Z INFO loading the fraud rules into memory
      2027-01-01T03:26:09Z INFO listening on :8080
      2027-01-01T03:26:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:11Z INFO POST /payments 200 18ms
      2027-01-01T03:26:12Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:13Z INFO POST /payments 200 18ms
      2027-01-01T03:26:14Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:15Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-6bccc56885-vjx5g -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-6bccc56885-vjx5g" not
      found'
  - command: kubectl logs web-6dd9c79496-2c99j -n shop
    output: |-
      2027-01-01T03:26:05Z INFO starting web 5.1.1
      2027-01-01T03:26:06Z INFO listening on :8080
      2027-01-01T03:26:07Z INFO GET / 200 12ms
      2027-01-01T03:26:08Z INFO GET /cart 200 41ms
      2027-01-01T03:26:09Z INFO GET /checkout 200 41ms
      2027-01-01T03:26:10Z INFO GET / 200 12ms
      2027-01-01T03:26:11Z INFO GET /cart 200 41ms
      2027-01-01T03:26:12Z INFO GET /checkout 200 41ms
      2027-01-01T03:26:13Z INFO GET / 200 12ms
      2027-01-01T03:26:14Z INFO GET /cart 200 41ms
      2027-01-01T03:26:15Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-kg5wx -n shop
    output: |-
      2027-01-01T03:26:05Z INFO starting web 5.1.1
      2027-01-01T03:26:06Z INFO listening on :8080
      2027-01-01T03:26:07Z INFO GET / 200 12ms
      2027-01-01T03:26:08Z INFO GET /cart 200 41ms
      2027-01-01T03:26:09Z INFO GET /checkout 200 41ms
      2027-01-01T03:26:10Z INFO GET / 200 12ms
      2027-01-01T03:26:11Z INFO GET /cart 200 41ms
      2027-01-01T03:26:12Z INFO GET /checkout 200 41ms
      2027-01-01T03:26:13Z INFO GET / 200 12ms
      2027-01-01T03:26:14Z INFO GET /cart 200 41ms
      2027-01-01T03:26:15Z INFO GET /checkout 200 41ms
- name: after-scale-payments
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS       AGE
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running            0              6m4s
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running            0              6m5s
      shop        pod/payments-559984bffd-8rvfb   0/1     CrashLoopBackOff   4 (17s ago)    9s
      shop        pod/payments-559984bffd-ck722   0/1     CrashLoopBackOff   4 (102s ago)   94s
      shop        pod/payments-559984bffd-gpjr2   0/1     CrashLoopBackOff   4 (102s ago)   94s
      shop        pod/web-6dd9c79496-2c99j        1/1     Running            0              5m45s
      shop        pod/web-6dd9c79496-kg5wx        1/1     Running            0              5m43s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           6m15s
      shop        deployment.apps/payments   0/3     3            0           6m38s
      shop        deployment.apps/web        2/2     2            2           5m53s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       6m15s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       6m5s
      shop        replicaset.apps/payments-54c9764458   0         0         0       6m28s
      shop        replicaset.apps/payments-559984bffd   3         3         0       95s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       6m38s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       5m53s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       5m45s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   6m59s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    6m15s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    6m38s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    5m53s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     6m15s
      shop        endpoints/payments                                       6m37s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   5m53s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                             AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9                 6m15s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.30,10.244.1.31,10.244.1.42   6m37s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.13               5m53s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      6m41s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   6m44s   v1.34.3
                  node/node-1      Ready    <none>          6m44s   v1.34.3
                  node/node-2      Ready    <none>          6m44s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS       AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running            0              6m4s    10.244.1.8    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running            0              6m5s    10.244.1.9    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-559984bffd-8rvfb   0/1     CrashLoopBackOff   4 (17s ago)    9s      10.244.1.42   node-1   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/payments-559984bffd-ck722   0/1     CrashLoopBackOff   4 (102s ago)   94s     10.244.1.30   node-2   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/payments-559984bffd-gpjr2   0/1     CrashLoopBackOff   4 (102s ago)   94s     10.244.1.31   node-1   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/web-6dd9c79496-2c99j        1/1     Running            0              5m45s   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-kg5wx        1/1     Running            0              5m43s   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           6m15s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/3     3            0           6m38s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           5m53s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       6m15s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       6m5s    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       6m28s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   3         3         0       95s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       6m38s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       5m53s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       5m45s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   6m59s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    6m15s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    6m38s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    5m53s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     6m15s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments                                       6m37s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   5m53s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                             AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9                 6m15s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.30,10.244.1.31,10.244.1.42   6m37s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.13               5m53s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      6m41s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   6m44s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          6m44s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          6m44s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        8s          Normal    Scheduled           pod/payments-559984bffd-8rvfb    Successfully assigned shop/payments-559984bffd-8rvfb to node-1
      shop        93s         Normal    Scheduled           pod/payments-559984bffd-ck722    Successfully assigned shop/payments-559984bffd-ck722 to node-2
      shop        93s         Normal    Scheduled           pod/payments-559984bffd-gpjr2    Successfully assigned shop/payments-559984bffd-gpjr2 to node-1
      shop        94s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        94s         Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xlhsj
      shop        94s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        94s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        93s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gpjr2
      shop        93s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-ck722
      shop        93s         Warning   BackOff             pod/payments-559984bffd-gpjr2    Back-off restarting failed container app in pod payments-559984bffd-gpjr2
      shop        93s         Warning   BackOff             pod/payments-559984bffd-ck722    Back-off restarting failed container app in pod payments-559984bffd-ck722
      shop        8s          Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-8rvfb
      shop        8s          Warning   BackOff             pod/payments-559984bffd-8rvfb    Back-off restarting failed container app in pod payments-559984bffd-8rvfb
      shop        8s          Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 2 to 3
  - command: kubectl get pod payments-559984bffd-8rvfb -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:26:20Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-8rvfb
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: f322b309-b7da-420d-bcab-6a13510b6ca6
        resourceVersion: "1484"
        uid: 37cda12e-34b2-44d7-bc24-a1856e046cb5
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
            name: kube-api-access-wjmhk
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
        - name: kube-api-access-wjmhk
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
          lastTransitionTime: "2027-01-01T03:26:20Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:26:12Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:26:06Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.42
        podIPs:
        - ip: 10.244.1.42
        qosClass: Burstable
        startTime: "2027-01-01T03:26:20Z"
  - command: kubectl describe pod payments-559984bffd-8rvfb -n shop
    output: |-
      Name:             payments-559984bffd-8rvfb
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:26:20 +0000
      Labels:           app=payments
                        pod-template-hash=559984bffd
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.42
      IPs:
        IP:           10.244.1.42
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
            Started:      Fri, 01 Jan 2027 03:26:06 +0000
            Finished:     Fri, 01 Jan 2027 03:26:12 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-wjmhk (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-wjmhk:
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
        Normal   Scheduled  9s                 default-scheduler  Successfully assigned shop/payments-559984bffd-8rvfb to node-1
        Warning  BackOff    10s (x5 over 60s)  kubelet            Back-off restarting failed container app in pod payments-559984bffd-8rvfb
  - command: kubectl get pod payments-559984bffd-ck722 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:24:55Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-ck722
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: f322b309-b7da-420d-bcab-6a13510b6ca6
        resourceVersion: "1452"
        uid: fdab1003-5fd9-4f8f-bc83-0dc590f234ca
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
            name: kube-api-access-fq62v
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
        - name: kube-api-access-fq62v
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
          lastTransitionTime: "2027-01-01T03:24:55Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:24:47Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:24:41Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.30
        podIPs:
        - ip: 10.244.1.30
        qosClass: Burstable
        startTime: "2027-01-01T03:24:55Z"
  - command: kubectl get pod payments-559984bffd-gpjr2 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:24:55Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-gpjr2
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: f322b309-b7da-420d-bcab-6a13510b6ca6
        resourceVersion: "1451"
        uid: f10d0bef-55d5-4254-97e6-52213458068d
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
            name: kube-api-access-xxd7x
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
        - name: kube-api-access-xxd7x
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
          lastTransitionTime: "2027-01-01T03:24:55Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:24:47Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:24:41Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.31
        podIPs:
        - ip: 10.244.1.31
        qosClass: Burstable
        startTime: "2027-01-01T03:24:55Z"
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1489"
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
        - lastTransitionTime: "2027-01-01T03:24:55Z"
          lastUpdateTime: "2027-01-01T03:24:55Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:26:20Z"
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:51 +0000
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
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  96s   deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  96s   deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  10s   deployment-controller  Scaled up replica set payments-559984bffd from 2 to 3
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
        resourceVersion: "1322"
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
        creationTimestamp: "2027-01-01T03:24:54Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "1485"
        uid: f322b309-b7da-420d-bcab-6a13510b6ca6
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
        Type    Reason            Age   From                   Message
        ----    ------            ----  ----                   -------
        Normal  SuccessfulCreate  95s   replicaset-controller  Created pod: payments-559984bffd-ck722
        Normal  SuccessfulCreate  95s   replicaset-controller  Created pod: payments-559984bffd-gpjr2
        Normal  SuccessfulCreate  10s   replicaset-controller  Created pod: payments-559984bffd-8rvfb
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
        resourceVersion: "1487"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
      subsets:
      - notReadyAddresses:
        - ip: 10.244.1.30
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-559984bffd-ck722
            namespace: shop
            uid: fdab1003-5fd9-4f8f-bc83-0dc590f234ca
        - ip: 10.244.1.31
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-559984bffd-gpjr2
            namespace: shop
            uid: f10d0bef-55d5-4254-97e6-52213458068d
        - ip: 10.244.1.42
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-559984bffd-8rvfb
            namespace: shop
            uid: 37cda12e-34b2-44d7-bc24-a1856e046cb5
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
        NotReadyAddresses:  10.244.1.30,10.244.1.31,10.244.1.42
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
      Non-terminated Pods:          (4 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-slqrf        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     6m7s
        shop                        payments-559984bffd-8rvfb    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     11s
        shop                        payments-559984bffd-gpjr2    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     96s
        shop                        web-6dd9c79496-2c99j         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m47s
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
  - command: kubectl logs cart-6c4b67cff4-j4976 -n shop
    output: |-
      2027-01-01T03:26:23Z INFO starting cart 2.8.0
      2027-01-01T03:26:24Z INFO listening on :8080
      2027-01-01T03:26:25Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:26Z INFO POST /cart 200 18ms
      2027-01-01T03:26:27Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:28Z INFO POST /cart 200 18ms
      2027-01-01T03:26:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:30Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop
    output: |-
      2027-01-01T03:26:23Z INFO starting cart 2.8.0
      2027-01-01T03:26:24Z INFO listening on :8080
      2027-01-01T03:26:25Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:26Z INFO POST /cart 200 18ms
      2027-01-01T03:26:27Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:28Z INFO POST /cart 200 18ms
      2027-01-01T03:26:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:30Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-559984bffd-8rvfb -n shop
    output: |-
      2027-01-01T03:26:29Z INFO starting payments 1.14.2
      2027-01-01T03:26:30Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-8rvfb -n shop --previous
    output: |-
      2027-01-01T03:26:29Z INFO starting payments 1.14.2
      2027-01-01T03:26:30Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-ck722 -n shop
    output: |-
      2027-01-01T03:26:29Z INFO starting payments 1.14.2
      2027-01-01T03:26:30Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-ck722 -n shop --previous
    output: |-
      2027-01-01T03:26:29Z INFO starting payments 1.14.2
      2027-01-01T03:26:30Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-gpjr2 -n shop
    output: |-
      2027-01-01T03:26:29Z INFO starting payments 1.14.2
      2027-01-01T03:26:30Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-gpjr2 -n shop --previous
    output: |-
      2027-01-01T03:26:29Z INFO starting payments 1.14.2
      2027-01-01T03:26:30Z INFO loading the fraud rules into memory
  - command: kubectl logs web-6dd9c79496-2c99j -n shop
    output: |-
      2027-01-01T03:26:20Z INFO starting web 5.1.1
      2027-01-01T03:26:21Z INFO listening on :8080
      2027-01-01T03:26:22Z INFO GET / 200 12ms
      2027-01-01T03:26:23Z INFO GET /cart 200 41ms
      2027-01-01T03:26:24Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:26:25Z INFO GET / 200 12ms
      2027-01-01T03:26:26Z INFO GET /cart 200 41ms
      2027-01-01T03:26:27Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:26:28Z INFO GET / 200 12ms
      2027-01-01T03:26:29Z INFO GET /cart 200 41ms
      2027-01-01T03:26:30Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl logs web-6dd9c79496-kg5wx -n shop
    output: |-
      2027-01-01T03:26:20Z INFO starting web 5.1.1
      2027-01-01T03:26:21Z INFO listening on :8080
      2027-01-01T03:26:22Z INFO GET / 200 12ms
      2027-01-01T03:26:23Z INFO GET /cart 200 41ms
      2027-01-01T03:26:24Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:26:25Z INFO GET / 200 12ms
      2027-01-01T03:26:26Z INFO GET /cart 200 41ms
      2027-01-01T03:26:27Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:26:28Z INFO GET / 200 12ms
      2027-01-01T03:26:29Z INFO GET /cart 200 41ms
      2027-01-01T03:26:30Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
- name: after-scale-payments-and-restore-limit
  based_on: after-scale-payments
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running   0          6m17s
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          6m18s
      shop        pod/payments-54c9764458-bll7g   1/1     Running   0          10s
      shop        pod/payments-54c9764458-jtzdd   1/1     Running   0          10s
      shop        pod/payments-54c9764458-vns45   1/1     Running   0          10s
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          5m58s
      shop        pod/web-6dd9c79496-kg5wx        1/1     Running   0          5m56s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           6m28s
      shop        deployment.apps/payments   3/3     3            3           6m51s
      shop        deployment.apps/web        2/2     2            2           6m6s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       6m28s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       6m18s
      shop        replicaset.apps/payments-54c9764458   3         3         3       6m41s
      shop        replicaset.apps/payments-559984bffd   0         0         0       108s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       6m51s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       6m6s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       5m58s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   7m12s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    6m28s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    6m51s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    6m6s

      NAMESPACE   NAME                 ENDPOINTS                                            AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080                      6m28s
      shop        endpoints/payments   10.244.1.43:8080,10.244.1.44:8080,10.244.1.45:8080   6m50s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080                    6m6s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                             AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9                 6m28s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.43,10.244.1.44,10.244.1.45   6m50s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.13               6m6s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      6m54s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   6m57s   v1.34.3
                  node/node-1      Ready    <none>          6m57s   v1.34.3
                  node/node-2      Ready    <none>          6m57s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running   0          6m17s   10.244.1.8    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          6m18s   10.244.1.9    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-bll7g   1/1     Running   0          10s     10.244.1.43   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-jtzdd   1/1     Running   0          10s     10.244.1.44   node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-vns45   1/1     Running   0          10s     10.244.1.45   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-2c99j        1/1     Running   0          5m58s   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-kg5wx        1/1     Running   0          5m56s   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           6m28s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   3/3     3            3           6m51s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           6m6s    app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       6m28s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       6m18s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   3         3         3       6m41s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   0         0         0       108s    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       6m51s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       6m6s    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       5m58s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   7m12s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    6m28s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    6m51s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    6m6s    app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                                            AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080                      6m28s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.43:8080,10.244.1.44:8080,10.244.1.45:8080   6m50s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080                    6m6s    endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                             AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9                 6m28s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.43,10.244.1.44,10.244.1.45   6m50s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.12,10.244.1.13               6m6s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      6m54s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   6m57s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          6m57s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          6m57s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        106s        Normal    Scheduled           pod/payments-559984bffd-gpjr2    Successfully assigned shop/payments-559984bffd-gpjr2 to node-1
      shop        9s          Normal    Scheduled           pod/payments-54c9764458-jtzdd    Successfully assigned shop/payments-54c9764458-jtzdd to node-2
      shop        9s          Normal    Scheduled           pod/payments-54c9764458-vns45    Successfully assigned shop/payments-54c9764458-vns45 to node-1
      shop        9s          Normal    Scheduled           pod/payments-54c9764458-bll7g    Successfully assigned shop/payments-54c9764458-bll7g to node-1
      shop        20s         Normal    Scheduled           pod/payments-559984bffd-8rvfb    Successfully assigned shop/payments-559984bffd-8rvfb to node-1
      shop        106s        Normal    Scheduled           pod/payments-559984bffd-ck722    Successfully assigned shop/payments-559984bffd-ck722 to node-2
      shop        107s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xlhsj
      shop        107s        Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        107s        Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        107s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        106s        Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gpjr2
      shop        106s        Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-ck722
      shop        106s        Warning   BackOff             pod/payments-559984bffd-ck722    Back-off restarting failed container app in pod payments-559984bffd-ck722
      shop        106s        Warning   BackOff             pod/payments-559984bffd-gpjr2    Back-off restarting failed container app in pod payments-559984bffd-gpjr2
      shop        21s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 2 to 3
      shop        21s         Warning   BackOff             pod/payments-559984bffd-8rvfb    Back-off restarting failed container app in pod payments-559984bffd-8rvfb
      shop        21s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-8rvfb
      shop        10s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-ck722
      shop        10s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-gpjr2
      shop        10s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-8rvfb
      shop        10s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 3 to 0
      shop        9s          Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-bll7g
      shop        9s          Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-vns45
      shop        9s          Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-jtzdd
      shop        9s          Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-54c9764458 from 0 to 3
  - command: kubectl get pod payments-54c9764458-bll7g -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:26:32Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-bll7g
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: ef7abd85-bc6d-4775-8437-eb5828c1279e
        resourceVersion: "1531"
        uid: 1bb94def-6ccf-4f25-8ffe-8eea8f133f1c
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
            name: kube-api-access-z84n7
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
        - name: kube-api-access-z84n7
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
          lastTransitionTime: "2027-01-01T03:26:32Z"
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
              startedAt: "2027-01-01T03:26:32Z"
        phase: Running
        podIP: 10.244.1.43
        podIPs:
        - ip: 10.244.1.43
        qosClass: Burstable
        startTime: "2027-01-01T03:26:32Z"
  - command: kubectl describe pod payments-54c9764458-bll7g -n shop
    output: |-
      Name:             payments-54c9764458-bll7g
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:26:32 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.43
      IPs:
        IP:           10.244.1.43
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:26:32 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-z84n7 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-z84n7:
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
        Normal  Scheduled  9s    default-scheduler  Successfully assigned shop/payments-54c9764458-bll7g to node-1
  - command: kubectl get pod payments-54c9764458-jtzdd -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:26:32Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-jtzdd
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: ef7abd85-bc6d-4775-8437-eb5828c1279e
        resourceVersion: "1532"
        uid: d374cd1e-986f-4c5e-a2e9-2413f32a63e2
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
            name: kube-api-access-hrj92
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
        - name: kube-api-access-hrj92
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
          lastTransitionTime: "2027-01-01T03:26:32Z"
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
              startedAt: "2027-01-01T03:26:32Z"
        phase: Running
        podIP: 10.244.1.44
        podIPs:
        - ip: 10.244.1.44
        qosClass: Burstable
        startTime: "2027-01-01T03:26:32Z"
  - command: kubectl describe pod payments-54c9764458-jtzdd -n shop
    output: |-
      Name:             payments-54c9764458-jtzdd
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:26:32 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.44
      IPs:
        IP:           10.244.1.44
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:26:32 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-hrj92 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-hrj92:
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
        Normal  Scheduled  10s   default-scheduler  Successfully assigned shop/payments-54c9764458-jtzdd to node-2
  - command: kubectl get pod payments-54c9764458-vns45 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:26:32Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-vns45
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: ef7abd85-bc6d-4775-8437-eb5828c1279e
        resourceVersion: "1535"
        uid: 6474815d-4a73-4d5c-8fc0-017066bd661d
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
            name: kube-api-access-qjv5w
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
        - name: kube-api-access-qjv5w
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
          lastTransitionTime: "2027-01-01T03:26:32Z"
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
              startedAt: "2027-01-01T03:26:32Z"
        phase: Running
        podIP: 10.244.1.45
        podIPs:
        - ip: 10.244.1.45
        qosClass: Burstable
        startTime: "2027-01-01T03:26:32Z"
  - command: kubectl describe pod payments-54c9764458-vns45 -n shop
    output: |-
      Name:             payments-54c9764458-vns45
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:26:32 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.45
      IPs:
        IP:           10.244.1.45
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:26:32 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-qjv5w (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-qjv5w:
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
        Normal  Scheduled  10s   default-scheduler  Successfully assigned shop/payments-54c9764458-vns45 to node-1
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 7
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1545"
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
        - lastTransitionTime: "2027-01-01T03:26:33Z"
          lastUpdateTime: "2027-01-01T03:26:33Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:26:33Z"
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
      CreationTimestamp:  Fri, 01 Jan 2027 03:19:51 +0000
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
        Normal  ScalingReplicaSet  108s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  108s  deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  22s   deployment-controller  Scaled up replica set payments-559984bffd from 2 to 3
        Normal  ScalingReplicaSet  11s   deployment-controller  Scaled down replica set payments-559984bffd from 3 to 0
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
        resourceVersion: "1542"
        uid: ef7abd85-bc6d-4775-8437-eb5828c1279e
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
        Normal  SuccessfulDelete  109s  replicaset-controller  Deleted pod: payments-54c9764458-grr92
        Normal  SuccessfulDelete  109s  replicaset-controller  Deleted pod: payments-54c9764458-xlhsj
        Normal  SuccessfulCreate  11s   replicaset-controller  Created pod: payments-54c9764458-jtzdd
        Normal  SuccessfulCreate  11s   replicaset-controller  Created pod: payments-54c9764458-vns45
        Normal  SuccessfulCreate  11s   replicaset-controller  Created pod: payments-54c9764458-bll7g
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
        creationTimestamp: "2027-01-01T03:24:54Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "1511"
        uid: f322b309-b7da-420d-bcab-6a13510b6ca6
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
        Normal  SuccessfulCreate  108s  replicaset-controller  Created pod: payments-559984bffd-ck722
        Normal  SuccessfulCreate  108s  replicaset-controller  Created pod: payments-559984bffd-gpjr2
        Normal  SuccessfulCreate  23s   replicaset-controller  Created pod: payments-559984bffd-8rvfb
        Normal  SuccessfulDelete  12s   replicaset-controller  Deleted pod: payments-559984bffd-gpjr2
        Normal  SuccessfulDelete  12s   replicaset-controller  Deleted pod: payments-559984bffd-ck722
        Normal  SuccessfulDelete  12s   replicaset-controller  Deleted pod: payments-559984bffd-8rvfb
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
      Endpoints:                10.244.1.43:8080,10.244.1.44:8080,10.244.1.45:8080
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
        resourceVersion: "1544"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
      subsets:
      - addresses:
        - ip: 10.244.1.43
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-bll7g
            namespace: shop
            uid: 1bb94def-6ccf-4f25-8ffe-8eea8f133f1c
        - ip: 10.244.1.44
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-54c9764458-jtzdd
            namespace: shop
            uid: d374cd1e-986f-4c5e-a2e9-2413f32a63e2
        - ip: 10.244.1.45
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-vns45
            namespace: shop
            uid: 6474815d-4a73-4d5c-8fc0-017066bd661d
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
        Addresses:          10.244.1.43,10.244.1.44,10.244.1.45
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
      Non-terminated Pods:          (4 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-slqrf        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     6m19s
        shop                        payments-54c9764458-bll7g    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     11s
        shop                        payments-54c9764458-vns45    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     11s
        shop                        web-6dd9c79496-2c99j         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m59s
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-j4976        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     6m18s
        shop                        payments-54c9764458-jtzdd    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     11s
        shop                        web-6dd9c79496-kg5wx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m57s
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
  - command: kubectl logs cart-6c4b67cff4-j4976 -n shop
    output: |-
      2027-01-01T03:26:36Z INFO starting cart 2.8.0
      2027-01-01T03:26:37Z INFO listening on :8080
      2027-01-01T03:26:38Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:39Z INFO POST /cart 200 18ms
      2027-01-01T03:26:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:41Z INFO POST /cart 200 18ms
      2027-01-01T03:26:42Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:43Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop
    output: |-
      2027-01-01T03:26:36Z INFO starting cart 2.8.0
      2027-01-01T03:26:37Z INFO listening on :8080
      2027-01-01T03:26:38Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:39Z INFO POST /cart 200 18ms
      2027-01-01T03:26:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:41Z INFO POST /cart 200 18ms
      2027-01-01T03:26:42Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:43Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-bll7g -n shop
    output: |-
      2027-01-01T03:26:35Z INFO starting payments 1.14.2
      2027-01-01T03:26:36Z INFO loading the fraud rules into memory
      2027-01-01T03:26:37Z INFO listening on :8080
      2027-01-01T03:26:38Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:39Z INFO POST /payments 200 18ms
      2027-01-01T03:26:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:41Z INFO POST /payments 200 18ms
      2027-01-01T03:26:42Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:43Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-bll7g -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-bll7g" not
      found'
  - command: kubectl logs payments-54c9764458-jtzdd -n shop
    output: |-
      2027-01-01T03:26:35Z INFO starting payments 1.14.2
      2027-01-01T03:26:36Z INFO loading the fraud rules into memory
      2027-01-01T03:26:37Z INFO listening on :8080
      2027-01-01T03:26:38Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:39Z INFO POST /payments 200 18ms
      2027-01-01T03:26:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:41Z INFO POST /payments 200 18ms
      2027-01-01T03:26:42Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:43Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-jtzdd -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-jtzdd" not
      found'
  - command: kubectl logs payments-54c9764458-vns45 -n shop
    output: |-
      2027-01-01T03:26:35Z INFO starting payments 1.14.2
      2027-01-01T03:26:36Z INFO loading the fraud rules into memory
      2027-01-01T03:26:37Z INFO listening on :8080
      2027-01-01T03:26:38Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:39Z INFO POST /payments 200 18ms
      2027-01-01T03:26:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:41Z INFO POST /payments 200 18ms
      2027-01-01T03:26:42Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:43Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-vns45 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-vns45" not
      found'
  - command: kubectl logs web-6dd9c79496-2c99j -n shop
    output: |-
      2027-01-01T03:26:33Z INFO starting web 5.1.1
      2027-01-01T03:26:34Z INFO listening on :8080
      2027-01-01T03:26:35Z INFO GET / 200 12ms
      2027-01-01T03:26:36Z INFO GET /cart 200 41ms
      2027-01-01T03:26:37Z INFO GET /checkout 200 41ms
      2027-01-01T03:26:38Z INFO GET / 200 12ms
      2027-01-01T03:26:39Z INFO GET /cart 200 41ms
      2027-01-01T03:26:40Z INFO GET /checkout 200 41ms
      2027-01-01T03:26:41Z INFO GET / 200 12ms
      2027-01-01T03:26:42Z INFO GET /cart 200 41ms
      2027-01-01T03:26:43Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-kg5wx -n shop
    output: |-
      2027-01-01T03:26:33Z INFO starting web 5.1.1
      2027-01-01T03:26:34Z INFO listening on :8080
      2027-01-01T03:26:35Z INFO GET / 200 12ms
      2027-01-01T03:26:36Z INFO GET /cart 200 41ms
      2027-01-01T03:26:37Z INFO GET /checkout 200 41ms
      2027-01-01T03:26:38Z INFO GET / 200 12ms
      2027-01-01T03:26:39Z INFO GET /cart 200 41ms
      2027-01-01T03:26:40Z INFO GET /checkout 200 41ms
      2027-01-01T03:26:41Z INFO GET / 200 12ms
      2027-01-01T03:26:42Z INFO GET /cart 200 41ms
      2027-01-01T03:26:43Z INFO GET /checkout 200 41ms
- name: after-stop-web
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS        AGE
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running            0               6m32s
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running            0               6m33s
      shop        pod/payments-559984bffd-ck722   0/1     CrashLoopBackOff   4 (2m10s ago)   2m2s
      shop        pod/payments-559984bffd-gpjr2   0/1     CrashLoopBackOff   4 (2m10s ago)   2m2s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           6m43s
      shop        deployment.apps/payments   0/2     2            0           7m6s
      shop        deployment.apps/web        0/0     0            0           6m21s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       6m43s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       6m33s
      shop        replicaset.apps/payments-54c9764458   0         0         0       6m56s
      shop        replicaset.apps/payments-559984bffd   2         2         0       2m3s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       7m6s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       6m21s
      shop        replicaset.apps/web-6dd9c79496        0         0         0       6m13s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   7m27s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    6m43s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    7m6s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    6m21s

      NAMESPACE   NAME                 ENDPOINTS                         AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080   6m43s
      shop        endpoints/payments                                     7m5s
      shop        endpoints/web        <none>                            6m21s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS     ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080      10.244.1.8,10.244.1.9     6m43s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080      10.244.1.30,10.244.1.31   7m5s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          <unset>   <unset>                   6m21s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      7m9s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   7m12s   v1.34.3
                  node/node-1      Ready    <none>          7m12s   v1.34.3
                  node/node-2      Ready    <none>          7m12s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS       AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running            0              6m31s   10.244.1.8    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running            0              6m32s   10.244.1.9    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-559984bffd-ck722   0/1     CrashLoopBackOff   4 (2m9s ago)   2m1s    10.244.1.30   node-2   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/payments-559984bffd-gpjr2   0/1     CrashLoopBackOff   4 (2m9s ago)   2m1s    10.244.1.31   node-1   <none>           <none>            app=payments,pod-template-hash=559984bffd

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           6m42s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/2     2            0           7m5s    app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        0/0     0            0           6m20s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       6m42s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       6m32s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       6m55s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   2         2         0       2m2s    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       7m5s    app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       6m20s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        0         0         0       6m12s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   7m26s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    6m42s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    7m5s    app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    6m20s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                         AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080   6m42s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments                                     7m4s    endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        <none>                            6m20s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS     ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080      10.244.1.8,10.244.1.9     6m43s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080      10.244.1.30,10.244.1.31   7m5s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          <unset>   <unset>                   6m21s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE    LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      7m9s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   7m12s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          7m12s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          7m12s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        2m1s        Normal    Scheduled           pod/payments-559984bffd-ck722    Successfully assigned shop/payments-559984bffd-ck722 to node-2
      shop        2m1s        Normal    Scheduled           pod/payments-559984bffd-gpjr2    Successfully assigned shop/payments-559984bffd-gpjr2 to node-1
      shop        2m2s        Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        2m2s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xlhsj
      shop        2m2s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        2m2s        Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        2m1s        Warning   BackOff             pod/payments-559984bffd-ck722    Back-off restarting failed container app in pod payments-559984bffd-ck722
      shop        2m1s        Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gpjr2
      shop        2m1s        Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-ck722
      shop        2m1s        Warning   BackOff             pod/payments-559984bffd-gpjr2    Back-off restarting failed container app in pod payments-559984bffd-gpjr2
      shop        8s          Normal    ScalingReplicaSet   deployment/web                   Scaled down replica set web-6dd9c79496 from 2 to 0
      shop        7s          Normal    SuccessfulDelete    replicaset/web-6dd9c79496        Deleted pod: web-6dd9c79496-2c99j
      shop        7s          Normal    SuccessfulDelete    replicaset/web-6dd9c79496        Deleted pod: web-6dd9c79496-kg5wx
  - command: kubectl get pod payments-559984bffd-ck722 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:24:55Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-ck722
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: f322b309-b7da-420d-bcab-6a13510b6ca6
        resourceVersion: "1568"
        uid: fdab1003-5fd9-4f8f-bc83-0dc590f234ca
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
            name: kube-api-access-fq62v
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
        - name: kube-api-access-fq62v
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
          lastTransitionTime: "2027-01-01T03:24:55Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:24:47Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:24:41Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.30
        podIPs:
        - ip: 10.244.1.30
        qosClass: Burstable
        startTime: "2027-01-01T03:24:55Z"
  - command: kubectl get pod payments-559984bffd-gpjr2 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:24:55Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-gpjr2
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: f322b309-b7da-420d-bcab-6a13510b6ca6
        resourceVersion: "1567"
        uid: f10d0bef-55d5-4254-97e6-52213458068d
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
            name: kube-api-access-xxd7x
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
        - name: kube-api-access-xxd7x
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
          lastTransitionTime: "2027-01-01T03:24:55Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:24:47Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:24:41Z"
          name: app
          ready: false
          restartCount: 4
          state:
            waiting:
              reason: CrashLoopBackOff
        phase: Running
        podIP: 10.244.1.31
        podIPs:
        - ip: 10.244.1.31
        qosClass: Burstable
        startTime: "2027-01-01T03:24:55Z"
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 5
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1565"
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
        - lastTransitionTime: "2027-01-01T03:24:55Z"
          lastUpdateTime: "2027-01-01T03:24:55Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:24:55Z"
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
        creationTimestamp: "2027-01-01T03:20:36Z"
        generation: 4
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1608"
        uid: 989d9a3a-b40c-4c95-bd2d-e0a320d630ef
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
        - lastTransitionTime: "2027-01-01T03:20:37Z"
          lastUpdateTime: "2027-01-01T03:20:37Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:20:36Z"
          lastUpdateTime: "2027-01-01T03:20:48Z"
          message: ReplicaSet "web-6dd9c79496" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 4
  - command: kubectl describe deployment web -n shop
    output: |-
      Name:                   web
      Namespace:              shop
      CreationTimestamp:      Fri, 01 Jan 2027 03:20:36 +0000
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
        Normal  ScalingReplicaSet  9s    deployment-controller  Scaled down replica set web-6dd9c79496 from 2 to 0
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
        resourceVersion: "1570"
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
        creationTimestamp: "2027-01-01T03:24:54Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "1571"
        uid: f322b309-b7da-420d-bcab-6a13510b6ca6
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
        creationTimestamp: "2027-01-01T03:20:44Z"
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
          uid: 989d9a3a-b40c-4c95-bd2d-e0a320d630ef
        resourceVersion: "1607"
        uid: 2ef2cb84-57b1-4aeb-97cb-0560d2c43b19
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
        Normal  SuccessfulDelete  8s    replicaset-controller  Deleted pod: web-6dd9c79496-2c99j
        Normal  SuccessfulDelete  8s    replicaset-controller  Deleted pod: web-6dd9c79496-kg5wx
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
        creationTimestamp: "2027-01-01T03:19:52Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "1569"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
      subsets:
      - notReadyAddresses:
        - ip: 10.244.1.30
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-559984bffd-ck722
            namespace: shop
            uid: fdab1003-5fd9-4f8f-bc83-0dc590f234ca
        - ip: 10.244.1.31
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-559984bffd-gpjr2
            namespace: shop
            uid: f10d0bef-55d5-4254-97e6-52213458068d
        ports:
        - port: 8080
          protocol: TCP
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
        resourceVersion: "1599"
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
      Non-terminated Pods:          (2 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-slqrf        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     6m33s
        shop                        payments-559984bffd-gpjr2    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     2m2s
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
        shop                        cart-6c4b67cff4-j4976        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     6m33s
        shop                        payments-559984bffd-ck722    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     2m3s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                1900m (47%)  0 (0%)
        memory             384Mi (4%)   640Mi (7%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl logs cart-6c4b67cff4-j4976 -n shop
    output: |-
      2027-01-01T03:26:50Z INFO starting cart 2.8.0
      2027-01-01T03:26:51Z INFO listening on :8080
      2027-01-01T03:26:52Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:53Z INFO POST /cart 200 18ms
      2027-01-01T03:26:54Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:55Z INFO POST /cart 200 18ms
      2027-01-01T03:26:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:57Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop
    output: |-
      2027-01-01T03:26:50Z INFO starting cart 2.8.0
      2027-01-01T03:26:51Z INFO listening on :8080
      2027-01-01T03:26:52Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:53Z INFO POST /cart 200 18ms
      2027-01-01T03:26:54Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:55Z INFO POST /cart 200 18ms
      2027-01-01T03:26:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:26:57Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-559984bffd-ck722 -n shop
    output: |-
      2027-01-01T03:26:56Z INFO starting payments 1.14.2
      2027-01-01T03:26:57Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-ck722 -n shop --previous
    output: |-
      2027-01-01T03:26:56Z INFO starting payments 1.14.2
      2027-01-01T03:26:57Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-gpjr2 -n shop
    output: |-
      2027-01-01T03:26:56Z INFO starting payments 1.14.2
      2027-01-01T03:26:57Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-gpjr2 -n shop --previous
    output: |-
      2027-01-01T03:26:56Z INFO starting payments 1.14.2
      2027-01-01T03:26:57Z INFO loading the fraud rules into memory
- name: after-stop-web-and-start-web
  based_on: after-stop-web
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS        AGE
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running            0               6m43s
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running            0               6m44s
      shop        pod/payments-559984bffd-ck722   0/1     CrashLoopBackOff   4 (2m21s ago)   2m13s
      shop        pod/payments-559984bffd-gpjr2   0/1     CrashLoopBackOff   4 (2m21s ago)   2m13s
      shop        pod/web-6dd9c79496-jrdh7        1/1     Running            0               10s
      shop        pod/web-6dd9c79496-zjr42        1/1     Running            0               10s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           6m54s
      shop        deployment.apps/payments   0/2     2            0           7m17s
      shop        deployment.apps/web        2/2     2            2           6m32s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       6m54s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       6m44s
      shop        replicaset.apps/payments-54c9764458   0         0         0       7m7s
      shop        replicaset.apps/payments-559984bffd   2         2         0       2m14s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       7m17s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       6m32s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       6m24s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   7m38s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    6m54s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    7m17s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    6m32s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     6m54s
      shop        endpoints/payments                                       7m16s
      shop        endpoints/web        10.244.1.46:8080,10.244.1.47:8080   6m32s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9     6m54s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.30,10.244.1.31   7m16s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.46,10.244.1.47   6m32s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      7m20s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   7m23s   v1.34.3
                  node/node-1      Ready    <none>          7m23s   v1.34.3
                  node/node-2      Ready    <none>          7m23s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS        AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running            0               6m43s   10.244.1.8    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running            0               6m44s   10.244.1.9    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-559984bffd-ck722   0/1     CrashLoopBackOff   4 (2m21s ago)   2m13s   10.244.1.30   node-2   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/payments-559984bffd-gpjr2   0/1     CrashLoopBackOff   4 (2m21s ago)   2m13s   10.244.1.31   node-1   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/web-6dd9c79496-jrdh7        1/1     Running            0               10s     10.244.1.46   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-zjr42        1/1     Running            0               10s     10.244.1.47   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           6m54s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/2     2            0           7m17s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           6m32s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       6m54s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       6m44s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       7m7s    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   2         2         0       2m14s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       7m17s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       6m32s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       6m24s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   7m38s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    6m54s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    7m17s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    6m32s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     6m54s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments                                       7m16s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.46:8080,10.244.1.47:8080   6m32s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9     6m54s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.30,10.244.1.31   7m16s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.46,10.244.1.47   6m32s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      7m20s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   7m23s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          7m23s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          7m23s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        2m12s       Normal    Scheduled           pod/payments-559984bffd-gpjr2    Successfully assigned shop/payments-559984bffd-gpjr2 to node-1
      shop        8s          Normal    Scheduled           pod/web-6dd9c79496-zjr42         Successfully assigned shop/web-6dd9c79496-zjr42 to node-2
      shop        2m12s       Normal    Scheduled           pod/payments-559984bffd-ck722    Successfully assigned shop/payments-559984bffd-ck722 to node-2
      shop        8s          Normal    Scheduled           pod/web-6dd9c79496-jrdh7         Successfully assigned shop/web-6dd9c79496-jrdh7 to node-1
      shop        2m13s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        2m13s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xlhsj
      shop        2m13s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        2m13s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        2m12s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gpjr2
      shop        2m12s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-ck722
      shop        2m12s       Warning   BackOff             pod/payments-559984bffd-ck722    Back-off restarting failed container app in pod payments-559984bffd-ck722
      shop        2m12s       Warning   BackOff             pod/payments-559984bffd-gpjr2    Back-off restarting failed container app in pod payments-559984bffd-gpjr2
      shop        19s         Normal    ScalingReplicaSet   deployment/web                   Scaled down replica set web-6dd9c79496 from 2 to 0
      shop        18s         Normal    SuccessfulDelete    replicaset/web-6dd9c79496        Deleted pod: web-6dd9c79496-2c99j
      shop        18s         Normal    SuccessfulDelete    replicaset/web-6dd9c79496        Deleted pod: web-6dd9c79496-kg5wx
      shop        9s          Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-zjr42
      shop        9s          Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-jrdh7
      shop        9s          Normal    ScalingReplicaSet   deployment/web                   Scaled up replica set web-6dd9c79496 from 0 to 2
  - command: kubectl get pod web-6dd9c79496-jrdh7 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:26:58Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-jrdh7
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 2ef2cb84-57b1-4aeb-97cb-0560d2c43b19
        resourceVersion: "1626"
        uid: 0f614a87-4e6f-4574-8b32-9de328d990b9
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
            name: kube-api-access-lg45k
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
        - name: kube-api-access-lg45k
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
          lastTransitionTime: "2027-01-01T03:26:58Z"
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
              startedAt: "2027-01-01T03:26:59Z"
        phase: Running
        podIP: 10.244.1.46
        podIPs:
        - ip: 10.244.1.46
        qosClass: Burstable
        startTime: "2027-01-01T03:26:59Z"
  - command: kubectl describe pod web-6dd9c79496-jrdh7 -n shop
    output: |-
      Name:             web-6dd9c79496-jrdh7
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:26:59 +0000
      Labels:           app=web
                        pod-template-hash=6dd9c79496
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.46
      IPs:
        IP:           10.244.1.46
      Controlled By:  ReplicaSet/web-6dd9c79496
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/web:5.1.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:26:59 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-lg45k (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-lg45k:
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
        Normal  Scheduled  10s   default-scheduler  Successfully assigned shop/web-6dd9c79496-jrdh7 to node-1
  - command: kubectl get pod web-6dd9c79496-zjr42 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:26:58Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-zjr42
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 2ef2cb84-57b1-4aeb-97cb-0560d2c43b19
        resourceVersion: "1629"
        uid: 45e06067-bc02-4114-a519-d21216ff907b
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
            name: kube-api-access-8fwzb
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
        - name: kube-api-access-8fwzb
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
          lastTransitionTime: "2027-01-01T03:26:58Z"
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
              startedAt: "2027-01-01T03:26:59Z"
        phase: Running
        podIP: 10.244.1.47
        podIPs:
        - ip: 10.244.1.47
        qosClass: Burstable
        startTime: "2027-01-01T03:26:59Z"
  - command: kubectl describe pod web-6dd9c79496-zjr42 -n shop
    output: |-
      Name:             web-6dd9c79496-zjr42
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:26:59 +0000
      Labels:           app=web
                        pod-template-hash=6dd9c79496
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.47
      IPs:
        IP:           10.244.1.47
      Controlled By:  ReplicaSet/web-6dd9c79496
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/web:5.1.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:26:59 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-8fwzb (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-8fwzb:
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
        Normal  Scheduled  10s   default-scheduler  Successfully assigned shop/web-6dd9c79496-zjr42 to node-2
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 5.1.1
        creationTimestamp: "2027-01-01T03:20:36Z"
        generation: 5
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1635"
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
        - lastTransitionTime: "2027-01-01T03:26:59Z"
          lastUpdateTime: "2027-01-01T03:26:59Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        observedGeneration: 5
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
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  21s   deployment-controller  Scaled down replica set web-6dd9c79496 from 2 to 0
        Normal  ScalingReplicaSet  11s   deployment-controller  Scaled up replica set web-6dd9c79496 from 0 to 2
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
        generation: 4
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
        resourceVersion: "1633"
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
        observedGeneration: 4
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
        Normal  SuccessfulDelete  20s   replicaset-controller  Deleted pod: web-6dd9c79496-2c99j
        Normal  SuccessfulDelete  20s   replicaset-controller  Deleted pod: web-6dd9c79496-kg5wx
        Normal  SuccessfulCreate  11s   replicaset-controller  Created pod: web-6dd9c79496-zjr42
        Normal  SuccessfulCreate  11s   replicaset-controller  Created pod: web-6dd9c79496-jrdh7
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
      Endpoints:                10.244.1.46:8080,10.244.1.47:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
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
        resourceVersion: "1631"
        uid: 0fdab4e3-51c7-41c1-815d-f47219cef7d0
      subsets:
      - addresses:
        - ip: 10.244.1.46
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-6dd9c79496-jrdh7
            namespace: shop
            uid: 0f614a87-4e6f-4574-8b32-9de328d990b9
        - ip: 10.244.1.47
          nodeName: node-2
          targetRef:
            kind: Pod
            name: web-6dd9c79496-zjr42
            namespace: shop
            uid: 45e06067-bc02-4114-a519-d21216ff907b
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
        Addresses:          10.244.1.46,10.244.1.47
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
                          /   web:80 (10.244.1.46:8080,10.244.1.47:8080)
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-slqrf        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     6m46s
        shop                        payments-559984bffd-gpjr2    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     2m15s
        shop                        web-6dd9c79496-jrdh7         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     12s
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-j4976        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     6m45s
        shop                        payments-559984bffd-ck722    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     2m15s
        shop                        web-6dd9c79496-zjr42         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     12s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             640Mi (7%)   1152Mi (14%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl logs cart-6c4b67cff4-j4976 -n shop
    output: |-
      2027-01-01T03:27:03Z INFO starting cart 2.8.0
      2027-01-01T03:27:04Z INFO listening on :8080
      2027-01-01T03:27:05Z INFO GET /healthz 200 1ms
      2027-01-01T03:27:06Z INFO POST /cart 200 18ms
      2027-01-01T03:27:07Z INFO GET /healthz 200 1ms
      2027-01-01T03:27:08Z INFO POST /cart 200 18ms
      2027-01-01T03:27:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:27:10Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop
    output: |-
      2027-01-01T03:27:03Z INFO starting cart 2.8.0
      2027-01-01T03:27:04Z INFO listening on :8080
      2027-01-01T03:27:05Z INFO GET /healthz 200 1ms
      2027-01-01T03:27:06Z INFO POST /cart 200 18ms
      2027-01-01T03:27:07Z INFO GET /healthz 200 1ms
      2027-01-01T03:27:08Z INFO POST /cart 200 18ms
      2027-01-01T03:27:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:27:10Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-559984bffd-ck722 -n shop
    output: |-
      2027-01-01T03:27:09Z INFO starting payments 1.14.2
      2027-01-01T03:27:10Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-ck722 -n shop --previous
    output: |-
      2027-01-01T03:27:09Z INFO starting payments 1.14.2
      2027-01-01T03:27:10Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-gpjr2 -n shop
    output: |-
      2027-01-01T03:27:09Z INFO starting payments 1.14.2
      2027-01-01T03:27:10Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-gpjr2 -n shop --previous
    output: |-
      2027-01-01T03:27:09Z INFO starting payments 1.14.2
      2027-01-01T03:27:10Z INFO loading the fraud rules into memory
  - command: kubectl logs web-6dd9c79496-jrdh7 -n shop
    output: |-
      2027-01-01T03:27:00Z INFO starting web 5.1.1
      2027-01-01T03:27:01Z INFO listening on :8080
      2027-01-01T03:27:02Z INFO GET / 200 12ms
      2027-01-01T03:27:03Z INFO GET /cart 200 41ms
      2027-01-01T03:27:04Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:27:05Z INFO GET / 200 12ms
      2027-01-01T03:27:06Z INFO GET /cart 200 41ms
      2027-01-01T03:27:07Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:27:08Z INFO GET / 200 12ms
      2027-01-01T03:27:09Z INFO GET /cart 200 41ms
      2027-01-01T03:27:10Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl logs web-6dd9c79496-jrdh7 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-jrdh7" not found'
  - command: kubectl logs web-6dd9c79496-zjr42 -n shop
    output: |-
      2027-01-01T03:27:00Z INFO starting web 5.1.1
      2027-01-01T03:27:01Z INFO listening on :8080
      2027-01-01T03:27:02Z INFO GET / 200 12ms
      2027-01-01T03:27:03Z INFO GET /cart 200 41ms
      2027-01-01T03:27:04Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:27:05Z INFO GET / 200 12ms
      2027-01-01T03:27:06Z INFO GET /cart 200 41ms
      2027-01-01T03:27:07Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:27:08Z INFO GET / 200 12ms
      2027-01-01T03:27:09Z INFO GET /cart 200 41ms
      2027-01-01T03:27:10Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl logs web-6dd9c79496-zjr42 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-zjr42" not found'
- name: after-stop-web-and-start-web-and-restore-limit
  based_on: after-stop-web-and-start-web
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running   0          6m57s
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          6m58s
      shop        pod/payments-54c9764458-jbx9b   1/1     Running   0          10s
      shop        pod/payments-54c9764458-mwkzm   1/1     Running   0          10s
      shop        pod/web-6dd9c79496-jrdh7        1/1     Running   0          24s
      shop        pod/web-6dd9c79496-zjr42        1/1     Running   0          24s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           7m8s
      shop        deployment.apps/payments   2/2     2            2           7m31s
      shop        deployment.apps/web        2/2     2            2           6m46s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       7m8s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       6m58s
      shop        replicaset.apps/payments-54c9764458   2         2         2       7m21s
      shop        replicaset.apps/payments-559984bffd   0         0         0       2m28s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       7m31s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       6m46s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       6m38s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   7m52s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    7m8s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    7m31s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    6m46s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     7m8s
      shop        endpoints/payments   10.244.1.48:8080,10.244.1.49:8080   7m30s
      shop        endpoints/web        10.244.1.46:8080,10.244.1.47:8080   6m46s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9     7m8s
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.48,10.244.1.49   7m30s
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.46,10.244.1.47   6m46s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      7m34s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   7m37s   v1.34.3
                  node/node-1      Ready    <none>          7m37s   v1.34.3
                  node/node-2      Ready    <none>          7m37s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-j4976       1/1     Running   0          6m58s   10.244.1.8    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-slqrf       1/1     Running   0          6m59s   10.244.1.9    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-jbx9b   1/1     Running   0          11s     10.244.1.48   node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-mwkzm   1/1     Running   0          11s     10.244.1.49   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-jrdh7        1/1     Running   0          25s     10.244.1.46   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-zjr42        1/1     Running   0          25s     10.244.1.47   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           7m9s    app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           7m32s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           6m47s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       7m9s    app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       6m59s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       7m22s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   0         0         0       2m29s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       7m32s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       6m47s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       6m39s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   7m53s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    7m9s    app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    7m32s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    6m47s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     7m9s    endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.48:8080,10.244.1.49:8080   7m31s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.46:8080,10.244.1.47:8080   6m47s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-khdz6       IPv4          8080    10.244.1.8,10.244.1.9     7m9s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-xfkmb   IPv4          8080    10.244.1.48,10.244.1.49   7m31s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-2wvm7        IPv4          8080    10.244.1.46,10.244.1.47   6m47s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      7m35s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   7m38s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          7m38s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          7m38s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        23s         Normal    Scheduled           pod/web-6dd9c79496-jrdh7         Successfully assigned shop/web-6dd9c79496-jrdh7 to node-1
      shop        9s          Normal    Scheduled           pod/payments-54c9764458-mwkzm    Successfully assigned shop/payments-54c9764458-mwkzm to node-1
      shop        23s         Normal    Scheduled           pod/web-6dd9c79496-zjr42         Successfully assigned shop/web-6dd9c79496-zjr42 to node-2
      shop        2m26s       Normal    Scheduled           pod/payments-559984bffd-ck722    Successfully assigned shop/payments-559984bffd-ck722 to node-2
      shop        2m26s       Normal    Scheduled           pod/payments-559984bffd-gpjr2    Successfully assigned shop/payments-559984bffd-gpjr2 to node-1
      shop        9s          Normal    Scheduled           pod/payments-54c9764458-jbx9b    Successfully assigned shop/payments-54c9764458-jbx9b to node-2
      shop        2m28s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-grr92
      shop        2m28s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-xlhsj
      shop        2m28s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        2m28s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        2m27s       Warning   BackOff             pod/payments-559984bffd-ck722    Back-off restarting failed container app in pod payments-559984bffd-ck722
      shop        2m27s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-gpjr2
      shop        2m27s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-ck722
      shop        2m27s       Warning   BackOff             pod/payments-559984bffd-gpjr2    Back-off restarting failed container app in pod payments-559984bffd-gpjr2
      shop        34s         Normal    ScalingReplicaSet   deployment/web                   Scaled down replica set web-6dd9c79496 from 2 to 0
      shop        33s         Normal    SuccessfulDelete    replicaset/web-6dd9c79496        Deleted pod: web-6dd9c79496-2c99j
      shop        33s         Normal    SuccessfulDelete    replicaset/web-6dd9c79496        Deleted pod: web-6dd9c79496-kg5wx
      shop        24s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-jrdh7
      shop        24s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-zjr42
      shop        24s         Normal    ScalingReplicaSet   deployment/web                   Scaled up replica set web-6dd9c79496 from 0 to 2
      shop        11s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 2 to 0
      shop        11s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-gpjr2
      shop        11s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-ck722
      shop        10s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-54c9764458 from 0 to 2
      shop        10s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-mwkzm
      shop        10s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-jbx9b
  - command: kubectl get pod payments-54c9764458-jbx9b -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:27:12Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-jbx9b
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: ef7abd85-bc6d-4775-8437-eb5828c1279e
        resourceVersion: "1669"
        uid: 44777d50-996a-4d74-a32e-a50eb7a3ffeb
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
            name: kube-api-access-wlppl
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
        - name: kube-api-access-wlppl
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
          lastTransitionTime: "2027-01-01T03:27:12Z"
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
              startedAt: "2027-01-01T03:27:13Z"
        phase: Running
        podIP: 10.244.1.48
        podIPs:
        - ip: 10.244.1.48
        qosClass: Burstable
        startTime: "2027-01-01T03:27:13Z"
  - command: kubectl describe pod payments-54c9764458-jbx9b -n shop
    output: |-
      Name:             payments-54c9764458-jbx9b
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:27:13 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.48
      IPs:
        IP:           10.244.1.48
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:27:13 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-wlppl (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-wlppl:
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
        Normal  Scheduled  10s   default-scheduler  Successfully assigned shop/payments-54c9764458-jbx9b to node-2
  - command: kubectl get pod payments-54c9764458-mwkzm -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:27:12Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-mwkzm
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: ef7abd85-bc6d-4775-8437-eb5828c1279e
        resourceVersion: "1673"
        uid: 528c0bc1-2746-4945-814d-09b5ac995478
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
            name: kube-api-access-5l674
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
        - name: kube-api-access-5l674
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
          lastTransitionTime: "2027-01-01T03:27:12Z"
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
              startedAt: "2027-01-01T03:27:13Z"
        phase: Running
        podIP: 10.244.1.49
        podIPs:
        - ip: 10.244.1.49
        qosClass: Burstable
        startTime: "2027-01-01T03:27:13Z"
  - command: kubectl describe pod payments-54c9764458-mwkzm -n shop
    output: |-
      Name:             payments-54c9764458-mwkzm
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:27:13 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.49
      IPs:
        IP:           10.244.1.49
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:27:13 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-5l674 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-5l674:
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
        Normal  Scheduled  11s   default-scheduler  Successfully assigned shop/payments-54c9764458-mwkzm to node-1
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:19:51Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1678"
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
        - lastTransitionTime: "2027-01-01T03:27:13Z"
          lastUpdateTime: "2027-01-01T03:27:13Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:19:51Z"
          lastUpdateTime: "2027-01-01T03:27:13Z"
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
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  2m29s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  2m29s  deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  12s    deployment-controller  Scaled down replica set payments-559984bffd from 2 to 0
        Normal  ScalingReplicaSet  11s    deployment-controller  Scaled up replica set payments-54c9764458 from 0 to 2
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
        resourceVersion: "1674"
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
        Normal  SuccessfulDelete  2m29s  replicaset-controller  Deleted pod: payments-54c9764458-grr92
        Normal  SuccessfulDelete  2m29s  replicaset-controller  Deleted pod: payments-54c9764458-xlhsj
        Normal  SuccessfulCreate  11s    replicaset-controller  Created pod: payments-54c9764458-jbx9b
        Normal  SuccessfulCreate  11s    replicaset-controller  Created pod: payments-54c9764458-mwkzm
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
        creationTimestamp: "2027-01-01T03:24:54Z"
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
          uid: 5de5c54d-1d48-467d-b7a1-1e2c48a0e389
        resourceVersion: "1653"
        uid: f322b309-b7da-420d-bcab-6a13510b6ca6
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
        Normal  SuccessfulCreate  2m28s  replicaset-controller  Created pod: payments-559984bffd-ck722
        Normal  SuccessfulCreate  2m28s  replicaset-controller  Created pod: payments-559984bffd-gpjr2
        Normal  SuccessfulDelete  12s    replicaset-controller  Deleted pod: payments-559984bffd-gpjr2
        Normal  SuccessfulDelete  12s    replicaset-controller  Deleted pod: payments-559984bffd-ck722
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
      Endpoints:                10.244.1.48:8080,10.244.1.49:8080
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
        resourceVersion: "1676"
        uid: 6599da59-4aab-4602-9ce6-a0ac470d1ab2
      subsets:
      - addresses:
        - ip: 10.244.1.48
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-54c9764458-jbx9b
            namespace: shop
            uid: 44777d50-996a-4d74-a32e-a50eb7a3ffeb
        - ip: 10.244.1.49
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-mwkzm
            namespace: shop
            uid: 528c0bc1-2746-4945-814d-09b5ac995478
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
        Addresses:          10.244.1.48,10.244.1.49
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-slqrf        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     7m
        shop                        payments-54c9764458-mwkzm    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     12s
        shop                        web-6dd9c79496-jrdh7         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     26s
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-j4976        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     6m59s
        shop                        payments-54c9764458-jbx9b    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     12s
        shop                        web-6dd9c79496-zjr42         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     26s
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
  - command: kubectl logs cart-6c4b67cff4-j4976 -n shop
    output: |-
      2027-01-01T03:27:16Z INFO starting cart 2.8.0
      2027-01-01T03:27:17Z INFO listening on :8080
      2027-01-01T03:27:18Z INFO GET /healthz 200 1ms
      2027-01-01T03:27:19Z INFO POST /cart 200 18ms
      2027-01-01T03:27:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:27:21Z INFO POST /cart 200 18ms
      2027-01-01T03:27:22Z INFO GET /healthz 200 1ms
      2027-01-01T03:27:23Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-slqrf -n shop
    output: |-
      2027-01-01T03:27:16Z INFO starting cart 2.8.0
      2027-01-01T03:27:17Z INFO listening on :8080
      2027-01-01T03:27:18Z INFO GET /healthz 200 1ms
      2027-01-01T03:27:19Z INFO POST /cart 200 18ms
      2027-01-01T03:27:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:27:21Z INFO POST /cart 200 18ms
      2027-01-01T03:27:22Z INFO GET /healthz 200 1ms
      2027-01-01T03:27:23Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-jbx9b -n shop
    output: |-
      2027-01-01T03:27:15Z INFO starting payments 1.14.2
      2027-01-01T03:27:16Z INFO loading the fraud rules into memory
      2027-01-01T03:27:17Z INFO listening on :8080
      2027-01-01T03:27:18Z INFO GET /healthz 200 1ms
      2027-01-01T03:27:19Z INFO POST /payments 200 18ms
      2027-01-01T03:27:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:27:21Z INFO POST /payments 200 18ms
      2027-01-01T03:27:22Z INFO GET /healthz 200 1ms
      2027-01-01T03:27:23Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-jbx9b -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-jbx9b" not
      found'
  - command: kubectl logs payments-54c9764458-mwkzm -n shop
    output: |-
      2027-01-01T03:27:15Z INFO starting payments 1.14.2
      2027-01-01T03:27:16Z INFO loading the fraud rules into memory
      2027-01-01T03:27:17Z INFO listening on :8080
      2027-01-01T03:27:18Z INFO GET /healthz 200 1ms
      2027-01-01T03:27:19Z INFO POST /payments 200 18ms
      2027-01-01T03:27:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:27:21Z INFO POST /payments 200 18ms
      2027-01-01T03:27:22Z INFO GET /healthz 200 1ms
      2027-01-01T03:27:23Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-mwkzm -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-mwkzm" not
      found'
  - command: kubectl logs web-6dd9c79496-jrdh7 -n shop
    output: |-
      2027-01-01T03:27:13Z INFO starting web 5.1.1
      2027-01-01T03:27:14Z INFO listening on :8080
      2027-01-01T03:27:15Z INFO GET / 200 12ms
      2027-01-01T03:27:16Z INFO GET /cart 200 41ms
      2027-01-01T03:27:17Z INFO GET /checkout 200 41ms
      2027-01-01T03:27:18Z INFO GET / 200 12ms
      2027-01-01T03:27:19Z INFO GET /cart 200 41ms
      2027-01-01T03:27:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:27:21Z INFO GET / 200 12ms
      2027-01-01T03:27:22Z INFO GET /cart 200 41ms
      2027-01-01T03:27:23Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-zjr42 -n shop
    output: |-
      2027-01-01T03:27:13Z INFO starting web 5.1.1
      2027-01-01T03:27:14Z INFO listening on :8080
      2027-01-01T03:27:15Z INFO GET / 200 12ms
      2027-01-01T03:27:16Z INFO GET /cart 200 41ms
      2027-01-01T03:27:17Z INFO GET /checkout 200 41ms
      2027-01-01T03:27:18Z INFO GET / 200 12ms
      2027-01-01T03:27:19Z INFO GET /cart 200 41ms
      2027-01-01T03:27:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:27:21Z INFO GET / 200 12ms
      2027-01-01T03:27:22Z INFO GET /cart 200 41ms
      2027-01-01T03:27:23Z INFO GET /checkout 200 41ms
