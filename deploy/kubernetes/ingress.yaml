# The controller must allow uploads of up to 500 MB, and must not buffer /api/live.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: terrace
spec:
  tls:
    - hosts: [homes.example]
      secretName: terrace-tls
  rules:
    - host: homes.example
      http:
        paths:
          - path: /api
            pathType: Prefix
            backend:
              service: { name: terrace-api, port: { name: http } }
          - path: /
            pathType: Prefix
            backend:
              service: { name: terrace-pages, port: { name: http } }
