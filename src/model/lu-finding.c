#include "model/lu-finding.h"

#include "model/lu-exercise.h"

const char *const lu_position_words[] = { "entrenched", "posted", "open", "defile", NULL };
const char *const lu_favour_words[] = { "neither", "attacker", "defender", NULL };

static const LuChoice positions[] = {
  { "entrenched", N_ ("Entrenched") },
  { "posted", N_ ("Strongly posted") },
  { "open", N_ ("In the open") },
  { "defile", N_ ("In a defile") },
  { NULL },
};

static const LuChoice favours[] = {
  { "neither", N_ ("Neither") },
  { "attacker", N_ ("Attacker") },
  { "defender", N_ ("Defender") },
  { NULL },
};

static const LuChoice answers[] = { { "no", N_ ("No") }, { "yes", N_ ("Yes") }, { NULL } };
static const LuChoice results[] = { { "failure", N_ ("Fails") },
                                    { "success", N_ ("Succeeds") },
                                    { NULL } };

#define AT(member) G_STRUCT_OFFSET (LuFinding, member)
#define COUNT(name, member, least, most, label, clause)                                            \
  {                                                                                                \
    name, LU_NUMBER_COUNT, AT (member), least, least, most, label, clause                          \
  }
#define CHOICE(name, member, choices, label, clause)                                               \
  {                                                                                                \
    name, LU_NUMBER_CHOICE, AT (member), 0, 0, G_N_ELEMENTS (choices) - 2, label, clause, choices  \
  }
#define OUTCOME                                                                                    \
  CHOICE ("result", success, results, N_ ("The attack"), NULL),                                    \
      COUNT ("attacker-loss", attacker_loss, 0, LU_MOST_STRENGTH, N_ ("Attackers lost"), NULL),    \
      COUNT ("defender-loss", defender_loss, 0, LU_MOST_STRENGTH, N_ ("Defenders lost"), NULL),    \
      COUNT ("pursuit", pursuit, 0, LU_MINUTES_A_DAY, N_ ("Minutes before pursuit"), "KS-6")

const LuNumberSpec lu_assault_terms[] = {
  COUNT ("attackers", attackers, 1, LU_MOST_STRENGTH, N_ ("Men attacking"), "KS-5"),
  COUNT ("defenders", defenders, 1, LU_MOST_STRENGTH, N_ ("Men defending"), "KS-5"),
  CHOICE ("position", position, positions, N_ ("The defenders are"), "KS-5"),
  COUNT ("artillery", artillery, 0, LU_MINUTES_A_DAY, N_ ("Minutes of artillery fire"), "KS-5"),
  CHOICE ("commanded", commanded, answers, N_ ("Well commanded"), "KS-5"),
  CHOICE ("discipline", disciplined, answers, N_ ("Fire discipline kept"), "KS-5"),
  CHOICE ("flank", outflanked, answers, N_ ("A flank is turned"), "KS-7"),
  CHOICE ("mounted", mounted, answers, N_ ("The attackers are mounted"), "KS-9"),
  CHOICE ("field-of-fire", field_of_fire, answers, N_ ("Good field of fire"), "KS-9"),
  OUTCOME,
  { NULL },
};

const LuNumberSpec lu_bayonet_terms[] = {
  CHOICE ("fire", points[0], favours, N_ ("Earlier effect of fire"), "KS-10"),
  CHOICE ("fresh", points[1], favours, N_ ("Fresh troops thrown in"), "KS-10"),
  CHOICE ("conduct", points[2], favours, N_ ("Conduct of the fight"), "KS-10"),
  CHOICE ("flank", points[3], favours, N_ ("A flank turned"), "KS-10"),
  CHOICE ("ground", points[4], favours, N_ ("The ground"), "KS-10"),
  OUTCOME,
  { NULL },
};
