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
      shop        pod/cart-8c67dcc6c-krc2n        0/1     ImagePullBackOff   0          6m1s
      shop        pod/cart-8c67dcc6c-pkvrw        0/1     ImagePullBackOff   0          6m1s
      shop        pod/payments-54c9764458-6fq5p   1/1     Running            0          4d7h
      shop        pod/payments-54c9764458-t4c72   1/1     Running            0          4d7h
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running            0          4d7h
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running            0          4d7h

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       0/2     2            0           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       4d7h
      shop        replicaset.apps/cart-8c67dcc6c        2         2         0       6m2s
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart                                           27d
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.34,10.244.1.35   27d
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.8,10.244.1.9     27d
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
      NAMESPACE   NAME                            READY   STATUS             RESTARTS   AGE    IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-8c67dcc6c-krc2n        0/1     ImagePullBackOff   0          6m1s   10.244.1.34   node-1   <none>           <none>            app=cart,pod-template-hash=8c67dcc6c
      shop        pod/cart-8c67dcc6c-pkvrw        0/1     ImagePullBackOff   0          6m1s   10.244.1.35   node-2   <none>           <none>            app=cart,pod-template-hash=8c67dcc6c
      shop        pod/payments-54c9764458-6fq5p   1/1     Running            0          4d7h   10.244.1.8    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-t4c72   1/1     Running            0          4d7h   10.244.1.9    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running            0          4d7h   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running            0          4d7h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       0/2     2            0           27d   app          registry.example.com/shop/cart:2.81         app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE    CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d    app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       4d7h   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/cart-8c67dcc6c        2         2         0       6m2s   app          registry.example.com/shop/cart:2.81         app=cart,pod-template-hash=8c67dcc6c        app=cart,pod-template-hash=8c67dcc6c
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d    app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart                                           27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.34,10.244.1.35   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.8,10.244.1.9     27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                       MESSAGE
      shop        5m59s       Normal    Scheduled           pod/cart-8c67dcc6c-krc2n     Successfully assigned shop/cart-8c67dcc6c-krc2n to node-1
      shop        6m          Normal    Scheduled           pod/cart-8c67dcc6c-pkvrw     Successfully assigned shop/cart-8c67dcc6c-pkvrw to node-2
      shop        6m1s        Normal    SuccessfulDelete    replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-t7pwc
      shop        6m1s        Normal    ScalingReplicaSet   deployment/cart              Scaled down replica set cart-6c4b67cff4 from 2 to 0
      shop        6m          Normal    SuccessfulDelete    replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-5mw6j
      shop        6m          Normal    SuccessfulCreate    replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-pkvrw
      shop        6m          Normal    SuccessfulCreate    replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-krc2n
      shop        6m          Normal    ScalingReplicaSet   deployment/cart              Scaled up replica set cart-8c67dcc6c from 0 to 2
      shop        17s         Warning   Failed              pod/cart-8c67dcc6c-krc2n     Error: ImagePullBackOff
      shop        17s         Warning   Failed              pod/cart-8c67dcc6c-krc2n     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        17s         Warning   Failed              pod/cart-8c67dcc6c-pkvrw     Error: ImagePullBackOff
      shop        17s         Warning   Failed              pod/cart-8c67dcc6c-pkvrw     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
  - command: kubectl get pod cart-8c67dcc6c-krc2n -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:50:32Z"
        generateName: cart-8c67dcc6c-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 8c67dcc6c
        name: cart-8c67dcc6c-krc2n
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-8c67dcc6c
          uid: b38b78a1-1fde-4424-9715-50466127cd40
        resourceVersion: "1553"
        uid: 879522d8-4962-4e72-98a3-3aab3160003b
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
            name: kube-api-access-w29d8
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
        - name: kube-api-access-w29d8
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
          lastTransitionTime: "2027-01-01T03:50:32Z"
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
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Pending
        podIP: 10.244.1.34
        podIPs:
        - ip: 10.244.1.34
        qosClass: Burstable
        startTime: "2027-01-01T03:50:32Z"
  - command: kubectl describe pod cart-8c67dcc6c-krc2n -n shop
    output: |-
      Name:             cart-8c67dcc6c-krc2n
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:50:32 +0000
      Labels:           app=cart
                        pod-template-hash=8c67dcc6c
      Annotations:      <none>
      Status:           Pending
      IP:               10.244.1.34
      IPs:
        IP:           10.244.1.34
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-w29d8 (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-w29d8:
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
        Normal   Scheduled  6m2s               default-scheduler  Successfully assigned shop/cart-8c67dcc6c-krc2n to node-1
        Warning  Failed     20s (x34 over 6m)  kubelet            Error: ImagePullBackOff
        Warning  Failed     20s (x34 over 6m)  kubelet            Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
  - command: kubectl get pod cart-8c67dcc6c-pkvrw -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:50:32Z"
        generateName: cart-8c67dcc6c-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 8c67dcc6c
        name: cart-8c67dcc6c-pkvrw
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-8c67dcc6c
          uid: b38b78a1-1fde-4424-9715-50466127cd40
        resourceVersion: "1557"
        uid: 6b124107-bd26-42ef-a12e-193fb32069b6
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
            name: kube-api-access-8mcrb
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
        - name: kube-api-access-8mcrb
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
          lastTransitionTime: "2027-01-01T03:50:32Z"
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
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Pending
        podIP: 10.244.1.35
        podIPs:
        - ip: 10.244.1.35
        qosClass: Burstable
        startTime: "2027-01-01T03:50:32Z"
  - command: kubectl describe pod cart-8c67dcc6c-pkvrw -n shop
    output: |-
      Name:             cart-8c67dcc6c-pkvrw
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:50:32 +0000
      Labels:           app=cart
                        pod-template-hash=8c67dcc6c
      Annotations:      <none>
      Status:           Pending
      IP:               10.244.1.35
      IPs:
        IP:           10.244.1.35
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-8mcrb (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-8mcrb:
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
        Normal   Scheduled  6m2s               default-scheduler  Successfully assigned shop/cart-8c67dcc6c-pkvrw to node-2
        Warning  Failed     20s (x34 over 6m)  kubelet            Error: ImagePullBackOff
        Warning  Failed     20s (x34 over 6m)  kubelet            Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
  - command: kubectl get pod payments-54c9764458-6fq5p -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2026-12-27T20:44:41Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-6fq5p
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
        resourceVersion: "1485"
        uid: 532b70f9-a43a-4a8b-af80-f8008efcc5f3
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
            name: kube-api-access-9k7jf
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
        - name: kube-api-access-9k7jf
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
          lastTransitionTime: "2026-12-27T20:44:41Z"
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
              startedAt: "2026-12-27T20:44:42Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.8
        podIPs:
        - ip: 10.244.1.8
        qosClass: Burstable
        startTime: "2026-12-27T20:44:41Z"
  - command: kubectl describe pod payments-54c9764458-6fq5p -n shop
    output: |-
      Name:             payments-54c9764458-6fq5p
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Sun, 27 Dec 2026 20:44:41 +0000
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
            Started:      Sun, 27 Dec 2026 20:44:42 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-9k7jf (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-9k7jf:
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
  - command: kubectl get pod payments-54c9764458-t4c72 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2026-12-27T20:44:41Z"
        generateName: payments-54c9764458-
        generation: 1
        labels:
          app: payments
          pod-template-hash: 54c9764458
        name: payments-54c9764458-t4c72
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: payments-54c9764458
          uid: 22f3217a-79c0-4dad-a479-3095f6fc9168
        resourceVersion: "1486"
        uid: d1372bf0-7a65-4d73-ac35-43d907d028b0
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
            name: kube-api-access-fqhl8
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
        - name: kube-api-access-fqhl8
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
          lastTransitionTime: "2026-12-27T20:44:41Z"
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
              startedAt: "2026-12-27T20:44:43Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.9
        podIPs:
        - ip: 10.244.1.9
        qosClass: Burstable
        startTime: "2026-12-27T20:44:41Z"
  - command: kubectl describe pod payments-54c9764458-t4c72 -n shop
    output: |-
      Name:             payments-54c9764458-t4c72
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Sun, 27 Dec 2026 20:44:41 +0000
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
            Started:      Sun, 27 Dec 2026 20:44:43 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-fqhl8 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-fqhl8:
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
        resourceVersion: "1487"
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
        resourceVersion: "1488"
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
          deployment.kubernetes.io/revision: "3"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2026-12-04T20:44:24Z"
        generation: 5
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1489"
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
        - lastTransitionTime: "2027-01-01T03:50:32Z"
          lastUpdateTime: "2027-01-01T03:50:32Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:25Z"
          lastUpdateTime: "2027-01-01T03:50:32Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:24 +0000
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
        Normal  ScalingReplicaSet  6m5s  deployment-controller  Scaled down replica set cart-6c4b67cff4 from 2 to 0
        Normal  ScalingReplicaSet  6m4s  deployment-controller  Scaled up replica set cart-8c67dcc6c from 0 to 2
  - command: kubectl get deployment payments -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "2"
          kubernetes.io/change-cause: release 1.14.2
        creationTimestamp: "2026-12-04T20:44:24Z"
        generation: 3
        labels:
          app: payments
        name: payments
        namespace: shop
        resourceVersion: "1490"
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
        - lastTransitionTime: "2026-12-27T20:44:43Z"
          lastUpdateTime: "2026-12-27T20:44:43Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:24Z"
          lastUpdateTime: "2026-12-27T20:44:43Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:24 +0000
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
        creationTimestamp: "2026-12-04T20:44:25Z"
        generation: 3
        labels:
          app: web
        name: web
        namespace: shop
        resourceVersion: "1491"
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
        resourceVersion: "1492"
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
          uid: 1eb4db04-bc13-405d-a1df-1999e6a6767d
        resourceVersion: "1493"
        uid: 2b4b8371-2f2e-4769-b87d-356f7bff5585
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
        Normal  SuccessfulDelete  6m6s  replicaset-controller  Deleted pod: cart-6c4b67cff4-t7pwc
        Normal  SuccessfulDelete  6m5s  replicaset-controller  Deleted pod: cart-6c4b67cff4-5mw6j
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
        creationTimestamp: "2027-01-01T03:50:32Z"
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
          uid: 1eb4db04-bc13-405d-a1df-1999e6a6767d
        resourceVersion: "1494"
        uid: b38b78a1-1fde-4424-9715-50466127cd40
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
        Normal  SuccessfulCreate  6m5s  replicaset-controller  Created pod: cart-8c67dcc6c-pkvrw
        Normal  SuccessfulCreate  6m5s  replicaset-controller  Created pod: cart-8c67dcc6c-krc2n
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
          uid: 8f067c48-68d4-4de2-82b3-8051f90ca1ae
        resourceVersion: "1495"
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
        resourceVersion: "1496"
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
        resourceVersion: "1497"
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
        resourceVersion: "1498"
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
        resourceVersion: "1503"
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
      Endpoints:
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
        resourceVersion: "1504"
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
      Endpoints:                10.244.1.8:8080,10.244.1.9:8080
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
        resourceVersion: "1505"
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
        resourceVersion: "1499"
        uid: e56f10ad-bc47-4a23-843a-9a5b8d181ab1
      subsets:
      - notReadyAddresses:
        - ip: 10.244.1.34
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-8c67dcc6c-krc2n
            namespace: shop
            uid: 879522d8-4962-4e72-98a3-3aab3160003b
        - ip: 10.244.1.35
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-8c67dcc6c-pkvrw
            namespace: shop
            uid: 6b124107-bd26-42ef-a12e-193fb32069b6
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
        NotReadyAddresses:  10.244.1.34,10.244.1.35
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
        resourceVersion: "1500"
        uid: b538bc42-f114-4e74-b628-71827e1d35b1
      subsets:
      - addresses:
        - ip: 10.244.1.8
          nodeName: node-1
          targetRef:
            kind: Pod
            name: payments-54c9764458-6fq5p
            namespace: shop
            uid: 532b70f9-a43a-4a8b-af80-f8008efcc5f3
        - ip: 10.244.1.9
          nodeName: node-2
          targetRef:
            kind: Pod
            name: payments-54c9764458-t4c72
            namespace: shop
            uid: d1372bf0-7a65-4d73-ac35-43d907d028b0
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
        creationTimestamp: "2026-12-04T20:44:26Z"
        labels:
          endpoints.kubernetes.io/managed-by: endpoint-controller
        name: web
        namespace: shop
        resourceVersion: "1501"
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
        creationTimestamp: "2026-12-04T20:38:50Z"
        generation: 1
        name: shop
        namespace: shop
        resourceVersion: "1536"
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
        creationTimestamp: "2026-12-04T20:38:50Z"
        name: shop-settings
        namespace: shop
        resourceVersion: "1530"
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
        resourceVersion: "1541"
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
        - lastHeartbeatTime: "2027-01-01T03:56:14Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:56:14Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:56:14Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:56:14Z"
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
        RenewTime:       Fri, 01 Jan 2027 03:56:14 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
        resourceVersion: "1544"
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
        - lastHeartbeatTime: "2027-01-01T03:56:14Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:56:14Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:56:14Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:56:14Z"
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
        RenewTime:       Fri, 01 Jan 2027 03:56:14 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-8c67dcc6c-krc2n         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     6m7s
        shop                        payments-54c9764458-6fq5p    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        web-6dd9c79496-rcb9f         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
        creationTimestamp: "2026-12-04T20:44:16Z"
        labels:
          disk: hdd
          kubernetes.io/hostname: node-2
          kubernetes.io/os: linux
        name: node-2
        resourceVersion: "1547"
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
        - lastHeartbeatTime: "2027-01-01T03:56:14Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
          reason: KubeletHasSufficientMemory
          status: "False"
          type: MemoryPressure
        - lastHeartbeatTime: "2027-01-01T03:56:14Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
          reason: KubeletHasNoDiskPressure
          status: "False"
          type: DiskPressure
        - lastHeartbeatTime: "2027-01-01T03:56:14Z"
          lastTransitionTime: "2026-12-04T20:44:16Z"
          reason: KubeletHasSufficientPID
          status: "False"
          type: PIDPressure
        - lastHeartbeatTime: "2027-01-01T03:56:14Z"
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
        RenewTime:       Fri, 01 Jan 2027 03:56:14 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-8c67dcc6c-pkvrw         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     6m7s
        shop                        payments-54c9764458-t4c72    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        web-6dd9c79496-jcn7t         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
  - command: kubectl logs cart-8c67dcc6c-krc2n -n shop
    output: 'Error from server (BadRequest): container "app" in pod "cart-8c67dcc6c-krc2n" is waiting to start: trying
      and failing to pull image'
  - command: kubectl logs cart-8c67dcc6c-krc2n -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-8c67dcc6c-krc2n" not found'
  - command: kubectl logs cart-8c67dcc6c-pkvrw -n shop
    output: 'Error from server (BadRequest): container "app" in pod "cart-8c67dcc6c-pkvrw" is waiting to start: trying
      and failing to pull image'
  - command: kubectl logs cart-8c67dcc6c-pkvrw -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-8c67dcc6c-pkvrw" not found'
  - command: kubectl logs payments-54c9764458-6fq5p -n shop
    output: |-
      2026-12-27T20:44:42Z INFO starting payments 1.14.2
      2026-12-27T20:44:42Z INFO loading the fraud rules into memory
      2026-12-27T20:44:42Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:00Z INFO POST /payments 200 18ms
      2027-01-01T03:56:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:20Z INFO POST /payments 200 18ms
      2027-01-01T03:56:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:40Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-6fq5p -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-6fq5p" not
      found'
  - command: kubectl logs payments-54c9764458-t4c72 -n shop
    output: |-
      2026-12-27T20:44:43Z INFO starting payments 1.14.2
      2026-12-27T20:44:43Z INFO loading the fraud rules into memory
      2026-12-27T20:44:43Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:00Z INFO POST /payments 200 18ms
      2027-01-01T03:56:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:20Z INFO POST /payments 200 18ms
      2027-01-01T03:56:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:40Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-t4c72 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "payments-54c9764458-t4c72" not
      found'
  - command: kubectl logs web-6dd9c79496-jcn7t -n shop
    output: |-
      2026-12-27T20:45:29Z INFO starting web 5.1.1
      2026-12-27T20:45:29Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET / 200 12ms
      2027-01-01T03:56:00Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:00Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:20Z INFO GET / 200 12ms
      2027-01-01T03:56:20Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:40Z INFO GET / 200 12ms
      2027-01-01T03:56:40Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:40Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-jcn7t -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-jcn7t" not found'
  - command: kubectl logs web-6dd9c79496-rcb9f -n shop
    output: |-
      2026-12-27T20:45:22Z INFO starting web 5.1.1
      2026-12-27T20:45:22Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET / 200 12ms
      2027-01-01T03:56:00Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:00Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:20Z INFO GET / 200 12ms
      2027-01-01T03:56:20Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:40Z INFO GET / 200 12ms
      2027-01-01T03:56:40Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:40Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-rcb9f -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-6dd9c79496-rcb9f" not found'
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
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.34:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.34 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.34:8080/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.34 port 8080: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.34:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.34 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.35:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.35 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.35:8080/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.35 port 8080: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.35:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.35 port 8081: Connection refused'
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
- name: after-roll-back
  based_on: opening
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-6c4b67cff4-fxz5s       1/1     Running   0          16s
      shop        pod/cart-6c4b67cff4-zwsqj       1/1     Running   0          15s
      shop        pod/payments-54c9764458-6fq5p   1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-t4c72   1/1     Running   0          4d7h
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running   0          4d7h
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running   0          4d7h

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       6m27s
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.36:8080,10.244.1.37:8080   27d
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.36,10.244.1.37   27d
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.8,10.244.1.9     27d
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
      shop        pod/cart-6c4b67cff4-fxz5s       1/1     Running   0          16s    10.244.1.36   node-1   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/cart-6c4b67cff4-zwsqj       1/1     Running   0          15s    10.244.1.37   node-2   <none>           <none>            app=cart,pod-template-hash=6c4b67cff4
      shop        pod/payments-54c9764458-6fq5p   1/1     Running   0          4d7h   10.244.1.8    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-t4c72   1/1     Running   0          4d7h   10.244.1.9    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running   0          4d7h   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running   0          4d7h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       2         2         2       4d7h    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       6m28s   app          registry.example.com/shop/cart:2.81         app=cart,pod-template-hash=8c67dcc6c        app=cart,pod-template-hash=8c67dcc6c
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.36:8080,10.244.1.37:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.36,10.244.1.37   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.8,10.244.1.9     27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                       MESSAGE
      shop        14s         Normal    Scheduled           pod/cart-6c4b67cff4-zwsqj    Successfully assigned shop/cart-6c4b67cff4-zwsqj to node-2
      shop        14s         Normal    Scheduled           pod/cart-6c4b67cff4-fxz5s    Successfully assigned shop/cart-6c4b67cff4-fxz5s to node-1
      shop        6m25s       Normal    Scheduled           pod/cart-8c67dcc6c-krc2n     Successfully assigned shop/cart-8c67dcc6c-krc2n to node-1
      shop        6m26s       Normal    Scheduled           pod/cart-8c67dcc6c-pkvrw     Successfully assigned shop/cart-8c67dcc6c-pkvrw to node-2
      shop        6m27s       Normal    SuccessfulDelete    replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-t7pwc
      shop        6m27s       Normal    ScalingReplicaSet   deployment/cart              Scaled down replica set cart-6c4b67cff4 from 2 to 0
      shop        6m26s       Normal    SuccessfulCreate    replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-pkvrw
      shop        6m26s       Normal    SuccessfulDelete    replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-5mw6j
      shop        6m26s       Normal    ScalingReplicaSet   deployment/cart              Scaled up replica set cart-8c67dcc6c from 0 to 2
      shop        6m26s       Normal    SuccessfulCreate    replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-krc2n
      shop        43s         Warning   Failed              pod/cart-8c67dcc6c-krc2n     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        43s         Warning   Failed              pod/cart-8c67dcc6c-pkvrw     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        43s         Warning   Failed              pod/cart-8c67dcc6c-pkvrw     Error: ImagePullBackOff
      shop        43s         Warning   Failed              pod/cart-8c67dcc6c-krc2n     Error: ImagePullBackOff
      shop        16s         Normal    SuccessfulDelete    replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-krc2n
      shop        16s         Normal    ScalingReplicaSet   deployment/cart              Scaled down replica set cart-8c67dcc6c from 2 to 0
      shop        15s         Normal    SuccessfulDelete    replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-pkvrw
      shop        15s         Normal    ScalingReplicaSet   deployment/cart              Scaled up replica set cart-6c4b67cff4 from 0 to 2
      shop        14s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4   Created pod: cart-6c4b67cff4-zwsqj
      shop        14s         Normal    SuccessfulCreate    replicaset/cart-6c4b67cff4   Created pod: cart-6c4b67cff4-fxz5s
  - command: kubectl get pod cart-6c4b67cff4-fxz5s -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:56:43Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-fxz5s
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 2b4b8371-2f2e-4769-b87d-356f7bff5585
        resourceVersion: "1599"
        uid: f71aab98-f41b-4fc7-bca8-3a3c078f164c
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
            name: kube-api-access-648km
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
        - name: kube-api-access-648km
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
          lastTransitionTime: "2027-01-01T03:56:44Z"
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
              startedAt: "2027-01-01T03:56:44Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.36
        podIPs:
        - ip: 10.244.1.36
        qosClass: Burstable
        startTime: "2027-01-01T03:56:43Z"
  - command: kubectl describe pod cart-6c4b67cff4-fxz5s -n shop
    output: |-
      Name:             cart-6c4b67cff4-fxz5s
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:56:43 +0000
      Labels:           app=cart
                        pod-template-hash=6c4b67cff4
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.36
      IPs:
        IP:           10.244.1.36
      Controlled By:  ReplicaSet/cart-6c4b67cff4
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:56:44 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-648km (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-648km:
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
        Normal  Scheduled  17s   default-scheduler  Successfully assigned shop/cart-6c4b67cff4-fxz5s to node-1
  - command: kubectl get pod cart-6c4b67cff4-zwsqj -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:56:44Z"
        generateName: cart-6c4b67cff4-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 6c4b67cff4
        name: cart-6c4b67cff4-zwsqj
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-6c4b67cff4
          uid: 2b4b8371-2f2e-4769-b87d-356f7bff5585
        resourceVersion: "1605"
        uid: 7ce1cc87-98ce-4710-8f09-78f8bf02dd03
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
            name: kube-api-access-p27wg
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
        - name: kube-api-access-p27wg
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
          lastTransitionTime: "2027-01-01T03:56:44Z"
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
              startedAt: "2027-01-01T03:56:44Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.37
        podIPs:
        - ip: 10.244.1.37
        qosClass: Burstable
        startTime: "2027-01-01T03:56:44Z"
  - command: kubectl describe pod cart-6c4b67cff4-zwsqj -n shop
    output: |-
      Name:             cart-6c4b67cff4-zwsqj
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:56:44 +0000
      Labels:           app=cart
                        pod-template-hash=6c4b67cff4
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.37
      IPs:
        IP:           10.244.1.37
      Controlled By:  ReplicaSet/cart-6c4b67cff4
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:56:44 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-p27wg (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-p27wg:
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
        Normal  Scheduled  17s   default-scheduler  Successfully assigned shop/cart-6c4b67cff4-zwsqj to node-2
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2026-12-04T20:44:24Z"
        generation: 6
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1606"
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
        - lastTransitionTime: "2027-01-01T03:56:45Z"
          lastUpdateTime: "2027-01-01T03:56:45Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:25Z"
          lastUpdateTime: "2027-01-01T03:56:45Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:24 +0000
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
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  6m32s  deployment-controller  Scaled down replica set cart-6c4b67cff4 from 2 to 0
        Normal  ScalingReplicaSet  6m31s  deployment-controller  Scaled up replica set cart-8c67dcc6c from 0 to 2
        Normal  ScalingReplicaSet  21s    deployment-controller  Scaled down replica set cart-8c67dcc6c from 2 to 0
        Normal  ScalingReplicaSet  20s    deployment-controller  Scaled up replica set cart-6c4b67cff4 from 0 to 2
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
        creationTimestamp: "2026-12-27T20:44:57Z"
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
          uid: 1eb4db04-bc13-405d-a1df-1999e6a6767d
        resourceVersion: "1601"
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
        Type    Reason            Age    From                   Message
        ----    ------            ----   ----                   -------
        Normal  SuccessfulDelete  6m33s  replicaset-controller  Deleted pod: cart-6c4b67cff4-t7pwc
        Normal  SuccessfulDelete  6m32s  replicaset-controller  Deleted pod: cart-6c4b67cff4-5mw6j
        Normal  SuccessfulCreate  20s    replicaset-controller  Created pod: cart-6c4b67cff4-fxz5s
        Normal  SuccessfulCreate  20s    replicaset-controller  Created pod: cart-6c4b67cff4-zwsqj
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
        creationTimestamp: "2027-01-01T03:50:32Z"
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
          uid: 1eb4db04-bc13-405d-a1df-1999e6a6767d
        resourceVersion: "1579"
        uid: b38b78a1-1fde-4424-9715-50466127cd40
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
        Normal  SuccessfulCreate  6m32s  replicaset-controller  Created pod: cart-8c67dcc6c-pkvrw
        Normal  SuccessfulCreate  6m32s  replicaset-controller  Created pod: cart-8c67dcc6c-krc2n
        Normal  SuccessfulDelete  22s    replicaset-controller  Deleted pod: cart-8c67dcc6c-krc2n
        Normal  SuccessfulDelete  21s    replicaset-controller  Deleted pod: cart-8c67dcc6c-pkvrw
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
      Endpoints:                10.244.1.36:8080,10.244.1.37:8080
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
        resourceVersion: "1602"
        uid: e56f10ad-bc47-4a23-843a-9a5b8d181ab1
      subsets:
      - addresses:
        - ip: 10.244.1.36
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-fxz5s
            namespace: shop
            uid: f71aab98-f41b-4fc7-bca8-3a3c078f164c
        - ip: 10.244.1.37
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-6c4b67cff4-zwsqj
            namespace: shop
            uid: 7ce1cc87-98ce-4710-8f09-78f8bf02dd03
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:56:14 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-6c4b67cff4-fxz5s        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     26s
        shop                        payments-54c9764458-6fq5p    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
        RenewTime:       Fri, 01 Jan 2027 03:56:14 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-6c4b67cff4-zwsqj        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     26s
        shop                        payments-54c9764458-t4c72    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        web-6dd9c79496-jcn7t         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
  - command: kubectl logs cart-6c4b67cff4-fxz5s -n shop
    output: |-
      2027-01-01T03:56:44Z INFO starting cart 2.8.0
      2027-01-01T03:56:44Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /cart 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-fxz5s -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-fxz5s" not found'
  - command: kubectl logs cart-6c4b67cff4-zwsqj -n shop
    output: |-
      2027-01-01T03:56:44Z INFO starting cart 2.8.0
      2027-01-01T03:56:44Z INFO listening on :8080
      2027-01-01T03:56:51Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:51Z INFO POST /cart 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-6c4b67cff4-zwsqj -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-6c4b67cff4-zwsqj" not found'
  - command: kubectl logs payments-54c9764458-6fq5p -n shop
    output: |-
      2026-12-27T20:44:42Z INFO starting payments 1.14.2
      2026-12-27T20:44:42Z INFO loading the fraud rules into memory
      2026-12-27T20:44:42Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:00Z INFO POST /payments 200 18ms
      2027-01-01T03:56:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:20Z INFO POST /payments 200 18ms
      2027-01-01T03:56:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:40Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-t4c72 -n shop
    output: |-
      2026-12-27T20:44:43Z INFO starting payments 1.14.2
      2026-12-27T20:44:43Z INFO loading the fraud rules into memory
      2026-12-27T20:44:43Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:00Z INFO POST /payments 200 18ms
      2027-01-01T03:56:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:20Z INFO POST /payments 200 18ms
      2027-01-01T03:56:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:40Z INFO POST /payments 200 18ms
      2027-01-01T03:57:11Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:11Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-jcn7t -n shop
    output: |-
      2026-12-27T20:45:29Z INFO starting web 5.1.1
      2026-12-27T20:45:29Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET / 200 12ms
      2027-01-01T03:56:00Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:00Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:20Z INFO GET / 200 12ms
      2027-01-01T03:56:20Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:40Z INFO GET / 200 12ms
      2027-01-01T03:56:40Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:40Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:11Z INFO GET / 200 12ms
      2027-01-01T03:57:11Z INFO GET /cart 200 41ms
      2027-01-01T03:57:11Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-rcb9f -n shop
    output: |-
      2026-12-27T20:45:22Z INFO starting web 5.1.1
      2026-12-27T20:45:22Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET / 200 12ms
      2027-01-01T03:56:00Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:00Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:20Z INFO GET / 200 12ms
      2027-01-01T03:56:20Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:40Z INFO GET / 200 12ms
      2027-01-01T03:56:40Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:40Z INFO GET /checkout 200 41ms
      2027-01-01T03:57:11Z INFO GET / 200 12ms
      2027-01-01T03:57:11Z INFO GET /cart 200 41ms
      2027-01-01T03:57:11Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://cart:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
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
- name: after-correct-tag
  based_on: opening
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-fd84f99b7-4tpg8        1/1     Running   0          30s
      shop        pod/cart-fd84f99b7-pjpsx        1/1     Running   0          30s
      shop        pod/payments-54c9764458-6fq5p   1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-t4c72   1/1     Running   0          4d7h
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running   0          4d7h
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running   0          4d7h

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       4d7h
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       7m34s
      shop        replicaset.apps/cart-fd84f99b7        2         2         2       30s
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.38:8080,10.244.1.39:8080   27d
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.38,10.244.1.39   27d
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.8,10.244.1.9     27d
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
      shop        pod/cart-fd84f99b7-4tpg8        1/1     Running   0          30s    10.244.1.38   node-2   <none>           <none>            app=cart,pod-template-hash=fd84f99b7
      shop        pod/cart-fd84f99b7-pjpsx        1/1     Running   0          30s    10.244.1.39   node-1   <none>           <none>            app=cart,pod-template-hash=fd84f99b7
      shop        pod/payments-54c9764458-6fq5p   1/1     Running   0          4d7h   10.244.1.8    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-t4c72   1/1     Running   0          4d7h   10.244.1.9    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running   0          4d7h   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running   0          4d7h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.1        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       4d7h    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       7m35s   app          registry.example.com/shop/cart:2.81         app=cart,pod-template-hash=8c67dcc6c        app=cart,pod-template-hash=8c67dcc6c
      shop        replicaset.apps/cart-fd84f99b7        2         2         2       31s     app          registry.example.com/shop/cart:2.8.1        app=cart,pod-template-hash=fd84f99b7        app=cart,pod-template-hash=fd84f99b7
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.38:8080,10.244.1.39:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.38,10.244.1.39   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.8,10.244.1.9     27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                       MESSAGE
      shop        7m32s       Normal    Scheduled           pod/cart-8c67dcc6c-krc2n     Successfully assigned shop/cart-8c67dcc6c-krc2n to node-1
      shop        27s         Normal    Scheduled           pod/cart-fd84f99b7-pjpsx     Successfully assigned shop/cart-fd84f99b7-pjpsx to node-1
      shop        7m32s       Normal    Scheduled           pod/cart-8c67dcc6c-pkvrw     Successfully assigned shop/cart-8c67dcc6c-pkvrw to node-2
      shop        27s         Normal    Scheduled           pod/cart-fd84f99b7-4tpg8     Successfully assigned shop/cart-fd84f99b7-4tpg8 to node-2
      shop        7m34s       Normal    SuccessfulDelete    replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-t7pwc
      shop        7m34s       Normal    ScalingReplicaSet   deployment/cart              Scaled down replica set cart-6c4b67cff4 from 2 to 0
      shop        7m33s       Normal    SuccessfulDelete    replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-5mw6j
      shop        7m33s       Normal    ScalingReplicaSet   deployment/cart              Scaled up replica set cart-8c67dcc6c from 0 to 2
      shop        7m33s       Normal    SuccessfulCreate    replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-pkvrw
      shop        7m33s       Normal    SuccessfulCreate    replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-krc2n
      shop        110s        Warning   Failed              pod/cart-8c67dcc6c-krc2n     Error: ImagePullBackOff
      shop        110s        Warning   Failed              pod/cart-8c67dcc6c-pkvrw     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        110s        Warning   Failed              pod/cart-8c67dcc6c-pkvrw     Error: ImagePullBackOff
      shop        110s        Warning   Failed              pod/cart-8c67dcc6c-krc2n     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        31s         Normal    SuccessfulDelete    replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-krc2n
      shop        31s         Normal    SuccessfulDelete    replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-pkvrw
      shop        31s         Normal    ScalingReplicaSet   deployment/cart              Scaled down replica set cart-8c67dcc6c from 2 to 0
      shop        29s         Normal    SuccessfulCreate    replicaset/cart-fd84f99b7    Created pod: cart-fd84f99b7-4tpg8
      shop        29s         Normal    ScalingReplicaSet   deployment/cart              Scaled up replica set cart-fd84f99b7 from 0 to 2
      shop        28s         Normal    SuccessfulCreate    replicaset/cart-fd84f99b7    Created pod: cart-fd84f99b7-pjpsx
  - command: kubectl get pod cart-fd84f99b7-4tpg8 -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:57:36Z"
        generateName: cart-fd84f99b7-
        generation: 1
        labels:
          app: cart
          pod-template-hash: fd84f99b7
        name: cart-fd84f99b7-4tpg8
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-fd84f99b7
          uid: 1a820ff7-5fbf-4a75-862a-c8ef61dd5dba
        resourceVersion: "1681"
        uid: 02200a60-ada8-4cf2-98e6-262677aeb758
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
            name: kube-api-access-ftx59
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
        - name: kube-api-access-ftx59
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
          lastTransitionTime: "2027-01-01T03:57:36Z"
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
              startedAt: "2027-01-01T03:57:38Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.38
        podIPs:
        - ip: 10.244.1.38
        qosClass: Burstable
        startTime: "2027-01-01T03:57:36Z"
  - command: kubectl describe pod cart-fd84f99b7-4tpg8 -n shop
    output: |-
      Name:             cart-fd84f99b7-4tpg8
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:57:36 +0000
      Labels:           app=cart
                        pod-template-hash=fd84f99b7
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.38
      IPs:
        IP:           10.244.1.38
      Controlled By:  ReplicaSet/cart-fd84f99b7
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:57:38 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-ftx59 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-ftx59:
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
        Normal  Scheduled  32s   default-scheduler  Successfully assigned shop/cart-fd84f99b7-4tpg8 to node-2
  - command: kubectl get pod cart-fd84f99b7-pjpsx -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        creationTimestamp: "2027-01-01T03:57:36Z"
        generateName: cart-fd84f99b7-
        generation: 1
        labels:
          app: cart
          pod-template-hash: fd84f99b7
        name: cart-fd84f99b7-pjpsx
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-fd84f99b7
          uid: 1a820ff7-5fbf-4a75-862a-c8ef61dd5dba
        resourceVersion: "1688"
        uid: e7446800-c46b-4da8-8f19-40ef1b6706fc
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
            name: kube-api-access-mp7ws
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
        - name: kube-api-access-mp7ws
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
          lastTransitionTime: "2027-01-01T03:57:37Z"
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
              startedAt: "2027-01-01T03:57:38Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.39
        podIPs:
        - ip: 10.244.1.39
        qosClass: Burstable
        startTime: "2027-01-01T03:57:36Z"
  - command: kubectl describe pod cart-fd84f99b7-pjpsx -n shop
    output: |-
      Name:             cart-fd84f99b7-pjpsx
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:57:36 +0000
      Labels:           app=cart
                        pod-template-hash=fd84f99b7
      Annotations:      <none>
      Status:           Running
      IP:               10.244.1.39
      IPs:
        IP:           10.244.1.39
      Controlled By:  ReplicaSet/cart-fd84f99b7
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:57:38 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-mp7ws (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-mp7ws:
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
        Normal  Scheduled  31s   default-scheduler  Successfully assigned shop/cart-fd84f99b7-pjpsx to node-1
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2026-12-04T20:44:24Z"
        generation: 6
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1691"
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
        - lastTransitionTime: "2027-01-01T03:57:39Z"
          lastUpdateTime: "2027-01-01T03:57:39Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:25Z"
          lastUpdateTime: "2027-01-01T03:57:39Z"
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:24 +0000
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
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  7m40s  deployment-controller  Scaled down replica set cart-6c4b67cff4 from 2 to 0
        Normal  ScalingReplicaSet  7m39s  deployment-controller  Scaled up replica set cart-8c67dcc6c from 0 to 2
        Normal  ScalingReplicaSet  37s    deployment-controller  Scaled down replica set cart-8c67dcc6c from 2 to 0
        Normal  ScalingReplicaSet  35s    deployment-controller  Scaled up replica set cart-fd84f99b7 from 0 to 2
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
          uid: 1eb4db04-bc13-405d-a1df-1999e6a6767d
        resourceVersion: "1625"
        uid: 2b4b8371-2f2e-4769-b87d-356f7bff5585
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
        creationTimestamp: "2027-01-01T03:50:32Z"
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
          uid: 1eb4db04-bc13-405d-a1df-1999e6a6767d
        resourceVersion: "1664"
        uid: b38b78a1-1fde-4424-9715-50466127cd40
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
        Normal  SuccessfulCreate  7m41s  replicaset-controller  Created pod: cart-8c67dcc6c-pkvrw
        Normal  SuccessfulCreate  7m41s  replicaset-controller  Created pod: cart-8c67dcc6c-krc2n
        Normal  SuccessfulDelete  39s    replicaset-controller  Deleted pod: cart-8c67dcc6c-krc2n
        Normal  SuccessfulDelete  39s    replicaset-controller  Deleted pod: cart-8c67dcc6c-pkvrw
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
        creationTimestamp: "2027-01-01T03:57:36Z"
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
          uid: 1eb4db04-bc13-405d-a1df-1999e6a6767d
        resourceVersion: "1690"
        uid: 1a820ff7-5fbf-4a75-862a-c8ef61dd5dba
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
        Normal  SuccessfulCreate  38s   replicaset-controller  Created pod: cart-fd84f99b7-4tpg8
        Normal  SuccessfulCreate  37s   replicaset-controller  Created pod: cart-fd84f99b7-pjpsx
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
      Endpoints:                10.244.1.38:8080,10.244.1.39:8080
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
        resourceVersion: "1689"
        uid: e56f10ad-bc47-4a23-843a-9a5b8d181ab1
      subsets:
      - addresses:
        - ip: 10.244.1.38
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-fd84f99b7-4tpg8
            namespace: shop
            uid: 02200a60-ada8-4cf2-98e6-262677aeb758
        - ip: 10.244.1.39
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-fd84f99b7-pjpsx
            namespace: shop
            uid: e7446800-c46b-4da8-8f19-40ef1b6706fc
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
        Addresses:          10.244.1.38,10.244.1.39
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
        RenewTime:       Fri, 01 Jan 2027 03:56:14 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-fd84f99b7-pjpsx         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     43s
        shop                        payments-54c9764458-6fq5p    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
        RenewTime:       Fri, 01 Jan 2027 03:56:14 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-fd84f99b7-4tpg8         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     44s
        shop                        payments-54c9764458-t4c72    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        web-6dd9c79496-jcn7t         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
  - command: kubectl logs cart-fd84f99b7-4tpg8 -n shop
    output: |-
      2027-01-01T03:57:38Z INFO starting cart 2.8.1
      2027-01-01T03:57:38Z INFO listening on :8080
      2027-01-01T03:57:41Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:41Z INFO POST /cart 200 18ms
      2027-01-01T03:58:01Z INFO GET /healthz 200 1ms
      2027-01-01T03:58:01Z INFO POST /cart 200 18ms
      2027-01-01T03:58:21Z INFO GET /healthz 200 1ms
      2027-01-01T03:58:21Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-fd84f99b7-4tpg8 -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-fd84f99b7-4tpg8" not found'
  - command: kubectl logs cart-fd84f99b7-pjpsx -n shop
    output: |-
      2027-01-01T03:57:38Z INFO starting cart 2.8.1
      2027-01-01T03:57:38Z INFO listening on :8080
      2027-01-01T03:57:41Z INFO GET /healthz 200 1ms
      2027-01-01T03:57:41Z INFO POST /cart 200 18ms
      2027-01-01T03:58:01Z INFO GET /healthz 200 1ms
      2027-01-01T03:58:01Z INFO POST /cart 200 18ms
      2027-01-01T03:58:21Z INFO GET /healthz 200 1ms
      2027-01-01T03:58:21Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-fd84f99b7-pjpsx -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-fd84f99b7-pjpsx" not found'
  - command: kubectl logs payments-54c9764458-6fq5p -n shop
    output: |-
      2026-12-27T20:44:42Z INFO starting payments 1.14.2
      2026-12-27T20:44:42Z INFO loading the fraud rules into memory
      2026-12-27T20:44:42Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:00Z INFO POST /payments 200 18ms
      2027-01-01T03:56:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:20Z INFO POST /payments 200 18ms
      2027-01-01T03:56:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:40Z INFO POST /payments 200 18ms
      2027-01-01T03:58:21Z INFO GET /healthz 200 1ms
      2027-01-01T03:58:21Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-t4c72 -n shop
    output: |-
      2026-12-27T20:44:43Z INFO starting payments 1.14.2
      2026-12-27T20:44:43Z INFO loading the fraud rules into memory
      2026-12-27T20:44:43Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:00Z INFO POST /payments 200 18ms
      2027-01-01T03:56:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:20Z INFO POST /payments 200 18ms
      2027-01-01T03:56:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:40Z INFO POST /payments 200 18ms
      2027-01-01T03:58:21Z INFO GET /healthz 200 1ms
      2027-01-01T03:58:21Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-jcn7t -n shop
    output: |-
      2026-12-27T20:45:29Z INFO starting web 5.1.1
      2026-12-27T20:45:29Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET / 200 12ms
      2027-01-01T03:56:00Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:00Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:20Z INFO GET / 200 12ms
      2027-01-01T03:56:20Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:40Z INFO GET / 200 12ms
      2027-01-01T03:56:40Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:40Z INFO GET /checkout 200 41ms
      2027-01-01T03:58:21Z INFO GET / 200 12ms
      2027-01-01T03:58:21Z INFO GET /cart 200 41ms
      2027-01-01T03:58:21Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-rcb9f -n shop
    output: |-
      2026-12-27T20:45:22Z INFO starting web 5.1.1
      2026-12-27T20:45:22Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET / 200 12ms
      2027-01-01T03:56:00Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:00Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:20Z INFO GET / 200 12ms
      2027-01-01T03:56:20Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:40Z INFO GET / 200 12ms
      2027-01-01T03:56:40Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:40Z INFO GET /checkout 200 41ms
      2027-01-01T03:58:21Z INFO GET / 200 12ms
      2027-01-01T03:58:21Z INFO GET /cart 200 41ms
      2027-01-01T03:58:21Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://cart:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.38:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.38 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.38:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.38:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.38 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.39:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.39 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.39:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.39:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.39 port 8081: Connection refused'
- name: after-restart-cart
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS             RESTARTS   AGE
      shop        pod/cart-78b556b9c5-6fzkb       0/1     ImagePullBackOff   0          30s
      shop        pod/cart-78b556b9c5-kplbf       0/1     ImagePullBackOff   0          30s
      shop        pod/payments-54c9764458-6fq5p   1/1     Running            0          4d7h
      shop        pod/payments-54c9764458-t4c72   1/1     Running            0          4d7h
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running            0          4d7h
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running            0          4d7h

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       0/2     2            0           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       4d7h
      shop        replicaset.apps/cart-78b556b9c5       2         2         0       31s
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       8m44s
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart                                           27d
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.40,10.244.1.41   27d
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.8,10.244.1.9     27d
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
      NAMESPACE   NAME                            READY   STATUS             RESTARTS   AGE    IP            NODE     NOMINATED NODE   READINESS GATES   LABELS
      shop        pod/cart-78b556b9c5-6fzkb       0/1     ImagePullBackOff   0          30s    10.244.1.40   node-2   <none>           <none>            app=cart,pod-template-hash=78b556b9c5
      shop        pod/cart-78b556b9c5-kplbf       0/1     ImagePullBackOff   0          30s    10.244.1.41   node-1   <none>           <none>            app=cart,pod-template-hash=78b556b9c5
      shop        pod/payments-54c9764458-6fq5p   1/1     Running            0          4d7h   10.244.1.8    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-t4c72   1/1     Running            0          4d7h   10.244.1.9    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running            0          4d7h   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running            0          4d7h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       0/2     2            0           27d   app          registry.example.com/shop/cart:2.81         app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       4d7h    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/cart-78b556b9c5       2         2         0       30s     app          registry.example.com/shop/cart:2.81         app=cart,pod-template-hash=78b556b9c5       app=cart,pod-template-hash=78b556b9c5
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       8m43s   app          registry.example.com/shop/cart:2.81         app=cart,pod-template-hash=8c67dcc6c        app=cart,pod-template-hash=8c67dcc6c
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart                                           27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.40,10.244.1.41   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.8,10.244.1.9     27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                       MESSAGE
      shop        8m42s       Normal    Scheduled           pod/cart-8c67dcc6c-pkvrw     Successfully assigned shop/cart-8c67dcc6c-pkvrw to node-2
      shop        28s         Normal    Scheduled           pod/cart-78b556b9c5-6fzkb    Successfully assigned shop/cart-78b556b9c5-6fzkb to node-2
      shop        8m41s       Normal    Scheduled           pod/cart-8c67dcc6c-krc2n     Successfully assigned shop/cart-8c67dcc6c-krc2n to node-1
      shop        28s         Normal    Scheduled           pod/cart-78b556b9c5-kplbf    Successfully assigned shop/cart-78b556b9c5-kplbf to node-1
      shop        8m43s       Normal    SuccessfulDelete    replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-t7pwc
      shop        8m43s       Normal    ScalingReplicaSet   deployment/cart              Scaled down replica set cart-6c4b67cff4 from 2 to 0
      shop        8m42s       Normal    ScalingReplicaSet   deployment/cart              Scaled up replica set cart-8c67dcc6c from 0 to 2
      shop        8m42s       Normal    SuccessfulCreate    replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-krc2n
      shop        8m42s       Normal    SuccessfulCreate    replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-pkvrw
      shop        8m42s       Normal    SuccessfulDelete    replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-5mw6j
      shop        2m59s       Warning   Failed              pod/cart-8c67dcc6c-pkvrw     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        2m59s       Warning   Failed              pod/cart-8c67dcc6c-pkvrw     Error: ImagePullBackOff
      shop        2m59s       Warning   Failed              pod/cart-8c67dcc6c-krc2n     Error: ImagePullBackOff
      shop        2m59s       Warning   Failed              pod/cart-8c67dcc6c-krc2n     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        31s         Normal    SuccessfulDelete    replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-pkvrw
      shop        31s         Normal    ScalingReplicaSet   deployment/cart              Scaled down replica set cart-8c67dcc6c from 2 to 0
      shop        30s         Normal    SuccessfulDelete    replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-krc2n
      shop        29s         Normal    SuccessfulCreate    replicaset/cart-78b556b9c5   Created pod: cart-78b556b9c5-kplbf
      shop        29s         Normal    ScalingReplicaSet   deployment/cart              Scaled up replica set cart-78b556b9c5 from 0 to 2
      shop        28s         Normal    SuccessfulCreate    replicaset/cart-78b556b9c5   Created pod: cart-78b556b9c5-6fzkb
      shop        26s         Warning   Failed              pod/cart-78b556b9c5-6fzkb    Error: ImagePullBackOff
      shop        26s         Warning   Failed              pod/cart-78b556b9c5-6fzkb    Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        25s         Warning   Failed              pod/cart-78b556b9c5-kplbf    Error: ImagePullBackOff
      shop        25s         Warning   Failed              pod/cart-78b556b9c5-kplbf    Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
  - command: kubectl get pod cart-78b556b9c5-6fzkb -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:58:42Z"
        creationTimestamp: "2027-01-01T03:58:45Z"
        generateName: cart-78b556b9c5-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 78b556b9c5
        name: cart-78b556b9c5-6fzkb
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-78b556b9c5
          uid: 343b82a6-2a66-41d0-9929-60ca106ad1e7
        resourceVersion: "1772"
        uid: 1aefc3a4-78b6-4620-bb96-5e9b440346a9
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
            name: kube-api-access-mc654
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
        - name: kube-api-access-mc654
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
          lastTransitionTime: "2027-01-01T03:58:46Z"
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
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Pending
        podIP: 10.244.1.40
        podIPs:
        - ip: 10.244.1.40
        qosClass: Burstable
        startTime: "2027-01-01T03:58:45Z"
  - command: kubectl describe pod cart-78b556b9c5-6fzkb -n shop
    output: |-
      Name:             cart-78b556b9c5-6fzkb
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:58:45 +0000
      Labels:           app=cart
                        pod-template-hash=78b556b9c5
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:58:42Z
      Status:           Pending
      IP:               10.244.1.40
      IPs:
        IP:           10.244.1.40
      Controlled By:  ReplicaSet/cart-78b556b9c5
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-mc654 (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-mc654:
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
        Normal   Scheduled  30s   default-scheduler  Successfully assigned shop/cart-78b556b9c5-6fzkb to node-2
        Warning  Failed     29s   kubelet            Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
        Warning  Failed     29s   kubelet            Error: ImagePullBackOff
  - command: kubectl get pod cart-78b556b9c5-kplbf -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:58:42Z"
        creationTimestamp: "2027-01-01T03:58:45Z"
        generateName: cart-78b556b9c5-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 78b556b9c5
        name: cart-78b556b9c5-kplbf
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-78b556b9c5
          uid: 343b82a6-2a66-41d0-9929-60ca106ad1e7
        resourceVersion: "1778"
        uid: bfa33c84-74d0-4948-a881-27a11a9a74e7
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
            name: kube-api-access-4rfc9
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
        - name: kube-api-access-4rfc9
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
          lastTransitionTime: "2027-01-01T03:58:45Z"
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
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Pending
        podIP: 10.244.1.41
        podIPs:
        - ip: 10.244.1.41
        qosClass: Burstable
        startTime: "2027-01-01T03:58:45Z"
  - command: kubectl describe pod cart-78b556b9c5-kplbf -n shop
    output: |-
      Name:             cart-78b556b9c5-kplbf
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:58:45 +0000
      Labels:           app=cart
                        pod-template-hash=78b556b9c5
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:58:42Z
      Status:           Pending
      IP:               10.244.1.41
      IPs:
        IP:           10.244.1.41
      Controlled By:  ReplicaSet/cart-78b556b9c5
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-4rfc9 (ro)
      Conditions:
        Type              Status
        Ready             False
        ContainersReady   False
        PodScheduled      True
      Volumes:
        kube-api-access-4rfc9:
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
        Normal   Scheduled  31s   default-scheduler  Successfully assigned shop/cart-78b556b9c5-kplbf to node-1
        Warning  Failed     28s   kubelet            Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
        Warning  Failed     28s   kubelet            Error: ImagePullBackOff
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2026-12-04T20:44:24Z"
        generation: 6
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1765"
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
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:58:42Z"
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
        - lastTransitionTime: "2027-01-01T03:50:32Z"
          lastUpdateTime: "2027-01-01T03:50:32Z"
          message: Deployment does not have minimum availability.
          reason: MinimumReplicasUnavailable
          status: "False"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:25Z"
          lastUpdateTime: "2027-01-01T03:58:46Z"
          message: ReplicaSet "cart-78b556b9c5" is progressing.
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:24 +0000
      Labels:             app=cart
      Annotations:        deployment.kubernetes.io/revision: 4
                          kubernetes.io/change-cause: release 2.8.1
      Selector:           app=cart
      Replicas:           2 desired | 2 updated | 2 total | 0 available | 2 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=cart
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:58:42Z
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
      NewReplicaSet:   cart-78b556b9c5 (2/2 replicas created)
      Events:
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  8m46s  deployment-controller  Scaled down replica set cart-6c4b67cff4 from 2 to 0
        Normal  ScalingReplicaSet  8m45s  deployment-controller  Scaled up replica set cart-8c67dcc6c from 0 to 2
        Normal  ScalingReplicaSet  34s    deployment-controller  Scaled down replica set cart-8c67dcc6c from 2 to 0
        Normal  ScalingReplicaSet  32s    deployment-controller  Scaled up replica set cart-78b556b9c5 from 0 to 2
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
          uid: 1eb4db04-bc13-405d-a1df-1999e6a6767d
        resourceVersion: "1625"
        uid: 2b4b8371-2f2e-4769-b87d-356f7bff5585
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
  - command: kubectl get replicaset cart-78b556b9c5 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:58:45Z"
        generation: 1
        labels:
          app: cart
          pod-template-hash: 78b556b9c5
        name: cart-78b556b9c5
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 1eb4db04-bc13-405d-a1df-1999e6a6767d
        resourceVersion: "1764"
        uid: 343b82a6-2a66-41d0-9929-60ca106ad1e7
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: cart
            pod-template-hash: 78b556b9c5
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:58:42Z"
            labels:
              app: cart
              pod-template-hash: 78b556b9c5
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
  - command: kubectl describe replicaset cart-78b556b9c5 -n shop
    output: |-
      Name:           cart-78b556b9c5
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=78b556b9c5
      Labels:         app=cart
                      pod-template-hash=78b556b9c5
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: release 2.8.1
      Controlled By:  Deployment/cart
      Replicas:       2 current / 2 desired
      Pods Status:    0 Running / 2 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=cart
                      pod-template-hash=78b556b9c5
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:58:42Z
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
        Normal  SuccessfulCreate  34s   replicaset-controller  Created pod: cart-78b556b9c5-kplbf
        Normal  SuccessfulCreate  33s   replicaset-controller  Created pod: cart-78b556b9c5-6fzkb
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
        creationTimestamp: "2027-01-01T03:50:32Z"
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
          uid: 1eb4db04-bc13-405d-a1df-1999e6a6767d
        resourceVersion: "1749"
        uid: b38b78a1-1fde-4424-9715-50466127cd40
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
        Normal  SuccessfulCreate  8m47s  replicaset-controller  Created pod: cart-8c67dcc6c-pkvrw
        Normal  SuccessfulCreate  8m47s  replicaset-controller  Created pod: cart-8c67dcc6c-krc2n
        Normal  SuccessfulDelete  36s    replicaset-controller  Deleted pod: cart-8c67dcc6c-pkvrw
        Normal  SuccessfulDelete  35s    replicaset-controller  Deleted pod: cart-8c67dcc6c-krc2n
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
        resourceVersion: "1774"
        uid: e56f10ad-bc47-4a23-843a-9a5b8d181ab1
      subsets:
      - notReadyAddresses:
        - ip: 10.244.1.40
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-78b556b9c5-6fzkb
            namespace: shop
            uid: 1aefc3a4-78b6-4620-bb96-5e9b440346a9
        - ip: 10.244.1.41
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-78b556b9c5-kplbf
            namespace: shop
            uid: bfa33c84-74d0-4948-a881-27a11a9a74e7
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
        NotReadyAddresses:  10.244.1.40,10.244.1.41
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
        RenewTime:       Fri, 01 Jan 2027 03:56:14 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-78b556b9c5-kplbf        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     38s
        shop                        payments-54c9764458-6fq5p    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
        RenewTime:       Fri, 01 Jan 2027 03:56:14 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-78b556b9c5-6fzkb        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     39s
        shop                        payments-54c9764458-t4c72    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        web-6dd9c79496-jcn7t         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
              pod-template-hash=78b556b9c5
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:58:42Z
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
  - command: kubectl logs cart-78b556b9c5-6fzkb -n shop
    output: 'Error from server (BadRequest): container "app" in pod "cart-78b556b9c5-6fzkb" is waiting to start: trying
      and failing to pull image'
  - command: kubectl logs cart-78b556b9c5-6fzkb -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-78b556b9c5-6fzkb" not found'
  - command: kubectl logs cart-78b556b9c5-kplbf -n shop
    output: 'Error from server (BadRequest): container "app" in pod "cart-78b556b9c5-kplbf" is waiting to start: trying
      and failing to pull image'
  - command: kubectl logs cart-78b556b9c5-kplbf -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-78b556b9c5-kplbf" not found'
  - command: kubectl logs payments-54c9764458-6fq5p -n shop
    output: |-
      2026-12-27T20:44:42Z INFO starting payments 1.14.2
      2026-12-27T20:44:42Z INFO loading the fraud rules into memory
      2026-12-27T20:44:42Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:00Z INFO POST /payments 200 18ms
      2027-01-01T03:56:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:20Z INFO POST /payments 200 18ms
      2027-01-01T03:56:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:40Z INFO POST /payments 200 18ms
      2027-01-01T03:59:26Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:26Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-t4c72 -n shop
    output: |-
      2026-12-27T20:44:43Z INFO starting payments 1.14.2
      2026-12-27T20:44:43Z INFO loading the fraud rules into memory
      2026-12-27T20:44:43Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:00Z INFO POST /payments 200 18ms
      2027-01-01T03:56:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:20Z INFO POST /payments 200 18ms
      2027-01-01T03:56:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:40Z INFO POST /payments 200 18ms
      2027-01-01T03:59:26Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:26Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-jcn7t -n shop
    output: |-
      2026-12-27T20:45:29Z INFO starting web 5.1.1
      2026-12-27T20:45:29Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET / 200 12ms
      2027-01-01T03:56:00Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:00Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:20Z INFO GET / 200 12ms
      2027-01-01T03:56:20Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:40Z INFO GET / 200 12ms
      2027-01-01T03:56:40Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:40Z INFO GET /checkout 200 41ms
      2027-01-01T03:59:26Z INFO GET / 200 12ms
      2027-01-01T03:59:26Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:59:26Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-rcb9f -n shop
    output: |-
      2026-12-27T20:45:22Z INFO starting web 5.1.1
      2026-12-27T20:45:22Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET / 200 12ms
      2027-01-01T03:56:00Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:00Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:20Z INFO GET / 200 12ms
      2027-01-01T03:56:20Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:40Z INFO GET / 200 12ms
      2027-01-01T03:56:40Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:40Z INFO GET /checkout 200 41ms
      2027-01-01T03:59:26Z INFO GET / 200 12ms
      2027-01-01T03:59:26Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:59:26Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.40:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.40 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.40:8080/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.40 port 8080: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.40:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.40 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.41:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.41 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.41:8080/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.41 port 8080: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.41:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.41 port 8081: Connection refused'
- name: after-restart-cart-and-roll-back
  based_on: after-restart-cart
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-84f5db5d86-l2rfc       1/1     Running   0          29s
      shop        pod/cart-84f5db5d86-tdpbw       1/1     Running   0          30s
      shop        pod/payments-54c9764458-6fq5p   1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-t4c72   1/1     Running   0          4d7h
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running   0          4d7h
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running   0          4d7h

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       4d7h
      shop        replicaset.apps/cart-78b556b9c5       0         0         0       80s
      shop        replicaset.apps/cart-84f5db5d86       2         2         2       31s
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       9m33s
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.42:8080,10.244.1.43:8080   27d
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.42,10.244.1.43   27d
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.8,10.244.1.9     27d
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
      shop        pod/cart-84f5db5d86-l2rfc       1/1     Running   0          31s    10.244.1.42   node-1   <none>           <none>            app=cart,pod-template-hash=84f5db5d86
      shop        pod/cart-84f5db5d86-tdpbw       1/1     Running   0          32s    10.244.1.43   node-2   <none>           <none>            app=cart,pod-template-hash=84f5db5d86
      shop        pod/payments-54c9764458-6fq5p   1/1     Running   0          4d7h   10.244.1.8    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-t4c72   1/1     Running   0          4d7h   10.244.1.9    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running   0          4d7h   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running   0          4d7h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.0        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE     CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d     app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       4d7h    app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/cart-78b556b9c5       0         0         0       81s     app          registry.example.com/shop/cart:2.81         app=cart,pod-template-hash=78b556b9c5       app=cart,pod-template-hash=78b556b9c5
      shop        replicaset.apps/cart-84f5db5d86       2         2         2       32s     app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=84f5db5d86       app=cart,pod-template-hash=84f5db5d86
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       9m34s   app          registry.example.com/shop/cart:2.81         app=cart,pod-template-hash=8c67dcc6c        app=cart,pod-template-hash=8c67dcc6c
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h    app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d     app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d     app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h    app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.42:8080,10.244.1.43:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.42,10.244.1.43   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.8,10.244.1.9     27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                       MESSAGE
      shop        9m32s       Normal    Scheduled           pod/cart-8c67dcc6c-pkvrw     Successfully assigned shop/cart-8c67dcc6c-pkvrw to node-2
      shop        28s         Normal    Scheduled           pod/cart-84f5db5d86-tdpbw    Successfully assigned shop/cart-84f5db5d86-tdpbw to node-2
      shop        77s         Normal    Scheduled           pod/cart-78b556b9c5-6fzkb    Successfully assigned shop/cart-78b556b9c5-6fzkb to node-2
      shop        28s         Normal    Scheduled           pod/cart-84f5db5d86-l2rfc    Successfully assigned shop/cart-84f5db5d86-l2rfc to node-1
      shop        9m31s       Normal    Scheduled           pod/cart-8c67dcc6c-krc2n     Successfully assigned shop/cart-8c67dcc6c-krc2n to node-1
      shop        78s         Normal    Scheduled           pod/cart-78b556b9c5-kplbf    Successfully assigned shop/cart-78b556b9c5-kplbf to node-1
      shop        9m33s       Normal    ScalingReplicaSet   deployment/cart              Scaled down replica set cart-6c4b67cff4 from 2 to 0
      shop        9m33s       Normal    SuccessfulDelete    replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-t7pwc
      shop        9m32s       Normal    SuccessfulCreate    replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-krc2n
      shop        9m32s       Normal    SuccessfulCreate    replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-pkvrw
      shop        9m32s       Normal    ScalingReplicaSet   deployment/cart              Scaled up replica set cart-8c67dcc6c from 0 to 2
      shop        9m32s       Normal    SuccessfulDelete    replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-5mw6j
      shop        3m49s       Warning   Failed              pod/cart-8c67dcc6c-pkvrw     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        3m49s       Warning   Failed              pod/cart-8c67dcc6c-pkvrw     Error: ImagePullBackOff
      shop        3m49s       Warning   Failed              pod/cart-8c67dcc6c-krc2n     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        3m49s       Warning   Failed              pod/cart-8c67dcc6c-krc2n     Error: ImagePullBackOff
      shop        81s         Normal    SuccessfulDelete    replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-pkvrw
      shop        81s         Normal    ScalingReplicaSet   deployment/cart              Scaled down replica set cart-8c67dcc6c from 2 to 0
      shop        80s         Normal    SuccessfulDelete    replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-krc2n
      shop        79s         Normal    ScalingReplicaSet   deployment/cart              Scaled up replica set cart-78b556b9c5 from 0 to 2
      shop        79s         Normal    SuccessfulCreate    replicaset/cart-78b556b9c5   Created pod: cart-78b556b9c5-kplbf
      shop        78s         Normal    SuccessfulCreate    replicaset/cart-78b556b9c5   Created pod: cart-78b556b9c5-6fzkb
      shop        76s         Warning   Failed              pod/cart-78b556b9c5-6fzkb    Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        76s         Warning   Failed              pod/cart-78b556b9c5-6fzkb    Error: ImagePullBackOff
      shop        75s         Warning   Failed              pod/cart-78b556b9c5-kplbf    Error: ImagePullBackOff
      shop        75s         Warning   Failed              pod/cart-78b556b9c5-kplbf    Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        33s         Normal    ScalingReplicaSet   deployment/cart              Scaled down replica set cart-78b556b9c5 from 2 to 0
      shop        32s         Normal    SuccessfulDelete    replicaset/cart-78b556b9c5   Deleted pod: cart-78b556b9c5-kplbf
      shop        31s         Normal    SuccessfulDelete    replicaset/cart-78b556b9c5   Deleted pod: cart-78b556b9c5-6fzkb
      shop        30s         Normal    ScalingReplicaSet   deployment/cart              Scaled up replica set cart-84f5db5d86 from 0 to 2
      shop        29s         Normal    SuccessfulCreate    replicaset/cart-84f5db5d86   Created pod: cart-84f5db5d86-l2rfc
      shop        29s         Normal    SuccessfulCreate    replicaset/cart-84f5db5d86   Created pod: cart-84f5db5d86-tdpbw
  - command: kubectl get pod cart-84f5db5d86-l2rfc -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:58:42Z"
        creationTimestamp: "2027-01-01T03:59:35Z"
        generateName: cart-84f5db5d86-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 84f5db5d86
        name: cart-84f5db5d86-l2rfc
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-84f5db5d86
          uid: d645741b-e8c0-42d7-8078-505ef1669c8c
        resourceVersion: "1817"
        uid: 60c67e98-0442-4a16-a759-8e941dfe2d7c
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
            name: kube-api-access-mdmxt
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
        - name: kube-api-access-mdmxt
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
          lastTransitionTime: "2027-01-01T03:59:36Z"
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
              startedAt: "2027-01-01T03:59:36Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.42
        podIPs:
        - ip: 10.244.1.42
        qosClass: Burstable
        startTime: "2027-01-01T03:59:35Z"
  - command: kubectl describe pod cart-84f5db5d86-l2rfc -n shop
    output: |-
      Name:             cart-84f5db5d86-l2rfc
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 03:59:35 +0000
      Labels:           app=cart
                        pod-template-hash=84f5db5d86
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:58:42Z
      Status:           Running
      IP:               10.244.1.42
      IPs:
        IP:           10.244.1.42
      Controlled By:  ReplicaSet/cart-84f5db5d86
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:59:36 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-mdmxt (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-mdmxt:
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
        Normal  Scheduled  32s   default-scheduler  Successfully assigned shop/cart-84f5db5d86-l2rfc to node-1
  - command: kubectl get pod cart-84f5db5d86-tdpbw -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T03:58:42Z"
        creationTimestamp: "2027-01-01T03:59:34Z"
        generateName: cart-84f5db5d86-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 84f5db5d86
        name: cart-84f5db5d86-tdpbw
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-84f5db5d86
          uid: d645741b-e8c0-42d7-8078-505ef1669c8c
        resourceVersion: "1826"
        uid: edcef7eb-95b4-4663-b59a-7d823cff5670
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
            name: kube-api-access-9dch5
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
        - name: kube-api-access-9dch5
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
          lastTransitionTime: "2027-01-01T03:59:35Z"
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
              startedAt: "2027-01-01T03:59:37Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.43
        podIPs:
        - ip: 10.244.1.43
        qosClass: Burstable
        startTime: "2027-01-01T03:59:34Z"
  - command: kubectl describe pod cart-84f5db5d86-tdpbw -n shop
    output: |-
      Name:             cart-84f5db5d86-tdpbw
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 03:59:34 +0000
      Labels:           app=cart
                        pod-template-hash=84f5db5d86
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T03:58:42Z
      Status:           Running
      IP:               10.244.1.43
      IPs:
        IP:           10.244.1.43
      Controlled By:  ReplicaSet/cart-84f5db5d86
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.0
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 03:59:37 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-9dch5 (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-9dch5:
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
        Normal  Scheduled  33s   default-scheduler  Successfully assigned shop/cart-84f5db5d86-tdpbw to node-2
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "5"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2026-12-04T20:44:24Z"
        generation: 7
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1827"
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
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:58:42Z"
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
        - lastTransitionTime: "2027-01-01T03:59:38Z"
          lastUpdateTime: "2027-01-01T03:59:38Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2026-12-04T20:44:25Z"
          lastUpdateTime: "2027-01-01T03:59:38Z"
          message: ReplicaSet "cart-84f5db5d86" has successfully progressed.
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:24 +0000
      Labels:             app=cart
      Annotations:        deployment.kubernetes.io/revision: 5
                          kubernetes.io/change-cause: release 2.8.1
      Selector:           app=cart
      Replicas:           2 desired | 2 updated | 2 total | 2 available | 0 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=cart
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:58:42Z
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
      OldReplicaSets:  cart-5cdd9c8b7c (0/0 replicas created), cart-6c4b67cff4 (0/0 replicas created), cart-8c67dcc6c (0/0 replicas created), cart-78b556b9c5 (0/0 replicas created)
      NewReplicaSet:   cart-84f5db5d86 (2/2 replicas created)
      Events:
        Type    Reason             Age    From                   Message
        ----    ------             ----   ----                   -------
        Normal  ScalingReplicaSet  9m39s  deployment-controller  Scaled down replica set cart-6c4b67cff4 from 2 to 0
        Normal  ScalingReplicaSet  9m38s  deployment-controller  Scaled up replica set cart-8c67dcc6c from 0 to 2
        Normal  ScalingReplicaSet  87s    deployment-controller  Scaled down replica set cart-8c67dcc6c from 2 to 0
        Normal  ScalingReplicaSet  85s    deployment-controller  Scaled up replica set cart-78b556b9c5 from 0 to 2
        Normal  ScalingReplicaSet  39s    deployment-controller  Scaled down replica set cart-78b556b9c5 from 2 to 0
        Normal  ScalingReplicaSet  36s    deployment-controller  Scaled up replica set cart-84f5db5d86 from 0 to 2
  - command: kubectl get replicaset cart-78b556b9c5 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:58:45Z"
        generation: 2
        labels:
          app: cart
          pod-template-hash: 78b556b9c5
        name: cart-78b556b9c5
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 1eb4db04-bc13-405d-a1df-1999e6a6767d
        resourceVersion: "1800"
        uid: 343b82a6-2a66-41d0-9929-60ca106ad1e7
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: cart
            pod-template-hash: 78b556b9c5
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:58:42Z"
            labels:
              app: cart
              pod-template-hash: 78b556b9c5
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
  - command: kubectl describe replicaset cart-78b556b9c5 -n shop
    output: |-
      Name:           cart-78b556b9c5
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=78b556b9c5
      Labels:         app=cart
                      pod-template-hash=78b556b9c5
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: release 2.8.1
      Controlled By:  Deployment/cart
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=cart
                      pod-template-hash=78b556b9c5
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:58:42Z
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
        Normal  SuccessfulCreate  87s   replicaset-controller  Created pod: cart-78b556b9c5-kplbf
        Normal  SuccessfulCreate  86s   replicaset-controller  Created pod: cart-78b556b9c5-6fzkb
        Normal  SuccessfulDelete  40s   replicaset-controller  Deleted pod: cart-78b556b9c5-kplbf
        Normal  SuccessfulDelete  39s   replicaset-controller  Deleted pod: cart-78b556b9c5-6fzkb
  - command: kubectl get replicaset cart-84f5db5d86 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "5"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T03:59:34Z"
        generation: 1
        labels:
          app: cart
          pod-template-hash: 84f5db5d86
        name: cart-84f5db5d86
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 1eb4db04-bc13-405d-a1df-1999e6a6767d
        resourceVersion: "1825"
        uid: d645741b-e8c0-42d7-8078-505ef1669c8c
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: cart
            pod-template-hash: 84f5db5d86
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T03:58:42Z"
            labels:
              app: cart
              pod-template-hash: 84f5db5d86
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
  - command: kubectl describe replicaset cart-84f5db5d86 -n shop
    output: |-
      Name:           cart-84f5db5d86
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=84f5db5d86
      Labels:         app=cart
                      pod-template-hash=84f5db5d86
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 5
                      kubernetes.io/change-cause: release 2.8.1
      Controlled By:  Deployment/cart
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=cart
                      pod-template-hash=84f5db5d86
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:58:42Z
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
        Normal  SuccessfulCreate  37s   replicaset-controller  Created pod: cart-84f5db5d86-tdpbw
        Normal  SuccessfulCreate  37s   replicaset-controller  Created pod: cart-84f5db5d86-l2rfc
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
        resourceVersion: "1821"
        uid: e56f10ad-bc47-4a23-843a-9a5b8d181ab1
      subsets:
      - addresses:
        - ip: 10.244.1.42
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-84f5db5d86-l2rfc
            namespace: shop
            uid: 60c67e98-0442-4a16-a759-8e941dfe2d7c
        - ip: 10.244.1.43
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-84f5db5d86-tdpbw
            namespace: shop
            uid: edcef7eb-95b4-4663-b59a-7d823cff5670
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:56:14 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-84f5db5d86-l2rfc        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     42s
        shop                        payments-54c9764458-6fq5p    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
        RenewTime:       Fri, 01 Jan 2027 03:56:14 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-84f5db5d86-tdpbw        400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     43s
        shop                        payments-54c9764458-t4c72    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        web-6dd9c79496-jcn7t         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
              pod-template-hash=84f5db5d86
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T03:58:42Z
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
  - command: kubectl logs cart-84f5db5d86-l2rfc -n shop
    output: |-
      2027-01-01T03:59:36Z INFO starting cart 2.8.0
      2027-01-01T03:59:36Z INFO listening on :8080
      2027-01-01T03:59:38Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:38Z INFO POST /cart 200 18ms
      2027-01-01T03:59:58Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:58Z INFO POST /cart 200 18ms
      2027-01-01T04:00:18Z INFO GET /healthz 200 1ms
      2027-01-01T04:00:18Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-84f5db5d86-l2rfc -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-84f5db5d86-l2rfc" not found'
  - command: kubectl logs cart-84f5db5d86-tdpbw -n shop
    output: |-
      2027-01-01T03:59:37Z INFO starting cart 2.8.0
      2027-01-01T03:59:37Z INFO listening on :8080
      2027-01-01T03:59:38Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:38Z INFO POST /cart 200 18ms
      2027-01-01T03:59:58Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:58Z INFO POST /cart 200 18ms
      2027-01-01T04:00:18Z INFO GET /healthz 200 1ms
      2027-01-01T04:00:18Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-84f5db5d86-tdpbw -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-84f5db5d86-tdpbw" not found'
  - command: kubectl logs payments-54c9764458-6fq5p -n shop
    output: |-
      2026-12-27T20:44:42Z INFO starting payments 1.14.2
      2026-12-27T20:44:42Z INFO loading the fraud rules into memory
      2026-12-27T20:44:42Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:00Z INFO POST /payments 200 18ms
      2027-01-01T03:56:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:20Z INFO POST /payments 200 18ms
      2027-01-01T03:56:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:40Z INFO POST /payments 200 18ms
      2027-01-01T03:59:26Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:26Z INFO POST /payments 200 18ms
      2027-01-01T04:00:18Z INFO GET /healthz 200 1ms
      2027-01-01T04:00:18Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-t4c72 -n shop
    output: |-
      2026-12-27T20:44:43Z INFO starting payments 1.14.2
      2026-12-27T20:44:43Z INFO loading the fraud rules into memory
      2026-12-27T20:44:43Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:00Z INFO POST /payments 200 18ms
      2027-01-01T03:56:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:20Z INFO POST /payments 200 18ms
      2027-01-01T03:56:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:40Z INFO POST /payments 200 18ms
      2027-01-01T03:59:26Z INFO GET /healthz 200 1ms
      2027-01-01T03:59:26Z INFO POST /payments 200 18ms
      2027-01-01T04:00:18Z INFO GET /healthz 200 1ms
      2027-01-01T04:00:18Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-jcn7t -n shop
    output: |-
      2026-12-27T20:45:29Z INFO starting web 5.1.1
      2026-12-27T20:45:29Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET / 200 12ms
      2027-01-01T03:56:00Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:00Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:20Z INFO GET / 200 12ms
      2027-01-01T03:56:20Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:40Z INFO GET / 200 12ms
      2027-01-01T03:56:40Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:40Z INFO GET /checkout 200 41ms
      2027-01-01T03:59:26Z INFO GET / 200 12ms
      2027-01-01T03:59:26Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:59:26Z INFO GET /checkout 200 41ms
      2027-01-01T04:00:18Z INFO GET / 200 12ms
      2027-01-01T04:00:18Z INFO GET /cart 200 41ms
      2027-01-01T04:00:18Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-rcb9f -n shop
    output: |-
      2026-12-27T20:45:22Z INFO starting web 5.1.1
      2026-12-27T20:45:22Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET / 200 12ms
      2027-01-01T03:56:00Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:00Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:20Z INFO GET / 200 12ms
      2027-01-01T03:56:20Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:40Z INFO GET / 200 12ms
      2027-01-01T03:56:40Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:40Z INFO GET /checkout 200 41ms
      2027-01-01T03:59:26Z INFO GET / 200 12ms
      2027-01-01T03:59:26Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:59:26Z INFO GET /checkout 200 41ms
      2027-01-01T04:00:18Z INFO GET / 200 12ms
      2027-01-01T04:00:18Z INFO GET /cart 200 41ms
      2027-01-01T04:00:18Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://cart:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.42:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.42 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.42:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.42:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.42 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.43:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.43 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.43:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.43:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.43 port 8081: Connection refused'
- name: after-restart-cart-and-correct-tag
  based_on: after-restart-cart
  recovered: true
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/cart-65dc88596-f2znh        1/1     Running   0          16s
      shop        pod/cart-65dc88596-zmxck        1/1     Running   0          15s
      shop        pod/payments-54c9764458-6fq5p   1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-t4c72   1/1     Running   0          4d7h
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running   0          4d7h
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running   0          4d7h

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/cart       2/2     2            2           27d
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d
      shop        replicaset.apps/cart-65dc88596        2         2         2       16s
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       4d7h
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       10m
      shop        replicaset.apps/cart-fdd47c4bb        0         0         0       47s
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       10.244.1.46:8080,10.244.1.47:8080   27d
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.46,10.244.1.47   27d
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.8,10.244.1.9     27d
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
      shop        pod/cart-65dc88596-f2znh        1/1     Running   0          15s    10.244.1.46   node-2   <none>           <none>            app=cart,pod-template-hash=65dc88596
      shop        pod/cart-65dc88596-zmxck        1/1     Running   0          14s    10.244.1.47   node-1   <none>           <none>            app=cart,pod-template-hash=65dc88596
      shop        pod/payments-54c9764458-6fq5p   1/1     Running   0          4d7h   10.244.1.8    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-t4c72   1/1     Running   0          4d7h   10.244.1.9    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running   0          4d7h   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running   0          4d7h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/cart       2/2     2            2           27d   app          registry.example.com/shop/cart:2.8.1        app=cart       app=cart
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE    CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/cart-5cdd9c8b7c       0         0         0       27d    app          registry.example.com/shop/cart:2.7.4        app=cart,pod-template-hash=5cdd9c8b7c       app=cart,pod-template-hash=5cdd9c8b7c
      shop        replicaset.apps/cart-65dc88596        2         2         2       15s    app          registry.example.com/shop/cart:2.8.1        app=cart,pod-template-hash=65dc88596        app=cart,pod-template-hash=65dc88596
      shop        replicaset.apps/cart-6c4b67cff4       0         0         0       4d7h   app          registry.example.com/shop/cart:2.8.0        app=cart,pod-template-hash=6c4b67cff4       app=cart,pod-template-hash=6c4b67cff4
      shop        replicaset.apps/cart-8c67dcc6c        0         0         0       10m    app          registry.example.com/shop/cart:2.81         app=cart,pod-template-hash=8c67dcc6c        app=cart,pod-template-hash=8c67dcc6c
      shop        replicaset.apps/cart-fdd47c4bb        0         0         0       46s    app          registry.example.com/shop/cart:2.81         app=cart,pod-template-hash=fdd47c4bb        app=cart,pod-template-hash=fdd47c4bb
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d    app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       10.244.1.46:8080,10.244.1.47:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS   ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          8080    10.244.1.46,10.244.1.47   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080    10.244.1.8,10.244.1.9     27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080    10.244.1.12,10.244.1.13   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
  - command: kubectl get events -A --sort-by=.lastTimestamp
    output: |-
      NAMESPACE   LAST SEEN   TYPE      REASON              OBJECT                       MESSAGE
      shop        13s         Normal    Scheduled           pod/cart-65dc88596-zmxck     Successfully assigned shop/cart-65dc88596-zmxck to node-1
      shop        10m         Normal    Scheduled           pod/cart-8c67dcc6c-krc2n     Successfully assigned shop/cart-8c67dcc6c-krc2n to node-1
      shop        45s         Normal    Scheduled           pod/cart-fdd47c4bb-jxwz4     Successfully assigned shop/cart-fdd47c4bb-jxwz4 to node-2
      shop        13s         Normal    Scheduled           pod/cart-65dc88596-f2znh     Successfully assigned shop/cart-65dc88596-f2znh to node-2
      shop        10m         Normal    Scheduled           pod/cart-8c67dcc6c-pkvrw     Successfully assigned shop/cart-8c67dcc6c-pkvrw to node-2
      shop        45s         Normal    Scheduled           pod/cart-fdd47c4bb-c66k5     Successfully assigned shop/cart-fdd47c4bb-c66k5 to node-1
      shop        10m         Normal    ScalingReplicaSet   deployment/cart              Scaled down replica set cart-6c4b67cff4 from 2 to 0
      shop        10m         Normal    SuccessfulDelete    replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-t7pwc
      shop        10m         Normal    SuccessfulCreate    replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-pkvrw
      shop        10m         Normal    ScalingReplicaSet   deployment/cart              Scaled up replica set cart-8c67dcc6c from 0 to 2
      shop        10m         Normal    SuccessfulDelete    replicaset/cart-6c4b67cff4   Deleted pod: cart-6c4b67cff4-5mw6j
      shop        10m         Normal    SuccessfulCreate    replicaset/cart-8c67dcc6c    Created pod: cart-8c67dcc6c-krc2n
      shop        5m7s        Warning   Failed              pod/cart-8c67dcc6c-krc2n     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        5m7s        Warning   Failed              pod/cart-8c67dcc6c-pkvrw     Error: ImagePullBackOff
      shop        5m7s        Warning   Failed              pod/cart-8c67dcc6c-krc2n     Error: ImagePullBackOff
      shop        5m7s        Warning   Failed              pod/cart-8c67dcc6c-pkvrw     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        47s         Normal    SuccessfulDelete    replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-pkvrw
      shop        47s         Normal    SuccessfulDelete    replicaset/cart-8c67dcc6c    Deleted pod: cart-8c67dcc6c-krc2n
      shop        47s         Normal    ScalingReplicaSet   deployment/cart              Scaled down replica set cart-8c67dcc6c from 2 to 0
      shop        46s         Normal    SuccessfulCreate    replicaset/cart-fdd47c4bb    Created pod: cart-fdd47c4bb-c66k5
      shop        46s         Normal    ScalingReplicaSet   deployment/cart              Scaled up replica set cart-fdd47c4bb from 0 to 2
      shop        46s         Normal    SuccessfulCreate    replicaset/cart-fdd47c4bb    Created pod: cart-fdd47c4bb-jxwz4
      shop        45s         Warning   Failed              pod/cart-fdd47c4bb-jxwz4     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        45s         Warning   Failed              pod/cart-fdd47c4bb-jxwz4     Error: ImagePullBackOff
      shop        45s         Warning   Failed              pod/cart-fdd47c4bb-c66k5     Error: ImagePullBackOff
      shop        45s         Warning   Failed              pod/cart-fdd47c4bb-c66k5     Failed to pull image "registry.example.com/shop/cart:2.81": rpc error: code = NotFound desc = registry.example.com/shop/cart:2.81: not found
      shop        16s         Normal    SuccessfulDelete    replicaset/cart-fdd47c4bb    Deleted pod: cart-fdd47c4bb-jxwz4
      shop        16s         Normal    SuccessfulDelete    replicaset/cart-fdd47c4bb    Deleted pod: cart-fdd47c4bb-c66k5
      shop        16s         Normal    ScalingReplicaSet   deployment/cart              Scaled down replica set cart-fdd47c4bb from 2 to 0
      shop        15s         Normal    ScalingReplicaSet   deployment/cart              Scaled up replica set cart-65dc88596 from 0 to 2
      shop        14s         Normal    SuccessfulCreate    replicaset/cart-65dc88596    Created pod: cart-65dc88596-zmxck
      shop        14s         Normal    SuccessfulCreate    replicaset/cart-65dc88596    Created pod: cart-65dc88596-f2znh
  - command: kubectl get pod cart-65dc88596-f2znh -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T04:00:34Z"
        creationTimestamp: "2027-01-01T04:01:07Z"
        generateName: cart-65dc88596-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 65dc88596
        name: cart-65dc88596-f2znh
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-65dc88596
          uid: 98857cc8-7474-4382-9741-730e6a3a4574
        resourceVersion: "1970"
        uid: f7018c81-e926-4bc5-9590-fe54680c6fde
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
            name: kube-api-access-b5s7z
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
        - name: kube-api-access-b5s7z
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
          lastTransitionTime: "2027-01-01T04:01:08Z"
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
              startedAt: "2027-01-01T04:01:08Z"
        hostIP: 10.0.1.12
        hostIPs:
        - ip: 10.0.1.12
        phase: Running
        podIP: 10.244.1.46
        podIPs:
        - ip: 10.244.1.46
        qosClass: Burstable
        startTime: "2027-01-01T04:01:07Z"
  - command: kubectl describe pod cart-65dc88596-f2znh -n shop
    output: |-
      Name:             cart-65dc88596-f2znh
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-2/10.0.1.12
      Start Time:       Fri, 01 Jan 2027 04:01:07 +0000
      Labels:           app=cart
                        pod-template-hash=65dc88596
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T04:00:34Z
      Status:           Running
      IP:               10.244.1.46
      IPs:
        IP:           10.244.1.46
      Controlled By:  ReplicaSet/cart-65dc88596
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 04:01:08 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-b5s7z (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-b5s7z:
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
        Normal  Scheduled  15s   default-scheduler  Successfully assigned shop/cart-65dc88596-f2znh to node-2
  - command: kubectl get pod cart-65dc88596-zmxck -n shop -o yaml
    output: |-
      apiVersion: v1
      kind: Pod
      metadata:
        annotations:
          kubectl.kubernetes.io/restartedAt: "2027-01-01T04:00:34Z"
        creationTimestamp: "2027-01-01T04:01:08Z"
        generateName: cart-65dc88596-
        generation: 1
        labels:
          app: cart
          pod-template-hash: 65dc88596
        name: cart-65dc88596-zmxck
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: ReplicaSet
          name: cart-65dc88596
          uid: 98857cc8-7474-4382-9741-730e6a3a4574
        resourceVersion: "1974"
        uid: 241f9216-ca6f-4a1d-b741-37b0ecb485af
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
            name: kube-api-access-vbxzd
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
        - name: kube-api-access-vbxzd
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
          lastTransitionTime: "2027-01-01T04:01:08Z"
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
              startedAt: "2027-01-01T04:01:09Z"
        hostIP: 10.0.1.11
        hostIPs:
        - ip: 10.0.1.11
        phase: Running
        podIP: 10.244.1.47
        podIPs:
        - ip: 10.244.1.47
        qosClass: Burstable
        startTime: "2027-01-01T04:01:08Z"
  - command: kubectl describe pod cart-65dc88596-zmxck -n shop
    output: |-
      Name:             cart-65dc88596-zmxck
      Namespace:        shop
      Priority:         0
      Service Account:  default
      Node:             node-1/10.0.1.11
      Start Time:       Fri, 01 Jan 2027 04:01:08 +0000
      Labels:           app=cart
                        pod-template-hash=65dc88596
      Annotations:      kubectl.kubernetes.io/restartedAt: 2027-01-01T04:00:34Z
      Status:           Running
      IP:               10.244.1.47
      IPs:
        IP:           10.244.1.47
      Controlled By:  ReplicaSet/cart-65dc88596
      Containers:
        app:
          Container ID:
          Image:          registry.example.com/shop/cart:2.8.1
          Image ID:
          Port:           8080/TCP
          Host Port:      0/TCP
          State:          Running
            Started:      Fri, 01 Jan 2027 04:01:09 +0000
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
            /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-vbxzd (ro)
      Conditions:
        Type              Status
        Ready             True
        ContainersReady   True
        PodScheduled      True
      Volumes:
        kube-api-access-vbxzd:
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
        Normal  Scheduled  15s   default-scheduler  Successfully assigned shop/cart-65dc88596-zmxck to node-1
  - command: kubectl get deployment cart -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          deployment.kubernetes.io/revision: "5"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2026-12-04T20:44:24Z"
        generation: 7
        labels:
          app: cart
        name: cart
        namespace: shop
        resourceVersion: "1976"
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
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T04:00:34Z"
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
        - lastTransitionTime: "2027-01-01T04:01:09Z"
          lastUpdateTime: "2027-01-01T04:01:09Z"
          message: Deployment has minimum availability.
          reason: MinimumReplicasAvailable
          status: "True"
          type: Available
        - lastTransitionTime: "2027-01-01T04:00:36Z"
          lastUpdateTime: "2027-01-01T04:01:09Z"
          message: ReplicaSet "cart-65dc88596" has successfully progressed.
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:24 +0000
      Labels:             app=cart
      Annotations:        deployment.kubernetes.io/revision: 5
                          kubernetes.io/change-cause: release 2.8.1
      Selector:           app=cart
      Replicas:           2 desired | 2 updated | 2 total | 2 available | 0 unavailable
      StrategyType:       Recreate
      MinReadySeconds:    0
      Pod Template:
        Labels:       app=cart
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T04:00:34Z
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
      OldReplicaSets:  cart-5cdd9c8b7c (0/0 replicas created), cart-6c4b67cff4 (0/0 replicas created), cart-8c67dcc6c (0/0 replicas created), cart-fdd47c4bb (0/0 replicas created)
      NewReplicaSet:   cart-65dc88596 (2/2 replicas created)
      Events:
        Type    Reason             Age   From                   Message
        ----    ------             ----  ----                   -------
        Normal  ScalingReplicaSet  10m   deployment-controller  Scaled down replica set cart-6c4b67cff4 from 2 to 0
        Normal  ScalingReplicaSet  10m   deployment-controller  Scaled up replica set cart-8c67dcc6c from 0 to 2
        Normal  ScalingReplicaSet  49s   deployment-controller  Scaled down replica set cart-8c67dcc6c from 2 to 0
        Normal  ScalingReplicaSet  48s   deployment-controller  Scaled up replica set cart-fdd47c4bb from 0 to 2
        Normal  ScalingReplicaSet  18s   deployment-controller  Scaled down replica set cart-fdd47c4bb from 2 to 0
        Normal  ScalingReplicaSet  17s   deployment-controller  Scaled up replica set cart-65dc88596 from 0 to 2
  - command: kubectl get replicaset cart-65dc88596 -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "5"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T04:01:07Z"
        generation: 1
        labels:
          app: cart
          pod-template-hash: 65dc88596
        name: cart-65dc88596
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 1eb4db04-bc13-405d-a1df-1999e6a6767d
        resourceVersion: "1973"
        uid: 98857cc8-7474-4382-9741-730e6a3a4574
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: cart
            pod-template-hash: 65dc88596
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T04:00:34Z"
            labels:
              app: cart
              pod-template-hash: 65dc88596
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
  - command: kubectl describe replicaset cart-65dc88596 -n shop
    output: |-
      Name:           cart-65dc88596
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=65dc88596
      Labels:         app=cart
                      pod-template-hash=65dc88596
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 5
                      kubernetes.io/change-cause: release 2.8.1
      Controlled By:  Deployment/cart
      Replicas:       2 current / 2 desired
      Pods Status:    2 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=cart
                      pod-template-hash=65dc88596
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T04:00:34Z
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
        Normal  SuccessfulCreate  17s   replicaset-controller  Created pod: cart-65dc88596-f2znh
        Normal  SuccessfulCreate  17s   replicaset-controller  Created pod: cart-65dc88596-zmxck
  - command: kubectl get replicaset cart-fdd47c4bb -n shop -o yaml
    output: |-
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        annotations:
          deployment.kubernetes.io/desired-replicas: "2"
          deployment.kubernetes.io/max-replicas: "2"
          deployment.kubernetes.io/revision: "4"
          kubernetes.io/change-cause: release 2.8.1
        creationTimestamp: "2027-01-01T04:00:36Z"
        generation: 2
        labels:
          app: cart
          pod-template-hash: fdd47c4bb
        name: cart-fdd47c4bb
        namespace: shop
        ownerReferences:
        - apiVersion: apps/v1
          blockOwnerDeletion: true
          controller: true
          kind: Deployment
          name: cart
          uid: 1eb4db04-bc13-405d-a1df-1999e6a6767d
        resourceVersion: "1949"
        uid: 0f019ded-4b6f-43da-a52f-3de1405a899d
      spec:
        replicas: 0
        selector:
          matchLabels:
            app: cart
            pod-template-hash: fdd47c4bb
        template:
          metadata:
            annotations:
              kubectl.kubernetes.io/restartedAt: "2027-01-01T04:00:34Z"
            labels:
              app: cart
              pod-template-hash: fdd47c4bb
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
  - command: kubectl describe replicaset cart-fdd47c4bb -n shop
    output: |-
      Name:           cart-fdd47c4bb
      Namespace:      shop
      Selector:       app=cart,pod-template-hash=fdd47c4bb
      Labels:         app=cart
                      pod-template-hash=fdd47c4bb
      Annotations:    deployment.kubernetes.io/desired-replicas: 2
                      deployment.kubernetes.io/max-replicas: 2
                      deployment.kubernetes.io/revision: 4
                      kubernetes.io/change-cause: release 2.8.1
      Controlled By:  Deployment/cart
      Replicas:       0 current / 0 desired
      Pods Status:    0 Running / 0 Waiting / 0 Succeeded / 0 Failed
      Pod Template:
        Labels:       app=cart
                      pod-template-hash=fdd47c4bb
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T04:00:34Z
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
        Normal  SuccessfulCreate  50s   replicaset-controller  Created pod: cart-fdd47c4bb-c66k5
        Normal  SuccessfulCreate  50s   replicaset-controller  Created pod: cart-fdd47c4bb-jxwz4
        Normal  SuccessfulDelete  20s   replicaset-controller  Deleted pod: cart-fdd47c4bb-jxwz4
        Normal  SuccessfulDelete  20s   replicaset-controller  Deleted pod: cart-fdd47c4bb-c66k5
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
        resourceVersion: "1972"
        uid: e56f10ad-bc47-4a23-843a-9a5b8d181ab1
      subsets:
      - addresses:
        - ip: 10.244.1.46
          nodeName: node-2
          targetRef:
            kind: Pod
            name: cart-65dc88596-f2znh
            namespace: shop
            uid: f7018c81-e926-4bc5-9590-fe54680c6fde
        - ip: 10.244.1.47
          nodeName: node-1
          targetRef:
            kind: Pod
            name: cart-65dc88596-zmxck
            namespace: shop
            uid: 241f9216-ca6f-4a1d-b741-37b0ecb485af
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:56:14 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-65dc88596-zmxck         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     22s
        shop                        payments-54c9764458-6fq5p    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
        RenewTime:       Fri, 01 Jan 2027 03:56:14 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        cart-65dc88596-f2znh         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     23s
        shop                        payments-54c9764458-t4c72    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        web-6dd9c79496-jcn7t         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
              pod-template-hash=65dc88596
        Annotations:  kubectl.kubernetes.io/restartedAt: 2027-01-01T04:00:34Z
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
  - command: kubectl logs cart-65dc88596-f2znh -n shop
    output: |-
      2027-01-01T04:01:08Z INFO starting cart 2.8.1
      2027-01-01T04:01:08Z INFO listening on :8080
      2027-01-01T04:01:11Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:11Z INFO POST /cart 200 18ms
      2027-01-01T04:01:31Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:31Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-65dc88596-f2znh -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-65dc88596-f2znh" not found'
  - command: kubectl logs cart-65dc88596-zmxck -n shop
    output: |-
      2027-01-01T04:01:09Z INFO starting cart 2.8.1
      2027-01-01T04:01:09Z INFO listening on :8080
      2027-01-01T04:01:11Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:11Z INFO POST /cart 200 18ms
      2027-01-01T04:01:31Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:31Z INFO POST /cart 200 18ms
  - command: kubectl logs cart-65dc88596-zmxck -n shop --previous
    output: 'Error from server (BadRequest): previous terminated container "app" in pod "cart-65dc88596-zmxck" not found'
  - command: kubectl logs payments-54c9764458-6fq5p -n shop
    output: |-
      2026-12-27T20:44:42Z INFO starting payments 1.14.2
      2026-12-27T20:44:42Z INFO loading the fraud rules into memory
      2026-12-27T20:44:42Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:00Z INFO POST /payments 200 18ms
      2027-01-01T03:56:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:20Z INFO POST /payments 200 18ms
      2027-01-01T03:56:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:40Z INFO POST /payments 200 18ms
      2027-01-01T04:01:04Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:04Z INFO POST /payments 200 18ms
      2027-01-01T04:01:31Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:31Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-t4c72 -n shop
    output: |-
      2026-12-27T20:44:43Z INFO starting payments 1.14.2
      2026-12-27T20:44:43Z INFO loading the fraud rules into memory
      2026-12-27T20:44:43Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:00Z INFO POST /payments 200 18ms
      2027-01-01T03:56:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:20Z INFO POST /payments 200 18ms
      2027-01-01T03:56:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:40Z INFO POST /payments 200 18ms
      2027-01-01T04:01:04Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:04Z INFO POST /payments 200 18ms
      2027-01-01T04:01:31Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:31Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-jcn7t -n shop
    output: |-
      2026-12-27T20:45:29Z INFO starting web 5.1.1
      2026-12-27T20:45:29Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET / 200 12ms
      2027-01-01T03:56:00Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:00Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:20Z INFO GET / 200 12ms
      2027-01-01T03:56:20Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:40Z INFO GET / 200 12ms
      2027-01-01T03:56:40Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:40Z INFO GET /checkout 200 41ms
      2027-01-01T04:01:04Z INFO GET / 200 12ms
      2027-01-01T04:01:04Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T04:01:04Z INFO GET /checkout 200 41ms
      2027-01-01T04:01:31Z INFO GET / 200 12ms
      2027-01-01T04:01:31Z INFO GET /cart 200 41ms
      2027-01-01T04:01:31Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-rcb9f -n shop
    output: |-
      2026-12-27T20:45:22Z INFO starting web 5.1.1
      2026-12-27T20:45:22Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET / 200 12ms
      2027-01-01T03:56:00Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:00Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:20Z INFO GET / 200 12ms
      2027-01-01T03:56:20Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:40Z INFO GET / 200 12ms
      2027-01-01T03:56:40Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:40Z INFO GET /checkout 200 41ms
      2027-01-01T04:01:04Z INFO GET / 200 12ms
      2027-01-01T04:01:04Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T04:01:04Z INFO GET /checkout 200 41ms
      2027-01-01T04:01:31Z INFO GET / 200 12ms
      2027-01-01T04:01:31Z INFO GET /cart 200 41ms
      2027-01-01T04:01:31Z INFO GET /checkout 200 41ms
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://cart:80/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.46:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.46 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.46:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.46:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.46 port 8081: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.47:80/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.47 port 80: Connection refused'
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.47:8080/healthz
    output: |-
      HTTP/1.1 200 OK
      Content-Type: text/plain

      ok
  - command: kubectl exec deployment/web -n shop -- curl -sSi http://10.244.1.47:8081/healthz
    output: 'curl: (7) Failed to connect to 10.244.1.47 port 8081: Connection refused'
- name: after-delete-cart
  based_on: opening
  recordings:
  - command: kubectl get pods,deployments,replicasets,services,endpoints,endpointslices,ingresses,nodes -A
    output: |-
      Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
      NAMESPACE   NAME                            READY   STATUS    RESTARTS   AGE
      shop        pod/payments-54c9764458-6fq5p   1/1     Running   0          4d7h
      shop        pod/payments-54c9764458-t4c72   1/1     Running   0          4d7h
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running   0          4d7h
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running   0          4d7h

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE
      shop        deployment.apps/payments   2/2     2            2           27d
      shop        deployment.apps/web        2/2     2            2           27d

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d

      NAMESPACE   NAME                 ENDPOINTS                           AGE
      shop        endpoints/cart       <none>                              27d
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS     ENDPOINTS                 AGE
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          <unset>   <unset>                   27d
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080      10.244.1.8,10.244.1.9     27d
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080      10.244.1.12,10.244.1.13   27d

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
      shop        pod/payments-54c9764458-6fq5p   1/1     Running   0          4d7h   10.244.1.8    node-1   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/payments-54c9764458-t4c72   1/1     Running   0          4d7h   10.244.1.9    node-2   <none>           <none>            app=payments,pod-template-hash=54c9764458
      shop        pod/web-6dd9c79496-jcn7t        1/1     Running   0          4d7h   10.244.1.13   node-2   <none>           <none>            app=web,pod-template-hash=6dd9c79496
      shop        pod/web-6dd9c79496-rcb9f        1/1     Running   0          4d7h   10.244.1.12   node-1   <none>           <none>            app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                       READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES                                      SELECTOR       LABELS
      shop        deployment.apps/payments   2/2     2            2           27d   app          registry.example.com/shop/payments:1.14.2   app=payments   app=payments
      shop        deployment.apps/web        2/2     2            2           27d   app          registry.example.com/shop/web:5.1.1         app=web        app=web

      NAMESPACE   NAME                                  DESIRED   CURRENT   READY   AGE    CONTAINERS   IMAGES                                      SELECTOR                                    LABELS
      shop        replicaset.apps/payments-54c9764458   2         2         2       4d7h   app          registry.example.com/shop/payments:1.14.2   app=payments,pod-template-hash=54c9764458   app=payments,pod-template-hash=54c9764458
      shop        replicaset.apps/payments-654f786ddf   0         0         0       27d    app          registry.example.com/shop/payments:1.14.1   app=payments,pod-template-hash=654f786ddf   app=payments,pod-template-hash=654f786ddf
      shop        replicaset.apps/web-5c77b6cfbf        0         0         0       27d    app          registry.example.com/shop/web:5.1.0         app=web,pod-template-hash=5c77b6cfbf        app=web,pod-template-hash=5c77b6cfbf
      shop        replicaset.apps/web-6dd9c79496        2         2         2       4d7h   app          registry.example.com/shop/web:5.1.1         app=web,pod-template-hash=6dd9c79496        app=web,pod-template-hash=6dd9c79496

      NAMESPACE   NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR       LABELS
      default     service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   27d   <none>         component=apiserver,provider=kubernetes
      shop        service/cart         ClusterIP   10.96.4.22   <none>        80/TCP    27d   app=cart       <none>
      shop        service/payments     ClusterIP   10.96.4.31   <none>        80/TCP    27d   app=payments   <none>
      shop        service/web          ClusterIP   10.96.4.13   <none>        80/TCP    27d   app=web        <none>

      NAMESPACE   NAME                 ENDPOINTS                           AGE   LABELS
      shop        endpoints/cart       <none>                              27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/payments   10.244.1.8:8080,10.244.1.9:8080     27d   endpoints.kubernetes.io/managed-by=endpoint-controller
      shop        endpoints/web        10.244.1.12:8080,10.244.1.13:8080   27d   endpoints.kubernetes.io/managed-by=endpoint-controller

      NAMESPACE   NAME                                            ADDRESSTYPE   PORTS     ENDPOINTS                 AGE   LABELS
      shop        endpointslice.discovery.k8s.io/cart-z472t       IPv4          <unset>   <unset>                   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=cart
      shop        endpointslice.discovery.k8s.io/payments-m722j   IPv4          8080      10.244.1.8,10.244.1.9     27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=payments
      shop        endpointslice.discovery.k8s.io/web-jw2jh        IPv4          8080      10.244.1.12,10.244.1.13   27d   endpointslice.kubernetes.io/managed-by=endpointslice-controller.k8s.io,kubernetes.io/service-name=web

      NAMESPACE   NAME                             CLASS    HOSTS              ADDRESS   PORTS   AGE   LABELS
      shop        ingress.networking.k8s.io/shop   <none>   shop.example.com             80      27d   <none>

      NAMESPACE   NAME             STATUS   ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE                         KERNEL-VERSION   CONTAINER-RUNTIME    LABELS
                  node/control-1   Ready    control-plane   27d   v1.34.3   10.0.1.10     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   kubernetes.io/hostname=control-1,kubernetes.io/os=linux,node-role.kubernetes.io/control-plane=
                  node/node-1      Ready    <none>          27d   v1.34.3   10.0.1.11     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-1,kubernetes.io/os=linux
                  node/node-2      Ready    <none>          27d   v1.34.3   10.0.1.12     <none>        Debian GNU/Linux 12 (bookworm)   6.1.0-28-amd64   containerd://2.1.0   disk=hdd,kubernetes.io/hostname=node-2,kubernetes.io/os=linux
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
        resourceVersion: "2040"
        uid: e56f10ad-bc47-4a23-843a-9a5b8d181ab1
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-1
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:56:14 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        payments-54c9764458-6fq5p    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        web-6dd9c79496-rcb9f         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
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
      CreationTimestamp:  Fri, 04 Dec 2026 20:44:16 +0000
      Taints:             <none>
      Unschedulable:      false
      Lease:
        HolderIdentity:  node-2
        AcquireTime:     <unset>
        RenewTime:       Fri, 01 Jan 2027 03:56:14 +0000
      Conditions:
        Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
        ----             ------  -----------------                 ------------------                ------                       -------
        MemoryPressure   False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientMemory
        DiskPressure     False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasNoDiskPressure
        PIDPressure      False   Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletHasSufficientPID
        Ready            True    Fri, 01 Jan 2027 03:56:14 +0000   Fri, 04 Dec 2026 20:44:16 +0000   KubeletReady                 kubelet is posting ready status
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
        shop                        payments-54c9764458-t4c72    1500m (37%)   0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
        shop                        web-6dd9c79496-jcn7t         400m (10%)    0 (0%)      256Mi (3%)       512Mi (6%)     4d7h
      Allocated resources:
        (Total limits may be over 100 percent, i.e., overcommitted.)
        Resource           Requests     Limits
        --------           --------     ------
        cpu                1900m (47%)  0 (0%)
        memory             512Mi (6%)   1Gi (12%)
        ephemeral-storage  0 (0%)       0 (0%)
      Events:              <none>
  - command: kubectl logs payments-54c9764458-6fq5p -n shop
    output: |-
      2026-12-27T20:44:42Z INFO starting payments 1.14.2
      2026-12-27T20:44:42Z INFO loading the fraud rules into memory
      2026-12-27T20:44:42Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:00Z INFO POST /payments 200 18ms
      2027-01-01T03:56:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:20Z INFO POST /payments 200 18ms
      2027-01-01T03:56:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:40Z INFO POST /payments 200 18ms
      2027-01-01T04:01:49Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:49Z INFO POST /payments 200 18ms
  - command: kubectl logs payments-54c9764458-t4c72 -n shop
    output: |-
      2026-12-27T20:44:43Z INFO starting payments 1.14.2
      2026-12-27T20:44:43Z INFO loading the fraud rules into memory
      2026-12-27T20:44:43Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:00Z INFO POST /payments 200 18ms
      2027-01-01T03:56:20Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:20Z INFO POST /payments 200 18ms
      2027-01-01T03:56:40Z INFO GET /healthz 200 1ms
      2027-01-01T03:56:40Z INFO POST /payments 200 18ms
      2027-01-01T04:01:49Z INFO GET /healthz 200 1ms
      2027-01-01T04:01:49Z INFO POST /payments 200 18ms
  - command: kubectl logs web-6dd9c79496-jcn7t -n shop
    output: |-
      2026-12-27T20:45:29Z INFO starting web 5.1.1
      2026-12-27T20:45:29Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET / 200 12ms
      2027-01-01T03:56:00Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:00Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:20Z INFO GET / 200 12ms
      2027-01-01T03:56:20Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:40Z INFO GET / 200 12ms
      2027-01-01T03:56:40Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:40Z INFO GET /checkout 200 41ms
      2027-01-01T04:01:49Z INFO GET / 200 12ms
      2027-01-01T04:01:49Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T04:01:49Z INFO GET /checkout 200 41ms
  - command: kubectl logs web-6dd9c79496-rcb9f -n shop
    output: |-
      2026-12-27T20:45:22Z INFO starting web 5.1.1
      2026-12-27T20:45:22Z INFO listening on :8080
      2027-01-01T03:56:00Z INFO GET / 200 12ms
      2027-01-01T03:56:00Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:00Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:20Z INFO GET / 200 12ms
      2027-01-01T03:56:20Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:20Z INFO GET /checkout 200 41ms
      2027-01-01T03:56:40Z INFO GET / 200 12ms
      2027-01-01T03:56:40Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T03:56:40Z INFO GET /checkout 200 41ms
      2027-01-01T04:01:49Z INFO GET / 200 12ms
      2027-01-01T04:01:49Z ERROR GET /cart 502 calling http://cart:80: dial tcp 10.96.4.22:80: connect: connection refused
      2027-01-01T04:01:49Z INFO GET /checkout 200 41ms
