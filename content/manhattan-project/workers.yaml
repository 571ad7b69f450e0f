cards:
  permanent_laborer:
    { kind: worker, name: Laborer, job: laborer, terms: permanent, copies: 4, starts_in: recruits }
  permanent_engineer:
    { kind: worker, name: Engineer, job: engineer, terms: permanent, copies: 4, starts_in: recruits }
  permanent_scientist:
    { kind: worker, name: Scientist, job: scientist, terms: permanent, copies: 4, starts_in: recruits }
  contract_laborer:
    { kind: worker, name: Contract Laborer, job: laborer, terms: contract, copies: 4, starts_in: agency }
  contract_engineer:
    { kind: worker, name: Contract Engineer, job: engineer, terms: contract, copies: 4, starts_in: agency }
  contract_scientist:
    { kind: worker, name: Contract Scientist, job: scientist, terms: contract, copies: 4, starts_in: agency }

expressions:
  jobs: "[laborer, engineer, scientist]"
  my_engineers: my supply where job is engineer
  my_scientists: my supply where job is scientist
  headcount:
    takes: { group: list of worker }
    is: >
      (count of group where job is laborer) laborer
      + (count of group where job is engineer) engineer
      + (count of group where job is scientist) scientist
  is_for_hire:
    takes: { wanted: resource }
    is: (any agency where job is wanted) or (any my recruits where job is wanted)
  my_placed_workers: every worker where owner is me and terms is permanent and holder is a site
  has_crew_for:
    takes: { project: project }
    is: >
      crew of project <= count of my supply
      and engineers of project <= count of my_engineers
      and scientists of project <= count of my_scientists

verbs:
  hire:
    takes: { wanted: resource }
    text: hire 1 {wanted}
    does: |
      let candidates be (my recruits + agency) where job is wanted
      require any candidates
      choose sort from terms of candidates as hire_terms asking "Hire which sort of {wanted}?"
      move first of candidates where terms is sort to my supply
      say "{me} hires a {sort} {wanted}."

  # Specialists go first, so that no choice can leave the crew short.
  send_crew:
    takes: { project: project, to site: site }
    does: |
      repeat engineers of project times, send_one my_engineers to site
      repeat scientists of project times, send_one my_scientists to site
      repeat crew of project - engineers of project - scientists of project times, send_one my supply to site

  send_one:
    takes: { candidates: list of worker, to site: site }
    does: |
      choose role from job of candidates as crew asking "Who goes to {site}?"
      choose sort from terms of candidates where job is role as crew_terms asking "Which sort of {role}?"
      let worker be first of candidates where job is role and terms is sort
      set owner of worker to me
      move worker to staff of site
      say "{me} places a {sort} {role} on {site}."

  dismiss:
    takes: { group: list of worker }
    does: |
      for each worker in group
        if terms of worker is contract, move worker to agency
        otherwise move worker to recruits of owner of worker

  # A building that leaves play sends its workers home.
  clear:
    takes: { building: building }
    does: |
      dismiss staff of building where terms is contract
      for each worker in staff of building, move worker to supply of owner of worker
