#include "base/lu-dice.h"

static guint64
next (LuDice *dice)
{
  guint64 bits = dice->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

LuDice
lu_dice_new (guint64 seed)
{
  return (LuDice){ seed };
}

LuDice
lu_dice_for (LuDice dice, guint64 occasion)
{
  LuDice mixed = { next (&dice) ^ occasion };

  return (LuDice){ next (&mixed) };
}

LuDice
lu_dice_for_name (LuDice dice, const char *occasion)
{
  for (const char *at = occasion; *at != '\0'; at++)
    dice = lu_dice_for (dice, (guchar) *at);
  return dice;
}

double
lu_dice_uniform (LuDice *dice)
{
  return (double) (next (dice) >> 11) * 0x1p-53;
}

double
lu_dice_normal (LuDice *dice)
{
  /* Marsaglia's polar method. */
  for (;;)
    {
      double x = 2 * lu_dice_uniform (dice) - 1;
      double y = 2 * lu_dice_uniform (dice) - 1;
      double squared = x * x + y * y;

      if (squared > 0 && squared < 1)
        return x * sqrt (-2 * log (squared) / squared);
    }
}

int
lu_dice_roll (LuDice *dice, int faces)
{
  return 1 + (int) (lu_dice_uniform (dice) * faces);
}
