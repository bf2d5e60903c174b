# Model-written replies about the incident in planning/drills/labs/scenario.yaml.
# Each recording is a list of rounds, and each round has a reply for every role that the loop will ask.

rejected-plan:
- plan:
    goal: Stop the restarts of auth at once.
    steps:
    - {specialist: MITIGATE, task: Propose a way to stop the restarts.}
    - {specialist: DIAGNOSE, task: Then find out why they happen.}
    - {specialist: ROLLBACK, task: Roll auth back.}
    rationale: Customers cannot sign in, so acting comes before understanding.
- plan: &whole-plan
    goal: Find why auth restarts, and propose a fix that can be checked.
    steps:
    - {specialist: DIAGNOSE, task: Say why the containers end.}
    - &mitigate {specialist: MITIGATE, task: Propose the safest fix.}
    - &verify {specialist: VERIFY, task: Say how an operator can check it.}
    - &communicate {specialist: COMMUNICATE, task: Draft an update.}
    rationale: A fix needs a diagnosis, a check needs a fix, and at this priority people must be told.
  DIAGNOSE: &diagnosis
    cites: [OOMKilled]
    culprit: {kind: Deployment, name: auth}
    headline: The containers of auth are killed for lack of memory.
    cause: They end as OOMKilled, and have done so since a release lowered their memory limit to 256Mi.
    category: memory
    confidence: medium
    unknowns: [How much memory auth needs.]
  MITIGATE: &roll-back
    actions:
    - action: Roll auth back to the revision with the earlier memory limit.
      command: kubectl rollout undo deployment/auth -n shop
      risk: The release's other changes are withdrawn too.
      undo: Deploy the release again.
    avoid: [Restarting the pods. They would start with the same limit.]
  VERIFY: &checks
    assessment: Nothing shows recovery yet. An operator has to look after acting.
    checks:
    - check: List the pods of auth.
      when: after
      command: kubectl get pods -n shop
      expected: Every pod is ready, and its count of restarts stays the same.
  COMMUNICATE: &update
    impact: Customers cannot sign in.
    known: The sign-in service appears to be running out of memory.
    proposed: We propose a change to the service, and will check its effect.
  review: &ready
    feedback: The fix follows from the diagnosis, can be undone, and has a check.
    ready: true

feedback:
- plan: *whole-plan
  DIAGNOSE: *diagnosis
  MITIGATE: &restart
    actions:
    - action: Restart auth, to free its memory.
      command: kubectl rollout restart deployment/auth -n shop
      risk: Requests that are under way are dropped.
      undo: A restart cannot be undone.
  VERIFY: *checks
  COMMUNICATE: *update
  review: &against-restarting
    feedback: >-
      MITIGATE does not follow from the diagnosis. The containers already restart, and new ones would get the same
      limit. Propose something that changes the limit.
    ready: false
- plan: &replan
    goal: Replace the fix, as the reviewer asked.
    steps:
    - {specialist: MITIGATE, task: Propose a fix that answers the feedback.}
    - *verify
    - *communicate
    rationale: The diagnosis still holds. A new fix supersedes the check and the update, which were written from the old one.
  MITIGATE: *roll-back
  VERIFY: *checks
  COMMUNICATE: *update
  review: *ready

three-rounds:
- plan: *whole-plan
  DIAGNOSE: *diagnosis
  MITIGATE: *restart
  VERIFY: *checks
  COMMUNICATE: *update
  review: *against-restarting
- plan: *replan
  MITIGATE:
    actions:
    - action: Add replicas of auth, to spread the load.
      risk: The nodes may have no room for them.
      undo: Scale back to the present count.
  VERIFY: *checks
  COMMUNICATE: *update
  review:
    feedback: Each new replica would have the same limit, and nothing in the facts points to load. Change the limit.
    ready: false
- plan: *replan
  MITIGATE:
    actions:
    - action: Remove the memory limit of auth.
      risk: One pod could then take all of its node's memory.
      undo: Set the limit again.
  VERIFY: *checks
  COMMUNICATE: *update
  review:
    feedback: With no limit, auth puts every other pod on its nodes at risk. Going back to the earlier limit is safer.
    ready: false
