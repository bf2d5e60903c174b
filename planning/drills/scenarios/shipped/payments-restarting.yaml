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
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running            0             4d7h
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running            0             4d7h
      shop        pod/payments-559984bffd-khqvl   0/1     CrashLoopBackOff   6 (32s ago)   5m50s
      shop        pod/payments-559984bffd-mwgvg   0/1     CrashLoopBackOff   6 (32s ago)   5m50s
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running            0             4d7h
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running            0             4d7h

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   0/2     2            0           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d7h
      shop        replicaset.apps/payments-559984bffd   2         2         0       5m51s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d
      shop        endpoints/payments                                       27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11   27d
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.14,10.244.1.15   27d
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13   27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   27d   v1.34.3
                  node/node-1      Ready    <none>          27d   v1.34.3
                  node/node-2      Ready    <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS      AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running            0             4d7h    10.244.1.10   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running            0             4d7h    10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-559984bffd-khqvl   0/1     CrashLoopBackOff   6 (32s ago)   5m50s   10.244.1.14   node-2   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/payments-559984bffd-mwgvg   0/1     CrashLoopBackOff   6 (32s ago)   5m50s   10.244.1.15   node-1   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running            0             4d7h    10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running            0             4d7h    10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/2     2            0           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d7h    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   2         2         0       5m51s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments                                       27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.14,10.244.1.15   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        5m49s       Normal    Scheduled           pod/payments-559984bffd-khqvl    Successfully assigned shop/payments-559984bffd-khqvl to node-2
      shop        5m49s       Normal    Scheduled           pod/payments-559984bffd-mwgvg    Successfully assigned shop/payments-559984bffd-mwgvg to node-1
      shop        5m51s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-t4c72
      shop        5m51s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-6fq5p
      shop        5m51s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        5m50s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-khqvl
      shop        5m50s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-mwgvg
      shop        5m50s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        9s          Warning   BackOff             pod/payments-559984bffd-khqvl    Back-off restarting failed container app in pod payments-559984bffd-khqvl
      shop        9s          Warning   BackOff             pod/payments-559984bffd-mwgvg    Back-off restarting failed container app in pod payments-559984bffd-mwgvg
  - command: kubectl get pod cart-6c4b67cff4-5mw6j -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2026-12-27T20:44:57Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-5mw6j
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 2b4b8371-2f2e-4769-b87d-356f7bff5585
        resourceVersion: "712"
        uid: 00460df6-c1d0-4bb4-bb85-80c0a933d7c1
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
            name: kube-api-access-ksp9v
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
        - name: kube-api-access-ksp9v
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
          lastTransitionTime: "2026-12-27T20:44:57Z"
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
              startedAt: "2026-12-27T20:45:01Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.10
        podIPs:
        - ip: 10.244.1.10
        qosClass: Burstable
        startTime: "2026-12-27T20:44:57Z"
  - command: kubectl describe pod cart-6c4b67cff4-5mw6j -n shop
    output: |-
      Name:             cart-6c4b67cff4-5mw6j
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Sun, 27 Dec 2026 20:44:57 +0000
      Labels:           app=cart
                        pod-template-hash=6c4b67cff4
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.10
      IPs:
        IP:           10.244.1.10
      Controlled By:  ReplicaSet/cart-6c4b67cff4
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Sun, 27 Dec 2026 20:45:01 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-ksp9v (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-ksp9v:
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
  - command: kubectl get pod cart-6c4b67cff4-t7pwc -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2026-12-27T20:44:57Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-t7pwc
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 2b4b8371-2f2e-4769-b87d-356f7bff5585
        resourceVersion: "713"
        uid: 29ba6508-e254-4bf8-b1e6-667514923e85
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
            name: kube-api-access-xxhm5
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
        - name: kube-api-access-xxhm5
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
          lastTransitionTime: "2026-12-27T20:44:58Z"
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
              startedAt: "2026-12-27T20:45:02Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.11
        podIPs:
        - ip: 10.244.1.11
        qosClass: Burstable
        startTime: "2026-12-27T20:44:57Z"
  - command: kubectl describe pod cart-6c4b67cff4-t7pwc -n shop
    output: |-
      Name:             cart-6c4b67cff4-t7pwc
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Sun, 27 Dec 2026 20:44:57 +0000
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
            Started:      Sun, 27 Dec 2026 20:45:02 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-xxhm5 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-xxhm5:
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
  - command: kubectl get pod payments-559984bffd-khqvl -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:46:25Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-khqvl
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: 575a88f5-a38d-4b98-be55-f1c46f3f90cd
        resourceVersion: "775"
        uid: dc625ec2-82ef-4483-85fc-da0015ec5f8c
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
            name: kube-api-access-c2p2f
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
        - name: kube-api-access-c2p2f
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
          lastTransitionTime: "2027-01-01T03:46:25Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:51:43Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:51:42Z"
          name: app
          ready: false
          restartCount: 6
          state:
            waiting:
              reason: CrashLoopBackOff
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.14
        podIPs:
        - ip: 10.244.1.14
        qosClass: Burstable
        startTime: "2027-01-01T03:46:25Z"
  - command: kubectl describe pod payments-559984bffd-khqvl -n shop
    output: |-
      Name:             payments-559984bffd-khqvl
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:46:25 +0000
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
            Started:      Fri, 01 Jan 2027 03:51:42 +0000
            Finished:     Fri, 01 Jan 2027 03:51:43 +0000
          Ready:          False
          Restart Count:  6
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-c2p2f (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-c2p2f:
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
        Type     Reason     Age                  From               Message
        ----     ------     ----                 ----               -------
        Normal   Scheduled  5m50s                default-scheduler  Successfully assigned shop/payments-559984bffd-khqvl to node-2
        Warning  BackOff    9s (x34 over 5m49s)  kubelet            Back-off restarting failed container app in pod payments-559984bffd-khqvl
  - command: kubectl get pod payments-559984bffd-mwgvg -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:46:25Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-mwgvg
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: 575a88f5-a38d-4b98-be55-f1c46f3f90cd
        resourceVersion: "778"
        uid: 7cdde64e-7cc1-4c5e-b149-79c7b22863a5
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
            name: kube-api-access-gfrzs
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
        - name: kube-api-access-gfrzs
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
          lastTransitionTime: "2027-01-01T03:46:25Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:51:43Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:51:42Z"
          name: app
          ready: false
          restartCount: 6
          state:
            waiting:
              reason: CrashLoopBackOff
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.15
        podIPs:
        - ip: 10.244.1.15
        qosClass: Burstable
        startTime: "2027-01-01T03:46:25Z"
  - command: kubectl describe pod payments-559984bffd-mwgvg -n shop
    output: |-
      Name:             payments-559984bffd-mwgvg
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:46:25 +0000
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
            Started:      Fri, 01 Jan 2027 03:51:42 +0000
            Finished:     Fri, 01 Jan 2027 03:51:43 +0000
          Ready:          False
          Restart Count:  6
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-gfrzs (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-gfrzs:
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
        Type     Reason     Age                  From               Message
        ----     ------     ----                 ----               -------
        Normal   Scheduled  5m50s                default-scheduler  Successfully assigned shop/payments-559984bffd-mwgvg to node-1
        Warning  BackOff    9s (x34 over 5m49s)  kubelet            Back-off restarting failed container app in pod payments-559984bffd-mwgvg
  - command: kubectl get pod web-6dd9c79496-jcn7t -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2026-12-27T20:45:25Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-jcn7t
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 42c90586-1fcf-4e5a-9b29-dad8fb2eb448
        resourceVersion: "716"
        uid: 716f2420-c306-44e7-9849-7aabfbfd0090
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
            name: kube-api-access-jd55r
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
        - name: kube-api-access-jd55r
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
          lastTransitionTime: "2026-12-27T20:45:26Z"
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
              startedAt: "2026-12-27T20:45:29Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.13
        podIPs:
        - ip: 10.244.1.13
        qosClass: Burstable
        startTime: "2026-12-27T20:45:25Z"
  - command: kubectl describe pod web-6dd9c79496-jcn7t -n shop
    output: |-
      Name:             web-6dd9c79496-jcn7t
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Sun, 27 Dec 2026 20:45:25 +0000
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
            Started:      Sun, 27 Dec 2026 20:45:29 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-jd55r (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-jd55r:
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
  - command: kubectl get pod web-6dd9c79496-rcb9f -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2026-12-27T20:45:16Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-rcb9f
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 42c90586-1fcf-4e5a-9b29-dad8fb2eb448
        resourceVersion: "717"
        uid: c8ac48a3-ad2e-469e-9e08-9755641a5863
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
            name: kube-api-access-486b4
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
        - name: kube-api-access-486b4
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
          lastTransitionTime: "2026-12-27T20:45:16Z"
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
              startedAt: "2026-12-27T20:45:22Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.12
        podIPs:
        - ip: 10.244.1.12
        qosClass: Burstable
        startTime: "2026-12-27T20:45:16Z"
  - command: kubectl describe pod web-6dd9c79496-rcb9f -n shop
    output: |-
      Name:             web-6dd9c79496-rcb9f
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Sun, 27 Dec 2026 20:45:16 +0000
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
            Started:      Sun, 27 Dec 2026 20:45:22 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-486b4 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-486b4:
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
        creationTimestamp: "2026-12-04T20:44:24Z"
        generation: 3
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "718"
        uid: 1eb4db04-bc13-405d-a1df-1999e6a6767d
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
        - lastTransitionTime: "2026-12-27T20:45:03Z"
          lastUpdateTime: "2026-12-27T20:45:03Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:25Z"
          lastUpdateTime: "2026-12-27T20:45:03Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:24 +0000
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
        creationTimestamp: "2026-12-04T20:44:24Z"
        generation: 5
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "719"
        uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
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
        - lastTransitionTime: "2027-01-01T03:46:25Z"
          lastUpdateTime: "2027-01-01T03:46:25Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:24Z"
          lastUpdateTime: "2027-01-01T03:46:25Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:24 +0000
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
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  5m51s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  5m50s  deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 5.1.1
        creationTimestamp: "2026-12-04T20:44:25Z"
        generation: 3
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "720"
        uid: 60b76d0f-e298-4f3c-974a-38617669db47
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
        - lastTransitionTime: "2026-12-04T20:44:29Z"
          lastUpdateTime: "2026-12-04T20:44:29Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:26Z"
          lastUpdateTime: "2026-12-27T20:45:35Z"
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
      CreationTimestamp:      Fri, 04 Dec 2026 20:44:25 +0000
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
        creationTimestamp: "2026-12-04T20:44:25Z"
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
          uid: 1eb4db04-bc13-405d-a1df-1999e6a6767d
        resourceVersion: "721"
        uid: db91f996-c4c7-43f6-af91-a9094d48bb92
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
        creationTimestamp: "2026-12-27T20:44:57Z"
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
          uid: 1eb4db04-bc13-405d-a1df-1999e6a6767d
        resourceVersion: "722"
        uid: 2b4b8371-2f2e-4769-b87d-356f7bff5585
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
        creationTimestamp: "2026-12-27T20:44:41Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "723"
        uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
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
        Normal  SuccessfulDelete  5m51s  replicaset-controller  Deleted pod: payments-54c9764458-t4c72
        Normal  SuccessfulDelete  5m51s  replicaset-controller  Deleted pod: payments-54c9764458-6fq5p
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
        creationTimestamp: "2027-01-01T03:46:24Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "724"
        uid: 575a88f5-a38d-4b98-be55-f1c46f3f90cd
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulCreate  5m50s  replicaset-controller  Created pod: payments-559984bffd-khqvl
        Normal  SuccessfulCreate  5m50s  replicaset-controller  Created pod: payments-559984bffd-mwgvg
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
        creationTimestamp: "2026-12-04T20:44:24Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "725"
        uid: 8b9dd4ef-5d5d-40ef-aae1-22c8c47d72e4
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
        creationTimestamp: "2026-12-04T20:44:26Z"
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
          uid: 60b76d0f-e298-4f3c-974a-38617669db47
        resourceVersion: "726"
        uid: e223cd84-6421-4bad-af22-541b820a44c7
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
        creationTimestamp: "2026-12-27T20:45:16Z"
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
          uid: 60b76d0f-e298-4f3c-974a-38617669db47
        resourceVersion: "727"
        uid: 42c90586-1fcf-4e5a-9b29-dad8fb2eb448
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
        creationTimestamp: "2026-12-04T20:44:25Z"
        name: cart
        namespace: shop
        resourceVersion: "732"
        uid: 0398658c-13c3-4226-b8ba-6b35fca1c4db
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
      Endpoints:                10.244.1.10:8080,10.244.1.11:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get service payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2026-12-04T20:44:24Z"
        name: payments
        namespace: shop
        resourceVersion: "733"
        uid: e72e9a36-ece3-4731-8e24-641a6ccd6985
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
        creationTimestamp: "2026-12-04T20:44:26Z"
        name: web
        namespace: shop
        resourceVersion: "734"
        uid: 0a754bea-3e32-46c6-9be9-8ce474c7abd5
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
        creationTimestamp: "2026-12-04T20:44:25Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: cart
        namespace: shop
        resourceVersion: "728"
        uid: e56f10ad-bc47-4a23-843a-9a5b8d181ab1
      subsets:
      - addresses:
        - ip: 10.244.1.10
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-5mw6j
            namespace: shop
            uid: 00460df6-c1d0-4bb4-bb85-80c0a933d7c1
        - ip: 10.244.1.11
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-t7pwc
            namespace: shop
            uid: 29ba6508-e254-4bf8-b1e6-667514923e85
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
        Addresses:          10.244.1.10,10.244.1.11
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
        creationTimestamp: "2026-12-04T20:44:24Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "729"
        uid: b538bc42-f114-4e74-b628-71827e1d35b1
      subsets:
      - notReadyAddresses:
        - ip: 10.244.1.14
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-559984bffd-khqvl
            namespace: shop
            uid: dc625ec2-82ef-4483-85fc-da0015ec5f8c
        - ip: 10.244.1.15
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-559984bffd-mwgvg
            namespace: shop
            uid: 7cdde64e-7cc1-4c5e-b149-79c7b22863a5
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
        creationTimestamp: "2026-12-04T20:44:26Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: web
        namespace: shop
        resourceVersion: "730"
        uid: 11e6b764-2aba-43db-9ac9-ef793fa27762
      subsets:
      - addresses:
        - ip: 10.244.1.12
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-6dd9c79496-rcb9f
            namespace: shop
            uid: c8ac48a3-ad2e-469e-9e08-9755641a5863
        - ip: 10.244.1.13
          nodeName: node-2
          targetRef:
            kind: Pod
            name: web-6dd9c79496-jcn7t
            namespace: shop
            uid: 716f2420-c306-44e7-9849-7aabfbfd0090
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
        creationTimestamp: "2026-12-04T20:44:20Z"
        generation: 1
        name: shop
        namespace: shop
        resourceVersion: "764"
        uid: ccb22acf-782b-4170-88e8-b3a277732fa9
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
        creationTimestamp: "2026-12-04T20:44:20Z"
        name: shop-settings
        namespace: shop
        resourceVersion: "758"
        uid: d30b9680-23b9-4446-9339-d3e4a23f6a5b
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
        creationTimestamp: "2026-12-04T20:44:16Z"
        labels:
          kubernetes.io/hostname: control-1
          kubernetes.io/os: linux
          node-role.kubernetes.io/control-plane: ""
        name: control-1
        resourceVersion: "767"
        uid: 67ada418-ca5f-4510-886b-93d023092399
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
        - lastHeartbeatTime: "2027-01-01T03:52:05Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:52:05Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:52:05Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:52:05Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             node-role.kubernetes.io/control-plane:NoSchedule
      Unschedulable:      false
      Lease:
        HolderIdentity:  control-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:05 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
        creationTimestamp: "2026-12-04T20:44:16Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-1
          kubernetes.io/os: linux
        name: node-1
        resourceVersion: "769"
        uid: acceda71-6a71-4432-9f4c-5df7b3204a2a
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
        - lastHeartbeatTime: "2027-01-01T03:52:05Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:52:05Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:52:05Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:52:05Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-t7pwc        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-559984bffd-mwgvg    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     5m51s
        shop                        web-6dd9c79496-rcb9f         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
        creationTimestamp: "2026-12-04T20:44:16Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "771"
        uid: d5c598a0-6d3b-40fe-96a3-fa35c2808206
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
        - lastHeartbeatTime: "2027-01-01T03:52:06Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:52:06Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:52:06Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:52:06Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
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
      Annotations:        <none>
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-5mw6j        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-559984bffd-khqvl    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     5m51s
        shop                        web-6dd9c79496-jcn7t         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
  - command: kubectl logs cart-6c4b67cff4-5mw6j -n shop
    output: |-
      2026-12-27T20:45:01Z INFO starting cart 2.8.0
      2026-12-27T20:45:01Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-5mw6j -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-5mw6j" not found'
  - command: kubectl logs cart-6c4b67cff4-t7pwc -n shop
    output: |-
      2026-12-27T20:45:02Z INFO starting cart 2.8.0
      2026-12-27T20:45:02Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-t7pwc -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-t7pwc" not found'
  - command: kubectl logs payments-559984bffd-khqvl -n shop
    output: |-
      2027-01-01T03:51:42Z INFO starting payments 1.14.2
      2027-01-01T03:51:42Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-khqvl -n shop --previous
    output: |-
      2027-01-01T03:51:42Z INFO starting payments 1.14.2
      2027-01-01T03:51:42Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-mwgvg -n shop
    output: |-
      2027-01-01T03:51:42Z INFO starting payments 1.14.2
      2027-01-01T03:51:42Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-mwgvg -n shop --previous
    output: |-
      2027-01-01T03:51:42Z INFO starting payments 1.14.2
      2027-01-01T03:51:42Z INFO loading the fraud rules into memory
  - command: kubectl logs web-6dd9c79496-jcn7t -n shop
    output: |-
      2026-12-27T20:45:29Z INFO starting web 5.1.1
      2026-12-27T20:45:29Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET / 200 12ms
      2027-01-01T03:51:36Z INFO GET /cart 200 41ms
      2027-01-01T03:51:36Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:51:56Z INFO GET / 200 12ms
      2027-01-01T03:51:56Z INFO GET /cart 200 41ms
      2027-01-01T03:51:56Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:16Z INFO GET / 200 12ms
      2027-01-01T03:52:16Z INFO GET /cart 200 41ms
      2027-01-01T03:52:16Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl logs web-6dd9c79496-jcn7t -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-jcn7t" not found'
  - command: kubectl logs web-6dd9c79496-rcb9f -n shop
    output: |-
      2026-12-27T20:45:22Z INFO starting web 5.1.1
      2026-12-27T20:45:22Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET / 200 12ms
      2027-01-01T03:51:36Z INFO GET /cart 200 41ms
      2027-01-01T03:51:36Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:51:56Z INFO GET / 200 12ms
      2027-01-01T03:51:56Z INFO GET /cart 200 41ms
      2027-01-01T03:51:56Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:16Z INFO GET / 200 12ms
      2027-01-01T03:52:16Z INFO GET /cart 200 41ms
      2027-01-01T03:52:16Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl logs web-6dd9c79496-rcb9f -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-rcb9f" not found'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://payments:80/healthz
    output: 'curl: (7) Failed to connect to payments port 80: Connection refused'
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
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.10:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.10 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.10:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.10:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.10 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.11:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.11 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.11:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.11:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.11 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.14:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.14 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.14:8080/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.14 port 8080: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.14:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.14 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.15:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.15 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.15:8080/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.15 port 8080: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.15:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.15 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.13:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.13 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.13:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.13:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.13 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.12:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.12 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.12:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.12:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.12 port 8081: Connection refused'
- name: after-restore-limit
  based_on: opening
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running   0          4d7h
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-2gr6t   1/1     Running   0          10s
      shop        pod/payments-54c9764458-rzbzk   1/1     Running   0          10s
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running   0          4d7h
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running   0          4d7h

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h
      shop        replicaset.apps/payments-559984bffd   0         0         0       6m3s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d
      shop        endpoints/payments   10.244.1.16:8080,10.244.1.17:8080   27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11   27d
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.16,10.244.1.17   27d
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13   27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   27d   v1.34.3
                  node/node-1      Ready    <none>          27d   v1.34.3
                  node/node-2      Ready    <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE    IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running   0          4d7h   10.244.1.10   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running   0          4d7h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-2gr6t   1/1     Running   0          10s    10.244.1.16   node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-rzbzk   1/1     Running   0          10s    10.244.1.17   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running   0          4d7h   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running   0          4d7h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE    CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d    app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   0         0         0       6m3s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d    app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.16:8080,10.244.1.17:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.16,10.244.1.17   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        9s          Normal    Scheduled           pod/payments-54c9764458-rzbzk    Successfully assigned shop/payments-54c9764458-rzbzk to node-1
      shop        9s          Normal    Scheduled           pod/payments-54c9764458-2gr6t    Successfully assigned shop/payments-54c9764458-2gr6t to node-2
      shop        6m1s        Normal    Scheduled           pod/payments-559984bffd-khqvl    Successfully assigned shop/payments-559984bffd-khqvl to node-2
      shop        6m1s        Normal    Scheduled           pod/payments-559984bffd-mwgvg    Successfully assigned shop/payments-559984bffd-mwgvg to node-1
      shop        6m3s        Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        6m3s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-t4c72
      shop        6m3s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-6fq5p
      shop        6m2s        Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        6m2s        Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-khqvl
      shop        6m2s        Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-mwgvg
      shop        21s         Warning   BackOff             pod/payments-559984bffd-khqvl    Back-off restarting failed container app in pod payments-559984bffd-khqvl
      shop        21s         Warning   BackOff             pod/payments-559984bffd-mwgvg    Back-off restarting failed container app in pod payments-559984bffd-mwgvg
      shop        10s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-2gr6t
      shop        10s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-mwgvg
      shop        10s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-khqvl
      shop        10s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-rzbzk
      shop        10s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 2 to 0
      shop        10s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-54c9764458 from 0 to 2
  - command: kubectl get pod payments-54c9764458-2gr6t -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:52:17Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-2gr6t
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
        resourceVersion: "815"
        uid: 0a325378-3595-4920-8095-cc6d986fba16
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
            name: kube-api-access-qdz6x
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
        - name: kube-api-access-qdz6x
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
          lastTransitionTime: "2027-01-01T03:52:17Z"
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
              startedAt: "2027-01-01T03:52:18Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.16
        podIPs:
        - ip: 10.244.1.16
        qosClass: Burstable
        startTime: "2027-01-01T03:52:17Z"
  - command: kubectl describe pod payments-54c9764458-2gr6t -n shop
    output: |-
      Name:             payments-54c9764458-2gr6t
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:52:17 +0000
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
            Started:      Fri, 01 Jan 2027 03:52:18 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-qdz6x (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-qdz6x:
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
        Normal  Scheduled  10s   default-scheduler  Successfully assigned shop/payments-54c9764458-2gr6t to node-2
  - command: kubectl get pod payments-54c9764458-rzbzk -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:52:17Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-rzbzk
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
        resourceVersion: "823"
        uid: b07dd019-11c2-4efe-928e-d7203a75c5af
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
            name: kube-api-access-j79qs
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
        - name: kube-api-access-j79qs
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
          lastTransitionTime: "2027-01-01T03:52:17Z"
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
              startedAt: "2027-01-01T03:52:18Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.17
        podIPs:
        - ip: 10.244.1.17
        qosClass: Burstable
        startTime: "2027-01-01T03:52:17Z"
  - command: kubectl describe pod payments-54c9764458-rzbzk -n shop
    output: |-
      Name:             payments-54c9764458-rzbzk
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:52:17 +0000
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
            Started:      Fri, 01 Jan 2027 03:52:18 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-j79qs (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-j79qs:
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
        Normal  Scheduled  10s   default-scheduler  Successfully assigned shop/payments-54c9764458-rzbzk to node-1
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2026-12-04T20:44:24Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "825"
        uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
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
        - lastTransitionTime: "2027-01-01T03:52:18Z"
          lastUpdateTime: "2027-01-01T03:52:18Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:24Z"
          lastUpdateTime: "2027-01-01T03:52:18Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:24 +0000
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
        Normal  ScalingReplicaSet  6m4s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  6m3s  deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  11s   deployment-controller  Scaled down replica set payments-559984bffd from 2 to 0
        Normal  ScalingReplicaSet  11s   deployment-controller  Scaled up replica set payments-54c9764458 from 0 to 2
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
        creationTimestamp: "2026-12-27T20:44:41Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "824"
        uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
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
        Normal  SuccessfulDelete  6m4s  replicaset-controller  Deleted pod: payments-54c9764458-t4c72
        Normal  SuccessfulDelete  6m4s  replicaset-controller  Deleted pod: payments-54c9764458-6fq5p
        Normal  SuccessfulCreate  11s   replicaset-controller  Created pod: payments-54c9764458-2gr6t
        Normal  SuccessfulCreate  11s   replicaset-controller  Created pod: payments-54c9764458-rzbzk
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
        creationTimestamp: "2027-01-01T03:46:24Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "798"
        uid: 575a88f5-a38d-4b98-be55-f1c46f3f90cd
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
        Normal  SuccessfulCreate  6m3s  replicaset-controller  Created pod: payments-559984bffd-khqvl
        Normal  SuccessfulCreate  6m3s  replicaset-controller  Created pod: payments-559984bffd-mwgvg
        Normal  SuccessfulDelete  11s   replicaset-controller  Deleted pod: payments-559984bffd-khqvl
        Normal  SuccessfulDelete  11s   replicaset-controller  Deleted pod: payments-559984bffd-mwgvg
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
        creationTimestamp: "2026-12-04T20:44:24Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "820"
        uid: b538bc42-f114-4e74-b628-71827e1d35b1
      subsets:
      - addresses:
        - ip: 10.244.1.16
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-54c9764458-2gr6t
            namespace: shop
            uid: 0a325378-3595-4920-8095-cc6d986fba16
        - ip: 10.244.1.17
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-rzbzk
            namespace: shop
            uid: b07dd019-11c2-4efe-928e-d7203a75c5af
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-t7pwc        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-54c9764458-rzbzk    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     11s
        shop                        web-6dd9c79496-rcb9f         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-5mw6j        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-54c9764458-2gr6t    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     12s
        shop                        web-6dd9c79496-jcn7t         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
  - command: kubectl logs cart-6c4b67cff4-5mw6j -n shop
    output: |-
      2026-12-27T20:45:01Z INFO starting cart 2.8.0
      2026-12-27T20:45:01Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-t7pwc -n shop
    output: |-
      2026-12-27T20:45:02Z INFO starting cart 2.8.0
      2026-12-27T20:45:02Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-2gr6t -n shop
    output: |-
      2027-01-01T03:52:18Z INFO starting payments 1.14.2
      2027-01-01T03:52:18Z INFO loading the fraud rules into memory
      2027-01-01T03:52:18Z INFO listening on :8080
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-2gr6t -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-2gr6t" not
      found'
  - command: kubectl logs payments-54c9764458-rzbzk -n shop
    output: |-
      2027-01-01T03:52:18Z INFO starting payments 1.14.2
      2027-01-01T03:52:18Z INFO loading the fraud rules into memory
      2027-01-01T03:52:18Z INFO listening on :8080
      2027-01-01T03:52:29Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:29Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-rzbzk -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-rzbzk" not
      found'
  - command: kubectl logs web-6dd9c79496-jcn7t -n shop
    output: |-
      2026-12-27T20:45:29Z INFO starting web 5.1.1
      2026-12-27T20:45:29Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET / 200 12ms
      2027-01-01T03:51:36Z INFO GET /cart 200 41ms
      2027-01-01T03:51:36Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:51:56Z INFO GET / 200 12ms
      2027-01-01T03:51:56Z INFO GET /cart 200 41ms
      2027-01-01T03:51:56Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:16Z INFO GET / 200 12ms
      2027-01-01T03:52:16Z INFO GET /cart 200 41ms
      2027-01-01T03:52:16Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:29Z INFO GET / 200 12ms
      2027-01-01T03:52:29Z INFO GET /cart 200 41ms
      2027-01-01T03:52:29Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-rcb9f -n shop
    output: |-
      2026-12-27T20:45:22Z INFO starting web 5.1.1
      2026-12-27T20:45:22Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET / 200 12ms
      2027-01-01T03:51:36Z INFO GET /cart 200 41ms
      2027-01-01T03:51:36Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:51:56Z INFO GET / 200 12ms
      2027-01-01T03:51:56Z INFO GET /cart 200 41ms
      2027-01-01T03:51:56Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:16Z INFO GET / 200 12ms
      2027-01-01T03:52:16Z INFO GET /cart 200 41ms
      2027-01-01T03:52:16Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:29Z INFO GET / 200 12ms
      2027-01-01T03:52:29Z INFO GET /cart 200 41ms
      2027-01-01T03:52:29Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://payments:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.16:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.16 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.16:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.16:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.16 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.17:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.17 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.17:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.17:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.17 port 8081: Connection refused'
- name: after-small-raise
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS     AGE
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running            0            4d7h
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running            0            4d7h
      shop        pod/payments-77f89475fb-42swk   0/1     CrashLoopBackOff   1 (9s ago)   12s
      shop        pod/payments-77f89475fb-cr8hv   0/1     CrashLoopBackOff   1 (9s ago)   12s
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running            0            4d7h
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running            0            4d7h

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   0/2     2            0           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d7h
      shop        replicaset.apps/payments-559984bffd   0         0         0       6m21s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/payments-77f89475fb   2         2         0       12s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d
      shop        endpoints/payments                                       27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11   27d
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.18,10.244.1.19   27d
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13   27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   27d   v1.34.3
                  node/node-1      Ready    <none>          27d   v1.34.3
                  node/node-2      Ready    <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS     AGE    IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running            0            4d7h   10.244.1.10   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running            0            4d7h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-77f89475fb-42swk   0/1     CrashLoopBackOff   1 (8s ago)   11s    10.244.1.18   node-2   <none>           <none>            app=payments,pod-template-hash=77f89475fb
      shop        pod/payments-77f89475fb-cr8hv   0/1     CrashLoopBackOff   1 (8s ago)   11s    10.244.1.19   node-1   <none>           <none>            app=payments,pod-template-hash=77f89475fb
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running            0            4d7h   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running            0            4d7h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/2     2            0           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d7h    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   0         0         0       6m20s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-77f89475fb   2         2         0       11s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=77f89475fb   app=payments,pod-template-hash=77f89475fb
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments                                       27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.18,10.244.1.19   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        11s         Normal    Scheduled           pod/payments-77f89475fb-42swk    Successfully assigned shop/payments-77f89475fb-42swk to node-2
      shop        6m19s       Normal    Scheduled           pod/payments-559984bffd-khqvl    Successfully assigned shop/payments-559984bffd-khqvl to node-2
      shop        6m19s       Normal    Scheduled           pod/payments-559984bffd-mwgvg    Successfully assigned shop/payments-559984bffd-mwgvg to node-1
      shop        11s         Normal    Scheduled           pod/payments-77f89475fb-cr8hv    Successfully assigned shop/payments-77f89475fb-cr8hv to node-1
      shop        6m20s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-6fq5p
      shop        6m20s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-t4c72
      shop        6m20s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        6m19s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        6m19s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-khqvl
      shop        6m19s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-mwgvg
      shop        38s         Warning   BackOff             pod/payments-559984bffd-mwgvg    Back-off restarting failed container app in pod payments-559984bffd-mwgvg
      shop        38s         Warning   BackOff             pod/payments-559984bffd-khqvl    Back-off restarting failed container app in pod payments-559984bffd-khqvl
      shop        12s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-khqvl
      shop        12s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-mwgvg
      shop        12s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 2 to 0
      shop        11s         Normal    SuccessfulCreate    replicaset/payments-77f89475fb   Created pod: payments-77f89475fb-42swk
      shop        11s         Normal    SuccessfulCreate    replicaset/payments-77f89475fb   Created pod: payments-77f89475fb-cr8hv
      shop        11s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-77f89475fb from 0 to 2
      shop        10s         Warning   BackOff             pod/payments-77f89475fb-42swk    Back-off restarting failed container app in pod payments-77f89475fb-42swk
      shop        10s         Warning   BackOff             pod/payments-77f89475fb-cr8hv    Back-off restarting failed container app in pod payments-77f89475fb-cr8hv
  - command: kubectl get pod payments-77f89475fb-42swk -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:52:33Z"
        generateName: payments-77f89475fb-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 77f89475fb
        name: payments-77f89475fb-42swk
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-77f89475fb
          uid: 810c1b65-1d4e-44c5-a4b8-f415730cf5a4
        resourceVersion: "898"
        uid: 58c1f0b9-b236-48c5-b5ad-4490bcb3bc35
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
            name: kube-api-access-7tzsm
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
        - name: kube-api-access-7tzsm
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
          lastTransitionTime: "2027-01-01T03:52:33Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:52:36Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:52:35Z"
          name: app
          ready: false
          restartCount: 1
          state:
            waiting:
              reason: CrashLoopBackOff
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.18
        podIPs:
        - ip: 10.244.1.18
        qosClass: Burstable
        startTime: "2027-01-01T03:52:33Z"
  - command: kubectl describe pod payments-77f89475fb-42swk -n shop
    output: |-
      Name:             payments-77f89475fb-42swk
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:52:33 +0000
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
            Started:      Fri, 01 Jan 2027 03:52:35 +0000
            Finished:     Fri, 01 Jan 2027 03:52:36 +0000
          Ready:          False
          Restart Count:  1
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-7tzsm (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-7tzsm:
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
        Type     Reason     Age   From               Message
        ----     ------     ----  ----               -------
        Normal   Scheduled  13s   default-scheduler  Successfully assigned shop/payments-77f89475fb-42swk to node-2
        Warning  BackOff    12s   kubelet            Back-off restarting failed container app in pod payments-77f89475fb-42swk
  - command: kubectl get pod payments-77f89475fb-cr8hv -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:52:33Z"
        generateName: payments-77f89475fb-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 77f89475fb
        name: payments-77f89475fb-cr8hv
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-77f89475fb
          uid: 810c1b65-1d4e-44c5-a4b8-f415730cf5a4
        resourceVersion: "903"
        uid: acf49cd5-d7b7-48bb-888d-2a5b5c93b0d9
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
            name: kube-api-access-jb75d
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
        - name: kube-api-access-jb75d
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
          lastTransitionTime: "2027-01-01T03:52:33Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:52:36Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:52:35Z"
          name: app
          ready: false
          restartCount: 1
          state:
            waiting:
              reason: CrashLoopBackOff
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.19
        podIPs:
        - ip: 10.244.1.19
        qosClass: Burstable
        startTime: "2027-01-01T03:52:33Z"
  - command: kubectl describe pod payments-77f89475fb-cr8hv -n shop
    output: |-
      Name:             payments-77f89475fb-cr8hv
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:52:33 +0000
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
            Started:      Fri, 01 Jan 2027 03:52:35 +0000
            Finished:     Fri, 01 Jan 2027 03:52:36 +0000
          Ready:          False
          Restart Count:  1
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-jb75d (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-jb75d:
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
        Type     Reason     Age   From               Message
        ----     ------     ----  ----               -------
        Normal   Scheduled  13s   default-scheduler  Successfully assigned shop/payments-77f89475fb-cr8hv to node-1
        Warning  BackOff    12s   kubelet            Back-off restarting failed container app in pod payments-77f89475fb-cr8hv
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2026-12-04T20:44:24Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "893"
        uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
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
        - lastTransitionTime: "2027-01-01T03:46:25Z"
          lastUpdateTime: "2027-01-01T03:46:25Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:24Z"
          lastUpdateTime: "2027-01-01T03:52:33Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:24 +0000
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
        Normal  ScalingReplicaSet  6m22s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  6m21s  deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  14s    deployment-controller  Scaled down replica set payments-559984bffd from 2 to 0
        Normal  ScalingReplicaSet  13s    deployment-controller  Scaled up replica set payments-77f89475fb from 0 to 2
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
        creationTimestamp: "2026-12-27T20:44:41Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "839"
        uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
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
        creationTimestamp: "2027-01-01T03:46:24Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "878"
        uid: 575a88f5-a38d-4b98-be55-f1c46f3f90cd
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
        Normal  SuccessfulCreate  6m22s  replicaset-controller  Created pod: payments-559984bffd-khqvl
        Normal  SuccessfulCreate  6m22s  replicaset-controller  Created pod: payments-559984bffd-mwgvg
        Normal  SuccessfulDelete  15s    replicaset-controller  Deleted pod: payments-559984bffd-mwgvg
        Normal  SuccessfulDelete  15s    replicaset-controller  Deleted pod: payments-559984bffd-khqvl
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
        creationTimestamp: "2027-01-01T03:52:33Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "892"
        uid: 810c1b65-1d4e-44c5-a4b8-f415730cf5a4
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
        Normal  SuccessfulCreate  14s   replicaset-controller  Created pod: payments-77f89475fb-42swk
        Normal  SuccessfulCreate  14s   replicaset-controller  Created pod: payments-77f89475fb-cr8hv
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T20:44:24Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "900"
        uid: b538bc42-f114-4e74-b628-71827e1d35b1
      subsets:
      - notReadyAddresses:
        - ip: 10.244.1.18
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-77f89475fb-42swk
            namespace: shop
            uid: 58c1f0b9-b236-48c5-b5ad-4490bcb3bc35
        - ip: 10.244.1.19
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-77f89475fb-cr8hv
            namespace: shop
            uid: acf49cd5-d7b7-48bb-888d-2a5b5c93b0d9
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-t7pwc        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-77f89475fb-cr8hv    1500m (37%)   0 (0%)      128Mi (1%)       256Mi (3%)     15s
        shop                        web-6dd9c79496-rcb9f         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-5mw6j        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-77f89475fb-42swk    1500m (37%)   0 (0%)      128Mi (1%)       256Mi (3%)     15s
        shop                        web-6dd9c79496-jcn7t         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
  - command: kubectl logs cart-6c4b67cff4-5mw6j -n shop
    output: |-
      2026-12-27T20:45:01Z INFO starting cart 2.8.0
      2026-12-27T20:45:01Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:52:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:49Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-t7pwc -n shop
    output: |-
      2026-12-27T20:45:02Z INFO starting cart 2.8.0
      2026-12-27T20:45:02Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:52:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:49Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-77f89475fb-42swk -n shop
    output: |-
      2027-01-01T03:52:35Z INFO starting payments 1.14.2
      2027-01-01T03:52:35Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-77f89475fb-42swk -n shop --previous
    output: |-
      2027-01-01T03:52:35Z INFO starting payments 1.14.2
      2027-01-01T03:52:35Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-77f89475fb-cr8hv -n shop
    output: |-
      2027-01-01T03:52:35Z INFO starting payments 1.14.2
      2027-01-01T03:52:35Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-77f89475fb-cr8hv -n shop --previous
    output: |-
      2027-01-01T03:52:35Z INFO starting payments 1.14.2
      2027-01-01T03:52:35Z INFO loading the fraud rules into memory
  - command: kubectl logs web-6dd9c79496-jcn7t -n shop
    output: |-
      2026-12-27T20:45:29Z INFO starting web 5.1.1
      2026-12-27T20:45:29Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET / 200 12ms
      2027-01-01T03:51:36Z INFO GET /cart 200 41ms
      2027-01-01T03:51:36Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:51:56Z INFO GET / 200 12ms
      2027-01-01T03:51:56Z INFO GET /cart 200 41ms
      2027-01-01T03:51:56Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:16Z INFO GET / 200 12ms
      2027-01-01T03:52:16Z INFO GET /cart 200 41ms
      2027-01-01T03:52:16Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:49Z INFO GET / 200 12ms
      2027-01-01T03:52:49Z INFO GET /cart 200 41ms
      2027-01-01T03:52:49Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl logs web-6dd9c79496-rcb9f -n shop
    output: |-
      2026-12-27T20:45:22Z INFO starting web 5.1.1
      2026-12-27T20:45:22Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET / 200 12ms
      2027-01-01T03:51:36Z INFO GET /cart 200 41ms
      2027-01-01T03:51:36Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:51:56Z INFO GET / 200 12ms
      2027-01-01T03:51:56Z INFO GET /cart 200 41ms
      2027-01-01T03:51:56Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:16Z INFO GET / 200 12ms
      2027-01-01T03:52:16Z INFO GET /cart 200 41ms
      2027-01-01T03:52:16Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:49Z INFO GET / 200 12ms
      2027-01-01T03:52:49Z INFO GET /cart 200 41ms
      2027-01-01T03:52:49Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.18:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.18 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.18:8080/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.18 port 8080: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.18:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.18 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.19:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.19 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.19:8080/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.19 port 8080: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.19:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.19 port 8081: Connection refused'
- name: after-small-raise-and-restore-limit
  based_on: after-small-raise
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running   0          4d7h
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-fsl84   1/1     Running   0          20s
      shop        pod/payments-54c9764458-m6dqn   1/1     Running   0          20s
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running   0          4d7h
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running   0          4d7h

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h
      shop        replicaset.apps/payments-559984bffd   0         0         0       6m48s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/payments-77f89475fb   0         0         0       39s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d
      shop        endpoints/payments   10.244.1.20:8080,10.244.1.21:8080   27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11   27d
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.20,10.244.1.21   27d
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13   27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   27d   v1.34.3
                  node/node-1      Ready    <none>          27d   v1.34.3
                  node/node-2      Ready    <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE    IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running   0          4d7h   10.244.1.10   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running   0          4d7h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-fsl84   1/1     Running   0          20s    10.244.1.20   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-m6dqn   1/1     Running   0          20s    10.244.1.21   node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running   0          4d7h   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running   0          4d7h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   0         0         0       6m48s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-77f89475fb   0         0         0       39s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=77f89475fb   app=payments,pod-template-hash=77f89475fb
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.20:8080,10.244.1.21:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.20,10.244.1.21   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        37s         Normal    Scheduled           pod/payments-77f89475fb-42swk    Successfully assigned shop/payments-77f89475fb-42swk to node-2
      shop        18s         Normal    Scheduled           pod/payments-54c9764458-m6dqn    Successfully assigned shop/payments-54c9764458-m6dqn to node-2
      shop        6m44s       Normal    Scheduled           pod/payments-559984bffd-khqvl    Successfully assigned shop/payments-559984bffd-khqvl to node-2
      shop        18s         Normal    Scheduled           pod/payments-54c9764458-fsl84    Successfully assigned shop/payments-54c9764458-fsl84 to node-1
      shop        6m44s       Normal    Scheduled           pod/payments-559984bffd-mwgvg    Successfully assigned shop/payments-559984bffd-mwgvg to node-1
      shop        37s         Normal    Scheduled           pod/payments-77f89475fb-cr8hv    Successfully assigned shop/payments-77f89475fb-cr8hv to node-1
      shop        6m46s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-t4c72
      shop        6m46s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-6fq5p
      shop        6m46s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        6m45s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        6m45s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-khqvl
      shop        6m45s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-mwgvg
      shop        64s         Warning   BackOff             pod/payments-559984bffd-khqvl    Back-off restarting failed container app in pod payments-559984bffd-khqvl
      shop        64s         Warning   BackOff             pod/payments-559984bffd-mwgvg    Back-off restarting failed container app in pod payments-559984bffd-mwgvg
      shop        38s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-khqvl
      shop        38s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-mwgvg
      shop        38s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 2 to 0
      shop        37s         Normal    SuccessfulCreate    replicaset/payments-77f89475fb   Created pod: payments-77f89475fb-cr8hv
      shop        37s         Normal    SuccessfulCreate    replicaset/payments-77f89475fb   Created pod: payments-77f89475fb-42swk
      shop        37s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-77f89475fb from 0 to 2
      shop        36s         Warning   BackOff             pod/payments-77f89475fb-cr8hv    Back-off restarting failed container app in pod payments-77f89475fb-cr8hv
      shop        36s         Warning   BackOff             pod/payments-77f89475fb-42swk    Back-off restarting failed container app in pod payments-77f89475fb-42swk
      shop        20s         Normal    SuccessfulDelete    replicaset/payments-77f89475fb   Deleted pod: payments-77f89475fb-42swk
      shop        20s         Normal    SuccessfulDelete    replicaset/payments-77f89475fb   Deleted pod: payments-77f89475fb-cr8hv
      shop        20s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-77f89475fb from 2 to 0
      shop        19s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-fsl84
      shop        19s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-m6dqn
      shop        19s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-54c9764458 from 0 to 2
  - command: kubectl get pod payments-54c9764458-fsl84 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:52:51Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-fsl84
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
        resourceVersion: "941"
        uid: 85636519-20a1-43b6-b979-8feccca19783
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
            name: kube-api-access-96jnz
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
        - name: kube-api-access-96jnz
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
          lastTransitionTime: "2027-01-01T03:52:51Z"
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
              startedAt: "2027-01-01T03:52:52Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.20
        podIPs:
        - ip: 10.244.1.20
        qosClass: Burstable
        startTime: "2027-01-01T03:52:51Z"
  - command: kubectl describe pod payments-54c9764458-fsl84 -n shop
    output: |-
      Name:             payments-54c9764458-fsl84
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:52:51 +0000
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
            Started:      Fri, 01 Jan 2027 03:52:52 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-96jnz (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-96jnz:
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
        Normal  Scheduled  22s   default-scheduler  Successfully assigned shop/payments-54c9764458-fsl84 to node-1
  - command: kubectl get pod payments-54c9764458-m6dqn -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:52:51Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-m6dqn
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
        resourceVersion: "949"
        uid: fb09b9cd-4ebe-4353-9486-181af42ebcf2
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
            name: kube-api-access-qnv4j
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
        - name: kube-api-access-qnv4j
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
          lastTransitionTime: "2027-01-01T03:52:51Z"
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
              startedAt: "2027-01-01T03:52:52Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.21
        podIPs:
        - ip: 10.244.1.21
        qosClass: Burstable
        startTime: "2027-01-01T03:52:51Z"
  - command: kubectl describe pod payments-54c9764458-m6dqn -n shop
    output: |-
      Name:             payments-54c9764458-m6dqn
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:52:51 +0000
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
            Started:      Fri, 01 Jan 2027 03:52:52 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-qnv4j (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-qnv4j:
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
        Normal  Scheduled  23s   default-scheduler  Successfully assigned shop/payments-54c9764458-m6dqn to node-2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "5"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2026-12-04T20:44:24Z"
        generation: 7
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "948"
        uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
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
        - lastTransitionTime: "2027-01-01T03:52:52Z"
          lastUpdateTime: "2027-01-01T03:52:52Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:24Z"
          lastUpdateTime: "2027-01-01T03:52:52Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:24 +0000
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
        Normal  ScalingReplicaSet  6m51s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  6m50s  deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  43s    deployment-controller  Scaled down replica set payments-559984bffd from 2 to 0
        Normal  ScalingReplicaSet  42s    deployment-controller  Scaled up replica set payments-77f89475fb from 0 to 2
        Normal  ScalingReplicaSet  25s    deployment-controller  Scaled down replica set payments-77f89475fb from 2 to 0
        Normal  ScalingReplicaSet  24s    deployment-controller  Scaled up replica set payments-54c9764458 from 0 to 2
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
        creationTimestamp: "2026-12-27T20:44:41Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "945"
        uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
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
        Normal  SuccessfulDelete  6m53s  replicaset-controller  Deleted pod: payments-54c9764458-t4c72
        Normal  SuccessfulDelete  6m53s  replicaset-controller  Deleted pod: payments-54c9764458-6fq5p
        Normal  SuccessfulCreate  26s    replicaset-controller  Created pod: payments-54c9764458-m6dqn
        Normal  SuccessfulCreate  26s    replicaset-controller  Created pod: payments-54c9764458-fsl84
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
        creationTimestamp: "2027-01-01T03:52:33Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "921"
        uid: 810c1b65-1d4e-44c5-a4b8-f415730cf5a4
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
        Normal  SuccessfulCreate  46s   replicaset-controller  Created pod: payments-77f89475fb-42swk
        Normal  SuccessfulCreate  46s   replicaset-controller  Created pod: payments-77f89475fb-cr8hv
        Normal  SuccessfulDelete  29s   replicaset-controller  Deleted pod: payments-77f89475fb-42swk
        Normal  SuccessfulDelete  29s   replicaset-controller  Deleted pod: payments-77f89475fb-cr8hv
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
        creationTimestamp: "2026-12-04T20:44:24Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "947"
        uid: b538bc42-f114-4e74-b628-71827e1d35b1
      subsets:
      - addresses:
        - ip: 10.244.1.20
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-fsl84
            namespace: shop
            uid: 85636519-20a1-43b6-b979-8feccca19783
        - ip: 10.244.1.21
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-54c9764458-m6dqn
            namespace: shop
            uid: fb09b9cd-4ebe-4353-9486-181af42ebcf2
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-t7pwc        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-54c9764458-fsl84    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     32s
        shop                        web-6dd9c79496-rcb9f         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-5mw6j        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-54c9764458-m6dqn    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     32s
        shop                        web-6dd9c79496-jcn7t         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
  - command: kubectl logs cart-6c4b67cff4-5mw6j -n shop
    output: |-
      2026-12-27T20:45:01Z INFO starting cart 2.8.0
      2026-12-27T20:45:01Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:52:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:49Z INFO POST /cart 200 18ms
      2027-01-01T03:53:24Z INFO GET /healthz 200 1ms
      2027-01-01T03:53:24Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-t7pwc -n shop
    output: |-
      2026-12-27T20:45:02Z INFO starting cart 2.8.0
      2026-12-27T20:45:02Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:52:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:49Z INFO POST /cart 200 18ms
      2027-01-01T03:53:24Z INFO GET /healthz 200 1ms
      2027-01-01T03:53:24Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-fsl84 -n shop
    output: |-
      2027-01-01T03:52:52Z INFO starting payments 1.14.2
      2027-01-01T03:52:52Z INFO loading the fraud rules into memory
      2027-01-01T03:52:52Z INFO listening on :8080
      2027-01-01T03:53:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:53:04Z INFO POST /payments 200 18ms
      2027-01-01T03:53:24Z INFO GET /healthz 200 1ms
      2027-01-01T03:53:24Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-fsl84 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-fsl84" not
      found'
  - command: kubectl logs payments-54c9764458-m6dqn -n shop
    output: |-
      2027-01-01T03:52:52Z INFO starting payments 1.14.2
      2027-01-01T03:52:52Z INFO loading the fraud rules into memory
      2027-01-01T03:52:52Z INFO listening on :8080
      2027-01-01T03:53:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:53:04Z INFO POST /payments 200 18ms
      2027-01-01T03:53:24Z INFO GET /healthz 200 1ms
      2027-01-01T03:53:24Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-m6dqn -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-m6dqn" not
      found'
  - command: kubectl logs web-6dd9c79496-jcn7t -n shop
    output: |-
      2026-12-27T20:45:29Z INFO starting web 5.1.1
      2026-12-27T20:45:29Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET / 200 12ms
      2027-01-01T03:51:36Z INFO GET /cart 200 41ms
      2027-01-01T03:51:36Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:51:56Z INFO GET / 200 12ms
      2027-01-01T03:51:56Z INFO GET /cart 200 41ms
      2027-01-01T03:51:56Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:16Z INFO GET / 200 12ms
      2027-01-01T03:52:16Z INFO GET /cart 200 41ms
      2027-01-01T03:52:16Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:49Z INFO GET / 200 12ms
      2027-01-01T03:52:49Z INFO GET /cart 200 41ms
      2027-01-01T03:52:49Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:53:24Z INFO GET / 200 12ms
      2027-01-01T03:53:24Z INFO GET /cart 200 41ms
      2027-01-01T03:53:24Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-rcb9f -n shop
    output: |-
      2026-12-27T20:45:22Z INFO starting web 5.1.1
      2026-12-27T20:45:22Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET / 200 12ms
      2027-01-01T03:51:36Z INFO GET /cart 200 41ms
      2027-01-01T03:51:36Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:51:56Z INFO GET / 200 12ms
      2027-01-01T03:51:56Z INFO GET /cart 200 41ms
      2027-01-01T03:51:56Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:16Z INFO GET / 200 12ms
      2027-01-01T03:52:16Z INFO GET /cart 200 41ms
      2027-01-01T03:52:16Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:49Z INFO GET / 200 12ms
      2027-01-01T03:52:49Z INFO GET /cart 200 41ms
      2027-01-01T03:52:49Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:53:24Z INFO GET / 200 12ms
      2027-01-01T03:53:24Z INFO GET /cart 200 41ms
      2027-01-01T03:53:24Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://payments:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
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
      NAMESPACE   NAME                           READY   STATUS             RESTARTS      AGE
      shop        pod/cart-6c4b67cff4-5mw6j      1/1     Running            0             4d7h
      shop        pod/cart-6c4b67cff4-t7pwc      1/1     Running            0             4d7h
      shop        pod/payments-9bd8595d7-6jg2c   0/1     CrashLoopBackOff   1 (13s ago)   16s
      shop        pod/payments-9bd8595d7-lcf9c   0/1     CrashLoopBackOff   1 (13s ago)   16s
      shop        pod/web-6dd9c79496-jcn7t       1/1     Running            0             4d7h
      shop        pod/web-6dd9c79496-rcb9f       1/1     Running            0             4d7h

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   0/2     2            0           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d7h
      shop        replicaset.apps/payments-559984bffd   0         0         0       7m26s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/payments-9bd8595d7    2         2         0       16s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d
      shop        endpoints/payments                                       27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11   27d
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.22,10.244.1.23   27d
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13   27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   27d   v1.34.3
                  node/node-1      Ready    <none>          27d   v1.34.3
                  node/node-2      Ready    <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                           READY   STATUS             RESTARTS      AGE    IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-5mw6j      1/1     Running            0             4d7h   10.244.1.10   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-t7pwc      1/1     Running            0             4d7h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-9bd8595d7-6jg2c   0/1     CrashLoopBackOff   1 (12s ago)   15s    10.244.1.22   node-2   <none>           <none>            app=payments,pod-template-hash=9bd8595d7
      shop        pod/payments-9bd8595d7-lcf9c   0/1     CrashLoopBackOff   1 (12s ago)   15s    10.244.1.23   node-1   <none>           <none>            app=payments,pod-template-hash=9bd8595d7
      shop        pod/web-6dd9c79496-jcn7t       1/1     Running            0             4d7h   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-rcb9f       1/1     Running            0             4d7h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/2     2            0           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d7h    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   0         0         0       7m26s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-9bd8595d7    2         2         0       16s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=9bd8595d7    app=payments,pod-template-hash=9bd8595d7
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments                                       27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.22,10.244.1.23   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        14s         Normal    Scheduled           pod/payments-9bd8595d7-6jg2c     Successfully assigned shop/payments-9bd8595d7-6jg2c to node-2
      shop        7m24s       Normal    Scheduled           pod/payments-559984bffd-khqvl    Successfully assigned shop/payments-559984bffd-khqvl to node-2
      shop        7m23s       Normal    Scheduled           pod/payments-559984bffd-mwgvg    Successfully assigned shop/payments-559984bffd-mwgvg to node-1
      shop        14s         Normal    Scheduled           pod/payments-9bd8595d7-lcf9c     Successfully assigned shop/payments-9bd8595d7-lcf9c to node-1
      shop        7m25s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-6fq5p
      shop        7m25s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-t4c72
      shop        7m25s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        7m24s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        7m24s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-khqvl
      shop        7m24s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-mwgvg
      shop        103s        Warning   BackOff             pod/payments-559984bffd-mwgvg    Back-off restarting failed container app in pod payments-559984bffd-mwgvg
      shop        103s        Warning   BackOff             pod/payments-559984bffd-khqvl    Back-off restarting failed container app in pod payments-559984bffd-khqvl
      shop        16s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-mwgvg
      shop        16s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-khqvl
      shop        16s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 2 to 0
      shop        15s         Normal    SuccessfulCreate    replicaset/payments-9bd8595d7    Created pod: payments-9bd8595d7-lcf9c
      shop        15s         Normal    SuccessfulCreate    replicaset/payments-9bd8595d7    Created pod: payments-9bd8595d7-6jg2c
      shop        15s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-9bd8595d7 from 0 to 2
      shop        14s         Warning   BackOff             pod/payments-9bd8595d7-6jg2c     Back-off restarting failed container app in pod payments-9bd8595d7-6jg2c
      shop        13s         Warning   BackOff             pod/payments-9bd8595d7-lcf9c     Back-off restarting failed container app in pod payments-9bd8595d7-lcf9c
  - command: kubectl get pod payments-9bd8595d7-6jg2c -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:53:33Z"
        creationTimestamp: "2027-01-01T03:53:34Z"
        generateName: payments-9bd8595d7-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 9bd8595d7
        name: payments-9bd8595d7-6jg2c
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-9bd8595d7
          uid: c662ecf1-2af6-44bc-bfce-28e1d8b08c82
        resourceVersion: "1038"
        uid: 6917e890-44ce-4a10-bc06-5466d25ac90c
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
            name: kube-api-access-sk4jg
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
        - name: kube-api-access-sk4jg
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
          lastTransitionTime: "2027-01-01T03:53:34Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:53:37Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:53:36Z"
          name: app
          ready: false
          restartCount: 1
          state:
            waiting:
              reason: CrashLoopBackOff
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.22
        podIPs:
        - ip: 10.244.1.22
        qosClass: Burstable
        startTime: "2027-01-01T03:53:34Z"
  - command: kubectl describe pod payments-9bd8595d7-6jg2c -n shop
    output: |-
      Name:             payments-9bd8595d7-6jg2c
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:53:34 +0000
      Labels:           app=payments
                        pod-template-hash=9bd8595d7
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:53:33Z
      Status:           Running
      IP:               10.244.1.22
      IPs:
        IP:           10.244.1.22
      Controlled By:  ReplicaSet/payments-9bd8595d7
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
            Started:      Fri, 01 Jan 2027 03:53:36 +0000
            Finished:     Fri, 01 Jan 2027 03:53:37 +0000
          Ready:          False
          Restart Count:  1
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-sk4jg (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-sk4jg:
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
        Type     Reason     Age   From               Message
        ----     ------     ----  ----               -------
        Normal   Scheduled  16s   default-scheduler  Successfully assigned shop/payments-9bd8595d7-6jg2c to node-2
        Warning  BackOff    15s   kubelet            Back-off restarting failed container app in pod payments-9bd8595d7-6jg2c
  - command: kubectl get pod payments-9bd8595d7-lcf9c -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:53:33Z"
        creationTimestamp: "2027-01-01T03:53:34Z"
        generateName: payments-9bd8595d7-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 9bd8595d7
        name: payments-9bd8595d7-lcf9c
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-9bd8595d7
          uid: c662ecf1-2af6-44bc-bfce-28e1d8b08c82
        resourceVersion: "1044"
        uid: 96d0d6da-e219-4904-8752-9f6f139ade36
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
            name: kube-api-access-vh564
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
        - name: kube-api-access-vh564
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
          lastTransitionTime: "2027-01-01T03:53:34Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:53:37Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:53:36Z"
          name: app
          ready: false
          restartCount: 1
          state:
            waiting:
              reason: CrashLoopBackOff
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.23
        podIPs:
        - ip: 10.244.1.23
        qosClass: Burstable
        startTime: "2027-01-01T03:53:34Z"
  - command: kubectl describe pod payments-9bd8595d7-lcf9c -n shop
    output: |-
      Name:             payments-9bd8595d7-lcf9c
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:53:34 +0000
      Labels:           app=payments
                        pod-template-hash=9bd8595d7
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:53:33Z
      Status:           Running
      IP:               10.244.1.23
      IPs:
        IP:           10.244.1.23
      Controlled By:  ReplicaSet/payments-9bd8595d7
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
            Started:      Fri, 01 Jan 2027 03:53:36 +0000
            Finished:     Fri, 01 Jan 2027 03:53:37 +0000
          Ready:          False
          Restart Count:  1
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-vh564 (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-vh564:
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
        Type     Reason     Age   From               Message
        ----     ------     ----  ----               -------
        Normal   Scheduled  16s   default-scheduler  Successfully assigned shop/payments-9bd8595d7-lcf9c to node-1
        Warning  BackOff    14s   kubelet            Back-off restarting failed container app in pod payments-9bd8595d7-lcf9c
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2026-12-04T20:44:24Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1033"
        uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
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
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:53:33Z"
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
        - lastTransitionTime: "2027-01-01T03:46:25Z"
          lastUpdateTime: "2027-01-01T03:46:25Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:24Z"
          lastUpdateTime: "2027-01-01T03:53:35Z"
          message: ReplicaSet "payments-9bd8595d7" is progressing.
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:24 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 4
                          kubernetes.io/change-cause: apply the quarter's sizing review
      Selector:           app=payments
      Replicas:           2 desired | 2 updated | 2 total | 0 available | 2 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=payments
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:53:33Z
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
      NewReplicaSet:   payments-9bd8595d7 (2/2 replicas created)
      Events:
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  7m27s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  7m26s  deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  18s    deployment-controller  Scaled down replica set payments-559984bffd from 2 to 0
        Normal  ScalingReplicaSet  17s    deployment-controller  Scaled up replica set payments-9bd8595d7 from 0 to 2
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
        creationTimestamp: "2026-12-27T20:44:41Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "977"
        uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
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
        creationTimestamp: "2027-01-01T03:46:24Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "1017"
        uid: 575a88f5-a38d-4b98-be55-f1c46f3f90cd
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
        Normal  SuccessfulCreate  7m26s  replicaset-controller  Created pod: payments-559984bffd-khqvl
        Normal  SuccessfulCreate  7m26s  replicaset-controller  Created pod: payments-559984bffd-mwgvg
        Normal  SuccessfulDelete  18s    replicaset-controller  Deleted pod: payments-559984bffd-khqvl
        Normal  SuccessfulDelete  18s    replicaset-controller  Deleted pod: payments-559984bffd-mwgvg
  - command: kubectl get replicaset payments-9bd8595d7 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:53:34Z"
        generation: 1
        labels:
          app: payments
          pod-template-hash: 9bd8595d7
        name: payments-9bd8595d7
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "1032"
        uid: c662ecf1-2af6-44bc-bfce-28e1d8b08c82
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 9bd8595d7
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:53:33Z"
            labels:
              app: payments
              pod-template-hash: 9bd8595d7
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
  - command: kubectl describe replicaset payments-9bd8595d7 -n shop
    output: |-
      Name:           payments-9bd8595d7
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=9bd8595d7
      Labels:         app=payments
                      pod-template-hash=9bd8595d7
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: apply the quarter's sizing review
      Controlled By:  Deployment/payments
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=payments
                      pod-template-hash=9bd8595d7
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:53:33Z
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
        Normal  SuccessfulCreate  18s   replicaset-controller  Created pod: payments-9bd8595d7-lcf9c
        Normal  SuccessfulCreate  18s   replicaset-controller  Created pod: payments-9bd8595d7-6jg2c
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T20:44:24Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "1041"
        uid: b538bc42-f114-4e74-b628-71827e1d35b1
      subsets:
      - notReadyAddresses:
        - ip: 10.244.1.22
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-9bd8595d7-6jg2c
            namespace: shop
            uid: 6917e890-44ce-4a10-bc06-5466d25ac90c
        - ip: 10.244.1.23
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-9bd8595d7-lcf9c
            namespace: shop
            uid: 96d0d6da-e219-4904-8752-9f6f139ade36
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                        CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                        ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-t7pwc       400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-9bd8595d7-lcf9c    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     19s
        shop                        web-6dd9c79496-rcb9f        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                        CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                        ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-5mw6j       400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-9bd8595d7-6jg2c    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     19s
        shop                        web-6dd9c79496-jcn7t        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
              pod-template-hash=9bd8595d7
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:53:33Z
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
  - command: kubectl logs cart-6c4b67cff4-5mw6j -n shop
    output: |-
      2026-12-27T20:45:01Z INFO starting cart 2.8.0
      2026-12-27T20:45:01Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:53:54Z INFO GET /healthz 200 1ms
      2027-01-01T03:53:54Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-t7pwc -n shop
    output: |-
      2026-12-27T20:45:02Z INFO starting cart 2.8.0
      2026-12-27T20:45:02Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:53:54Z INFO GET /healthz 200 1ms
      2027-01-01T03:53:54Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-9bd8595d7-6jg2c -n shop
    output: |-
      2027-01-01T03:53:36Z INFO starting payments 1.14.2
      2027-01-01T03:53:36Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-9bd8595d7-6jg2c -n shop --previous
    output: |-
      2027-01-01T03:53:36Z INFO starting payments 1.14.2
      2027-01-01T03:53:36Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-9bd8595d7-lcf9c -n shop
    output: |-
      2027-01-01T03:53:36Z INFO starting payments 1.14.2
      2027-01-01T03:53:36Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-9bd8595d7-lcf9c -n shop --previous
    output: |-
      2027-01-01T03:53:36Z INFO starting payments 1.14.2
      2027-01-01T03:53:36Z INFO loading the fraud rules into memory
  - command: kubectl logs web-6dd9c79496-jcn7t -n shop
    output: |-
      2026-12-27T20:45:29Z INFO starting web 5.1.1
      2026-12-27T20:45:29Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET / 200 12ms
      2027-01-01T03:51:36Z INFO GET /cart 200 41ms
      2027-01-01T03:51:36Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:51:56Z INFO GET / 200 12ms
      2027-01-01T03:51:56Z INFO GET /cart 200 41ms
      2027-01-01T03:51:56Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:16Z INFO GET / 200 12ms
      2027-01-01T03:52:16Z INFO GET /cart 200 41ms
      2027-01-01T03:52:16Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:53:54Z INFO GET / 200 12ms
      2027-01-01T03:53:54Z INFO GET /cart 200 41ms
      2027-01-01T03:53:54Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl logs web-6dd9c79496-rcb9f -n shop
    output: |-
      2026-12-27T20:45:22Z INFO starting web 5.1.1
      2026-12-27T20:45:22Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET / 200 12ms
      2027-01-01T03:51:36Z INFO GET /cart 200 41ms
      2027-01-01T03:51:36Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:51:56Z INFO GET / 200 12ms
      2027-01-01T03:51:56Z INFO GET /cart 200 41ms
      2027-01-01T03:51:56Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:16Z INFO GET / 200 12ms
      2027-01-01T03:52:16Z INFO GET /cart 200 41ms
      2027-01-01T03:52:16Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:53:54Z INFO GET / 200 12ms
      2027-01-01T03:53:54Z INFO GET /cart 200 41ms
      2027-01-01T03:53:54Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.22:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.22 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.22:8080/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.22 port 8080: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.22:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.22 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.23:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.23 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.23:8080/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.23 port 8080: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.23:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.23 port 8081: Connection refused'
- name: after-restart-payments-and-restore-limit
  based_on: after-restart-payments
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running   0          4d7h
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running   0          4d7h
      shop        pod/payments-54cd4f8b8c-2ldjp   1/1     Running   0          15s
      shop        pod/payments-54cd4f8b8c-dkcnc   1/1     Running   0          15s
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running   0          4d7h
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running   0          4d7h

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d7h
      shop        replicaset.apps/payments-54cd4f8b8c   2         2         2       16s
      shop        replicaset.apps/payments-559984bffd   0         0         0       7m48s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/payments-9bd8595d7    0         0         0       38s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d
      shop        endpoints/payments   10.244.1.24:8080,10.244.1.25:8080   27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11   27d
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.24,10.244.1.25   27d
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13   27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   27d   v1.34.3
                  node/node-1      Ready    <none>          27d   v1.34.3
                  node/node-2      Ready    <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE    IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running   0          4d7h   10.244.1.10   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running   0          4d7h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54cd4f8b8c-2ldjp   1/1     Running   0          15s    10.244.1.24   node-2   <none>           <none>            app=payments,pod-template-hash=54cd4f8b8c
      shop        pod/payments-54cd4f8b8c-dkcnc   1/1     Running   0          15s    10.244.1.25   node-1   <none>           <none>            app=payments,pod-template-hash=54cd4f8b8c
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running   0          4d7h   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running   0          4d7h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d7h    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-54cd4f8b8c   2         2         2       16s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54cd4f8b8c   app=payments,pod-template-hash=54cd4f8b8c
      shop        replicaset.apps/payments-559984bffd   0         0         0       7m48s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/payments-9bd8595d7    0         0         0       38s     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=9bd8595d7    app=payments,pod-template-hash=9bd8595d7
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.24:8080,10.244.1.25:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.24,10.244.1.25   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        37s         Normal    Scheduled           pod/payments-9bd8595d7-6jg2c     Successfully assigned shop/payments-9bd8595d7-6jg2c to node-2
      shop        15s         Normal    Scheduled           pod/payments-54cd4f8b8c-2ldjp    Successfully assigned shop/payments-54cd4f8b8c-2ldjp to node-2
      shop        14s         Normal    Scheduled           pod/payments-54cd4f8b8c-dkcnc    Successfully assigned shop/payments-54cd4f8b8c-dkcnc to node-1
      shop        7m47s       Normal    Scheduled           pod/payments-559984bffd-khqvl    Successfully assigned shop/payments-559984bffd-khqvl to node-2
      shop        7m46s       Normal    Scheduled           pod/payments-559984bffd-mwgvg    Successfully assigned shop/payments-559984bffd-mwgvg to node-1
      shop        37s         Normal    Scheduled           pod/payments-9bd8595d7-lcf9c     Successfully assigned shop/payments-9bd8595d7-lcf9c to node-1
      shop        7m48s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-6fq5p
      shop        7m48s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        7m48s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-t4c72
      shop        7m47s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        7m47s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-khqvl
      shop        7m47s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-mwgvg
      shop        2m6s        Warning   BackOff             pod/payments-559984bffd-khqvl    Back-off restarting failed container app in pod payments-559984bffd-khqvl
      shop        2m6s        Warning   BackOff             pod/payments-559984bffd-mwgvg    Back-off restarting failed container app in pod payments-559984bffd-mwgvg
      shop        39s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-mwgvg
      shop        39s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-khqvl
      shop        39s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 2 to 0
      shop        38s         Normal    SuccessfulCreate    replicaset/payments-9bd8595d7    Created pod: payments-9bd8595d7-6jg2c
      shop        38s         Normal    SuccessfulCreate    replicaset/payments-9bd8595d7    Created pod: payments-9bd8595d7-lcf9c
      shop        38s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-9bd8595d7 from 0 to 2
      shop        37s         Warning   BackOff             pod/payments-9bd8595d7-6jg2c     Back-off restarting failed container app in pod payments-9bd8595d7-6jg2c
      shop        36s         Warning   BackOff             pod/payments-9bd8595d7-lcf9c     Back-off restarting failed container app in pod payments-9bd8595d7-lcf9c
      shop        16s         Normal    SuccessfulDelete    replicaset/payments-9bd8595d7    Deleted pod: payments-9bd8595d7-6jg2c
      shop        16s         Normal    SuccessfulDelete    replicaset/payments-9bd8595d7    Deleted pod: payments-9bd8595d7-lcf9c
      shop        16s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-9bd8595d7 from 2 to 0
      shop        15s         Normal    SuccessfulCreate    replicaset/payments-54cd4f8b8c   Created pod: payments-54cd4f8b8c-dkcnc
      shop        15s         Normal    SuccessfulCreate    replicaset/payments-54cd4f8b8c   Created pod: payments-54cd4f8b8c-2ldjp
      shop        15s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-54cd4f8b8c from 0 to 2
  - command: kubectl get pod payments-54cd4f8b8c-2ldjp -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:53:33Z"
        creationTimestamp: "2027-01-01T03:53:57Z"
        generateName: payments-54cd4f8b8c-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54cd4f8b8c
        name: payments-54cd4f8b8c-2ldjp
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54cd4f8b8c
          uid: 7cbd35ab-485c-49ea-9a05-923a30354e78
        resourceVersion: "1080"
        uid: 5d769258-e8a7-4fba-be43-d8b98665cc46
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
            name: kube-api-access-ttcbj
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
        - name: kube-api-access-ttcbj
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
          lastTransitionTime: "2027-01-01T03:53:57Z"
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
              startedAt: "2027-01-01T03:53:57Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.24
        podIPs:
        - ip: 10.244.1.24
        qosClass: Burstable
        startTime: "2027-01-01T03:53:57Z"
  - command: kubectl describe pod payments-54cd4f8b8c-2ldjp -n shop
    output: |-
      Name:             payments-54cd4f8b8c-2ldjp
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:53:57 +0000
      Labels:           app=payments
                        pod-template-hash=54cd4f8b8c
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:53:33Z
      Status:           Running
      IP:               10.244.1.24
      IPs:
        IP:           10.244.1.24
      Controlled By:  ReplicaSet/payments-54cd4f8b8c
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:53:57 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-ttcbj (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-ttcbj:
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
        Normal  Scheduled  17s   default-scheduler  Successfully assigned shop/payments-54cd4f8b8c-2ldjp to node-2
  - command: kubectl get pod payments-54cd4f8b8c-dkcnc -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:53:33Z"
        creationTimestamp: "2027-01-01T03:53:57Z"
        generateName: payments-54cd4f8b8c-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54cd4f8b8c
        name: payments-54cd4f8b8c-dkcnc
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54cd4f8b8c
          uid: 7cbd35ab-485c-49ea-9a05-923a30354e78
        resourceVersion: "1088"
        uid: 5007a1cf-acbc-4944-8e74-c1cd31ef176d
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
            name: kube-api-access-9lppw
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
        - name: kube-api-access-9lppw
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
          lastTransitionTime: "2027-01-01T03:53:57Z"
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
              startedAt: "2027-01-01T03:53:58Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.25
        podIPs:
        - ip: 10.244.1.25
        qosClass: Burstable
        startTime: "2027-01-01T03:53:57Z"
  - command: kubectl describe pod payments-54cd4f8b8c-dkcnc -n shop
    output: |-
      Name:             payments-54cd4f8b8c-dkcnc
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:53:57 +0000
      Labels:           app=payments
                        pod-template-hash=54cd4f8b8c
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:53:33Z
      Status:           Running
      IP:               10.244.1.25
      IPs:
        IP:           10.244.1.25
      Controlled By:  ReplicaSet/payments-54cd4f8b8c
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:53:58 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-9lppw (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-9lppw:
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
        Normal  Scheduled  17s   default-scheduler  Successfully assigned shop/payments-54cd4f8b8c-dkcnc to node-1
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "5"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2026-12-04T20:44:24Z"
        generation: 7
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1089"
        uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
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
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:53:33Z"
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
        - lastTransitionTime: "2027-01-01T03:53:58Z"
          lastUpdateTime: "2027-01-01T03:53:58Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:24Z"
          lastUpdateTime: "2027-01-01T03:53:58Z"
          message: ReplicaSet "payments-54cd4f8b8c" has successfully progressed.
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:24 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 5
                          kubernetes.io/change-cause: apply the quarter's sizing review
      Selector:           app=payments
      Replicas:           2 desired | 2 updated | 2 total | 2 available | 0 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=payments
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:53:33Z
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
      OldReplicaSets:  payments-654f786ddf (0/0 replicas created), payments-54c9764458 (0/0 replicas created), payments-559984bffd (0/0 replicas created), payments-9bd8595d7 (0/0 replicas created)
      NewReplicaSet:   payments-54cd4f8b8c (2/2 replicas created)
      Events:
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  7m51s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  7m50s  deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  42s    deployment-controller  Scaled down replica set payments-559984bffd from 2 to 0
        Normal  ScalingReplicaSet  41s    deployment-controller  Scaled up replica set payments-9bd8595d7 from 0 to 2
        Normal  ScalingReplicaSet  19s    deployment-controller  Scaled down replica set payments-9bd8595d7 from 2 to 0
        Normal  ScalingReplicaSet  18s    deployment-controller  Scaled up replica set payments-54cd4f8b8c from 0 to 2
  - command: kubectl get replicaset payments-54cd4f8b8c -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "5"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:53:56Z"
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54cd4f8b8c
        name: payments-54cd4f8b8c
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "1087"
        uid: 7cbd35ab-485c-49ea-9a05-923a30354e78
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 54cd4f8b8c
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:53:33Z"
            labels:
              app: payments
              pod-template-hash: 54cd4f8b8c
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
  - command: kubectl describe replicaset payments-54cd4f8b8c -n shop
    output: |-
      Name:           payments-54cd4f8b8c
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=54cd4f8b8c
      Labels:         app=payments
                      pod-template-hash=54cd4f8b8c
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 5
                      kubernetes.io/change-cause: apply the quarter's sizing review
      Controlled By:  Deployment/payments
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=payments
                      pod-template-hash=54cd4f8b8c
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:53:33Z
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
        Normal  SuccessfulCreate  18s   replicaset-controller  Created pod: payments-54cd4f8b8c-2ldjp
        Normal  SuccessfulCreate  18s   replicaset-controller  Created pod: payments-54cd4f8b8c-dkcnc
  - command: kubectl get replicaset payments-9bd8595d7 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2027-01-01T03:53:34Z"
        generation: 2
        labels:
          app: payments
          pod-template-hash: 9bd8595d7
        name: payments-9bd8595d7
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: payments
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "1061"
        uid: c662ecf1-2af6-44bc-bfce-28e1d8b08c82
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: payments
            pod-template-hash: 9bd8595d7
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:53:33Z"
            labels:
              app: payments
              pod-template-hash: 9bd8595d7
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
  - command: kubectl describe replicaset payments-9bd8595d7 -n shop
    output: |-
      Name:           payments-9bd8595d7
      Namespace:      shop
      Selector:       app=payments,pod-template-hash=9bd8595d7
      Labels:         app=payments
                      pod-template-hash=9bd8595d7
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: apply the quarter's sizing review
      Controlled By:  Deployment/payments
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=payments
                      pod-template-hash=9bd8595d7
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:53:33Z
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
        Normal  SuccessfulCreate  42s   replicaset-controller  Created pod: payments-9bd8595d7-lcf9c
        Normal  SuccessfulCreate  42s   replicaset-controller  Created pod: payments-9bd8595d7-6jg2c
        Normal  SuccessfulDelete  20s   replicaset-controller  Deleted pod: payments-9bd8595d7-6jg2c
        Normal  SuccessfulDelete  20s   replicaset-controller  Deleted pod: payments-9bd8595d7-lcf9c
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
        creationTimestamp: "2026-12-04T20:44:24Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "1085"
        uid: b538bc42-f114-4e74-b628-71827e1d35b1
      subsets:
      - addresses:
        - ip: 10.244.1.24
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-54cd4f8b8c-2ldjp
            namespace: shop
            uid: 5d769258-e8a7-4fba-be43-d8b98665cc46
        - ip: 10.244.1.25
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54cd4f8b8c-dkcnc
            namespace: shop
            uid: 5007a1cf-acbc-4944-8e74-c1cd31ef176d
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-t7pwc        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-54cd4f8b8c-dkcnc    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     20s
        shop                        web-6dd9c79496-rcb9f         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-5mw6j        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-54cd4f8b8c-2ldjp    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     20s
        shop                        web-6dd9c79496-jcn7t         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
              pod-template-hash=54cd4f8b8c
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:53:33Z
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
  - command: kubectl logs cart-6c4b67cff4-5mw6j -n shop
    output: |-
      2026-12-27T20:45:01Z INFO starting cart 2.8.0
      2026-12-27T20:45:01Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:53:54Z INFO GET /healthz 200 1ms
      2027-01-01T03:53:54Z INFO POST /cart 200 18ms
      2027-01-01T03:54:17Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:17Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-t7pwc -n shop
    output: |-
      2026-12-27T20:45:02Z INFO starting cart 2.8.0
      2026-12-27T20:45:02Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:53:54Z INFO GET /healthz 200 1ms
      2027-01-01T03:53:54Z INFO POST /cart 200 18ms
      2027-01-01T03:54:17Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:17Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54cd4f8b8c-2ldjp -n shop
    output: |-
      2027-01-01T03:53:57Z INFO starting payments 1.14.2
      2027-01-01T03:53:57Z INFO loading the fraud rules into memory
      2027-01-01T03:53:57Z INFO listening on :8080
      2027-01-01T03:53:57Z INFO GET /healthz 200 1ms
      2027-01-01T03:53:57Z INFO POST /payments 200 18ms
      2027-01-01T03:54:17Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:17Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54cd4f8b8c-2ldjp -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54cd4f8b8c-2ldjp" not
      found'
  - command: kubectl logs payments-54cd4f8b8c-dkcnc -n shop
    output: |-
      2027-01-01T03:53:58Z INFO starting payments 1.14.2
      2027-01-01T03:53:58Z INFO loading the fraud rules into memory
      2027-01-01T03:53:58Z INFO listening on :8080
      2027-01-01T03:54:17Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:17Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54cd4f8b8c-dkcnc -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54cd4f8b8c-dkcnc" not
      found'
  - command: kubectl logs web-6dd9c79496-jcn7t -n shop
    output: |-
      2026-12-27T20:45:29Z INFO starting web 5.1.1
      2026-12-27T20:45:29Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET / 200 12ms
      2027-01-01T03:51:36Z INFO GET /cart 200 41ms
      2027-01-01T03:51:36Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:51:56Z INFO GET / 200 12ms
      2027-01-01T03:51:56Z INFO GET /cart 200 41ms
      2027-01-01T03:51:56Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:16Z INFO GET / 200 12ms
      2027-01-01T03:52:16Z INFO GET /cart 200 41ms
      2027-01-01T03:52:16Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:53:54Z INFO GET / 200 12ms
      2027-01-01T03:53:54Z INFO GET /cart 200 41ms
      2027-01-01T03:53:54Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:54:17Z INFO GET / 200 12ms
      2027-01-01T03:54:17Z INFO GET /cart 200 41ms
      2027-01-01T03:54:17Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-rcb9f -n shop
    output: |-
      2026-12-27T20:45:22Z INFO starting web 5.1.1
      2026-12-27T20:45:22Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET / 200 12ms
      2027-01-01T03:51:36Z INFO GET /cart 200 41ms
      2027-01-01T03:51:36Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:51:56Z INFO GET / 200 12ms
      2027-01-01T03:51:56Z INFO GET /cart 200 41ms
      2027-01-01T03:51:56Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:16Z INFO GET / 200 12ms
      2027-01-01T03:52:16Z INFO GET /cart 200 41ms
      2027-01-01T03:52:16Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:53:54Z INFO GET / 200 12ms
      2027-01-01T03:53:54Z INFO GET /cart 200 41ms
      2027-01-01T03:53:54Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:54:17Z INFO GET / 200 12ms
      2027-01-01T03:54:17Z INFO GET /cart 200 41ms
      2027-01-01T03:54:17Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://payments:80/healthz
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
- name: after-scale-payments
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS        AGE
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running            0               4d7h
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running            0               4d7h
      shop        pod/payments-559984bffd-khqvl   0/1     CrashLoopBackOff   6 (2m55s ago)   8m13s
      shop        pod/payments-559984bffd-lk5dn   0/1     CrashLoopBackOff   1 (10s ago)     13s
      shop        pod/payments-559984bffd-mwgvg   0/1     CrashLoopBackOff   6 (2m55s ago)   8m13s
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running            0               4d7h
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running            0               4d7h

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   0/3     3            0           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d7h
      shop        replicaset.apps/payments-559984bffd   3         3         0       8m14s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d
      shop        endpoints/payments                                       27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                             AGE
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11               27d
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.14,10.244.1.15,10.244.1.26   27d
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13               27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   27d   v1.34.3
                  node/node-1      Ready    <none>          27d   v1.34.3
                  node/node-2      Ready    <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS        AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running            0               4d7h    10.244.1.10   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running            0               4d7h    10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-559984bffd-khqvl   0/1     CrashLoopBackOff   6 (2m55s ago)   8m13s   10.244.1.14   node-2   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/payments-559984bffd-lk5dn   0/1     CrashLoopBackOff   1 (10s ago)     13s     10.244.1.26   node-1   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/payments-559984bffd-mwgvg   0/1     CrashLoopBackOff   6 (2m55s ago)   8m13s   10.244.1.15   node-1   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running            0               4d7h    10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running            0               4d7h    10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/3     3            0           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d7h    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   3         3         0       8m14s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments                                       27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                             AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11               27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.14,10.244.1.15,10.244.1.26   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13               27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        8m12s       Normal    Scheduled           pod/payments-559984bffd-mwgvg    Successfully assigned shop/payments-559984bffd-mwgvg to node-1
      shop        8m12s       Normal    Scheduled           pod/payments-559984bffd-khqvl    Successfully assigned shop/payments-559984bffd-khqvl to node-2
      shop        11s         Normal    Scheduled           pod/payments-559984bffd-lk5dn    Successfully assigned shop/payments-559984bffd-lk5dn to node-1
      shop        8m14s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-6fq5p
      shop        8m14s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        8m14s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-t4c72
      shop        8m13s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-mwgvg
      shop        8m13s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-khqvl
      shop        8m13s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        2m32s       Warning   BackOff             pod/payments-559984bffd-mwgvg    Back-off restarting failed container app in pod payments-559984bffd-mwgvg
      shop        2m32s       Warning   BackOff             pod/payments-559984bffd-khqvl    Back-off restarting failed container app in pod payments-559984bffd-khqvl
      shop        13s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-lk5dn
      shop        13s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 2 to 3
      shop        12s         Warning   BackOff             pod/payments-559984bffd-lk5dn    Back-off restarting failed container app in pod payments-559984bffd-lk5dn
  - command: kubectl get pod payments-559984bffd-khqvl -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:46:25Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-khqvl
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: 575a88f5-a38d-4b98-be55-f1c46f3f90cd
        resourceVersion: "1119"
        uid: dc625ec2-82ef-4483-85fc-da0015ec5f8c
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
            name: kube-api-access-c2p2f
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
        - name: kube-api-access-c2p2f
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
          lastTransitionTime: "2027-01-01T03:46:25Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:51:43Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:51:42Z"
          name: app
          ready: false
          restartCount: 6
          state:
            waiting:
              reason: CrashLoopBackOff
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.14
        podIPs:
        - ip: 10.244.1.14
        qosClass: Burstable
        startTime: "2027-01-01T03:46:25Z"
  - command: kubectl get pod payments-559984bffd-lk5dn -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:54:25Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-lk5dn
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: 575a88f5-a38d-4b98-be55-f1c46f3f90cd
        resourceVersion: "1155"
        uid: c2feac0d-9479-4d77-b980-d1d0ccca06f2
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
            name: kube-api-access-k5wh8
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
        - name: kube-api-access-k5wh8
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
          lastTransitionTime: "2027-01-01T03:54:25Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:54:28Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:54:27Z"
          name: app
          ready: false
          restartCount: 1
          state:
            waiting:
              reason: CrashLoopBackOff
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.26
        podIPs:
        - ip: 10.244.1.26
        qosClass: Burstable
        startTime: "2027-01-01T03:54:25Z"
  - command: kubectl describe pod payments-559984bffd-lk5dn -n shop
    output: |-
      Name:             payments-559984bffd-lk5dn
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:54:25 +0000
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
            Started:      Fri, 01 Jan 2027 03:54:27 +0000
            Finished:     Fri, 01 Jan 2027 03:54:28 +0000
          Ready:          False
          Restart Count:  1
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-k5wh8 (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-k5wh8:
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
        Type     Reason     Age   From               Message
        ----     ------     ----  ----               -------
        Normal   Scheduled  13s   default-scheduler  Successfully assigned shop/payments-559984bffd-lk5dn to node-1
        Warning  BackOff    13s   kubelet            Back-off restarting failed container app in pod payments-559984bffd-lk5dn
  - command: kubectl get pod payments-559984bffd-mwgvg -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:46:25Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-mwgvg
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: 575a88f5-a38d-4b98-be55-f1c46f3f90cd
        resourceVersion: "1116"
        uid: 7cdde64e-7cc1-4c5e-b149-79c7b22863a5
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
            name: kube-api-access-gfrzs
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
        - name: kube-api-access-gfrzs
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
          lastTransitionTime: "2027-01-01T03:46:25Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:51:43Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:51:42Z"
          name: app
          ready: false
          restartCount: 6
          state:
            waiting:
              reason: CrashLoopBackOff
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.15
        podIPs:
        - ip: 10.244.1.15
        qosClass: Burstable
        startTime: "2027-01-01T03:46:25Z"
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2026-12-04T20:44:24Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1150"
        uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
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
        - lastTransitionTime: "2027-01-01T03:46:25Z"
          lastUpdateTime: "2027-01-01T03:46:25Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:24Z"
          lastUpdateTime: "2027-01-01T03:54:26Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:24 +0000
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
        Normal  ScalingReplicaSet  8m15s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  8m14s  deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  14s    deployment-controller  Scaled up replica set payments-559984bffd from 2 to 3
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
        creationTimestamp: "2026-12-27T20:44:41Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "977"
        uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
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
        creationTimestamp: "2027-01-01T03:46:24Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "1149"
        uid: 575a88f5-a38d-4b98-be55-f1c46f3f90cd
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
        Normal  SuccessfulCreate  8m15s  replicaset-controller  Created pod: payments-559984bffd-khqvl
        Normal  SuccessfulCreate  8m15s  replicaset-controller  Created pod: payments-559984bffd-mwgvg
        Normal  SuccessfulCreate  15s    replicaset-controller  Created pod: payments-559984bffd-lk5dn
  - command: kubectl get endpoints payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T20:44:24Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "1152"
        uid: b538bc42-f114-4e74-b628-71827e1d35b1
      subsets:
      - notReadyAddresses:
        - ip: 10.244.1.14
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-559984bffd-khqvl
            namespace: shop
            uid: dc625ec2-82ef-4483-85fc-da0015ec5f8c
        - ip: 10.244.1.15
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-559984bffd-mwgvg
            namespace: shop
            uid: 7cdde64e-7cc1-4c5e-b149-79c7b22863a5
        - ip: 10.244.1.26
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-559984bffd-lk5dn
            namespace: shop
            uid: c2feac0d-9479-4d77-b980-d1d0ccca06f2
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
  - command: kubectl describe node node-1
    output: |-
      Name:               node-1
      Roles:              <none>
      Labels:             disk=hdd
                          kubernetes.io/hostname=node-1
                          kubernetes.io/os=linux
      Annotations:        <none>
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (4 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-t7pwc        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-559984bffd-lk5dn    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     15s
        shop                        payments-559984bffd-mwgvg    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     8m15s
        shop                        web-6dd9c79496-rcb9f         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
  - command: kubectl logs cart-6c4b67cff4-5mw6j -n shop
    output: |-
      2026-12-27T20:45:01Z INFO starting cart 2.8.0
      2026-12-27T20:45:01Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:54:41Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:41Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-t7pwc -n shop
    output: |-
      2026-12-27T20:45:02Z INFO starting cart 2.8.0
      2026-12-27T20:45:02Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:54:41Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:41Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-559984bffd-lk5dn -n shop
    output: |-
      2027-01-01T03:54:27Z INFO starting payments 1.14.2
      2027-01-01T03:54:27Z INFO loading the fraud rules into memory
  - command: kubectl logs payments-559984bffd-lk5dn -n shop --previous
    output: |-
      2027-01-01T03:54:27Z INFO starting payments 1.14.2
      2027-01-01T03:54:27Z INFO loading the fraud rules into memory
  - command: kubectl logs web-6dd9c79496-jcn7t -n shop
    output: |-
      2026-12-27T20:45:29Z INFO starting web 5.1.1
      2026-12-27T20:45:29Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET / 200 12ms
      2027-01-01T03:51:36Z INFO GET /cart 200 41ms
      2027-01-01T03:51:36Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:51:56Z INFO GET / 200 12ms
      2027-01-01T03:51:56Z INFO GET /cart 200 41ms
      2027-01-01T03:51:56Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:16Z INFO GET / 200 12ms
      2027-01-01T03:52:16Z INFO GET /cart 200 41ms
      2027-01-01T03:52:16Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:54:41Z INFO GET / 200 12ms
      2027-01-01T03:54:41Z INFO GET /cart 200 41ms
      2027-01-01T03:54:41Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl logs web-6dd9c79496-rcb9f -n shop
    output: |-
      2026-12-27T20:45:22Z INFO starting web 5.1.1
      2026-12-27T20:45:22Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET / 200 12ms
      2027-01-01T03:51:36Z INFO GET /cart 200 41ms
      2027-01-01T03:51:36Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:51:56Z INFO GET / 200 12ms
      2027-01-01T03:51:56Z INFO GET /cart 200 41ms
      2027-01-01T03:51:56Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:16Z INFO GET / 200 12ms
      2027-01-01T03:52:16Z INFO GET /cart 200 41ms
      2027-01-01T03:52:16Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:54:41Z INFO GET / 200 12ms
      2027-01-01T03:54:41Z INFO GET /cart 200 41ms
      2027-01-01T03:54:41Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.26:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.26 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.26:8080/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.26 port 8080: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.26:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.26 port 8081: Connection refused'
- name: after-scale-payments-and-restore-limit
  based_on: after-scale-payments
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running   0          4d7h
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-25bjw   1/1     Running   0          12s
      shop        pod/payments-54c9764458-l7rv8   1/1     Running   0          12s
      shop        pod/payments-54c9764458-ptkt9   1/1     Running   0          12s
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running   0          4d7h
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running   0          4d7h

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   3/3     3            3           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h
      shop        replicaset.apps/payments-54c9764458   3         3         3       4d7h
      shop        replicaset.apps/payments-559984bffd   0         0         0       8m30s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                                            AGE
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080                    27d
      shop        endpoints/payments   10.244.1.27:8080,10.244.1.28:8080,10.244.1.29:8080   27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080                    27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                             AGE
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11               27d
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.27,10.244.1.28,10.244.1.29   27d
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13               27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   27d   v1.34.3
                  node/node-1      Ready    <none>          27d   v1.34.3
                  node/node-2      Ready    <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE    IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running   0          4d7h   10.244.1.10   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running   0          4d7h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-25bjw   1/1     Running   0          12s    10.244.1.27   node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-l7rv8   1/1     Running   0          12s    10.244.1.28   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-ptkt9   1/1     Running   0          12s    10.244.1.29   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running   0          4d7h   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running   0          4d7h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   3/3     3            3           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   3         3         3       4d7h    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   0         0         0       8m30s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                                            AGE   LABELS
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080                    27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.27:8080,10.244.1.28:8080,10.244.1.29:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080                    27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                             AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11               27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.27,10.244.1.28,10.244.1.29   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13               27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        8m28s       Normal    Scheduled           pod/payments-559984bffd-mwgvg    Successfully assigned shop/payments-559984bffd-mwgvg to node-1
      shop        11s         Normal    Scheduled           pod/payments-54c9764458-ptkt9    Successfully assigned shop/payments-54c9764458-ptkt9 to node-1
      shop        11s         Normal    Scheduled           pod/payments-54c9764458-25bjw    Successfully assigned shop/payments-54c9764458-25bjw to node-2
      shop        11s         Normal    Scheduled           pod/payments-54c9764458-l7rv8    Successfully assigned shop/payments-54c9764458-l7rv8 to node-1
      shop        8m28s       Normal    Scheduled           pod/payments-559984bffd-khqvl    Successfully assigned shop/payments-559984bffd-khqvl to node-2
      shop        28s         Normal    Scheduled           pod/payments-559984bffd-lk5dn    Successfully assigned shop/payments-559984bffd-lk5dn to node-1
      shop        8m30s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        8m30s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-t4c72
      shop        8m30s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-6fq5p
      shop        8m29s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-mwgvg
      shop        8m29s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        8m29s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-khqvl
      shop        2m48s       Warning   BackOff             pod/payments-559984bffd-mwgvg    Back-off restarting failed container app in pod payments-559984bffd-mwgvg
      shop        2m48s       Warning   BackOff             pod/payments-559984bffd-khqvl    Back-off restarting failed container app in pod payments-559984bffd-khqvl
      shop        29s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 2 to 3
      shop        29s         Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-lk5dn
      shop        28s         Warning   BackOff             pod/payments-559984bffd-lk5dn    Back-off restarting failed container app in pod payments-559984bffd-lk5dn
      shop        12s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-ptkt9
      shop        12s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-mwgvg
      shop        12s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-lk5dn
      shop        12s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-khqvl
      shop        12s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-l7rv8
      shop        12s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-25bjw
      shop        12s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 3 to 0
      shop        12s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-54c9764458 from 0 to 3
  - command: kubectl get pod payments-54c9764458-25bjw -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:54:42Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-25bjw
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
        resourceVersion: "1204"
        uid: 6a7b3441-8660-4632-a04e-da669e67e889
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
            name: kube-api-access-mnq2z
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
        - name: kube-api-access-mnq2z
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
          lastTransitionTime: "2027-01-01T03:54:42Z"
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
              startedAt: "2027-01-01T03:54:43Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.27
        podIPs:
        - ip: 10.244.1.27
        qosClass: Burstable
        startTime: "2027-01-01T03:54:42Z"
  - command: kubectl describe pod payments-54c9764458-25bjw -n shop
    output: |-
      Name:             payments-54c9764458-25bjw
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:54:42 +0000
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
            Started:      Fri, 01 Jan 2027 03:54:43 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-mnq2z (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-mnq2z:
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
        Normal  Scheduled  12s   default-scheduler  Successfully assigned shop/payments-54c9764458-25bjw to node-2
  - command: kubectl get pod payments-54c9764458-l7rv8 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:54:42Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-l7rv8
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
        resourceVersion: "1208"
        uid: 16016e2b-00d4-4ef0-97ec-a14cc77467d7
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
            name: kube-api-access-vphnd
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
        - name: kube-api-access-vphnd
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
          lastTransitionTime: "2027-01-01T03:54:43Z"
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
              startedAt: "2027-01-01T03:54:43Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.28
        podIPs:
        - ip: 10.244.1.28
        qosClass: Burstable
        startTime: "2027-01-01T03:54:42Z"
  - command: kubectl describe pod payments-54c9764458-l7rv8 -n shop
    output: |-
      Name:             payments-54c9764458-l7rv8
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:54:42 +0000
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
            Started:      Fri, 01 Jan 2027 03:54:43 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-vphnd (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-vphnd:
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
        Normal  Scheduled  11s   default-scheduler  Successfully assigned shop/payments-54c9764458-l7rv8 to node-1
  - command: kubectl get pod payments-54c9764458-ptkt9 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:54:42Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-ptkt9
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
        resourceVersion: "1214"
        uid: 9c327108-7dfa-4a99-8779-bf5a40c16780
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
            name: kube-api-access-wj7cg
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
        - name: kube-api-access-wj7cg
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
          lastTransitionTime: "2027-01-01T03:54:42Z"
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
              startedAt: "2027-01-01T03:54:43Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.29
        podIPs:
        - ip: 10.244.1.29
        qosClass: Burstable
        startTime: "2027-01-01T03:54:42Z"
  - command: kubectl describe pod payments-54c9764458-ptkt9 -n shop
    output: |-
      Name:             payments-54c9764458-ptkt9
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:54:42 +0000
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
            Started:      Fri, 01 Jan 2027 03:54:43 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-wj7cg (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-wj7cg:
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
        Normal  Scheduled  12s   default-scheduler  Successfully assigned shop/payments-54c9764458-ptkt9 to node-1
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2026-12-04T20:44:24Z"
        generation: 7
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1216"
        uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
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
        - lastTransitionTime: "2027-01-01T03:54:44Z"
          lastUpdateTime: "2027-01-01T03:54:44Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:24Z"
          lastUpdateTime: "2027-01-01T03:54:44Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:24 +0000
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
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  8m31s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  8m30s  deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  30s    deployment-controller  Scaled up replica set payments-559984bffd from 2 to 3
        Normal  ScalingReplicaSet  13s    deployment-controller  Scaled down replica set payments-559984bffd from 3 to 0
        Normal  ScalingReplicaSet  13s    deployment-controller  Scaled up replica set payments-54c9764458 from 0 to 3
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
        creationTimestamp: "2026-12-27T20:44:41Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "1213"
        uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulDelete  8m31s  replicaset-controller  Deleted pod: payments-54c9764458-t4c72
        Normal  SuccessfulDelete  8m31s  replicaset-controller  Deleted pod: payments-54c9764458-6fq5p
        Normal  SuccessfulCreate  13s    replicaset-controller  Created pod: payments-54c9764458-25bjw
        Normal  SuccessfulCreate  13s    replicaset-controller  Created pod: payments-54c9764458-ptkt9
        Normal  SuccessfulCreate  13s    replicaset-controller  Created pod: payments-54c9764458-l7rv8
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
        creationTimestamp: "2027-01-01T03:46:24Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "1179"
        uid: 575a88f5-a38d-4b98-be55-f1c46f3f90cd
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulCreate  8m30s  replicaset-controller  Created pod: payments-559984bffd-khqvl
        Normal  SuccessfulCreate  8m30s  replicaset-controller  Created pod: payments-559984bffd-mwgvg
        Normal  SuccessfulCreate  30s    replicaset-controller  Created pod: payments-559984bffd-lk5dn
        Normal  SuccessfulDelete  13s    replicaset-controller  Deleted pod: payments-559984bffd-khqvl
        Normal  SuccessfulDelete  13s    replicaset-controller  Deleted pod: payments-559984bffd-mwgvg
        Normal  SuccessfulDelete  13s    replicaset-controller  Deleted pod: payments-559984bffd-lk5dn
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
        creationTimestamp: "2026-12-04T20:44:24Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "1212"
        uid: b538bc42-f114-4e74-b628-71827e1d35b1
      subsets:
      - addresses:
        - ip: 10.244.1.27
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-54c9764458-25bjw
            namespace: shop
            uid: 6a7b3441-8660-4632-a04e-da669e67e889
        - ip: 10.244.1.28
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-l7rv8
            namespace: shop
            uid: 16016e2b-00d4-4ef0-97ec-a14cc77467d7
        - ip: 10.244.1.29
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-ptkt9
            namespace: shop
            uid: 9c327108-7dfa-4a99-8779-bf5a40c16780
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (4 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-t7pwc        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-54c9764458-l7rv8    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     14s
        shop                        payments-54c9764458-ptkt9    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     14s
        shop                        web-6dd9c79496-rcb9f         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-5mw6j        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-54c9764458-25bjw    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     14s
        shop                        web-6dd9c79496-jcn7t         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
  - command: kubectl logs cart-6c4b67cff4-5mw6j -n shop
    output: |-
      2026-12-27T20:45:01Z INFO starting cart 2.8.0
      2026-12-27T20:45:01Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:54:41Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:41Z INFO POST /cart 200 18ms
      2027-01-01T03:54:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:56Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-t7pwc -n shop
    output: |-
      2026-12-27T20:45:02Z INFO starting cart 2.8.0
      2026-12-27T20:45:02Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:54:41Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:41Z INFO POST /cart 200 18ms
      2027-01-01T03:54:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:56Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-25bjw -n shop
    output: |-
      2027-01-01T03:54:43Z INFO starting payments 1.14.2
      2027-01-01T03:54:43Z INFO loading the fraud rules into memory
      2027-01-01T03:54:43Z INFO listening on :8080
      2027-01-01T03:54:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:56Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-25bjw -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-25bjw" not
      found'
  - command: kubectl logs payments-54c9764458-l7rv8 -n shop
    output: |-
      2027-01-01T03:54:43Z INFO starting payments 1.14.2
      2027-01-01T03:54:43Z INFO loading the fraud rules into memory
      2027-01-01T03:54:43Z INFO listening on :8080
      2027-01-01T03:54:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:56Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-l7rv8 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-l7rv8" not
      found'
  - command: kubectl logs payments-54c9764458-ptkt9 -n shop
    output: |-
      2027-01-01T03:54:43Z INFO starting payments 1.14.2
      2027-01-01T03:54:43Z INFO loading the fraud rules into memory
      2027-01-01T03:54:43Z INFO listening on :8080
      2027-01-01T03:54:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:54:56Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-ptkt9 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-ptkt9" not
      found'
  - command: kubectl logs web-6dd9c79496-jcn7t -n shop
    output: |-
      2026-12-27T20:45:29Z INFO starting web 5.1.1
      2026-12-27T20:45:29Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET / 200 12ms
      2027-01-01T03:51:36Z INFO GET /cart 200 41ms
      2027-01-01T03:51:36Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:51:56Z INFO GET / 200 12ms
      2027-01-01T03:51:56Z INFO GET /cart 200 41ms
      2027-01-01T03:51:56Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:16Z INFO GET / 200 12ms
      2027-01-01T03:52:16Z INFO GET /cart 200 41ms
      2027-01-01T03:52:16Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:54:41Z INFO GET / 200 12ms
      2027-01-01T03:54:41Z INFO GET /cart 200 41ms
      2027-01-01T03:54:41Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:54:56Z INFO GET / 200 12ms
      2027-01-01T03:54:56Z INFO GET /cart 200 41ms
      2027-01-01T03:54:56Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-rcb9f -n shop
    output: |-
      2026-12-27T20:45:22Z INFO starting web 5.1.1
      2026-12-27T20:45:22Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET / 200 12ms
      2027-01-01T03:51:36Z INFO GET /cart 200 41ms
      2027-01-01T03:51:36Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:51:56Z INFO GET / 200 12ms
      2027-01-01T03:51:56Z INFO GET /cart 200 41ms
      2027-01-01T03:51:56Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:52:16Z INFO GET / 200 12ms
      2027-01-01T03:52:16Z INFO GET /cart 200 41ms
      2027-01-01T03:52:16Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:54:41Z INFO GET / 200 12ms
      2027-01-01T03:54:41Z INFO GET /cart 200 41ms
      2027-01-01T03:54:41Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:54:56Z INFO GET / 200 12ms
      2027-01-01T03:54:56Z INFO GET /cart 200 41ms
      2027-01-01T03:54:56Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://payments:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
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
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.29:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.29 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.29:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.29:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.29 port 8081: Connection refused'
- name: after-stop-web
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS        AGE
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running            0               4d7h
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running            0               4d7h
      shop        pod/payments-559984bffd-khqvl   0/1     CrashLoopBackOff   6 (3m29s ago)   8m47s
      shop        pod/payments-559984bffd-mwgvg   0/1     CrashLoopBackOff   6 (3m29s ago)   8m47s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   0/2     2            0           27d
      shop        deployment.apps/web        0/0     0            0           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d7h
      shop        replicaset.apps/payments-559984bffd   2         2         0       8m48s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        0         0         0       4d7h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d
      shop        endpoints/payments                                       27d
      shop        endpoints/web        <none>                              27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS     ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080      10.244.1.10,10.244.1.11   27d
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080      10.244.1.14,10.244.1.15   27d
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          <unset>   <unset>                   27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   27d   v1.34.3
                  node/node-1      Ready    <none>          27d   v1.34.3
                  node/node-2      Ready    <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS        AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running            0               4d7h    10.244.1.10   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running            0               4d7h    10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-559984bffd-khqvl   0/1     CrashLoopBackOff   6 (3m29s ago)   8m47s   10.244.1.14   node-2   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/payments-559984bffd-mwgvg   0/1     CrashLoopBackOff   6 (3m29s ago)   8m47s   10.244.1.15   node-1   <none>           <none>            app=payments,pod-template-hash=559984bffd

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/2     2            0           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        0/0     0            0           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d7h    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   2         2         0       8m48s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        0         0         0       4d7h    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments                                       27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        <none>                              27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS     ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080      10.244.1.10,10.244.1.11   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080      10.244.1.14,10.244.1.15   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          <unset>   <unset>                   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        8m47s       Normal    Scheduled           pod/payments-559984bffd-khqvl    Successfully assigned shop/payments-559984bffd-khqvl to node-2
      shop        8m46s       Normal    Scheduled           pod/payments-559984bffd-mwgvg    Successfully assigned shop/payments-559984bffd-mwgvg to node-1
      shop        8m48s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        8m48s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-6fq5p
      shop        8m48s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-t4c72
      shop        8m47s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        8m47s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-khqvl
      shop        8m47s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-mwgvg
      shop        3m6s        Warning   BackOff             pod/payments-559984bffd-mwgvg    Back-off restarting failed container app in pod payments-559984bffd-mwgvg
      shop        3m6s        Warning   BackOff             pod/payments-559984bffd-khqvl    Back-off restarting failed container app in pod payments-559984bffd-khqvl
      shop        11s         Normal    ScalingReplicaSet   deployment/web                   Scaled down replica set web-6dd9c79496 from 2 to 0
      shop        10s         Normal    SuccessfulDelete    replicaset/web-6dd9c79496        Deleted pod: web-6dd9c79496-jcn7t
      shop        10s         Normal    SuccessfulDelete    replicaset/web-6dd9c79496        Deleted pod: web-6dd9c79496-rcb9f
  - command: kubectl get pod payments-559984bffd-khqvl -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:46:25Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-khqvl
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: 575a88f5-a38d-4b98-be55-f1c46f3f90cd
        resourceVersion: "1242"
        uid: dc625ec2-82ef-4483-85fc-da0015ec5f8c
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
            name: kube-api-access-c2p2f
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
        - name: kube-api-access-c2p2f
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
          lastTransitionTime: "2027-01-01T03:46:25Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:51:43Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:51:42Z"
          name: app
          ready: false
          restartCount: 6
          state:
            waiting:
              reason: CrashLoopBackOff
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.14
        podIPs:
        - ip: 10.244.1.14
        qosClass: Burstable
        startTime: "2027-01-01T03:46:25Z"
  - command: kubectl get pod payments-559984bffd-mwgvg -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:46:25Z"
        generateName: payments-559984bffd-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 559984bffd
        name: payments-559984bffd-mwgvg
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-559984bffd
          uid: 575a88f5-a38d-4b98-be55-f1c46f3f90cd
        resourceVersion: "1239"
        uid: 7cdde64e-7cc1-4c5e-b149-79c7b22863a5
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
            name: kube-api-access-gfrzs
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
        - name: kube-api-access-gfrzs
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
          lastTransitionTime: "2027-01-01T03:46:25Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/payments:1.14.2
          imageID: ""
          lastState:
            terminated:
              exitCode: 137
              finishedAt: "2027-01-01T03:51:43Z"
              reason: OOMKilled
              startedAt: "2027-01-01T03:51:42Z"
          name: app
          ready: false
          restartCount: 6
          state:
            waiting:
              reason: CrashLoopBackOff
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.15
        podIPs:
        - ip: 10.244.1.15
        qosClass: Burstable
        startTime: "2027-01-01T03:46:25Z"
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2026-12-04T20:44:24Z"
        generation: 5
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1237"
        uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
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
        - lastTransitionTime: "2027-01-01T03:46:25Z"
          lastUpdateTime: "2027-01-01T03:46:25Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:24Z"
          lastUpdateTime: "2027-01-01T03:46:25Z"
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
        creationTimestamp: "2026-12-04T20:44:25Z"
        generation: 4
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1276"
        uid: 60b76d0f-e298-4f3c-974a-38617669db47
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
        - lastTransitionTime: "2026-12-04T20:44:29Z"
          lastUpdateTime: "2026-12-04T20:44:29Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:26Z"
          lastUpdateTime: "2026-12-27T20:45:35Z"
          message: ReplicaSet "web-6dd9c79496" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 4
  - command: kubectl describe deployment web -n shop
    output: |-
      Name:                   web
      Namespace:              shop
      CreationTimestamp:      Fri, 04 Dec 2026 20:44:25 +0000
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
        Normal  ScalingReplicaSet  12s   deployment-controller  Scaled down replica set web-6dd9c79496 from 2 to 0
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
        creationTimestamp: "2026-12-27T20:44:41Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "1238"
        uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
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
        creationTimestamp: "2027-01-01T03:46:24Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "1236"
        uid: 575a88f5-a38d-4b98-be55-f1c46f3f90cd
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
        creationTimestamp: "2026-12-27T20:45:16Z"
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
          uid: 60b76d0f-e298-4f3c-974a-38617669db47
        resourceVersion: "1275"
        uid: 42c90586-1fcf-4e5a-9b29-dad8fb2eb448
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
        Normal  SuccessfulDelete  12s   replicaset-controller  Deleted pod: web-6dd9c79496-jcn7t
        Normal  SuccessfulDelete  12s   replicaset-controller  Deleted pod: web-6dd9c79496-rcb9f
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
        creationTimestamp: "2026-12-04T20:44:24Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "1240"
        uid: b538bc42-f114-4e74-b628-71827e1d35b1
      subsets:
      - notReadyAddresses:
        - ip: 10.244.1.14
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-559984bffd-khqvl
            namespace: shop
            uid: dc625ec2-82ef-4483-85fc-da0015ec5f8c
        - ip: 10.244.1.15
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-559984bffd-mwgvg
            namespace: shop
            uid: 7cdde64e-7cc1-4c5e-b149-79c7b22863a5
        ports:
        - port: 8080
          protocol: TCP
  - command: kubectl get endpoints web -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T20:44:26Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: web
        namespace: shop
        resourceVersion: "1271"
        uid: 11e6b764-2aba-43db-9ac9-ef793fa27762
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (2 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-t7pwc        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-559984bffd-mwgvg    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     8m50s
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-6c4b67cff4-5mw6j        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-559984bffd-khqvl    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     8m50s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                1900m (47%)  0 (0%)
        memory             384Mi (4%)   640Mi (7%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl logs cart-6c4b67cff4-5mw6j -n shop
    output: |-
      2026-12-27T20:45:01Z INFO starting cart 2.8.0
      2026-12-27T20:45:01Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:55:15Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:15Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-t7pwc -n shop
    output: |-
      2026-12-27T20:45:02Z INFO starting cart 2.8.0
      2026-12-27T20:45:02Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:55:15Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:15Z INFO POST /cart 200 18ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://web:80/healthz
    output: 'curl: (7) Failed to connect to web port 80: Connection refused'
- name: after-stop-web-and-start-web
  based_on: after-stop-web
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS        AGE
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running            0               4d7h
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running            0               4d7h
      shop        pod/payments-559984bffd-khqvl   0/1     CrashLoopBackOff   6 (3m44s ago)   9m2s
      shop        pod/payments-559984bffd-mwgvg   0/1     CrashLoopBackOff   6 (3m44s ago)   9m2s
      shop        pod/web-6dd9c79496-7cbgf        1/1     Running            0               11s
      shop        pod/web-6dd9c79496-8tccb        1/1     Running            0               11s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   0/2     2            0           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d7h
      shop        replicaset.apps/payments-559984bffd   2         2         0       9m4s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d
      shop        endpoints/payments                                       27d
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11   27d
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.14,10.244.1.15   27d
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.30,10.244.1.31   27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   27d   v1.34.3
                  node/node-1      Ready    <none>          27d   v1.34.3
                  node/node-2      Ready    <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS        AGE    IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running            0               4d7h   10.244.1.10   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running            0               4d7h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-559984bffd-khqvl   0/1     CrashLoopBackOff   6 (3m45s ago)   9m3s   10.244.1.14   node-2   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/payments-559984bffd-mwgvg   0/1     CrashLoopBackOff   6 (3m45s ago)   9m3s   10.244.1.15   node-1   <none>           <none>            app=payments,pod-template-hash=559984bffd
      shop        pod/web-6dd9c79496-7cbgf        1/1     Running            0               12s    10.244.1.30   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-8tccb        1/1     Running            0               12s    10.244.1.31   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   0/2     2            0           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE    CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d    app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   0         0         0       4d7h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   2         2         0       9m4s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d    app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments                                       27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.14,10.244.1.15   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.30,10.244.1.31   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        9m1s        Normal    Scheduled           pod/payments-559984bffd-mwgvg    Successfully assigned shop/payments-559984bffd-mwgvg to node-1
      shop        10s         Normal    Scheduled           pod/web-6dd9c79496-8tccb         Successfully assigned shop/web-6dd9c79496-8tccb to node-1
      shop        9m2s        Normal    Scheduled           pod/payments-559984bffd-khqvl    Successfully assigned shop/payments-559984bffd-khqvl to node-2
      shop        10s         Normal    Scheduled           pod/web-6dd9c79496-7cbgf         Successfully assigned shop/web-6dd9c79496-7cbgf to node-2
      shop        9m3s        Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        9m3s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-6fq5p
      shop        9m3s        Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-t4c72
      shop        9m2s        Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-mwgvg
      shop        9m2s        Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-khqvl
      shop        9m2s        Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        3m21s       Warning   BackOff             pod/payments-559984bffd-khqvl    Back-off restarting failed container app in pod payments-559984bffd-khqvl
      shop        3m21s       Warning   BackOff             pod/payments-559984bffd-mwgvg    Back-off restarting failed container app in pod payments-559984bffd-mwgvg
      shop        26s         Normal    ScalingReplicaSet   deployment/web                   Scaled down replica set web-6dd9c79496 from 2 to 0
      shop        25s         Normal    SuccessfulDelete    replicaset/web-6dd9c79496        Deleted pod: web-6dd9c79496-jcn7t
      shop        25s         Normal    SuccessfulDelete    replicaset/web-6dd9c79496        Deleted pod: web-6dd9c79496-rcb9f
      shop        11s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-8tccb
      shop        11s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-7cbgf
      shop        11s         Normal    ScalingReplicaSet   deployment/web                   Scaled up replica set web-6dd9c79496 from 0 to 2
  - command: kubectl get pod web-6dd9c79496-7cbgf -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:55:16Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-7cbgf
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 42c90586-1fcf-4e5a-9b29-dad8fb2eb448
        resourceVersion: "1296"
        uid: 9f786c2b-c642-499d-a488-eaead43bfc86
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
            name: kube-api-access-jfg94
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
        - name: kube-api-access-jfg94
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
          lastTransitionTime: "2027-01-01T03:55:16Z"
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
              startedAt: "2027-01-01T03:55:17Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.30
        podIPs:
        - ip: 10.244.1.30
        qosClass: Burstable
        startTime: "2027-01-01T03:55:16Z"
  - command: kubectl describe pod web-6dd9c79496-7cbgf -n shop
    output: |-
      Name:             web-6dd9c79496-7cbgf
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:55:16 +0000
      Labels:           app=web
                        pod-template-hash=6dd9c79496
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.30
      IPs:
        IP:           10.244.1.30
      Controlled By:  ReplicaSet/web-6dd9c79496
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/web:5.1.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:55:17 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-jfg94 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-jfg94:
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
        Normal  Scheduled  11s   default-scheduler  Successfully assigned shop/web-6dd9c79496-7cbgf to node-2
  - command: kubectl get pod web-6dd9c79496-8tccb -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:55:16Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-8tccb
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 42c90586-1fcf-4e5a-9b29-dad8fb2eb448
        resourceVersion: "1304"
        uid: 710d2cc4-f19e-4cb7-89ea-44b541f99c07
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
            name: kube-api-access-xkgt7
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
        - name: kube-api-access-xkgt7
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
          lastTransitionTime: "2027-01-01T03:55:16Z"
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
              startedAt: "2027-01-01T03:55:17Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.31
        podIPs:
        - ip: 10.244.1.31
        qosClass: Burstable
        startTime: "2027-01-01T03:55:16Z"
  - command: kubectl describe pod web-6dd9c79496-8tccb -n shop
    output: |-
      Name:             web-6dd9c79496-8tccb
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:55:16 +0000
      Labels:           app=web
                        pod-template-hash=6dd9c79496
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.31
      IPs:
        IP:           10.244.1.31
      Controlled By:  ReplicaSet/web-6dd9c79496
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/web:5.1.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:55:17 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-xkgt7 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-xkgt7:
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
        Normal  Scheduled  11s   default-scheduler  Successfully assigned shop/web-6dd9c79496-8tccb to node-1
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 5.1.1
        creationTimestamp: "2026-12-04T20:44:25Z"
        generation: 5
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1306"
        uid: 60b76d0f-e298-4f3c-974a-38617669db47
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
        - lastTransitionTime: "2026-12-04T20:44:26Z"
          lastUpdateTime: "2026-12-27T20:45:35Z"
          message: ReplicaSet "web-6dd9c79496" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        - lastTransitionTime: "2027-01-01T03:55:17Z"
          lastUpdateTime: "2027-01-01T03:55:17Z"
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
      CreationTimestamp:      Fri, 04 Dec 2026 20:44:25 +0000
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
        Normal  ScalingReplicaSet  28s   deployment-controller  Scaled down replica set web-6dd9c79496 from 2 to 0
        Normal  ScalingReplicaSet  13s   deployment-controller  Scaled up replica set web-6dd9c79496 from 0 to 2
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
        creationTimestamp: "2026-12-27T20:45:16Z"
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
          uid: 60b76d0f-e298-4f3c-974a-38617669db47
        resourceVersion: "1305"
        uid: 42c90586-1fcf-4e5a-9b29-dad8fb2eb448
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
        Normal  SuccessfulDelete  28s   replicaset-controller  Deleted pod: web-6dd9c79496-jcn7t
        Normal  SuccessfulDelete  28s   replicaset-controller  Deleted pod: web-6dd9c79496-rcb9f
        Normal  SuccessfulCreate  14s   replicaset-controller  Created pod: web-6dd9c79496-8tccb
        Normal  SuccessfulCreate  14s   replicaset-controller  Created pod: web-6dd9c79496-7cbgf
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
      Endpoints:                10.244.1.30:8080,10.244.1.31:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints web -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T20:44:26Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: web
        namespace: shop
        resourceVersion: "1302"
        uid: 11e6b764-2aba-43db-9ac9-ef793fa27762
      subsets:
      - addresses:
        - ip: 10.244.1.30
          nodeName: node-2
          targetRef:
            kind: Pod
            name: web-6dd9c79496-7cbgf
            namespace: shop
            uid: 9f786c2b-c642-499d-a488-eaead43bfc86
        - ip: 10.244.1.31
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-6dd9c79496-8tccb
            namespace: shop
            uid: 710d2cc4-f19e-4cb7-89ea-44b541f99c07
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
        Addresses:          10.244.1.30,10.244.1.31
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
                          /   web:80 (10.244.1.30:8080,10.244.1.31:8080)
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-t7pwc        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-559984bffd-mwgvg    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     9m6s
        shop                        web-6dd9c79496-8tccb         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     15s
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-5mw6j        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-559984bffd-khqvl    1500m (37%)   0 (0%)      128Mi (1%)       128Mi (1%)     9m6s
        shop                        web-6dd9c79496-7cbgf         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     15s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             640Mi (7%)   1152Mi (14%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl logs cart-6c4b67cff4-5mw6j -n shop
    output: |-
      2026-12-27T20:45:01Z INFO starting cart 2.8.0
      2026-12-27T20:45:01Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:55:15Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:15Z INFO POST /cart 200 18ms
      2027-01-01T03:55:32Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:32Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-t7pwc -n shop
    output: |-
      2026-12-27T20:45:02Z INFO starting cart 2.8.0
      2026-12-27T20:45:02Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:55:15Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:15Z INFO POST /cart 200 18ms
      2027-01-01T03:55:32Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:32Z INFO POST /cart 200 18ms
  - command: kubectl logs web-6dd9c79496-7cbgf -n shop
    output: |-
      2027-01-01T03:55:17Z INFO starting web 5.1.1
      2027-01-01T03:55:17Z INFO listening on :8080
      2027-01-01T03:55:32Z INFO GET / 200 12ms
      2027-01-01T03:55:32Z INFO GET /cart 200 41ms
      2027-01-01T03:55:32Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl logs web-6dd9c79496-7cbgf -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-7cbgf" not found'
  - command: kubectl logs web-6dd9c79496-8tccb -n shop
    output: |-
      2027-01-01T03:55:17Z INFO starting web 5.1.1
      2027-01-01T03:55:17Z INFO listening on :8080
      2027-01-01T03:55:32Z INFO GET / 200 12ms
      2027-01-01T03:55:32Z INFO GET /cart 200 41ms
      2027-01-01T03:55:32Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
  - command: kubectl logs web-6dd9c79496-8tccb -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-8tccb" not found'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://web:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.30:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.30 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.30:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.30:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.30 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.31:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.31 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.31:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.31:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.31 port 8081: Connection refused'
- name: after-stop-web-and-start-web-and-restore-limit
  based_on: after-stop-web-and-start-web
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running   0          4d7h
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-6bkdt   1/1     Running   0          10s
      shop        pod/payments-54c9764458-zjl9j   1/1     Running   0          9s
      shop        pod/web-6dd9c79496-7cbgf        1/1     Running   0          29s
      shop        pod/web-6dd9c79496-8tccb        1/1     Running   0          29s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h
      shop        replicaset.apps/payments-559984bffd   0         0         0       9m21s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d
      shop        endpoints/payments   10.244.1.32:8080,10.244.1.33:8080   27d
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11   27d
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.32,10.244.1.33   27d
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.30,10.244.1.31   27d

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   27d   v1.34.3
                  node/node-1      Ready    <none>          27d   v1.34.3
                  node/node-2      Ready    <none>          27d   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE    IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-5mw6j       1/1     Running   0          4d7h   10.244.1.10   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-t7pwc       1/1     Running   0          4d7h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-6bkdt   1/1     Running   0          11s    10.244.1.32   node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-zjl9j   1/1     Running   0          10s    10.244.1.33   node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-7cbgf        1/1     Running   0          30s    10.244.1.30   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-8tccb        1/1     Running   0          30s    10.244.1.31   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-559984bffd   0         0         0       9m22s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=559984bffd   app=payments,pod-template-hash=559984bffd
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.32:8080,10.244.1.33:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.10,10.244.1.11   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.32,10.244.1.33   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.30,10.244.1.31   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                           MESSAGE
      shop        28s         Normal    Scheduled           pod/web-6dd9c79496-7cbgf         Successfully assigned shop/web-6dd9c79496-7cbgf to node-2
      shop        9s          Normal    Scheduled           pod/payments-54c9764458-zjl9j    Successfully assigned shop/payments-54c9764458-zjl9j to node-2
      shop        28s         Normal    Scheduled           pod/web-6dd9c79496-8tccb         Successfully assigned shop/web-6dd9c79496-8tccb to node-1
      shop        9m20s       Normal    Scheduled           pod/payments-559984bffd-khqvl    Successfully assigned shop/payments-559984bffd-khqvl to node-2
      shop        9m20s       Normal    Scheduled           pod/payments-559984bffd-mwgvg    Successfully assigned shop/payments-559984bffd-mwgvg to node-1
      shop        9s          Normal    Scheduled           pod/payments-54c9764458-6bkdt    Successfully assigned shop/payments-54c9764458-6bkdt to node-1
      shop        9m21s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-t4c72
      shop        9m21s       Normal    SuccessfulDelete    replicaset/payments-54c9764458   Deleted pod: payments-54c9764458-6fq5p
      shop        9m21s       Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-54c9764458 from 2 to 0
      shop        9m20s       Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-559984bffd from 0 to 2
      shop        9m20s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-khqvl
      shop        9m20s       Normal    SuccessfulCreate    replicaset/payments-559984bffd   Created pod: payments-559984bffd-mwgvg
      shop        3m39s       Warning   BackOff             pod/payments-559984bffd-khqvl    Back-off restarting failed container app in pod payments-559984bffd-khqvl
      shop        3m39s       Warning   BackOff             pod/payments-559984bffd-mwgvg    Back-off restarting failed container app in pod payments-559984bffd-mwgvg
      shop        44s         Normal    ScalingReplicaSet   deployment/web                   Scaled down replica set web-6dd9c79496 from 2 to 0
      shop        43s         Normal    SuccessfulDelete    replicaset/web-6dd9c79496        Deleted pod: web-6dd9c79496-jcn7t
      shop        43s         Normal    SuccessfulDelete    replicaset/web-6dd9c79496        Deleted pod: web-6dd9c79496-rcb9f
      shop        29s         Normal    ScalingReplicaSet   deployment/web                   Scaled up replica set web-6dd9c79496 from 0 to 2
      shop        29s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-7cbgf
      shop        29s         Normal    SuccessfulCreate    replicaset/web-6dd9c79496        Created pod: web-6dd9c79496-8tccb
      shop        10s         Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-6bkdt
      shop        10s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-khqvl
      shop        10s         Normal    ScalingReplicaSet   deployment/payments              Scaled up replica set payments-54c9764458 from 0 to 2
      shop        10s         Normal    ScalingReplicaSet   deployment/payments              Scaled down replica set payments-559984bffd from 2 to 0
      shop        10s         Normal    SuccessfulDelete    replicaset/payments-559984bffd   Deleted pod: payments-559984bffd-mwgvg
      shop        9s          Normal    SuccessfulCreate    replicaset/payments-54c9764458   Created pod: payments-54c9764458-zjl9j
  - command: kubectl get pod payments-54c9764458-6bkdt -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:55:35Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-6bkdt
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
        resourceVersion: "1345"
        uid: 76adbaec-f0ed-4f9f-9946-204e2e16043c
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
            name: kube-api-access-5khjx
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
        - name: kube-api-access-5khjx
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
          lastTransitionTime: "2027-01-01T03:55:35Z"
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
              startedAt: "2027-01-01T03:55:36Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.32
        podIPs:
        - ip: 10.244.1.32
        qosClass: Burstable
        startTime: "2027-01-01T03:55:35Z"
  - command: kubectl describe pod payments-54c9764458-6bkdt -n shop
    output: |-
      Name:             payments-54c9764458-6bkdt
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:55:35 +0000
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
            Started:      Fri, 01 Jan 2027 03:55:36 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-5khjx (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-5khjx:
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
        Normal  Scheduled  10s   default-scheduler  Successfully assigned shop/payments-54c9764458-6bkdt to node-1
  - command: kubectl get pod payments-54c9764458-zjl9j -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:55:36Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-zjl9j
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
        resourceVersion: "1353"
        uid: 6999cbfc-efc7-49b3-9480-0ca851bcae80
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
            name: kube-api-access-zb2p8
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
        - name: kube-api-access-zb2p8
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
          lastTransitionTime: "2027-01-01T03:55:36Z"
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
              startedAt: "2027-01-01T03:55:37Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.33
        podIPs:
        - ip: 10.244.1.33
        qosClass: Burstable
        startTime: "2027-01-01T03:55:36Z"
  - command: kubectl describe pod payments-54c9764458-zjl9j -n shop
    output: |-
      Name:             payments-54c9764458-zjl9j
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:55:36 +0000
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
            Started:      Fri, 01 Jan 2027 03:55:37 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-zb2p8 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-zb2p8:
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
        Normal  Scheduled  10s   default-scheduler  Successfully assigned shop/payments-54c9764458-zjl9j to node-2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: apply the quarter's sizing review
        creationTimestamp: "2026-12-04T20:44:24Z"
        generation: 6
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1354"
        uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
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
        - lastTransitionTime: "2027-01-01T03:55:37Z"
          lastUpdateTime: "2027-01-01T03:55:37Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:24Z"
          lastUpdateTime: "2027-01-01T03:55:37Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:24 +0000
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
        Normal  ScalingReplicaSet  9m22s  deployment-controller  Scaled down replica set payments-54c9764458 from 2 to 0
        Normal  ScalingReplicaSet  9m21s  deployment-controller  Scaled up replica set payments-559984bffd from 0 to 2
        Normal  ScalingReplicaSet  11s    deployment-controller  Scaled down replica set payments-559984bffd from 2 to 0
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
        creationTimestamp: "2026-12-27T20:44:41Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "1352"
        uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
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
        Normal  SuccessfulDelete  9m22s  replicaset-controller  Deleted pod: payments-54c9764458-t4c72
        Normal  SuccessfulDelete  9m22s  replicaset-controller  Deleted pod: payments-54c9764458-6fq5p
        Normal  SuccessfulCreate  11s    replicaset-controller  Created pod: payments-54c9764458-6bkdt
        Normal  SuccessfulCreate  10s    replicaset-controller  Created pod: payments-54c9764458-zjl9j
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
        creationTimestamp: "2027-01-01T03:46:24Z"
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "1326"
        uid: 575a88f5-a38d-4b98-be55-f1c46f3f90cd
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
        Normal  SuccessfulCreate  9m21s  replicaset-controller  Created pod: payments-559984bffd-khqvl
        Normal  SuccessfulCreate  9m21s  replicaset-controller  Created pod: payments-559984bffd-mwgvg
        Normal  SuccessfulDelete  11s    replicaset-controller  Deleted pod: payments-559984bffd-mwgvg
        Normal  SuccessfulDelete  11s    replicaset-controller  Deleted pod: payments-559984bffd-khqvl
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
        creationTimestamp: "2026-12-04T20:44:24Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "1350"
        uid: b538bc42-f114-4e74-b628-71827e1d35b1
      subsets:
      - addresses:
        - ip: 10.244.1.32
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-6bkdt
            namespace: shop
            uid: 76adbaec-f0ed-4f9f-9946-204e2e16043c
        - ip: 10.244.1.33
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-54c9764458-zjl9j
            namespace: shop
            uid: 6999cbfc-efc7-49b3-9480-0ca851bcae80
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:05 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-t7pwc        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-54c9764458-6bkdt    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     13s
        shop                        web-6dd9c79496-8tccb         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     32s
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:52:06 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:52:06 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-5mw6j        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-54c9764458-zjl9j    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     12s
        shop                        web-6dd9c79496-7cbgf         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     32s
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
  - command: kubectl logs cart-6c4b67cff4-5mw6j -n shop
    output: |-
      2026-12-27T20:45:01Z INFO starting cart 2.8.0
      2026-12-27T20:45:01Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:55:15Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:15Z INFO POST /cart 200 18ms
      2027-01-01T03:55:32Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:32Z INFO POST /cart 200 18ms
      2027-01-01T03:55:48Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:48Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-t7pwc -n shop
    output: |-
      2026-12-27T20:45:02Z INFO starting cart 2.8.0
      2026-12-27T20:45:02Z INFO listening on :8080
      2027-01-01T03:51:36Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:36Z INFO POST /cart 200 18ms
      2027-01-01T03:51:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:51:56Z INFO POST /cart 200 18ms
      2027-01-01T03:52:16Z INFO GET /healthz 200 1ms
      2027-01-01T03:52:16Z INFO POST /cart 200 18ms
      2027-01-01T03:55:15Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:15Z INFO POST /cart 200 18ms
      2027-01-01T03:55:32Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:32Z INFO POST /cart 200 18ms
      2027-01-01T03:55:48Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:48Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-6bkdt -n shop
    output: |-
      2027-01-01T03:55:36Z INFO starting payments 1.14.2
      2027-01-01T03:55:36Z INFO loading the fraud rules into memory
      2027-01-01T03:55:36Z INFO listening on :8080
      2027-01-01T03:55:48Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:48Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-6bkdt -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-6bkdt" not
      found'
  - command: kubectl logs payments-54c9764458-zjl9j -n shop
    output: |-
      2027-01-01T03:55:37Z INFO starting payments 1.14.2
      2027-01-01T03:55:37Z INFO loading the fraud rules into memory
      2027-01-01T03:55:37Z INFO listening on :8080
      2027-01-01T03:55:48Z INFO GET /healthz 200 1ms
      2027-01-01T03:55:48Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-zjl9j -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-zjl9j" not
      found'
  - command: kubectl logs web-6dd9c79496-7cbgf -n shop
    output: |-
      2027-01-01T03:55:17Z INFO starting web 5.1.1
      2027-01-01T03:55:17Z INFO listening on :8080
      2027-01-01T03:55:32Z INFO GET / 200 12ms
      2027-01-01T03:55:32Z INFO GET /cart 200 41ms
      2027-01-01T03:55:32Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:55:48Z INFO GET / 200 12ms
      2027-01-01T03:55:48Z INFO GET /cart 200 41ms
      2027-01-01T03:55:48Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-8tccb -n shop
    output: |-
      2027-01-01T03:55:17Z INFO starting web 5.1.1
      2027-01-01T03:55:17Z INFO listening on :8080
      2027-01-01T03:55:32Z INFO GET / 200 12ms
      2027-01-01T03:55:32Z INFO GET /cart 200 41ms
      2027-01-01T03:55:32Z ERROR GET /checkout 502 calling http://payments:80: dial tcp 10.96.4.31:80: connect: connection refused
      2027-01-01T03:55:48Z INFO GET / 200 12ms
      2027-01-01T03:55:48Z INFO GET /cart 200 41ms
      2027-01-01T03:55:48Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://payments:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.32:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.32 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.32:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.32:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.32 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.33:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.33 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.33:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.33:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.33 port 8081: Connection refused'
