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
      shop        pod/cart-6c4b67cff4-8dflz       1/1     Running   0          4d7h
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-dqrql   1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-v9c4w   1/1     Running   0          4d7h
      shop        pod/web-77d476cb6-sdxgh         1/1     Running   0          6m28s
      shop        pod/web-77d476cb6-x7dq5         1/1     Running   0          6m23s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        0         0         0       4d7h
      shop        replicaset.apps/web-77d476cb6         2         2         2       6m28s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.10:8081,10.244.1.11:8081   27d
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8081    10.244.1.10,10.244.1.11   27d
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.8,10.244.1.9     27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.30,10.244.1.31   27d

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
      shop        pod/cart-6c4b67cff4-8dflz       1/1     Running   0          4d7h    10.244.1.10   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d7h    10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-dqrql   1/1     Running   0          4d7h    10.244.1.8    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-v9c4w   1/1     Running   0          4d7h    10.244.1.9    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-77d476cb6-sdxgh         1/1     Running   0          6m29s   10.244.1.30   node-2   <none>           <none>            app=web,pod-template-hash=77d476cb6
      shop        pod/web-77d476cb6-x7dq5         1/1     Running   0          6m24s   10.244.1.31   node-1   <none>           <none>            app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.2.0         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        0         0         0       4d7h    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496
      shop        replicaset.apps/web-77d476cb6         2         2         2       6m29s   app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=77d476cb6         app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.10:8081,10.244.1.11:8081   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8081    10.244.1.10,10.244.1.11   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.8,10.244.1.9     27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.30,10.244.1.31   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE     REASON              OBJECT                      MESSAGE
      shop        6m26s       Normal   Scheduled           pod/web-77d476cb6-sdxgh     Successfully assigned shop/web-77d476cb6-sdxgh to node-2
      shop        6m21s       Normal   Scheduled           pod/web-77d476cb6-x7dq5     Successfully assigned shop/web-77d476cb6-x7dq5 to node-1
      shop        6m27s       Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-77d476cb6 from 0 to 1
      shop        6m26s       Normal   SuccessfulCreate    replicaset/web-77d476cb6    Created pod: web-77d476cb6-sdxgh
      shop        6m23s       Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-6dd9c79496 from 2 to 1
      shop        6m22s       Normal   SuccessfulDelete    replicaset/web-6dd9c79496   Deleted pod: web-6dd9c79496-f4jhs
      shop        6m22s       Normal   SuccessfulCreate    replicaset/web-77d476cb6    Created pod: web-77d476cb6-x7dq5
      shop        6m22s       Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-77d476cb6 from 1 to 2
      shop        6m19s       Normal   SuccessfulDelete    replicaset/web-6dd9c79496   Deleted pod: web-6dd9c79496-h4jr2
      shop        6m19s       Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-6dd9c79496 from 1 to 0
  - command: kubectl get pod cart-6c4b67cff4-8dflz -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2026-12-27T20:44:44Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-8dflz
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 16203768-44fe-4498-bc08-0311d6ca013d
        resourceVersion: "1459"
        uid: 3bdc0a82-a663-42ae-b870-18edaa84d6b6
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
            name: kube-api-access-5qphs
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
        - name: kube-api-access-5qphs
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
          lastTransitionTime: "2026-12-27T20:44:44Z"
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
              startedAt: "2026-12-27T20:44:47Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.10
        podIPs:
        - ip: 10.244.1.10
        qosClass: Burstable
        startTime: "2026-12-27T20:44:44Z"
  - command: kubectl describe pod cart-6c4b67cff4-8dflz -n shop
    output: |-
      Name:             cart-6c4b67cff4-8dflz
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Sun, 27 Dec 2026 20:44:44 +0000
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
            Started:      Sun, 27 Dec 2026 20:44:47 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-5qphs (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-5qphs:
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
        creationTimestamp: "2026-12-27T20:44:45Z"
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
        resourceVersion: "1460"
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
          lastTransitionTime: "2026-12-27T20:44:45Z"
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
              startedAt: "2026-12-27T20:44:47Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.11
        podIPs:
        - ip: 10.244.1.11
        qosClass: Burstable
        startTime: "2026-12-27T20:44:45Z"
  - command: kubectl describe pod cart-6c4b67cff4-zf58p -n shop
    output: |-
      Name:             cart-6c4b67cff4-zf58p
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Sun, 27 Dec 2026 20:44:45 +0000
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
            Started:      Sun, 27 Dec 2026 20:44:47 +0000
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
  - command: kubectl get pod payments-54c9764458-dqrql -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2026-12-27T20:44:34Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-dqrql
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 25f2bc6e-8c5c-4f1c-91a5-b11f59660f00
        resourceVersion: "1461"
        uid: 5287eb73-34db-462c-9a00-517a2e7c2f74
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
            name: kube-api-access-dbgx2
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
        - name: kube-api-access-dbgx2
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
          lastTransitionTime: "2026-12-27T20:44:34Z"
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
              startedAt: "2026-12-27T20:44:35Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.8
        podIPs:
        - ip: 10.244.1.8
        qosClass: Burstable
        startTime: "2026-12-27T20:44:34Z"
  - command: kubectl describe pod payments-54c9764458-dqrql -n shop
    output: |-
      Name:             payments-54c9764458-dqrql
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Sun, 27 Dec 2026 20:44:34 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.8
      IPs:
        IP:           10.244.1.8
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Sun, 27 Dec 2026 20:44:35 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-dbgx2 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-dbgx2:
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
  - command: kubectl get pod payments-54c9764458-v9c4w -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2026-12-27T20:44:34Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-v9c4w
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 25f2bc6e-8c5c-4f1c-91a5-b11f59660f00
        resourceVersion: "1462"
        uid: 0c0abdf7-0677-45c8-8116-7378b7e337d0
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
            name: kube-api-access-hsdrb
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
        - name: kube-api-access-hsdrb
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
          lastTransitionTime: "2026-12-27T20:44:34Z"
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
              startedAt: "2026-12-27T20:44:35Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.9
        podIPs:
        - ip: 10.244.1.9
        qosClass: Burstable
        startTime: "2026-12-27T20:44:34Z"
  - command: kubectl describe pod payments-54c9764458-v9c4w -n shop
    output: |-
      Name:             payments-54c9764458-v9c4w
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Sun, 27 Dec 2026 20:44:34 +0000
      Labels:           app=payments
                        pod-template-hash=54c9764458
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.9
      IPs:
        IP:           10.244.1.9
      Controlled By:  ReplicaSet/payments-54c9764458
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/payments:1.14.2
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Sun, 27 Dec 2026 20:44:35 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-hsdrb (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-hsdrb:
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
  - command: kubectl get pod web-77d476cb6-sdxgh -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:50:55Z"
        generateName: web-77d476cb6-
        generation: 1
        labels:
          app: web
          pod-template-hash: 77d476cb6
        name: web-77d476cb6-sdxgh
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-77d476cb6
          uid: 6baaf9ca-1004-4f25-93b8-cf14dff1edb1
        resourceVersion: "1463"
        uid: cd0d2aef-dfb3-43a5-a477-1179f38117a5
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
            name: kube-api-access-qkh6b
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
        - name: kube-api-access-qkh6b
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
          lastTransitionTime: "2027-01-01T03:50:56Z"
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
              startedAt: "2027-01-01T03:50:58Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.30
        podIPs:
        - ip: 10.244.1.30
        qosClass: Burstable
        startTime: "2027-01-01T03:50:55Z"
  - command: kubectl describe pod web-77d476cb6-sdxgh -n shop
    output: |-
      Name:             web-77d476cb6-sdxgh
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:50:55 +0000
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
            Started:      Fri, 01 Jan 2027 03:50:58 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-qkh6b (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-qkh6b:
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
        Normal  Scheduled  6m30s  default-scheduler  Successfully assigned shop/web-77d476cb6-sdxgh to node-2
  - command: kubectl get pod web-77d476cb6-x7dq5 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:51:00Z"
        generateName: web-77d476cb6-
        generation: 1
        labels:
          app: web
          pod-template-hash: 77d476cb6
        name: web-77d476cb6-x7dq5
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-77d476cb6
          uid: 6baaf9ca-1004-4f25-93b8-cf14dff1edb1
        resourceVersion: "1464"
        uid: f8af2d3d-92b2-4152-a19f-3420e4445a09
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
            name: kube-api-access-k6tm8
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
        - name: kube-api-access-k6tm8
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
          lastTransitionTime: "2027-01-01T03:51:01Z"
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
              startedAt: "2027-01-01T03:51:02Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.31
        podIPs:
        - ip: 10.244.1.31
        qosClass: Burstable
        startTime: "2027-01-01T03:51:00Z"
  - command: kubectl describe pod web-77d476cb6-x7dq5 -n shop
    output: |-
      Name:             web-77d476cb6-x7dq5
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:51:00 +0000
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
            Started:      Fri, 01 Jan 2027 03:51:02 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-k6tm8 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-k6tm8:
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
        Normal  Scheduled  6m25s  default-scheduler  Successfully assigned shop/web-77d476cb6-x7dq5 to node-1
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 2.8.0
        creationTimestamp: "2026-12-04T20:44:16Z"
        generation: 3
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1465"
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
        - lastTransitionTime: "2026-12-27T20:44:48Z"
          lastUpdateTime: "2026-12-27T20:44:48Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:16Z"
          lastUpdateTime: "2026-12-27T20:44:48Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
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
        creationTimestamp: "2026-12-04T20:44:15Z"
        generation: 3
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1466"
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
        - lastTransitionTime: "2026-12-27T20:44:35Z"
          lastUpdateTime: "2026-12-27T20:44:35Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:16Z"
          lastUpdateTime: "2026-12-27T20:44:35Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:15 +0000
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
        creationTimestamp: "2026-12-04T20:44:16Z"
        generation: 5
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1467"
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
        - lastTransitionTime: "2026-12-04T20:44:21Z"
          lastUpdateTime: "2026-12-04T20:44:21Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:17Z"
          lastUpdateTime: "2027-01-01T03:51:04Z"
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
      CreationTimestamp:      Fri, 04 Dec 2026 20:44:16 +0000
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
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  6m32s  deployment-controller  Scaled up replica set web-77d476cb6 from 0 to 1
        Normal  ScalingReplicaSet  6m28s  deployment-controller  Scaled down replica set web-6dd9c79496 from 2 to 1
        Normal  ScalingReplicaSet  6m27s  deployment-controller  Scaled up replica set web-77d476cb6 from 1 to 2
        Normal  ScalingReplicaSet  6m24s  deployment-controller  Scaled down replica set web-6dd9c79496 from 1 to 0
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
        creationTimestamp: "2026-12-04T20:44:16Z"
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
        resourceVersion: "1468"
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
        creationTimestamp: "2026-12-27T20:44:44Z"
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
        resourceVersion: "1469"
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
        creationTimestamp: "2026-12-27T20:44:34Z"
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
          uid: ebf1a52c-6b99-42fe-bb87-ac65c8ea2295
        resourceVersion: "1470"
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
        creationTimestamp: "2026-12-04T20:44:16Z"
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
        resourceVersion: "1471"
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
        creationTimestamp: "2026-12-04T20:44:17Z"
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
        resourceVersion: "1472"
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
        creationTimestamp: "2026-12-27T20:45:00Z"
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
          uid: 2bbfda21-e017-400f-9e32-9d85ac338e8e
        resourceVersion: "1473"
        uid: 76c2b49d-1a6f-4cf6-bde2-148fe1731ded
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulDelete  6m28s  replicaset-controller  Deleted pod: web-6dd9c79496-f4jhs
        Normal  SuccessfulDelete  6m25s  replicaset-controller  Deleted pod: web-6dd9c79496-h4jr2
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
        creationTimestamp: "2027-01-01T03:50:55Z"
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
          uid: 2bbfda21-e017-400f-9e32-9d85ac338e8e
        resourceVersion: "1474"
        uid: 6baaf9ca-1004-4f25-93b8-cf14dff1edb1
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulCreate  6m32s  replicaset-controller  Created pod: web-77d476cb6-sdxgh
        Normal  SuccessfulCreate  6m28s  replicaset-controller  Created pod: web-77d476cb6-x7dq5
  - command: kubectl get service cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2026-12-04T20:44:16Z"
        name: cart
        namespace: shop
        resourceVersion: "1479"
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
      Endpoints:                10.244.1.10:8081,10.244.1.11:8081
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get service payments -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2026-12-04T20:44:16Z"
        name: payments
        namespace: shop
        resourceVersion: "1480"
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
      Endpoints:                10.244.1.8:8080,10.244.1.9:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get service web -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2026-12-04T20:44:17Z"
        name: web
        namespace: shop
        resourceVersion: "1481"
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
      Endpoints:                10.244.1.30:8080,10.244.1.31:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T20:44:17Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: cart
        namespace: shop
        resourceVersion: "1475"
        uid: 4a372219-4252-4dbd-b992-a10e370f977d
      subsets:
      - addresses:
        - ip: 10.244.1.10
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-8dflz
            namespace: shop
            uid: 3bdc0a82-a663-42ae-b870-18edaa84d6b6
        - ip: 10.244.1.11
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-zf58p
            namespace: shop
            uid: 02c40f77-5eb8-4a42-a700-b8c2f416960b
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
        Addresses:          10.244.1.10,10.244.1.11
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
        creationTimestamp: "2026-12-04T20:44:16Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: payments
        namespace: shop
        resourceVersion: "1476"
        uid: a25138ae-dda4-4922-8f90-f925e5914651
      subsets:
      - addresses:
        - ip: 10.244.1.8
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-54c9764458-dqrql
            namespace: shop
            uid: 5287eb73-34db-462c-9a00-517a2e7c2f74
        - ip: 10.244.1.9
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-v9c4w
            namespace: shop
            uid: 0c0abdf7-0677-45c8-8116-7378b7e337d0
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
        Addresses:          10.244.1.8,10.244.1.9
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
        creationTimestamp: "2026-12-04T20:44:17Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: web
        namespace: shop
        resourceVersion: "1477"
        uid: 7cdf1d68-2d24-4a90-bc92-4d40eea61d3d
      subsets:
      - addresses:
        - ip: 10.244.1.30
          nodeName: node-2
          targetRef:
            kind: Pod
            name: web-77d476cb6-sdxgh
            namespace: shop
            uid: cd0d2aef-dfb3-43a5-a477-1179f38117a5
        - ip: 10.244.1.31
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-77d476cb6-x7dq5
            namespace: shop
            uid: f8af2d3d-92b2-4152-a19f-3420e4445a09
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
        creationTimestamp: "2026-12-04T15:38:42Z"
        generation: 1
        name: shop
        namespace: shop
        resourceVersion: "1510"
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
        creationTimestamp: "2026-12-04T15:38:42Z"
        name: shop-settings
        namespace: shop
        resourceVersion: "1504"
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
        creationTimestamp: "2026-12-04T20:44:08Z"
        labels:
          kubernetes.io/hostname: control-1
          kubernetes.io/os: linux
          node-role.kubernetes.io/control-plane: ""
        name: control-1
        resourceVersion: "1511"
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
        - lastHeartbeatTime: "2027-01-01T03:56:53Z"
          lastTransitionTime: "2026-12-04T20:44:08Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:56:53Z"
          lastTransitionTime: "2026-12-04T20:44:08Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:56:53Z"
          lastTransitionTime: "2026-12-04T20:44:08Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:56:53Z"
          lastTransitionTime: "2026-12-04T20:44:08Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:08 +0000
      Taints:             node-role.kubernetes.io/control-plane:NoSchedule
      Unschedulable:      false
      Lease:
        HolderIdentity:  control-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:56:54 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:53 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:53 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:53 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:53 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletReady                 kubelet is posting ready status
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
        creationTimestamp: "2026-12-04T20:44:08Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-1
          kubernetes.io/os: linux
        name: node-1
        resourceVersion: "1514"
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
        - lastHeartbeatTime: "2027-01-01T03:56:54Z"
          lastTransitionTime: "2026-12-04T20:44:08Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:56:54Z"
          lastTransitionTime: "2026-12-04T20:44:08Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:56:54Z"
          lastTransitionTime: "2026-12-04T20:44:08Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:56:54Z"
          lastTransitionTime: "2026-12-04T20:44:08Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:08 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:56:54 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-6c4b67cff4-zf58p        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-54c9764458-v9c4w    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        web-77d476cb6-x7dq5          400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     6m30s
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
        creationTimestamp: "2026-12-04T20:44:08Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "1518"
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
        - lastHeartbeatTime: "2027-01-01T03:56:54Z"
          lastTransitionTime: "2026-12-04T20:44:08Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:56:54Z"
          lastTransitionTime: "2026-12-04T20:44:08Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:56:54Z"
          lastTransitionTime: "2026-12-04T20:44:08Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:56:54Z"
          lastTransitionTime: "2026-12-04T20:44:08Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:08 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:56:55 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-6c4b67cff4-8dflz        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-54c9764458-dqrql    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        web-77d476cb6-sdxgh          400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     6m35s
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
  - command: kubectl logs cart-6c4b67cff4-8dflz -n shop
    output: |-
      2026-12-27T20:44:47Z INFO starting cart 2.8.0
      2026-12-27T20:44:47Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
  - command: kubectl logs cart-6c4b67cff4-8dflz -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-8dflz" not found'
  - command: kubectl logs cart-6c4b67cff4-zf58p -n shop
    output: |-
      2026-12-27T20:44:47Z INFO starting cart 2.8.0
      2026-12-27T20:44:47Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
  - command: kubectl logs cart-6c4b67cff4-zf58p -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-zf58p" not found'
  - command: kubectl logs payments-54c9764458-dqrql -n shop
    output: |-
      2026-12-27T20:44:35Z INFO starting payments 1.14.2
      2026-12-27T20:44:35Z INFO loading the fraud rules into memory
      2026-12-27T20:44:35Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-dqrql -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-dqrql" not
      found'
  - command: kubectl logs payments-54c9764458-v9c4w -n shop
    output: |-
      2026-12-27T20:44:35Z INFO starting payments 1.14.2
      2026-12-27T20:44:35Z INFO loading the fraud rules into memory
      2026-12-27T20:44:35Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-v9c4w -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-v9c4w" not
      found'
  - command: kubectl logs web-77d476cb6-sdxgh -n shop
    output: |-
      2027-01-01T03:50:58Z INFO starting web 5.2.0
      2027-01-01T03:50:58Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET / 200 12ms
      2027-01-01T03:56:51Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:51Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:11Z INFO GET / 200 12ms
      2027-01-01T03:57:11Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:11Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:31Z INFO GET / 200 12ms
      2027-01-01T03:57:31Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:31Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-77d476cb6-sdxgh -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-77d476cb6-sdxgh" not found'
  - command: kubectl logs web-77d476cb6-x7dq5 -n shop
    output: |-
      2027-01-01T03:51:02Z INFO starting web 5.2.0
      2027-01-01T03:51:02Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET / 200 12ms
      2027-01-01T03:56:51Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:51Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:11Z INFO GET / 200 12ms
      2027-01-01T03:57:11Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:11Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:31Z INFO GET / 200 12ms
      2027-01-01T03:57:31Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:31Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-77d476cb6-x7dq5 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-77d476cb6-x7dq5" not found'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://payments:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://cart:80/healthz
    output: 'curl: (7) Failed to connect to cart port 80: Connection refused'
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
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.8:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.8 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.8:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.8:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.8 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.9:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.9 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.9:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.9:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.9 port 8081: Connection refused'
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
- name: after-correct-port
  based_on: opening
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-8dflz       1/1     Running   0          4d7h
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-dqrql   1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-v9c4w   1/1     Running   0          4d7h
      shop        pod/web-77d476cb6-sdxgh         1/1     Running   0          6m53s
      shop        pod/web-77d476cb6-x7dq5         1/1     Running   0          6m48s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        0         0         0       4d7h
      shop        replicaset.apps/web-77d476cb6         2         2         2       6m54s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.11,10.244.1.10   27d
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.8,10.244.1.9     27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.30,10.244.1.31   27d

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
      shop        pod/cart-6c4b67cff4-8dflz       1/1     Running   0          4d7h    10.244.1.10   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d7h    10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-dqrql   1/1     Running   0          4d7h    10.244.1.8    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-v9c4w   1/1     Running   0          4d7h    10.244.1.9    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-77d476cb6-sdxgh         1/1     Running   0          6m53s   10.244.1.30   node-2   <none>           <none>            app=web,pod-template-hash=77d476cb6
      shop        pod/web-77d476cb6-x7dq5         1/1     Running   0          6m48s   10.244.1.31   node-1   <none>           <none>            app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.2.0         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        0         0         0       4d7h    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496
      shop        replicaset.apps/web-77d476cb6         2         2         2       6m53s   app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=77d476cb6         app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.11,10.244.1.10   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.8,10.244.1.9     27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.30,10.244.1.31   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get service cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2026-12-04T20:44:16Z"
        name: cart
        namespace: shop
        resourceVersion: "1524"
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
      Endpoints:                10.244.1.11:8080,10.244.1.10:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T20:44:17Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: cart
        namespace: shop
        resourceVersion: "1526"
        uid: 4a372219-4252-4dbd-b992-a10e370f977d
      subsets:
      - addresses:
        - ip: 10.244.1.10
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-8dflz
            namespace: shop
            uid: 3bdc0a82-a663-42ae-b870-18edaa84d6b6
        - ip: 10.244.1.11
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-zf58p
            namespace: shop
            uid: 02c40f77-5eb8-4a42-a700-b8c2f416960b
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
  - command: kubectl logs cart-6c4b67cff4-8dflz -n shop
    output: |-
      2026-12-27T20:44:47Z INFO starting cart 2.8.0
      2026-12-27T20:44:47Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:58:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:58:04Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-zf58p -n shop
    output: |-
      2026-12-27T20:44:47Z INFO starting cart 2.8.0
      2026-12-27T20:44:47Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:58:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:58:04Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-dqrql -n shop
    output: |-
      2026-12-27T20:44:35Z INFO starting payments 1.14.2
      2026-12-27T20:44:35Z INFO loading the fraud rules into memory
      2026-12-27T20:44:35Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO POST /payments 200 18ms
      2027-01-01T03:58:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:58:04Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-v9c4w -n shop
    output: |-
      2026-12-27T20:44:35Z INFO starting payments 1.14.2
      2026-12-27T20:44:35Z INFO loading the fraud rules into memory
      2026-12-27T20:44:35Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO POST /payments 200 18ms
      2027-01-01T03:58:04Z INFO GET /healthz 200 1ms
      2027-01-01T03:58:04Z INFO POST /payments 200 18ms
  - command: kubectl logs web-77d476cb6-sdxgh -n shop
    output: |-
      2027-01-01T03:50:58Z INFO starting web 5.2.0
      2027-01-01T03:50:58Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET / 200 12ms
      2027-01-01T03:56:51Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:51Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:11Z INFO GET / 200 12ms
      2027-01-01T03:57:11Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:11Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:31Z INFO GET / 200 12ms
      2027-01-01T03:57:31Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:31Z INFO GET /checkout 200 41ms
      2027-01-01T03:58:04Z INFO GET / 200 12ms
      2027-01-01T03:58:04Z INFO GET /cart 200 41ms
      2027-01-01T03:58:04Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-77d476cb6-x7dq5 -n shop
    output: |-
      2027-01-01T03:51:02Z INFO starting web 5.2.0
      2027-01-01T03:51:02Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET / 200 12ms
      2027-01-01T03:56:51Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:51Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:11Z INFO GET / 200 12ms
      2027-01-01T03:57:11Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:11Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:31Z INFO GET / 200 12ms
      2027-01-01T03:57:31Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:31Z INFO GET /checkout 200 41ms
      2027-01-01T03:58:04Z INFO GET / 200 12ms
      2027-01-01T03:58:04Z INFO GET /cart 200 41ms
      2027-01-01T03:58:04Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://cart:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
- name: after-roll-back-web
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-8dflz       1/1     Running   0          4d7h
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-dqrql   1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-v9c4w   1/1     Running   0          4d7h
      shop        pod/web-6dd9c79496-dc2b5        1/1     Running   0          25s
      shop        pod/web-6dd9c79496-zfn52        1/1     Running   0          29s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h
      shop        replicaset.apps/web-77d476cb6         0         0         0       8m7s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.10:8081,10.244.1.11:8081   27d
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d
      shop        endpoints/web        10.244.1.32:8080,10.244.1.33:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8081    10.244.1.10,10.244.1.11   27d
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.8,10.244.1.9     27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.32,10.244.1.33   27d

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
      shop        pod/cart-6c4b67cff4-8dflz       1/1     Running   0          4d7h   10.244.1.10   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d7h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-dqrql   1/1     Running   0          4d7h   10.244.1.8    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-v9c4w   1/1     Running   0          4d7h   10.244.1.9    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-dc2b5        1/1     Running   0          25s    10.244.1.33   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-zfn52        1/1     Running   0          29s    10.244.1.32   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE    CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d    app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d    app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496
      shop        replicaset.apps/web-77d476cb6         0         0         0       8m7s   app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=77d476cb6         app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.10:8081,10.244.1.11:8081   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.32:8080,10.244.1.33:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8081    10.244.1.10,10.244.1.11   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.8,10.244.1.9     27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.32,10.244.1.33   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE     REASON              OBJECT                      MESSAGE
      shop        7m57s       Normal   Scheduled           pod/web-77d476cb6-x7dq5     Successfully assigned shop/web-77d476cb6-x7dq5 to node-1
      shop        26s         Normal   Scheduled           pod/web-6dd9c79496-zfn52    Successfully assigned shop/web-6dd9c79496-zfn52 to node-1
      shop        22s         Normal   Scheduled           pod/web-6dd9c79496-dc2b5    Successfully assigned shop/web-6dd9c79496-dc2b5 to node-2
      shop        8m3s        Normal   Scheduled           pod/web-77d476cb6-sdxgh     Successfully assigned shop/web-77d476cb6-sdxgh to node-2
      shop        8m4s        Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-77d476cb6 from 0 to 1
      shop        8m3s        Normal   SuccessfulCreate    replicaset/web-77d476cb6    Created pod: web-77d476cb6-sdxgh
      shop        8m          Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-6dd9c79496 from 2 to 1
      shop        7m59s       Normal   SuccessfulCreate    replicaset/web-77d476cb6    Created pod: web-77d476cb6-x7dq5
      shop        7m59s       Normal   SuccessfulDelete    replicaset/web-6dd9c79496   Deleted pod: web-6dd9c79496-f4jhs
      shop        7m59s       Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-77d476cb6 from 1 to 2
      shop        7m56s       Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-6dd9c79496 from 1 to 0
      shop        7m56s       Normal   SuccessfulDelete    replicaset/web-6dd9c79496   Deleted pod: web-6dd9c79496-h4jr2
      shop        27s         Normal   SuccessfulCreate    replicaset/web-6dd9c79496   Created pod: web-6dd9c79496-zfn52
      shop        27s         Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-6dd9c79496 from 0 to 1
      shop        24s         Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-77d476cb6 from 2 to 1
      shop        23s         Normal   SuccessfulCreate    replicaset/web-6dd9c79496   Created pod: web-6dd9c79496-dc2b5
      shop        23s         Normal   SuccessfulDelete    replicaset/web-77d476cb6    Deleted pod: web-77d476cb6-x7dq5
      shop        23s         Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-6dd9c79496 from 1 to 2
      shop        21s         Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-77d476cb6 from 1 to 0
      shop        20s         Normal   SuccessfulDelete    replicaset/web-77d476cb6    Deleted pod: web-77d476cb6-sdxgh
  - command: kubectl get pod web-6dd9c79496-dc2b5 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:58:36Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-dc2b5
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 76c2b49d-1a6f-4cf6-bde2-148fe1731ded
        resourceVersion: "1599"
        uid: 78f7bfd5-9145-4698-b084-36152060ac93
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
            name: kube-api-access-mrrkk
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
        - name: kube-api-access-mrrkk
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
          lastTransitionTime: "2027-01-01T03:58:36Z"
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
              startedAt: "2027-01-01T03:58:38Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.33
        podIPs:
        - ip: 10.244.1.33
        qosClass: Burstable
        startTime: "2027-01-01T03:58:36Z"
  - command: kubectl describe pod web-6dd9c79496-dc2b5 -n shop
    output: |-
      Name:             web-6dd9c79496-dc2b5
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:58:36 +0000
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
            Started:      Fri, 01 Jan 2027 03:58:38 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-mrrkk (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-mrrkk:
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
        Normal  Scheduled  29s   default-scheduler  Successfully assigned shop/web-6dd9c79496-dc2b5 to node-2
  - command: kubectl get pod web-6dd9c79496-zfn52 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:58:32Z"
        generateName: web-6dd9c79496-
        generation: 1
        labels:
          app: web
          pod-template-hash: 6dd9c79496
        name: web-6dd9c79496-zfn52
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-6dd9c79496
          uid: 76c2b49d-1a6f-4cf6-bde2-148fe1731ded
        resourceVersion: "1574"
        uid: 03a04125-a29c-4d58-b8db-f17afebb9ff8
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
            name: kube-api-access-phxh7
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
        - name: kube-api-access-phxh7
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
          lastTransitionTime: "2027-01-01T03:58:32Z"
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
              startedAt: "2027-01-01T03:58:34Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.32
        podIPs:
        - ip: 10.244.1.32
        qosClass: Burstable
        startTime: "2027-01-01T03:58:32Z"
  - command: kubectl describe pod web-6dd9c79496-zfn52 -n shop
    output: |-
      Name:             web-6dd9c79496-zfn52
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:58:32 +0000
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
            Started:      Fri, 01 Jan 2027 03:58:34 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-phxh7 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-phxh7:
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
        Normal  Scheduled  33s   default-scheduler  Successfully assigned shop/web-6dd9c79496-zfn52 to node-1
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 5.2.0
        creationTimestamp: "2026-12-04T20:44:16Z"
        generation: 6
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1611"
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
        - lastTransitionTime: "2026-12-04T20:44:21Z"
          lastUpdateTime: "2026-12-04T20:44:21Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:17Z"
          lastUpdateTime: "2027-01-01T03:58:39Z"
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
      CreationTimestamp:      Fri, 04 Dec 2026 20:44:16 +0000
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
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  8m13s  deployment-controller  Scaled up replica set web-77d476cb6 from 0 to 1
        Normal  ScalingReplicaSet  8m9s   deployment-controller  Scaled down replica set web-6dd9c79496 from 2 to 1
        Normal  ScalingReplicaSet  8m8s   deployment-controller  Scaled up replica set web-77d476cb6 from 1 to 2
        Normal  ScalingReplicaSet  8m5s   deployment-controller  Scaled down replica set web-6dd9c79496 from 1 to 0
        Normal  ScalingReplicaSet  36s    deployment-controller  Scaled up replica set web-6dd9c79496 from 0 to 1
        Normal  ScalingReplicaSet  33s    deployment-controller  Scaled down replica set web-77d476cb6 from 2 to 1
        Normal  ScalingReplicaSet  32s    deployment-controller  Scaled up replica set web-6dd9c79496 from 1 to 2
        Normal  ScalingReplicaSet  30s    deployment-controller  Scaled down replica set web-77d476cb6 from 1 to 0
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
        creationTimestamp: "2026-12-27T20:45:00Z"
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
          uid: 2bbfda21-e017-400f-9e32-9d85ac338e8e
        resourceVersion: "1596"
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulDelete  8m10s  replicaset-controller  Deleted pod: web-6dd9c79496-f4jhs
        Normal  SuccessfulDelete  8m7s   replicaset-controller  Deleted pod: web-6dd9c79496-h4jr2
        Normal  SuccessfulCreate  38s    replicaset-controller  Created pod: web-6dd9c79496-zfn52
        Normal  SuccessfulCreate  34s    replicaset-controller  Created pod: web-6dd9c79496-dc2b5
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
        creationTimestamp: "2027-01-01T03:50:55Z"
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
          uid: 2bbfda21-e017-400f-9e32-9d85ac338e8e
        resourceVersion: "1610"
        uid: 6baaf9ca-1004-4f25-93b8-cf14dff1edb1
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulCreate  8m14s  replicaset-controller  Created pod: web-77d476cb6-sdxgh
        Normal  SuccessfulCreate  8m10s  replicaset-controller  Created pod: web-77d476cb6-x7dq5
        Normal  SuccessfulDelete  34s    replicaset-controller  Deleted pod: web-77d476cb6-x7dq5
        Normal  SuccessfulDelete  31s    replicaset-controller  Deleted pod: web-77d476cb6-sdxgh
  - command: kubectl get service cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2026-12-04T20:44:16Z"
        name: cart
        namespace: shop
        resourceVersion: "1532"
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
        creationTimestamp: "2026-12-04T20:44:17Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: cart
        namespace: shop
        resourceVersion: "1531"
        uid: 4a372219-4252-4dbd-b992-a10e370f977d
      subsets:
      - addresses:
        - ip: 10.244.1.10
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-8dflz
            namespace: shop
            uid: 3bdc0a82-a663-42ae-b870-18edaa84d6b6
        - ip: 10.244.1.11
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-zf58p
            namespace: shop
            uid: 02c40f77-5eb8-4a42-a700-b8c2f416960b
        ports:
        - port: 8081
          protocol: TCP
  - command: kubectl get endpoints web -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T20:44:17Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: web
        namespace: shop
        resourceVersion: "1605"
        uid: 7cdf1d68-2d24-4a90-bc92-4d40eea61d3d
      subsets:
      - addresses:
        - ip: 10.244.1.32
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-6dd9c79496-zfn52
            namespace: shop
            uid: 03a04125-a29c-4d58-b8db-f17afebb9ff8
        - ip: 10.244.1.33
          nodeName: node-2
          targetRef:
            kind: Pod
            name: web-6dd9c79496-dc2b5
            namespace: shop
            uid: 78f7bfd5-9145-4698-b084-36152060ac93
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:08 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:56:54 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-6c4b67cff4-zf58p        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-54c9764458-v9c4w    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        web-6dd9c79496-zfn52         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     40s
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:08 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:56:55 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-6c4b67cff4-8dflz        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-54c9764458-dqrql    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        web-6dd9c79496-dc2b5         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     37s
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
  - command: kubectl logs cart-6c4b67cff4-8dflz -n shop
    output: |-
      2026-12-27T20:44:47Z INFO starting cart 2.8.0
      2026-12-27T20:44:47Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:13Z INFO GET /healthz 200 1ms
  - command: kubectl logs cart-6c4b67cff4-zf58p -n shop
    output: |-
      2026-12-27T20:44:47Z INFO starting cart 2.8.0
      2026-12-27T20:44:47Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:13Z INFO GET /healthz 200 1ms
  - command: kubectl logs payments-54c9764458-dqrql -n shop
    output: |-
      2026-12-27T20:44:35Z INFO starting payments 1.14.2
      2026-12-27T20:44:35Z INFO loading the fraud rules into memory
      2026-12-27T20:44:35Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO POST /payments 200 18ms
      2027-01-01T03:59:13Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:13Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-v9c4w -n shop
    output: |-
      2026-12-27T20:44:35Z INFO starting payments 1.14.2
      2026-12-27T20:44:35Z INFO loading the fraud rules into memory
      2026-12-27T20:44:35Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO POST /payments 200 18ms
      2027-01-01T03:59:13Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:13Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-dc2b5 -n shop
    output: |-
      2027-01-01T03:58:38Z INFO starting web 5.1.1
      2027-01-01T03:58:38Z INFO listening on :8080
      2027-01-01T03:58:53Z INFO GET / 200 12ms
      2027-01-01T03:58:53Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:58:53Z INFO GET /checkout 200 41ms
      2027-01-01T03:59:13Z INFO GET / 200 12ms
      2027-01-01T03:59:13Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:59:13Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-dc2b5 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-dc2b5" not found'
  - command: kubectl logs web-6dd9c79496-zfn52 -n shop
    output: |-
      2027-01-01T03:58:34Z INFO starting web 5.1.1
      2027-01-01T03:58:34Z INFO listening on :8080
      2027-01-01T03:58:53Z INFO GET / 200 12ms
      2027-01-01T03:58:53Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:58:53Z INFO GET /checkout 200 41ms
      2027-01-01T03:59:13Z INFO GET / 200 12ms
      2027-01-01T03:59:13Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:59:13Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-zfn52 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-zfn52" not found'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.33:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.33 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.33:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.33:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.33 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.32:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.32 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.32:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.32:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.32 port 8081: Connection refused'
- name: after-roll-back-web-and-correct-port
  based_on: after-roll-back-web
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-8dflz       1/1     Running   0          4d7h
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-dqrql   1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-v9c4w   1/1     Running   0          4d7h
      shop        pod/web-6dd9c79496-dc2b5        1/1     Running   0          52s
      shop        pod/web-6dd9c79496-zfn52        1/1     Running   0          56s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h
      shop        replicaset.apps/web-77d476cb6         0         0         0       8m33s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d
      shop        endpoints/web        10.244.1.32:8080,10.244.1.33:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.10,10.244.1.11   27d
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.8,10.244.1.9     27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.32,10.244.1.33   27d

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
      shop        pod/cart-6c4b67cff4-8dflz       1/1     Running   0          4d7h   10.244.1.10   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d7h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-dqrql   1/1     Running   0          4d7h   10.244.1.8    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-v9c4w   1/1     Running   0          4d7h   10.244.1.9    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-dc2b5        1/1     Running   0          51s    10.244.1.33   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-zfn52        1/1     Running   0          55s    10.244.1.32   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496
      shop        replicaset.apps/web-77d476cb6         0         0         0       8m33s   app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=77d476cb6         app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.32:8080,10.244.1.33:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.10,10.244.1.11   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.8,10.244.1.9     27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.32,10.244.1.33   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get service cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2026-12-04T20:44:16Z"
        name: cart
        namespace: shop
        resourceVersion: "1616"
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
      Endpoints:                10.244.1.10:8080,10.244.1.11:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T20:44:17Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: cart
        namespace: shop
        resourceVersion: "1618"
        uid: 4a372219-4252-4dbd-b992-a10e370f977d
      subsets:
      - addresses:
        - ip: 10.244.1.10
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-8dflz
            namespace: shop
            uid: 3bdc0a82-a663-42ae-b870-18edaa84d6b6
        - ip: 10.244.1.11
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-zf58p
            namespace: shop
            uid: 02c40f77-5eb8-4a42-a700-b8c2f416960b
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
  - command: kubectl logs cart-6c4b67cff4-8dflz -n shop
    output: |-
      2026-12-27T20:44:47Z INFO starting cart 2.8.0
      2026-12-27T20:44:47Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:13Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:41Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:41Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-zf58p -n shop
    output: |-
      2026-12-27T20:44:47Z INFO starting cart 2.8.0
      2026-12-27T20:44:47Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:13Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:41Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:41Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-dqrql -n shop
    output: |-
      2026-12-27T20:44:35Z INFO starting payments 1.14.2
      2026-12-27T20:44:35Z INFO loading the fraud rules into memory
      2026-12-27T20:44:35Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO POST /payments 200 18ms
      2027-01-01T03:59:13Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:13Z INFO POST /payments 200 18ms
      2027-01-01T03:59:41Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:41Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-v9c4w -n shop
    output: |-
      2026-12-27T20:44:35Z INFO starting payments 1.14.2
      2026-12-27T20:44:35Z INFO loading the fraud rules into memory
      2026-12-27T20:44:35Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO POST /payments 200 18ms
      2027-01-01T03:59:13Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:13Z INFO POST /payments 200 18ms
      2027-01-01T03:59:41Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:41Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-dc2b5 -n shop
    output: |-
      2027-01-01T03:58:38Z INFO starting web 5.1.1
      2027-01-01T03:58:38Z INFO listening on :8080
      2027-01-01T03:58:53Z INFO GET / 200 12ms
      2027-01-01T03:58:53Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:58:53Z INFO GET /checkout 200 41ms
      2027-01-01T03:59:13Z INFO GET / 200 12ms
      2027-01-01T03:59:13Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:59:13Z INFO GET /checkout 200 41ms
      2027-01-01T03:59:41Z INFO GET / 200 12ms
      2027-01-01T03:59:41Z INFO GET /cart 200 41ms
      2027-01-01T03:59:41Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-zfn52 -n shop
    output: |-
      2027-01-01T03:58:34Z INFO starting web 5.1.1
      2027-01-01T03:58:34Z INFO listening on :8080
      2027-01-01T03:58:53Z INFO GET / 200 12ms
      2027-01-01T03:58:53Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:58:53Z INFO GET /checkout 200 41ms
      2027-01-01T03:59:13Z INFO GET / 200 12ms
      2027-01-01T03:59:13Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:59:13Z INFO GET /checkout 200 41ms
      2027-01-01T03:59:41Z INFO GET / 200 12ms
      2027-01-01T03:59:41Z INFO GET /cart 200 41ms
      2027-01-01T03:59:41Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://cart:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
- name: after-restart-cart
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-857c9567f-2lkzg        1/1     Running   0          19s
      shop        pod/cart-857c9567f-d6f6j        1/1     Running   0          19s
      shop        pod/payments-54c9764458-dqrql   1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-v9c4w   1/1     Running   0          4d7h
      shop        pod/web-77d476cb6-sdxgh         1/1     Running   0          9m36s
      shop        pod/web-77d476cb6-x7dq5         1/1     Running   0          9m31s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       4d7h
      shop        replicaset.apps/cart-857c9567f        2         2         2       20s
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        0         0         0       4d7h
      shop        replicaset.apps/web-77d476cb6         2         2         2       9m36s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.34:8081,10.244.1.35:8081   27d
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8081    10.244.1.34,10.244.1.35   27d
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.8,10.244.1.9     27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.30,10.244.1.31   27d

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
      shop        pod/cart-857c9567f-2lkzg        1/1     Running   0          19s     10.244.1.34   node-1   <none>           <none>            app=cart,pod-template-hash=857c9567f
      shop        pod/cart-857c9567f-d6f6j        1/1     Running   0          19s     10.244.1.35   node-2   <none>           <none>            app=cart,pod-template-hash=857c9567f
      shop        pod/payments-54c9764458-dqrql   1/1     Running   0          4d7h    10.244.1.8    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-v9c4w   1/1     Running   0          4d7h    10.244.1.9    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-77d476cb6-sdxgh         1/1     Running   0          9m36s   10.244.1.30   node-2   <none>           <none>            app=web,pod-template-hash=77d476cb6
      shop        pod/web-77d476cb6-x7dq5         1/1     Running   0          9m31s   10.244.1.31   node-1   <none>           <none>            app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.2.0         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       4d7h    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/cart-857c9567f        2         2         2       20s     app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=857c9567f        app=cart,pod-template-hash=857c9567f
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        0         0         0       4d7h    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496
      shop        replicaset.apps/web-77d476cb6         2         2         2       9m36s   app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=77d476cb6         app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.34:8081,10.244.1.35:8081   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8081    10.244.1.34,10.244.1.35   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.8,10.244.1.9     27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.30,10.244.1.31   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE     REASON              OBJECT                       MESSAGE
      shop        9m34s       Normal   Scheduled           pod/web-77d476cb6-sdxgh      Successfully assigned shop/web-77d476cb6-sdxgh to node-2
      shop        18s         Normal   Scheduled           pod/cart-857c9567f-2lkzg     Successfully assigned shop/cart-857c9567f-2lkzg to node-1
      shop        18s         Normal   Scheduled           pod/cart-857c9567f-d6f6j     Successfully assigned shop/cart-857c9567f-d6f6j to node-2
      shop        9m29s       Normal   Scheduled           pod/web-77d476cb6-x7dq5      Successfully assigned shop/web-77d476cb6-x7dq5 to node-1
      shop        9m36s       Normal   ScalingReplicaSet   deployment/web               Scaled up replica set web-77d476cb6 from 0 to 1
      shop        9m35s       Normal   SuccessfulCreate    replicaset/web-77d476cb6     Created pod: web-77d476cb6-sdxgh
      shop        9m32s       Normal   ScalingReplicaSet   deployment/web               Scaled down replica set web-6dd9c79496 from 2 to 1
      shop        9m31s       Normal   SuccessfulDelete    replicaset/web-6dd9c79496    Deleted pod: web-6dd9c79496-f4jhs
      shop        9m31s       Normal   SuccessfulCreate    replicaset/web-77d476cb6     Created pod: web-77d476cb6-x7dq5
      shop        9m31s       Normal   ScalingReplicaSet   deployment/web               Scaled up replica set web-77d476cb6 from 1 to 2
      shop        9m28s       Normal   SuccessfulDelete    replicaset/web-6dd9c79496    Deleted pod: web-6dd9c79496-h4jr2
      shop        9m28s       Normal   ScalingReplicaSet   deployment/web               Scaled down replica set web-6dd9c79496 from 1 to 0
      shop        21s         Normal   ScalingReplicaSet   deployment/cart              Scaled down replica set cart-6c4b67cff4 from 2 to 0
      shop        20s         Normal   SuccessfulDelete    replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-zf58p
      shop        20s         Normal   ScalingReplicaSet   deployment/cart              Scaled up replica set cart-857c9567f from 0 to 2
      shop        20s         Normal   SuccessfulDelete    replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-8dflz
      shop        19s         Normal   SuccessfulCreate    replicaset/cart-857c9567f    Created pod: cart-857c9567f-2lkzg
      shop        19s         Normal   SuccessfulCreate    replicaset/cart-857c9567f    Created pod: cart-857c9567f-d6f6j
  - command: kubectl get pod cart-857c9567f-2lkzg -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T04:00:10Z"
        creationTimestamp: "2027-01-01T04:00:12Z"
        generateName: cart-857c9567f-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 857c9567f
        name: cart-857c9567f-2lkzg
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-857c9567f
          uid: 067387a2-d3ef-4dda-a0f9-62626fe18257
        resourceVersion: "1700"
        uid: ef3e0d9d-78cd-4466-a40f-cba883702b56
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
            name: kube-api-access-bmj4h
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
        - name: kube-api-access-bmj4h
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
          lastTransitionTime: "2027-01-01T04:00:12Z"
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
              startedAt: "2027-01-01T04:00:13Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.34
        podIPs:
        - ip: 10.244.1.34
        qosClass: Burstable
        startTime: "2027-01-01T04:00:12Z"
  - command: kubectl describe pod cart-857c9567f-2lkzg -n shop
    output: |-
      Name:             cart-857c9567f-2lkzg
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 04:00:12 +0000
      Labels:           app=cart
                        pod-template-hash=857c9567f
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T04:00:10Z
      Status:           Running
      IP:               10.244.1.34
      IPs:
        IP:           10.244.1.34
      Controlled By:  ReplicaSet/cart-857c9567f
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 04:00:13 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-bmj4h (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-bmj4h:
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
        Normal  Scheduled  20s   default-scheduler  Successfully assigned shop/cart-857c9567f-2lkzg to node-1
  - command: kubectl get pod cart-857c9567f-d6f6j -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T04:00:10Z"
        creationTimestamp: "2027-01-01T04:00:12Z"
        generateName: cart-857c9567f-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 857c9567f
        name: cart-857c9567f-d6f6j
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-857c9567f
          uid: 067387a2-d3ef-4dda-a0f9-62626fe18257
        resourceVersion: "1706"
        uid: 522e7d40-3830-4a2d-9925-fff083d10cf9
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
            name: kube-api-access-9wll5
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
        - name: kube-api-access-9wll5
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
          lastTransitionTime: "2027-01-01T04:00:12Z"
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
              startedAt: "2027-01-01T04:00:14Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.35
        podIPs:
        - ip: 10.244.1.35
        qosClass: Burstable
        startTime: "2027-01-01T04:00:12Z"
  - command: kubectl describe pod cart-857c9567f-d6f6j -n shop
    output: |-
      Name:             cart-857c9567f-d6f6j
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 04:00:12 +0000
      Labels:           app=cart
                        pod-template-hash=857c9567f
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T04:00:10Z
      Status:           Running
      IP:               10.244.1.35
      IPs:
        IP:           10.244.1.35
      Controlled By:  ReplicaSet/cart-857c9567f
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 04:00:14 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-9wll5 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-9wll5:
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
        Normal  Scheduled  20s   default-scheduler  Successfully assigned shop/cart-857c9567f-d6f6j to node-2
  - command: kubectl get pod web-77d476cb6-sdxgh -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:50:55Z"
        generateName: web-77d476cb6-
        generation: 1
        labels:
          app: web
          pod-template-hash: 77d476cb6
        name: web-77d476cb6-sdxgh
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-77d476cb6
          uid: 6baaf9ca-1004-4f25-93b8-cf14dff1edb1
        resourceVersion: "1636"
        uid: cd0d2aef-dfb3-43a5-a477-1179f38117a5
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
            name: kube-api-access-qkh6b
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
        - name: kube-api-access-qkh6b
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
          lastTransitionTime: "2027-01-01T03:50:56Z"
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
              startedAt: "2027-01-01T03:50:58Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.30
        podIPs:
        - ip: 10.244.1.30
        qosClass: Burstable
        startTime: "2027-01-01T03:50:55Z"
  - command: kubectl get pod web-77d476cb6-x7dq5 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:51:00Z"
        generateName: web-77d476cb6-
        generation: 1
        labels:
          app: web
          pod-template-hash: 77d476cb6
        name: web-77d476cb6-x7dq5
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-77d476cb6
          uid: 6baaf9ca-1004-4f25-93b8-cf14dff1edb1
        resourceVersion: "1641"
        uid: f8af2d3d-92b2-4152-a19f-3420e4445a09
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
            name: kube-api-access-k6tm8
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
        - name: kube-api-access-k6tm8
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
          lastTransitionTime: "2027-01-01T03:51:01Z"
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
              startedAt: "2027-01-01T03:51:02Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.31
        podIPs:
        - ip: 10.244.1.31
        qosClass: Burstable
        startTime: "2027-01-01T03:51:00Z"
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 2.8.0
        creationTimestamp: "2026-12-04T20:44:16Z"
        generation: 4
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1707"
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
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T04:00:10Z"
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
        - lastTransitionTime: "2027-01-01T04:00:14Z"
          lastUpdateTime: "2027-01-01T04:00:14Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:16Z"
          lastUpdateTime: "2027-01-01T04:00:14Z"
          message: ReplicaSet "cart-857c9567f" has successfully progressed.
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Labels:             app=cart
      Annotations:        deployment.kubernetes.io/revision: 3
                          kubernetes.io/change-cause: release 2.8.0
      Selector:           app=cart
      Replicas:           2 desired | 2 updated | 2 total | 2 available | 0 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=cart
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T04:00:10Z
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
      NewReplicaSet:   cart-857c9567f (2/2 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  22s   deployment-controller  Scaled down replica set cart-6c4b67cff4 from 2 to 0
        Normal  ScalingReplicaSet  21s   deployment-controller  Scaled up replica set cart-857c9567f from 0 to 2
  - command: kubectl get deployment web -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 5.2.0
        creationTimestamp: "2026-12-04T20:44:16Z"
        generation: 5
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1643"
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
        - lastTransitionTime: "2026-12-04T20:44:21Z"
          lastUpdateTime: "2026-12-04T20:44:21Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:17Z"
          lastUpdateTime: "2027-01-01T03:51:04Z"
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
        creationTimestamp: "2026-12-27T20:44:44Z"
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
          uid: 06652a73-5680-43f2-94a7-03f06ffb701f
        resourceVersion: "1679"
        uid: 16203768-44fe-4498-bc08-0311d6ca013d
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
        Normal  SuccessfulDelete  22s   replicaset-controller  Deleted pod: cart-6c4b67cff4-zf58p
        Normal  SuccessfulDelete  22s   replicaset-controller  Deleted pod: cart-6c4b67cff4-8dflz
  - command: kubectl get replicaset cart-857c9567f -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 2.8.0
        creationTimestamp: "2027-01-01T04:00:11Z"
        generation: 1
        labels:
          app: cart
          pod-template-hash: 857c9567f
        name: cart-857c9567f
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 06652a73-5680-43f2-94a7-03f06ffb701f
        resourceVersion: "1705"
        uid: 067387a2-d3ef-4dda-a0f9-62626fe18257
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: cart
            pod-template-hash: 857c9567f
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T04:00:10Z"
            labels:
              app: cart
              pod-template-hash: 857c9567f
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
  - command: kubectl describe replicaset cart-857c9567f -n shop
    output: |-
      Name:           cart-857c9567f
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=857c9567f
      Labels:         app=cart
                      pod-template-hash=857c9567f
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: release 2.8.0
      Controlled By:  Deployment/cart
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=cart
                      pod-template-hash=857c9567f
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T04:00:10Z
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
        Normal  SuccessfulCreate  21s   replicaset-controller  Created pod: cart-857c9567f-d6f6j
        Normal  SuccessfulCreate  21s   replicaset-controller  Created pod: cart-857c9567f-2lkzg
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
        creationTimestamp: "2026-12-27T20:45:00Z"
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
          uid: 2bbfda21-e017-400f-9e32-9d85ac338e8e
        resourceVersion: "1640"
        uid: 76c2b49d-1a6f-4cf6-bde2-148fe1731ded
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
        creationTimestamp: "2027-01-01T03:50:55Z"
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
          uid: 2bbfda21-e017-400f-9e32-9d85ac338e8e
        resourceVersion: "1638"
        uid: 6baaf9ca-1004-4f25-93b8-cf14dff1edb1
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
        creationTimestamp: "2026-12-04T20:44:16Z"
        name: cart
        namespace: shop
        resourceVersion: "1635"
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
        creationTimestamp: "2026-12-04T20:44:17Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: cart
        namespace: shop
        resourceVersion: "1703"
        uid: 4a372219-4252-4dbd-b992-a10e370f977d
      subsets:
      - addresses:
        - ip: 10.244.1.34
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-857c9567f-2lkzg
            namespace: shop
            uid: ef3e0d9d-78cd-4466-a40f-cba883702b56
        - ip: 10.244.1.35
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-857c9567f-d6f6j
            namespace: shop
            uid: 522e7d40-3830-4a2d-9925-fff083d10cf9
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
        creationTimestamp: "2026-12-04T20:44:17Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: web
        namespace: shop
        resourceVersion: "1637"
        uid: 7cdf1d68-2d24-4a90-bc92-4d40eea61d3d
      subsets:
      - addresses:
        - ip: 10.244.1.30
          nodeName: node-2
          targetRef:
            kind: Pod
            name: web-77d476cb6-sdxgh
            namespace: shop
            uid: cd0d2aef-dfb3-43a5-a477-1179f38117a5
        - ip: 10.244.1.31
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-77d476cb6-x7dq5
            namespace: shop
            uid: f8af2d3d-92b2-4152-a19f-3420e4445a09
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:08 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:56:54 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-857c9567f-2lkzg         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     24s
        shop                        payments-54c9764458-v9c4w    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        web-77d476cb6-x7dq5          400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     9m36s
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:08 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:56:55 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-857c9567f-d6f6j         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     24s
        shop                        payments-54c9764458-dqrql    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        web-77d476cb6-sdxgh          400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     9m41s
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
              pod-template-hash=857c9567f
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T04:00:10Z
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
  - command: kubectl logs cart-857c9567f-2lkzg -n shop
    output: |-
      2027-01-01T04:00:13Z INFO starting cart 2.8.0
      2027-01-01T04:00:13Z INFO listening on :8080
      2027-01-01T04:00:16Z INFO GET /healthz 200 1ms
      2027-01-01T04:00:36Z INFO GET /healthz 200 1ms
  - command: kubectl logs cart-857c9567f-2lkzg -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-857c9567f-2lkzg" not found'
  - command: kubectl logs cart-857c9567f-d6f6j -n shop
    output: |-
      2027-01-01T04:00:14Z INFO starting cart 2.8.0
      2027-01-01T04:00:14Z INFO listening on :8080
      2027-01-01T04:00:16Z INFO GET /healthz 200 1ms
      2027-01-01T04:00:36Z INFO GET /healthz 200 1ms
  - command: kubectl logs cart-857c9567f-d6f6j -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-857c9567f-d6f6j" not found'
  - command: kubectl logs payments-54c9764458-dqrql -n shop
    output: |-
      2026-12-27T20:44:35Z INFO starting payments 1.14.2
      2026-12-27T20:44:35Z INFO loading the fraud rules into memory
      2026-12-27T20:44:35Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO POST /payments 200 18ms
      2027-01-01T04:00:36Z INFO GET /healthz 200 1ms
      2027-01-01T04:00:36Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-v9c4w -n shop
    output: |-
      2026-12-27T20:44:35Z INFO starting payments 1.14.2
      2026-12-27T20:44:35Z INFO loading the fraud rules into memory
      2026-12-27T20:44:35Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO POST /payments 200 18ms
      2027-01-01T04:00:36Z INFO GET /healthz 200 1ms
      2027-01-01T04:00:36Z INFO POST /payments 200 18ms
  - command: kubectl logs web-77d476cb6-sdxgh -n shop
    output: |-
      2027-01-01T03:50:58Z INFO starting web 5.2.0
      2027-01-01T03:50:58Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET / 200 12ms
      2027-01-01T03:56:51Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:51Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:11Z INFO GET / 200 12ms
      2027-01-01T03:57:11Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:11Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:31Z INFO GET / 200 12ms
      2027-01-01T03:57:31Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:31Z INFO GET /checkout 200 41ms
      2027-01-01T04:00:36Z INFO GET / 200 12ms
      2027-01-01T04:00:36Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T04:00:36Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-77d476cb6-x7dq5 -n shop
    output: |-
      2027-01-01T03:51:02Z INFO starting web 5.2.0
      2027-01-01T03:51:02Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET / 200 12ms
      2027-01-01T03:56:51Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:51Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:11Z INFO GET / 200 12ms
      2027-01-01T03:57:11Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:11Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:31Z INFO GET / 200 12ms
      2027-01-01T03:57:31Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:31Z INFO GET /checkout 200 41ms
      2027-01-01T04:00:36Z INFO GET / 200 12ms
      2027-01-01T04:00:36Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T04:00:36Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.34:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.34 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.34:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.34:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.34 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.35:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.35 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.35:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.35:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.35 port 8081: Connection refused'
- name: after-restart-cart-and-correct-port
  based_on: after-restart-cart
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-857c9567f-2lkzg        1/1     Running   0          38s
      shop        pod/cart-857c9567f-d6f6j        1/1     Running   0          38s
      shop        pod/payments-54c9764458-dqrql   1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-v9c4w   1/1     Running   0          4d7h
      shop        pod/web-77d476cb6-sdxgh         1/1     Running   0          9m55s
      shop        pod/web-77d476cb6-x7dq5         1/1     Running   0          9m50s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       4d7h
      shop        replicaset.apps/cart-857c9567f        2         2         2       39s
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        0         0         0       4d7h
      shop        replicaset.apps/web-77d476cb6         2         2         2       9m55s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.34:8080,10.244.1.35:8080   27d
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.34,10.244.1.35   27d
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.8,10.244.1.9     27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.30,10.244.1.31   27d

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
      shop        pod/cart-857c9567f-2lkzg        1/1     Running   0          39s     10.244.1.34   node-1   <none>           <none>            app=cart,pod-template-hash=857c9567f
      shop        pod/cart-857c9567f-d6f6j        1/1     Running   0          39s     10.244.1.35   node-2   <none>           <none>            app=cart,pod-template-hash=857c9567f
      shop        pod/payments-54c9764458-dqrql   1/1     Running   0          4d7h    10.244.1.8    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-v9c4w   1/1     Running   0          4d7h    10.244.1.9    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-77d476cb6-sdxgh         1/1     Running   0          9m56s   10.244.1.30   node-2   <none>           <none>            app=web,pod-template-hash=77d476cb6
      shop        pod/web-77d476cb6-x7dq5         1/1     Running   0          9m51s   10.244.1.31   node-1   <none>           <none>            app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.2.0         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       4d7h    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/cart-857c9567f        2         2         2       40s     app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=857c9567f        app=cart,pod-template-hash=857c9567f
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        0         0         0       4d7h    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496
      shop        replicaset.apps/web-77d476cb6         2         2         2       9m56s   app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=77d476cb6         app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.34:8080,10.244.1.35:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.34,10.244.1.35   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.8,10.244.1.9     27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.30,10.244.1.31   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get service cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2026-12-04T20:44:16Z"
        name: cart
        namespace: shop
        resourceVersion: "1710"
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
      Endpoints:                10.244.1.34:8080,10.244.1.35:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T20:44:17Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: cart
        namespace: shop
        resourceVersion: "1711"
        uid: 4a372219-4252-4dbd-b992-a10e370f977d
      subsets:
      - addresses:
        - ip: 10.244.1.34
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-857c9567f-2lkzg
            namespace: shop
            uid: ef3e0d9d-78cd-4466-a40f-cba883702b56
        - ip: 10.244.1.35
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-857c9567f-d6f6j
            namespace: shop
            uid: 522e7d40-3830-4a2d-9925-fff083d10cf9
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
  - command: kubectl logs cart-857c9567f-2lkzg -n shop
    output: |-
      2027-01-01T04:00:13Z INFO starting cart 2.8.0
      2027-01-01T04:00:13Z INFO listening on :8080
      2027-01-01T04:00:16Z INFO GET /healthz 200 1ms
      2027-01-01T04:00:36Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:00Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:00Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-857c9567f-d6f6j -n shop
    output: |-
      2027-01-01T04:00:14Z INFO starting cart 2.8.0
      2027-01-01T04:00:14Z INFO listening on :8080
      2027-01-01T04:00:16Z INFO GET /healthz 200 1ms
      2027-01-01T04:00:36Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:00Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:00Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-dqrql -n shop
    output: |-
      2026-12-27T20:44:35Z INFO starting payments 1.14.2
      2026-12-27T20:44:35Z INFO loading the fraud rules into memory
      2026-12-27T20:44:35Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO POST /payments 200 18ms
      2027-01-01T04:00:36Z INFO GET /healthz 200 1ms
      2027-01-01T04:00:36Z INFO POST /payments 200 18ms
      2027-01-01T04:01:00Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:00Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-v9c4w -n shop
    output: |-
      2026-12-27T20:44:35Z INFO starting payments 1.14.2
      2026-12-27T20:44:35Z INFO loading the fraud rules into memory
      2026-12-27T20:44:35Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO POST /payments 200 18ms
      2027-01-01T04:00:36Z INFO GET /healthz 200 1ms
      2027-01-01T04:00:36Z INFO POST /payments 200 18ms
      2027-01-01T04:01:00Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:00Z INFO POST /payments 200 18ms
  - command: kubectl logs web-77d476cb6-sdxgh -n shop
    output: |-
      2027-01-01T03:50:58Z INFO starting web 5.2.0
      2027-01-01T03:50:58Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET / 200 12ms
      2027-01-01T03:56:51Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:51Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:11Z INFO GET / 200 12ms
      2027-01-01T03:57:11Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:11Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:31Z INFO GET / 200 12ms
      2027-01-01T03:57:31Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:31Z INFO GET /checkout 200 41ms
      2027-01-01T04:00:36Z INFO GET / 200 12ms
      2027-01-01T04:00:36Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T04:00:36Z INFO GET /checkout 200 41ms
      2027-01-01T04:01:00Z INFO GET / 200 12ms
      2027-01-01T04:01:00Z INFO GET /cart 200 41ms
      2027-01-01T04:01:00Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-77d476cb6-x7dq5 -n shop
    output: |-
      2027-01-01T03:51:02Z INFO starting web 5.2.0
      2027-01-01T03:51:02Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET / 200 12ms
      2027-01-01T03:56:51Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:51Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:11Z INFO GET / 200 12ms
      2027-01-01T03:57:11Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:11Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:31Z INFO GET / 200 12ms
      2027-01-01T03:57:31Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:31Z INFO GET /checkout 200 41ms
      2027-01-01T04:00:36Z INFO GET / 200 12ms
      2027-01-01T04:00:36Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T04:00:36Z INFO GET /checkout 200 41ms
      2027-01-01T04:01:00Z INFO GET / 200 12ms
      2027-01-01T04:01:00Z INFO GET /cart 200 41ms
      2027-01-01T04:01:00Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://cart:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
- name: after-restart-web
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-8dflz       1/1     Running   0          4d7h
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-dqrql   1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-v9c4w   1/1     Running   0          4d7h
      shop        pod/web-c47644c7d-d9p8h         1/1     Running   0          20s
      shop        pod/web-c47644c7d-r726h         1/1     Running   0          16s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        0         0         0       4d7h
      shop        replicaset.apps/web-77d476cb6         0         0         0       10m
      shop        replicaset.apps/web-c47644c7d         2         2         2       21s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.10:8081,10.244.1.11:8081   27d
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d
      shop        endpoints/web        10.244.1.36:8080,10.244.1.37:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8081    10.244.1.10,10.244.1.11   27d
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.8,10.244.1.9     27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.36,10.244.1.37   27d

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
      shop        pod/cart-6c4b67cff4-8dflz       1/1     Running   0          4d7h   10.244.1.10   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d7h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-dqrql   1/1     Running   0          4d7h   10.244.1.8    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-v9c4w   1/1     Running   0          4d7h   10.244.1.9    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-c47644c7d-d9p8h         1/1     Running   0          20s    10.244.1.36   node-1   <none>           <none>            app=web,pod-template-hash=c47644c7d
      shop        pod/web-c47644c7d-r726h         1/1     Running   0          16s    10.244.1.37   node-2   <none>           <none>            app=web,pod-template-hash=c47644c7d

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.2.0         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE    CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d    app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d    app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        0         0         0       4d7h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496
      shop        replicaset.apps/web-77d476cb6         0         0         0       10m    app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=77d476cb6         app=web,pod-template-hash=77d476cb6
      shop        replicaset.apps/web-c47644c7d         2         2         2       21s    app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=c47644c7d         app=web,pod-template-hash=c47644c7d

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.10:8081,10.244.1.11:8081   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.36:8080,10.244.1.37:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8081    10.244.1.10,10.244.1.11   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.8,10.244.1.9     27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.36,10.244.1.37   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE     REASON              OBJECT                      MESSAGE
      shop        10m         Normal   Scheduled           pod/web-77d476cb6-sdxgh     Successfully assigned shop/web-77d476cb6-sdxgh to node-2
      shop        10m         Normal   Scheduled           pod/web-77d476cb6-x7dq5     Successfully assigned shop/web-77d476cb6-x7dq5 to node-1
      shop        19s         Normal   Scheduled           pod/web-c47644c7d-d9p8h     Successfully assigned shop/web-c47644c7d-d9p8h to node-1
      shop        15s         Normal   Scheduled           pod/web-c47644c7d-r726h     Successfully assigned shop/web-c47644c7d-r726h to node-2
      shop        10m         Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-77d476cb6 from 0 to 1
      shop        10m         Normal   SuccessfulCreate    replicaset/web-77d476cb6    Created pod: web-77d476cb6-sdxgh
      shop        10m         Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-6dd9c79496 from 2 to 1
      shop        10m         Normal   SuccessfulDelete    replicaset/web-6dd9c79496   Deleted pod: web-6dd9c79496-f4jhs
      shop        10m         Normal   SuccessfulCreate    replicaset/web-77d476cb6    Created pod: web-77d476cb6-x7dq5
      shop        10m         Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-77d476cb6 from 1 to 2
      shop        10m         Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-6dd9c79496 from 1 to 0
      shop        10m         Normal   SuccessfulDelete    replicaset/web-6dd9c79496   Deleted pod: web-6dd9c79496-h4jr2
      shop        20s         Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-c47644c7d from 0 to 1
      shop        19s         Normal   SuccessfulCreate    replicaset/web-c47644c7d    Created pod: web-c47644c7d-d9p8h
      shop        17s         Normal   SuccessfulDelete    replicaset/web-77d476cb6    Deleted pod: web-77d476cb6-x7dq5
      shop        17s         Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-77d476cb6 from 2 to 1
      shop        16s         Normal   SuccessfulCreate    replicaset/web-c47644c7d    Created pod: web-c47644c7d-r726h
      shop        16s         Normal   ScalingReplicaSet   deployment/web              Scaled up replica set web-c47644c7d from 1 to 2
      shop        15s         Normal   ScalingReplicaSet   deployment/web              Scaled down replica set web-77d476cb6 from 1 to 0
      shop        14s         Normal   SuccessfulDelete    replicaset/web-77d476cb6    Deleted pod: web-77d476cb6-sdxgh
  - command: kubectl get pod cart-6c4b67cff4-8dflz -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2026-12-27T20:44:44Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-8dflz
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 16203768-44fe-4498-bc08-0311d6ca013d
        resourceVersion: "1731"
        uid: 3bdc0a82-a663-42ae-b870-18edaa84d6b6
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
            name: kube-api-access-5qphs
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
        - name: kube-api-access-5qphs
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
          lastTransitionTime: "2026-12-27T20:44:44Z"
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
              startedAt: "2026-12-27T20:44:47Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.10
        podIPs:
        - ip: 10.244.1.10
        qosClass: Burstable
        startTime: "2026-12-27T20:44:44Z"
  - command: kubectl get pod cart-6c4b67cff4-zf58p -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2026-12-27T20:44:45Z"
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
        resourceVersion: "1729"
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
          lastTransitionTime: "2026-12-27T20:44:45Z"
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
              startedAt: "2026-12-27T20:44:47Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.11
        podIPs:
        - ip: 10.244.1.11
        qosClass: Burstable
        startTime: "2026-12-27T20:44:45Z"
  - command: kubectl get pod web-c47644c7d-d9p8h -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T04:01:10Z"
        creationTimestamp: "2027-01-01T04:01:10Z"
        generateName: web-c47644c7d-
        generation: 1
        labels:
          app: web
          pod-template-hash: c47644c7d
        name: web-c47644c7d-d9p8h
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-c47644c7d
          uid: 4e0a63f1-173e-4e2c-85fa-25c61337137f
        resourceVersion: "1766"
        uid: 8f695fcc-5760-4170-a0cc-9ff976696bfa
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
            name: kube-api-access-p8gh7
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
        - name: kube-api-access-p8gh7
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
          lastTransitionTime: "2027-01-01T04:01:10Z"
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
              startedAt: "2027-01-01T04:01:11Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.36
        podIPs:
        - ip: 10.244.1.36
        qosClass: Burstable
        startTime: "2027-01-01T04:01:10Z"
  - command: kubectl describe pod web-c47644c7d-d9p8h -n shop
    output: |-
      Name:             web-c47644c7d-d9p8h
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 04:01:10 +0000
      Labels:           app=web
                        pod-template-hash=c47644c7d
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T04:01:10Z
      Status:           Running
      IP:               10.244.1.36
      IPs:
        IP:           10.244.1.36
      Controlled By:  ReplicaSet/web-c47644c7d
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/web:5.2.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 04:01:11 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-p8gh7 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-p8gh7:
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
        Normal  Scheduled  21s   default-scheduler  Successfully assigned shop/web-c47644c7d-d9p8h to node-1
  - command: kubectl get pod web-c47644c7d-r726h -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T04:01:10Z"
        creationTimestamp: "2027-01-01T04:01:14Z"
        generateName: web-c47644c7d-
        generation: 1
        labels:
          app: web
          pod-template-hash: c47644c7d
        name: web-c47644c7d-r726h
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-c47644c7d
          uid: 4e0a63f1-173e-4e2c-85fa-25c61337137f
        resourceVersion: "1794"
        uid: 7faf5452-ebd8-4694-8ef6-7345b61f4fa3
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
            name: kube-api-access-55kcl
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
        - name: kube-api-access-55kcl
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
          lastTransitionTime: "2027-01-01T04:01:14Z"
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
              startedAt: "2027-01-01T04:01:14Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.37
        podIPs:
        - ip: 10.244.1.37
        qosClass: Burstable
        startTime: "2027-01-01T04:01:14Z"
  - command: kubectl describe pod web-c47644c7d-r726h -n shop
    output: |-
      Name:             web-c47644c7d-r726h
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 04:01:14 +0000
      Labels:           app=web
                        pod-template-hash=c47644c7d
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T04:01:10Z
      Status:           Running
      IP:               10.244.1.37
      IPs:
        IP:           10.244.1.37
      Controlled By:  ReplicaSet/web-c47644c7d
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/web:5.2.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 04:01:14 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-55kcl (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-55kcl:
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
        Normal  Scheduled  17s   default-scheduler  Successfully assigned shop/web-c47644c7d-r726h to node-2
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 2.8.0
        creationTimestamp: "2026-12-04T20:44:16Z"
        generation: 3
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1732"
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
        - lastTransitionTime: "2026-12-27T20:44:48Z"
          lastUpdateTime: "2026-12-27T20:44:48Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:16Z"
          lastUpdateTime: "2026-12-27T20:44:48Z"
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
        creationTimestamp: "2026-12-04T20:44:16Z"
        generation: 6
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1807"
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
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T04:01:10Z"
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
        - lastTransitionTime: "2026-12-04T20:44:21Z"
          lastUpdateTime: "2026-12-04T20:44:21Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:17Z"
          lastUpdateTime: "2027-01-01T04:01:17Z"
          message: ReplicaSet "web-c47644c7d" has successfully progressed.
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
      CreationTimestamp:      Fri, 04 Dec 2026 20:44:16 +0000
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
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T04:01:10Z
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
      NewReplicaSet:   web-c47644c7d (2/2 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  10m   deployment-controller  Scaled up replica set web-77d476cb6 from 0 to 1
        Normal  ScalingReplicaSet  10m   deployment-controller  Scaled down replica set web-6dd9c79496 from 2 to 1
        Normal  ScalingReplicaSet  10m   deployment-controller  Scaled up replica set web-77d476cb6 from 1 to 2
        Normal  ScalingReplicaSet  10m   deployment-controller  Scaled down replica set web-6dd9c79496 from 1 to 0
        Normal  ScalingReplicaSet  22s   deployment-controller  Scaled up replica set web-c47644c7d from 0 to 1
        Normal  ScalingReplicaSet  19s   deployment-controller  Scaled down replica set web-77d476cb6 from 2 to 1
        Normal  ScalingReplicaSet  18s   deployment-controller  Scaled up replica set web-c47644c7d from 1 to 2
        Normal  ScalingReplicaSet  17s   deployment-controller  Scaled down replica set web-77d476cb6 from 1 to 0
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
        creationTimestamp: "2026-12-27T20:44:44Z"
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
        resourceVersion: "1726"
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
        creationTimestamp: "2026-12-27T20:45:00Z"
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
          uid: 2bbfda21-e017-400f-9e32-9d85ac338e8e
        resourceVersion: "1640"
        uid: 76c2b49d-1a6f-4cf6-bde2-148fe1731ded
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
        creationTimestamp: "2027-01-01T03:50:55Z"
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
          uid: 2bbfda21-e017-400f-9e32-9d85ac338e8e
        resourceVersion: "1806"
        uid: 6baaf9ca-1004-4f25-93b8-cf14dff1edb1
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
        Normal  SuccessfulCreate  10m   replicaset-controller  Created pod: web-77d476cb6-sdxgh
        Normal  SuccessfulCreate  10m   replicaset-controller  Created pod: web-77d476cb6-x7dq5
        Normal  SuccessfulDelete  20s   replicaset-controller  Deleted pod: web-77d476cb6-x7dq5
        Normal  SuccessfulDelete  17s   replicaset-controller  Deleted pod: web-77d476cb6-sdxgh
  - command: kubectl get replicaset web-c47644c7d -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "3"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 5.2.0
        creationTimestamp: "2027-01-01T04:01:10Z"
        generation: 2
        labels:
          app: web
          pod-template-hash: c47644c7d
        name: web-c47644c7d
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: web
          uid: 2bbfda21-e017-400f-9e32-9d85ac338e8e
        resourceVersion: "1793"
        uid: 4e0a63f1-173e-4e2c-85fa-25c61337137f
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: web
            pod-template-hash: c47644c7d
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T04:01:10Z"
            labels:
              app: web
              pod-template-hash: c47644c7d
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
  - command: kubectl describe replicaset web-c47644c7d -n shop
    output: |-
      Name:           web-c47644c7d
      Namespace:      shop
      Selector:       app=web,pod-template-hash=c47644c7d
      Labels:         app=web
                      pod-template-hash=c47644c7d
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 3
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: release 5.2.0
      Controlled By:  Deployment/web
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=web
                      pod-template-hash=c47644c7d
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T04:01:10Z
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
        Normal  SuccessfulCreate  22s   replicaset-controller  Created pod: web-c47644c7d-d9p8h
        Normal  SuccessfulCreate  19s   replicaset-controller  Created pod: web-c47644c7d-r726h
  - command: kubectl get service cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2026-12-04T20:44:16Z"
        name: cart
        namespace: shop
        resourceVersion: "1730"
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
        creationTimestamp: "2026-12-04T20:44:17Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: cart
        namespace: shop
        resourceVersion: "1728"
        uid: 4a372219-4252-4dbd-b992-a10e370f977d
      subsets:
      - addresses:
        - ip: 10.244.1.10
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-8dflz
            namespace: shop
            uid: 3bdc0a82-a663-42ae-b870-18edaa84d6b6
        - ip: 10.244.1.11
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-zf58p
            namespace: shop
            uid: 02c40f77-5eb8-4a42-a700-b8c2f416960b
        ports:
        - port: 8081
          protocol: TCP
  - command: kubectl get endpoints web -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T20:44:17Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: web
        namespace: shop
        resourceVersion: "1801"
        uid: 7cdf1d68-2d24-4a90-bc92-4d40eea61d3d
      subsets:
      - addresses:
        - ip: 10.244.1.36
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-c47644c7d-d9p8h
            namespace: shop
            uid: 8f695fcc-5760-4170-a0cc-9ff976696bfa
        - ip: 10.244.1.37
          nodeName: node-2
          targetRef:
            kind: Pod
            name: web-c47644c7d-r726h
            namespace: shop
            uid: 7faf5452-ebd8-4694-8ef6-7345b61f4fa3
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:08 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:56:54 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-6c4b67cff4-zf58p        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-54c9764458-v9c4w    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        web-c47644c7d-d9p8h          400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     25s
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:08 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:56:55 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:54 +0000   Fri, 04 Dec 2026 20:44:08 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-6c4b67cff4-8dflz        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        payments-54c9764458-dqrql    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        web-c47644c7d-r726h          400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     21s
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
              pod-template-hash=c47644c7d
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T04:01:10Z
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
  - command: kubectl logs cart-6c4b67cff4-8dflz -n shop
    output: |-
      2026-12-27T20:44:47Z INFO starting cart 2.8.0
      2026-12-27T20:44:47Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:35Z INFO GET /healthz 200 1ms
  - command: kubectl logs cart-6c4b67cff4-zf58p -n shop
    output: |-
      2026-12-27T20:44:47Z INFO starting cart 2.8.0
      2026-12-27T20:44:47Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:35Z INFO GET /healthz 200 1ms
  - command: kubectl logs payments-54c9764458-dqrql -n shop
    output: |-
      2026-12-27T20:44:35Z INFO starting payments 1.14.2
      2026-12-27T20:44:35Z INFO loading the fraud rules into memory
      2026-12-27T20:44:35Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO POST /payments 200 18ms
      2027-01-01T04:01:35Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:35Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-v9c4w -n shop
    output: |-
      2026-12-27T20:44:35Z INFO starting payments 1.14.2
      2026-12-27T20:44:35Z INFO loading the fraud rules into memory
      2026-12-27T20:44:35Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO POST /payments 200 18ms
      2027-01-01T04:01:35Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:35Z INFO POST /payments 200 18ms
  - command: kubectl logs web-c47644c7d-d9p8h -n shop
    output: |-
      2027-01-01T04:01:11Z INFO starting web 5.2.0
      2027-01-01T04:01:11Z INFO listening on :8080
      2027-01-01T04:01:15Z INFO GET / 200 12ms
      2027-01-01T04:01:15Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T04:01:15Z INFO GET /checkout 200 41ms
      2027-01-01T04:01:35Z INFO GET / 200 12ms
      2027-01-01T04:01:35Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T04:01:35Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-c47644c7d-d9p8h -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-c47644c7d-d9p8h" not found'
  - command: kubectl logs web-c47644c7d-r726h -n shop
    output: |-
      2027-01-01T04:01:14Z INFO starting web 5.2.0
      2027-01-01T04:01:14Z INFO listening on :8080
      2027-01-01T04:01:15Z INFO GET / 200 12ms
      2027-01-01T04:01:15Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T04:01:15Z INFO GET /checkout 200 41ms
      2027-01-01T04:01:35Z INFO GET / 200 12ms
      2027-01-01T04:01:35Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T04:01:35Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-c47644c7d-r726h -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-c47644c7d-r726h" not found'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.36:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.36 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.36:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.36:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.36 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.37:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.37 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.37:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.37:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.37 port 8081: Connection refused'
- name: after-restart-web-and-correct-port
  based_on: after-restart-web
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-8dflz       1/1     Running   0          4d7h
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-dqrql   1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-v9c4w   1/1     Running   0          4d7h
      shop        pod/web-c47644c7d-d9p8h         1/1     Running   0          34s
      shop        pod/web-c47644c7d-r726h         1/1     Running   0          30s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        0         0         0       4d7h
      shop        replicaset.apps/web-77d476cb6         0         0         0       10m
      shop        replicaset.apps/web-c47644c7d         2         2         2       34s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d
      shop        endpoints/web        10.244.1.36:8080,10.244.1.37:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.10,10.244.1.11   27d
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.8,10.244.1.9     27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.36,10.244.1.37   27d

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
      shop        pod/cart-6c4b67cff4-8dflz       1/1     Running   0          4d7h   10.244.1.10   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d7h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-dqrql   1/1     Running   0          4d7h   10.244.1.8    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-v9c4w   1/1     Running   0          4d7h   10.244.1.9    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-c47644c7d-d9p8h         1/1     Running   0          34s    10.244.1.36   node-1   <none>           <none>            app=web,pod-template-hash=c47644c7d
      shop        pod/web-c47644c7d-r726h         1/1     Running   0          30s    10.244.1.37   node-2   <none>           <none>            app=web,pod-template-hash=c47644c7d

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.2.0         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE    CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d    app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d    app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        0         0         0       4d7h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496
      shop        replicaset.apps/web-77d476cb6         0         0         0       10m    app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=77d476cb6         app=web,pod-template-hash=77d476cb6
      shop        replicaset.apps/web-c47644c7d         2         2         2       34s    app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=c47644c7d         app=web,pod-template-hash=c47644c7d

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.10:8080,10.244.1.11:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.36:8080,10.244.1.37:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-tjsnx       IPv4          8080    10.244.1.10,10.244.1.11   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.8,10.244.1.9     27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.36,10.244.1.37   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get service cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Service
      metadata:
        creationTimestamp: "2026-12-04T20:44:16Z"
        name: cart
        namespace: shop
        resourceVersion: "1810"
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
      Endpoints:                10.244.1.10:8080,10.244.1.11:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:                   <none>
  - command: kubectl get endpoints cart -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Endpoints
      metadata:
        creationTimestamp: "2026-12-04T20:44:17Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: cart
        namespace: shop
        resourceVersion: "1811"
        uid: 4a372219-4252-4dbd-b992-a10e370f977d
      subsets:
      - addresses:
        - ip: 10.244.1.10
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-8dflz
            namespace: shop
            uid: 3bdc0a82-a663-42ae-b870-18edaa84d6b6
        - ip: 10.244.1.11
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-zf58p
            namespace: shop
            uid: 02c40f77-5eb8-4a42-a700-b8c2f416960b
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
  - command: kubectl logs cart-6c4b67cff4-8dflz -n shop
    output: |-
      2026-12-27T20:44:47Z INFO starting cart 2.8.0
      2026-12-27T20:44:47Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:35Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:48Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:48Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-zf58p -n shop
    output: |-
      2026-12-27T20:44:47Z INFO starting cart 2.8.0
      2026-12-27T20:44:47Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:35Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:48Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:48Z INFO POST /cart 200 18ms
  - command: kubectl logs payments-54c9764458-dqrql -n shop
    output: |-
      2026-12-27T20:44:35Z INFO starting payments 1.14.2
      2026-12-27T20:44:35Z INFO loading the fraud rules into memory
      2026-12-27T20:44:35Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO POST /payments 200 18ms
      2027-01-01T04:01:35Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:35Z INFO POST /payments 200 18ms
      2027-01-01T04:01:48Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:48Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-v9c4w -n shop
    output: |-
      2026-12-27T20:44:35Z INFO starting payments 1.14.2
      2026-12-27T20:44:35Z INFO loading the fraud rules into memory
      2026-12-27T20:44:35Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO POST /payments 200 18ms
      2027-01-01T04:01:35Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:35Z INFO POST /payments 200 18ms
      2027-01-01T04:01:48Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:48Z INFO POST /payments 200 18ms
  - command: kubectl logs web-c47644c7d-d9p8h -n shop
    output: |-
      2027-01-01T04:01:11Z INFO starting web 5.2.0
      2027-01-01T04:01:11Z INFO listening on :8080
      2027-01-01T04:01:15Z INFO GET / 200 12ms
      2027-01-01T04:01:15Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T04:01:15Z INFO GET /checkout 200 41ms
      2027-01-01T04:01:35Z INFO GET / 200 12ms
      2027-01-01T04:01:35Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T04:01:35Z INFO GET /checkout 200 41ms
      2027-01-01T04:01:48Z INFO GET / 200 12ms
      2027-01-01T04:01:48Z INFO GET /cart 200 41ms
      2027-01-01T04:01:48Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-c47644c7d-r726h -n shop
    output: |-
      2027-01-01T04:01:14Z INFO starting web 5.2.0
      2027-01-01T04:01:14Z INFO listening on :8080
      2027-01-01T04:01:15Z INFO GET / 200 12ms
      2027-01-01T04:01:15Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T04:01:15Z INFO GET /checkout 200 41ms
      2027-01-01T04:01:35Z INFO GET / 200 12ms
      2027-01-01T04:01:35Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T04:01:35Z INFO GET /checkout 200 41ms
      2027-01-01T04:01:48Z INFO GET / 200 12ms
      2027-01-01T04:01:48Z INFO GET /cart 200 41ms
      2027-01-01T04:01:48Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://cart:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
- name: after-delete-service
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-8dflz       1/1     Running   0          4d7h
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-dqrql   1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-v9c4w   1/1     Running   0          4d7h
      shop        pod/web-77d476cb6-sdxgh         1/1     Running   0          11m
      shop        pod/web-77d476cb6-x7dq5         1/1     Running   0          11m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        0         0         0       4d7h
      shop        replicaset.apps/web-77d476cb6         2         2         2       11m

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.8,10.244.1.9     27d
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.30,10.244.1.31   27d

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
      shop        pod/cart-6c4b67cff4-8dflz       1/1     Running   0          4d7h   10.244.1.10   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-zf58p       1/1     Running   0          4d7h   10.244.1.11   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-dqrql   1/1     Running   0          4d7h   10.244.1.8    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-v9c4w   1/1     Running   0          4d7h   10.244.1.9    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-77d476cb6-sdxgh         1/1     Running   0          11m    10.244.1.30   node-2   <none>           <none>            app=web,pod-template-hash=77d476cb6
      shop        pod/web-77d476cb6-x7dq5         1/1     Running   0          11m    10.244.1.31   node-1   <none>           <none>            app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.2.0         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE    CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d    app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d    app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        0         0         0       4d7h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496
      shop        replicaset.apps/web-77d476cb6         2         2         2       11m    app          registry.example.com/shop/web:5.2.0         app=web,pod-template-hash=77d476cb6         app=web,pod-template-hash=77d476cb6

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.30:8080,10.244.1.31:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/payments-b26qf   IPv4          8080    10.244.1.8,10.244.1.9     27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-z4mkv        IPv4          8080    10.244.1.30,10.244.1.31   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get pod cart-6c4b67cff4-8dflz -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2026-12-27T20:44:44Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-8dflz
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 16203768-44fe-4498-bc08-0311d6ca013d
        resourceVersion: "1731"
        uid: 3bdc0a82-a663-42ae-b870-18edaa84d6b6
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
            name: kube-api-access-5qphs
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
        - name: kube-api-access-5qphs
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
          lastTransitionTime: "2026-12-27T20:44:44Z"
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
              startedAt: "2026-12-27T20:44:47Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.10
        podIPs:
        - ip: 10.244.1.10
        qosClass: Burstable
        startTime: "2026-12-27T20:44:44Z"
  - command: kubectl get pod cart-6c4b67cff4-zf58p -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2026-12-27T20:44:45Z"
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
        resourceVersion: "1729"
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
          lastTransitionTime: "2026-12-27T20:44:45Z"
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
              startedAt: "2026-12-27T20:44:47Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.11
        podIPs:
        - ip: 10.244.1.11
        qosClass: Burstable
        startTime: "2026-12-27T20:44:45Z"
  - command: kubectl get pod web-77d476cb6-sdxgh -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:50:55Z"
        generateName: web-77d476cb6-
        generation: 1
        labels:
          app: web
          pod-template-hash: 77d476cb6
        name: web-77d476cb6-sdxgh
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-77d476cb6
          uid: 6baaf9ca-1004-4f25-93b8-cf14dff1edb1
        resourceVersion: "1829"
        uid: cd0d2aef-dfb3-43a5-a477-1179f38117a5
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
            name: kube-api-access-qkh6b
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
        - name: kube-api-access-qkh6b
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
          lastTransitionTime: "2027-01-01T03:50:56Z"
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
              startedAt: "2027-01-01T03:50:58Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.30
        podIPs:
        - ip: 10.244.1.30
        qosClass: Burstable
        startTime: "2027-01-01T03:50:55Z"
  - command: kubectl get pod web-77d476cb6-x7dq5 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:51:00Z"
        generateName: web-77d476cb6-
        generation: 1
        labels:
          app: web
          pod-template-hash: 77d476cb6
        name: web-77d476cb6-x7dq5
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: web-77d476cb6
          uid: 6baaf9ca-1004-4f25-93b8-cf14dff1edb1
        resourceVersion: "1833"
        uid: f8af2d3d-92b2-4152-a19f-3420e4445a09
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
            name: kube-api-access-k6tm8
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
        - name: kube-api-access-k6tm8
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
          lastTransitionTime: "2027-01-01T03:51:01Z"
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
              startedAt: "2027-01-01T03:51:02Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.31
        podIPs:
        - ip: 10.244.1.31
        qosClass: Burstable
        startTime: "2027-01-01T03:51:00Z"
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 2.8.0
        creationTimestamp: "2026-12-04T20:44:16Z"
        generation: 3
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1732"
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
        - lastTransitionTime: "2026-12-27T20:44:48Z"
          lastUpdateTime: "2026-12-27T20:44:48Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:16Z"
          lastUpdateTime: "2026-12-27T20:44:48Z"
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
        creationTimestamp: "2026-12-04T20:44:16Z"
        generation: 5
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1835"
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
        - lastTransitionTime: "2026-12-04T20:44:21Z"
          lastUpdateTime: "2026-12-04T20:44:21Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:17Z"
          lastUpdateTime: "2027-01-01T03:51:04Z"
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
        creationTimestamp: "2026-12-27T20:44:44Z"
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
        resourceVersion: "1726"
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
        creationTimestamp: "2026-12-27T20:45:00Z"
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
          uid: 2bbfda21-e017-400f-9e32-9d85ac338e8e
        resourceVersion: "1640"
        uid: 76c2b49d-1a6f-4cf6-bde2-148fe1731ded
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
        creationTimestamp: "2027-01-01T03:50:55Z"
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
          uid: 2bbfda21-e017-400f-9e32-9d85ac338e8e
        resourceVersion: "1831"
        uid: 6baaf9ca-1004-4f25-93b8-cf14dff1edb1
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
        creationTimestamp: "2026-12-04T20:44:17Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: web
        namespace: shop
        resourceVersion: "1830"
        uid: 7cdf1d68-2d24-4a90-bc92-4d40eea61d3d
      subsets:
      - addresses:
        - ip: 10.244.1.30
          nodeName: node-2
          targetRef:
            kind: Pod
            name: web-77d476cb6-sdxgh
            namespace: shop
            uid: cd0d2aef-dfb3-43a5-a477-1179f38117a5
        - ip: 10.244.1.31
          nodeName: node-1
          targetRef:
            kind: Pod
            name: web-77d476cb6-x7dq5
            namespace: shop
            uid: f8af2d3d-92b2-4152-a19f-3420e4445a09
        ports:
        - port: 8080
          protocol: TCP
  - command: kubectl logs cart-6c4b67cff4-8dflz -n shop
    output: |-
      2026-12-27T20:44:47Z INFO starting cart 2.8.0
      2026-12-27T20:44:47Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T04:02:09Z INFO GET /healthz 200 1ms
  - command: kubectl logs cart-6c4b67cff4-zf58p -n shop
    output: |-
      2026-12-27T20:44:47Z INFO starting cart 2.8.0
      2026-12-27T20:44:47Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T04:02:09Z INFO GET /healthz 200 1ms
  - command: kubectl logs payments-54c9764458-dqrql -n shop
    output: |-
      2026-12-27T20:44:35Z INFO starting payments 1.14.2
      2026-12-27T20:44:35Z INFO loading the fraud rules into memory
      2026-12-27T20:44:35Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO POST /payments 200 18ms
      2027-01-01T04:02:09Z INFO GET /healthz 200 1ms
      2027-01-01T04:02:09Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-v9c4w -n shop
    output: |-
      2026-12-27T20:44:35Z INFO starting payments 1.14.2
      2026-12-27T20:44:35Z INFO loading the fraud rules into memory
      2026-12-27T20:44:35Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
      2027-01-01T03:57:31Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:31Z INFO POST /payments 200 18ms
      2027-01-01T04:02:09Z INFO GET /healthz 200 1ms
      2027-01-01T04:02:09Z INFO POST /payments 200 18ms
  - command: kubectl logs web-77d476cb6-sdxgh -n shop
    output: |-
      2027-01-01T03:50:58Z INFO starting web 5.2.0
      2027-01-01T03:50:58Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET / 200 12ms
      2027-01-01T03:56:51Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:51Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:11Z INFO GET / 200 12ms
      2027-01-01T03:57:11Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:11Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:31Z INFO GET / 200 12ms
      2027-01-01T03:57:31Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:31Z INFO GET /checkout 200 41ms
      2027-01-01T04:02:09Z INFO GET / 200 12ms
      2027-01-01T04:02:09Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T04:02:09Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-77d476cb6-x7dq5 -n shop
    output: |-
      2027-01-01T03:51:02Z INFO starting web 5.2.0
      2027-01-01T03:51:02Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET / 200 12ms
      2027-01-01T03:56:51Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:51Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:11Z INFO GET / 200 12ms
      2027-01-01T03:57:11Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:11Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:31Z INFO GET / 200 12ms
      2027-01-01T03:57:31Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:57:31Z INFO GET /checkout 200 41ms
      2027-01-01T04:02:09Z INFO GET / 200 12ms
      2027-01-01T04:02:09Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T04:02:09Z INFO GET /checkout 200 41ms
