# For a rank above 5, edit the level of any of these.

- name: Divine Rank 1
  type: rank
  icon: rank-1
  key: rank1
  description: The first step past mortality, which adds 3 to every attribute. Each rank gives 5 levels of Good Luck, and 10 Drama Points the first time that it is reached.
  level: 1

- name: Divine Rank 2
  type: rank
  icon: rank-2
  key: rank2
  description: A god with a few shrines and a name that travels. Each rank gives 5 levels of Good Luck, and 10 Drama Points the first time that it is reached.
  level: 2

- name: Divine Rank 3
  type: rank
  icon: rank-3
  key: rank3
  description: A god whom a whole people knows. Each rank gives 5 levels of Good Luck, and 10 Drama Points the first time that it is reached.
  level: 3

- name: Divine Rank 4
  type: rank
  icon: rank-4
  key: rank4
  description: A god to whom lesser gods answer. Each rank gives 5 levels of Good Luck, and 10 Drama Points the first time that it is reached.
  level: 4

- name: Divine Rank 5
  type: rank
  icon: rank-5
  key: rank5
  description: A god at the head of a pantheon. Each rank gives 5 levels of Good Luck, and 10 Drama Points the first time that it is reached.
  level: 5
