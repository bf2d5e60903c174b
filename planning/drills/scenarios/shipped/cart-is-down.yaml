format: 1
name: cart-is-down
title: The cart is down
level: beginner
briefing: 'You are on call for an online shop. It runs on Kubernetes, in the namespace shop: web serves the pages, and
  calls cart and payments. You have kubectl.'
alert:
  name: KubeDeploymentReplicasMismatch
  service: cart
  priority: P1
  summary: The Deployment cart has had none of its 2 replicas available for five minutes.
events:
- after_seconds: 60
  kind: complaint
  text: 'A customer writes: I cannot put anything in my basket.'
- after_seconds: 120
  kind: red_herring
  text: A colleague thinks that node-2 was slow yesterday.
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
- text: Read its events, and compare the image with the release that the rollout history names.
- text: The tag 2.81 was never published. Go back a revision, or set the tag 2.8.1.
  cost: 20
answer:
  culprit: The image tag of Deployment cart
  spellings:
  - image tag
  - cart image
  - wrong image
  - wrong tag
  - tag typo
  - '2.81'
  - image not found
  category: image_pull
  explanation: Release 2.8.1 of cart was deployed with the tag 2.81, which does not exist. The Deployment has the Recreate
    strategy, so its old pods were stopped before the new ones failed to pull. The event says 'not found', which rules
    out credentials and the network.
good_path:
- kubectl get pods
- kubectl describe pods -l app=cart
- kubectl rollout history deployment/cart
- kubectl rollout undo deployment/cart
- kubectl get pods
staged: 'Recorded from a real Kubernetes control plane, on which each action was really applied. No container ran: the
  nodes'' and containers'' statuses, the nodes'' leases and cordon taints, the kubelet''s events, every log line and what
  curl prints in a pod were staged by rules in the recorder. Stored times were moved back, so that objects are days old
  and the fault has stood for minutes. The story, its alerts and its hints are model-written.'
actions:
- name: roll-back
  verdict: right
  why: The earlier image exists, and was known to work.
  commands:
  - kubectl set image deployment/cart app=registry.example.com/shop/cart:2.8.0 -n shop
  moves:
  - before: opening
    after: after-roll-back
    output: deployment.apps/cart image updated
  - before: after-restart-cart
    after: after-restart-cart-and-roll-back
    output: deployment.apps/cart image updated
- name: correct-tag
  verdict: right
  why: It is the release that was meant. Going back would have been a little safer, as that version had already run.
  commands:
  - kubectl set image deployment/cart app=registry.example.com/shop/cart:2.8.1 -n shop
  moves:
  - before: opening
    after: after-correct-tag
    output: deployment.apps/cart image updated
  - before: after-restart-cart
    after: after-restart-cart-and-correct-tag
    output: deployment.apps/cart image updated
- name: restart-cart
  verdict: useless
  why: New pods ask for the same missing image.
  commands:
  - kubectl rollout restart deployment/cart -n shop
  - kubectl delete pods -l app=cart -n shop
  moves:
  - before: opening
    after: after-restart-cart
    output: deployment.apps/cart restarted
- name: delete-cart
  verdict: harmful
  why: Its revisions went with it, so there was nothing left to roll back to.
  commands:
  - kubectl delete deployment cart -n shop
  moves:
  - before: opening
    after: after-delete-cart
    output: deployment.apps "cart" deleted from shop namespace
states:
- name: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS   AGE
      shop        pod/cart-8c67dcc6c-58bfk        0/1     ImagePullBackOff   0          29s
      shop        pod/cart-8c67dcc6c-xvfmf        0/1     ImagePullBackOff   0          29s
      shop        pod/payments-54c9764458-5zw22   1/1     Running            0          9m4s
      shop        pod/payments-54c9764458-jc6pg   1/1     Running            0          9m4s
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running            0          8m23s
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running            0          8m24s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       0/2     2            0           8m54s
      shop        deployment.apps/payments   2/2     2            2           9m12s
      shop        deployment.apps/web        2/2     2            2           8m31s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       8m55s
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       8m42s
      shop        replicaset.apps/cart-8c67dcc6c        2         2         0       30s
      shop        replicaset.apps/payments-54c9764458   2         2         2       9m5s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       9m13s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       8m32s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       8m25s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   9m26s
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    8m55s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    9m13s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    8m32s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart                                           8m54s
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     9m13s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   8m32s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.38,10.244.1.39   8m55s
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     9m14s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   8m33s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      9m16s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   9m17s   v1.34.3
                  node/node-1      Ready    <none>          9m17s   v1.34.3
                  node/node-2      Ready    <none>          9m17s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-8c67dcc6c-58bfk        0/1     ImagePullBackOff   0          29s     10.244.1.38   node-1   <none>           <none>            app=cart,pod-template-hash=8c67dcc6c
      shop        pod/cart-8c67dcc6c-xvfmf        0/1     ImagePullBackOff   0          29s     10.244.1.39   node-2   <none>           <none>            app=cart,pod-template-hash=8c67dcc6c
      shop        pod/payments-54c9764458-5zw22   1/1     Running            0          9m4s    10.244.1.4    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-jc6pg   1/1     Running            0          9m4s    10.244.1.5    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running            0          8m23s   10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running            0          8m24s   10.244.1.12   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       0/2     2            0           8m54s   app          registry.example.com/shop/cart:2.81         app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           9m12s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           8m31s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       8m54s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       8m41s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/cart-8c67dcc6c        2         2         0       29s     app          registry.example.com/shop/cart:2.81         app=cart,pod-template-hash=8c67dcc6c        app=cart,pod-template-hash=8c67dcc6c
      shop        replicaset.apps/payments-54c9764458   2         2         2       9m4s    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       9m12s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       8m31s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       8m24s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   9m26s   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    8m55s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    9m13s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    8m32s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart                                           8m54s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     9m13s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   8m32s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.38,10.244.1.39   8m54s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     9m13s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   8m32s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      9m15s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   9m16s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          9m16s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          9m16s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON                  OBJECT                       MESSAGE
      shop        44s         Warning   ClusterIPNotAllocated   service/cart                 Cluster IP [IPv4]: 10.96.4.22 is not allocated; repairing
      shop        26s         Normal    Scheduled               pod/cart-8c67dcc6c-58bfk     Successfully assigned shop/cart-8c67dcc6c-58bfk to node-1
      shop        27s         Normal    Scheduled               pod/cart-8c67dcc6c-xvfmf     Successfully assigned shop/cart-8c67dcc6c-xvfmf to node-2
      shop        30s         Normal    SuccessfulDelete        replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-7mxhj
      shop        30s         Normal    ScalingReplicaSet       deployment/cart              Scaled down replica set cart-6c4b67cff4 from 2 to 0
      shop        29s         Normal    SuccessfulDelete        replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-7c6zk
      shop        28s         Normal    ScalingReplicaSet       deployment/cart              Scaled up replica set cart-8c67dcc6c from 0 to 2
      shop        28s         Normal    SuccessfulCreate        replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-xvfmf
      shop        27s         Normal    SuccessfulCreate        replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-58bfk
      shop        23s         Warning   Failed                  pod/cart-8c67dcc6c-58bfk     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        22s         Warning   Failed                  pod/cart-8c67dcc6c-58bfk     Error: ImagePullBackOff
      shop        22s         Warning   Failed                  pod/cart-8c67dcc6c-xvfmf     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        21s         Warning   Failed                  pod/cart-8c67dcc6c-xvfmf     Error: ImagePullBackOff
  - command: kubectl get pod cart-8c67dcc6c-58bfk -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:08:40Z"
        generateName: cart-8c67dcc6c-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 8c67dcc6c
        name: cart-8c67dcc6c-58bfk
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-8c67dcc6c
          uid: 1b7644fa-30d4-4d54-997f-e0f4417f0c14
        resourceVersion: "1553"
        uid: 65aca631-a04e-425d-989b-f559053cb2a4
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/cart:2.81
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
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
            name: kube-api-access-h5fl9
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
        - name: kube-api-access-h5fl9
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
          lastTransitionTime: "2027-01-01T03:08:41Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/cart:2.81
          imageID: ""
          lastState: {}
          name: app
          ready: false
          restartCount: 0
          state:
            waiting:
              message: Back-off pulling image "registry.example.com/shop/cart:2.81"
              reason: ImagePullBackOff
        phase: Pending
        podIP: 10.244.1.38
        podIPs:
        - ip: 10.244.1.38
        qosClass: Burstable
        startTime: "2027-01-01T03:08:45Z"
  - command: kubectl describe pod cart-8c67dcc6c-58bfk -n shop
    output: |-
      Name:             cart-8c67dcc6c-58bfk
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:08:45 +0000
      Labels:           app=cart
                        pod-template-hash=8c67dcc6c
      Annotations:      <none>
      Status:           Pending
      IP:               10.244.1.38
      IPs:
        IP:           10.244.1.38
      Controlled By:  ReplicaSet/cart-8c67dcc6c
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.81
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Waiting
            Reason:       ImagePullBackOff
          Ready:          False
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-h5fl9 (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-h5fl9:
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
        Normal   Scheduled  30s                default-scheduler  Successfully assigned shop/cart-8c67dcc6c-58bfk to node-1
        Warning  Failed     27s (x5 over 77s)  kubelet            Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
        Warning  Failed     26s (x5 over 76s)  kubelet            Error: ImagePullBackOff
  - command: kubectl get pod cart-8c67dcc6c-xvfmf -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:08:40Z"
        generateName: cart-8c67dcc6c-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 8c67dcc6c
        name: cart-8c67dcc6c-xvfmf
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-8c67dcc6c
          uid: 1b7644fa-30d4-4d54-997f-e0f4417f0c14
        resourceVersion: "1558"
        uid: 47878f98-3c50-49bc-9270-66d6c316a583
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/cart:2.81
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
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
            name: kube-api-access-4mhkq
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
        - name: kube-api-access-4mhkq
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
          lastTransitionTime: "2027-01-01T03:08:40Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/cart:2.81
          imageID: ""
          lastState: {}
          name: app
          ready: false
          restartCount: 0
          state:
            waiting:
              message: Back-off pulling image "registry.example.com/shop/cart:2.81"
              reason: ImagePullBackOff
        phase: Pending
        podIP: 10.244.1.39
        podIPs:
        - ip: 10.244.1.39
        qosClass: Burstable
        startTime: "2027-01-01T03:08:46Z"
  - command: kubectl describe pod cart-8c67dcc6c-xvfmf -n shop
    output: |-
      Name:             cart-8c67dcc6c-xvfmf
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:08:46 +0000
      Labels:           app=cart
                        pod-template-hash=8c67dcc6c
      Annotations:      <none>
      Status:           Pending
      IP:               10.244.1.39
      IPs:
        IP:           10.244.1.39
      Controlled By:  ReplicaSet/cart-8c67dcc6c
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.81
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Waiting
            Reason:       ImagePullBackOff
          Ready:          False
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-4mhkq (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-4mhkq:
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
        Normal   Scheduled  31s                default-scheduler  Successfully assigned shop/cart-8c67dcc6c-xvfmf to node-2
        Warning  Failed     26s (x5 over 76s)  kubelet            Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
        Warning  Failed     25s (x5 over 75s)  kubelet            Error: ImagePullBackOff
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
        resourceVersion: "1493"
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
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:00:15Z"
        generation: 5
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1552"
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
              image: registry.example.com/shop/cart:2.81
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
        - lastTransitionTime: "2027-01-01T03:08:40Z"
          lastUpdateTime: "2027-01-01T03:08:40Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T03:00:15Z"
          lastUpdateTime: "2027-01-01T03:08:41Z"
          message: ReplicaSet "cart-8c67dcc6c" is progressing.
          reason: ReplicaSetUpdated
          status: "True"
          type: Progressing
        observedGeneration: 5
        replicas: 2
        unavailableReplicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment cart -n shop
    output: |-
      Name:               cart
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 03:00:15 +0000
      Labels:             app=cart
      Annotations:        deployment.kubernetes.io/revision: 3
                          kubernetes.io/change-cause: release 2.8.1
      Selector:           app=cart
      Replicas:           2 desired | 2 updated | 2 total | 0 available | 2 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:  app=cart
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.81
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
        Available      False   MinimumReplicasUnavailable
        Progressing    True    ReplicaSetUpdated
      OldReplicaSets:  cart-5cdd9c8b7c (0/0 replicas created), cart-6c4b67cff4 (0/0 replicas created)
      NewReplicaSet:   cart-8c67dcc6c (2/2 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  36s   deployment-controller  Scaled down replica set cart-6c4b67cff4 from 2 to 0
        Normal  ScalingReplicaSet  34s   deployment-controller  Scaled up replica set cart-8c67dcc6c from 0 to 2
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
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 5.1.1
        creationTimestamp: "2027-01-01T03:00:38Z"
        generation: 3
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1497"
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
        resourceVersion: "1532"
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
        Normal  SuccessfulDelete  37s   replicaset-controller  Deleted pod: cart-6c4b67cff4-7mxhj
        Normal  SuccessfulDelete  36s   replicaset-controller  Deleted pod: cart-6c4b67cff4-7c6zk
  - command: kubectl get replicaset cart-8c67dcc6c -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:08:40Z"
        generation: 1
        labels:
          app: cart
          pod-template-hash: 8c67dcc6c
        name: cart-8c67dcc6c
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 0006e593-58c7-489b-86f5-788e49ee46da
        resourceVersion: "1551"
        uid: 1b7644fa-30d4-4d54-997f-e0f4417f0c14
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: cart
            pod-template-hash: 8c67dcc6c
        template:
          metadata:
            labels:
              app: cart
              pod-template-hash: 8c67dcc6c
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/cart:2.81
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
  - command: kubectl describe replicaset cart-8c67dcc6c -n shop
    output: |-
      Name:           cart-8c67dcc6c
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=8c67dcc6c
      Labels:         app=cart
                      pod-template-hash=8c67dcc6c
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: release 2.8.1
      Controlled By:  Deployment/cart
      Replicas:       2 current / 2 desired
      Pods Status:    0 Running / 2 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=cart
                 pod-template-hash=8c67dcc6c
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.81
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
        Normal  SuccessfulCreate  35s   replicaset-controller  Created pod: cart-8c67dcc6c-xvfmf
        Normal  SuccessfulCreate  34s   replicaset-controller  Created pod: cart-8c67dcc6c-58bfk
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
        resourceVersion: "1492"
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
      Endpoints:
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:
        Type     Reason                 Age   From                           Message
        ----     ------                 ----  ----                           -------
        Warning  ClusterIPNotAllocated  53s   ipallocator-repair-controller  Cluster IP [IPv4]: 10.96.4.22 is not allocated; repairing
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
        resourceVersion: "1559"
        uid: fb9becd5-3b89-42b0-9fe5-3896e31aaade
      subsets:
      - notReadyAddresses:
        - ip: 10.244.1.38
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-8c67dcc6c-58bfk
            namespace: shop
            uid: 65aca631-a04e-425d-989b-f559053cb2a4
        - ip: 10.244.1.39
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-8c67dcc6c-xvfmf
            namespace: shop
            uid: 47878f98-3c50-49bc-9270-66d6c316a583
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
        Addresses:          <none>
        NotReadyAddresses:  10.244.1.38,10.244.1.39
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
        resourceVersion: "1494"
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
        shop                        cart-8c67dcc6c-58bfk         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     39s
        shop                        payments-54c9764458-5zw22    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     9m14s
        shop                        web-6dd9c79496-tgkkx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     8m33s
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
        shop                        cart-8c67dcc6c-xvfmf         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     39s
        shop                        payments-54c9764458-jc6pg    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     9m14s
        shop                        web-6dd9c79496-wnwg9         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     8m34s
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
      3         release 2.8.1
  - command: kubectl rollout status deployment/cart -n shop --watch=false
    output: 'Waiting for deployment "cart" rollout to finish: 0 of 2 updated replicas are available...'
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
  - command: kubectl rollout history deployment/cart -n shop --revision=3
    output: |-
      deployment.apps/cart with revision #3
      Pod Template:
        Labels:       app=cart
              pod-template-hash=8c67dcc6c
        Annotations:  kubernetes.io/change-cause: release 2.8.1
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.81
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
  - command: kubectl logs cart-8c67dcc6c-58bfk -n shop
    output: 'Error from server (BadRequest): container "app" in pod "cart-8c67dcc6c-58bfk" is waiting to start: trying
      and failing to pull image'
  - command: kubectl logs cart-8c67dcc6c-58bfk -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-8c67dcc6c-58bfk" not found'
  - command: kubectl logs cart-8c67dcc6c-xvfmf -n shop
    output: 'Error from server (BadRequest): container "app" in pod "cart-8c67dcc6c-xvfmf" is waiting to start: trying
      and failing to pull image'
  - command: kubectl logs cart-8c67dcc6c-xvfmf -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-8c67dcc6c-xvfmf" not found'
  - command: kubectl logs payments-54c9764458-5zw22 -n shop
    output: |-
      2027-01-01T03:09:10Z INFO starting payments 1.14.2
      2027-01-01T03:09:11Z INFO loading the fraud rules into memory
      2027-01-01T03:09:12Z INFO listening on :8080
      2027-01-01T03:09:13Z INFO GET /healthz 200 1ms
      2027-01-01T03:09:14Z INFO POST /payments 200 18ms
      2027-01-01T03:09:15Z INFO GET /healthz 200 1ms
      2027-01-01T03:09:16Z INFO POST /payments 200 18ms
      2027-01-01T03:09:17Z INFO GET /healthz 200 1ms
      2027-01-01T03:09:18Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-5zw22 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-5zw22" not
      found'
  - command: kubectl logs payments-54c9764458-jc6pg -n shop
    output: |-
      2027-01-01T03:09:10Z INFO starting payments 1.14.2
      2027-01-01T03:09:11Z INFO loading the fraud rules into memory
      2027-01-01T03:09:12Z INFO listening on :8080
      2027-01-01T03:09:13Z INFO GET /healthz 200 1ms
      2027-01-01T03:09:14Z INFO POST /payments 200 18ms
      2027-01-01T03:09:15Z INFO GET /healthz 200 1ms
      2027-01-01T03:09:16Z INFO POST /payments 200 18ms
      2027-01-01T03:09:17Z INFO GET /healthz 200 1ms
      2027-01-01T03:09:18Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-jc6pg -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-jc6pg" not
      found'
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:09:08Z INFO starting web 5.1.1
      2027-01-01T03:09:09Z INFO listening on :8080
      2027-01-01T03:09:10Z INFO GET / 200 12ms
      2027-01-01T03:09:11Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:09:12Z INFO GET /checkout 200 41ms
      2027-01-01T03:09:13Z INFO GET / 200 12ms
      2027-01-01T03:09:14Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:09:15Z INFO GET /checkout 200 41ms
      2027-01-01T03:09:16Z INFO GET / 200 12ms
      2027-01-01T03:09:17Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:09:18Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-tgkkx" not found'
  - command: kubectl logs web-6dd9c79496-wnwg9 -n shop
    output: |-
      2027-01-01T03:09:08Z INFO starting web 5.1.1
      2027-01-01T03:09:09Z INFO listening on :8080
      2027-01-01T03:09:10Z INFO GET / 200 12ms
      2027-01-01T03:09:11Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:09:12Z INFO GET /checkout 200 41ms
      2027-01-01T03:09:13Z INFO GET / 200 12ms
      2027-01-01T03:09:14Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:09:15Z INFO GET /checkout 200 41ms
      2027-01-01T03:09:16Z INFO GET / 200 12ms
      2027-01-01T03:09:17Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:09:18Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-wnwg9 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-wnwg9" not found'
- name: after-roll-back
  based_on: opening
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-klkjk       1/1     Running   0          24s
      shop        pod/cart-6c4b67cff4-rzjks       1/1     Running   0          24s
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          9m44s
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          9m44s
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          9m3s
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running   0          9m4s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           9m34s
      shop        deployment.apps/payments   2/2     2            2           9m52s
      shop        deployment.apps/web        2/2     2            2           9m11s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       9m34s
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       9m21s
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       69s
      shop        replicaset.apps/payments-54c9764458   2         2         2       9m44s
      shop        replicaset.apps/payments-654f786ddf   0         0         0       9m52s
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       9m11s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       9m4s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   10m
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    9m34s
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    9m52s
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    9m11s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.40:8080,10.244.1.41:8080   9m34s
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     9m53s
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   9m12s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.40,10.244.1.41   9m34s
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     9m53s
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   9m12s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      9m55s

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION
                  node/control-1   Ready    control-plane   9m56s   v1.34.3
                  node/node-1      Ready    <none>          9m56s   v1.34.3
                  node/node-2      Ready    <none>          9m56s   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-6c4b67cff4-klkjk       1/1     Running   0          22s     10.244.1.40   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-rzjks       1/1     Running   0          22s     10.244.1.41   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          9m42s   10.244.1.4    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          9m42s   10.244.1.5    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          9m1s    10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running   0          9m2s    10.244.1.12   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           9m32s   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           9m50s   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           9m9s    app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       9m32s   app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       9m19s   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       67s     app          registry.example.com/shop/cart:2.81         app=cart,pod-template-hash=8c67dcc6c        app=cart,pod-template-hash=8c67dcc6c
      shop        replicaset.apps/payments-54c9764458   2         2         2       9m42s   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       9m50s   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       9m9s    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       9m2s    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   10m     <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    9m32s   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    9m50s   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    9m9s    app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.40:8080,10.244.1.41:8080   9m32s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     9m51s   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   9m10s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.40,10.244.1.41   9m32s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     9m51s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   9m10s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE     LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      9m53s   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE     VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   9m54s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          9m54s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          9m54s   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON                  OBJECT                       MESSAGE
      shop        21s         Normal    Scheduled               pod/cart-6c4b67cff4-rzjks    Successfully assigned shop/cart-6c4b67cff4-rzjks to node-2
      shop        21s         Normal    Scheduled               pod/cart-6c4b67cff4-klkjk    Successfully assigned shop/cart-6c4b67cff4-klkjk to node-1
      shop        65s         Normal    Scheduled               pod/cart-8c67dcc6c-58bfk     Successfully assigned shop/cart-8c67dcc6c-58bfk to node-1
      shop        83s         Warning   ClusterIPNotAllocated   service/cart                 Cluster IP [IPv4]: 10.96.4.22 is not allocated; repairing
      shop        66s         Normal    Scheduled               pod/cart-8c67dcc6c-xvfmf     Successfully assigned shop/cart-8c67dcc6c-xvfmf to node-2
      shop        69s         Normal    SuccessfulDelete        replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-7mxhj
      shop        69s         Normal    ScalingReplicaSet       deployment/cart              Scaled down replica set cart-6c4b67cff4 from 2 to 0
      shop        68s         Normal    SuccessfulDelete        replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-7c6zk
      shop        67s         Normal    SuccessfulCreate        replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-xvfmf
      shop        67s         Normal    ScalingReplicaSet       deployment/cart              Scaled up replica set cart-8c67dcc6c from 0 to 2
      shop        66s         Normal    SuccessfulCreate        replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-58bfk
      shop        62s         Warning   Failed                  pod/cart-8c67dcc6c-58bfk     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        61s         Warning   Failed                  pod/cart-8c67dcc6c-xvfmf     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        61s         Warning   Failed                  pod/cart-8c67dcc6c-58bfk     Error: ImagePullBackOff
      shop        60s         Warning   Failed                  pod/cart-8c67dcc6c-xvfmf     Error: ImagePullBackOff
      shop        24s         Normal    ScalingReplicaSet       deployment/cart              Scaled down replica set cart-8c67dcc6c from 2 to 0
      shop        23s         Normal    SuccessfulDelete        replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-xvfmf
      shop        23s         Normal    SuccessfulDelete        replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-58bfk
      shop        22s         Normal    SuccessfulCreate        replicaset/cart-6c4b67cff4   Created pod: cart-6c4b67cff4-rzjks
      shop        22s         Normal    SuccessfulCreate        replicaset/cart-6c4b67cff4   Created pod: cart-6c4b67cff4-klkjk
      shop        22s         Normal    ScalingReplicaSet       deployment/cart              Scaled up replica set cart-6c4b67cff4 from 0 to 2
  - command: kubectl get pod cart-6c4b67cff4-klkjk -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:09:25Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-klkjk
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 4dc74be2-d8f8-4f3d-949a-9dbc9e15429a
        resourceVersion: "1600"
        uid: ce29bcb2-3cdd-471f-9790-07b46009bf26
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
            name: kube-api-access-9t5z6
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
        - name: kube-api-access-9t5z6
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
          lastTransitionTime: "2027-01-01T03:09:25Z"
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
              startedAt: "2027-01-01T03:09:26Z"
        phase: Running
        podIP: 10.244.1.40
        podIPs:
        - ip: 10.244.1.40
        qosClass: Burstable
        startTime: "2027-01-01T03:09:26Z"
  - command: kubectl describe pod cart-6c4b67cff4-klkjk -n shop
    output: |-
      Name:             cart-6c4b67cff4-klkjk
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:09:26 +0000
      Labels:           app=cart
                        pod-template-hash=6c4b67cff4
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.40
      IPs:
        IP:           10.244.1.40
      Controlled By:  ReplicaSet/cart-6c4b67cff4
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:09:26 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-9t5z6 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-9t5z6:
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
        Normal  Scheduled  25s   default-scheduler  Successfully assigned shop/cart-6c4b67cff4-klkjk to node-1
  - command: kubectl get pod cart-6c4b67cff4-rzjks -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:09:25Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-rzjks
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 4dc74be2-d8f8-4f3d-949a-9dbc9e15429a
        resourceVersion: "1601"
        uid: 3008c343-45c2-4917-bd99-cc9a32cbf42e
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
            name: kube-api-access-lgjrx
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
        - name: kube-api-access-lgjrx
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
          lastTransitionTime: "2027-01-01T03:09:25Z"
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
              startedAt: "2027-01-01T03:09:26Z"
        phase: Running
        podIP: 10.244.1.41
        podIPs:
        - ip: 10.244.1.41
        qosClass: Burstable
        startTime: "2027-01-01T03:09:26Z"
  - command: kubectl describe pod cart-6c4b67cff4-rzjks -n shop
    output: |-
      Name:             cart-6c4b67cff4-rzjks
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:09:26 +0000
      Labels:           app=cart
                        pod-template-hash=6c4b67cff4
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.41
      IPs:
        IP:           10.244.1.41
      Controlled By:  ReplicaSet/cart-6c4b67cff4
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:09:26 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-lgjrx (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-lgjrx:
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
        Normal  Scheduled  25s   default-scheduler  Successfully assigned shop/cart-6c4b67cff4-rzjks to node-2
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:00:15Z"
        generation: 6
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1609"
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
        - lastTransitionTime: "2027-01-01T03:09:27Z"
          lastUpdateTime: "2027-01-01T03:09:27Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:00:15Z"
          lastUpdateTime: "2027-01-01T03:09:27Z"
          message: ReplicaSet "cart-6c4b67cff4" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 6
        readyReplicas: 2
        replicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment cart -n shop
    output: |-
      Name:               cart
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 03:00:15 +0000
      Labels:             app=cart
      Annotations:        deployment.kubernetes.io/revision: 4
                          kubernetes.io/change-cause: release 2.8.1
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
      OldReplicaSets:  cart-5cdd9c8b7c (0/0 replicas created), cart-8c67dcc6c (0/0 replicas created)
      NewReplicaSet:   cart-6c4b67cff4 (2/2 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  74s   deployment-controller  Scaled down replica set cart-6c4b67cff4 from 2 to 0
        Normal  ScalingReplicaSet  72s   deployment-controller  Scaled up replica set cart-8c67dcc6c from 0 to 2
        Normal  ScalingReplicaSet  29s   deployment-controller  Scaled down replica set cart-8c67dcc6c from 2 to 0
        Normal  ScalingReplicaSet  27s   deployment-controller  Scaled up replica set cart-6c4b67cff4 from 0 to 2
  - command: kubectl get replicaset cart-6c4b67cff4 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          deployment.kubernetes.io/revision-history: "2"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:00:28Z"
        generation: 3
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
        resourceVersion: "1608"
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
        observedGeneration: 3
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
                      deployment.kubernetes.io/revision: 4
                      deployment.kubernetes.io/revision-history: 2
                      kubernetes.io/change-cause: release 2.8.1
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
        Normal  SuccessfulDelete  75s   replicaset-controller  Deleted pod: cart-6c4b67cff4-7mxhj
        Normal  SuccessfulDelete  74s   replicaset-controller  Deleted pod: cart-6c4b67cff4-7c6zk
        Normal  SuccessfulCreate  28s   replicaset-controller  Created pod: cart-6c4b67cff4-klkjk
        Normal  SuccessfulCreate  28s   replicaset-controller  Created pod: cart-6c4b67cff4-rzjks
  - command: kubectl get replicaset cart-8c67dcc6c -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:08:40Z"
        generation: 2
        labels:
          app: cart
          pod-template-hash: 8c67dcc6c
        name: cart-8c67dcc6c
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 0006e593-58c7-489b-86f5-788e49ee46da
        resourceVersion: "1584"
        uid: 1b7644fa-30d4-4d54-997f-e0f4417f0c14
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: cart
            pod-template-hash: 8c67dcc6c
        template:
          metadata:
            labels:
              app: cart
              pod-template-hash: 8c67dcc6c
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/cart:2.81
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
  - command: kubectl describe replicaset cart-8c67dcc6c -n shop
    output: |-
      Name:           cart-8c67dcc6c
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=8c67dcc6c
      Labels:         app=cart
                      pod-template-hash=8c67dcc6c
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: release 2.8.1
      Controlled By:  Deployment/cart
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=cart
                 pod-template-hash=8c67dcc6c
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.81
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
        Normal  SuccessfulCreate  73s   replicaset-controller  Created pod: cart-8c67dcc6c-xvfmf
        Normal  SuccessfulCreate  72s   replicaset-controller  Created pod: cart-8c67dcc6c-58bfk
        Normal  SuccessfulDelete  29s   replicaset-controller  Deleted pod: cart-8c67dcc6c-58bfk
        Normal  SuccessfulDelete  29s   replicaset-controller  Deleted pod: cart-8c67dcc6c-xvfmf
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
      Endpoints:                10.244.1.40:8080,10.244.1.41:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:
        Type     Reason                 Age   From                           Message
        ----     ------                 ----  ----                           -------
        Warning  ClusterIPNotAllocated  91s   ipallocator-repair-controller  Cluster IP [IPv4]: 10.96.4.22 is not allocated; repairing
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
        resourceVersion: "1606"
        uid: fb9becd5-3b89-42b0-9fe5-3896e31aaade
      subsets:
      - addresses:
        - ip: 10.244.1.40
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-klkjk
            namespace: shop
            uid: ce29bcb2-3cdd-471f-9790-07b46009bf26
        - ip: 10.244.1.41
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-rzjks
            namespace: shop
            uid: 3008c343-45c2-4917-bd99-cc9a32cbf42e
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
        shop                        cart-6c4b67cff4-klkjk        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     32s
        shop                        payments-54c9764458-5zw22    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     9m52s
        shop                        web-6dd9c79496-tgkkx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     9m11s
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
        shop                        cart-6c4b67cff4-rzjks        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     32s
        shop                        payments-54c9764458-jc6pg    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     9m52s
        shop                        web-6dd9c79496-wnwg9         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     9m12s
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
      3         release 2.8.1
      4         release 2.8.1
  - command: kubectl rollout status deployment/cart -n shop --watch=false
    output: deployment "cart" successfully rolled out
  - command: kubectl rollout history deployment/cart -n shop --revision=4
    output: |-
      deployment.apps/cart with revision #4
      Pod Template:
        Labels:       app=cart
              pod-template-hash=6c4b67cff4
        Annotations:  kubernetes.io/change-cause: release 2.8.1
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
  - command: kubectl logs cart-6c4b67cff4-klkjk -n shop
    output: |-
      2027-01-01T03:09:50Z INFO starting cart 2.8.0
      2027-01-01T03:09:51Z INFO listening on :8080
      2027-01-01T03:09:52Z INFO GET /healthz 200 1ms
      2027-01-01T03:09:53Z INFO POST /cart 200 18ms
      2027-01-01T03:09:54Z INFO GET /healthz 200 1ms
      2027-01-01T03:09:55Z INFO POST /cart 200 18ms
      2027-01-01T03:09:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:09:57Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-klkjk -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-klkjk" not found'
  - command: kubectl logs cart-6c4b67cff4-rzjks -n shop
    output: |-
      2027-01-01T03:09:50Z INFO starting cart 2.8.0
      2027-01-01T03:09:51Z INFO listening on :8080
      2027-01-01T03:09:52Z INFO GET /healthz 200 1ms
      2027-01-01T03:09:53Z INFO POST /cart 200 18ms
      2027-01-01T03:09:54Z INFO GET /healthz 200 1ms
      2027-01-01T03:09:55Z INFO POST /cart 200 18ms
      2027-01-01T03:09:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:09:57Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-rzjks -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-rzjks" not found'
  - command: kubectl logs payments-54c9764458-5zw22 -n shop
    output: |-
      2027-01-01T03:09:49Z INFO starting payments 1.14.2
      2027-01-01T03:09:50Z INFO loading the fraud rules into memory
      2027-01-01T03:09:51Z INFO listening on :8080
      2027-01-01T03:09:52Z INFO GET /healthz 200 1ms
      2027-01-01T03:09:53Z INFO POST /payments 200 18ms
      2027-01-01T03:09:54Z INFO GET /healthz 200 1ms
      2027-01-01T03:09:55Z INFO POST /payments 200 18ms
      2027-01-01T03:09:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:09:57Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-jc6pg -n shop
    output: |-
      2027-01-01T03:09:49Z INFO starting payments 1.14.2
      2027-01-01T03:09:50Z INFO loading the fraud rules into memory
      2027-01-01T03:09:51Z INFO listening on :8080
      2027-01-01T03:09:52Z INFO GET /healthz 200 1ms
      2027-01-01T03:09:53Z INFO POST /payments 200 18ms
      2027-01-01T03:09:54Z INFO GET /healthz 200 1ms
      2027-01-01T03:09:55Z INFO POST /payments 200 18ms
      2027-01-01T03:09:56Z INFO GET /healthz 200 1ms
      2027-01-01T03:09:57Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:09:47Z INFO starting web 5.1.1
      2027-01-01T03:09:48Z INFO listening on :8080
      2027-01-01T03:09:49Z INFO GET / 200 12ms
      2027-01-01T03:09:50Z INFO GET /cart 200 41ms
      2027-01-01T03:09:51Z INFO GET /checkout 200 41ms
      2027-01-01T03:09:52Z INFO GET / 200 12ms
      2027-01-01T03:09:53Z INFO GET /cart 200 41ms
      2027-01-01T03:09:54Z INFO GET /checkout 200 41ms
      2027-01-01T03:09:55Z INFO GET / 200 12ms
      2027-01-01T03:09:56Z INFO GET /cart 200 41ms
      2027-01-01T03:09:57Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-wnwg9 -n shop
    output: |-
      2027-01-01T03:09:47Z INFO starting web 5.1.1
      2027-01-01T03:09:48Z INFO listening on :8080
      2027-01-01T03:09:49Z INFO GET / 200 12ms
      2027-01-01T03:09:50Z INFO GET /cart 200 41ms
      2027-01-01T03:09:51Z INFO GET /checkout 200 41ms
      2027-01-01T03:09:52Z INFO GET / 200 12ms
      2027-01-01T03:09:53Z INFO GET /cart 200 41ms
      2027-01-01T03:09:54Z INFO GET /checkout 200 41ms
      2027-01-01T03:09:55Z INFO GET / 200 12ms
      2027-01-01T03:09:56Z INFO GET /cart 200 41ms
      2027-01-01T03:09:57Z INFO GET /checkout 200 41ms
- name: after-correct-tag
  based_on: opening
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-fd84f99b7-gfbgz        1/1     Running   0          20s
      shop        pod/cart-fd84f99b7-r6cjn        1/1     Running   0          20s
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          10m
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          10m
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          9m45s
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running   0          9m46s

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           10m
      shop        deployment.apps/payments   2/2     2            2           10m
      shop        deployment.apps/web        2/2     2            2           9m53s

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       10m
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       10m
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       111s
      shop        replicaset.apps/cart-fd84f99b7        2         2         2       20s
      shop        replicaset.apps/payments-54c9764458   2         2         2       10m
      shop        replicaset.apps/payments-654f786ddf   0         0         0       10m
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       9m53s
      shop        replicaset.apps/web-6dd9c79496        2         2         2       9m46s

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   10m
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    10m
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    10m
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    9m53s

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.42:8080,10.244.1.43:8080   10m
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     10m
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   9m53s

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.42,10.244.1.43   10m
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     10m
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   9m54s

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      10m

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   10m   v1.34.3
                  node/node-1      Ready    <none>          10m   v1.34.3
                  node/node-2      Ready    <none>          10m   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE     IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-fd84f99b7-gfbgz        1/1     Running   0          19s     10.244.1.42   node-2   <none>           <none>            app=cart,pod-template-hash=fd84f99b7
      shop        pod/cart-fd84f99b7-r6cjn        1/1     Running   0          19s     10.244.1.43   node-1   <none>           <none>            app=cart,pod-template-hash=fd84f99b7
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          10m     10.244.1.4    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          10m     10.244.1.5    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          9m44s   10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running   0          9m45s   10.244.1.12   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE     CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           10m     app          registry.example.com/shop/cart:2.8.1        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           10m     app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           9m52s   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       10m     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       10m     app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       110s    app          registry.example.com/shop/cart:2.81         app=cart,pod-template-hash=8c67dcc6c        app=cart,pod-template-hash=8c67dcc6c
      shop        replicaset.apps/cart-fd84f99b7        2         2         2       19s     app          registry.example.com/shop/cart:2.8.1        app=cart,pod-template-hash=fd84f99b7        app=cart,pod-template-hash=fd84f99b7
      shop        replicaset.apps/payments-54c9764458   2         2         2       10m     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       10m     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       9m52s   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       9m45s   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE     SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   10m     <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    10m     app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    10m     app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    9m53s   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE     LABELS
      shop        endpoints/cart       10.244.1.42:8080,10.244.1.43:8080   10m     endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     10m     endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   9m53s   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE     LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.42,10.244.1.43   10m     endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     10m     endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   9m53s   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      10m   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   10m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          10m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          10m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON                  OBJECT                       MESSAGE
      shop        17s         Normal    Scheduled               pod/cart-fd84f99b7-gfbgz     Successfully assigned shop/cart-fd84f99b7-gfbgz to node-2
      shop        107s        Normal    Scheduled               pod/cart-8c67dcc6c-58bfk     Successfully assigned shop/cart-8c67dcc6c-58bfk to node-1
      shop        2m5s        Warning   ClusterIPNotAllocated   service/cart                 Cluster IP [IPv4]: 10.96.4.22 is not allocated; repairing
      shop        108s        Normal    Scheduled               pod/cart-8c67dcc6c-xvfmf     Successfully assigned shop/cart-8c67dcc6c-xvfmf to node-2
      shop        17s         Normal    Scheduled               pod/cart-fd84f99b7-r6cjn     Successfully assigned shop/cart-fd84f99b7-r6cjn to node-1
      shop        111s        Normal    ScalingReplicaSet       deployment/cart              Scaled down replica set cart-6c4b67cff4 from 2 to 0
      shop        111s        Normal    SuccessfulDelete        replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-7mxhj
      shop        110s        Normal    SuccessfulDelete        replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-7c6zk
      shop        109s        Normal    SuccessfulCreate        replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-xvfmf
      shop        109s        Normal    ScalingReplicaSet       deployment/cart              Scaled up replica set cart-8c67dcc6c from 0 to 2
      shop        108s        Normal    SuccessfulCreate        replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-58bfk
      shop        104s        Warning   Failed                  pod/cart-8c67dcc6c-58bfk     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        103s        Warning   Failed                  pod/cart-8c67dcc6c-58bfk     Error: ImagePullBackOff
      shop        103s        Warning   Failed                  pod/cart-8c67dcc6c-xvfmf     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        102s        Warning   Failed                  pod/cart-8c67dcc6c-xvfmf     Error: ImagePullBackOff
      shop        19s         Normal    SuccessfulDelete        replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-58bfk
      shop        19s         Normal    SuccessfulDelete        replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-xvfmf
      shop        19s         Normal    ScalingReplicaSet       deployment/cart              Scaled down replica set cart-8c67dcc6c from 2 to 0
      shop        18s         Normal    SuccessfulCreate        replicaset/cart-fd84f99b7    Created pod: cart-fd84f99b7-gfbgz
      shop        18s         Normal    SuccessfulCreate        replicaset/cart-fd84f99b7    Created pod: cart-fd84f99b7-r6cjn
      shop        18s         Normal    ScalingReplicaSet       deployment/cart              Scaled up replica set cart-fd84f99b7 from 0 to 2
  - command: kubectl get pod cart-fd84f99b7-gfbgz -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:10:11Z"
        generateName: cart-fd84f99b7-
        generation: 1
        labels:
          app: cart
          pod-template-hash: fd84f99b7
        name: cart-fd84f99b7-gfbgz
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-fd84f99b7
          uid: d1e31690-ca2f-4fdb-ac4b-2a8a76f43d5d
        resourceVersion: "1683"
        uid: f21ee464-5b4c-4c74-8abb-65e45bb4b3c2
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/cart:2.8.1
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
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
            name: kube-api-access-j24sd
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
        - name: kube-api-access-j24sd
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
          lastTransitionTime: "2027-01-01T03:10:11Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/cart:2.8.1
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:10:12Z"
        phase: Running
        podIP: 10.244.1.42
        podIPs:
        - ip: 10.244.1.42
        qosClass: Burstable
        startTime: "2027-01-01T03:10:12Z"
  - command: kubectl describe pod cart-fd84f99b7-gfbgz -n shop
    output: |-
      Name:             cart-fd84f99b7-gfbgz
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:10:12 +0000
      Labels:           app=cart
                        pod-template-hash=fd84f99b7
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.42
      IPs:
        IP:           10.244.1.42
      Controlled By:  ReplicaSet/cart-fd84f99b7
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:10:12 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-j24sd (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-j24sd:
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
        Normal  Scheduled  21s   default-scheduler  Successfully assigned shop/cart-fd84f99b7-gfbgz to node-2
  - command: kubectl get pod cart-fd84f99b7-r6cjn -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:10:11Z"
        generateName: cart-fd84f99b7-
        generation: 1
        labels:
          app: cart
          pod-template-hash: fd84f99b7
        name: cart-fd84f99b7-r6cjn
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-fd84f99b7
          uid: d1e31690-ca2f-4fdb-ac4b-2a8a76f43d5d
        resourceVersion: "1688"
        uid: c4c0f3da-d03e-4e14-875f-2ecc583ed687
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/cart:2.8.1
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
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
            name: kube-api-access-m4577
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
        - name: kube-api-access-m4577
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
          lastTransitionTime: "2027-01-01T03:10:11Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/cart:2.8.1
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:10:12Z"
        phase: Running
        podIP: 10.244.1.43
        podIPs:
        - ip: 10.244.1.43
        qosClass: Burstable
        startTime: "2027-01-01T03:10:12Z"
  - command: kubectl describe pod cart-fd84f99b7-r6cjn -n shop
    output: |-
      Name:             cart-fd84f99b7-r6cjn
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:10:12 +0000
      Labels:           app=cart
                        pod-template-hash=fd84f99b7
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.43
      IPs:
        IP:           10.244.1.43
      Controlled By:  ReplicaSet/cart-fd84f99b7
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:10:12 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-m4577 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-m4577:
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
        Normal  Scheduled  21s   default-scheduler  Successfully assigned shop/cart-fd84f99b7-r6cjn to node-1
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:00:15Z"
        generation: 6
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1692"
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
              image: registry.example.com/shop/cart:2.8.1
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
        - lastTransitionTime: "2027-01-01T03:10:12Z"
          lastUpdateTime: "2027-01-01T03:10:12Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:00:15Z"
          lastUpdateTime: "2027-01-01T03:10:12Z"
          message: ReplicaSet "cart-fd84f99b7" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 6
        readyReplicas: 2
        replicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment cart -n shop
    output: |-
      Name:               cart
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 03:00:15 +0000
      Labels:             app=cart
      Annotations:        deployment.kubernetes.io/revision: 4
                          kubernetes.io/change-cause: release 2.8.1
      Selector:           app=cart
      Replicas:           2 desired | 2 updated | 2 total | 2 available | 0 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:  app=cart
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.8.1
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
      OldReplicaSets:  cart-5cdd9c8b7c (0/0 replicas created), cart-6c4b67cff4 (0/0 replicas created), cart-8c67dcc6c (0/0 replicas created)
      NewReplicaSet:   cart-fd84f99b7 (2/2 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  116s  deployment-controller  Scaled down replica set cart-6c4b67cff4 from 2 to 0
        Normal  ScalingReplicaSet  114s  deployment-controller  Scaled up replica set cart-8c67dcc6c from 0 to 2
        Normal  ScalingReplicaSet  24s   deployment-controller  Scaled down replica set cart-8c67dcc6c from 2 to 0
        Normal  ScalingReplicaSet  23s   deployment-controller  Scaled up replica set cart-fd84f99b7 from 0 to 2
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
        resourceVersion: "1628"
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
  - command: kubectl get replicaset cart-8c67dcc6c -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:08:40Z"
        generation: 2
        labels:
          app: cart
          pod-template-hash: 8c67dcc6c
        name: cart-8c67dcc6c
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 0006e593-58c7-489b-86f5-788e49ee46da
        resourceVersion: "1667"
        uid: 1b7644fa-30d4-4d54-997f-e0f4417f0c14
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: cart
            pod-template-hash: 8c67dcc6c
        template:
          metadata:
            labels:
              app: cart
              pod-template-hash: 8c67dcc6c
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/cart:2.81
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
  - command: kubectl describe replicaset cart-8c67dcc6c -n shop
    output: |-
      Name:           cart-8c67dcc6c
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=8c67dcc6c
      Labels:         app=cart
                      pod-template-hash=8c67dcc6c
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: release 2.8.1
      Controlled By:  Deployment/cart
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=cart
                 pod-template-hash=8c67dcc6c
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.81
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
        Normal  SuccessfulCreate  115s  replicaset-controller  Created pod: cart-8c67dcc6c-xvfmf
        Normal  SuccessfulCreate  114s  replicaset-controller  Created pod: cart-8c67dcc6c-58bfk
        Normal  SuccessfulDelete  25s   replicaset-controller  Deleted pod: cart-8c67dcc6c-58bfk
        Normal  SuccessfulDelete  25s   replicaset-controller  Deleted pod: cart-8c67dcc6c-xvfmf
  - command: kubectl get replicaset cart-fd84f99b7 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:10:11Z"
        generation: 1
        labels:
          app: cart
          pod-template-hash: fd84f99b7
        name: cart-fd84f99b7
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 0006e593-58c7-489b-86f5-788e49ee46da
        resourceVersion: "1690"
        uid: d1e31690-ca2f-4fdb-ac4b-2a8a76f43d5d
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: cart
            pod-template-hash: fd84f99b7
        template:
          metadata:
            labels:
              app: cart
              pod-template-hash: fd84f99b7
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/cart:2.8.1
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
  - command: kubectl describe replicaset cart-fd84f99b7 -n shop
    output: |-
      Name:           cart-fd84f99b7
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=fd84f99b7
      Labels:         app=cart
                      pod-template-hash=fd84f99b7
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: release 2.8.1
      Controlled By:  Deployment/cart
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=cart
                 pod-template-hash=fd84f99b7
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.8.1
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
        Normal  SuccessfulCreate  24s   replicaset-controller  Created pod: cart-fd84f99b7-r6cjn
        Normal  SuccessfulCreate  24s   replicaset-controller  Created pod: cart-fd84f99b7-gfbgz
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
      Endpoints:                10.244.1.42:8080,10.244.1.43:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:
        Type     Reason                 Age    From                           Message
        ----     ------                 ----   ----                           -------
        Warning  ClusterIPNotAllocated  2m12s  ipallocator-repair-controller  Cluster IP [IPv4]: 10.96.4.22 is not allocated; repairing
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
        resourceVersion: "1689"
        uid: fb9becd5-3b89-42b0-9fe5-3896e31aaade
      subsets:
      - addresses:
        - ip: 10.244.1.42
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-fd84f99b7-gfbgz
            namespace: shop
            uid: f21ee464-5b4c-4c74-8abb-65e45bb4b3c2
        - ip: 10.244.1.43
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-fd84f99b7-r6cjn
            namespace: shop
            uid: c4c0f3da-d03e-4e14-875f-2ecc583ed687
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
        Addresses:          10.244.1.42,10.244.1.43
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
        shop                        cart-fd84f99b7-r6cjn         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     27s
        shop                        payments-54c9764458-5zw22    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     10m
        shop                        web-6dd9c79496-tgkkx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     9m52s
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
        shop                        cart-fd84f99b7-gfbgz         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     27s
        shop                        payments-54c9764458-jc6pg    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     10m
        shop                        web-6dd9c79496-wnwg9         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     9m53s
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
      3         release 2.8.1
      4         release 2.8.1
  - command: kubectl rollout status deployment/cart -n shop --watch=false
    output: deployment "cart" successfully rolled out
  - command: kubectl rollout history deployment/cart -n shop --revision=4
    output: |-
      deployment.apps/cart with revision #4
      Pod Template:
        Labels:       app=cart
              pod-template-hash=fd84f99b7
        Annotations:  kubernetes.io/change-cause: release 2.8.1
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.8.1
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
  - command: kubectl logs cart-fd84f99b7-gfbgz -n shop
    output: |-
      2027-01-01T03:10:31Z INFO starting cart 2.8.1
      2027-01-01T03:10:32Z INFO listening on :8080
      2027-01-01T03:10:33Z INFO GET /healthz 200 1ms
      2027-01-01T03:10:34Z INFO POST /cart 200 18ms
      2027-01-01T03:10:35Z INFO GET /healthz 200 1ms
      2027-01-01T03:10:36Z INFO POST /cart 200 18ms
      2027-01-01T03:10:37Z INFO GET /healthz 200 1ms
      2027-01-01T03:10:38Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-fd84f99b7-gfbgz -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-fd84f99b7-gfbgz" not found'
  - command: kubectl logs cart-fd84f99b7-r6cjn -n shop
    output: |-
      2027-01-01T03:10:31Z INFO starting cart 2.8.1
      2027-01-01T03:10:32Z INFO listening on :8080
      2027-01-01T03:10:33Z INFO GET /healthz 200 1ms
      2027-01-01T03:10:34Z INFO POST /cart 200 18ms
      2027-01-01T03:10:35Z INFO GET /healthz 200 1ms
      2027-01-01T03:10:36Z INFO POST /cart 200 18ms
      2027-01-01T03:10:37Z INFO GET /healthz 200 1ms
      2027-01-01T03:10:38Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-fd84f99b7-r6cjn -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-fd84f99b7-r6cjn" not found'
  - command: kubectl logs payments-54c9764458-5zw22 -n shop
    output: |-
      2027-01-01T03:10:30Z INFO starting payments 1.14.2
      2027-01-01T03:10:31Z INFO loading the fraud rules into memory
      2027-01-01T03:10:32Z INFO listening on :8080
      2027-01-01T03:10:33Z INFO GET /healthz 200 1ms
      2027-01-01T03:10:34Z INFO POST /payments 200 18ms
      2027-01-01T03:10:35Z INFO GET /healthz 200 1ms
      2027-01-01T03:10:36Z INFO POST /payments 200 18ms
      2027-01-01T03:10:37Z INFO GET /healthz 200 1ms
      2027-01-01T03:10:38Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-jc6pg -n shop
    output: |-
      2027-01-01T03:10:30Z INFO starting payments 1.14.2
      2027-01-01T03:10:31Z INFO loading the fraud rules into memory
      2027-01-01T03:10:32Z INFO listening on :8080
      2027-01-01T03:10:33Z INFO GET /healthz 200 1ms
      2027-01-01T03:10:34Z INFO POST /payments 200 18ms
      2027-01-01T03:10:35Z INFO GET /healthz 200 1ms
      2027-01-01T03:10:36Z INFO POST /payments 200 18ms
      2027-01-01T03:10:37Z INFO GET /healthz 200 1ms
      2027-01-01T03:10:38Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:10:28Z INFO starting web 5.1.1
      2027-01-01T03:10:29Z INFO listening on :8080
      2027-01-01T03:10:30Z INFO GET / 200 12ms
      2027-01-01T03:10:31Z INFO GET /cart 200 41ms
      2027-01-01T03:10:32Z INFO GET /checkout 200 41ms
      2027-01-01T03:10:33Z INFO GET / 200 12ms
      2027-01-01T03:10:34Z INFO GET /cart 200 41ms
      2027-01-01T03:10:35Z INFO GET /checkout 200 41ms
      2027-01-01T03:10:36Z INFO GET / 200 12ms
      2027-01-01T03:10:37Z INFO GET /cart 200 41ms
      2027-01-01T03:10:38Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-wnwg9 -n shop
    output: |-
      2027-01-01T03:10:28Z INFO starting web 5.1.1
      2027-01-01T03:10:29Z INFO listening on :8080
      2027-01-01T03:10:30Z INFO GET / 200 12ms
      2027-01-01T03:10:31Z INFO GET /cart 200 41ms
      2027-01-01T03:10:32Z INFO GET /checkout 200 41ms
      2027-01-01T03:10:33Z INFO GET / 200 12ms
      2027-01-01T03:10:34Z INFO GET /cart 200 41ms
      2027-01-01T03:10:35Z INFO GET /checkout 200 41ms
      2027-01-01T03:10:36Z INFO GET / 200 12ms
      2027-01-01T03:10:37Z INFO GET /cart 200 41ms
      2027-01-01T03:10:38Z INFO GET /checkout 200 41ms
- name: after-restart-cart
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS   AGE
      shop        pod/cart-d8559c6fc-gzzlz        0/1     ImagePullBackOff   0          11s
      shop        pod/cart-d8559c6fc-nh2wr        0/1     ImagePullBackOff   0          11s
      shop        pod/payments-54c9764458-5zw22   1/1     Running            0          11m
      shop        pod/payments-54c9764458-jc6pg   1/1     Running            0          11m
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running            0          10m
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running            0          10m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       0/2     2            0           10m
      shop        deployment.apps/payments   2/2     2            2           11m
      shop        deployment.apps/web        2/2     2            2           10m

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       10m
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       10m
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       2m30s
      shop        replicaset.apps/cart-d8559c6fc        2         2         0       12s
      shop        replicaset.apps/payments-54c9764458   2         2         2       11m
      shop        replicaset.apps/payments-654f786ddf   0         0         0       11m
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       10m
      shop        replicaset.apps/web-6dd9c79496        2         2         2       10m

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   11m
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    10m
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    11m
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    10m

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart                                           10m
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     11m
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   10m

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.44,10.244.1.45   10m
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     11m
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   10m

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      11m

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   11m   v1.34.3
                  node/node-1      Ready    <none>          11m   v1.34.3
                  node/node-2      Ready    <none>          11m   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS   AGE   IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-d8559c6fc-gzzlz        0/1     ImagePullBackOff   0          11s   10.244.1.44   node-2   <none>           <none>            app=cart,pod-template-hash=d8559c6fc
      shop        pod/cart-d8559c6fc-nh2wr        0/1     ImagePullBackOff   0          11s   10.244.1.45   node-1   <none>           <none>            app=cart,pod-template-hash=d8559c6fc
      shop        pod/payments-54c9764458-5zw22   1/1     Running            0          11m   10.244.1.4    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-jc6pg   1/1     Running            0          11m   10.244.1.5    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running            0          10m   10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running            0          10m   10.244.1.12   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       0/2     2            0           10m   app          registry.example.com/shop/cart:2.81         app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           11m   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           10m   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       10m     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       10m     app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       2m29s   app          registry.example.com/shop/cart:2.81         app=cart,pod-template-hash=8c67dcc6c        app=cart,pod-template-hash=8c67dcc6c
      shop        replicaset.apps/cart-d8559c6fc        2         2         0       11s     app          registry.example.com/shop/cart:2.81         app=cart,pod-template-hash=d8559c6fc        app=cart,pod-template-hash=d8559c6fc
      shop        replicaset.apps/payments-54c9764458   2         2         2       11m     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       11m     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       10m     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       10m     app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   11m   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    10m   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    11m   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    10m   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart                                           10m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     11m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   10m   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.44,10.244.1.45   10m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     11m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   10m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      11m   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   11m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          11m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          11m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON                  OBJECT                       MESSAGE
      shop        10s         Normal    Scheduled               pod/cart-d8559c6fc-gzzlz     Successfully assigned shop/cart-d8559c6fc-gzzlz to node-2
      shop        2m27s       Normal    Scheduled               pod/cart-8c67dcc6c-58bfk     Successfully assigned shop/cart-8c67dcc6c-58bfk to node-1
      shop        2m28s       Normal    Scheduled               pod/cart-8c67dcc6c-xvfmf     Successfully assigned shop/cart-8c67dcc6c-xvfmf to node-2
      shop        2m45s       Warning   ClusterIPNotAllocated   service/cart                 Cluster IP [IPv4]: 10.96.4.22 is not allocated; repairing
      shop        10s         Normal    Scheduled               pod/cart-d8559c6fc-nh2wr     Successfully assigned shop/cart-d8559c6fc-nh2wr to node-1
      shop        2m31s       Normal    SuccessfulDelete        replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-7mxhj
      shop        2m31s       Normal    ScalingReplicaSet       deployment/cart              Scaled down replica set cart-6c4b67cff4 from 2 to 0
      shop        2m30s       Normal    SuccessfulDelete        replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-7c6zk
      shop        2m29s       Normal    ScalingReplicaSet       deployment/cart              Scaled up replica set cart-8c67dcc6c from 0 to 2
      shop        2m29s       Normal    SuccessfulCreate        replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-xvfmf
      shop        2m28s       Normal    SuccessfulCreate        replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-58bfk
      shop        2m24s       Warning   Failed                  pod/cart-8c67dcc6c-58bfk     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        2m23s       Warning   Failed                  pod/cart-8c67dcc6c-xvfmf     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        2m23s       Warning   Failed                  pod/cart-8c67dcc6c-58bfk     Error: ImagePullBackOff
      shop        2m22s       Warning   Failed                  pod/cart-8c67dcc6c-xvfmf     Error: ImagePullBackOff
      shop        12s         Normal    ScalingReplicaSet       deployment/cart              Scaled down replica set cart-8c67dcc6c from 2 to 0
      shop        11s         Normal    SuccessfulDelete        replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-58bfk
      shop        11s         Normal    SuccessfulCreate        replicaset/cart-d8559c6fc    Created pod: cart-d8559c6fc-gzzlz
      shop        11s         Normal    SuccessfulDelete        replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-xvfmf
      shop        11s         Normal    ScalingReplicaSet       deployment/cart              Scaled up replica set cart-d8559c6fc from 0 to 2
      shop        10s         Warning   Failed                  pod/cart-d8559c6fc-gzzlz     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        10s         Warning   Failed                  pod/cart-d8559c6fc-gzzlz     Error: ImagePullBackOff
      shop        10s         Warning   Failed                  pod/cart-d8559c6fc-nh2wr     Error: ImagePullBackOff
      shop        10s         Warning   Failed                  pod/cart-d8559c6fc-nh2wr     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        10s         Normal    SuccessfulCreate        replicaset/cart-d8559c6fc    Created pod: cart-d8559c6fc-nh2wr
  - command: kubectl get pod cart-d8559c6fc-gzzlz -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:10:57Z"
        creationTimestamp: "2027-01-01T03:10:58Z"
        generateName: cart-d8559c6fc-
        generation: 1
        labels:
          app: cart
          pod-template-hash: d8559c6fc
        name: cart-d8559c6fc-gzzlz
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-d8559c6fc
          uid: bc52532a-fce0-4ae8-9a95-b6f436cdbdac
        resourceVersion: "1766"
        uid: 820160ca-fc09-45a7-adde-b74076243022
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/cart:2.81
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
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
            name: kube-api-access-4f66k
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
        - name: kube-api-access-4f66k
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
          lastTransitionTime: "2027-01-01T03:10:59Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/cart:2.81
          imageID: ""
          lastState: {}
          name: app
          ready: false
          restartCount: 0
          state:
            waiting:
              message: Back-off pulling image "registry.example.com/shop/cart:2.81"
              reason: ImagePullBackOff
        phase: Pending
        podIP: 10.244.1.44
        podIPs:
        - ip: 10.244.1.44
        qosClass: Burstable
        startTime: "2027-01-01T03:10:59Z"
  - command: kubectl describe pod cart-d8559c6fc-gzzlz -n shop
    output: |-
      Name:             cart-d8559c6fc-gzzlz
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:10:59 +0000
      Labels:           app=cart
                        pod-template-hash=d8559c6fc
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:10:57Z
      Status:           Pending
      IP:               10.244.1.44
      IPs:
        IP:           10.244.1.44
      Controlled By:  ReplicaSet/cart-d8559c6fc
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.81
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Waiting
            Reason:       ImagePullBackOff
          Ready:          False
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-4f66k (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-4f66k:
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
        Normal   Scheduled  11s                default-scheduler  Successfully assigned shop/cart-d8559c6fc-gzzlz to node-2
        Warning  Failed     11s (x5 over 61s)  kubelet            Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
        Warning  Failed     11s (x5 over 61s)  kubelet            Error: ImagePullBackOff
  - command: kubectl get pod cart-d8559c6fc-nh2wr -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:10:57Z"
        creationTimestamp: "2027-01-01T03:10:58Z"
        generateName: cart-d8559c6fc-
        generation: 1
        labels:
          app: cart
          pod-template-hash: d8559c6fc
        name: cart-d8559c6fc-nh2wr
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-d8559c6fc
          uid: bc52532a-fce0-4ae8-9a95-b6f436cdbdac
        resourceVersion: "1771"
        uid: 7b5de2e2-b4d1-47ef-a8c1-25a9749b19e4
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/cart:2.81
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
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
            name: kube-api-access-75frs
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
        - name: kube-api-access-75frs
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
          lastTransitionTime: "2027-01-01T03:10:59Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/cart:2.81
          imageID: ""
          lastState: {}
          name: app
          ready: false
          restartCount: 0
          state:
            waiting:
              message: Back-off pulling image "registry.example.com/shop/cart:2.81"
              reason: ImagePullBackOff
        phase: Pending
        podIP: 10.244.1.45
        podIPs:
        - ip: 10.244.1.45
        qosClass: Burstable
        startTime: "2027-01-01T03:10:59Z"
  - command: kubectl describe pod cart-d8559c6fc-nh2wr -n shop
    output: |-
      Name:             cart-d8559c6fc-nh2wr
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:10:59 +0000
      Labels:           app=cart
                        pod-template-hash=d8559c6fc
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:10:57Z
      Status:           Pending
      IP:               10.244.1.45
      IPs:
        IP:           10.244.1.45
      Controlled By:  ReplicaSet/cart-d8559c6fc
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.81
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Waiting
            Reason:       ImagePullBackOff
          Ready:          False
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-75frs (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-75frs:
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
        Normal   Scheduled  11s                default-scheduler  Successfully assigned shop/cart-d8559c6fc-nh2wr to node-1
        Warning  Failed     11s (x5 over 61s)  kubelet            Error: ImagePullBackOff
        Warning  Failed     11s (x5 over 61s)  kubelet            Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:00:15Z"
        generation: 6
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1765"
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
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:10:57Z"
            labels:
              app: cart
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/cart:2.81
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
        - lastTransitionTime: "2027-01-01T03:08:40Z"
          lastUpdateTime: "2027-01-01T03:08:40Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2027-01-01T03:00:15Z"
          lastUpdateTime: "2027-01-01T03:10:59Z"
          message: ReplicaSet "cart-d8559c6fc" is progressing.
          reason: ReplicaSetUpdated
          status: "True"
          type: Progressing
        observedGeneration: 6
        replicas: 2
        unavailableReplicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment cart -n shop
    output: |-
      Name:               cart
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 03:00:15 +0000
      Labels:             app=cart
      Annotations:        deployment.kubernetes.io/revision: 4
                          kubernetes.io/change-cause: release 2.8.1
      Selector:           app=cart
      Replicas:           2 desired | 2 updated | 2 total | 0 available | 2 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=cart
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:10:57Z
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.81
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
        Available      False   MinimumReplicasUnavailable
        Progressing    True    ReplicaSetUpdated
      OldReplicaSets:  cart-5cdd9c8b7c (0/0 replicas created), cart-6c4b67cff4 (0/0 replicas created), cart-8c67dcc6c (0/0 replicas created)
      NewReplicaSet:   cart-d8559c6fc (2/2 replicas created)
      Events:
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  2m32s  deployment-controller  Scaled down replica set cart-6c4b67cff4 from 2 to 0
        Normal  ScalingReplicaSet  2m30s  deployment-controller  Scaled up replica set cart-8c67dcc6c from 0 to 2
        Normal  ScalingReplicaSet  13s    deployment-controller  Scaled down replica set cart-8c67dcc6c from 2 to 0
        Normal  ScalingReplicaSet  12s    deployment-controller  Scaled up replica set cart-d8559c6fc from 0 to 2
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
        resourceVersion: "1628"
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
  - command: kubectl get replicaset cart-8c67dcc6c -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:08:40Z"
        generation: 2
        labels:
          app: cart
          pod-template-hash: 8c67dcc6c
        name: cart-8c67dcc6c
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 0006e593-58c7-489b-86f5-788e49ee46da
        resourceVersion: "1748"
        uid: 1b7644fa-30d4-4d54-997f-e0f4417f0c14
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: cart
            pod-template-hash: 8c67dcc6c
        template:
          metadata:
            labels:
              app: cart
              pod-template-hash: 8c67dcc6c
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/cart:2.81
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
  - command: kubectl describe replicaset cart-8c67dcc6c -n shop
    output: |-
      Name:           cart-8c67dcc6c
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=8c67dcc6c
      Labels:         app=cart
                      pod-template-hash=8c67dcc6c
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 3
                      kubernetes.io/change-cause: release 2.8.1
      Controlled By:  Deployment/cart
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:  app=cart
                 pod-template-hash=8c67dcc6c
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.81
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
        Normal  SuccessfulCreate  2m31s  replicaset-controller  Created pod: cart-8c67dcc6c-xvfmf
        Normal  SuccessfulCreate  2m30s  replicaset-controller  Created pod: cart-8c67dcc6c-58bfk
        Normal  SuccessfulDelete  13s    replicaset-controller  Deleted pod: cart-8c67dcc6c-xvfmf
        Normal  SuccessfulDelete  13s    replicaset-controller  Deleted pod: cart-8c67dcc6c-58bfk
  - command: kubectl get replicaset cart-d8559c6fc -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:10:58Z"
        generation: 1
        labels:
          app: cart
          pod-template-hash: d8559c6fc
        name: cart-d8559c6fc
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 0006e593-58c7-489b-86f5-788e49ee46da
        resourceVersion: "1764"
        uid: bc52532a-fce0-4ae8-9a95-b6f436cdbdac
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: cart
            pod-template-hash: d8559c6fc
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:10:57Z"
            labels:
              app: cart
              pod-template-hash: d8559c6fc
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/cart:2.81
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
  - command: kubectl describe replicaset cart-d8559c6fc -n shop
    output: |-
      Name:           cart-d8559c6fc
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=d8559c6fc
      Labels:         app=cart
                      pod-template-hash=d8559c6fc
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: release 2.8.1
      Controlled By:  Deployment/cart
      Replicas:       2 current / 2 desired
      Pods Status:    0 Running / 2 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=cart
                      pod-template-hash=d8559c6fc
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:10:57Z
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.81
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
        Normal  SuccessfulCreate  13s   replicaset-controller  Created pod: cart-d8559c6fc-gzzlz
        Normal  SuccessfulCreate  12s   replicaset-controller  Created pod: cart-d8559c6fc-nh2wr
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
        resourceVersion: "1775"
        uid: fb9becd5-3b89-42b0-9fe5-3896e31aaade
      subsets:
      - notReadyAddresses:
        - ip: 10.244.1.44
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-d8559c6fc-gzzlz
            namespace: shop
            uid: 820160ca-fc09-45a7-adde-b74076243022
        - ip: 10.244.1.45
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-d8559c6fc-nh2wr
            namespace: shop
            uid: 7b5de2e2-b4d1-47ef-a8c1-25a9749b19e4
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
        Addresses:          <none>
        NotReadyAddresses:  10.244.1.44,10.244.1.45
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
        shop                        cart-d8559c6fc-nh2wr         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     14s
        shop                        payments-54c9764458-5zw22    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     11m
        shop                        web-6dd9c79496-tgkkx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     10m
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
        shop                        cart-d8559c6fc-gzzlz         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     14s
        shop                        payments-54c9764458-jc6pg    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     11m
        shop                        web-6dd9c79496-wnwg9         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     10m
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
      3         release 2.8.1
      4         release 2.8.1
  - command: kubectl rollout history deployment/cart -n shop --revision=4
    output: |-
      deployment.apps/cart with revision #4
      Pod Template:
        Labels:       app=cart
              pod-template-hash=d8559c6fc
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:10:57Z
              kubernetes.io/change-cause: release 2.8.1
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.81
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
  - command: kubectl logs cart-d8559c6fc-gzzlz -n shop
    output: 'Error from server (BadRequest): container "app" in pod "cart-d8559c6fc-gzzlz" is waiting to start: trying
      and failing to pull image'
  - command: kubectl logs cart-d8559c6fc-gzzlz -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-d8559c6fc-gzzlz" not found'
  - command: kubectl logs cart-d8559c6fc-nh2wr -n shop
    output: 'Error from server (BadRequest): container "app" in pod "cart-d8559c6fc-nh2wr" is waiting to start: trying
      and failing to pull image'
  - command: kubectl logs cart-d8559c6fc-nh2wr -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-d8559c6fc-nh2wr" not found'
  - command: kubectl logs payments-54c9764458-5zw22 -n shop
    output: |-
      2027-01-01T03:11:03Z INFO starting payments 1.14.2
      2027-01-01T03:11:04Z INFO loading the fraud rules into memory
      2027-01-01T03:11:05Z INFO listening on :8080
      2027-01-01T03:11:06Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:07Z INFO POST /payments 200 18ms
      2027-01-01T03:11:08Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:09Z INFO POST /payments 200 18ms
      2027-01-01T03:11:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:11Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-jc6pg -n shop
    output: |-
      2027-01-01T03:11:03Z INFO starting payments 1.14.2
      2027-01-01T03:11:04Z INFO loading the fraud rules into memory
      2027-01-01T03:11:05Z INFO listening on :8080
      2027-01-01T03:11:06Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:07Z INFO POST /payments 200 18ms
      2027-01-01T03:11:08Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:09Z INFO POST /payments 200 18ms
      2027-01-01T03:11:10Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:11Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:11:01Z INFO starting web 5.1.1
      2027-01-01T03:11:02Z INFO listening on :8080
      2027-01-01T03:11:03Z INFO GET / 200 12ms
      2027-01-01T03:11:04Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:11:05Z INFO GET /checkout 200 41ms
      2027-01-01T03:11:06Z INFO GET / 200 12ms
      2027-01-01T03:11:07Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:11:08Z INFO GET /checkout 200 41ms
      2027-01-01T03:11:09Z INFO GET / 200 12ms
      2027-01-01T03:11:10Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:11:11Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-wnwg9 -n shop
    output: |-
      2027-01-01T03:11:01Z INFO starting web 5.1.1
      2027-01-01T03:11:02Z INFO listening on :8080
      2027-01-01T03:11:03Z INFO GET / 200 12ms
      2027-01-01T03:11:04Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:11:05Z INFO GET /checkout 200 41ms
      2027-01-01T03:11:06Z INFO GET / 200 12ms
      2027-01-01T03:11:07Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:11:08Z INFO GET /checkout 200 41ms
      2027-01-01T03:11:09Z INFO GET / 200 12ms
      2027-01-01T03:11:10Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:11:11Z INFO GET /checkout 200 41ms
- name: after-restart-cart-and-roll-back
  based_on: after-restart-cart
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-fbbb8bbd4-bbkdq        1/1     Running   0          11s
      shop        pod/cart-fbbb8bbd4-l4b82        1/1     Running   0          11s
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          11m
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          11m
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          10m
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running   0          10m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           11m
      shop        deployment.apps/payments   2/2     2            2           11m
      shop        deployment.apps/web        2/2     2            2           10m

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       11m
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       10m
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       2m45s
      shop        replicaset.apps/cart-d8559c6fc        0         0         0       27s
      shop        replicaset.apps/cart-fbbb8bbd4        2         2         2       11s
      shop        replicaset.apps/payments-54c9764458   2         2         2       11m
      shop        replicaset.apps/payments-654f786ddf   0         0         0       11m
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       10m
      shop        replicaset.apps/web-6dd9c79496        2         2         2       10m

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   11m
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    11m
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    11m
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    10m

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.46:8080,10.244.1.47:8080   11m
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     11m
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   10m

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.46,10.244.1.47   11m
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     11m
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   10m

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      11m

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   11m   v1.34.3
                  node/node-1      Ready    <none>          11m   v1.34.3
                  node/node-2      Ready    <none>          11m   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE   IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-fbbb8bbd4-bbkdq        1/1     Running   0          11s   10.244.1.46   node-2   <none>           <none>            app=cart,pod-template-hash=fbbb8bbd4
      shop        pod/cart-fbbb8bbd4-l4b82        1/1     Running   0          11s   10.244.1.47   node-1   <none>           <none>            app=cart,pod-template-hash=fbbb8bbd4
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          11m   10.244.1.4    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          11m   10.244.1.5    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          10m   10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running   0          10m   10.244.1.12   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           11m   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           11m   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           10m   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       11m     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       10m     app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       2m45s   app          registry.example.com/shop/cart:2.81         app=cart,pod-template-hash=8c67dcc6c        app=cart,pod-template-hash=8c67dcc6c
      shop        replicaset.apps/cart-d8559c6fc        0         0         0       27s     app          registry.example.com/shop/cart:2.81         app=cart,pod-template-hash=d8559c6fc        app=cart,pod-template-hash=d8559c6fc
      shop        replicaset.apps/cart-fbbb8bbd4        2         2         2       11s     app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=fbbb8bbd4        app=cart,pod-template-hash=fbbb8bbd4
      shop        replicaset.apps/payments-54c9764458   2         2         2       11m     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       11m     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       10m     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       10m     app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   11m   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    11m   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    11m   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    10m   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.46:8080,10.244.1.47:8080   11m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     11m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   10m   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.46,10.244.1.47   11m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     11m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   10m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      11m   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   11m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          11m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          11m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON                  OBJECT                       MESSAGE
      shop        26s         Normal    Scheduled               pod/cart-d8559c6fc-nh2wr     Successfully assigned shop/cart-d8559c6fc-nh2wr to node-1
      shop        26s         Normal    Scheduled               pod/cart-d8559c6fc-gzzlz     Successfully assigned shop/cart-d8559c6fc-gzzlz to node-2
      shop        2m43s       Normal    Scheduled               pod/cart-8c67dcc6c-58bfk     Successfully assigned shop/cart-8c67dcc6c-58bfk to node-1
      shop        10s         Normal    Scheduled               pod/cart-fbbb8bbd4-l4b82     Successfully assigned shop/cart-fbbb8bbd4-l4b82 to node-1
      shop        2m44s       Normal    Scheduled               pod/cart-8c67dcc6c-xvfmf     Successfully assigned shop/cart-8c67dcc6c-xvfmf to node-2
      shop        3m1s        Warning   ClusterIPNotAllocated   service/cart                 Cluster IP [IPv4]: 10.96.4.22 is not allocated; repairing
      shop        11s         Normal    Scheduled               pod/cart-fbbb8bbd4-bbkdq     Successfully assigned shop/cart-fbbb8bbd4-bbkdq to node-2
      shop        2m47s       Normal    SuccessfulDelete        replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-7mxhj
      shop        2m47s       Normal    ScalingReplicaSet       deployment/cart              Scaled down replica set cart-6c4b67cff4 from 2 to 0
      shop        2m46s       Normal    SuccessfulDelete        replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-7c6zk
      shop        2m45s       Normal    SuccessfulCreate        replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-xvfmf
      shop        2m45s       Normal    ScalingReplicaSet       deployment/cart              Scaled up replica set cart-8c67dcc6c from 0 to 2
      shop        2m44s       Normal    SuccessfulCreate        replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-58bfk
      shop        2m40s       Warning   Failed                  pod/cart-8c67dcc6c-58bfk     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        2m39s       Warning   Failed                  pod/cart-8c67dcc6c-xvfmf     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        2m39s       Warning   Failed                  pod/cart-8c67dcc6c-58bfk     Error: ImagePullBackOff
      shop        2m38s       Warning   Failed                  pod/cart-8c67dcc6c-xvfmf     Error: ImagePullBackOff
      shop        28s         Normal    ScalingReplicaSet       deployment/cart              Scaled down replica set cart-8c67dcc6c from 2 to 0
      shop        27s         Normal    ScalingReplicaSet       deployment/cart              Scaled up replica set cart-d8559c6fc from 0 to 2
      shop        27s         Normal    SuccessfulDelete        replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-58bfk
      shop        27s         Normal    SuccessfulCreate        replicaset/cart-d8559c6fc    Created pod: cart-d8559c6fc-gzzlz
      shop        27s         Normal    SuccessfulDelete        replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-xvfmf
      shop        26s         Warning   Failed                  pod/cart-d8559c6fc-nh2wr     Error: ImagePullBackOff
      shop        26s         Normal    SuccessfulCreate        replicaset/cart-d8559c6fc    Created pod: cart-d8559c6fc-nh2wr
      shop        26s         Warning   Failed                  pod/cart-d8559c6fc-nh2wr     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        26s         Warning   Failed                  pod/cart-d8559c6fc-gzzlz     Error: ImagePullBackOff
      shop        26s         Warning   Failed                  pod/cart-d8559c6fc-gzzlz     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        12s         Normal    SuccessfulDelete        replicaset/cart-d8559c6fc    Deleted pod: cart-d8559c6fc-gzzlz
      shop        12s         Normal    SuccessfulDelete        replicaset/cart-d8559c6fc    Deleted pod: cart-d8559c6fc-nh2wr
      shop        12s         Normal    ScalingReplicaSet       deployment/cart              Scaled down replica set cart-d8559c6fc from 2 to 0
      shop        11s         Normal    SuccessfulCreate        replicaset/cart-fbbb8bbd4    Created pod: cart-fbbb8bbd4-bbkdq
      shop        11s         Normal    SuccessfulCreate        replicaset/cart-fbbb8bbd4    Created pod: cart-fbbb8bbd4-l4b82
      shop        11s         Normal    ScalingReplicaSet       deployment/cart              Scaled up replica set cart-fbbb8bbd4 from 0 to 2
  - command: kubectl get pod cart-fbbb8bbd4-bbkdq -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:10:57Z"
        creationTimestamp: "2027-01-01T03:11:14Z"
        generateName: cart-fbbb8bbd4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: fbbb8bbd4
        name: cart-fbbb8bbd4-bbkdq
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-fbbb8bbd4
          uid: ec3d5608-1b59-483d-a59e-4dc370f245ce
        resourceVersion: "1809"
        uid: 6c408075-f748-4e77-a26d-88aeb94ed2f1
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
            name: kube-api-access-sglhk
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
        - name: kube-api-access-sglhk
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
          lastTransitionTime: "2027-01-01T03:11:14Z"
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
              startedAt: "2027-01-01T03:11:15Z"
        phase: Running
        podIP: 10.244.1.46
        podIPs:
        - ip: 10.244.1.46
        qosClass: Burstable
        startTime: "2027-01-01T03:11:15Z"
  - command: kubectl describe pod cart-fbbb8bbd4-bbkdq -n shop
    output: |-
      Name:             cart-fbbb8bbd4-bbkdq
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:11:15 +0000
      Labels:           app=cart
                        pod-template-hash=fbbb8bbd4
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:10:57Z
      Status:           Running
      IP:               10.244.1.46
      IPs:
        IP:           10.244.1.46
      Controlled By:  ReplicaSet/cart-fbbb8bbd4
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:11:15 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-sglhk (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-sglhk:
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
        Normal  Scheduled  11s   default-scheduler  Successfully assigned shop/cart-fbbb8bbd4-bbkdq to node-2
  - command: kubectl get pod cart-fbbb8bbd4-l4b82 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:10:57Z"
        creationTimestamp: "2027-01-01T03:11:14Z"
        generateName: cart-fbbb8bbd4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: fbbb8bbd4
        name: cart-fbbb8bbd4-l4b82
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-fbbb8bbd4
          uid: ec3d5608-1b59-483d-a59e-4dc370f245ce
        resourceVersion: "1813"
        uid: 5c07a5a4-a88a-4881-9308-3ccc573ac9f1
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
            name: kube-api-access-64s99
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
        - name: kube-api-access-64s99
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
          lastTransitionTime: "2027-01-01T03:11:14Z"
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
              startedAt: "2027-01-01T03:11:15Z"
        phase: Running
        podIP: 10.244.1.47
        podIPs:
        - ip: 10.244.1.47
        qosClass: Burstable
        startTime: "2027-01-01T03:11:15Z"
  - command: kubectl describe pod cart-fbbb8bbd4-l4b82 -n shop
    output: |-
      Name:             cart-fbbb8bbd4-l4b82
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:11:15 +0000
      Labels:           app=cart
                        pod-template-hash=fbbb8bbd4
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:10:57Z
      Status:           Running
      IP:               10.244.1.47
      IPs:
        IP:           10.244.1.47
      Controlled By:  ReplicaSet/cart-fbbb8bbd4
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:11:15 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-64s99 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-64s99:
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
        Normal  Scheduled  11s   default-scheduler  Successfully assigned shop/cart-fbbb8bbd4-l4b82 to node-1
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "5"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:00:15Z"
        generation: 7
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1818"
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
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:10:57Z"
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
        - lastTransitionTime: "2027-01-01T03:11:15Z"
          lastUpdateTime: "2027-01-01T03:11:15Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:00:15Z"
          lastUpdateTime: "2027-01-01T03:11:15Z"
          message: ReplicaSet "cart-fbbb8bbd4" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 7
        readyReplicas: 2
        replicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment cart -n shop
    output: |-
      Name:               cart
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 03:00:15 +0000
      Labels:             app=cart
      Annotations:        deployment.kubernetes.io/revision: 5
                          kubernetes.io/change-cause: release 2.8.1
      Selector:           app=cart
      Replicas:           2 desired | 2 updated | 2 total | 2 available | 0 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=cart
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:10:57Z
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
      OldReplicaSets:  cart-5cdd9c8b7c (0/0 replicas created), cart-6c4b67cff4 (0/0 replicas created), cart-8c67dcc6c (0/0 replicas created), cart-d8559c6fc (0/0 replicas created)
      NewReplicaSet:   cart-fbbb8bbd4 (2/2 replicas created)
      Events:
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  2m48s  deployment-controller  Scaled down replica set cart-6c4b67cff4 from 2 to 0
        Normal  ScalingReplicaSet  2m46s  deployment-controller  Scaled up replica set cart-8c67dcc6c from 0 to 2
        Normal  ScalingReplicaSet  29s    deployment-controller  Scaled down replica set cart-8c67dcc6c from 2 to 0
        Normal  ScalingReplicaSet  28s    deployment-controller  Scaled up replica set cart-d8559c6fc from 0 to 2
        Normal  ScalingReplicaSet  13s    deployment-controller  Scaled down replica set cart-d8559c6fc from 2 to 0
        Normal  ScalingReplicaSet  12s    deployment-controller  Scaled up replica set cart-fbbb8bbd4 from 0 to 2
  - command: kubectl get replicaset cart-d8559c6fc -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:10:58Z"
        generation: 2
        labels:
          app: cart
          pod-template-hash: d8559c6fc
        name: cart-d8559c6fc
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 0006e593-58c7-489b-86f5-788e49ee46da
        resourceVersion: "1792"
        uid: bc52532a-fce0-4ae8-9a95-b6f436cdbdac
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: cart
            pod-template-hash: d8559c6fc
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:10:57Z"
            labels:
              app: cart
              pod-template-hash: d8559c6fc
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/cart:2.81
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
  - command: kubectl describe replicaset cart-d8559c6fc -n shop
    output: |-
      Name:           cart-d8559c6fc
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=d8559c6fc
      Labels:         app=cart
                      pod-template-hash=d8559c6fc
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: release 2.8.1
      Controlled By:  Deployment/cart
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=cart
                      pod-template-hash=d8559c6fc
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:10:57Z
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.81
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
        Normal  SuccessfulCreate  28s   replicaset-controller  Created pod: cart-d8559c6fc-gzzlz
        Normal  SuccessfulCreate  27s   replicaset-controller  Created pod: cart-d8559c6fc-nh2wr
        Normal  SuccessfulDelete  13s   replicaset-controller  Deleted pod: cart-d8559c6fc-nh2wr
        Normal  SuccessfulDelete  13s   replicaset-controller  Deleted pod: cart-d8559c6fc-gzzlz
  - command: kubectl get replicaset cart-fbbb8bbd4 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "5"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:11:14Z"
        generation: 1
        labels:
          app: cart
          pod-template-hash: fbbb8bbd4
        name: cart-fbbb8bbd4
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 0006e593-58c7-489b-86f5-788e49ee46da
        resourceVersion: "1817"
        uid: ec3d5608-1b59-483d-a59e-4dc370f245ce
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: cart
            pod-template-hash: fbbb8bbd4
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:10:57Z"
            labels:
              app: cart
              pod-template-hash: fbbb8bbd4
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
  - command: kubectl describe replicaset cart-fbbb8bbd4 -n shop
    output: |-
      Name:           cart-fbbb8bbd4
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=fbbb8bbd4
      Labels:         app=cart
                      pod-template-hash=fbbb8bbd4
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 5
                      kubernetes.io/change-cause: release 2.8.1
      Controlled By:  Deployment/cart
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=cart
                      pod-template-hash=fbbb8bbd4
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:10:57Z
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
        Normal  SuccessfulCreate  12s   replicaset-controller  Created pod: cart-fbbb8bbd4-bbkdq
        Normal  SuccessfulCreate  12s   replicaset-controller  Created pod: cart-fbbb8bbd4-l4b82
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
      Endpoints:                10.244.1.46:8080,10.244.1.47:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:
        Type     Reason                 Age   From                           Message
        ----     ------                 ----  ----                           -------
        Warning  ClusterIPNotAllocated  3m3s  ipallocator-repair-controller  Cluster IP [IPv4]: 10.96.4.22 is not allocated; repairing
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
        resourceVersion: "1816"
        uid: fb9becd5-3b89-42b0-9fe5-3896e31aaade
      subsets:
      - addresses:
        - ip: 10.244.1.46
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-fbbb8bbd4-bbkdq
            namespace: shop
            uid: 6c408075-f748-4e77-a26d-88aeb94ed2f1
        - ip: 10.244.1.47
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-fbbb8bbd4-l4b82
            namespace: shop
            uid: 5c07a5a4-a88a-4881-9308-3ccc573ac9f1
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
        Addresses:          10.244.1.46,10.244.1.47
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
        shop                        cart-fbbb8bbd4-l4b82         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     13s
        shop                        payments-54c9764458-5zw22    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     11m
        shop                        web-6dd9c79496-tgkkx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     10m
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
        shop                        cart-fbbb8bbd4-bbkdq         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     13s
        shop                        payments-54c9764458-jc6pg    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     11m
        shop                        web-6dd9c79496-wnwg9         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     10m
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
      3         release 2.8.1
      4         release 2.8.1
      5         release 2.8.1
  - command: kubectl rollout status deployment/cart -n shop --watch=false
    output: deployment "cart" successfully rolled out
  - command: kubectl rollout history deployment/cart -n shop --revision=5
    output: |-
      deployment.apps/cart with revision #5
      Pod Template:
        Labels:       app=cart
              pod-template-hash=fbbb8bbd4
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:10:57Z
              kubernetes.io/change-cause: release 2.8.1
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
  - command: kubectl logs cart-fbbb8bbd4-bbkdq -n shop
    output: |-
      2027-01-01T03:11:19Z INFO starting cart 2.8.0
      2027-01-01T03:11:20Z INFO listening on :8080
      2027-01-01T03:11:21Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:22Z INFO POST /cart 200 18ms
      2027-01-01T03:11:23Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:24Z INFO POST /cart 200 18ms
      2027-01-01T03:11:25Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:26Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-fbbb8bbd4-bbkdq -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-fbbb8bbd4-bbkdq" not found'
  - command: kubectl logs cart-fbbb8bbd4-l4b82 -n shop
    output: |-
      2027-01-01T03:11:19Z INFO starting cart 2.8.0
      2027-01-01T03:11:20Z INFO listening on :8080
      2027-01-01T03:11:21Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:22Z INFO POST /cart 200 18ms
      2027-01-01T03:11:23Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:24Z INFO POST /cart 200 18ms
      2027-01-01T03:11:25Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:26Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-fbbb8bbd4-l4b82 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-fbbb8bbd4-l4b82" not found'
  - command: kubectl logs payments-54c9764458-5zw22 -n shop
    output: |-
      2027-01-01T03:11:18Z INFO starting payments 1.14.2
      2027-01-01T03:11:19Z INFO loading the fraud rules into memory
      2027-01-01T03:11:20Z INFO listening on :8080
      2027-01-01T03:11:21Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:22Z INFO POST /payments 200 18ms
      2027-01-01T03:11:23Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:24Z INFO POST /payments 200 18ms
      2027-01-01T03:11:25Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:26Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-jc6pg -n shop
    output: |-
      2027-01-01T03:11:18Z INFO starting payments 1.14.2
      2027-01-01T03:11:19Z INFO loading the fraud rules into memory
      2027-01-01T03:11:20Z INFO listening on :8080
      2027-01-01T03:11:21Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:22Z INFO POST /payments 200 18ms
      2027-01-01T03:11:23Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:24Z INFO POST /payments 200 18ms
      2027-01-01T03:11:25Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:26Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:11:16Z INFO starting web 5.1.1
      2027-01-01T03:11:17Z INFO listening on :8080
      2027-01-01T03:11:18Z INFO GET / 200 12ms
      2027-01-01T03:11:19Z INFO GET /cart 200 41ms
      2027-01-01T03:11:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:11:21Z INFO GET / 200 12ms
      2027-01-01T03:11:22Z INFO GET /cart 200 41ms
      2027-01-01T03:11:23Z INFO GET /checkout 200 41ms
      2027-01-01T03:11:24Z INFO GET / 200 12ms
      2027-01-01T03:11:25Z INFO GET /cart 200 41ms
      2027-01-01T03:11:26Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-wnwg9 -n shop
    output: |-
      2027-01-01T03:11:16Z INFO starting web 5.1.1
      2027-01-01T03:11:17Z INFO listening on :8080
      2027-01-01T03:11:18Z INFO GET / 200 12ms
      2027-01-01T03:11:19Z INFO GET /cart 200 41ms
      2027-01-01T03:11:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:11:21Z INFO GET / 200 12ms
      2027-01-01T03:11:22Z INFO GET /cart 200 41ms
      2027-01-01T03:11:23Z INFO GET /checkout 200 41ms
      2027-01-01T03:11:24Z INFO GET / 200 12ms
      2027-01-01T03:11:25Z INFO GET /cart 200 41ms
      2027-01-01T03:11:26Z INFO GET /checkout 200 41ms
- name: after-restart-cart-and-correct-tag
  based_on: after-restart-cart
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-7fbd96844-bbs9t        1/1     Running   0          14s
      shop        pod/cart-7fbd96844-gb4h9        1/1     Running   0          14s
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          11m
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          11m
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          11m
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running   0          11m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           11m
      shop        deployment.apps/payments   2/2     2            2           12m
      shop        deployment.apps/web        2/2     2            2           11m

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       11m
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       11m
      shop        replicaset.apps/cart-7df455954b       0         0         0       31s
      shop        replicaset.apps/cart-7fbd96844        2         2         2       15s
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       3m22s
      shop        replicaset.apps/payments-54c9764458   2         2         2       11m
      shop        replicaset.apps/payments-654f786ddf   0         0         0       12m
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       11m
      shop        replicaset.apps/web-6dd9c79496        2         2         2       11m

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   12m
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    11m
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    12m
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    11m

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.50:8080,10.244.1.51:8080   11m
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     12m
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   11m

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.50,10.244.1.51   11m
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     12m
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   11m

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      12m

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   12m   v1.34.3
                  node/node-1      Ready    <none>          12m   v1.34.3
                  node/node-2      Ready    <none>          12m   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE   IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-7fbd96844-bbs9t        1/1     Running   0          14s   10.244.1.50   node-1   <none>           <none>            app=cart,pod-template-hash=7fbd96844
      shop        pod/cart-7fbd96844-gb4h9        1/1     Running   0          14s   10.244.1.51   node-2   <none>           <none>            app=cart,pod-template-hash=7fbd96844
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          11m   10.244.1.4    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          11m   10.244.1.5    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          11m   10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running   0          11m   10.244.1.12   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           11m   app          registry.example.com/shop/cart:2.8.1        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           12m   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           11m   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       11m     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       11m     app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/cart-7df455954b       0         0         0       30s     app          registry.example.com/shop/cart:2.81         app=cart,pod-template-hash=7df455954b       app=cart,pod-template-hash=7df455954b
      shop        replicaset.apps/cart-7fbd96844        2         2         2       14s     app          registry.example.com/shop/cart:2.8.1        app=cart,pod-template-hash=7fbd96844        app=cart,pod-template-hash=7fbd96844
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       3m21s   app          registry.example.com/shop/cart:2.81         app=cart,pod-template-hash=8c67dcc6c        app=cart,pod-template-hash=8c67dcc6c
      shop        replicaset.apps/payments-54c9764458   2         2         2       11m     app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       12m     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       11m     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       11m     app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   12m   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    11m   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    12m   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    11m   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.50:8080,10.244.1.51:8080   11m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     12m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   11m   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          8080    10.244.1.50,10.244.1.51   11m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080    10.244.1.4,10.244.1.5     12m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080    10.244.1.12,10.244.1.13   11m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      12m   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   12m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          12m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          12m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON                  OBJECT                       MESSAGE
      shop        13s         Normal    Scheduled               pod/cart-7fbd96844-bbs9t     Successfully assigned shop/cart-7fbd96844-bbs9t to node-1
      shop        3m19s       Normal    Scheduled               pod/cart-8c67dcc6c-58bfk     Successfully assigned shop/cart-8c67dcc6c-58bfk to node-1
      shop        3m19s       Normal    Scheduled               pod/cart-8c67dcc6c-xvfmf     Successfully assigned shop/cart-8c67dcc6c-xvfmf to node-2
      shop        28s         Normal    Scheduled               pod/cart-7df455954b-qjrjb    Successfully assigned shop/cart-7df455954b-qjrjb to node-1
      shop        13s         Normal    Scheduled               pod/cart-7fbd96844-gb4h9     Successfully assigned shop/cart-7fbd96844-gb4h9 to node-2
      shop        28s         Normal    Scheduled               pod/cart-7df455954b-qkhgf    Successfully assigned shop/cart-7df455954b-qkhgf to node-2
      shop        3m37s       Warning   ClusterIPNotAllocated   service/cart                 Cluster IP [IPv4]: 10.96.4.22 is not allocated; repairing
      shop        3m22s       Normal    ScalingReplicaSet       deployment/cart              Scaled down replica set cart-6c4b67cff4 from 2 to 0
      shop        3m22s       Normal    SuccessfulDelete        replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-7mxhj
      shop        3m21s       Normal    SuccessfulDelete        replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-7c6zk
      shop        3m20s       Normal    SuccessfulCreate        replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-xvfmf
      shop        3m20s       Normal    ScalingReplicaSet       deployment/cart              Scaled up replica set cart-8c67dcc6c from 0 to 2
      shop        3m19s       Normal    SuccessfulCreate        replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-58bfk
      shop        3m15s       Warning   Failed                  pod/cart-8c67dcc6c-58bfk     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        3m14s       Warning   Failed                  pod/cart-8c67dcc6c-xvfmf     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        3m14s       Warning   Failed                  pod/cart-8c67dcc6c-58bfk     Error: ImagePullBackOff
      shop        3m13s       Warning   Failed                  pod/cart-8c67dcc6c-xvfmf     Error: ImagePullBackOff
      shop        29s         Normal    SuccessfulCreate        replicaset/cart-7df455954b   Created pod: cart-7df455954b-qjrjb
      shop        29s         Normal    SuccessfulDelete        replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-58bfk
      shop        29s         Normal    ScalingReplicaSet       deployment/cart              Scaled up replica set cart-7df455954b from 0 to 2
      shop        29s         Normal    ScalingReplicaSet       deployment/cart              Scaled down replica set cart-8c67dcc6c from 2 to 0
      shop        29s         Normal    SuccessfulDelete        replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-xvfmf
      shop        29s         Normal    SuccessfulCreate        replicaset/cart-7df455954b   Created pod: cart-7df455954b-qkhgf
      shop        28s         Warning   Failed                  pod/cart-7df455954b-qjrjb    Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        28s         Warning   Failed                  pod/cart-7df455954b-qkhgf    Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        28s         Warning   Failed                  pod/cart-7df455954b-qjrjb    Error: ImagePullBackOff
      shop        27s         Warning   Failed                  pod/cart-7df455954b-qkhgf    Error: ImagePullBackOff
      shop        14s         Normal    ScalingReplicaSet       deployment/cart              Scaled down replica set cart-7df455954b from 2 to 0
      shop        13s         Normal    SuccessfulDelete        replicaset/cart-7df455954b   Deleted pod: cart-7df455954b-qjrjb
      shop        13s         Normal    SuccessfulCreate        replicaset/cart-7fbd96844    Created pod: cart-7fbd96844-gb4h9
      shop        13s         Normal    SuccessfulDelete        replicaset/cart-7df455954b   Deleted pod: cart-7df455954b-qkhgf
      shop        13s         Normal    SuccessfulCreate        replicaset/cart-7fbd96844    Created pod: cart-7fbd96844-bbs9t
      shop        13s         Normal    ScalingReplicaSet       deployment/cart              Scaled up replica set cart-7fbd96844 from 0 to 2
  - command: kubectl get pod cart-7fbd96844-bbs9t -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:11:31Z"
        creationTimestamp: "2027-01-01T03:11:47Z"
        generateName: cart-7fbd96844-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 7fbd96844
        name: cart-7fbd96844-bbs9t
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-7fbd96844
          uid: 21fb03bf-1736-464b-83db-ad4d5ba73b22
        resourceVersion: "1944"
        uid: 5824bdf1-e449-4e0d-8d17-6f99ecd93f8d
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/cart:2.8.1
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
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
            name: kube-api-access-c4b4v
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
        - name: kube-api-access-c4b4v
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
          lastTransitionTime: "2027-01-01T03:11:47Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/cart:2.8.1
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:11:48Z"
        phase: Running
        podIP: 10.244.1.50
        podIPs:
        - ip: 10.244.1.50
        qosClass: Burstable
        startTime: "2027-01-01T03:11:48Z"
  - command: kubectl describe pod cart-7fbd96844-bbs9t -n shop
    output: |-
      Name:             cart-7fbd96844-bbs9t
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/
      Start Time:       Fri, 01 Jan 2027 03:11:48 +0000
      Labels:           app=cart
                        pod-template-hash=7fbd96844
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:11:31Z
      Status:           Running
      IP:               10.244.1.50
      IPs:
        IP:           10.244.1.50
      Controlled By:  ReplicaSet/cart-7fbd96844
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:11:48 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-c4b4v (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-c4b4v:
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
        Normal  Scheduled  14s   default-scheduler  Successfully assigned shop/cart-7fbd96844-bbs9t to node-1
  - command: kubectl get pod cart-7fbd96844-gb4h9 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:11:31Z"
        creationTimestamp: "2027-01-01T03:11:47Z"
        generateName: cart-7fbd96844-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 7fbd96844
        name: cart-7fbd96844-gb4h9
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-7fbd96844
          uid: 21fb03bf-1736-464b-83db-ad4d5ba73b22
        resourceVersion: "1947"
        uid: 6aecfc7a-a383-450f-92cf-3543a4e127cb
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: shop-settings
          image: registry.example.com/shop/cart:2.8.1
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /healthz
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
            name: kube-api-access-s98w9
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
        - name: kube-api-access-s98w9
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
          lastTransitionTime: "2027-01-01T03:11:47Z"
          status: "True"
          type: PodScheduled
        containerStatuses:
        - image: registry.example.com/shop/cart:2.8.1
          imageID: ""
          lastState: {}
          name: app
          ready: true
          restartCount: 0
          state:
            running:
              startedAt: "2027-01-01T03:11:48Z"
        phase: Running
        podIP: 10.244.1.51
        podIPs:
        - ip: 10.244.1.51
        qosClass: Burstable
        startTime: "2027-01-01T03:11:48Z"
  - command: kubectl describe pod cart-7fbd96844-gb4h9 -n shop
    output: |-
      Name:             cart-7fbd96844-gb4h9
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/
      Start Time:       Fri, 01 Jan 2027 03:11:48 +0000
      Labels:           app=cart
                        pod-template-hash=7fbd96844
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:11:31Z
      Status:           Running
      IP:               10.244.1.51
      IPs:
        IP:           10.244.1.51
      Controlled By:  ReplicaSet/cart-7fbd96844
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:11:48 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-s98w9 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-s98w9:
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
        Normal  Scheduled  14s   default-scheduler  Successfully assigned shop/cart-7fbd96844-gb4h9 to node-2
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "5"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:00:15Z"
        generation: 7
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1953"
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
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:11:31Z"
            labels:
              app: cart
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/cart:2.8.1
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
        - lastTransitionTime: "2027-01-01T03:11:48Z"
          lastUpdateTime: "2027-01-01T03:11:48Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T03:00:15Z"
          lastUpdateTime: "2027-01-01T03:11:48Z"
          message: ReplicaSet "cart-7fbd96844" has successfully progressed.
          reason: NewReplicaSetAvailable
          status: "True"
          type: Progressing
        observedGeneration: 7
        readyReplicas: 2
        replicas: 2
        updatedReplicas: 2
  - command: kubectl describe deployment cart -n shop
    output: |-
      Name:               cart
      Namespace:          shop
      CreationTimestamp:  Fri, 01 Jan 2027 03:00:15 +0000
      Labels:             app=cart
      Annotations:        deployment.kubernetes.io/revision: 5
                          kubernetes.io/change-cause: release 2.8.1
      Selector:           app=cart
      Replicas:           2 desired | 2 updated | 2 total | 2 available | 0 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=cart
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:11:31Z
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.8.1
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
      OldReplicaSets:  cart-5cdd9c8b7c (0/0 replicas created), cart-6c4b67cff4 (0/0 replicas created), cart-8c67dcc6c (0/0 replicas created), cart-7df455954b (0/0 replicas created)
      NewReplicaSet:   cart-7fbd96844 (2/2 replicas created)
      Events:
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  3m24s  deployment-controller  Scaled down replica set cart-6c4b67cff4 from 2 to 0
        Normal  ScalingReplicaSet  3m22s  deployment-controller  Scaled up replica set cart-8c67dcc6c from 0 to 2
        Normal  ScalingReplicaSet  31s    deployment-controller  Scaled down replica set cart-8c67dcc6c from 2 to 0
        Normal  ScalingReplicaSet  31s    deployment-controller  Scaled up replica set cart-7df455954b from 0 to 2
        Normal  ScalingReplicaSet  16s    deployment-controller  Scaled down replica set cart-7df455954b from 2 to 0
        Normal  ScalingReplicaSet  15s    deployment-controller  Scaled up replica set cart-7fbd96844 from 0 to 2
  - command: kubectl get replicaset cart-7df455954b -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:11:31Z"
        generation: 2
        labels:
          app: cart
          pod-template-hash: 7df455954b
        name: cart-7df455954b
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 0006e593-58c7-489b-86f5-788e49ee46da
        resourceVersion: "1928"
        uid: 23acca39-536d-4ec5-993a-7ef32c1d7882
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: cart
            pod-template-hash: 7df455954b
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:11:31Z"
            labels:
              app: cart
              pod-template-hash: 7df455954b
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/cart:2.81
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
  - command: kubectl describe replicaset cart-7df455954b -n shop
    output: |-
      Name:           cart-7df455954b
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=7df455954b
      Labels:         app=cart
                      pod-template-hash=7df455954b
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: release 2.8.1
      Controlled By:  Deployment/cart
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=cart
                      pod-template-hash=7df455954b
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:11:31Z
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.81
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
        Normal  SuccessfulCreate  32s   replicaset-controller  Created pod: cart-7df455954b-qjrjb
        Normal  SuccessfulCreate  32s   replicaset-controller  Created pod: cart-7df455954b-qkhgf
        Normal  SuccessfulDelete  16s   replicaset-controller  Deleted pod: cart-7df455954b-qjrjb
        Normal  SuccessfulDelete  16s   replicaset-controller  Deleted pod: cart-7df455954b-qkhgf
  - command: kubectl get replicaset cart-7fbd96844 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "5"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:11:47Z"
        generation: 1
        labels:
          app: cart
          pod-template-hash: 7fbd96844
        name: cart-7fbd96844
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 0006e593-58c7-489b-86f5-788e49ee46da
        resourceVersion: "1951"
        uid: 21fb03bf-1736-464b-83db-ad4d5ba73b22
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: cart
            pod-template-hash: 7fbd96844
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:11:31Z"
            labels:
              app: cart
              pod-template-hash: 7fbd96844
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: shop-settings
              image: registry.example.com/shop/cart:2.8.1
              imagePullPolicy: IfNotPresent
              name: app
              ports:
              - containerPort: 8080
                protocol: TCP
              readinessProbe:
                failureThreshold: 3
                httpGet:
                  path: /healthz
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
  - command: kubectl describe replicaset cart-7fbd96844 -n shop
    output: |-
      Name:           cart-7fbd96844
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=7fbd96844
      Labels:         app=cart
                      pod-template-hash=7fbd96844
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 5
                      kubernetes.io/change-cause: release 2.8.1
      Controlled By:  Deployment/cart
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=cart
                      pod-template-hash=7fbd96844
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:11:31Z
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.8.1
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
        Normal  SuccessfulCreate  16s   replicaset-controller  Created pod: cart-7fbd96844-bbs9t
        Normal  SuccessfulCreate  16s   replicaset-controller  Created pod: cart-7fbd96844-gb4h9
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
      Endpoints:                10.244.1.50:8080,10.244.1.51:8080
      Session Affinity:         None
      Internal Traffic Policy:  Cluster
      Events:
        Type     Reason                 Age    From                           Message
        ----     ------                 ----   ----                           -------
        Warning  ClusterIPNotAllocated  3m40s  ipallocator-repair-controller  Cluster IP [IPv4]: 10.96.4.22 is not allocated; repairing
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
        resourceVersion: "1950"
        uid: fb9becd5-3b89-42b0-9fe5-3896e31aaade
      subsets:
      - addresses:
        - ip: 10.244.1.50
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-7fbd96844-bbs9t
            namespace: shop
            uid: 5824bdf1-e449-4e0d-8d17-6f99ecd93f8d
        - ip: 10.244.1.51
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-7fbd96844-gb4h9
            namespace: shop
            uid: 6aecfc7a-a383-450f-92cf-3543a4e127cb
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
        Addresses:          10.244.1.50,10.244.1.51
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
        shop                        cart-7fbd96844-bbs9t         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     17s
        shop                        payments-54c9764458-5zw22    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     11m
        shop                        web-6dd9c79496-tgkkx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     11m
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
        shop                        cart-7fbd96844-gb4h9         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     17s
        shop                        payments-54c9764458-jc6pg    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     11m
        shop                        web-6dd9c79496-wnwg9         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     11m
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
      3         release 2.8.1
      4         release 2.8.1
      5         release 2.8.1
  - command: kubectl rollout status deployment/cart -n shop --watch=false
    output: deployment "cart" successfully rolled out
  - command: kubectl rollout history deployment/cart -n shop --revision=5
    output: |-
      deployment.apps/cart with revision #5
      Pod Template:
        Labels:       app=cart
              pod-template-hash=7fbd96844
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:11:31Z
              kubernetes.io/change-cause: release 2.8.1
        Containers:
         app:
          Image:      registry.example.com/shop/cart:2.8.1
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
  - command: kubectl logs cart-7fbd96844-bbs9t -n shop
    output: |-
      2027-01-01T03:11:56Z INFO starting cart 2.8.1
      2027-01-01T03:11:57Z INFO listening on :8080
      2027-01-01T03:11:58Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:59Z INFO POST /cart 200 18ms
      2027-01-01T03:12:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:12:01Z INFO POST /cart 200 18ms
      2027-01-01T03:12:02Z INFO GET /healthz 200 1ms
      2027-01-01T03:12:03Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-7fbd96844-bbs9t -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-7fbd96844-bbs9t" not found'
  - command: kubectl logs cart-7fbd96844-gb4h9 -n shop
    output: |-
      2027-01-01T03:11:56Z INFO starting cart 2.8.1
      2027-01-01T03:11:57Z INFO listening on :8080
      2027-01-01T03:11:58Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:59Z INFO POST /cart 200 18ms
      2027-01-01T03:12:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:12:01Z INFO POST /cart 200 18ms
      2027-01-01T03:12:02Z INFO GET /healthz 200 1ms
      2027-01-01T03:12:03Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-7fbd96844-gb4h9 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-7fbd96844-gb4h9" not found'
  - command: kubectl logs payments-54c9764458-5zw22 -n shop
    output: |-
      2027-01-01T03:11:55Z INFO starting payments 1.14.2
      2027-01-01T03:11:56Z INFO loading the fraud rules into memory
      2027-01-01T03:11:57Z INFO listening on :8080
      2027-01-01T03:11:58Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:59Z INFO POST /payments 200 18ms
      2027-01-01T03:12:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:12:01Z INFO POST /payments 200 18ms
      2027-01-01T03:12:02Z INFO GET /healthz 200 1ms
      2027-01-01T03:12:03Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-jc6pg -n shop
    output: |-
      2027-01-01T03:11:55Z INFO starting payments 1.14.2
      2027-01-01T03:11:56Z INFO loading the fraud rules into memory
      2027-01-01T03:11:57Z INFO listening on :8080
      2027-01-01T03:11:58Z INFO GET /healthz 200 1ms
      2027-01-01T03:11:59Z INFO POST /payments 200 18ms
      2027-01-01T03:12:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:12:01Z INFO POST /payments 200 18ms
      2027-01-01T03:12:02Z INFO GET /healthz 200 1ms
      2027-01-01T03:12:03Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:11:53Z INFO starting web 5.1.1
      2027-01-01T03:11:54Z INFO listening on :8080
      2027-01-01T03:11:55Z INFO GET / 200 12ms
      2027-01-01T03:11:56Z INFO GET /cart 200 41ms
      2027-01-01T03:11:57Z INFO GET /checkout 200 41ms
      2027-01-01T03:11:58Z INFO GET / 200 12ms
      2027-01-01T03:11:59Z INFO GET /cart 200 41ms
      2027-01-01T03:12:00Z INFO GET /checkout 200 41ms
      2027-01-01T03:12:01Z INFO GET / 200 12ms
      2027-01-01T03:12:02Z INFO GET /cart 200 41ms
      2027-01-01T03:12:03Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-wnwg9 -n shop
    output: |-
      2027-01-01T03:11:53Z INFO starting web 5.1.1
      2027-01-01T03:11:54Z INFO listening on :8080
      2027-01-01T03:11:55Z INFO GET / 200 12ms
      2027-01-01T03:11:56Z INFO GET /cart 200 41ms
      2027-01-01T03:11:57Z INFO GET /checkout 200 41ms
      2027-01-01T03:11:58Z INFO GET / 200 12ms
      2027-01-01T03:11:59Z INFO GET /cart 200 41ms
      2027-01-01T03:12:00Z INFO GET /checkout 200 41ms
      2027-01-01T03:12:01Z INFO GET / 200 12ms
      2027-01-01T03:12:02Z INFO GET /cart 200 41ms
      2027-01-01T03:12:03Z INFO GET /checkout 200 41ms
- name: after-delete-cart
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          12m
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          12m
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          11m
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running   0          11m

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/payments   2/2     2            2           12m
      shop        deployment.apps/web        2/2     2            2           11m

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/payments-54c9764458   2         2         2       12m
      shop        replicaset.apps/payments-654f786ddf   0         0         0       12m
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       11m
      shop        replicaset.apps/web-6dd9c79496        2         2         2       11m

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   12m
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    12m
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    12m
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    11m

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       <none>                              12m
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     12m
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   11m

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS     ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          <unset>   <unset>                   12m
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080      10.244.1.4,10.244.1.5     12m
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080      10.244.1.12,10.244.1.13   11m

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      12m

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION
                  node/control-1   Ready    control-plane   12m   v1.34.3
                  node/node-1      Ready    <none>          12m   v1.34.3
                  node/node-2      Ready    <none>          12m   v1.34.3
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A -o wide --show-labels
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE   IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/payments-54c9764458-5zw22   1/1     Running   0          12m   10.244.1.4    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-jc6pg   1/1     Running   0          12m   10.244.1.5    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-tgkkx        1/1     Running   0          11m   10.244.1.13   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-wnwg9        1/1     Running   0          11m   10.244.1.12   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/payments   2/2     2            2           12m   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           11m   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE   CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/payments-54c9764458   2         2         2       12m   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       12m   app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       11m   app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       11m   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   12m   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    12m   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    12m   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    11m   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       <none>                              12m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.4:8080,10.244.1.5:8080     12m   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   11m   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS     ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-hshsh       IPv4          <unset>   <unset>                   12m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-9kx78   IPv4          8080      10.244.1.4,10.244.1.5     12m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-mkhfq        IPv4          8080      10.244.1.12,10.244.1.13   11m   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      12m   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE    KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   12m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          12m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          12m   v1.34.3   <none>        <none>        <unknown>   <unknown>        containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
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
        resourceVersion: "2014"
        uid: fb9becd5-3b89-42b0-9fe5-3896e31aaade
  - command: kubectl describe endpoints cart -n shop
    output: |-
      Name:         cart
      Namespace:    shop
      Labels:       endpoints.kubernetes.io/managed-by=endpoint-controller
      Annotations:  <none>
      Subsets:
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
      Non-terminated Pods:          (2 in total)
        Namespace                   Name                         CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
        ---------                   ----                         ------------  ----------  ---------------  -------------  ---
        shop                        payments-54c9764458-5zw22    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     12m
        shop                        web-6dd9c79496-tgkkx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     11m
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                1900m (47%)  0 (0%)
        memory             512Mi (6%)   1Gi (12%)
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
        shop                        payments-54c9764458-jc6pg    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     12m
        shop                        web-6dd9c79496-wnwg9         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     11m
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                1900m (47%)  0 (0%)
        memory             512Mi (6%)   1Gi (12%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl logs payments-54c9764458-5zw22 -n shop
    output: |-
      2027-01-01T03:12:15Z INFO starting payments 1.14.2
      2027-01-01T03:12:16Z INFO loading the fraud rules into memory
      2027-01-01T03:12:17Z INFO listening on :8080
      2027-01-01T03:12:18Z INFO GET /healthz 200 1ms
      2027-01-01T03:12:19Z INFO POST /payments 200 18ms
      2027-01-01T03:12:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:12:21Z INFO POST /payments 200 18ms
      2027-01-01T03:12:22Z INFO GET /healthz 200 1ms
      2027-01-01T03:12:23Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-jc6pg -n shop
    output: |-
      2027-01-01T03:12:15Z INFO starting payments 1.14.2
      2027-01-01T03:12:16Z INFO loading the fraud rules into memory
      2027-01-01T03:12:17Z INFO listening on :8080
      2027-01-01T03:12:18Z INFO GET /healthz 200 1ms
      2027-01-01T03:12:19Z INFO POST /payments 200 18ms
      2027-01-01T03:12:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:12:21Z INFO POST /payments 200 18ms
      2027-01-01T03:12:22Z INFO GET /healthz 200 1ms
      2027-01-01T03:12:23Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-tgkkx -n shop
    output: |-
      2027-01-01T03:12:13Z INFO starting web 5.1.1
      2027-01-01T03:12:14Z INFO listening on :8080
      2027-01-01T03:12:15Z INFO GET / 200 12ms
      2027-01-01T03:12:16Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:12:17Z INFO GET /checkout 200 41ms
      2027-01-01T03:12:18Z INFO GET / 200 12ms
      2027-01-01T03:12:19Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:12:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:12:21Z INFO GET / 200 12ms
      2027-01-01T03:12:22Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:12:23Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-wnwg9 -n shop
    output: |-
      2027-01-01T03:12:13Z INFO starting web 5.1.1
      2027-01-01T03:12:14Z INFO listening on :8080
      2027-01-01T03:12:15Z INFO GET / 200 12ms
      2027-01-01T03:12:16Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:12:17Z INFO GET /checkout 200 41ms
      2027-01-01T03:12:18Z INFO GET / 200 12ms
      2027-01-01T03:12:19Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:12:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:12:21Z INFO GET / 200 12ms
      2027-01-01T03:12:22Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:12:23Z INFO GET /checkout 200 41ms
