import { UserError } from '@jev/config';
import { LedgerUnavailable } from '@jev/ledger';
import {
  Catch,
  Injectable,
  type ArgumentsHost,
  type CanActivate,
  type ExceptionFilter,
  type ExecutionContext,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Admission, Refusal } from '../ports/index.ts';
import { ACCESS, callers, type Access } from './access.ts';
import { Perimeter } from './perimeter.ts';
import { TeamSyncService } from './team-sync.service.ts';

/** Stands before every controller of the gateway. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly admission: Admission,
    private readonly perimeter: Perimeter,
    private readonly sync: TeamSyncService,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const access = this.reflector.getAllAndOverride<Access>(ACCESS, [
      context.getHandler(),
      context.getClass(),
    ]);
    if (access === 'public') this.perimeter.check(request.headers);
    else callers.set(request, this.admission.identify(request.headers));
    if (access === 'admin') await this.confirmAdmin(request);
    return true;
  }

  /** An admin acts on the team as it is now, not as this gateway last saw it. */
  private async confirmAdmin(request: FastifyRequest): Promise<void> {
    const isCurrent = await this.sync.refresh();
    if (!this.admission.identify(request.headers).isAdmin)
      throw new Refusal(403, 'Only an admin may do this.');
    if (!isCurrent) throw new Refusal(503, 'The ledger cannot be reached, so nothing was changed.');
  }
}

/** Answers what a caller can act on with its message, on the gateway's own routes. */
@Catch(Refusal, UserError)
export class RefusalFilter implements ExceptionFilter {
  catch(error: Refusal | UserError, host: ArgumentsHost): void {
    const status = error instanceof Refusal ? error.status : error instanceof LedgerUnavailable ? 503 : 400;
    void host
      .switchToHttp()
      .getResponse<FastifyReply>()
      .status(status)
      .send({ error: { message: error.message } });
  }
}
