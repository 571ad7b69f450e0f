# A player's resources include the goods on the buildings that they control. The rest are their store.
expressions:
  all_my_goods: my wood + my cane + my coffee + my cotton + my gold + my science
  in_store: all_my_goods - total goods of my holdings
  on_buildings:
    takes: { sort: resource }
    is: total goods of land where controller is me and makes of building is sort

verbs:
  collect:
    takes: { takings: bundle }
    does: gain takings then trim_store
  trim_store: |
    if all_my_goods > store_limit
      repeat in_store - store_limit times
        choose spare from every resource where held > 0 and held > on_buildings(it)
          asking "Your store is full. Give up which?"
        lose 1 * spare
  spend:
    takes: { price: bundle }
    does: pay price then settle_goods
  # What the store could not cover comes off the buildings.
  settle_goods: |
    for each site in land where controller is me and goods > 0
      let sort be makes of building of site
      decrease goods of site by max(0, min(goods of site, on_buildings(sort) - held of sort))
  produce:
    takes: { site: hex }
    does: |
      set goods of site to output of building of site
      gain goods of site * makes of building of site
