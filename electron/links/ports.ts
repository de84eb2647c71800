import { codeOf } from '../storage/errors';

export type Obstacle = 'inUse' | 'reserved';

/** Windows keeps whole ranges for itself, and answers EACCES. */
const OBSTACLES: Record<string, Obstacle> = { EADDRINUSE: 'inUse', EACCES: 'reserved' };

/** Why a port cannot be had, if another one would do. */
export const portObstacle = (error: unknown): Obstacle | undefined => OBSTACLES[codeOf(error)];

/** Listens on `port`, or on any free one if that cannot be had, and then says why. */
export async function listenOrFallBack<Server>(
  port: number,
  listen: (port: number) => Promise<Server>,
): Promise<{ server: Server; obstacle?: Obstacle }> {
  try {
    return { server: await listen(port) };
  } catch (error) {
    const obstacle = portObstacle(error);
    if (!obstacle) throw error;
    return { server: await listen(0), obstacle };
  }
}
