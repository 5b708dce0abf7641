/* The table of what each kind of clue gives a solver to say. */
#include "engine/teach/teller.h"

const ClueTeaching *const clue_teachings[] = {&sign_teaching, &thermo_teaching, &cage_teaching,
                                              &calcudoku_teaching, NULL};

const ClueTeaching *teaching_of(Mark mark)
{
    const ClueTeaching *const *clue = clue_teachings;
    while (*clue && !((*clue)->marks & clue_table[mark].family))
        clue++;
    return *clue;
}
