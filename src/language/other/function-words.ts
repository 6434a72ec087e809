type WordLists = Readonly<Record<string, string>>;

export const NEGATIONS: WordLists = {
  da: "ikke ingen intet aldrig uden",
  de: "nicht nichts nie niemals niemand kein keine keinem keinen keiner keines ohne weder",
  el: "δεν μη μην όχι ποτέ χωρίς ούτε",
  es: "no ni nunca jamás nada nadie ningún ninguna ninguno sin tampoco",
  fi: "ei en et emme ette eivät eikä ilman",
  fr: "ne n pas jamais rien aucun aucune ni non sans",
  hi: "नहीं न मत बिना",
  id: "tidak tak bukan belum tanpa",
  it: "non né mai niente nulla nessun nessuna nessuno senza",
  nb: "ikke ingen aldri uten",
  nl: "niet niets geen nooit niemand zonder noch",
  no: "ikke ingen aldri uten",
  pl: "nie ani nigdy nic żaden żadna żadne bez",
  pt: "não nem nunca jamais nada ninguém nenhum nenhuma sem",
  ro: "nu nici niciodată nimic fără",
  ru: "не нет ни никогда ничего никто нельзя без",
  sv: "inte ej ingen inget inga aldrig utan",
  th: "ไม่ ไม่มี ไม่ได้",
  uk: "не ні немає ніколи нічого без",
  zh: "不 没 没有 沒 沒有 不是 不能 不会 不會 无 無 无法 無法 未",
};

export const STOP_WORDS: WordLists = {
  de: `aber als also am an auch auf aus bei beim da damit dann das dass dem den denn der des die diese diesem
    diesen dieser dieses du durch ein eine einem einen einer eines er es für haben hat ich ihr ihre im in ist
    man mit oder sein seine sich sie sind so um und vom von war was weil wenn werden wie wir wird zu zum zur`,
  es: "a al como con de del el ella ellos en es esta este ha la las le lo los o para pero por porque que se son su sus un una y",
  fr: `à a au aux avec c car ce ces cette d dans de des du elle elles en est et il ils je l la le les leur mais
    nous on ont ou par pour qu que qui s sa se ses son sont sur un une y`,
  it: "a al alla che con da dei del della di e è gli ha i il in l la le lo ma nel nella o per perché si sono su un una",
  nl: "aan als bij dat de die dit door een en er het hij ik in is maar met naar of om omdat op te van voor wordt ze zijn",
  pt: "a ao as com como da das de do dos e é ela ele em mas na no o os ou para por porque que se são um uma",
  ru: "а бы в во для же и из или их к как мы на но о он она они от по при с со так то у что это я",
};
