# Players choose a worker by its sort, since those of one sort are all alike.
cards:
  permanent_laborers:
    kind: worker
    name: Laborer
    sort: permanent_laborer
    job: laborer
    terms: permanent
    copies: 5
    starts_in: recruits
  permanent_engineers:
    kind: worker
    name: Engineer
    sort: permanent_engineer
    job: engineer
    terms: permanent
    copies: 3
    starts_in: recruits
  permanent_scientists:
    kind: worker
    name: Scientist
    sort: permanent_scientist
    job: scientist
    terms: permanent
    copies: 4
    starts_in: recruits
  contract_laborers:
    kind: worker
    name: Contract Laborer
    sort: contract_laborer
    job: laborer
    terms: contract
    copies: 4
  contract_engineers:
    kind: worker
    name: Contract Engineer
    sort: contract_engineer
    job: engineer
    terms: contract
    copies: 4
  contract_scientists:
    kind: worker
    name: Contract Scientist
    sort: contract_scientist
    job: scientist
    terms: contract
    copies: 4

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
    is: any agency of wanted or (any my recruits where job is wanted)
  # Workers at home and for hire are in zones that their player holds.
  my_placed_workers: every worker where terms is permanent and owner is me and holder is not me and any holder
  all_contractors: every worker where terms is contract
  # An agency is a zone of a job, and jobs are resources.
  contractors_at_work: all_contractors where holder is not a resource
  has_crew_for:
    takes: { project: project }
    is: >
      crew of project <= count of my supply
      and engineers of project <= count of my_engineers
      and scientists of project <= count of my_scientists

verbs:
  # A permanent worker joins without being hired.
  enlist:
    takes: { wanted: resource }
    does: move first of my recruits where job is wanted to my supply

  hire:
    takes: { wanted: resource, for openings: number = 1 }
    text: hire {openings} {wanted}
    does: |
      repeat openings times
        let recruit be first of my recruits where job is wanted
        let contractor be first of agency of wanted
        choose worker from [sort of recruit, sort of contractor] as hire_terms asking "Hire which sort of {wanted}?"
        require any worker
        move (recruit if worker is sort of recruit otherwise contractor) to my supply
        say "{me} hires a {worker}."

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
      choose worker from sort of candidates as crew asking "Who goes to {site}?"
      let piece be first of candidates where sort is worker
      set owner of piece to me
      move piece to staff of site
      say "{me} places a {worker} on {site}."

  dismiss:
    takes: { group: list of worker }
    does: |
      for each worker in group
        if terms of worker is contract, move worker to agency of job of worker
        otherwise move worker to recruits of owner of worker

  # A building that leaves play sends its workers home.
  clear:
    takes: { building: building }
    does: |
      dismiss staff of building where terms is contract
      for each worker in staff of building, move worker to supply of owner of worker
