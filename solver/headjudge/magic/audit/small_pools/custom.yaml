# The custom cards of which `audit readings` and `audit properties` make boards: every way to
# turn one of three land types into another, or to add it.
cards:
  - name: Islands Are Swamps
    type_line: Enchantment
    oracle_text: All Islands are Swamps.
  - name: Islands Are Mountains
    type_line: Enchantment
    oracle_text: All Islands are Mountains.
  - name: Swamps Are Islands
    type_line: Enchantment
    oracle_text: All Swamps are Islands.
  - name: Swamps Are Mountains
    type_line: Enchantment
    oracle_text: All Swamps are Mountains.
  - name: Mountains Are Islands
    type_line: Enchantment
    oracle_text: All Mountains are Islands.
  - name: Mountains Are Swamps
    type_line: Enchantment
    oracle_text: All Mountains are Swamps.
  - name: Islands Are Also Swamps
    type_line: Enchantment
    oracle_text: All Islands are Swamps in addition to their other types.
  - name: Islands Are Also Mountains
    type_line: Enchantment
    oracle_text: All Islands are Mountains in addition to their other types.
  - name: Swamps Are Also Islands
    type_line: Enchantment
    oracle_text: All Swamps are Islands in addition to their other types.
  - name: Swamps Are Also Mountains
    type_line: Enchantment
    oracle_text: All Swamps are Mountains in addition to their other types.
  - name: Mountains Are Also Islands
    type_line: Enchantment
    oracle_text: All Mountains are Islands in addition to their other types.
  - name: Mountains Are Also Swamps
    type_line: Enchantment
    oracle_text: All Mountains are Swamps in addition to their other types.
board:
  - Islands Are Swamps
  - Islands Are Mountains
  - Swamps Are Islands
  - Swamps Are Mountains
  - Mountains Are Islands
  - Mountains Are Swamps
  - Islands Are Also Swamps
  - Islands Are Also Mountains
  - Swamps Are Also Islands
  - Swamps Are Also Mountains
  - Mountains Are Also Islands
  - Mountains Are Also Swamps
  - Island
  - Swamp
  - Mountain
