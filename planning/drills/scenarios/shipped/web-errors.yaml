format: 1
name: web-errors
title: Web returns errors after a release
level: intermediate
briefing: 'You are on call for an online shop. It runs on Kubernetes, in the namespace shop: web serves the pages, and
  calls cart and payments. You have kubectl.'
alert:
  name: HighErrorRate
  service: web
  priority: P2
  summary: A third of the requests to web end in 502. Release 5.2.0 of web went out a few minutes ago.
events:
- after_seconds: 60
  kind: complaint
  text: 'A customer writes: the front page loads, but my basket shows an error.'
- after_seconds: 120
  kind: red_herring
  text: The web team offers to roll back 5.2.0, since the times match.
- after_seconds: 240
  kind: update_request
  text: Support asks what to tell customers, and when they will next hear from you.
- after_seconds: 360
  kind: alert
  text: 'CheckoutsDropped: orders are at a tenth of the usual rate.'
- after_seconds: 720
  kind: update_request
  text: 'The duty manager asks for an update: what is known, and what is being done?'
hints:
- text: Every pod is ready. Read what web says about the requests that fail.
  cost: 5
- text: 'Follow one failing call: from the address that web dials, through the Service, to a pod.'
- text: The Service cart sends traffic to a port on which its pods do not listen. Patch its targetPort.
  cost: 20
answer:
  culprit: The targetPort of Service cart
  spellings:
  - cart service
  - cart svc
  - targetPort
  - target port
  - cart port
  - '8081'
  category: bad_config
  explanation: 'The Service cart was changed to send traffic to port 8081, while its pods listen on 8080. Probes go straight
    to the pods, so every pod stayed ready, and the only errors were in web, which had just been released. That release
    was a coincidence: only calls to cart failed.'
misleads: true
good_path:
- kubectl get pods,services
- kubectl logs deployment/web
- kubectl describe service cart
- kubectl describe deployment cart
- 'kubectl patch service cart -n shop -p ''{"spec": {"ports": [{"port": 80, "targetPort": 8080}]}}'''
- kubectl logs deployment/web --tail=3
staged: 'Recorded from a real Kubernetes control plane, on which each action was really applied. No container ran: the
  nodes'' and containers'' statuses, the nodes'' leases and cordon taints, the kubelet''s events, every log line and what
  curl prints in a pod were staged by rules in the recorder. Stored times were moved back, so that objects are days old
  and the fault has stood for minutes. The story, its alerts and its hints are model-written.'
actions:
- name: correct-port
  verdict: right
  why: The Service again sends traffic to the port on which the pods listen.
  commands:
  - 'kubectl patch service cart -n shop -p ''{"spec": {"ports": [{"port": 80, "targetPort": 8080}]}}'''
  moves:
  - before: opening
    after: after-correct-port
    output: service/cart patched
  - before: after-roll-back-web
    after: after-roll-back-web-and-correct-port
    output: service/cart patched
  - before: after-restart-cart
    after: after-restart-cart-and-correct-port
    output: service/cart patched
  - before: after-restart-web
    after: after-restart-web-and-correct-port
    output: service/cart patched
- name: roll-back-web
  verdict: useless
  why: The release only coincided with the fault. The earlier version calls the same Service.
  commands:
  - kubectl set image deployment/web app=registry.example.com/shop/web:5.1.1 -n shop
  moves:
  - before: opening
    after: after-roll-back-web
    output: deployment.apps/web image updated
- name: restart-cart
  verdict: useless
  why: The pods were sound. The Service sends traffic to the wrong port of the new ones too.
  commands:
  - kubectl rollout restart deployment/cart -n shop
  - kubectl delete pods -l app=cart -n shop
  moves:
  - before: opening
    after: after-restart-cart
    output: deployment.apps/cart restarted
- name: restart-web
  verdict: useless
  why: web only reports the errors. Its new pods call the same Service.
  commands:
  - kubectl rollout restart deployment/web -n shop
  - kubectl delete pods -l app=web -n shop
  moves:
  - before: opening
    after: after-restart-web
    output: deployment.apps/web restarted
- name: delete-service
  verdict: harmful
  why: It removed the name and the address that web calls, where one field needed changing.
  commands:
  - kubectl delete service cart -n shop
  moves:
  - before: opening
    after: after-delete-service
    output: service "cart" deleted from shop namespace
states:
- name: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          5m25s
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          5m25s
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          5m48s
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          5m48s
      shop        pod/web-77d476cb6-k8kzk         1/1     Running   0          15s
      shop        pod/web-77d476cb6-z8vmp         1/1     Running   0          14s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           5m38s
      shop        deployment.apps/payments   2/2     2            2           5m56s
      shop        deployment.apps/web        2/2     2            2           5m15s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       5m38s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       5m25s
      shop        replicaset.apps/payments-54c9764458   2         2         2       5m48s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       5m56s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       5m15s
      shop        replicaset.apps/web-6dd9c79496        0         0         0       5m8s
      shop        replicaset.apps/web-77d476cb6         2         2         2       15s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   6m9s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    5m38s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    5m56s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    5m15s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8081,10.244.1.9:8081     5m37s
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     5m56s
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   5m15s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8081    10.244.1.8,10.244.1.9     5m37s
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     5m56s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.30,10.244.1.31   5m15s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      5m58s

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   6m    v1.34.3
                  node/node-1      Ready    <none>          6m    v1.34.3
                  node/node-2      Ready    <none>          6m    v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          5m25s   10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          5m25s   10.244.1.9    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          5m48s   10.244.1.4    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          5m48s   10.244.1.5    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-77d476cb6-k8kzk         1/1     Running   0          15s     10.244.1.30   node-1   <none>           <none>            app=web,pod-template-hash=77d476cb6
      shop        pod/web-77d476cb6-z8vmp         1/1     Running   0          14s     10.244.1.31   node-2   <none>           <none>            app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           5m38s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           5m56s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           5m15s   app          registry.example.com/shop/web:5.2.0         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       5m38s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       5m25s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       5m48s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       5m56s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       5m15s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        0         0         0       5m8s    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496
      shop        replicaset.apps/web-77d476cb6         2         2         2       15s     app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=77d476cb6         app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   6m9s    <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    5m38s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    5m56s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    5m15s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8081,10.244.1.9:8081     5m38s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     5m57s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   5m16s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8081    10.244.1.8,10.244.1.9     5m38s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     5m57s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.30,10.244.1.31   5m16s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      5m59s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   6m    v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          6m    v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          6m    v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE     REASON              OBJECT                      MESSAGE
      shop        15s         Normal   Scheduled           pod/web-77d476cb6-k8kzk     Successfully assigned shop/web-77d476cb6-k8kzk to node-1
      shop        14s         Normal   Scheduled           pod/web-77d476cb6-z8vmp     Successfully assigned shop/web-77d476cb6-z8vmp to node-2
      shop        15s         Normal   SuccessfulDelete    replicaset/web-6dd9c79496   Deleted pod: web-6dd9c79496-tgkkx
      shop        15s         Normal   SuccessfulCreate    replicaset/web-77d476cb6    Created pod: web-77d476cb6-k8kzk
      shop        15s         Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-77d476cb6 from 0 to 1
      shop        15s         Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-6dd9c79496 from 2 to 1
      shop        14s         Normal   SuccessfulDelete    replicaset/web-6dd9c79496   Deleted pod: web-6dd9c79496-wnwg9
      shop        14s         Normal   SuccessfulCreate    replicaset/web-77d476cb6    Created pod: web-77d476cb6-z8vmp
      shop        14s         Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-77d476cb6 from 1 to 2
      shop        14s         Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-6dd9c79496 from 1 to 0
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
  - command: kubectl get pod payments-54c9764458-5zw22 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:00:05Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-5zw22
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 133b63e3-d582-4306-94e3-3ba9f12f405d
        resourceVersion: "1073"
        uid: 7a25d91f-5c55-4b5c-b97f-5d346c125711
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
            name: kube-api-access-mgvhj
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
        - name: kube-api-access-mgvhj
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
          lastTransitionTime: "2027-01-01T03:00:05Z"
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
              startedAt: "2027-01-01T03:00:06Z"
        phase: Running
        podIP: 10.244.1.4
        podIPs:
        - ip: 10.244.1.4
        qosClass: Burstable
        startTime: "2027-01-01T03:00:06Z"
  - command: kubectl describe pod payments-54c9764458-5zw22 -n shop
    output: |-
      Name:             payments-54c9764458-5zw22
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:00:06 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.4
      IPs:
        IP:           10.244.1.4
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:00:06 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-mgvhj (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-mgvhj:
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
  - command: kubectl get pod payments-54c9764458-jc6pg -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:00:05Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-jc6pg
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 133b63e3-d582-4306-94e3-3ba9f12f405d
        resourceVersion: "1071"
        uid: aa7f801b-6b0e-44a5-aed1-0030d3b0642d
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
            name: kube-api-access-j4l7r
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
        - name: kube-api-access-j4l7r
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
          lastTransitionTime: "2027-01-01T03:00:06Z"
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
              startedAt: "2027-01-01T03:00:07Z"
        phase: Running
        podIP: 10.244.1.5
        podIPs:
        - ip: 10.244.1.5
        qosClass: Burstable
        startTime: "2027-01-01T03:00:07Z"
  - command: kubectl describe pod payments-54c9764458-jc6pg -n shop
    output: |-
      Name:             payments-54c9764458-jc6pg
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:00:07 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.5
      IPs:
        IP:           10.244.1.5
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:00:07 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-j4l7r (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-j4l7r:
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
  - command: kubectl get pod web-77d476cb6-k8kzk -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:05:38Z"
        generateName: web-77d476cb6-
        generation: 1
        labels:
          app: web
          pod-template-hash: 77d476cb6
        name: web-77d476cb6-k8kzk
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-77d476cb6
          uid: 409859e5-268a-4315-98fe-4634ea694049
        resourceVersion: "1111"
        uid: 423e4260-49e1-4263-959b-02b53bac3cd7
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
          image: registry.example.com/shop/web:5.2.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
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
            name: kube-api-access-4j72b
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
        - name: kube-api-access-4j72b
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
          lastTransitionTime: "2027-01-01T03:05:38Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/web:5.2.0
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:05:38Z"
        phase: Running
        podIP: 10.244.1.30
        podIPs:
        - ip: 10.244.1.30
        qosClass: Burstable
        startTime: "2027-01-01T03:05:38Z"
  - command: kubectl describe pod web-77d476cb6-k8kzk -n shop
    output: |-
      Name:             web-77d476cb6-k8kzk
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:05:38 +0000
      Labels:           app=web
                        pod-template-hash=77d476cb6
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.30
      IPs:
        IP:           10.244.1.30
      Controlled By:  ReplicaSet/web-77d476cb6
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/web:5.2.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:05:38 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-4j72b (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-4j72b:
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
        Normal  Scheduled  16s   default-scheduler  Successfully assigned shop/web-77d476cb6-k8kzk to node-1
  - command: kubectl get pod web-77d476cb6-z8vmp -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:05:39Z"
        generateName: web-77d476cb6-
        generation: 1
        labels:
          app: web
          pod-template-hash: 77d476cb6
        name: web-77d476cb6-z8vmp
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-77d476cb6
          uid: 409859e5-268a-4315-98fe-4634ea694049
        resourceVersion: "1136"
        uid: ace52112-b208-4f3c-9eca-1e04ec62793b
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
          image: registry.example.com/shop/web:5.2.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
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
            name: kube-api-access-bfs9c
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
        - name: kube-api-access-bfs9c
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
          lastTransitionTime: "2027-01-01T03:05:39Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/web:5.2.0
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:05:39Z"
        phase: Running
        podIP: 10.244.1.31
        podIPs:
        - ip: 10.244.1.31
        qosClass: Burstable
        startTime: "2027-01-01T03:05:39Z"
  - command: kubectl describe pod web-77d476cb6-z8vmp -n shop
    output: |-
      Name:             web-77d476cb6-z8vmp
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:05:39 +0000
      Labels:           app=web
                        pod-template-hash=77d476cb6
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.31
      IPs:
        IP:           10.244.1.31
      Controlled By:  ReplicaSet/web-77d476cb6
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/web:5.2.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:05:39 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-bfs9c (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-bfs9c:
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
        Normal  Scheduled  15s   default-scheduler  Successfully assigned shop/web-77d476cb6-z8vmp to node-2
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
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 1.14.2
        creationTimestamp: "2027-01-01T02:59:57Z"
        generation: 3
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1074"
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
        - lastTransitionTime: "2027-01-01T03:00:07Z"
          lastUpdateTime: "2027-01-01T03:00:07Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T02:59:57Z"
          lastUpdateTime: "2027-01-01T03:00:07Z"
          message: ReplicaSet "payments-54c9764458" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 3
        readyReplicas: 2
        replicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment payments -n shop
    output: |-
      Name:               payments
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 02:59:57 +0000
      Labels:             app=payments
      Annotations:        deployment.kubernetes.io/revision: 2
                          kubernetes.io/change-cause: release 1.14.2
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
      OldReplicaSets:  payments-654f786ddf (0/0 replicas created)
      NewReplicaSet:   payments-54c9764458 (2/2 replicas created)
      Events:          <none>
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 5.2.0
        creationTimestamp: "2027-01-01T03:00:38Z"
        generation: 5
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1151"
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
              image: registry.example.com/shop/web:5.2.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
          lastUpdateTime: "2027-01-01T03:05:40Z"
          message: ReplicaSet "web-77d476cb6" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 5
        readyReplicas: 2
        replicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment web -n shop
    output: |-
      Name:                   web
      Namespace:              shop
      CreationTimestamp:      Fri, 01 Jan 2027 03:00:38 +0000
      Labels:                 app=web
      Annotations:            deployment.kubernetes.io/revision: 3
                              kubernetes.io/change-cause: release 5.2.0
      Selector:               app=web
      Replicas:               2 desired | 2 updated | 2 total | 2 available | 0 unavailable
      StrategyType:           RollingUpdate
      MinReadySeconds:        0
      RollingUpdateStrategy:  25% max unavailable, 25% max surge
      Pod Template:
        Labels:  app=web
        Containers:
         app:
          Image:      registry.example.com/shop/web:5.2.0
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
      OldReplicaSets:  web-5c77b6cfbf (0/0 replicas created), web-6dd9c79496 (0/0 replicas created)
      NewReplicaSet:   web-77d476cb6 (2/2 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  16s   deployment-controller  Scaled up replica set web-77d476cb6 from 0 to 1
        Normal  ScalingReplicaSet  16s   deployment-controller  Scaled down replica set web-6dd9c79496 from 2 to 1
        Normal  ScalingReplicaSet  15s   deployment-controller  Scaled up replica set web-77d476cb6 from 1 to 2
        Normal  ScalingReplicaSet  15s   deployment-controller  Scaled down replica set web-6dd9c79496 from 1 to 0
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
        generation: 1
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
        resourceVersion: "1067"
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
        observedGeneration: 1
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
                      deployment.kubernetes.io/revision: 2
                      kubernetes.io/change-cause: release 1.14.2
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
      Events:              <none>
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
          uid: 22d59f8c-5f0d-4b53-b954-817bbf61ba08
        resourceVersion: "1150"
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
        observedGeneration: 4
        replicas: 0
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
        Normal  SuccessfulDelete  17s   replicaset-controller  Deleted pod: web-6dd9c79496-tgkkx
        Normal  SuccessfulDelete  16s   replicaset-controller  Deleted pod: web-6dd9c79496-wnwg9
  - command: kubectl get replicaset web-77d476cb6 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "3"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 5.2.0
        creationTimestamp: "2027-01-01T03:05:38Z"
        generation: 2
        labels:
          app: web
          pod-template-hash: 77d476cb6
        name: web-77d476cb6
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: web
          uid: 22d59f8c-5f0d-4b53-b954-817bbf61ba08
        resourceVersion: "1137"
        uid: 409859e5-268a-4315-98fe-4634ea694049
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: web
            pod-template-hash: 77d476cb6
        template:
          metadata:
            labels:
              app: web
              pod-template-hash: 77d476cb6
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
              image: registry.example.com/shop/web:5.2.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
  - command: kubectl describe replicaset web-77d476cb6 -n shop
    output: |-
      Name:           web-77d476cb6
      Namespace:      shop
      Selector:       app=web,pod-template-hash=77d476cb6
      Labels:         app=web
                      pod-template-hash=77d476cb6
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 3
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: release 5.2.0
      Controlled By:  Deployment/web
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=web
                 pod-template-hash=77d476cb6
        Containers:
         app:
          Image:      registry.example.com/shop/web:5.2.0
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
        Normal  SuccessfulCreate  17s   replicaset-controller  Created pod: web-77d476cb6-k8kzk
        Normal  SuccessfulCreate  16s   replicaset-controller  Created pod: web-77d476cb6-z8vmp
  - command: kubectl get service cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2027-01-01T03:00:15Z"
        name: cart
        namespace: shop
        resourceVersion: "1153"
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
          targetPort: 8081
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
      TargetPort:               8081/TCP
      Endpoints:                10.244.1.8:8081,10.244.1.9:8081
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
      Endpoints:                10.244.1.4:8080,10.244.1.5:8080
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
      Endpoints:                10.244.1.30:8080,10.244.1.31:8080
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
        resourceVersion: "1154"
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
        - port: 8081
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
          <unset>  8081  TCP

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
        resourceVersion: "1068"
        uid: 59a1b064-8c20-4d04-961a-b19f015fe4a6
      subsets:
      - addresses:
        - ip: 10.244.1.4
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-5zw22
            namespace: shop
            uid: 7a25d91f-5c55-4b5c-b97f-5d346c125711
        - ip: 10.244.1.5
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-54c9764458-jc6pg
            namespace: shop
            uid: aa7f801b-6b0e-44a5-aed1-0030d3b0642d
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
        Addresses:          10.244.1.4,10.244.1.5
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
        resourceVersion: "1143"
        uid: d9705832-e229-4209-80e0-075d2d6b987b
      subsets:
      - addresses:
        - ip: 10.244.1.30
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-77d476cb6-k8kzk
            namespace: shop
            uid: 423e4260-49e1-4263-959b-02b53bac3cd7
        - ip: 10.244.1.31
          nodeName: node-2
          targetRef:
            kind: Pod
            name: web-77d476cb6-z8vmp
            namespace: shop
            uid: ace52112-b208-4f3c-9eca-1e04ec62793b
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
                          /   web:80 (10.244.1.30:8080,10.244.1.31:8080)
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
        shop                        cart-6c4b67cff4-7c6zk        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m27s
        shop                        payments-54c9764458-5zw22    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     5m50s
        shop                        web-77d476cb6-k8kzk          400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     17s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             768Mi (9%)   1536Mi (18%)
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
        shop                        cart-6c4b67cff4-7mxhj        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m27s
        shop                        payments-54c9764458-jc6pg    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     5m50s
        shop                        web-77d476cb6-z8vmp          400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     16s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             768Mi (9%)   1536Mi (18%)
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
  - command: kubectl rollout status deployment/payments -n shop --watch=false
    output: deployment "payments" successfully rolled out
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
  - command: kubectl rollout history deployment/web -n shop
    output: |-
      deployment.apps/web
      REVISION  CHANGE-CAUSE
      1         release 5.1.0
      2         release 5.1.1
      3         release 5.2.0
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
  - command: kubectl rollout history deployment/web -n shop --revision=3
    output: |-
      deployment.apps/web with revision #3
      Pod Template:
        Labels:       app=web
              pod-template-hash=77d476cb6
        Annotations:  kubernetes.io/change-cause: release 5.2.0
        Containers:
         app:
          Image:      registry.example.com/shop/web:5.2.0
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
      2027-01-01T03:05:50Z INFO starting cart 2.8.0
      2027-01-01T03:05:51Z INFO listening on :8080
      2027-01-01T03:05:52Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:53Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:54Z INFO GET /healthz 200 1ms
  - command: kubectl logs cart-6c4b67cff4-7c6zk -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-7c6zk" not found'
  - command: kubectl logs cart-6c4b67cff4-7mxhj -n shop
    output: |-
      2027-01-01T03:05:50Z INFO starting cart 2.8.0
      2027-01-01T03:05:51Z INFO listening on :8080
      2027-01-01T03:05:52Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:53Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:54Z INFO GET /healthz 200 1ms
  - command: kubectl logs cart-6c4b67cff4-7mxhj -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-7mxhj" not found'
  - command: kubectl logs payments-54c9764458-5zw22 -n shop
    output: |-
      2027-01-01T03:05:46Z INFO starting payments 1.14.2
      2027-01-01T03:05:47Z INFO loading the fraud rules into memory
      2027-01-01T03:05:48Z INFO listening on :8080
      2027-01-01T03:05:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:50Z INFO POST /payments 200 18ms
      2027-01-01T03:05:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:52Z INFO POST /payments 200 18ms
      2027-01-01T03:05:53Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:54Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-5zw22 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-5zw22" not
      found'
  - command: kubectl logs payments-54c9764458-jc6pg -n shop
    output: |-
      2027-01-01T03:05:46Z INFO starting payments 1.14.2
      2027-01-01T03:05:47Z INFO loading the fraud rules into memory
      2027-01-01T03:05:48Z INFO listening on :8080
      2027-01-01T03:05:49Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:50Z INFO POST /payments 200 18ms
      2027-01-01T03:05:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:52Z INFO POST /payments 200 18ms
      2027-01-01T03:05:53Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:54Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-jc6pg -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-jc6pg" not
      found'
  - command: kubectl logs web-77d476cb6-k8kzk -n shop
    output: |-
      2027-01-01T03:05:44Z INFO starting web 5.2.0
      2027-01-01T03:05:45Z INFO listening on :8080
      2027-01-01T03:05:46Z INFO GET / 200 12ms
      2027-01-01T03:05:47Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:05:48Z INFO GET /checkout 200 41ms
      2027-01-01T03:05:49Z INFO GET / 200 12ms
      2027-01-01T03:05:50Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:05:51Z INFO GET /checkout 200 41ms
      2027-01-01T03:05:52Z INFO GET / 200 12ms
      2027-01-01T03:05:53Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:05:54Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-77d476cb6-k8kzk -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-77d476cb6-k8kzk" not found'
  - command: kubectl logs web-77d476cb6-z8vmp -n shop
    output: |-
      2027-01-01T03:05:44Z INFO starting web 5.2.0
      2027-01-01T03:05:45Z INFO listening on :8080
      2027-01-01T03:05:46Z INFO GET / 200 12ms
      2027-01-01T03:05:47Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:05:48Z INFO GET /checkout 200 41ms
      2027-01-01T03:05:49Z INFO GET / 200 12ms
      2027-01-01T03:05:50Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:05:51Z INFO GET /checkout 200 41ms
      2027-01-01T03:05:52Z INFO GET / 200 12ms
      2027-01-01T03:05:53Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:05:54Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-77d476cb6-z8vmp -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-77d476cb6-z8vmp" not found'
- name: after-correct-port
  based_on: opening
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          5m33s
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          5m33s
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          5m56s
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          5m56s
      shop        pod/web-77d476cb6-k8kzk         1/1     Running   0          23s
      shop        pod/web-77d476cb6-z8vmp         1/1     Running   0          22s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           5m46s
      shop        deployment.apps/payments   2/2     2            2           6m4s
      shop        deployment.apps/web        2/2     2            2           5m23s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       5m46s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       5m33s
      shop        replicaset.apps/payments-54c9764458   2         2         2       5m56s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       6m4s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       5m23s
      shop        replicaset.apps/web-6dd9c79496        0         0         0       5m16s
      shop        replicaset.apps/web-77d476cb6         2         2         2       23s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   6m17s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    5m46s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    6m4s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    5m23s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     5m45s
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     6m4s
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   5m23s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9     5m45s
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     6m4s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.30,10.244.1.31   5m23s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      6m7s

      NAMESPACE   NAME             STATUS   ROLES           AGE    VERSION
                  node/control-1   Ready    control-plane   6m8s   v1.34.3
                  node/node-1      Ready    <none>          6m8s   v1.34.3
                  node/node-2      Ready    <none>          6m8s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          5m33s   10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          5m33s   10.244.1.9    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          5m56s   10.244.1.4    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          5m56s   10.244.1.5    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-77d476cb6-k8kzk         1/1     Running   0          23s     10.244.1.30   node-1   <none>           <none>            app=web,pod-template-hash=77d476cb6
      shop        pod/web-77d476cb6-z8vmp         1/1     Running   0          22s     10.244.1.31   node-2   <none>           <none>            app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           5m46s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           6m4s    app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           5m23s   app          registry.example.com/shop/web:5.2.0         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       5m46s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       5m33s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       5m56s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       6m4s    app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       5m23s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        0         0         0       5m16s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496
      shop        replicaset.apps/web-77d476cb6         2         2         2       23s     app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=77d476cb6         app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   6m17s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    5m46s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    6m4s    app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    5m23s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     5m45s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     6m4s    endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   5m23s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9     5m45s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     6m4s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.30,10.244.1.31   5m23s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE    LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      6m6s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE    VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   6m7s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          6m7s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          6m7s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get service cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2027-01-01T03:00:15Z"
        name: cart
        namespace: shop
        resourceVersion: "1157"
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
        resourceVersion: "1159"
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
  - command: kubectl logs cart-6c4b67cff4-7c6zk -n shop
    output: |-
      2027-01-01T03:05:54Z INFO starting cart 2.8.0
      2027-01-01T03:05:55Z INFO listening on :8080
      2027-01-01T03:05:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:57Z INFO POST /cart 200 18ms
      2027-01-01T03:05:58Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:59Z INFO POST /cart 200 18ms
      2027-01-01T03:06:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:01Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-7mxhj -n shop
    output: |-
      2027-01-01T03:05:54Z INFO starting cart 2.8.0
      2027-01-01T03:05:55Z INFO listening on :8080
      2027-01-01T03:05:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:57Z INFO POST /cart 200 18ms
      2027-01-01T03:05:58Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:59Z INFO POST /cart 200 18ms
      2027-01-01T03:06:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:01Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-5zw22 -n shop
    output: |-
      2027-01-01T03:05:53Z INFO starting payments 1.14.2
      2027-01-01T03:05:54Z INFO loading the fraud rules into memory
      2027-01-01T03:05:55Z INFO listening on :8080
      2027-01-01T03:05:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:57Z INFO POST /payments 200 18ms
      2027-01-01T03:05:58Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:59Z INFO POST /payments 200 18ms
      2027-01-01T03:06:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:01Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-jc6pg -n shop
    output: |-
      2027-01-01T03:05:53Z INFO starting payments 1.14.2
      2027-01-01T03:05:54Z INFO loading the fraud rules into memory
      2027-01-01T03:05:55Z INFO listening on :8080
      2027-01-01T03:05:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:57Z INFO POST /payments 200 18ms
      2027-01-01T03:05:58Z INFO GET /healthz 200 1ms
      2027-01-01T03:05:59Z INFO POST /payments 200 18ms
      2027-01-01T03:06:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:01Z INFO POST /payments 200 18ms
  - command: kubectl logs web-77d476cb6-k8kzk -n shop
    output: |-
      2027-01-01T03:05:51Z INFO starting web 5.2.0
      2027-01-01T03:05:52Z INFO listening on :8080
      2027-01-01T03:05:53Z INFO GET / 200 12ms
      2027-01-01T03:05:54Z INFO GET /cart 200 41ms
      2027-01-01T03:05:55Z INFO GET /checkout 200 41ms
      2027-01-01T03:05:56Z INFO GET / 200 12ms
      2027-01-01T03:05:57Z INFO GET /cart 200 41ms
      2027-01-01T03:05:58Z INFO GET /checkout 200 41ms
      2027-01-01T03:05:59Z INFO GET / 200 12ms
      2027-01-01T03:06:00Z INFO GET /cart 200 41ms
      2027-01-01T03:06:01Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-77d476cb6-z8vmp -n shop
    output: |-
      2027-01-01T03:05:51Z INFO starting web 5.2.0
      2027-01-01T03:05:52Z INFO listening on :8080
      2027-01-01T03:05:53Z INFO GET / 200 12ms
      2027-01-01T03:05:54Z INFO GET /cart 200 41ms
      2027-01-01T03:05:55Z INFO GET /checkout 200 41ms
      2027-01-01T03:05:56Z INFO GET / 200 12ms
      2027-01-01T03:05:57Z INFO GET /cart 200 41ms
      2027-01-01T03:05:58Z INFO GET /checkout 200 41ms
      2027-01-01T03:05:59Z INFO GET / 200 12ms
      2027-01-01T03:06:00Z INFO GET /cart 200 41ms
      2027-01-01T03:06:01Z INFO GET /checkout 200 41ms
- name: after-roll-back-web
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          5m48s
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          5m48s
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          6m11s
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          6m11s
      shop        pod/web-6dd9c79496-c8h4x        1/1     Running   0          8s
      shop        pod/web-6dd9c79496-tqhpj        1/1     Running   0          10s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           6m1s
      shop        deployment.apps/payments   2/2     2            2           6m19s
      shop        deployment.apps/web        2/2     2            2           5m38s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       6m1s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       5m48s
      shop        replicaset.apps/payments-54c9764458   2         2         2       6m11s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       6m19s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       5m38s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       5m31s
      shop        replicaset.apps/web-77d476cb6         0         0         0       38s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   6m32s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    6m1s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    6m19s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    5m38s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8081,10.244.1.9:8081     6m
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     6m19s
      shop        endpoints/web        10.244.1.32:8080,10.244.1.33:8080   5m38s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8081    10.244.1.8,10.244.1.9     6m
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     6m19s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.32,10.244.1.33   5m38s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      6m21s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   6m22s   v1.34.3
                  node/node-1      Ready    <none>          6m22s   v1.34.3
                  node/node-2      Ready    <none>          6m22s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          5m48s   10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          5m48s   10.244.1.9    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          6m11s   10.244.1.4    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          6m11s   10.244.1.5    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-c8h4x        1/1     Running   0          8s      10.244.1.33   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-tqhpj        1/1     Running   0          10s     10.244.1.32   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           6m1s    app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           6m19s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           5m38s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       6m1s    app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       5m48s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       6m11s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       6m19s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       5m38s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       5m31s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496
      shop        replicaset.apps/web-77d476cb6         0         0         0       38s     app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=77d476cb6         app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   6m32s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    6m1s    app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    6m19s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    5m38s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8081,10.244.1.9:8081     6m      endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     6m19s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.32:8080,10.244.1.33:8080   5m38s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8081    10.244.1.8,10.244.1.9     6m      endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     6m19s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.32,10.244.1.33   5m38s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      6m21s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   6m22s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          6m22s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          6m22s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE     REASON              OBJECT                      MESSAGE
      shop        8s          Normal   Scheduled           pod/web-6dd9c79496-tqhpj    Successfully assigned shop/web-6dd9c79496-tqhpj to node-2
      shop        7s          Normal   Scheduled           pod/web-6dd9c79496-c8h4x    Successfully assigned shop/web-6dd9c79496-c8h4x to node-1
      shop        37s         Normal   Scheduled           pod/web-77d476cb6-k8kzk     Successfully assigned shop/web-77d476cb6-k8kzk to node-1
      shop        36s         Normal   Scheduled           pod/web-77d476cb6-z8vmp     Successfully assigned shop/web-77d476cb6-z8vmp to node-2
      shop        37s         Normal   SuccessfulCreate    replicaset/web-77d476cb6    Created pod: web-77d476cb6-k8kzk
      shop        37s         Normal   SuccessfulDelete    replicaset/web-6dd9c79496   Deleted pod: web-6dd9c79496-tgkkx
      shop        37s         Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-6dd9c79496 from 2 to 1
      shop        37s         Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-77d476cb6 from 0 to 1
      shop        36s         Normal   SuccessfulDelete    replicaset/web-6dd9c79496   Deleted pod: web-6dd9c79496-wnwg9
      shop        36s         Normal   SuccessfulCreate    replicaset/web-77d476cb6    Created pod: web-77d476cb6-z8vmp
      shop        36s         Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-6dd9c79496 from 1 to 0
      shop        36s         Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-77d476cb6 from 1 to 2
      shop        9s          Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-6dd9c79496 from 0 to 1
      shop        9s          Normal   SuccessfulCreate    replicaset/web-6dd9c79496   Created pod: web-6dd9c79496-tqhpj
      shop        7s          Normal   SuccessfulCreate    replicaset/web-6dd9c79496   Created pod: web-6dd9c79496-c8h4x
      shop        7s          Normal   SuccessfulDelete    replicaset/web-77d476cb6    Deleted pod: web-77d476cb6-z8vmp
      shop        7s          Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-77d476cb6 from 2 to 1
      shop        7s          Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-6dd9c79496 from 1 to 2
      shop        6s          Normal   SuccessfulDelete    replicaset/web-77d476cb6    Deleted pod: web-77d476cb6-k8kzk
      shop        6s          Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-77d476cb6 from 1 to 0
  - command: kubectl get pod web-6dd9c79496-c8h4x -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:06:08Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-c8h4x
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 2e0aa2e7-debe-4b3d-82d2-f673a7f91801
        resourceVersion: "1221"
        uid: c3426457-3f59-4c5f-b79e-15cad4cac58f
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
            name: kube-api-access-grbdh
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
        - name: kube-api-access-grbdh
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
          lastTransitionTime: "2027-01-01T03:06:08Z"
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
              startedAt: "2027-01-01T03:06:09Z"
        phase: Running
        podIP: 10.244.1.33
        podIPs:
        - ip: 10.244.1.33
        qosClass: Burstable
        startTime: "2027-01-01T03:06:09Z"
  - command: kubectl describe pod web-6dd9c79496-c8h4x -n shop
    output: |-
      Name:             web-6dd9c79496-c8h4x
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:06:09 +0000
      Labels:           app=web
                        pod-template-hash=6dd9c79496
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.33
      IPs:
        IP:           10.244.1.33
      Controlled By:  ReplicaSet/web-6dd9c79496
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/web:5.1.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:06:09 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-grbdh (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-grbdh:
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
        Normal  Scheduled  8s    default-scheduler  Successfully assigned shop/web-6dd9c79496-c8h4x to node-1
  - command: kubectl get pod web-6dd9c79496-tqhpj -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:06:06Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-tqhpj
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 2e0aa2e7-debe-4b3d-82d2-f673a7f91801
        resourceVersion: "1196"
        uid: bbbb3077-2dcc-42f1-99ee-c7488ad55623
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
            name: kube-api-access-q8cjk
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
        - name: kube-api-access-q8cjk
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
          lastTransitionTime: "2027-01-01T03:06:06Z"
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
              startedAt: "2027-01-01T03:06:08Z"
        phase: Running
        podIP: 10.244.1.32
        podIPs:
        - ip: 10.244.1.32
        qosClass: Burstable
        startTime: "2027-01-01T03:06:08Z"
  - command: kubectl describe pod web-6dd9c79496-tqhpj -n shop
    output: |-
      Name:             web-6dd9c79496-tqhpj
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:06:08 +0000
      Labels:           app=web
                        pod-template-hash=6dd9c79496
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.32
      IPs:
        IP:           10.244.1.32
      Controlled By:  ReplicaSet/web-6dd9c79496
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/web:5.1.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:06:08 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-q8cjk (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-q8cjk:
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
        Normal  Scheduled  9s    default-scheduler  Successfully assigned shop/web-6dd9c79496-tqhpj to node-2
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 5.2.0
        creationTimestamp: "2027-01-01T03:00:38Z"
        generation: 6
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1235"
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
          lastUpdateTime: "2027-01-01T03:06:09Z"
          message: ReplicaSet "web-6dd9c79496" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 6
        readyReplicas: 2
        replicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment web -n shop
    output: |-
      Name:                   web
      Namespace:              shop
      CreationTimestamp:      Fri, 01 Jan 2027 03:00:38 +0000
      Labels:                 app=web
      Annotations:            deployment.kubernetes.io/revision: 4
                              kubernetes.io/change-cause: release 5.2.0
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
      OldReplicaSets:  web-5c77b6cfbf (0/0 replicas created), web-77d476cb6 (0/0 replicas created)
      NewReplicaSet:   web-6dd9c79496 (2/2 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  38s   deployment-controller  Scaled up replica set web-77d476cb6 from 0 to 1
        Normal  ScalingReplicaSet  38s   deployment-controller  Scaled down replica set web-6dd9c79496 from 2 to 1
        Normal  ScalingReplicaSet  37s   deployment-controller  Scaled up replica set web-77d476cb6 from 1 to 2
        Normal  ScalingReplicaSet  37s   deployment-controller  Scaled down replica set web-6dd9c79496 from 1 to 0
        Normal  ScalingReplicaSet  10s   deployment-controller  Scaled up replica set web-6dd9c79496 from 0 to 1
        Normal  ScalingReplicaSet  8s    deployment-controller  Scaled down replica set web-77d476cb6 from 2 to 1
        Normal  ScalingReplicaSet  8s    deployment-controller  Scaled up replica set web-6dd9c79496 from 1 to 2
        Normal  ScalingReplicaSet  7s    deployment-controller  Scaled down replica set web-77d476cb6 from 1 to 0
  - command: kubectl get replicaset web-6dd9c79496 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "3"
          deployment.kubernetes.io/revision: "4"
          deployment.kubernetes.io/revision-history: "2"
          kubernetes.io/change-cause: release 5.2.0
        creationTimestamp: "2027-01-01T03:00:45Z"
        generation: 6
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
        resourceVersion: "1224"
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
        observedGeneration: 6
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
                      deployment.kubernetes.io/revision: 4
                      deployment.kubernetes.io/revision-history: 2
                      kubernetes.io/change-cause: release 5.2.0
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
        Normal  SuccessfulDelete  38s   replicaset-controller  Deleted pod: web-6dd9c79496-tgkkx
        Normal  SuccessfulDelete  37s   replicaset-controller  Deleted pod: web-6dd9c79496-wnwg9
        Normal  SuccessfulCreate  10s   replicaset-controller  Created pod: web-6dd9c79496-tqhpj
        Normal  SuccessfulCreate  8s    replicaset-controller  Created pod: web-6dd9c79496-c8h4x
  - command: kubectl get replicaset web-77d476cb6 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "3"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 5.2.0
        creationTimestamp: "2027-01-01T03:05:38Z"
        generation: 4
        labels:
          app: web
          pod-template-hash: 77d476cb6
        name: web-77d476cb6
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: web
          uid: 22d59f8c-5f0d-4b53-b954-817bbf61ba08
        resourceVersion: "1234"
        uid: 409859e5-268a-4315-98fe-4634ea694049
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: web
            pod-template-hash: 77d476cb6
        template:
          metadata:
            labels:
              app: web
              pod-template-hash: 77d476cb6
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
              image: registry.example.com/shop/web:5.2.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
        observedGeneration: 4
        replicas: 0
  - command: kubectl describe replicaset web-77d476cb6 -n shop
    output: |-
      Name:           web-77d476cb6
      Namespace:      shop
      Selector:       app=web,pod-template-hash=77d476cb6
      Labels:         app=web
                      pod-template-hash=77d476cb6
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 3
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: release 5.2.0
      Controlled By:  Deployment/web
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=web
                 pod-template-hash=77d476cb6
        Containers:
         app:
          Image:      registry.example.com/shop/web:5.2.0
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
        Normal  SuccessfulCreate  38s   replicaset-controller  Created pod: web-77d476cb6-k8kzk
        Normal  SuccessfulCreate  37s   replicaset-controller  Created pod: web-77d476cb6-z8vmp
        Normal  SuccessfulDelete  8s    replicaset-controller  Deleted pod: web-77d476cb6-z8vmp
        Normal  SuccessfulDelete  7s    replicaset-controller  Deleted pod: web-77d476cb6-k8kzk
  - command: kubectl get service cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2027-01-01T03:00:15Z"
        name: cart
        namespace: shop
        resourceVersion: "1160"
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
          targetPort: 8081
        selector:
          app: cart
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
      Endpoints:                10.244.1.32:8080,10.244.1.33:8080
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
        resourceVersion: "1162"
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
        - port: 8081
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
        resourceVersion: "1230"
        uid: d9705832-e229-4209-80e0-075d2d6b987b
      subsets:
      - addresses:
        - ip: 10.244.1.32
          nodeName: node-2
          targetRef:
            kind: Pod
            name: web-6dd9c79496-tqhpj
            namespace: shop
            uid: bbbb3077-2dcc-42f1-99ee-c7488ad55623
        - ip: 10.244.1.33
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-6dd9c79496-c8h4x
            namespace: shop
            uid: c3426457-3f59-4c5f-b79e-15cad4cac58f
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
        Addresses:          10.244.1.32,10.244.1.33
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
                          /   web:80 (10.244.1.32:8080,10.244.1.33:8080)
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7c6zk        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m48s
        shop                        payments-54c9764458-5zw22    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     6m11s
        shop                        web-6dd9c79496-c8h4x         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     8s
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
        shop                        cart-6c4b67cff4-7mxhj        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     5m48s
        shop                        payments-54c9764458-jc6pg    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     6m11s
        shop                        web-6dd9c79496-tqhpj         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     10s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             768Mi (9%)   1536Mi (18%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl rollout history deployment/web -n shop
    output: |-
      deployment.apps/web
      REVISION  CHANGE-CAUSE
      1         release 5.1.0
      3         release 5.2.0
      4         release 5.2.0
  - command: kubectl rollout history deployment/web -n shop --revision=4
    output: |-
      deployment.apps/web with revision #4
      Pod Template:
        Labels:       app=web
              pod-template-hash=6dd9c79496
        Annotations:  kubernetes.io/change-cause: release 5.2.0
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
  - command: kubectl logs cart-6c4b67cff4-7c6zk -n shop
    output: |-
      2027-01-01T03:06:11Z INFO starting cart 2.8.0
      2027-01-01T03:06:12Z INFO listening on :8080
      2027-01-01T03:06:13Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:14Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:15Z INFO GET /healthz 200 1ms
  - command: kubectl logs cart-6c4b67cff4-7mxhj -n shop
    output: |-
      2027-01-01T03:06:11Z INFO starting cart 2.8.0
      2027-01-01T03:06:12Z INFO listening on :8080
      2027-01-01T03:06:13Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:14Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:15Z INFO GET /healthz 200 1ms
  - command: kubectl logs payments-54c9764458-5zw22 -n shop
    output: |-
      2027-01-01T03:06:07Z INFO starting payments 1.14.2
      2027-01-01T03:06:08Z INFO loading the fraud rules into memory
      2027-01-01T03:06:09Z INFO listening on :8080
      2027-01-01T03:06:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:11Z INFO POST /payments 200 18ms
      2027-01-01T03:06:12Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:13Z INFO POST /payments 200 18ms
      2027-01-01T03:06:14Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:15Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-jc6pg -n shop
    output: |-
      2027-01-01T03:06:07Z INFO starting payments 1.14.2
      2027-01-01T03:06:08Z INFO loading the fraud rules into memory
      2027-01-01T03:06:09Z INFO listening on :8080
      2027-01-01T03:06:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:11Z INFO POST /payments 200 18ms
      2027-01-01T03:06:12Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:13Z INFO POST /payments 200 18ms
      2027-01-01T03:06:14Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:15Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-c8h4x -n shop
    output: |-
      2027-01-01T03:06:05Z INFO starting web 5.1.1
      2027-01-01T03:06:06Z INFO listening on :8080
      2027-01-01T03:06:07Z INFO GET / 200 12ms
      2027-01-01T03:06:08Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:06:09Z INFO GET /checkout 200 41ms
      2027-01-01T03:06:10Z INFO GET / 200 12ms
      2027-01-01T03:06:11Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:06:12Z INFO GET /checkout 200 41ms
      2027-01-01T03:06:13Z INFO GET / 200 12ms
      2027-01-01T03:06:14Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:06:15Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-c8h4x -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-c8h4x" not found'
  - command: kubectl logs web-6dd9c79496-tqhpj -n shop
    output: |-
      2027-01-01T03:06:05Z INFO starting web 5.1.1
      2027-01-01T03:06:06Z INFO listening on :8080
      2027-01-01T03:06:07Z INFO GET / 200 12ms
      2027-01-01T03:06:08Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:06:09Z INFO GET /checkout 200 41ms
      2027-01-01T03:06:10Z INFO GET / 200 12ms
      2027-01-01T03:06:11Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:06:12Z INFO GET /checkout 200 41ms
      2027-01-01T03:06:13Z INFO GET / 200 12ms
      2027-01-01T03:06:14Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:06:15Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-tqhpj -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-tqhpj" not found'
- name: after-roll-back-web-and-correct-port
  based_on: after-roll-back-web
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          5m55s
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          5m55s
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          6m18s
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          6m18s
      shop        pod/web-6dd9c79496-c8h4x        1/1     Running   0          15s
      shop        pod/web-6dd9c79496-tqhpj        1/1     Running   0          17s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           6m8s
      shop        deployment.apps/payments   2/2     2            2           6m26s
      shop        deployment.apps/web        2/2     2            2           5m45s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       6m8s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       5m55s
      shop        replicaset.apps/payments-54c9764458   2         2         2       6m18s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       6m26s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       5m45s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       5m38s
      shop        replicaset.apps/web-77d476cb6         0         0         0       45s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   6m39s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    6m8s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    6m26s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    5m45s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     6m8s
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     6m27s
      shop        endpoints/web        10.244.1.32:8080,10.244.1.33:8080   5m46s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9     6m8s
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     6m27s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.32,10.244.1.33   5m46s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      6m29s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   6m30s   v1.34.3
                  node/node-1      Ready    <none>          6m30s   v1.34.3
                  node/node-2      Ready    <none>          6m30s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          5m56s   10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          5m56s   10.244.1.9    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          6m19s   10.244.1.4    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          6m19s   10.244.1.5    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-c8h4x        1/1     Running   0          16s     10.244.1.33   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-tqhpj        1/1     Running   0          18s     10.244.1.32   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           6m9s    app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           6m27s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           5m46s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       6m9s    app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       5m56s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       6m19s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       6m27s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       5m46s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       5m39s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496
      shop        replicaset.apps/web-77d476cb6         0         0         0       46s     app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=77d476cb6         app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   6m40s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    6m9s    app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    6m27s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    5m46s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     6m8s    endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     6m27s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.32:8080,10.244.1.33:8080   5m46s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9     6m8s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     6m27s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.32,10.244.1.33   5m46s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      6m29s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   6m30s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          6m30s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          6m30s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get service cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2027-01-01T03:00:15Z"
        name: cart
        namespace: shop
        resourceVersion: "1238"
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
        resourceVersion: "1239"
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
  - command: kubectl logs cart-6c4b67cff4-7c6zk -n shop
    output: |-
      2027-01-01T03:06:20Z INFO starting cart 2.8.0
      2027-01-01T03:06:21Z INFO listening on :8080
      2027-01-01T03:06:22Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:23Z INFO POST /cart 200 18ms
      2027-01-01T03:06:24Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:25Z INFO POST /cart 200 18ms
      2027-01-01T03:06:26Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:27Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-7mxhj -n shop
    output: |-
      2027-01-01T03:06:20Z INFO starting cart 2.8.0
      2027-01-01T03:06:21Z INFO listening on :8080
      2027-01-01T03:06:22Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:23Z INFO POST /cart 200 18ms
      2027-01-01T03:06:24Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:25Z INFO POST /cart 200 18ms
      2027-01-01T03:06:26Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:27Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-5zw22 -n shop
    output: |-
      2027-01-01T03:06:19Z INFO starting payments 1.14.2
      2027-01-01T03:06:20Z INFO loading the fraud rules into memory
      2027-01-01T03:06:21Z INFO listening on :8080
      2027-01-01T03:06:22Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:23Z INFO POST /payments 200 18ms
      2027-01-01T03:06:24Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:25Z INFO POST /payments 200 18ms
      2027-01-01T03:06:26Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:27Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-jc6pg -n shop
    output: |-
      2027-01-01T03:06:19Z INFO starting payments 1.14.2
      2027-01-01T03:06:20Z INFO loading the fraud rules into memory
      2027-01-01T03:06:21Z INFO listening on :8080
      2027-01-01T03:06:22Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:23Z INFO POST /payments 200 18ms
      2027-01-01T03:06:24Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:25Z INFO POST /payments 200 18ms
      2027-01-01T03:06:26Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:27Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-c8h4x -n shop
    output: |-
      2027-01-01T03:06:17Z INFO starting web 5.1.1
      2027-01-01T03:06:18Z INFO listening on :8080
      2027-01-01T03:06:19Z INFO GET / 200 12ms
      2027-01-01T03:06:20Z INFO GET /cart 200 41ms
      2027-01-01T03:06:21Z INFO GET /checkout 200 41ms
      2027-01-01T03:06:22Z INFO GET / 200 12ms
      2027-01-01T03:06:23Z INFO GET /cart 200 41ms
      2027-01-01T03:06:24Z INFO GET /checkout 200 41ms
      2027-01-01T03:06:25Z INFO GET / 200 12ms
      2027-01-01T03:06:26Z INFO GET /cart 200 41ms
      2027-01-01T03:06:27Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-tqhpj -n shop
    output: |-
      2027-01-01T03:06:17Z INFO starting web 5.1.1
      2027-01-01T03:06:18Z INFO listening on :8080
      2027-01-01T03:06:19Z INFO GET / 200 12ms
      2027-01-01T03:06:20Z INFO GET /cart 200 41ms
      2027-01-01T03:06:21Z INFO GET /checkout 200 41ms
      2027-01-01T03:06:22Z INFO GET / 200 12ms
      2027-01-01T03:06:23Z INFO GET /cart 200 41ms
      2027-01-01T03:06:24Z INFO GET /checkout 200 41ms
      2027-01-01T03:06:25Z INFO GET / 200 12ms
      2027-01-01T03:06:26Z INFO GET /cart 200 41ms
      2027-01-01T03:06:27Z INFO GET /checkout 200 41ms
- name: after-restart-cart
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-5c85d64dcb-8bspd       1/1     Running   0          15s
      shop        pod/cart-5c85d64dcb-qxq5z       1/1     Running   0          15s
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          6m46s
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          6m46s
      shop        pod/web-77d476cb6-k8kzk         1/1     Running   0          73s
      shop        pod/web-77d476cb6-z8vmp         1/1     Running   0          72s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           6m36s
      shop        deployment.apps/payments   2/2     2            2           6m54s
      shop        deployment.apps/web        2/2     2            2           6m13s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5c85d64dcb       2         2         2       15s
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       6m36s
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       6m23s
      shop        replicaset.apps/payments-54c9764458   2         2         2       6m46s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       6m54s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       6m13s
      shop        replicaset.apps/web-6dd9c79496        0         0         0       6m6s
      shop        replicaset.apps/web-77d476cb6         2         2         2       73s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   7m7s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    6m36s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    6m54s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    6m13s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.34:8081,10.244.1.35:8081   6m35s
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     6m54s
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   6m13s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8081    10.244.1.34,10.244.1.35   6m35s
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     6m54s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.30,10.244.1.31   6m13s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      6m56s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   6m57s   v1.34.3
                  node/node-1      Ready    <none>          6m57s   v1.34.3
                  node/node-2      Ready    <none>          6m57s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-5c85d64dcb-8bspd       1/1     Running   0          15s     10.244.1.34   node-1   <none>           <none>            app=cart,pod-template-hash=5c85d64dcb
      shop        pod/cart-5c85d64dcb-qxq5z       1/1     Running   0          15s     10.244.1.35   node-2   <none>           <none>            app=cart,pod-template-hash=5c85d64dcb
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          6m46s   10.244.1.4    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          6m46s   10.244.1.5    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-77d476cb6-k8kzk         1/1     Running   0          73s     10.244.1.30   node-1   <none>           <none>            app=web,pod-template-hash=77d476cb6
      shop        pod/web-77d476cb6-z8vmp         1/1     Running   0          72s     10.244.1.31   node-2   <none>           <none>            app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           6m36s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           6m54s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           6m13s   app          registry.example.com/shop/web:5.2.0         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5c85d64dcb       2         2         2       15s     app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=5c85d64dcb       app=cart,pod-template-hash=5c85d64dcb
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       6m36s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       6m23s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       6m46s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       6m54s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       6m13s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        0         0         0       6m6s    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496
      shop        replicaset.apps/web-77d476cb6         2         2         2       73s     app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=77d476cb6         app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   7m7s    <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    6m36s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    6m54s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    6m13s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.34:8081,10.244.1.35:8081   6m35s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     6m54s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   6m13s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8081    10.244.1.34,10.244.1.35   6m35s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     6m54s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.30,10.244.1.31   6m13s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      6m56s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   6m57s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          6m57s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          6m57s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE     REASON              OBJECT                       MESSAGE
      shop        72s         Normal   Scheduled           pod/web-77d476cb6-k8kzk      Successfully assigned shop/web-77d476cb6-k8kzk to node-1
      shop        13s         Normal   Scheduled           pod/cart-5c85d64dcb-qxq5z    Successfully assigned shop/cart-5c85d64dcb-qxq5z to node-2
      shop        13s         Normal   Scheduled           pod/cart-5c85d64dcb-8bspd    Successfully assigned shop/cart-5c85d64dcb-8bspd to node-1
      shop        71s         Normal   Scheduled           pod/web-77d476cb6-z8vmp      Successfully assigned shop/web-77d476cb6-z8vmp to node-2
      shop        72s         Normal   SuccessfulCreate    replicaset/web-77d476cb6     Created pod: web-77d476cb6-k8kzk
      shop        72s         Normal   ScalingReplicaSet   deployment/web               Scaled up replica set web-77d476cb6 from 0 to 1
      shop        72s         Normal   ScalingReplicaSet   deployment/web               Scaled down replica set web-6dd9c79496 from 2 to 1
      shop        72s         Normal   SuccessfulDelete    replicaset/web-6dd9c79496    Deleted pod: web-6dd9c79496-tgkkx
      shop        71s         Normal   SuccessfulDelete    replicaset/web-6dd9c79496    Deleted pod: web-6dd9c79496-wnwg9
      shop        71s         Normal   SuccessfulCreate    replicaset/web-77d476cb6     Created pod: web-77d476cb6-z8vmp
      shop        71s         Normal   ScalingReplicaSet   deployment/web               Scaled up replica set web-77d476cb6 from 1 to 2
      shop        71s         Normal   ScalingReplicaSet   deployment/web               Scaled down replica set web-6dd9c79496 from 1 to 0
      shop        14s         Normal   ScalingReplicaSet   deployment/cart              Scaled up replica set cart-5c85d64dcb from 0 to 2
      shop        14s         Normal   SuccessfulDelete    replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-7c6zk
      shop        14s         Normal   SuccessfulCreate    replicaset/cart-5c85d64dcb   Created pod: cart-5c85d64dcb-8bspd
      shop        14s         Normal   SuccessfulDelete    replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-7mxhj
      shop        14s         Normal   ScalingReplicaSet   deployment/cart              Scaled down replica set cart-6c4b67cff4 from 2 to 0
      shop        13s         Normal   SuccessfulCreate    replicaset/cart-5c85d64dcb   Created pod: cart-5c85d64dcb-qxq5z
  - command: kubectl get pod cart-5c85d64dcb-8bspd -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:06:36Z"
        creationTimestamp: "2027-01-01T03:06:36Z"
        generateName: cart-5c85d64dcb-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 5c85d64dcb
        name: cart-5c85d64dcb-8bspd
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-5c85d64dcb
          uid: f95d3110-e332-48bf-b46f-ff812ce631a4
        resourceVersion: "1314"
        uid: 660b5bb7-1378-41b3-a0d8-f0d73c0ed498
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
            name: kube-api-access-t56j8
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
        - name: kube-api-access-t56j8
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
          lastTransitionTime: "2027-01-01T03:06:37Z"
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
              startedAt: "2027-01-01T03:06:37Z"
        phase: Running
        podIP: 10.244.1.34
        podIPs:
        - ip: 10.244.1.34
        qosClass: Burstable
        startTime: "2027-01-01T03:06:37Z"
  - command: kubectl describe pod cart-5c85d64dcb-8bspd -n shop
    output: |-
      Name:             cart-5c85d64dcb-8bspd
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:06:37 +0000
      Labels:           app=cart
                        pod-template-hash=5c85d64dcb
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:06:36Z
      Status:           Running
      IP:               10.244.1.34
      IPs:
        IP:           10.244.1.34
      Controlled By:  ReplicaSet/cart-5c85d64dcb
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:06:37 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-t56j8 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-t56j8:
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
        Normal  Scheduled  14s   default-scheduler  Successfully assigned shop/cart-5c85d64dcb-8bspd to node-1
  - command: kubectl get pod cart-5c85d64dcb-qxq5z -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:06:36Z"
        creationTimestamp: "2027-01-01T03:06:36Z"
        generateName: cart-5c85d64dcb-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 5c85d64dcb
        name: cart-5c85d64dcb-qxq5z
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-5c85d64dcb
          uid: f95d3110-e332-48bf-b46f-ff812ce631a4
        resourceVersion: "1317"
        uid: d1841395-6dd4-4229-824d-e0fd290de5c3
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
            name: kube-api-access-4x2kd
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
        - name: kube-api-access-4x2kd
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
          lastTransitionTime: "2027-01-01T03:06:37Z"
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
              startedAt: "2027-01-01T03:06:38Z"
        phase: Running
        podIP: 10.244.1.35
        podIPs:
        - ip: 10.244.1.35
        qosClass: Burstable
        startTime: "2027-01-01T03:06:38Z"
  - command: kubectl describe pod cart-5c85d64dcb-qxq5z -n shop
    output: |-
      Name:             cart-5c85d64dcb-qxq5z
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:06:38 +0000
      Labels:           app=cart
                        pod-template-hash=5c85d64dcb
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:06:36Z
      Status:           Running
      IP:               10.244.1.35
      IPs:
        IP:           10.244.1.35
      Controlled By:  ReplicaSet/cart-5c85d64dcb
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:06:38 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-4x2kd (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-4x2kd:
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
        Normal  Scheduled  14s   default-scheduler  Successfully assigned shop/cart-5c85d64dcb-qxq5z to node-2
  - command: kubectl get pod web-77d476cb6-k8kzk -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:05:38Z"
        generateName: web-77d476cb6-
        generation: 1
        labels:
          app: web
          pod-template-hash: 77d476cb6
        name: web-77d476cb6-k8kzk
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-77d476cb6
          uid: 409859e5-268a-4315-98fe-4634ea694049
        resourceVersion: "1256"
        uid: 423e4260-49e1-4263-959b-02b53bac3cd7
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
          image: registry.example.com/shop/web:5.2.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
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
            name: kube-api-access-4j72b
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
        - name: kube-api-access-4j72b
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
          lastTransitionTime: "2027-01-01T03:05:38Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/web:5.2.0
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:05:38Z"
        phase: Running
        podIP: 10.244.1.30
        podIPs:
        - ip: 10.244.1.30
        qosClass: Burstable
        startTime: "2027-01-01T03:05:38Z"
  - command: kubectl get pod web-77d476cb6-z8vmp -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:05:39Z"
        generateName: web-77d476cb6-
        generation: 1
        labels:
          app: web
          pod-template-hash: 77d476cb6
        name: web-77d476cb6-z8vmp
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-77d476cb6
          uid: 409859e5-268a-4315-98fe-4634ea694049
        resourceVersion: "1262"
        uid: ace52112-b208-4f3c-9eca-1e04ec62793b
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
          image: registry.example.com/shop/web:5.2.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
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
            name: kube-api-access-bfs9c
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
        - name: kube-api-access-bfs9c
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
          lastTransitionTime: "2027-01-01T03:05:39Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/web:5.2.0
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:05:39Z"
        phase: Running
        podIP: 10.244.1.31
        podIPs:
        - ip: 10.244.1.31
        qosClass: Burstable
        startTime: "2027-01-01T03:05:39Z"
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 2.8.0
        creationTimestamp: "2027-01-01T03:00:15Z"
        generation: 4
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1323"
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
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:06:36Z"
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
        - lastTransitionTime: "2027-01-01T03:06:38Z"
          lastUpdateTime: "2027-01-01T03:06:38Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:00:15Z"
          lastUpdateTime: "2027-01-01T03:06:38Z"
          message: ReplicaSet "cart-5c85d64dcb" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 4
        readyReplicas: 2
        replicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment cart -n shop
    output: |-
      Name:               cart
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 03:00:15 +0000
      Labels:             app=cart
      Annotations:        deployment.kubernetes.io/revision: 3
                          kubernetes.io/change-cause: release 2.8.0
      Selector:           app=cart
      Replicas:           2 desired | 2 updated | 2 total | 2 available | 0 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=cart
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:06:36Z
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
      OldReplicaSets:  cart-5cdd9c8b7c (0/0 replicas created), cart-6c4b67cff4 (0/0 replicas created)
      NewReplicaSet:   cart-5c85d64dcb (2/2 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  16s   deployment-controller  Scaled down replica set cart-6c4b67cff4 from 2 to 0
        Normal  ScalingReplicaSet  16s   deployment-controller  Scaled up replica set cart-5c85d64dcb from 0 to 2
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 5.2.0
        creationTimestamp: "2027-01-01T03:00:38Z"
        generation: 5
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1254"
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
              image: registry.example.com/shop/web:5.2.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
          lastUpdateTime: "2027-01-01T03:05:40Z"
          message: ReplicaSet "web-77d476cb6" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 5
        readyReplicas: 2
        replicas: 2
        updatedReplicas: 2
  - command: kubectl get replicaset cart-5c85d64dcb -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 2.8.0
        creationTimestamp: "2027-01-01T03:06:36Z"
        generation: 1
        labels:
          app: cart
          pod-template-hash: 5c85d64dcb
        name: cart-5c85d64dcb
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 0006e593-58c7-489b-86f5-788e49ee46da
        resourceVersion: "1320"
        uid: f95d3110-e332-48bf-b46f-ff812ce631a4
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: cart
            pod-template-hash: 5c85d64dcb
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:06:36Z"
            labels:
              app: cart
              pod-template-hash: 5c85d64dcb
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
  - command: kubectl describe replicaset cart-5c85d64dcb -n shop
    output: |-
      Name:           cart-5c85d64dcb
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=5c85d64dcb
      Labels:         app=cart
                      pod-template-hash=5c85d64dcb
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: release 2.8.0
      Controlled By:  Deployment/cart
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=cart
                      pod-template-hash=5c85d64dcb
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:06:36Z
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
        Normal  SuccessfulCreate  16s   replicaset-controller  Created pod: cart-5c85d64dcb-8bspd
        Normal  SuccessfulCreate  15s   replicaset-controller  Created pod: cart-5c85d64dcb-qxq5z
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
        generation: 2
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
        resourceVersion: "1298"
        uid: 4dc74be2-d8f8-4f3d-949a-9dbc9e15429a
      spec:
        replicas: 0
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
        observedGeneration: 2
        replicas: 0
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
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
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
        Normal  SuccessfulDelete  16s   replicaset-controller  Deleted pod: cart-6c4b67cff4-7c6zk
        Normal  SuccessfulDelete  16s   replicaset-controller  Deleted pod: cart-6c4b67cff4-7mxhj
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
          uid: 22d59f8c-5f0d-4b53-b954-817bbf61ba08
        resourceVersion: "1259"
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
        observedGeneration: 4
        replicas: 0
  - command: kubectl get replicaset web-77d476cb6 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "3"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 5.2.0
        creationTimestamp: "2027-01-01T03:05:38Z"
        generation: 2
        labels:
          app: web
          pod-template-hash: 77d476cb6
        name: web-77d476cb6
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: web
          uid: 22d59f8c-5f0d-4b53-b954-817bbf61ba08
        resourceVersion: "1258"
        uid: 409859e5-268a-4315-98fe-4634ea694049
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: web
            pod-template-hash: 77d476cb6
        template:
          metadata:
            labels:
              app: web
              pod-template-hash: 77d476cb6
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
              image: registry.example.com/shop/web:5.2.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
  - command: kubectl get service cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2027-01-01T03:00:15Z"
        name: cart
        namespace: shop
        resourceVersion: "1260"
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
          targetPort: 8081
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
      TargetPort:               8081/TCP
      Endpoints:                10.244.1.34:8081,10.244.1.35:8081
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
        resourceVersion: "1322"
        uid: fb9becd5-3b89-42b0-9fe5-3896e31aaade
      subsets:
      - addresses:
        - ip: 10.244.1.34
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-5c85d64dcb-8bspd
            namespace: shop
            uid: 660b5bb7-1378-41b3-a0d8-f0d73c0ed498
        - ip: 10.244.1.35
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-5c85d64dcb-qxq5z
            namespace: shop
            uid: d1841395-6dd4-4229-824d-e0fd290de5c3
        ports:
        - port: 8081
          protocol: TCP
  - command: kubectl describe endpoints cart -n shop
    output: |-
      Name:         cart
      Namespace:    shop
      Labels:       endpoints.kubernetes.io/managed-by=endpoint-controller
      Annotations:  <none>
      Subsets:
        Addresses:          10.244.1.34,10.244.1.35
        NotReadyAddresses:  <none>
        Ports:
          Name     Port  Protocol
          ----     ----  --------
          <unset>  8081  TCP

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
        resourceVersion: "1255"
        uid: d9705832-e229-4209-80e0-075d2d6b987b
      subsets:
      - addresses:
        - ip: 10.244.1.30
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-77d476cb6-k8kzk
            namespace: shop
            uid: 423e4260-49e1-4263-959b-02b53bac3cd7
        - ip: 10.244.1.31
          nodeName: node-2
          targetRef:
            kind: Pod
            name: web-77d476cb6-z8vmp
            namespace: shop
            uid: ace52112-b208-4f3c-9eca-1e04ec62793b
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
        shop                        cart-5c85d64dcb-8bspd        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     17s
        shop                        payments-54c9764458-5zw22    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     6m48s
        shop                        web-77d476cb6-k8kzk          400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     75s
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
        shop                        cart-5c85d64dcb-qxq5z        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     17s
        shop                        payments-54c9764458-jc6pg    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     6m48s
        shop                        web-77d476cb6-z8vmp          400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     74s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             768Mi (9%)   1536Mi (18%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl rollout history deployment/cart -n shop
    output: |-
      deployment.apps/cart
      REVISION  CHANGE-CAUSE
      1         release 2.7.4
      2         release 2.8.0
      3         release 2.8.0
  - command: kubectl rollout history deployment/cart -n shop --revision=3
    output: |-
      deployment.apps/cart with revision #3
      Pod Template:
        Labels:       app=cart
              pod-template-hash=5c85d64dcb
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:06:36Z
              kubernetes.io/change-cause: release 2.8.0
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
  - command: kubectl logs cart-5c85d64dcb-8bspd -n shop
    output: |-
      2027-01-01T03:06:49Z INFO starting cart 2.8.0
      2027-01-01T03:06:50Z INFO listening on :8080
      2027-01-01T03:06:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:52Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:53Z INFO GET /healthz 200 1ms
  - command: kubectl logs cart-5c85d64dcb-8bspd -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-5c85d64dcb-8bspd" not found'
  - command: kubectl logs cart-5c85d64dcb-qxq5z -n shop
    output: |-
      2027-01-01T03:06:49Z INFO starting cart 2.8.0
      2027-01-01T03:06:50Z INFO listening on :8080
      2027-01-01T03:06:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:52Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:53Z INFO GET /healthz 200 1ms
  - command: kubectl logs cart-5c85d64dcb-qxq5z -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-5c85d64dcb-qxq5z" not found'
  - command: kubectl logs payments-54c9764458-5zw22 -n shop
    output: |-
      2027-01-01T03:06:45Z INFO starting payments 1.14.2
      2027-01-01T03:06:46Z INFO loading the fraud rules into memory
      2027-01-01T03:06:47Z INFO listening on :8080
      2027-01-01T03:06:48Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:49Z INFO POST /payments 200 18ms
      2027-01-01T03:06:50Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:51Z INFO POST /payments 200 18ms
      2027-01-01T03:06:52Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:53Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-jc6pg -n shop
    output: |-
      2027-01-01T03:06:45Z INFO starting payments 1.14.2
      2027-01-01T03:06:46Z INFO loading the fraud rules into memory
      2027-01-01T03:06:47Z INFO listening on :8080
      2027-01-01T03:06:48Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:49Z INFO POST /payments 200 18ms
      2027-01-01T03:06:50Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:51Z INFO POST /payments 200 18ms
      2027-01-01T03:06:52Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:53Z INFO POST /payments 200 18ms
  - command: kubectl logs web-77d476cb6-k8kzk -n shop
    output: |-
      2027-01-01T03:06:43Z INFO starting web 5.2.0
      2027-01-01T03:06:44Z INFO listening on :8080
      2027-01-01T03:06:45Z INFO GET / 200 12ms
      2027-01-01T03:06:46Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:06:47Z INFO GET /checkout 200 41ms
      2027-01-01T03:06:48Z INFO GET / 200 12ms
      2027-01-01T03:06:49Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:06:50Z INFO GET /checkout 200 41ms
      2027-01-01T03:06:51Z INFO GET / 200 12ms
      2027-01-01T03:06:52Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:06:53Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-77d476cb6-z8vmp -n shop
    output: |-
      2027-01-01T03:06:43Z INFO starting web 5.2.0
      2027-01-01T03:06:44Z INFO listening on :8080
      2027-01-01T03:06:45Z INFO GET / 200 12ms
      2027-01-01T03:06:46Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:06:47Z INFO GET /checkout 200 41ms
      2027-01-01T03:06:48Z INFO GET / 200 12ms
      2027-01-01T03:06:49Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:06:50Z INFO GET /checkout 200 41ms
      2027-01-01T03:06:51Z INFO GET / 200 12ms
      2027-01-01T03:06:52Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:06:53Z INFO GET /checkout 200 41ms
- name: after-restart-cart-and-correct-port
  based_on: after-restart-cart
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-5c85d64dcb-8bspd       1/1     Running   0          25s
      shop        pod/cart-5c85d64dcb-qxq5z       1/1     Running   0          25s
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          6m56s
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          6m56s
      shop        pod/web-77d476cb6-k8kzk         1/1     Running   0          83s
      shop        pod/web-77d476cb6-z8vmp         1/1     Running   0          82s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           6m46s
      shop        deployment.apps/payments   2/2     2            2           7m4s
      shop        deployment.apps/web        2/2     2            2           6m23s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5c85d64dcb       2         2         2       25s
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       6m46s
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       6m33s
      shop        replicaset.apps/payments-54c9764458   2         2         2       6m56s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       7m4s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       6m23s
      shop        replicaset.apps/web-6dd9c79496        0         0         0       6m16s
      shop        replicaset.apps/web-77d476cb6         2         2         2       83s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   7m17s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    6m46s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    7m4s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    6m23s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.34:8080,10.244.1.35:8080   6m45s
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     7m4s
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   6m23s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.34,10.244.1.35   6m45s
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     7m4s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.30,10.244.1.31   6m23s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      7m6s

      NAMESPACE   NAME             STATUS   ROLES           AGE    VERSION
                  node/control-1   Ready    control-plane   7m7s   v1.34.3
                  node/node-1      Ready    <none>          7m7s   v1.34.3
                  node/node-2      Ready    <none>          7m7s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-5c85d64dcb-8bspd       1/1     Running   0          25s     10.244.1.34   node-1   <none>           <none>            app=cart,pod-template-hash=5c85d64dcb
      shop        pod/cart-5c85d64dcb-qxq5z       1/1     Running   0          25s     10.244.1.35   node-2   <none>           <none>            app=cart,pod-template-hash=5c85d64dcb
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          6m56s   10.244.1.4    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          6m56s   10.244.1.5    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-77d476cb6-k8kzk         1/1     Running   0          83s     10.244.1.30   node-1   <none>           <none>            app=web,pod-template-hash=77d476cb6
      shop        pod/web-77d476cb6-z8vmp         1/1     Running   0          82s     10.244.1.31   node-2   <none>           <none>            app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           6m46s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           7m4s    app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           6m23s   app          registry.example.com/shop/web:5.2.0         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5c85d64dcb       2         2         2       25s     app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=5c85d64dcb       app=cart,pod-template-hash=5c85d64dcb
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       6m46s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       6m33s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       6m56s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       7m4s    app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       6m23s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        0         0         0       6m16s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496
      shop        replicaset.apps/web-77d476cb6         2         2         2       83s     app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=77d476cb6         app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   7m17s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    6m46s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    7m4s    app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    6m23s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.34:8080,10.244.1.35:8080   6m45s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     7m4s    endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   6m23s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.34,10.244.1.35   6m45s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     7m4s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.30,10.244.1.31   6m23s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE    LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      7m6s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE    VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   7m7s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          7m7s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          7m7s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get service cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2027-01-01T03:00:15Z"
        name: cart
        namespace: shop
        resourceVersion: "1325"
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
      Endpoints:                10.244.1.34:8080,10.244.1.35:8080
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
        resourceVersion: "1327"
        uid: fb9becd5-3b89-42b0-9fe5-3896e31aaade
      subsets:
      - addresses:
        - ip: 10.244.1.34
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-5c85d64dcb-8bspd
            namespace: shop
            uid: 660b5bb7-1378-41b3-a0d8-f0d73c0ed498
        - ip: 10.244.1.35
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-5c85d64dcb-qxq5z
            namespace: shop
            uid: d1841395-6dd4-4229-824d-e0fd290de5c3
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
        Addresses:          10.244.1.34,10.244.1.35
        NotReadyAddresses:  <none>
        Ports:
          Name     Port  Protocol
          ----     ----  --------
          <unset>  8080  TCP

      Events:  <none>
  - command: kubectl logs cart-5c85d64dcb-8bspd -n shop
    output: |-
      2027-01-01T03:06:55Z INFO starting cart 2.8.0
      2027-01-01T03:06:56Z INFO listening on :8080
      2027-01-01T03:06:57Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:58Z INFO POST /cart 200 18ms
      2027-01-01T03:06:59Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:00Z INFO POST /cart 200 18ms
      2027-01-01T03:07:01Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:02Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-5c85d64dcb-qxq5z -n shop
    output: |-
      2027-01-01T03:06:55Z INFO starting cart 2.8.0
      2027-01-01T03:06:56Z INFO listening on :8080
      2027-01-01T03:06:57Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:58Z INFO POST /cart 200 18ms
      2027-01-01T03:06:59Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:00Z INFO POST /cart 200 18ms
      2027-01-01T03:07:01Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:02Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-5zw22 -n shop
    output: |-
      2027-01-01T03:06:54Z INFO starting payments 1.14.2
      2027-01-01T03:06:55Z INFO loading the fraud rules into memory
      2027-01-01T03:06:56Z INFO listening on :8080
      2027-01-01T03:06:57Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:58Z INFO POST /payments 200 18ms
      2027-01-01T03:06:59Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:00Z INFO POST /payments 200 18ms
      2027-01-01T03:07:01Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:02Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-jc6pg -n shop
    output: |-
      2027-01-01T03:06:54Z INFO starting payments 1.14.2
      2027-01-01T03:06:55Z INFO loading the fraud rules into memory
      2027-01-01T03:06:56Z INFO listening on :8080
      2027-01-01T03:06:57Z INFO GET /healthz 200 1ms
      2027-01-01T03:06:58Z INFO POST /payments 200 18ms
      2027-01-01T03:06:59Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:00Z INFO POST /payments 200 18ms
      2027-01-01T03:07:01Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:02Z INFO POST /payments 200 18ms
  - command: kubectl logs web-77d476cb6-k8kzk -n shop
    output: |-
      2027-01-01T03:06:52Z INFO starting web 5.2.0
      2027-01-01T03:06:53Z INFO listening on :8080
      2027-01-01T03:06:54Z INFO GET / 200 12ms
      2027-01-01T03:06:55Z INFO GET /cart 200 41ms
      2027-01-01T03:06:56Z INFO GET /checkout 200 41ms
      2027-01-01T03:06:57Z INFO GET / 200 12ms
      2027-01-01T03:06:58Z INFO GET /cart 200 41ms
      2027-01-01T03:06:59Z INFO GET /checkout 200 41ms
      2027-01-01T03:07:00Z INFO GET / 200 12ms
      2027-01-01T03:07:01Z INFO GET /cart 200 41ms
      2027-01-01T03:07:02Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-77d476cb6-z8vmp -n shop
    output: |-
      2027-01-01T03:06:52Z INFO starting web 5.2.0
      2027-01-01T03:06:53Z INFO listening on :8080
      2027-01-01T03:06:54Z INFO GET / 200 12ms
      2027-01-01T03:06:55Z INFO GET /cart 200 41ms
      2027-01-01T03:06:56Z INFO GET /checkout 200 41ms
      2027-01-01T03:06:57Z INFO GET / 200 12ms
      2027-01-01T03:06:58Z INFO GET /cart 200 41ms
      2027-01-01T03:06:59Z INFO GET /checkout 200 41ms
      2027-01-01T03:07:00Z INFO GET / 200 12ms
      2027-01-01T03:07:01Z INFO GET /cart 200 41ms
      2027-01-01T03:07:02Z INFO GET /checkout 200 41ms
- name: after-restart-web
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          6m58s
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          6m58s
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          7m21s
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          7m21s
      shop        pod/web-555cc55f6b-5gwct        1/1     Running   0          15s
      shop        pod/web-555cc55f6b-rqltg        1/1     Running   0          14s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           7m11s
      shop        deployment.apps/payments   2/2     2            2           7m29s
      shop        deployment.apps/web        2/2     2            2           6m48s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       7m11s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       6m58s
      shop        replicaset.apps/payments-54c9764458   2         2         2       7m21s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       7m29s
      shop        replicaset.apps/web-555cc55f6b        2         2         2       15s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       6m48s
      shop        replicaset.apps/web-6dd9c79496        0         0         0       6m41s
      shop        replicaset.apps/web-77d476cb6         0         0         0       108s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   7m42s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    7m11s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    7m29s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    6m48s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8081,10.244.1.9:8081     7m11s
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     7m30s
      shop        endpoints/web        10.244.1.36:8080,10.244.1.37:8080   6m49s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8081    10.244.1.8,10.244.1.9     7m11s
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     7m30s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.36,10.244.1.37   6m49s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      7m32s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   7m33s   v1.34.3
                  node/node-1      Ready    <none>          7m33s   v1.34.3
                  node/node-2      Ready    <none>          7m33s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          6m58s   10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          6m58s   10.244.1.9    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          7m21s   10.244.1.4    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          7m21s   10.244.1.5    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-555cc55f6b-5gwct        1/1     Running   0          15s     10.244.1.36   node-1   <none>           <none>            app=web,pod-template-hash=555cc55f6b
      shop        pod/web-555cc55f6b-rqltg        1/1     Running   0          14s     10.244.1.37   node-2   <none>           <none>            app=web,pod-template-hash=555cc55f6b

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           7m11s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           7m29s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           6m48s   app          registry.example.com/shop/web:5.2.0         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       7m11s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       6m58s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       7m21s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       7m29s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-555cc55f6b        2         2         2       15s     app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=555cc55f6b        app=web,pod-template-hash=555cc55f6b
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       6m48s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        0         0         0       6m41s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496
      shop        replicaset.apps/web-77d476cb6         0         0         0       108s    app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=77d476cb6         app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   7m42s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    7m11s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    7m29s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    6m48s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8081,10.244.1.9:8081     7m10s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     7m29s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.36:8080,10.244.1.37:8080   6m48s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8081    10.244.1.8,10.244.1.9     7m11s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     7m30s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.36,10.244.1.37   6m49s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      7m32s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   7m33s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          7m33s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          7m33s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE     REASON              OBJECT                      MESSAGE
      shop        12s         Normal   Scheduled           pod/web-555cc55f6b-rqltg    Successfully assigned shop/web-555cc55f6b-rqltg to node-2
      shop        13s         Normal   Scheduled           pod/web-555cc55f6b-5gwct    Successfully assigned shop/web-555cc55f6b-5gwct to node-1
      shop        107s        Normal   Scheduled           pod/web-77d476cb6-k8kzk     Successfully assigned shop/web-77d476cb6-k8kzk to node-1
      shop        106s        Normal   Scheduled           pod/web-77d476cb6-z8vmp     Successfully assigned shop/web-77d476cb6-z8vmp to node-2
      shop        107s        Normal   SuccessfulCreate    replicaset/web-77d476cb6    Created pod: web-77d476cb6-k8kzk
      shop        107s        Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-6dd9c79496 from 2 to 1
      shop        107s        Normal   SuccessfulDelete    replicaset/web-6dd9c79496   Deleted pod: web-6dd9c79496-tgkkx
      shop        107s        Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-77d476cb6 from 0 to 1
      shop        106s        Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-6dd9c79496 from 1 to 0
      shop        106s        Normal   SuccessfulCreate    replicaset/web-77d476cb6    Created pod: web-77d476cb6-z8vmp
      shop        106s        Normal   SuccessfulDelete    replicaset/web-6dd9c79496   Deleted pod: web-6dd9c79496-wnwg9
      shop        106s        Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-77d476cb6 from 1 to 2
      shop        14s         Normal   SuccessfulCreate    replicaset/web-555cc55f6b   Created pod: web-555cc55f6b-5gwct
      shop        14s         Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-555cc55f6b from 0 to 1
      shop        13s         Normal   SuccessfulDelete    replicaset/web-77d476cb6    Deleted pod: web-77d476cb6-k8kzk
      shop        13s         Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-77d476cb6 from 2 to 1
      shop        13s         Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-555cc55f6b from 1 to 2
      shop        12s         Normal   SuccessfulCreate    replicaset/web-555cc55f6b   Created pod: web-555cc55f6b-rqltg
      shop        12s         Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-77d476cb6 from 1 to 0
      shop        11s         Normal   SuccessfulDelete    replicaset/web-77d476cb6    Deleted pod: web-77d476cb6-z8vmp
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
        resourceVersion: "1345"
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
        resourceVersion: "1342"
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
  - command: kubectl get pod web-555cc55f6b-5gwct -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:07:11Z"
        creationTimestamp: "2027-01-01T03:07:11Z"
        generateName: web-555cc55f6b-
        generation: 1
        labels:
          app: web
          pod-template-hash: 555cc55f6b
        name: web-555cc55f6b-5gwct
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-555cc55f6b
          uid: f168f642-e07c-4589-b1d2-f36306076aa5
        resourceVersion: "1375"
        uid: abfb5829-ee6a-4528-9f9d-1836fd08df0f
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
          image: registry.example.com/shop/web:5.2.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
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
            name: kube-api-access-qxj45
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
        - name: kube-api-access-qxj45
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
          lastTransitionTime: "2027-01-01T03:07:11Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/web:5.2.0
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:07:12Z"
        phase: Running
        podIP: 10.244.1.36
        podIPs:
        - ip: 10.244.1.36
        qosClass: Burstable
        startTime: "2027-01-01T03:07:12Z"
  - command: kubectl describe pod web-555cc55f6b-5gwct -n shop
    output: |-
      Name:             web-555cc55f6b-5gwct
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:07:12 +0000
      Labels:           app=web
                        pod-template-hash=555cc55f6b
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:07:11Z
      Status:           Running
      IP:               10.244.1.36
      IPs:
        IP:           10.244.1.36
      Controlled By:  ReplicaSet/web-555cc55f6b
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/web:5.2.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:07:12 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-qxj45 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-qxj45:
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
        Normal  Scheduled  15s   default-scheduler  Successfully assigned shop/web-555cc55f6b-5gwct to node-1
  - command: kubectl get pod web-555cc55f6b-rqltg -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:07:11Z"
        creationTimestamp: "2027-01-01T03:07:12Z"
        generateName: web-555cc55f6b-
        generation: 1
        labels:
          app: web
          pod-template-hash: 555cc55f6b
        name: web-555cc55f6b-rqltg
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-555cc55f6b
          uid: f168f642-e07c-4589-b1d2-f36306076aa5
        resourceVersion: "1403"
        uid: 093fa258-80d8-4a47-9ab3-08cb8f5c9470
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
          image: registry.example.com/shop/web:5.2.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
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
            name: kube-api-access-dpbpx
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
        - name: kube-api-access-dpbpx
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
          lastTransitionTime: "2027-01-01T03:07:13Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/web:5.2.0
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:07:13Z"
        phase: Running
        podIP: 10.244.1.37
        podIPs:
        - ip: 10.244.1.37
        qosClass: Burstable
        startTime: "2027-01-01T03:07:13Z"
  - command: kubectl describe pod web-555cc55f6b-rqltg -n shop
    output: |-
      Name:             web-555cc55f6b-rqltg
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:07:13 +0000
      Labels:           app=web
                        pod-template-hash=555cc55f6b
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:07:11Z
      Status:           Running
      IP:               10.244.1.37
      IPs:
        IP:           10.244.1.37
      Controlled By:  ReplicaSet/web-555cc55f6b
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/web:5.2.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:07:13 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-dpbpx (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-dpbpx:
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
        Normal  Scheduled  14s   default-scheduler  Successfully assigned shop/web-555cc55f6b-rqltg to node-2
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
        resourceVersion: "1340"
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
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 5.2.0
        creationTimestamp: "2027-01-01T03:00:38Z"
        generation: 6
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1418"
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
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:07:11Z"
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
              image: registry.example.com/shop/web:5.2.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
          lastUpdateTime: "2027-01-01T03:07:14Z"
          message: ReplicaSet "web-555cc55f6b" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 6
        readyReplicas: 2
        replicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment web -n shop
    output: |-
      Name:                   web
      Namespace:              shop
      CreationTimestamp:      Fri, 01 Jan 2027 03:00:38 +0000
      Labels:                 app=web
      Annotations:            deployment.kubernetes.io/revision: 4
                              kubernetes.io/change-cause: release 5.2.0
      Selector:               app=web
      Replicas:               2 desired | 2 updated | 2 total | 2 available | 0 unavailable
      StrategyType:           RollingUpdate
      MinReadySeconds:        0
      RollingUpdateStrategy:  25% max unavailable, 25% max surge
      Pod Template:
        Labels:       app=web
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:07:11Z
        Containers:
         app:
          Image:      registry.example.com/shop/web:5.2.0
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
      OldReplicaSets:  web-5c77b6cfbf (0/0 replicas created), web-6dd9c79496 (0/0 replicas created), web-77d476cb6 (0/0 replicas created)
      NewReplicaSet:   web-555cc55f6b (2/2 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  110s  deployment-controller  Scaled up replica set web-77d476cb6 from 0 to 1
        Normal  ScalingReplicaSet  110s  deployment-controller  Scaled down replica set web-6dd9c79496 from 2 to 1
        Normal  ScalingReplicaSet  109s  deployment-controller  Scaled up replica set web-77d476cb6 from 1 to 2
        Normal  ScalingReplicaSet  109s  deployment-controller  Scaled down replica set web-6dd9c79496 from 1 to 0
        Normal  ScalingReplicaSet  17s   deployment-controller  Scaled up replica set web-555cc55f6b from 0 to 1
        Normal  ScalingReplicaSet  16s   deployment-controller  Scaled down replica set web-77d476cb6 from 2 to 1
        Normal  ScalingReplicaSet  16s   deployment-controller  Scaled up replica set web-555cc55f6b from 1 to 2
        Normal  ScalingReplicaSet  15s   deployment-controller  Scaled down replica set web-77d476cb6 from 1 to 0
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
        resourceVersion: "1344"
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
  - command: kubectl get replicaset web-555cc55f6b -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "3"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 5.2.0
        creationTimestamp: "2027-01-01T03:07:11Z"
        generation: 2
        labels:
          app: web
          pod-template-hash: 555cc55f6b
        name: web-555cc55f6b
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: web
          uid: 22d59f8c-5f0d-4b53-b954-817bbf61ba08
        resourceVersion: "1406"
        uid: f168f642-e07c-4589-b1d2-f36306076aa5
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: web
            pod-template-hash: 555cc55f6b
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:07:11Z"
            labels:
              app: web
              pod-template-hash: 555cc55f6b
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
              image: registry.example.com/shop/web:5.2.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
  - command: kubectl describe replicaset web-555cc55f6b -n shop
    output: |-
      Name:           web-555cc55f6b
      Namespace:      shop
      Selector:       app=web,pod-template-hash=555cc55f6b
      Labels:         app=web
                      pod-template-hash=555cc55f6b
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 3
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: release 5.2.0
      Controlled By:  Deployment/web
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=web
                      pod-template-hash=555cc55f6b
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:07:11Z
        Containers:
         app:
          Image:      registry.example.com/shop/web:5.2.0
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
        Normal  SuccessfulCreate  18s   replicaset-controller  Created pod: web-555cc55f6b-5gwct
        Normal  SuccessfulCreate  16s   replicaset-controller  Created pod: web-555cc55f6b-rqltg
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
          uid: 22d59f8c-5f0d-4b53-b954-817bbf61ba08
        resourceVersion: "1259"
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
        observedGeneration: 4
        replicas: 0
  - command: kubectl get replicaset web-77d476cb6 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "3"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 5.2.0
        creationTimestamp: "2027-01-01T03:05:38Z"
        generation: 4
        labels:
          app: web
          pod-template-hash: 77d476cb6
        name: web-77d476cb6
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: web
          uid: 22d59f8c-5f0d-4b53-b954-817bbf61ba08
        resourceVersion: "1416"
        uid: 409859e5-268a-4315-98fe-4634ea694049
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: web
            pod-template-hash: 77d476cb6
        template:
          metadata:
            labels:
              app: web
              pod-template-hash: 77d476cb6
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
              image: registry.example.com/shop/web:5.2.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
        observedGeneration: 4
        replicas: 0
  - command: kubectl describe replicaset web-77d476cb6 -n shop
    output: |-
      Name:           web-77d476cb6
      Namespace:      shop
      Selector:       app=web,pod-template-hash=77d476cb6
      Labels:         app=web
                      pod-template-hash=77d476cb6
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 3
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: release 5.2.0
      Controlled By:  Deployment/web
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=web
                 pod-template-hash=77d476cb6
        Containers:
         app:
          Image:      registry.example.com/shop/web:5.2.0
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
        Normal  SuccessfulCreate  111s  replicaset-controller  Created pod: web-77d476cb6-k8kzk
        Normal  SuccessfulCreate  110s  replicaset-controller  Created pod: web-77d476cb6-z8vmp
        Normal  SuccessfulDelete  17s   replicaset-controller  Deleted pod: web-77d476cb6-k8kzk
        Normal  SuccessfulDelete  15s   replicaset-controller  Deleted pod: web-77d476cb6-z8vmp
  - command: kubectl get service cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2027-01-01T03:00:15Z"
        name: cart
        namespace: shop
        resourceVersion: "1341"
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
          targetPort: 8081
        selector:
          app: cart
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
      Endpoints:                10.244.1.36:8080,10.244.1.37:8080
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
        resourceVersion: "1343"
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
        - port: 8081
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
        resourceVersion: "1412"
        uid: d9705832-e229-4209-80e0-075d2d6b987b
      subsets:
      - addresses:
        - ip: 10.244.1.36
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-555cc55f6b-5gwct
            namespace: shop
            uid: abfb5829-ee6a-4528-9f9d-1836fd08df0f
        - ip: 10.244.1.37
          nodeName: node-2
          targetRef:
            kind: Pod
            name: web-555cc55f6b-rqltg
            namespace: shop
            uid: 093fa258-80d8-4a47-9ab3-08cb8f5c9470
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
        Addresses:          10.244.1.36,10.244.1.37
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
                          /   web:80 (10.244.1.36:8080,10.244.1.37:8080)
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
      Non-terminated Pods:          (3 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        cart-6c4b67cff4-7c6zk        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     7m2s
        shop                        payments-54c9764458-5zw22    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     7m25s
        shop                        web-555cc55f6b-5gwct         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     19s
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
        shop                        cart-6c4b67cff4-7mxhj        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     7m2s
        shop                        payments-54c9764458-jc6pg    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     7m25s
        shop                        web-555cc55f6b-rqltg         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     18s
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                2300m (57%)  0 (0%)
        memory             768Mi (9%)   1536Mi (18%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl rollout history deployment/web -n shop
    output: |-
      deployment.apps/web
      REVISION  CHANGE-CAUSE
      1         release 5.1.0
      2         release 5.1.1
      3         release 5.2.0
      4         release 5.2.0
  - command: kubectl rollout history deployment/web -n shop --revision=4
    output: |-
      deployment.apps/web with revision #4
      Pod Template:
        Labels:       app=web
              pod-template-hash=555cc55f6b
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:07:11Z
              kubernetes.io/change-cause: release 5.2.0
        Containers:
         app:
          Image:      registry.example.com/shop/web:5.2.0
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
  - command: kubectl logs cart-6c4b67cff4-7c6zk -n shop
    output: |-
      2027-01-01T03:07:25Z INFO starting cart 2.8.0
      2027-01-01T03:07:26Z INFO listening on :8080
      2027-01-01T03:07:27Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:28Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:29Z INFO GET /healthz 200 1ms
  - command: kubectl logs cart-6c4b67cff4-7mxhj -n shop
    output: |-
      2027-01-01T03:07:25Z INFO starting cart 2.8.0
      2027-01-01T03:07:26Z INFO listening on :8080
      2027-01-01T03:07:27Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:28Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:29Z INFO GET /healthz 200 1ms
  - command: kubectl logs payments-54c9764458-5zw22 -n shop
    output: |-
      2027-01-01T03:07:21Z INFO starting payments 1.14.2
      2027-01-01T03:07:22Z INFO loading the fraud rules into memory
      2027-01-01T03:07:23Z INFO listening on :8080
      2027-01-01T03:07:24Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:25Z INFO POST /payments 200 18ms
      2027-01-01T03:07:26Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:27Z INFO POST /payments 200 18ms
      2027-01-01T03:07:28Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:29Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-jc6pg -n shop
    output: |-
      2027-01-01T03:07:21Z INFO starting payments 1.14.2
      2027-01-01T03:07:22Z INFO loading the fraud rules into memory
      2027-01-01T03:07:23Z INFO listening on :8080
      2027-01-01T03:07:24Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:25Z INFO POST /payments 200 18ms
      2027-01-01T03:07:26Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:27Z INFO POST /payments 200 18ms
      2027-01-01T03:07:28Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:29Z INFO POST /payments 200 18ms
  - command: kubectl logs web-555cc55f6b-5gwct -n shop
    output: |-
      2027-01-01T03:07:19Z INFO starting web 5.2.0
      2027-01-01T03:07:20Z INFO listening on :8080
      2027-01-01T03:07:21Z INFO GET / 200 12ms
      2027-01-01T03:07:22Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:07:23Z INFO GET /checkout 200 41ms
      2027-01-01T03:07:24Z INFO GET / 200 12ms
      2027-01-01T03:07:25Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:07:26Z INFO GET /checkout 200 41ms
      2027-01-01T03:07:27Z INFO GET / 200 12ms
      2027-01-01T03:07:28Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:07:29Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-555cc55f6b-5gwct -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-555cc55f6b-5gwct" not found'
  - command: kubectl logs web-555cc55f6b-rqltg -n shop
    output: |-
      2027-01-01T03:07:19Z INFO starting web 5.2.0
      2027-01-01T03:07:20Z INFO listening on :8080
      2027-01-01T03:07:21Z INFO GET / 200 12ms
      2027-01-01T03:07:22Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:07:23Z INFO GET /checkout 200 41ms
      2027-01-01T03:07:24Z INFO GET / 200 12ms
      2027-01-01T03:07:25Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:07:26Z INFO GET /checkout 200 41ms
      2027-01-01T03:07:27Z INFO GET / 200 12ms
      2027-01-01T03:07:28Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:07:29Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-555cc55f6b-rqltg -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-555cc55f6b-rqltg" not found'
- name: after-restart-web-and-correct-port
  based_on: after-restart-web
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          7m13s
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          7m13s
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          7m36s
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          7m36s
      shop        pod/web-555cc55f6b-5gwct        1/1     Running   0          30s
      shop        pod/web-555cc55f6b-rqltg        1/1     Running   0          29s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           7m26s
      shop        deployment.apps/payments   2/2     2            2           7m44s
      shop        deployment.apps/web        2/2     2            2           7m3s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       7m26s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       7m13s
      shop        replicaset.apps/payments-54c9764458   2         2         2       7m36s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       7m44s
      shop        replicaset.apps/web-555cc55f6b        2         2         2       30s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       7m3s
      shop        replicaset.apps/web-6dd9c79496        0         0         0       6m56s
      shop        replicaset.apps/web-77d476cb6         0         0         0       2m3s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   7m57s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    7m26s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    7m44s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    7m3s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     7m25s
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     7m44s
      shop        endpoints/web        10.244.1.36:8080,10.244.1.37:8080   7m3s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9     7m25s
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     7m44s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.36,10.244.1.37   7m3s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      7m46s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   7m47s   v1.34.3
                  node/node-1      Ready    <none>          7m47s   v1.34.3
                  node/node-2      Ready    <none>          7m47s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          7m13s   10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          7m13s   10.244.1.9    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          7m36s   10.244.1.4    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          7m36s   10.244.1.5    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-555cc55f6b-5gwct        1/1     Running   0          30s     10.244.1.36   node-1   <none>           <none>            app=web,pod-template-hash=555cc55f6b
      shop        pod/web-555cc55f6b-rqltg        1/1     Running   0          29s     10.244.1.37   node-2   <none>           <none>            app=web,pod-template-hash=555cc55f6b

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           7m26s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           7m44s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           7m3s    app          registry.example.com/shop/web:5.2.0         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       7m27s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       7m14s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       7m37s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       7m45s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-555cc55f6b        2         2         2       31s     app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=555cc55f6b        app=web,pod-template-hash=555cc55f6b
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       7m4s    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        0         0         0       6m57s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496
      shop        replicaset.apps/web-77d476cb6         0         0         0       2m4s    app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=77d476cb6         app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   7m58s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    7m27s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    7m45s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    7m4s    app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.8:8080,10.244.1.9:8080     7m26s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     7m45s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.36:8080,10.244.1.37:8080   7m4s    endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.8,10.244.1.9     7m26s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     7m45s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.36,10.244.1.37   7m4s    endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      7m47s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   7m48s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          7m48s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          7m48s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get service cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2027-01-01T03:00:15Z"
        name: cart
        namespace: shop
        resourceVersion: "1421"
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
        resourceVersion: "1423"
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
  - command: kubectl logs cart-6c4b67cff4-7c6zk -n shop
    output: |-
      2027-01-01T03:07:37Z INFO starting cart 2.8.0
      2027-01-01T03:07:38Z INFO listening on :8080
      2027-01-01T03:07:39Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:40Z INFO POST /cart 200 18ms
      2027-01-01T03:07:41Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:42Z INFO POST /cart 200 18ms
      2027-01-01T03:07:43Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:44Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-7mxhj -n shop
    output: |-
      2027-01-01T03:07:37Z INFO starting cart 2.8.0
      2027-01-01T03:07:38Z INFO listening on :8080
      2027-01-01T03:07:39Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:40Z INFO POST /cart 200 18ms
      2027-01-01T03:07:41Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:42Z INFO POST /cart 200 18ms
      2027-01-01T03:07:43Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:44Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-5zw22 -n shop
    output: |-
      2027-01-01T03:07:36Z INFO starting payments 1.14.2
      2027-01-01T03:07:37Z INFO loading the fraud rules into memory
      2027-01-01T03:07:38Z INFO listening on :8080
      2027-01-01T03:07:39Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:40Z INFO POST /payments 200 18ms
      2027-01-01T03:07:41Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:42Z INFO POST /payments 200 18ms
      2027-01-01T03:07:43Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:44Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-jc6pg -n shop
    output: |-
      2027-01-01T03:07:36Z INFO starting payments 1.14.2
      2027-01-01T03:07:37Z INFO loading the fraud rules into memory
      2027-01-01T03:07:38Z INFO listening on :8080
      2027-01-01T03:07:39Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:40Z INFO POST /payments 200 18ms
      2027-01-01T03:07:41Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:42Z INFO POST /payments 200 18ms
      2027-01-01T03:07:43Z INFO GET /healthz 200 1ms
      2027-01-01T03:07:44Z INFO POST /payments 200 18ms
  - command: kubectl logs web-555cc55f6b-5gwct -n shop
    output: |-
      2027-01-01T03:07:34Z INFO starting web 5.2.0
      2027-01-01T03:07:35Z INFO listening on :8080
      2027-01-01T03:07:36Z INFO GET / 200 12ms
      2027-01-01T03:07:37Z INFO GET /cart 200 41ms
      2027-01-01T03:07:38Z INFO GET /checkout 200 41ms
      2027-01-01T03:07:39Z INFO GET / 200 12ms
      2027-01-01T03:07:40Z INFO GET /cart 200 41ms
      2027-01-01T03:07:41Z INFO GET /checkout 200 41ms
      2027-01-01T03:07:42Z INFO GET / 200 12ms
      2027-01-01T03:07:43Z INFO GET /cart 200 41ms
      2027-01-01T03:07:44Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-555cc55f6b-rqltg -n shop
    output: |-
      2027-01-01T03:07:34Z INFO starting web 5.2.0
      2027-01-01T03:07:35Z INFO listening on :8080
      2027-01-01T03:07:36Z INFO GET / 200 12ms
      2027-01-01T03:07:37Z INFO GET /cart 200 41ms
      2027-01-01T03:07:38Z INFO GET /checkout 200 41ms
      2027-01-01T03:07:39Z INFO GET / 200 12ms
      2027-01-01T03:07:40Z INFO GET /cart 200 41ms
      2027-01-01T03:07:41Z INFO GET /checkout 200 41ms
      2027-01-01T03:07:42Z INFO GET / 200 12ms
      2027-01-01T03:07:43Z INFO GET /cart 200 41ms
      2027-01-01T03:07:44Z INFO GET /checkout 200 41ms
- name: after-delete-service
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          7m39s
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          7m39s
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          8m2s
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          8m2s
      shop        pod/web-77d476cb6-k8kzk         1/1     Running   0          2m29s
      shop        pod/web-77d476cb6-z8vmp         1/1     Running   0          2m28s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           7m52s
      shop        deployment.apps/payments   2/2     2            2           8m10s
      shop        deployment.apps/web        2/2     2            2           7m29s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       7m52s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       7m39s
      shop        replicaset.apps/payments-54c9764458   2         2         2       8m2s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       8m10s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       7m29s
      shop        replicaset.apps/web-6dd9c79496        0         0         0       7m22s
      shop        replicaset.apps/web-77d476cb6         2         2         2       2m29s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   8m23s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    8m10s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    7m29s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     8m10s
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   7m29s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     8m10s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.30,10.244.1.31   7m29s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      8m13s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   8m14s   v1.34.3
                  node/node-1      Ready    <none>          8m14s   v1.34.3
                  node/node-2      Ready    <none>          8m14s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-7c6zk       1/1     Running   0          7m39s   10.244.1.8    node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-7mxhj       1/1     Running   0          7m39s   10.244.1.9    node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          8m2s    10.244.1.4    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          8m2s    10.244.1.5    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-77d476cb6-k8kzk         1/1     Running   0          2m29s   10.244.1.30   node-1   <none>           <none>            app=web,pod-template-hash=77d476cb6
      shop        pod/web-77d476cb6-z8vmp         1/1     Running   0          2m28s   10.244.1.31   node-2   <none>           <none>            app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           7m52s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           8m10s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           7m29s   app          registry.example.com/shop/web:5.2.0         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       7m52s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       7m39s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       8m2s    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       8m10s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       7m29s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        0         0         0       7m22s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496
      shop        replicaset.apps/web-77d476cb6         2         2         2       2m29s   app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=77d476cb6         app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   8m23s   <none>         component=apiserver,provider=kubernetes
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    8m10s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    7m29s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     8m10s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   7m29s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     8m10s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.30,10.244.1.31   7m29s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      8m13s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   8m14s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          8m14s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          8m14s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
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
        resourceVersion: "1345"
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
        resourceVersion: "1342"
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
  - command: kubectl get pod web-77d476cb6-k8kzk -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:05:38Z"
        generateName: web-77d476cb6-
        generation: 1
        labels:
          app: web
          pod-template-hash: 77d476cb6
        name: web-77d476cb6-k8kzk
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-77d476cb6
          uid: 409859e5-268a-4315-98fe-4634ea694049
        resourceVersion: "1440"
        uid: 423e4260-49e1-4263-959b-02b53bac3cd7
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
          image: registry.example.com/shop/web:5.2.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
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
            name: kube-api-access-4j72b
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
        - name: kube-api-access-4j72b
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
          lastTransitionTime: "2027-01-01T03:05:38Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/web:5.2.0
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:05:38Z"
        phase: Running
        podIP: 10.244.1.30
        podIPs:
        - ip: 10.244.1.30
        qosClass: Burstable
        startTime: "2027-01-01T03:05:38Z"
  - command: kubectl get pod web-77d476cb6-z8vmp -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:05:39Z"
        generateName: web-77d476cb6-
        generation: 1
        labels:
          app: web
          pod-template-hash: 77d476cb6
        name: web-77d476cb6-z8vmp
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-77d476cb6
          uid: 409859e5-268a-4315-98fe-4634ea694049
        resourceVersion: "1445"
        uid: ace52112-b208-4f3c-9eca-1e04ec62793b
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
          image: registry.example.com/shop/web:5.2.0
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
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
            name: kube-api-access-bfs9c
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
        - name: kube-api-access-bfs9c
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
          lastTransitionTime: "2027-01-01T03:05:39Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/web:5.2.0
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:05:39Z"
        phase: Running
        podIP: 10.244.1.31
        podIPs:
        - ip: 10.244.1.31
        qosClass: Burstable
        startTime: "2027-01-01T03:05:39Z"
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
        resourceVersion: "1340"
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
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 5.2.0
        creationTimestamp: "2027-01-01T03:00:38Z"
        generation: 5
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1438"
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
              image: registry.example.com/shop/web:5.2.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
          lastUpdateTime: "2027-01-01T03:05:40Z"
          message: ReplicaSet "web-77d476cb6" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 5
        readyReplicas: 2
        replicas: 2
        updatedReplicas: 2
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
        resourceVersion: "1344"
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
          uid: 22d59f8c-5f0d-4b53-b954-817bbf61ba08
        resourceVersion: "1259"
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
        observedGeneration: 4
        replicas: 0
  - command: kubectl get replicaset web-77d476cb6 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "3"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 5.2.0
        creationTimestamp: "2027-01-01T03:05:38Z"
        generation: 2
        labels:
          app: web
          pod-template-hash: 77d476cb6
        name: web-77d476cb6
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: web
          uid: 22d59f8c-5f0d-4b53-b954-817bbf61ba08
        resourceVersion: "1442"
        uid: 409859e5-268a-4315-98fe-4634ea694049
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: web
            pod-template-hash: 77d476cb6
        template:
          metadata:
            labels:
              app: web
              pod-template-hash: 77d476cb6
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
              image: registry.example.com/shop/web:5.2.0
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
        resourceVersion: "1439"
        uid: d9705832-e229-4209-80e0-075d2d6b987b
      subsets:
      - addresses:
        - ip: 10.244.1.30
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-77d476cb6-k8kzk
            namespace: shop
            uid: 423e4260-49e1-4263-959b-02b53bac3cd7
        - ip: 10.244.1.31
          nodeName: node-2
          targetRef:
            kind: Pod
            name: web-77d476cb6-z8vmp
            namespace: shop
            uid: ace52112-b208-4f3c-9eca-1e04ec62793b
        ports:
        - port: 8080
          protocol: TCP
  - command: kubectl logs cart-6c4b67cff4-7c6zk -n shop
    output: |-
      2027-01-01T03:08:08Z INFO starting cart 2.8.0
      2027-01-01T03:08:09Z INFO listening on :8080
      2027-01-01T03:08:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:08:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:08:12Z INFO GET /healthz 200 1ms
  - command: kubectl logs cart-6c4b67cff4-7mxhj -n shop
    output: |-
      2027-01-01T03:08:08Z INFO starting cart 2.8.0
      2027-01-01T03:08:09Z INFO listening on :8080
      2027-01-01T03:08:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:08:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:08:12Z INFO GET /healthz 200 1ms
  - command: kubectl logs payments-54c9764458-5zw22 -n shop
    output: |-
      2027-01-01T03:08:04Z INFO starting payments 1.14.2
      2027-01-01T03:08:05Z INFO loading the fraud rules into memory
      2027-01-01T03:08:06Z INFO listening on :8080
      2027-01-01T03:08:07Z INFO GET /healthz 200 1ms
      2027-01-01T03:08:08Z INFO POST /payments 200 18ms
      2027-01-01T03:08:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:08:10Z INFO POST /payments 200 18ms
      2027-01-01T03:08:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:08:12Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-jc6pg -n shop
    output: |-
      2027-01-01T03:08:04Z INFO starting payments 1.14.2
      2027-01-01T03:08:05Z INFO loading the fraud rules into memory
      2027-01-01T03:08:06Z INFO listening on :8080
      2027-01-01T03:08:07Z INFO GET /healthz 200 1ms
      2027-01-01T03:08:08Z INFO POST /payments 200 18ms
      2027-01-01T03:08:09Z INFO GET /healthz 200 1ms
      2027-01-01T03:08:10Z INFO POST /payments 200 18ms
      2027-01-01T03:08:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:08:12Z INFO POST /payments 200 18ms
  - command: kubectl logs web-77d476cb6-k8kzk -n shop
    output: |-
      2027-01-01T03:08:02Z INFO starting web 5.2.0
      2027-01-01T03:08:03Z INFO listening on :8080
      2027-01-01T03:08:04Z INFO GET / 200 12ms
      2027-01-01T03:08:05Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:08:06Z INFO GET /checkout 200 41ms
      2027-01-01T03:08:07Z INFO GET / 200 12ms
      2027-01-01T03:08:08Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:08:09Z INFO GET /checkout 200 41ms
      2027-01-01T03:08:10Z INFO GET / 200 12ms
      2027-01-01T03:08:11Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:08:12Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-77d476cb6-z8vmp -n shop
    output: |-
      2027-01-01T03:08:02Z INFO starting web 5.2.0
      2027-01-01T03:08:03Z INFO listening on :8080
      2027-01-01T03:08:04Z INFO GET / 200 12ms
      2027-01-01T03:08:05Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:08:06Z INFO GET /checkout 200 41ms
      2027-01-01T03:08:07Z INFO GET / 200 12ms
      2027-01-01T03:08:08Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:08:09Z INFO GET /checkout 200 41ms
      2027-01-01T03:08:10Z INFO GET / 200 12ms
      2027-01-01T03:08:11Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:08:12Z INFO GET /checkout 200 41ms
