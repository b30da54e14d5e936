/* Of these, the source gives only the distance of a meeting. The rest are the program's own. */

#include "rules/kriegsspiel/lu-ks.h"

/* clang-format off */
#define YARDS(name, member, standard, least, most, label, clause) \
  { name, LU_NUMBER_LENGTH, G_STRUCT_OFFSET (KsNumbers, member), \
    (standard) * LU_YARD, (least) * LU_YARD, (most) * LU_YARD, label, clause }
#define COUNT(name, member, standard, least, most, label, clause) \
  { name, LU_NUMBER_COUNT, G_STRUCT_OFFSET (KsNumbers, member), standard, least, most, label, clause }
/* clang-format on */

static const LuChoice keepings[] = {
  { "side", N_ ("By the side") },
  { "leader", N_ ("Leader by leader") },
  { NULL },
};

const LuNumberSpec ks_numbers[] = {
  { "knowledge", LU_NUMBER_CHOICE, G_STRUCT_OFFSET (KsNumbers, knowledge), 0, 0, 1,
    N_ ("Knowledge is kept"), "KS-4", keepings },
  COUNT ("move-minutes", move_minutes, 5, 1, 120, N_ ("Minutes in a move"), NULL),
  YARDS ("infantry-pace", infantry_pace, 80, 5, 2000, N_ ("Infantry march, in a minute"), NULL),
  YARDS ("cavalry-pace", cavalry_pace, 180, 5, 2000, N_ ("Cavalry march, in a minute"), NULL),
  YARDS ("gun-pace", gun_pace, 120, 5, 2000, N_ ("Guns march, in a minute"), NULL),
  YARDS ("messenger-pace",
         messenger_pace,
         300,
         5,
         20000,
         N_ ("A messenger rides, in a minute"),
         NULL),
  COUNT ("rough-pace",
         rough_pace,
         50,
         10,
         100,
         N_ ("Per cent of the pace in woods and villages, off the road"),
         NULL),
  YARDS ("sight", sight, 2000, 0, 20000, N_ ("Troops are seen within"), NULL),
  YARDS ("near-sight",
         near_sight,
         500,
         0,
         20000,
         N_ ("Posts, trenches and troops under cover are seen within"),
         NULL),
  YARDS ("wood-sight", wood_sight, 60, 0, 2000, N_ ("Sight into a wood or a village"), NULL),
  YARDS ("meeting", meeting, 100, 10, 1000, N_ ("A march stops short of the enemy at"), "KS-8"),
  YARDS ("rifle-range", rifle_range, 1000, 0, 20000, N_ ("Effective range of rifles"), NULL),
  YARDS ("gun-range", gun_range, 2500, 0, 20000, N_ ("Effective range of guns"), NULL),
  YARDS ("assault-range", assault_range, 300, 10, 5000, N_ ("An attack is ruled on within"), NULL),
  YARDS ("retirement", retirement, 300, 0, 5000, N_ ("Beaten troops fall back"), NULL),
  COUNT ("company", company, 250, 10, 5000, N_ ("Men in a company"), NULL),
  COUNT ("squadron", squadron, 150, 10, 5000, N_ ("Men in a squadron"), NULL),
  COUNT ("battery", battery, 6, 1, 100, N_ ("Guns in a battery"), NULL),
  COUNT ("post", post, 30, 1, 1000, N_ ("Most men in a post or a patrol"), NULL),
  YARDS ("infantry-front",
         infantry_front,
         30,
         1,
         1000,
         N_ ("Frontage of a hundred infantry"),
         NULL),
  YARDS ("cavalry-front", cavalry_front, 50, 1, 1000, N_ ("Frontage of a hundred cavalry"), NULL),
  YARDS ("gun-front", gun_front, 20, 1, 1000, N_ ("Frontage of a gun"), NULL),
  COUNT ("pursuit",
         pursuit,
         5,
         0,
         120,
         N_ ("Minutes before pursuit, for each tenth that the victor loses"),
         NULL),
  { NULL },
};

KsNumbers
ks_read_numbers (const LuTable *table)
{
  KsNumbers numbers;

  lu_numbers_read (table->numbers, ks_numbers, &numbers);
  return numbers;
}
