apiVersion: apps/v1
kind: Deployment
metadata:
  name: terrace-pages
spec:
  selector:
    matchLabels: { app: terrace-pages }
  template:
    metadata:
      labels: { app: terrace-pages }
    spec:
      containers:
        - name: terrace
          args: [start, --api, 'http://terrace-api']
---
apiVersion: v1
kind: Service
metadata:
  name: terrace-pages
spec:
  selector: { app: terrace-pages }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: terrace-pages
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: terrace-pages }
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
  name: terrace-pages
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: terrace-pages }
