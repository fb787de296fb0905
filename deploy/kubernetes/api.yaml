apiVersion: apps/v1
kind: Deployment
metadata:
  name: terrace-api
spec:
  selector:
    matchLabels: { app: terrace-api }
  template:
    metadata:
      labels: { app: terrace-api }
    spec:
      containers:
        - name: terrace
          args: [start]
---
apiVersion: v1
kind: Service
metadata:
  name: terrace-api
spec:
  selector: { app: terrace-api }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: terrace-api
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: terrace-api }
  minReplicas: 2
  # Each pod takes up to DATABASE_POOL_SIZE + 2 of PostgreSQL's connections.
  maxReplicas: 3
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 100 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: terrace-api
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: terrace-api }
