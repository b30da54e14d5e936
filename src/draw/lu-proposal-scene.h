/* A proposed move, as ghosts on the field. */
#pragma once

#include "draw/lu-scene.h"
#include "survey/lu-proposal.h"

/* The table as @proposal would leave it, to go over the country. @chosen may be NULL. */
void lu_scene_add_proposal (LuScene *self,
                            const LuProposal *proposal,
                            const LuBattle *battle,
                            const LuLead *chosen);

/* The pieces of @lead, as they would stand after a further @shift. */
void lu_scene_add_lead (LuScene *self, const LuProposal *proposal, const LuLead *lead, LuVec shift);
