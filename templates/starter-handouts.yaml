# The handouts that the page offers to start from. None needs a table, so each works in any pack.
documents:
  letter:
    title: A letter
    description: A warning from an old friend, in handwriting
    look: letter
    body: |
      Dear <Odile|Barnaby|Corwin|Wren>,

      If you are reading this, I have missed our meeting, and you know that I am never late.

      What they want is hidden **<under the third stair of the chapel|in the lining of my winter coat|behind the loose brick in the bakehouse>**. Fetch it after dark, and do not open it indoors.

      Someone will come asking, and will be very kind. You will know them by <a single grey glove|the smell of cloves|their spotless boots>. Tell them that we quarrelled.

      You have <d4 + 2> days. Burn this.

      Yours in haste,
      M.
  wanted:
    title: A wanted poster
    description: A name, a crime and a reward, in large type
    look: space-western
    body: |
      ::: center
      # Wanted
      ::: icon venetian-mask
      ## <Silas Crake|Hettie Vane|Jonah Pike|Mags Tolliver>
      known as **"<The Parson|Two Spoons|Lucky Thursday|The Weathervane>"**
      for <robbing the noon coach|selling the same bridge twice|impersonating a judge>
      # <d8 * 50> gold reward
      :::

      ::: read-aloud
      Last seen <heading north on a stolen mule|at the ferry, dressed as a nun|buying a great deal of rope>. Do not play cards with this person. Apply to the marshal.
      :::
  sheet:
    title: A character sheet
    description: Rolled scores, boxes to tick and lines to write on
    body: |
      # <Ada|Bram|Cora|Dov> the <Bold|Quiet|Unlucky|Well-Read>
      Once <a ferry pilot|a grave digger|a royal food taster>, and now looking for <a lost brother|a way home|one last job>.

      ::: stats
      Might: <3d6>
      Wits: <3d6>
      Charm: <3d6>
      Coins: <2d6 * 10>
      :::

      ::: track <d4 + 4> Wounds

      ::: lines 5 What you carry

      ::: lines 4 Friends and debts
  blank:
    title: A plain page
    description: A heading, and the rest is yours
    body: |
      # A heading

      Your words go here.
