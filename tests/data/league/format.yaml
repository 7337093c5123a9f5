variant:
  name: Winter League
  base: league
  deck: {sets: [core, winter], banned: [offside], limits: {iceman: 1}}
