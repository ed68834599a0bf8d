/** Events that the rules send without knowing which chart gets them, so all must spell them alike. */

/** What the ground and its holes do to the runner or an enemy. */
export type GroundEvent = 'lostFooting' | 'landed' | 'trapped' | 'raised' | 'freed' | 'crushed';

export type EnemyEvent = GroundEvent | 'summoned' | 'foundRoute' | 'lostRoute';
