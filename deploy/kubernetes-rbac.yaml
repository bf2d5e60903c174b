# All that Sitrep asks of a cluster: lists, and the logs of pods. No Secret, no ConfigMap, no exec, no write.
# See docs/evidence/kubernetes.md.
apiVersion: v1
kind: Namespace
metadata:
  name: sitrep
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: sitrep
  namespace: sitrep
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: sitrep-workloads
rules:
  - apiGroups: [""]
    resources: [pods, events, services, endpoints, persistentvolumeclaims, resourcequotas, limitranges, serviceaccounts]
    verbs: [list]
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
  - apiGroups: [apps]
    resources: [deployments, statefulsets, daemonsets, replicasets, controllerrevisions]
    verbs: [list]
  - apiGroups: [batch]
    resources: [jobs, cronjobs]
    verbs: [list]
  - apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers]
    verbs: [list]
  - apiGroups: [policy]
    resources: [poddisruptionbudgets]
    verbs: [list]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses, networkpolicies]
    verbs: [list]
  - apiGroups: [metrics.k8s.io]
    resources: [pods]
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: sitrep-cluster
rules:
  - apiGroups: [""]
    resources: [namespaces, nodes, persistentvolumes]
    verbs: [list]
  - apiGroups: [storage.k8s.io]
    resources: [storageclasses]
    verbs: [list]
  - apiGroups: [networking.k8s.io]
    resources: [ingressclasses]
    verbs: [list]
---
# To allow only some namespaces, replace this with a RoleBinding in each.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: sitrep-workloads
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: sitrep-workloads}
subjects:
  - {kind: ServiceAccount, name: sitrep, namespace: sitrep}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: sitrep-cluster
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: sitrep-cluster}
subjects:
  - {kind: ServiceAccount, name: sitrep, namespace: sitrep}
