# Untried: this has not been run on a cluster.
apiVersion: batch/v1
kind: Job
metadata:
  name: rolecall
spec:
  completionMode: Indexed
  completions: 8
  parallelism: 8
  backoffLimit: 16
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: shard
          image: registry.example.com/rolecall:0.1.0  # Your own, with rolecall and shard.sh on its PATH.
          # The index counts from 0 and shards from 1. The second number is `completions`.
          command: [sh, -c, 'exec shard.sh "$(expr "$JOB_COMPLETION_INDEX" + 1)" 8 /workspaces /cvs --jobs 4']
          envFrom:
            - secretRef: {name: hr-database}  # PGHOST, PGDATABASE, PGUSER, PGPASSWORD, PGSSLMODE
          resources:
            requests: {cpu: "4", memory: 4Gi}
          volumeMounts:
            - {name: cvs, mountPath: /cvs, readOnly: true}
            - {name: workspaces, mountPath: /workspaces}
      volumes:
        - {name: cvs, persistentVolumeClaim: {claimName: cvs}}
        - {name: workspaces, persistentVolumeClaim: {claimName: rolecall-workspaces}}
